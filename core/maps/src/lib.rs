//! Makes maps, from a text or at random, and writes them as RFM files.

mod drawing;
mod ground;
mod legend;
mod noise;
pub mod pieces;
mod playable;
mod preview;
mod random;
mod rfm;
mod structures;
#[cfg(test)]
mod tests;
mod text;
mod tile_table;

pub use preview::preview;
pub use random::{DIFFICULTIES, random_map};
pub use rfm::map_file;
pub use tile_table::tile_table;

use drawing::{Drawing, Place};
use openrf_data::Map;

/// The longest text that is read. The largest drawing takes about a tenth of it.
pub const MAX_TEXT_SIZE: usize = 256 << 10;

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
    /// What makes the map unwinnable or unfair, and then the places for which the game has no fitting picture.
    pub warnings: Vec<Remark>,
}

/// A map maker's words for a terminal or a log. Characters that would steer it, or would not show, are escaped.
pub fn printable(text: impl ToString) -> String {
    let escaped = |character: char| match character {
        '\'' | '"' | '\\' => character.into(),
        _ => character.escape_debug().to_string(),
    };
    text.to_string().chars().map(escaped).collect()
}

/// Turns a map's text into tiles, or gives its errors in order of line.
pub fn compile(source: &[u8]) -> Result<Compiled, Vec<Remark>> {
    let (settings, drawing) = text::read(source)?;
    lay_out(settings, &drawing)
}

/// Gives `map`, which has only its settings, the players and tiles of a drawing.
fn lay_out(mut map: Map, drawing: &Drawing) -> Result<Compiled, Vec<Remark>> {
    let errors = structures::check(drawing);
    if !errors.is_empty() {
        return Err(errors);
    }
    (map.width, map.height) = (Map::MAX_SIDE, Map::MAX_SIDE);
    map.players = structures::players(drawing);
    map.tiles = ground::tiles(&drawing.marks);
    let mut warnings = playable::flaws(&map, drawing);
    let blemishes =
        Place::all().filter_map(|place| Some(drawing.remark(place, ground::blemish(&drawing.marks, place)?)));
    warnings.extend(blemishes);
    Ok(Compiled { map, warnings })
}
