//! The tank's cannon, and the MSV's rockets and mines.

use minicbor::{Decode, Encode};
use openrf_data::Players;
use openrf_data::math::{Angle, Fix, Matrix, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::sound::SoundId;

use super::state::{self, Armament};
use super::{Controls, Press, state_mut};
use crate::Context;
use crate::collision::Water;
use crate::fields::{getters, staging};
use crate::weapon::shot::{self, Aim};
use crate::weapon::{explosion, mine};
use crate::world::Slot;

/// The elevation of a raised gun: 25° up.
pub const RAISED: Angle = Angle(0x3b_8e39);
/// How fast the turret turns and the gun rises.
const SLEW_RATE: Angle = Angle(0x4ccc);
const TUBES: i32 = 3;
const RACK_EMPTY: i32 = -0x6_0000;
const RACK_RELOAD_RATE: i32 = 0x2666;
const LEVEL_ROCKET: i32 = 8;
const RAISED_ROCKET: i32 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gun {
    #[n(0)]
    elevation: Angle,
    #[n(1)]
    elevation_target: Angle,
    /// A shot is waiting for the elevation.
    #[n(2)]
    pending: bool,
    /// Relative to the hull.
    #[n(3)]
    turret: Angle,
    #[n(4)]
    turret_target: Angle,
    /// The MSV's next tube, or while it reloads a negative fixed-point length.
    #[n(5)]
    rack: i32,
}

getters!(Gun { elevation: Angle, turret: Angle, rack: i32 });
staging!(Gun { turret_mut -> turret: Angle });

impl Gun {
    /// Forgets a shot that was waiting for the elevation.
    pub(super) fn cancel_shot(&mut self) {
        self.pending = false;
    }
}

/// Pitches a point on the gun about its pivot.
fn tilt(point: Vec3, pitch: Angle) -> Vec3 {
    if pitch == Angle::ZERO { point } else { point * Matrix::exact_pitch(pitch) }
}

pub(super) fn update_turret(cx: &mut Context, slot: Slot) {
    let step = SLEW_RATE * cx.dt();
    let state = state_mut(cx, slot);
    let controls = state.controls;
    let gun = &mut state.gun;
    let centring = controls.button(2) == Some(Press::Held);
    gun.turret_target =
        match (controls.contains(Controls::LEFT_SHOULDER), controls.contains(Controls::RIGHT_SHOULDER), centring) {
            (false, false, false) => gun.turret_target,
            (true, false, false) => (gun.turret - step).wrapped(),
            (false, true, false) => (gun.turret + step).wrapped(),
            _ => Angle::ZERO,
        };
    gun.turret.turn(gun.turret_target, step);
    update_elevation(cx, slot, fire_cannon);
}

pub(super) fn update_rack(cx: &mut Context, slot: Slot) {
    let step = RACK_RELOAD_RATE * cx.dt();
    let state = state_mut(cx, slot);
    if state.gun.rack < 0 && state.magazines[0].rounds != 0 {
        state.gun.rack = (state.gun.rack + step).min(0);
    }
    update_elevation(cx, slot, fire_rocket);
}

fn update_elevation(cx: &mut Context, slot: Slot, fire: fn(&mut Context, Slot, i32)) {
    let step = SLEW_RATE * cx.dt();
    let gun = &mut state_mut(cx, slot).gun;
    if gun.elevation.turn(gun.elevation_target, step) && gun.pending {
        let request = if gun.elevation == Angle::ZERO { 0 } else { -1 };
        fire(cx, slot, request);
    }
}

/// A request is a weapon's number for a level shot, or its complement for a raised one. Gives the weapon and
/// whether the gun is raised, unless the shot has to wait for the gun.
fn elevate<'a>(cx: &mut Context<'a>, slot: Slot, request: i32) -> Option<(Armament<'a>, bool)> {
    let step = SLEW_RATE * cx.dt();
    let gun = &mut state_mut(cx, slot).gun;
    let (from, to) = if request >= 0 { (RAISED, Angle::ZERO) } else { (Angle::ZERO, RAISED) };
    if request >= 0 || gun.elevation_target == Angle::ZERO {
        gun.elevation_target = to;
        if gun.elevation == from {
            gun.elevation.turn(to, step);
        }
    }
    let raised = gun.elevation == RAISED;
    if !raised && gun.elevation != Angle::ZERO {
        gun.pending = true;
        return None;
    }
    Some((state::armament(cx, slot, request.max(!request))?, raised))
}

pub(super) fn fire_cannon(cx: &mut Context, slot: Slot, request: i32) {
    let Some((arm, raised)) = elevate(cx, slot, request) else { return };
    if !state::pull_trigger(cx, arm) {
        return;
    }
    let tables = &cx.program().vehicles;
    let hull = cx.body(slot).heading;
    let pitch = if raised { tables.tank_raised_pitch } else { Angle::ZERO };
    let muzzle = tilt(tables.tank_barrel_tip, pitch) + tables.tank_barrel_pivot;
    let heading = (hull + state_mut(cx, slot).gun.turret).wrapped();
    if shot::fire(cx, slot, arm.weapon.projectile, Aim { muzzle, heading, pitch }, Some(slot)).is_none() {
        return;
    }
    state_mut(cx, slot).gun.pending = false;
    // The flash adds the turret's angle itself, so until its first update the original counts that twice.
    cx.body_mut(slot).heading = heading;
    explosion::flash(cx, slot, RootExplosion::TankMuzzle, muzzle, pitch);
    cx.body_mut(slot).heading = hull;
    state::spend_round(cx, arm);
}

pub(super) fn fire_rocket(cx: &mut Context, slot: Slot, request: i32) {
    let Some((arm, raised)) = elevate(cx, slot, request) else { return };
    let rack = state_mut(cx, slot).gun.rack;
    if !state::pull_trigger(cx, arm) || rack < 0 {
        return;
    }
    let tables = &cx.program().vehicles;
    let tube = rack.min(TUBES - 1);
    let pitch = if raised { tables.msv_raised_pitch } else { tables.msv_level_pitch };
    let muzzle = tilt(tables.msv_rocket_point, pitch) + tables.msv_tubes[tube as usize];
    let rocket = if pitch == tables.msv_raised_pitch { RAISED_ROCKET } else { LEVEL_ROCKET };
    if shot::fire(cx, slot, rocket, Aim { muzzle, heading: cx.body(slot).heading, pitch }, Some(slot)).is_none() {
        return;
    }
    state_mut(cx, slot).gun.pending = false;
    // The original puts the back-blast behind the next tube, not the one that fired.
    let blast = tilt(tables.msv_blast_point, pitch) + tables.msv_tubes[tube as usize + 1];
    explosion::flash(cx, slot, RootExplosion::MsvBackBlast, blast, pitch);
    state::spend_round(cx, arm);
    let empty = state::armament(cx, slot, request.max(!request)).is_none_or(|arm| !arm.has_rounds);
    let last_tube = tube + 1 == TUBES;
    state_mut(cx, slot).gun.rack = if empty || last_tube { RACK_EMPTY } else { tube + 1 };
    if last_tube && !empty {
        cx.play(SoundId::RACK_RELOAD, slot);
    }
}

pub(super) fn drop_mine(cx: &mut Context, slot: Slot, weapon: i32) {
    let Some(arm) = state::armament(cx, slot, weapon).filter(|arm| arm.reloaded && arm.has_rounds) else { return };
    if cx.world().players == Players::One || state_mut(cx, slot).water == Water::Deep {
        return;
    }
    // The original scales each axis by its own offset instead of turning the offset.
    let body = cx.body(slot);
    let offset = arm.weapon.offset;
    let way = body.heading.direction();
    if mine::lay(cx, body.position + Vec3::new(way.x * offset.x, way.y * offset.y, Fix::ZERO)).is_some() {
        state::spend_round(cx, arm);
    }
}
