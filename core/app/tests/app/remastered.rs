//! Savestates outlive a change of the built-in game's art and music.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use openrf_app::{Boot, Pad, Presentation, Wanted};
use openrf_audio::track::{BUNKER, TITLE};
use openrf_builtin::master::{art_file, wave_file};
use openrf_builtin::models::slots;
use openrf_builtin::{File, art};
use openrf_data::math::{Angle, Vec3};
use openrf_data::program::effect::DebrisAction;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Palette, PcmFormat, Program, cels, paths};
use openrf_sim::Team;
use openrf_sim::weapon::debris::{self, Burst, Picture, Set};
use openrf_sim::world::{Kind, Look, Model};

use crate::console::{Console, builtin};
use crate::samples::sample;

const FORMAT: PcmFormat = PcmFormat { rate: 32_000, channels: 2, bits: 16 };
const TANK_TRACK: u8 = 0;

/// Swaps the two halves of each stretch of cels that only the tables name. No run of variants is split.
fn moved(cel: i32) -> i32 {
    let first = |run: slots::Run| i32::from(run.first);
    let stretches = [
        [first(slots::TANK_SIDE), first(slots::MSV_SIDE), cels::MSV_ROCKETS],
        [first(slots::JEEP_SIDE), first(slots::HELICOPTER_NOSE_TOP), *cels::WINDSCREENS.start()],
        [first(slots::HELICOPTER_SHADOW), first(slots::SOLDIER), first(slots::LIFT_WEST_DOOR)],
        [cels::GATE_LAMP_OPEN + 1, first(slots::ROCKET), slots::EMBER.cels().end.into()],
    ];
    match stretches.into_iter().find(|&[start, _, end]| (start..end).contains(&cel)) {
        Some([_, middle, end]) if cel < middle => cel + end - middle,
        Some([start, middle, _]) => cel - (middle - start),
        None => cel,
    }
}

fn reorder_cels(program: &mut Program) -> File {
    let (models, effects) = (&mut program.models, &mut program.effects);
    let soldiers = models.hooks.soldier_faces.as_flattened_mut().as_flattened_mut();
    let faces = models.parts.iter_mut().flat_map(|part| &mut part.faces).chain(soldiers).map(|face| &mut face.cel);
    let walls = models.hooks.house_cels.iter_mut().chain(&mut models.hooks.factory_cels);
    let sprites = effects.explosions.iter_mut().flat_map(|it| &mut it.sprites).map(|sprite| &mut sprite.first_cel);
    let programs = effects.debris_sets.iter_mut().chain([&mut effects.tower_gun_debris]).flatten().flatten();
    let animations = programs.flat_map(|it| &mut it.steps).filter_map(|step| match &mut step.action {
        DebrisAction::Animate { first_cel, .. } => Some(first_cel),
        _ => None,
    });
    faces.chain(walls).chain(sprites).chain(animations).for_each(|cel| *cel = moved(*cel));

    let sheet = art::cels();
    let reordered: BTreeMap<_, _> = (0..).map(moved).zip(sheet.iter()).collect();
    (paths::ART.into(), art_file(&Palette(*art::palette::display()), reordered.into_values()))
}

/// Each piece is 3 seconds longer, and they come in the opposite order. The left channel counts hundredths of a
/// second, and the right has the number of the first track that plays the piece.
fn rerecord_music(program: &mut Program, old: PcmFormat) -> [File; 2] {
    let (score, title) = program.sounds.tracks.split_at_mut(TITLE.into());
    [(paths::SCORE, score, 0), (paths::DRUMS, title, TITLE.into())].map(|(path, tracks, first_number)| {
        let mut pieces = BTreeMap::<_, Vec<usize>>::new();
        for (index, track) in tracks.iter().enumerate() {
            pieces.entry((track.start, track.end)).or_default().push(index);
        }
        let mut samples = Vec::new();
        for ((start, end), players) in pieces.into_iter().rev() {
            let seconds = (end - start) / (old.rate * old.frame_size() as u32) + 4;
            let start = 2 * samples.len() as u32;
            let number = (first_number + players[0]) as i16;
            samples.extend((0..seconds * FORMAT.rate).flat_map(|at| [(at / (FORMAT.rate / 100)) as i16, number]));
            for index in players {
                tracks[index].start = start;
                tracks[index].loop_point = start;
                tracks[index].end = 2 * samples.len() as u32;
            }
        }
        (path.into(), wave_file(FORMAT, &samples))
    })
}

fn remastered() -> Console {
    static DATA: LazyLock<GameData> = LazyLock::new(|| {
        let GameData { mut program, edition, score, .. } = builtin();
        let [score, drums] = rerecord_music(&mut program, score.unwrap().format);
        let files = [reorder_cels(&mut program), score, drums];
        GameData::with_program(builtin().disc.edited(|_| true, files), edition, program).unwrap()
    });
    let mut console = Console::with_disc(DATA.clone(), Boot::Title);
    console.app.set_presentation(Presentation { effects_volume: 0, ..Presentation::REFERENCE });
    console
}

/// The track that the next frame plays, and the hundredths of a second into it.
fn music_of(console: &mut Console) -> (u8, i16) {
    let samples = console.app.run_frame([Pad::default(); 2], Wanted::ALL).samples;
    (samples[1] as u8, samples[0])
}

/// The picture of each piece of debris, and the cel that shows it.
fn debris_of(console: &Console) -> Vec<(Picture, i32)> {
    let (pool, program) = (&console.app.world().pool, &console.app.data().program);
    let pieces = pool.live().filter_map(|slot| match pool.kind(slot) {
        Kind::Debris(piece) => Some((piece.shown_picture(), piece.shown_cel(program, pool[slot].team).unwrap())),
        _ => None,
    });
    pieces.collect()
}

/// Gives the pictures of the debris that was in the state, where its cel has moved.
fn assert_both_show_the_same(state: &[u8], name: &str) -> Vec<Picture> {
    let [mut old, mut new] = [Console::new(Boot::Title), remastered()];
    old.load(state);
    new.load(state);
    let pieces = debris_of(&old);
    assert!(pieces.iter().map(|&(picture, cel)| (picture, moved(cel))).eq(debris_of(&new)), "{name}");
    for _ in 0..4 {
        assert!(old.look() == new.look(), "{name}");
        old.wait(15);
        new.wait(15);
    }
    pieces.into_iter().filter(|&(_, cel)| moved(cel) != cel).map(|(picture, _)| picture).collect()
}

#[test]
fn a_state_shows_the_same_debris_when_the_cels_have_moved() {
    let mut console = Console::new(Boot::OnePlayer);
    console.launch();
    console.wait(200);
    let world = console.app.world();
    let position = world.pool[world.vehicle_of(Team::FIRST).unwrap()].position + Vec3::pixels(0, -20, 10);
    for (model, team) in
        [(Model::Vehicle(VehicleKind::Tank, Look::Intact), Team::SECOND), (Model::Scenery(23), Team::FIRST)]
    {
        // The pieces of this set are thrown high, and turn to embers.
        let burst = Burst { set: Set::Numbered(0), team, position, heading: Angle::ZERO, pitch: Angle::ZERO };
        debris::burst(&mut console.app.sim().context(), model, 0, burst, |_| Vec3::ZERO);
        console.wait(12);
    }
    let pictures = assert_both_show_the_same(&console.state(), "format 2");
    assert!(pictures.iter().any(|picture| matches!(picture, Picture::Face(_))));
    assert!(pictures.iter().any(|picture| matches!(picture, Picture::Animation { .. })));
}

#[test]
fn a_format_1_state_shows_the_same_debris_when_the_cels_have_moved() {
    let names = ["plain/debris", "plain/tower-gun", "plain/planks", "plain/soldiers", "builtin/duel"];
    let pictures = names.map(|name| assert_both_show_the_same(&sample(name), name)).concat();
    assert!(pictures.iter().any(|picture| matches!(picture, Picture::Face(_))));
}

#[test]
fn a_state_plays_the_new_recording_from_the_same_time() {
    for (boot, track) in [(Boot::OnePlayer, BUNKER), (Boot::Title, TITLE)] {
        let mut console = Console::new(boot);
        console.wait(201);
        let mut new = remastered();
        new.load(&console.state());
        assert_eq!(music_of(&mut new), (track, 321), "201 frames of 16 ms");
    }
}

#[test]
fn a_format_1_state_starts_the_new_recording_again() {
    for (name, track) in [("battle-music", TANK_TRACK), ("bunker", BUNKER), ("title", TITLE)] {
        let mut console = remastered();
        console.load(&sample(&format!("builtin/{name}")));
        assert_eq!(music_of(&mut console), (track, 0));
        console.wait(60);
        assert_eq!(music_of(&mut console), (track, 101), "61 frames at 60 Hz");
    }
}
