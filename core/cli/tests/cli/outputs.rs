//! No command loses a file, or panics because it cannot write.

use crate::Desk;
use crate::map::manuals_example;
use std::fs;

/// The command must be refused for writing to `file`, and leave it as it was.
#[track_caller]
fn assert_spares(desk: &Desk, command: &str, file: &str) {
    let before = desk.read(file);
    let errors = desk.refused(command);
    assert!(errors.contains("which is also the"), "{command}: {errors}");
    assert!(desk.read(file) == before, "{command} changed {file}");
}

#[test]
fn run_spares_every_file_of_its_disc_and_its_recorded_input() {
    let desk = Desk::with_game();
    desk.ok("disc . --format iso");
    desk.ok("disc .");
    desk.write("openrf.cue", [&desk.read("openrf.cue")[..], b"FILE music.wav WAVE\nTRACK 02 AUDIO\n"].concat());
    desk.write("music.wav", "a track");
    desk.write("list.m3u", "openrf.iso\nopenrf.cue\n");
    desk.write("keys.input", "0 0 0\n");
    for (inputs, file) in [
        ("openrf.iso", "openrf.iso"),
        ("openrf.cue", "openrf.cue"),
        ("openrf.cue", "openrf.bin"),
        ("openrf.cue", "music.wav"),
        ("list.m3u", "openrf.bin"),
        ("game/RFIRE.BIN", "game/SOUND/SCORE.WAV"),
        ("--level 1 --input keys.input", "keys.input"),
    ] {
        for option in ["--wav", "--screenshot"] {
            assert_spares(&desk, &format!("run {inputs} --frames 1 {option} {file}"), file);
        }
    }
    assert_spares(&desk, "run openrf.iso --frames 1 --wav new/../openrf.iso", "openrf.iso");
    fs::hard_link(desk.path("openrf.iso"), desk.path("hard.wav")).unwrap();
    assert_spares(&desk, "run openrf.iso --frames 1 --wav hard.wav", "openrf.iso");
    assert_spares(&desk, "run openrf.iso --frames 1 --wav music.wav --screenshot openrf.iso", "music.wav");

    // What merely lies beside the disc may be replaced.
    desk.ok("run openrf.iso --frames 1 --wav music.wav");
    assert!(desk.read("music.wav").starts_with(b"RIFF"));
}

#[test]
fn two_outputs_are_never_one_file() {
    let desk = Desk::new();
    assert!(desk.refused("run --frames 1 --wav new --screenshot ./new").contains("also the output new"));
    assert!(!desk.path("new").exists());
    desk.write("island.txt", manuals_example());
    desk.write("old", "kept");
    assert_spares(&desk, "map island.txt -o old --preview ./old", "old");
    desk.write("openrf.bin", "kept");
    fs::hard_link(desk.path("openrf.bin"), desk.path("openrf.cue")).unwrap();
    assert_spares(&desk, "disc .", "openrf.bin");
}

#[test]
fn extract_and_map_spare_their_input_under_another_name() {
    let desk = Desk::new();
    desk.ok("disc . --format iso");
    fs::create_dir_all(desk.path("out/SOUND")).unwrap();
    fs::hard_link(desk.path("openrf.iso"), desk.path("out/SOUND/SCORE.WAV.wav")).unwrap();
    assert_spares(&desk, "extract openrf.iso out", "openrf.iso");
    assert!(!desk.path("out/tables.json").exists());

    desk.write("island.txt", manuals_example());
    fs::hard_link(desk.path("island.txt"), desk.path("island.png")).unwrap();
    assert_spares(&desk, "map island.txt", "island.txt");
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_seen_through() {
    let desk = Desk::new();
    desk.ok("disc . --format iso");
    for (link, target) in [("link.wav", "openrf.iso"), ("here", "."), ("dangling", "here/new"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    assert_spares(&desk, "run openrf.iso --frames 1 --wav link.wav", "openrf.iso");
    assert_spares(&desk, "run link.wav --frames 1 --wav here/openrf.iso", "openrf.iso");
    assert!(desk.refused("run --frames 1 --wav dangling --screenshot new").contains("also the output dangling"));
    assert!(!desk.path("new").exists());
    assert!(desk.refused("run --frames 1 --wav loop").contains("cannot create loop"));
}

#[cfg(target_os = "linux")]
mod streams {
    use super::*;
    use std::process::Stdio;

    /// A full device, and a pipe whose reader has gone.
    fn broken_streams() -> [Stdio; 2] {
        [fs::File::options().write(true).open("/dev/full").unwrap().into(), std::io::pipe().unwrap().1.into()]
    }

    #[track_caller]
    fn assert_fails(command: &mut std::process::Command, words: &str) {
        let output = command.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && errors.contains(words), "{command:?}: {}: {errors}", output.status);
    }

    #[test]
    fn standard_output_that_takes_nothing_is_an_error() {
        let desk = Desk::new();
        desk.write("island.txt", manuals_example());
        for arguments in [
            "--help",
            "run --frames 1",
            "run --frames 1 --trace 1",
            "check absent.iso",
            "check absent.iso --json",
            "disc . --format iso",
            "map island.txt",
            "autoplay --level 101 --duels",
        ] {
            for stream in broken_streams() {
                assert_fails(desk.command(arguments.split(' ')).stdout(stream), "cannot write to standard output");
            }
        }
    }

    #[test]
    fn standard_error_that_takes_nothing_still_fails_in_order() {
        let desk = Desk::with_game();
        desk.write("game/SOUND/SCORE.WAV", "placeholder");
        desk.write("bad.txt", "map:\n.h?F.");
        for arguments in ["run game --frames 1", "run absent.iso --frames 1", "map bad.txt"] {
            for stream in broken_streams() {
                assert_fails(desk.command(arguments.split(' ')).stderr(stream), "");
            }
        }
    }

    #[test]
    fn an_output_file_on_a_full_device_is_named() {
        let desk = Desk::new();
        for options in ["1 --wav", "30 --wav", "1 --screenshot"] {
            assert!(desk.refused(&format!("run --frames {options} /dev/full")).contains("cannot write /dev/full"));
        }
    }

    #[test]
    fn the_file_behind_standard_output_is_an_output_too() {
        let desk = Desk::new();
        let file = fs::File::create(desk.path("out")).unwrap();
        assert_fails(desk.command("run --frames 1 --wav out".split(' ')).stdout(file), "also standard output");
    }
}
