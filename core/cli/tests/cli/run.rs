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

#[cfg(unix)]
#[test]
fn a_reader_that_has_gone_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_openrf"));
    let output = command.args(["run", "--frames", "1"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (None, "".into()));
}
