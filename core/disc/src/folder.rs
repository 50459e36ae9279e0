//! A disc whose files were copied into a folder.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use crate::disc::{Location, Tree};
use crate::storage::{Source, Storage};
use crate::{Error, limits, path};

/// Hosts allow as few as 256 open files, and a disc has more. This many serve the streams that play at once.
const OPEN_FILES: usize = 4;

type OpenFile = (Arc<str>, Arc<dyn Source>);

pub struct Folder {
    storage: Arc<dyn Storage>,
    recent: Mutex<VecDeque<OpenFile>>,
}

impl Folder {
    pub fn file(self: &Arc<Self>, path: &Arc<str>) -> Result<Arc<dyn Source>, Error> {
        let size = self.open(path).map_err(Error::unreadable(path))?.size();
        Ok(Arc::new(FolderFile { folder: self.clone(), path: path.clone(), size }))
    }

    fn open(&self, path: &Arc<str>) -> io::Result<Arc<dyn Source>> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, source)) = recent.iter().find(|(open, _)| open == path) {
            return Ok(source.clone());
        }
        let source = self.storage.open(path)?;
        recent.truncate(OPEN_FILES - 1);
        recent.push_front((path.clone(), source.clone()));
        Ok(source)
    }
}

struct FolderFile {
    folder: Arc<Folder>,
    path: Arc<str>,
    size: u64,
}

impl Source for FolderFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.folder.open(&self.path)?.read_exact_at(offset, buffer)
    }
}

/// Lists everything under `root`.
pub fn read_tree(storage: Arc<dyn Storage>, root: &str) -> Result<Tree, Error> {
    let folder = Arc::new(Folder { storage, recent: Mutex::default() });
    let mut tree = Tree::new();
    let mut count = 0;
    let mut pending = VecDeque::from([(root.to_owned(), String::new(), 0)]);
    while let Some((host_folder, disc_folder, depth)) = pending.pop_front() {
        let listed = path::listable(&host_folder);
        let mut entries = match folder.storage.list(listed).map_err(Error::unreadable(listed)) {
            Ok(entries) => entries,
            Err(error) if depth == 0 => return Err(error),
            Err(error) => {
                log::warn!("{error}");
                tree.insert(path::join(&disc_folder, ""), Location::UnlistedFolder);
                continue;
            }
        };
        count += entries.len();
        Error::check_limit(path::listable(root), count as u64, limits::ENTRIES as u64, "files and folders")?;
        // Of two names that differ only in case, the same one must win on every host.
        entries.sort();
        // Hidden files are the host's own: macOS leaves a "._" twin beside each file that it copies.
        for entry in entries.iter().filter(|entry| !entry.name.starts_with('.')) {
            let Some(name) = path::entry_name(&entry.name) else { continue };
            let (on_host, on_disc) = (path::join(&host_folder, &entry.name), path::join(&disc_folder, &name));
            if !entry.is_folder {
                tree.entry(on_disc).or_insert(Location::Host { folder: folder.clone(), path: on_host.into() });
            } else if depth < limits::DEPTH {
                pending.push_back((on_host, on_disc, depth + 1));
            }
        }
    }
    Ok(tree)
}
