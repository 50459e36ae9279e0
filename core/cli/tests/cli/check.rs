use crate::Desk;
use openrf_builtin::master::{MovieWriter, installed_copy, iso_image, map_file, raw_image};
use openrf_data::{Map, PcmFormat};
use openrf_disc::limits::WHOLE_FILE_BYTES;
use serde_json::Value;

/// The report on a disc that does not pass.
fn failed_report(desk: &Desk, disc: &str) -> Value {
    let outcome = desk.run(["check", disc, "--json"]);
    assert!(!outcome.succeeded);
    serde_json::from_str(&outcome.out).unwrap()
}

fn findings(list: &Value) -> Vec<String> {
    let text =
        |finding: &Value| format!("{}: {}", finding["item"].as_str().unwrap(), finding["cause"].as_str().unwrap());
    list.as_array().unwrap().iter().map(text).collect()
}

#[test]
fn the_built_in_disc_passes() {
    let desk = Desk::new();
    desk.ok("disc . --format iso");
    let report = desk.ok("check openrf.iso");
    assert!(report.contains("Edition  the built-in game") && report.contains("2165 cels"), "{report}");
    assert!(report.ends_with("Nothing failed.\n") && !report.contains("Note"), "{report}");
}

#[test]
fn each_flaw_is_listed_once_with_its_cause() {
    let desk = Desk::with_game();
    std::fs::remove_dir_all(desk.path("game/WORLDS/2PLAYER")).unwrap();
    let sea = Map { name: "Sea".into(), width: 2, height: 2, tiles: vec![1; 4], ..Map::default() };
    desk.write("game/WORLDS/1PLAYER/LEVEL1/RFMAP099.RFM", map_file(&sea));
    desk.write("game/ART/PAUSE16.RFA", "unused");
    desk.write("game/ART/2PMSCR.RFA", "used");
    desk.write("game/SOUND/DRUMS.WAV", "found when loading too");
    desk.write("game/SOUND/SCORE.WAV", &desk.read("game/SOUND/SCORE.WAV")[..1044]);
    let mut movie = MovieWriter::new(8, 8, 15, 3);
    movie.push(&[[9; 3]; 64]);
    let mut movie = movie.finish(PcmFormat { rate: 11_025, channels: 1, bits: 8 }, &[]);
    movie[0xd8] += 1;
    std::fs::create_dir_all(desk.path("game/TITLE")).unwrap();
    desk.write("game/TITLE/RF.STM", movie);

    let report = failed_report(&desk, "game");
    let expected = [
        "loading: SOUND/DRUMS.WAV cannot be used: it is not a WAVE file",
        "ART/2PMSCR.RFA: it is not a Windows bitmap",
        "SOUND/SCORE.WAV: its 1000 bytes of sound end before tracks [",
        "TITLE/RF.STM: frame 1: it has no such frame",
        "WORLDS/1PLAYER/LEVEL1/RFMAP099.RFM: \"Sea\" cannot be played",
    ];
    let failures = findings(&report["failures"]);
    assert!(failures.len() == 5 && failures.iter().zip(expected).all(|(a, b)| a.starts_with(b)), "{failures:#?}");
    assert_eq!(findings(&report["notes"]), ["ART/PAUSE16.RFA: it is not a Windows bitmap; the game does not use it"]);
}

#[test]
fn an_installed_copy_passes_with_notes_in_each_of_its_forms() {
    let (desk, disc) = (Desk::new(), openrf_libretro::builtin_disc());
    // One map will do, and each is played.
    let kept = disc.paths().filter(|path| !path.starts_with("WORLDS") || path.ends_with("001.RFM"));
    for (path, bytes) in
        installed_copy(kept.map(|path| (path.into(), disc.file(path).unwrap().read_start(WHOLE_FILE_BYTES).unwrap())))
    {
        let path = format!("Games/Fire/{path}");
        std::fs::create_dir_all(desk.path(&path).parent().unwrap()).unwrap();
        desk.write(&path, bytes);
    }
    let zip = std::process::Command::new("zip").args(["-qr", "fire.zip", "Games"]).current_dir(desk.path("")).status();
    assert!(zip.unwrap().success());
    for form in ["Games/Fire", "Games/Fire/Rfire.bin", "fire.zip"] {
        let report: Value = serde_json::from_str(&desk.ok(&format!("check {form} --json"))).unwrap();
        let notes = findings(&report["notes"]);
        let expected = ["loading: No music in play", "movies: there are none"];
        assert!(notes.len() == 2 && notes.iter().zip(expected).all(|(a, b)| a.starts_with(b)), "{notes:#?}");
    }
    desk.write("Games/Fire/Art/Newreqlg.rfa", "flawed");
    let failures = findings(&failed_report(&desk, "Games/Fire")["failures"]);
    assert_eq!(failures, ["ART/NEWREQLG.RFA: it is not a Windows bitmap"]);
}

#[test]
fn a_disc_that_has_some_movies_must_have_them_all() {
    let desk = Desk::with_game();
    std::fs::remove_dir_all(desk.path("game/WORLDS/1PLAYER")).unwrap();
    for path in ["TITLE/TWI.STM", "TITLE/WIN.STM", "ART/TRANS.TBL"] {
        std::fs::remove_file(desk.path(&format!("game/{path}"))).unwrap();
    }
    desk.write("game/TITLE/SPARE.BMP", "unused");
    let report = failed_report(&desk, "game");
    let missing = |path| format!("{path}: the game shows it, but it is missing");
    assert_eq!(findings(&report["failures"]), ["TITLE/TWI.STM", "TITLE/WIN.STM"].map(missing));
    let notes = findings(&report["notes"]);
    assert!(
        notes.len() == 2 && notes[0].starts_with("ART/TRANS.TBL") && notes[1].contains("does not use"),
        "{notes:?}"
    );
}

#[test]
fn a_damaged_sector_or_zip_member_fails_and_is_named() {
    let (desk, disc) = (Desk::new(), openrf_libretro::builtin_disc());
    let kept = disc.paths().filter(|path| !path.starts_with("WORLDS") || path.ends_with("001.RFM"));
    let mut files =
        installed_copy(kept.map(|path| (path.into(), disc.file(path).unwrap().read_start(WHOLE_FILE_BYTES).unwrap())));
    files.iter_mut().for_each(|(path, _)| *path = path.to_uppercase());
    files.push(("MANUAL.TXT".into(), b"A file that the game never reads".to_vec()));
    let iso = iso_image("A", &files).unwrap();
    desk.write("a.iso", &iso);
    let zip = std::process::Command::new("zip").args(["-q0", "a.zip", "a.iso"]).current_dir(desk.path("")).status();
    assert!(zip.unwrap().success());
    for (name, mut bytes, named) in [("a.bin", raw_image(&iso), "MANUAL.TXT"), ("a.zip", desk.read("a.zip"), "a.iso")] {
        let at = bytes.windows(16).position(|window| window == b"game never reads").unwrap();
        bytes[at] ^= 1;
        desk.write(name, bytes);
        let failures = findings(&failed_report(&desk, name)["failures"]);
        assert!(matches!(&failures[..], [it] if it.starts_with(&format!("{named}: it is damaged"))), "{failures:?}");
    }
}

#[test]
fn a_refused_disc_still_gives_a_report() {
    let desk = Desk::new();
    desk.write("empty.iso", "");
    let report = failed_report(&desk, "empty.iso");
    assert!(report["edition"].is_null() && findings(&report["failures"])[0].contains("is empty"), "{report}");
}
