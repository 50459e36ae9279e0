//! Tests that the built-in and random maps can be played: routes, supplies, stock and fairness.

use super::drawing::{Grid, Place, SIDES, SOUTH};
use super::legend::{Mark, Structure};
use super::{compile, generate, ground, structures, text};
use crate::campaign::SOURCES;
use openrf_data::{Map, MapCounts, Players};
use std::collections::{BTreeSet, VecDeque};

/// In cells of deep water on one route. The boat takes about 1.6 s for each.
const LONGEST_SWIM: u32 = 12;
/// In cells. A shell flies seven and a half.
const TANK_RANGE: i32 = 6;

/// For each cell, the least deep water between it and `pad`. Only rocks cannot be shot away, and only jeeps mind them.
fn swims(marks: &Grid<Mark>, pad: Place) -> Grid<u32> {
    let mut swims = Grid::new(0, |_| u32::MAX);
    let mut queue = VecDeque::from([(pad, 0)]);
    while let Some((place, swum)) = queue.pop_front() {
        if swum >= swims[place] || matches!(marks[place], Mark::Rocks | Mark::Reef) {
            continue;
        }
        swims.set(place, swum);
        for next in SIDES.map(|step| place + step) {
            if marks[next] == Mark::Sea && ground::is_deep(marks, next) {
                queue.push_back((next, swum + 1));
            } else {
                queue.push_front((next, swum));
            }
        }
    }
    swims
}

fn flaws(source: &str) -> Vec<String> {
    let (map, drawing) = text::read(source.as_bytes()).unwrap();
    let marks = &drawing.marks;
    let mut flaws = Vec::new();
    let mut flaw = |place, message| flaws.push(drawing.remark(place, message).to_string());
    let built = |structure, team| drawing.places_of(Mark::Built(structure, team));
    for team in [0, 1] {
        for pad in built(Structure::HomePad, team) {
            let swims = swims(marks, pad);
            for site in built(Structure::FlagBuilding, team ^ 1).filter(|&site| swims[site] > LONGEST_SWIM) {
                flaw(site, "no route for a jeep");
            }
            for tower in built(Structure::Tower, team ^ 1).chain(built(Structure::LargeTower, team ^ 1)) {
                let mut posts = SIDES.iter().flat_map(|&step| (1..=TANK_RANGE).map(move |away| tower + step * away));
                if !posts.any(|post| swims[post] == 0) && map.counts.helicopters.is_some_and(|stock| stock < 3) {
                    flaw(tower, "too few helicopters for a tower that tanks cannot hit");
                }
            }
        }
        for depot in built(Structure::Ammunition, team).chain(built(Structure::Fuel, team)) {
            let front = match marks[depot] {
                Mark::Built(Structure::Fuel, _) if SIDES.iter().any(|&step| marks[depot + step].carries_road()) => {
                    continue;
                }
                _ => depot + SOUTH,
            };
            if !matches!(marks[front], Mark::Sand | Mark::Grass | Mark::Road) {
                flaw(depot, "no room to stop for supplies");
            }
        }
    }
    if structures::players(&drawing) == Players::Two && !is_fair(marks) {
        flaws.push("unfair".into());
    }
    flaws
}

/// Whether a mirror or a half turn takes each team's side to the other's.
fn is_fair(marks: &Grid<Mark>) -> bool {
    let drawn: Vec<Place> = Place::all().filter(|&place| marks[place] != Mark::Sea).collect();
    let ends =
        |along: fn(&Place) -> i32| drawn.iter().map(along).min().unwrap() + drawn.iter().map(along).max().unwrap();
    let (across, down) = (ends(|place| place.0), ends(|place| place.1));
    [false, true].into_iter().any(|is_turned| {
        let image = |Place(x, y)| Place(across - x, if is_turned { down - y } else { y });
        drawn.iter().all(|&place| marks[image(place)] == marks[place].for_other_team())
    })
}

#[test]
fn flaws_are_found() {
    assert_eq!(flaws("map:\n..^\nh^F^\n..^"), ["3:3: no route for a jeep"]);
    let strait = |width| format!("helicopters: 2\nmap:\nh{}FT", " ".repeat(width));
    assert_eq!(flaws(&strait(2)), [""; 0]);
    assert_eq!(flaws(&strait(14)), ["3:17: too few helicopters for a tower that tanks cannot hit"]);
    assert_eq!(flaws(&strait(15))[0], "3:17: no route for a jeep");
    assert_eq!(flaws("map:\nhadF\n.w#."), ["2:2: no room to stop for supplies"]);
    assert_eq!([flaws("map:\nhf.FH"), flaws("map:\nhf.\n.FH"), flaws("map:\nhf.HF")], [&[][..], &[], &["unfair"]]);
}

#[test]
fn built_in_maps_are_playable_and_fair() {
    for &(number, source) in SOURCES {
        assert_eq!(flaws(source), [""; 0], "map {number}");
    }
}

fn built_in_maps() -> impl Iterator<Item = (u8, Map)> {
    SOURCES.iter().map(|&(number, source)| (number, compile(source.as_bytes()).unwrap().map))
}

#[test]
fn built_in_maps_rise_through_every_difficulty() {
    for players in [Players::One, Players::Two] {
        let maps = built_in_maps().filter(|(_, map)| map.players == players);
        assert_eq!(maps.map(|(_, map)| map.difficulty).collect::<BTreeSet<_>>(), (0..9).collect());
    }
}

#[test]
fn built_in_maps_have_a_briefing_and_those_for_one_a_par() {
    for (number, map) in built_in_maps() {
        assert!(!map.briefing.is_empty(), "map {number}");
        assert_eq!(map.par_seconds.is_some(), map.players == Players::One, "map {number}");
    }
}

/// Records and savestates know a map by a key made from these, so a change here would cost players their best times.
#[test]
fn the_maps_of_the_first_release_are_unchanged() {
    let mut checksum = crc32fast::Hasher::new();
    for (number, map) in built_in_maps().filter(|(number, _)| matches!(number, 1..=18 | 101..=109)) {
        let MapCounts { msvs, helicopters, jeeps, tanks, drones, mines } = map.counts;
        checksum.update(&[number, map.players.count() as u8, map.difficulty, map.width as u8, map.height as u8]);
        checksum.update(&[msvs, helicopters, jeeps, tanks, drones, mines].map(|count| count.unwrap_or(u8::MAX)));
        checksum.update(&map.tiles);
    }
    assert_eq!(checksum.finalize(), 118_870_805);
}

#[test]
fn random_maps_are_clean_playable_and_fair() {
    for (seed, players) in (0..18).chain([u32::MAX]).flat_map(|seed| [(seed, Players::One), (seed, Players::Two)]) {
        let source = generate(seed, players);
        let compiled = compile(source.as_bytes()).unwrap();
        assert_eq!((compiled.map.players, u32::from(compiled.map.difficulty)), (players, seed % 9));
        assert_eq!((compiled.warnings, flaws(&source)), (vec![], vec![]), "seed {seed}:\n{source}");
    }
}

/// Figures measured on random maps hold only while a seed gives the same map, here and on every other platform.
#[test]
fn a_seed_always_gives_the_same_map() {
    let checksums = [Players::One, Players::Two].map(|players| crc32fast::hash(generate(8, players).as_bytes()));
    assert_eq!(checksums, [2_362_509_585, 4_027_618_999]);
}
