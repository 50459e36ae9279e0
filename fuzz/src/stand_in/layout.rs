//! Chooses where a stand-in's blocks and hooks lie.

use std::collections::BTreeMap;
use std::ops::Range;

use openrf_builtin::master::executable::{FILE_ALIGNMENT, PAGE};
use openrf_data::math::Random;

use super::blocks::{BLOCKS, CODE_BLOCKS};
use super::link::{CODE_START, link};
use super::memory::DATA_START;
use super::published::{EUROPEAN, short_anchors};

const EUROPEAN_SIZE: usize = 431_616;
const INSTALLED_SIZE: usize = 401_920;
const US_SIZE: usize = 432_128;

/// A run of the European data, and the address that it is given.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub european: Range<u32>,
    pub address: u32,
}

impl Piece {
    fn shifted(european: &Range<u32>, shift: i32) -> Self {
        Self { european: european.clone(), address: european.start.wrapping_add_signed(shift) }
    }

    /// The first place from `address` on whose shift is a multiple of 8, as all known ones are.
    fn at_or_after(european: &Range<u32>, address: u32) -> Self {
        Self { european: european.clone(), address: address + european.start.wrapping_sub(address) % 8 }
    }

    pub fn end(&self) -> u32 {
        self.address + self.european.len() as u32
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub(super) file_size: usize,
    /// An insertion splits a block in two.
    pub(super) blocks: Vec<Piece>,
    /// Copies to which nothing points.
    pub(super) decoys: Vec<Piece>,
    /// Bytes that the European program lacks, by their address in this one.
    pub(super) insertions: Vec<(u32, Vec<u8>)>,
    /// The shift of the hooks from each European address on.
    pub(super) code_shifts: BTreeMap<u32, i32>,
    pub(super) relocations: bool,
}

impl Layout {
    pub fn european() -> Self {
        let blocks = BLOCKS.iter().map(|block| Piece::shifted(&block.european, 0)).collect();
        Self { file_size: EUROPEAN_SIZE, blocks, code_shifts: [(0, 0)].into(), ..Self::default() }
    }

    /// It has a relocation table, as that build does, and no key for high scores, which that build may lack.
    pub fn installed() -> Self {
        let blocks = BLOCKS.iter().filter_map(|block| Some(Piece::shifted(&block.european, block.installed_shift?)));
        Self {
            file_size: INSTALLED_SIZE,
            blocks: blocks.collect(),
            code_shifts: CODE_BLOCKS.iter().flat_map(|block| block.installed_shifts).copied().collect(),
            relocations: true,
            ..Self::default()
        }
    }

    /// Only three of the US program's shifts are known. The other blocks fill the room around those, in reverse order.
    pub fn us() -> Self {
        let known = BLOCKS.iter().filter_map(|block| Some(Piece::shifted(&block.european, block.us_shift?)));
        let mut blocks: Vec<_> = known.collect();
        for block in BLOCKS.iter().rev().filter(|block| block.us_shift.is_none()) {
            let mut piece = Piece::at_or_after(&block.european, DATA_START);
            while let Some(other) = blocks.iter().find(|it| it.address < piece.end() && piece.address < it.end()) {
                piece = Piece::at_or_after(&block.european, other.end());
            }
            blocks.push(piece);
        }
        Self { file_size: US_SIZE, blocks, code_shifts: shuffled_code(&mut Random::default()), ..Self::default() }
    }

    /// The blocks in any order with gaps between them, among which lie one or two decoys for every short anchor.
    pub fn shuffled(seed: u32) -> Self {
        // Seeds that are close together would give nearly the same first draws.
        let random = &mut Random(crc32fast::hash(&seed.to_le_bytes()));
        let mut runs: Vec<_> = BLOCKS.iter().map(|block| (block.european.clone(), false)).collect();
        for anchor in short_anchors() {
            runs.extend(vec![(anchor, true); 1 + random.pick(2) as usize]);
        }
        shuffle(&mut runs, random);
        let file_size = US_SIZE + FILE_ALIGNMENT * (1 + random.pick(8) as usize);
        let mut layout = Self { file_size, code_shifts: shuffled_code(random), ..Self::default() };
        let mut end = DATA_START;
        for (european, is_decoy) in runs {
            let widest_gap = [1, 0x20, 0x400][random.pick(3) as usize];
            let piece = Piece::at_or_after(&european, end + random.pick(widest_gap));
            end = piece.end();
            if is_decoy { &mut layout.decoys } else { &mut layout.blocks }.push(piece);
        }
        layout
    }

    pub fn with_relocations(self, relocations: bool) -> Self {
        Self { relocations, ..self }
    }

    /// Puts whole words into the named block, before the offset `at`. Whatever lies higher moves up to make room, and
    /// pointers follow their targets.
    pub fn with_insertion(mut self, block: &str, at: u32, bytes: &[u8]) -> Self {
        assert!(at.is_multiple_of(4) && bytes.len().is_multiple_of(4), "a linker keeps words aligned");
        let block = BLOCKS.iter().find(|it| it.name == block).unwrap_or_else(|| panic!("no block is called {block}"));
        let (cut, length) = (block.european.start + at, bytes.len() as u32);
        assert!(block.european.contains(&cut), "{at:#x} is outside the block");
        let address = self.address(cut).expect("the layout has that block");
        let pieces = self.blocks.iter_mut().chain(&mut self.decoys).map(|piece| &mut piece.address);
        for higher in pieces.chain(self.insertions.iter_mut().map(|(at, _)| at)).filter(|at| **at > address) {
            *higher += length.next_multiple_of(8);
        }
        let head = self.blocks.iter_mut().find(|piece| piece.european.contains(&cut)).unwrap();
        let tail = Piece { european: cut..head.european.end, address: address + length };
        head.european.end = cut;
        self.blocks.push(tail);
        self.insertions.push((address, bytes.to_vec()));
        self
    }

    /// Where a hook or an address inside a block has gone. `None` if this layout lacks that block.
    pub fn address(&self, european: u32) -> Option<u32> {
        if european < DATA_START {
            return self.code_shifts.range(..=european).next_back().map(|(_, &by)| european.wrapping_add_signed(by));
        }
        let piece = self.blocks.iter().find(|piece| piece.european.contains(&european))?;
        Some(piece.address + (european - piece.european.start))
    }

    /// The file `RFIRE.BIN`.
    pub fn program(&self) -> Vec<u8> {
        link(self)
    }
}

/// The runs of routines in any order. Inside each, the shift changes a little at some place.
fn shuffled_code(random: &mut Random) -> BTreeMap<u32, i32> {
    // No record holds this hook, so it can only be found by its distance from its neighbours.
    let rigid = EUROPEAN.hook("draw_banked");
    let mut blocks = CODE_BLOCKS.each_ref().map(|block| block.european);
    shuffle(&mut blocks, random);
    let (mut shifts, mut end) = (BTreeMap::new(), CODE_START);
    for [first, last] in blocks {
        let start = end + 0x100 + 16 * random.pick(2 * PAGE / 16);
        let shift = start as i32 - first as i32;
        shifts.insert(first, shift);
        if !(first..=last).contains(&rigid) {
            let drift = [-0x10, 0, 0x10, 0x20][random.pick(4) as usize];
            shifts.insert(last - random.pick(last - first), shift + drift);
        }
        end = start + (last - first);
    }
    shifts
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.pick(last as u32 + 1) as usize);
    }
}
