//! A map as its maker drew it, in the middle of a sea.

use super::Remark;
use super::legend::{Mark, Structure};
use openrf_data::Map;
use std::ops::{Add, Index, Mul};

const SIDE: i32 = Map::MAX_SIDE as i32;
const CELLS: usize = Map::MAX_SIDE * Map::MAX_SIDE;

/// A cell, or a step from one: east and south.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub i32, pub i32);

pub(super) const NORTH: Place = Place(0, -1);
pub(super) const EAST: Place = Place(1, 0);
pub(super) const SOUTH: Place = Place(0, 1);
pub(super) const WEST: Place = Place(-1, 0);
pub(super) const SIDES: [Place; 4] = [NORTH, EAST, SOUTH, WEST];
/// Clockwise from the north-west.
pub(super) const CORNERS: [Place; 4] = [Place(-1, -1), Place(1, -1), Place(1, 1), Place(-1, 1)];
const BLOCK: [Place; 9] = [NORTH, EAST, SOUTH, WEST, CORNERS[0], CORNERS[1], CORNERS[2], CORNERS[3], Place(0, 0)];

impl Place {
    /// Every cell of the map, in the order of its tiles.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS).map(Self::at)
    }

    fn at(index: usize) -> Self {
        Self((index % Map::MAX_SIDE) as i32, (index / Map::MAX_SIDE) as i32)
    }

    pub fn is_on_map(self) -> bool {
        self.index().is_some()
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        BLOCK[..8].iter().map(move |&step| self + step)
    }

    /// The cell and its neighbours.
    pub fn block(self) -> impl Iterator<Item = Self> {
        BLOCK.iter().map(move |&step| self + step)
    }

    pub fn steps_to(self, other: Self) -> i32 {
        (other.0 - self.0).abs() + (other.1 - self.1).abs()
    }

    pub fn step_towards(self, other: Self) -> Self {
        Self((other.0 - self.0).signum(), (other.1 - self.1).signum())
    }

    fn index(self) -> Option<usize> {
        ((0..SIDE).contains(&self.0) && (0..SIDE).contains(&self.1)).then(|| (self.1 * SIDE + self.0) as usize)
    }
}

impl Add for Place {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self(self.0 + step.0, self.1 + step.1)
    }
}

impl Mul<i32> for Place {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

/// A value for each cell, and one for all that lies off the map.
pub(super) struct Grid<T> {
    cells: Box<[T; CELLS]>,
    outside: T,
}

impl<T> Grid<T> {
    pub fn new(outside: T, value: impl Fn(Place) -> T) -> Self {
        let cells: Box<[T]> = Place::all().map(value).collect();
        Self { cells: cells.try_into().ok().expect("there is a value for each cell"), outside }
    }

    pub fn set(&mut self, place: Place, value: T) {
        if let Some(index) = place.index() {
            self.cells[index] = value;
        }
    }
}

impl<T> Index<Place> for Grid<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        place.index().map_or(&self.outside, |index| &self.cells[index])
    }
}

pub(super) struct Drawing {
    pub marks: Grid<Mark>,
    /// The cells that have a structure.
    built: Vec<Place>,
    /// The cell of the first character of the first row.
    corner: Place,
    first_line: usize,
}

impl Drawing {
    /// Centres `rows`, which fit the map and began on `first_line` of the text.
    pub fn new(rows: &[Vec<Mark>], first_line: usize) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let corner = Place((SIDE - width as i32) / 2, (SIDE - rows.len() as i32) / 2);
        let mut marks = Grid::new(Mark::Sea, |_| Mark::Sea);
        for (y, row) in (0..).zip(rows) {
            (0..).zip(row).for_each(|(x, &mark)| marks.set(corner + Place(x, y), mark));
        }
        Self { corner, first_line, ..Self::of(marks) }
    }

    /// A drawing that has no text. Its remarks count from the corner of the map.
    pub fn of(marks: Grid<Mark>) -> Self {
        let built = Place::all().filter(|&place| matches!(marks[place], Mark::Built(..))).collect();
        Self { marks, built, corner: Place(0, 0), first_line: 1 }
    }

    pub fn places_of(&self, structure: Structure, team: u8) -> impl Iterator<Item = Place> {
        self.built.iter().copied().filter(move |&place| self.marks[place] == Mark::Built(structure, team))
    }

    /// About a cell that was drawn.
    pub fn remark(&self, place: Place, message: impl Into<String>) -> Remark {
        let (across, down) = ((place.0 - self.corner.0) as usize, (place.1 - self.corner.1) as usize);
        Remark { line: self.first_line + down, column: across + 1, message: message.into() }
    }

    /// About the drawing as a whole.
    pub fn general_remark(&self, message: impl Into<String>) -> Remark {
        self.remark(self.corner, message)
    }
}
