//! What a radar shows.

use openrf_data::program::hud::BlipPoint;
use openrf_render::hud::{Dot, Radar, RadarPicture, WATER, Window};
use openrf_sim::Rules;
use openrf_sim::dashboard::Sweep;
use openrf_sim::rules::flag;
use openrf_sim::scenery::{number, terrain};

use crate::dashboards::{driving, readings};
use crate::fixture::VehicleKind::*;
use crate::fixture::*;

const LAND: u8 = 0x87;

fn radar(battle: &Battle) -> Radar {
    readings(battle).radar.unwrap()
}

fn picture(battle: &Battle) -> RadarPicture {
    radar(battle).picture.unwrap()
}

/// The colour of a cell of the map on the first player's radar.
fn colour(battle: &Battle, column: u8, row: u8) -> u8 {
    let RadarPicture { window, cells, .. } = picture(battle);
    cells[usize::from(row - window.row) * usize::from(window.width) + usize::from(column - window.column)]
}

fn shows(battle: &Battle, blip: &[BlipPoint], (column, row): (u8, u8), team: usize) -> bool {
    let under = |at: &BlipPoint| colour(battle, column.wrapping_add_signed(at.dx), row.wrapping_add_signed(at.dy));
    blip.iter().all(|point| under(point) == point.colours[team])
}

#[test]
fn a_window_is_cut_to_the_map() {
    let cases = [
        ((64, 64), [48, 48, 32, 32, 0, 0], false),
        ((111, 16), [95, 0, 32, 32, 0, 0], false),
        ((112, 64), [96, 48, 32, 32, 0, 0], true),
        ((5, 120), [0, 104, 21, 24, 11, 0], true),
        ((-20, 64), [0, 48, 0, 32, 0, 0], true),
    ];
    for ((column, row), [u, v, width, height, x, y], at_edge) in cases {
        let (battle, _) = driving(Battle::field(), Helicopter, Vec3::pixels(column * 32, row * 32, 0));
        assert_eq!(picture(&battle).window, Window { column: u, row: v, width, height, x, y });
        assert_eq!(picture(&battle).pixels().len(), usize::from(width) * usize::from(height));
        assert_eq!(radar(&battle).has_sea, at_edge);
    }
}

#[test]
fn cells_are_coloured_by_scenery_then_water_then_mines() {
    let (mut battle, _) = driving(Battle::field(), Tank, cell(30, 30).centre());
    let wall = 45;
    let [own, others] = program().scenery(wall).radar_colours.unwrap();
    let cases = [
        (0, 0, Team::FIRST, false, LAND),
        (0, 0, Team::FIRST, true, 0xc9),
        (3, 0, Team::FIRST, false, LAND),
        (51, 0, Team::FIRST, true, WATER),
        (52, 0, Team::FIRST, false, LAND),
        (terrain::DEEP_WATER, number::BRIDGE_EAST_WEST, Team::FIRST, false, LAND),
        (terrain::DEEP_WATER, 127, Team::FIRST, false, LAND),
        (0, wall, Team::FIRST, true, own),
        (0, wall, Team::SECOND, false, others),
        (0, wall, Team::NEUTRAL, false, others),
    ];
    for (terrain, scenery, team, mine, expected) in cases {
        let cell = &mut battle.world.grid[cell(15, 45)];
        cell.set_terrain(terrain);
        cell.set_scenery(scenery);
        cell.set_team(team);
        cell.set_mine(mine);
        battle.wait(1);
        assert_eq!(colour(&battle, 15, 45), expected, "terrain {terrain}, scenery {scenery}");
    }
}

#[test]
fn standing_flag_buildings_are_marked_and_the_marks_wrap_round_the_map() {
    let map = field_with(&[('h', 0, 40), ('F', 0, 30), ('F', 120, 35)]);
    let (mut battle, _) = driving(Battle::on(&map), Tank, cell(115, 40).centre());
    let marks = |battle: &Battle| [(119, 35), (121, 35), (120, 34), (120, 36)].map(|(x, y)| colour(battle, x, y));
    assert_eq!((marks(&battle), colour(&battle, 121, 36)), ([0x70; 4], LAND));
    assert_eq!([29, 37, 38, 39, 40, 41].map(|row| colour(&battle, 127, row)), [0x70, WATER, 0xcf, 0xcf, 0xcf, WATER]);
    battle.world.grid[cell(120, 35)].set_hit_points(0);
    battle.wait(1);
    assert_eq!(marks(&battle), [LAND; 4]);
}

#[test]
fn both_vehicles_show_under_the_pads_and_a_flag_blinks() {
    let hud = &program().hud;
    let (mut battle, tank) = driving(Battle::duel(), Tank, cell(70, 45).centre());
    battle.spawn(Team::SECOND, Helicopter, cell(75, 50).centre(), Angle::NORTH);
    flag::reveal(&mut battle.cx(), Team::SECOND, cell(60, 55).centre());
    battle.wait(1);
    assert!(shows(&battle, &hud.blip_box, (70, 45), 0) && shows(&battle, &hud.blip_plus, (75, 50), 1));
    assert_eq!(colour(&battle, 76, 51), LAND);
    let flag_shows = |battle: &Battle| shows(battle, &hud.blip_flag, (60, 55), 1);
    assert!(flag_shows(&battle));
    battle.wait_until(16, |battle| !flag_shows(battle));
    battle.wait_until(16, flag_shows);

    battle.cx().move_to(tank, cell(80, 41).centre());
    battle.wait(1);
    assert_eq!([40, 41, 42].map(|row| colour(&battle, 80, row) == 0x6c), [false, true, false]);
}

#[test]
fn of_two_vehicles_the_higher_priority_is_on_top() {
    for (first, second, on_top) in [(Msv, Tank, 0), (Tank, Msv, 1), (Tank, Tank, 1)] {
        let (mut battle, _) = driving(Battle::duel(), first, cell(30, 30).centre());
        battle.spawn(Team::SECOND, second, cell(32, 30).centre(), Angle::NORTH);
        battle.wait(1);
        assert_eq!(colour(&battle, 31, 30), program().hud.blip_box[0].colours[on_top]);
    }
}

#[test]
fn a_blip_off_the_map_is_drawn_on_the_sea() {
    let (battle, _) = driving(Battle::field(), Helicopter, Vec3::pixels(-16, 2000, 0));
    let dots =
        program().hud.blip_plus.map(|at| Dot { x: (16 + at.dx) as u8, y: (16 + at.dy) as u8, colour: at.colours[0] });
    assert_eq!(picture(&battle).dots[..], dots);
    assert!(picture(&driving(Battle::field(), Helicopter, cell(1, 60).centre()).0).dots.is_empty());
}

#[test]
fn a_hit_shows_a_ring_that_grows_with_the_damage() {
    let ring = |left| Sweep::damage(0, Fix::from_int(left), Fix::from_int(22));
    assert_eq!([22, 21, 20, 11, 1].map(ring), [0, 0, 1, 8, 15].map(Some));

    let (mut battle, tank) = driving(Battle::field(), Tank, cell(30, 30).centre());
    assert_eq!(radar(&battle).ring, None);
    battle.cx().damage(tank, program().vehicle(Tank).armour + Fix::from_int(11), None);
    battle.wait(1);
    assert_eq!(radar(&battle).ring, Some(8));
    assert_eq!(battle.wait_until(99, |battle| radar(battle).ring.is_none()), 73);
}

#[test]
fn the_marker_points_at_the_enemy_until_he_is_near() {
    let (mut battle, _) = driving(Battle::duel(), Tank, cell(60, 60).centre());
    assert_eq!(radar(&battle).marker, None);
    let enemy = battle.spawn(Team::SECOND, Tank, cell(60, 20).centre(), Angle::NORTH);
    for ((column, row), arrow) in [((60, 20), 0), ((100, 100), 3), ((20, 60), 6), ((65, 60), 8)] {
        battle.cx().move_to(enemy, cell(column, row).centre());
        battle.wait(61);
        assert_eq!(radar(&battle).marker, Some(arrow));
    }
}

#[test]
fn a_lost_tank_closes_its_radar_and_a_lost_helicopter_freezes_it() {
    for (kind, closed) in [(Tank, true), (Helicopter, false)] {
        let (mut battle, slot) = driving(Battle::field(), kind, cell(30, 30).centre());
        battle.cx().destroy(slot);
        battle.wait(5);
        assert_eq!(radar(&battle).is_closed, closed);
        let hud = &program().hud;
        assert!(shows(&battle, if closed { &hud.blip_box } else { &hud.blip_plus }, (30, 30), 0));
    }
}

#[test]
fn a_drone_has_a_blip_only_under_the_original_rules() {
    let (mut battle, tank) = driving(Battle::field(), Tank, cell(30, 30).centre());
    battle.world.army_mut(Team::SECOND).provide_drones(1);
    let drone = openrf_sim::enemy::drone::send(&mut battle.cx(), tank).unwrap();
    let blip = &program().hud.blip_drone;
    assert_eq!(blip.len(), 3);
    for rules in [Rules::Reference, Rules::Original] {
        battle.world.rules = rules;
        battle.put(drone, cell(36, 25).centre().with_z(Fix::from_int(50)));
        battle.wait(1);
        assert_eq!(shows(&battle, blip, (36, 25), 1), rules == Rules::Original);
    }
}
