//! A read, an open or a listing that fails is tried again, and never changes the state.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};

use openrf_app::{App, Buttons, Pad, Place, Presentation, Resolution, STATE_SIZE, Settings, Wanted};
use openrf_data::{GameData, paths};
use openrf_disc::{Entry, MemoryStorage, Source, Storage};
use openrf_libretro::open_disc;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::*;

/// Whether the call of this number, for this path, fails.
type FailureRule = dyn Fn(usize, &str) -> bool + Send + Sync;

/// Numbers the calls to the host, and fails some of them.
struct Faults {
    calls: AtomicUsize,
    fails: Box<FailureRule>,
}

impl Faults {
    fn new(fails: impl Fn(usize, &str) -> bool + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { calls: 0.into(), fails: Box::new(fails) })
    }

    fn call(&self, path: &str) -> io::Result<()> {
        if (self.fails)(self.calls.fetch_add(1, Relaxed), path) { Err(io::Error::other("unplugged")) } else { Ok(()) }
    }
}

struct FaultyStorage(MemoryStorage, Arc<Faults>);
struct FaultyFile(Arc<dyn Source>, String, Arc<Faults>);

impl Storage for FaultyStorage {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        self.1.call(path)?;
        Ok(Arc::new(FaultyFile(self.0.open(path)?, path.into(), self.1.clone())))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.1.call(folder)?;
        self.0.list(folder)
    }
}

impl Source for FaultyFile {
    fn size(&self) -> u64 {
        self.0.size()
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        self.2.call(&self.1).inspect_err(|_| buffer.fill(0xdb))?;
        self.0.read_exact_at(offset, buffer)
    }
}

/// One form of the built-in disc.
struct Form {
    storage: MemoryStorage,
    path: &'static str,
}

impl Form {
    fn load(&self, faults: &Arc<Faults>) -> Result<GameData, String> {
        let disc = open_disc(FaultyStorage(self.storage.clone(), faults.clone()), Some(self.path));
        GameData::load(disc.map_err(|error| error.to_string())?).map_err(|error| error.to_string())
    }
}

const FOLDER: usize = 0;

static FORMS: LazyLock<[Form; 4]> = LazyLock::new(|| {
    let copy = |storage: MemoryStorage, (path, bytes): (String, _)| storage.with(&format!("cd/{path}"), bytes);
    let [chd, zip] = packed_images(&BIN);
    [
        Form { storage: builtin_files().into_iter().fold(MemoryStorage::default(), copy), path: "cd/RFIRE.BIN" },
        Form { storage: cue_storage(), path: CUE_PATH },
        Form { storage: MemoryStorage::default().with("a.chd", chd), path: "a.chd" },
        Form { storage: MemoryStorage::default().with("a.zip", zip), path: "a.zip" },
    ]
});

/// All that a dropped file would change.
fn inventory(data: &GameData) -> String {
    let maps: Vec<_> = data.maps.numbered.iter().map(|entry| data.map(&entry.path).is_ok()).collect();
    // The pause pictures are not read until they are shown.
    let loaded = data.picture_paths().filter(|path| !openrf_data::paths::PAUSE_PICTURES.contains(path));
    let pictures: Vec<_> = loaded.map(|path| data.picture(path).is_ok()).collect();
    let movies: Vec<_> = data.movie_paths().map(|path| data.movie(path).map(|movie| movie.sound_length())).collect();
    let samples: Vec<_> = data.samples.iter().map(Option::is_some).collect();
    let music = [&data.score, &data.drums].map(Option::is_some);
    let complaints = (&data.warnings, &data.notices, data.damage_notice());
    format!("{:?}", (data.disc.paths().count(), maps, pictures, movies, samples, music, complaints))
}

fn power_on(data: GameData) -> App {
    let mut app = App::new(data, Settings::default());
    app.set_presentation(Presentation { resolution: Resolution::R320x240, ..Presentation::default() });
    app
}

fn state_of(app: &App) -> Vec<u8> {
    let mut state = vec![0; STATE_SIZE];
    app.save_state(&mut state).unwrap();
    state
}

/// The first pad's buttons from power-on through the intro, a won level and its ending.
static INPUT: LazyLock<Vec<Buttons>> = LazyLock::new(|| {
    let (mut app, mut input) = (power_on(builtin()), Vec::new());
    let mut press = |app: &mut App, buttons: Buttons| {
        app.run_frame([buttons.into(), Pad::default()], Wanted::NOTHING);
        input.push(buttons);
        assert!(input.len() < 30_000, "stuck at {:?}", app.place());
    };
    while app.place() == Place::Intro {
        press(&mut app, Buttons::NONE);
    }
    while app.place() != Place::Level {
        [Buttons::B, Buttons::NONE].into_iter().for_each(|buttons| press(&mut app, buttons));
    }
    winning_input(&state_of(&app)).into_iter().for_each(|buttons| press(&mut app, buttons));
    let mut has_shown_movie = false;
    while app.place() == Place::Ending {
        has_shown_movie |= app.is_showing_movie();
        press(&mut app, Buttons::NONE);
    }
    assert!(has_shown_movie);
    input
});

/// Checksums of the state, the sound and the picture, at intervals along [`INPUT`].
fn play(data: GameData) -> Vec<[u32; 3]> {
    let (mut app, mut checksums) = (power_on(data), Vec::new());
    for (number, &buttons) in INPUT.iter().enumerate() {
        let wanted = Wanted { video: number % 48 == 0, audio: number % 8 == 0 };
        let frame = app.run_frame([buttons.into(), Pad::default()], wanted);
        if wanted.video {
            let output = [bytemuck::cast_slice(frame.samples), bytemuck::cast_slice(frame.pixels)];
            let [sound, picture] = output.map(crc32fast::hash);
            checksums.push([crc32fast::hash(&state_of(&app)), sound, picture]);
        }
    }
    checksums
}

static HEALTHY_RUN: LazyLock<Vec<[u32; 3]>> = LazyLock::new(|| play(builtin()));
static HEALTHY_INVENTORY: LazyLock<String> = LazyLock::new(|| inventory(&builtin()));

/// For each form, the calls that a healthy run has made once it has loaded, and at its end, and what it gave.
type Baseline = (usize, usize, Vec<[u32; 3]>);
static BASELINES: LazyLock<[Baseline; 4]> = LazyLock::new(|| {
    FORMS.each_ref().map(|form| {
        let faults = Faults::new(|_, _| false);
        let data = form.load(&faults).unwrap();
        let loading = faults.calls.load(Relaxed);
        let run = play(data);
        (loading, faults.calls.load(Relaxed), run)
    })
});

fn states(run: &[[u32; 3]]) -> Vec<u32> {
    run.iter().map(|[state, ..]| *state).collect()
}

#[test]
fn each_read_fails_in_turn_and_not_even_a_pixel_or_a_sample_is_lost() {
    for (form, (.., healthy)) in FORMS.iter().zip(&*BASELINES) {
        // A call to a path fails unless one of the two calls before it has just failed for that path. Two, because a
        // file is opened anew between a failed read and the next try.
        let latest_failure = Mutex::new((0, String::new()));
        let data = form.load(&Faults::new(move |call, path| {
            let mut latest = latest_failure.lock().unwrap();
            let is_retry = latest.1 == path && call <= latest.0 + 2;
            if !is_retry {
                *latest = (call, path.into());
            }
            !is_retry
        }));
        let data = data.unwrap();
        assert_eq!(inventory(&data), *HEALTHY_INVENTORY, "{}", form.path);
        assert!(play(data) == *healthy && states(healthy) == states(&HEALTHY_RUN), "{}", form.path);
    }
}

#[test]
fn a_disc_that_goes_for_good_after_loading_changes_no_state() {
    for (form, &(loading, ..)) in FORMS.iter().zip(&*BASELINES) {
        let run = play(form.load(&Faults::new(move |call, _| call >= loading)).unwrap());
        assert!(states(&run) == states(&HEALTHY_RUN) && run != *HEALTHY_RUN, "{}", form.path);
    }
}

#[test]
fn a_file_or_a_folder_of_the_game_that_stays_unreadable_fails_the_load_by_name() {
    let data = builtin();
    let effect = openrf_disc::on_disc(&data.program.sounds.samples[0]);
    let named = [paths::PROGRAM, paths::COLOUR_TABLES, paths::SCORE, paths::DIVIDER, "TITLE/WIN.STM", "WORLDS/2PLAYER"];
    for path in named.into_iter().chain([effect.as_str(), &data.maps.numbered[3].path]) {
        let lost = format!("cd/{path}");
        let refusal = FORMS[FOLDER].load(&Faults::new(move |_, path| path == lost)).unwrap_err();
        assert!(refusal.starts_with("Cannot read") && refusal.contains(path), "{path}: {refusal}");
    }
    let storage = FORMS[FOLDER].storage.clone().with("cd/lost+found/1", "");
    let closed = Faults::new(|_, path| path.contains("lost+found"));
    assert_eq!(inventory(&Form { storage, ..FORMS[FOLDER] }.load(&closed).unwrap()), *HEALTHY_INVENTORY);
}

#[test]
fn a_movie_is_whole_again_after_an_outage() {
    let [mut healthy, mut interrupted] = [(); 2].map(|()| {
        let host = Host::with_options(&[("openrf_resolution", "320x240")]).and(|host| host.files = cue_storage());
        Core::with_content(host, Some(CUE_PATH))
    });
    let mut app = power_on(builtin());
    let until_movie = (0..).take_while(|_| {
        app.run_frame([Pad::default(); 2], Wanted::NOTHING);
        !app.is_showing_movie()
    });
    let frames = until_movie.count();
    [&mut healthy, &mut interrupted].into_iter().for_each(|core| core.skip(Buttons::NONE, frames));
    interrupted.host().reads_fail = true;
    assert_ne!(interrupted.wait(40), healthy.wait(40));
    interrupted.host().reads_fail = false;
    assert_eq!(interrupted.wait(20), healthy.wait(20));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1996),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn an_outage_in_loading_gives_the_whole_game_or_says_that_reading_failed(
        form in 0..4usize,
        // Most kinds of call are among the first few.
        start in prop_oneof![0..60usize, 0..100_000usize],
        length in prop_oneof![1..4usize, 4..40usize, Just(1 << 30)],
    ) {
        let start = start % BASELINES[form].0;
        match FORMS[form].load(&Faults::new(move |call, _| (start..start + length).contains(&call))) {
            Ok(data) => prop_assert_eq!(&inventory(&data), &*HEALTHY_INVENTORY),
            Err(refusal) => prop_assert!(length >= 4 && refusal.starts_with("Cannot read"), "{}", refusal),
        }
    }

    #[test]
    fn outages_in_play_change_no_state(
        form in 0..4usize,
        outages in proptest::collection::vec((0..100_000usize, prop_oneof![1..10usize, 10..1000usize]), 1..12),
    ) {
        let (loading, end, _) = BASELINES[form];
        let is_out = move |call: usize, _: &str| {
            let since = |start: usize| call.checked_sub(loading + start % (end - loading));
            outages.iter().any(|&(start, length)| since(start).is_some_and(|since| since < length))
        };
        let run = play(FORMS[form].load(&Faults::new(is_out)).unwrap());
        prop_assert_eq!(states(&run), states(&HEALTHY_RUN));
    }
}
