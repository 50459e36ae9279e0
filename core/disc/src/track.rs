//! The data track of an image: finds how its sectors are stored, and presents their payloads as one run of bytes.

use std::io;
use std::sync::Arc;

use crate::Error;
use crate::storage::Source;

/// The bytes of payload in a sector.
pub const SECTOR_SIZE: usize = 2048;
/// How each raw sector begins.
pub const SECTOR_SYNC: [u8; 12] = [0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0];

pub const SECTOR: u64 = SECTOR_SIZE as u64;
/// The sector of ISO 9660's primary volume descriptor.
pub const DESCRIPTOR_SECTOR: u64 = 16;
const DESCRIPTOR_SIGNATURE: &[u8] = b"\x01CD001";
/// How sector 0 begins in the 3DO's own file system.
const THREE_DO_SIGNATURE: &[u8] = b"\x01ZZZZZ\x01";

/// A raw sector followed by its subchannel data: the most that any image stores for one sector.
pub const LARGEST_STRIDE: usize = 2448;
/// The two seconds before a disc's first track, which some dumps include and no sheet tells of.
const PREGAP_SECTORS: u64 = 150;
const SECTORS_PER_READ: usize = 16;

/// The stored size of a sector and where its payload starts. Mode 1 has 16 bytes of header; mode 2 has 8 more, and
/// may be stored without the 16. Subchannel data adds 16 or 96 bytes, and CHD pads every kind of sector to 2448.
const LAYOUTS: [(u64, u64); 10] = [
    (2048, 0),
    (2352, 16),
    (2352, 24),
    (2336, 8),
    (2368, 16),
    (2368, 24),
    (2448, 16),
    (2448, 24),
    (2448, 8),
    (2448, 0),
];

/// Where a track is said to start in its image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    pub sectors: u64,
    /// The same by the stated sector sizes, which can differ from track to track and can be wrong.
    pub bytes: u64,
}

pub struct Track {
    image: Arc<dyn Source>,
    /// The image offset of sector 0's payload.
    origin: u64,
    stride: u64,
}

impl Track {
    /// Tries every layout: what a sheet or a file name says about the mode is too often wrong to be of use.
    pub fn find(image: Arc<dyn Source>, start: Start, name: &str) -> Result<Self, Error> {
        let tracks = || {
            LAYOUTS.into_iter().flat_map(|(stride, header)| {
                [start.bytes, start.sectors * stride, 0, PREGAP_SECTORS * stride].map(|at| Self {
                    image: image.clone(),
                    origin: at + header,
                    stride,
                })
            })
        };
        for track in tracks() {
            if track.has(DESCRIPTOR_SECTOR, DESCRIPTOR_SIGNATURE).map_err(Error::unreadable(name))? {
                return Ok(track);
            }
        }
        for track in tracks() {
            if track.has(0, THREE_DO_SIGNATURE).map_err(Error::unreadable(name))? {
                return Err(Error::ThreeDo { name: name.into() });
            }
        }
        let head = image.read_start(SECTOR_SYNC.len() as u64).map_err(Error::unreadable(name))?;
        let blank = head.iter().all(|&byte| byte == 0);
        let needed = start.bytes + (DESCRIPTOR_SECTOR + 1) * if blank { SECTOR } else { 2352 };
        let (name, len) = (name.into(), image.size());
        Err(match len {
            0 => Error::Empty { name },
            _ if len < needed && (blank || head == SECTOR_SYNC) => Error::CutOff { name, len, needed },
            _ => Error::NotADisc { name },
        })
    }

    fn has(&self, sector: u64, signature: &[u8]) -> io::Result<bool> {
        let offset = self.image_offset(sector * SECTOR);
        if offset + signature.len() as u64 > self.image.size() {
            return Ok(false);
        }
        let mut found = vec![0; signature.len()];
        self.image.read_exact_at(offset, &mut found)?;
        Ok(found == signature)
    }

    fn image_offset(&self, offset: u64) -> u64 {
        self.origin + offset / SECTOR * self.stride + offset % SECTOR
    }

    /// Refuses an image that stops before byte `end` of the track.
    pub fn require(&self, end: u64, name: &str) -> Result<(), Error> {
        if end <= self.size() {
            return Ok(());
        }
        Err(Error::CutOff { name: name.into(), len: self.image.size(), needed: self.image_offset(end - 1) + 1 })
    }
}

impl Source for Track {
    fn size(&self) -> u64 {
        let stored = self.image.size().saturating_sub(self.origin);
        stored / self.stride * SECTOR + (stored % self.stride).min(SECTOR)
    }

    fn read_exact_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        if self.stride == SECTOR {
            return self.image.read_exact_at(self.origin + offset, buffer);
        }
        // Several sectors to a read, since each one is a call into the host.
        let mut stored = [0; LARGEST_STRIDE * SECTORS_PER_READ];
        while !buffer.is_empty() {
            let skip = (offset % SECTOR) as usize;
            let count = buffer.len().min(SECTOR_SIZE * SECTORS_PER_READ - skip);
            let (first, last) = (self.image_offset(offset), self.image_offset(offset + count as u64 - 1));
            self.image.read_exact_at(first, &mut stored[skip..][..=(last - first) as usize])?;
            let (part, rest) = buffer.split_at_mut(count);
            let (head, tail) = part.split_at_mut(count.min(SECTOR_SIZE - skip));
            head.copy_from_slice(&stored[skip..][..head.len()]);
            for (payload, sector) in tail.chunks_mut(SECTOR_SIZE).zip(stored.chunks(self.stride as usize).skip(1)) {
                payload.copy_from_slice(&sector[..payload.len()]);
            }
            offset += count as u64;
            buffer = rest;
        }
        Ok(())
    }
}
