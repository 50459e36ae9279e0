//! Whether a map can be won, and is fair: routes, supplies, stock and symmetry.

use crate::drawing::{Drawing, Grid, Place, SIDES, SOUTH};
use crate::legend::{Mark, Structure};
use crate::{Remark, ground};
use openrf_data::{Map, Players};

/// In cells of deep water on one route. The boat takes about 1.6 s for each.
const LONGEST_SWIM: u8 = 12;
/// In cells. A shell flies seven and a half.
const TANK_RANGE: i32 = 6;
/// For a tower that only they can hit. It is also the stock of a map that does not give one.
const ENOUGH_HELICOPTERS: u8 = 3;

/// In order of line.
pub(crate) fn flaws(map: &Map, drawing: &Drawing) -> Vec<Remark> {
    let mut flaws = Vec::new();
    for team in [0, 1] {
        for pad in drawing.places_of(Structure::HomePad, team) {
            flaws.extend(flags_out_of_reach(drawing, pad, team ^ 1));
            if map.counts.helicopters.is_some_and(|stock| stock < ENOUGH_HELICOPTERS) {
                flaws.extend(towers_out_of_range(drawing, pad, team ^ 1));
            }
        }
        flaws.extend(blocked_supplies(drawing, team));
    }
    if map.players == Players::Two {
        let message =
            "the two sides differ here, so the map may be unfair: make each the other's mirror image or half turn";
        flaws.extend(first_asymmetry(&drawing.marks).map(|place| drawing.remark(place, message)));
    }
    flaws.sort();
    flaws.dedup();
    flaws
}

/// The cells that a vehicle can get to from a pad. It shoots away all that is in its way, except rocks.
struct Reach<'a> {
    marks: &'a Grid<Mark>,
    /// Only jeeps do.
    minds_rocks: bool,
    reached: Grid<bool>,
    /// The deep water at the edge of what has been reached.
    deep_edge: Vec<Place>,
}

impl<'a> Reach<'a> {
    fn without_swimming(marks: &'a Grid<Mark>, pad: Place, minds_rocks: bool) -> Self {
        let mut reach = Self { marks, minds_rocks, reached: Grid::new(false, |_| false), deep_edge: vec![pad] };
        reach.go_on();
        reach
    }

    /// Enters each cell at the edge, and drives on from there up to the next deep water.
    fn go_on(&mut self) {
        let mut pending = std::mem::take(&mut self.deep_edge);
        pending.retain(|&place| self.enter(place));
        while let Some(place) = pending.pop() {
            for next in SIDES.map(|step| place + step) {
                if self.reached[next] {
                    continue;
                }
                if self.marks[next] == Mark::Sea && ground::is_deep(self.marks, next) {
                    self.deep_edge.push(next);
                } else if self.enter(next) {
                    pending.push(next);
                }
            }
        }
    }

    fn enter(&mut self, place: Place) -> bool {
        let is_barred = self.minds_rocks && matches!(self.marks[place], Mark::Rocks | Mark::Reef);
        let is_new = place.is_on_map() && !is_barred && !self.reached[place];
        if is_new {
            self.reached.set(place, true);
        }
        is_new
    }
}

fn flags_out_of_reach(drawing: &Drawing, pad: Place, enemy: u8) -> Vec<Remark> {
    let mut reach = Reach::without_swimming(&drawing.marks, pad, true);
    let mut sites: Vec<Place> = drawing.places_of(Structure::FlagBuilding, enemy).collect();
    let Remark { line, column, .. } = drawing.remark(pad, "");
    let no_route = |site, why: &str| {
        drawing.remark(site, format!("no jeep can get to this flag building from the pad at {line}:{column}: {why}"))
    };
    let mut flaws = Vec::new();
    for swum in 0_usize.. {
        for site in sites.extract_if(.., |site| reach.reached[*site]).filter(|_| swum > LONGEST_SWIM.into()) {
            flaws.push(no_route(
                site,
                &format!("it would swim {swum} cells of deep water, and the limit is {LONGEST_SWIM}"),
            ));
        }
        if sites.is_empty() || reach.deep_edge.is_empty() {
            break;
        }
        reach.go_on();
    }
    flaws.extend(sites.into_iter().map(|site| no_route(site, "rocks bar every way, and cannot be shot")));
    flaws
}

fn towers_out_of_range(drawing: &Drawing, pad: Place, enemy: u8) -> impl Iterator<Item = Remark> {
    let reach = Reach::without_swimming(&drawing.marks, pad, false);
    let is_in_range =
        move |tower: Place| SIDES.iter().any(|&step| (1..=TANK_RANGE).any(|away| reach.reached[tower + step * away]));
    let towers = drawing.places_of(Structure::Tower, enemy).chain(drawing.places_of(Structure::LargeTower, enemy));
    towers.filter(move |&tower| !is_in_range(tower)).map(|tower| {
        drawing.remark(
            tower,
            format!("no tank can get within range of this tower: stock at least {ENOUGH_HELICOPTERS} helicopters"),
        )
    })
}

/// A vehicle stops south of a dump or a depot, unless the depot has turned to face a road.
fn blocked_supplies(drawing: &Drawing, team: u8) -> impl Iterator<Item = Remark> {
    let marks = &drawing.marks;
    let faces_south = |&depot: &Place| !SIDES.iter().any(|&step| marks[depot + step].carries_road());
    let stores = drawing.places_of(Structure::Fuel, team).filter(faces_south);
    let stores = stores.chain(drawing.places_of(Structure::Ammunition, team));
    stores.filter(|&store| !matches!(marks[store + SOUTH], Mark::Sand | Mark::Grass | Mark::Road)).map(|store| {
        drawing.remark(store, "there is no room to stop here for supplies: leave sand, grass or road to the south")
    })
}

/// The first cell that spoils the mirror or half turn that comes nearest to taking each team's side to the other's.
fn first_asymmetry(marks: &Grid<Mark>) -> Option<Place> {
    let drawn: Vec<Place> = Place::all().filter(|&place| marks[place] != Mark::Sea).collect();
    let ends = |along: fn(&Place) -> i32| Some(drawn.iter().map(along).min()? + drawn.iter().map(along).max()?);
    let (across, down) = (ends(|place| place.0)?, ends(|place| place.1)?);
    let misfits = |(flips_x, flips_y): (bool, bool)| -> Vec<Place> {
        let image = |Place(x, y)| Place(if flips_x { across - x } else { x }, if flips_y { down - y } else { y });
        drawn.iter().copied().filter(|&place| marks[image(place)] != marks[place].for_other_team()).collect()
    };
    [(true, false), (true, true), (false, true)].map(misfits).into_iter().min_by_key(Vec::len)?.first().copied()
}

#[cfg(test)]
mod tests {
    use crate::{compile, text};

    fn flaws(source: &str) -> Vec<String> {
        let (map, drawing) = (compile(source.as_bytes()).unwrap().map, text::read(source.as_bytes()).unwrap().1);
        super::flaws(&map, &drawing).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_flag_behind_rocks_is_found() {
        let walled_in =
            "3:3: no jeep can get to this flag building from the pad at 3:1: rocks bar every way, and cannot be shot";
        assert_eq!(flaws("map:\n..^\nh^F^\n..&"), [walled_in]);
        assert_eq!(flaws("map:\n..W\nh^F^\n..^"), [""; 0]);
        assert_eq!(flaws("map:\n.^..\n^h^hF\n.^").len(), 1);
    }

    #[test]
    fn a_jeep_swims_twelve_cells_and_no_more() {
        // The cell beside each shore is shallow.
        let strait = |width| format!("map:\nh{}F", " ".repeat(width));
        assert_eq!(flaws(&strait(14)), [""; 0]);
        let too_far = "2:17: no jeep can get to this flag building from the pad at 2:1: it would swim 13 cells of deep \
                       water, and the limit is 12";
        assert_eq!(flaws(&strait(15)), [too_far]);
        assert_eq!(flaws(&format!("map:\nh#{}#F", "=".repeat(40))), [""; 0]);
    }

    #[test]
    fn a_tower_beyond_tanks_needs_helicopters() {
        let strait = |stock, width| format!("helicopters: {stock}\nmap:\nh{}FT", " ".repeat(width));
        assert_eq!([flaws(&strait(2, 2)), flaws(&strait(3, 14))], [[""; 0]; 2]);
        let flaw = "no tank can get within range of this tower: stock at least 3 helicopters";
        assert_eq!(flaws(&strait(2, 14)), [format!("3:17: {flaw}")]);
        // No tank stands off the edge of the map.
        assert_eq!(flaws(&format!("helicopters: 0\nmap:\nhF{}T", " ".repeat(125))), [format!("3:128: {flaw}")]);
    }

    #[test]
    fn supplies_need_room() {
        let flaw = "2:2: there is no room to stop here for supplies: leave sand, grass or road to the south";
        assert_eq!(flaws("map:\nhadF\n.w#."), [flaw]);
    }

    #[test]
    fn a_map_for_two_is_symmetric() {
        for fair in ["map:\nhf.FH", "map:\nhf.\n.FH", "map:\nhf,\nHF,"] {
            assert_eq!(flaws(fair), [""; 0]);
        }
        let found = flaws("map:\nhf.FH\n.t...");
        assert!(found.len() == 1 && found[0].starts_with("3:2: the two sides differ here"), "{found:?}");
    }
}
