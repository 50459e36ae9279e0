//! Films the computer at the built-in game: `cargo run -p openrf-render --example battle -- FOLDER`.
//!
//! It writes the liveliest moments of games for one as `battle-000.png` onwards, and of a duel as `duel-000.png`. They
//! are found by what is in view, so they stay lively when the computer's play changes.

use std::error::Error;
use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use openrf_computer::{Strength, trial::Trial};
use openrf_data::GameData;
use openrf_data::math::Fix;
use openrf_data::program::vehicle::VehicleKind;
use openrf_disc::Disc;
use openrf_render::{Arrangement, Dashboard, FrameSize, IndexedFrame, Painter, Scale};
use openrf_scene::{Layout, Scene};
use openrf_sim::view::Role;
use openrf_sim::{Team, Tick, World};

/// 12.5 frames a second.
const TICKS_TO_A_FRAME: usize = 5;
const TIME_LIMIT: Tick = Tick(40_000);
/// 854x480, which is 16:9, with the overlay.
const WIDE: Arrangement = Arrangement {
    size: FrameSize { scale: Scale::X2, margin: 107 },
    dashboard: Dashboard::Overlay,
    shown_team: None,
    caption_height: 0,
};
const CLASSIC: Arrangement =
    Arrangement { size: FrameSize { scale: Scale::X1, margin: 0 }, dashboard: Dashboard::Bar, ..WIDE };

/// So many frames in a row, taken in the map and at the time where their interest adds up to most.
struct Cut {
    maps: RangeInclusive<u8>,
    arrangement: Arrangement,
    frames: usize,
    interest: fn(&World, &Scene) -> usize,
}

const BATTLE: [Cut; 3] = [
    Cut {
        maps: 10..=10,
        arrangement: WIDE,
        frames: 28,
        interest: |world, scene| havoc_by(VehicleKind::Tank, world, scene),
    },
    Cut {
        maps: 6..=6,
        arrangement: WIDE,
        frames: 32,
        interest: |world, scene| havoc_by(VehicleKind::Helicopter, world, scene),
    },
    Cut { maps: 10..=10, arrangement: WIDE, frames: 20, interest: getaway },
];
const DUEL: [Cut; 1] = [Cut { maps: 101..=109, arrangement: CLASSIC, frames: 1, interest: showdown }];

fn havoc(scene: &Scene, team: Team) -> usize {
    let actors = scene.draw_list(team).into_iter().flat_map(|list| &list.actors);
    actors.filter(|actor| matches!(actor.role, Role::Explosion { .. } | Role::Debris { .. })).count()
}

fn havoc_by(kind: VehicleKind, world: &World, scene: &Scene) -> usize {
    let is_out = world.vehicle_of(Team::FIRST).and_then(|slot| world.vehicle_kind(slot)) == Some(kind);
    if is_out { 1 + havoc(scene, Team::FIRST) } else { 0 }
}

/// The flag, carried past as much as possible.
fn getaway(world: &World, scene: &Scene) -> usize {
    let has_flag = world.vehicle_of(Team::FIRST).is_some_and(|jeep| world.carries(jeep, Team::SECOND));
    scene.draw_list(Team::FIRST).filter(|_| has_flag).map_or(0, |list| list.items.len())
}

/// A fight between two kinds of vehicle, so close that each player has the other in view.
fn showdown(world: &World, scene: &Scene) -> usize {
    let [first, second] = Team::BOTH.map(|team| world.vehicle_of(team).map(|slot| world.pool[slot].position));
    let have_met = first.zip(second).is_some_and(|(first, second)| first.distance(second) < Fix::from_int(75));
    let kinds = Team::BOTH.map(|team| world.vehicle_of(team).and_then(|slot| world.vehicle_kind(slot)));
    if have_met && kinds[0] != kinds[1] { 1 + havoc(scene, Team::FIRST).min(havoc(scene, Team::SECOND)) } else { 0 }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the frames")?);
    let data = GameData::load(Disc::from_files(openrf_builtin::files()))?;
    fs::create_dir_all(&folder)?;
    for (name, cuts) in [("battle", &BATTLE[..]), ("duel", &DUEL)] {
        let takes = cuts.iter().map(|cut| film(&data, cut)).collect::<Result<Vec<_>, _>>()?;
        for (number, frame) in takes.iter().flatten().enumerate() {
            write_frame(&data, frame, File::create(folder.join(format!("{name}-{number:03}.png")))?)?;
        }
    }
    Ok(())
}

/// Plays a map to its end, the same way every time, and shows `watch` each frame.
fn play(data: &GameData, number: u8, mut watch: impl FnMut(&World, &Scene)) -> Result<(), Box<dyn Error>> {
    let map = data.map(&data.maps.get(number).ok_or("there is no such map")?.path)?;
    let (mut trial, mut scene) = (Trial::start(data, &map, [Strength::Veteran; 2], 0)?, Scene::default());
    while trial.world.outcome.is_none() && trial.world.now < TIME_LIMIT {
        (0..TICKS_TO_A_FRAME).for_each(|_| trial.step());
        scene.build(data, &trial.world);
        watch(&trial.world, &scene);
    }
    Ok(())
}

fn film(data: &GameData, cut: &Cut) -> Result<Vec<IndexedFrame>, Box<dyn Error>> {
    let mut takes = Vec::new();
    for map in cut.maps.clone() {
        let mut interests = Vec::new();
        play(data, map, |world, scene| interests.push((cut.interest)(world, scene)))?;
        let runs = interests.windows(cut.frames).enumerate().filter(|(_, run)| !run.contains(&0));
        takes.extend(runs.map(|(start, run)| (run.iter().sum::<usize>(), map, start)));
    }
    let (_, map, peak) = takes.into_iter().max().ok_or(format!("maps {:?} have nothing for their cut", cut.maps))?;
    // Debris counts most just after a blast, so begin early enough to show the blast itself.
    let start = peak.saturating_sub(cut.frames / 5);

    let (mut painter, mut frames, mut number) = (Painter::default(), Vec::new(), 0);
    let (mut scene, arrangement) = (Scene::default(), cut.arrangement);
    play(data, map, |world, _| {
        if (start..start + cut.frames).contains(&number) {
            let layout = |team| Layout { team, field: arrangement.field(world.players, team), instant: Some(Fix::ONE) };
            scene.build_views(data, world, arrangement.teams(world.players).map(layout));
            frames.push(painter.paint_level(data, world, &scene, arrangement).clone());
        }
        number += 1;
    })?;
    Ok(frames)
}

fn write_frame(data: &GameData, frame: &IndexedFrame, file: File) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(file, frame.width() as u32, frame.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(data.art.palette.0.as_flattened());
    encoder.write_header()?.write_image_data(frame.pixels())
}
