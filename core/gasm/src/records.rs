//! The records in gasm's storage. They are the bytes of the core's save RAM, so `openrf scores` reads them too.

use openrf_app::{App, SAVE_RAM_SIZE};

const KEY: &str = "records";

pub struct StoredRecords {
    save_ram: Vec<u8>,
    /// Save RAM as it was loaded, or last handed to the storage.
    stored: Vec<u8>,
    has_failed: bool,
}

impl StoredRecords {
    /// Call it before the first frame, which takes the players' names and steering from the records.
    pub fn load(app: &mut App) -> Self {
        let mut save_ram = gasm::storage::get(KEY).unwrap_or_default();
        // A longer value keeps its end, which may be a later release's.
        save_ram.resize(save_ram.len().max(SAVE_RAM_SIZE), 0);
        app.read_save_ram(&save_ram[..SAVE_RAM_SIZE]);
        Self { stored: save_ram.clone(), save_ram, has_failed: false }
    }

    /// Call it after each frame, since a browser's tab can close without a word.
    pub fn save_changes(&mut self, app: &mut App) {
        app.write_save_ram(&mut self.save_ram[..SAVE_RAM_SIZE]);
        if !words(&self.save_ram).eq(words(&self.stored)) {
            self.stored.clone_from(&self.save_ram);
            self.store();
        }
    }

    pub fn retry_failed_save(&mut self) {
        if self.has_failed {
            self.store();
        }
    }

    fn store(&mut self) {
        let outcome = gasm::storage::try_set(KEY, &self.stored);
        self.has_failed = outcome.inspect_err(|cause| log::error!("The records were not saved: {cause:?}")).is_err();
    }
}

/// In WebAssembly, `==` on slices goes through them a byte at a time.
fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word))
}
