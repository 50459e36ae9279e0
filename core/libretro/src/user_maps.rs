//! The player's own maps: the RFM files in an `openrf` folder in the frontend's system folder.

use openrf_app::{App, USER_MAP_LIMIT};
use openrf_disc::Storage;

pub fn offer(app: &mut App, storage: &dyn Storage, system_folder: &str) {
    let folder = format!("{}/openrf", system_folder.trim_end_matches(['/', '\\']));
    // Most players have no such folder.
    let mut entries = storage.list(&folder).unwrap_or_default();
    entries.retain(|entry| !entry.is_folder && !entry.name.starts_with('.'));
    entries.sort();
    for name in entries.iter().map(|entry| &entry.name).filter(|name| name.to_ascii_lowercase().ends_with(".rfm")) {
        // One byte past the limit is enough for a file to be refused as too large.
        app.add_user_map(name, || storage.open(&format!("{folder}/{name}"))?.read_start(USER_MAP_LIMIT as u64 + 1));
    }
}
