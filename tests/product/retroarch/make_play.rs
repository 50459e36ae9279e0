//! `make play` and the script that finds its tools.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use super::driver::{RetroArch, clean_command};
use crate::harness::*;

const DISC: &str = "Tom's $games/Return Fire (Europe)";

/// `make play` of a disc in `folder`. A `cargo` that does nothing leaves it the core that these tests were built with.
fn make_play(folder: &Path) -> Command {
    fs::create_dir_all(folder.join("release")).unwrap();
    symlink(library_path(), folder.join("release/libopenrf_libretro.so")).unwrap();
    symlink("/bin/true", folder.join("cargo")).unwrap();
    let (games, name) = DISC.split_once('/').unwrap();
    let sheet = write_cue(&folder.join(games), name);

    let mut make = clean_command("make");
    make.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    make.env("CARGO_TARGET_DIR", folder).current_dir(repository(""));
    make.args(["play", &format!("DISC={}", sheet.display())]);
    make
}

#[test]
fn with_a_display_it_plays_the_disc_and_leaves_the_configuration_alone() {
    let retroarch = RetroArch::without_core().setting("config_save_on_exit", "true").option("openrf_boot", "1p");
    let (path, make) = (retroarch.configuration(), make_play(retroarch.home()));
    let configuration = fs::read(&path).unwrap();
    let mut running = retroarch.start_through(make);
    running.wait_for_log(DISC, 1);
    running.send("QUIT");
    assert!(running.wait().success(), "{}", running.log());
    assert_eq!(fs::read(&path).unwrap(), configuration);
    let log = fs::read_to_string(running.home().join("play/retroarch.log")).unwrap();
    assert!(log.contains("Initializing rewind buffer"), "{log}");
}

#[test]
fn without_a_display_it_says_so_and_leaves_a_screenshot() {
    let folder = tempfile::tempdir().unwrap();
    let output = make_play(folder.path()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{said}{}", String::from_utf8_lossy(&output.stderr));
    assert!(said.contains("There is no display") && said.contains(DISC), "{said}");
    let screenshot = said.lines().find_map(|line| line.strip_prefix("Screenshot: ")).unwrap();
    assert!(Picture::from_png(&fs::read(screenshot).unwrap()).colours() > 30);
}

#[test]
fn where_nothing_can_be_installed_the_packages_are_named() {
    let mut need = clean_command("/bin/bash");
    let output =
        need.env("PATH", "/nonexistent").arg(repository("scripts/need.sh")).args(["retroarch", "chdman"]).output();
    let output = output.unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().ends_with("then run this again: retroarch mame-tools\n"));
}
