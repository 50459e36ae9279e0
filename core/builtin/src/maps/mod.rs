//! Maps as text: the built-in ones, random ones, and the compiler that map makers use too.

mod drawing;
mod ground;
mod legend;
#[cfg(test)]
mod playable;
mod preview;
mod random;
mod structures;
#[cfg(test)]
mod tests;
mod text;

pub use preview::preview;
pub use random::generate;

use crate::File;
use crate::master::map_file;
use openrf_data::{Map, MapEntry};

/// The longest text that is read. The largest drawing takes about a tenth of it.
pub const MAX_TEXT_SIZE: usize = 256 << 10;

/// Each built-in map's number and text. The game goes on from a map only to the next number.
const SOURCES: &[(u8, &str)] = &[
    (1, include_str!("sources/001.txt")),
    (2, include_str!("sources/002.txt")),
    (3, include_str!("sources/003.txt")),
    (4, include_str!("sources/004.txt")),
    (5, include_str!("sources/005.txt")),
    (6, include_str!("sources/006.txt")),
    (7, include_str!("sources/007.txt")),
    (8, include_str!("sources/008.txt")),
    (9, include_str!("sources/009.txt")),
    (10, include_str!("sources/010.txt")),
    (11, include_str!("sources/011.txt")),
    (12, include_str!("sources/012.txt")),
    (13, include_str!("sources/013.txt")),
    (14, include_str!("sources/014.txt")),
    (15, include_str!("sources/015.txt")),
    (16, include_str!("sources/016.txt")),
    (17, include_str!("sources/017.txt")),
    (18, include_str!("sources/018.txt")),
    (101, include_str!("sources/101.txt")),
    (102, include_str!("sources/102.txt")),
    (103, include_str!("sources/103.txt")),
    (104, include_str!("sources/104.txt")),
    (105, include_str!("sources/105.txt")),
    (106, include_str!("sources/106.txt")),
    (107, include_str!("sources/107.txt")),
    (108, include_str!("sources/108.txt")),
    (109, include_str!("sources/109.txt")),
];

/// Something to tell the map's maker about a place in its text.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct Remark {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Compiled {
    pub map: Map,
    /// Places that play as drawn, but for which the game has no fitting picture.
    pub warnings: Vec<Remark>,
}

/// Turns a map's text into tiles, or gives its errors in order of line.
pub fn compile(source: &[u8]) -> Result<Compiled, Vec<Remark>> {
    let (mut map, drawing) = text::read(source)?;
    let errors = structures::check(&drawing);
    if !errors.is_empty() {
        return Err(errors);
    }
    let blemishes = ground::blemishes(&drawing.marks);
    let warnings = blemishes.into_iter().map(|(place, message)| drawing.remark(place, message)).collect();
    (map.width, map.height) = (Map::MAX_SIDE, Map::MAX_SIDE);
    map.players = structures::players(&drawing);
    map.tiles = ground::tiles(&drawing.marks);
    Ok(Compiled { map, warnings })
}

/// The built-in maps, each in the folder of its difficulty.
pub fn files() -> Vec<File> {
    let file = |&(number, source): &(u8, &str)| match compile(source.as_bytes()) {
        Ok(Compiled { map, .. }) => (MapEntry::new(number, map.difficulty + 1).path, map_file(&map)),
        Err(errors) => panic!("built-in map {number}: {}", errors[0]),
    };
    SOURCES.iter().map(file).collect()
}
