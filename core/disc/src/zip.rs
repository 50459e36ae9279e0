//! Zip archives, read in place.
//!
//! RetroArch unpacks only one member of an archive, which parts a cue sheet from its image, so the core takes the
//! archive whole.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use rawzip::{CompressionMethod, ZipArchive};

use crate::read_log::ReadLog;
use crate::storage::{self, Entry, Source, Storage, Stream};
use crate::zip_reader::{Member, Record};
use crate::{Error, limits, path};

pub const SIGNATURE: &[u8] = b"PK\x03\x04";

pub struct Archive(BTreeMap<String, Result<Arc<Member>, Arc<FlawedMember>>>);

impl Archive {
    pub fn read(archive: Arc<dyn Source>, name: &str, log: &Arc<ReadLog>) -> Result<Self, Error> {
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
            .and_then(|is_deflated| {
                let (start, end) = zip.get_entry(record.wayfinder()).or(Err(Flaw::NoHeader))?.compressed_data_range();
                let record = Record { name: path.clone(), range: start..end, size, crc32: record.crc32(), is_deflated };
                Ok(Member::new(archive.clone(), record, log))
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
            Ok(member) => member.open(),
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
