use crate::Desk;
use openrf_builtin::master::{MovieWriter, map_file};
use openrf_data::{Map, PcmFormat};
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
    assert!(report.contains("not a retail program") && report.contains("2165 cels"), "{report}");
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
fn a_refused_disc_still_gives_a_report() {
    let desk = Desk::new();
    desk.write("empty.iso", "");
    let report = failed_report(&desk, "empty.iso");
    assert!(report["edition"].is_null() && findings(&report["failures"])[0].contains("is empty"), "{report}");
}
