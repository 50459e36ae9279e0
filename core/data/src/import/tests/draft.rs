//! Small programs, written word by word.

use crate::edition::{Addresses, Edition};
use crate::import::{Cause, ImportError, Imported, import};
use crate::math::{Fix, Vec3};
use crate::program::Program;
use crate::program::model::Part;

const BASE: u32 = 0x40_0000;
const SECTION: u32 = 0x43_e000;
const HEAP: u32 = 0x45_6000;
pub const IMAGE_END: u32 = 0x49_0000;
/// Not null, aligned, and far outside the image.
pub const WILD: u32 = 0x7654_3210;
/// Offsets in the file.
pub const PE_HEADER: usize = 0x40;
pub const SECTION_HEADER: usize = PE_HEADER + 24 + 60;
const SECTION_DATA: usize = 0x100;

#[derive(Clone)]
pub struct Draft {
    pub addresses: Addresses,
    section: Vec<u8>,
    heap: u32,
    /// Every address at which something was stored.
    pub written: Vec<u32>,
}

impl Draft {
    /// The least that imports without a warning.
    pub fn new() -> Self {
        let section = vec![0; (IMAGE_END - SECTION) as usize];
        let mut draft = Self { addresses: Addresses::european(), section, heap: HEAP, written: Vec::new() };
        for number in 0..48 {
            draft.set(draft.event(number) + 4, &[draft.root("sound_samples")]);
        }
        draft.set_root("script_sounds", &(4..48).map(|number| draft.event(number)).collect::<Vec<_>>());
        draft.set_root("camera_rates", &[1; 9]);
        let script = draft.add(&[draft.hook("step_rise_and_fade"), 1, 1, 0, 0, 0]);
        for number in 0..4 {
            let descriptor = draft.add(&[0; 0xba]);
            draft.set(descriptor, &[number]);
            draft.set(draft.root("vehicle_types") + 4 * number, &[descriptor]);
            draft.set(draft.root("bunker_menu") + 0x28 * number + 0x20, &[script]);
        }
        for number in 0..12 {
            let class = match number {
                3 => "class_probe",
                10 => "class_homing_missile",
                _ => "class_projectile",
            };
            draft.set(draft.projectile(number), &[draft.root(class)]);
            draft.set(draft.projectile(number) + 0x34, &[draft.root("light_impact_explosions")]);
        }
        for (_, address) in Addresses::european().roots().filter(|(name, _)| name.starts_with("model_")) {
            draft.set(address, &[draft.hook("draw_fixed")]);
        }
        draft
    }

    pub fn root(&self, name: &str) -> u32 {
        self.addresses.root(name)
    }

    pub fn hook(&self, name: &str) -> u32 {
        self.addresses.hook(name)
    }

    pub fn event(&self, number: u32) -> u32 {
        self.root("sound_events") + 0x18 * number
    }

    pub fn projectile(&self, number: u32) -> u32 {
        self.root("projectile_types") + 0x3c * number
    }

    pub fn scenery(&self, number: u32) -> u32 {
        self.root("scenery_types") + 0x38 * number
    }

    pub fn vehicle(&self, number: u32) -> u32 {
        self.word(self.root("vehicle_types") + 4 * number)
    }

    pub fn word(&self, address: u32) -> u32 {
        u32::from_le_bytes(*self.section[(address - SECTION) as usize..].first_chunk().unwrap())
    }

    pub fn set_bytes(&mut self, address: u32, bytes: &[u8]) {
        self.section[(address - SECTION) as usize..][..bytes.len()].copy_from_slice(bytes);
        self.written.extend((address..).take(bytes.len()).step_by(4));
    }

    pub fn set(&mut self, address: u32, words: &[u32]) {
        self.set_bytes(address, &little_endian(words));
    }

    pub fn set_root(&mut self, name: &str, words: &[u32]) {
        self.set(self.root(name), words);
    }

    /// Stores bytes right after what was added last, at a multiple of 4.
    pub fn add_bytes(&mut self, bytes: &[u8]) -> u32 {
        let address = self.heap;
        self.heap += bytes.len().next_multiple_of(4) as u32;
        self.set_bytes(address, bytes);
        address
    }

    pub fn add(&mut self, words: &[u32]) -> u32 {
        self.add_bytes(&little_endian(words))
    }

    /// A culled part with 4 vertices and one face, of this cel.
    pub fn add_part(&mut self, cel: u32, next: u32) -> u32 {
        let part = self.add(&[0; 17]);
        self.set_part(part, cel, next);
        part
    }

    pub fn set_part(&mut self, part: u32, cel: u32, next: u32) {
        let (vertices, faces) = (self.add(&counting::<12>(1)), self.add(&face(cel)));
        self.set(part, &[self.hook("draw_fixed"), next]);
        self.set(part + 0x2c, &[4, vertices, 1, faces]);
    }

    /// An ordered part whose first octants have these lists, with 8 faces stored, of cels 100 and up.
    pub fn add_ordered_part(&mut self, lists: &[&[u8]]) -> u32 {
        let (vertices, faces) = (self.add(&counting::<12>(1)), self.add(counting::<8>(100).map(face).as_flattened()));
        let part = self.add(&[0; 23]);
        self.set(part, &[self.hook("draw_turned")]);
        self.set(part + 0x2c, &[4, vertices, 0, faces]);
        for (octant, list) in (0..).zip(lists) {
            let list = self.add_bytes(&[list, &[0xff][..]].concat());
            self.set(part + 0x3c + 4 * octant, &[list]);
        }
        part
    }

    /// A box of this height, which takes only 44 bytes.
    pub fn add_box(&mut self, high: u32, next: u32) -> u32 {
        self.add(&[2, next, 0xff01_0000, 0, high, 0, 0, 1, 2, 3, 4])
    }

    pub fn add_polygon(&mut self, vertices: &[[i32; 2]], edges: &[u8]) -> u32 {
        let words: Vec<_> = vertices.iter().flat_map(|&[x, y]| [x << 16, y << 16, 0].map(i32::cast_unsigned)).collect();
        let geometry = [vertices.len() as u32, self.add(&words), edges.len() as u32, self.add_bytes(edges)];
        self.add(&[&[3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0][..], &geometry].concat())
    }

    /// Makes `model` the model of scenery `number`.
    pub fn show(&mut self, number: u32, model: u32) {
        self.set(self.scenery(number) + 8, &[model]);
    }

    /// Gives scenery `number` a model with this shape.
    pub fn shape(&mut self, number: u32, shape: u32) {
        let model = self.add_part(0, 0);
        self.set(model + 8, &[shape]);
        self.show(number, model);
    }

    pub fn file(&self) -> Vec<u8> {
        let mut file = [&[0; SECTION_DATA][..], &self.section].concat();
        file[..2].copy_from_slice(b"MZ");
        file[PE_HEADER..][..2].copy_from_slice(b"PE");
        for (offset, word) in [
            (0x3c, PE_HEADER as u32),
            (PE_HEADER + 6, 1),
            (PE_HEADER + 20, 60),
            (PE_HEADER + 52, BASE),
            (PE_HEADER + 80, IMAGE_END - BASE),
            (SECTION_HEADER + 12, SECTION - BASE),
            (SECTION_HEADER + 16, IMAGE_END - SECTION),
            (SECTION_HEADER + 20, SECTION_DATA as u32),
        ] {
            patch(&mut file, offset, word);
        }
        file
    }

    /// Imports a program that must give no warning.
    #[track_caller]
    pub fn clean(&self) -> Program {
        let imported = import(&self.file()).unwrap();
        assert_eq!(imported.warnings, [""; 0]);
        imported.program
    }

    /// Imports a program that must be accepted, with this warning.
    #[track_caller]
    pub fn warned(&self, warning: &str) -> Program {
        expect_warning(import(&self.file()).unwrap(), warning)
    }

    /// Checks that the program is refused for this flaw, but accepted with a warning once it has the retail checksum.
    #[track_caller]
    pub fn flawed(&self, flaw: &str) -> Program {
        match import(&self.file()).map(|imported| imported.warnings) {
            Err(ImportError { cause: Cause::Table(found), .. }) if found.contains(flaw) => {}
            other => panic!("expected a refusal for {flaw:?}, not {other:?}"),
        }
        expect_warning(import(&as_retail(self.file())).unwrap(), flaw)
    }
}

#[track_caller]
fn expect_warning(Imported { program, warnings, .. }: Imported, warning: &str) -> Program {
    assert!(warnings.iter().any(|found| found.contains(warning)), "{warning:?} is not among {warnings:?}");
    program
}

/// Pads a file to the retail size, and ends it with the word that gives it the retail checksum.
pub fn as_retail(mut file: Vec<u8>) -> Vec<u8> {
    let edition = Edition::european();
    file.resize(edition.size - 4, 0);
    let step_back = |crc: u32, _| if crc >> 31 == 1 { (crc ^ 0xedb8_8320) << 1 | 1 } else { crc << 1 };
    let ending = (0..32).fold(!edition.crc32, step_back) ^ !crc32fast::hash(&file);
    file.extend(ending.to_le_bytes());
    file
}

pub fn patch(file: &mut [u8], offset: usize, word: u32) {
    file[offset..][..4].copy_from_slice(&word.to_le_bytes());
}

fn little_endian(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn counting<const N: usize>(first: u32) -> [u32; N] {
    std::array::from_fn(|index| first + index as u32)
}

/// The vector that three words of [`counting`] make.
pub fn counted(x: i32) -> Vec3 {
    Vec3::new(Fix(x), Fix(x + 1), Fix(x + 2))
}

pub fn face(cel: u32) -> [u32; 8] {
    [cel, 0, 0, 0, 0, 1, 2, 3]
}

pub fn minus(value: u32) -> u32 {
    value.wrapping_neg()
}

/// The first part of a scenery's model.
pub fn model_of(program: &Program, scenery: u8) -> &Part {
    program.part(program.scenery(scenery).model.unwrap())
}
