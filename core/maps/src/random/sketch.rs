//! The drawing of a random map while it is made. For two players, every mark is also made in the mirror.

use crate::drawing::{Drawing, Grid, Place};
use crate::ground;
use crate::legend::{Mark, Structure};
use crate::noise;
use openrf_data::Players;
use std::ops::Index;

/// The mirror stands on its column.
pub(super) const CENTRE: Place = Place(63, 63);
/// No stroke goes farther from the centre, so that sea surrounds the map.
pub(super) const REACH: i32 = 59;
/// Radii are in hundredths of a cell.
pub(super) const CELL: i32 = 100;

pub(super) struct Sketch {
    marks: Grid<Mark>,
    /// Ground where nothing may grow.
    reserved: Grid<bool>,
    seed: u32,
    is_mirrored: bool,
}

impl Index<Place> for Sketch {
    type Output = Mark;

    fn index(&self, place: Place) -> &Mark {
        &self.marks[place]
    }
}

impl Sketch {
    pub fn new(seed: u32, players: Players) -> Self {
        let (marks, reserved) = (Grid::new(Mark::Sea, |_| Mark::Sea), Grid::new(false, |_| false));
        Self { marks, reserved, seed, is_mirrored: players == Players::Two }
    }

    /// The cells to draw on; the mirror does the rest.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        self.places_near(CENTRE, CENTRE, REACH)
    }

    /// Those of them that are within `margin` of the box around two cells.
    fn places_near(&self, a: Place, b: Place, margin: i32) -> impl Iterator<Item = Place> + use<> {
        let span =
            |a: i32, b: i32, first: i32, last: i32| (a.min(b) - margin).max(first)..(a.max(b) + margin).min(last) + 1;
        let east = if self.is_mirrored { 0 } else { REACH };
        let columns = span(a.0, b.0, CENTRE.0 - REACH, CENTRE.0 + east);
        span(a.1, b.1, CENTRE.1 - REACH, CENTRE.1 + REACH).flat_map(move |y| columns.clone().map(move |x| Place(x, y)))
    }

    fn image(&self, place: Place) -> Option<Place> {
        self.is_mirrored.then_some(Place(2 * CENTRE.0 - place.0, place.1))
    }

    pub fn set(&mut self, place: Place, mark: Mark) {
        if let Some(image) = self.image(place) {
            self.marks.set(image, mark.for_other_team());
        }
        self.marks.set(place, mark);
    }

    /// From 0 to 99, in patches about `TENTHS` tenths of a cell across.
    pub fn noise<const TENTHS: i32>(&self, place: Place) -> i32 {
        noise::patches::<TENTHS>(place, self.seed).percent()
    }

    /// Puts `mark` on the cells within about `radius` of a line, with a ragged edge, if it `covers` what they have.
    fn swathe(&mut self, (from, to): (Place, Place), radius: i32, mark: Mark, covers: impl Fn(Mark) -> bool) {
        // The edge strays to either side by up to one and a half times this.
        let roughness = (radius / 5).min(2 * CELL);
        let (inner, outer) = (radius - 3 * roughness / 2, radius + 3 * roughness / 2);
        self.places_near(from, to, outer / CELL).for_each(|place| {
            if !covers(self[place]) {
                return;
            }
            let (square, divisor) = squared_distance(place, from, to);
            let is_within = |reach: i32| square * i64::from(CELL * CELL) < i64::from(reach).pow(2) * divisor;
            let edge = || radius + (2 * self.noise::<60>(place) + self.noise::<27>(place) - 149) * roughness / 100;
            if is_within(inner) || (is_within(outer) && is_within(edge())) {
                self.set(place, mark);
            }
        });
    }

    pub fn stroke(&mut self, from: Place, to: Place, radius: i32, mark: Mark) {
        self.swathe((from, to), radius, mark, |old| old != mark);
    }

    /// Makes the sea along a line shallow.
    pub fn ford(&mut self, from: Place, to: Place) {
        self.swathe((from, to), 3 * CELL, Mark::Shallows, |old| old == Mark::Sea);
    }

    pub fn is_reserved(&self, place: Place) -> bool {
        self.reserved[place]
    }

    /// Makes a cell and its neighbours dry, and keeps them clear of plants.
    pub fn reserve(&mut self, place: Place) {
        self.fill_around(place);
        place.block().for_each(|near| self.reserved.set(near, true));
    }

    /// Tells whether there was any water to fill.
    fn fill_around(&mut self, place: Place) -> bool {
        let mut was_wet = false;
        for near in place.block().filter(|near| near.is_on_map()) {
            if matches!(self[near], Mark::Sea | Mark::Shallows) {
                self.set(near, Mark::Sand);
                was_wet = true;
            }
        }
        was_wet
    }

    pub fn build(&mut self, place: Place, mark: Mark) {
        self.reserve(place);
        self.set(place, mark);
    }

    /// A straight road, with a gate in each wall that it meets. It bridges water, or else stops short of it.
    pub fn road(&mut self, from: Place, to: Place, has_bridge: bool) {
        let step = from.step_towards(to);
        let line: Vec<Place> = (0..=from.steps_to(to)).map(|index| from + step * index).collect();
        // One span from the first water to the last, as two bridges could not share an end.
        let is_wet = |place: &Place| has_bridge && !self[*place].is_land();
        let span = line.iter().position(is_wet).zip(line.iter().rposition(is_wet));
        let deck = if step.1 == 0 { Mark::BridgeEastWest } else { Mark::BridgeNorthSouth };
        for (index, &place) in line.iter().enumerate() {
            let is_within =
                |margin| span.is_some_and(|(first, last)| first <= index + margin && index <= last + margin);
            match self[place] {
                Mark::Built(Structure::Wall, team) => self.set(place, Mark::Built(Structure::Gate, team)),
                Mark::Built(..) => {}
                _ if is_within(0) => self.set(place, deck),
                _ if is_within(1) => self.set(place, Mark::Road),
                _ if has_bridge || place.block().all(|near| self[near].is_land()) => self.build(place, Mark::Road),
                _ => {}
            }
        }
    }

    /// Washes away land for which there is no piece of shore.
    pub fn erode(&mut self) {
        self.mend(|sketch, place| {
            let is_ford = sketch[place].is_land() && place.neighbours().any(|near| sketch[near] == Mark::Shallows);
            sketch.set(place, if is_ford { Mark::Shallows } else { Mark::Sea });
            true
        });
    }

    /// Widens such land instead, once things stand on it.
    pub fn silt_up(&mut self) {
        self.mend(Self::fill_around);
    }

    /// Repairs blemishes for as long as `repair` changes something.
    fn mend(&mut self, repair: fn(&mut Self, Place) -> bool) {
        let mut suspects: Vec<Place> = self.places().filter(|&place| self[place] != Mark::Sea).collect();
        while !suspects.is_empty() {
            suspects.retain(|&place| ground::blemish(&self.marks, place).is_some());
            suspects.retain(|&place| repair(self, place));
            // A repair changes the cells next to it, and a blemish depends on the cells up to two away.
            suspects = suspects.iter().flat_map(|&place| self.places_near(place, place, 3)).collect();
            suspects.sort_unstable();
            suspects.dedup();
        }
    }

    pub fn into_drawing(self) -> Drawing {
        Drawing::of(self.marks)
    }
}

/// The square of the distance from a cell to the line between two others, as a dividend and a divisor.
fn squared_distance(place: Place, from: Place, to: Place) -> (i64, i64) {
    let [x, y, east, south] = [place.0 - from.0, place.1 - from.1, to.0 - from.0, to.1 - from.1].map(i64::from);
    let (along, length) = (x * east + y * south, east * east + south * south);
    if along <= 0 {
        (x * x + y * y, 1)
    } else if along >= length {
        ((x - east).pow(2) + (y - south).pow(2), 1)
    } else {
        ((x * south - y * east).pow(2), length)
    }
}
