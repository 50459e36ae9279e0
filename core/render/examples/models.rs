//! Contact sheets of the built-in game's models: `cargo run -p openrf-render --example models -- FOLDER`.
//!
//! Each sheet is written for every camera in [`VIEWS`].

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::ExplosionId;
use openrf_data::program::model::{PartId, RootModel};
use openrf_data::{GameData, Program};
use openrf_disc::Disc;
use openrf_render::{Canvas, IndexedFrame, Rect, Scale, world_commands};
use openrf_scene::{DrawList, LoneModel};
use openrf_sim::camera::CameraPose;
use openrf_sim::view::{Actor, FieldOfView, Perspective, Placement, Rig, Role};

const COLUMNS: usize = 12;

struct View {
    name: &'static str,
    height: i32,
    pitch: i32,
    /// The size of a model's tile, in pixels of 320x240.
    tile: (i32, i32),
    scale: Scale,
    /// Large tiles show only every second subject.
    stride: usize,
}

/// On the move at 640x480. Then at 1280x960: at rest, over a wreck, and as a launch begins.
const VIEWS: [View; 4] = [
    View { name: "driving", height: 0, pitch: 24, tile: (72, 56), scale: Scale::X2, stride: 1 },
    View { name: "resting", height: -170, pitch: 24, tile: (112, 100), scale: Scale::X4, stride: 2 },
    View { name: "wreck", height: -120, pitch: 62, tile: (84, 84), scale: Scale::X4, stride: 2 },
    View { name: "launch", height: 250, pitch: 64, tile: (36, 36), scale: Scale::X4, stride: 1 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the sheets")?);
    let data = GameData::load(Disc::from_files(openrf_builtin::files()))?;
    let program = &data.program;
    fs::create_dir_all(&folder)?;
    let sheets = [
        ("scenery", scenery(program)),
        ("vehicles", vehicles(program)),
        ("objects", objects(program)),
        ("explosions", explosions(program)),
    ];
    for (name, subjects) in sheets {
        for view in &VIEWS {
            let path = folder.join(format!("{name}-{}.png", view.name));
            write_sheet(&data, &subjects, view, File::create(&path)?)?;
            println!("{}", path.display());
        }
    }
    Ok(())
}

/// Each kind for both teams.
fn scenery(program: &Program) -> Vec<LoneModel> {
    let models = program.terrain.scenery.iter().filter_map(|scenery| scenery.model);
    models.flat_map(|model| [0, 1].map(|team| LoneModel::Scenery { model, team })).collect()
}

/// A row that turns full circle as `phase` runs from 0 to 1, and changes team half way.
fn row(model: Option<PartId>, actor: impl Fn(Fix) -> Actor) -> impl Iterator<Item = LoneModel> {
    (0..COLUMNS as i32).map(move |column| {
        let phase = Fix(Fix::ONE.0 * column / COLUMNS as i32);
        LoneModel::Object(Actor { model, heading: Angle::CIRCLE * phase, team: (phase * 2).int(), ..actor(phase) })
    })
}

fn vehicles(program: &Program) -> Vec<LoneModel> {
    let mut subjects = Vec::new();
    for vehicle in &program.vehicles.types {
        let live = |rig| Actor { role: Role::Vehicle { rig, body_pitch: Angle::ZERO }, ..Actor::default() };
        let moving = |phase: Fix| Rig {
            wading: phase * 13,
            elevation: -Angle::from_steps(5) * phase,
            sink_depth: vehicle.sink_depth,
            words: [(phase * 4).int() % 3 * 0x8000, phase.0, (phase * 5).0],
            ..Rig::default()
        };
        subjects.extend(row(vehicle.model, |_| live(Rig::default())));
        subjects.extend(row(vehicle.model, |phase| live(moving(phase))));
        subjects.extend(row(vehicle.wading_model, |phase| live(moving(phase))));
        subjects.extend(row(vehicle.sinking_model, |phase| Actor {
            position: Vec3::ZERO.with_z(-vehicle.sink_depth * phase),
            ..live(moving(phase))
        }));
        subjects.extend(row(vehicle.wreck_model, |_| Actor::default()));
    }
    subjects
}

fn objects(program: &Program) -> Vec<LoneModel> {
    use RootModel::*;
    let mut subjects = Vec::new();
    let frames = [
        (Soldier, 0..10),
        (SoldierSwimming, 10..20),
        (SoldierDead, 0..1),
        (Submarine, 0..25),
        (Turret, 0..1),
        (LargeTurret, 0..1),
        (GateInEastWestWall, 0..16),
        (GateInNorthSouthWall, 0..16),
        (MineArmed, 0..1),
        (Grenade, 0..12),
        (FlagCarried, 0..13),
        (FlagStanding, 0..13),
        (HelicopterShadow, 0..1),
    ];
    for (model, frames) in frames {
        let progress = |phase: Fix| Fix::from_int(frames.start) + phase * (frames.end - frames.start);
        subjects.extend(row(program.root(model), |phase| Actor { progress: progress(phase), ..Actor::default() }));
    }
    let drone = |phase| Actor {
        role: Role::Drone { roll: Angle::ZERO, gun_pitch: Angle::QUARTER * phase },
        ..Actor::default()
    };
    subjects.extend(row(program.root(Drone), drone));
    subjects.extend(row(program.root(Lift), |phase| {
        let cargo = program.vehicles.types[(phase * 4).int() as usize].model;
        Actor {
            role: Role::Lift { door_timer: (phase * 90).int(), cargo, cargo_offset: Vec3::ZERO },
            ..Actor::default()
        }
    }));
    let mut shots: Vec<_> = program.effects.projectiles.iter().map(|shot| shot.model).collect();
    shots.sort();
    shots.dedup();
    subjects.extend(shots.into_iter().flat_map(|model| row(model, |_| Actor::default())));
    subjects
}

fn explosions(program: &Program) -> Vec<LoneModel> {
    let visible = (0..).zip(&program.effects.explosions).filter(|(_, explosion)| explosion.sprite_count > 0);
    let rows = visible.flat_map(|(number, explosion)| {
        let role = Role::Explosion { explosion: ExplosionId(number), scale: explosion.scale, pitch: Angle::ZERO };
        (0..COLUMNS as i32).map(move |column| {
            let progress = Fix(explosion.length.0 / COLUMNS as i32 * column) + Fix::ONE;
            LoneModel::Object(Actor { role, progress, ..Actor::default() })
        })
    });
    rows.collect()
}

fn write_sheet(data: &GameData, subjects: &[LoneModel], view: &View, file: File) -> Result<(), png::EncodingError> {
    let &View { tile: (width, height), scale, stride, .. } = view;
    let camera =
        CameraPose { height: Fix::from_int(view.height), pitch: Fix::from_int(view.pitch), ..CameraPose::default() };
    // Seen from the side, models stand up from their origin, so that is put below the middle.
    let aim = Vec3::pixels(0, (64 - view.pitch) / 4, 0);
    let perspective = Perspective::new(camera, FieldOfView { width, height, aim });
    let area = Rect { x: 0, y: 0, width, height };
    let (across, subjects) = (COLUMNS / stride, subjects.iter().step_by(stride));
    let (columns, rows) = area.pixels(scale);
    let (width, height) = (columns.end * across, rows.end * subjects.len().div_ceil(across));
    let (mut frame, mut sheet) = (IndexedFrame::new(scale), vec![0; width * height]);
    for (place, &subject) in subjects.enumerate() {
        frame.fill(area, data.art.palette.nearest(if place % 2 == 0 { [190, 160, 110] } else { [90, 130, 70] }));
        let placement = Placement::Smooth(Fix::ONE);
        let list = DrawList { placement, ..DrawList::of_model(&data.program, perspective, subject) };
        let mut canvas = Canvas::new(&mut frame, area, &data.art, &data.colour_tables);
        world_commands(&data.program, &list, scale, &mut |command| canvas.world(command));
        let corner = place / across * rows.end * width + place % across * columns.end;
        for (to, from) in sheet[corner..].chunks_mut(width).zip(frame.pixels().chunks(frame.width())).take(rows.end) {
            to[columns.clone()].copy_from_slice(&from[columns.clone()]);
        }
    }
    let mut encoder = png::Encoder::new(file, width as u32, height as u32);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(data.art.palette.0.as_flattened());
    encoder.write_header()?.write_image_data(&sheet)
}
