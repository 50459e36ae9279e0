//! What happens when a vehicle runs into something.

use openrf_data::program::scenery::TouchHook;

use super::supplies::Zone;
use crate::prelude::*;
use crate::scenery::Blow;

/// The speed is signed, so reversing never crushes anything.
const CRUSHING_SPEED: Fix = Fix::HALF;
const CRUSHING_DAMAGE: Fix = Fix::from_int(100);
/// A part with just this mask is foliage, which stops only shots.
const FOLIAGE_MASK: u8 = 4;

impl Sim<'_> {
    /// Says whether the vehicle is blocked.
    pub(crate) fn vehicle_touches_scenery(&mut self, slot: Slot, cell: CellId) -> bool {
        let (scenery, is_jeep) = (self.world.grid[cell].scenery(), self.kind_of(slot) == VehicleKind::Jeep);
        let Some(hit) = self.contacts.latest else { return true };
        let zone = Zone { cell, scenery, part: hit.other_index as u8 };
        match self.program().scenery(scenery).touch {
            Some(TouchHook::Rock) if !is_jeep => return false,
            Some(TouchHook::Bush) if hit.other.mask == FOLIAGE_MASK => return false,
            Some(TouchHook::Bush) if !is_jeep => return !self.run_over(slot, cell, true),
            Some(TouchHook::Tent) => return !self.run_over(slot, cell, false),
            Some(TouchHook::ServiceZone) if hit.other.is_zone => {
                self.machine(slot).zone = Some(zone);
                return false;
            }
            Some(TouchHook::FlagRuin) if is_jeep => self.search_ruin(slot, cell),
            _ => {}
        }
        self.machine(slot).bumped_cell = Some(cell);
        true
    }

    /// Says whether the vehicle is fast enough to.
    fn run_over(&mut self, slot: Slot, cell: CellId, crushes: bool) -> bool {
        if self.body(slot).speed <= CRUSHING_SPEED {
            return false;
        }
        self.damage_scenery(cell, Blow { amount: CRUSHING_DAMAGE, source: Some(slot), crushes });
        if crushes {
            // The team chooses the picture of a flattened plant over that of a burnt one.
            self.world.grid[cell].set_team(Team::SECOND);
        }
        true
    }

    pub(crate) fn vehicle_touches_object(&mut self, slot: Slot, other: Slot) {
        let (body, is_turret) = (self.body(other), matches!(self.world.pool.kind(other), Kind::Turret(_)));
        let machine = self.machine(slot);
        machine.bumped_object = Some(body.id);
        if is_turret {
            machine.bumped_cell = body.cell();
        }
    }
}
