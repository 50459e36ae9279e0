//! MAME's compressed disc images, presented as the bytes that they stand for.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use chd::Chd;
use chd::header::Header;
use chd::map::{CompressionTypeV5, MapEntry};

use crate::storage::{Source, Stream, lock};
use crate::track::{LARGEST_STRIDE, Start};
use crate::{Error, limits};

pub const SIGNATURE: &[u8] = b"MComprHD";

/// Enough that music, a movie's sound and its pictures do not evict one another.
const CACHED_HUNKS: usize = 4;
const MAX_TRACKS: usize = 99;
/// Each track is padded to a multiple of this many sectors.
const TRACK_ALIGNMENT: u64 = 4;

/// The `chd` crate panics on some damaged files. That has to be an error, like any other damage.
fn guarded<T>(work: impl FnOnce() -> chd::Result<T>) -> chd::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(chd::Error::InvalidData))
}

struct Hunks {
    file: Chd<Stream>,
    compressed: Vec<u8>,
    /// Hunk numbers and their bytes, the latest used first.
    cache: VecDeque<(u32, Vec<u8>)>,
}

impl Hunks {
    fn get(&mut self, number: u32) -> io::Result<&[u8]> {
        let cached = self.cache.iter().position(|(cached, _)| *cached == number);
        let hunk = match cached.and_then(|index| self.cache.remove(index)) {
            Some(hunk) => hunk,
            None => {
                let oldest = self.cache.remove(CACHED_HUNKS - 1);
                let mut bytes = oldest.map_or_else(|| self.file.get_hunksized_buffer(), |(_, bytes)| bytes);
                if guarded(|| self.file.hunk(number)?.read_hunk_in(&mut self.compressed, &mut bytes)).is_err() {
                    let damage = io::Error::new(io::ErrorKind::InvalidData, "a part of the CHD file does not unpack");
                    return Err(self.file.inner().failure.take().unwrap_or(damage));
                }
                (number, bytes)
            }
        };
        self.cache.push_front(hunk);
        Ok(&self.cache[0].1)
    }
}

struct Image {
    hunks: Mutex<Hunks>,
    hunk_bytes: u64,
    size: u64,
}

impl Source for Image {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        let mut hunks = lock(&self.hunks);
        while !buffer.is_empty() {
            let number = u32::try_from(offset / self.hunk_bytes).map_err(io::Error::other)?;
            let hunk = hunks.get(number)?;
            offset += io::Write::write(&mut buffer, &hunk[(offset % self.hunk_bytes) as usize..])? as u64;
        }
        Ok(())
    }
}

/// The uncompressed image, and where its first data track starts.
pub fn open(source: Arc<dyn Source>, name: &str) -> Result<(Arc<dyn Source>, Start), Error> {
    let damaged = |error: chd::Error| Error::damaged(name, format_args!("it is not a whole CHD file ({error})"));
    let header = guarded(|| Header::try_read_header(&mut Stream::new(source.clone()))).map_err(damaged)?;
    let Header::V5Header(layout) = &header else { return Err(Error::OldChd { name: name.into() }) };
    if header.has_parent() {
        return Err(Error::ChdNeedsParent { name: name.into() });
    }
    Error::check_limit(name, header.hunk_size().into(), limits::CHD_HUNK_BYTES.into(), "bytes in a hunk")?;
    Error::check_limit(name, header.hunk_count().into(), limits::CHD_HUNKS.into(), "hunks")?;
    // The map is the last thing that chdman writes. A compressed one starts with its length.
    let mut map_bytes = [0; 4];
    if header.is_compressed() && layout.map_offset < source.size().saturating_sub(4) {
        source.read_exact_at(layout.map_offset, &mut map_bytes).map_err(Error::unreadable(name))?;
    }
    let needed = layout.map_offset.saturating_add(u32::from_be_bytes(map_bytes).into());
    if needed > source.size() {
        return Err(Error::CutOff { name: name.into(), len: source.size(), needed });
    }
    let mut file = guarded(|| Chd::open(Stream::new(source), None)).map_err(damaged)?;
    if has_chained_copies(&file) {
        return Err(Error::damaged(name, "its hunks are copies of one another"));
    }
    let sectors = data_track_sector(&mut file).map_err(damaged)?;
    let hunks = Mutex::new(Hunks { file, compressed: Vec::new(), cache: VecDeque::new() });
    let image = Image { hunks, hunk_bytes: header.hunk_size().into(), size: header.logical_bytes() };
    Ok((Arc::new(image), Start { sectors, bytes: sectors * LARGEST_STRIDE as u64 }))
}

/// A hunk may be stored as a copy of another. The crate follows those by recursion, so a chain could take all the stack.
fn has_chained_copies(file: &Chd<Stream>) -> bool {
    let original = |hunk: usize| match file.map().get_entry(hunk)? {
        MapEntry::V5Compressed(entry) if matches!(entry.hunk_type(), Ok(CompressionTypeV5::CompressionSelf)) => {
            Some(entry.block_offset() as u32 as usize)
        }
        _ => None,
    };
    (0..file.map().len()).any(|hunk| original(hunk).and_then(original).is_some())
}

/// Each track is described by a line such as `TRACK:1 TYPE:MODE1_RAW FRAMES:9000 PREGAP:150 PGTYPE:VMODE1_RAW`.
fn data_track_sector(file: &mut Chd<Stream>) -> chd::Result<u64> {
    let entries: Vec<_> = file.metadata_refs().take(MAX_TRACKS).collect::<chd::Result<_>>()?;
    let mut sector = 0;
    for entry in entries {
        let line = entry.read(file.inner())?.value;
        let line = String::from_utf8_lossy(&line);
        let field = |key: &str| line.split([' ', '\0']).find_map(|word| word.strip_prefix(key));
        let count = |key: &str| field(key).and_then(|value| value.parse::<u32>().ok()).map_or(0, u64::from);
        match field("TYPE:") {
            None => {}
            Some("AUDIO") => sector += count("FRAMES:").next_multiple_of(TRACK_ALIGNMENT),
            // A pregap takes up room in the image only if its type starts with V.
            Some(_) => return Ok(sector + field("PGTYPE:V").map_or(0, |_| count("PREGAP:"))),
        }
    }
    Ok(0)
}
