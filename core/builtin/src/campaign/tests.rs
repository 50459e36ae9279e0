use super::SOURCES;
use openrf_data::{Map, MapCounts, MapEntry, Players};
use openrf_maps::{Compiled, compile, tile_table};
use std::collections::BTreeSet;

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
fn built_in_maps_are_clean_playable_and_fair_and_have_the_players_of_their_number() {
    for &(number, source) in SOURCES {
        let Compiled { map, warnings } = compile(source.as_bytes()).unwrap();
        assert_eq!((warnings, map.players), (vec![], MapEntry::new(number, 1).players()), "map {number}");
    }
}

#[test]
fn the_first_maps_leave_open_ground_for_the_demos() {
    // The cells west, east, north and south of a pad: for the scenery that demos put up, and for their long drives.
    for (number, team, reach) in [(1, 0, [6, 7, 3, 8]), (1, 0, [1, 18, 0, 14]), (101, 0, [6, 7, 3, 8])]
        .into_iter()
        .chain([(101, 0, [1, 14, 0, 15]), (101, 1, [14, 1, 0, 15])])
    {
        let source = SOURCES.iter().find(|source| source.0 == number).unwrap().1;
        let map = compile(source.as_bytes()).unwrap().map;
        let pad = map.tiles.iter().position(|&byte| byte == [57, 77][team]).unwrap();
        let ((x, y), [west, east, north, south]) = ((pad % 128, pad / 128), reach);
        for (x, y) in (y - north..=y + south).flat_map(|y| (x - west..=x + east).map(move |x| (x, y))) {
            let tile = tile_table()[usize::from(map.tiles[y * map.width + x])].unwrap();
            assert!(tile.scenery == 0 && !(1..52).contains(&tile.terrain), "map {number}, cell {x}, {y}: {tile:?}");
        }
    }
}
