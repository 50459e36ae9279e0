//! What the latest step's seeing changed.
//!
//! The original draws each view while it looks, so its picture shows the world as it was part of the way through
//! seeing. A picture made after the step needs these facts to come out the same.

use minicbor::{Decode, Encode};
use openrf_data::Bounded;
use openrf_data::math::{Angle, Fix, Vec3};

use crate::world::{CellId, List, Model, ObjectId, POOL_SIZE, Pool, Slot};
use crate::{Team, World};

/// The default says that seeing changed nothing. Any values are safe: they only choose what is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct SeeingRecord {
    /// The boat scale before each team looked.
    #[n(0)]
    boat_scales: Option<[Option<Fix>; 2]>,
    #[n(1)]
    woken: Bounded<WokenTower, POOL_SIZE>,
    #[n(2)]
    evicted: Bounded<EvictedRemains, POOL_SIZE>,
    /// The active and inactive lists before debris and remains were removed or moved, if any were. The order decides
    /// which of two things in one place is in front.
    #[n(3)]
    unrecyclable: Bounded<Slot, POOL_SIZE>,
    /// The same for the recycle list.
    #[n(4)]
    recyclable: Bounded<Slot, POOL_SIZE>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct WokenTower {
    #[n(0)]
    pub viewer: Team,
    #[n(1)]
    pub cell: CellId,
    /// What stood in the cell until then.
    #[n(2)]
    pub scenery: u8,
    #[n(3)]
    pub turret: Slot,
}

/// Remains that gave up their slot to a waking turret, because the pool was full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct EvictedRemains {
    #[n(0)]
    pub viewer: Team,
    #[n(1)]
    pub id: ObjectId,
    #[n(2)]
    pub model: Model,
    #[n(3)]
    pub position: Vec3,
    #[n(4)]
    pub heading: Angle,
    #[n(5)]
    pub bias: Fix,
    #[n(6)]
    pub team: Team,
    /// For each team's view, whether their time was up anyway.
    #[n(7)]
    pub expired: [bool; 2],
}

/// Something that was in the pool when a view began to look.
pub(super) enum Listed<'a> {
    /// The slot is free if seeing has removed its object.
    Slot(Slot),
    Evicted(&'a EvictedRemains),
}

/// The first team looks first, so what `viewer` did was yet to happen when `team` began.
fn is_after_start(viewer: Team, team: Team) -> bool {
    viewer.index() >= team.index()
}

impl SeeingRecord {
    pub(crate) fn clear(&mut self) {
        self.boat_scales = None;
        self.woken.clear();
        self.evicted.clear();
        self.unrecyclable.clear();
        self.recyclable.clear();
    }

    pub(super) fn note_waking(&mut self, tower: WokenTower, evicted: Option<EvictedRemains>) {
        // Each takes a slot of the pool, so there is always room.
        self.woken.push(tower);
        self.evicted.extend(evicted);
    }

    pub(super) fn note_boat_scale(&mut self, team: Team, before: Option<Fix>, after: Option<Fix>) {
        let scales = self.boat_scales.get_or_insert([before; 2]);
        scales[team.index() + 1..].fill(after);
    }

    pub(super) fn note_order(&mut self, pool: &Pool) {
        self.unrecyclable.extend(pool.list(List::Active).chain(pool.list(List::Inactive)));
        self.recyclable.extend(pool.list(List::Recycle));
    }

    /// The tower in a cell, if it has woken since the team began to look.
    #[inline]
    pub(super) fn woken_at(&self, cell: CellId, team: Team) -> Option<&WokenTower> {
        self.woken.iter().find(|tower| tower.cell == cell && is_after_start(tower.viewer, team))
    }

    /// Goes through the pool as it was when the team began to look, in the order of its lists.
    pub(super) fn for_each_listed<'a>(&'a self, pool: &Pool, team: Team, mut visit: impl FnMut(Listed<'a>)) {
        let existed =
            |slot: &Slot| !self.woken.iter().any(|tower| tower.turret == *slot && is_after_start(tower.viewer, team));
        let evicted = self.evicted.iter().filter(|remains| is_after_start(remains.viewer, team)).map(Listed::Evicted);
        if self.unrecyclable.is_empty() && self.recyclable.is_empty() {
            let unrecyclable = pool.list(List::Active).chain(pool.list(List::Inactive));
            unrecyclable.filter(existed).map(Listed::Slot).for_each(&mut visit);
            evicted.chain(pool.list(List::Recycle).map(Listed::Slot)).for_each(visit);
        } else {
            self.unrecyclable.iter().copied().filter(existed).map(Listed::Slot).for_each(&mut visit);
            evicted.chain(self.recyclable.iter().copied().map(Listed::Slot)).for_each(visit);
        }
    }
}

impl World {
    /// The size of a floating jeep's floats when the team began to look. Parts that are drawn before the jeep use it.
    pub fn boat_scale_before(&self, team: Team) -> Option<Fix> {
        self.seeing.boat_scales.map_or(self.carry_over.boat_scale, |scales| scales[team.index()])
    }
}

impl World {
    /// The cells whose towers the latest step's views woke, each with the scenery that it had before.
    pub fn towers_just_woken(&self) -> impl Iterator<Item = (CellId, u8)> {
        self.seeing.woken.iter().map(|tower| (tower.cell, tower.scenery))
    }
}
