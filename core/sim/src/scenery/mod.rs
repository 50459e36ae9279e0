//! Placing, damaging and ruining scenery.

mod bridge;

use openrf_data::program::scenery::DestroyHook;

use crate::prelude::*;

/// Damage that destroys any scenery.
pub(crate) const OVERWHELMING: Fix = Fix::from_int(255);

pub use openrf_data::terrain;

/// The scenery numbers that mean something to the engine.
pub mod number {
    pub const FLAG_BUILDING: u8 = 22;
    pub const GATE_IN_EAST_WEST_WALL: u8 = 43;
    pub const GATE_IN_NORTH_SOUTH_WALL: u8 = 44;
    pub const LARGE_TOWER: u8 = 50;
    pub const RUBBLE: u8 = 51;
    pub use openrf_data::terrain::{DECK_EAST_WEST as BRIDGE_EAST_WEST, DECK_NORTH_SOUTH as BRIDGE_NORTH_SOUTH};
    pub const PAD_LIGHT: u8 = 89;
    /// Holds the place of a tower whose turret is awake.
    pub const AWAKE_TOWER: u8 = 90;

    #[inline]
    pub fn is_bridge(scenery: u8) -> bool {
        matches!(scenery, BRIDGE_EAST_WEST | BRIDGE_NORTH_SOUTH)
    }
}

/// A blow at a cell's scenery.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub amount: Fix,
    pub source: Option<Slot>,
    /// A vehicle is driving over it.
    pub crushes: bool,
}

impl Blow {
    pub fn new(amount: Fix, source: impl Into<Option<Slot>>) -> Blow {
        Blow { amount, source: source.into(), crushes: false }
    }
}

impl World {
    /// Scenery that does not exist, or has no model, wipes the cell.
    pub fn place_scenery(&mut self, program: &Program, cell: CellId, number: u8, team: Team) {
        let cell = &mut self.grid[cell];
        let Some(entry) =
            program.terrain.scenery.get(usize::from(number)).filter(|entry| number != 0 && entry.model.is_some())
        else {
            cell.set_terrain(0);
            cell.set_scenery(0);
            cell.set_team(Team::FIRST);
            cell.set_hit_points(0);
            return;
        };
        if let Some(ground) = entry.ground {
            cell.set_terrain(ground.wrapping_add(if entry.ground_by_team { team.0 } else { 0 }));
        }
        cell.set_scenery(number);
        cell.set_team(team);
        // The field has three bits, so a strength of 8 cannot be damaged.
        cell.set_hit_points(entry.strength.min(15));
    }

    /// Where scenery stands in the cell with this centre.
    #[inline]
    pub fn scenery_position(&self, program: &Program, number: u8, centre: Vec3) -> Vec3 {
        let jittered = program.scenery(number).model.is_some_and(|id| program.part(id).jittered);
        if jittered { self.grid.jittered(centre) } else { centre }
    }
}

impl Sim<'_> {
    /// Anyone can damage anything.
    pub fn damage_scenery(&mut self, cell: CellId, blow: Blow) {
        let number = self.world.grid[cell].scenery();
        if !self.wear(cell, number, blow.amount) {
            return;
        }
        let hook = self.program().scenery(number).destroy;
        match hook {
            DestroyHook::Tower => self.throw_tower_gun(cell, number),
            DestroyHook::BridgeDeck => self.shed_planks(cell, number, blow.source),
            DestroyHook::Standard | DestroyHook::FlagBuilding => {}
        }
        let team = self.world.grid[cell].team();
        self.blow_up(cell, number, blow.crushes);
        if hook == DestroyHook::FlagBuilding {
            self.search_flag_building(cell, team);
        }
    }

    /// Takes hit points off a cell, and says whether they have run out.
    fn wear(&mut self, cell: CellId, number: u8, amount: Fix) -> bool {
        let (entry, points) = (self.program().scenery(number), i32::from(self.world.grid[cell].hit_points()));
        let felt = amount - entry.armour;
        if points == 0 || felt <= Fix::ZERO {
            return false;
        }
        let loss = if entry.damage_multiplier == 0 { felt } else { felt * entry.damage_multiplier };
        let left = (points - loss.int().max(1)).max(0);
        // A blow that skips the last point lets nobody out.
        if left == 1 {
            self.release_occupants(cell, entry);
        }
        self.world.grid[cell].set_hit_points(left as u8);
        left == 0
    }

    /// The scenery stays, solid and with no hit points, until its explosion's script leaves the ruin.
    fn blow_up(&mut self, cell: CellId, number: u8, crushed: bool) {
        if number == 0 {
            return;
        }
        let (program, team) = (self.program(), self.world.grid[cell].team());
        let entry = program.scenery(number);
        let mut position = self.world.scenery_position(program, number, cell.centre());
        if let Some(id) = entry.model.filter(|_| entry.explodes_at_model_offset) {
            position += program.part(id).offset.on_ground();
        }
        match self.explode(if crushed { Blast::Crush(number) } else { Blast::Scenery(number) }, team, position) {
            Some(explosion) => self.explosion(explosion).cell = Some(cell),
            None => self.leave_ruin(cell, number, team),
        }
    }

    pub(crate) fn leave_ruin(&mut self, cell: CellId, number: u8, team: Team) {
        let entry = self.program().scenery(number);
        let variant = if entry.ruin_variants > 1 { self.range(entry.ruin_variants.into()) as u8 } else { 0 };
        if entry.ruin == 0 {
            self.world.grid[cell].set_scenery(0);
        } else {
            self.world.place_scenery(self.program(), cell, entry.ruin, team);
        }
        if entry.ruin == 0 || entry.ruin_terrain != 0 {
            self.world.grid[cell].set_terrain(entry.ruin_terrain.wrapping_add(variant));
        }
    }

    /// An awake turret and a moving gate stand in for scenery, whose hit points stay in the cell.
    pub(crate) fn damage_stand_in(&mut self, slot: Slot, number: u8, amount: Fix) {
        if self.wear(self.body(slot).home(), number, amount) {
            self.doom(slot);
        }
    }

    /// Puts back the scenery that an object stood in for, and destroys it if it has no hit points left.
    pub(crate) fn restore_scenery(&mut self, slot: Slot, number: u8) {
        let cell = self.body(slot).home();
        self.world.grid[cell].set_scenery(number);
        if self.world.grid[cell].hit_points() == 0 {
            self.world.grid[cell].set_hit_points(1);
            self.damage_scenery(cell, Blow::new(OVERWHELMING, slot));
        }
    }
}
