//! Creating, updating and destroying objects.

use openrf_data::math::{Fix, Vec3};

use super::Context;
use crate::enemy::{drone, soldier, submarine, turret};
use crate::rules::{flag, gate};
use crate::weapon::{debris, explosion, grenade, mine, shadow, shot};
use crate::world::{CellId, Kind, List, Model, ObjectId, POOL_SIZE, Slot, Team, World};
use crate::{lift, vehicle, wreck};

/// A bound on the walks through the pool, which only a damaged savestate reaches.
const MAX_UPDATES: usize = 8 * POOL_SIZE;

impl Context<'_> {
    /// Makes an object that is in no cell yet. Its heading and speed are those that the slot last held.
    pub(crate) fn allocate(&mut self, kind: Kind, model: Model, team: Team, position: Vec3) -> Option<Slot> {
        if self.world.pool.front(List::Free).is_none() {
            self.destroy(self.world.pool.front(List::Recycle)?);
        }
        let World { pool, carry_over, .. } = &mut *self.world;
        let slot = pool.front(List::Free)?;
        carry_over.serial = carry_over.serial.wrapping_add(POOL_SIZE as u32);
        pool.move_to_back(slot, List::Active);
        *pool.kind_mut(slot) = kind;
        pool.set_model(slot, model);
        let body = &mut pool[slot];
        body.id = ObjectId(carry_over.serial | u32::from(slot.0));
        body.team = team;
        body.position = position;
        body.bias = Fix::ZERO;
        Some(slot)
    }

    /// Makes an object and puts it in its cell, unless the pool is full.
    pub fn create(&mut self, kind: Kind, model: Model, team: Team, position: Vec3) -> Option<Slot> {
        let slot = self.allocate(kind, model, team, position)?;
        self.world.link(slot);
        Some(slot)
    }

    /// Frees a slot without running the object's `on_destroy`, and without releasing its children or its sounds.
    pub(crate) fn abandon(&mut self, slot: Slot) {
        self.world.unlink(slot);
        let pool = &mut self.world.pool;
        pool.pending_destruction.retain(|pending_destruction| *pending_destruction != slot);
        *pool.kind_mut(slot) = Kind::Free;
        pool.set_model(slot, Model::None);
        pool.move_to_front(slot, List::Free);
    }

    /// Ends an object at once, with whatever it does as it goes.
    pub fn destroy(&mut self, slot: Slot) {
        match self.world.pool.kind(slot) {
            Kind::Free => return,
            Kind::Shot(_) => shot::on_destroy(self, slot),
            Kind::Grenade(_) => grenade::on_destroy(self, slot),
            Kind::Mine(_) => mine::on_destroy(self, slot),
            Kind::Vehicle(_) => vehicle::on_destroy(self, slot),
            Kind::Lift(_) => lift::on_destroy(self, slot),
            Kind::Turret(_) => turret::on_destroy(self, slot),
            Kind::Drone(_) => drone::on_destroy(self, slot),
            Kind::Gate(_) => gate::on_destroy(self, slot),
            _ => {}
        }
        let pool = &mut self.world.pool;
        pool[slot].parent = None.into();
        for child in pool.used_slots() {
            if pool[child].parent() == Some(slot) {
                pool.set_parent(child, None);
            }
        }
        self.audio.effects.release_owner(self.data, slot.0, pool[slot].position);
        pool[slot].id = ObjectId(slot.0.into());
        self.abandon(slot);
    }

    /// Destroys the objects that [`Context::destroy_later`] has queued, newest first.
    pub fn destroy_pending(&mut self) {
        while let Some(slot) = self.world.pool.pending_destruction.pop() {
            self.world.pool.step_past(slot);
            self.destroy(slot);
        }
    }

    /// The successor is noted before each update, so what the last object creates waits for the next step.
    pub fn update_objects(&mut self) {
        self.destroy_pending();
        self.world.pool.cursor = self.world.pool.front(List::Active);
        for _ in 0..MAX_UPDATES {
            let Some(slot) = self.world.pool.cursor else { break };
            self.world.pool.step_past(slot);
            self.update(slot);
            self.destroy_pending();
        }
        self.world.pool.cursor = None;
    }

    pub fn update(&mut self, slot: Slot) {
        match self.world.pool.kind(slot) {
            Kind::Free | Kind::Probe(_) | Kind::Remains(_) => {}
            Kind::Shot(_) => shot::update(self, slot),
            Kind::Grenade(_) => grenade::update(self, slot),
            Kind::Mine(_) => mine::update(self, slot),
            Kind::Explosion(_) => explosion::update(self, slot),
            Kind::Debris(_) => debris::update(self, slot),
            Kind::Shadow => shadow::update(self, slot),
            Kind::Vehicle(_) => vehicle::update(self, slot),
            Kind::Lift(_) => lift::update(self, slot),
            Kind::Wreck(_) => wreck::update(self, slot),
            Kind::Turret(_) => turret::update(self, slot),
            Kind::Drone(_) => drone::update(self, slot),
            Kind::Submarine(_) => submarine::update(self, slot),
            Kind::Soldier(_) => soldier::update(self, slot),
            Kind::Flag(_) => flag::update(self, slot),
            Kind::Gate(_) => gate::update(self, slot),
        }
    }

    /// Visits a cell's objects until `visit` says to stop, and says whether it did. Each link is read after the visit,
    /// so a visit that moves its object carries the walk along.
    pub(crate) fn any_in_cell(&mut self, cell: CellId, mut visit: impl FnMut(&mut Self, Slot) -> bool) -> bool {
        let mut next = self.world.grid[cell].first_object();
        for _ in 0..MAX_UPDATES {
            let Some(slot) = next else { break };
            if visit(self, slot) {
                return true;
            }
            next = self.world.pool[slot].next_in_cell();
        }
        false
    }

    /// Queues an object to be destroyed once the present update is over. Until then it goes on colliding.
    #[inline]
    pub(crate) fn destroy_later(&mut self, slot: Slot) {
        self.world.pool.destroy_later(slot);
    }

    /// Stops updating an object, for good.
    pub(crate) fn park(&mut self, slot: Slot) {
        self.world.pool.park(slot);
    }

    /// Has an object updated straight after another.
    pub(crate) fn place_after(&mut self, slot: Slot, leader: Slot) {
        self.world.pool.place_after(slot, leader);
    }

    /// Moves an object to the chain of the cell that its position is in, without its touching anything.
    pub(crate) fn link(&mut self, slot: Slot) {
        self.world.link(slot);
    }
}
