//! The submarine's missile, which flies until it hits something.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::RootExplosion;

use super::{KEY, advance, stepped_velocity};
use crate::Context;
use crate::weapon::explosion::{self, Blast};
use crate::weapon::impact::{self, Surface};
use crate::world::{Slot, Team};

/// 60°.
const STEEPEST: Angle = Angle(0xa_aaaa);
const LEVEL_AGILITY: Fix = Fix(0x7ae);
const VERTICAL_AGILITY: Fix = Fix(0x1999);

pub(super) fn update(cx: &mut Context, slot: Slot) {
    let effects = &cx.program().effects;
    let mut body = cx.body(slot);
    let dt = cx.dt();
    let Some(target) = body.parent().map(|target| cx.position(target)) else {
        return impact::strike(cx, slot, Surface::Object);
    };
    body.heading.turn(body.position.bearing(target), effects.homing_turn_rate * dt);
    cx.body_mut(slot).heading = body.heading;
    let slope = Angle::of_slope(body.position.distance(target), body.position.z - target.z).limited_pitch(STEEPEST);
    let shot = cx.shot_mut(KEY, slot);
    let pitching = !shot.pitch.turn(slope, effects.homing_pitch_rate * dt);
    let now = shot.velocity;
    let wanted = stepped_velocity(body.speed, body.heading, shot.pitch);
    let level = LEVEL_AGILITY * dt;
    let vertical = VERTICAL_AGILITY * dt;
    shot.velocity =
        Vec3::new(now.x.approach(wanted.x, level), now.y.approach(wanted.y, level), now.z.approach(wanted.z, vertical));
    let displacement = shot.velocity * dt;
    if pitching || cx.random_below(4) == 1 {
        trail_smoke(cx, body.position);
    }
    advance(cx, slot, displacement);
}

fn trail_smoke(cx: &mut Context, position: Vec3) {
    let (y, x) = (cx.random_below(4), cx.random_below(4));
    if let Some(puff) =
        explosion::explode(cx, Blast::Root(RootExplosion::MissileSmoke), Team::FIRST, position + Vec3::pixels(x, y, 5))
    {
        let rate = Fix(cx.random_below(0x1555) + 0x2aaa);
        explosion::set_rate(cx, puff, rate);
    }
}
