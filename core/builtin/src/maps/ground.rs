//! Picks each cell's tile, with the pieces that join sand, grass, shallows and sea.

use super::drawing::{CORNERS, EAST, Grid, Place, SIDES, WEST};
use super::legend::{Mark, Structure};
use super::structures;
use crate::art::ground::borders::{Border, MEADOW, SHELF, SHORE};
use crate::art::ground::sands::{CREEPER, DRIFTWOOD, DUNE, PEBBLES, SHELLS, TUFTS};
use crate::art::noise;
use crate::tables::terrain;
use std::collections::BTreeMap;

const SAND: u8 = 0;
const SHALLOWS: u8 = 1;
const SEA: u8 = 2;
const GRASS: u8 = 60;
const FIRST_PAD: u8 = 90;
const TREE_PLOT: u8 = 93;
const NEUTRAL: u8 = 2;
/// The share of plain shallows that shows one of their variations.
const STREWN: f32 = 0.22;

/// Terrain, scenery and team.
type Contents = (u8, u8, u8);

pub(super) fn tiles(marks: &Grid<Mark>) -> Vec<u8> {
    let mut bytes = BTreeMap::new();
    for (byte, tile) in (0u8..).zip(terrain::tiles()) {
        bytes.extend(tile.map(|tile| ((tile.terrain, tile.scenery, tile.team), byte)));
    }
    let ground = Ground::new(marks);
    Place::all().map(|place| bytes[&ground.contents(place)]).collect()
}

/// The cells that cannot show the water's edge that they have, and why.
pub(super) fn blemishes(marks: &Grid<Mark>) -> Vec<(Place, &'static str)> {
    let ground = Ground::new(marks);
    Place::all().filter_map(|place| Some((place, ground.blemish(place)?))).collect()
}

struct Ground<'a> {
    marks: &'a Grid<Mark>,
    deep: Grid<bool>,
    grassy: Grid<bool>,
}

impl<'a> Ground<'a> {
    fn new(marks: &'a Grid<Mark>) -> Self {
        Self { marks, deep: Grid::new(true, |place| is_deep(marks, place)), grassy: grassy(marks) }
    }

    fn contents(&self, place: Place) -> Contents {
        let chance = |seed| noise::hash(place.0, place.1, seed);
        let any = |first: u8, count: u8| first + (chance(1) * f32::from(count)) as u8;
        let shallows = if chance(0) < STREWN { any(24, 16) } else { SHALLOWS };
        let bare = |terrain| (terrain, 0, NEUTRAL);
        let soil = if self.grassy[place] { GRASS } else { SAND };
        match self.marks[place] {
            _ if self.deep[place] => bare(SEA),
            Mark::Sea | Mark::Shallows | Mark::BridgeEastWest | Mark::BridgeNorthSouth => {
                bare(piece(&SHELF, self.deep_corners(place)).unwrap_or(shallows))
            }
            Mark::Sand | Mark::Grass => {
                let dry = if self.grassy[place] { self.meadow(place) } else { self.sand(place) };
                bare(piece(&SHORE, self.wet_corners(place)).unwrap_or(dry))
            }
            Mark::Road => bare(structures::road(self.marks, place)),
            Mark::Bush => (soil, any(1, 2), NEUTRAL),
            Mark::Palm => (soil, any(3, 2), NEUTRAL),
            Mark::Tree if self.touches_road(place) => (TREE_PLOT, 5, NEUTRAL),
            Mark::Tree => (SAND, 5, NEUTRAL),
            Mark::Cactus => (SAND, 6, NEUTRAL),
            Mark::Rocks => (SAND, any(7, 2), NEUTRAL),
            Mark::Reef => (SHALLOWS, any(9, 2), NEUTRAL),
            Mark::Planter => (SAND, any(11, 3), NEUTRAL),
            Mark::Built(Structure::HomePad, team) => (FIRST_PAD + team, 0, team),
            Mark::Built(structure, team) => (SAND, structures::scenery(self.marks, place, structure), team),
        }
    }

    fn blemish(&self, place: Place) -> Option<&'static str> {
        let mark = self.marks[place];
        let is_coast = mark.is_land() && self.touches_water(place);
        match mark {
            Mark::Shallows if self.deep_corners(place) == [true; 4] => {
                Some("these shallows will look square: make them two cells wide")
            }
            _ if !is_coast => None,
            Mark::Sand | Mark::Grass => {
                let fits = piece(&SHORE, self.wet_corners(place)).is_some();
                (!fits).then_some("this shore will look square: make the land two cells wide")
            }
            Mark::Road if structures::bridge_ends(self.marks, place).next().is_some() => None,
            _ => Some("this shore will look square: leave a cell of sand between it and the water"),
        }
    }

    /// Open sand shows what lies near it, such as weeds by plants and flotsam by the beach, or else a dune.
    fn sand(&self, place: Place) -> u8 {
        match [WEST, Place(0, 0), EAST].map(|step| self.is_dune(place + step)) {
            [false, true, true] => return DUNE[0],
            [true, true, true] => return DUNE[1],
            [true, true, false] => return DUNE[2],
            _ => {}
        }
        let is_near = |found: &dyn Fn(Place) -> bool| place.neighbours().any(found);
        let is_green = |near| self.grassy[near] || matches!(self.marks[near], Mark::Bush | Mark::Palm | Mark::Tree);
        let (share, kinds): (f32, &[u8]) = if is_near(&|near| matches!(self.marks[near], Mark::Rocks | Mark::Cactus)) {
            (0.4, &[PEBBLES, PEBBLES, TUFTS])
        } else if is_near(&is_green) {
            (0.36, &[TUFTS, TUFTS, TUFTS, CREEPER, PEBBLES])
        } else if is_near(&|near| self.touches_water(near)) {
            (0.33, &[SHELLS, SHELLS, SHELLS, DRIFTWOOD, PEBBLES, TUFTS])
        } else {
            (0.25, &[PEBBLES, TUFTS])
        };
        let [whether, which] = [0, 1].map(|seed| noise::hash(place.0, place.1, seed));
        if whether < share { kinds[(which * kinds.len() as f32) as usize] } else { SAND }
    }

    /// Dunes run east and west for a few cells, over plain dry sand.
    fn is_dune(&self, place: Place) -> bool {
        let Place(x, y) = place;
        let is_open = self.marks[place] == Mark::Sand && !self.touches_water(place);
        is_open && (x + 2 * y) % 5 != 0 && noise::smooth(x as f32 / 2.5, y as f32, 2) > 0.55
    }

    fn touches_water(&self, place: Place) -> bool {
        self.wet_corners(place).contains(&true)
    }

    fn meadow(&self, place: Place) -> u8 {
        let sandy = corners(place, |near| !self.grassy[near]);
        piece(&MEADOW, sandy).unwrap_or(if sandy == [true; 4] { SAND } else { GRASS })
    }

    fn wet_corners(&self, place: Place) -> [bool; 4] {
        corners(place, |near| !self.marks[near].is_land())
    }

    fn deep_corners(&self, place: Place) -> [bool; 4] {
        corners(place, |near| self.deep[near])
    }

    fn touches_road(&self, place: Place) -> bool {
        SIDES.iter().any(|&step| self.marks[place + step].carries_road())
    }
}

/// Every shore is drawn against shallows, so the sea is shallow for one cell around land and reefs.
pub(super) fn is_deep(marks: &Grid<Mark>, place: Place) -> bool {
    let is_open_sea = match marks[place] {
        Mark::Sea => true,
        mark if mark.is_bridge() => SIDES.iter().all(|&step| marks[place + step] != Mark::Shallows),
        _ => false,
    };
    is_open_sea && !place.neighbours().any(|near| marks[near].is_land() || marks[near] == Mark::Reef)
}

/// Grass away from the shore, and the clumps of bushes and palms that it surrounds.
fn grassy(marks: &Grid<Mark>) -> Grid<bool> {
    let is_plant = |place| matches!(marks[place], Mark::Bush | Mark::Palm);
    let is_inland = |place: Place| place.neighbours().all(|near| marks[near].is_land());
    let mut grassy = Grid::new(false, |place| is_plant(place) || (marks[place] == Mark::Grass && is_inland(place)));
    let mut doubtful: Vec<Place> = Place::all().filter(|&place| is_plant(place)).collect();
    while let Some(place) = doubtful.pop() {
        if grassy[place] && place.neighbours().any(|near| !grassy[near]) {
            grassy.set(place, false);
            doubtful.extend(place.neighbours().filter(|&near| is_plant(near)));
        }
    }
    grassy
}

/// For each corner of a cell, whether one of the three other cells that meet there is outer ground. Cells that share a
/// corner agree on it, and so their pieces join.
fn corners(place: Place, is_outer: impl Fn(Place) -> bool) -> [bool; 4] {
    CORNERS.map(|Place(x, y)| [Place(x, 0), Place(0, y), Place(x, y)].into_iter().any(|step| is_outer(place + step)))
}

/// The piece with outer ground at just those corners. There is none for all four, or for two opposite ones.
fn piece(border: &Border, outer: [bool; 4]) -> Option<u8> {
    (0..4).find_map(|turn| match [0, 1, 2, 3].map(|corner| outer[(turn + corner) % 4]) {
        [true, false, false, false] => Some(border.coves[turn]),
        [true, true, false, false] => Some(border.sides[turn]),
        [true, true, false, true] => Some(border.capes[turn]),
        _ => None,
    })
}
