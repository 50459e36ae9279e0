use crate::Desk;
use openrf_data::{HighScores, ScoreName, TimeRecord};

/// An RFire_HS file with one best time and one game between two players.
fn original(player: &str, milliseconds: u32) -> Vec<u8> {
    let mut table = HighScores::default();
    table.record_time(TimeRecord::new("Worlds/1Player/Level1/RFMAP001.RFM", 0, ScoreName::new(player), milliseconds));
    table.record_duel(["Zed", "Amy"].map(ScoreName::new), Some(0));
    table.to_file(*b"retufire")
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_import_keeps_the_better_record_and_counts_no_game_twice() {
    let desk = Desk::new();
    desk.write("fast", original("Zoë", 61_230));
    desk.write("slow", original("Bob", 90_000));
    for file in ["slow", "fast", "slow"] {
        desk.ok(&format!("scores game.srm --import {file}"));
    }
    assert_eq!(
        words(&desk.ok("scores game.srm --export RFire_HS")),
        "Level Map Player Best time 1 RFMAP001 Zoë 1:01.23 Player Wins Player Wins Draws Amy 0 Zed 1 0"
    );
    assert_eq!(desk.read("RFire_HS"), desk.read("fast"));
}

#[test]
fn another_save_file_is_imported_through_a_symbolic_link_that_stays_one() {
    let desk = Desk::new();
    desk.write("scores", original("Amy", 90_000));
    desk.write("old.srm", include_bytes!("compressed.srm"));
    std::os::unix::fs::symlink("real.srm", desk.path("link.srm")).unwrap();
    desk.ok("scores link.srm --import scores");
    let merged = desk.ok("scores link.srm --import old.srm");
    let file = desk.read("real.srm");
    assert!(words(&merged).contains("1 RFMAP001 Amy 1:01.23") && desk.path("link.srm").is_symlink(), "{merged}");
    assert!(desk.ok("scores link.srm --import old.srm") == merged && desk.read("real.srm") == file);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_none_is_overwritten() {
    let desk = Desk::new();
    desk.write("scores", original("Amy", 1));
    desk.write("other.srm", "the save file of some other game");
    desk.write("zipped.srm", "#RZIPv\x09#");
    assert!(desk.refused("scores none.srm").contains("cannot read none.srm"));
    assert!(desk.refused("scores other.srm --import scores").contains("not written by OpenRF"));
    assert!(desk.refused("scores zipped.srm --import scores").contains("SaveRAM Compression"));
    assert!(
        desk.refused("scores new.srm --import other.srm").contains("as an RFire_HS file, it is not a high-score table")
    );
    assert!(desk.refused("scores scores --import scores").contains("also the input scores"));
    assert!(!desk.path("new.srm").exists());
    assert!(desk.refused("scores new.srm --import scores --export other.srm").contains("cannot export to other.srm"));
    assert_eq!(desk.read("other.srm"), b"the save file of some other game");
}

#[test]
fn a_save_file_that_retroarch_compressed_reads_and_imports_like_a_plain_one() {
    // Written by RetroArch 1.14 with SaveRAM Compression on.
    let compressed = include_bytes!("compressed.srm");
    let desk = Desk::new();
    desk.write("game.srm", compressed);
    desk.write("slow", original("Bob", 90_000));
    assert!(words(&desk.ok("scores game.srm")).contains("1 RFMAP001 Amy 1:01.23"));
    let merged = words(&desk.ok("scores game.srm --import slow"));
    assert!(merged.contains("1 RFMAP001 Amy 1:01.23") && merged.contains("Amy 0 Zed 1 0"), "{merged}");

    for length in [10, 20, 22, compressed.len() - 1] {
        desk.write("cut.srm", &compressed[..length]);
        assert!(desk.refused("scores cut.srm --import slow").contains("damaged or cut short"));
        assert_eq!(desk.read("cut.srm"), compressed[..length]);
    }
}
