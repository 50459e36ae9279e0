//! Sorts a disc's files by what they hold.

use openrf_data::{GameData, paths};
use openrf_disc::on_disc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Picture,
    Effect,
    Music,
    Map,
    Movie,
}

pub struct Item<'a> {
    pub path: &'a str,
    pub kind: Kind,
    /// Whether the game ever reads it.
    pub is_used: bool,
}

/// The files in the game's own folders, in order of path.
pub fn items(data: &GameData) -> Vec<Item<'_>> {
    let program = &data.program;
    // A retail disc has more pictures than the game shows, one of them in a format that it cannot read.
    let pictures = data.picture_paths();
    let named = program.sounds.samples.iter().map(String::as_str);
    let maps = data.maps.numbered.iter().map(|entry| entry.path.as_str());
    let used = pictures.chain(named).chain(maps).chain(data.movie_paths()).chain([paths::SCORE, paths::DRUMS]);
    let used: Vec<_> = used.map(on_disc).collect();
    let item = |path| {
        let (folder, extension) = (str::split_once(path, '/')?.0, str::rsplit_once(path, '.')?.1);
        let kind = match (folder, extension) {
            ("ART", "RFA") | ("TITLE", "RFA" | "BMP") => Kind::Picture,
            ("TITLE", "STM") => Kind::Movie,
            ("SOUND", "SDT") => Kind::Effect,
            ("SOUND", "WAV") => Kind::Music,
            ("WORLDS", "RFM") => Kind::Map,
            _ => return None,
        };
        Some(Item { path, kind, is_used: used.iter().any(|used| used == path) })
    };
    data.disc.paths().filter_map(item).collect()
}
