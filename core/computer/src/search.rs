//! Finding the cheapest route over the cells, a little in each step.

use std::collections::BinaryHeap;

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use openrf_data::Bounded;
use openrf_sim::collision::Water;
use openrf_sim::scenery::{number, terrain};
use openrf_sim::world::{CellId, Kind};

use crate::map_reader::{Gait, MINE_BERTH, MapReader, Obstacle, around, square_distance};

const CELLS: usize = CellId::OUTSIDE.0 as usize;
/// The work of one step, in cells taken off the frontier.
const BUDGET: i32 = 160;
const MAX_FRONTIER: usize = 2048;
/// A longer route is followed this far and then sought again.
const MAX_ROUTE: usize = 512;
/// A tower's range, and a little more, in cells and squared.
pub const DANGER_SQUARED: i32 = 42;

/// Straight ones are even.
const WAYS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The bits of a cell's mark. A step's cost depends only on the cell entered and on whether it is diagonal, so the
/// first offer of each kind is the best, and no costs need be kept.
const WAY: u8 = 0x07;
const PROGRESS: u8 = 0x18;
const OFFERED_DIAGONALLY: u8 = 0x08;
const OFFERED_STRAIGHT: u8 = 0x10;
const SETTLED: u8 = 0x18;
const UNDER_FIRE: u8 = 0x20;
const MINED: u8 = 0x40;
const CANDIDATE: u8 = 0x80;

/// A straight step over sand costs 10, which is about three times fewer than the ticks that it takes a tank.
const MAX_COST: u32 = 0x7fff;
const MINE_COST: u32 = 2500;
const SHUNNED_COST: u32 = 150;

/// The cells still to visit, the next one last.
pub type Route = Bounded<CellId, MAX_ROUTE>;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Search {
    /// One for each cell; none while there is no search.
    #[cbor(n(0), with = "openrf_data::bounded::bytes")]
    marks: Bounded<u8, CELLS>,
    #[n(1)]
    frontier: Frontier,
    #[n(2)]
    start: CellId,
}

/// Each entry is the complement of a cost, a cell and the way into it, so the cheapest is the greatest.
#[derive(Debug)]
struct Frontier(BinaryHeap<u32>);

impl Frontier {
    /// With all the room that it will ever need, so that no step allocates.
    fn of(entries: &[u32]) -> Frontier {
        let mut heap = Vec::with_capacity(MAX_FRONTIER);
        heap.extend(entries);
        Frontier(heap.into())
    }
}

impl Default for Frontier {
    fn default() -> Frontier {
        Frontier::of(&[])
    }
}

impl Clone for Frontier {
    fn clone(&self) -> Frontier {
        Frontier::of(self.0.as_slice())
    }
}

impl PartialEq for Frontier {
    fn eq(&self, other: &Frontier) -> bool {
        self.0.as_slice() == other.0.as_slice()
    }
}

impl<C> Encode<C> for Frontier {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        context: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        self.0.as_slice().encode(encoder, context)
    }
}

impl<'b, C> Decode<'b, C> for Frontier {
    fn decode(decoder: &mut Decoder<'b>, context: &mut C) -> Result<Frontier, decode::Error> {
        let entries: Bounded<u32, MAX_FRONTIER> = Decode::decode(decoder, context)?;
        Ok(Frontier::of(&entries))
    }
}

pub enum Finding<T> {
    Pending,
    Found { goal: T, end: CellId, cost: u32 },
    Nothing,
}

/// What is being sought, and how.
pub struct RouteQuery<'a> {
    pub look: MapReader<'a>,
    pub gait: Gait,
    /// Cells in which it has been stuck.
    pub shunned: &'a [CellId],
    /// The goal may be something solid, which is reached by running into it.
    pub rams: bool,
}

impl Search {
    pub fn is_running(&self) -> bool {
        self.marks.len() == CELLS
    }

    pub fn stop(&mut self) {
        self.marks.clear();
        self.frontier.0.clear();
    }

    /// Starts afresh, and notes where the towers and the mines are. The goals are to be marked next.
    pub fn begin(&mut self, look: MapReader, start: CellId) {
        self.stop();
        self.marks.extend(std::iter::repeat_n(0, CELLS));
        self.start = start;
        self.offer(0, start, 0);
        for cell in CellId::all().filter(|&cell| look.world.grid[cell].hit_points() != 0 && look.is_hostile_tower(cell))
        {
            self.mark(cell, DANGER_SQUARED, UNDER_FIRE);
        }
        let pool = &look.world.pool;
        for mine in pool.live().filter(|&slot| matches!(pool.kind(slot), Kind::Mine(_))).map(|slot| pool[slot].position)
        {
            for cell in around(CellId::at(mine), 1) {
                self.marks[usize::from(cell.0)] |=
                    if square_distance(cell.centre(), mine) < MINE_BERTH { MINED } else { 0 };
            }
        }
        // The other team's lift takes back a flag that comes within a cell of it, and crushes what stands on it.
        for &pad in look.world.army(look.team.other()).pads.iter() {
            self.mark(pad, 2, UNDER_FIRE);
        }
    }

    /// Has the cells within a squared distance of one tested as goals.
    pub fn propose(&mut self, cell: CellId, radius_squared: i32) {
        self.mark(cell, radius_squared, CANDIDATE);
    }

    fn mark(&mut self, cell: CellId, radius_squared: i32, bit: u8) {
        let radius = radius_squared.isqrt();
        let last = CellId::SIDE - 1;
        for row in (cell.row() - radius).max(0)..=(cell.row() + radius).min(last) {
            let reach = (radius_squared - (row - cell.row()).pow(2)).isqrt();
            let [west, east] =
                [-reach, reach].map(|columns| (row * CellId::SIDE + (cell.column() + columns).clamp(0, last)) as usize);
            self.marks[west..=east].iter_mut().for_each(|mark| *mark |= bit);
        }
    }

    fn offer(&mut self, cost: u32, cell: CellId, way: usize) {
        if self.frontier.0.len() < MAX_FRONTIER && !cell.is_outside() {
            self.frontier.0.push(!(cost.min(MAX_COST) << 17 | u32::from(cell.0) << 3 | way as u32));
        }
    }

    /// Does one step's share. `test` is asked about each proposed cell, nearest first, and takes its work off the budget.
    pub fn advance<T>(
        &mut self,
        query: &RouteQuery,
        mut test: impl FnMut(CellId, &mut i32) -> Option<T>,
    ) -> Finding<T> {
        let mut budget = BUDGET;
        while budget > 0 {
            let Some(entry) = self.frontier.0.pop().map(|entry| !entry) else { return Finding::Nothing };
            let cost = entry >> 17;
            let cell = CellId((entry >> 3) as u16 & 0x3fff);
            let mark = &mut self.marks[usize::from(cell.0)];
            if *mark & PROGRESS == SETTLED {
                continue;
            }
            *mark |= SETTLED | entry as u8 & WAY;
            budget -= 1;
            if *mark & CANDIDATE != 0
                && let Some(goal) = test(cell, &mut budget)
            {
                return Finding::Found { goal, end: cell, cost };
            }
            self.expand(query, cell, cost);
        }
        Finding::Pending
    }

    fn expand(&mut self, query: &RouteQuery, from: CellId, cost: u32) {
        let neighbours = WAYS.map(|(columns, rows)| CellId::new(from.column() + columns, from.row() + rows));
        let is_free =
            |cell: CellId| self.marks[usize::from(cell.0)] & MINED == 0 && query.look.is_open(cell, query.gait);
        let is_roomy = is_free(from);
        let free = neighbours.map(|cell| cell.is_some_and(is_free));
        for (way, cell) in neighbours.into_iter().enumerate().filter_map(|(way, cell)| Some((way, cell?))) {
            let mark = self.marks[usize::from(cell.0)];
            let is_diagonal = way & 1 == 1;
            let offer = if is_diagonal { OFFERED_DIAGONALLY } else { OFFERED_STRAIGHT };
            if mark & PROGRESS >= offer
                || is_diagonal && !(is_roomy && free[way] && free[way - 1] && free[(way + 1) % 8])
            {
                continue;
            }
            let toll = query.toll(cell, mark).or((query.rams && mark & CANDIDATE != 0).then_some(10));
            if let Some(toll) = toll {
                self.marks[usize::from(cell.0)] = mark & !PROGRESS | offer;
                self.offer(cost + if is_diagonal { toll * 7 / 5 } else { toll }, cell, way);
            }
        }
    }

    /// The cells of the route that was found, from its end back to its start.
    pub fn trail(&self, end: CellId) -> impl Iterator<Item = CellId> + Clone {
        let back = |&cell: &CellId| {
            let (columns, rows) = WAYS[usize::from(self.marks.get(usize::from(cell.0))? & WAY)];
            CellId::new(cell.column() - columns, cell.row() - rows).filter(|_| cell != self.start)
        };
        std::iter::successors(Some(end), back).take(CELLS)
    }

    pub fn route(&self, end: CellId) -> Route {
        self.trail(end).skip(self.trail(end).count().saturating_sub(MAX_ROUTE)).collect()
    }
}

impl RouteQuery<'_> {
    /// The cost of a straight step into a cell.
    fn toll(&self, cell: CellId, mark: u8) -> Option<u32> {
        let look = &self.look;
        let here = self.look.world.grid[cell];
        let on_tracks = self.gait == Gait::Tracks;
        let ground = match look.depth(cell) {
            Water::Deep if on_tracks => return None,
            Water::Deep => 45,
            _ if look.is_brink(cell) => 40,
            Water::Shallow => 14,
            Water::Dry if terrain::PAVED.contains(&here.terrain()) || number::is_bridge(here.scenery()) => 8,
            Water::Dry => 10,
        };
        let obstacle = match look.obstacle(cell, self.gait) {
            Obstacle::None => 0,
            Obstacle::Yielding => 12,
            Obstacle::Breakable(points) => {
                (if on_tracks { 30 + 8 * points } else { 70 + 15 * points }) as u32
                    * if here.team() == look.team { 2 } else { 1 }
            }
            Obstacle::Fixed => return None,
        };
        let fire = if mark & UNDER_FIRE == 0 {
            0
        } else if on_tracks {
            3
        } else {
            14
        };
        Some(
            ground
                + obstacle
                + fire
                + if mark & MINED == 0 { 0 } else { MINE_COST }
                + if self.shunned.contains(&cell) { SHUNNED_COST } else { 0 },
        )
    }
}
