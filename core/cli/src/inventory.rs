//! Sorts a disc's files by what they hold.

use openrf_data::{GameData, paths};

/// The pictures in `ART` that the game shows. The retail disc has more, one of them in a format that it cannot read.
const SHOWN: [&str; 6] = {
    let [[a, b], [c, d]] = paths::STATUS_BARS;
    [paths::TITLE, paths::DIVIDER, a, b, c, d]
};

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
    let effects: Vec<_> = data.program.sounds.samples.iter().filter_map(|path| data.disc.file(path)).collect();
    let item = |path| {
        let (folder, extension) = (str::split_once(path, '/')?.0, str::rsplit_once(path, '.')?.1);
        let (kind, is_used) = match (folder, extension) {
            ("ART", "RFA") => (Kind::Picture, SHOWN.contains(&path)),
            ("TITLE", "RFA" | "BMP") => (Kind::Picture, true),
            ("TITLE", "STM") => (Kind::Movie, true),
            ("SOUND", "SDT") => (Kind::Effect, effects.iter().any(|effect| effect.path() == path)),
            ("SOUND", "WAV") => (Kind::Music, [paths::SCORE, paths::DRUMS].contains(&path)),
            ("WORLDS", "RFM") => (Kind::Map, data.maps.numbered.iter().any(|entry| entry.path == path)),
            _ => return None,
        };
        Some(Item { path, kind, is_used })
    };
    data.disc.paths().filter_map(item).collect()
}
