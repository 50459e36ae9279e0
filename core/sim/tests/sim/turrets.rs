//! Gun towers, asleep and awake.

use openrf_sim::enemy::turret::{self, State};

use crate::staging::*;

/// An enemy tower in the middle, aiming north and level at a tank at `target`.
fn aiming(scenery: u8, target: Vec3) -> (Battle, Slot, Slot) {
    let mut battle = stage();
    battle.place(scenery, HERE, Team::SECOND);
    let tank = battle.station(Team::FIRST, VehicleKind::Tank, target);
    battle.put(tank, target);
    let slot = turret::wake(&mut battle.cx(), HERE, Team::FIRST).unwrap();
    battle.world.pool[slot].heading = Angle::NORTH;
    let turret = state!(mut battle, slot, Turret);
    *turret.state_mut() = State::Aiming;
    *turret.pitch_mut() = Angle::ZERO;
    (battle, slot, tank)
}

#[test]
fn a_turret_wakes_kills_a_parked_jeep_and_sleeps_again() {
    let mut battle = stage();
    battle.place(TOWER, HERE, Team::SECOND);
    battle.station(Team::FIRST, VehicleKind::Jeep, near(40, 80, 0));
    battle.wait(1);
    assert_eq!((battle.world.grid[HERE].scenery(), every!(battle, Turret).len()), (number::AWAKE_TOWER, 1));
    battle.wait_until(900, |battle| battle.world.vehicle_of(Team::FIRST).is_none());
    assert_eq!(every!(battle, Wreck).len(), 1);
    battle.wait_until(300, |battle| every!(battle, Turret).is_empty());
    assert_eq!((battle.world.grid[HERE].scenery(), battle.world.grid[HERE].hit_points()), (TOWER, 5));
}

#[test]
fn a_tower_wakes_only_in_the_view_of_an_enemy() {
    for (viewer, turrets) in [(Team::FIRST, 0), (Team::SECOND, 1)] {
        let mut battle = Battle::duel();
        battle.place(TOWER, HERE, Team::FIRST);
        battle.station(viewer, VehicleKind::Tank, near(0, 50, 0));
        battle.wait(1);
        assert_eq!(every!(battle, Turret).len(), turrets);
    }
}

#[test]
fn the_longest_delays_come_out_short() {
    let mut battle = stage();
    battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
    battle.seed(1);
    for (column, delay) in (0..).zip([0, 169, 57, 242, 175, 143, 105, 12, 246]) {
        battle.place(TOWER, cell(column, 9), Team::NEUTRAL);
        let slot = turret::wake(&mut battle.cx(), cell(column, 9), Team::FIRST).unwrap();
        assert_eq!(battle.tick_until(slot, |battle| state!(battle, slot, Turret).state() == State::Aiming), delay + 1);
    }
}

#[test]
fn the_rest_pose_comes_from_an_odd_entry_of_the_jitter() {
    let world = stage().world;
    for (column, row, entry) in [(74, 31, 234), (5, 2, 133), (37, 2, 149), (5, 6, 133)] {
        let jitter = world.grid.jitter_table()[entry];
        let pose = world.tower_rest_pose(cell(column, row));
        assert_eq!(pose.heading.step(), usize::from(jitter.variety % 64));
        assert_eq!(pose.pitch, Angle(i32::from(jitter.dx) << 14).wrapped());
    }
}

#[test]
fn the_gun_is_laid_within_its_limits_and_only_in_range() {
    for (scenery, distance, height, pitch) in [
        (TOWER, 130, 0, 0x1_e5bb),
        (number::LARGE_TOWER, 191, 0, 0x1_8f96),
        (number::LARGE_TOWER, 192, 0, 0),
        (TOWER, 30, 0, 0x6_0000),
        (TOWER, 100, 50, 0x3d_74f0),
        (TOWER, 20, 50, 0x3a_0000),
    ] {
        let (mut battle, slot, _) = aiming(scenery, near(0, -distance, height));
        (0..200).for_each(|_| battle.tick(slot));
        assert_eq!(state!(battle, slot, Turret).pitch(), Angle(pitch));
        assert_eq!(every!(battle, Shot).is_empty(), distance == 192);
    }
}

#[test]
fn it_turns_round_and_then_fires_about_once_a_second() {
    let (mut battle, slot, _) = aiming(TOWER, near(0, 100, 0));
    assert_eq!(battle.tick_until(slot, |battle| battle.body(slot).heading == Angle::SOUTH), 161);
    for (shots, ticks) in [(1, 1), (2, 62)] {
        assert_eq!(battle.tick_until(slot, |battle| every!(battle, Shot).len() == shots), ticks);
    }
}

#[test]
fn it_holds_its_fire_while_a_friend_is_in_the_way() {
    let (mut battle, slot, _) = aiming(TOWER, near(0, -130, 0));
    *state!(mut battle, slot, Turret).pitch_mut() = Angle(0x1_e5bb);
    battle.place(EAST_WEST_WALL, cell(62, 59), Team::SECOND);
    (0..2).for_each(|_| battle.tick(slot));
    battle.place(EAST_WEST_WALL, cell(62, 59), Team::NEUTRAL);
    assert_eq!(battle.tick_until(slot, |battle| !every!(battle, Shot).is_empty()), 32);
}

#[test]
fn it_does_not_fire_at_a_target_that_has_just_gone() {
    let (mut battle, slot, tank) = aiming(TOWER, near(0, -100, 0));
    battle.tick(slot);
    battle.cx().destroy(tank);
    for expected in [State::Firing, State::Aiming, State::Resting] {
        assert_eq!(state!(battle, slot, Turret).state(), expected);
        battle.tick(slot);
    }
    battle.tick_until(slot, |battle| state!(battle, slot, Turret).state() == State::Done);
    assert_eq!(battle.body(slot).heading, battle.world.tower_rest_pose(HERE).heading);
    assert_eq!(every!(battle, Shot), []);
}

#[test]
fn unseen_it_goes_back_to_sleep_with_the_damage_that_it_took() {
    let (mut battle, slot, _) = aiming(number::LARGE_TOWER, near(0, -900, 0));
    battle.cx().damage(slot, Fix::from_int(2), None);
    assert_eq!(battle.outlive(slot), 301);
    assert_eq!((battle.world.grid[HERE].scenery(), battle.world.grid[HERE].hit_points()), (number::LARGE_TOWER, 3));
}

#[test]
fn a_turret_that_is_shot_down_throws_its_gun_as_it_pointed() {
    const TOWER_WITHOUT_GUN: u8 = 60;
    let scattered = |heading| {
        let (mut battle, slot, _) = aiming(TOWER, near(0, -900, 0));
        battle.world.pool[slot].heading = heading;
        battle.cx().damage(slot, Fix::from_int(5), None);
        battle.wait(1);
        assert_eq!((battle.blasts(), battle.world.falling_gun), (vec![Blast::Scenery(TOWER)], None));
        let pieces: Vec<Vec3> = every!(battle, Debris).into_iter().map(|piece| battle.position(piece)).collect();
        battle.wait_until(50, |battle| battle.world.grid[HERE].scenery() == TOWER_WITHOUT_GUN);
        pieces.iter().map(|piece| piece.y - MIDDLE.y).min().unwrap()
    };
    assert!(scattered(Angle::NORTH) < scattered(Angle::SOUTH));
}

#[test]
fn a_hit_takes_a_little_over_one_hit_point_from_a_tank() {
    let (mut battle, slot, _) = aiming(number::LARGE_TOWER, near(0, -130, 0));
    let whole = battle.vehicle_state().hit_points();
    *state!(mut battle, slot, Turret).pitch_mut() = Angle(0x2_0000);
    battle.wait_until(200, |battle| battle.vehicle_state().hit_points() < whole);
    assert_eq!(((whole - battle.vehicle_state().hit_points()) * 10).int(), 12);
}

#[test]
fn a_jeep_that_bumps_a_turret_aims_its_grenades_at_it() {
    let mut battle = stage();
    battle.place(TOWER, HERE, Team::SECOND);
    let jeep = battle.ready(VehicleKind::Jeep, near(0, 30, 0), Angle::NORTH);
    battle.wait(1);
    assert_eq!(every!(battle, Turret).len(), 1);
    battle.hold_until(InputWord::FULL_UP, 60, |battle| battle.vehicle_state().bumped_cell() == Some(HERE));
    assert_eq!(battle.world.grenade_target(program(), jeep), Some(MIDDLE));
}
