//! Gun towers, which are scenery until an enemy sees them.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;

use crate::Context;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::scenery::{self, number};
use crate::weapon::debris::{self, Burst, Set};
use crate::weapon::probe;
use crate::weapon::shot::{self, Aim};
use crate::world::{CellId, Kind, Model, Slot, Team, Tick, World};

define_key!();

/// It opens fire on anything nearer than this.
pub const TURRET_RANGE: Fix = Fix::from_int(192);
const TURN_RATE: Angle = Angle(0x3333);
const PITCH_RATE: Angle = Angle(0xa3d);
const STEEPEST: Angle = Angle::from_steps(6);
const RELOAD_TICKS: i32 = 60;
const HOLD_FIRE_TICKS: i32 = 30;
/// After so many ticks out of sight, a turret turns back into scenery.
const ATTENTION_SPAN: i16 = 300;
const SHELL: i32 = 4;

/// How a tower's gun points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Pose {
    #[n(0)]
    pub heading: Angle,
    #[n(1)]
    pub pitch: Angle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Turret {
    #[n(0)]
    state: State,
    /// The tower that it stands in for.
    #[n(1)]
    scenery: u8,
    #[n(2)]
    pitch: Angle,
    #[n(3)]
    rest_heading: Angle,
    /// When it starts to aim.
    #[n(4)]
    wakes: Tick,
    #[n(5)]
    next_shot: Tick,
    /// Ticks since a view last showed its gun.
    #[n(6)]
    unseen: i16,
}

getters!(Turret { state: State, scenery: u8, pitch: Angle, unseen: i16 });
staging!(Turret { state_mut -> state: State, pitch_mut -> pitch: Angle, unseen_mut -> unseen: i16 });

impl Turret {
    pub(crate) fn mark_seen(&mut self) {
        self.unseen = 0;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum State {
    #[default]
    #[n(0)]
    Waking,
    #[n(1)]
    Aiming,
    #[n(2)]
    Firing,
    #[n(3)]
    Resting,
    #[n(4)]
    Done,
}

impl World {
    pub fn tower_rest_pose(&self, cell: CellId) -> Pose {
        let jitter = self.grid.building_jitter(cell);
        Pose {
            heading: Angle::from_steps((jitter.variety & 63).into()),
            pitch: Angle(i32::from(jitter.dx.cast_unsigned()) << 14),
        }
    }
}

/// Turns a tower in the viewer's sight into a turret, unless it is the viewer's own. Neutral ones wake for anybody.
pub fn wake(cx: &mut Context, cell: CellId, viewer: Team) -> Option<Slot> {
    let tower = cx.world().grid[cell];
    let pose = cx.world().tower_rest_pose(cell);
    let target = cx.world().vehicle_of(viewer).filter(|_| viewer != tower.team())?;
    let model = if tower.scenery() == number::LARGE_TOWER { RootModel::LargeTurret } else { RootModel::Turret };
    let turret =
        Turret { scenery: tower.scenery(), pitch: pose.pitch, rest_heading: pose.heading, ..Turret::default() };
    let slot = cx.create(Kind::Turret(turret), Model::Root(model), tower.team(), cell.centre())?;
    cx.set_parent(slot, Some(target));
    // The original keeps the delay in a byte, so the longest ones come out short.
    cx.turret_mut(KEY, slot).wakes = cx.now() + (cx.random_below(300) & 0xff);
    cx.cell_mut(cell).set_scenery(number::AWAKE_TOWER);
    cx.body_mut(slot).heading = pose.heading;
    Some(slot)
}

/// A change of state takes effect in the next update.
pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let mut turret = *cx.turret_mut(KEY, slot);
    let mut body = cx.body(slot);
    let now = cx.now();
    let dt = cx.dt();
    turret.unseen = turret.unseen.wrapping_add(dt as i16);
    if turret.state == State::Done || turret.unseen > ATTENTION_SPAN {
        return cx.destroy(slot);
    }
    let enemies = &cx.program().enemies;
    let muzzle =
        if turret.scenery == number::LARGE_TOWER { enemies.large_turret_muzzle } else { enemies.turret_muzzle };
    turret.state = match (turret.state, body.parent().map(|target| cx.position(target))) {
        (State::Waking, _) if turret.wakes >= now => State::Waking,
        (State::Waking, _) | (State::Firing, None) => State::Aiming,
        (State::Aiming, None) => State::Resting,
        (State::Aiming, Some(target)) => {
            let distance = body.position.distance(target);
            let locked = body.heading.turn(body.position.bearing(target), TURN_RATE * dt) && distance < TURRET_RANGE;
            let slope = if locked {
                Angle::of_slope(distance, muzzle.z - target.z).limited_pitch(STEEPEST)
            } else {
                Angle::ZERO
            };
            // It does not wait for the pitch, so its first shots can miss in height.
            turret.pitch.turn(slope, PITCH_RATE * dt);
            if locked && turret.next_shot < now { State::Firing } else { State::Aiming }
        }
        (State::Firing, Some(_)) => {
            let aim = Aim { muzzle, heading: body.heading, pitch: turret.pitch };
            if probe::is_friend_in_the_way(cx, slot, aim) {
                turret.next_shot = now + HOLD_FIRE_TICKS;
            } else {
                shot::fire(cx, slot, SHELL, aim, Some(slot));
                turret.next_shot = now + RELOAD_TICKS;
            }
            State::Aiming
        }
        (State::Resting | State::Done, _) => {
            let at_rest = body.heading.turn(turret.rest_heading, TURN_RATE * dt)
                && turret.pitch.turn(Angle::ZERO, PITCH_RATE * dt);
            if at_rest { State::Done } else { State::Resting }
        }
    };
    *cx.turret_mut(KEY, slot) = turret;
    cx.body_mut(slot).heading = body.heading;
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let Turret { scenery, pitch, .. } = *cx.turret_mut(KEY, slot);
    if cx.world().cell_under(slot).hit_points() == 0 {
        *cx.falling_gun_mut(KEY) = Some(Pose { heading: cx.body(slot).heading, pitch });
    }
    scenery::restore(cx, slot, scenery);
}

pub(crate) fn throw_tower_gun(cx: &mut Context, cell: CellId, number: u8) {
    let Pose { heading, pitch } = cx.falling_gun_mut(KEY).take().unwrap_or_else(|| cx.world().tower_rest_pose(cell));
    let burst =
        Burst { set: Set::TowerGun, team: cx.world().grid[cell].team(), position: cell.centre(), heading, pitch };
    debris::burst(cx, Model::Scenery(number), 0, burst, |_| Vec3::ZERO);
}
