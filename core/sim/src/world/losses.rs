//! What a battle has cost each team, found by comparing the world with its map.

use minicbor::{Decode, Encode};
use openrf_data::program::scenery::DestroyHook;
use openrf_data::{Map, Program};

use super::{Cell, CellId, Team, World};
use crate::scenery::number;

/// How many have been destroyed, of how many there were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Toll {
    #[n(0)]
    pub destroyed: u16,
    #[n(1)]
    pub total: u16,
}

/// Of one team, whoever fired the shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Losses {
    #[n(0)]
    pub vehicles: u16,
    #[n(1)]
    pub flag_buildings: Toll,
    #[n(2)]
    pub towers: Toll,
    /// Walls, gates and all other buildings.
    #[n(3)]
    pub structures: Toll,
}

impl World {
    /// By team. `map` is the one that this level was built from.
    pub fn losses(&self, program: &Program, map: &Map) -> [Losses; 2] {
        let mut losses = Team::BOTH.map(|team| Losses {
            vehicles: self.army(team).unreturned.saturating_sub(self.vehicle_of(team).is_some().into()),
            ..Losses::default()
        });
        let mut untouched = World::default();
        if untouched.lay_map(program, map).is_err() {
            return losses;
        }
        for (before, now) in CellId::all().map(|cell| (untouched.grid[cell], self.grid[cell])) {
            let can_fall = before.scenery() != 0 && before.hit_points() > 0;
            let Some(owner) = losses.get_mut(usize::from(before.team().0)).filter(|_| can_fall) else { continue };
            let toll = match program.scenery(before.scenery()).destroy {
                DestroyHook::FlagBuilding => &mut owner.flag_buildings,
                DestroyHook::Tower => &mut owner.towers,
                DestroyHook::Standard => &mut owner.structures,
                DestroyHook::BridgeDeck => continue,
            };
            toll.total += 1;
            toll.destroyed += u16::from(has_fallen(before, now));
        }
        losses
    }
}

/// A ruin can have hit points of its own. A moving gate and an awake turret leave theirs in a cell that shows no
/// scenery or a placeholder.
fn has_fallen(before: Cell, now: Cell) -> bool {
    now.hit_points() == 0 || ![before.scenery(), 0, number::AWAKE_TOWER].contains(&now.scenery())
}
