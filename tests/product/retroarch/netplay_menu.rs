//! Netplay started from RetroArch's menu, as docs/netplay.md tells players to. RetroArch then loads the core again.

use super::driver::{RetroArch, Running};
use super::netplay::{HOST, SETTLING, frames_in_step, free_port, on_loopback};
use super::witness::{Journal, press, wait_for_frames, witnessed};
use crate::harness::write_cue;

const OPEN_NETPLAY: &str = "TOGGLE B DOWN DOWN DOWN A";
const START_HOST: &str = "A A";
const CONNECT: &str = "DOWN A";
const CLOSE_CONTENT: &str = "TOGGLE DOWN DOWN A";
const LOAD_AND_START_CORE: &str = "A A A";

/// What the core was asked to load, each time.
pub fn contents(running: &Running) -> Vec<String> {
    let log = running.log();
    let loads = log.lines().filter(|line| line.contains("[OpenRF] Version"));
    loads.map(|line| line.rsplit_once(", loading ").unwrap().1.rsplit('/').next().unwrap().into()).collect()
}

#[test]
fn host_and_guest_keep_their_disc() {
    assert_play_from_the_menu(|| witnessed(HOST), "openrf.cue");
}

/// Two of `peer` start netplay from the menu. Both must load `content` again, and play in step.
pub fn assert_play_from_the_menu(peer: fn() -> RetroArch, content: &str) {
    let port = free_port().to_string();
    let mut peers = [(START_HOST, "as Host"), (CONNECT, "as Guest")].map(|(buttons, role)| {
        let retroarch = peer().setting("netplay_ip_address", "127.0.0.1").setting("netplay_ip_port", &port);
        let mut running = on_loopback(retroarch.setting("netplay_check_frames", "1")).start();
        wait_for_frames(&mut running, 10);
        running.work_menu(&format!("{OPEN_NETPLAY} {buttons}"));
        running.wait_for_log("[OpenRF] Version", 2);
        assert_eq!(contents(&running), [content; 2]);
        running.wait_for_log(&format!("Netplay has begun, {role}"), 1);
        running
    });
    peers[1].wait_for_log("You have joined as player 2", 1);
    press(&mut peers[1], 1, "z", 2);
    wait_for_frames(&mut peers[1], SETTLING);
    let [host, guest] = peers.each_ref().map(Journal::of);
    assert!(guest.foreign_loads == 1 && frames_in_step(&host, &guest) > 60);
}

#[test]
fn start_core_is_still_offered_after_a_disc() {
    let retroarch = RetroArch::new();
    let sheet = write_cue(retroarch.home(), "disc");
    let mut running = on_loopback(retroarch).argument(sheet).start();
    running.wait_for_log("[OpenRF] Version", 1);
    running.work_menu(CLOSE_CONTENT);
    running.wait_for_log("Unloading core", 1);
    running.work_menu(LOAD_AND_START_CORE);
    running.wait_for_log("[OpenRF] Version", 2);
    assert_eq!(contents(&running), ["disc.cue", "the built-in game"]);
}
