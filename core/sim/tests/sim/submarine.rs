//! The submarine.

use openrf_sim::enemy::submarine::{State, Submarine};

use crate::staging::*;

const AT_SEA: Vec3 = Vec3::pixels(-100, 2000, 50);

fn stray(battle: &mut Battle, team: Team, position: Vec3) -> Slot {
    let slot = battle.station(team, VehicleKind::Helicopter, MIDDLE);
    battle.put(slot, position);
    slot
}

fn submarine(battle: &mut Battle) -> Slot {
    let kind = Kind::Submarine(Submarine::default());
    let model = Model::Root(RootModel::Submarine);
    battle.cx().create(kind, model, Team::FIRST, Vec3::ZERO).unwrap()
}

fn ticks_until(battle: &mut Battle, slot: Slot, wanted: State) -> u32 {
    battle.tick_until(slot, |battle| state!(battle, slot, Submarine).state() == wanted)
}

#[test]
fn the_submarine_shoots_down_a_helicopter_off_the_map_and_dives() {
    let mut battle = stage();
    battle.station(Team::FIRST, VehicleKind::Helicopter, AT_SEA);
    battle.wait_until(900, |battle| !every!(battle, Submarine).is_empty());
    battle.wait_until(530, |battle| !every!(battle, Shot).is_empty());
    assert_eq!(every!(battle, Submarine).len(), 1);
    battle.wait_until(900, |battle| battle.world.vehicle_of(Team::FIRST).is_none());
    battle.wait_until(130, |battle| every!(battle, Submarine).is_empty());
}

#[test]
fn it_lurks_rises_and_fires_on_time() {
    let mut battle = stage();
    let prey = stray(&mut battle, Team::FIRST, AT_SEA);
    let slot = submarine(&mut battle);
    battle.seed(1);
    assert_eq!(ticks_until(&mut battle, slot, State::Rising), 241);
    assert_eq!(battle.position(slot), AT_SEA.on_ground() + raw(0x20, 0x20, 0));
    assert_eq!(battle.tick_until(slot, |battle| state!(battle, slot, Submarine).frame() == Fix(0x14_331f)), 100);
    assert_eq!(ticks_until(&mut battle, slot, State::Armed), 1);
    assert_eq!(ticks_until(&mut battle, slot, State::Watching), 180);
    let missile = every!(battle, Shot)[0];
    assert_eq!([missile, slot].map(|slot| battle.body(slot).parent()), [Some(prey), Some(missile)]);
    assert_eq!((state!(battle, missile, Shot).pitch(), battle.draws_made()), (Angle(0x35_5555), 0));
}

#[test]
fn its_pictures_loop_and_run_backwards() {
    for (from, rising, dt, to) in [
        (0x18_f000, true, 1, 0x14_2332),
        (0x18_f000, false, 1, 0xf_2331),
        (0x13_ffff, false, 1, 0x13_cccc),
        (0x18_0000, true, 12, 0x15_6663),
    ] {
        let mut submarine = Submarine::default();
        *submarine.frame_mut() = Fix(from);
        submarine.animate(rising, dt);
        assert_eq!(submarine.frame(), Fix(to));
    }
}

#[test]
fn it_gives_up_on_a_helicopter_that_comes_back() {
    for stage_reached in [State::Rising, State::Armed] {
        let mut battle = stage();
        let prey = stray(&mut battle, Team::FIRST, AT_SEA);
        let slot = submarine(&mut battle);
        ticks_until(&mut battle, slot, stage_reached);
        (0..20).for_each(|_| battle.tick(slot));
        battle.put(prey, MIDDLE);
        assert_eq!(ticks_until(&mut battle, slot, State::Diving), 1);
        battle.tick_until(slot, |battle| every!(battle, Submarine).is_empty());
        assert_eq!(every!(battle, Shot), []);
    }
}

#[test]
fn it_goes_for_whoever_is_further_out_and_for_the_first_player_in_a_tie() {
    for (overshoot, team) in [(100, Team::FIRST), (101, Team::SECOND)] {
        let mut battle = Battle::duel();
        stray(&mut battle, Team::FIRST, AT_SEA);
        stray(&mut battle, Team::SECOND, Vec3::pixels(2000, 4096 + overshoot, 50));
        let slot = submarine(&mut battle);
        ticks_until(&mut battle, slot, State::Rising);
        assert_eq!(battle.body(slot).parent(), battle.world.vehicle_of(team));
    }
}

#[test]
fn with_no_room_for_its_missile_it_keeps_trying() {
    let mut battle = stage();
    let _ = stray(&mut battle, Team::FIRST, AT_SEA);
    let slot = submarine(&mut battle);
    battle.fill_pool();
    (0..600).for_each(|_| battle.tick(slot));
    battle.cx().destroy(Slot(511));
    assert_eq!(ticks_until(&mut battle, slot, State::Watching), 1);
    assert_eq!((every!(battle, Shot), every!(battle, Shadow)), (vec![Slot(511)], vec![]));
}
