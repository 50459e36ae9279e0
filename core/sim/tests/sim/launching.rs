//! From the bunker to the pad, and back.

use VehicleKind::{Helicopter, Jeep, Msv, Tank};
use openrf_data::program::effect::RootExplosion;
use openrf_sim::Outcome;
use openrf_sim::bunker::Mode;
use openrf_sim::rules::flag;
use openrf_sim::scenery::{number, terrain};
use openrf_sim::weapon::mine;
use openrf_sim::weapon::remains;
use openrf_sim::world::{Look, UNLIMITED};

use crate::fixture::*;

const STOCK: [u8; 4] = [3, 8, 3, 3];

fn pad() -> CellId {
    cell(64, 40)
}

fn stock(battle: &Battle) -> [u8; 4] {
    battle.world.army(Team::FIRST).stock
}

fn selection(battle: &Battle) -> VehicleKind {
    battle.world.army(Team::FIRST).screen.selection()
}

fn is_out(battle: &Battle) -> bool {
    battle.world.vehicle_of(Team::FIRST).is_some()
}

fn has_lift(battle: &Battle) -> bool {
    battle.world.lift_of(Team::FIRST).is_some()
}

/// Chooses a vehicle once the bunker is clear, and presses the button.
fn launch(battle: &mut Battle, kind: VehicleKind) {
    battle.wait_until(15, |battle| battle.world.army(Team::FIRST).screen.fade() == Fix::ONE);
    *battle.world.army_mut(Team::FIRST).screen.selection_mut() = kind;
    battle.hold(InputWord::BUTTON_1, 1);
}

/// A vehicle on its pad that has just been told to dock.
fn docking(kind: VehicleKind) -> Battle {
    let mut battle = Battle::field();
    battle.ready(kind, pad().centre(), Angle::EAST);
    battle.hold(InputWord::BUTTON_1, 1);
    battle
}

#[test]
fn the_menu_steps_between_bays_and_skips_empty_ones() {
    let cases = [
        (STOCK, InputWord::DOWN, Jeep),
        (STOCK, InputWord::LEFT, Helicopter),
        (STOCK, InputWord::DOWN | InputWord::LEFT, Msv),
        (STOCK, InputWord::UP | InputWord::DOWN, Tank),
        ([3, 0, 3, 3], InputWord::DOWN, Msv),
        ([3, 8, 3, 0], InputWord::LEFT, Msv),
        ([3, 0, 0, 3], InputWord::DOWN, Tank),
    ];
    for (stock, word, chosen) in cases {
        let mut battle = Battle::field();
        battle.world.army_mut(Team::FIRST).stock = stock;
        battle.hold(word, 1);
        assert_eq!((selection(&battle), battle.hears(SoundId::SELECTION_CLICK)), (chosen, chosen != Tank));
    }
}

#[test]
fn only_a_new_press_in_a_clear_bunker_launches() {
    let mut battle = Battle::field();
    battle.hold(InputWord::BUTTON_1, 30);
    assert_eq!(battle.mode(), Mode::Selection);
    battle.wait(1);
    battle.hold(InputWord::BUTTON_1, 1);
    assert_eq!(battle.mode(), Mode::Launch(0));
}

#[test]
fn each_launch_keeps_its_timetable() {
    let half_pixels = |halves: [i32; 3]| halves.map(|halves| Fix::HALF * halves);
    let cases = [
        (Tank, [184, 184, 294], [105, -70, -39], Angle::SOUTH),
        (Jeep, [145, 146, 255], [145, -70, -75], Angle::SOUTH),
        (Msv, [147, 148, 257], [145, 72, -75], Angle::SOUTH),
        (Helicopter, [186, 186, 296], [105, 72, -39], Angle::from_steps(24)),
    ];
    for (kind, timetable, picture, heading) in cases {
        let mut battle = Battle::field();
        launch(&mut battle, kind);
        let lift = battle.world.lift_of(Team::FIRST).unwrap();
        let released =
            battle.wait_until(300, |battle| matches!(battle.world.pool.kind(lift), Kind::Lift(lift) if !lift.held()));
        let fading = released + battle.wait_until(5, |battle| battle.mode() == Mode::FadeIn);
        assert_eq!(battle.wait_until(20, |battle| battle.mode() == Mode::Playing), 15);
        assert_eq!((battle.world.grid[pad()].terrain(), stock(&battle)), (terrain::OPEN_PIT, STOCK));
        let spawned = fading + 15 + battle.wait_until(200, is_out);
        assert_eq!([released, fading, spawned], timetable, "{kind:?}");

        let screen = &battle.world.army(Team::FIRST).screen;
        assert_eq!([screen.platform_y(), screen.vehicle_dx(), screen.vehicle_dy()], half_pixels(picture));
        let vehicle = battle.body(battle.world.vehicle_of(Team::FIRST).unwrap());
        assert_eq!((battle.vehicle_state().kind(), vehicle.position, vehicle.heading), (kind, pad().centre(), heading));
        assert_eq!(stock(&battle)[kind as usize], STOCK[kind as usize] - 1);
        assert_eq!((battle.world.grid[pad()].terrain(), has_lift(&battle)), (terrain::CLOSED_PADS[0], false));
    }
}

#[test]
fn every_vehicle_docks_and_goes_back_into_stock() {
    for kind in VehicleKind::ALL {
        let mut battle = docking(kind);
        battle.wait_until(600, has_lift);
        assert_eq!((is_out(&battle), stock(&battle)), (false, STOCK), "{kind:?}");
        assert_eq!(battle.world.grid[pad()].terrain(), terrain::OPEN_PIT);
        assert!(battle.hears(SoundId::LIFT_MOTOR));
        battle.wait(107);
        assert_eq!((battle.mode(), has_lift(&battle)), (Mode::Selection, false));
        assert_eq!(battle.world.grid[pad()].terrain(), terrain::CLOSED_PADS[0]);
    }
}

#[test]
fn a_lowering_lift_fades_the_view_half_way_down() {
    let mut battle = docking(Tank);
    assert_eq!(battle.wait_until(100, |battle| battle.mode() == Mode::FadeOut), 55);
    assert_eq!(battle.wait_until(100, |battle| !has_lift(battle)), 107 - 55);
}

#[test]
fn the_pad_lights_up_for_a_still_vehicle_near_its_middle() {
    for (kind, east, lit) in [(Tank, 4, true), (Tank, -4, true), (Tank, 5, false), (Jeep, 9, true), (Jeep, -10, false)]
    {
        let mut battle = Battle::field();
        let vehicle = battle.ready(kind, pad().centre() + Vec3::pixels(east, 0, 0), Angle::NORTH);
        battle.wait(1);
        assert_eq!(battle.world.grid[pad()].scenery() == number::PAD_LIGHT, lit, "{kind:?} {east}");
        battle.hold(InputWord::FULL_UP | InputWord::BUTTON_1, 1);
        assert_eq!((battle.world.grid[pad()].scenery(), battle.world.vehicle_of(Team::FIRST)), (0, Some(vehicle)));
    }
}

#[test]
fn any_pad_of_the_team_takes_a_docking_but_the_enemys_does_not() {
    let mut battle = Battle::duel();
    let tank = battle.ready(Tank, cell(80, 40).centre(), Angle::NORTH);
    battle.hold(InputWord::BUTTON_3, 2);
    assert!(is_out(&battle));
    battle.world.grid[cell(70, 70)].set_terrain(terrain::CLOSED_PADS[0]);
    battle.put(tank, cell(70, 70).centre());
    battle.wait(2);
    assert_eq!(battle.world.grid[pad()].scenery(), number::PAD_LIGHT);
    battle.hold(InputWord::BUTTON_3, 2);
    assert_eq!(battle.body(battle.world.lift_of(Team::FIRST).unwrap()).cell(), Some(cell(70, 70)));
}

#[test]
fn docking_at_254_makes_the_stock_unlimited() {
    let mut battle = Battle::field();
    battle.ready(Tank, pad().centre(), Angle::EAST);
    battle.world.army_mut(Team::FIRST).stock[0] = 254;
    battle.hold(InputWord::BUTTON_1, 1);
    battle.wait(107);
    launch(&mut battle, Tank);
    battle.wait_until(300, is_out);
    assert_eq!(stock(&battle)[0], UNLIMITED);
}

#[test]
fn an_msv_borrows_its_mines_from_the_reserve() {
    let mut battle = Battle::field();
    battle.world.army_mut(Team::FIRST).mine_reserve = 4;
    battle.ready(Msv, pad().centre(), Angle::EAST);
    assert_eq!((battle.vehicle_state().magazines()[1].rounds, battle.world.army(Team::FIRST).mine_reserve), (4, 0));
    battle.hold(InputWord::BUTTON_1, 1);
    assert_eq!(battle.world.army(Team::FIRST).mine_reserve, 4);
}

#[test]
fn a_launch_is_ignored_until_the_old_lift_has_gone() {
    let mut battle = docking(Tank);
    battle.wait_until(100, |battle| battle.mode() == Mode::Selection);
    launch(&mut battle, Tank);
    assert_eq!((battle.mode(), has_lift(&battle)), (Mode::Selection, true));
    battle.wait_until(30, |battle| !has_lift(battle));
    launch(&mut battle, Tank);
    assert_eq!(battle.wait_until(300, is_out), 294);
}

#[test]
fn a_full_pool_never_strands_a_player() {
    let mut no_lift = Battle::field();
    no_lift.fill_pool();
    launch(&mut no_lift, Tank);
    let mut no_vehicle = Battle::field();
    launch(&mut no_vehicle, Tank);
    no_vehicle.fill_pool();
    let mut no_docking_lift = Battle::field();
    no_docking_lift.ready(Jeep, pad().centre(), Angle::EAST);
    no_docking_lift.fill_pool();
    no_docking_lift.hold(InputWord::BUTTON_1, 1);
    for mut battle in [no_lift, no_vehicle, no_docking_lift] {
        battle.wait(320);
        assert_eq!((battle.mode(), stock(&battle), is_out(&battle)), (Mode::Selection, STOCK, false));
        assert_eq!(battle.world.grid[pad()].terrain(), terrain::CLOSED_PADS[0]);
    }
}

#[test]
fn a_rising_lift_clears_its_pad() {
    let mut battle = Battle::duel();
    let beside = |east| pad().centre() + Vec3::pixels(east, 0, 0);
    let [near, far] =
        [-19, 45].map(|east| mine::lay(&mut battle.cx(), beside(east)).unwrap()).map(|mine| battle.body(mine).id);
    remains::create(&mut battle.cx(), Team::FIRST, beside(5), Model::Vehicle(Tank, Look::Wrecked), 720).unwrap();
    launch(&mut battle, Tank);
    battle.wait(1);
    assert_eq!([near, far].map(|mine| battle.world.pool.find(Some(mine)).is_some()), [false, true]);
    assert!(battle.has_explosion(Blast::Root(RootExplosion::Mine)));
    assert_eq!(battle.objects(|kind| matches!(kind, Kind::Remains(_))), []);
    assert_eq!(battle.wait_until(300, is_out), 293);
}

#[test]
fn a_lift_crushes_an_enemy_that_blocks_the_pad() {
    let mut battle = Battle::duel();
    battle.spawn(Team::SECOND, Jeep, pad().centre(), Angle::NORTH);
    launch(&mut battle, Tank);
    battle.wait(20);
    assert_eq!(battle.world.vehicle_of(Team::SECOND), None);
    battle.wait_until(300, is_out);
}

#[test]
fn a_lift_takes_in_a_flag_that_lies_near_it() {
    for (owner, outcome) in [(Team::SECOND, Some(Outcome::Won(Team::FIRST))), (Team::FIRST, None)] {
        let mut battle = Battle::duel();
        flag::reveal(&mut battle.cx(), owner, cell(65, 41).centre());
        launch(&mut battle, Tank);
        battle.wait(1);
        assert_eq!((battle.world.outcome, battle.world.flag_of(owner).is_some()), (outcome, outcome.is_some()));
    }
}

#[test]
fn a_player_whose_lift_another_crushes_is_sent_back_to_the_bunker() {
    let mut battle = Battle::duel();
    battle.world.army_mut(Team::SECOND).pad.cell = pad();
    battle.wait(20);
    battle.step([InputWord::BUTTON_1; 2]);
    battle.wait_until(300, |battle| battle.world.army(Team::SECOND).screen.mode() == Mode::FadeOut);
    assert_eq!(Team::BOTH.map(|team| battle.world.lift_of(team).is_some()), [true, false]);
}
