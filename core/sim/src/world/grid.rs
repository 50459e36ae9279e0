//! The map: 128 by 128 cells of 32 pixels.

use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Random, Vec3};

use super::object::Link;
use super::stretches::{STRETCH, Stretches};
use crate::world::{Slot, Team};

const SIDE: i32 = 128;
pub(super) const CELLS: usize = (SIDE * SIDE) as usize;
/// The length of the map's side.
pub const MAP_SIZE: Fix = Fix::from_int(SIDE * 32);
pub(super) const MAX_FLAG_SITES: usize = 254;
pub(super) const JITTER_ENTRIES: usize = 256;

/// A cell of the map, or the one that stands for everything beyond it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Encode, Decode)]
#[cbor(transparent)]
#[repr(transparent)]
pub struct CellId(#[n(0)] pub u16);

impl CellId {
    pub const OUTSIDE: CellId = CellId(CELLS as u16);
    pub const SIDE: i32 = SIDE;

    #[inline]
    pub fn new(column: i32, row: i32) -> Option<CellId> {
        ((0..SIDE).contains(&column) && (0..SIDE).contains(&row)).then(|| CellId((row * SIDE + column) as u16))
    }

    /// The column and row of a position, which may be off the map.
    #[inline]
    pub fn coordinates(position: Vec3) -> (i32, i32) {
        (position.x.0 >> 21, position.y.0 >> 21)
    }

    #[inline]
    pub fn at(position: Vec3) -> CellId {
        let (column, row) = CellId::coordinates(position);
        CellId::new(column, row).unwrap_or(CellId::OUTSIDE)
    }

    /// The centre of the square that a position is in, on or off the map.
    #[inline]
    pub fn centre_near(position: Vec3) -> Vec3 {
        let (column, row) = CellId::coordinates(position);
        Vec3::pixels(column * 32 + 16, row * 32 + 16, 0)
    }

    pub fn all() -> impl Iterator<Item = CellId> {
        (0..CELLS as u16).map(CellId)
    }

    #[inline]
    pub fn is_outside(self) -> bool {
        self >= CellId::OUTSIDE
    }

    #[inline]
    pub fn column(self) -> i32 {
        i32::from(self.0) % SIDE
    }

    #[inline]
    pub fn row(self) -> i32 {
        i32::from(self.0) / SIDE
    }

    #[inline]
    pub fn centre(self) -> Vec3 {
        Vec3::pixels(self.column() * 32 + 16, self.row() * 32 + 16, 0)
    }

    /// A neighbour as the original finds it, by cell number, so that east of the last column is the next row's first.
    #[inline]
    pub fn offset(self, columns: i32, rows: i32) -> Option<CellId> {
        let number = i32::from(self.0) + rows * SIDE + columns;
        (!self.is_outside() && (0..SIDE * SIDE).contains(&number)).then_some(CellId(number as u16))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(pub(super) u32);

/// The first bit and the width of each field of a cell.
const TERRAIN: (u32, u32) = (0, 7);
const SCENERY: (u32, u32) = (7, 7);
const TEAM: (u32, u32) = (14, 2);
const FIRST_OBJECT: (u32, u32) = (16, 9);
const HIT_POINTS: (u32, u32) = (25, 3);
const MINE: (u32, u32) = (31, 1);

impl Cell {
    #[inline]
    fn get(self, (first, width): (u32, u32)) -> u16 {
        ((self.0 >> first) & ((1 << width) - 1)) as u16
    }

    /// Keeps the value's low bits.
    #[inline]
    fn set(&mut self, (first, width): (u32, u32), value: impl Into<u32>) {
        let mask = ((1 << width) - 1) << first;
        self.0 = self.0 & !mask | (value.into() << first) & mask;
    }

    /// Also the number of the ground's cel.
    #[inline]
    pub fn terrain(self) -> u8 {
        self.get(TERRAIN) as u8
    }

    pub fn set_terrain(&mut self, terrain: u8) {
        self.set(TERRAIN, terrain);
    }

    /// 0 for none.
    #[inline]
    pub fn scenery(self) -> u8 {
        self.get(SCENERY) as u8
    }

    pub fn set_scenery(&mut self, number: u8) {
        self.set(SCENERY, number);
    }

    /// The scenery's team; for some ruins, which picture to show.
    #[inline]
    pub fn team(self) -> Team {
        Team(self.get(TEAM) as u8)
    }

    pub fn set_team(&mut self, team: Team) {
        self.set(TEAM, team.0);
    }

    /// Scenery with none cannot be damaged.
    #[inline]
    pub fn hit_points(self) -> u8 {
        self.get(HIT_POINTS) as u8
    }

    pub fn set_hit_points(&mut self, points: u8) {
        self.set(HIT_POINTS, points);
    }

    #[inline]
    pub fn has_mine(self) -> bool {
        self.get(MINE) != 0
    }

    pub fn set_mine(&mut self, present: bool) {
        self.set(MINE, present);
    }

    /// The latest object to have entered it.
    #[inline]
    pub fn first_object(self) -> Option<Slot> {
        Link(self.get(FIRST_OBJECT)).get()
    }

    #[inline]
    pub(super) fn set_first_object(&mut self, slot: Option<Slot>) {
        self.set(FIRST_OBJECT, Link::from(slot).0);
    }
}

/// Per-level noise that keeps scenery from looking regular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Jitter {
    pub dx: i8,
    pub dy: i8,
    /// Takes a random draw, as in the original, but nothing reads it.
    pub spare: u8,
    pub variety: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct FlagSites {
    pub count: u16,
    pub cells: [CellId; MAX_FLAG_SITES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Arrays {
    pub cells: [Cell; CELLS + 1],
    pub jitter: [Jitter; JITTER_ENTRIES],
    pub flag_sites: [FlagSites; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) arrays: Box<Arrays>,
    pub(super) stretches: Box<Stretches>,
}

impl Default for Grid {
    fn default() -> Grid {
        Grid { arrays: bytemuck::zeroed_box(), stretches: Box::new(Stretches::none(Cell(0))) }
    }
}

impl Grid {
    /// Row by row, then the outside cell.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.arrays.cells
    }

    /// To be called once the map is laid, which touches every cell.
    pub(super) fn find_stretches(&mut self) {
        *self.stretches = Stretches::of(&self.arrays.cells);
    }

    /// How many cells have an object in them.
    pub(super) fn occupied_cells(&self) -> usize {
        let count = |cells: &[Cell]| cells.iter().filter(|cell| cell.first_object().is_some()).count();
        let ((stretches, outside), numbers) = (self.arrays.cells.as_chunks::<STRETCH>(), self.stretches.numbers());
        let listed: usize = numbers.iter().map(|&number| count(&stretches[usize::from(number)])).sum();
        listed + count(outside) + count(&[self.stretches.background]) * (CELLS - numbers.len() * STRETCH)
    }

    /// A map always gets the same jitter, since the seed is the sum of its tile bytes.
    pub fn make_jitter(&mut self, tiles: &[u8]) {
        let mut random = Random(tiles.iter().map(|&tile| u32::from(tile)).sum());
        for entry in &mut self.arrays.jitter {
            let (dx, dy) = ((random.range(25) - 12) as i8, (random.range(25) - 12) as i8);
            *entry = Jitter { dx, dy, spare: random.range(11) as u8, variety: random.range(256) as u8 };
        }
    }

    pub fn jitter_table(&self) -> &[Jitter; JITTER_ENTRIES] {
        &self.arrays.jitter
    }

    /// Where jittered scenery stands whose cell has this centre.
    #[inline]
    pub fn jittered(&self, centre: Vec3) -> Vec3 {
        let (column, row) = CellId::coordinates(centre);
        let Jitter { dx, dy, .. } = self.arrays.jitter[(16 * (row & 15) + (column & 15)) as usize];
        centre + Vec3::pixels(dx.into(), dy.into(), 0)
    }

    /// The entry that varies towers and buildings. The original means the one of [`Grid::jittered`], but masks
    /// the cell's number as if rows were 32 cells long.
    #[inline]
    pub fn building_jitter(&self, cell: CellId) -> Jitter {
        self.arrays.jitter[usize::from((cell.0 & 15) + ((cell.0 & 0x1e0) >> 1))]
    }

    /// The cells in which the team's flag can be hidden.
    pub fn flag_sites(&self, team: Team) -> &[CellId] {
        let sites = &self.arrays.flag_sites[team.index()];
        &sites.cells[..usize::from(sites.count).min(MAX_FLAG_SITES)]
    }

    pub(super) fn add_flag_site(&mut self, team: Team, cell: CellId) {
        let sites = &mut self.arrays.flag_sites[team.index()];
        if let Some(place) = sites.cells.get_mut(usize::from(sites.count)) {
            *place = cell;
            sites.count += 1;
        }
    }
}

impl Index<CellId> for Grid {
    type Output = Cell;
    #[inline]
    fn index(&self, cell: CellId) -> &Cell {
        &self.arrays.cells[usize::from(cell.0).min(CELLS)]
    }
}

impl IndexMut<CellId> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: CellId) -> &mut Cell {
        self.stretches.add(usize::from(cell.0) / STRETCH);
        &mut self.arrays.cells[usize::from(cell.0).min(CELLS)]
    }
}
