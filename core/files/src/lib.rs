//! The host's own files, for the command-line tool, for tests and for a frontend without a VFS.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use openrf_disc::{Entry, Source, Storage};

/// A [`Storage`] over `std::fs`.
#[derive(Clone, Copy, Debug)]
pub struct FileSystem;

impl Storage for FileSystem {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        let mut file = File::open(path)?;
        // A drive's device file has no length in its metadata.
        let size = file.seek(SeekFrom::End(0))?;
        Ok(Arc::new(HostFile { file: Mutex::new(file), size }))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let describe = |entry: fs::DirEntry| Entry {
            name: entry.file_name().to_string_lossy().into_owned(),
            is_folder: entry.path().is_dir(),
        };
        fs::read_dir(folder)?.map(|entry| entry.map(describe)).collect()
    }
}

struct HostFile {
    file: Mutex<File>,
    size: u64,
}

impl Source for HostFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    }
}
