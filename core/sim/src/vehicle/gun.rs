//! The tank's cannon, and the MSV's rockets and mines.

use super::machine::Armament;
use super::{Controls, Press};
use crate::prelude::*;
use crate::weapon::shot::Aim;

/// The elevation of a raised gun: 25° up.
pub const RAISED: Angle = Angle(0x3b_8e39);
/// Of the turret and the elevation.
const SLEW_RATE: Angle = Angle(0x4ccc);
const TUBES: i32 = 3;
const RACK_EMPTY: i32 = -0x6_0000;
const RACK_RELOAD_RATE: i32 = 0x2666;
const LEVEL_ROCKET: i32 = 8;
const RAISED_ROCKET: i32 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gun {
    #[n(0)]
    pub elevation: Angle,
    #[n(1)]
    elevation_target: Angle,
    /// A shot is waiting for the elevation.
    #[n(2)]
    pub pending: bool,
    /// Relative to the hull.
    #[n(3)]
    pub turret: Angle,
    #[n(4)]
    turret_target: Angle,
    /// The MSV's next tube, or while it reloads a negative fixed-point length.
    #[n(5)]
    pub rack: i32,
}

/// Pitches a point on the gun about its pivot.
fn tilt(point: Vec3, pitch: Angle) -> Vec3 {
    if pitch == Angle::ZERO { point } else { point * Matrix::exact_pitch(pitch) }
}

impl<'a> Sim<'a> {
    pub(super) fn work_turret(&mut self, slot: Slot) {
        let step = SLEW_RATE * self.dt();
        let machine = self.machine(slot);
        let (controls, gun) = (machine.controls, &mut machine.gun);
        let centring = controls.button(2) == Some(Press::Held);
        gun.turret_target =
            match (controls.has(Controls::LEFT_SHOULDER), controls.has(Controls::RIGHT_SHOULDER), centring) {
                (false, false, false) => gun.turret_target,
                (true, false, false) => (gun.turret - step).wrapped(),
                (false, true, false) => (gun.turret + step).wrapped(),
                _ => Angle::ZERO,
            };
        gun.turret.turn(gun.turret_target, step);
        self.serve_gun(slot, Sim::fire_cannon);
    }

    pub(super) fn work_rack(&mut self, slot: Slot) {
        let step = RACK_RELOAD_RATE * self.dt();
        let machine = self.machine(slot);
        if machine.gun.rack < 0 && machine.magazines[0].rounds != 0 {
            machine.gun.rack = (machine.gun.rack + step).min(0);
        }
        self.serve_gun(slot, Sim::fire_rocket);
    }

    fn serve_gun(&mut self, slot: Slot, fire: fn(&mut Self, Slot, i32)) {
        let step = SLEW_RATE * self.dt();
        let gun = &mut self.machine(slot).gun;
        if gun.elevation.turn(gun.elevation_target, step) && gun.pending {
            let request = if gun.elevation == Angle::ZERO { 0 } else { -1 };
            fire(self, slot, request);
        }
    }

    /// A request is a weapon's number for a level shot, or its complement for a raised one. Gives the weapon and
    /// whether the gun is raised, unless the shot has to wait for the gun.
    fn elevate(&mut self, slot: Slot, request: i32) -> Option<(Armament<'a>, bool)> {
        let step = SLEW_RATE * self.dt();
        let gun = &mut self.machine(slot).gun;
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
        Some((self.armament(slot, request.max(!request))?, raised))
    }

    pub(super) fn fire_cannon(&mut self, slot: Slot, request: i32) {
        let Some((arm, raised)) = self.elevate(slot, request) else { return };
        if !self.pull_trigger(arm) {
            return;
        }
        let (tables, hull) = (&self.program().vehicles, self.body(slot).heading);
        let pitch = if raised { tables.tank_raised_pitch } else { Angle::ZERO };
        let muzzle = tilt(tables.tank_barrel_tip, pitch) + tables.tank_barrel_pivot;
        let heading = (hull + self.machine(slot).gun.turret).wrapped();
        if self.fire(slot, arm.weapon.projectile, Aim { muzzle, heading, pitch }, Some(slot)).is_none() {
            return;
        }
        self.machine(slot).gun.pending = false;
        // The flash adds the turret's angle itself, so until its first update the original counts that twice.
        self.body_mut(slot).heading = heading;
        self.flash(slot, RootExplosion::TankMuzzle, muzzle, pitch);
        self.body_mut(slot).heading = hull;
        self.spend_round(arm);
    }

    pub(super) fn fire_rocket(&mut self, slot: Slot, request: i32) {
        let Some((arm, raised)) = self.elevate(slot, request) else { return };
        let rack = self.machine(slot).gun.rack;
        if !self.pull_trigger(arm) || rack < 0 {
            return;
        }
        let (tables, tube) = (&self.program().vehicles, rack.min(TUBES - 1));
        let pitch = if raised { tables.msv_raised_pitch } else { tables.msv_level_pitch };
        let muzzle = tilt(tables.msv_rocket_point, pitch) + tables.msv_tubes[tube as usize];
        let rocket = if pitch == tables.msv_raised_pitch { RAISED_ROCKET } else { LEVEL_ROCKET };
        if self.fire(slot, rocket, Aim { muzzle, heading: self.body(slot).heading, pitch }, Some(slot)).is_none() {
            return;
        }
        self.machine(slot).gun.pending = false;
        // The original puts the back-blast behind the next tube, not the one that fired.
        let blast = tilt(tables.msv_blast_point, pitch) + tables.msv_tubes[tube as usize + 1];
        self.flash(slot, RootExplosion::MsvBackBlast, blast, pitch);
        self.spend_round(arm);
        let (empty, last_tube) =
            (self.armament(slot, request.max(!request)).is_none_or(|arm| !arm.has_rounds), tube + 1 == TUBES);
        self.machine(slot).gun.rack = if empty || last_tube { RACK_EMPTY } else { tube + 1 };
        if last_tube && !empty {
            self.play(SoundId::RACK_RELOAD, slot);
        }
    }

    pub(super) fn drop_mine(&mut self, slot: Slot, weapon: i32) {
        let Some(arm) = self.armament(slot, weapon).filter(|arm| arm.reloaded && arm.has_rounds) else { return };
        if self.world.players == Players::One || self.machine(slot).water == Water::Deep {
            return;
        }
        // The original scales each axis by its own offset instead of turning the offset.
        let (body, offset) = (self.body(slot), arm.weapon.offset);
        let way = body.heading.direction();
        if self.lay_mine(body.position + Vec3::new(way.x * offset.x, way.y * offset.y, Fix::ZERO)).is_some() {
            self.spend_round(arm);
        }
    }
}
