//! The files that a command reads, which it must not write over.

use anyhow::{Context, Result};
use openrf_app::App;
use openrf_data::{GameData, Map};
use openrf_disc::{Entry, Source, Storage, named_files};
use openrf_libretro::{FileSystem, open_disc, read_map_file};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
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

/// The name of an RFM file without its folder, and its map.
pub fn load_map(path: &str) -> Result<(&str, Map)> {
    let file = read_map_file(&FileSystem, path).with_context(|| format!("cannot read {path}"))?;
    let advice = || format!("cannot play {path}, which must be an RFM file such as `openrf map` writes");
    let name = Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or(path);
    Ok((name, App::parse_user_map(&file).with_context(advice)?))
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
