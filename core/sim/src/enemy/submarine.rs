//! The submarine, which shoots down a helicopter that strays off the map.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;

use crate::Context;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::weapon::shot::{self, Aim};
use crate::world::{Kind, MAP_SIZE, Model, Slot, Team, Tick};

define_key!();

const LURKING_TICKS: i32 = 240;
const ARMING_TICKS: i32 = 180;
const FRAME_RATE: Fix = Fix(0x3333);
/// It rises through the frames before this one, and then loops up to the last.
const SURFACED: Fix = Fix::from_int(20);
const LAST_FRAME: Fix = Fix::from_int(25);
const LOOP: i32 = 0x5_0001;
const MISSILE: i32 = 10;
const LAUNCH_PITCH: Angle = Angle(0x35_5555);
/// The original means to surface 32 pixels from its prey, but leaves the figure unscaled.
const STAND_OFF: Vec3 = Vec3::new(Fix(32), Fix(32), Fix::ZERO);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Submarine {
    #[n(0)]
    state: State,
    /// The frame of its animation, counted from 1. Below 1 it is under water and not drawn.
    #[n(1)]
    frame: Fix,
    /// How long it has lurked, or when it fires.
    #[n(2)]
    timer: Tick,
}

getters!(Submarine { state: State, frame: Fix });
staging!(Submarine { frame_mut -> frame: Fix });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum State {
    #[default]
    #[n(0)]
    Lurking,
    #[n(1)]
    Rising,
    #[n(2)]
    Armed,
    #[n(3)]
    Watching,
    #[n(4)]
    Diving,
}

impl Submarine {
    /// To dive it finishes its loop, jumps back to about frame 15 and runs in reverse.
    pub fn animate(&mut self, rising: bool, dt: i32) {
        if !rising && self.frame < SURFACED {
            self.frame = (self.frame - FRAME_RATE * dt).max(Fix::ZERO);
            return;
        }
        self.frame += FRAME_RATE * dt;
        if self.frame > LAST_FRAME {
            let floor = if rising { SURFACED } else { Fix(0xe_ffff) };
            self.frame -= Fix(LOOP) * ((self.frame - floor).0 / LOOP);
        }
    }
}

pub fn call(cx: &mut Context) {
    if cx.world().pool.find(cx.world().submarine).is_none() {
        let slot = cx.create(
            Kind::Submarine(Submarine::default()),
            Model::Root(RootModel::Submarine),
            Team::FIRST,
            Vec3::ZERO,
        );
        *cx.submarine_id_mut(KEY) = slot.map(|slot| cx.body(slot).id);
    }
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    cx.music_signals().submarine = true;
    let mut submarine = *cx.submarine_mut(KEY, slot);
    let now = cx.now();
    // A state that gives way runs its successor in the same update; no chain is longer than the five states.
    for _ in 0..5 {
        let target = cx.body(slot).parent();
        let is_astray = target.is_some_and(|target| cx.body(target).home().is_outside());
        submarine.state = match submarine.state {
            State::Lurking => {
                let Some(prey) = furthest_stray(cx) else { return cx.destroy(slot) };
                submarine.timer += cx.dt();
                if submarine.timer <= Tick(LURKING_TICKS) {
                    break;
                }
                cx.move_to(slot, cx.position(prey).on_ground() + STAND_OFF);
                cx.set_parent(slot, Some(prey));
                State::Rising
            }
            State::Rising | State::Armed if !is_astray => {
                cx.set_parent(slot, None);
                State::Diving
            }
            State::Rising => {
                if submarine.frame >= SURFACED {
                    submarine.timer = now + ARMING_TICKS;
                    submarine.state = State::Armed;
                }
                break;
            }
            State::Armed => {
                let aim =
                    Aim { muzzle: cx.program().enemies.submarine_muzzle, heading: Angle::NORTH, pitch: LAUNCH_PITCH };
                if now >= submarine.timer
                    && let Some(missile) = shot::fire(cx, slot, MISSILE, aim, target)
                {
                    cx.set_parent(slot, Some(missile));
                    submarine.state = State::Watching;
                }
                break;
            }
            State::Watching if target.is_none() => State::Diving,
            State::Diving if submarine.frame <= Fix::ZERO => {
                submarine.timer = Tick(0);
                State::Lurking
            }
            State::Watching | State::Diving => break,
        };
    }
    submarine.animate(!matches!(submarine.state, State::Lurking | State::Diving), cx.dt());
    *cx.submarine_mut(KEY, slot) = submarine;
}

/// The vehicle that is furthest off the map.
fn furthest_stray(cx: &Context) -> Option<Slot> {
    let overshoot = |slot: Slot| {
        let Vec3 { x, y, .. } = cx.position(slot);
        (-x).max(-y).max(x - MAP_SIZE).max(y - MAP_SIZE)
    };
    let strays = Team::BOTH
        .into_iter()
        .filter_map(|team| cx.world().vehicle_of(team))
        .filter(|&slot| cx.body(slot).home().is_outside());
    strays.filter(|&slot| overshoot(slot) > Fix::ZERO).rev().max_by_key(|&slot| overshoot(slot))
}
