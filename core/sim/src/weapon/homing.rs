//! The submarine's missile, which flies until it hits something.

use super::impact::Surface;
use super::shot::stepped_velocity;
use crate::prelude::*;

/// 60°.
const STEEPEST: Angle = Angle(0xa_aaaa);
const LEVEL_AGILITY: Fix = Fix(0x7ae);
const VERTICAL_AGILITY: Fix = Fix(0x1999);

impl Sim<'_> {
    pub(super) fn home_in(&mut self, slot: Slot) {
        let (effects, mut body, dt) = (&self.program().effects, self.body(slot), self.dt());
        let Some(target) = body.parent().map(|target| self.position(target)) else {
            return self.strike(slot, Surface::Object);
        };
        body.heading.turn(body.position.bearing(target), effects.homing_turn_rate * dt);
        self.body_mut(slot).heading = body.heading;
        let slope = Angle::of_slope(body.position.distance(target), body.position.z - target.z).limited_pitch(STEEPEST);
        let shot = self.shot(slot);
        let pitching = !shot.pitch.turn(slope, effects.homing_pitch_rate * dt);
        let (now, wanted) = (shot.velocity, stepped_velocity(body.speed, body.heading, shot.pitch));
        let (level, vertical) = (LEVEL_AGILITY * dt, VERTICAL_AGILITY * dt);
        shot.velocity = Vec3::new(
            now.x.approach(wanted.x, level),
            now.y.approach(wanted.y, level),
            now.z.approach(wanted.z, vertical),
        );
        let displacement = shot.velocity * dt;
        if pitching || self.range(4) == 1 {
            self.trail_smoke(body.position);
        }
        self.advance_shot(slot, displacement);
    }

    fn trail_smoke(&mut self, position: Vec3) {
        let (y, x) = (self.range(4), self.range(4));
        if let Some(puff) =
            self.explode(Blast::Root(RootExplosion::MissileSmoke), Team::FIRST, position + Vec3::pixels(x, y, 5))
        {
            self.explosion(puff).rate = Fix(self.range(0x1555) + 0x2aaa);
        }
    }
}
