//! What the keeping field does: objects in it note that they were seen, and debris and remains that were out of sight
//! for too long vanish as they come back into it.

use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::{DepthHook, DrawHook, Part, RootModel};
use openrf_data::program::vehicle::VehicleKind;

use super::parts::model_parts;
use super::{Actor, DRONE_VERTICES, DepthRank, MAX_ACTORS, Perspective, PosedPart, SOLDIER_VERTICES};
use super::{Traversal, Visitor, Walk};
use crate::weapon::remains::Remains;
use crate::world::{Kind, List, ObjectId, Slot};
use crate::{Sim, Team, Tick, World};

/// Debris that lies still is gone when it comes back into view after longer than this.
const DEBRIS_LINGER: i32 = 60;

/// What is to become of debris or remains once both views have looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    /// This comes first, so that it wins if the views disagree.
    Remove,
    /// They become the last remains to give up their slot.
    Refresh,
}

/// How much of an actor a view saw.
#[derive(Clone, Copy, Debug, Default)]
struct Sighting {
    any_part: bool,
    /// A part whose draw hook notes the time.
    timed_part: bool,
}

#[derive(Debug)]
pub(super) struct Keeping {
    traversal: Traversal,
    /// By actor.
    sightings: Vec<Sighting>,
    near: Vec<Slot>,
    fates: Vec<(Slot, Fate)>,
}

impl Default for Keeping {
    fn default() -> Keeping {
        Keeping {
            traversal: Traversal::default(),
            sightings: Vec::with_capacity(MAX_ACTORS),
            near: Vec::with_capacity(MAX_ACTORS),
            fates: Vec::with_capacity(MAX_ACTORS),
        }
    }
}

struct Observer<'a> {
    program: &'a Program,
    perspective: &'a Perspective,
    sightings: &'a mut Vec<Sighting>,
    /// The frontmost part that sets the boat scale, and to what. A sunken part has no rank, and is behind the rest.
    boat: Option<(Option<DepthRank>, Fix)>,
}

impl Visitor for Observer<'_> {
    fn object_part(&mut self, owner: &Actor, posed: PosedPart, position: Vec3) {
        let index = usize::from(posed.owner);
        if self.sightings.len() <= index {
            self.sightings.resize(index + 1, Sighting::default());
        }
        self.sightings[index].any_part = true;
        let Some(part) = posed.part.map(|id| self.program.part(id)) else { return };
        self.sightings[index].timed_part |= draw_hook_notes_time(part);
        if let Some(scale) = owner.boat_scale(part) {
            let rank = (!posed.sunken).then(|| DepthRank::new(self.perspective.transform(position), posed.bias, 0));
            if self.boat.is_none_or(|(frontmost, _)| frontmost <= rank) {
                self.boat = Some((rank, scale));
            }
        }
    }
}

impl Keeping {
    /// Goes through the field as a painter would, which also decides the boat scale.
    fn traverse(&mut self, program: &Program, world: &mut World, team: Team, perspective: &Perspective, walk: &Walk) {
        self.sightings.clear();
        let mut observer = Observer { program, perspective, sightings: &mut self.sightings, boat: None };
        self.traversal.run(program, world, team, walk, &mut observer);
        if let Some((_, scale)) = observer.boat {
            let before = world.carry_over.boat_scale.replace(scale);
            world.seeing.note_boat_scale(team, before, Some(scale));
        }
    }

    pub fn see_drawn(
        &mut self,
        program: &Program,
        world: &mut World,
        team: Team,
        perspective: &Perspective,
        walk: &Walk,
    ) {
        let is_kept_here = |slot| can_be_kept(world, slot) && walk.stop_at(world.pool[slot].position).is_some();
        if !world.pool.live().any(|slot| is_kept_here(slot) || may_set_boat_scale(program, world, slot)) {
            return;
        }
        self.traverse(program, world, team, perspective, walk);
        for (index, actor) in self.traversal.actors().iter().enumerate() {
            let Some(slot) = world.pool.find(Some(ObjectId(actor.id))) else { continue };
            let Sighting { any_part, timed_part } = self.sightings.get(index).copied().unwrap_or_default();
            let notes_time =
                || timed_part || model_parts(program, actor.model).any(|(_, part)| depth_hook_notes_time(part));
            self.fates.extend(notice(world, slot, any_part, notes_time).map(|fate| (slot, fate)));
        }
    }

    pub fn see_boats(
        &mut self,
        program: &Program,
        world: &mut World,
        team: Team,
        perspective: &Perspective,
        walk: &Walk,
    ) {
        if world.pool.live().any(|slot| may_set_boat_scale(program, world, slot)) {
            self.traverse(program, world, team, perspective, walk);
        }
    }

    /// Tests each object's place and visits no cell, as a wide field has thousands of those.
    pub fn see_around(&mut self, world: &mut World, perspective: &Perspective, margin: i32) {
        let is_near = |position| perspective.is_near(position, margin);
        self.near.clear();
        self.near
            .extend(world.pool.live().filter(|&slot| can_be_kept(world, slot) && is_near(world.pool[slot].position)));
        for &slot in &self.near {
            self.fates.extend(notice(world, slot, true, || true).map(|fate| (slot, fate)));
        }
    }

    /// Goes in the order of the slots, which decides the slots and the ids of later objects.
    pub fn remove_and_refresh(&mut self, sim: &mut Sim) {
        let pool = &sim.world.pool;
        // A turret that the second view woke may have taken the slot.
        self.fates.retain(|&(slot, _)| matches!(pool.kind(slot), Kind::Debris(_) | Kind::Remains(_)));
        self.fates.sort_unstable();
        self.fates.dedup_by_key(|(slot, _)| *slot);
        let Some(&(first, _)) = self.fates.first() else { return };

        // While the same remains stay in view, they are already the last of their list.
        let last_recyclable = pool.list(List::Recycle).skip_while(|&slot| slot != first);
        if last_recyclable.map(|slot| (slot, Fate::Refresh)).eq(self.fates.iter().copied()) {
            return self.fates.clear();
        }
        sim.world.seeing.note_order(&sim.world.pool);
        for (slot, fate) in self.fates.drain(..) {
            match fate {
                Fate::Remove => sim.context().destroy(slot),
                Fate::Refresh => sim.world.pool.refresh(slot),
            }
        }
    }
}

/// Whether remains that come into view now have been out of it for too long.
pub(super) fn has_expired(remains: &Remains, last_seen: Tick, now: Tick) -> bool {
    last_seen != now && remains.expiry() != Tick(0) && remains.expiry() <= now && now > last_seen + remains.linger()
}

/// Tells an object that it was in the field.
fn notice(world: &mut World, slot: Slot, is_drawn: bool, notes_time: impl Fn() -> bool) -> Option<Fate> {
    let (now, lies_still) = (world.now, world.pool.is_on(slot, List::Inactive));
    match world.pool.kind_mut(slot) {
        Kind::Debris(piece) if is_drawn && lies_still && piece.last_seen() + DEBRIS_LINGER < now => {
            return Some(Fate::Remove);
        }
        Kind::Debris(piece) if is_drawn => piece.mark_seen(now),
        Kind::Remains(remains) if is_drawn && has_expired(remains, remains.last_seen(), now) => {
            return Some(Fate::Remove);
        }
        Kind::Remains(remains) if is_drawn && remains.last_seen() != now => {
            remains.mark_seen(now);
            return Some(Fate::Refresh);
        }
        Kind::Wreck(wreck) if notes_time() => wreck.mark_seen(now),
        Kind::Soldier(soldier) if notes_time() => soldier.mark_seen(now),
        Kind::Drone(drone) if notes_time() => drone.mark_seen(now),
        _ => {}
    }
    None
}

fn can_be_kept(world: &World, slot: Slot) -> bool {
    matches!(
        world.pool.kind(slot),
        Kind::Debris(_) | Kind::Remains(_) | Kind::Wreck(_) | Kind::Soldier(_) | Kind::Drone(_)
    )
}

fn may_set_boat_scale(program: &Program, world: &World, slot: Slot) -> bool {
    let has_boat_hook = |model| {
        model_parts(program, model).any(|(_, part)| {
            matches!(part.draw, DrawHook::Jeep | DrawHook::JeepWake) || part.depth == Some(DepthHook::JeepWake)
        })
    };
    world.vehicle_kind(slot).is_some_and(|kind| {
        has_boat_hook(world.pool.model(slot).part(program))
            || kind == VehicleKind::Helicopter && has_boat_hook(program.root(RootModel::HelicopterShadow))
    })
}

/// Such a hook runs even when the view has no room left for its part.
fn depth_hook_notes_time(part: &Part) -> bool {
    use DepthHook::{BurntBody, FlatWreck, GroundVehicle, Helicopter};
    matches!(part.depth, Some(GroundVehicle | Helicopter | FlatWreck | BurntBody))
}

fn draw_hook_notes_time(part: &Part) -> bool {
    match part.draw {
        DrawHook::Soldier => part.vertices.len() == SOLDIER_VERTICES,
        DrawHook::Drone => part.vertices.len() == DRONE_VERTICES,
        DrawHook::SoldierSwimming | DrawHook::Submarine => true,
        _ => false,
    }
}
