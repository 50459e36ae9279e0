//! The player's own maps: an RFM file that is loaded as content, or those in an `openrf` folder in the frontend's
//! system folder.

use std::io;

use openrf_app::{App, Settings, USER_MAP_LIMIT};
use openrf_data::GameData;
use openrf_disc::Storage;
use openrf_text::{Message, message};

pub fn is_map(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".rfm")
}

/// The bytes of an RFM file. One past the limit is enough for it to be refused as too large.
pub fn read_map_file(storage: &dyn Storage, path: &str) -> io::Result<Vec<u8>> {
    storage.open(path)?.read_start(USER_MAP_LIMIT as u64 + 1)
}

/// The error is a message for the player.
pub fn play(data: GameData, storage: &dyn Storage, path: &str, settings: Settings) -> Result<App, Message> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let file = read_map_file(storage, path).map_err(|cause| message!(MapFileIsUnusable, name, cause))?;
    let map = App::parse_user_map(&file).map_err(|cause| message!(MapFileIsUnusable, name, cause))?;
    App::with_map_as_content(data, name, map, settings).map_err(|error| Message::from(&error))
}

pub fn offer(app: &mut App, storage: &dyn Storage, system_folder: &str) {
    let folder = format!("{}/openrf", system_folder.trim_end_matches(['/', '\\']));
    // Most players have no such folder.
    let mut entries = storage.list(&folder).unwrap_or_default();
    entries.retain(|entry| !entry.is_folder && !entry.name.starts_with('.'));
    entries.sort();
    for name in entries.iter().map(|entry| &entry.name).filter(|name| is_map(name)) {
        app.add_user_map(name, || read_map_file(storage, &format!("{folder}/{name}")));
    }
    app.prepare_user_maps();
}
