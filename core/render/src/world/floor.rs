//! The tiles of the ground.

use openrf_data::math::Fix;
use openrf_scene::DrawList;
use openrf_sim::scenery::terrain::{DEEP_WATER, is_wet};
use openrf_sim::view::GridLine;

use crate::{Point, Sampling, Scale, WorldCommand, mode};

/// Water goes through the quad rasteriser, so it looks slightly different past the edge of the map.
fn forced_mode(terrain: Option<u8>) -> u32 {
    if terrain.is_some_and(is_wet) { mode::KEYED } else { mode::TRAPEZOID }
}

/// West to east, north to south.
pub(super) fn tiles(list: &DrawList, scale: Scale) -> impl Iterator<Item = WorldCommand> {
    let (centre_x, centre_y) = list.perspective.centre();
    let is_smooth = list.placement.is_smooth();
    // A snapped floor has its corners on half pixels.
    let dropped_bits = if is_smooth { 0 } else { 0x7fff };
    let corners = list.floor.iter().enumerate().flat_map(move |(number, row)| {
        let (north, mut south) = (row.north, row.south);
        // In a view of odd height the floor can end a pixel short. The original's scales hardly show that.
        if scale.get() > 2 && number + 1 == list.floor.len() {
            south.y = south.y.max(Fix::from_int(list.perspective.field_height) - centre_y);
        }
        let corner = move |line: GridLine, tile: i32| Point {
            x: Fix((centre_x + line.x + line.cell_width * tile).0 & !dropped_bits),
            y: centre_y + line.y,
        };
        (0..row.tiles).map(move |n| [corner(north, n), corner(north, n + 1), corner(south, n + 1), corner(south, n)])
    });
    corners.zip(&list.tiles).map(move |(corners, &terrain)| WorldCommand {
        cel: terrain.unwrap_or(DEEP_WATER).into(),
        corners,
        forced_mode: Some(forced_mode(terrain)),
        sampling: if is_smooth { Sampling::FineGround } else { Sampling::Snapped },
    })
}
