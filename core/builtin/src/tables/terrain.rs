//! The ground: what each byte of a map places, where the water is within a cell, and which way roads run.

use super::shapes::{self, polygon};
use crate::master::program::{ProgramWriter, Word, record};
use openrf_data::program::scenery::{Tile, TileRole};

/// As the program stores it: terrain, scenery, team and role.
pub fn tile_entry(tile: Option<Tile>) -> [u8; 4] {
    const UNUSED: [u8; 4] = [255, 0, 0, 0];
    let role = |role| if role == TileRole::HomePad { 1 } else { 2 };
    tile.map_or(UNUSED, |tile| [tile.terrain, tile.scenery, tile.team, tile.role.map_or(0, role)])
}

pub fn write(program: &mut ProgramWriter) {
    program.root("tile_types", openrf_maps::tile_table().map(tile_entry));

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
