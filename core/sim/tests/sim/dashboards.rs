//! The dashboard's rise and fall, its bars, pips, lamps and compass, and the skull.

use std::sync::Arc;

use openrf_builtin::art::Cel;
use openrf_data::{Art, Palette, cels};
use openrf_render::hud::{Bar, GaugeReading, Readings};
use openrf_sim::bunker::{FlyBack, Mode, Screen};
use openrf_sim::dashboard::{Dashboards, Panel, Stock};
use openrf_sim::rules::flag;
use openrf_sim::vehicle::{self, Phase};
use proptest::prelude::*;

use crate::fixture::VehicleKind::*;
use crate::fixture::*;

const AMMUNITION_STORE: u8 = 14;

/// Indices into a panel's gauges.
const FUEL: usize = 0;
const FIRST_WEAPON: usize = 1;
const SECOND_WEAPON: usize = 2;

pub fn panel(battle: &Battle) -> &Panel {
    battle.world.dashboards.panel(Team::FIRST)
}

pub fn readings(battle: &Battle) -> Readings {
    Readings::of(&battle.data, &battle.world, Team::FIRST)
}

/// Just after the vehicle's first update, long after the status bar was painted.
pub fn driving(mut battle: Battle, kind: VehicleKind, position: Vec3) -> (Battle, Slot) {
    battle.wait(80);
    let slot = battle.spawn(Team::FIRST, kind, position, Angle::NORTH);
    battle.wait(1);
    (battle, slot)
}

/// It neither rolls nor takes off, and so burns no fuel.
fn parked(kind: VehicleKind) -> Battle {
    let (mut battle, slot) = driving(Battle::field(), kind, OPEN_GROUND);
    battle.world.pool[slot].speed = Fix::ZERO;
    let vehicle_state = battle.vehicle_state_mut();
    *vehicle_state.phase_mut() = None;
    *vehicle_state.mover_mut() = Default::default();
    *vehicle_state.fuel_mut() = Fix::from_int(program().vehicle(kind).fuel.capacity);
    battle
}

/// Just after the step in which a dashboard of the retail height began to rise.
fn launching(mut battle: Battle, kind: VehicleKind) -> Battle {
    let cels = vec![Cel::blank(1, 56); cels::DASHBOARDS as usize + 1];
    let file = openrf_builtin::master::art_file(&Palette::default(), cels.iter());
    Arc::make_mut(&mut battle.data).art = Art::parse(file).unwrap();
    battle.wait(20);
    *battle.world.armies[0].screen.selection_mut() = kind;
    battle.hold(InputWord::BUTTON_1, 1);
    battle.wait_until(300, |battle| panel(battle).slide.is_some());
    battle
}

fn launched(kind: VehicleKind) -> Battle {
    let mut battle = launching(Battle::field(), kind);
    battle.wait_until(600, |battle| battle.world.vehicle_of(Team::FIRST).is_some());
    battle.wait(200);
    battle
}

fn bar(battle: &Battle, part: usize) -> Bar {
    let Some(GaugeReading::Bar(bar)) = readings(battle).gauges[part] else { panic!("{part:?} shows no bar") };
    bar
}

fn length_and_colour(battle: &Battle, part: usize) -> (i32, u8) {
    (bar(battle, part).length.int(), bar(battle, part).colour)
}

fn pips(battle: &Battle) -> u8 {
    if let Some(GaugeReading::Pips(pips)) = readings(battle).gauges[FIRST_WEAPON] { pips.count } else { 0 }
}

fn destroy_vehicle(battle: &mut Battle) {
    let slot = battle.world.vehicle_of(Team::FIRST).unwrap();
    vehicle::kill(&mut battle.cx(), slot);
    battle.wait_until(300, |battle| battle.world.vehicle_of(Team::FIRST).is_none());
}

/// A bar at rest, whose amount was changed while it was filling.
fn settled(kind: VehicleKind, part: usize, amount: i32) -> Battle {
    let mut battle = parked(kind);
    let vehicle_state = battle.vehicle_state_mut();
    match part {
        FUEL => *vehicle_state.fuel_mut() = Fix::from_int(amount),
        _ => vehicle_state.magazines_mut()[usize::from(part == SECOND_WEAPON)].rounds = amount,
    }
    battle.wait(100);
    battle
}

#[test]
fn the_bunker_shows_the_figures_of_the_chosen_vehicle() {
    let mut battle = Battle::field();
    let mine_reserve = program().vehicles.mine_reserve;
    assert_eq!(panel(&battle).stock, Some(Stock { vehicle: Tank, count: 3, mine_reserve }));
    battle.hold(InputWord::FULL_DOWN, 1);
    assert_eq!(panel(&battle).stock, Some(Stock { vehicle: Jeep, count: 8, mine_reserve }));
    assert_eq!(*battle.world.dashboards.panel(Team::SECOND), Panel::default());
}

#[test]
fn a_dashboard_rises_in_69_ticks() {
    let mut battle = launching(Battle::field(), Tank);
    for offset in [0x36_3334, 0x35_6668, 0x34_999c] {
        assert_eq!(readings(&battle).plate.lowered, Fix(offset));
        battle.wait(1);
    }
    assert_eq!(4 + battle.wait_until(99, |battle| readings(battle).plate.lowered == Fix::ZERO), 69);
    battle.wait(6);
    assert_eq!(readings(&battle).plate.dashboard, Some(Tank));
}

#[test]
fn a_dashboard_sinks_in_51_ticks_and_then_neither_panel_remembers_a_full_bar() {
    let mut battle = launching(Battle::duel(), Tank);
    battle.wait_until(600, |battle| battle.world.vehicle_of(Team::FIRST).is_some());
    battle.wait(5);
    destroy_vehicle(&mut battle);
    battle.wait_until(900, |battle| battle.mode() == Mode::Selection);
    // A tick shows the offset that the one before it reached.
    assert_eq!(readings(&battle).plate.lowered, Fix::ZERO);
    assert_eq!(battle.wait_until(99, |battle| readings(battle).plate.lowered == Fix::from_int(55)), 51);
    battle.spawn(Team::SECOND, Tank, OPEN_GROUND, Angle::NORTH);
    battle.wait(200);
    battle.world.armies[1].vehicle_state.magazines_mut()[0].rounds = 10;
    battle.wait(100);
    let shells = battle.world.dashboards.panel(Team::SECOND).needles[FIRST_WEAPON];
    assert_eq!([shells.shown, shells.peak], [program().vehicle(Tank).weapons[0].gauge.resting_at(10); 2]);
}

#[test]
fn the_lamps_follow_the_weapon_and_go_out_with_the_helicopter() {
    let mut battle = launched(Helicopter);
    let lamps = |battle: &Battle| readings(battle).lamps;
    battle.wait_until(600, |battle| battle.vehicle_state().phase() == Some(Phase::Airborne));
    battle.hold(InputWord::FULL_UP, 100);
    assert_eq!(lamps(&battle), Some([true, false]));
    battle.hold(InputWord::BUTTON_3, 1);
    assert_eq!(lamps(&battle), Some([false, true]));
    destroy_vehicle(&mut battle);
    assert_eq!(lamps(&battle), Some([false, false]));
}

#[test]
fn bars_fill_in_a_known_number_of_ticks() {
    let cases = [
        (Tank, FUEL, 67),
        (Tank, FIRST_WEAPON, 69),
        (Jeep, FUEL, 60),
        (Msv, FUEL, 76),
        (Msv, FIRST_WEAPON, 77),
        (Msv, SECOND_WEAPON, 77),
        (Helicopter, FUEL, 42),
        (Helicopter, FIRST_WEAPON, 84),
        (Helicopter, SECOND_WEAPON, 45),
    ];
    for (kind, part, ticks) in cases {
        let mut battle = parked(kind);
        let rises = |battle: &mut Battle| {
            let before = panel(battle).needles[part];
            battle.wait(1);
            panel(battle).needles[part] != before
        };
        // It began in the vehicle's first tick.
        assert_eq!(1 + (0..100).take_while(|_| rises(&mut battle)).count(), ticks, "{kind:?} {part:?}");
    }
}

#[test]
fn bars_at_rest_have_known_lengths_and_colours() {
    type Cases = &'static [(i32, i32, u8)];
    let bars: [(VehicleKind, usize, Cases); 5] = [
        (Tank, FUEL, &[(400, 40, 3), (200, 20, 3), (100, 10, 2), (50, 5, 1)]),
        (
            Tank,
            FIRST_WEAPON,
            &[(150, 41, 3), (148, 41, 3), (147, 40, 3), (37, 11, 3), (18, 6, 1), (1, 2, 0), (0, 1, 0)],
        ),
        (Jeep, FUEL, &[(500, 36, 3), (125, 9, 2)]),
        (Msv, SECOND_WEAPON, &[(10, 46, 3), (8, 37, 3), (2, 10, 1)]),
        (Helicopter, SECOND_WEAPON, &[(50, 27, 3), (48, 26, 3), (1, 2, 1)]),
    ];
    for (kind, part, cases) in bars {
        for &(amount, length, colour) in cases {
            assert_eq!(length_and_colour(&settled(kind, part, amount), part), (length, colour), "{kind:?} {amount}");
        }
    }
}

#[test]
fn the_last_of_the_fuel_blinks() {
    for (fuel, length) in [(20, 2), (0, 0)] {
        let mut battle = settled(Tank, FUEL, fuel);
        for _ in 0..70 {
            battle.wait(1);
            let colour = if battle.world.now.0 & 32 == 0 { 4 } else { 0 };
            assert_eq!(length_and_colour(&battle, FUEL), (length, colour));
        }
    }
}

#[test]
fn driving_and_firing_drain_the_bars_and_a_loss_empties_them() {
    let mut battle = settled(Tank, FUEL, 400);
    battle.hold(InputWord::FULL_UP.union(InputWord::BUTTON_1), 900);
    battle.wait(60);
    let fuel = battle.vehicle_state().fuel().int();
    let rounds = battle.vehicle_state().magazines()[0].rounds;
    assert!(fuel < 385 && rounds < 110);
    assert!((bar(&battle, FUEL).length.int() - fuel / 10).abs() <= 1);
    let shells = bar(&battle, FIRST_WEAPON);
    assert_eq!((shells.length, shells.longest), (Fix(rounds * 17476 + 2 * 0xe666).floor(), Fix::from_int(41)));
    destroy_vehicle(&mut battle);
    battle.wait(70);
    assert_eq!([FUEL, FIRST_WEAPON].map(|part| bar(&battle, part).length), [Fix::ZERO; 2]);
}

/// Parks in the loading bay of an ammunition store.
fn rearm(battle: &mut Battle, slot: Slot) {
    let store = cell(20, 20);
    battle.place(AMMUNITION_STORE, store, Team::FIRST);
    assert!(battle.cx().move_to(slot, store.centre() + Vec3::pixels(0, 20, 0)));
}

#[test]
fn rearming_refills_the_bar_as_it_happens() {
    let mut battle = settled(Tank, FIRST_WEAPON, 0);
    let tank = battle.world.vehicle_of(Team::FIRST).unwrap();
    rearm(&mut battle, tank);
    battle.wait_until(80, |battle| battle.vehicle_state().magazines()[0].rounds == 75);
    assert_eq!(length_and_colour(&battle, FIRST_WEAPON), (21, 3));
    battle.wait(80);
    assert_eq!(length_and_colour(&battle, FIRST_WEAPON), (41, 3));
}

#[test]
fn pips_appear_at_a_known_pace() {
    let mut battle = launching(Battle::field(), Jeep);
    battle.wait_until(600, |battle| panel(battle).is_attached);
    for count in [0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 7, 8] {
        assert_eq!(pips(&battle), count);
        battle.wait(1);
    }
    assert_eq!(15 + battle.wait_until(20, |battle| pips(battle) == 16), 27);
    battle.wait(200);
    assert_eq!(pips(&battle), 16);
}

#[test]
fn with_no_grenades_the_compass_still_turns_and_rearming_brings_the_pips_back() {
    let mut battle = launched(Jeep);
    let jeep = battle.world.vehicle_of(Team::FIRST).unwrap();
    assert!(battle.cx().move_to(jeep, cell(64, 60).centre()));
    battle.vehicle_state_mut().magazines_mut()[0].rounds = 0;
    battle.wait(40);
    assert_eq!(pips(&battle), 0);
    flag::reveal(&mut battle.cx(), Team::SECOND, cell(64, 80).centre());
    for (heading, beacon) in [(Angle::NORTH, 16), (Angle::from_steps(8), 14), (Angle::SOUTH, -16)] {
        battle.world.pool[jeep].heading = heading;
        battle.wait(1);
        assert_eq!(readings(&battle).compass, Some(beacon));
    }
    rearm(&mut battle, jeep);
    battle.wait_until(45, |battle| pips(battle) == 16);
    destroy_vehicle(&mut battle);
    assert_eq!(readings(&battle).compass, Some(0));
}

#[test]
fn the_skull_spins_in_and_the_tally_follows() {
    let mut screen = Screen::default();
    *screen.mode_mut() = Mode::FlyBack(FlyBack::Waiting);
    let poses: Vec<_> = (0..60)
        .map(|_| {
            screen.animate_skull(1);
            (screen.skull().zoom().0, screen.skull().spin().0)
        })
        .collect();
    assert_eq!([poses[0], poses[25], poses[47]], [(0x8f5, 0x2_8000), (0xa8eb, 0x1_0000), (0x1_3333, 0x38_0000)]);
    assert!(poses[50] != poses[51] && poses[51..] == [(0x1_3333, 0); 9]);
    *screen.laugh_clock_mut() = Fix::ONE;
    let shown = (1..).find(|_| {
        screen.animate_skull(1);
        screen.skull().icon_level() >= Fix(0x2000)
    });
    assert_eq!(shown, Some(7));
}

#[test]
fn a_panel_survives_a_savestate_and_any_change_to_it() {
    let busy = launched(Helicopter);
    let bytes = minicbor::to_vec(&busy.world.dashboards).unwrap();
    assert_eq!(minicbor::decode::<Dashboards>(&bytes).unwrap(), busy.world.dashboards);
    let changes = prop::collection::vec((0..bytes.len(), any::<u8>()), 1..3);
    let config = ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(1000) };
    proptest!(config, |(changes in changes)| {
        let mut bytes = bytes.clone();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(dashboards) = minicbor::decode(&bytes) {
            let mut battle = busy.clone();
            battle.world.dashboards = dashboards;
            battle.hold(InputWord::BUTTON_3, 3);
            readings(&battle);
            prop_assert!(minicbor::to_vec(&battle.world.dashboards).unwrap().len() < 2 * bytes.len());
        }
    });
}

#[test]
fn the_helicopters_dim_bar_follows_the_weapon_only_under_the_original_rules() {
    for rules in [openrf_sim::Rules::Reference, openrf_sim::Rules::Original] {
        let mut battle = parked(Helicopter);
        battle.world.rules = rules;
        let dimmed = [(); 2].map(|()| {
            battle.hold(InputWord::BUTTON_3, 1);
            battle.wait(30);
            (readings(&battle).lamps, readings(&battle).is_gun_dim)
        });
        assert_eq!(dimmed, [(Some([false, true]), rules == openrf_sim::Rules::Original), (Some([true, false]), false)]);
    }
}
