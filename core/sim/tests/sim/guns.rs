//! Aiming and firing from each vehicle.

use VehicleKind::{Helicopter, Jeep, Msv, Tank};
use openrf_data::math::Random;
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::vehicle::{Button, ButtonHook};
use openrf_sim::vehicle::RAISED;
use openrf_sim::weapon::grenade;
use openrf_sim::weapon::shot::Shot;

use crate::fixture::*;

/// A vehicle at the end of the list of objects, so that what it fires has not yet moved when the step ends.
fn armed(kind: VehicleKind) -> (Battle, Slot) {
    let mut battle = Battle::field();
    let slot = battle.ready(kind, OPEN_GROUND, Angle::NORTH);
    (battle, slot)
}

fn rounds(battle: &Battle) -> [i32; 2] {
    battle.vehicle_state().magazines().map(|magazine| magazine.rounds)
}

/// Gives the ticks until a round is spent.
fn fire(battle: &mut Battle, word: InputWord) -> u32 {
    let before = rounds(battle);
    battle.hold_until(word, 200, |battle| rounds(battle) != before)
}

fn latest_shot(battle: &Battle) -> (Slot, Shot) {
    let shot = |slot| if let Kind::Shot(shot) = battle.world.pool.kind(slot) { Some((slot, *shot)) } else { None };
    battle.world.pool.live().filter_map(shot).last().unwrap()
}

fn offset(battle: &Battle, slot: Slot) -> [i32; 3] {
    let Vec3 { x, y, z } = battle.body(slot).position - OPEN_GROUND;
    [x.0, y.0, z.0]
}

/// In whole pixels, which is all that a flash keeps.
fn flash_offset(battle: &Battle, flash: RootExplosion) -> [i32; 3] {
    let flashes = battle.objects(|kind| matches!(kind, Kind::Explosion(it) if it.blast() == Blast::Root(flash)));
    offset(battle, *flashes.last().unwrap()).map(|axis| axis >> 16)
}

#[test]
fn the_cannon_fires_level_at_once_and_raised_after_elevating() {
    let cases = [
        (InputWord::BUTTON_1, 1, Angle::ZERO, [0, -0xc_0000, 0x7_0000]),
        (InputWord::BUTTON_2, 14, Angle(0x38_e38f), [0, -0xa_6bb7, 0xb_56b7]),
    ];
    for (button, wait, pitch, muzzle) in cases {
        let (mut battle, tank) = armed(Tank);
        battle.hold(button, 1);
        assert_eq!(battle.wait_until(20, |battle| rounds(battle)[0] == 149), wait - 1 + u32::from(wait > 1));
        let (slot, shot) = latest_shot(&battle);
        assert_eq!((shot.number(), shot.pitch(), offset(&battle, slot)), (0, pitch, muzzle));
        assert_eq!(battle.body(slot).parent(), Some(tank));
        assert_eq!(flash_offset(&battle, RootExplosion::TankMuzzle), muzzle.map(|axis| axis >> 16));
        assert_eq!(battle.vehicle_state().gun().elevation() == RAISED, pitch != Angle::ZERO);
    }
}

#[test]
fn a_level_shot_lowers_a_raised_gun_first() {
    let (mut battle, _) = armed(Tank);
    fire(&mut battle, InputWord::BUTTON_2);
    battle.wait(30);
    assert_eq!(fire(&mut battle, InputWord::BUTTON_1), 15);
    assert_eq!(latest_shot(&battle).1.pitch(), Angle::ZERO);
}

#[test]
fn the_turret_slews_on_its_own_and_centres_with_the_third_button() {
    let (mut battle, tank) = armed(Tank);
    battle.hold(InputWord::BUTTON_5, 30);
    battle.hold(InputWord::BUTTON_4, 10);
    fire(&mut battle, InputWord::BUTTON_1);
    assert_eq!(
        (battle.body(latest_shot(&battle).0).heading, battle.body(tank).heading),
        (Angle(20 * 0x4ccc), Angle::NORTH)
    );
    battle.hold(InputWord::BUTTON_3, 2);
    assert_eq!(battle.wait_until(30, |battle| battle.vehicle_state().gun().turret() == Angle::ZERO), 19);
}

#[test]
fn a_held_button_fires_as_fast_as_the_weapon_reloads() {
    for (kind, period) in [(Tank, 21), (Msv, 31), (Helicopter, 16)] {
        let (mut battle, _) = armed(kind);
        assert_eq!([(); 3].map(|()| fire(&mut battle, InputWord::BUTTON_1)), [1, period, period], "{kind:?}");
    }
    let (mut battle, _) = armed(Jeep);
    battle.hold(InputWord::BUTTON_1, 100);
    assert_eq!(rounds(&battle)[0], 15);
}

#[test]
fn an_empty_weapon_clicks() {
    for kind in VehicleKind::ALL {
        let (mut battle, _) = armed(kind);
        battle.vehicle_state_mut().magazines_mut()[0].rounds = 0;
        battle.hold(InputWord::BUTTON_1, 1);
        assert_eq!((battle.hears(SoundId::EMPTY_WEAPON), battle.world.pool.live().count()), (true, 1), "{kind:?}");
        battle.hold(InputWord::BUTTON_1, 1);
        assert!(!battle.hears(SoundId::EMPTY_WEAPON));
    }
}

#[test]
fn with_no_room_for_a_shot_no_round_is_spent() {
    for kind in VehicleKind::ALL {
        let (mut battle, _) = armed(kind);
        let before = rounds(&battle);
        battle.fill_pool();
        battle.hold(InputWord::BUTTON_1, 1);
        assert_eq!(rounds(&battle), before);
    }
}

#[test]
fn rockets_leave_the_first_tube_with_the_blast_behind_the_second() {
    let cases = [
        (InputWord::BUTTON_1, 8, [-0x1_8000, -0x8_f665, 0xa_8b49], [0, 0x7_879b, 0xb_0bce]),
        (InputWord::BUTTON_2, 9, [-0x1_8000, -0x6_2222, 0x14_e028], [0, 0x6_819b, 0xa_4511]),
    ];
    for (button, number, rocket, blast) in cases {
        let (mut battle, _) = armed(Msv);
        fire(&mut battle, button);
        let (slot, shot) = latest_shot(&battle);
        assert_eq!((shot.number(), offset(&battle, slot)), (number, rocket));
        assert_eq!(flash_offset(&battle, RootExplosion::MsvBackBlast), blast.map(|axis| axis >> 16));
    }
}

#[test]
fn the_third_rocket_has_its_blast_under_the_hull_and_empties_the_rack() {
    let (mut battle, _) = armed(Msv);
    for _ in 0..3 {
        fire(&mut battle, InputWord::BUTTON_1);
    }
    // The blast's offset ends in the rocket point's y, which is -15.
    assert_eq!(flash_offset(&battle, RootExplosion::MsvBackBlast)[2], -16);
    assert!(battle.hears(SoundId::RACK_RELOAD));
    assert_eq!(fire(&mut battle, InputWord::BUTTON_1), 41);
}

#[test]
fn the_rack_stays_down_once_the_last_rocket_has_gone() {
    let (mut battle, _) = armed(Msv);
    battle.vehicle_state_mut().magazines_mut()[0].rounds = 1;
    fire(&mut battle, InputWord::BUTTON_1);
    battle.wait(60);
    assert_eq!(battle.vehicle_state().gun().rack(), -0x6_0000);
}

#[test]
fn mines_are_laid_only_with_two_players_and_only_ever_north_or_south_of_the_msv() {
    let laid = |mut battle: Battle, heading| {
        battle.ready(Msv, OPEN_GROUND, heading);
        battle.hold(InputWord::BUTTON_3, 3);
        let mines = battle.objects(|kind| matches!(kind, Kind::Mine(_)));
        (mines.iter().map(|&mine| offset(&battle, mine)).collect::<Vec<_>>(), rounds(&battle)[1])
    };
    assert_eq!(laid(Battle::field(), Angle::SOUTH), (vec![], 10));
    assert_eq!(laid(Battle::duel(), Angle::SOUTH), (vec![[0, 0x5_0000, 0]], 9));
    assert_eq!(laid(Battle::duel(), Angle::EAST), (vec![[0; 3]], 9));
}

#[test]
fn a_grenade_with_no_target_goes_a_random_way_ahead() {
    let (mut battle, jeep) = armed(Jeep);
    battle.world.pool[jeep].heading = Angle::SOUTH;
    let mut expected = battle.clone();
    let grenade =
        grenade::throw(&mut expected.cx(), jeep, Vec3::pixels(0, 0, 5), OPEN_GROUND + Vec3::pixels(0, 48, 0)).unwrap();
    battle.world.carry_over.random = Random(1);
    battle.hold(InputWord::BUTTON_1, 1);
    assert_eq!(battle.world.pool.kind(grenade), expected.world.pool.kind(grenade));
    assert_eq!(battle.body(grenade), expected.body(grenade));
}

#[test]
fn a_grenade_goes_for_a_near_enemy_on_the_ground_or_else_for_what_was_bumped() {
    let mut battle = Battle::duel();
    let jeep = battle.ready(Jeep, OPEN_GROUND, Angle::NORTH);
    let target = |battle: &Battle| battle.world.grenade_target(program(), jeep);
    battle.place(23, cell(64, 63), Team::SECOND);
    assert_eq!(target(&battle), None);
    battle.hold(InputWord::FULL_UP, 30);
    let house = Some(cell(64, 63).centre());
    assert_eq!(target(&battle), house);
    let enemy = battle.spawn(Team::SECOND, Helicopter, Vec3::ZERO, Angle::NORTH);
    for (east, height, chosen) in [(61, 4, true), (62, 4, false), (61, 5, false)] {
        let position = battle.body(jeep).position + Vec3::pixels(east, 0, height);
        battle.put(enemy, position);
        assert_eq!(target(&battle), if chosen { Some(position) } else { house });
    }
    battle.world.grid[cell(64, 63)].set_hit_points(0);
    assert_eq!(target(&battle), None);
}

#[test]
fn the_helicopter_fires_from_each_side_in_turn_and_toes_in_at_the_ground() {
    let (mut battle, _) = armed(Helicopter);
    let mut shoot = |button| {
        fire(&mut battle, button);
        let (slot, shot) = latest_shot(&battle);
        (shot.number(), offset(&battle, slot)[0].signum(), battle.body(slot).heading.0, shot.pitch().0)
    };
    assert_eq!(shoot(InputWord::BUTTON_1), (7, 1, 0x3e_0000, 0x7_1c71));
    assert_eq!(shoot(InputWord::BUTTON_1), (7, -1, 0x2_0000, 0x7_1c71));
    assert_eq!(shoot(InputWord::BUTTON_2), (7, 1, 0, 0));
}

#[test]
fn the_helicopter_switches_to_missiles_which_take_on_its_speed() {
    let speeds = [0, 30].map(|run_up| {
        let (mut battle, helicopter) = armed(Helicopter);
        battle.hold(InputWord::BUTTON_3, 1);
        assert!(battle.hears(SoundId::WEAPON_SWITCH));
        battle.hold(InputWord::FULL_UP | InputWord::BUTTON_3, run_up);
        fire(&mut battle, InputWord::BUTTON_2);
        let (slot, shot) = latest_shot(&battle);
        assert_eq!((shot.number(), rounds(&battle)), (6, [100, 49]));
        assert!(battle.has_explosion(Blast::Root(RootExplosion::MissileBackBlast)));
        battle.body(slot).speed - battle.body(helicopter).speed
    });
    assert_eq!(speeds[0], speeds[1]);
}

#[test]
fn a_button_that_names_no_weapon_does_nothing() {
    for hook in [ButtonHook::Cannon, ButtonHook::Rockets, ButtonHook::LayMine, ButtonHook::Grenade] {
        let (mut battle, _) = armed(Tank);
        battle.program_mut().vehicles.types[0].buttons[0] = Some(Button { hook, argument: 2 });
        battle.hold(InputWord::BUTTON_1, 2);
        assert_eq!(battle.world.pool.live().count(), 1);
    }
}

#[test]
fn of_two_things_bumped_a_grenade_goes_for_the_nearer_unless_it_is_a_friend() {
    let mut battle = Battle::field();
    let jeep = battle.ready(Jeep, OPEN_GROUND, Angle::NORTH);
    battle.place(23, cell(64, 63), Team::SECOND);
    let thing = battle.inert(Vec3::ZERO).unwrap();
    *battle.vehicle_state_mut().bumped_cell_mut() = Some(cell(64, 63));
    *battle.vehicle_state_mut().bumped_object_mut() = Some(battle.body(thing).id);
    for (east, team, chosen) in [(32, Team::SECOND, true), (33, Team::SECOND, false), (10, Team::FIRST, false)] {
        battle.put(thing, OPEN_GROUND + Vec3::pixels(east, 0, 0));
        battle.world.pool[thing].team = team;
        let target = if chosen { battle.body(thing).position } else { cell(64, 63).centre() };
        assert_eq!(battle.world.grenade_target(program(), jeep), Some(target));
    }
}
