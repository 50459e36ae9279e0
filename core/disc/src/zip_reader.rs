//! One member of a zip file, read by position and held against its CRC-32.
//!
//! Deflate can only be read forwards. The first read of a deflated member, which happens while the game loads, unpacks
//! all of it and keeps copies of the decoder on the way. Any later read starts from the nearest of these seek points.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock};

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};

use crate::read_log::ReadLog;
use crate::storage::{Source, lock};

/// A member is unpacked in pages of this size.
const PAGE: u64 = 32 << 10;
/// 576 KiB. A frame must read less than 2 MiB, and may have to seek three times: for the sound that is cut off, and
/// for the pictures and the sound of the movie that follows it.
const PAGES_BETWEEN_SEEK_POINTS: u64 = 18;
/// Each takes 43 KB. Only a member that is larger than a full CD has them further apart.
const MAX_SEEK_POINTS: u64 = 1536;
/// Readers often step back a little, to the start of a sector or of a sample, and that must not cost a seek.
const CACHED_PAGES: usize = 8;
/// Streams that can advance at once without a seek: music, a movie's sound and its pictures.
const CURSORS: usize = 3;
const PACKED_BYTES_PER_READ: usize = 16 << 10;

/// What a zip file's index says of a member.
pub struct Record {
    pub name: String,
    /// Its bytes in the zip file.
    pub range: Range<u64>,
    pub size: u64,
    pub crc32: u32,
    pub is_deflated: bool,
}

pub struct Member {
    archive: Arc<dyn Source>,
    record: Record,
    log: Arc<ReadLog>,
    /// The checksum of as many bytes from the start as have been read without a gap, and their number.
    checksum: Mutex<(crc32fast::Hasher, u64)>,
    index: OnceLock<SeekIndex>,
}

struct SeekIndex {
    /// Evenly spaced, from page 0.
    points: Vec<Cursor>,
    /// Fewer than the member has, if it is damaged.
    readable_pages: u64,
}

/// The decoder, at the start of a page.
#[derive(Clone)]
struct Cursor {
    decoder: Box<InflateState>,
    input: u64,
    page: u64,
}

fn does_not_unpack() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "a part of the zip file does not unpack")
}

impl Member {
    pub fn new(archive: Arc<dyn Source>, record: Record, log: &Arc<ReadLog>) -> Arc<Self> {
        let (checksum, index) = Default::default();
        let member = Arc::new(Self { archive, record, log: log.clone(), checksum, index });
        log.add_zip_member(&member);
        member
    }

    pub fn name(&self) -> &str {
        &self.record.name
    }

    pub fn open(self: Arc<Self>) -> Arc<dyn Source> {
        Arc::new(OpenMember { member: self, recent: Mutex::default() })
    }

    /// Reads whatever has not yet been held against the checksum.
    pub fn verify(&self) -> io::Result<()> {
        if self.record.is_deflated {
            return self.index().map(drop);
        }
        let (checked, size) = (lock(&self.checksum).1, self.record.size);
        let mut page = vec![0; PAGE as usize];
        (checked..size)
            .step_by(page.len())
            .try_for_each(|offset| self.read_stored(offset, &mut page[..(size - offset).min(PAGE) as usize]))
    }

    fn read_stored(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.archive.read_exact_at(self.record.range.start + offset, buffer)?;
        self.add_to_checksum(offset, buffer);
        Ok(())
    }

    fn add_to_checksum(&self, offset: u64, bytes: &[u8]) {
        let (hasher, checked) = &mut *lock(&self.checksum);
        let end = offset + bytes.len() as u64;
        if (offset..end).contains(checked) {
            hasher.update(&bytes[(*checked - offset) as usize..]);
            *checked = end;
            if end == self.record.size && hasher.clone().finalize() != self.record.crc32 {
                self.log.add_damaged(self.name());
            }
        }
    }

    fn index(&self) -> io::Result<&SeekIndex> {
        if let Some(index) = self.index.get() {
            return Ok(index);
        }
        let pages = self.record.size.div_ceil(PAGE);
        let spacing = pages.div_ceil(MAX_SEEK_POINTS).max(PAGES_BETWEEN_SEEK_POINTS);
        let decoder = InflateState::new_boxed(DataFormat::Raw);
        let mut cursor = Cursor { decoder, input: self.record.range.start, page: 0 };
        let (mut points, mut bytes) = (Vec::new(), Vec::new());
        while cursor.page < pages {
            if cursor.page.is_multiple_of(spacing) {
                points.push(cursor.clone());
            }
            let offset = cursor.page * PAGE;
            match self.unpack_page(&mut cursor, &mut bytes) {
                Ok(()) => self.add_to_checksum(offset, &bytes),
                // What comes before the damage may be enough to play.
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    self.log.add_damaged(self.name());
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.index.get_or_init(|| SeekIndex { points, readable_pages: cursor.page }))
    }

    /// Puts the cursor's page in `bytes` and moves on to the next. After a failure the cursor is of no more use.
    fn unpack_page(&self, cursor: &mut Cursor, bytes: &mut Vec<u8>) -> io::Result<()> {
        bytes.resize((self.record.size - cursor.page * PAGE).min(PAGE) as usize, 0);
        let (mut packed, mut filled) = ([0; PACKED_BYTES_PER_READ], 0);
        while filled < bytes.len() {
            // What is read and not used is read again for the next page, so take little more than this page can need.
            let wanted = (bytes.len() - filled + 64).min(packed.len()) as u64;
            let packed = &mut packed[..(self.record.range.end - cursor.input).min(wanted) as usize];
            self.archive.read_exact_at(cursor.input, packed)?;
            let step = inflate(&mut cursor.decoder, packed, &mut bytes[filled..], MZFlush::None);
            if step.bytes_written == 0 && (step.bytes_consumed == 0 || step.status.is_err()) {
                return Err(does_not_unpack());
            }
            cursor.input += step.bytes_consumed as u64;
            filled += step.bytes_written;
        }
        cursor.page += 1;
        Ok(())
    }
}

/// What recent reads have left, the latest first.
#[derive(Default)]
struct Recent {
    cursors: VecDeque<Cursor>,
    pages: VecDeque<(u64, Vec<u8>)>,
}

impl Recent {
    fn page(&mut self, member: &Member, number: u64) -> io::Result<&[u8]> {
        let cached = self.pages.iter().position(|(cached, _)| *cached == number);
        let page = match cached.and_then(|index| self.pages.remove(index)) {
            Some(page) => page,
            None => (number, self.unpack(member, number)?),
        };
        self.pages.push_front(page);
        Ok(&self.pages[0].1)
    }

    fn unpack(&mut self, member: &Member, number: u64) -> io::Result<Vec<u8>> {
        let index = member.index()?;
        if number >= index.readable_pages {
            return Err(does_not_unpack());
        }
        let point = &index.points[index.points.partition_point(|point| point.page <= number) - 1];
        let cursors = &mut self.cursors;
        let usable = (0..cursors.len()).filter(|&n| (point.page..=number).contains(&cursors[n].page));
        let nearest = usable.max_by_key(|&n| cursors[n].page);
        let mut cursor = nearest.and_then(|n| cursors.remove(n)).unwrap_or_else(|| point.clone());
        let mut bytes = self.pages.remove(CACHED_PAGES - 1).map_or_else(Vec::new, |(_, oldest)| oldest);
        while cursor.page <= number {
            member.unpack_page(&mut cursor, &mut bytes)?;
        }
        cursors.truncate(CURSORS - 1);
        cursors.push_front(cursor);
        Ok(bytes)
    }
}

struct OpenMember {
    member: Arc<Member>,
    recent: Mutex<Recent>,
}

impl Source for OpenMember {
    fn size(&self) -> u64 {
        self.member.record.size
    }

    fn read_exact_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        if offset + buffer.len() as u64 > self.size() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if !self.member.record.is_deflated {
            return self.member.read_stored(offset, buffer);
        }
        let mut recent = lock(&self.recent);
        while !buffer.is_empty() {
            let page = recent.page(&self.member, offset / PAGE)?;
            offset += io::Write::write(&mut buffer, &page[(offset % PAGE) as usize..])? as u64;
        }
        Ok(())
    }
}
