//! The planks that fly off a bridge.

use openrf_data::math::{Angle, Fix, Vec3};

use super::number;
use crate::Context;
use crate::weapon::debris::{self, Picture, Script};
use crate::weapon::shot;
use crate::world::{CellId, Slot};

/// Strings two to eight planks out along the span, in units of four pixels.
pub(super) fn shed_planks(cx: &mut Context, cell: CellId, deck: u8, source: Option<Slot>) {
    let planks = &cx.program().terrain.planks;
    let north_south = deck == number::BRIDGE_NORTH_SOUTH;
    let count = cx.random_below(3) + 2 + cx.random_below(5);
    let mut units = 0;
    for plank in 1..=count {
        units += 1 + cx.random_below(7 - units - (count - plank));
        let extent = Fix::from_int(cx.random_below(planks.extent_spread)) + planks.extent_base;
        let near = Fix::from_int(cx.random_below(32 - extent.int()) - 16);
        let mut corners = if north_south { planks.corners_north_south } else { planks.corners_east_west };
        for (corner, across) in corners.iter_mut().zip([near, near + extent, near + extent, near]) {
            *(if north_south { &mut corner.x } else { &mut corner.y }) = across;
        }
        let along = 4 * units - 16;
        let position = cell.centre() + if north_south { Vec3::pixels(0, along, 0) } else { Vec3::pixels(along, 0, 0) };
        let team = source.map_or(cx.world().grid[cell].team(), |source| cx.body(source).team);
        let Some(piece) = debris::create(cx, Script::Plank, team, position, Picture::Plank, corners) else {
            continue;
        };

        let (x, y) = (plank_drift(cx), plank_drift(cx));
        let mut drift = Vec3::new(x, y, Fix(10 * cx.random_below(planks.rise_spread)) + planks.rise_base);
        if let Some(source) = source {
            // The original swaps the shot's axes here, and then turns the shot instead of the plank.
            if let Some(velocity) = shot::plain_velocity(cx, source) {
                drift += Vec3::new(velocity.y, velocity.x, Fix::ZERO) * planks.shot_share;
            }
            cx.body_mut(source).heading = if north_south { Angle::EAST } else { Angle::NORTH };
        }
        debris::set_drift(cx, piece, drift);
    }
}

fn plank_drift(cx: &mut Context) -> Fix {
    let [second, first] = cx.program().terrain.planks.side_spreads;
    let speed = Fix(cx.random_below(first) + cx.random_below(second));
    if cx.random_below(2) == 0 { speed } else { -speed }
}
