//! The widest picture, 16:9 under the overlay, in battles and along the edges of the map.

use openrf_computer::Strength;
use openrf_computer::trial::Trial;
use openrf_data::math::{Angle, Fix, Random, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Map, Players};
use openrf_render::{Arrangement, Canvas, Dashboard, FrameSize, IndexedFrame, Scale, world_commands};
use openrf_scene::{DrawList, Layout, Owner, Scene};
use openrf_sim::camera::CameraPose;
use openrf_sim::view::{FieldOfView, FloorRow, KeepingField, Perspective};
use openrf_sim::world::{Kind, ObjectId};
use openrf_sim::{InputWord, Team, World};

use crate::console::builtin;

const TEAM: Team = Team::FIRST;

/// A cel and its corners, from the middle of the picture.
type Face = (i32, [(Fix, Fix); 4]);

fn widest(scale: Scale) -> Arrangement {
    let size = FrameSize { scale, margin: 160 * scale.get() / 3 };
    Arrangement { size, dashboard: Dashboard::Overlay, shown_team: Some(TEAM), caption_height: 0 }
}

fn widest_field() -> FieldOfView {
    widest(Scale::X9).field(Players::One, TEAM)
}

fn view(data: &GameData, world: &World, field: FieldOfView, instant: Option<Fix>) -> DrawList {
    let mut scene = Scene::default();
    scene.build_views(data, world, [Layout { field, instant, ..Layout::original(Players::One, TEAM) }]);
    scene.draw_list(TEAM).unwrap().clone()
}

/// Those of a list's items that reach into the widest picture.
fn faces_in_picture(data: &GameData, list: &DrawList) -> Vec<Face> {
    let items = DrawList { floor: Vec::new(), sunken: Vec::new(), ..list.clone() };
    let (field, (centre_x, centre_y)) = (widest_field(), list.perspective.centre());
    let overlaps = |places: [Fix; 4], side: i32| {
        places.iter().any(|place| place.int() >= -side / 2) && places.iter().any(|place| place.int() < side / 2)
    };
    let mut faces = Vec::new();
    world_commands(&data.program, &items, Scale::X1, &mut |command| {
        let corners = command.corners.map(|corner| (corner.x - centre_x, corner.y - centre_y));
        if overlaps(corners.map(|(x, _)| x), field.width) && overlaps(corners.map(|(_, y)| y), field.height) {
            faces.push((command.cel, corners));
        }
    });
    faces.sort_unstable();
    faces
}

fn paint(data: &GameData, list: &DrawList, scale: Scale, background: u8) -> IndexedFrame {
    let mut frame = IndexedFrame::new(widest(scale).size);
    frame.pixels_mut().fill(background);
    let mut canvas = Canvas::new(&mut frame, widest(scale).view(Players::One, TEAM), &data.art, &data.colour_tables);
    world_commands(&data.program, list, scale, &mut |command| canvas.world(command));
    frame
}

/// Gives the number of faces in the picture.
fn check_picture(data: &GameData, world: &World, random: &mut Random) -> usize {
    let instant = (random.pick(3) != 0).then(|| Fix(random.pick(256) as i32 * 256));
    let scale = if random.pick(20) == 0 { Scale::ALL[random.pick(6) as usize] } else { Scale::X1 };
    let moment = format!("{:?}, {instant:?}, {scale:?}, {:?}", world.now, world.army(TEAM).camera.pose());
    let mut list = view(data, world, widest_field(), instant);

    // An unpainted pixel shows what was there before.
    let [one, other] = [10, 200].map(|background| paint(data, &list, scale, background));
    let unpainted = one.pixels().iter().zip(other.pixels()).position(|(one, other)| one != other);
    assert_eq!(unpainted.map(|at| (at % one.width(), at / one.width())), None, "{moment}");

    // A whole view is the same as its commands one by one on a cleared frame, also where the floor falls short.
    let short_row = |row: &FloorRow| FloorRow { tiles: row.tiles / 2, ..*row };
    let patchy = DrawList { floor: list.floor.iter().step_by(2).map(short_row).collect(), ..list.clone() };
    let (shown, mut frame) = ([&list, &patchy][random.pick(2) as usize], other);
    Canvas::new(&mut frame, widest(scale).view(Players::One, TEAM), &data.art, &data.colour_tables)
        .world_view(|output| world_commands(&data.program, shown, scale, output));
    assert!(frame == paint(data, shown, scale, 0), "{moment}");

    // What is about to pop in is missing from the picture, but not from a much larger one.
    let faces = faces_in_picture(data, &list);
    let larger = view(data, world, FieldOfView { width: 900, height: 340, ..widest_field() }, instant);
    assert!(faces == faces_in_picture(data, &larger), "something is missing: {moment}");

    // What the rules count as out of sight may vanish at any time.
    let KeepingField::Around(field, margin) = world.keeping_field(TEAM) else { panic!("the reference's rules") };
    let keeping = Perspective::new(world.army(TEAM).camera.pose(), field);
    list.items.retain(|item| {
        let Owner::Actor(index) = item.owner else { return false };
        world.pool.find(Some(ObjectId(list.actors[usize::from(index)].id))).is_some_and(|slot| {
            use Kind::{Debris, Drone, Remains, Soldier, Wreck};
            matches!(world.pool.kind(slot), Debris(_) | Drone(_) | Remains(_) | Soldier(_) | Wreck(_))
                && !keeping.is_near(world.pool[slot].position, margin)
        })
    });
    assert_eq!(faces_in_picture(data, &list), [], "{moment}");
    faces.len()
}

/// A fort with towers, for a side that has only some kinds of vehicle.
fn fort(settings: &str) -> Map {
    let drawing = "
        ...............................
        ...................TWWWWWWWT...
        ...................W.......W...
        ..h################G###..F.W...
        ...................W.......W...
        ...d..a............TWWWWWWWT...
        ...............................";
    openrf_builtin::maps::compile(format!("{settings}map:{drawing}").as_bytes()).unwrap().map
}

fn builtin_map(number: usize) -> Map {
    Map::parse(&openrf_builtin::campaign::files()[number].1).unwrap()
}

const HELICOPTERS: &str = "tanks: 0\nmsvs: 0\n";

#[test]
fn battles_show_no_unpainted_pixel_and_nothing_pops() {
    let (data, random) = (builtin(), &mut Random(15));
    for map in [fort(HELICOPTERS), builtin_map(5), builtin_map(17), builtin_map(22)] {
        let mut trial = Trial::start(&data, &map, [Strength::Veteran; 2], 1).unwrap();
        let mut faces = 0;
        for _ in 0..5000 {
            trial.step();
            if trial.world.is_watching(TEAM) && random.pick(25) == 0 {
                faces += check_picture(&data, &trial.world, random);
            }
        }
        assert!(faces > 1000, "{faces}");
    }
}

#[test]
fn nor_do_drives_and_flights_along_the_edges_of_the_map() {
    let (data, random) = (builtin(), &mut Random(16));
    let corners =
        [(40, 40, Angle::EAST), (4056, 40, Angle::SOUTH), (4056, 4056, Angle::WEST), (40, 4056, Angle::NORTH)];
    for (settings, kind) in [(HELICOPTERS, VehicleKind::Helicopter), ("msvs: 0\nhelicopters: 0\n", VehicleKind::Tank)] {
        // The ground beside the fort replaces the sea, so that a tank can drive on the edge.
        let mut map = fort(settings);
        let sea = map.tiles[0];
        let count = |tile: &u8| map.tiles.iter().filter(|&other| other == tile).count();
        let land = (0..=255).filter(|&tile| tile != sea).max_by_key(count).unwrap();
        map.tiles.iter_mut().filter(|tile| **tile == sea).for_each(|tile| *tile = land);
        for (x, y, heading) in corners {
            let mut trial = Trial::start(&data, &map, [Strength::Veteran; 2], 1).unwrap();
            while trial.world.vehicle_of(TEAM).is_none() {
                trial.step();
            }
            (0..250).for_each(|_| trial.step());
            let vehicle = trial.world.vehicle_of(TEAM).unwrap();
            assert_eq!(trial.world.vehicle_kind(vehicle), Some(kind));
            let start = Vec3::pixels(x, y, 0).with_z(trial.world.pool[vehicle].position.z);
            trial.sim().context().move_to(vehicle, start);
            trial.world.pool[vehicle].heading = heading;
            let camera = &mut trial.world.army_mut(TEAM).camera;
            camera.snap(CameraPose::over(start, camera.pose().height));
            for step in 0..600 {
                // It turns off the map at the end.
                let turn = if (400..420).contains(&step) { InputWord::FULL_LEFT } else { InputWord::NONE };
                let fire = if random.pick(10) == 0 { InputWord::BUTTON_1 } else { InputWord::NONE };
                trial.sim().step([InputWord::FULL_UP | turn | fire, InputWord::NONE]);
                if step == 399 {
                    let travelled = trial.world.pool[vehicle].position.distance(start).int();
                    assert!((100..2000).contains(&travelled), "{kind:?}: {travelled}");
                }
                if trial.world.is_watching(TEAM) && random.pick(20) == 0 {
                    check_picture(&data, &trial.world, random);
                }
            }
        }
    }
}

/// A battle in which the first team has come out.
fn under_way(data: &GameData) -> Trial<'_> {
    let mut trial = Trial::start(data, &builtin_map(17), [Strength::Veteran; 2], 1).unwrap();
    (0..900).for_each(|_| trial.step());
    trial
}

#[test]
fn nor_does_a_camera_at_any_height_and_pitch_of_the_game() {
    let (data, random) = (builtin(), &mut Random(17));
    let mut world = under_way(&data).world;
    let over = world.army(TEAM).camera.pose();
    for _ in 0..300 {
        let mut between =
            |least: i32, most: i32| Fix((least << 16) + random.pick(((most - least) << 4) as u32) as i32 * 4096);
        let (x, y) = (over.x + between(-600, 600), over.y + between(-600, 600));
        let pose = CameraPose { x, y, height: between(-170, 250), pitch: between(24, 64) };
        world.army_mut(TEAM).camera.snap(pose);
        check_picture(&data, &world, random);
    }
}

#[test]
fn any_camera_that_a_state_may_hold_is_safe_to_paint() {
    let (data, random) = (builtin(), &mut Random(18));
    let mut world = under_way(&data).world;
    let mut any = || Fix((random.draw() << 17 ^ random.draw()) as i32 >> random.range(12));
    for turn in 0..600 {
        world.army_mut(TEAM).camera.snap(CameraPose { x: any(), y: any(), height: any(), pitch: any() });
        let list = view(&data, &world, widest_field(), (turn % 3 != 0).then(&mut any));
        paint(&data, &list, if turn % 100 < 2 { Scale::X9 } else { Scale::X1 }, 0);
    }
}

#[test]
fn a_step_begins_where_the_one_before_ended() {
    let data = builtin();
    let mut trial = under_way(&data);
    let mut moved = 0;
    for _ in 0..600 {
        let ended = view(&data, &trial.world, widest_field(), Some(Fix::ONE));
        trial.step();
        if !trial.world.is_watching(TEAM) {
            break;
        }
        let [begins, ends] = [Fix::ZERO, Fix::ONE].map(|at| view(&data, &trial.world, widest_field(), Some(at)));
        assert_eq!(begins.perspective, ended.perspective);
        for actor in begins.actors.iter().filter(|actor| actor.id != 0) {
            let pose_in = |list: &DrawList| {
                list.actors.iter().find(|other| other.id == actor.id).map(|it| (it.position, it.heading.wrapped()))
            };
            let has_past =
                trial.world.pool.find(Some(ObjectId(actor.id))).and_then(|slot| trial.world.previous_pose(slot));
            // What is new or has jumped must not be drawn on its way from somewhere else.
            let expected = if has_past.is_some() { pose_in(&ended) } else { pose_in(&ends) };
            assert!(expected.is_none() || expected == pose_in(&begins), "{actor:?}");
            moved += usize::from(pose_in(&begins) != pose_in(&ends));
        }
    }
    assert!(moved > 100, "{moved}");
}

#[test]
fn what_stands_on_a_corner_of_a_tile_is_placed_on_it() {
    let data = builtin();
    let mut trial = under_way(&data);
    for step in 0..50 {
        trial.step();
        let list = view(&data, &trial.world, widest_field(), Some(Fix(step * 1300)));
        let mut corners = Vec::new();
        let floor = DrawList { items: Vec::new(), sunken: Vec::new(), ..list.clone() };
        world_commands(&data.program, &floor, Scale::X9, &mut |tile| corners.push(tile.corners[0]));
        for (east, south) in [(0, 0), (-9, -8), (3, 2)] {
            let on_grid = |place: Fix, cells: i32| Fix::from_int((place.int() / 32 + cells) * 32);
            let ground = list.perspective.ground;
            let point = Vec3::new(on_grid(ground.x, east), on_grid(ground.y, south), Fix::ZERO);
            let (x, y) = list.project(list.perspective.transform(point)).unwrap();
            let nearest = corners.iter().map(|corner| (corner.x - x).abs() + (corner.y - y).abs()).min().unwrap();
            assert!(nearest < Fix(Fix::ONE.0 / 100), "{nearest:?}");
        }
    }
}
