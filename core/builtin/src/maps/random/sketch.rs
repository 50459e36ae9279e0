//! The drawing of a random map while it is made. For two players, every mark is also made in the mirror.

use crate::art::noise;
use crate::maps::drawing::{Grid, Place};
use crate::maps::ground;
use crate::maps::legend::{Mark, Structure};
use openrf_data::Players;
use std::ops::Index;

/// The mirror stands on its column.
pub(super) const CENTRE: Place = Place(63, 63);
/// No stroke goes farther from the centre, so that sea surrounds the map.
pub(super) const REACH: i32 = 59;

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
        let east = if self.is_mirrored { 0 } else { REACH };
        (-REACH..=REACH).flat_map(move |y| (-REACH..=east).map(move |x| CENTRE + Place(x, y)))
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

    /// From 0 to 1, in patches about `size` cells across.
    pub fn noise(&self, place: Place, size: f32) -> f32 {
        noise::smooth(place.0 as f32 / size, place.1 as f32 / size, self.seed)
    }

    /// The cells within about `radius` of a line, with a ragged edge.
    fn swathe(&self, from: Place, to: Place, radius: f32) -> Vec<Place> {
        let (east, south) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
        let is_inside = |&place: &Place| {
            let (x, y) = ((place.0 - from.0) as f32, (place.1 - from.1) as f32);
            let along = ((x * east + y * south) / (east * east + south * south).max(1.0)).clamp(0.0, 1.0);
            let beyond = libm::hypotf(x - along * east, y - along * south) - radius;
            let ragged = || 2.0 * self.noise(place, 6.0) + self.noise(place, 2.7) - 1.5;
            beyond < 3.0 && beyond < ragged() * (radius / 5.0).min(2.0)
        };
        self.places().filter(is_inside).collect()
    }

    pub fn stroke(&mut self, from: Place, to: Place, radius: f32, mark: Mark) {
        self.swathe(from, to, radius).into_iter().for_each(|place| self.set(place, mark));
    }

    /// Makes the sea along a line shallow.
    pub fn ford(&mut self, from: Place, to: Place) {
        for place in self.swathe(from, to, 3.0) {
            if self[place] == Mark::Sea {
                self.set(place, Mark::Shallows);
            }
        }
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
        let wet: Vec<Place> = place.block().filter(|&near| matches!(self[near], Mark::Sea | Mark::Shallows)).collect();
        wet.iter().for_each(|&near| self.set(near, Mark::Sand));
        !wet.is_empty()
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
        while ground::blemishes(&self.marks).into_iter().filter(|&(place, _)| repair(self, place)).count() > 0 {}
    }

    /// The drawing, without the sea around it.
    pub fn text(&self) -> String {
        let drawn: Vec<Place> = Place::all().filter(|&place| self[place] != Mark::Sea).collect();
        let span = |along: fn(&Place) -> i32| {
            drawn.iter().map(along).min().unwrap_or(0)..=drawn.iter().map(along).max().unwrap_or(0)
        };
        let columns = span(|place| place.0);
        let row = |y| columns.clone().map(|x| self[Place(x, y)].character()).collect::<String>();
        span(|place| place.1).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }
}
