//! Ours: when the camera gives up its close view, so that no gun fires from outside the picture.
//!
//! It takes two seconds to draw back, so each range leaves that much time before the threat can shoot.

use openrf_data::math::Fix;

use crate::World;
use crate::scenery::number;
use crate::world::{CellId, Kind, List, Slot};

/// The view stays wide for so many ticks after a weapon is ready again.
const AFTER_FIRING: i32 = 180;
const TOWER_RANGE: Fix = Fix::from_int(256);
const SOLDIER_RANGE: Fix = Fix::from_int(192);
/// For the other player and for drones, which close in by themselves.
const MOVER_RANGE: Fix = Fix::from_int(512);

impl World {
    pub(super) fn is_in_a_fight(&self, vehicle: Slot) -> bool {
        let magazines = self.army(self.pool[vehicle].team).vehicle_state.magazines();
        magazines.iter().any(|magazine| self.now < magazine.ready + AFTER_FIRING)
            || self.pool.list(List::Active).any(|other| self.threatens(other, vehicle))
            || self.is_near_a_sleeping_tower(vehicle)
    }

    fn threatens(&self, other: Slot, vehicle: Slot) -> bool {
        let (threat, own) = (&self.pool[other], &self.pool[vehicle]);
        let range = match self.pool.kind(other) {
            Kind::Turret(_) if threat.parent() == Some(vehicle) => TOWER_RANGE,
            Kind::Drone(_) if threat.parent() == Some(vehicle) => MOVER_RANGE,
            Kind::Soldier(soldier) if threat.team != own.team && soldier.grenades() > 0 => SOLDIER_RANGE,
            // An enemy on the lift is about to be one on the field.
            Kind::Vehicle(_) | Kind::Lift(_) if threat.team != own.team => MOVER_RANGE,
            _ => return false,
        };
        threat.position.distance(own.position) < range
    }

    /// A tower wakes a cell outside the picture, and may fire at once.
    fn is_near_a_sleeping_tower(&self, vehicle: Slot) -> bool {
        let own = &self.pool[vehicle];
        let (column, row) = CellId::coordinates(own.position);
        let reach = TOWER_RANGE.int() / 32;
        let cells_of = |row| (column - reach..=column + reach).filter_map(move |column| CellId::new(column, row));
        (row - reach..=row + reach).flat_map(cells_of).any(|cell| {
            matches!(self.grid[cell].scenery(), number::TOWER | number::LARGE_TOWER)
                && self.grid[cell].team() != own.team
                && cell.centre().distance(own.position) < TOWER_RANGE
        })
    }
}
