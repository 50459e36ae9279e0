//! Goes through all that stands in a field of view, north to south and west to east, and changes nothing.

use openrf_data::Program;
use openrf_data::math::Vec3;
use openrf_data::program::model::{DepthHook, Part, PartId, RootModel};
use openrf_data::program::vehicle::VehicleKind;

use super::parts::scenery_parts;
use super::record::Listed;
use super::walk::Stop;
use super::{Actor, DepthHooks, FloorRow, Placement, PosedPart, Role, Walk};
use crate::world::{Body, CellId, Kind, POOL_SIZE, Slot};
use crate::{Team, World};

/// Parts past this many in one of the reference port's views are not seen.
pub const MAX_PARTS: usize = 2048;
/// The same for any other view. It allows a dozen for each cell that a helicopter sees in the widest field.
pub const MAX_WIDE_PARTS: usize = 16384;
/// A full pool, with shadows for helicopters and the remains that turrets have evicted.
pub const MAX_ACTORS: usize = 2 * POOL_SIZE;

/// Is told what a traversal comes upon, in order.
pub trait Visitor {
    /// A row of ground begins.
    fn floor_row(&mut self, _row: &FloorRow) {}

    /// The ground of a cell, after all that stands in it. There is no cell off the map.
    fn floor_tile(&mut self, _cell: Option<CellId>) {}

    fn scenery_part(&mut self, _cell: CellId, _id: PartId, _part: &Part) {}

    /// `position` is in the world.
    fn object_part(&mut self, owner: &Actor, posed: PosedPart, position: Vec3);
}

/// On the reference port's walk it shows the world as it was when a team looked at it in the latest step, and on any
/// other as that step left it. Reuse it: it keeps its buffers.
#[derive(Debug)]
pub struct Traversal {
    actors: Vec<Actor>,
    /// The actors that the walk will reach, each after the stop at which it will, sorted.
    waiting: Vec<(Stop, u16)>,
    /// How many of `waiting` have been visited.
    visited: usize,
    /// How many more parts the view has room for.
    room: usize,
}

impl Default for Traversal {
    fn default() -> Traversal {
        let actors = Vec::with_capacity(MAX_ACTORS);
        Traversal { actors, waiting: Vec::with_capacity(MAX_ACTORS), visited: 0, room: 0 }
    }
}

/// What stays the same throughout a traversal.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    program: &'a Program,
    world: &'a World,
    team: Team,
    placement: Placement,
}

impl Surroundings<'_> {
    fn actor(self, slot: Slot) -> Option<Actor> {
        let mut actor = Actor::of(self.program, self.world, slot)?;
        if let Placement::Smooth(instant) = self.placement {
            actor.move_back(self.world, slot, instant);
        }
        Some(actor)
    }
}

impl Traversal {
    /// The objects of the latest run. [`PosedPart::owner`] is an index into them.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    pub fn run(&mut self, program: &Program, world: &World, team: Team, walk: &Walk, visitor: &mut impl Visitor) {
        let around = Surroundings { program, world, team, placement: walk.placement };
        self.list_objects(around, walk);
        for (index, row) in walk.rows.iter().enumerate() {
            if row.shows_floor {
                visitor.floor_row(&row.floor);
            }
            for column in row.columns() {
                let cell = CellId::new(column, row.number);
                if let Some(cell) = cell {
                    if world.grid[cell].scenery() != 0 {
                        self.visit_scenery(around, cell, visitor);
                    }
                    self.visit_waiting(around, cell, Stop::new(index, column), visitor);
                }
                if row.shows_floor && (0..row.floor.tiles).contains(&(column - row.first_tile)) {
                    visitor.floor_tile(cell);
                }
            }
        }
        self.visit_waiting(around, CellId::OUTSIDE, Stop::LAST, visitor);
    }

    /// The reference port's walk takes an object by its origin alone, so large ones pop in and out at the edges.
    fn list_objects(&mut self, around: Surroundings, walk: &Walk) {
        let Surroundings { program, world, team, placement } = around;
        self.actors.clear();
        self.waiting.clear();
        self.visited = 0;
        self.room = if placement == Placement::Reference { MAX_PARTS } else { MAX_WIDE_PARTS };
        let mut list = |listed: Listed| match listed {
            Listed::Evicted(remains) => {
                if let Some(actor) = Actor::of_evicted(program, remains, team) {
                    self.add(actor, walk.stop_at(actor.position));
                }
            }
            Listed::Slot(slot) => {
                let body = &world.pool[slot];
                let stop = walk.stop_at(body.position);
                // A helicopter's shadow can be in the field without it.
                let flies = world.vehicle_kind(slot) == Some(VehicleKind::Helicopter);
                if stop.is_none() && !flies {
                    return;
                }
                let Some(actor) = around.actor(slot) else { return };
                let index = self.add(actor, stop);
                if let Some(model) = program.root(RootModel::HelicopterShadow).filter(|_| flies) {
                    let point = Body::shadow_of(actor.position);
                    self.add(actor.shadow(model, point, index), walk.stop_at(point));
                }
            }
        };
        if placement == Placement::Reference {
            world.seeing.for_each_listed(&world.pool, team, list);
        } else {
            // Seeing reorders remains in every step in which one comes into view, and those that overlap would flicker.
            Slot::all()
                .filter(|&slot| !matches!(world.pool.kind(slot), Kind::Free))
                .for_each(|slot| list(Listed::Slot(slot)));
        }
        self.waiting.sort_unstable();
    }

    fn add(&mut self, actor: Actor, stop: Option<Stop>) -> u16 {
        let index = self.actors.len() as u16;
        self.actors.push(actor);
        self.waiting.extend(stop.map(|stop| (stop, index)));
        index
    }

    /// Counts a part, if there is room for it.
    #[inline]
    fn admit(room: &mut usize) -> bool {
        let has_room = *room > 0;
        *room -= usize::from(has_room);
        has_room
    }

    /// In the reference port the view that wakes a tower shows its base and shadow twice: as scenery and with the turret.
    fn visit_scenery(&mut self, around: Surroundings, cell: CellId, visitor: &mut impl Visitor) {
        let Surroundings { program, world, team, placement } = around;
        let contents = world.grid[cell];
        let woken = world.seeing.woken_at(cell, team).filter(|_| placement == Placement::Reference);
        let scenery = woken.map_or(contents.scenery(), |tower| tower.scenery);
        let turret = woken.filter(|tower| tower.viewer == team).map(|tower| tower.turret);
        let mut turret_replaces_gun = turret.is_some();
        for (id, part) in scenery_parts(program, scenery, contents) {
            let is_replaced = part.depth == Some(DepthHook::TowerGun) && std::mem::take(&mut turret_replaces_gun);
            if !is_replaced && Self::admit(&mut self.room) {
                visitor.scenery_part(cell, id, part);
            }
        }
        if let Some(actor) = turret.and_then(|slot| Actor::of(program, world, slot)) {
            let index = self.add(actor, None);
            self.visit_actor(around, cell, index, visitor);
        }
    }

    #[inline]
    fn visit_waiting(&mut self, around: Surroundings, cell: CellId, stop: Stop, visitor: &mut impl Visitor) {
        while let Some(&(_, index)) = self.waiting.get(self.visited).filter(|(next, _)| *next == stop) {
            self.visited += 1;
            self.visit_actor(around, cell, index, visitor);
        }
    }

    fn visit_actor(&mut self, around: Surroundings, cell: CellId, index: u16, visitor: &mut impl Visitor) {
        let Surroundings { program, world, placement, .. } = around;
        let Traversal { actors, room, .. } = self;
        // Of the terrains under a lift, the closed pads have this bit and the open pit has not.
        // A lift that is outside the cells of the walk has no hole to show through.
        let pad_closed =
            if cell.is_outside() { placement != Placement::Reference } else { world.grid[cell].terrain() & 2 != 0 };
        let hooks = DepthHooks { program, actors, now: world.now.0 as u32, pad_closed };
        let jitter = |position| world.grid.jittered(position);
        hooks.for_each_part(index, jitter, |posed, position| {
            let owner = &actors[usize::from(posed.owner)];
            if (posed.sunken || Self::admit(room)) && !matches!(owner.role, Role::Removed) {
                visitor.object_part(owner, posed, position);
            }
        });
    }
}
