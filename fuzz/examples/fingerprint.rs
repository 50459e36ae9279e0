//! Masters the built-in disc, plays it, and prints checksums that every build on every machine must agree on.

use crc32fast::Hasher;
use openrf_app::{App, Boot, FrameRate, Pad, Place, Presentation, Resolution, Settings, Wanted};
use openrf_builtin::maps::{DIFFICULTIES, map_file, random_map};
use openrf_data::{GameData, Players};
use openrf_disc::Disc;
use openrf_fuzz::{RandomPads, start_demo, state_of, tour};
use openrf_sim::{Demo, Rules};

/// Past the last cue of every script.
const DEMO_FRAMES: usize = 1300;
const RANDOM_FRAMES: usize = 2000;
/// Pictures and states take most of the time under an emulator. The sound of every frame counts.
const FRAMES_TO_A_SAMPLE: usize = 25;

fn main() {
    let image = openrf_builtin::master::iso_image("OPENRF", &openrf_builtin::files()).unwrap();
    println!("disc: {} bytes, {:08x}", image.len(), crc32fast::hash(&image));
    let data = GameData::load(Disc::from_image(image).unwrap()).unwrap();

    for players in [Players::One, Players::Two] {
        let map = |difficulty| random_map(u32::MAX / u32::from(difficulty), players, difficulty);
        let files: Vec<u8> = DIFFICULTIES.flat_map(|difficulty| map_file(&map(difficulty))).collect();
        println!("random maps for {}: {:08x}", players.count(), crc32fast::hash(&files));
    }

    for demo in Demo::ALL {
        let app = start_demo(&data, demo);
        play(&format!("demo {}", demo.name()), app, |frame, _| (frame < DEMO_FRAMES).then(Default::default));
    }

    for (rules, map) in [Rules::Reference, Rules::Original].into_iter().flat_map(|rules| [(rules, 1), (rules, 101)]) {
        let app = App::in_level(data.clone(), map, None, Settings { rules, ..Settings::default() }).unwrap();
        let mut input = RandomPads::driver(map.into()).take(RANDOM_FRAMES);
        play(&format!("map {map} under the rules {rules:?}"), app, |_, _| input.next());
    }

    let title = || App::new(data.clone(), Settings { boot: Boot::Title, ..Settings::default() });
    let mut has_begun = false;
    play("the computer's attract game", title(), |_, app| {
        has_begun |= app.place() == Place::Attract;
        (!has_begun || app.place() == Place::Attract).then(Default::default)
    });

    for (seed, moment) in (0..).zip(tour(&data, FrameRate::Hz60)) {
        let (mut app, mut input) = (title(), RandomPads::driver(seed).take(2 * FRAMES_TO_A_SAMPLE));
        app.load_state(&moment.state).unwrap();
        app.set_presentation(Presentation { resolution: Resolution::ALL[seed as usize % 4], ..Default::default() });
        play(moment.name, app, |_, _| input.next());
    }
}

fn play(name: &str, mut app: App, mut input: impl FnMut(usize, &App) -> Option<[Pad; 2]>) {
    let ([mut video, mut audio, mut state], mut frames) = (<[Hasher; 3]>::default(), 0);
    while let Some(pads) = input(frames, &app) {
        let is_sampled = frames % FRAMES_TO_A_SAMPLE == 0;
        let frame = app.run_frame(pads, Wanted { video: is_sampled, audio: true });
        video.update(bytemuck::cast_slice(frame.pixels));
        audio.update(bytemuck::cast_slice(frame.samples));
        audio.update(bytemuck::cast_slice(frame.float_samples));
        if is_sampled {
            state.update(&state_of(&app));
        }
        frames += 1;
    }
    state.update(&state_of(&app));
    let [video, audio, state] = [video, audio, state].map(Hasher::finalize);
    println!("{name}: {frames} frames, video {video:08x}, audio {audio:08x}, state {state:08x}");
}
