//! Where on the track an ISO 9660 file lies. Nearly every file is one run of sectors, but it need not be.

use std::io;
use std::sync::Arc;

use crate::disc::Location;
use crate::storage::{Integrity, Source};
use crate::track::SECTOR;

/// The bytes that one directory record stands for.
#[derive(Clone, Copy)]
pub struct Extent {
    pub start: u64,
    pub len: u64,
    /// An interleaved extent alternates `unit` bytes of its own with `gap` bytes of something else.
    unit: u64,
    gap: u64,
}

impl Extent {
    pub fn of(record: &[u8]) -> Self {
        let number = |at| u64::from(u32::from_le_bytes(std::array::from_fn(|byte| record[at + byte])));
        let [attributes, unit, gap] = [1, 26, 27].map(|at| u64::from(record[at]) * SECTOR);
        let (start, len) = (number(2) * SECTOR, number(10));
        // Extended attributes come before the data. In an interleaved extent they take up the first unit.
        if unit == 0 || gap == 0 {
            Self { start: start + attributes, len, unit: len.max(1), gap: 0 }
        } else {
            Self { start: start + if attributes > 0 { unit + gap } else { 0 }, len, unit, gap }
        }
    }

    /// Where byte `offset` of the extent is on the track.
    pub fn place(self, offset: u64) -> u64 {
        self.start + offset + offset / self.unit * self.gap
    }

    /// How many of its bytes lie before byte `end` of the track.
    fn len_before(self, end: u64) -> u64 {
        let (room, period) = (end.saturating_sub(self.start), self.unit + self.gap);
        (room / period * self.unit + (room % period).min(self.unit)).min(self.len)
    }
}

/// The file that is made of `extents`, one after the other.
pub fn locate(track: Arc<dyn Source>, extents: Vec<Extent>) -> Location {
    let (mut len, mut size, mut pieces) = (0, 0, Vec::new());
    for extent in extents {
        if size == len {
            size += extent.len_before(track.size());
        }
        pieces.push((len, extent));
        len += extent.len;
    }
    Location::Run { source: Arc::new(Joined { track, pieces, size }), len }
}

struct Joined {
    track: Arc<dyn Source>,
    /// Each extent, after the offset in the file at which it begins.
    pieces: Vec<(u64, Extent)>,
    /// As far as the image holds the file.
    size: u64,
}

impl Source for Joined {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.read_checked_at(offset, buffer).map(drop)
    }

    fn read_checked_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<Integrity> {
        let mut integrity = Integrity::Intact;
        while !buffer.is_empty() {
            let index = self.pieces.partition_point(|(begin, extent)| begin + extent.len <= offset);
            let (begin, extent) = self.pieces.get(index).ok_or(io::ErrorKind::UnexpectedEof)?;
            let within = offset - begin;
            let count = (extent.unit - within % extent.unit).min(extent.len - within).min(buffer.len() as u64);
            let (part, rest) = buffer.split_at_mut(count as usize);
            integrity = integrity.max(self.track.read_checked_at(extent.place(within), part)?);
            offset += count;
            buffer = rest;
        }
        Ok(integrity)
    }
}
