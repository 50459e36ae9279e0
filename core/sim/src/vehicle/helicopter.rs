//! The helicopter: starting up, flying, landing and firing.

use super::{Controls, Motion, Mover, Phase};
use crate::prelude::*;
use crate::weapon::shot::Aim;
use crate::world::{Body, MAP_SIZE};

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
/// This far off the map, the submarine comes.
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
    pub unfolded: Fix,
    #[n(1)]
    pub rotor_angle: Angle,
    #[n(2)]
    pub rotor_speed: Fix,
    #[n(3)]
    pub bank: Angle,
    /// While descending, the turn that remains for each pixel of height.
    #[n(4)]
    pub yaw_rate: Angle,
    /// While descending, the way from the pad for each pixel of height.
    #[n(5)]
    pub drift: Vec3,
    #[n(6)]
    pub velocity: Vec3,
    #[n(7)]
    landing_cell: CellId,
    /// The second weapon is selected.
    #[n(8)]
    pub second_weapon: bool,
    #[n(9)]
    fires_left: bool,
}

impl Sim<'_> {
    fn flight(&mut self, slot: Slot) -> &mut Flight {
        &mut self.machine(slot).flight
    }

    pub(super) fn spin_rotor(&mut self, slot: Slot) {
        let dt = self.dt();
        let flight = self.flight(slot);
        flight.rotor_angle = (flight.rotor_angle + Angle(flight.rotor_speed.0) * dt).wrapped();
    }

    fn enter_phase(&mut self, slot: Slot, phase: Phase) {
        self.wear_model(slot, Look::Intact);
        self.machine(slot).phase = Some(phase);
    }

    pub(super) fn unfold(&mut self, slot: Slot) {
        let unfolded = self.flight(slot).unfolded + FOLD_RATE * self.dt();
        self.flight(slot).unfolded = unfolded.min(Fix::ONE);
        if unfolded > Fix::ONE {
            self.play(SoundId::ROTOR, slot);
            self.enter_phase(slot, Phase::SpinUp);
        }
    }

    pub(super) fn spin_up(&mut self, slot: Slot) {
        let speed = self.flight(slot).rotor_speed + ROTOR_ACCELERATION * self.dt();
        self.flight(slot).rotor_speed = speed.min(FLYING_ROTOR_SPEED);
        if speed >= FLYING_ROTOR_SPEED {
            self.enter_phase(slot, Phase::TakeOff);
        }
        self.retune(slot);
        self.spin_rotor(slot);
    }

    pub(super) fn take_off(&mut self, slot: Slot) {
        let (tables, dt) = (&self.program().vehicles, self.dt());
        let climb = (CLIMB_RATE * dt).min(CRUISING_HEIGHT - self.position(slot).z);
        self.move_by(slot, Vec3::new(tables.take_off_drift * dt, Fix::ZERO, climb));
        let body = self.body_mut(slot);
        let height = body.position.z.clamp(Fix::ZERO, CRUISING_HEIGHT);
        body.position.z = height;
        body.heading = (body.heading + if body.id.is_odd() { TAKE_OFF_TURN } else { -TAKE_OFF_TURN }).wrapped();
        let wobble = |table: &[i8]| if height < CRUISING_HEIGHT { table[height.int() as usize].into() } else { 0 };
        self.vehicle(slot).nose_pitch = Angle(0x8000) * wobble(&tables.take_off_pitches);
        self.flight(slot).bank = Angle::from_steps(wobble(&tables.take_off_banks));
        if height == CRUISING_HEIGHT {
            self.machine(slot).phase = Some(Phase::Airborne);
        }
        self.spin_rotor(slot);
    }

    pub(super) fn fly(&mut self, slot: Slot) -> Motion {
        let (before, controls, dt) = (self.body(slot), self.machine(slot).controls, self.dt());
        let is_far_out = |axis: Fix| axis < -TERRITORIAL_WATERS || axis > MAP_SIZE + TERRITORIAL_WATERS;
        if before.home().is_outside() && (is_far_out(before.position.x) || is_far_out(before.position.y)) {
            self.call_submarine();
        }
        self.throttle(slot, controls, controls.vertical());
        if controls.has(Controls::IDLE) {
            self.apply_friction(slot);
        }
        let (mut bank, strafe) = self.yaw(slot, controls);
        let Body { speed, heading, position, .. } = self.body(slot);
        let sideways = strafe.map_or(Vec3::ZERO, |side| (before.heading + side).direction() * STRAFING_SPEED);
        let wanted = self.hover_or(slot, heading.direction() * speed + sideways);
        if strafe.is_none() && speed.abs() < Fix::ONE {
            bank = bank * speed;
        }
        self.vehicle(slot).nose_pitch = Angle(0x1_8000) * speed;
        let flight = self.flight(slot);
        flight.velocity.x = flight.velocity.x.approach(wanted.x, AGILITY * dt);
        flight.velocity.y = flight.velocity.y.approach(wanted.y, AGILITY * dt);
        flight.bank = flight.bank.approach(bank, Angle(if bank == Angle::ZERO { 0x28f4 } else { 0x147a }) * dt);
        let climb =
            if position.z < CRUISING_HEIGHT { (CLIMB_RATE * dt).min(CRUISING_HEIGHT - position.z) } else { Fix::ZERO };
        Motion { displacement: (flight.velocity * dt).with_z(climb), moved: 1 }
    }

    /// Turns, and gives the bank that goes with it and the side to strafe to.
    fn yaw(&mut self, slot: Slot, controls: Controls) -> (Angle, Option<Angle>) {
        let (tables, full_rate, dt) = (&self.program().vehicles, self.type_of(slot).turn_rate, self.dt());
        let (mut heading, mut rate) = (self.body(slot).heading, self.flight(slot).yaw_rate);
        let (wanted, bank, strafe) = match controls.turns() {
            Controls::SEEK => (full_rate * controls.horizontal(), FULL_BANK, None),
            Controls::LEFT => (-full_rate * controls.horizontal(), FULL_BANK, None),
            Controls::RIGHT => (full_rate * controls.horizontal(), -FULL_BANK, None),
            _ if controls.has(Controls::LEFT_SHOULDER) => (Angle::ZERO, FULL_BANK, Some(-Angle::QUARTER)),
            _ if controls.has(Controls::RIGHT_SHOULDER) => (Angle::ZERO, -FULL_BANK, Some(Angle::QUARTER)),
            _ => (Angle::ZERO, Angle::ZERO, None),
        };
        if controls.turns() == Controls::SEEK {
            rate = rate.approach(wanted, if rate < wanted { tables.yaw_gain } else { tables.yaw_loss } * dt);
            if rate != Angle::ZERO && heading.turn(self.machine(slot).wanted_heading, rate * dt) {
                rate = Angle::ZERO;
            }
        } else {
            // The original counts a right turn from rest as a reversal, so it starts more sharply than a left one.
            let reverses = if rate > Angle::ZERO { wanted <= Angle::ZERO } else { wanted >= Angle::ZERO };
            rate = rate.approach(wanted, if reverses { tables.yaw_loss } else { tables.yaw_gain });
            heading = (heading + rate * dt).wrapped();
        }
        self.body_mut(slot).heading = heading;
        self.flight(slot).yaw_rate = rate;
        (bank, strafe)
    }

    /// The wanted velocity, or a wandering drift if that is none.
    fn hover_or(&mut self, slot: Slot, wanted: Vec3) -> Vec3 {
        let drift = std::mem::take(&mut self.flight(slot).drift);
        if wanted != Vec3::ZERO {
            return wanted;
        }
        let [x, y] = [drift.x, drift.y].map(|axis| (axis + Fix(self.range(0x28f) - 0x147)).clamp(-AGILITY, AGILITY));
        self.flight(slot).drift = Vec3::new(x, y, Fix::ZERO);
        drift
    }

    pub(super) fn request_landing(&mut self, slot: Slot) {
        let cell = self.body(slot).home();
        let machine = self.machine(slot);
        (machine.flight.landing_cell, machine.mover, machine.phase) = (cell, Mover::Braking, Some(Phase::Airborne));
        self.spin_rotor(slot);
    }

    pub(super) fn brake(&mut self, slot: Slot) -> Motion {
        let machine = self.machine(slot);
        (machine.controls, machine.flight.drift) = (Controls(Controls::IDLE), Vec3::ZERO);
        let motion = self.fly(slot);
        let Body { position, heading, .. } = self.body(slot);
        let machine = self.machine(slot);
        if machine.flight.velocity == Vec3::ZERO {
            let turn = (PARKED_HEADING - heading).wrapped();
            machine.flight.yaw_rate =
                if turn <= Angle::HALF { -turn * PER_PIXEL } else { -((turn - Angle::CIRCLE) * PER_PIXEL) };
            machine.flight.drift = (position - machine.flight.landing_cell.centre()).on_ground() * PER_PIXEL;
            machine.mover = Mover::Descent;
            self.body_mut(slot).speed = Fix(1);
        }
        motion
    }

    /// The least possible speed keeps it from counting as still, and so from landing again.
    pub(super) fn descend(&mut self, slot: Slot) -> Motion {
        let position = self.position(slot);
        let mut height = position.z - CLIMB_RATE * self.dt();
        let machine = self.machine(slot);
        if height < Fix::ZERO {
            (height, machine.phase) = (Fix::ZERO, Some(Phase::SpinDown));
        }
        let Flight { yaw_rate, drift, landing_cell, .. } = machine.flight;
        let body = self.body_mut(slot);
        (body.heading, body.speed) = ((PARKED_HEADING + yaw_rate * height.int()).wrapped(), Fix(1));
        Motion { displacement: (landing_cell.centre() + drift * height.int()).with_z(height) - position, moved: 1 }
    }

    /// The rotor idles on until its blades come into line.
    pub(super) fn spin_down(&mut self, slot: Slot) {
        let side = |flight: &Flight| ((-flight.rotor_angle + Angle::HALF).wrapped() - Angle::HALF).0.signum();
        let speed = self.flight(slot).rotor_speed - ROTOR_ACCELERATION * self.dt();
        self.flight(slot).rotor_speed = speed.max(IDLING_ROTOR_SPEED);
        let before = side(self.flight(slot));
        self.spin_rotor(slot);
        if speed <= IDLING_ROTOR_SPEED && before * side(self.flight(slot)) <= 0 {
            self.play(SoundId::ROTOR_SERVO, slot);
            let flight = self.flight(slot);
            (flight.rotor_angle, flight.rotor_speed) = (Angle::ZERO, Fix::ZERO);
            self.enter_phase(slot, Phase::Folding);
        }
        self.retune(slot);
    }

    pub(super) fn fold(&mut self, slot: Slot) {
        let unfolded = self.flight(slot).unfolded - FOLD_RATE * self.dt();
        self.flight(slot).unfolded = unfolded.max(Fix::ZERO);
        self.retune(slot);
        if unfolded < Fix::ZERO {
            self.wear_model(slot, Look::Intact);
            self.dock(slot);
        }
    }

    /// A pitch of 0 is a shot at something in the air.
    pub(super) fn fire_from_air(&mut self, slot: Slot, pitch: Angle) {
        let Flight { second_weapon, fires_left, .. } = *self.flight(slot);
        let Some(arm) = self.armament(slot, second_weapon.into()) else { return };
        if !self.pull_trigger(arm) {
            return;
        }
        self.flight(slot).fires_left = !fires_left;
        let (tables, body, projectile) = (&self.program().vehicles, self.body(slot), arm.weapon.projectile);
        let (mount, toe_in) = if fires_left { (&tables.left_mount, TOE_IN) } else { (&tables.right_mount, -TOE_IN) };
        let mut aim = Aim { muzzle: mount.muzzle, heading: body.heading, pitch };
        if pitch != Angle::ZERO {
            aim.heading = (body.heading + toe_in).wrapped();
            aim.pitch = if projectile == BULLET { STRAFING_PITCH } else { pitch };
        }
        let Some(shot) = self.fire(slot, projectile, aim, Some(slot)) else { return };
        if body.speed > Fix::ZERO {
            self.speed_up_shot(shot, body.speed);
        }
        if projectile == MISSILE {
            self.flash(slot, RootExplosion::MissileBackBlast, mount.flash, aim.pitch);
        }
        self.spend_round(arm);
    }

    pub(super) fn switch_weapon(&mut self, slot: Slot) {
        self.play(SoundId::WEAPON_SWITCH, slot);
        self.flight(slot).second_weapon ^= true;
    }

    /// A hit spins it, and knocks it the way that the shot was going.
    pub(super) fn reel(&mut self, slot: Slot, source: Option<Slot>) {
        self.flight(slot).yaw_rate = Angle(0x80) * (self.range(0x180) + self.range(0x180) - 0x180);
        if let Some(source) = source {
            let knock = Fix(0x80) * (self.range(0x100) + 0x80);
            self.flight(slot).velocity = self.body(source).heading.direction() * knock;
        }
    }
}
