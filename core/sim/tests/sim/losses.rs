//! Damage, wrecks, and what a loss leaves to the player.

use VehicleKind::{Helicopter, Jeep, Msv, Tank};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::vehicle::PhaseHook;
use openrf_sim::bunker::{FlyBack, Mode, Spectating};
use openrf_sim::scenery::terrain::DEEP_WATER;
use openrf_sim::vehicle::{self, Phase};
use openrf_sim::world::Look;
use openrf_sim::wreck::Wreck;
use openrf_sim::{Jolt, Outcome};

use crate::fixture::*;

/// The wreck of a vehicle that was going north at this speed.
fn wreck_of(battle: &mut Battle, kind: VehicleKind, speed: i32) -> Slot {
    let vehicle = battle.ready(kind, OPEN_GROUND, Angle::NORTH);
    battle.world.pool[vehicle].speed = Fix(speed);
    vehicle::kill(&mut battle.cx(), vehicle).unwrap()
}

fn wrecks(battle: &Battle) -> Vec<Wreck> {
    let wreck = |slot| if let Kind::Wreck(wreck) = battle.world.pool.kind(slot) { Some(*wreck) } else { None };
    battle.world.pool.live().filter_map(wreck).collect()
}

fn has_debris(battle: &Battle) -> bool {
    !battle.objects(|kind| matches!(kind, Kind::Debris(_))).is_empty()
}

fn ticks_until(battle: &mut Battle, mode: Mode) -> u32 {
    battle.wait_until(500, |battle| battle.mode() == mode)
}

fn run_dry(battle: &mut Battle, kind: VehicleKind) {
    battle.ready(kind, OPEN_GROUND, Angle::NORTH);
    *battle.vehicle_state_mut().fuel_mut() = Fix(0x1000);
    battle.hold_until(InputWord::FULL_UP, 30, |battle| battle.world.vehicle_of(Team::FIRST).is_none());
}

#[test]
fn armour_decides_how_many_hits_kill() {
    for (kind, hits) in [(Tank, 32), (Jeep, 1), (Msv, 52), (Helicopter, 19)] {
        let mut battle = Battle::field();
        let slot = battle.ready(kind, OPEN_GROUND, Angle::NORTH);
        battle.cx().damage(slot, program().vehicle(kind).armour, None);
        assert!(battle.vehicle_state().flash_until() < battle.world.now);
        let is_fatal =
            |_: &i32| battle.cx().damage(slot, Fix::ONE, None) && battle.world.pool.is_pending_destruction(slot);
        assert_eq!((1..100).find(is_fatal), Some(hits));
        battle.cx().damage(slot, Fix::ONE, None);
        assert_eq!((wrecks(&battle).len(), battle.vehicle_state().flash_until() - battle.world.now), (1, 10));
    }
}

#[test]
fn only_an_overwhelming_blow_or_self_destruction_bursts_a_wreck() {
    for (amount, bursts) in [(41, false), (42, true)] {
        let mut battle = Battle::field();
        let jeep = battle.ready(Jeep, OPEN_GROUND, Angle::NORTH);
        battle.cx().damage(jeep, Fix::from_int(amount), None);
        assert_eq!(wrecks(&battle)[0].burst(), bursts);
    }
    for (run_up, flies_apart) in [(0, false), (20, true)] {
        let mut battle = Battle::field();
        battle.ready(Tank, OPEN_GROUND, Angle::NORTH);
        battle.hold(InputWord::FULL_UP, run_up);
        assert_eq!(battle.step([InputWord::SELF_DESTRUCT; 2]), [Jolt::Destroyed, Jolt::None]);
        battle.wait(1);
        assert_eq!(has_debris(&battle), flies_apart);
    }
}

#[test]
fn a_wreck_blows_up_coasts_to_a_stop_and_leaves_remains() {
    let mut battle = Battle::field();
    let wreck = wreck_of(&mut battle, Tank, 0x1_0ccc);
    battle.wait(1);
    assert!(battle.has_explosion(Blast::Death(Tank)));
    assert_eq!(
        battle.wait_until(10, |battle| battle.world.pool.model(wreck) == Model::Vehicle(Tank, Look::Wrecked)),
        8
    );
    assert_eq!(battle.wait_until(20, |battle| battle.body(wreck).speed == Fix::ZERO), 11);
    let resting = battle.body(wreck).position;
    battle.wait(1);
    let remains = battle.objects(|kind| matches!(kind, Kind::Remains(_)));
    assert_eq!((wrecks(&battle).len(), battle.body(remains[0]).position), (0, resting));
}

#[test]
fn a_helicopter_falls_and_bursts_on_land_or_splashes_into_the_sea() {
    for (terrain, splashes) in [(0, false), (DEEP_WATER, true)] {
        let mut battle = Battle::field();
        battle.cover(60..68, terrain);
        let wreck = wreck_of(&mut battle, Helicopter, 0);
        assert_eq!(battle.wait_until(80, |battle| battle.body(wreck).position.z == Fix::ZERO), 75);
        assert!(has_debris(&battle));
        assert_eq!(battle.has_explosion(Blast::Root(RootExplosion::BigSplash)), splashes);
        assert_eq!(wrecks(&battle).is_empty(), splashes);
    }
}

#[test]
fn a_wreck_smashes_what_it_runs_into() {
    let mut battle = Battle::field();
    battle.place(45, cell(64, 63), Team::SECOND);
    let wreck = wreck_of(&mut battle, Tank, 0x1_0ccc);
    battle.wait(10);
    assert_eq!(battle.world.grid[cell(64, 63)].hit_points(), 0);
    assert!(battle.body(wreck).position.y > OPEN_GROUND.y - Fix::from_int(7));
}

#[test]
fn a_shot_wreck_flies_apart() {
    for (amount, flies_apart) in [(11, false), (12, true)] {
        let mut battle = Battle::field();
        let wreck = wreck_of(&mut battle, Tank, 0x1_0ccc);
        battle.cx().damage(wreck, Fix::from_int(amount), None);
        battle.wait(1);
        assert_eq!(has_debris(&battle), flies_apart);
    }
}

#[test]
fn a_sinking_wreck_cannot_coast_ashore_and_needs_no_model_to_sink_in() {
    for has_model in [true, false] {
        let mut battle = Battle::field();
        if !has_model {
            battle.program_mut().vehicles.types[0].sinking_model = None;
        }
        battle.cover(64..68, DEEP_WATER);
        let wreck = wreck_of(&mut battle, Tank, 0x2_0000);
        battle.wait(30);
        assert_eq!(battle.body(wreck).cell(), Some(cell(64, 64)));
        assert_eq!(battle.world.pool.model(wreck) == Model::Vehicle(Tank, Look::Sinking), has_model);
        battle.wait_until(30, |battle| battle.has_explosion(Blast::Root(RootExplosion::Sunk)));
        assert_eq!(wrecks(&battle), []);
    }
}

#[test]
fn a_kind_with_no_wreck_model_just_vanishes() {
    let mut battle = Battle::field();
    battle.program_mut().vehicles.types[Helicopter as usize].wreck_model = None;
    wreck_of(&mut battle, Helicopter, 0);
    assert_eq!(battle.wait_until(20, |battle| wrecks(battle).is_empty()), 10);
}

#[test]
fn a_death_phase_takes_the_place_of_dying() {
    let mut battle = Battle::field();
    battle.program_mut().vehicles.types[0].death_phase = Some(PhaseHook::JeepIgnition);
    let tank = battle.ready(Tank, OPEN_GROUND, Angle::NORTH);
    assert_eq!(vehicle::kill(&mut battle.cx(), tank), None);
    assert_eq!(
        (battle.vehicle_state().phase(), battle.world.pool.is_pending_destruction(tank)),
        (Some(Phase::Ignition), false)
    );
}

#[test]
fn a_dry_vehicle_stays_whole_its_driver_leaves_and_it_goes_once_long_unseen() {
    let mut battle = Battle::field();
    run_dry(&mut battle, Tank);
    let wreck = battle.world.pool.find(battle.world.army(Team::FIRST).latest_wreck).unwrap();
    let soldiers = |battle: &Battle| battle.objects(|kind| matches!(kind, Kind::Soldier(_)));
    let ticks = battle.wait_until(30, |battle| !soldiers(battle).is_empty());
    assert!(battle.body(soldiers(&battle)[0]).position.x < battle.body(wreck).position.x - Fix::from_int(7));
    assert_eq!(battle.world.pool.model(wreck), Model::Vehicle(Tank, Look::Intact));
    assert!(!battle.has_explosion(Blast::Death(Tank)));
    assert_eq!(ticks + ticks_until(&mut battle, Mode::FadeOut), 120);
    assert_eq!(ticks_until(&mut battle, Mode::Selection), 14);
    let last_seen = wrecks(&battle)[0].last_seen();
    battle.wait_until(722, |battle| wrecks(battle).is_empty());
    assert_eq!(battle.world.now - last_seen, 722);
}

#[test]
fn a_vehicle_killed_before_its_first_update_leaves_a_dry_wreck() {
    let mut battle = Battle::field();
    let tank = battle.spawn(Team::FIRST, Tank, OPEN_GROUND, Angle::NORTH);
    vehicle::kill(&mut battle.cx(), tank);
    assert!(wrecks(&battle)[0].dry());
}

#[test]
fn running_dry_while_going_under_starts_two_timers() {
    let mut battle = Battle::field();
    battle.cover(60..68, DEEP_WATER);
    battle.ready(Tank, OPEN_GROUND, Angle::NORTH);
    battle.wait(33);
    *battle.vehicle_state_mut().fuel_mut() = Fix(1);
    battle.hold(InputWord::FULL_UP, 1);
    assert_eq!(battle.world.timers.len(), 2);
    ticks_until(&mut battle, Mode::Selection);
}

#[test]
fn a_wreck_takes_on_the_kind_of_its_teams_next_vehicle() {
    let mut battle = Battle::field();
    let wreck = wreck_of(&mut battle, Tank, 0);
    battle.spawn(Team::FIRST, Jeep, Vec3::pixels(500, 500, 0), Angle::NORTH);
    battle.wait(9);
    assert_eq!(battle.world.pool.model(wreck), Model::Vehicle(Jeep, Look::Wrecked));
}

#[test]
fn the_skull_laughs_before_the_bunker_returns_even_with_no_room_for_a_wreck() {
    for (kind, delay, full) in [(Tank, 120, false), (Helicopter, 200, false), (Tank, 120, true)] {
        let mut battle = Battle::field();
        let slot = battle.ready(kind, OPEN_GROUND, Angle::NORTH);
        if full {
            battle.fill_pool();
        }
        assert_eq!(vehicle::kill(&mut battle.cx(), slot).is_none(), full);
        let stages = [FlyBack::Waiting, FlyBack::Fading, FlyBack::Laughing];
        assert_eq!(stages.map(|stage| ticks_until(&mut battle, Mode::FlyBack(stage))), [delay, 31, 51]);
        assert!(battle.hears(SoundId::SKULL_LAUGH));
        assert_eq!(
            [Mode::FlyBack(FlyBack::Leaving), Mode::Selection].map(|mode| ticks_until(&mut battle, mode)),
            [201, 15]
        );
        assert_eq!((battle.world.army(Team::FIRST).stock[kind as usize], battle.world.outcome), (2, None));
    }
}

#[test]
fn a_dry_jeep_earns_the_laugh() {
    let mut battle = Battle::field();
    run_dry(&mut battle, Jeep);
    assert_eq!(ticks_until(&mut battle, Mode::FlyBack(FlyBack::Waiting)), 120);
}

#[test]
fn what_is_left_in_stock_decides_what_follows_a_loss() {
    let over = Mode::FlyBack(FlyBack::GameOver);
    let watching = Mode::Spectating(Spectating::Watching);
    let cases = [
        (Battle::field(), [3, 0, 3, 3], 8, over),
        (Battle::field(), [0, 1, 0, 0], 0, Mode::Selection),
        (Battle::duel(), [0, 0, 1, 0], 1, Mode::Selection),
        (Battle::duel(), [0; 4], 1, watching),
        (Battle::duel(), [3, 0, 3, 3], 0, over),
    ];
    for (mut battle, stock, enemy_jeeps, mode) in cases {
        wreck_of(&mut battle, Tank, 0);
        battle.world.army_mut(Team::FIRST).stock = stock;
        battle.world.army_mut(Team::SECOND).stock[Jeep as usize] = enemy_jeeps;
        battle.wait(520);
        assert_eq!((battle.mode(), battle.world.outcome), (mode, (mode == over).then_some(Outcome::Nobody)));
    }
}

#[test]
fn a_spectator_sees_a_draw_when_the_last_jeep_is_lost() {
    let mut battle = Battle::duel();
    wreck_of(&mut battle, Tank, 0);
    for army in &mut battle.world.armies {
        army.stock = [0; 4];
    }
    let jeep = battle.spawn(Team::SECOND, Jeep, Vec3::pixels(500, 500, 0), Angle::NORTH);
    ticks_until(&mut battle, Mode::Spectating(Spectating::TallyFading));
    let stages = [Spectating::Brightening, Spectating::Watching];
    assert_eq!(stages.map(|stage| ticks_until(&mut battle, Mode::Spectating(stage))), [51, 51]);
    vehicle::kill(&mut battle.cx(), jeep);
    assert_eq!(battle.wait_until(500, |battle| battle.world.outcome == Some(Outcome::Nobody)), 120 + 283);
}
