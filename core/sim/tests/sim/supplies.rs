//! Water, fuel and ammunition.

use VehicleKind::{Jeep, Msv, Tank};
use openrf_data::program::effect::RootExplosion;
use openrf_sim::scenery::terrain::{DEEP_WATER, SHALLOW_WATER};
use openrf_sim::vehicle::WaterState;
use openrf_sim::world::{Look, TimerAction};

use crate::fixture::*;

fn standing_in(terrain: u8, kind: VehicleKind) -> (Battle, Slot) {
    let mut battle = Battle::field();
    battle.cover(60..68, terrain);
    let slot = battle.ready(kind, OPEN_GROUND, Angle::NORTH);
    (battle, slot)
}

/// A vehicle that has rolled into the bay on the south side of a depot, and is still creeping.
fn at_depot(scenery: u8, kind: VehicleKind) -> (Battle, Slot) {
    let mut battle = Battle::field();
    battle.place(scenery, cell(64, 64), Team::SECOND);
    let slot = battle.ready(kind, OPEN_GROUND + Vec3::pixels(0, 17, 0), Angle::EAST);
    battle.hold(InputWord::FULL_UP, 1);
    (battle, slot)
}

#[test]
fn a_brisk_vehicle_makes_a_wake_that_dies_away_when_it_stops() {
    let (mut battle, tank) = standing_in(SHALLOW_WATER, Tank);
    battle.hold(InputWord::UP.with_vertical(100), 20);
    assert_eq!(battle.vehicle_state().water_state(), WaterState::Normal);
    battle.hold(InputWord::FULL_UP, 30);
    assert_eq!(battle.world.pool.model(tank), Model::Vehicle(Tank, Look::Wading));
    for _ in 0..60 {
        battle.hold(InputWord::FULL_UP, 1);
        assert!((8..13).contains(&battle.vehicle_state().water_frame().int()));
    }
    battle.wait_until(90, |battle| battle.vehicle_state().water_state() == WaterState::Normal);
    assert_eq!(battle.world.pool.model(tank), Model::Vehicle(Tank, Look::Intact));
}

#[test]
fn deep_water_takes_a_vehicle_without_a_wreck() {
    for (kind, steps) in [(Tank, 33), (Jeep, 31), (Msv, 33)] {
        let (mut battle, slot) = standing_in(DEEP_WATER, kind);
        battle.wait(1);
        assert_eq!(battle.world.pool.model(slot), Model::Vehicle(kind, Look::Sinking));
        assert_eq!(battle.wait_until(40, |battle| battle.world.vehicle_of(Team::FIRST).is_none()), steps);
        assert_eq!(
            (battle.has_explosion(Blast::Root(RootExplosion::Sunk)), battle.world.pool.live().count()),
            (true, 1)
        );
        assert_eq!(battle.world.timers[0].action, TimerAction::QuietReturn(Team::FIRST));
    }
}

#[test]
fn a_wading_vehicle_sinks_where_the_water_deepens() {
    let (mut battle, _) = standing_in(SHALLOW_WATER, Tank);
    battle.cover(55..63, DEEP_WATER);
    battle.hold_until(InputWord::FULL_UP, 40, |battle| battle.vehicle_state().water_state() == WaterState::Wading);
    battle.hold_until(InputWord::FULL_UP, 90, |battle| battle.vehicle_state().water_state() == WaterState::Sinking);
}

#[test]
fn a_kind_with_no_sinking_model_sinks_in_the_one_it_has() {
    let (mut battle, tank) = standing_in(0, Tank);
    battle.program_mut().vehicles.types[Tank as usize].sinking_model = None;
    let model = battle.world.pool.model(tank);
    battle.cover(60..68, DEEP_WATER);
    battle.wait_until(20, |battle| battle.vehicle_state().water_state() == WaterState::Sinking);
    assert_eq!(battle.world.pool.model(tank), model);
}

#[test]
fn a_sinking_vehicle_rises_in_the_shallows_and_leaps_out_on_land() {
    for (terrain, ticks) in [(SHALLOW_WATER, 10), (0, 1)] {
        let (mut battle, tank) = standing_in(DEEP_WATER, Tank);
        battle.wait(11);
        battle.cover(60..68, terrain);
        assert_eq!(battle.wait_until(20, |battle| battle.vehicle_state().water_state() == WaterState::Normal), ticks);
        assert_eq!(battle.body(tank).position.z, Fix::ZERO);
    }
}

#[test]
fn a_surfacing_vehicle_makes_a_wake_only_at_an_odd_speed() {
    for (speed, water_state) in [(0xc001, WaterState::Wading), (0xc000, WaterState::Normal)] {
        let (mut battle, tank) = standing_in(DEEP_WATER, Tank);
        battle.wait(2);
        battle.cover(60..68, SHALLOW_WATER);
        battle.world.pool[tank].speed = Fix(speed);
        battle.wait(1);
        assert_eq!(battle.vehicle_state().water_state(), water_state);
    }
}

#[test]
fn a_jeep_becomes_a_boat_only_in_water_and_stays_one_while_it_is_deep() {
    let (mut battle, jeep) = standing_in(0, Jeep);
    let press = |battle: &mut Battle| {
        battle.wait(1);
        battle.hold(InputWord::BUTTON_2, 1);
        battle.vehicle_state().jeep().floats()
    };
    assert!(!press(&mut battle));
    battle.cover(60..68, DEEP_WATER);
    battle.wait(10);
    assert!(press(&mut battle) && battle.hears(SoundId::ENTER_BOAT_MODE));
    assert_eq!(
        battle.hold_until(InputWord::FULL_UP, 70, |battle| battle.vehicle_state().jeep().boat_blend() == Fix::ONE),
        61
    );
    assert_eq!(battle.body(jeep).position, OPEN_GROUND);
    assert!(press(&mut battle));
    battle.cover(60..68, SHALLOW_WATER);
    assert!(!press(&mut battle) && battle.hears(SoundId::LEAVE_BOAT_MODE));
}

#[test]
fn a_unit_of_fuel_lasts_32_pixels() {
    let (mut battle, tank) = standing_in(0, Tank);
    let fuel = battle.vehicle_state().fuel();
    battle.hold_until(InputWord::FULL_UP, 400, |battle| battle.vehicle_state().fuel() <= fuel - Fix::from_int(10));
    assert_eq!((OPEN_GROUND.y - battle.body(tank).position.y).int(), 320);
}

#[test]
fn the_last_eighth_of_the_fuel_sounds_a_warning() {
    let (mut battle, _) = standing_in(0, Tank);
    *battle.vehicle_state_mut().fuel_mut() = Fix::from_int(50);
    battle.wait(1);
    assert!(!battle.hears(SoundId::LOW_FUEL));
    battle.hold(InputWord::FULL_UP, 1);
    assert!(battle.hears(SoundId::LOW_FUEL));
    battle.wait(1);
    assert_eq!(battle.wait_until(200, |battle| battle.hears(SoundId::LOW_FUEL)), 120);
}

#[test]
fn a_pump_of_either_team_fills_a_still_vehicle_and_chimes() {
    let (mut battle, _) = at_depot(40, Tank);
    *battle.vehicle_state_mut().fuel_mut() = Fix::from_int(370);
    battle.wait(1);
    assert!(battle.vehicle_state().fuel() < Fix::from_int(370));
    battle.wait(1);
    assert!(battle.hears(SoundId::CHIME));
    battle.wait(1);
    assert_eq!(battle.wait_until(50, |battle| battle.hears(SoundId::CHIME)), 39);
    assert_eq!(battle.wait_until(50, |battle| battle.vehicle_state().fuel() == Fix::from_int(400)), 20);
    battle.wait(20);
    assert!(!battle.hears(SoundId::CHIME));
}

#[test]
fn a_vehicle_that_has_driven_on_gets_nothing() {
    let (mut battle, _) = at_depot(40, Tank);
    battle.hold(InputWord::FULL_UP, 40);
    let fuel = battle.vehicle_state().fuel();
    battle.wait(80);
    assert!(battle.vehicle_state().fuel() < fuel);
}

#[test]
fn a_store_refills_one_weapon_after_the_other_and_mends_nothing() {
    let (mut battle, _) = at_depot(14, Msv);
    let vehicle_state = battle.vehicle_state_mut();
    vehicle_state.magazines_mut()[0].rounds = 90;
    vehicle_state.magazines_mut()[1].rounds = 0;
    *vehicle_state.hit_points_mut() = Fix::ONE;
    let rounds = |battle: &Battle| battle.vehicle_state().magazines().map(|magazine| magazine.rounds);
    battle.wait_until(5, |battle| rounds(battle) == [91, 0]);
    for (ticks, expected) in [(8, [99, 0]), (1, [100, 1]), (30, [100, 10])] {
        battle.wait(ticks);
        assert_eq!(rounds(&battle), expected);
    }
    assert_eq!((battle.vehicle_state().hit_points(), battle.world.army(Team::FIRST).mine_reserve), (Fix::ONE, 20));
}
