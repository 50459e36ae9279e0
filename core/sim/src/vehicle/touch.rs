//! What happens when a vehicle runs into something.

use openrf_data::math::Fix;
use openrf_data::program::scenery::TouchHook;
use openrf_data::program::vehicle::VehicleKind;

use super::supplies::Zone;
use super::{kind_of, state_mut};
use crate::Context;
use crate::rules::flag;
use crate::scenery::{self, SceneryDamage};
use crate::world::{CellId, Kind, Slot, Team};

/// The speed is signed, so reversing never crushes anything.
const CRUSHING_SPEED: Fix = Fix::HALF;
const CRUSHING_DAMAGE: Fix = Fix::from_int(100);
/// A part with just this mask is foliage, which stops only shots.
const FOLIAGE_MASK: u8 = 4;

/// Says whether the vehicle is blocked.
pub(crate) fn touch_scenery(cx: &mut Context, slot: Slot, cell: CellId) -> bool {
    let scenery = cx.world().grid[cell].scenery();
    let is_jeep = kind_of(cx, slot) == VehicleKind::Jeep;
    let Some(hit) = cx.latest_hit() else { return true };
    let zone = Zone { cell, scenery, part: hit.other_index as u8 };
    match cx.program().scenery(scenery).touch {
        Some(TouchHook::Rock) if !is_jeep => return false,
        Some(TouchHook::Bush) if hit.other.mask == FOLIAGE_MASK => return false,
        Some(TouchHook::Bush) if !is_jeep => return !run_over(cx, slot, cell, true),
        Some(TouchHook::Tent) => return !run_over(cx, slot, cell, false),
        Some(TouchHook::ServiceZone) if hit.other.is_zone => {
            state_mut(cx, slot).zone = Some(zone);
            return false;
        }
        Some(TouchHook::FlagRuin) if is_jeep => flag::search_ruin(cx, slot, cell),
        _ => {}
    }
    state_mut(cx, slot).bumped_cell = Some(cell);
    true
}

/// Destroys the scenery if the vehicle is fast enough, and says whether it was.
fn run_over(cx: &mut Context, slot: Slot, cell: CellId, crushes: bool) -> bool {
    if cx.body(slot).speed <= CRUSHING_SPEED {
        return false;
    }
    scenery::damage(cx, cell, SceneryDamage { amount: CRUSHING_DAMAGE, source: Some(slot), crushes });
    if crushes {
        // The team chooses the picture of a flattened plant over that of a burnt one.
        cx.cell_mut(cell).set_team(Team::SECOND);
    }
    true
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    let body = cx.body(other);
    let is_turret = matches!(cx.world().pool.kind(other), Kind::Turret(_));
    let state = state_mut(cx, slot);
    state.bumped_object = Some(body.id);
    if is_turret {
        state.bumped_cell = body.cell();
    }
}
