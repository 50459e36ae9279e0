//! Picks each cell's tile, with the pieces that join sand, grass, shallows and sea.

use super::drawing::{CORNERS, EAST, Grid, Place, SIDES, WEST};
use super::legend::{Mark, Structure};
use super::structures;
use crate::noise;
use crate::pieces::{Border, CREEPER, DRIFTWOOD, DUNE, MEADOW, PEBBLES, SHELF, SHELLS, SHORE, TUFTS};
use crate::tile_table::{NEUTRAL, tile_table};
use std::collections::BTreeMap;

const SAND: u8 = 0;
const SHALLOWS: u8 = 1;
const SEA: u8 = 2;
const GRASS: u8 = 60;
const FIRST_PAD: u8 = 90;
const TREE_PLOT: u8 = 93;
/// The percentage of plain shallows that shows one of their variations.
const STREWN: i32 = 22;

/// Terrain, scenery and team.
type Contents = (u8, u8, u8);

pub(super) fn tiles(marks: &Grid<Mark>) -> Vec<u8> {
    // Most cells are bare ground, which has the quicker table.
    let (mut bare, mut others) = ([0; 128], BTreeMap::new());
    for (byte, tile) in (0u8..).zip(tile_table()) {
        match tile.map(|tile| (tile.terrain, tile.scenery, tile.team)) {
            Some((terrain, 0, NEUTRAL)) => bare[usize::from(terrain)] = byte,
            contents => others.extend(contents.map(|contents| (contents, byte))),
        }
    }
    let ground = Ground::new(marks);
    let byte = |place| match ground.contents(place) {
        (terrain, 0, NEUTRAL) => bare[usize::from(terrain)],
        contents => others[&contents],
    };
    Place::all().map(byte).collect()
}

/// Why a cell cannot show the water's edge that it has.
pub(super) fn blemish(marks: &Grid<Mark>, place: Place) -> Option<&'static str> {
    match marks[place] {
        Mark::Shallows if corners(place, |near| is_deep(marks, near)) == [true; 4] => {
            Some("these shallows will look square: make them two cells wide")
        }
        _ if !is_coast(marks, place) => None,
        Mark::Sand | Mark::Grass => {
            shore(marks, place).is_none().then_some("this shore will look square: make the land two cells wide")
        }
        Mark::Road if structures::bridge_ends(marks, place).next().is_some() => None,
        _ => Some("this shore will look square: leave a cell of sand between it and the water"),
    }
}

struct Ground<'a> {
    marks: &'a Grid<Mark>,
    deep: Grid<bool>,
    coast: Grid<bool>,
    grassy: Grid<bool>,
}

impl<'a> Ground<'a> {
    fn new(marks: &'a Grid<Mark>) -> Self {
        let coast = Grid::new(false, |place| is_coast(marks, place));
        Self { marks, deep: Grid::new(true, |place| is_deep(marks, place)), grassy: grassy(marks, &coast), coast }
    }

    fn contents(&self, place: Place) -> Contents {
        let any = |first: u8, count: i32| first + noise::hash(place, 1).of(count) as u8;
        let shallows = || if noise::hash(place, 0).percent() < STREWN { any(24, 16) } else { SHALLOWS };
        let bare = |terrain| (terrain, 0, NEUTRAL);
        let soil = if self.grassy[place] { GRASS } else { SAND };
        match self.marks[place] {
            _ if self.deep[place] => bare(SEA),
            Mark::Sea | Mark::Shallows | Mark::BridgeEastWest | Mark::BridgeNorthSouth => {
                bare(piece(&SHELF, corners(place, |near| self.deep[near])).unwrap_or_else(shallows))
            }
            Mark::Sand | Mark::Grass if self.coast[place] => {
                bare(shore(self.marks, place).unwrap_or_else(|| self.sand(place)))
            }
            Mark::Grass => bare(self.meadow(place)),
            Mark::Sand => bare(self.sand(place)),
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

    /// Open sand shows what lies near it, such as weeds by plants and flotsam by the beach, or else a dune.
    fn sand(&self, place: Place) -> u8 {
        if self.is_dune(place) {
            match [WEST, EAST].map(|step| self.is_dune(place + step)) {
                [false, true] => return DUNE[0],
                [true, true] => return DUNE[1],
                [true, false] => return DUNE[2],
                [false, false] => {}
            }
        }
        const MOST_PERCENT: i32 = 40;
        let roll = noise::hash(place, 0).percent();
        if roll >= MOST_PERCENT {
            return SAND;
        }
        let is_dry = |near| matches!(self.marks[near], Mark::Rocks | Mark::Cactus);
        let is_green = |near| self.grassy[near] || matches!(self.marks[near], Mark::Bush | Mark::Palm | Mark::Tree);
        let (percent, kinds): (i32, &[u8]) = if place.neighbours().any(is_dry) {
            (MOST_PERCENT, &[PEBBLES, PEBBLES, TUFTS])
        } else if place.neighbours().any(is_green) {
            (36, &[TUFTS, TUFTS, TUFTS, CREEPER, PEBBLES])
        } else if place.neighbours().any(|near| self.is_by_water(near)) {
            (33, &[SHELLS, SHELLS, SHELLS, DRIFTWOOD, PEBBLES, TUFTS])
        } else {
            (25, &[PEBBLES, TUFTS])
        };
        if roll < percent { noise::hash(place, 1).pick(kinds) } else { SAND }
    }

    /// Dunes run east and west for a few cells, over plain dry sand.
    fn is_dune(&self, place: Place) -> bool {
        let Place(x, y) = place;
        let is_open = self.marks[place] == Mark::Sand && !self.coast[place];
        is_open && (x + 2 * y) % 5 != 0 && noise::streaks::<25>(place, 2).percent() >= 55
    }

    fn is_by_water(&self, place: Place) -> bool {
        if self.marks[place].is_land() { self.coast[place] } else { touches_water(self.marks, place) }
    }

    fn meadow(&self, place: Place) -> u8 {
        let sandy = corners(place, |near| !self.grassy[near]);
        piece(&MEADOW, sandy).unwrap_or(if sandy == [true; 4] { SAND } else { GRASS })
    }

    fn touches_road(&self, place: Place) -> bool {
        SIDES.iter().any(|&step| self.marks[place + step].carries_road())
    }
}

fn touches_water(marks: &Grid<Mark>, place: Place) -> bool {
    place.neighbours().any(|near| !marks[near].is_land())
}

fn is_coast(marks: &Grid<Mark>, place: Place) -> bool {
    marks[place].is_land() && touches_water(marks, place)
}

fn shore(marks: &Grid<Mark>, place: Place) -> Option<u8> {
    piece(&SHORE, corners(place, |near| !marks[near].is_land()))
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
fn grassy(marks: &Grid<Mark>, coast: &Grid<bool>) -> Grid<bool> {
    let is_plant = |place| matches!(marks[place], Mark::Bush | Mark::Palm);
    let mut grassy = Grid::new(false, |place| is_plant(place) || (marks[place] == Mark::Grass && !coast[place]));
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
