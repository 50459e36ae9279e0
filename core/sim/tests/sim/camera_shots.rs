//! The original's camera work. The built-in tables hold the retail values for it.

use openrf_sim::Rules;
use openrf_sim::bunker::{FlyBack, Mode};
use openrf_sim::camera::{CameraPose, following};
use openrf_sim::enemy::drone;
use openrf_sim::rules::flag;
use openrf_sim::scenery::number;
use openrf_sim::vehicle;

use crate::fixture::*;

fn original(mut battle: Battle) -> Battle {
    battle.world.rules = Rules::Original;
    battle
}

fn pose(battle: &Battle) -> CameraPose {
    battle.world.army(Team::FIRST).camera.pose()
}

/// In whole units.
fn height_and_pitch(battle: &Battle) -> [i32; 2] {
    [pose(battle).height, pose(battle).pitch].map(Fix::int)
}

/// A tank that has stood on open ground for long enough to be seen close.
fn parked_tank(battle: Battle) -> (Battle, Slot) {
    let mut battle = original(battle);
    let tank = battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::EAST);
    battle.wait(400);
    assert_eq!(height_and_pitch(&battle), [-170, 24]);
    (battle, tank)
}

#[test]
fn the_swoop_waits_behind_the_bunker_and_then_dives_to_the_vehicle() {
    for (kind, near, ticks) in [(VehicleKind::Jeep, -170, 205), (VehicleKind::Helicopter, -100, 181)] {
        let mut battle = original(Battle::field());
        // Long enough for the clock alone not to count as a recent shot.
        battle.wait(100);
        *battle.world.army_mut(Team::FIRST).screen.selection_mut() = kind;
        battle.hold(InputWord::BUTTON_1, 2);
        while battle.world.army(Team::FIRST).screen.is_in_bunker() {
            assert_eq!(height_and_pitch(&battle), [250, 64]);
            battle.wait(1);
        }
        assert_eq!((pose(&battle).height.0, pose(&battle).pitch.0), (0xf9_e667, 0x3f_fd71));
        assert_eq!(battle.world.army(Team::FIRST).camera.previous_pose(), None);
        let appears = 1 + battle.wait_until(200, |battle| battle.world.vehicle_of(Team::FIRST).is_some());
        assert!((100..120).contains(&appears), "{appears}");
        // Both are still starting up. A tank would roll off the pad, and its lead would hold the camera back.
        assert_eq!(appears + battle.wait_until(200, |battle| pose(battle).height.int() == near), ticks);
        assert_eq!(battle.world.army(Team::FIRST).listener.position.z.int(), near);
    }
}

#[test]
fn the_lead_rises_and_falls_in_the_published_times() {
    let published = [(0xc999, 40, 99), (0xbffe, 38, 94), (0xaccb, 34, 85), (0xbffe, 38, 94)];
    for (kind, (top, up, down)) in VehicleKind::ALL.into_iter().zip(published) {
        let mut battle = original(Battle::field());
        let slot = battle.ready(kind, OPEN_GROUND, Angle::EAST);
        battle.wait(100);
        let mut ticks_until = |speed: Fix, lead: i32| {
            (1..200).find(|_| {
                battle.world.pool[slot].speed = speed;
                battle.wait(1);
                battle.vehicle_state().lead().0 == lead
            })
        };
        let times = [ticks_until(program().vehicle(kind).top_speed, top), ticks_until(Fix::ZERO, 0)];
        assert_eq!(times, [Some(up), Some(down)], "{kind:?}");
    }
}

#[test]
fn it_draws_back_and_looks_ahead_with_the_lead() {
    let target = |lead| following(OPEN_GROUND, Angle::EAST, Fix(lead), Fix::from_int(-170), Fix::ZERO);
    let seen = [0x6000, 0xc999, 0xaccb].map(|lead| (target(lead).height.0, (target(lead).point.x - OPEN_GROUND.x).0));
    assert_eq!(seen, [(-85 << 16, 12 << 16), (0, 1_651_488), (-1_114_520, 1_415_520)]);
}

#[test]
fn a_vehicle_at_speed_and_a_helicopter_in_flight_are_seen_from_afar() {
    let (mut battle, _) = parked_tank(Battle::field());
    battle.hold(InputWord::FULL_UP, 250);
    assert_eq!(height_and_pitch(&battle), [0, 24]);

    let mut battle = original(Battle::field());
    battle.ready(VehicleKind::Helicopter, OPEN_GROUND, Angle::EAST);
    battle.wait(300);
    assert_eq!(height_and_pitch(&battle), [70, 24]);
}

#[test]
fn every_threat_widens_the_view_and_friends_do_not() {
    type Event = fn(&mut Battle, Slot);
    let cases: [(&str, Event, i32); 6] = [
        ("a shot", |battle, _| battle.hold(InputWord::BUTTON_1, 2), 0),
        ("a tower", |battle, _| battle.place(number::TOWER, cell(64, 71), Team::SECOND), 0),
        ("its own tower", |battle, _| battle.place(number::TOWER, cell(64, 71), Team::FIRST), -170),
        ("a far tower", |battle, _| battle.place(number::TOWER, cell(64, 73), Team::SECOND), -170),
        (
            "a drone",
            |battle, tank| {
                battle.world.army_mut(Team::SECOND).provide_drones(1);
                let drone = drone::send(&mut battle.cx(), tank).unwrap();
                battle.put(drone, OPEN_GROUND + Vec3::pixels(400, 0, 50));
            },
            0,
        ),
        (
            "the other player",
            |battle, _| _ = battle.spawn(Team::SECOND, VehicleKind::Tank, cell(76, 64).centre(), Angle::EAST),
            0,
        ),
    ];
    for (name, event, height) in cases {
        let (mut battle, tank) = parked_tank(Battle::duel());
        event(&mut battle, tank);
        battle.wait(150);
        assert_eq!(pose(&battle).height.int(), height, "{name}");
    }
}

#[test]
fn it_looks_down_on_the_wreck_until_the_skull_comes() {
    let (mut battle, tank) = parked_tank(Battle::field());
    battle.hold(InputWord::FULL_UP, 200);
    let died_at = battle.body(tank).position;
    let wreck = vehicle::kill(&mut battle.cx(), tank).unwrap();
    let mut rest = died_at;
    while battle.mode() == Mode::Playing {
        if matches!(battle.world.pool.kind(wreck), Kind::Wreck(_)) {
            rest = battle.body(wreck).position;
        }
        battle.wait(1);
    }
    assert_eq!(battle.mode(), Mode::FlyBack(FlyBack::Waiting));
    assert!(rest.x - died_at.x > Fix::from_int(8) && (pose(&battle).x - rest.x).abs() < Fix::from_int(2));
    assert_eq!(height_and_pitch(&battle), [-120, 59]);

    battle.wait_until(100, |battle| battle.mode() == Mode::FlyBack(FlyBack::Laughing));
    let left_at = pose(&battle);
    assert!(left_at.y < rest.y - Fix::from_int(100) && left_at.pitch < Fix::from_int(50), "{left_at:?}");
    battle.wait(100);
    assert_eq!(pose(&battle), left_at);
}

#[test]
fn it_looks_down_on_a_docking_and_not_at_an_earlier_wreck() {
    let (mut battle, tank) = parked_tank(Battle::field());
    *battle.vehicle_state_mut().fuel_mut() = Fix::ZERO;
    vehicle::kill(&mut battle.cx(), tank).unwrap();
    battle.wait_until(300, |battle| battle.mode() == Mode::Selection);
    let pad = cell(64, 40).centre();
    battle.ready(VehicleKind::Tank, pad, Angle::SOUTH);
    assert!(battle.world.pool.find(battle.world.army(Team::FIRST).latest_wreck).is_some());
    battle.wait(5);
    battle.hold(InputWord::BUTTON_1, 2);
    battle.wait_until(100, |battle| battle.mode() == Mode::Selection);
    assert!(pose(&battle).pitch > Fix::from_int(35) && (pose(&battle).y - pad.y).abs() < Fix::from_int(10));
}

#[test]
fn the_glance_at_a_flag_outranks_the_shot() {
    let (mut battle, _) = parked_tank(Battle::field());
    flag::reveal(&mut battle.cx(), Team::SECOND, OPEN_GROUND + Vec3::pixels(40, 0, 0)).unwrap();
    battle.wait(119);
    assert_eq!([pose(&battle).x - OPEN_GROUND.x, pose(&battle).height].map(Fix::int), [40, -150]);
    battle.wait(150);
    assert_eq!([pose(&battle).x - OPEN_GROUND.x, pose(&battle).height].map(Fix::int), [0, -170]);
}
