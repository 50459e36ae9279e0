//! Gates.

use openrf_sim::rules::gate;
use openrf_sim::vehicle;
use openrf_sim::weapon::explosion;

use crate::staging::*;

const GATE: u8 = number::GATE_IN_EAST_WEST_WALL;
const WIDE_OPEN: Fix = Fix::from_int(15);

/// A gate whose opener has already left.
fn opening(scenery: u8) -> (Battle, Slot) {
    let mut battle = watched_stage();
    battle.place(scenery, HERE, Team::FIRST);
    let opener = battle.marker(near(500, 0, 0));
    gate::open(&mut battle.cx(), HERE, opener);
    let gate = every!(battle, Gate)[0];
    (battle, gate)
}

#[test]
fn a_tank_drives_through_its_own_gate_but_not_through_any_other() {
    for (scenery, heading) in [(GATE, Angle::NORTH), (number::GATE_IN_NORTH_SOUTH_WALL, Angle::EAST)] {
        for owner in [Team::FIRST, Team::SECOND, Team::NEUTRAL] {
            let mut battle = stage();
            battle.place(scenery, HERE, owner);
            let start = MIDDLE - heading.direction() * 60;
            let tank = battle.spawn(Team::FIRST, VehicleKind::Tank, start, heading);
            let openings = (0..400).filter_map(|_| {
                battle.hold(InputWord::FULL_UP, 1);
                every!(battle, Gate).first().map(|&gate| state!(battle, gate, Gate).opening())
            });
            let is_own = owner == Team::FIRST;
            assert_eq!(openings.max(), is_own.then_some(WIDE_OPEN));
            assert_eq!(start.distance(battle.position(tank)) > Fix::from_int(60), is_own);
            assert_eq!(battle.world.grid[HERE].scenery(), scenery);
        }
    }
}

#[test]
fn it_opens_shuts_and_is_scenery_again_on_time() {
    let (mut battle, gate) = opening(GATE);
    assert_eq!(battle.clone().steps_when(130, |battle| battle.hears(SoundId::GATE_MOVING)), [1, 30]);
    assert_eq!(battle.clone().steps_when(130, |battle| battle.hears(SoundId::GATE_SHUT)), [60]);
    assert_eq!(battle.world.grid[HERE].scenery(), 0);
    assert_eq!((battle.outlive(gate), battle.world.grid[HERE].scenery()), (120, GATE));
}

#[test]
fn only_its_opener_holds_it_open() {
    for (is_opener, opening_left) in [(true, WIDE_OPEN), (false, Fix::ZERO)] {
        let (mut battle, gate) = opening(GATE);
        let tank = battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
        battle.world.pool.set_parent(gate, is_opener.then_some(tank));
        battle.wait(100);
        assert_eq!(state!(battle, gate, Gate).opening(), opening_left);
    }
}

#[test]
fn a_wreck_in_the_doorway_makes_it_open_again() {
    let (mut battle, gate) = opening(GATE);
    battle.wait(30);
    let tank = battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
    *battle.vehicle_state_mut().fuel_mut() = Fix::ZERO;
    battle.world.pool[tank].speed = Fix::ZERO;
    vehicle::kill(&mut battle.cx(), tank);
    battle.wait_until(5, |battle| state!(battle, gate, Gate).opening() < WIDE_OPEN);
    battle.wait_until(60, |battle| state!(battle, gate, Gate).opening() == WIDE_OPEN);
    assert!(battle.steps_when(200, |battle| battle.hears(SoundId::GATE_SHUT)).is_empty());
}

#[test]
fn an_open_gate_takes_damage_and_falls() {
    const RUBBLE: u8 = 66;
    let (mut battle, gate) = opening(GATE);
    battle.cx().damage(gate, Fix::from_int(4), None);
    battle.wait(1);
    assert_eq!((every!(battle, Gate), battle.world.grid[HERE].hit_points()), (vec![gate], 1));
    let shell = battle.shoot(0, near(10, 20, 5), Angle::NORTH, Angle::ZERO);
    battle.outlive(shell);
    assert!(every!(battle, Gate).is_empty() && battle.blasts().contains(&Blast::Scenery(GATE)));
    battle.wait_until(50, |battle| battle.world.grid[HERE].scenery() == RUBBLE);
}

#[test]
fn an_open_gate_falls_with_the_wall_beside_it() {
    let (mut battle, gate) = opening(GATE);
    battle.place(EAST_WEST_WALL, cell(63, 62), Team::FIRST);
    battle.batter(cell(63, 62), 5);
    assert_eq!(battle.outlive(gate), 42);
    assert!(battle.blasts().contains(&Blast::Scenery(GATE)));
}

#[test]
fn nothing_opens_but_a_standing_gate() {
    let mut battle = stage();
    let opener = battle.marker(MIDDLE);
    for (scenery, points) in [(GATE, 0), (EAST_WEST_WALL, 5)] {
        battle.place(scenery, HERE, Team::FIRST);
        battle.world.grid[HERE].set_hit_points(points);
        gate::open(&mut battle.cx(), HERE, opener);
        assert_eq!((every!(battle, Gate), battle.world.grid[HERE].scenery()), (vec![], scenery));
    }
}

#[test]
fn a_gate_that_closes_on_a_blast_is_damaged_by_its_own_move() {
    let (mut battle, gate) = opening(GATE);
    battle.wait(30);
    let blast = explosion::explode(&mut battle.cx(), Blast::Root(RootExplosion::Mine), Team::FIRST, MIDDLE).unwrap();
    battle.tick(blast);
    battle.tick_until(gate, |battle| battle.world.grid[HERE].hit_points() == 4);
    assert_eq!(battle.tick_until(gate, |battle| battle.blasts().contains(&Blast::Scenery(GATE))), 4);
}
