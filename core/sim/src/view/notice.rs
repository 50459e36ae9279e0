//! What being seen does to an object.

use super::Role;
use super::queue::Queue;
use crate::prelude::*;
use crate::world::{List, ObjectId, POOL_SIZE};

/// Debris that lies still is gone when it comes back into view after longer than this.
const DEBRIS_LINGER: i32 = 60;

/// What its parts have told an actor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notice {
    /// It is to remember when it was last seen.
    pub stamped: bool,
    pub gun_seen: bool,
    /// It found room in the queue.
    pub queued: bool,
    /// It is debris or remains that are not drawn after all.
    pub withdrawn: bool,
}

/// What is to become of debris or remains once both views have looked. The later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    None,
    Refresh,
    Remove,
}

pub(super) struct Marks([Mark; POOL_SIZE]);

impl Default for Marks {
    fn default() -> Marks {
        Marks([Mark::None; POOL_SIZE])
    }
}

impl Queue {
    /// Finds the debris and remains that have been out of sight for too long.
    pub fn review(&mut self, world: &World) {
        let (pool, now) = (&world.pool, world.now);
        for (actor, notice) in self.sight.actors.iter().zip(&mut self.notices).filter(|(_, notice)| notice.queued) {
            let slot = ObjectId(actor.id).slot();
            notice.withdrawn = match (actor.role, pool.kind(slot)) {
                (Role::Debris { .. }, Kind::Debris(piece)) => {
                    pool.is_on(slot, List::Inactive) && piece.last_seen + DEBRIS_LINGER < now
                }
                (Role::Remains { expiry, linger }, kind) => {
                    // A turret that woke in this very pass may have taken their slot.
                    let last_seen = if let Kind::Remains(remains) = kind { remains.last_seen } else { Tick(0) };
                    last_seen != now && expiry != Tick(0) && expiry <= now && now > last_seen + linger
                }
                _ => false,
            };
        }
    }

    pub fn notify(&self, world: &mut World, marks: &mut Marks) {
        let now = world.now;
        for (actor, notice) in self.sight.actors.iter().zip(&self.notices) {
            let Some(slot) = world.pool.find(Some(ObjectId(actor.id))) else { continue };
            let mark = &mut marks.0[slot.index()];
            match world.pool.kind_mut(slot) {
                Kind::Debris(_) | Kind::Remains(_) if notice.withdrawn => *mark = Mark::Remove,
                Kind::Debris(piece) if notice.queued => piece.last_seen = now,
                Kind::Remains(remains) if notice.queued && remains.last_seen != now => {
                    (remains.last_seen, *mark) = (now, Mark::Refresh.max(*mark));
                }
                Kind::Turret(turret) if notice.gun_seen => turret.unseen = 0,
                Kind::Wreck(wreck) if notice.stamped => wreck.last_seen = now,
                Kind::Soldier(soldier) if notice.stamped => soldier.last_seen = now,
                Kind::Drone(drone) if notice.stamped => drone.gunner.last_seen = now,
                _ => {}
            }
        }
    }
}

impl Sim<'_> {
    /// In the order of the slots, which decides the slots and the ids of later objects.
    pub(super) fn apply(&mut self, marks: &Marks) {
        for (slot, &mark) in Slot::all().zip(&marks.0[1..]).filter(|(_, mark)| **mark != Mark::None) {
            match (self.world.pool.kind(slot), mark) {
                (Kind::Debris(_) | Kind::Remains(_), Mark::Remove) => self.destroy(slot),
                (Kind::Remains(_), _) => self.world.pool.refresh(slot),
                _ => {}
            }
        }
    }
}
