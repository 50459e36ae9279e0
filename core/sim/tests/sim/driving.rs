//! Controls, and the three vehicles that go by land.

use VehicleKind::{Jeep, Msv, Tank};
use openrf_sim::Steering;
use openrf_sim::rules::flag;
use openrf_sim::scenery::{number, terrain};
use openrf_sim::vehicle::{self, Controls, Phase};

use crate::fixture::*;

const NORTH_SOUTH_ROAD: u8 = 73;

/// On ground of one terrain.
fn driving(kind: VehicleKind, terrain: u8, heading: Angle) -> (Battle, Slot) {
    let mut battle = Battle::field();
    battle.cover(50..80, terrain);
    let slot = battle.ready(kind, OPEN_GROUND, heading);
    (battle, slot)
}

#[test]
fn input_words_become_control_words() {
    let relative = [
        (0, 0, 0x0000_0001),
        (0x4000_ff00, 0, 0xff00_0002),
        (0x5800_ffff, 0, 0xffff_0032),
        (0x8460_ff00, 0x0e00_0000, 0xff00_e284),
        (0x3000_00ff, 0, 0x00ff_0019),
    ];
    for (input, previous, word) in relative {
        assert_eq!(Controls::read(InputWord(input), InputWord(previous), None), (Controls(word), None));
    }
    let by_compass = [
        (0, 0x0000_0001, None),
        (0x2000_00ff, 0xffff_001a, Some(0x10_0000)),
        (0x8000_ff00, 0xffff_0004, None),
        (0xa000_ffff, 0xffff_001c, Some(0x18_0000)),
        (0x6001_7f3f, 0x8fff_001a, Some(0x4_b901)),
    ];
    for (input, word, course) in by_compass {
        let read = Controls::read(InputWord(input), InputWord::NONE, Some(Angle::NORTH));
        assert_eq!(read, (Controls(word), course.map(Angle)));
    }
}

#[test]
fn tracked_vehicles_roll_off_the_pad_whatever_is_pressed() {
    let cases = [
        (Tank, 400, [0xbff4, 0x5_ffa0, 0x2ff6], 30, [0, 0x10_def2, 0x86e3]),
        (Msv, 320, [0x9993, 0x4_cc98, 0x265c], 25, [0, 0xb_b2d8, 0x5d83]),
    ];
    for (kind, fuel, rolling, ticks, stopped) in cases {
        let mut battle = Battle::field();
        let slot = battle.spawn(Team::FIRST, kind, OPEN_GROUND, Angle::SOUTH);
        let figures = |battle: &Battle| {
            let body = battle.body(slot);
            [body.speed, body.position.y - OPEN_GROUND.y, Fix::from_int(fuel) - battle.vehicle_state().fuel()]
                .map(|fix| fix.0)
        };
        battle.hold(InputWord::FULL_DOWN | InputWord::FULL_LEFT | InputWord::BUTTON_1, 15);
        assert_eq!(figures(&battle), rolling);
        assert_eq!(battle.wait_until(40, |battle| battle.body(slot).speed == Fix::ZERO), ticks);
        assert_eq!(figures(&battle), stopped);
    }
}

#[test]
fn a_jeep_cranks_before_it_leaps_off() {
    let mut battle = Battle::field();
    let jeep = battle.spawn(Team::FIRST, Jeep, OPEN_GROUND, Angle::SOUTH);
    assert_eq!(battle.hold_until(InputWord::FULL_UP, 200, |battle| battle.hears(SoundId::JEEP_ENGINE)), 99);
    assert_eq!((battle.body(jeep).position, battle.body(jeep).speed), (OPEN_GROUND, Fix(0xb333)));
    assert_eq!(battle.vehicle_state().phase(), Some(Phase::Driving));
}

#[test]
fn the_ground_sets_the_top_speed() {
    let limits = [
        (Tank, [0x1_0ccc, 0x1_428e, 0xc999], 0),
        (Jeep, [0x1_6666, 0x1_ae13, 0x1_0ccc], 0x28f),
        (Msv, [0xb851, 0xdd2d, 0x8a3c], 0),
    ];
    for (kind, limits, friction) in limits {
        for (terrain, limit) in [0, NORTH_SOUTH_ROAD, terrain::SHALLOW_WATER].into_iter().zip(limits) {
            let (mut battle, slot) = driving(kind, terrain, Angle::NORTH);
            battle.hold(InputWord::FULL_UP, 60);
            assert_eq!(battle.body(slot).speed, Fix(limit - friction), "{kind:?} on {terrain}");
        }
    }
}

#[test]
fn a_boat_is_slow_afloat_and_all_but_stuck_on_land() {
    for (terrain, limit) in [(terrain::DEEP_WATER, 0x5999), (0, 0x394)] {
        let (mut battle, slot) = driving(Jeep, terrain, Angle::NORTH);
        let jeep = battle.vehicle_state_mut().jeep_mut();
        *jeep.floats_mut() = true;
        *jeep.boat_blend_mut() = Fix::ONE;
        battle.hold(InputWord::FULL_UP | InputWord::FULL_LEFT, 30);
        assert_eq!(battle.body(slot).speed, Fix(limit));
    }
}

#[test]
fn a_jeep_loses_more_to_friction_in_longer_steps() {
    for (terrain, afloat, dt, speed) in [(0, false, 2, 0x1_6148), (terrain::DEEP_WATER, true, 3, 0x51ec)] {
        let (mut battle, slot) = driving(Jeep, terrain, Angle::NORTH);
        let jeep = battle.vehicle_state_mut().jeep_mut();
        *jeep.floats_mut() = afloat;
        *jeep.boat_blend_mut() = jeep.boat_target();
        battle.hold(InputWord::FULL_UP, 60);
        battle.world.dt = dt;
        battle.cx().update(slot);
        assert_eq!(battle.body(slot).speed, Fix(speed));
    }
}

#[test]
fn half_a_stick_and_reverse_have_their_own_limits() {
    for (word, speed) in [(InputWord::UP.with_vertical(127), 0x8666), (InputWord::FULL_DOWN, -0x6666)] {
        let (mut battle, tank) = driving(Tank, 0, Angle::EAST);
        battle.hold(word, 40);
        assert_eq!(battle.body(tank).speed, Fix(speed));
        assert_eq!((battle.body(tank).position.x - OPEN_GROUND.x).0.signum(), speed.signum());
    }
}

#[test]
fn tracks_turn_on_the_spot_for_free_and_wheels_must_roll() {
    for (kind, rate) in [(Tank, 0x4000), (Msv, 0x3333), (Jeep, 0x8000)] {
        for (word, way) in [(InputWord::FULL_RIGHT, 10), (InputWord::FULL_LEFT, -10)] {
            let (mut battle, slot) = driving(kind, 0, Angle::NORTH);
            let fuel = battle.vehicle_state().fuel();
            battle.hold(word, 10);
            assert_eq!(battle.body(slot).heading, Angle(rate * way).wrapped());
            assert_eq!(
                [battle.body(slot).position != OPEN_GROUND, battle.vehicle_state().fuel() < fuel],
                [kind == Jeep; 2]
            );
        }
    }
}

#[test]
fn left_and_right_together_turn_to_the_north() {
    let (mut battle, tank) = driving(Tank, 0, Angle::EAST);
    battle.hold(InputWord::FULL_LEFT | InputWord::FULL_RIGHT, 70);
    assert_eq!(battle.body(tank).heading, Angle::NORTH);
}

#[test]
fn by_compass_every_vehicle_goes_the_way_pressed() {
    for kind in VehicleKind::ALL {
        let (mut battle, slot) = driving(kind, 0, Angle::NORTH);
        battle.world.army_mut(Team::FIRST).steering = Steering::Compass;
        battle.hold(InputWord::FULL_LEFT, 120);
        assert_eq!(battle.body(slot).heading, Angle::WEST, "{kind:?}");
        assert!(battle.body(slot).position.x < OPEN_GROUND.x - Fix::from_int(40));
    }
}

#[test]
fn with_two_players_a_vehicle_obeys_a_step_late() {
    for (mut battle, delay) in [(Battle::field(), 1), (Battle::duel(), 2)] {
        let tank = battle.ready(Tank, OPEN_GROUND, Angle::NORTH);
        assert_eq!(battle.hold_until(InputWord::FULL_UP, 5, |battle| battle.body(tank).speed > Fix::ZERO), delay);
    }
}

#[test]
fn a_blocked_vehicle_bounces_back_at_a_quarter_of_its_speed() {
    for (word, speed, bounced) in
        [(InputWord::FULL_UP, 0x1_0ccc, -0x4333), (InputWord::FULL_DOWN, -0x6666, 0x1999), (InputWord::NONE, 0x667, -1)]
    {
        let (mut battle, tank) = driving(Tank, 0, Angle::NORTH);
        battle.place(23, cell(64, 64), Team::SECOND);
        battle.world.pool[tank].speed = Fix(speed);
        battle.hold(word, 1);
        assert_eq!((battle.body(tank).speed, battle.body(tank).position), (Fix(bounced), OPEN_GROUND));
        assert_eq!(battle.vehicle_state().bumped_cell(), Some(cell(64, 64)));
    }
}

#[test]
fn a_turn_into_a_wall_is_dropped_and_the_vehicle_slides_along_it() {
    let (mut battle, tank) = driving(Tank, 0, Angle::NORTH);
    for row in 55..70 {
        battle.place(45, cell(65, row), Team::SECOND);
    }
    while battle.cx().move_by(tank, Vec3::new(Fix::HALF, Fix::ZERO, Fix::ZERO)) {}
    battle.hold(InputWord::FULL_RIGHT, 30);
    assert_eq!(battle.body(tank).heading, Angle(0xc000));
    battle.hold(InputWord::FULL_UP | InputWord::FULL_RIGHT, 20);
    assert!(battle.body(tank).position.y < OPEN_GROUND.y - Fix::from_int(3));
}

#[test]
fn a_jeep_steers_for_the_middle_of_a_road() {
    let cases = [
        (0x1_0000, InputWord::FULL_UP, 0x8000),
        (0x1_0000, InputWord::NONE, 0xff80),
        (0x20_0000, InputWord::FULL_UP, 0x20_8000),
        (0x20_0000, InputWord::NONE, 0x20_0080),
        (0x8_0000, InputWord::FULL_UP, 0x8_0000),
    ];
    for (heading, word, turned) in cases {
        let (mut battle, jeep) = driving(Jeep, NORTH_SOUTH_ROAD, Angle(heading));
        battle.put(jeep, OPEN_GROUND + Vec3::pixels(8, 0, 0));
        battle.world.carry_over.road_mask = 3;
        battle.hold(word, 1);
        assert_eq!(battle.body(jeep).heading, Angle(turned));
    }
}

#[test]
fn a_jeep_stays_on_a_bridge_that_it_enters_askew() {
    for (deck, steps) in [(number::BRIDGE_EAST_WEST, [20, 44]), (number::BRIDGE_NORTH_SOUTH, [4, 28])] {
        for heading in steps.map(Angle::from_steps) {
            let (mut battle, jeep) = driving(Jeep, terrain::DEEP_WATER, heading);
            for along in 50..80 {
                let span = if deck == number::BRIDGE_EAST_WEST { cell(along, 64) } else { cell(64, along) };
                battle.place(deck, span, Team::FIRST);
            }
            battle.hold(InputWord::FULL_UP, 200);
            let body = battle.body(jeep);
            assert_eq!((body.position.z, body.speed), (Fix::ZERO, Fix(0x1_ae13 - 0x28f)));
            assert!(OPEN_GROUND.distance(body.position) > Fix::from_int(280));
        }
    }
}

#[test]
fn the_compass_signal_is_never_weak() {
    let offs = [0, 0x1_ffff, 0x2_0000, 0x4_0040, 0x8_0040, 0xf_ffff, 0x10_0000, 0x30_0001, 0x3f_ffff];
    let signals = offs.map(|off| vehicle::Jeep::signal(Angle(off)).unwrap_or(-1));
    assert_eq!(signals, [16, 16, 15, 14, 13, 12, -1, 12, 15]);
}

#[test]
fn the_compass_points_home_until_a_flag_is_ahead_and_then_chimes_once() {
    let (mut battle, jeep) = driving(Jeep, 0, Angle::NORTH);
    let step = |battle: &mut Battle| {
        battle.wait(1);
        (battle.vehicle_state().jeep().beacon(), battle.hears(SoundId::BEACON))
    };
    assert_eq!(step(&mut battle), (16, false));
    battle.world.pool[jeep].heading = Angle::SOUTH;
    assert_eq!(step(&mut battle), (0, false));
    flag::reveal(&mut battle.cx(), Team::SECOND, cell(64, 90).centre());
    assert_eq!([step(&mut battle), step(&mut battle)], [(-16, true), (-16, false)]);
}

#[test]
fn the_arrow_shows_the_enemys_octant_once_a_second() {
    let mut battle = Battle::duel();
    battle.ready(Tank, OPEN_GROUND, Angle::NORTH);
    let enemy = battle.spawn(Team::SECOND, Jeep, Vec3::ZERO, Angle::NORTH);
    for (east, south, arrow) in [(0, -1500, 0), (1500, 0, 2), (-1500, 1500, 5), (40, 0, 8)] {
        battle.put(enemy, OPEN_GROUND + Vec3::pixels(east, south, 0));
        battle.wait_until(61, |battle| battle.world.army(Team::FIRST).enemy_arrow == Some(arrow));
    }
    battle.cx().destroy(enemy);
    assert_eq!(battle.wait_until(61, |battle| battle.world.army(Team::FIRST).enemy_arrow.is_none()), 61);
}

#[test]
fn a_road_does_nothing_for_a_vehicle_above_it() {
    let (mut battle, tank) = driving(Tank, NORTH_SOUTH_ROAD, Angle::NORTH);
    battle.world.pool[tank].position.z = Fix::ONE;
    battle.hold(InputWord::FULL_UP, 60);
    assert_eq!(battle.body(tank).speed, Fix(0x1_0ccc));
}
