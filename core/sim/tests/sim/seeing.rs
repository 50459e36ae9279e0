//! What being seen does to the world.

use openrf_data::program::model::{DrawHook, RootModel};
use openrf_scene::{DrawList, Layout, Scene};
use openrf_sim::bunker::Mode;
use openrf_sim::camera::CameraPose;
use openrf_sim::enemy::soldier;
use openrf_sim::scenery::number::AWAKE_TOWER;
use openrf_sim::vehicle;
use openrf_sim::view::{FieldOfView, MAX_PARTS, Role};
use openrf_sim::weapon::debris::{self, Script};
use openrf_sim::weapon::remains;
use openrf_sim::world::{List, Model};
use openrf_sim::{Demo, Rules, Setup, Tick, World};
use proptest::prelude::*;

use crate::fixture::*;
use crate::looking::owners;

const TOWER: u8 = 49;
/// In the first player's view, and in the second's as well if its camera is brought over.
const NEAR: Vec3 = Vec3::pixels(2064, 1250, 0);
const FAR: Vec3 = Vec3::pixels(500, 3000, 0);

/// The first player has a tank on the pad.
fn with_tank(mut battle: Battle) -> Battle {
    battle.spawn(Team::FIRST, VehicleKind::Tank, cell(64, 40).centre(), Angle::SOUTH);
    battle
}

fn build_tower(battle: &mut Battle, cell: CellId, team: Team) {
    battle.world.place_scenery(program(), cell, TOWER, team);
}

fn turrets(battle: &Battle) -> Vec<CellId> {
    battle.objects(|kind| matches!(kind, Kind::Turret(_))).iter().map(|&slot| battle.world.pool[slot].home()).collect()
}

fn leave_body(battle: &mut Battle, position: Vec3) -> Option<Slot> {
    remains::create(&mut battle.cx(), Team::FIRST, position, Model::Root(RootModel::SoldierDead), 120)
}

/// Looks again after so many ticks in which nothing else happened.
fn look_after(battle: &mut Battle, ticks: i32) -> Scene {
    battle.world.now += ticks;
    battle.look()
}

fn shows_remains(scene: &Scene) -> bool {
    owners(scene.draw_list(Team::FIRST).unwrap()).any(|actor| matches!(actor.role, Role::Remains))
}

#[test]
fn hostile_and_neutral_towers_wake_in_reading_order_with_one_draw_each() {
    let mut battle = with_tank(Battle::field());
    let towers = [(66, 38, 1), (62, 42, 2), (61, 38, 1), (63, 39, 0), (64, 60, 1), (65, 39, 1)];
    towers.into_iter().for_each(|(column, row, team)| build_tower(&mut battle, cell(column, row), Team(team)));
    battle.world.grid[cell(65, 39)].set_hit_points(0);
    let mut random = battle.world.carry_over.random;
    battle.look();
    assert_eq!(turrets(&battle), [cell(61, 38), cell(66, 38), cell(62, 42)]);
    assert_eq!(battle.world.grid[cell(61, 38)].scenery(), AWAKE_TOWER);
    assert_eq!(battle.world.army(Team::FIRST).turrets_in_view, 3);
    (0..3).for_each(|_| _ = random.range(300));
    assert_eq!(battle.world.carry_over.random, random);
}

/// Outside the picture of 1996, but well inside a wide one.
const BESIDE: Vec3 = Vec3::pixels(2064 + 270, 1330, 0);

#[test]
fn the_original_rules_keep_what_a_wide_picture_shows_and_wake_no_more_towers() {
    let outcomes = [Rules::Reference, Rules::Original].map(|rules| {
        let mut battle = with_tank(Battle::field());
        battle.world.rules = rules;
        build_tower(&mut battle, CellId::at(BESIDE), Team::SECOND);
        let bodies = [NEAR, BESIDE, FAR].map(|place| leave_body(&mut battle, place).unwrap());
        look_after(&mut battle, 1);
        let is_kept =
            |slot| matches!(battle.world.pool.kind(slot), Kind::Remains(body) if body.last_seen() == battle.world.now);
        (bodies.map(is_kept), turrets(&battle).len())
    });
    assert_eq!(outcomes, [([true, false, false], 0), ([true, true, false], 0)]);
}

#[test]
fn a_waking_tower_has_its_base_twice_and_a_woken_one_only_with_its_turret() {
    let mut battle = with_tank(Battle::field());
    let tank_parts = battle.still_view().items.len();
    build_tower(&mut battle, cell(66, 38), Team::SECOND);
    let parts = program().chain(program().scenery(TOWER).model).count();
    let counts = [(); 2].map(|()| battle.look().draw_list(Team::FIRST).unwrap().items.len() - tank_parts);
    assert_eq!(counts, [2 * parts - 1, parts]);
}

#[test]
fn nothing_is_seen_from_the_bunker_or_by_making_a_picture() {
    let mut battle = with_tank(Battle::field());
    build_tower(&mut battle, cell(66, 38), Team::SECOND);
    battle.world.army_mut(Team::FIRST).turrets_in_view = 7;
    assert!(battle.still_view().actors.iter().all(|actor| actor.role != Role::Turret));
    *battle.world.army_mut(Team::FIRST).screen.mode_mut() = Mode::Selection;
    let before = battle.world.clone();
    assert!(battle.look().draw_list(Team::FIRST).is_none());
    assert!(battle.world == before);
}

#[test]
fn the_second_view_counts_a_turret_that_the_first_has_just_woken() {
    let mut battle = with_tank(Battle::duel());
    battle.spawn(Team::SECOND, VehicleKind::Tank, FAR, Angle::SOUTH);
    battle.aim_camera(Team::SECOND, NEAR);
    build_tower(&mut battle, cell(64, 38), Team::NEUTRAL);
    build_tower(&mut battle, cell(65, 38), Team::SECOND);
    battle.look();
    assert_eq!(battle.world.armies.each_ref().map(|army| army.turrets_in_view), [2, 1]);
}

#[test]
fn a_tower_stays_asleep_while_the_pool_is_full_and_then_takes_the_slot_of_remains() {
    let mut battle = with_tank(Battle::field());
    let body = leave_body(&mut battle, NEAR).unwrap();
    while leave_body(&mut battle, FAR).is_some() {}
    build_tower(&mut battle, cell(66, 38), Team::SECOND);
    let random = battle.world.carry_over.random;
    assert!(shows_remains(&look_after(&mut battle, 1)));
    assert_eq!((turrets(&battle), battle.world.carry_over.random), (vec![], random));

    // The recycled body is still in the picture, as if it had last been seen at tick 0.
    for (now, shown) in [(120, true), (121, false)] {
        let mut battle = battle.clone();
        assert_eq!(shows_remains(&look_after(&mut battle, now - 1)), shown);
        assert!(matches!(battle.world.pool.kind(body), Kind::Turret(_)) && battle.world.pool.is_on(body, List::Active));
    }
}

#[test]
fn only_what_is_in_view_is_stamped() {
    for (position, seen) in [(NEAR, true), (FAR, false)] {
        let mut battle = with_tank(Battle::duel());
        let soldiers = [(); 2].map(|()| soldier::create(&mut battle.cx(), Team::SECOND, position).unwrap());
        battle.world.pool.set_model(soldiers[1], Model::Root(RootModel::SoldierSwimming));
        let victim = vehicle::create(&mut battle.cx(), Team::SECOND, VehicleKind::Msv, position, Angle::ZERO).unwrap();
        let wreck = vehicle::kill(&mut battle.cx(), victim).unwrap();
        let mut make = |kind, root| battle.cx().create(kind, Model::Root(root), Team::SECOND, position).unwrap();
        let drone = make(Kind::Drone(Default::default()), RootModel::Drone);
        let turret = make(Kind::Turret(Default::default()), RootModel::Turret);
        if let Kind::Turret(turret) = battle.world.pool.kind_mut(turret) {
            *turret.unseen_mut() = 9;
        }
        look_after(&mut battle, 9);
        let unseen_for =
            [soldiers[0], soldiers[1], wreck, drone, turret].map(|slot| match battle.world.pool.kind(slot) {
                Kind::Soldier(soldier) => Tick(9) - soldier.last_seen(),
                Kind::Wreck(wreck) => Tick(9) - wreck.last_seen(),
                Kind::Drone(drone) => Tick(9) - drone.gunner().last_seen(),
                Kind::Turret(turret) => turret.unseen().into(),
                other => panic!("{other:?}"),
            });
        assert_eq!(unseen_for, [if seen { 0 } else { 9 }; 5]);
    }
}

#[test]
fn remains_become_recyclable_when_seen_and_vanish_on_coming_back_into_view() {
    let mut battle = with_tank(Battle::field());
    let [first, second] = [NEAR + Vec3::pixels(0, 64, 0), NEAR].map(|at| leave_body(&mut battle, at).unwrap());
    let recyclable = |battle: &Battle| battle.world.pool.list(List::Recycle).collect::<Vec<_>>();
    assert!(shows_remains(&battle.look()) && recyclable(&battle).is_empty());
    for _ in 0..2 {
        assert!(shows_remains(&look_after(&mut battle, 120)));
        assert_eq!(recyclable(&battle), [first, second]);
    }
    assert!(!shows_remains(&look_after(&mut battle, 121)));
    assert_eq!(battle.world.pool.list(List::Free).take(2).collect::<Vec<_>>(), [second, first]);
}

#[test]
fn only_settled_debris_vanishes_on_coming_back_into_view() {
    let mut battle = with_tank(Battle::field());
    let pieces = [(); 2].map(|()| {
        debris::create(&mut battle.cx(), Script::Plank, Team::FIRST, NEAR, debris::Picture::Plank, [Vec3::ZERO; 4])
            .unwrap()
    });
    battle.world.pool.park(pieces[1]);
    for (ticks, left) in [(60, 2), (60, 2), (61, 1)] {
        let scene = look_after(&mut battle, ticks);
        let shown = owners(scene.draw_list(Team::FIRST).unwrap())
            .filter(|actor| matches!(actor.role, Role::Debris { cel: openrf_data::cels::BRIDGE_PLANK, .. }));
        assert_eq!(shown.count(), left);
        assert_eq!(battle.objects(|kind| matches!(kind, Kind::Debris(_))), pieces[..left]);
    }
}

#[test]
fn a_full_queue_hides_a_soldier_but_its_depth_hooks_still_run() {
    let mut battle = with_tank(Battle::field());
    let long = battle.add_chain(16, program().part(program().root(RootModel::MineArmed).unwrap()));
    battle.program_mut().terrain.scenery[1].model = Some(long);
    CellId::all().for_each(|cell| battle.world.grid[cell].set_scenery(1));
    build_tower(&mut battle, cell(64, 44), Team::SECOND);
    let soldier = soldier::create(&mut battle.cx(), Team::SECOND, cell(63, 44).centre()).unwrap();
    assert_eq!(look_after(&mut battle, 5).draw_list(Team::FIRST).unwrap().items.len(), MAX_PARTS);
    assert!(matches!(battle.world.pool.kind(soldier), Kind::Soldier(soldier) if soldier.last_seen() == Tick(0)));
    assert_eq!(turrets(&battle), [cell(64, 44)]);
}

#[test]
fn a_draw_hook_that_notes_the_time_does_so_for_any_owner() {
    for (draw, noted) in [(DrawHook::Submarine, true), (DrawHook::SoldierSwimming, true), (DrawHook::Fixed, false)] {
        let mut battle = with_tank(Battle::field());
        let model = program().root(RootModel::Soldier).unwrap();
        battle.program_mut().models.parts[usize::from(model.0)].draw = draw;
        let slot = soldier::create(&mut battle.cx(), Team::SECOND, NEAR).unwrap();
        look_after(&mut battle, 5);
        let Kind::Soldier(soldier) = battle.world.pool.kind(slot) else { panic!("the soldier is gone") };
        assert_eq!(soldier.last_seen() == battle.world.now, noted, "{draw:?}");
    }
}

#[test]
fn the_nearest_floating_jeep_sets_the_boat_scale_after_the_picture_began() {
    for (second_y, expected) in [(-8, Fix::HALF), (8, Fix::ONE)] {
        let mut battle = Battle::duel();
        for (team, y, blend) in [(Team::FIRST, 0, Fix::HALF), (Team::SECOND, second_y, Fix::ONE)] {
            battle.spawn(team, VehicleKind::Jeep, cell(64, 39).centre() + Vec3::pixels(0, y, 0), Angle::EAST);
            *battle.world.army_mut(team).vehicle_state.jeep_mut().boat_blend_mut() = blend;
        }
        assert_eq!(battle.look().draw_list(Team::FIRST).unwrap().boat_scale, None);
        assert_eq!(battle.world.carry_over.boat_scale, Some(expected));
        assert_eq!(battle.look().draw_list(Team::FIRST).unwrap().boat_scale, Some(expected));
    }
}

/// The battle after its world has been through a savestate.
fn reloaded(battle: &Battle) -> Battle {
    let mut world: World = minicbor::decode(&minicbor::to_vec(&battle.world).unwrap()).unwrap();
    world.read_bulk(&battle.world.bulk()).unwrap();
    Battle { world, ..battle.clone() }
}

#[test]
fn a_saved_world_gives_the_same_picture_all_through_every_demo() {
    for demo in Demo::ALL {
        let second_player: &[_] = if demo.players().count() == 2 { &[('H', 68, 40), ('f', 8, 4)] } else { &[] };
        let map = field_with(&[&[('h', 64, 40), ('F', 4, 4), ('T', 67, 44)], second_player].concat());
        let mut battle = Battle::idle();
        battle.sim().start_level(&map, &Setup { demo: Some(demo), ..Setup::default() }).unwrap();
        for _ in 0..40 {
            battle.wait(30);
            let loaded = reloaded(&battle);
            assert!(loaded.world == battle.world, "{demo:?}");
            let scenes = [battle.scene(), loaded.scene()];
            assert!(Team::BOTH.iter().all(|&team| scenes[0].draw_list(team) == scenes[1].draw_list(team)), "{demo:?}");
        }
    }
}

#[test]
fn a_tower_that_the_second_view_wakes_is_still_asleep_in_the_first_even_after_loading() {
    let mut battle = with_tank(Battle::duel());
    battle.spawn(Team::SECOND, VehicleKind::Tank, FAR, Angle::SOUTH);
    battle.aim_camera(Team::SECOND, NEAR);
    build_tower(&mut battle, cell(64, 38), Team::FIRST);
    let asleep = battle.still_view().items;
    battle.look();
    let scene = reloaded(&battle).scene();
    assert_eq!(scene.draw_list(Team::FIRST).unwrap().items, asleep);
    assert!(owners(scene.draw_list(Team::SECOND).unwrap()).any(|actor| actor.role == Role::Turret));
    assert_ne!(battle.still_view().items, asleep);
}

#[test]
fn remains_in_one_place_are_drawn_in_the_order_that_they_had_before_they_were_seen() {
    let mut battle = with_tank(Battle::field());
    let older = leave_body(&mut battle, NEAR).unwrap();
    look_after(&mut battle, 1);
    let newer = leave_body(&mut battle, NEAR).unwrap();
    let [older, newer] = [older, newer].map(|slot| battle.body(slot).id.0);
    for expected in [[newer, older], [older, newer]] {
        let scene = look_after(&mut battle, 1);
        let remains = owners(scene.draw_list(Team::FIRST).unwrap()).filter(|actor| actor.role == Role::Remains);
        assert_eq!(remains.map(|actor| actor.id).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_wider_picture_shows_a_tower_that_is_too_far_to_wake() {
    let mut battle = with_tank(Battle::field());
    build_tower(&mut battle, cell(74, 40), Team::SECOND);
    let narrow = battle.look().draw_list(Team::FIRST).unwrap().items.len();
    let field = FieldOfView { width: 640, height: 240, ..battle.world.waking_field(Team::FIRST) };
    let mut scene = Scene::default();
    scene.build_views(&battle.data, &battle.world, [Layout { team: Team::FIRST, field, instant: None }]);
    let tower_parts = program().chain(program().scenery(TOWER).model).count();
    assert_eq!(scene.draw_list(Team::FIRST).unwrap().items.len(), narrow + tower_parts);
    assert_eq!(turrets(&battle), []);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// As from a doctored savestate.
    #[test]
    fn any_camera_is_safe_to_look_through_and_no_buffer_grows(words: [i32; 4], shifts in [0..16, 0..16, 0..16, 0..16], now in 0..=i32::MAX) {
        let [x, y, height, pitch] = std::array::from_fn(|n| Fix(words[n] >> shifts[n]));
        let mut battle = Battle::field();
        let around = |n: i32| Vec3::new(x, y, Fix(words[2])) + Vec3::pixels(n % 9 * 31, n / 9 * -23, 0);
        battle.spawn(Team::FIRST, VehicleKind::Helicopter, around(0), Angle(words[3]));
        for n in 0..90 {
            battle.cx().create(Kind::Lift(Default::default()), Model::Root(RootModel::Lift), Team(n as u8), around(n));
            leave_body(&mut battle, around(n));
            build_tower(&mut battle, CellId::at(around(n)), Team::SECOND);
        }
        battle.world.now = Tick(now);
        let camera = &mut battle.world.army_mut(Team::FIRST).camera;
        camera.snap(CameraPose { x, y, height, pitch });

        let scene = battle.look();
        prop_assert_eq!(battle.world.validate(), Ok(()));
        let room = |list: &DrawList| {
            [list.floor.capacity(), list.tiles.capacity(), list.sunken.capacity(), list.items.capacity(), list.actors.capacity()]
        };
        prop_assert_eq!(room(scene.draw_list(Team::FIRST).unwrap()), room(&Default::default()));
    }
}
