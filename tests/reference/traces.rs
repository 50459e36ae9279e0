//! Games played from recorded input, compared at every checkpoint.

use std::collections::BTreeSet;

use openrf_app::{App, Checkpoint, Fnv, RecordedInput, Wanted};

use crate::{load_disc, path, read, test_each};

const FRAMES_PER_CHECKPOINT: u32 = 250;

test_each! { check_trace:
    odd_1_3 = "odd-1-3", odd_1_101 = "odd-1-101", odd_2_4 = "odd-2-4",
    odd_2_102 = "odd-2-102", odd_3_5 = "odd-3-5", odd_3_103 = "odd-3-103",
    plain_1 = "plain-1", plain_2 = "plain-2", plain_3 = "plain-3",
    plain_4 = "plain-4", plain_5 = "plain-5", plain_6 = "plain-6",
    plain_7 = "plain-7", plain_8 = "plain-8", plain_9 = "plain-9",
    plain_10 = "plain-10", plain_11 = "plain-11", plain_12 = "plain-12",
    plain_13 = "plain-13", plain_14 = "plain-14", plain_15 = "plain-15",
    plain_16 = "plain-16", plain_17 = "plain-17", plain_18 = "plain-18",
    plain_101 = "plain-101", plain_102 = "plain-102", plain_103 = "plain-103",
    plain_104 = "plain-104", plain_105 = "plain-105", plain_106 = "plain-106",
    plain_107 = "plain-107", plain_108 = "plain-108", plain_109 = "plain-109",
}

#[test]
fn every_trace_has_a_test() {
    let files = path("runs").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let tested = GAMES.iter().flat_map(|game| [format!("{game}.input"), format!("{game}.trace")]);
    assert_eq!(files.collect::<BTreeSet<_>>(), tested.collect());
}

/// `game` is a disc's name and a map's number, as in `odd-1-101`.
fn check_trace(game: &str) {
    let (disc, map) = game.rsplit_once('-').unwrap();
    let input: RecordedInput = read(&format!("runs/{game}.input")).parse().unwrap();
    let trace = read(&format!("runs/{game}.trace"));
    assert!(!trace.is_empty(), "{game} has no checkpoints");

    let mut app = App::headless(load_disc(disc), map.parse().unwrap(), None).unwrap();
    let mut audio = Fnv::default();
    let mut expected_lines = trace.lines().peekable();
    let mut frames_run = 0;
    while expected_lines.peek().is_some() {
        let words = input.words_at(frames_run);
        frames_run += 1;
        let is_checkpoint = frames_run.is_multiple_of(FRAMES_PER_CHECKPOINT);
        let frame = app.run_recorded_frame(words, Wanted { video: is_checkpoint, audio: true });
        audio.add_samples(frame.float_samples);
        if let Some(expected) = expected_lines.next_if(|_| is_checkpoint) {
            let found = Checkpoint::new(frames_run, &frame, audio).to_string();
            assert!(
                found == expected,
                "{game} first differs at the checkpoint after {frames_run} frames (FRAMES VIEW AUDIO)\n\
                 reference: {expected}\n\
                 engine:    {found}\n\
                 To see it: openrf run tests/reference/{disc}.zip --level {map} --frames {frames_run} \
                 --input tests/reference/runs/{game}.input --trace {frames_run} --screenshot {game}.png"
            );
        }
    }
}
