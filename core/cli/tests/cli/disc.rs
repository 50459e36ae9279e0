use crate::Desk;

#[test]
fn every_form_of_the_disc_plays_like_the_built_in_game() {
    let desk = Desk::new();
    let expected = desk.ok("run --frames 3 --level 1");
    for (format, content) in [("cue", "a/b/openrf.cue"), ("iso", "a/b/openrf.iso"), ("folder", "a/b/RFIRE.BIN")] {
        assert_eq!(desk.ok(&format!("disc a/b --format {format}")).trim().replace('\\', "/"), content);
        assert_eq!(desk.ok(&format!("run {content} --frames 3 --level 1")), expected);
    }
    assert_eq!(desk.read("a/b/openrf.bin").len() / 2352, desk.read("a/b/openrf.iso").len() / 2048);
}

#[test]
fn a_folder_that_holds_another_copy_of_the_game_is_left_alone() {
    let desk = Desk::new();
    desk.write("RFIRE.BIN", "the only copy");
    assert!(desk.refused("disc . --format folder").contains("RFIRE.BIN exists and differs"));
    assert!(desk.read("RFIRE.BIN") == b"the only copy" && !desk.path("ART").exists());
}
