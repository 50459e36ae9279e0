//! The depth queue of one view. When nothing is to be painted it only notes what the state needs.

use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::{DepthHook, DrawHook, Part, PartId, RootModel};

use super::depth::{Stage, Staged};
use super::lens::depth_key;
use super::notice::Notice;
use super::scene::MAX_SUNKEN;
use super::{Actor, DRONE_VERTICES, Item, Lens, MAX_ITEMS, Owner, Plot, Pose, Role, SOLDIER_VERTICES, Sight};

/// A cell as one part of its scenery sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Site {
    pub position: Vec3,
    pub team: i32,
    pub plot: Plot,
    /// A tower's yaw and pitch.
    pub rest_pose: (Angle, Angle),
}

#[derive(Debug)]
pub(super) struct Queue {
    pub sight: Sight,
    /// One for each of the sight's actors.
    pub notices: Vec<Notice>,
    painting: bool,
    length: usize,
    unsorted: Vec<Item>,
    ranks: Vec<Rank>,
    /// The last item in drawing order that sets the boat scale, and to what.
    boat: Option<(Option<Rank>, Fix)>,
}

/// A place in the drawing order: by falling key, then by arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i64);

impl Rank {
    fn new(key: i32, arrival: usize) -> Rank {
        Rank(-i64::from(key) << 16 | arrival as i64)
    }

    fn arrival(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

impl Default for Queue {
    fn default() -> Self {
        let sight = Sight::default();
        let notices = Vec::with_capacity(sight.actors.capacity());
        let (unsorted, ranks) = (Vec::with_capacity(MAX_ITEMS), Vec::with_capacity(MAX_ITEMS));
        Queue { sight, notices, painting: false, length: 0, unsorted, ranks, boat: None }
    }
}

impl Queue {
    pub fn begin(&mut self, lens: Lens, now: u32, boat_scale: Option<Fix>, painting: bool) {
        self.sight.clear();
        (self.sight.lens, self.sight.now, self.sight.boat_scale) = (lens, now, boat_scale);
        (self.painting, self.length, self.boat) = (painting, 0, None);
        self.notices.clear();
        self.unsorted.clear();
        self.ranks.clear();
    }

    pub fn enlist(&mut self, actor: Actor) -> u16 {
        self.sight.actors.push(actor);
        self.notices.push(Notice::default());
        self.notices.len() as u16 - 1
    }

    /// Queues one part of a cell's scenery. `site` is asked only for a picture.
    #[inline]
    pub fn scenery(&mut self, id: PartId, part: &Part, site: impl FnOnce() -> Site) {
        if self.length == MAX_ITEMS {
            return;
        }
        if self.painting {
            let site = site();
            let (yaw, pitch) = site.rest_pose;
            let position = self.sight.lens.place(part, site.position);
            let pose = Pose { yaw, pitch, variant: site.team, ..Pose::default() };
            self.ranks.push(Rank::new(depth_key(position, part.bias), self.length));
            self.unsorted.push(Item { part: Some(id), position, pose, owner: Owner::Cell(site.plot) });
        }
        self.length += 1;
    }

    /// Queues an object's model. `jitter` moves a position as scenery there is moved.
    pub fn actor(&mut self, program: &Program, index: u16, pad_closed: bool, jitter: impl Fn(Vec3) -> Vec3) {
        let actor = self.sight.actors[usize::from(index)];
        let origin = |part: &Part| if part.jittered { jitter(actor.position) } else { actor.position };
        if let (Role::Remains { .. }, Some(id)) = (actor.role, actor.model) {
            let part = program.part(id);
            let staged = Staged::plain(&actor, index, Some(id), part.bias);
            return self.add(program, staged, |lens| lens.transform(origin(part)));
        }

        let mut shows_own_geometry = actor.model.is_none();
        for (id, part) in program.chain(actor.model).take_while(|(_, part)| !part.is_empty()) {
            use DepthHook::{BurntBody, FlatWreck, GroundVehicle, Helicopter, TowerGun};
            let notice = &mut self.notices[usize::from(index)];
            notice.stamped |= matches!(part.depth, Some(GroundVehicle | Helicopter | FlatWreck | BurntBody));
            notice.gun_seen |= part.depth == Some(TowerGun);
            let stage = Stage { program, actors: &self.sight.actors, now: self.sight.now, pad_closed };
            if let Some(staged) = stage.run(index, id, part) {
                self.add(program, staged, |lens| lens.place(part, origin(part)));
            }
            let is_flash = || {
                [RootModel::GroundFlash0, RootModel::GroundFlash1].map(|flash| program.root(flash)).contains(&Some(id))
            };
            if matches!(actor.role, Role::Explosion { .. }) && is_flash() {
                shows_own_geometry = true;
                break;
            }
        }
        if shows_own_geometry {
            let on_ground = match actor.role {
                Role::Explosion { explosion, .. } => program.effects.explosions[usize::from(explosion.0)].on_ground,
                _ => false,
            };
            let origin = if on_ground { actor.position.on_ground() } else { actor.position };
            self.add(program, Staged::plain(&actor, index, None, Fix::ZERO), |lens| lens.transform(origin));
        }
    }

    fn add(&mut self, program: &Program, staged: Staged, place: impl FnOnce(&Lens) -> Vec3) {
        if !staged.sunken && self.length == MAX_ITEMS {
            return;
        }
        let (owner, part) = (usize::from(staged.owner), staged.part.map(|id| program.part(id)));
        self.notices[owner].queued = true;
        self.notices[owner].stamped |= part.is_some_and(stamps_when_drawn);
        let boat_scale = part.and_then(|part| self.sight.actors[owner].boat_scale(part));
        if self.painting || boat_scale.is_some() {
            let position = place(&self.sight.lens);
            let rank = (!staged.sunken).then(|| Rank::new(depth_key(position, staged.bias), self.length));
            if let Some(scale) = boat_scale.filter(|_| self.boat.is_none_or(|(last, _)| last <= rank)) {
                self.boat = Some((rank, scale));
            }
            let item = Item { part: staged.part, position, pose: staged.pose, owner: Owner::Actor(staged.owner) };
            match rank {
                _ if !self.painting => {}
                None if self.sight.sunken.len() == MAX_SUNKEN => {}
                None => self.sight.sunken.push((self.sight.tiles.len(), item)),
                Some(rank) => {
                    self.ranks.push(rank);
                    self.unsorted.push(item);
                }
            }
        }
        self.length += usize::from(!staged.sunken);
    }

    /// As the pass leaves it.
    pub fn boat_scale(&self) -> Option<Fix> {
        self.boat.map(|(_, scale)| scale).or(self.sight.boat_scale)
    }

    /// Puts the items into the sight in drawing order.
    pub fn sort(&mut self) {
        self.ranks.sort_unstable();
        let shown =
            |item: &Item| !matches!(item.owner, Owner::Actor(index) if self.notices[usize::from(index)].withdrawn);
        self.sight.items.extend(self.ranks.iter().map(|rank| self.unsorted[rank.arrival()]).filter(shown));
    }
}

fn stamps_when_drawn(part: &Part) -> bool {
    match part.draw {
        DrawHook::Soldier => part.vertices.len() == SOLDIER_VERTICES,
        DrawHook::Drone => part.vertices.len() == DRONE_VERTICES,
        DrawHook::SoldierSwimming | DrawHook::Submarine => true,
        _ => false,
    }
}
