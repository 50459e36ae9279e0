//! Reads the written program back through the engine's importer.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use openrf_data::import::import;
use openrf_data::program::Program;
use openrf_data::program::effect::{DebrisAction, DebrisProgram};
use openrf_data::program::model::{DepthHook, DrawHook, Face, Part, RootModel};

use crate::art;
use crate::models::slots;

static PROGRAM: LazyLock<Program> = LazyLock::new(|| import(&super::program()).unwrap().program);

#[test]
fn it_imports_without_a_warning() {
    assert_eq!(import(&super::program()).unwrap().warnings, [""; 0]);
}

#[test]
fn every_root_is_written() {
    // These are only ever compared with a pointer.
    let identities = ["blip_plus_descriptor", "class_homing_missile", "class_probe", "class_projectile"];
    // The engine does without these.
    let optional = ["broken_decks"];
    let program = super::written(Default::default());
    let mut unwritten = program.unwritten_roots();
    unwritten.retain(|root| !optional.contains(root));
    assert_eq!(unwritten, identities);
}

#[test]
fn parts_have_the_layouts_that_their_hooks_need() {
    for part in &PROGRAM.models.parts {
        let (vertices, faces) = (part.vertices.len(), part.faces.len());
        let fits = match part.draw {
            DrawHook::Msv => (vertices, faces) == (52, 14),
            DrawHook::Jeep => vertices == 44 && part.faces[9..11].iter().all(|tyre| tyre.cel == 457),
            DrawHook::Helicopter => vertices == 44,
            DrawHook::Drone => vertices == 50,
            DrawHook::Rotor => vertices == 6,
            DrawHook::Soldier => (vertices, faces) == (8, 2),
            DrawHook::LiftDoors => (vertices, faces) == (4, 1),
            DrawHook::RotorShadow | DrawHook::HelicopterShadow => vertices == 4,
            DrawHook::GateWest | DrawHook::GateEast => vertices == 15 && faces > 6,
            DrawHook::GateNorth | DrawHook::GateSouth => vertices == 16 && faces > 7,
            DrawHook::Building => (5..=16).contains(&faces),
            _ => vertices <= 64,
        };
        assert!(fits, "{:?} has {vertices} vertices and {faces} faces", part.draw);
        assert!(part.faces.iter().flat_map(|face| face.corners).all(|corner| usize::from(corner) < vertices));
    }
    let vertices = |root| PROGRAM.part(PROGRAM.root(root).unwrap()).vertices.len();
    assert_eq!([RootModel::TankTurret, RootModel::JeepAfloat, RootModel::BoatWake].map(vertices), [22, 48, 6]);
}

#[test]
fn the_list_of_tail_vertices_has_an_end_mark_and_names_the_whole_tail() {
    // The importer stops at a negative entry or after the ninth, so fewer than nine means that it met the mark.
    let listed = &PROGRAM.models.hooks.helicopter_tail;
    assert!(listed.len() < 9, "{listed:?}");
    let body = PROGRAM.part(PROGRAM.root(RootModel::Helicopter).unwrap());
    let beyond_the_lift = (0..).zip(&body.vertices).filter(|(_, vertex)| vertex.y.int() >= 16);
    assert_eq!(*listed, beyond_the_lift.map(|(number, _)| number).collect::<Vec<u8>>());
}

/// The variants that a part's hooks can add to its cels.
fn variants(part: &Part) -> Vec<i32> {
    let range = match (part.draw, part.depth) {
        (DrawHook::SoldierSwimming, _) => return (10..20).chain(35..45).collect(),
        (DrawHook::Soldier, _) => 0..10,
        (DrawHook::Submarine, _) => 0..25,
        (DrawHook::FlagCarried | DrawHook::FlagStanding, _) => 0..26,
        (_, Some(DepthHook::GroundVehicle | DepthHook::Helicopter | DepthHook::RotorShadow)) => 0..3,
        (_, Some(DepthHook::BurntBody)) => 3..5,
        (_, Some(DepthHook::Wake | DepthHook::JeepWake)) => 0..13,
        (_, Some(DepthHook::SinkingVehicle)) => 0..26,
        (_, Some(DepthHook::Ripples)) => return PROGRAM.models.hooks.ripple_frames.map(i32::from).into(),
        (_, Some(DepthHook::Rotor | DepthHook::Rocket)) => 0..4,
        (_, Some(DepthHook::Grenade)) => 0..24,
        _ => 0..2,
    };
    range.collect()
}

fn debris_programs() -> impl Iterator<Item = &'static DebrisProgram> {
    let effects = &PROGRAM.effects;
    effects.debris_sets.iter().chain([&effects.tower_gun_debris]).flatten().flatten().chain([&effects.plank_debris])
}

/// Groups of cels that some face, sprite or fragment shows one after another.
fn shown_cels() -> Vec<Vec<i32>> {
    let of_face = |face: &Face, variants: &[i32]| match face.adds_variant {
        true => variants.iter().map(|variant| face.cel + variant).collect(),
        false => vec![face.cel],
    };
    let root_variants: [(RootModel, Range<i32>); 4] = [
        (RootModel::TankTurret, 0..3),
        (RootModel::BoatWake, 0..18),
        (RootModel::SoldierDead, 0..8),
        (RootModel::MineArming, 0..3),
    ];
    let roots = root_variants.map(|(root, range)| (PROGRAM.part(PROGRAM.root(root).unwrap()), range.collect()));
    let parts = PROGRAM.models.parts.iter().map(|part| (part, variants(part))).chain(roots);

    let mut groups: Vec<Vec<i32>> = Vec::new();
    for (part, variants) in parts {
        groups.extend(part.faces.iter().map(|face| of_face(face, &variants)));
    }
    let soldier_frames: Vec<_> = (0..10).collect();
    groups.extend(
        PROGRAM.models.hooks.soldier_faces.iter().flatten().flatten().map(|face| of_face(face, &soldier_frames)),
    );
    for sprite in PROGRAM.effects.explosions.iter().flat_map(|explosion| &explosion.sprites[..explosion.sprite_count]) {
        groups
            .push((sprite.first_cel..=sprite.first_cel + i32::from(sprite.last_frame - sprite.first_frame)).collect());
    }
    for step in debris_programs().flat_map(|program| &program.steps) {
        if let DebrisAction::Animate { first_cel, .. } = step.action {
            groups.push((first_cel..first_cel + step.to).collect());
        }
    }
    // The engine names these itself: a plank, rockets, tyres, the lift's door and strip, and the gate's lamp.
    groups.extend([166, 324, 325, 326, 457, 458, 459, 460, 824, 825, 831, 857, 858].map(|cel| vec![cel]));
    groups
}

#[test]
fn every_cel_that_can_be_shown_is_painted() {
    let sheet = art::cels();
    for group in shown_cels() {
        let cels =
            group.iter().map(|&index| sheet.get(index as usize).unwrap_or_else(|| panic!("cel {index} is missing")));
        let drawn = cels.filter(|cel| cel.pixels.iter().any(|&pixel| pixel != 0)).count();
        // An animation may fade to nothing before its run ends.
        assert!(drawn * 4 >= group.len() * 3, "only {drawn} of the cels {group:?} show anything");
    }
}

#[test]
fn every_run_of_cels_is_shown_by_something() {
    let shown: BTreeSet<i32> = shown_cels().into_iter().flatten().collect();
    for run in slots::ALL {
        assert!(run.cels().any(|cel| shown.contains(&cel.into())), "nothing shows {run:?}");
    }
}

#[test]
fn the_scripts_use_every_opcode() {
    const SIZES: [usize; 23] = [1, 1, 2, 2, 1, 5, 2, 1, 2, 4, 2, 1, 2, 7, 2, 3, 1, 2, 4, 4, 2, 2, 3];
    let mut used = BTreeSet::new();
    for explosion in &PROGRAM.effects.explosions {
        let opcode = |at: usize| explosion.script.get(at).map_or(0, |&opcode| usize::from(opcode));
        used.extend(
            std::iter::successors(Some(0), |&at| (opcode(at) != 0).then(|| at + SIZES[opcode(at)])).map(opcode),
        );
    }
    assert_eq!(used, (0..SIZES.len()).collect());
}

#[test]
fn the_debris_programs_use_every_kind_of_step() {
    let steps = debris_programs().flat_map(|program| &program.steps);
    let kinds: HashSet<_> = steps.map(|step| std::mem::discriminant(&step.action)).collect();
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}
