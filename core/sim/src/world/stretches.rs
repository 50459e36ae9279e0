//! Which parts of the grid a savestate has to hold. Most of a map is open sea that nothing ever touches.

use openrf_data::Bounded;

use super::grid::{CELLS, Cell};

/// The cells of a row that are saved together.
pub(super) const STRETCH: usize = 16;
pub(super) const STRETCHES: usize = CELLS / STRETCH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stretches {
    /// What every cell is in the stretches that are not listed.
    pub background: Cell,
    /// In the order in which they were added, so that each keeps its place from one savestate to the next.
    numbers: Bounded<u16, STRETCHES>,
    is_listed: [bool; STRETCHES],
}

impl Stretches {
    pub fn none(background: Cell) -> Self {
        Self { background, numbers: Bounded::default(), is_listed: [false; STRETCHES] }
    }

    /// Those that differ from the map's last corner.
    pub fn of(cells: &[Cell]) -> Self {
        let mut stretches = Self::none(cells[CELLS - 1]);
        for (number, stretch) in cells.as_chunks().0.iter().enumerate() {
            if *stretch != [stretches.background; STRETCH] {
                stretches.add(number);
            }
        }
        stretches
    }

    /// Says whether there is such a stretch, and it was not listed yet.
    #[inline]
    pub fn add(&mut self, number: usize) -> bool {
        let is_new = self.is_listed.get_mut(number).is_some_and(|is_listed| !std::mem::replace(is_listed, true));
        if is_new {
            self.numbers.push(number as u16);
        }
        is_new
    }

    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }
}
