//! The helicopter in the air.

use openrf_data::math::Random;
use openrf_sim::vehicle::{CRUISING_HEIGHT, Flight, Mover, Phase};

use crate::fixture::*;

fn hovering(position: Vec3, heading: Angle) -> (Battle, Slot) {
    let mut battle = Battle::field();
    let slot = battle.ready(VehicleKind::Helicopter, position, heading);
    (battle, slot)
}

fn flight(battle: &Battle) -> Flight {
    battle.vehicle_state().flight()
}

fn ticks_until(battle: &mut Battle, phase: Phase) -> u32 {
    battle.wait_until(400, |battle| battle.vehicle_state().phase() == Some(phase))
}

#[test]
fn it_unfolds_spins_up_and_climbs_turning_by_its_slot() {
    for (odd, turn) in [(true, 100), (false, -100)] {
        let mut battle = Battle::field();
        if !odd {
            battle.inert(Vec3::ZERO);
        }
        let slot = battle.spawn(Team::FIRST, VehicleKind::Helicopter, OPEN_GROUND, Angle::SOUTH);
        assert_eq!(ticks_until(&mut battle, Phase::SpinUp), 56);
        assert!(battle.hears(SoundId::ROTOR));
        assert_eq!((ticks_until(&mut battle, Phase::TakeOff), flight(&battle).rotor_angle()), (161, Angle(0x5_ebe0)));
        battle.wait(20);
        assert_eq!(flight(&battle).bank(), Angle::from_steps(-2));
        assert_eq!(ticks_until(&mut battle, Phase::Airborne), 80);
        assert_eq!(battle.body(slot).position, OPEN_GROUND + Vec3::pixels(25, 0, 50));
        assert_eq!(battle.body(slot).heading, Angle::SOUTH + Angle(0x4000 * turn));
    }
}

#[test]
fn a_right_turn_starts_more_sharply_than_a_left_one() {
    for (word, rates) in
        [(InputWord::FULL_RIGHT, [0x1eb8, 0x2666, 0x2e14]), (InputWord::FULL_LEFT, [-0x7ae, -0xf5c, -0x170a])]
    {
        let (mut battle, slot) = hovering(OPEN_GROUND, Angle::SOUTH);
        for rate in rates {
            battle.hold(word, 1);
            assert_eq!(flight(&battle).yaw_rate(), Angle(rate));
        }
        assert_eq!(battle.body(slot).heading, Angle::SOUTH + Angle(rates.iter().sum()));
    }
}

#[test]
fn a_hover_drifts() {
    let (mut battle, _) = hovering(OPEN_GROUND, Angle::NORTH);
    battle.world.carry_over.random = Random(1);
    for expected in [[-327, 42, 0, 0], [-528, 244, -327, 42], [-472, 231, -528, 244]] {
        battle.wait(1);
        let drift = flight(&battle).drift();
        let velocity = flight(&battle).velocity();
        assert_eq!([drift.x, drift.y, velocity.x, velocity.y], expected.map(Fix));
    }
}

#[test]
fn it_flies_over_towers_and_sea_at_its_top_speed() {
    let (mut battle, slot) = hovering(OPEN_GROUND, Angle::SOUTH);
    battle.place(68, cell(64, 66), Team::SECOND);
    battle.cover(67..90, 2);
    battle.hold(InputWord::FULL_UP, 200);
    assert_eq!(flight(&battle).velocity(), Vec3::new(Fix::ZERO, Fix(0x1_cccc), Fix::ZERO));
    assert_eq!((battle.body(slot).position.z, battle.body(slot).cell()), (CRUISING_HEIGHT, Some(cell(64, 73))));
}

#[test]
fn it_strafes_without_turning_or_burning_fuel() {
    for (button, east) in [(InputWord::BUTTON_4, -1), (InputWord::BUTTON_5, 1)] {
        let (mut battle, slot) = hovering(OPEN_GROUND, Angle::NORTH);
        battle.hold(button, 60);
        assert_eq!(
            (flight(&battle).velocity().x, flight(&battle).bank()),
            (Fix(0xcccc * east), Angle(-0x3_0000 * east))
        );
        assert_eq!((battle.body(slot).heading, battle.vehicle_state().fuel()), (Angle::NORTH, Fix::from_int(400)));
    }
}

#[test]
fn a_hit_spins_it_and_knocks_it_along() {
    let (mut battle, slot) = hovering(OPEN_GROUND, Angle::NORTH);
    let source = battle.inert(Vec3::ZERO).unwrap();
    battle.world.pool[source].heading = Angle::EAST;
    battle.world.carry_over.random = Random(1);
    battle.cx().damage(slot, Fix::ONE, Some(source));
    assert_eq!(flight(&battle).yaw_rate(), Angle(-0x5400));
    assert_eq!(flight(&battle).velocity(), Vec3::new(Fix(0x5880), Fix::ZERO, Fix::ZERO));
}

#[test]
fn it_lands_on_the_middle_of_the_pad_facing_as_it_came() {
    for (heading, rate, first) in [(Angle::EAST, -0x28f0, 0x10_2a10), (Angle::WEST, 0x7ad0, 0x2f_81d0)] {
        let pad = cell(64, 40).centre();
        let (mut battle, slot) = hovering(pad, heading);
        battle.hold(InputWord::BUTTON_1, 1);
        battle.put(slot, pad + Vec3::pixels(1, -2, 50));
        battle.wait_until(5, |battle| battle.vehicle_state().mover() == Mover::Descent);
        assert_eq!(flight(&battle).yaw_rate(), Angle(rate));
        assert_eq!(flight(&battle).drift(), Vec3::new(Fix(0x51e), Fix(-0xa3c), Fix::ZERO));
        battle.wait(1);
        assert_eq!(battle.body(slot).heading, Angle(first));
        assert_eq!(ticks_until(&mut battle, Phase::SpinDown), 100);
        assert_eq!((battle.body(slot).position, battle.body(slot).heading), (pad, Angle::from_steps(24)));
        ticks_until(&mut battle, Phase::Folding);
        assert_eq!((flight(&battle).rotor_angle(), battle.hears(SoundId::ROTOR_SERVO)), (Angle::ZERO, true));
        assert_eq!(battle.wait_until(60, |battle| battle.world.lift_of(Team::FIRST).is_some()), 56);
    }
}
