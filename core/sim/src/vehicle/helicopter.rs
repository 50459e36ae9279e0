//! The helicopter: starting up, flying, landing and firing.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::sound::SoundId;

use super::{Controls, KEY, Motion, Mover, Phase, ground, set_look, spec_of, state, state_mut};
use crate::enemy::submarine;
use crate::fields::{getters, staging};
use crate::weapon::explosion;
use crate::weapon::shot::{self, Aim};
use crate::world::{Body, CellId, Look, MAP_SIZE, Slot};
use crate::{Context, lift};

pub const CRUISING_HEIGHT: Fix = Fix::from_int(50);
const CLIMB_RATE: Fix = Fix::HALF;
const FOLD_RATE: Fix = Fix(0x49b);
const ROTOR_ACCELERATION: Fix = Fix(0x666);
const FLYING_ROTOR_SPEED: Fix = Fix::from_int(4);
const IDLING_ROTOR_SPEED: Fix = Fix::HALF;
const TAKE_OFF_TURN: Angle = Angle(0x4000);
const PARKED_HEADING: Angle = Angle(0x18_0000);
const FULL_BANK: Angle = Angle(0x3_0000);
const STRAFING_SPEED: Fix = Fix(0xcccc);
/// How fast the velocity can change, and also the most that a hover drifts.
const AGILITY: Fix = Fix(0x7ae);
/// What remains to be done of a landing for each pixel of height: a fiftieth.
const PER_PIXEL: Fix = Fix(0x51e);
/// A helicopter this far off the map calls the submarine.
const TERRITORIAL_WATERS: Fix = Fix::from_int(32);
const MISSILE: i32 = 6;
const BULLET: i32 = 7;
const STRAFING_PITCH: Angle = Angle(0x7_1c71);
/// Shots at the ground converge.
const TOE_IN: Angle = Angle::from_steps(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Flight {
    /// How far the blades are out, from 0 to 1.
    #[n(0)]
    unfolded: Fix,
    #[n(1)]
    rotor_angle: Angle,
    #[n(2)]
    rotor_speed: Fix,
    #[n(3)]
    bank: Angle,
    /// While descending, the turn that remains for each pixel of height.
    #[n(4)]
    yaw_rate: Angle,
    /// While descending, the way from the pad for each pixel of height.
    #[n(5)]
    drift: Vec3,
    #[n(6)]
    velocity: Vec3,
    #[n(7)]
    landing_cell: CellId,
    /// The second weapon is selected.
    #[n(8)]
    second_weapon: bool,
    #[n(9)]
    fires_left: bool,
}

getters!(Flight {
    unfolded: Fix,
    rotor_angle: Angle,
    rotor_speed: Fix,
    bank: Angle,
    yaw_rate: Angle,
    drift: Vec3,
    velocity: Vec3,
    second_weapon: bool,
});
staging!(Flight { unfolded_mut -> unfolded: Fix });

fn flight_mut<'c>(cx: &'c mut Context, slot: Slot) -> &'c mut Flight {
    &mut state_mut(cx, slot).flight
}

pub(super) fn spin_rotor(cx: &mut Context, slot: Slot) {
    let dt = cx.dt();
    let flight = flight_mut(cx, slot);
    flight.rotor_angle = (flight.rotor_angle + Angle(flight.rotor_speed.0) * dt).wrapped();
}

fn enter_phase(cx: &mut Context, slot: Slot, phase: Phase) {
    set_look(cx, slot, Look::Intact);
    state_mut(cx, slot).phase = Some(phase);
}

pub(super) fn unfold(cx: &mut Context, slot: Slot) {
    let unfolded = flight_mut(cx, slot).unfolded + FOLD_RATE * cx.dt();
    flight_mut(cx, slot).unfolded = unfolded.min(Fix::ONE);
    if unfolded > Fix::ONE {
        cx.play(SoundId::ROTOR, slot);
        enter_phase(cx, slot, Phase::SpinUp);
    }
}

pub(super) fn spin_up(cx: &mut Context, slot: Slot) {
    let speed = flight_mut(cx, slot).rotor_speed + ROTOR_ACCELERATION * cx.dt();
    flight_mut(cx, slot).rotor_speed = speed.min(FLYING_ROTOR_SPEED);
    if speed >= FLYING_ROTOR_SPEED {
        enter_phase(cx, slot, Phase::TakeOff);
    }
    cx.retune(slot);
    spin_rotor(cx, slot);
}

pub(super) fn take_off(cx: &mut Context, slot: Slot) {
    let tables = &cx.program().vehicles;
    let dt = cx.dt();
    let climb = (CLIMB_RATE * dt).min(CRUISING_HEIGHT - cx.position(slot).z);
    cx.move_by(slot, Vec3::new(tables.take_off_drift * dt, Fix::ZERO, climb));
    let body = cx.body_mut(slot);
    let height = body.position.z.clamp(Fix::ZERO, CRUISING_HEIGHT);
    body.position.z = height;
    body.heading = (body.heading + if body.id.is_odd() { TAKE_OFF_TURN } else { -TAKE_OFF_TURN }).wrapped();
    let wobble = |table: &[i8]| if height < CRUISING_HEIGHT { table[height.int() as usize].into() } else { 0 };
    cx.vehicle_mut(KEY, slot).nose_pitch = Angle(0x8000) * wobble(&tables.take_off_pitches);
    flight_mut(cx, slot).bank = Angle::from_steps(wobble(&tables.take_off_banks));
    if height == CRUISING_HEIGHT {
        state_mut(cx, slot).phase = Some(Phase::Airborne);
    }
    spin_rotor(cx, slot);
}

pub(super) fn fly(cx: &mut Context, slot: Slot) -> Motion {
    let before = cx.body(slot);
    let controls = state_mut(cx, slot).controls;
    let dt = cx.dt();
    let is_far_out = |axis: Fix| axis < -TERRITORIAL_WATERS || axis > MAP_SIZE + TERRITORIAL_WATERS;
    if before.home().is_outside() && (is_far_out(before.position.x) || is_far_out(before.position.y)) {
        submarine::call(cx);
    }
    ground::throttle(cx, slot, controls, controls.vertical());
    if controls.contains(Controls::IDLE) {
        ground::apply_friction(cx, slot);
    }
    let (mut bank, strafe) = yaw(cx, slot, controls);
    let Body { speed, heading, position, .. } = cx.body(slot);
    let sideways = strafe.map_or(Vec3::ZERO, |side| (before.heading + side).direction() * STRAFING_SPEED);
    let wanted = hover_or(cx, slot, heading.direction() * speed + sideways);
    if strafe.is_none() && speed.abs() < Fix::ONE {
        bank = bank * speed;
    }
    cx.vehicle_mut(KEY, slot).nose_pitch = Angle(0x1_8000) * speed;
    let flight = flight_mut(cx, slot);
    flight.velocity.x = flight.velocity.x.approach(wanted.x, AGILITY * dt);
    flight.velocity.y = flight.velocity.y.approach(wanted.y, AGILITY * dt);
    flight.bank = flight.bank.approach(bank, Angle(if bank == Angle::ZERO { 0x28f4 } else { 0x147a }) * dt);
    let climb =
        if position.z < CRUISING_HEIGHT { (CLIMB_RATE * dt).min(CRUISING_HEIGHT - position.z) } else { Fix::ZERO };
    Motion { displacement: (flight.velocity * dt).with_z(climb), moved: 1 }
}

/// Turns, and gives the bank that goes with it and the side to strafe to.
fn yaw(cx: &mut Context, slot: Slot, controls: Controls) -> (Angle, Option<Angle>) {
    let tables = &cx.program().vehicles;
    let full_rate = spec_of(cx, slot).turn_rate;
    let dt = cx.dt();
    let mut heading = cx.body(slot).heading;
    let mut rate = flight_mut(cx, slot).yaw_rate;
    let (wanted, bank, strafe) = match controls.turns() {
        Controls::SEEK => (full_rate * controls.horizontal(), FULL_BANK, None),
        Controls::LEFT => (-full_rate * controls.horizontal(), FULL_BANK, None),
        Controls::RIGHT => (full_rate * controls.horizontal(), -FULL_BANK, None),
        _ if controls.contains(Controls::LEFT_SHOULDER) => (Angle::ZERO, FULL_BANK, Some(-Angle::QUARTER)),
        _ if controls.contains(Controls::RIGHT_SHOULDER) => (Angle::ZERO, -FULL_BANK, Some(Angle::QUARTER)),
        _ => (Angle::ZERO, Angle::ZERO, None),
    };
    if controls.turns() == Controls::SEEK {
        rate = rate.approach(wanted, if rate < wanted { tables.yaw_gain } else { tables.yaw_loss } * dt);
        if rate != Angle::ZERO && heading.turn(state_mut(cx, slot).wanted_heading, rate * dt) {
            rate = Angle::ZERO;
        }
    } else {
        // The original counts a right turn from rest as a reversal, so it starts more sharply than a left one.
        let reverses = if rate > Angle::ZERO { wanted <= Angle::ZERO } else { wanted >= Angle::ZERO };
        rate = rate.approach(wanted, if reverses { tables.yaw_loss } else { tables.yaw_gain });
        heading = (heading + rate * dt).wrapped();
    }
    cx.body_mut(slot).heading = heading;
    flight_mut(cx, slot).yaw_rate = rate;
    (bank, strafe)
}

/// The wanted velocity, or a wandering drift if that is none.
fn hover_or(cx: &mut Context, slot: Slot, wanted: Vec3) -> Vec3 {
    let drift = std::mem::take(&mut flight_mut(cx, slot).drift);
    if wanted != Vec3::ZERO {
        return wanted;
    }
    let [x, y] = [drift.x, drift.y].map(|axis| (axis + Fix(cx.random_below(0x28f) - 0x147)).clamp(-AGILITY, AGILITY));
    flight_mut(cx, slot).drift = Vec3::new(x, y, Fix::ZERO);
    drift
}

pub(super) fn request_landing(cx: &mut Context, slot: Slot) {
    let cell = cx.body(slot).home();
    let state = state_mut(cx, slot);
    state.flight.landing_cell = cell;
    state.mover = Mover::Braking;
    state.phase = Some(Phase::Airborne);
    spin_rotor(cx, slot);
}

pub(super) fn brake(cx: &mut Context, slot: Slot) -> Motion {
    let state = state_mut(cx, slot);
    state.controls = Controls::IDLE;
    state.flight.drift = Vec3::ZERO;
    let motion = fly(cx, slot);
    let Body { position, heading, .. } = cx.body(slot);
    let state = state_mut(cx, slot);
    if state.flight.velocity == Vec3::ZERO {
        let turn = (PARKED_HEADING - heading).wrapped();
        state.flight.yaw_rate =
            if turn <= Angle::HALF { -turn * PER_PIXEL } else { -((turn - Angle::CIRCLE) * PER_PIXEL) };
        state.flight.drift = (position - state.flight.landing_cell.centre()).on_ground() * PER_PIXEL;
        state.mover = Mover::Descent;
        cx.body_mut(slot).speed = Fix(1);
    }
    motion
}

/// Comes down onto the pad. Its speed is kept just above 0, as a vehicle at rest there could be told to land again.
pub(super) fn descend(cx: &mut Context, slot: Slot) -> Motion {
    let position = cx.position(slot);
    let mut height = position.z - CLIMB_RATE * cx.dt();
    let state = state_mut(cx, slot);
    if height < Fix::ZERO {
        height = Fix::ZERO;
        state.phase = Some(Phase::SpinDown);
    }
    let Flight { yaw_rate, drift, landing_cell, .. } = state.flight;
    let body = cx.body_mut(slot);
    body.heading = (PARKED_HEADING + yaw_rate * height.int()).wrapped();
    body.speed = Fix(1);
    Motion { displacement: (landing_cell.centre() + drift * height.int()).with_z(height) - position, moved: 1 }
}

/// The rotor idles on until its blades come into line.
pub(super) fn spin_down(cx: &mut Context, slot: Slot) {
    let side = |flight: &Flight| ((-flight.rotor_angle + Angle::HALF).wrapped() - Angle::HALF).0.signum();
    let speed = flight_mut(cx, slot).rotor_speed - ROTOR_ACCELERATION * cx.dt();
    flight_mut(cx, slot).rotor_speed = speed.max(IDLING_ROTOR_SPEED);
    let before = side(flight_mut(cx, slot));
    spin_rotor(cx, slot);
    if speed <= IDLING_ROTOR_SPEED && before * side(flight_mut(cx, slot)) <= 0 {
        cx.play(SoundId::ROTOR_SERVO, slot);
        let flight = flight_mut(cx, slot);
        flight.rotor_angle = Angle::ZERO;
        flight.rotor_speed = Fix::ZERO;
        enter_phase(cx, slot, Phase::Folding);
    }
    cx.retune(slot);
}

pub(super) fn fold(cx: &mut Context, slot: Slot) {
    let unfolded = flight_mut(cx, slot).unfolded - FOLD_RATE * cx.dt();
    flight_mut(cx, slot).unfolded = unfolded.max(Fix::ZERO);
    cx.retune(slot);
    if unfolded < Fix::ZERO {
        set_look(cx, slot, Look::Intact);
        lift::dock(cx, slot);
    }
}

/// A pitch of 0 is a shot at something in the air.
pub(super) fn fire_from_air(cx: &mut Context, slot: Slot, pitch: Angle) {
    let Flight { second_weapon, fires_left, .. } = *flight_mut(cx, slot);
    let Some(arm) = state::armament(cx, slot, second_weapon.into()) else { return };
    if !state::pull_trigger(cx, arm) {
        return;
    }
    flight_mut(cx, slot).fires_left = !fires_left;
    let tables = &cx.program().vehicles;
    let body = cx.body(slot);
    let projectile = arm.weapon.projectile;
    let (mount, toe_in) = if fires_left { (&tables.left_mount, TOE_IN) } else { (&tables.right_mount, -TOE_IN) };
    let mut aim = Aim { muzzle: mount.muzzle, heading: body.heading, pitch };
    if pitch != Angle::ZERO {
        aim.heading = (body.heading + toe_in).wrapped();
        aim.pitch = if projectile == BULLET { STRAFING_PITCH } else { pitch };
    }
    let Some(shot) = shot::fire(cx, slot, projectile, aim, Some(slot)) else { return };
    if body.speed > Fix::ZERO {
        shot::speed_up(cx, shot, body.speed);
    }
    if projectile == MISSILE {
        explosion::flash(cx, slot, RootExplosion::MissileBackBlast, mount.flash, aim.pitch);
    }
    state::spend_round(cx, arm);
}

pub(super) fn switch_weapon(cx: &mut Context, slot: Slot) {
    cx.play(SoundId::WEAPON_SWITCH, slot);
    flight_mut(cx, slot).second_weapon ^= true;
}

/// A hit spins it, and knocks it the way that the shot was going.
pub(super) fn knock_back(cx: &mut Context, slot: Slot, source: Option<Slot>) {
    flight_mut(cx, slot).yaw_rate = Angle(0x80) * (cx.random_below(0x180) + cx.random_below(0x180) - 0x180);
    if let Some(source) = source {
        let knock = Fix(0x80) * (cx.random_below(0x100) + 0x80);
        flight_mut(cx, slot).velocity = cx.body(source).heading.direction() * knock;
    }
}
