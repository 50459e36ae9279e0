//! A map as a picture of it from above needs it.

use std::ops::Range;

use crate::Map;
use crate::program::scenery::Tile;
use crate::terrain::{DEEP_WATER, lay_bridges};

/// What the game makes of a tile that the program leaves undefined.
const BARE: Tile = Tile { terrain: 0, scenery: 0, team: 2, role: None };

pub struct Overview {
    /// Row by row, with the decks of bridges laid.
    pub tiles: Vec<Tile>,
    /// The columns and the rows that hold anything but open sea; all of them if nothing does.
    pub land: [Range<usize>; 2],
}

impl Overview {
    pub fn new(map: &Map, tile_table: &[Option<Tile>]) -> Self {
        let tile = |&byte: &u8| tile_table.get(usize::from(byte)).or(tile_table.first()).copied().flatten();
        let mut tiles: Vec<Tile> = map.tiles.iter().map(|byte| tile(byte).unwrap_or(BARE)).collect();
        let size = (map.width, tiles.len());
        lay_bridges(&mut tiles, size, |tiles, at| tiles[at].terrain, |tiles, _, at, deck| tiles[at].scenery = deck);

        let is_land = |tile: &Tile| tile.terrain != DEEP_WATER;
        let rows = tiles
            .chunks(map.width.max(1))
            .enumerate()
            .filter_map(|(y, row)| Some([row.iter().position(is_land)?..row.iter().rposition(is_land)? + 1, y..y + 1]));
        let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let land =
            rows.reduce(|a, b| [0, 1].map(|axis| join(&a[axis], &b[axis]))).unwrap_or([0..map.width, 0..map.height]);
        Self { tiles, land }
    }
}
