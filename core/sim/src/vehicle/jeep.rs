//! The jeep: its starter, compass, grenades and floats.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::sound::SoundId;

use super::{Controls, Phase, spec_of, state, state_mut};
use crate::collision::Water;
use crate::fields::{getters, staging};
use crate::rules::flag;
use crate::weapon::grenade;
use crate::world::{Body, Slot, Tick, World};
use crate::{Context, Outcome, lift};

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
    beacon: i8,
    #[n(2)]
    chimed: bool,
    /// It has been told to be a boat, which is enough to keep it afloat.
    #[n(3)]
    floats: bool,
    /// How far it has turned into one, from 0 to 1.
    #[n(4)]
    boat_blend: Fix,
}

getters!(Jeep { beacon: i8, floats: bool, boat_blend: Fix });
staging!(Jeep { floats_mut -> floats: bool, boat_blend_mut -> boat_blend: Fix });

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

pub(super) fn start_ignition(cx: &mut Context, slot: Slot) {
    let starts = cx.now() + STARTER_TICKS;
    let state = state_mut(cx, slot);
    state.jeep.engine_starts = starts;
    state.phase = Some(Phase::Starting);
}

pub(super) fn wait_for_engine(cx: &mut Context, slot: Slot) {
    if cx.now() >= state_mut(cx, slot).jeep.engine_starts {
        cx.play(SoundId::JEEP_ENGINE, slot);
        cx.body_mut(slot).speed = spec_of(cx, slot).top_speed >> 1;
        state_mut(cx, slot).phase = Some(Phase::Driving);
    }
}

pub(super) fn navigate(cx: &mut Context, slot: Slot) {
    let team = cx.body(slot).team;
    let step = BOAT_RATE * cx.dt();
    let state = state_mut(cx, slot);
    if state.jeep.boat_blend != state.jeep.boat_target() {
        state.controls =
            state.controls.replacing(Controls::FORWARD | Controls::REVERSE | Controls::SEEK, Controls::IDLE);
        state.jeep.boat_blend = state.jeep.boat_blend.approach(state.jeep.boat_target(), step);
    }
    if cx.world().carries(slot, team.other())
        && cx.world().cell_under(slot).terrain() == cx.world().army(team).pad.terrain
    {
        cx.end_game(Outcome::Won(team));
    } else {
        update_beacon(cx, slot);
    }
}

fn update_beacon(cx: &mut Context, slot: Slot) {
    let Body { team, position, heading, .. } = cx.body(slot);
    let signal = |goal: Vec3| Jeep::signal((position.bearing(goal) - heading).wrapped());
    let flag = cx.world().flag_of(team.other()).filter(|_| !cx.world().carries(slot, team.other()));
    let beacon = match flag.and_then(|flag| signal(cx.position(flag))) {
        Some(strength) => -strength,
        None => signal(cx.world().army(team).pad.cell.centre()).unwrap_or(0),
    };
    state_mut(cx, slot).jeep.beacon = beacon;
    let on_flag = beacon == -DEAD_AHEAD;
    if !std::mem::replace(&mut state_mut(cx, slot).jeep.chimed, on_flag) && on_flag {
        cx.play(SoundId::BEACON, None);
    }
}

pub(super) fn dock_jeep(cx: &mut Context, slot: Slot) {
    let team = cx.body(slot).team;
    if cx.world().carries(slot, team) {
        flag::send_home(cx, team);
    }
    lift::dock(cx, slot);
}

pub(super) fn lob_grenade(cx: &mut Context, slot: Slot, weapon: i32) {
    let Some(arm) = state::armament(cx, slot, weapon) else { return };
    if !state::pull_trigger(cx, arm) {
        return;
    }
    let Body { position, heading, .. } = cx.body(slot);
    let target = cx.world().grenade_target(cx.program(), slot).unwrap_or_else(|| {
        let distance = Fix::from_int(cx.random_below(15) + 48);
        position + (heading + Angle::from_steps(cx.random_below(8) - 4)).direction() * distance
    });
    if grenade::throw(cx, slot, arm.weapon.offset, target).is_some() {
        state::spend_round(cx, arm);
    }
}

pub(super) fn switch_boat(cx: &mut Context, slot: Slot) {
    let sound = match (state_mut(cx, slot).jeep.floats, cx.water_under(slot)) {
        (false, Water::Dry) | (true, Water::Deep) => return,
        (false, _) => SoundId::ENTER_BOAT_MODE,
        (true, _) => SoundId::LEAVE_BOAT_MODE,
    };
    cx.play(sound, slot);
    state_mut(cx, slot).jeep.floats ^= true;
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
        let state = &self.army(team).vehicle_state;
        let object =
            self.pool.find(state.bumped_object).map(|object| self.pool[object]).filter(|object| object.team != team);
        let cell = state.bumped_cell.filter(|&cell| self.grid[cell].hit_points() != 0);
        let scenery = cell.map(|cell| self.scenery_position(program, self.grid[cell].scenery(), cell.centre()));
        let bumped = [object.map(|object| object.position), scenery].into_iter().flatten().filter(in_reach);
        enemy.filter(in_reach).or_else(|| bumped.min_by_key(|&point| position.distance(point)))
    }
}
