//! The data track of an image: finds how its sectors are stored, and presents their payloads as one run of bytes.

use std::io;
use std::sync::Arc;

use crate::Error;
use crate::edc::{self, EDC_SIZE};
use crate::storage::{Integrity, Source};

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
/// So many are looked at to learn whether a dump has error detection codes, since any one may be damaged.
const SAMPLED_SECTORS: u64 = 4;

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
    /// The stored bytes of a sector that come before its payload.
    header: u64,
    has_edc: bool,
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
                    header,
                    has_edc: false,
                })
            })
        };
        for track in tracks() {
            if track.has(DESCRIPTOR_SECTOR, DESCRIPTOR_SIGNATURE).map_err(Error::unreadable(name))? {
                return Ok(Self { has_edc: track.find_edc().map_err(Error::unreadable(name))?, ..track });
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

    fn find_edc(&self) -> io::Result<bool> {
        let mut stored = vec![0; self.checked_size()];
        for sector in DESCRIPTOR_SECTOR..DESCRIPTOR_SECTOR + SAMPLED_SECTORS {
            let start = self.image_offset(sector * SECTOR) - self.header;
            if self.header > 0 && start + stored.len() as u64 <= self.image.size() {
                self.image.read_exact_at(start, &mut stored)?;
                if edc::is_present(&stored, self.header as usize) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The stored bytes of a sector up to the end of its error detection code.
    fn checked_size(&self) -> usize {
        self.header as usize + SECTOR_SIZE + EDC_SIZE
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

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.read_checked_at(offset, buffer).map(drop)
    }

    fn read_checked_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<Integrity> {
        let mut integrity = Integrity::Intact;
        if self.stride == SECTOR {
            return self.image.read_exact_at(self.origin + offset, buffer).map(|()| integrity);
        }
        if offset + buffer.len() as u64 > self.size() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let header = self.header as usize;
        // Several sectors to a read, since each one is a call into the host.
        let mut stored = [0; LARGEST_STRIDE * SECTORS_PER_READ];
        while !buffer.is_empty() {
            let count = (offset % SECTOR + buffer.len() as u64).div_ceil(SECTOR).min(SECTORS_PER_READ as u64);
            let start = self.image_offset(offset - offset % SECTOR) - self.header;
            let stored = &mut stored[..(count * self.stride).min(self.image.size() - start) as usize];
            self.image.read_exact_at(start, stored)?;
            for sector in stored.chunks(self.stride as usize) {
                // The last sector of an image that is cut off may have lost its code.
                if self.has_edc && sector.get(..self.checked_size()).is_some_and(|it| !edc::is_intact(it, header)) {
                    integrity = Integrity::Damaged;
                }
                let payload = &sector[header..sector.len().min(header + SECTOR_SIZE)];
                offset += io::Write::write(&mut buffer, &payload[(offset % SECTOR) as usize..])? as u64;
            }
        }
        Ok(integrity)
    }
}
