//! Gathers what stands in a view, and sorts it from far to near.

use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::{DepthHook, DrawHook, Part, PartId};
use openrf_data::{GameData, Program};
use openrf_sim::World;
use openrf_sim::scenery::number::RUBBLE;
use openrf_sim::view::{Actor, DepthRank, FloorRow, MAX_WIDE_PARTS, Perspective, Placement, Pose, PosedPart};
use openrf_sim::view::{Traversal, Visitor, Walk, part_position};
use openrf_sim::world::CellId;

use crate::broken_deck::broken_deck;
use crate::draw_list::MAX_SUNKEN;
use crate::{BuildingStyle, DrawList, Item, Layout, Owner};

/// That of a whole deck, which lies under everything that stands.
const BROKEN_DECK_BIAS: Fix = Fix::from_int(-40);

/// Only buffers: no draw list depends on an earlier one.
#[derive(Debug, Default)]
pub struct DrawListBuilder {
    traversal: Traversal,
    queue: DepthQueue,
}

impl DrawListBuilder {
    /// Replaces `list` with the world as the layout's camera shows it.
    pub fn build(&mut self, data: &GameData, world: &World, layout: Layout, list: &mut DrawList) {
        list.clear();
        let camera = &world.army(layout.team).camera;
        list.perspective = Perspective::new(camera.pose_at(layout.instant.unwrap_or(Fix::ONE)), layout.field);
        list.placement = match layout.instant {
            Some(instant) => Placement::Smooth(instant),
            None if layout.field.is_original_size() => Placement::Reference,
            None => Placement::Snapped,
        };
        list.rules = world.rules;
        list.now = world.now.0 as u32;
        list.boat_scale = world.boat_scale_before(layout.team);
        let walk = Walk::placed(&list.perspective, list.placement);
        let mut gatherer = Gatherer { program: &data.program, world, list, queue: &mut self.queue };
        self.traversal.run(&data.program, world, layout.team, &walk, &mut gatherer);
        list.actors.extend_from_slice(self.traversal.actors());
        self.queue.sort_into(list);
    }
}

/// Items that wait to be sorted.
#[derive(Debug)]
pub(crate) struct DepthQueue {
    items: Vec<Item>,
    ranks: Vec<DepthRank>,
}

impl Default for DepthQueue {
    fn default() -> DepthQueue {
        DepthQueue { items: Vec::with_capacity(MAX_WIDE_PARTS), ranks: Vec::with_capacity(MAX_WIDE_PARTS) }
    }
}

impl DepthQueue {
    #[inline]
    pub fn add(&mut self, item: Item, bias: Fix) {
        self.ranks.push(DepthRank::new(item.position, bias, self.items.len()));
        self.items.push(item);
    }

    /// A sunken part is not sorted: it goes straight into the list, after the tiles so far.
    pub fn add_object_part(&mut self, list: &mut DrawList, posed: PosedPart, position: Vec3) {
        let position = list.perspective.transform(position);
        let item = Item { part: posed.part, position, pose: posed.pose, owner: Owner::Actor(posed.owner) };
        if !posed.sunken {
            self.add(item, posed.bias);
        } else if list.sunken.len() < MAX_SUNKEN {
            list.sunken.push((list.tiles.len(), item));
        }
    }

    /// Leaves the queue empty.
    pub fn sort_into(&mut self, list: &mut DrawList) {
        self.ranks.sort_unstable();
        list.items.extend(self.ranks.drain(..).map(|rank| self.items[rank.number()]));
        self.items.clear();
    }
}

struct Gatherer<'a> {
    program: &'a Program,
    world: &'a World,
    list: &'a mut DrawList,
    queue: &'a mut DepthQueue,
}

impl Gatherer<'_> {
    #[inline]
    fn add_scenery(&mut self, cell: CellId, id: PartId, part: &Part, bias: Fix) {
        let grid = &self.world.grid;
        let origin = if part.jittered { grid.jittered(cell.centre()) } else { cell.centre() };
        let position = self.list.perspective.transform(part_position(part, origin));
        let mut pose = Pose { variant: grid[cell].team().0.into(), ..Pose::default() };
        if part.depth == Some(DepthHook::TowerGun) {
            let rest = self.world.tower_rest_pose(cell);
            pose.yaw = rest.heading;
            pose.pitch = rest.pitch;
        }
        let style =
            if part.draw == DrawHook::Building { building_style(self.world, cell) } else { BuildingStyle::default() };
        self.queue.add(Item { part: Some(id), position, pose, owner: Owner::Cell(style) }, bias);
    }
}

impl Visitor for Gatherer<'_> {
    fn floor_row(&mut self, row: &FloorRow) {
        self.list.floor.push(*row);
    }

    fn floor_tile(&mut self, cell: Option<CellId>) {
        self.list.tiles.push(cell.map(|cell| self.world.grid[cell].terrain()));
        if let Some(cell) = cell
            && let Some(id) = broken_deck(self.program, self.world, cell)
        {
            self.add_scenery(cell, id, self.program.part(id), BROKEN_DECK_BIAS);
        }
    }

    fn scenery_part(&mut self, cell: CellId, id: PartId, part: &Part) {
        self.add_scenery(cell, id, part, part.bias);
    }

    fn object_part(&mut self, _: &Actor, posed: PosedPart, position: Vec3) {
        self.queue.add_object_part(self.list, posed, position);
    }
}

fn building_style(world: &World, cell: CellId) -> BuildingStyle {
    // West of the first cell is the last.
    let west = cell.offset(-1, 0).or(CellId::new(CellId::SIDE - 1, CellId::SIDE - 1));
    let is_rubble = |neighbour: Option<CellId>| neighbour.is_some_and(|cell| world.grid[cell].scenery() == RUBBLE);
    let rubble = [west, cell.offset(1, 0), cell.offset(0, 1)].map(is_rubble);
    BuildingStyle { variety: world.grid.building_jitter(cell).variety, rubble }
}
