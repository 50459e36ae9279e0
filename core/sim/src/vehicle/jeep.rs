//! The jeep: its starter, compass, grenades and floats.

use super::{Controls, Phase};
use crate::prelude::*;
use crate::world::Body;

pub const GRENADE_REACH: Fix = Fix(0x3d_3ab7);
const STARTER_TICKS: i32 = 98;
const BOAT_RATE: Fix = Fix(0x444);
/// The strength of the compass's signal when the jeep points straight at its goal.
const DEAD_AHEAD: i8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Jeep {
    #[n(0)]
    engine_starts: Tick,
    /// How well it points at the enemy's flag, if negative, or at home.
    #[n(1)]
    pub beacon: i8,
    #[n(2)]
    chimed: bool,
    /// It has been told to be a boat, which is enough to keep it afloat.
    #[n(3)]
    pub floats: bool,
    /// How far it has turned into one, from 0 to 1.
    #[n(4)]
    pub boat_blend: Fix,
}

impl Jeep {
    pub fn boat_target(&self) -> Fix {
        if self.floats { Fix::ONE } else { Fix::ZERO }
    }

    /// For a goal that lies `off` clockwise of the nose; `None` if it is behind. The original's scale is off,
    /// so the signal never falls below 12.
    pub fn signal(off: Angle) -> Option<i8> {
        let either_way = off.min(Angle::CIRCLE - off);
        if off < Angle::from_steps(2) {
            Some(DEAD_AHEAD)
        } else {
            (either_way < Angle::QUARTER).then(|| ((0x1_0000 - (either_way.0 >> 6)) >> 12).min(15) as i8)
        }
    }
}

impl Sim<'_> {
    pub(super) fn turn_key(&mut self, slot: Slot) {
        let starts = self.now() + STARTER_TICKS;
        let machine = self.machine(slot);
        (machine.jeep.engine_starts, machine.phase) = (starts, Some(Phase::Starting));
    }

    pub(super) fn crank(&mut self, slot: Slot) {
        if self.now() >= self.machine(slot).jeep.engine_starts {
            self.play(SoundId::JEEP_ENGINE, slot);
            self.body_mut(slot).speed = self.type_of(slot).top_speed >> 1;
            self.machine(slot).phase = Some(Phase::Driving);
        }
    }

    pub(super) fn navigate(&mut self, slot: Slot) {
        let (team, step) = (self.body(slot).team, BOAT_RATE * self.dt());
        let machine = self.machine(slot);
        if machine.jeep.boat_blend != machine.jeep.boat_target() {
            machine.controls =
                machine.controls.replacing(Controls::FORWARD | Controls::REVERSE | Controls::SEEK, Controls::IDLE);
            machine.jeep.boat_blend = machine.jeep.boat_blend.approach(machine.jeep.boat_target(), step);
        }
        if self.world.carries(slot, team.other())
            && self.world.cell_under(slot).terrain() == self.world.army(team).pad.terrain
        {
            self.world.win(team);
        } else {
            self.take_bearings(slot);
        }
    }

    fn take_bearings(&mut self, slot: Slot) {
        let Body { team, position, heading, .. } = self.body(slot);
        let signal = |goal: Vec3| Jeep::signal((position.bearing(goal) - heading).wrapped());
        let flag = self.world.flag_of(team.other()).filter(|_| !self.world.carries(slot, team.other()));
        let beacon = match flag.and_then(|flag| signal(self.position(flag))) {
            Some(strength) => -strength,
            None => signal(self.world.army(team).pad.cell.centre()).unwrap_or(0),
        };
        self.machine(slot).jeep.beacon = beacon;
        let on_flag = beacon == -DEAD_AHEAD;
        if !std::mem::replace(&mut self.machine(slot).jeep.chimed, on_flag) && on_flag {
            self.play(SoundId::BEACON, None);
        }
    }

    pub(super) fn dock_jeep(&mut self, slot: Slot) {
        let team = self.body(slot).team;
        if self.world.carries(slot, team) {
            self.return_flag(team);
        }
        self.dock(slot);
    }

    pub(super) fn lob_grenade(&mut self, slot: Slot, weapon: i32) {
        let Some(arm) = self.armament(slot, weapon) else { return };
        if !self.pull_trigger(arm) {
            return;
        }
        let Body { position, heading, .. } = self.body(slot);
        let target = self.world.grenade_target(self.program(), slot).unwrap_or_else(|| {
            let distance = Fix::from_int(self.range(15) + 48);
            position + (heading + Angle::from_steps(self.range(8) - 4)).direction() * distance
        });
        if self.throw_grenade(slot, arm.weapon.offset, target).is_some() {
            self.spend_round(arm);
        }
    }

    pub(super) fn switch_boat(&mut self, slot: Slot) {
        let sound = match (self.machine(slot).jeep.floats, self.water_under(slot)) {
            (false, Water::Dry) | (true, Water::Deep) => return,
            (false, _) => SoundId::ENTER_BOAT_MODE,
            (true, _) => SoundId::LEAVE_BOAT_MODE,
        };
        self.play(sound, slot);
        self.machine(slot).jeep.floats ^= true;
    }
}

impl World {
    /// What a jeep's grenade would be thrown at: the enemy's vehicle, or else something that the jeep has bumped.
    pub fn grenade_target(&self, program: &Program, jeep: Slot) -> Option<Vec3> {
        let Body { team, position, .. } = self.pool[jeep];
        let in_reach = |&point: &Vec3| position.distance(point) < GRENADE_REACH;
        let enemy = self
            .vehicle_of(team.other())
            .map(|enemy| self.pool[enemy].position)
            .filter(|enemy| enemy.z < Fix::from_int(5));
        let machine = &self.army(team).machine;
        let object =
            self.pool.find(machine.bumped_object).map(|object| self.pool[object]).filter(|object| object.team != team);
        let cell = machine.bumped_cell.filter(|&cell| self.grid[cell].hit_points() != 0);
        let scenery = cell.map(|cell| self.scenery_position(program, self.grid[cell].scenery(), cell.centre()));
        let bumped = [object.map(|object| object.position), scenery].into_iter().flatten().filter(in_reach);
        enemy.filter(in_reach).or_else(|| bumped.min_by_key(|&point| position.distance(point)))
    }
}
