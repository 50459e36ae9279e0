//! What each scripted demo brings about.

use openrf_sim::bunker::Mode;
use openrf_sim::{Demo, Outcome, Setup};

use crate::staging::*;

fn start_on(marks: &[(char, usize, usize)], demo: Demo) -> Battle {
    let mut battle = Battle::idle();
    battle.sim().start_level(&field_with(marks), &Setup { demo: Some(demo), ..Setup::default() }).unwrap();
    battle.wait(1);
    battle
}

const MARKS: [(char, usize, usize); 4] = [('h', 64, 40), ('F', 4, 4), ('H', 80, 40), ('f', 8, 4)];

fn start(demo: Demo) -> Battle {
    start_on(&MARKS[..2 * demo.players().count()], demo)
}

fn play_to(battle: &mut Battle, time: i32) {
    battle.wait_until(2000, |battle| battle.world.now == Tick(time));
}

fn kinds(battle: &Battle) -> [Option<VehicleKind>; 2] {
    Team::BOTH.map(|team| battle.world.vehicle_kind(battle.world.vehicle_of(team)?))
}

#[test]
fn each_demo_launches_its_vehicles() {
    use VehicleKind::*;
    let launched = Demo::ALL.map(|demo| {
        let mut battle = start(demo);
        play_to(&mut battle, 420);
        (demo.name(), kinds(&battle))
    });
    let alone = [("drive", Tank), ("fire", Tank), ("jeep", Jeep), ("msv", Msv), ("heli", Helicopter), ("turret", Tank)];
    let acting = [("drone", Tank), ("sub", Helicopter), ("rules", Tank), ("win", Tank)];
    let duels = [("2p", Jeep), ("2pheli", Helicopter), ("2pwin", Jeep), ("2pspectate", Jeep)];
    let expected = alone.into_iter().chain(acting).map(|(name, kind)| (name, [Some(kind), None]));
    assert_eq!(
        launched[..],
        Vec::from_iter(expected.chain(duels.map(|(name, kind)| (name, [Some(Tank), Some(kind)]))))
    );
}

#[test]
fn a_button_is_tapped_for_three_ticks() {
    let mut battle = start(Demo::Fire);
    let pressed = battle.steps_when(600, |battle| battle.world.army(Team::FIRST).input.contains(InputWord::BUTTON_1));
    assert_eq!(pressed, [60, 61, 62, 63, 530, 531, 532, 560, 561, 562, 590, 591, 592]);
}

#[test]
fn the_firing_demos_damage_their_range() {
    for demo in [Demo::Fire, Demo::Jeep, Demo::Msv, Demo::Helicopter] {
        let mut battle = start(demo);
        let range = |battle: &Battle| {
            [(62, 41), (60, 41), (58, 40), (58, 41), (58, 42), (62, 37)]
                .map(|(column, row)| battle.world.grid[cell(column, row)].scenery())
        };
        assert_eq!(range(&battle), [BUSH, HOUSE, NORTH_SOUTH_WALL, NORTH_SOUTH_WALL, NORTH_SOUTH_WALL, TOWER]);
        let is_own_fire = |slot: &Slot, battle: &Battle| battle.world.pool[*slot].team == Team::FIRST;
        let firing = battle.steps_when(1200, |battle| {
            let shots = battle.objects(|kind| matches!(kind, Kind::Shot(_) | Kind::Grenade(_)));
            shots.iter().any(|slot| is_own_fire(slot, battle))
        });
        assert!(firing.len() > 50, "{demo:?}");
        if demo == Demo::Fire {
            assert_ne!(range(&battle)[1], HOUSE);
        }
    }
}

#[test]
fn the_enemy_demos_bring_out_their_enemies() {
    let mut battle = start(Demo::Turret);
    battle.wait_until(900, |battle| every!(battle, Turret).len() == 2);
    let mut battle = start(Demo::Drone);
    battle.wait_until(900, |battle| battle.hears(SoundId::DRONE_HUM));
    let mut battle = start(Demo::Submarine);
    battle.wait_until(1500, |battle| !every!(battle, Submarine).is_empty());
    battle.wait_until(1500, |battle| kinds(battle) == [None; 2]);
}

#[test]
fn the_rules_demo_shows_a_gate_a_flag_and_soldiers() {
    let mut battle = start(Demo::Rules);
    assert_eq!(battle.wait_until(400, |battle| battle.world.flag_of(Team::SECOND).is_some()), 300);
    assert_eq!(battle.position(every!(battle, Flag)[0]), cell(66, 39).centre());
    battle.wait_until(299, |battle| !every!(battle, Gate).is_empty());
    play_to(&mut battle, 600);
    assert_eq!([71, 67].map(|column| battle.world.grid[cell(column, 48)].hit_points()), [1, 1]);
    assert!(every!(battle, Soldier).len() >= 6);
}

#[test]
fn the_winning_demos_end_on_time() {
    for (demo, time, winner) in [(Demo::Win, 120, Team::FIRST), (Demo::DuelWin, 701, Team::SECOND)] {
        let mut battle = start(demo);
        assert_eq!(battle.wait_until(800, |battle| battle.world.outcome == Some(Outcome::Won(winner))), time);
    }
}

#[test]
fn the_spectating_demo_leaves_the_first_player_watching() {
    let mut battle = start(Demo::DuelSpectate);
    battle.wait_until(1500, |battle| matches!(battle.world.army(Team::FIRST).screen.mode(), Mode::Spectating(_)));
    assert_eq!(battle.world.outcome, None);
}

#[test]
fn on_the_other_kind_of_map_a_demo_only_drives() {
    for (marks, demo, plain) in [(&MARKS[..], Demo::Fire, Demo::Duel), (&MARKS[..2], Demo::DuelSpectate, Demo::Drive)] {
        let [found, expected] = [demo, plain].map(|demo| {
            let mut battle = start_on(marks, demo);
            play_to(&mut battle, 600);
            battle.world.demo = None;
            battle.world
        });
        assert!(found == expected, "{demo:?}");
    }
}
