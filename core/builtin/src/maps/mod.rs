//! Maps as text: random ones, and the compiler that the built-in ones and map makers use.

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
