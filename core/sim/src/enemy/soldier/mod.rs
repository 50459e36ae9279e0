//! Soldiers, who leave a building that is about to fall, run from every vehicle and sometimes throw a grenade.

mod flee;

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;
use openrf_data::program::scenery::Scenery;
use openrf_data::program::sound::SoundId;

use crate::Context;
use crate::collision::Water;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::weapon::{grenade, remains};
use crate::world::{CellId, Kind, Model, Slot, Team, Tick};

define_key!();

/// A soldier, or his body, is removed after so many ticks out of sight.
const LINGER: i32 = 120;
/// He runs from a vehicle or a wreck within this distance.
const ALERT_RANGE: Fix = Fix::from_int(256);
const THROWING_RANGE: Fix = Fix::from_int(96);
/// The frames: walking, then coming to a stand, swimming and treading water. A throw is the stand in reverse.
const WALK_END: Fix = Fix::from_int(6);
const STANDING: Fix = Fix::from_int(9);
const SWIM_START: Fix = Fix::from_int(10);
const TREAD_START: Fix = Fix::from_int(18);
const TREAD_END: Fix = Fix::from_int(20);
const MAX_EXIT_PACES: usize = 4096;
/// A bound on the changes of state in one update, which only a damaged savestate reaches.
const MAX_DECISIONS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Soldier {
    #[n(0)]
    state: State,
    #[n(1)]
    pose: Pose,
    #[n(2)]
    frame: Fix,
    /// When he next chooses what to do.
    #[n(3)]
    timer: Tick,
    #[n(4)]
    grenades: i8,
    /// In 64ths of a circle, off the way straight from his target.
    #[n(5)]
    swerve: i8,
    #[n(6)]
    last_seen: Tick,
}

getters!(Soldier { state: State, pose: Pose, frame: Fix, grenades: i8, last_seen: Tick });
staging!(Soldier {
    state_mut -> state: State,
    frame_mut -> frame: Fix,
    timer_mut -> timer: Tick,
    grenades_mut -> grenades: i8,
    swerve_mut -> swerve: i8,
    last_seen_mut -> last_seen: Tick,
});

impl Soldier {
    pub(crate) fn mark_seen(&mut self, now: Tick) {
        self.last_seen = now;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum State {
    #[default]
    #[n(0)]
    Leaving,
    #[n(1)]
    Choosing,
    #[n(2)]
    Idle,
    #[n(3)]
    Fleeing,
    #[n(4)]
    Throwing,
    #[n(5)]
    Pausing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Pose {
    #[default]
    #[n(0)]
    Walking,
    #[n(1)]
    Standing,
    #[n(2)]
    Throwing,
    #[n(3)]
    Swimming,
    #[n(4)]
    Treading,
}

impl Pose {
    pub fn next_frame(self, frame: Fix, step: Fix) -> Fix {
        let next = frame + step;
        let looped =
            |start: Fix, end: Fix| if next < start { start } else { start + Fix((next - start).0 % (end - start).0) };
        match self {
            Pose::Walking => looped(Fix::ZERO, WALK_END),
            Pose::Standing => next.min(STANDING),
            Pose::Throwing => frame.approach(WALK_END, step),
            Pose::Swimming => looped(SWIM_START, TREAD_START),
            Pose::Treading => looped(TREAD_START, TREAD_END),
        }
    }
}

/// What the soldier who is moving has run into.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bumps {
    cell: Option<CellId>,
    object: Option<Slot>,
    passes_through: bool,
}

/// What happens after a state has run.
enum Transition {
    /// Another state runs, in the same update.
    Go(State),
    Stop,
    Vanish,
}

pub(crate) fn release_occupants(cx: &mut Context, cell: CellId, building: &Scenery) {
    let owner = cx.world().grid[cell].team();
    let least = i32::from(building.occupants);
    if least < 1 {
        return;
    }
    let footprint = building.model.and_then(|id| cx.program().part(id).shape.first());
    for _ in 0..least + cx.random_below(least) {
        let mut position = cell.centre();
        if let Some(part) = footprint {
            let along = Fix::from_int(cx.random_below((part.bounds.east - part.bounds.west).0 >> 17));
            // The original draws a depth too, but scales it wrongly and always gets 0.
            cx.random_below(0);
            position += part.offset + Vec3::new(part.bounds.west + along, Fix::ZERO, Fix::ZERO);
        }
        create(cx, if building.is_prison { owner.other() } else { owner }, position);
    }
}

pub fn create(cx: &mut Context, team: Team, position: Vec3) -> Option<Slot> {
    let soldier = Soldier { frame: WALK_END, last_seen: cx.now(), ..Soldier::default() };
    let slot = cx.create(Kind::Soldier(soldier), Model::Root(RootModel::Soldier), team, position)?;
    cx.soldier_mut(KEY, slot).grenades = cx.program().enemies.soldier.grenade_counts[cx.random_below(16) as usize];
    cx.body_mut(slot).heading = Angle::from_steps(cx.random_below(8) - 4).wrapped();
    Some(slot)
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let now = cx.now();
    for _ in 0..MAX_DECISIONS {
        match decide(cx, slot) {
            Transition::Go(state) => cx.soldier_mut(KEY, slot).state = state,
            Transition::Stop => break,
            Transition::Vanish => return cx.destroy(slot),
        }
    }
    let step = cx.program().enemies.soldier.animation_rate * cx.dt();
    let soldier = cx.soldier_mut(KEY, slot);
    if now > soldier.last_seen + LINGER {
        return cx.destroy(slot);
    }
    soldier.frame = soldier.pose.next_frame(soldier.frame, step);
    let model = if matches!(soldier.pose, Pose::Swimming | Pose::Treading) {
        RootModel::SoldierSwimming
    } else {
        RootModel::Soldier
    };
    cx.set_model(slot, Model::Root(model));
}

fn decide(cx: &mut Context, slot: Slot) -> Transition {
    let Soldier { state, timer, .. } = *cx.soldier_mut(KEY, slot);
    let is_due = timer < cx.now();
    match (state, cx.body(slot).parent()) {
        (State::Leaving, _) => leave_building(cx, slot),
        (State::Choosing, _) => choose_target(cx, slot),
        (State::Idle, _) if is_due => Transition::Go(State::Choosing),
        (State::Idle, _) => {
            cx.soldier_mut(KEY, slot).pose =
                if cx.water_under(slot) == Water::Dry { Pose::Standing } else { Pose::Treading };
            Transition::Stop
        }
        (State::Fleeing | State::Throwing, None) => Transition::Go(State::Choosing),
        (State::Fleeing, Some(target)) if is_due => {
            Transition::Go(if decides_to_throw(cx, slot, target) { State::Throwing } else { State::Choosing })
        }
        (State::Fleeing, Some(target)) => flee::update(cx, slot, target),
        (State::Throwing, Some(target)) => throw(cx, slot, cx.position(target)),
        (State::Pausing, target) => {
            cx.soldier_mut(KEY, slot).pose = Pose::Standing;
            if target.is_some() && !is_due { Transition::Stop } else { Transition::Go(State::Choosing) }
        }
    }
}

/// He walks north through any scenery, and then finds room beside whoever came out before him.
fn leave_building(cx: &mut Context, slot: Slot) -> Transition {
    *cx.bumps_mut(KEY) = Bumps::default();
    cx.is_blocked(slot);
    let pace = cx.body(slot).heading.direction() * 4;
    for _ in 0..MAX_EXIT_PACES {
        if cx.bumps_mut(KEY).cell.is_none() {
            break;
        }
        *cx.bumps_mut(KEY) = Bumps { passes_through: true, ..Bumps::default() };
        // Only a vehicle stops him, and kills him. The original would try that pace again for ever.
        if !cx.move_by(slot, pace) {
            break;
        }
    }
    let Some(other) = std::mem::take(cx.bumps_mut(KEY)).object else { return Transition::Go(State::Choosing) };
    let to_other = cx.position(other) - cx.position(slot);
    let places = &cx.program().enemies.soldier.side_steps;
    let finds_room = matches!(cx.world().pool.kind(other), Kind::Soldier(_))
        && places.iter().any(|&place| (0..2).any(|_| cx.move_by(slot, (to_other + place).on_ground())));
    if finds_room { Transition::Go(State::Choosing) } else { Transition::Vanish }
}

fn choose_target(cx: &mut Context, slot: Slot) -> Transition {
    let world = cx.world();
    let position = cx.position(slot);
    let candidates = Team::BOTH
        .into_iter()
        .filter_map(|team| world.vehicle_of(team).or(world.pool.find(world.army(team).latest_wreck)));
    let nearest =
        candidates.map(|other| (position.distance(cx.position(other)), other)).min_by_key(|&(distance, _)| distance);
    cx.set_parent(slot, nearest.map(|(_, other)| other));
    cx.soldier_mut(KEY, slot).timer = cx.now() + (cx.random_below(90) + 30);
    if nearest.is_none_or(|(distance, _)| distance > ALERT_RANGE) {
        return Transition::Go(State::Idle);
    }
    cx.soldier_mut(KEY, slot).swerve = (cx.random_below(5) - 2) as i8;
    Transition::Go(State::Fleeing)
}

fn can_attack(cx: &mut Context, slot: Slot, target: Slot) -> bool {
    cx.body(slot).team != cx.body(target).team && cx.soldier_mut(KEY, slot).grenades > 0
}

fn decides_to_throw(cx: &mut Context, slot: Slot, target: Slot) -> bool {
    let distance = cx.position(slot).distance(cx.position(target));
    let in_range = cx.program().enemies.soldier.minimum_throw < distance && distance < THROWING_RANGE;
    can_attack(cx, slot, target) && cx.water_under(slot) == Water::Dry && cx.random_below(3) == 0 && in_range
}

fn throw(cx: &mut Context, slot: Slot, target: Vec3) -> Transition {
    let soldier = cx.soldier_mut(KEY, slot);
    soldier.pose = Pose::Throwing;
    if soldier.frame > WALK_END {
        return Transition::Stop;
    }
    soldier.grenades = soldier.grenades.wrapping_sub(1);
    soldier.frame = WALK_END;
    cx.soldier_mut(KEY, slot).timer = cx.now() + (cx.random_below(60) + 120);
    let distance = cx.position(slot).distance(target);
    if distance > THROWING_RANGE {
        return Transition::Go(State::Choosing);
    }
    let [x, y] = [(); 2].map(|()| cx.random_below(distance.0 >> 18).wrapping_sub(cx.random_below(distance.0 >> 18)));
    grenade::throw(cx, slot, Vec3::ZERO, target + Vec3::pixels(x, y, 0));
    cx.soldier_mut(KEY, slot).state = State::Pausing;
    Transition::Stop
}

/// Says whether he is blocked.
pub(crate) fn touch_scenery(cx: &mut Context, cell: CellId) -> bool {
    cx.bumps_mut(KEY).cell = Some(cell);
    !cx.bumps_mut(KEY).passes_through
}

/// Says whether he is blocked.
pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) -> bool {
    if cx.world().vehicle_kind(other).is_some() {
        kill(cx, slot);
        return true;
    }
    cx.bumps_mut(KEY).object = Some(other);
    !cx.bumps_mut(KEY).passes_through
}

/// As in the original, he can die more than once before he is taken away.
pub(crate) fn kill(cx: &mut Context, slot: Slot) {
    cx.play(SoundId::SOLDIER_KILLED, slot);
    if cx.water_under(slot) == Water::Dry {
        let picture = Team(cx.body(slot).team.0.wrapping_add(2 * cx.random_below(3) as u8));
        remains::create(cx, picture, cx.position(slot), Model::Root(RootModel::SoldierDead), LINGER);
    }
    cx.destroy_later(slot);
}
