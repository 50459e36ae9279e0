//! Soldiers: leaving a building, fleeing, throwing, swimming and dying.

use openrf_sim::enemy::soldier::{self, Pose, State};
use openrf_sim::enemy::turret;
use openrf_sim::vehicle;

use crate::staging::*;

const STANDING: Fix = Fix::from_int(9);

/// An enemy soldier with two grenades, who will not think again for a while, and the tank that he runs from.
fn fleeing(position: Vec3, threat: Vec3) -> (Battle, Slot, Slot) {
    let mut battle = stage();
    let tank = battle.station(Team::FIRST, VehicleKind::Tank, threat);
    let slot = soldier::create(&mut battle.cx(), Team::SECOND, position).unwrap();
    battle.world.pool.set_parent(slot, Some(tank));
    let soldier = state!(mut battle, slot, Soldier);
    *soldier.state_mut() = State::Fleeing;
    *soldier.timer_mut() = Tick(100);
    *soldier.grenades_mut() = 2;
    battle.seed(1);
    (battle, slot, tank)
}

#[test]
fn soldiers_leave_a_house_at_its_last_hit_point_and_run_from_a_tank() {
    let mut battle = stage();
    battle.place(HOUSE, HERE, Team::SECOND);
    battle.station(Team::FIRST, VehicleKind::Tank, near(0, 40, 0));
    battle.batter(HERE, 3);
    assert_eq!(every!(battle, Soldier), []);
    battle.batter(HERE, 1);
    let soldiers = every!(battle, Soldier);
    assert!((2..=3).contains(&soldiers.len()));
    for (ticks, north_of) in [(1, -16), (100, -30)] {
        battle.wait(ticks);
        assert_eq!(every!(battle, Soldier), soldiers);
        assert!(soldiers.iter().all(|&soldier| battle.position(soldier).y < near(0, north_of, 0).y));
    }
}

#[test]
fn the_draws_that_place_them() {
    let mut battle = stage();
    let house = usize::from(program().scenery(HOUSE).model.unwrap().0);
    let bounds = &mut battle.program_mut().models.parts[house].shape[0].bounds;
    bounds.west = Fix::from_int(-16);
    bounds.east = Fix::from_int(16);
    battle.place(HOUSE, HERE, Team::SECOND);
    battle.batter(HERE, 4);
    let describe = |slot| (battle.position(slot), state!(battle, slot, Soldier).grenades(), battle.body(slot).heading);
    let found: Vec<_> = every!(battle, Soldier).into_iter().map(describe).collect();
    assert_eq!(found, [(near(-7, 0, 0), 3, Angle(0)), (near(-9, 0, 0), 3, Angle(0x2_0000))]);
    assert_eq!(battle.world.carry_over.random, Random(0x6952_1988));
}

#[test]
fn a_prison_frees_the_other_side_and_an_outright_blow_frees_nobody() {
    for (owner, points, freed) in
        [(Team::SECOND, 4, Some(Team::FIRST)), (Team::NEUTRAL, 4, Some(Team(3))), (Team::SECOND, 5, None)]
    {
        let mut battle = stage();
        battle.place(PRISON, HERE, owner);
        battle.batter(HERE, points);
        let teams: Vec<Team> = every!(battle, Soldier).into_iter().map(|slot| battle.body(slot).team).collect();
        assert_eq!(teams, freed.map_or(vec![], |team| vec![team; 4]));
    }
}

#[test]
fn he_finds_room_beside_a_comrade_but_not_under_anything_else() {
    let mut battle = stage();
    let [first, second] = [(); 2].map(|()| soldier::create(&mut battle.cx(), Team::FIRST, MIDDLE).unwrap());
    battle.tick(second);
    assert_eq!([first, second].map(|slot| battle.position(slot)), [MIDDLE, near(-4, -3, 0)]);

    battle.program_mut().enemies.soldier.side_steps = [Vec3::ZERO; 8];
    battle.tick(first);
    let third = soldier::create(&mut battle.cx(), Team::FIRST, MIDDLE).unwrap();
    assert_eq!(battle.outlive(third), 1);

    battle.place(TOWER, cell(9, 9), Team::SECOND);
    battle.station(Team::FIRST, VehicleKind::Tank, near(0, 500, 0));
    turret::wake(&mut battle.cx(), cell(9, 9), Team::FIRST).unwrap();
    let fourth = soldier::create(&mut battle.cx(), Team::FIRST, cell(9, 9).centre()).unwrap();
    assert_eq!((battle.outlive(fourth), every!(battle, Remains)), (1, vec![]));
}

#[test]
fn a_vehicle_at_the_door_does_not_fill_the_pool_with_bodies() {
    for distance in 0..32 {
        let mut battle = stage();
        battle.station(Team::FIRST, VehicleKind::Tank, near(0, -distance, 0));
        battle.place(HOUSE, HERE, Team::SECOND);
        let soldier = soldier::create(&mut battle.cx(), Team::SECOND, MIDDLE).unwrap();
        battle.tick(soldier);
        let bodies = every!(battle, Remains).len();
        assert!(bodies < 10 && (distance > 16 || bodies > 0), "{bodies} at {distance}");
    }
}

#[test]
fn each_pose_has_its_frames() {
    for (pose, from, to) in [
        (Pose::Walking, 0x6_0000, 0x3333),
        (Pose::Walking, 0x9_0000, 0x3_3333),
        (Pose::Standing, 0x8_f000, 0x9_0000),
        (Pose::Throwing, 0x9_0000, 0x8_cccd),
        (Pose::Swimming, 0x2_0000, 0xa_0000),
        (Pose::Swimming, 0x11_f000, 0xa_2333),
        (Pose::Treading, 0x9_0000, 0x12_0000),
        (Pose::Treading, 0x13_f000, 0x12_2333),
    ] {
        assert_eq!(pose.next_frame(Fix(from), Fix(0x3333)), Fix(to));
    }
}

#[test]
fn he_swerves_only_in_his_first_step() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(60, 40, 0));
    *state!(mut battle, slot, Soldier).swerve_mut() = 1;
    battle.tick(slot);
    assert_eq!(battle.body(slot).heading, Angle(0x36_fd45));
    assert_eq!(battle.position(slot) - MIDDLE, raw(-0x2a93, -0x1c72, 0));
    battle.tick(slot);
    assert_eq!(battle.body(slot).heading.step(), 0x35);
}

#[test]
fn he_minds_a_vehicle_or_its_wreck_within_256_pixels() {
    for (distance, wrecked, expected) in
        [(256, false, State::Fleeing), (257, false, State::Idle), (99, true, State::Fleeing)]
    {
        let (mut battle, slot, tank) = fleeing(MIDDLE, near(distance, 0, 0));
        let threat = if wrecked { vehicle::kill(&mut battle.cx(), tank).unwrap() } else { tank };
        battle.cx().destroy_pending();
        *state!(mut battle, slot, Soldier).timer_mut() = Tick(0);
        battle.tick(slot);
        assert_eq!((state!(battle, slot, Soldier).state(), battle.body(slot).parent()), (expected, Some(threat)));
    }
}

#[test]
fn unseen_he_is_gone_without_a_body() {
    let mut battle = stage();
    let slot = soldier::create(&mut battle.cx(), Team::FIRST, MIDDLE).unwrap();
    assert_eq!((battle.outlive(slot), battle.position(slot)), (121, MIDDLE));
    assert_eq!(battle.world.pool.live().count(), 0);
}

#[test]
fn he_winds_up_throws_wide_and_pauses() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(80, 0, 0));
    let soldier = state!(mut battle, slot, Soldier);
    *soldier.state_mut() = State::Throwing;
    *soldier.frame_mut() = STANDING;
    assert_eq!(battle.tick_until(slot, |battle| !every!(battle, Grenade).is_empty()), 16 + 1);
    assert_eq!(state!(battle, every!(battle, Grenade)[0], Grenade).direction(), MIDDLE.bearing(near(88, 5, 0)));
    assert_eq!(state!(battle, slot, Soldier).grenades(), 1);
    *state!(mut battle, slot, Soldier).last_seen_mut() = Tick(1000);
    assert_eq!(battle.tick_until(slot, |battle| state!(battle, slot, Soldier).state() != State::Pausing), 121);
}

#[test]
fn he_dares_to_throw_only_at_an_enemy_in_range_from_dry_land() {
    for (team, grenades, ground, distance, throws) in [
        (Team::SECOND, 1, 0, 65, true),
        (Team::NEUTRAL, 1, 0, 95, true),
        (Team::FIRST, 1, 0, 80, false),
        (Team::SECOND, 0, 0, 80, false),
        (Team::SECOND, 1, terrain::SHALLOW_WATER, 80, false),
        (Team::SECOND, 1, 0, 64, false),
        (Team::SECOND, 1, 0, 96, false),
    ] {
        let (mut battle, slot, _) = fleeing(MIDDLE, near(distance, 0, 0));
        battle.world.pool[slot].team = team;
        battle.world.grid[HERE].set_terrain(ground);
        let soldier = state!(mut battle, slot, Soldier);
        *soldier.timer_mut() = Tick(0);
        *soldier.grenades_mut() = grenades;
        battle.tick(slot);
        assert_eq!(every!(battle, Grenade).len(), usize::from(throws), "{team:?}, {grenades}, {ground}, {distance}");
    }
}

#[test]
fn he_loses_the_grenade_if_his_target_gets_away_while_he_winds_up() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(97, 0, 0));
    *state!(mut battle, slot, Soldier).state_mut() = State::Throwing;
    battle.tick(slot);
    let soldier = state!(battle, slot, Soldier);
    assert_eq!((soldier.state(), soldier.grenades(), every!(battle, Grenade)), (State::Fleeing, 1, vec![]));
}

#[test]
fn a_throw_just_out_of_the_water_starts_from_the_swimming_frames() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(80, 0, 0));
    let soldier = state!(mut battle, slot, Soldier);
    *soldier.state_mut() = State::Throwing;
    *soldier.frame_mut() = Fix::from_int(19);
    battle.tick(slot);
    assert_eq!(battle.world.pool.model(slot), Model::Root(RootModel::Soldier));
    assert_eq!(state!(battle, slot, Soldier).frame().int(), 18);
}

/// A wall in the middle whose box reaches ten pixels from its centre.
fn wall_in(battle: &mut Battle, cell: CellId) {
    let wall = usize::from(program().scenery(EAST_WEST_WALL).model.unwrap().0);
    let ten = Fix::from_int(10);
    battle.program_mut().models.parts[wall].shape[0].bounds = openrf_data::program::shape::Bounds::centred(ten, ten);
    battle.place(EAST_WEST_WALL, cell, Team::NEUTRAL);
}

#[test]
fn he_follows_a_wall_on_the_side_that_leads_away() {
    let beside = MIDDLE + raw(0xc_1000, 0, 0);
    let below = MIDDLE + raw(0, 0xb_9000, 0);
    for (position, threat, heading) in [
        (beside, near(90, 10, 0), Angle::NORTH),
        (beside, near(90, -10, 0), Angle::SOUTH),
        (below, near(-10, 90, 0), Angle::EAST),
        (below, near(10, 90, 0), Angle::WEST),
    ] {
        let (mut battle, slot, _) = fleeing(position, threat);
        wall_in(&mut battle, HERE);
        battle.tick(slot);
        assert_eq!(battle.position(slot), position + heading.direction() * Fix(0x3333));
    }
}

#[test]
fn he_steps_round_a_comrade() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(90, 10, 0));
    soldier::create(&mut battle.cx(), Team::SECOND, MIDDLE + raw(-0x4_1000, 0, 0)).unwrap();
    battle.tick(slot);
    assert_eq!(battle.position(slot), MIDDLE + raw(0, -0x3333, 0));
}

#[test]
fn cornered_he_stands_and_then_throws_at_any_range() {
    for (ground, pose, grenades) in [(0, Pose::Standing, 1), (terrain::SHALLOW_WATER, Pose::Treading, 0)] {
        let (mut battle, slot, _) = fleeing(MIDDLE, near(40, 0, 0));
        wall_in(&mut battle, HERE);
        battle.world.grid[HERE].set_terrain(ground);
        battle.tick(slot);
        assert_eq!(state!(battle, slot, Soldier).pose(), pose);
        (0..40).for_each(|_| battle.tick(slot));
        assert_eq!((battle.position(slot), every!(battle, Grenade).len()), (MIDDLE, grenades));
    }
}

#[test]
fn he_swims_in_deep_water_treads_it_when_left_alone_and_leaves_no_body_there() {
    let (mut battle, slot, tank) = fleeing(MIDDLE, near(90, 0, 0));
    battle.world.grid[HERE].set_terrain(terrain::DEEP_WATER);
    battle.tick(slot);
    assert_eq!((state!(battle, slot, Soldier).pose(), battle.position(slot).x.int()), (Pose::Swimming, 1999));
    assert_eq!(battle.world.pool.model(slot), Model::Root(RootModel::SoldierSwimming));
    battle.cx().destroy(tank);
    battle.tick(slot);
    assert_eq!(state!(battle, slot, Soldier).pose(), Pose::Treading);
    battle.cx().damage(slot, Fix::ZERO, None);
    assert_eq!((battle.outlive(slot), every!(battle, Remains)), (1, vec![]));
}

#[test]
fn his_own_tank_runs_him_over() {
    let (mut battle, slot, tank) = fleeing(MIDDLE, near(0, 30, 0));
    battle.world.pool[slot].team = Team::FIRST;
    battle.hold_until(InputWord::FULL_UP, 200, |battle| battle.hears(SoundId::SOLDIER_KILLED));
    let body = state!(battle, every!(battle, Remains)[0], Remains);
    assert_eq!(
        (body.shown(), body.expiry(), body.linger()),
        (Model::Root(RootModel::SoldierDead), battle.world.now + 60, 120)
    );
    assert!(every!(battle, Soldier).is_empty() && battle.body(tank).speed > Fix::ZERO);
}

#[test]
fn he_can_die_twice_and_his_team_shifts_the_bodys_picture() {
    let (mut battle, slot, _) = fleeing(MIDDLE, near(90, 0, 0));
    battle.world.pool[slot].team = Team(3);
    (0..4).for_each(|_| _ = battle.cx().damage(slot, Fix::ONE, None));
    let pictures: Vec<u8> = every!(battle, Remains).into_iter().map(|body| battle.body(body).team.0).collect();
    assert_eq!(pictures, [3, 5, 3, 7]);
}
