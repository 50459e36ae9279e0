//! The pool, its lists and the timers.

use openrf_sim::weapon::remains;
use openrf_sim::world::{List, Look, ObjectId, TimerAction};
use openrf_sim::{Setup, Tick};

use crate::fixture::*;

fn three(battle: &mut Battle) -> [Slot; 3] {
    [(); 3].map(|()| battle.inert(OPEN_GROUND).unwrap())
}

fn list(battle: &Battle, list: List) -> Vec<Slot> {
    battle.world.pool.list(list).collect()
}

#[test]
fn slots_are_reused_last_freed_first_and_keep_their_heading_and_speed() {
    let mut battle = Battle::field();
    let slots = three(&mut battle);
    assert_eq!(slots.map(|slot| battle.body(slot).id), [0x201, 0x402, 0x603].map(ObjectId));
    battle.world.pool[slots[0]].heading = Angle::EAST;
    battle.world.pool[slots[0]].speed = Fix::HALF;
    battle.world.pool.destroy_later(slots[0]);
    battle.world.pool.destroy_later(slots[2]);
    battle.cx().destroy_pending();
    assert_eq!(three(&mut battle), [Slot(1), Slot(3), Slot(4)]);
    assert_eq!((battle.body(Slot(1)).heading, battle.body(Slot(1)).speed), (Angle::EAST, Fix::HALF));
    assert_eq!([0x201, 0x402].map(|id| battle.world.pool.find(Some(ObjectId(id)))), [None, Some(Slot(2))]);
}

#[test]
fn the_serial_outlives_a_level() {
    let mut battle = Battle::field();
    three(&mut battle);
    battle.sim().start_level(&map("map:\n.....\n.h.F.\n....."), &Setup::default()).unwrap();
    let slot = battle.inert(OPEN_GROUND).unwrap();
    assert_eq!(battle.body(slot).id, ObjectId(0x801));
}

#[test]
fn a_full_pool_sacrifices_the_remains_seen_longest_ago_and_then_refuses() {
    let mut battle = Battle::field();
    let hulk = Model::Vehicle(VehicleKind::Tank, Look::Wrecked);
    let [first, second] =
        [(); 2].map(|()| remains::create(&mut battle.cx(), Team::FIRST, OPEN_GROUND, hulk, 720).unwrap());
    for slot in [first, second, first] {
        battle.world.pool.refresh(slot);
    }
    let taken: Vec<_> = std::iter::from_fn(|| battle.inert(OPEN_GROUND)).collect();
    assert_eq!((taken.len(), &taken[509..]), (511, &[second, first][..]));
    assert_eq!(battle.world.validate(), Ok(()));
}

#[test]
fn parking_goes_to_the_front_and_following_directly_behind() {
    let mut battle = Battle::field();
    let [a, b, c] = three(&mut battle);
    battle.world.pool.place_after(c, a);
    assert_eq!(list(&battle, List::Active), [a, c, b]);
    battle.world.pool.park(a);
    battle.world.pool.park(b);
    assert_eq!((list(&battle, List::Active), list(&battle, List::Inactive)), (vec![c], vec![b, a]));
}

#[test]
fn a_cell_lists_its_latest_arrival_first() {
    let mut battle = Battle::field();
    let [a, b, c] = three(&mut battle);
    let chain = |battle: &Battle, cell| battle.world.pool.in_cell(battle.world.grid[cell]).collect::<Vec<_>>();
    assert!(battle.cx().move_by(a, Vec3::pixels(15, 0, 0)));
    assert_eq!(chain(&battle, cell(64, 64)), [c, b, a]);
    for east in [16, -16] {
        battle.cx().move_by(b, Vec3::pixels(east, 0, 0));
    }
    battle.cx().move_to(c, Vec3::pixels(-1, 50, 0));
    assert_eq!((chain(&battle, cell(64, 64)), chain(&battle, CellId::OUTSIDE)), (vec![b, a], vec![c]));
}

#[test]
fn a_shadow_goes_with_its_owner() {
    let mut battle = Battle::field();
    let [owner, shadow, bystander] = three(&mut battle);
    *battle.world.pool.kind_mut(shadow) = Kind::Shadow;
    battle.world.pool.set_parent(shadow, Some(owner));
    battle.world.pool.destroy_later(owner);
    battle.cx().destroy_pending();
    assert_eq!(list(&battle, List::Active), [bystander]);
}

#[test]
fn what_the_last_object_creates_waits_for_the_next_step() {
    for is_last in [true, false] {
        let mut battle = Battle::field();
        battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::NORTH);
        if !is_last {
            battle.inert(Vec3::ZERO);
        }
        battle.hold(InputWord::SELF_DESTRUCT, 1);
        assert_eq!(battle.world.vehicle_of(Team::FIRST), None);
        assert_eq!(battle.has_explosion(Blast::Death(VehicleKind::Tank)), !is_last);
    }
}

#[test]
fn timers_fire_when_due_and_the_newest_of_a_tie_first() {
    let mut battle = Battle::field();
    let ruin = |scenery| TimerAction::LeaveRuin { cell: cell(9, 9), scenery, team: Team::NEUTRAL };
    for (delay, plant) in [(5, 1), (2, 3), (5, 2)] {
        battle.cx().after(delay, ruin(plant));
    }
    for (now, litter) in [(1, 0), (2, 84), (4, 84), (5, 87)] {
        battle.wait_until(5, |battle| battle.world.now == Tick(now));
        assert_eq!(battle.world.grid[cell(9, 9)].scenery(), litter);
    }
    assert!(battle.world.timers.is_empty());
}

#[test]
fn a_timer_that_finds_no_room_fires_at_once() {
    let mut battle = Battle::field();
    for column in (0..256).map(|_| 9).chain([10]) {
        battle.cx().after(5, TimerAction::LeaveRuin { cell: cell(column, 9), scenery: 1, team: Team::NEUTRAL });
    }
    assert_eq!([9, 10].map(|column| battle.world.grid[cell(column, 9)].scenery()), [0, 87]);
}
