//! Creating, updating and destroying objects, and keeping each in its cell's chain.

use super::{List, POOL_SIZE};
use crate::prelude::*;

/// Far more than a step ever needs; it only ends one in a state that makes no sense.
const MAX_UPDATES: usize = 8 * POOL_SIZE;

impl World {
    /// Puts an object at the front of the chain of the cell that it is now in.
    pub fn link(&mut self, slot: Slot) {
        self.unlink(slot);
        let cell = CellId::at(self.pool[slot].position);
        self.pool[slot].cell = cell.0 + 1;
        self.pool[slot].next_in_cell = self.grid[cell].first_object().into();
        self.grid[cell].set_first_object(Some(slot));
    }

    /// The object keeps its own link, so that a walk which stands on it can go on.
    pub(crate) fn unlink(&mut self, slot: Slot) {
        let Some(cell) = self.pool[slot].cell() else { return };
        let next = self.pool[slot].next_in_cell;
        let before = self.pool.in_cell(self.grid[cell]).take_while(|&other| other != slot).last();
        match before {
            Some(before) => self.pool[before].next_in_cell = next,
            None => self.grid[cell].set_first_object(next.get()),
        }
        self.pool[slot].cell = 0;
    }
}

impl Sim<'_> {
    /// Makes an object that is in no cell yet. Its heading and speed are those that the slot last held.
    pub(crate) fn allocate(&mut self, kind: Kind, model: Model, team: Team, position: Vec3) -> Option<Slot> {
        if self.world.pool.front(List::Free).is_none() {
            self.destroy(self.world.pool.front(List::Recycle)?);
        }
        let World { pool, lasting, .. } = &mut *self.world;
        let slot = pool.front(List::Free)?;
        lasting.serial = lasting.serial.wrapping_add(POOL_SIZE as u32);
        pool.move_to_back(slot, List::Active);
        *pool.kind_mut(slot) = kind;
        pool.set_model(slot, model);
        let body = &mut pool[slot];
        (body.id, body.team, body.position, body.bias) =
            (ObjectId(lasting.serial | u32::from(slot.0)), team, position, Fix::ZERO);
        Some(slot)
    }

    /// Makes an object and puts it in its cell, unless the pool is full.
    pub fn create(&mut self, kind: Kind, model: Model, team: Team, position: Vec3) -> Option<Slot> {
        let slot = self.allocate(kind, model, team, position)?;
        self.world.link(slot);
        Some(slot)
    }

    /// Gives back the slot of an object that never came to life.
    pub(crate) fn abandon(&mut self, slot: Slot) {
        self.world.unlink(slot);
        let pool = &mut self.world.pool;
        pool.doomed.retain(|doomed| *doomed != slot);
        *pool.kind_mut(slot) = Kind::Free;
        pool.set_model(slot, Model::None);
        pool.move_to_front(slot, List::Free);
    }

    /// Ends an object at once, with whatever it does as it goes.
    pub fn destroy(&mut self, slot: Slot) {
        match self.world.pool.kind(slot) {
            Kind::Free => return,
            Kind::Shot(_) => self.end_shot(slot),
            Kind::Grenade(_) => self.end_grenade(slot),
            Kind::Mine(_) => self.end_mine(slot),
            Kind::Vehicle(_) => self.end_vehicle(slot),
            Kind::Lift(_) => self.end_lift(slot),
            Kind::Turret(_) => self.end_turret(slot),
            Kind::Drone(_) => self.end_drone(slot),
            Kind::Gate(_) => self.end_gate(slot),
            _ => {}
        }
        let pool = &mut self.world.pool;
        pool[slot].parent = None.into();
        for child in Slot::all() {
            if pool[child].parent() == Some(slot) {
                pool.set_parent(child, None);
            }
        }
        self.audio.effects.release_owner(slot.0, pool[slot].position);
        pool[slot].id = ObjectId(slot.0.into());
        self.abandon(slot);
    }

    /// Destroys the doomed, newest first.
    pub fn drain(&mut self) {
        while let Some(slot) = self.world.pool.doomed.pop() {
            self.world.pool.step_past(slot);
            self.destroy(slot);
        }
    }

    /// The successor is noted before each update, so what the last object creates waits for the next step.
    pub fn update_objects(&mut self) {
        self.drain();
        self.world.pool.cursor = self.world.pool.front(List::Active);
        for _ in 0..MAX_UPDATES {
            let Some(slot) = self.world.pool.cursor else { break };
            self.world.pool.step_past(slot);
            self.update(slot);
            self.drain();
        }
        self.world.pool.cursor = None;
    }

    pub fn update(&mut self, slot: Slot) {
        match self.world.pool.kind(slot) {
            Kind::Free | Kind::Probe(_) | Kind::Remains(_) => {}
            Kind::Shot(_) => self.update_shot(slot),
            Kind::Grenade(_) => self.update_grenade(slot),
            Kind::Mine(_) => self.update_mine(slot),
            Kind::Explosion(_) => self.update_explosion(slot),
            Kind::Debris(_) => self.update_debris(slot),
            Kind::Shadow => self.update_shadow(slot),
            Kind::Vehicle(_) => self.update_vehicle(slot),
            Kind::Lift(_) => self.update_lift(slot),
            Kind::Wreck(_) => self.update_wreck(slot),
            Kind::Turret(_) => self.update_turret(slot),
            Kind::Drone(_) => self.update_drone(slot),
            Kind::Submarine(_) => self.update_submarine(slot),
            Kind::Soldier(_) => self.update_soldier(slot),
            Kind::Flag(_) => self.update_flag(slot),
            Kind::Gate(_) => self.update_gate(slot),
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
}
