//! Hurting and killing a vehicle.

use openrf_data::math::Fix;

use super::{KEY, helicopter, kind_of, spec_of, state_mut};
use crate::world::{Body, Slot};
use crate::{Context, Jolt, wreck};

const FLASH_TICKS: i32 = 10;
/// A hit that leaves fewer hit points than this blows the wreck apart.
const OVERKILL: Fix = Fix::from_int(-40);

pub(crate) fn damage(cx: &mut Context, slot: Slot, amount: Fix, source: Option<Slot>) {
    let spec = spec_of(cx, slot);
    let now = cx.now();
    let felt = amount - spec.armour;
    if felt <= Fix::ZERO || cx.is_invulnerable(cx.body(slot).team) {
        return;
    }
    cx.jolt(cx.body(slot).team, Jolt::Hit);
    let state = state_mut(cx, slot);
    state.flash_until = now + FLASH_TICKS;
    state.hit_points -= felt;
    let left = state.hit_points;
    if left > Fix::ZERO {
        if spec.reels_when_hit {
            helicopter::knock_back(cx, slot, source);
        }
    } else if let Some(wreck) = kill(cx, slot)
        && left < OVERKILL
    {
        wreck::blow_apart(cx, wreck);
    }
}

/// Gives the wreck, unless the vehicle has a death phase to go through, is already dead, or the pool is full.
pub fn kill(cx: &mut Context, slot: Slot) -> Option<Slot> {
    if let Some(hook) = spec_of(cx, slot).death_phase {
        let state = state_mut(cx, slot);
        state.phase = Some(hook.into());
        state.hit_points = Fix::ZERO;
        return None;
    }
    if cx.world().pool.is_pending_destruction(slot) {
        return None;
    }
    let Body { id, team, .. } = cx.body(slot);
    cx.jolt(team, Jolt::Destroyed);
    cx.music_signals().died[team.index()] = Some((id, kind_of(cx, slot)));
    let nose_pitch = cx.vehicle_mut(KEY, slot).nose_pitch;
    let wreck = wreck::create(cx, slot, nose_pitch);
    cx.destroy_later(slot);
    wreck
}
