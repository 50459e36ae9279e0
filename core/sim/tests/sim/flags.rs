//! The flag: hidden, found, carried, dropped, adrift, returned and won with.

use openrf_sim::rules::flag::{self, Flag};
use openrf_sim::vehicle;

use crate::staging::*;

const ENEMY: Team = Team::SECOND;
const RUIN: u8 = 63;

fn with_buildings(count: usize) -> Battle {
    let sites = (0..count).map(|index| ('F', 4 + 4 * index, 4));
    Battle::on(&field_with(&Vec::from_iter(sites.chain([('h', 64, 40)]))))
}

fn raze(battle: &mut Battle, cell: CellId) {
    battle.batter(cell, 6);
    battle.wait_until(50, |battle| battle.world.grid[cell].scenery() != number::FLAG_BUILDING);
}

fn carrier(battle: &Battle, flag: Slot) -> Option<Slot> {
    battle.body(flag).parent()
}

/// The first player's jeep, ready to drive, with a team's flag on board.
fn carrying(mut battle: Battle, owner: Team, position: Vec3) -> (Battle, Slot, Slot) {
    let jeep = battle.ready(VehicleKind::Jeep, position, Angle::NORTH);
    let flag = flag::reveal(&mut battle.cx(), owner, position).unwrap();
    battle.cx().is_blocked(flag);
    assert_eq!(carrier(&battle, flag), Some(jeep));
    (battle, jeep, flag)
}

fn press_third_button(battle: &mut Battle) {
    battle.hold(InputWord::BUTTON_3, 1);
    battle.wait(1);
}

#[test]
fn a_jeep_takes_the_flag_from_the_ruin_and_wins_on_its_pad() {
    let site = cell(64, 44);
    let mut battle = Battle::on(&field_with(&[('h', 64, 40), ('F', 64, 44)]));
    raze(&mut battle, site);
    battle.batter(site, 6);
    battle.wait_until(50, |battle| battle.world.grid[site].scenery() == RUIN);
    let flag = battle.world.flag_of(ENEMY).unwrap();
    let jeep = battle.station(Team::FIRST, VehicleKind::Jeep, site.centre() + Vec3::pixels(12, 40, 0));
    battle.hold_until(InputWord::FULL_UP, 300, |battle| battle.hears(SoundId::CHIME));
    assert_eq!((carrier(&battle, flag), battle.vehicle_state().bumped_cell()), (Some(jeep), Some(site)));

    battle.put(jeep, cell(64, 42).centre());
    battle.hold_until(InputWord::FULL_UP, 300, |battle| battle.world.outcome.is_some());
    assert_eq!(battle.world.outcome.unwrap().winner(), Some(Team::FIRST));
    assert_eq!(battle.body(jeep).cell(), Some(cell(64, 40)));
}

#[test]
fn the_flag_slips_away_until_half_of_the_buildings_have_fallen() {
    for (sites, needed) in [(1, 1), (5, 3)] {
        let mut battle = with_buildings(sites);
        for fallen in 1..=needed {
            let hiding = battle.world.army(ENEMY).hiding_cell.unwrap();
            raze(&mut battle, hiding);
            let found = battle.world.flag_of(ENEMY).map(|flag| battle.position(flag));
            assert_eq!(found, (fallen == needed).then_some(hiding.centre()));
        }
    }
}

#[test]
fn every_building_counts_but_only_the_hiding_place_reveals() {
    let mut battle = with_buildings(4);
    let hiding = battle.world.army(ENEMY).hiding_cell.unwrap();
    let others: Vec<CellId> = battle.world.grid.flag_sites(ENEMY).iter().copied().filter(|&at| at != hiding).collect();
    others[..2].iter().for_each(|&site| raze(&mut battle, site));
    assert_eq!(every!(battle, Flag), []);
    raze(&mut battle, hiding);
    raze(&mut battle, others[2]);
    assert_eq!((every!(battle, Flag).len(), battle.world.army(ENEMY).buildings_until_flag), (1, -1));
}

#[test]
fn a_flag_can_hide_in_a_burning_building_and_be_lost() {
    let mut battle = with_buildings(2);
    battle.world.army_mut(ENEMY).buildings_until_flag = 2;
    let [first, second] = [4, 8].map(|column| cell(column, 4));
    battle.world.army_mut(ENEMY).hiding_cell = Some(second);
    [first, second].into_iter().for_each(|site| battle.batter(site, 6));
    assert_eq!((battle.world.army(ENEMY).hiding_cell, every!(battle, Flag)), (Some(first), vec![]));
}

#[test]
fn a_neutral_flag_building_hides_nothing() {
    let mut battle = stage();
    battle.world.grid[cell(4, 4)].set_team(Team(3));
    raze(&mut battle, cell(4, 4));
    assert_eq!(every!(battle, Flag), []);
}

#[test]
fn the_camera_of_an_enemy_nearby_glances_at_it() {
    for (distance, glances) in [(319, true), (320, false)] {
        let mut battle = stage();
        battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
        flag::reveal(&mut battle.cx(), ENEMY, near(distance, 0, 0));
        battle.wait(100);
        assert_eq!(battle.world.army(Team::FIRST).camera.pose().x > near(100, 0, 0).x, glances);
    }
}

#[test]
fn it_blinks_on_the_radar_and_neither_a_tank_nor_a_shell_disturbs_it() {
    let mut battle = stage();
    let flag = flag::reveal(&mut battle.cx(), ENEMY, MIDDLE).unwrap();
    battle.station(Team::FIRST, VehicleKind::Tank, near(0, 60, 0));
    battle.shoot(0, near(0, 20, 4), Angle::NORTH, Angle::ZERO);
    assert_eq!(battle.steps_when(35, |battle| !state!(battle, flag, Flag).blip()), Vec::from_iter(14..29));
    battle.hold(InputWord::FULL_UP, 150);
    assert_eq!((battle.position(flag), carrier(&battle, flag), battle.blasts()), (MIDDLE, None, vec![]));
}

#[test]
fn it_rides_behind_the_jeep_and_is_never_edge_on() {
    let (mut battle, jeep, flag) = carrying(stage(), ENEMY, MIDDLE);
    for (step, x, y) in [
        (0, 0x3_c000, 0x6_c000),
        (8, -0x2_1f0c, 0x7_6caa),
        (16, -0x6_c000, 0x3_c000),
        (32, -0x3_c000, -0x6_c000),
        (48, 0x6_c000, -0x3_c000),
    ] {
        battle.world.pool[jeep].heading = Angle::from_steps(step);
        (0..120).for_each(|_| battle.tick(flag));
        assert_eq!(battle.position(flag) - MIDDLE, raw(x, y, -0x2_0000));
        assert_eq!(battle.body(flag).heading, Flag::carried_heading(Angle::from_steps(step)));
    }
    let headings = [0, 0x10_0000, 0x1f_ffff, 0x20_0000, 0x3f_0000].map(|jeep| Flag::carried_heading(Angle(jeep)).0);
    assert_eq!(headings, [0x4_71c7, 0x10_0000, 0x1b_8e38, 0x24_71c7, 0x3b_8e39]);
}

#[test]
fn the_cloth_waves_in_a_loop_and_settles() {
    let after = |start, waving, updates| {
        let mut flag = Flag::default();
        *flag.cloth_mut() = Fix(start);
        (0..updates).for_each(|_| flag.flutter(waving, 1));
        flag.cloth().0
    };
    assert_eq!([60, 61].map(|updates| after(0, true, updates)), [60 * 0x2aaa, 0x4_2a82]);
    assert_eq!([48, 49, 50].map(|updates| after(0x5_0000, false, updates)), [0x5_0000 + 48 * 0x2aaa, 0, 0]);
    assert_eq!(after(0xc_0000, true, 1), 0xc_0000 - 0x2aaa);
}

#[test]
fn a_dropped_flag_is_not_taken_by_touch_until_the_jeep_has_left_it() {
    let (mut battle, jeep, flag) = carrying(stage(), ENEMY, MIDDLE);
    press_third_button(&mut battle);
    battle.wait(20);
    assert_eq!((carrier(&battle, flag), battle.position(flag).z), (None, Fix::ZERO));
    battle.hold_until(InputWord::FULL_UP, 100, |battle| state!(battle, flag, Flag).dropper().is_none());
    assert_eq!(carrier(&battle, flag), None);
    battle.hold_until(InputWord::FULL_DOWN, 300, |battle| carrier(battle, flag) == Some(jeep));
}

#[test]
fn the_button_takes_it_back_at_once() {
    let (mut battle, jeep, flag) = carrying(stage(), ENEMY, MIDDLE);
    for expected in [None, Some(jeep)] {
        press_third_button(&mut battle);
        assert_eq!(carrier(&battle, flag), expected);
    }
    assert_eq!(state!(battle, flag, Flag).dropper(), None);
}

#[test]
fn a_jeep_has_room_for_one_flag_and_leaves_it_where_it_dies() {
    let (mut battle, jeep, flag) = carrying(Battle::duel(), ENEMY, MIDDLE);
    let own = flag::reveal(&mut battle.cx(), Team::FIRST, MIDDLE).unwrap();
    battle.cx().is_blocked(own);
    assert_eq!(carrier(&battle, own), None);
    battle.wait(1);
    let place = battle.position(flag).on_ground();
    vehicle::kill(&mut battle.cx(), jeep);
    battle.wait(2);
    assert_eq!((carrier(&battle, flag), battle.position(flag)), (None, place));
}

#[test]
fn a_flag_in_the_water_drifts_back_to_where_it_was_last_on_land() {
    let mut battle = stage();
    battle.world.grid[HERE].set_terrain(terrain::DEEP_WATER);
    let flag = flag::reveal(&mut battle.cx(), ENEMY, near(100, 0, 0)).unwrap();
    battle.put(flag, near(0, 0, -2));
    assert_eq!(battle.tick_until(flag, |battle| battle.body(flag).speed == Fix(0x1999)), 122);
    battle.tick_until(flag, |battle| battle.body(flag).speed == Fix::ZERO);
    let ashore = battle.position(flag);
    assert_eq!((ashore.x.int(), ashore.y, ashore.z), (2016, MIDDLE.y, Fix::ZERO));
    assert_eq!(battle.world.army(ENEMY).flag_dry_position, ashore);
}

#[test]
fn a_bridge_keeps_it_dry_but_is_not_land() {
    let mut battle = stage();
    battle.world.grid[HERE].set_terrain(terrain::DEEP_WATER);
    battle.place(number::BRIDGE_EAST_WEST, HERE, Team::FIRST);
    let flag = flag::reveal(&mut battle.cx(), ENEMY, near(100, 0, 0)).unwrap();
    battle.put(flag, MIDDLE);
    battle.wait(10);
    assert_eq!((battle.position(flag), battle.world.army(ENEMY).flag_dry_position), (MIDDLE, near(100, 0, 0)));
}

#[test]
fn docking_with_ones_own_flag_hides_it_or_puts_it_where_a_building_stood() {
    let home = cell(8, 4);
    for is_standing in [true, false] {
        let mut battle = Battle::duel();
        if !is_standing {
            battle.place(RUIN, home, Team::FIRST);
        }
        let (mut battle, ..) = carrying(battle, Team::FIRST, cell(64, 40).centre());
        battle.world.army_mut(Team::FIRST).hiding_cell = None;
        battle.hold_until(InputWord::BUTTON_1, 5, |battle| {
            battle.hears(SoundId::CHIME) && !every!(battle, Lift).is_empty()
        });
        let places: Vec<Vec3> = every!(battle, Flag).into_iter().map(|flag| battle.position(flag)).collect();
        assert_eq!(places, Vec::from_iter((!is_standing).then_some(home.centre())));
        assert_eq!(battle.world.army(Team::FIRST).hiding_cell, is_standing.then_some(home));
        assert_eq!(battle.world.outcome, None);
    }
}

#[test]
fn a_flag_with_no_site_to_return_to_stays_put() {
    let mut battle = stage();
    let place = cell(65, 40).centre();
    let flag = flag::reveal(&mut battle.cx(), Team::FIRST, place).unwrap();
    battle.wait(20);
    battle.hold(InputWord::BUTTON_1, 1);
    battle.wait_until(300, |battle| battle.hears(SoundId::CHIME));
    assert_eq!((battle.world.flag_of(Team::FIRST), battle.position(flag)), (Some(flag), place));
}

#[test]
fn the_button_passes_over_a_flag_that_lies_elsewhere() {
    let (mut battle, _, flag) = carrying(Battle::duel(), ENEMY, MIDDLE);
    let own = flag::reveal(&mut battle.cx(), Team::FIRST, near(200, 0, 0)).unwrap();
    press_third_button(&mut battle);
    assert_eq!([own, flag].map(|flag| carrier(&battle, flag)), [None; 2]);
}

#[test]
fn a_flag_that_scenery_can_stop_stays_behind_its_jeep() {
    let (mut battle, jeep, flag) = carrying(stage(), ENEMY, near(0, 100, 0));
    let model = usize::from(program().root(RootModel::FlagCarried).unwrap().0);
    battle.program_mut().models.parts[model].shape[0].mask = 0xff;
    battle.place(HOUSE, HERE, ENEMY);
    battle.put(jeep, MIDDLE);
    battle.tick(flag);
    assert_eq!((battle.position(flag), carrier(&battle, flag)), (near(0, 100, 0), Some(jeep)));
}
