//! Where on the track an ISO 9660 file lies. Nearly every file is one run of sectors, but it need not be.

use std::io;
use std::sync::Arc;

use crate::disc::Location;
use crate::storage::Source;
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
    let len = extents.iter().map(|extent| extent.len).sum();
    Location::Run { source: Arc::new(Joined { track, extents }), len }
}

struct Joined {
    track: Arc<dyn Source>,
    extents: Vec<Extent>,
}

impl Source for Joined {
    /// As far as the image holds the file.
    fn size(&self) -> u64 {
        let mut size = 0;
        for extent in &self.extents {
            let held = extent.len_before(self.track.size());
            size += held;
            if held < extent.len {
                break;
            }
        }
        size
    }

    fn read_exact_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        for extent in &self.extents {
            while offset < extent.len && !buffer.is_empty() {
                let count = (extent.unit - offset % extent.unit).min(extent.len - offset).min(buffer.len() as u64);
                let (part, rest) = buffer.split_at_mut(count as usize);
                self.track.read_exact_at(extent.place(offset), part)?;
                (offset, buffer) = (offset + count, rest);
            }
            offset = offset.saturating_sub(extent.len);
        }
        if buffer.is_empty() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }
}
