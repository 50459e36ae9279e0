//! Every kind of scenery: placed, shot and driven into.

use VehicleKind::{Helicopter, Jeep, Tank};
use openrf_data::math::Random;
use openrf_data::program::scenery::{SCENERY_COUNT, Scenery};
use openrf_sim::scenery::{self, SceneryDamage};
use openrf_sim::world::Cell;

use crate::fixture::*;

const GRASS: u8 = 60;
const WITHOUT_MODEL: [u8; 6] = [0, 18, 19, 20, 21, 52];

fn site() -> CellId {
    cell(64, 64)
}

fn state(battle: &Battle) -> Cell {
    battle.world.grid[site()]
}

fn with(number: u8) -> Battle {
    let mut battle = Battle::field();
    battle.world.grid[site()].set_terrain(GRASS);
    battle.place(number, site(), Team::SECOND);
    battle
}

/// Changes a kind's entry, and places it.
fn with_changed(number: u8, change: impl FnOnce(&mut Scenery)) -> Battle {
    let mut battle = Battle::field();
    change(&mut battle.program_mut().terrain.scenery[usize::from(number)]);
    battle.place(number, site(), Team::SECOND);
    battle
}

fn strike(battle: &mut Battle, amount: Fix) {
    scenery::damage(&mut battle.cx(), site(), SceneryDamage::new(amount, None));
}

/// Gives the blows that it takes to use up the scenery's hit points.
fn batter(battle: &mut Battle, amount: Fix) -> usize {
    (1..=8)
        .find(|_| {
            let before = state(battle);
            strike(battle, amount);
            state(battle).hit_points() == 0 || state(battle).scenery() != before.scenery()
        })
        .unwrap()
}

fn await_ruin(battle: &mut Battle, of: u8) -> Cell {
    battle.wait_until(300, |battle| state(battle).scenery() != of);
    state(battle)
}

fn debris(battle: &Battle) -> Vec<Slot> {
    battle.objects(|kind| matches!(kind, Kind::Debris(_)))
}

/// The published hits of 1.0 that a kind takes, and the kind that it leaves.
fn fate(number: u8) -> Option<(usize, u8)> {
    Some(match number {
        1 | 2 => (1, 86 + number),
        3..=5 => (1, 81 + number),
        6 => (1, 84),
        11..=13 => (1, 83),
        14 => (2, 65),
        15..=17 => (5, 73),
        22 => (6, 62),
        23..=34 => (5, 51),
        35 => (2, 82),
        36..=38 => (3, 53),
        39..=42 => (1, 77),
        43 | 44 => (5, 23 + number),
        45 | 46 | 54..=59 => (5, 0),
        47 | 48 => (1, 64),
        49 | 50 | 68 | 90 => (5, 60),
        60 => (5, 61),
        62 => (6, 63),
        69..=72 => (2, 9 + number),
        74 | 75 => (5, 76),
        _ => return None,
    })
}

fn placeable() -> impl Iterator<Item = u8> {
    (0..SCENERY_COUNT as u8).filter(|number| !WITHOUT_MODEL.contains(number))
}

#[test]
fn placing_sets_the_ground_the_team_and_the_hit_points() {
    for number in placeable() {
        let cell = state(&with(number));
        let ground = program().scenery(number).ground.unwrap_or(GRASS);
        assert_eq!((cell.scenery(), cell.team(), cell.terrain()), (number, Team::SECOND, ground));
        assert_eq!(usize::from(cell.hit_points()), fate(number).map_or(0, |(hits, _)| hits), "{number}");
    }
    assert_eq!(state(&with_changed(22, |entry| entry.ground_by_team = true)).terrain(), 110);
    assert_eq!([7, 8, 9, 200].map(|n| state(&with_changed(23, |entry| entry.strength = n)).hit_points()), [7, 0, 1, 7]);
}

#[test]
fn scenery_without_a_model_wipes_the_cell() {
    for number in WITHOUT_MODEL.into_iter().chain([91, 255]) {
        let mut battle = with(22);
        battle.place(number, site(), Team::SECOND);
        assert_eq!(state(&battle), Cell::default(), "{number}");
    }
}

#[test]
fn a_number_beyond_the_table_is_no_scenery() {
    let mut battle = with(23);
    battle.world.grid[site()].set_scenery(127);
    let tank = battle.spawn(Team::FIRST, Tank, site().centre(), Angle::NORTH);
    assert!(!battle.cx().is_blocked(tank));
}

#[test]
fn every_kind_falls_to_its_ruin_or_cannot_be_hurt() {
    for number in placeable() {
        let mut battle = with(number);
        let before = state(&battle);
        if let Some((hits, ruin)) = fate(number) {
            assert_eq!(batter(&mut battle, Fix::ONE), hits, "{number}");
            assert!(battle.has_explosion(Blast::Scenery(number)));
            battle.wait_until(300, |battle| state(battle).scenery() == ruin);
        } else {
            strike(&mut battle, Fix::from_int(255));
            assert_eq!((state(&battle), battle.world.pool.live().count()), (before, 0), "{number}");
        }
        assert_eq!(battle.world.validate(), Ok(()));
    }
}

#[test]
fn a_cannon_levels_everything_that_stands_in_its_line() {
    // The others are too low, lie off the line or have no shape.
    for number in placeable().filter(|&n| fate(n).is_some() && !matches!(n, 2 | 11..=13 | 74 | 75 | 90)) {
        let mut battle = with(number);
        let scenery = battle.world.placed_scenery(program(), number, site().centre());
        let middle = scenery.position + scenery.shape.part(0, None).unwrap().offset;
        battle.ready(Tank, middle + Vec3::pixels(0, 70, 0), Angle::NORTH);
        *battle.vehicle_state_mut().hit_points_mut() = Fix::from_int(1000);
        battle.hold_until(InputWord::BUTTON_1, 600, |battle| state(battle).scenery() == fate(number).unwrap().1);
    }
}

#[test]
fn armour_and_the_multiplier_scale_a_blow() {
    let left = |armour, multiplier, amount| {
        let mut battle = with_changed(23, |entry| (entry.armour, entry.damage_multiplier) = (Fix(armour), multiplier));
        strike(&mut battle, Fix(amount));
        state(&battle).hit_points()
    };
    assert_eq!([left(0, 0, 1), left(0, 0, 0x2_ffff), left(0x8000, 0, 0x8000), left(0x8000, 6, 0x1_0000)], [4, 3, 5, 2]);
    assert_eq!(batter(&mut with(27), Fix::from_int(2)), 3);
}

#[test]
fn soldiers_come_out_only_at_the_last_hit_point_and_never_of_a_tent() {
    let soldiers = |mut battle: Battle, amount| {
        strike(&mut battle, Fix::from_int(amount));
        battle.objects(|kind| matches!(kind, Kind::Soldier(_))).len()
    };
    assert_eq!([3, 4, 5].map(|amount| soldiers(with(31), amount) > 0), [false, true, false]);
    assert_eq!(soldiers(with_changed(47, |tent| tent.occupants = 1), 1), 0);
}

#[test]
fn a_fallen_wall_leaves_rubble_and_breaks_its_neighbours() {
    let mut battle = with(45);
    let neighbours = [cell(64, 63), cell(64, 65)];
    for neighbour in neighbours {
        battle.place(45, neighbour, Team::SECOND);
    }
    batter(&mut battle, Fix::ONE);
    battle.wait(200);
    assert!(matches!((state(&battle).scenery(), state(&battle).terrain()), (0, 105 | 106)));
    assert_eq!(neighbours.map(|cell| battle.world.grid[cell].scenery()), [58, 57]);
}

#[test]
fn a_tower_throws_its_gun() {
    let mut battle = with(49);
    batter(&mut battle, Fix::ONE);
    assert!(!debris(&battle).is_empty());
    assert_eq!(await_ruin(&mut battle, 49).hit_points(), 5);
}

#[test]
fn a_watchtower_blows_up_in_its_corner() {
    let mut battle = with(69);
    batter(&mut battle, Fix::ONE);
    let explosion = battle.body(battle.objects(|kind| matches!(kind, Kind::Explosion(_)))[0]);
    assert!(explosion.position.x < site().centre().x && explosion.position.y < site().centre().y);
}

#[test]
fn a_deck_sheds_two_to_eight_planks_along_its_span_and_turns_what_broke_it() {
    for (deck, heading) in [(74, Angle::NORTH), (75, Angle::EAST)] {
        for seed in (0..20).map(|seed| Random(seed * 7919)) {
            let mut battle = with(deck);
            let source = battle.inert(Vec3::ZERO).unwrap();
            battle.world.pool[source].heading = Angle::WEST;
            battle.world.carry_over.random = seed;
            scenery::damage(&mut battle.cx(), site(), SceneryDamage::new(Fix::from_int(5), source));
            let mut random = seed;
            let planks = debris(&battle);
            assert_eq!(planks.len() as i32, random.range(3) + 2 + random.range(5));
            let along = |&plank: &Slot| {
                let offset = battle.body(plank).position - site().centre();
                if deck == 74 { offset.x.int() } else { offset.y.int() }
            };
            assert!(planks.iter().map(along).is_sorted_by(|a, b| a < b));
            assert!(planks.iter().map(along).all(|along| along.abs() <= 13));
            assert_eq!(battle.body(source).heading, heading);
        }
    }
}

#[test]
fn with_no_room_for_an_explosion_the_ruin_comes_at_once() {
    let mut battle = with(23);
    battle.fill_pool();
    strike(&mut battle, Fix::from_int(5));
    assert_eq!(state(&battle).scenery(), 51);
}

#[test]
fn the_flag_keeps_moving_until_more_than_half_its_buildings_are_down() {
    let mut battle = Battle::on(&field_with(&[('h', 64, 40), ('F', 4, 4), ('F', 8, 4), ('F', 12, 4), ('F', 16, 4)]));
    for found in [false, false, true] {
        let hiding = battle.world.army(Team::SECOND).hiding_cell.unwrap();
        assert_eq!(battle.world.grid[hiding].scenery(), 22);
        scenery::damage(&mut battle.cx(), hiding, SceneryDamage::new(Fix::from_int(6), None));
        let flag = battle.world.flag_of(Team::SECOND);
        assert_eq!(flag.map(|flag| battle.body(flag).position), found.then(|| hiding.centre()));
        battle.wait(200);
    }
}

/// Whether a vehicle with this speed is stopped by the first part of the scenery.
fn blocks(battle: &mut Battle, kind: VehicleKind, speed: Fix) -> bool {
    let scenery = battle.world.placed_scenery(program(), state(battle).scenery(), site().centre());
    let middle = scenery.position + scenery.shape.part(0, None).map_or(Vec3::ZERO, |part| part.offset);
    // Two polygons with the very same origin do not meet.
    let vehicle = battle.spawn(Team::FIRST, kind, middle + Vec3::pixels(1, 2, 0), Angle::NORTH);
    battle.world.pool[vehicle].speed = speed;
    if kind == Helicopter {
        battle.put(vehicle, middle.with_z(Fix::from_int(50)));
    }
    battle.cx().is_blocked(vehicle)
}

#[test]
fn every_kind_stops_a_vehicle_or_gives_way() {
    let slow = Fix::HALF;
    let fast = Fix(0x8001);
    for number in placeable() {
        // For a slow tank, a fast one, one in reverse, and a fast jeep.
        let (expected, crushed) = match number {
            1 | 2 | 6 | 11..=13 => ([true, false, true, true], true),
            7..=10 => ([false, false, false, true], false),
            47 | 48 => ([true, false, true, false], true),
            51 | 53 | 61 | 64..=67 | 73..=90 => ([false; 4], false),
            _ => ([true; 4], false),
        };
        for ((kind, speed), stopped) in
            [(Tank, slow), (Tank, fast), (Tank, -Fix::ONE), (Jeep, fast)].into_iter().zip(expected)
        {
            let mut battle = with(number);
            assert_eq!(blocks(&mut battle, kind, speed), stopped, "{number} {kind:?} {speed:?}");
            assert_eq!(state(&battle).hit_points() != state(&with(number)).hit_points(), crushed && !stopped);
        }
        assert!(!blocks(&mut with(number), Helicopter, fast), "{number}");
    }
}

#[test]
fn a_crushed_bush_has_its_own_explosion_and_picture() {
    let mut battle = Battle::field();
    battle.place(1, site(), Team::NEUTRAL);
    blocks(&mut battle, Tank, Fix::ONE);
    assert!(battle.has_explosion(Blast::Crush(1)));
    assert_eq!(await_ruin(&mut battle, 1).team(), Team(1));
}

#[test]
fn a_prisons_loading_bay_is_an_obstacle_and_a_stores_is_not() {
    for (number, stopped) in [(15, true), (14, false)] {
        let mut battle = with(number);
        let jeep = battle.spawn(Team::FIRST, Jeep, site().centre() + Vec3::pixels(0, 18, 0), Angle::EAST);
        assert_eq!(battle.cx().is_blocked(jeep), stopped);
    }
}
