//! What reading one disc has cost and found, shared by all the layers between the host and a file.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

use crate::storage::lock;
use crate::zip_reader::Member;

#[derive(Default)]
pub struct ReadLog {
    host_bytes: AtomicU64,
    /// The host's path and reason, for the latest read that failed every time it was tried.
    failure: Mutex<Option<(String, String)>>,
    damaged: Mutex<Vec<String>>,
    zip_members: Mutex<Vec<Weak<Member>>>,
}

impl ReadLog {
    pub fn add_host_bytes(&self, count: usize) {
        self.host_bytes.fetch_add(count as u64, Ordering::Relaxed);
    }

    pub fn host_bytes(&self) -> u64 {
        self.host_bytes.load(Ordering::Relaxed)
    }

    pub fn set_failure(&self, path: &str, cause: String) {
        *lock(&self.failure) = Some((path.into(), cause));
    }

    pub fn take_failure(&self) -> Option<(String, String)> {
        lock(&self.failure).take()
    }

    pub fn add_damaged(&self, name: &str) {
        let mut damaged = lock(&self.damaged);
        if !damaged.iter().any(|known| known == name) {
            damaged.push(name.into());
        }
    }

    /// In the order in which they were found.
    pub fn damaged(&self) -> Vec<String> {
        lock(&self.damaged).clone()
    }

    pub fn add_zip_member(&self, member: &Arc<Member>) {
        lock(&self.zip_members).push(Arc::downgrade(member));
    }

    /// The members that the disc still reads from. Whatever else lay in the zip file has been dropped.
    pub fn zip_members(&self) -> Vec<Arc<Member>> {
        lock(&self.zip_members).iter().filter_map(Weak::upgrade).collect()
    }
}
