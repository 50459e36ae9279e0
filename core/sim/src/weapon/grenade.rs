//! Grenades, which jeeps and soldiers throw in an arc.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;

use super::impact::Surface;
use crate::Context;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::weapon::explosion::{self, Blast};
use crate::weapon::{impact, shadow};
use crate::world::{Kind, Model, Slot, Tick};

define_key!();

pub(super) const DAMAGE: Fix = Fix(0x1_8000);
/// The cosine and sine of the angle of the throw, 67.5°, and the sine of twice that.
const FORWARD_SHARE: Fix = Fix(0x61f7);
const UPWARD_SHARE: Fix = Fix(0xec83);
const RANGE_FACTOR: Fix = Fix(0xb504);
const HALF_GRAVITY: Fix = Fix(0x666);
const SPIN_RATE: Angle = Angle(0x8888);
const TUMBLE_RATE: Fix = Fix(0x2aaa);
const TUMBLE_FRAMES: Fix = Fix::from_int(12);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Grenade {
    #[n(0)]
    start: Vec3,
    #[n(1)]
    direction: Angle,
    #[n(2)]
    age: Tick,
    /// In frames.
    #[n(3)]
    tumble: Fix,
    #[n(4)]
    impact: Option<Surface>,
}

getters!(Grenade { direction: Angle, tumble: Fix });
staging!(Grenade { tumble_mut -> tumble: Fix });

/// Throws from `offset` beside the thrower. As in the original, the offset does not turn with the thrower's heading.
pub fn throw(cx: &mut Context, thrower: Slot, offset: Vec3, target: Vec3) -> Option<Slot> {
    let start = cx.position(thrower) + offset;
    let grenade = Grenade { start, direction: start.bearing(target), ..Grenade::default() };
    let slot = cx.create(Kind::Grenade(grenade), Model::Root(RootModel::Grenade), cx.body(thrower).team, start)?;
    let body = cx.body_mut(slot);
    body.heading = Angle::ZERO;
    body.speed = (HALF_GRAVITY * 2 * start.distance(target).int() / RANGE_FACTOR).sqrt();
    cx.set_parent(slot, Some(thrower));
    let sound = cx.program().sounds.throws[cx.random_below(3) as usize];
    cx.play(sound, slot);
    shadow::create(cx, slot, Model::Root(RootModel::GrenadeShadow));
    Some(slot)
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let dt = cx.dt();
    let body = cx.body_mut(slot);
    body.heading = (body.heading + SPIN_RATE * dt).wrapped();
    let speed = body.speed;
    let grenade = cx.grenade_mut(KEY, slot);
    grenade.age += dt;
    grenade.tumble = Fix((grenade.tumble + TUMBLE_RATE * dt).0 % TUMBLE_FRAMES.0);
    let age = grenade.age.0;
    let height = (speed * UPWARD_SHARE - HALF_GRAVITY * age) * age;
    let place = grenade.start + (grenade.direction.direction() * (speed * (FORWARD_SHARE * age))).with_z(height);
    cx.move_to(slot, place);
    // Unlike a shot it is left below the ground, and explodes there.
    if cx.position(slot).z < Fix::ZERO {
        impact::hit_ground(cx, slot, None);
    }
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    if let Some(surface) = cx.grenade_mut(KEY, slot).impact {
        explosion::explode(cx, Blast::HeavyImpact(surface), cx.body(slot).team, cx.position(slot));
    }
}

pub(super) fn note_impact(cx: &mut Context, slot: Slot, surface: Surface) {
    cx.grenade_mut(KEY, slot).impact = Some(surface);
}
