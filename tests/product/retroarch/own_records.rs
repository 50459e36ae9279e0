//! What belongs to one machine, when RetroArch runs a second core or talks to a second machine.

use std::fs;

use openrf_builtin::master::iso_image;

use super::driver::RetroArch;
use super::netplay::{free_port, peer};
use super::witness::{Journal, press, wait_for_frames, witnessed};
use crate::harness::*;

#[test]
fn a_guest_whose_disc_has_other_maps_is_told_so() {
    let mut files = builtin_files();
    files.retain(|(path, _)| !path.contains("LEVEL9"));
    let guest = RetroArch::new().argument("fewer maps.iso");
    fs::write(guest.home().join("fewer maps.iso"), iso_image("OPENRF", &files).unwrap()).unwrap();

    let port = free_port();
    let mut host = peer(witnessed(&[("openrf_resolution", "320x240")]), "--host", port);
    wait_for_frames(&mut host, 30);
    peer(guest, "--connect=127.0.0.1", port).wait_for_log("the host's disc has other maps than yours", 1);
}

#[test]
fn run_aheads_second_instance_shows_the_players_records() {
    let pictures = [false, true].map(|runs_ahead| {
        let retroarch = witnessed(&[("openrf_boot", "title"), ("openrf_resolution", "320x240")]);
        let retroarch = retroarch.setting("savefile_directory", "~/").setting("run_ahead_secondary_instance", "true");
        let home = retroarch.home().to_owned();
        fs::write(home.join("openrf.srm"), save_ram_with_records()).unwrap();
        let mut running = retroarch.setting("run_ahead_enabled", &runs_ahead.to_string()).variable("TMPDIR", home).start();
        for key in ["Down", "Down", "Down", "Down", "Down", "z"] {
            wait_for_frames(&mut running, 10);
            press(&mut running, 0, key, 2);
        }
        wait_for_frames(&mut running, 20);
        Journal::of(&running).runs.iter().rev().find_map(|run| run.output.video).unwrap()
    });
    assert_eq!(pictures[0], pictures[1]);
}
