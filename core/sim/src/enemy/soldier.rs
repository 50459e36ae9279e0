//! Soldiers, who leave a building that is about to fall, run from every vehicle and sometimes throw a grenade.

use openrf_data::program::scenery::Scenery;

use crate::prelude::*;

/// Unseen for longer, he is gone; so is his body.
const LINGER: i32 = 120;
/// He minds a vehicle or a wreck within this distance.
const ALERT_RANGE: Fix = Fix::from_int(256);
pub(super) const THROWING_RANGE: Fix = Fix::from_int(96);
/// The frames: walking, then coming to a stand, swimming and treading water. A throw is the stand in reverse.
const WALK_END: Fix = Fix::from_int(6);
pub(super) const STANDING: Fix = Fix::from_int(9);
const SWIM_START: Fix = Fix::from_int(10);
const TREAD_START: Fix = Fix::from_int(18);
const TREAD_END: Fix = Fix::from_int(20);
const MAX_EXIT_PACES: usize = 4096;
/// More changes of mind than one update can need.
const MAX_DECISIONS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Soldier {
    #[n(0)]
    pub state: State,
    #[n(1)]
    pub pose: Pose,
    #[n(2)]
    pub frame: Fix,
    /// When he thinks again.
    #[n(3)]
    pub timer: Tick,
    #[n(4)]
    pub grenades: i8,
    /// In 64ths of a circle, off the way straight from his target.
    #[n(5)]
    pub swerve: i8,
    #[n(6)]
    pub last_seen: Tick,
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
    pub cell: Option<CellId>,
    pub object: Option<Slot>,
    passes_through: bool,
}

/// What follows a state.
pub(super) enum Then {
    /// Another one, in the same update.
    Go(State),
    Stop,
    Vanish,
}

impl Sim<'_> {
    pub(crate) fn release_occupants(&mut self, cell: CellId, building: &Scenery) {
        let (owner, least) = (self.world.grid[cell].team(), i32::from(building.occupants));
        if least < 1 {
            return;
        }
        let footprint = building.model.and_then(|id| self.program().part(id).shape.first());
        for _ in 0..least + self.range(least) {
            let mut position = cell.centre();
            if let Some(part) = footprint {
                let along = Fix::from_int(self.range((part.bounds.east - part.bounds.west).0 >> 17));
                // The original draws a depth too, but scales it wrongly and always gets 0.
                self.range(0);
                position += part.offset + Vec3::new(part.bounds.west + along, Fix::ZERO, Fix::ZERO);
            }
            self.create_soldier(if building.is_prison { owner.other() } else { owner }, position);
        }
    }

    pub fn create_soldier(&mut self, team: Team, position: Vec3) -> Option<Slot> {
        let soldier = Soldier { frame: WALK_END, last_seen: self.now(), ..Soldier::default() };
        let slot = self.create(Kind::Soldier(soldier), Model::Root(RootModel::Soldier), team, position)?;
        self.soldier(slot).grenades = self.program().enemies.soldier.grenade_counts[self.range(16) as usize];
        self.body_mut(slot).heading = Angle::from_steps(self.range(8) - 4).wrapped();
        Some(slot)
    }

    pub(crate) fn update_soldier(&mut self, slot: Slot) {
        let now = self.now();
        for _ in 0..MAX_DECISIONS {
            match self.decide(slot) {
                Then::Go(state) => self.soldier(slot).state = state,
                Then::Stop => break,
                Then::Vanish => return self.destroy(slot),
            }
        }
        let step = self.program().enemies.soldier.animation_rate * self.dt();
        let soldier = self.soldier(slot);
        if now > soldier.last_seen + LINGER {
            return self.destroy(slot);
        }
        soldier.frame = soldier.pose.next_frame(soldier.frame, step);
        let model = if matches!(soldier.pose, Pose::Swimming | Pose::Treading) {
            RootModel::SoldierSwimming
        } else {
            RootModel::Soldier
        };
        self.world.pool.set_model(slot, Model::Root(model));
    }

    fn decide(&mut self, slot: Slot) -> Then {
        let Soldier { state, timer, .. } = *self.soldier(slot);
        let is_due = timer < self.now();
        match (state, self.body(slot).parent()) {
            (State::Leaving, _) => self.leave_building(slot),
            (State::Choosing, _) => self.choose_target(slot),
            (State::Idle, _) if is_due => Then::Go(State::Choosing),
            (State::Idle, _) => {
                self.soldier(slot).pose =
                    if self.water_under(slot) == Water::Dry { Pose::Standing } else { Pose::Treading };
                Then::Stop
            }
            (State::Fleeing | State::Throwing, None) => Then::Go(State::Choosing),
            (State::Fleeing, Some(target)) if is_due => {
                Then::Go(if self.dares_to_throw(slot, target) { State::Throwing } else { State::Choosing })
            }
            (State::Fleeing, Some(target)) => self.flee(slot, target),
            (State::Throwing, Some(target)) => self.throw(slot, self.position(target)),
            (State::Pausing, target) => {
                self.soldier(slot).pose = Pose::Standing;
                if target.is_some() && !is_due { Then::Stop } else { Then::Go(State::Choosing) }
            }
        }
    }

    /// He walks north through any scenery, and then finds room beside whoever came out before him.
    fn leave_building(&mut self, slot: Slot) -> Then {
        self.contacts.soldier = Bumps::default();
        self.is_blocked(slot);
        let pace = self.body(slot).heading.direction() * 4;
        for _ in 0..MAX_EXIT_PACES {
            if self.contacts.soldier.cell.is_none() {
                break;
            }
            self.contacts.soldier = Bumps { passes_through: true, ..Bumps::default() };
            // Only a vehicle stops him, and kills him. The original would try that pace again for ever.
            if !self.move_by(slot, pace) {
                break;
            }
        }
        let Some(other) = std::mem::take(&mut self.contacts.soldier).object else { return Then::Go(State::Choosing) };
        let (to_other, places) =
            (self.position(other) - self.position(slot), &self.program().enemies.soldier.side_steps);
        let finds_room = matches!(self.world.pool.kind(other), Kind::Soldier(_))
            && places.iter().any(|&place| (0..2).any(|_| self.move_by(slot, (to_other + place).on_ground())));
        if finds_room { Then::Go(State::Choosing) } else { Then::Vanish }
    }

    fn choose_target(&mut self, slot: Slot) -> Then {
        let (world, position) = (&*self.world, self.position(slot));
        let candidates = Team::BOTH
            .into_iter()
            .filter_map(|team| world.vehicle_of(team).or(world.pool.find(world.army(team).latest_wreck)));
        let nearest = candidates
            .map(|other| (position.distance(self.position(other)), other))
            .min_by_key(|&(distance, _)| distance);
        self.world.pool.set_parent(slot, nearest.map(|(_, other)| other));
        self.soldier(slot).timer = self.now() + (self.range(90) + 30);
        if nearest.is_none_or(|(distance, _)| distance > ALERT_RANGE) {
            return Then::Go(State::Idle);
        }
        self.soldier(slot).swerve = (self.range(5) - 2) as i8;
        Then::Go(State::Fleeing)
    }

    pub(super) fn is_armed_against(&mut self, slot: Slot, target: Slot) -> bool {
        self.body(slot).team != self.body(target).team && self.soldier(slot).grenades > 0
    }

    fn dares_to_throw(&mut self, slot: Slot, target: Slot) -> bool {
        let distance = self.position(slot).distance(self.position(target));
        let in_range = self.program().enemies.soldier.minimum_throw < distance && distance < THROWING_RANGE;
        self.is_armed_against(slot, target) && self.water_under(slot) == Water::Dry && self.range(3) == 0 && in_range
    }

    fn throw(&mut self, slot: Slot, target: Vec3) -> Then {
        let soldier = self.soldier(slot);
        soldier.pose = Pose::Throwing;
        if soldier.frame > WALK_END {
            return Then::Stop;
        }
        (soldier.grenades, soldier.frame) = (soldier.grenades.wrapping_sub(1), WALK_END);
        self.soldier(slot).timer = self.now() + (self.range(60) + 120);
        let distance = self.position(slot).distance(target);
        if distance > THROWING_RANGE {
            return Then::Go(State::Choosing);
        }
        let [x, y] = [(); 2].map(|()| self.range(distance.0 >> 18).wrapping_sub(self.range(distance.0 >> 18)));
        self.throw_grenade(slot, Vec3::ZERO, target + Vec3::pixels(x, y, 0));
        self.soldier(slot).state = State::Pausing;
        Then::Stop
    }

    /// Says whether he is blocked.
    pub(crate) fn soldier_touches_scenery(&mut self, cell: CellId) -> bool {
        self.contacts.soldier.cell = Some(cell);
        !self.contacts.soldier.passes_through
    }

    /// Says whether he is blocked.
    pub(crate) fn soldier_touches_object(&mut self, slot: Slot, other: Slot) -> bool {
        if self.world.vehicle_kind(other).is_some() {
            self.kill_soldier(slot);
            return true;
        }
        self.contacts.soldier.object = Some(other);
        !self.contacts.soldier.passes_through
    }

    /// As in the original, he can die more than once before he is taken away.
    pub(crate) fn kill_soldier(&mut self, slot: Slot) {
        self.play(SoundId::SOLDIER_KILLED, slot);
        if self.water_under(slot) == Water::Dry {
            let picture = Team(self.body(slot).team.0.wrapping_add(2 * self.range(3) as u8));
            self.leave_remains(picture, self.position(slot), Model::Root(RootModel::SoldierDead), LINGER);
        }
        self.doom(slot);
    }
}
