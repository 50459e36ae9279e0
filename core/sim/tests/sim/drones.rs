//! The drone and its hum.

use openrf_sim::enemy::drone;

use crate::staging::*;

/// A vehicle in the middle, against which each team can send two drones.
fn besieged(mut battle: Battle, team: Team, kind: VehicleKind) -> (Battle, Slot) {
    battle.world.armies.iter_mut().for_each(|army| army.provide_drones(2));
    let target = battle.station(team, kind, MIDDLE);
    battle.seed(1);
    (battle, target)
}

fn one_drone() -> (Battle, Slot, Slot) {
    let (mut battle, tank) = besieged(stage(), Team::FIRST, VehicleKind::Tank);
    let drone = drone::send(&mut battle.cx(), tank).unwrap();
    (battle, drone, tank)
}

#[test]
fn a_drone_comes_for_a_parked_tank_hums_fires_and_is_shot_down() {
    let (mut battle, _) = besieged(stage(), Team::FIRST, VehicleKind::Tank);
    let whole = battle.vehicle_state().hit_points();
    battle.wait_until(500, |battle| battle.hears(SoundId::DRONE_HUM));
    let drone = every!(battle, Drone)[0];
    battle.wait_until(900, |battle| battle.vehicle_state().hit_points() < whole);

    let shell = battle.shoot(0, battle.position(drone) + Vec3::pixels(-12, 0, 0), Angle::EAST, Angle::ZERO);
    battle.outlive(shell);
    assert!(battle.blasts().contains(&Blast::Root(RootExplosion::Drone)));
    assert!(!every!(battle, Drone).contains(&drone));
}

#[test]
fn three_turrets_in_view_keep_the_drone_away() {
    for (turrets, drones) in [(2, 1), (3, 0)] {
        let (mut battle, tank) = besieged(stage(), Team::FIRST, VehicleKind::Tank);
        battle.world.army_mut(Team::FIRST).turrets_in_view = turrets;
        (0..500).for_each(|_| battle.tick(tank));
        assert_eq!(every!(battle, Drone).len(), drones);
    }
}

#[test]
fn it_arrives_at_the_edge_of_the_radar_for_the_other_team() {
    for (team, kind, seed, place, after) in [
        (Team::FIRST, VehicleKind::Tank, 1, Vec3::pixels(2065, 1488, 50), 0xc823_f683),
        (Team::SECOND, VehicleKind::Msv, 12_345, Vec3::pixels(2105, 1456, 50), 0x4adc_687b),
    ] {
        let (mut battle, target) = besieged(Battle::duel(), team, kind);
        battle.seed(seed);
        let drone = drone::send(&mut battle.cx(), target).unwrap();
        assert_eq!((battle.position(drone), battle.world.carry_over.random), (place, Random(after)));
        assert_eq!(battle.body(drone).team, team.other());
    }
}

#[test]
fn it_keeps_off_the_other_players_radar_or_stays_away() {
    for (x, y, draws) in [(0, -900, 3), (400, -400, 4), (100, 0, 5), (0, 0, 5)] {
        let (mut battle, tank) = besieged(Battle::duel(), Team::FIRST, VehicleKind::Tank);
        battle.station(Team::SECOND, VehicleKind::Tank, near(x, y, 0));
        battle.seed(1);
        let place = drone::send(&mut battle.cx(), tank).map(|drone| battle.position(drone) - MIDDLE);
        let side = place.map(|place| [-place.y, place.x, place.y, -place.x].map(|axis| axis.int() == 512));
        assert_eq!(battle.draws_made(), draws);
        assert_eq!(side, ((x, y) != (0, 0)).then(|| std::array::from_fn(|side| side + 2 == draws)));
    }
}

#[test]
fn the_draws_are_made_even_when_no_drone_can_come() {
    let (mut battle, tank) = besieged(stage(), Team::FIRST, VehicleKind::Tank);
    for (provided, sent) in [(0, 0), (9, 5)] {
        battle.world.army_mut(Team::SECOND).provide_drones(provided);
        battle.seed(1);
        assert_eq!((0..7).filter_map(|_| drone::send(&mut battle.cx(), tank)).count(), sent);
        assert_eq!(battle.draws_made(), 14);
    }
}

#[test]
fn the_approach_and_the_first_bursts() {
    let (mut battle, slot, _) = one_drone();
    battle.world.now = Tick(0);
    for (update, expected) in [
        (1, [0x811_0000, 0x5d0_0000, 0x3f_0000, 0x4ccc, 0, 0, 0, 0, 0x4ccc]),
        (2, [0x810_fc29, 0x5cf_fc29, 0x3e_0000, 0x9998, -0x3d7, -0x3d7, -0x1309, 0xf75, 0x9998]),
        (10, [0x810_5335, 0x5cf_5335, 0x36_0000, 0x1_8000, -0x228f, -0x228f, 0x1cd0, 0xc30e, 0x38d5]),
        (100, [0x7f2_a051, 0x5f3_6608, 0x20_bd1d, 0x1_8000, 0, 0x1_10a1, 0, 0x4_4000, 0x3c_d056]),
    ] {
        battle.tick_until(slot, |battle| battle.world.now == Tick(update));
        let body = battle.world.pool[slot];
        let drone = state!(battle, slot, Drone);
        let Vec3 { x, y, .. } = body.position;
        let velocity = drone.velocity();
        let gun = drone.gunner().gun_pitch();
        let found = [
            x.0,
            y.0,
            body.heading.0,
            body.speed.0,
            velocity.x.0,
            velocity.y.0,
            drone.roll().0,
            drone.pitch().0,
            gun.0,
        ];
        assert_eq!(found, expected, "update {update}");
    }
    let mut muzzles = vec![];
    for (count, update) in (1..).zip([370, 381, 392, 630]) {
        battle.tick_until(slot, |battle| every!(battle, Shot).len() == count);
        assert_eq!(battle.world.now, Tick(update));
        muzzles.push(battle.position(every!(battle, Shot)[count - 1]).x > battle.position(slot).x);
    }
    assert_eq!(muzzles[..3], [true, false, true]);
    let first = every!(battle, Shot)[0];
    let aim = (battle.body(first).heading, state!(battle, first, Shot).pitch());
    assert_eq!(aim, (Angle(0x21_1803), Angle(0x5_bf61)));
}

#[test]
fn it_does_not_fire_at_something_in_the_air_through_a_friend() {
    for (team, fires) in [(Team::SECOND, false), (Team::NEUTRAL, true)] {
        let (mut battle, slot, tank) = one_drone();
        battle.put(tank, near(0, 0, 3));
        battle.place(TOWER, HERE, team);
        battle.tick_until(slot, |battle| state!(battle, slot, Drone).gunner().next_shot() > Tick(0));
        assert_eq!(!every!(battle, Shot).is_empty(), fires);
    }
}

#[test]
fn with_no_target_it_leaves_and_the_last_to_go_takes_the_hum() {
    let (mut battle, first, tank) = one_drone();
    let second = drone::send(&mut battle.cx(), tank).unwrap();
    battle.cx().destroy(tank);
    for (drone, seen) in [(first, 10), (second, 30)] {
        *state!(mut battle, drone, Drone).gunner_mut().last_seen_mut() = battle.world.now + seen;
    }
    assert_eq!(battle.outlive(first), 71);
    assert!(battle.hears(SoundId::DRONE_HUM));
    assert_eq!(battle.outlive(second), 20);
    assert!(!battle.hears(SoundId::DRONE_HUM));
    assert_eq!((battle.blasts(), every!(battle, Shadow)), (vec![], vec![]));
}

#[test]
fn a_drone_inherits_its_gunner_and_its_slots_heading() {
    let (mut battle, first, tank) = one_drone();
    (0..10).for_each(|_| battle.tick(first));
    let gunner = state!(battle, first, Drone).gunner();
    let heading = battle.body(first).heading;
    battle.cx().destroy(first);
    let second = drone::send(&mut battle.cx(), tank).unwrap();
    assert_eq!((state!(battle, second, Drone).gunner(), battle.body(second).heading), (gunner, heading));
    assert_ne!(heading, Angle::ZERO);
}

#[test]
fn a_shell_brings_it_down_and_pushes_its_pieces_but_a_drones_bullet_does_not() {
    let (mut battle, drone, _) = one_drone();
    for (number, survives) in [(11, true), (0, false)] {
        let shot = battle.shoot(number, battle.position(drone) + Vec3::pixels(-12, 0, 0), Angle::EAST, Angle::ZERO);
        battle.tick_until(shot, |battle| every!(battle, Shot).is_empty());
        assert_eq!(every!(battle, Drone).len(), usize::from(survives));
    }
    assert_eq!(state!(battle, every!(battle, Debris)[0], Debris).drift(), raw(0x1_8000, 0, 0));
    assert_eq!(battle.world.army(Team::SECOND).idle_gunners.len(), 2);
}

#[test]
fn drones_push_each_other_apart_and_their_bodies_block() {
    let (mut battle, first, tank) = one_drone();
    let second = drone::send(&mut battle.cx(), tank).unwrap();
    battle.put(first, near(0, 300, 50));
    battle.put(second, near(24, 300, 50));
    battle.tick(first);
    assert_eq!(state!(battle, first, Drone).velocity(), raw(-0x8000, 0, 0));
    assert!(!battle.cx().move_by(first, Vec3::pixels(10, 0, 0)));
    battle.put(first, near(8, 300, 500));
    battle.tick(second);
    assert_eq!(state!(battle, second, Drone).velocity(), raw(0x1_0000, 0, 0));
}

#[test]
fn a_drone_whose_climb_is_blocked_flies_on_level() {
    let (mut battle, first, tank) = one_drone();
    let second = drone::send(&mut battle.cx(), tank).unwrap();
    let start = near(0, 300, 30);
    battle.put(first, start);
    battle.put(second, start + Vec3::pixels(0, 0, 10) + raw(0, 0, 1));
    *state!(mut battle, first, Drone).velocity_mut() = raw(0x1_03d7, 0, 0);
    battle.tick(first);
    assert_eq!(battle.position(first), near(1, 300, 30));
}

#[test]
fn the_second_player_hears_a_drone_move_only_while_nearer_to_it_than_the_first() {
    let (mut battle, tank) = besieged(Battle::duel(), Team::FIRST, VehicleKind::Tank);
    let drone = drone::send(&mut battle.cx(), tank).unwrap();
    let start = battle.position(drone);
    for (second_ear, follows) in [(near(0, 100, 0), false), (near(0, -100, 0), true)] {
        battle.world.armies[0].listener.position = MIDDLE;
        battle.world.armies[1].listener.position = second_ear;
        (0..5).for_each(|_| battle.tick(drone));
        let place = battle.position(drone);
        assert_eq!(battle.world.hum.sources(), [place, if follows { place } else { start }]);
    }
}

#[test]
fn with_no_room_for_a_drone_its_gunner_waits() {
    let (mut battle, tank) = besieged(stage(), Team::FIRST, VehicleKind::Tank);
    battle.fill_pool();
    assert_eq!((drone::send(&mut battle.cx(), tank), battle.world.army(Team::SECOND).idle_gunners.len()), (None, 2));
    assert!(!battle.hears(SoundId::DRONE_HUM));
}

#[test]
fn a_blast_brings_it_down_without_a_push() {
    let (mut battle, drone, _) = one_drone();
    battle.cx().damage(drone, Fix::ONE, None);
    battle.cx().destroy_pending();
    assert_eq!(state!(battle, every!(battle, Debris)[0], Debris).drift(), Vec3::ZERO);
}
