//! No frame reads more than 2 MiB through the VFS, in any form of the disc.

use openrf_app::{App, Buttons, Place, Settings};
use openrf_builtin::master::{cue_sheet, iso_image, raw_image};
use openrf_disc::MemoryStorage;
use openrf_fuzz::large_disc::{RETAIL_MOVIES, RETAIL_SCORE_SIZE, swell};

use crate::harness::*;
use crate::memory::{alone, heap_bytes};

const BUDGET: u64 = 2 << 20;

/// The built-in game with these movies, by their numbers of blocks, and a score of at least this length.
fn forms(movies: &[(&str, usize)], score_len: usize) -> [(&'static str, MemoryStorage); 3] {
    let mut files = builtin_files();
    swell(&mut files, movies, score_len);
    let bin = raw_image(&iso_image("RFIRE", &files).unwrap());
    let [chd, zip] = packed_images(&bin);
    let one = |path, bytes: Vec<u8>| (path, MemoryStorage::default().with(path, bytes));
    let cue = MemoryStorage::default().with("a.cue", cue_sheet("a.bin")).with("a.bin", bin);
    [("a.cue", cue), one("a.chd", chd), one("a.zip", zip)]
}

/// A core whose every frame is held to the budget.
struct Metered {
    core: Core,
    most: u64,
    reader: App,
}

impl Metered {
    fn new(path: &str, files: &MemoryStorage) -> Self {
        let host = Host::with_options(&[("openrf_resolution", "320x240")]).and(|host| host.files = files.clone());
        Self { core: Core::with_content(host, Some(path)), most: 0, reader: App::new(builtin(), Settings::default()) }
    }

    /// Loads a state if there is one, and shows a frame.
    fn show(&mut self, state: Option<&[u8]>) -> Output {
        let before = self.core.host().bytes_read;
        assert!(state.is_none_or(|state| self.core.restore(state)));
        let output = self.core.wait(1)[0];
        let read = self.core.host().bytes_read - before;
        assert!(read <= BUDGET, "a frame read {read} bytes");
        self.most = self.most.max(read);
        output
    }

    /// Frames that are neither shown nor heard read nothing, so the next shown one has to jump.
    fn hide(&mut self, input: &[Buttons]) {
        let before = self.core.host().bytes_read;
        input.iter().for_each(|&buttons| self.core.skip(buttons, 1));
        assert_eq!(self.core.host().bytes_read, before);
    }

    fn place(&mut self) -> Place {
        self.reader.load_state(&self.core.state()).unwrap();
        self.reader.place()
    }

    /// Waits out the present screen, and keeps a state from now and then with the frame that followed it.
    fn watch(&mut self, moments: &mut Vec<(Vec<u8>, Output)>) {
        let place = self.place();
        while self.place() == place {
            moments.push((self.core.state(), self.show(None)));
            self.hide(&[Buttons::NONE; 45]);
        }
    }
}

fn hold_to_the_budget(path: &str, files: &MemoryStorage) {
    let mut run = Metered::new(path, files);
    let loading = run.core.host().bytes_read;
    let mut moments = Vec::new();
    run.watch(&mut moments);
    let late_in_the_opening = moments[moments.len() - 2].clone();
    while run.place() != Place::Level {
        run.show(None);
        run.hide(&[Buttons::B, Buttons::NONE]);
    }
    for input in winning_input(&run.core.state()).chunks(100) {
        let state = run.core.state();
        moments.push((state.clone(), run.show(None)));
        assert!(run.core.restore(&state));
        run.hide(input);
    }
    assert_eq!(run.place(), Place::Ending);
    run.watch(&mut moments);

    // Rewinding, and then jumps between movies and tracks in no order.
    let jumps = (0..moments.len()).step_by(3).map(|index| &moments[index * 37 % moments.len()]);
    for (state, _) in moments.iter().rev().chain(jumps) {
        run.show(Some(state));
    }

    // A state from deep in a movie has its sound at once, and its very picture within half a second.
    let (state, expected) = late_in_the_opening;
    let mut fresh = Metered::new(path, files);
    assert_eq!(fresh.show(Some(&state)).audio, expected.audio);
    assert!((0..30).any(|_| fresh.show(Some(&state)) == expected));
    let loaded = heap_bytes();
    fresh.core.unload();
    let heap = loaded.saturating_sub(heap_bytes());
    let [loading, heap, most] = [loading, heap as u64, run.most.max(fresh.most)].map(|bytes| bytes as f64 / 1e6);
    println!("{path}: loading reads {loading:.1} MB, a frame at most {most:.2} MB; heap in a movie {heap:.1} MB");
}

/// What a frame reads depends on the spacing of seek points, which is the same for any image up to a full CD.
#[test]
fn no_frame_reads_more_than_2_mib() {
    for (path, files) in forms(&[("TITLE/RF.STM", 136)], 0) {
        hold_to_the_budget(path, &files);
    }
}

#[test]
#[ignore = "packing 285 MB twice takes half a minute"]
fn no_frame_reads_more_than_2_mib_of_a_disc_of_retail_size() {
    alone(|| {
        for (path, files) in forms(&RETAIL_MOVIES, RETAIL_SCORE_SIZE) {
            hold_to_the_budget(path, &files);
        }
    });
}
