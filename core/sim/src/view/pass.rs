//! One view's way through the cells, north to south and west to east.

use openrf_data::program::model::{DepthHook, DrawHook, Part};

use super::queue::{Queue, Site};
use super::scene::MAX_ACTORS;
use super::walk::{LAST_STOP, Walk};
use super::{Actor, Lens, Plot, Role, Scene};
use crate::prelude::*;
use crate::scenery::number::RUBBLE;

/// A world, and what comes of seeing a tower in it.
pub(super) trait Watched {
    fn world(&self) -> &World;

    /// The turret, if the tower in this cell wakes at the sight of the team's vehicle.
    fn wake(&mut self, cell: CellId, team: Team) -> Option<Slot>;
}

#[derive(Debug)]
pub(super) struct Pass {
    pub queue: Queue,
    /// For each stop of the walk, the first actor that waits there. A pass takes them all.
    first_waiting: Vec<Option<u16>>,
    /// For each listed actor, its stop and the next actor there, in the order of the pool's lists.
    waiting: Vec<(Option<usize>, Option<u16>)>,
    turrets: u16,
}

impl Default for Pass {
    fn default() -> Pass {
        let (first_waiting, waiting) = (vec![None; LAST_STOP + 1], Vec::with_capacity(MAX_ACTORS));
        Pass { queue: Queue::default(), first_waiting, waiting, turrets: 0 }
    }
}

impl Pass {
    /// Gives the number of other teams' turrets in view.
    pub fn run(&mut self, program: &Program, watched: &mut impl Watched, team: Team, painting: bool) -> u16 {
        let world = watched.world();
        let (camera, viewport) = (&world.army(team).camera, world.viewport(team));
        let (lens, (far, west)) = (Lens::new(camera, viewport), camera.extents(viewport));
        let walk = Walk::new(&lens, far, west);
        self.queue.begin(lens, world.now.0 as u32, world.lasting.boat_scale, painting);
        self.list(program, world, &walk);
        for row in walk.rows.iter() {
            let shows_floor = painting && row.shows_floor;
            if shows_floor {
                self.queue.sight.floor.push(row.floor);
            }
            for column in row.columns() {
                let cell = CellId::new(column, row.number);
                if let Some(cell) = cell {
                    if watched.world().grid[cell].scenery() != 0 {
                        self.queue_scenery(program, watched, team, cell);
                    }
                    self.queue_waiting(program, watched.world(), team, cell, row.stop(column));
                }
                if shows_floor && (0..row.floor.tiles).contains(&(column - row.first_tile)) {
                    self.queue.sight.tiles.push(cell.map(|cell| watched.world().grid[cell].terrain()));
                }
            }
        }
        self.queue_waiting(program, watched.world(), team, CellId::OUTSIDE, LAST_STOP);
        self.queue.review(watched.world());
        self.turrets
    }

    pub fn show(&mut self, scene: &mut Scene, team: Team) {
        self.queue.sort();
        std::mem::swap(&mut self.queue.sight, &mut scene.sights[team.index()]);
        scene.seen[team.index()] = true;
    }

    /// An object is seen or not by its origin alone, so large ones pop in and out at the edges.
    fn list(&mut self, program: &Program, world: &World, walk: &Walk) {
        self.waiting.clear();
        self.turrets = 0;
        for slot in world.pool.live() {
            let body = &world.pool[slot];
            let (stop, flies) =
                (walk.stop_at(body.position), world.vehicle_kind(slot) == Some(VehicleKind::Helicopter));
            if stop.is_none() && !flies {
                continue;
            }
            let Some(actor) = Actor::of(program, world, slot) else { continue };
            let index = self.queue.enlist(actor);
            self.waiting.push((stop, None));
            if let Some(model) = program.root(RootModel::HelicopterShadow).filter(|_| flies) {
                self.queue.enlist(actor.shadow(model, body.shadow_point(), index));
                self.waiting.push((walk.stop_at(body.shadow_point()), None));
            }
        }
        for (index, (stop, next)) in self.waiting.iter_mut().enumerate().rev() {
            *next = stop.and_then(|stop| self.first_waiting[stop].replace(index as u16));
        }
    }

    /// In the frame in which a tower wakes, its base and shadow are queued both as scenery and with the turret.
    fn queue_scenery(&mut self, program: &Program, watched: &mut impl Watched, team: Team, cell: CellId) {
        let (contents, mut woken) = (watched.world().grid[cell], None);
        for (id, part) in
            program.chain(program.scenery(contents.scenery()).model).take_while(|(_, part)| !part.is_empty())
        {
            match part.depth {
                Some(DepthHook::Hidden) => continue,
                Some(DepthHook::RuinedPlanter) if contents.team() == Team::SECOND => continue,
                Some(DepthHook::TowerGun) if contents.hit_points() == 0 => continue,
                Some(DepthHook::TowerGun) if woken.is_none() => {
                    woken = watched.wake(cell, team);
                    if woken.is_some() {
                        continue;
                    }
                }
                _ => {}
            }
            self.queue.scenery(id, part, || site(watched.world(), cell, part));
        }
        if let Some(turret) = woken.and_then(|slot| Actor::of(program, watched.world(), slot)) {
            let index = self.queue.enlist(turret);
            self.queue_actor(program, watched.world(), team, cell, index);
        }
    }

    #[inline]
    fn queue_waiting(&mut self, program: &Program, world: &World, team: Team, cell: CellId, stop: usize) {
        let mut next = self.first_waiting[stop].take();
        while let Some(index) = next {
            self.queue_actor(program, world, team, cell, index);
            next = self.waiting[usize::from(index)].1;
        }
    }

    fn queue_actor(&mut self, program: &Program, world: &World, team: Team, cell: CellId, index: u16) {
        let actor = &self.queue.sight.actors[usize::from(index)];
        self.turrets += u16::from(actor.role == Role::Turret && actor.team != i32::from(team.0) && !cell.is_outside());
        // Of the terrains under a lift, the closed pads have this bit and the open pit has not.
        let pad_closed = !cell.is_outside() && world.grid[cell].terrain() & 2 != 0;
        self.queue.actor(program, index, pad_closed, |position| world.grid.jittered(position));
    }
}

fn site(world: &World, cell: CellId, part: &Part) -> Site {
    let (grid, centre) = (&world.grid, cell.centre());
    let position = if part.jittered { grid.jittered(centre) } else { centre };
    let mut site = Site { position, team: grid[cell].team().0.into(), ..Site::default() };
    if part.depth == Some(DepthHook::TowerGun) {
        let rest = world.tower_rest_pose(cell);
        site.rest_pose = (rest.heading, rest.pitch);
    }
    if part.draw == DrawHook::Building {
        // West of the first cell is the last.
        let west = cell.offset(-1, 0).or(CellId::new(CellId::SIDE - 1, CellId::SIDE - 1));
        let is_rubble = |neighbour: Option<CellId>| neighbour.is_some_and(|cell| grid[cell].scenery() == RUBBLE);
        let rubble = [west, cell.offset(1, 0), cell.offset(0, 1)].map(is_rubble);
        site.plot = Plot { style: grid.building_jitter(cell).variety, rubble };
    }
    site
}
