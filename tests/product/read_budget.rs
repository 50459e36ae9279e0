//! No frame reads more than 2 MiB through the VFS, in any form of the disc.

use std::sync::LazyLock;

use openrf_app::{App, Buttons, Place, Settings};
use openrf_builtin::master::{cue_sheet, iso_image, raw_image};
use openrf_data::paths;
use openrf_disc::MemoryStorage;

use crate::harness::*;
use crate::memory::{alone, heap_bytes};

const BUDGET: u64 = 2 << 20;
const BLOCK: usize = 0x10000;
const FRAMES_IN_A_BLOCK: usize = 3;
const FRAME: usize = 15_000;
/// A fifth of a second at 22,050 Hz, in stereo.
const SOUND_IN_A_BLOCK: usize = 17_640;

/// Bytes that deflate packs only a little, as it does recorded music and Cinepak.
fn noise(len: usize) -> Vec<u8> {
    static POOL: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        // Longer than any packer looks back, and of a length that no sector or block divides.
        std::iter::successors(Some(1), next).map(|state| (state >> 57) as u8).take(1_000_003).collect()
    });
    let mut bytes = POOL.repeat(len.div_ceil(POOL.len()));
    bytes.truncate(len);
    bytes
}

/// A movie with the retail block size and data rate, each of whose frames is a new picture.
fn movie(blocks: usize) -> Vec<u8> {
    let mut file = [vec![0; 0x1000], noise(blocks * BLOCK)].concat();
    let mut put = |at: usize, bytes: &[u8]| file[at..][..bytes.len()].copy_from_slice(bytes);
    let layout = [(0, 0x1000), (4, BLOCK), (8, blocks), (0xd8, blocks * FRAMES_IN_A_BLOCK), (0x148, 320), (0x14c, 240)];
    let sound = [(0x98, 2 << 16 | 1), (0x9c, 22_050), (0xa6, 16)];
    layout.into_iter().chain(sound).for_each(|(at, value)| put(at, &(value as u32).to_le_bytes()));
    for block in 0..blocks {
        let start = 0x1000 + block * BLOCK;
        put(
            start + 8,
            &[BLOCK - SOUND_IN_A_BLOCK, SOUND_IN_A_BLOCK / 4, 0x20].map(|n| (n as u32).to_le_bytes()).concat(),
        );
        for frame in 0..FRAMES_IN_A_BLOCK {
            let record = 0x20 + frame * (8 + FRAME);
            let next = if frame + 1 < FRAMES_IN_A_BLOCK { record + 8 + FRAME } else { 0 };
            let number = block * FRAMES_IN_A_BLOCK + frame;
            put(start + record, &[next, number << 16].map(|n| (n as u32).to_le_bytes()).concat());
            // One strip, with a codebook and an entry of it for each 4x4 pixels. The noise fills in both.
            let words = |words: &[usize]| words.iter().flat_map(|&n| (n as u16).to_be_bytes()).collect::<Vec<_>>();
            put(start + record + 8, &words(&[0, FRAME, 320, 240, 1, 0x1000, FRAME - 10, 0, 0, 240, 320, 0x2200, 1540]));
            put(start + record + 8 + 22 + 1540, &words(&[0x3200, FRAME - 22 - 1540]));
        }
    }
    file
}

/// The built-in game with these movies, by their numbers of blocks, and a score of at least this length.
fn forms(movies: &[(&str, usize)], score_len: usize) -> [(&'static str, MemoryStorage); 3] {
    let mut files = builtin_files();
    for (path, bytes) in &mut files {
        if let Some(&(_, blocks)) = movies.iter().find(|(movie, _)| movie == path) {
            *bytes = movie(blocks);
        } else if path == paths::SCORE {
            bytes.extend(noise(score_len.saturating_sub(bytes.len())));
        }
    }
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
        // The built-in game has one victory movie. The score stands in for the bytes of the other three.
        let movies = [("TITLE/TWI.STM", 34), ("TITLE/PROLIFIC.STM", 43), ("TITLE/RF.STM", 136), ("TITLE/WIN.STM", 313)];
        for (path, files) in forms(&movies, 245_000_000) {
            hold_to_the_budget(path, &files);
        }
    });
}
