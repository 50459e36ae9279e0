//! The planks that fly off a bridge.

use openrf_data::cels;

use super::number;
use crate::prelude::*;
use crate::weapon::debris::Script;

impl Sim<'_> {
    /// Strings two to eight planks out along the span, in units of four pixels.
    pub(super) fn shed_planks(&mut self, cell: CellId, deck: u8, source: Option<Slot>) {
        let planks = &self.program().terrain.planks;
        let north_south = deck == number::BRIDGE_NORTH_SOUTH;
        let count = self.range(3) + 2 + self.range(5);
        let mut units = 0;
        for plank in 1..=count {
            units += 1 + self.range(7 - units - (count - plank));
            let extent = Fix::from_int(self.range(planks.extent_spread)) + planks.extent_base;
            let near = Fix::from_int(self.range(32 - extent.int()) - 16);
            let mut corners = if north_south { planks.corners_north_south } else { planks.corners_east_west };
            for (corner, across) in corners.iter_mut().zip([near, near + extent, near + extent, near]) {
                *(if north_south { &mut corner.x } else { &mut corner.y }) = across;
            }
            let along = 4 * units - 16;
            let position =
                cell.centre() + if north_south { Vec3::pixels(0, along, 0) } else { Vec3::pixels(along, 0, 0) };
            let team = source.map_or(self.world.grid[cell].team(), |source| self.body(source).team);
            let Some(piece) = self.make_debris(Script::Plank, team, position, cels::BRIDGE_PLANK, corners) else {
                continue;
            };

            let (x, y) = (self.plank_drift(), self.plank_drift());
            let mut drift = Vec3::new(x, y, Fix(10 * self.range(planks.rise_spread)) + planks.rise_base);
            if let Some(source) = source {
                // The original swaps the shot's axes here, and then turns the shot instead of the plank.
                if let Some(velocity) = self.plain_shot_velocity(source) {
                    drift += Vec3::new(velocity.y, velocity.x, Fix::ZERO) * planks.shot_share;
                }
                self.body_mut(source).heading = if north_south { Angle::EAST } else { Angle::NORTH };
            }
            self.debris(piece).drift = drift;
        }
    }

    fn plank_drift(&mut self) -> Fix {
        let [second, first] = self.program().terrain.planks.side_spreads;
        let speed = Fix(self.range(first) + self.range(second));
        if self.range(2) == 0 { speed } else { -speed }
    }
}
