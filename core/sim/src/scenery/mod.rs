//! Placing, damaging and ruining scenery.

mod bridge;

use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::scenery::DestroyHook;

use crate::Context;
use crate::enemy::{soldier, turret};
use crate::rules::flag;
use crate::weapon::explosion::{self, Blast};
use crate::world::{CellId, Slot, Team, World};

/// Damage that destroys any scenery.
pub(crate) const OVERWHELMING: Fix = Fix::from_int(255);

pub use openrf_data::terrain;

/// The scenery numbers that mean something to the engine.
pub mod number {
    pub const FLAG_BUILDING: u8 = 22;
    pub const GATE_IN_EAST_WEST_WALL: u8 = 43;
    pub const GATE_IN_NORTH_SOUTH_WALL: u8 = 44;
    pub const TOWER: u8 = 49;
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

/// One hit on a cell's scenery.
#[derive(Clone, Copy, Debug)]
pub struct SceneryDamage {
    pub amount: Fix,
    pub source: Option<Slot>,
    /// A vehicle is driving over it.
    pub crushes: bool,
}

impl SceneryDamage {
    pub fn new(amount: Fix, source: impl Into<Option<Slot>>) -> SceneryDamage {
        SceneryDamage { amount, source: source.into(), crushes: false }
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

/// Damages a cell's scenery. Teams are not compared, so a player can destroy their own buildings.
pub fn damage(cx: &mut Context, cell: CellId, hit: SceneryDamage) {
    let number = cx.world().grid[cell].scenery();
    if !reduce_hit_points(cx, cell, number, hit.amount) {
        return;
    }
    let hook = cx.program().scenery(number).destroy;
    match hook {
        DestroyHook::Tower => turret::throw_tower_gun(cx, cell, number),
        DestroyHook::BridgeDeck => bridge::shed_planks(cx, cell, number, hit.source),
        DestroyHook::Standard | DestroyHook::FlagBuilding => {}
    }
    let team = cx.world().grid[cell].team();
    blow_up(cx, cell, number, hit.crushes);
    if hook == DestroyHook::FlagBuilding {
        flag::search_flag_building(cx, cell, team);
    }
}

/// Takes hit points off a cell, and says whether they have run out.
fn reduce_hit_points(cx: &mut Context, cell: CellId, number: u8, amount: Fix) -> bool {
    let entry = cx.program().scenery(number);
    let points = i32::from(cx.world().grid[cell].hit_points());
    let felt = amount - entry.armour;
    if points == 0 || felt <= Fix::ZERO {
        return false;
    }
    let loss = if entry.damage_multiplier == 0 { felt } else { felt * entry.damage_multiplier };
    let left = (points - loss.int().max(1)).max(0);
    // Soldiers come out at exactly one hit point, so a hit that takes the last two lets nobody out.
    if left == 1 {
        soldier::release_occupants(cx, cell, entry);
    }
    cx.cell_mut(cell).set_hit_points(left as u8);
    left == 0
}

/// The scenery stays, solid and with no hit points, until its explosion's script leaves the ruin.
fn blow_up(cx: &mut Context, cell: CellId, number: u8, crushed: bool) {
    if number == 0 {
        return;
    }
    let program = cx.program();
    let team = cx.world().grid[cell].team();
    let entry = program.scenery(number);
    let mut position = cx.world().scenery_position(program, number, cell.centre());
    if let Some(id) = entry.model.filter(|_| entry.explodes_at_model_offset) {
        position += program.part(id).offset.on_ground();
    }
    match explosion::explode(cx, if crushed { Blast::Crush(number) } else { Blast::Scenery(number) }, team, position) {
        Some(explosion) => explosion::attach_to_cell(cx, explosion, cell),
        None => leave_ruin(cx, cell, number, team),
    }
}

pub(crate) fn leave_ruin(cx: &mut Context, cell: CellId, number: u8, team: Team) {
    let entry = cx.program().scenery(number);
    let variant = if entry.ruin_variants > 1 { cx.random_below(entry.ruin_variants.into()) as u8 } else { 0 };
    if entry.ruin == 0 {
        cx.cell_mut(cell).set_scenery(0);
    } else {
        cx.place_scenery(cell, entry.ruin, team);
    }
    if entry.ruin == 0 || entry.ruin_terrain != 0 {
        cx.cell_mut(cell).set_terrain(entry.ruin_terrain.wrapping_add(variant));
    }
}

/// An awake turret and a moving gate stand in for scenery, whose hit points stay in the cell.
pub(crate) fn damage_stand_in(cx: &mut Context, slot: Slot, number: u8, amount: Fix) {
    if reduce_hit_points(cx, cx.body(slot).home(), number, amount) {
        cx.destroy_later(slot);
    }
}

/// Puts back the scenery that an object stood in for, and destroys it if it has no hit points left.
pub(crate) fn restore(cx: &mut Context, slot: Slot, number: u8) {
    let cell = cx.body(slot).home();
    cx.cell_mut(cell).set_scenery(number);
    if cx.world().grid[cell].hit_points() == 0 {
        cx.cell_mut(cell).set_hit_points(1);
        damage(cx, cell, SceneryDamage::new(OVERWHELMING, slot));
    }
}
