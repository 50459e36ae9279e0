//! What the host must provide: positional reads and folder listings.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What the checksums stored beside some bytes say of them. Bytes that have none count as intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Integrity {
    Intact,
    Damaged,
}

/// Bytes that can be read by position.
pub trait Source: Send + Sync {
    /// The length in bytes.
    fn size(&self) -> u64;

    /// Fills all of `buffer` from `offset`, or fails.
    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    /// As [`Self::read_exact_at`]. Damaged bytes are still given, since most damage costs only a pixel or a sample.
    fn read_checked_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<Integrity> {
        self.read_exact_at(offset, buffer).map(|()| Integrity::Intact)
    }

    /// Up to `limit` bytes from the start.
    fn read_start(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.size().min(limit) as usize];
        self.read_exact_at(0, &mut bytes)?;
        Ok(bytes)
    }
}

/// One name in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

/// The host's files. Paths are text, and may be relative or URIs: they are only ever split at a slash and joined.
pub trait Storage: Send + Sync {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>>;

    /// The names in a folder, in any order, without `.` and `..`. Fails for a path that is not a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<Entry>>;
}

/// Locks a mutex even if a panic was caught while it was held. These guard only caches and notes.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Bytes in memory.
pub(crate) struct Bytes<T>(pub T);

impl<T: AsRef<[u8]> + Send + Sync> Source for Bytes<T> {
    fn size(&self) -> u64 {
        self.0.as_ref().len() as u64
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.0.as_ref().get(offset..));
        rest.unwrap_or_default().read_exact(buffer)
    }
}

/// A storage held in memory, with `/` between folders and names that are sensitive to case.
#[derive(Clone, Default)]
pub struct MemoryStorage(BTreeMap<String, Arc<dyn Source>>);

impl MemoryStorage {
    /// Adds a file, or replaces the one at that path.
    #[must_use]
    pub fn with(self, path: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        self.with_source(path, Arc::new(Bytes(bytes)))
    }

    /// Adds a file whose bytes come from elsewhere.
    #[must_use]
    pub fn with_source(mut self, path: &str, source: Arc<dyn Source>) -> Self {
        self.0.insert(path.into(), source);
        self
    }
}

impl Storage for MemoryStorage {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        self.0.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        list_paths(&self.0, folder)
    }
}

/// [`Storage::list`] for a map keyed by whole paths.
pub(crate) fn list_paths<T>(files: &BTreeMap<String, T>, folder: &str) -> io::Result<Vec<Entry>> {
    let prefix = if folder == "." { String::new() } else { crate::path::join(folder, "") };
    let entries = children(files, &prefix);
    if entries.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(entries) }
}

/// What lies directly under `prefix`, which is empty or ends with `/`, in a map keyed by whole paths. Sorted by name.
pub(crate) fn children<T>(files: &BTreeMap<String, T>, prefix: &str) -> Vec<Entry> {
    let below = files.range(prefix.to_owned()..).map_while(|(path, _)| path.strip_prefix(prefix));
    let names: BTreeSet<_> =
        below.map(|rest| rest.split_once('/').map_or((rest, false), |(folder, _)| (folder, true))).collect();
    names.into_iter().map(|(name, is_folder)| Entry { name: name.into(), is_folder }).collect()
}

/// A source as the stream that other crates' parsers want.
pub(crate) struct Stream {
    source: Arc<dyn Source>,
    position: u64,
    /// The source's latest error. A parser may report it as one of its own, which would pass for damage.
    pub failure: Option<io::Error>,
}

impl Stream {
    pub fn new(source: Arc<dyn Source>) -> Self {
        Self { source, position: 0, failure: None }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.size().saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if count > 0
            && let Err(failure) = self.source.read_exact_at(self.position, &mut buffer[..count])
        {
            return Err(io::Error::other(self.failure.insert(failure).to_string()));
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Stream {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.source.size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
