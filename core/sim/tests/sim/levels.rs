//! Building a level from its map.

use openrf_data::math::Random;
use openrf_data::{Map, Players};
use openrf_sim::scenery::{number, terrain};
use openrf_sim::world::Grid;
use openrf_sim::{LevelError, Setup};

use crate::fixture::*;

const SAND: u8 = 0;
const PADS: [u8; 2] = [57, 77];
const FLAG_BUILDINGS: [u8; 2] = [180, 220];

/// A whole map that begins with these tiles, and goes on with sand.
fn tiled(players: Players, first: &[&[u8]]) -> Map {
    let mut tiles = first.concat();
    tiles.resize(128 * 128, SAND);
    Map { players, width: 128, height: 128, tiles, ..Map::default() }
}

fn playable(more: &[u8]) -> Map {
    tiled(Players::One, &[more, &[PADS[0], FLAG_BUILDINGS[1]]])
}

fn started(map: &Map) -> Result<Battle, LevelError> {
    let mut battle = Battle::idle();
    battle.sim().start_level(map, &Setup::default())?;
    Ok(battle)
}

fn hiding_site(battle: &Battle, team: Team) -> Option<usize> {
    battle.world.grid.flag_sites(team).iter().position(|&site| Some(site) == battle.world.army(team).hiding_cell)
}

#[test]
fn the_jitter_follows_from_the_sum_of_the_tiles() {
    let cases = [
        (0, [(-12, -7, 7, 19), (-6, -3, 2, 252), (0, -5, 10, 188)], 0x595f_1cc2),
        (1, [(3, -2, 8, 187), (1, 6, 5, 89), (-4, 7, 6, 164)], 0x1236_d318),
    ];
    for (tile, entries, checksum) in cases {
        let mut grid = Grid::default();
        grid.make_jitter(&[tile; 16384]);
        let table = grid.jitter_table();
        assert_eq!([0, 1, 255].map(|at| (table[at].dx, table[at].dy, table[at].spare, table[at].variety)), entries);
        assert_eq!(crc32fast::hash(bytemuck::bytes_of(table)), checksum);
    }
}

#[test]
fn the_first_level_after_power_on_hides_its_flags_in_known_sites() {
    let alone = started(&tiled(Players::One, &[&PADS[..1], &[FLAG_BUILDINGS[1]; 37]])).unwrap();
    assert_eq!((hiding_site(&alone, Team::SECOND), alone.world.carry_over.random), (Some(25), Random(0xa9ac_c3a4)));
    assert_eq!(alone.world.army(Team::SECOND).buildings_until_flag, 18);

    let duel = started(&tiled(Players::Two, &[&PADS, &FLAG_BUILDINGS.repeat(55)])).unwrap();
    assert_eq!(Team::BOTH.map(|team| hiding_site(&duel, team)), [Some(52), Some(14)]);
    assert_eq!(duel.world.carry_over.random, Random(0xb1f8_5a6c));
}

#[test]
fn stirring_the_generator_moves_the_flag() {
    let map = tiled(Players::One, &[&PADS[..1], &[FLAG_BUILDINGS[1]; 37]]);
    let mut battle = Battle::idle();
    battle.sim().start_level(&map, &Setup { seed_offset: 500, ..Setup::default() }).unwrap();
    assert_ne!(hiding_site(&battle, Team::SECOND), Some(25));
}

#[test]
fn a_map_that_cannot_be_played_is_refused_and_changes_nothing() {
    let cases: [(_, &[u8], _); 4] = [
        (Players::One, &[FLAG_BUILDINGS[1], PADS[1]], LevelError::NoPad(Team::FIRST)),
        (Players::One, &[FLAG_BUILDINGS[0], PADS[0]], LevelError::NoFlagSite(Team::SECOND)),
        (Players::Two, &[FLAG_BUILDINGS[0], FLAG_BUILDINGS[1], PADS[0]], LevelError::NoPad(Team::SECOND)),
        (Players::Two, &[FLAG_BUILDINGS[1], PADS[0], PADS[1]], LevelError::NoFlagSite(Team::FIRST)),
    ];
    for (players, tiles, error) in cases {
        let mut battle = Battle::field();
        assert_eq!(battle.sim().start_level(&tiled(players, &[tiles]), &Setup::default()), Err(error));
        assert!(battle.world == Battle::field().world);
    }
}

#[test]
fn a_tile_that_the_program_defines_badly_refuses_only_the_maps_that_use_it() {
    let mut battle = Battle::idle();
    battle.program_mut().terrain.tiles[5].as_mut().unwrap().terrain = 128;
    let results = [4, 5].map(|tile| battle.sim().start_level(&playable(&[tile]), &Setup::default()));
    assert_eq!(results, [Ok(()), Err(LevelError::BadTile(5))]);
}

#[test]
fn only_four_pads_and_254_flag_sites_count() {
    let battle = started(&tiled(Players::One, &[&[PADS[0]; 6], &[FLAG_BUILDINGS[1]; 300]])).unwrap();
    let army = battle.world.army(Team::FIRST);
    assert_eq!((army.pads.len(), battle.world.grid.flag_sites(Team::SECOND).len()), (4, 254));
    // The fourth draw, 26500, chooses among all four.
    assert_eq!(army.pad.cell, cell(3, 0));
}

#[test]
fn unused_tiles_and_two_among_the_buildings_place_nothing() {
    let battle = started(&playable(&[51, 188, 228, 240, 255])).unwrap();
    for column in 0..5 {
        let cell = battle.world.grid[cell(column, 0)];
        assert_eq!((cell.terrain(), cell.scenery()), (0, 0));
    }
}

#[test]
fn a_small_map_is_centred_in_sand_with_one_cell_of_sea() {
    let map = Map { width: 3, height: 1, tiles: vec![PADS[0], 1, FLAG_BUILDINGS[1]], ..Map::default() };
    let grid = started(&map).unwrap().world.grid;
    let terrains = [(0, 0), (1, 0), (62, 63), (63, 63)].map(|(column, row)| grid[cell(column, row)].terrain());
    assert_eq!(terrains, [terrain::DEEP_WATER, 0, terrain::CLOSED_PADS[0], terrain::DEEP_WATER]);
}

#[test]
fn decks_run_to_the_far_abutment_or_to_the_end_of_the_grid() {
    let decks = |map: &Map, deck| {
        let grid = started(map).unwrap().world.grid;
        CellId::all().filter(|&cell| grid[cell].scenery() == deck).collect::<Vec<_>>()
    };
    assert_eq!(decks(&playable(&[49, 1, 120, 50]), number::BRIDGE_EAST_WEST), [cell(1, 0), cell(2, 0)]);
    assert_eq!(decks(&playable(&[49]), number::BRIDGE_EAST_WEST).len(), 128 * 128 - 1);
    assert_eq!(decks(&playable(&[69]), number::BRIDGE_NORTH_SOUTH).len(), 127);
}

#[test]
fn the_map_may_set_the_stock() {
    let stock = |text| Battle::on(&map(text)).world.armies.map(|army| army.stock);
    assert_eq!(stock("map:\n.....\n.h.F.\n....."), [[3, 8, 3, 3]; 2]);
    assert_eq!(stock("tanks: 0\njeeps: 1\nmsvs: 2\nhelicopters: 4\nmap:\n.....\n.h.F.\n....."), [[0, 1, 2, 4]; 2]);
}

#[test]
fn the_bunker_opens_on_the_first_kind_in_stock() {
    let battle = Battle::on(&map("tanks: 0\nmap:\n.....\n.h.F.\n....."));
    assert_eq!(battle.world.army(Team::FIRST).screen.selection(), VehicleKind::Jeep);
}

#[test]
fn time_stands_still_in_the_first_step() {
    let mut battle = Battle::field();
    assert_eq!((battle.world.now.0, battle.world.dt), (0, 0));
    battle.wait(2);
    assert_eq!((battle.world.now.0, battle.world.dt), (2, 1));
}
