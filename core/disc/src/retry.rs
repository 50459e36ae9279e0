//! The host's storage, with whatever fails tried again. Network shares, memory cards and drives all fail now and then.

use std::io;
use std::sync::{Arc, Mutex};

use crate::limits::ATTEMPTS;
use crate::read_log::ReadLog;
use crate::storage::{Entry, Source, Storage, lock};

#[derive(Clone)]
pub struct RetryingStorage {
    pub host: Arc<dyn Storage>,
    pub log: Arc<ReadLog>,
}

/// The first success, or the last failure. `attempt` is told whether an earlier one has failed.
fn retry<T>(mut attempt: impl FnMut(bool) -> io::Result<T>) -> io::Result<T> {
    (1..ATTEMPTS).fold(attempt(false), |outcome, _| outcome.or_else(|_| attempt(true)))
}

impl Storage for RetryingStorage {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        let file = retry(|_| self.host.open(path))?;
        Ok(Arc::new(RetryingFile { storage: self.clone(), path: path.into(), size: file.size(), file: file.into() }))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        retry(|_| self.host.list(folder))
    }
}

struct RetryingFile {
    storage: RetryingStorage,
    path: String,
    size: u64,
    file: Mutex<Arc<dyn Source>>,
}

impl Source for RetryingFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        // A wrong offset in the content is a flaw of the content, and no failure of the host.
        if offset.saturating_add(buffer.len() as u64) > self.size {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a part of it lies past the end of the file"));
        }
        let RetryingStorage { host, log } = &self.storage;
        let mut file = lock(&self.file);
        let outcome = retry(|has_failed| {
            // A handle stays dead after its share or card has come back, so the file is opened anew.
            if has_failed
                && let Ok(reopened) = host.open(&self.path)
                && reopened.size() == self.size
            {
                *file = reopened;
            }
            file.read_exact_at(offset, buffer)
        });
        log.add_host_bytes(buffer.len());
        // The host's kind of error is hidden, since `InvalidData` would be taken for damage.
        outcome.inspect_err(|cause| log.set_failure(&self.path, cause.to_string())).map_err(io::Error::other)
    }
}
