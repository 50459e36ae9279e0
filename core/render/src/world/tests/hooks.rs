use openrf_sim::view::{RESTING_BLADES, Rig};

use super::super::helicopter::fold;
use super::super::vehicles::raised;
use super::*;

fn vehicle(words: [i32; 3]) -> Actor {
    with_role(Role::Vehicle { rig: Rig { words, ..Rig::default() }, body_pitch: Angle::ZERO })
}

fn wreck(words: [i32; 3]) -> Actor {
    with_role(Role::Wreck { rig: Rig { words, ..Rig::default() }, body_pitch: Angle::ZERO })
}

fn lift(door_timer: i32, cargo: Option<PartId>) -> Actor {
    with_role(Role::Lift { door_timer, cargo, cargo_offset: Vec3::pixels(10, 20, 0) })
}

fn animated(team: i32, frame: i32) -> Actor {
    Actor { team, progress: Fix::from_int(frame) + Fix::HALF, ..Actor::default() }
}

/// Vertex n lies at (x, n).
fn column<const N: usize>(x: i32) -> [Vec3; N] {
    std::array::from_fn(|n| Vec3::pixels(x, n as i32, 0))
}

#[test]
fn plain_hooks_turn_or_stay_and_object_hooks_leave_scenery_as_stored() {
    use DrawHook::*;
    let drawn = |hook| Bench::new().scenery(part(hook, 4, 7, &[QUAD]), pose(Angle::EAST, 1), BuildingStyle::default());
    for hook in [Fixed, Building, GateWest, Soldier, SoldierSwimming, FlagStanding, FlagCarried, Submarine] {
        assert_eq!(drawn(hook), [(8, AS_STORED)], "{hook:?}");
    }
    for hook in [Turned, Pitched, Banked, Tank, Msv, Jeep, JeepWake, Helicopter, Rotor, HelicopterShadow, Drone] {
        assert_eq!(drawn(hook), [(8, TURNED)], "{hook:?}");
    }
    assert_eq!(drawn(DroneShadow), [(7, TURNED)]);
    assert_eq!(drawn(Leaning), [(8, [(0, 0), (-2, 0), (-4, 1), (-6, 1)])]);
}

#[test]
fn buildings_choose_their_walls() {
    let cases = [
        (false, 3, BuildingStyle { variety: 0x5d, rubble: [false; 3] }, [921, 923, 927, 913]),
        (false, 0, BuildingStyle { variety: 0x22, rubble: [false, false, true] }, [925, 919, 931, 911]),
        (true, 1, BuildingStyle { variety: 0x80, rubble: [false; 3] }, [946, 948, 948, 938]),
    ];
    for (is_factory, door_side, style, expected) in cases {
        let mut bench = Bench::new();
        let hooks = &mut bench.program.models.hooks;
        hooks.roof_cel_offsets = [0, 0, 2, 2, 2, 4, 4, 4];
        hooks.house_cels = [909, 931, 915, 927, 919, 923];
        hooks.factory_cels = [938, 960, 944, 956, 948, 952];
        let part = Part { is_factory, door_side, ..part(DrawHook::Building, 4, 0, &[QUAD; 5]) };
        assert_eq!(cels(&bench.scenery(part.clone(), Pose::default(), style))[1..], expected);
        assert_eq!(cels(&bench.scenery(part, pose(Angle::ZERO, 1), style))[..2], [1, expected[0] + 1]);
    }
}

#[test]
fn gate_leaves_slide_by_whole_pixels_and_light_the_lamp() {
    let halves = [
        (DrawHook::GateWest, 15, (11, 18)),
        (DrawHook::GateEast, 15, (-11, 18)),
        (DrawHook::GateNorth, 16, (9, 11)),
        (DrawHook::GateSouth, 16, (9, -11)),
    ];
    for (half, vertices, end) in halves {
        let gate = part(half, vertices, 0, &vec![[9, 10, 13, 14]; vertices as usize - 8]);
        let (lamp, corners) = *Bench::new().object(gate.clone(), Pose::default(), animated(0, 5)).last().unwrap();
        assert_eq!((lamp, corners[0]), (858, end));
        assert_eq!(Bench::new().object(gate, Pose::default(), animated(0, 0)).last().unwrap().0, 857);
    }
    let shut = Bench::new().scenery(
        part(DrawHook::GateEast, 15, 0, &[[9, 10, 13, 14]; 7]),
        Pose::default(),
        BuildingStyle::default(),
    );
    assert_eq!(shut[6], (857, [(-16, 18), (-16, 20), (-16, 26), (-16, 28)]));
}

#[test]
fn a_tanks_turret_turns_on_its_hull_while_it_lives() {
    let tip = raised([Vec3::pixels(0, -8, 0)], Angle(0x3b_8e39), Vec3::pixels(0, -4, 7));
    assert_eq!(tip, [Vec3::new(Fix::ZERO, Fix(-737_304), Fix(680_320))]);

    let mut bench = Bench::new();
    bench.add_root(RootModel::TankTurret, part(DrawHook::Turned, 22, 50, &[[1, 14, 15, 21]]));
    bench.program.models.hooks.tank_barrel = column(1);
    bench.program.vehicles.tank_barrel_pivot = Vec3::pixels(0, -9, 0);
    let mut tank = |actor| bench.object(part(DrawHook::Tank, 4, 0, &[QUAD]), Pose::default(), actor);
    assert_eq!(tank(wreck([Angle::EAST.0, 0, 0])), [(0, AS_STORED), (50, [(1, 2), (14, 28), (1, -9), (1, -3)])]);
    assert_eq!(tank(vehicle([Angle::EAST.0, 0, 0])), [(0, AS_STORED), (50, [(-2, 1), (-28, 14), (9, 1), (3, 1)])]);
}

#[test]
fn an_msv_shows_its_rockets_and_slides_them_back_in() {
    let mut bench = Bench::new();
    bench.program.models.hooks.msv_launcher = column(1);
    bench.program.vehicles.msv_tubes[1] = Vec3::pixels(0, 6, 0);
    let mut launcher =
        |actor| bench.object(part(DrawHook::Msv, 52, 0, &[[44, 48, 49, 51]; 14]), Pose::default(), actor)[13];
    assert_eq!(launcher(vehicle([2, 0, 0])), (324, [(1, 6), (1, 0), (1, 0), (1, 13)]));
    assert_eq!(launcher(vehicle([-4 << 16, 0, 0])), (326, [(1, 6), (1, 4), (1, 4), (1, 13)]));
    assert_eq!(launcher(wreck([2, 0, 0])).0, 326);
}

#[test]
fn a_jeep_rolls_folds_its_wheels_and_floats() {
    let mut bench = Bench::new();
    bench.add_root(RootModel::JeepAfloat, part(DrawHook::Turned, 48, 5000, &[[36, 43, 44, 47]; 12]));
    let hooks = &mut bench.program.models.hooks;
    hooks.boat_full_scale = column(20);
    hooks.jeep_wheel_folds = std::array::from_fn(|k| [Vec3::pixels(k as i32, 0, 0), Vec3::pixels(10 + k as i32, 0, 0)]);
    let mut jeep = |blend| {
        let actor = Actor { position: Vec3::pixels(6, 0, 0), ..vehicle([0, blend, 0]) };
        bench.object(part(DrawHook::Jeep, 44, 0, &[[37, 38, 41, 42]; 11]), Pose::default(), actor)
    };
    assert_eq!(cels(&jeep(0))[8..], [800, 459, 459]);
    assert_eq!(jeep(0)[0].1, [(37, 74), (38, 76), (41, 82), (42, 84)]);
    assert_eq!(jeep(0x7fff)[0], (0, [(-3, 74), (-13, 76), (3, 82), (13, 84)]));
    assert_eq!(jeep(0x8000)[0], (5000, [(-4, 72), (14, 86), (10, 0), (10, 1)]));
    assert_eq!(cels(&jeep(0x1_0000))[9..], [459, 459, 6100]);
}

#[test]
fn the_water_round_a_boat_has_the_scale_that_was_set_last() {
    let mut bench = Bench::new();
    let water = Some(bench.add_root(RootModel::BoatWake, part(DrawHook::Turned, 6, 0, &[QUAD])));
    bench.program.models.hooks.boat_initial = column(7);
    bench.program.models.hooks.boat_full_scale = column(40);
    let wake = bench.item(Some(part(DrawHook::JeepWake, 4, 0, &[])), Pose::default(), vehicle([0; 3]));
    let water = Item { part: water, ..wake };
    let widths =
        |bench: &mut Bench| bench.show(&[water, wake, water]).iter().map(|(_, at)| at[0].0).collect::<Vec<_>>();
    assert_eq!(widths(&mut bench), [7, 10]);
    bench.list.boat_scale = Some(Fix::HALF);
    assert_eq!(widths(&mut bench), [20, 10]);
}

#[test]
fn a_helicopters_tail_slides_out_with_the_spin_up() {
    let folds = [0, 0x8000, 0xffff, 0x1_0000].map(|spin_up| fold(Some(&vehicle([spin_up, 0, 0]))).0);
    assert_eq!(folds, [0x12_0000, 0x9_0000, 0x12, 0]);
    let mut bench = Bench::new();
    bench.program.models.hooks.helicopter_tail = vec![1, 3];
    let mut body = |actor| bench.object(part(DrawHook::Helicopter, 44, 0, &[QUAD]), Pose::default(), actor)[0].1;
    assert_eq!(body(vehicle([0x8000, 0, 0])), [(0, 0), (1, -7), (2, 4), (3, -3)]);
    assert_eq!(body(wreck([0x8000, 0, 0])), AS_STORED);
}

#[test]
fn rotors_widen_with_speed_and_rest_as_two_blades() {
    let mut bench = Bench::new();
    bench.add_root(RootModel::RotorBlade, part(DrawHook::Turned, 4, 1000, &[QUAD]));
    bench.add_root(RootModel::RotorBladeShadow, part(DrawHook::Turned, 4, 2000, &[QUAD]));
    let hooks = &mut bench.program.models.hooks;
    hooks.rotor_wide = column(14);
    hooks.rotor_widest = column(27);
    hooks.rotor_shadow_wide = column(15);
    for (hook, vertices, widths, blade) in
        [(DrawHook::Rotor, 6, [0, 0, 14, 27], 1004), (DrawHook::RotorShadow, 4, [0, 0, 15, 15], 2004)]
    {
        let mut rotor = |pose| bench.object(part(hook, vertices, 0, &[QUAD]), pose, vehicle([0x8000, 0, 0]));
        assert_eq!([0, 1, 2, 3].map(|variant| rotor(pose(Angle::ZERO, variant))[0].1[0].0), widths);
        assert_eq!(rotor(pose(Angle::WEST, RESTING_BLADES)), [(blade, AS_STORED), (blade, TURNED)]);
    }
    let spun = Pose { spin: Angle::EAST, ..Pose::default() };
    assert_eq!(bench.object(part(DrawHook::Rotor, 6, 0, &[QUAD]), spun, vehicle([0; 3])), [(0, TURNED)]);
}

#[test]
fn a_helicopters_shadow_follows_its_parent() {
    let shadow = |words| {
        let mut bench = Bench::new();
        bench.add_root(RootModel::HelicopterShadowFast, part(DrawHook::Turned, 4, 50, &[QUAD]));
        bench.list.actors.push(vehicle(words));
        bench.object(
            part(DrawHook::HelicopterShadow, 4, 0, &[QUAD]),
            Pose::default(),
            with_role(Role::HelicopterShadow { parent: 0 }),
        )
    };
    assert_eq!(shadow([0x8000, 0, 0x4_0000]), [(0, [(0, 0), (1, 2), (2, -5), (3, -3)])]);
    assert_eq!(shadow([0x1_0000, 0x18_0000, 0x3_ffff]), [(0, AS_STORED)]);
    assert_eq!(shadow([0x1_0000, 0x18_0000, 0x4_0000]), [(53, AS_STORED)]);
}

#[test]
fn the_lift_is_drawn_inside_the_floor_and_repairs_the_tile_before_it() {
    for (timer, shift) in [(0, Some(0x5_0000)), (30, Some(0xd_ffe8)), (60, Some(0x16_ffd0)), (61, None)] {
        let mut bench = Bench::new();
        bench.lay_floor(&[Some(60), Some(92), Some(61)]);
        for (hook, cel) in [(DrawHook::LiftShaft, 200), (DrawHook::LiftPlatform, 300), (DrawHook::LiftDoors, 400)] {
            let item = bench.item(Some(part(hook, 4, cel, &[QUAD])), pose(Angle::ZERO, 1), lift(timer, None));
            bench.list.sunken.push((1, item));
        }
        let drawn = bench.show(&[]);
        let commands = bench.commands(Scale::X2);
        let Some(shift) = shift else {
            assert_eq!(cels(&drawn), [60, 201, 301, 60, 92, 61]);
            continue;
        };
        assert_eq!(cels(&drawn), [60, 201, 301, 401, 825, 831, 60, 92, 61]);
        assert_eq!([3, 4, 5].map(|door| commands[door].corners[0].x.0), [-shift & !0x7fff, shift & !0x7fff, 0]);
        assert_eq!(commands[6], commands[0]);
    }
}

#[test]
fn the_platform_carries_two_parts_of_a_vehicle_or_a_folded_helicopter() {
    let mut bench = Bench::new();
    let third = Some(bench.add(part(DrawHook::Fixed, 4, 30, &[QUAD])));
    let second =
        Some(bench.add(Part { next: third, offset: Vec3::pixels(1, 1, 0), ..part(DrawHook::Fixed, 4, 20, &[QUAD]) }));
    let ground_vehicle = bench.add(Part { next: second, ..part(DrawHook::LiftPlatform, 4, 10, &[QUAD]) });
    let helicopter = bench.add_root(RootModel::Helicopter, part(DrawHook::Helicopter, 44, 40, &[QUAD]));
    bench.add_root(RootModel::HelicopterShadow, part(DrawHook::HelicopterShadow, 4, 50, &[QUAD]));
    bench.add_root(RootModel::RotorBlade, part(DrawHook::Turned, 4, 60, &[QUAD]));
    bench.program.models.hooks.helicopter_tail = vec![3];
    let mut cargo = |model| {
        let drawn = bench.object(
            part(DrawHook::LiftPlatform, 4, 0, &[QUAD]),
            Pose::default(),
            Actor { team: 1, ..lift(0, Some(model)) },
        );
        drawn.iter().map(|(cel, at)| (*cel, at[3])).collect::<Vec<_>>()
    };
    assert_eq!(cargo(ground_vehicle), [(0, (3, 6)), (21, (14, 27)), (11, (13, 26))]);
    assert_eq!(cargo(helicopter), [(0, (3, 6)), (50, (3, -12)), (40, (3, -12)), (60, (3, 6))]);
}

#[test]
fn a_soldier_rounds_its_heading_to_an_octant() {
    let mut bench = Bench::new();
    bench.program.models.hooks.soldier_faces = [0, 1000].map(|team| {
        let face =
            |cel, adds_variant| Face { cel, adds_variant, test_x: true, corners: [3, 2, 1, 0], ..Face::default() };
        std::array::from_fn(|octant| [face(755, false), face(team + 20 * octant as i32, true)])
    });
    for (heading, team, figure) in [(0x3_ffff, 0, 3), (0x4_0000, 0, 23), (0x8_0000, 2, 1023), (0x3c_0000, 0, 3)] {
        let soldier = Actor { heading: Angle(heading), ..animated(team, 3) };
        let drawn = bench.object(part(DrawHook::Soldier, 8, 0, &[QUAD; 2]), pose(Angle(heading), team), soldier);
        assert_eq!(drawn, [(755, [(4, 8), (5, 10), (6, 12), (7, 14)]), (figure, AS_STORED)]);
    }
}

#[test]
fn under_the_original_rules_a_soldier_is_drawn_on_the_corners_of_his_records() {
    let (shadow, mirrored) = ([(4, 8), (5, 10), (6, 12), (7, 14)], [(1, 2), (0, 0), (3, 6), (2, 4)]);
    let mut bench = Bench::new();
    bench.list.rules = Rules::Original;
    let records = |shadow, figure| [shadow, figure].map(|corners| Face { corners, ..Face::default() });
    bench.program.models.hooks.soldier_faces[0] = std::array::from_fn(|octant| match octant {
        0 => records([0, 1, 2, 255], [1, 0, 3, 8]),
        1..5 => records([4, 5, 6, 7], QUAD),
        _ => records([4, 5, 6, 7], [1, 0, 3, 2]),
    });
    for (octant, figure) in [(0, AS_STORED), (2, AS_STORED), (5, mirrored), (6, mirrored), (7, mirrored)] {
        let soldier = Actor { heading: Angle::from_steps(8 * octant), ..animated(0, 0) };
        let drawn = bench.object(part(DrawHook::Soldier, 8, 0, &[QUAD; 2]), Pose::default(), soldier);
        assert_eq!(drawn, [(0, shadow), (0, figure)], "octant {octant}");
    }
}

/// They have a picture for each octant, which a mirror would turn the wrong way.
#[test]
fn the_built_in_soldiers_face_the_same_way_under_both_rules() {
    let program = openrf_data::import::import(&openrf_builtin::program()).unwrap().program;
    let model = program.part(program.root(RootModel::Soldier).unwrap()).clone();
    let mut bench = Bench { program, ..Bench::new() };
    let mut figures = std::collections::BTreeSet::new();
    for (team, octant) in (0..16).map(|place| (place / 8, place % 8)) {
        let soldier = Actor { heading: Angle::from_steps(8 * octant), ..animated(team, 0) };
        let [reference, original] = [Rules::Reference, Rules::Original].map(|rules| {
            bench.list.rules = rules;
            bench.object(model.clone(), Pose::default(), soldier)
        });
        assert_eq!(reference, original);
        figures.insert(original[1].0);
    }
    assert_eq!(figures.len(), 16);
}

#[test]
fn swimmers_flags_and_the_submarine_show_their_frame() {
    let drawn = |hook, team, frame| {
        Bench::new().object(
            part(hook, 4, 0, &[QUAD]),
            pose(Angle::EAST, team),
            Actor { heading: Angle::EAST, ..animated(team, frame) },
        )
    };
    assert_eq!([0, 1].map(|team| drawn(DrawHook::SoldierSwimming, team, 12)), [[(12, TURNED)], [(37, TURNED)]]);
    assert_eq!([0, 1].map(|team| drawn(DrawHook::FlagCarried, team, 2)), [[(2, TURNED)], [(15, TURNED)]]);
    assert_eq!([0, 1].map(|frame| drawn(DrawHook::Submarine, 2, frame)), [vec![], vec![(0, AS_STORED)]]);
}

#[test]
fn a_standing_flag_leans_with_the_camera() {
    for (camera_pitch, steps) in [(0x18_0000, 0), (0x20_0000, 0), (0x40_0000, 4)] {
        let mut bench = Bench::new();
        bench.list.perspective.pitch = camera_pitch;
        let mut drawn = |hook, pitch| {
            bench.object(part(hook, 64, 0, &[[0, 1, 2, 63]]), Pose { pitch, ..Pose::default() }, animated(0, 0))
        };
        assert_eq!(drawn(DrawHook::FlagStanding, Angle::HALF), drawn(DrawHook::Pitched, Angle::from_steps(steps)));
    }
}

#[test]
fn a_drone_aims_its_guns_sweeps_its_rotor_and_banks() {
    let mut bench = Bench::new();
    bench.program.models.hooks.drone_guns = column(5);
    bench.program.models.hooks.drone_rotor = column(10);
    bench.list.now = 20;
    let mut drone = |id, roll, gun_pitch| {
        let actor = Actor { id, ..with_role(Role::Drone { roll, gun_pitch }) };
        bench.object(part(DrawHook::Drone, 50, 0, &[[7, 8, 42, 48]]), Pose::default(), actor)[0].1
    };
    assert_eq!(drone(12, Angle::ZERO, Angle::ZERO), [(5, 7), (8, 16), (10, 0), (48, 96)]);
    assert_eq!(drone(4, Angle::HALF, Angle::HALF), [(-5, -7), (-8, 16), (-8, 7), (-48, 96)]);
}

#[test]
fn the_drone_hook_gives_guns_and_a_rotor_to_any_object_but_not_to_scenery() {
    let mut bench = Bench::new();
    bench.program.models.hooks.drone_guns = column(5);
    bench.program.models.hooks.drone_rotor = column(10);
    let body = part(DrawHook::Drone, 50, 0, &[[7, 8, 42, 48]]);
    let on_object = bench.object(body.clone(), Pose::default(), with_role(Role::Plain));
    assert_eq!(on_object[0].1, [(5, 7), (8, 16), (10, 0), (48, 96)]);
    assert_eq!(
        bench.scenery(body, Pose::default(), BuildingStyle::default())[0].1,
        [(7, 14), (8, 16), (42, 84), (48, 96)]
    );
}
