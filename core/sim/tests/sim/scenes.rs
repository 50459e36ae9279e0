//! What a view gives the painter.

use openrf_data::program::effect::RootExplosion;
use openrf_data::program::model::{DepthHook, DrawHook, Part, PartId, RootModel};
use openrf_scene::{BuildingStyle, DrawList, Item, LoneModel, Owner};
use openrf_sim::bunker::Mode;
use openrf_sim::scenery::number::{AWAKE_TOWER, FLAG_BUILDING, RUBBLE};
use openrf_sim::scenery::terrain::{CLOSED_PADS, OPEN_PIT};
use openrf_sim::view::Role;
use openrf_sim::weapon::explosion::{self, Blast};
use openrf_sim::weapon::remains;
use openrf_sim::world::{Look, Model};

use crate::fixture::*;
use crate::looking::owners;

/// Open sand, and a view of it.
fn watching(focus: CellId) -> Battle {
    let mut battle = Battle::on(&field_with(&[('h', 20, 100), ('F', 30, 100)]));
    let army = battle.world.army_mut(Team::FIRST);
    *army.screen.mode_mut() = Mode::Playing;
    battle.aim_camera(Team::FIRST, focus.centre());
    battle
}

fn triangle() -> Part {
    Part { vertices: vec![Vec3::ZERO; 3], ..Part::default() }
}

fn put(battle: &mut Battle, at: CellId, scenery: u8, team: u8) {
    let cell = &mut battle.world.grid[at];
    cell.set_scenery(scenery);
    cell.set_team(Team(team));
    cell.set_hit_points(1);
}

/// Makes scenery 1 a single part.
fn model_scenery(battle: &mut Battle, part: Part) -> PartId {
    let id = battle.add_chain(1, &part);
    battle.program_mut().terrain.scenery[1].model = Some(id);
    id
}

fn parts(list: &DrawList) -> Vec<Option<PartId>> {
    list.items.iter().map(|item| item.part).collect()
}

#[test]
fn items_go_far_to_near_then_by_bias_then_from_the_sides_then_as_queued() {
    let mut battle = watching(cell(64, 64));
    model_scenery(&mut battle, triangle());
    for (column, row, team) in [(64, 65, 0), (64, 64, 1), (65, 64, 2), (63, 64, 3)] {
        put(&mut battle, cell(column, row), 1, team);
    }
    for (team, bias) in [(4, 0), (5, 0), (6, -40), (7, 1)] {
        let model = Model::Root(RootModel::MineArmed);
        let slot = battle.cx().create(Kind::Shadow, model, Team(team), cell(64, 64).centre()).unwrap();
        battle.world.pool[slot].bias = Fix::from_int(bias) - program().part(model.part(program()).unwrap()).bias;
    }
    let order: Vec<_> = battle.still_view().items.iter().map(|item| item.pose.variant).collect();
    assert_eq!(order, [6, 3, 2, 1, 4, 5, 7, 0]);
}

#[test]
fn scenery_with_no_model_an_empty_part_or_a_hiding_hook_shows_nothing() {
    let mut battle = watching(cell(64, 64));
    let tail = Some(battle.add_chain(1, &triangle()));
    model_scenery(&mut battle, Part { next: tail, ..Part::default() });
    for (column, scenery) in (60..).zip([1, 18, 19, 20, 21, 52, AWAKE_TOWER, 91, 127]) {
        put(&mut battle, cell(column, 63), scenery, 0);
    }
    assert_eq!(parts(&battle.still_view()), []);
    model_scenery(&mut battle, Part { next: tail, depth: Some(DepthHook::Hidden), ..triangle() });
    assert_eq!(parts(&battle.still_view()), [tail]);
}

#[test]
fn the_depth_hooks_of_objects_change_nothing_on_scenery() {
    let show = |depth| {
        let mut battle = watching(cell(64, 64));
        model_scenery(&mut battle, Part { depth, ..triangle() });
        put(&mut battle, cell(64, 64), 1, 3);
        battle.still_view().items
    };
    let plain = show(None);
    assert_eq!(plain[0].pose.variant, 3);
    for hook in [DepthHook::Explosion, DepthHook::Lift, DepthHook::RotorShadow, DepthHook::SinkingVehicle] {
        assert_eq!(show(Some(hook)), plain, "{hook:?}");
    }
}

#[test]
fn a_ruined_planter_is_missing_for_the_second_team_alone() {
    let mut battle = watching(cell(64, 64));
    model_scenery(&mut battle, Part { depth: Some(DepthHook::RuinedPlanter), ..triangle() });
    (0..4).for_each(|team| put(&mut battle, cell(64, 60 + i32::from(team)), 1, team));
    assert_eq!(battle.still_view().items.iter().map(|item| item.pose.variant).collect::<Vec<_>>(), [0, 2, 3]);
}

/// Only its offset puts a watchtower in a corner: the retail names have east and west exchanged.
#[test]
fn each_part_starts_from_the_cells_centre_with_its_own_jitter_offset_and_ground_flag() {
    let mut battle = watching(cell(56, 45));
    let offset = Vec3::pixels(-9, 9, 5);
    let next = Some(battle.add_chain(1, &Part { offset, on_ground: true, bias: Fix::from_int(99), ..triangle() }));
    model_scenery(&mut battle, Part { next, offset, jittered: true, ..triangle() });
    put(&mut battle, cell(56, 45), 1, 0);
    let list = battle.still_view();
    let jitter = battle.world.grid.jitter_table()[216];
    let expected = [offset + Vec3::pixels(jitter.dx.into(), jitter.dy.into(), 0), offset.on_ground()];
    let positions: Vec<_> = list.items.iter().map(|item| item.position).collect();
    assert_eq!(positions, expected.map(|at| list.perspective.transform(cell(56, 45).centre() + at)));
}

#[test]
fn a_sleeping_tower_points_by_its_cells_jitter_entry() {
    let mut battle = watching(cell(64, 64));
    assert_eq!(battle.world.grid.building_jitter(cell(56, 45)), battle.world.grid.jitter_table()[88]);
    model_scenery(&mut battle, Part { depth: Some(DepthHook::TowerGun), ..triangle() });
    for (dx, step) in [(-12, 61), (-1, 63), (0, 0), (3, 0), (12, 3)] {
        let tower = CellId::all().find(|&cell| battle.world.grid.building_jitter(cell).dx == dx).unwrap();
        battle.aim_camera(Team::FIRST, tower.centre());
        put(&mut battle, tower, 1, 1);
        let pose = battle.still_view().items[0].pose;
        let variety = battle.world.grid.building_jitter(tower).variety;
        assert_eq!((pose.pitch.step(), pose.yaw.step()), (step, usize::from(variety & 63)));
        battle.world.grid[tower].set_hit_points(0);
        assert_eq!(parts(&battle.still_view()), []);
    }
}

#[test]
fn a_building_finds_rubble_by_cell_number() {
    let cases = [
        ((64, 64), (64, 65), [false, false, true]),
        ((0, 0), (127, 127), [true, false, false]),
        ((127, 9), (0, 10), [false, true, false]),
        ((127, 127), (0, 0), [false; 3]),
    ];
    for ((column, row), neighbour, rubble) in cases {
        let mut battle = watching(cell(column, row));
        let house = cell(column, row);
        put(&mut battle, house, 24, 0);
        put(&mut battle, cell(neighbour.0, neighbour.1), RUBBLE, 0);
        let owner = Owner::Cell(BuildingStyle { variety: battle.world.grid.building_jitter(house).variety, rubble });
        assert!(
            battle
                .still_view()
                .items
                .iter()
                .any(|item| (item.part, item.owner) == (program().scenery(24).model, owner))
        );
    }
}

#[test]
fn the_lift_comes_just_before_its_tile_unless_the_pad_is_closed() {
    let mut battle = watching(cell(64, 64));
    let pad = cell(64, 64);
    battle.cx().create(Kind::Lift(Default::default()), Model::Root(RootModel::Lift), Team::FIRST, pad.centre());
    for (terrain, count) in [(OPEN_PIT, 3), (CLOSED_PADS[0], 0), (CLOSED_PADS[1], 0)] {
        battle.world.grid[pad].set_terrain(terrain);
        let list = battle.still_view();
        let next_tiles: Vec<_> = list.sunken.iter().map(|&(before, _)| list.tiles[before]).collect();
        assert_eq!((next_tiles, list.items.len()), (vec![Some(OPEN_PIT); count], 0));
    }
}

#[test]
fn objects_off_the_map_are_seen_in_the_box_round_the_walk() {
    let mut battle = watching(cell(0, 0));
    for (team, (x, y)) in (0..).zip([(-288, -256), (351, -1), (-1, 159), (-289, 0), (0, -257), (352, -1), (-1, 160)]) {
        battle.cx().create(Kind::Shadow, Model::Root(RootModel::MineArmed), Team(team), Vec3::pixels(x, y, 0));
    }
    let list = battle.still_view();
    assert_eq!(owners(&list).map(|actor| actor.team).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!((list.tiles[0], list.tiles.last().unwrap().is_some()), (None, true));
}

#[test]
fn a_ground_flash_goes_on_to_its_explosions_sprites() {
    let mut battle = watching(cell(64, 64));
    let blast = Blast::Root(RootExplosion::Mine);
    let position = cell(64, 64).centre().with_z(Fix::from_int(30));
    let slot = explosion::explode(&mut battle.cx(), blast, Team::FIRST, position).unwrap();
    let number = usize::from(blast.id(program()).unwrap().0);
    for (on_ground, origin) in [(false, position), (true, position.on_ground())] {
        battle.program_mut().effects.explosions[number].on_ground = on_ground;
        let list = battle.still_view();
        assert!(
            matches!(list.items[..], [Item { part: None, position, .. }] if position == list.perspective.transform(origin))
        );
    }
    for (root, sprites) in [(RootModel::GroundFlash0, 1), (RootModel::GroundFlash1, 1), (RootModel::MineArmed, 0)] {
        battle.world.pool.set_model(slot, Model::Root(root));
        let parts = parts(&battle.still_view());
        assert!(parts.contains(&program().root(root)));
        assert_eq!(parts.iter().filter(|part| part.is_none()).count(), sprites);
    }
}

#[test]
fn remains_show_the_first_part_without_its_offset_flag_or_hook() {
    let mut battle = watching(cell(64, 64));
    let position = cell(64, 64).centre().with_z(Fix::ONE);
    let part = Part { offset: Vec3::pixels(5, 5, 5), on_ground: true, depth: Some(DepthHook::BurntBody), ..triangle() };
    let first = Some(battle.add_chain(2, &part));
    battle.program_mut().vehicles.types[0].wreck_model = first;
    remains::create(&mut battle.cx(), Team::SECOND, position, Model::Vehicle(VehicleKind::Tank, Look::Wrecked), 720);
    remains::create(&mut battle.cx(), Team::SECOND, position, Model::Root(RootModel::Debris), 720);
    let list = battle.still_view();
    let items: Vec<_> = list.items.iter().map(|item| (item.part, item.position, item.pose.variant)).collect();
    assert_eq!(items, [(first, list.perspective.transform(position), 1)]);
}

#[test]
fn a_helicopter_casts_a_shadow_to_the_north_east_even_from_out_of_view() {
    let mut battle = watching(cell(67, 67));
    let position = Vec3::pixels(2160, 2310, 50);
    let helicopter = battle.spawn(Team::FIRST, VehicleKind::Helicopter, position, Angle::EAST);
    battle.world.pool[helicopter].position = position;
    let list = battle.still_view();
    let shadow = list.actors[1];
    assert_eq!(shadow.position, position.on_ground() + Vec3::new(Fix(0x10_9a00), Fix(-0x19_0000), Fix::ZERO));
    assert_eq!((shadow.bias, shadow.heading), (Fix(0x31_0000), Angle::EAST));
    let shadow_parts: Vec<_> =
        program().chain(program().root(RootModel::HelicopterShadow)).map(|(id, _)| Some(id)).collect();
    assert!(list.items.len() == 2 && parts(&list).iter().all(|part| shadow_parts.contains(part)));
}

#[test]
fn a_helicopter_that_borrows_the_tanks_wading_model_shows_a_tank() {
    let mut battle = watching(cell(64, 64));
    let tank = program().vehicle(VehicleKind::Tank);
    battle.program_mut().vehicles.types[VehicleKind::Helicopter as usize].wading_model = tank.wading_model;
    let slot = battle.spawn(Team::FIRST, VehicleKind::Helicopter, cell(64, 64).centre(), Angle::EAST);
    battle.world.pool.set_model(slot, Model::Vehicle(VehicleKind::Helicopter, Look::Wading));
    *battle.world.army_mut(Team::FIRST).vehicle_state.flight_mut().unfolded_mut() = Fix::ONE;
    let list = battle.still_view();
    assert!(parts(&list).into_iter().flatten().any(|part| program().part(part).draw == DrawHook::Tank));
    assert!(matches!(list.actors[0].role, Role::Vehicle { rig, .. } if rig.turret_angle() == Angle::from_steps(1)));
}

#[test]
fn each_kind_of_object_shows_its_own_pitch_and_frame() {
    let pitch = Angle(0x1234);
    let frame = Fix::from_int(3);
    let mut kinds = [
        (Kind::Shot(Default::default()), pitch, frame),
        (Kind::Debris(Default::default()), pitch, frame),
        (Kind::Turret(Default::default()), pitch, Fix::ZERO),
        (Kind::Drone(Default::default()), pitch, Fix::ZERO),
        (Kind::Grenade(Default::default()), Angle::ZERO, frame),
        (Kind::Submarine(Default::default()), Angle::ZERO, frame),
        (Kind::Soldier(Default::default()), Angle::ZERO, frame),
        (Kind::Flag(Default::default()), Angle::ZERO, frame),
        (Kind::Gate(Default::default()), Angle::ZERO, frame),
    ];
    let mut battle = watching(cell(64, 64));
    for (kind, ..) in &mut kinds {
        match kind {
            Kind::Shot(shot) => {
                *shot.pitch_mut() = pitch;
                *shot.frame_mut() = 3;
            }
            Kind::Debris(piece) => {
                *piece.pitch_mut() = pitch;
                *piece.progress_mut() = frame;
            }
            Kind::Turret(turret) => *turret.pitch_mut() = pitch,
            Kind::Drone(drone) => {
                *drone.pitch_mut() = pitch;
                *drone.roll_mut() = Angle(1);
                *drone.gunner_mut().gun_pitch_mut() = Angle(2);
            }
            Kind::Grenade(grenade) => *grenade.tumble_mut() = frame,
            Kind::Submarine(submarine) => *submarine.frame_mut() = frame,
            Kind::Soldier(soldier) => *soldier.frame_mut() = frame,
            Kind::Flag(flag) => *flag.cloth_mut() = frame,
            Kind::Gate(gate) => *gate.opening_mut() = frame,
            other => panic!("{other:?}"),
        }
        battle.cx().create(*kind, Model::Root(RootModel::MineArmed), Team::FIRST, cell(64, 64).centre());
    }
    let actors = battle.still_view().actors;
    let shown: Vec<_> = actors.iter().map(|actor| (actor.pitch, actor.progress)).collect();
    assert_eq!(shown, kinds.map(|(_, pitch, frame)| (pitch, frame)));
    assert_eq!(actors[3].role, Role::Drone { roll: Angle(1), gun_pitch: Angle(2) });
}

#[test]
fn scenery_alone_has_each_of_its_parts_and_no_floor() {
    let model = program().scenery(FLAG_BUILDING).model.unwrap();
    let list = DrawList::of_model(program(), Default::default(), LoneModel::Scenery { model, team: 1 });
    let mut parts: Vec<PartId> = list.items.iter().filter_map(|item| item.part).collect();
    let mut expected: Vec<PartId> = program().chain(Some(model)).map(|(id, _)| id).collect();
    parts.sort();
    expected.sort();
    assert_eq!((parts, list.floor.len()), (expected, 0));
}
