//! Zip archives, read in place.
//!
//! RetroArch unpacks only one member of an archive, which parts a cue sheet from its image, so the core takes the
//! archive whole. Deflate can only be read forwards: a member is made seekable by keeping copies of the decoder.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};
use rawzip::{CompressionMethod, ZipArchive};

use crate::storage::{self, Entry, Source, Storage, Stream};
use crate::{Error, limits, path};

pub const SIGNATURE: &[u8] = b"PK\x03\x04";

/// A copy of the decoder takes 43 KB, so a member of any size costs under 6 MB.
const CHECKPOINTS: u64 = 128;
const LEAST_SPACING: u64 = 256 << 10;
/// Streams that can advance at once without going back to a checkpoint: music, a movie's sound and its pictures.
const CURSORS: usize = 3;
const CHUNK: usize = 16 << 10;

pub struct Archive(BTreeMap<String, Result<Arc<Member>, Arc<FlawedMember>>>);

impl Archive {
    pub fn read(archive: Arc<dyn Source>, name: &str) -> Result<Self, Error> {
        let damaged = |error: rawzip::Error| Error::damaged(name, format_args!("it is not a whole zip file ({error})"));
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let zip = ZipArchive::from_seekable(Stream::new(archive.clone()), &mut buffer).map_err(damaged)?;
        let mut records = zip.entries(&mut buffer);
        let mut members = BTreeMap::new();
        let mut count = 0;
        while let Some(record) = records.next_entry().map_err(damaged)? {
            count += 1;
            Error::check_limit(name, count, limits::ENTRIES as u64, "files and folders")?;
            let path = String::from_utf8_lossy(record.file_path().as_bytes()).replace('\\', "/");
            if record.is_dir() || path::file_name(&path).starts_with('.') {
                continue;
            }
            let size = record.uncompressed_size_hint();
            let member = match record.compression_method() {
                _ if record.flags().is_encrypted() => Err(Flaw::Packing("password-protected zip")),
                _ if size > limits::ZIP_MEMBER_BYTES => Err(Flaw::TooLarge),
                CompressionMethod::STORE => Ok(false),
                CompressionMethod::DEFLATE => Ok(true),
                _ => Err(Flaw::Packing("specially compressed zip")),
            }
            .and_then(|deflated| {
                let (start, end) = zip.get_entry(record.wayfinder()).or(Err(Flaw::NoHeader))?.compressed_data_range();
                Ok(Arc::new(Member {
                    archive: archive.clone(),
                    start,
                    end,
                    size,
                    deflated,
                    checkpoints: Mutex::default(),
                }))
            });
            let flawed = |flaw| Arc::new(FlawedMember { archive_name: name.into(), size, flaw });
            members.insert(path, member.map_err(flawed));
        }
        Ok(Self(members))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl Storage for Archive {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        Ok(match self.0.get(path).ok_or(io::ErrorKind::NotFound)?.clone() {
            Ok(member) => Arc::new(OpenMember { member, cursors: Mutex::default() }),
            Err(flawed) => flawed,
        })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        storage::list_paths(&self.0, folder)
    }
}

/// It may be no part of the game, so it fails only when it is read.
struct FlawedMember {
    archive_name: String,
    size: u64,
    flaw: Flaw,
}

enum Flaw {
    Packing(&'static str),
    TooLarge,
    NoHeader,
}

impl Source for FlawedMember {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, _: u64, _: &mut [u8]) -> io::Result<()> {
        let name = self.archive_name.clone();
        Err(io::Error::other(match self.flaw {
            Flaw::Packing(kind) => Error::Archive { name, kind },
            Flaw::TooLarge => Error::PastLimit { name, limit: limits::ZIP_MEMBER_BYTES, unit: "bytes in one member" },
            Flaw::NoHeader => Error::damaged(&name, "a member is not where the index puts it"),
        }))
    }
}

struct Member {
    archive: Arc<dyn Source>,
    start: u64,
    end: u64,
    size: u64,
    deflated: bool,
    /// Element n stands at n + 1 times the spacing.
    checkpoints: Mutex<Vec<Cursor>>,
}

/// The decoder at some point of a member.
#[derive(Clone)]
struct Cursor {
    decoder: Box<InflateState>,
    input: u64,
    output: u64,
}

impl Member {
    fn spacing(&self) -> u64 {
        (self.size / CHECKPOINTS).max(LEAST_SPACING)
    }

    /// Decodes some bytes, at least one, and leaves a checkpoint when it comes to a new one's place.
    fn decode(&self, cursor: &mut Cursor, checkpoints: &mut Vec<Cursor>, buffer: &mut [u8]) -> io::Result<usize> {
        let next_checkpoint = (checkpoints.len() as u64 + 1) * self.spacing();
        let room = (next_checkpoint - cursor.output).min(buffer.len() as u64) as usize;
        let mut packed = [0; CHUNK];
        loop {
            let packed = &mut packed[..(self.end - cursor.input).min(CHUNK as u64) as usize];
            self.archive.read_exact_at(cursor.input, packed)?;
            let step = inflate(&mut cursor.decoder, packed, &mut buffer[..room], MZFlush::None);
            if step.bytes_written == 0 && (step.bytes_consumed == 0 || step.status.is_err()) {
                return Err(io::Error::new(io::ErrorKind::InvalidData, "a part of the zip file does not unpack"));
            }
            cursor.input += step.bytes_consumed as u64;
            cursor.output += step.bytes_written as u64;
            if cursor.output == next_checkpoint {
                checkpoints.push(cursor.clone());
            }
            if step.bytes_written > 0 {
                return Ok(step.bytes_written);
            }
        }
    }
}

struct OpenMember {
    member: Arc<Member>,
    /// Where recent reads ended, the latest first.
    cursors: Mutex<VecDeque<Cursor>>,
}

impl Source for OpenMember {
    fn size(&self) -> u64 {
        self.member.size
    }

    fn read_exact_at(&self, offset: u64, mut buffer: &mut [u8]) -> io::Result<()> {
        let member = &*self.member;
        if offset + buffer.len() as u64 > member.size {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if !member.deflated {
            return member.archive.read_exact_at(member.start + offset, buffer);
        }
        let mut cursors = self.cursors.lock().unwrap_or_else(PoisonError::into_inner);
        let mut checkpoints = member.checkpoints.lock().unwrap_or_else(PoisonError::into_inner);
        let checkpoint = checkpoints.iter().rfind(|checkpoint| checkpoint.output <= offset);
        let near = checkpoint.map_or(0, |checkpoint| checkpoint.output)..=offset;
        let nearest =
            (0..cursors.len()).filter(|&n| near.contains(&cursors[n].output)).max_by_key(|&n| cursors[n].output);
        let at_start = || Cursor { decoder: InflateState::new_boxed(DataFormat::Raw), input: member.start, output: 0 };
        let mut cursor =
            nearest.and_then(|n| cursors.remove(n)).or_else(|| checkpoint.cloned()).unwrap_or_else(at_start);

        let mut passed = [0; 2 * CHUNK];
        while cursor.output < offset {
            let count = (offset - cursor.output).min(passed.len() as u64) as usize;
            member.decode(&mut cursor, &mut checkpoints, &mut passed[..count])?;
        }
        while !buffer.is_empty() {
            let count = member.decode(&mut cursor, &mut checkpoints, buffer)?;
            buffer = &mut buffer[count..];
        }
        cursors.truncate(CURSORS - 1);
        cursors.push_front(cursor);
        Ok(())
    }
}
