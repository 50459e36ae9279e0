//! The files that a command reads, which it must not write over.

use anyhow::Result;
use openrf_data::GameData;
use openrf_disc::{Entry, Source, Storage, named_files};
use openrf_libretro::{FileSystem, open_disc};
use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The disc at `path`, or without one the built-in game, and every file of the host that it is made of.
pub fn load_disc(path: Option<&str>) -> Result<(GameData, Vec<PathBuf>)> {
    let storage = RecordingStorage::default();
    let disc = open_disc(storage.clone(), path)?;
    // A folder's files are opened only on demand.
    disc.paths().for_each(|path| drop(disc.file(path)));
    let mut pending = Vec::from_iter(storage.opened().iter().cloned());
    let mut files = BTreeSet::new();
    while let Some(path) = pending.pop() {
        if files.insert(PathBuf::from(&path)) {
            pending.extend(named_files(&FileSystem, &path));
        }
    }
    Ok((GameData::load(disc)?, files.into_iter().collect()))
}

/// The host's files, with a note of each one that is opened.
#[derive(Clone, Default)]
struct RecordingStorage(Arc<Mutex<BTreeSet<String>>>);

impl RecordingStorage {
    fn opened(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for RecordingStorage {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        let source = FileSystem.open(path)?;
        self.opened().insert(path.into());
        Ok(source)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        FileSystem.list(folder)
    }
}
