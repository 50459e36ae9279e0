//! The small files that stand for a disc by naming others: cue sheets, descriptors and playlists.

use crate::storage::{Source, Storage};
use crate::track::Start;
use crate::{Error, alcohol, clone_cd, cue, limits, named_file, path, playlist};

/// Where a sheet says that the first data track is.
pub struct DataTrack {
    pub image: String,
    pub start: Start,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Playlist,
    Cue,
    CloneCd,
    Alcohol,
}

impl Kind {
    pub fn of(path: &str) -> Option<Self> {
        match path::stem_and_extension(path::file_name(path)).1.as_str() {
            "m3u" => Some(Self::Playlist),
            "cue" => Some(Self::Cue),
            "ccd" => Some(Self::CloneCd),
            "mds" => Some(Self::Alcohol),
            _ => None,
        }
    }
}

pub fn read(sheet: &dyn Source, name: &str) -> Result<Vec<u8>, Error> {
    Error::check_limit(name, sheet.size(), limits::SHEET_BYTES, "bytes for a cue sheet, descriptor or playlist")?;
    sheet.read_start(limits::SHEET_BYTES).map_err(Error::unreadable(name))
}

/// Obeys and removes a byte order mark, which Windows tools write before UTF-8 and UTF-16.
pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// With any line ends, and without the spaces round them or the end-of-file mark of DOS.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|line| line.trim_matches(|c: char| c.is_whitespace() || c.is_control()))
}

/// The paths of all that the cue sheet, descriptor or playlist at `path` names, whether or not the game is read from
/// them: audio tracks are part of a dump too. Empty for any other file.
pub fn named_files(storage: &dyn Storage, path: &str) -> Vec<String> {
    let name = path::file_name(path);
    let Some(kind) = Kind::of(name) else { return Vec::new() };
    let bytes = storage.open(path).ok().and_then(|sheet| read(&*sheet, name).ok()).unwrap_or_default();
    let text = text(&bytes);
    let names: Vec<String> = match kind {
        Kind::Playlist => playlist::entries(&text).map(|(file, _)| file.into()).collect(),
        Kind::Cue => cue::files(&text).map(String::from).collect(),
        Kind::CloneCd => clone_cd::files(name).into(),
        Kind::Alcohol => alcohol::data_track(&bytes, name).map(|track| track.image).into_iter().collect(),
    };
    names.iter().take(limits::CANDIDATES).filter_map(|written| named_file::locate(storage, path, written)).collect()
}
