//! Grenades, which jeeps and soldiers throw in an arc.

use super::impact::Surface;
use crate::prelude::*;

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
    pub direction: Angle,
    #[n(2)]
    age: Tick,
    /// In frames.
    #[n(3)]
    pub tumble: Fix,
    #[n(4)]
    pub impact: Option<Surface>,
}

impl Sim<'_> {
    /// The offset is not turned with the thrower.
    pub fn throw_grenade(&mut self, thrower: Slot, offset: Vec3, target: Vec3) -> Option<Slot> {
        let start = self.position(thrower) + offset;
        let grenade = Grenade { start, direction: start.bearing(target), ..Grenade::default() };
        let slot =
            self.create(Kind::Grenade(grenade), Model::Root(RootModel::Grenade), self.body(thrower).team, start)?;
        let body = self.body_mut(slot);
        (body.heading, body.speed) =
            (Angle::ZERO, (HALF_GRAVITY * 2 * start.distance(target).int() / RANGE_FACTOR).sqrt());
        self.world.pool.set_parent(slot, Some(thrower));
        let sound = self.program().sounds.throws[self.range(3) as usize];
        self.play(sound, slot);
        self.cast_shadow(slot, Model::Root(RootModel::GrenadeShadow));
        Some(slot)
    }

    pub(crate) fn update_grenade(&mut self, slot: Slot) {
        let dt = self.dt();
        let body = self.body_mut(slot);
        body.heading = (body.heading + SPIN_RATE * dt).wrapped();
        let speed = body.speed;
        let grenade = self.grenade(slot);
        grenade.age += dt;
        grenade.tumble = Fix((grenade.tumble + TUMBLE_RATE * dt).0 % TUMBLE_FRAMES.0);
        let age = grenade.age.0;
        let height = (speed * UPWARD_SHARE - HALF_GRAVITY * age) * age;
        let place = grenade.start + (grenade.direction.direction() * (speed * (FORWARD_SHARE * age))).with_z(height);
        self.move_to(slot, place);
        // Unlike a shot it is left below the ground, and explodes there.
        if self.position(slot).z < Fix::ZERO {
            self.come_down(slot, None);
        }
    }

    pub(crate) fn end_grenade(&mut self, slot: Slot) {
        if let Some(surface) = self.grenade(slot).impact {
            self.explode(Blast::HeavyImpact(surface), self.body(slot).team, self.position(slot));
        }
    }
}
