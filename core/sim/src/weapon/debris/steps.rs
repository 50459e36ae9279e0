//! The steps of a debris program: how a piece flies, spins, folds up and lands.

use std::ops::ControlFlow;

use openrf_data::math::{Angle, Fix, Random, Vec3};
use openrf_data::program::effect::{DebrisAction, DebrisProgram, DebrisStep, Effects, Fall, RootExplosion, Spin};

use super::{Debris, KEY, Picture};
use crate::Context;
use crate::collision::Water;
use crate::scenery::terrain;
use crate::weapon::explosion;
use crate::world::{Body, Slot};

/// Low enough that a settled piece is drawn under everything else.
const SETTLED_BIAS: Fix = Fix::from_int(-400);

/// One run of a piece's steps.
struct Run<'a> {
    piece: &'a mut Debris,
    body: &'a mut Body,
    random: &'a mut Random,
    effects: &'a Effects,
    dt: i32,
    displacement: Vec3,
    moved: bool,
}

/// Why the steps stop early.
enum EarlyEnd {
    Gone,
    Settled,
    /// It has touched down, and is gone if that is in water or `explodes_on_land`.
    Landed {
        explodes_on_land: bool,
    },
}

impl Run<'_> {
    fn step(&mut self, index: usize, step: &DebrisStep) -> ControlFlow<EarlyEnd> {
        let frame = self.piece.progress.int();
        let dt = self.dt;
        let height = self.body.position.z;
        match step.action {
            // The original compares a frame number with the unscaled progress.
            DebrisAction::End if step.from <= self.piece.progress.0 => return ControlFlow::Break(EarlyEnd::Gone),
            DebrisAction::Settle { height: least } if least <= height => {
                self.displacement.z = -height;
                self.body.bias = SETTLED_BIAS;
                return ControlFlow::Break(EarlyEnd::Settled);
            }
            DebrisAction::End | DebrisAction::Settle { .. } | DebrisAction::Tint => {}
            _ if frame < step.from => {}
            DebrisAction::Animate { permanent, .. } => {
                let shown = frame.wrapping_sub(step.from);
                let picture = (shown < step.to).then_some(Picture::Animation { step: index as u8, frame: shown });
                self.piece.passing_picture = picture.filter(|_| !permanent);
                if let Some(picture) = picture.filter(|_| permanent) {
                    self.piece.picture = picture;
                }
            }
            _ if frame > step.to => {}
            DebrisAction::Push { start_speed, speed, acceleration, least_speed } => {
                if self.begins(index) {
                    let varied = least_speed != Fix::ZERO;
                    self.piece.goals[index] = if varied {
                        Fix(16) * self.random.range((speed - least_speed).0 >> 4) + least_speed
                    } else {
                        speed
                    }
                    .0;
                    self.body.speed = start_speed.unwrap_or(self.body.speed);
                }
                self.body.speed = self.body.speed.approach(Fix(self.piece.goals[index]), acceleration * dt);
                let push = self.piece.outward * (self.body.speed * dt);
                self.displacement += if self.piece.falling { push.on_ground() } else { push };
                self.moved = true;
            }
            DebrisAction::Yaw(spin) => {
                self.piece.yaw_rate = self.spin(index, spin, self.piece.yaw_rate);
                self.body.heading = (self.body.heading + self.piece.yaw_rate * dt).wrapped();
            }
            DebrisAction::Tumble(spin) => {
                self.piece.pitch_rate = self.spin(index, spin, self.piece.pitch_rate);
                self.piece.pitch = (self.piece.pitch + self.piece.pitch_rate * dt).wrapped();
            }
            DebrisAction::Fall(fall) => self.fall(index, fall),
            DebrisAction::Drag(drag) => {
                let drift = self.piece.drift;
                let slow = |axis: Fix, rate: Fix| axis.approach(Fix::ZERO, rate * dt);
                self.piece.drift = Vec3::new(slow(drift.x, drag.x), slow(drift.y, drag.y), slow(drift.z, drag.z));
            }
            DebrisAction::Crumple(fall) => {
                self.fall(index, fall);
                if self.crumple() && fall.vanishes {
                    return ControlFlow::Break(EarlyEnd::Gone);
                }
            }
            DebrisAction::Land { explodes_on_land } => {
                if height <= Fix::ZERO && self.begins(index) {
                    return ControlFlow::Break(EarlyEnd::Landed { explodes_on_land });
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Says whether this is the step's first time.
    fn begins(&mut self, index: usize) -> bool {
        let first = self.piece.begun & 1 << index == 0;
        self.piece.begun |= 1 << index;
        first
    }

    fn spin(&mut self, index: usize, spin: Spin, mut rate: Angle) -> Angle {
        if self.begins(index) {
            rate = spin.start_rate.unwrap_or(rate);
            let mut goal = spin.least_rate;
            if spin.least_rate != spin.greatest_rate {
                let spread = (spin.greatest_rate - spin.least_rate + Angle::from_steps(2)).0 >> 9;
                goal += Angle(0x100) * self.random.range(spread).wrapping_add(self.random.range(spread));
                goal = if self.random.range(4) & 1 == 1 { -goal } else { goal };
            }
            self.piece.goals[index] = goal.0;
        }
        rate.approach(Angle(self.piece.goals[index]), spin.acceleration * self.dt)
    }

    fn fall(&mut self, index: usize, fall: Fall) {
        if self.begins(index) {
            if fall.thrown {
                self.piece.fall_speed = self.piece.outward.z * self.body.speed;
            }
            self.piece.falling = true;
        }
        let or_default = |value: Fix, default| if value == Fix::ZERO { default } else { value };
        let gravity = or_default(fall.gravity, self.effects.gravity);
        let limit = or_default(fall.limit, self.effects.fall_limit);
        self.piece.fall_speed = (self.piece.fall_speed - gravity * self.dt).max(limit);
        self.displacement.z += self.piece.fall_speed * self.dt;
        self.moved = true;
    }

    /// Keeps the corners out of the ground, and says whether all four lie on it.
    fn crumple(&mut self) -> bool {
        let height = self.body.position.z + self.displacement.z;
        let (above, below) = (height.max(Fix::ZERO), height.min(Fix::ZERO));
        let mut flat = true;
        for corner in &mut self.piece.corners {
            corner.z += below;
            flat &= corner.z + above < Fix::ZERO;
            corner.z = corner.z.max(-above);
        }
        flat
    }
}

pub(super) fn run(cx: &mut Context, slot: Slot, program: &DebrisProgram) {
    let mut displacement = cx.debris_mut(KEY, slot).drift;
    let mut moved = false;
    let mut steps = program.steps.iter().enumerate();
    loop {
        let effects = &cx.program().effects;
        let dt = cx.dt();
        let Some((piece, body, random)) = cx.debris_parts(KEY, slot) else { return };
        let mut run = Run { piece, body, random, effects, dt, displacement, moved };
        let early_end = steps.try_for_each(|(index, step)| run.step(index, step));
        displacement = run.displacement;
        moved = run.moved;
        match early_end.break_value() {
            None => {}
            Some(EarlyEnd::Gone) => cx.destroy_later(slot),
            Some(EarlyEnd::Settled) => cx.park(slot),
            Some(EarlyEnd::Landed { explodes_on_land }) => {
                let Some(splash) = landing_explosion(cx, slot, explodes_on_land) else { continue };
                explosion::explode_beneath(cx, slot, splash);
                cx.destroy_later(slot);
            }
        }
        break;
    }
    if moved {
        cx.move_by(slot, displacement.with_z(displacement.z.max(-cx.position(slot).z)));
    }
}

fn landing_explosion(cx: &mut Context, slot: Slot, explodes_on_land: bool) -> Option<RootExplosion> {
    if cx.world().water_at(cx.program(), cx.position(slot)) == Water::Dry {
        let on_road = terrain::ROAD.contains(&cx.world().cell_under(slot).terrain());
        return explodes_on_land.then_some(if on_road { RootExplosion::RoadDust } else { RootExplosion::SmallDust });
    }
    let [first, _, opposite, _] = cx.debris_mut(KEY, slot).corners;
    Some(match (opposite - first).length().int() {
        ..24 => RootExplosion::SmallSplash,
        24..=40 => RootExplosion::Splash,
        _ => RootExplosion::BigSplash,
    })
}
