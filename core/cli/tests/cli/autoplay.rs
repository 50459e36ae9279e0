use crate::Desk;

#[test]
fn every_built_in_map_for_one_is_won() {
    let report = Desk::new().ok("autoplay --all");
    assert!(report.starts_with("map 1      won "), "{report}");
    assert!(report.ends_with("36 of 36 won\n"), "{report}");
}

#[test]
fn a_map_that_cannot_be_won_is_a_failure() {
    let desk = Desk::with_game();
    let rocks = "^".repeat(9);
    desk.write(
        "pen.txt",
        format!("tanks: 0\nmsvs: 0\nhelicopters: 0\nmap:\n{rocks}....\n^...h...^.F..\n^.......^....\n{rocks}....\n"),
    );
    desk.ok("map pen.txt");
    desk.write("game/WORLDS/1PLAYER/LEVEL1/RFMAP001.RFM", desk.read("pen.rfm"));
    let outcome = desk.run(["autoplay", "game", "--level", "1"]);
    assert!(!outcome.succeeded && outcome.out.ends_with("0 of 1 won\n"), "{}", outcome.out);
}

#[test]
fn duels_are_tallied_by_pairing() {
    let table = Desk::new().ok("autoplay --duels --level 103");
    let uneven: Vec<_> = table.lines().nth(4).unwrap().split_whitespace().collect();
    assert_eq!(uneven, ["Soldier", "v", "Recruit", "2", "2", "0", "0", "0"], "{table}");
}

#[test]
fn a_missing_or_unsuitable_map_is_named() {
    let desk = Desk::new();
    assert!(desk.refused("autoplay --level 99").contains("the disc has no map 99"));
    assert!(desk.refused("autoplay --duels --level 1").contains("a duel needs a map for two players"));
}

#[test]
fn a_map_file_is_played_and_its_name_is_printed_as_it_is_but_for_control_characters() {
    let desk = Desk::new();
    let mut map = openrf_maps::compile(crate::map::manuals_example().as_bytes()).unwrap().map;
    map.name = "Smuggler's \"Île\"\x1b[2J".into();
    desk.write("cove.rfm", openrf_maps::map_file(&map));
    let report = desk.ok("autoplay --map cove.rfm");
    assert!(report.starts_with("cove.rfm   won "), "{report}");
    assert!(report.ends_with("  Smuggler's \"Île\"\\u{1b}[2J\n1 of 1 won\n"), "{report}");
}
