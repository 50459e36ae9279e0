//! The ground: what each byte of a map places, where the water is within a cell, and which way roads run.

use super::shapes::{self, polygon};
use crate::master::program::{ProgramWriter, Word, record};

pub const TILE_COUNT: usize = 240;
const NEUTRAL: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    None,
    HomePad,
    FlagSite,
}

/// What a byte of a map puts in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub terrain: u8,
    pub scenery: u8,
    pub team: u8,
    pub role: Role,
}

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
pub fn tiles() -> [Option<Tile>; TILE_COUNT] {
    const FLAG_BUILDING: u8 = 22;
    let numbered = |rows: Rows| rows.iter().flat_map(|&(first, row)| (first..).zip(row.iter().copied()));
    let plain = Tile { terrain: 0, scenery: 0, team: NEUTRAL, role: Role::None };
    let mut tiles = [None; TILE_COUNT];
    for (number, terrain) in numbered(GROUND) {
        tiles[number] = Some(Tile { terrain, ..plain });
    }
    for (number, scenery) in numbered(NATURE) {
        tiles[number] = tiles[number].map(|tile| Tile { scenery, ..tile });
    }
    for (team, pad, shift) in [(0, 57, 0), (1, 77, 40)] {
        tiles[pad] = Some(Tile { terrain: 90 + team, team, role: Role::HomePad, ..plain });
        for (number, scenery) in numbered(BASE) {
            let role = if scenery == FLAG_BUILDING { Role::FlagSite } else { Role::None };
            tiles[number + shift] = Some(Tile { scenery, team, role, ..plain });
        }
    }
    tiles
}

pub fn write(program: &mut ProgramWriter) {
    const UNUSED: [u8; 4] = [255, 0, 0, 0];
    let entry = |tile: Tile| [tile.terrain, tile.scenery, tile.team, tile.role as u8];
    program.root("tile_types", tiles().map(|tile| tile.map_or(UNUSED, entry)));

    // For terrain 73 to 89: the sum of 1 north, 2 south, 4 east and 8 west.
    program.root("road_masks", [3, 7, 14, 13, 11, 15, 12, 6, 10, 5, 9, 12, 12, 3, 3, 3, 12]);
    write_water(program);
}

fn write_water(program: &mut ProgramWriter) {
    const FIRST_COAST: usize = 4;
    /// Outlines overhang their cell, because a point on an edge counts as outside.
    const OUT: f32 = 20.0;
    let side: &[_] = &[[-OUT, -OUT], [OUT, -OUT], [OUT, 8.0], [-OUT, 8.0]];
    let cove: &[_] = &[[-OUT, -3.0], [-3.0, -OUT], [OUT, -OUT], [OUT, OUT], [-OUT, OUT]];
    let cape: &[_] = &[[-8.0, 2.0], [2.0, -8.0], [OUT, -8.0], [OUT, OUT], [-8.0, OUT]];
    let mut coasts = vec![Vec::new(); 20];
    // An outline, whether it is the water or the land, and its terrain at each quarter turn.
    for (outline, wet, terrains) in [
        (side, true, [5, 11, 10, 4]),
        (side, false, [7, 13, 12, 6]),
        (cove, false, [8, 9, 15, 14]),
        (cape, true, [21, 20, 16, 17]),
        (cape, false, [18, 19, 23, 22]),
    ] {
        let part: Word = shapes::write(program, &[polygon(outline, 1.0)]);
        for (terrain, quarters) in terrains.into_iter().zip(0_u8..) {
            coasts[terrain - FIRST_COAST] = record![[u8::from(wet), quarters * 16, 0, 0], part];
        }
    }
    program.root("coast_table", coasts);

    // The shallow part of terrain 40 to 51. In the last four, deep water only touches a corner.
    let sides = [[-16, -16, 8, 16], [-16, -16, 16, 8], [-16, -8, 16, 16], [-8, -16, 16, 16]];
    let capes = [[-8, -8, 16, 16], [-16, -8, 8, 16], [-8, -16, 16, 8], [-16, -16, 8, 8]];
    let coves = [[-16, -16, 16, 16]; 4];
    program.root("shallow_boxes", [sides, capes, coves].map(|boxes| boxes.map(|edges| edges.map(|edge| edge << 16))));
    shapes::write(program, &[shapes::point().rooted("shape_water_point")]);
}
