//! What each byte of a map places. The built-in game's program holds this table, and the retail program an equal one.

use openrf_data::program::scenery::{Tile, TileRole};

const TILE_COUNT: usize = 240;
/// The team of what belongs to nobody.
pub(crate) const NEUTRAL: u8 = 2;

/// Runs of tiles, each from its first number.
type Rows = &'static [(usize, &'static [u8])];

const GROUND: Rows = &[
    (0, &[0, 2, 4, 5, 6, 7, 8, 9, 16, 17, 18, 19, 24, 25, 28, 29, 40, 41, 44, 45]),
    (20, &[1, 3, 10, 11, 12, 13, 14, 15, 20, 21, 22, 23, 26, 27, 30, 31, 42, 43, 46, 47]),
    (40, &[32, 33, 52, 53, 56, 57, 61, 62, 0, 84, 85]),
    (52, &[73, 80, 75, 81]),
    (60, &[34, 35, 54, 55, 58, 59, 63, 64, 0, 86, 87]),
    (72, &[79, 74, 78, 77]),
    (80, &[36, 37, 48, 49, 65, 66, 67, 68, 60]),
    (93, &[82, 76, 83]),
    (100, &[38, 39, 50, 51, 69, 70, 71, 72]),
    (120, &[0, 0, 0, 0, 0, 0, 0, 1, 1, 60, 60, 60, 60, 0, 93, 0, 0, 0]),
];
/// Scenery on the ground above.
const NATURE: Rows = &[(48, &[74]), (68, &[75]), (120, &[1, 3, 2, 4, 5, 7, 8, 9, 10, 1, 3, 2, 4, 6, 5, 11, 12, 13])];
/// Team 0's scenery, on sand. Team 1's tiles are 40 higher.
const BASE: Rows = &[
    (160, &[15, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 47, 49, 69, 70, 35]),
    (180, &[22, 25, 23, 29, 27, 33, 31, 37, 0, 41, 39, 43, 46, 48, 14, 50, 71, 72]),
];

/// The meaning of every byte; some have none.
pub fn tile_table() -> [Option<Tile>; TILE_COUNT] {
    const FLAG_BUILDING: u8 = 22;
    let numbered = |rows: Rows| rows.iter().flat_map(|&(first, row)| (first..).zip(row.iter().copied()));
    let plain = Tile { terrain: 0, scenery: 0, team: NEUTRAL, role: None };
    let mut tiles = [None; TILE_COUNT];
    for (number, terrain) in numbered(GROUND) {
        tiles[number] = Some(Tile { terrain, ..plain });
    }
    for (number, scenery) in numbered(NATURE) {
        tiles[number] = tiles[number].map(|tile| Tile { scenery, ..tile });
    }
    for (team, pad, shift) in [(0, 57, 0), (1, 77, 40)] {
        tiles[pad] = Some(Tile { terrain: 90 + team, team, role: Some(TileRole::HomePad), ..plain });
        for (number, scenery) in numbered(BASE) {
            let role = (scenery == FLAG_BUILDING).then_some(TileRole::FlagSite);
            tiles[number + shift] = Some(Tile { scenery, team, role, ..plain });
        }
    }
    tiles
}
