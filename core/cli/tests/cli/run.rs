use crate::{Desk, read_png};

#[test]
fn a_run_writes_its_last_picture_and_all_its_sound() {
    let desk = Desk::new();
    desk.ok("run --frames 70 --demo fire --screenshot shots/last.png --wav sound.wav");
    let (width, height, pixels) = read_png(&desk.path("shots/last.png"));
    assert!((width, height) == (640, 480) && pixels.iter().any(|&pixel| pixel != pixels[0]));
    let mut sound = hound::WavReader::open(desk.path("sound.wav")).unwrap();
    assert_eq!((sound.spec().sample_rate, sound.duration()), (44_100, 70 * 7056 / 10));
    assert!(sound.samples::<i16>().any(|sample| sample.unwrap() != 0));
}

#[test]
fn the_scale_changes_only_the_video_hash() {
    let desk = Desk::new();
    let [large, small] = [2, 1].map(|scale| desk.ok(&format!("run --frames 5 --demo 2p --scale {scale}")));
    assert_eq!(large.lines().zip(small.lines()).map(|(a, b)| a == b).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_demo_starts_the_first_map_of_its_kind() {
    let desk = Desk::new();
    assert_eq!(desk.ok("run --frames 2 --demo 2p"), desk.ok("run --frames 2 --demo 2p --level 101"));
    assert_eq!(desk.ok("run --frames 2 --demo jeep"), desk.ok("run --frames 2 --demo jeep --level 1"));
}

#[test]
fn what_cannot_be_run_is_named() {
    let desk = Desk::new();
    assert!(desk.refused("run --frames 1 --level 99").contains("no map 99"));
    assert!(desk.refused("run --frames 1 --demo tank").contains("2pspectate"));
    assert!(desk.refused("run nowhere.cue --frames 1").contains("nowhere.cue"));
}

/// A desk with the reference port's plain disc, and the input and the trace of its duel on map 101.
fn recorded_duel() -> (Desk, &'static str, &'static str) {
    let desk = Desk::new();
    desk.write("plain.zip", include_bytes!("../../../../tests/reference/plain.zip"));
    let input = include_str!("../../../../tests/reference/runs/plain-101.input");
    (desk, input, include_str!("../../../../tests/reference/runs/plain-101.trace"))
}

#[test]
fn recorded_input_gives_the_reference_trace_however_its_file_was_saved() {
    let (desk, input, trace) = recorded_duel();
    let expected: String = trace.split_inclusive('\n').take(2).collect();
    let untidy = format!("\u{feff}{}", input.replace(' ', " \t").replace('\n', " \r\n\r\n").to_uppercase());
    let utf_16 = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [input.into(), untidy.into_bytes(), utf_16] {
        desk.write("duel.input", bytes);
        let printed =
            desk.ok("run plain.zip --level 101 --frames 600 --input duel.input --trace 250 --rules reference");
        assert_eq!(printed, expected);
    }
}

#[test]
fn a_trace_changes_neither_the_screenshot_nor_the_sound() {
    let (desk, input, _) = recorded_duel();
    desk.write("duel.input", input);
    let [whole, traced] = ["", " --trace 50"].map(|trace| {
        desk.ok(&format!(
            "run plain.zip --level 101 --frames 70 --input duel.input --screenshot a.png --wav a.wav{trace}"
        ));
        [desk.read("a.png"), desk.read("a.wav")]
    });
    assert!(whole == traced);
}

#[test]
fn input_and_rules_that_cannot_be_played_are_named() {
    let desk = Desk::new();
    desk.write("bad.input", b"0 0 0\r\n\r\n7 f\xffre 0\r\n");
    assert!(desk.refused("run --frames 1 --level 1 --input bad.input").contains("bad.input: line 3: "));
    assert!(desk.refused("run --frames 1 --level 1 --input absent.input").contains("cannot read absent.input"));
    assert!(desk.refused("run --frames 1 --input bad.input").contains("--level"));
    assert!(desk.refused("run --frames 1 --trace 0").contains("--trace"));
    assert!(desk.refused("run --frames 1 --rules house").contains("reference"));
}

#[test]
fn a_notice_about_the_disc_is_printed_once() {
    let desk = Desk::with_game();
    desk.write("game/SOUND/SCORE.WAV", "placeholder");
    let outcome = desk.run(["run", "game", "--frames", "1"]);
    let errors = outcome.errors;
    assert!(outcome.succeeded && errors.starts_with("note: No music") && errors.lines().count() == 1, "{errors}");
}
