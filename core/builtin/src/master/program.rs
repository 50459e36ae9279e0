//! Writes `RFIRE.BIN`: a Windows program with no code, whose one section holds the game's tables.

use std::collections::BTreeMap;

use openrf_data::edition::Addresses;

use super::executable::{Contents, Section, executable};

const SECTION_START: u32 = 0x43_e000;
/// Data that is reached by pointer goes above the last root.
const HEAP_START: u32 = 0x45_6000;
const IMAGE_END: u32 = 0x49_0000;

/// A 32-bit field: an integer, a fixed-point number or an address.
pub type Word = i32;

/// Something with a little-endian layout in the program.
pub trait Layout {
    fn append_to(&self, bytes: &mut Vec<u8>);

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.append_to(&mut bytes);
        bytes
    }
}

macro_rules! integer_layouts {
    ($($integer:ty)*) => {$(
        impl Layout for $integer {
            fn append_to(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }
        }
    )*};
}
integer_layouts!(u8 i8 u16 u32 i32);

/// A length in pixels is stored with 16 bits of fraction.
impl Layout for f32 {
    fn append_to(&self, bytes: &mut Vec<u8>) {
        fix(*self).append_to(bytes);
    }
}

pub const fn fix(value: f32) -> Word {
    (value * 65536.0) as Word
}

impl<T: Layout> Layout for [T] {
    fn append_to(&self, bytes: &mut Vec<u8>) {
        self.iter().for_each(|item| item.append_to(bytes));
    }
}

impl<T: Layout, const N: usize> Layout for [T; N] {
    fn append_to(&self, bytes: &mut Vec<u8>) {
        self.as_slice().append_to(bytes);
    }
}

impl<T: Layout> Layout for Vec<T> {
    fn append_to(&self, bytes: &mut Vec<u8>) {
        self.as_slice().append_to(bytes);
    }
}

/// The bytes of some fields, one after another.
macro_rules! record {
    ($($field:expr),* $(,)?) => {{
        let mut bytes = Vec::new();
        $($crate::master::program::Layout::append_to(&$field, &mut bytes);)*
        bytes
    }};
}
pub(crate) use record;

/// The program's memory while it is being filled.
pub struct ProgramWriter {
    addresses: Addresses,
    /// Added to every address that is given out.
    displacement: Word,
    roots: BTreeMap<u32, Vec<u8>>,
    heap: Vec<u8>,
    /// Equal data is stored once. The engine relies on it: all shots must share one collision part.
    stored: BTreeMap<Vec<u8>, Word>,
}

impl Default for ProgramWriter {
    fn default() -> Self {
        Self::displaced(0)
    }
}

impl ProgramWriter {
    /// A writer whose pointers and hooks are all too high by `displacement`. Nothing else changes, so comparing its
    /// records with the true ones shows which words are addresses.
    pub fn displaced(displacement: Word) -> Self {
        let (roots, heap, stored) = Default::default();
        Self { addresses: Addresses::european(), displacement, roots, heap, stored }
    }

    pub fn hook(&self, name: &str) -> Word {
        self.addresses.hook(name) as Word + self.displacement
    }

    pub fn optional_hook(&self, name: Option<&str>) -> Word {
        name.map_or(0, |name| self.hook(name))
    }

    pub fn address_of(&self, root: &str) -> Word {
        self.addresses.root(root) as Word + self.displacement
    }

    /// Writes a table where the engine looks for it, and returns that address.
    pub fn root(&mut self, name: &str, data: impl Layout) -> Word {
        let (address, bytes) = (self.addresses.root(name), data.bytes());
        let known = self.roots.entry(address).or_insert_with(|| bytes.clone());
        assert!(*known == bytes, "{name} is given two different contents");
        self.address_of(name)
    }

    /// Stores data that only a pointer leads to, and returns its address.
    pub fn store(&mut self, data: impl Layout) -> Word {
        let address = self.stored.entry(data.bytes()).or_insert_with_key(|bytes| {
            let address = HEAP_START as usize + self.heap.len();
            self.heap.extend(bytes);
            self.heap.resize(self.heap.len().next_multiple_of(4), 0);
            address as Word
        });
        *address + self.displacement
    }

    /// Writes data at a root if it has one, and anywhere otherwise.
    pub fn place(&mut self, root: Option<&str>, data: impl Layout) -> Word {
        match root {
            Some(name) => self.root(name, data),
            None => self.store(data),
        }
    }

    pub fn string(&mut self, text: &str) -> Word {
        self.store(record![*text.as_bytes(), 0_u8])
    }

    /// The roots that no table covers.
    pub fn unwritten_roots(&self) -> Vec<&str> {
        let covered = |address: u32| {
            self.roots.range(..=address).next_back().is_some_and(|(start, bytes)| address < start + bytes.len() as u32)
        };
        self.addresses.roots().filter(|&(_, address)| !covered(address)).map(|(name, _)| name).collect()
    }

    /// Everything that has been written, by its true address.
    pub fn records(self) -> BTreeMap<u32, Vec<u8>> {
        let stored = self.stored.into_iter().filter(|(bytes, _)| !bytes.is_empty());
        stored.map(|(bytes, address)| (address as u32, bytes)).chain(self.roots).collect()
    }

    /// The whole file.
    pub fn finish(self) -> Vec<u8> {
        let mut section = Vec::new();
        for (address, bytes) in self.roots.iter().chain([(&HEAP_START, &self.heap)]) {
            let offset = (address - SECTION_START) as usize;
            assert!(section.len() <= offset, "the table before {address:#x} runs into it");
            section.resize(offset, 0);
            section.extend(bytes);
        }
        let size = IMAGE_END - SECTION_START;
        executable(&[Section { contents: Contents::Data, address: SECTION_START, size, bytes: section }])
    }
}
