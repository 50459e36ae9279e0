//! Gun towers, which are scenery until an enemy sees them.

use crate::prelude::*;
use crate::scenery::number;
use crate::weapon::debris::{Burst, Set};
use crate::weapon::shot::Aim;

/// It opens fire on anything nearer than this.
pub const TURRET_RANGE: Fix = Fix::from_int(192);
const TURN_RATE: Angle = Angle(0x3333);
const PITCH_RATE: Angle = Angle(0xa3d);
const STEEPEST: Angle = Angle::from_steps(6);
const RELOAD_TICKS: i32 = 60;
const HOLD_FIRE_TICKS: i32 = 30;
/// Unseen for longer, it is scenery again.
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
    pub state: State,
    /// The tower that it stands in for.
    #[n(1)]
    pub scenery: u8,
    #[n(2)]
    pub pitch: Angle,
    #[n(3)]
    rest_heading: Angle,
    #[n(4)]
    pub wakes: Tick,
    #[n(5)]
    next_shot: Tick,
    #[n(6)]
    pub unseen: i16,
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

impl Sim<'_> {
    /// For a tower that a team's view has come upon. Neutral ones wake for anybody.
    pub fn wake_turret(&mut self, cell: CellId, viewer: Team) -> Option<Slot> {
        let (tower, pose) = (self.world.grid[cell], self.world.tower_rest_pose(cell));
        let target = self.world.vehicle_of(viewer).filter(|_| viewer != tower.team())?;
        let model = if tower.scenery() == number::LARGE_TOWER { RootModel::LargeTurret } else { RootModel::Turret };
        let turret =
            Turret { scenery: tower.scenery(), pitch: pose.pitch, rest_heading: pose.heading, ..Turret::default() };
        let slot = self.create(Kind::Turret(turret), Model::Root(model), tower.team(), cell.centre())?;
        self.world.pool.set_parent(slot, Some(target));
        // The original keeps the delay in a byte, so the longest ones come out short.
        self.turret(slot).wakes = self.now() + (self.range(300) & 0xff);
        self.world.grid[cell].set_scenery(number::AWAKE_TOWER);
        self.body_mut(slot).heading = pose.heading;
        Some(slot)
    }

    /// A change of state takes effect in the next update.
    pub(crate) fn update_turret(&mut self, slot: Slot) {
        let (mut turret, mut body, now, dt) = (*self.turret(slot), self.body(slot), self.now(), self.dt());
        turret.unseen = turret.unseen.wrapping_add(dt as i16);
        if turret.state == State::Done || turret.unseen > ATTENTION_SPAN {
            return self.destroy(slot);
        }
        let enemies = &self.program().enemies;
        let muzzle =
            if turret.scenery == number::LARGE_TOWER { enemies.large_turret_muzzle } else { enemies.turret_muzzle };
        turret.state = match (turret.state, body.parent().map(|target| self.position(target))) {
            (State::Waking, _) if turret.wakes >= now => State::Waking,
            (State::Waking, _) | (State::Firing, None) => State::Aiming,
            (State::Aiming, None) => State::Resting,
            (State::Aiming, Some(target)) => {
                let distance = body.position.distance(target);
                let locked =
                    body.heading.turn(body.position.bearing(target), TURN_RATE * dt) && distance < TURRET_RANGE;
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
                if self.is_friend_in_the_way(slot, aim) {
                    turret.next_shot = now + HOLD_FIRE_TICKS;
                } else {
                    self.fire(slot, SHELL, aim, Some(slot));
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
        *self.turret(slot) = turret;
        self.body_mut(slot).heading = body.heading;
    }

    pub(crate) fn end_turret(&mut self, slot: Slot) {
        let Turret { scenery, pitch, .. } = *self.turret(slot);
        if self.world.cell_under(slot).hit_points() == 0 {
            self.world.falling_gun = Some(Pose { heading: self.body(slot).heading, pitch });
        }
        self.restore_scenery(slot, scenery);
    }

    pub(crate) fn throw_tower_gun(&mut self, cell: CellId, number: u8) {
        let Pose { heading, pitch } = self.world.falling_gun.take().unwrap_or_else(|| self.world.tower_rest_pose(cell));
        let burst =
            Burst { set: Set::TowerGun, team: self.world.grid[cell].team(), position: cell.centre(), heading, pitch };
        self.burst(self.program().scenery(number).model, burst, |_| Vec3::ZERO);
    }
}
