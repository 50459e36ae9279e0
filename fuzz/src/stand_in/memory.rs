//! A program's data before it is linked: records at their European addresses, with every address in them marked.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use openrf_builtin::master::program::{Layout as Fields, ProgramWriter};
use openrf_builtin::tables;

/// Code lies below this address.
pub const DATA_START: u32 = 0x43_e000;
/// Data that only a pointer leads to lies from here on, above all the blocks.
pub const HEAP_START: u32 = 0x45_6000;

pub struct Memory {
    /// From `DATA_START` on.
    bytes: Vec<u8>,
    /// Each record's length, by its address.
    records: BTreeMap<u32, u32>,
    /// The places of the pointers and hooks.
    marks: BTreeSet<u32>,
}

impl Memory {
    pub fn built_in() -> Self {
        let [records, displaced] = [0, 1 << 28].map(|by| tables::written(ProgramWriter::displaced(by)).records());
        assert!(records.keys().eq(displaced.keys()), "the records' places do not depend on the addresses in them");
        let mut memory = Self { bytes: Vec::new(), records: BTreeMap::new(), marks: BTreeSet::new() };
        for ((address, bytes), other) in records.into_iter().zip(displaced.values()) {
            let words = bytes.chunks(4).zip(other.chunks(4)).zip((address..).step_by(4));
            memory.marks.extend(words.filter(|((word, other), _)| word != other).map(|(_, place)| place));
            memory.add(address, bytes);
        }
        memory
    }

    pub fn end(&self) -> u32 {
        DATA_START + self.bytes.len() as u32
    }

    pub fn bytes(&self, range: Range<u32>) -> &[u8] {
        &self.bytes[(range.start - DATA_START) as usize..(range.end - DATA_START) as usize]
    }

    pub fn word(&self, address: u32) -> u32 {
        u32::from_le_bytes(self.bytes(address..address + 4).try_into().unwrap())
    }

    pub fn marks(&self, range: Range<u32>) -> impl Iterator<Item = u32> {
        self.marks.range(range).copied()
    }

    pub fn record_starts(&self, range: Range<u32>) -> impl Iterator<Item = u32> {
        self.records.range(range).map(|(&address, _)| address)
    }

    /// Writes a new record, where there is none yet.
    pub fn add(&mut self, address: u32, record: impl Fields) {
        let bytes = record.bytes();
        let end = address + bytes.len() as u32;
        if let Some((other, length)) = self.records.range(..end).next_back() {
            assert!(other + length <= address, "the record at {address:#x} overlaps the one at {other:#x}");
        }
        self.records.insert(address, end - address);
        self.bytes.resize((end.max(self.end()) - DATA_START) as usize, 0);
        self.set(address, bytes);
    }

    /// Adds a string to the heap, and returns its address.
    pub fn add_text(&mut self, text: &str) -> u32 {
        let address = self.end().next_multiple_of(4);
        self.add(address, [text.as_bytes(), &[0]].concat());
        address
    }

    /// Changes some numbers in a record.
    pub fn set(&mut self, address: u32, values: impl Fields) {
        let bytes = values.bytes();
        self.bytes[(address - DATA_START) as usize..][..bytes.len()].copy_from_slice(&bytes);
    }

    /// Makes a word of a record a pointer or a hook.
    pub fn point(&mut self, place: u32, target: u32) {
        self.set(place, target);
        self.marks.insert(place);
    }

    /// Makes the pointer at `place` lead to `home`. If nothing is there yet, its old target is copied there.
    pub fn rehouse(&mut self, place: u32, home: u32) {
        if !self.records.contains_key(&home) {
            let old = self.word(place);
            let length = self.records.get(&old).unwrap_or_else(|| panic!("there is no record to put at {home:#x}"));
            let record = old..old + length;
            let marks: Vec<_> = self.marks(record.clone()).map(|mark| mark - old + home).collect();
            self.add(home, self.bytes(record).to_vec());
            self.marks.extend(marks);
        }
        self.point(place, home);
    }
}
