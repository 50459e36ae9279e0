//! The installer, with this tool beside it, over what release 0.1.0 installed and saved.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::Desk;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const GAME: &str = ".config/retroarch/downloads/openrf";
const SAVES: &str = ".config/retroarch/saves";

/// A home folder with the old cue sheet installed, and the new archive unpacked in it.
fn home() -> Desk {
    let desk = Desk::new();
    desk.write("core.so", "the core");
    let mut stage = Command::new(Path::new(REPOSITORY).join("scripts/stage.sh"));
    assert!(stage.args([desk.path("core.so"), desk.path("archive")]).status().unwrap().success());
    symlink(env!("CARGO_BIN_EXE_openrf"), desk.path("archive/openrf")).unwrap();
    desk.ok("disc archive/game");
    fs::rename(desk.path("archive/game/openrf.cue"), desk.path("archive/game/OpenRF.cue")).unwrap();
    desk.ok(&format!("disc {GAME}"));
    desk.write(".config/retroarch/retroarch.cfg", "");
    fs::create_dir_all(desk.path(SAVES)).unwrap();
    desk
}

fn install(desk: &Desk) -> String {
    let mut script = Command::new(desk.path("archive/install.sh"));
    script.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", desk.path(""));
    let output = script.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn old_save(name: &str) -> Vec<u8> {
    let packed = fs::read(format!("{REPOSITORY}/tests/samples/format-1/save-ram/{name}.deflate")).unwrap();
    miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()
}

#[test]
fn the_old_sheet_goes_and_its_records_are_merged_once() {
    let desk = home();
    let [old, new] = ["openrf", "OpenRF"].map(|name| format!("{SAVES}/{name}.srm"));
    desk.write(&old, old_save("imported"));
    desk.write(&new, old_save("played"));
    desk.write("expected.srm", old_save("played"));
    let (unmerged, merged) = (desk.ok("scores expected.srm"), desk.ok(&format!("scores expected.srm --import {old}")));

    install(&desk);
    assert!(desk.path(GAME).join("OpenRF.cue").exists() && !desk.path(GAME).join("openrf.cue").exists());
    assert!(desk.ok(&format!("scores {new}")) == desk.ok("scores expected.srm") && merged != unmerged);
    assert!(desk.read(&old) == old_save("imported"));

    // The player deletes those records, and installs again.
    desk.write(&new, old_save("played"));
    install(&desk);
    assert!(desk.read(&new) == old_save("played"));
}

#[test]
fn a_save_that_both_names_find_is_left_alone() {
    let desk = home();
    desk.write(&format!("{SAVES}/openrf.srm"), old_save("played"));
    // As on a file system that ignores case.
    fs::hard_link(desk.path(SAVES).join("openrf.srm"), desk.path(SAVES).join("OpenRF.srm")).unwrap();
    assert!(!install(&desk).contains(".srm") && desk.read(&format!("{SAVES}/OpenRF.srm")) == old_save("played"));
}

#[test]
fn a_save_that_cannot_be_merged_is_named_and_a_sheet_of_the_players_own_is_kept() {
    let desk = home();
    desk.write(&format!("{GAME}/openrf.cue"), "FILE \"mine.bin\" BINARY\n");
    desk.write(&format!("{GAME}/openrf.srm"), "nonsense");
    assert!(install(&desk).contains("openrf.srm could not be merged"));
    assert!(desk.path(GAME).join("openrf.cue").exists() && desk.read(&format!("{GAME}/openrf.srm")) == b"nonsense");
}
