//! Wading, floating and sinking.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::vehicle::VehicleKind;

use super::{ground, set_look, spec_of, state_mut};
use crate::collision::Water;
use crate::weapon::explosion;
use crate::world::{Look, Slot, TimerAction};
use crate::{Context, Jolt};

const FRAME_RATE: Fix = Fix(0x3333);
const SINKING_RATE: Fix = Fix(0x6666);
/// A wake builds up from this frame, and has died away when it comes round to it again.
const WAKE_START: i32 = 4;
const WAKE_END: Fix = Fix::from_int(13);
const WAKE_LOOP: Fix = Fix::from_int(5);
const RIPPLE_LOOP: Fix = Fix::from_int(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum WaterState {
    #[default]
    #[n(0)]
    Normal,
    #[n(1)]
    Wading,
    #[n(2)]
    Sinking,
}

/// Height changes here without a move, and a sinking vehicle can still drive and fire.
pub(super) fn update(cx: &mut Context, slot: Slot, moved: i32) {
    let water = cx.water_under(slot);
    let state = state_mut(cx, slot);
    state.water = water;
    let founders = water == Water::Deep && !(state.kind == VehicleKind::Jeep && state.jeep.floats());
    match state.water_state {
        WaterState::Normal if founders => set_water_state(cx, slot, WaterState::Sinking),
        WaterState::Normal => {
            if water != Water::Dry && moved != 0 && is_at_half_speed(cx, slot) {
                set_water_state(cx, slot, WaterState::Wading);
            }
        }
        WaterState::Wading if founders => {
            cx.body_mut(slot).position.z = Fix::ZERO;
            set_water_state(cx, slot, WaterState::Sinking);
        }
        WaterState::Wading => wade(cx, slot, water == Water::Shallow && moved != 0 && cx.body(slot).speed > Fix::ZERO),
        WaterState::Sinking if water == Water::Dry => {
            cx.body_mut(slot).position.z = Fix::ZERO;
            set_water_state(cx, slot, WaterState::Normal);
        }
        WaterState::Sinking => sink_or_rise(cx, slot, founders, moved),
    }
}

fn set_water_state(cx: &mut Context, slot: Slot, water_state: WaterState) {
    let (look, frame) = match water_state {
        WaterState::Normal => (Look::Intact, 0),
        WaterState::Wading => (Look::Wading, WAKE_START),
        WaterState::Sinking => (Look::Sinking, 0),
    };
    if water_state != WaterState::Sinking || spec_of(cx, slot).sinking_model.is_some() {
        set_look(cx, slot, look);
    }
    let state = state_mut(cx, slot);
    state.water_state = water_state;
    state.water_frame = Fix::from_int(frame);
}

fn is_at_half_speed(cx: &mut Context, slot: Slot) -> bool {
    (ground::ground_factor(cx, slot) * spec_of(cx, slot).top_speed) >> 1 <= cx.body(slot).speed
}

fn wade(cx: &mut Context, slot: Slot, making_wake: bool) {
    let old = state_mut(cx, slot).water_frame;
    let mut frame = old + FRAME_RATE * cx.dt();
    if frame >= WAKE_END {
        frame -= if making_wake { WAKE_LOOP } else { WAKE_END };
    } else if !making_wake && old.int() < WAKE_START && frame.int() >= WAKE_START {
        return set_water_state(cx, slot, WaterState::Normal);
    }
    state_mut(cx, slot).water_frame = frame;
}

fn sink_or_rise(cx: &mut Context, slot: Slot, founders: bool, moved: i32) {
    let dt = cx.dt();
    let height = &mut cx.body_mut(slot).position.z;
    *height += if founders { -SINKING_RATE } else { SINKING_RATE } * dt;
    if !founders && *height >= Fix::ZERO {
        *height = Fix::ZERO;
        // The original means to ask whether it is moving, but tests only the lowest bit of its speed.
        let wades = is_at_half_speed(cx, slot) && moved & 1 == 1;
        return set_water_state(cx, slot, if wades { WaterState::Wading } else { WaterState::Normal });
    }
    if founders && is_sunk(cx, slot) {
        let team = cx.body(slot).team;
        cx.after(spec_of(cx, slot).return_delay, TimerAction::QuietReturn(team));
        cx.jolt(team, Jolt::Destroyed);
        finish_sinking(cx, slot);
    }
    let frame = &mut state_mut(cx, slot).water_frame;
    *frame += FRAME_RATE * dt;
    if *frame >= RIPPLE_LOOP {
        *frame -= RIPPLE_LOOP;
    }
}

/// Whether a vehicle or a wreck is wholly under water.
pub(crate) fn is_sunk(cx: &Context, slot: Slot) -> bool {
    cx.position(slot).z.int() <= -spec_of(cx, slot).sink_depth.int()
}

pub(crate) fn finish_sinking(cx: &mut Context, slot: Slot) {
    cx.body_mut(slot).position.z = Fix::ONE - spec_of(cx, slot).sink_depth.floor();
    cx.destroy_later(slot);
    explosion::explode_beneath(cx, slot, RootExplosion::Sunk);
}
