//! Two real RetroArch processes play each other over loopback.
//!
//! RetroArch repairs a client that has drifted by sending it the host's state again, and logs nothing. So the evidence
//! is the number of states that the client loads without ever having been in them: one, on joining.

use std::collections::HashSet;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};

use openrf_app::{App, Boot, Pad, Settings, Wanted};
use openrf_sim::Team;

use super::driver::{RetroArch, Running};
use super::witness::{Journal, compile, launch, press, wait_for_frame, wait_for_frames, witnessed};
use crate::harness::*;

pub const HOST: &[(&str, &str)] = &[("openrf_boot", "2p"), ("openrf_resolution", "320x240")];
pub const GUEST: &[(&str, &str)] = &[
    ("openrf_boot", "title"),
    ("openrf_frame_rate", "62.5"),
    ("openrf_resolution", "640x480"),
    ("openrf_aspect", "16:9"),
    ("openrf_dashboard", "overlay"),
    ("openrf_music_volume", "30"),
    ("openrf_rumble", "disabled"),
    ("openrf_dead_zone", "35"),
];

/// Frames in which a checksum that differs is reported and answered. RetroArch lets no peer lag by more than 60.
pub const SETTLING: usize = 150;

pub fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port()
}

pub fn on_loopback(retroarch: RetroArch) -> RetroArch {
    let loopback = retroarch.home().join("loopback.so");
    compile("loopback.c", &loopback);
    retroarch.variable("LD_PRELOAD", loopback)
}

pub fn peer(retroarch: RetroArch, role: &str, port: u16) -> Running {
    on_loopback(retroarch).argument(role).argument(format!("--port={port}")).argument("--check-frames=1").start()
}

/// The guest joins a battle, and both drive and fire. Gives the host and the guest.
///
/// The host gets to the battle with the keys in `menus`.
fn play(host: RetroArch, menus: &[&str], guest: RetroArch) -> [Running; 2] {
    let guest = guest.setting("savefile_directory", "~/");
    for folder in [guest.home(), &guest.home().join(".netplay")] {
        fs::create_dir_all(folder).unwrap();
        // A save is named after the cue sheet, or after the core if there is no content.
        for name in ["openrf.srm", "OpenRF.srm"] {
            fs::write(folder.join(name), save_ram_with_records()).unwrap();
        }
    }
    let port = free_port();
    let mut host = peer(host, "--host", port);
    for key in menus {
        wait_for_frames(&mut host, 30);
        press(&mut host, 0, key, 2);
    }
    launch(&mut host);
    host.set_key("Left", true);

    let mut guest = peer(guest, "--connect=127.0.0.1", port);
    guest.wait_for_log("You have joined as player 2", 1);
    press(&mut guest, 1, "z", 2);
    host.set_key("Left", false);
    for (host_key, guest_key) in [("Up", "Up"), ("z", "Right"), ("Right", "z"), ("x", "Left")].repeat(3) {
        host.set_key(host_key, true);
        press(&mut guest, 1, guest_key, 20);
        host.set_key(host_key, false);
    }
    wait_for_frames(&mut host, SETTLING);
    [host, guest]
}

/// How many frames the guest has played, since it joined or restarted, into the very state that the host had.
pub fn frames_in_step(host: &Journal, guest: &Journal) -> usize {
    let states: HashSet<_> = host.history().iter().map(|run| run.to).collect();
    guest.history().iter().rposition(|run| states.contains(&run.to)).map_or(0, |latest| latest + 1)
}

#[test]
fn a_guest_with_other_options_and_records_joins_a_battle_and_stays_in_step_even_through_a_restart() {
    assert_stay_in_step(witnessed(HOST), witnessed(GUEST));
}

/// The peers have the options in [`HOST`] and [`GUEST`].
pub fn assert_stay_in_step(host: RetroArch, guest: RetroArch) {
    let mut peers = play(host, &[], guest);
    let [host, guest] = peers.each_ref().map(Journal::of);
    let together = guest.history().iter().filter(|run| run.pads.iter().all(|pad| !pad.is_empty())).count();
    let (in_step, corrections) = (frames_in_step(&host, &guest), [host.corrections(), guest.corrections()]);
    println!(
        "{in_step} frames in step, {together} with both pads held; corrections by host and guest: {corrections:?}"
    );
    assert_eq!((host.foreign_loads, guest.foreign_loads), (0, 1));
    assert!(in_step > 240 && together > 60 && corrections[0] + corrections[1] >= 10);

    let power_on = host.runs[0].from;
    peers[0].send("RESET");
    peers[0].until("the restart", |running| (Journal::of(running).history()[0].from != power_on).then_some(()));
    wait_for_frame(&mut peers[0], SETTLING);
    let [host_after, guest_after] = peers.each_ref().map(Journal::of);
    drop(peers);
    assert_eq!((guest_after.foreign_loads, frames_in_step(&host_after, &guest_after) > 0), (1, true));

    // Each has seen and heard their own side, with their own options. The host's options steer the game.
    // A host who is still alone has the split screen, so the comparison starts just after the guest has joined.
    let (history, joined) = (host.history(), guest.history()[0].from);
    let first = history.iter().position(|run| run.from == joined).unwrap() + 2;
    let as_host = [HOST, &[("openrf_view", "player1")]].concat();
    let own = GUEST.iter().copied().filter(|(key, _)| !["boot", "rate", "zone"].iter().any(|end| key.ends_with(end)));
    let as_guest: Vec<_> = own.chain([("openrf_boot", "2p"), ("openrf_view", "player2")]).collect();
    for (peer, options) in [(host, as_host), (guest, as_guest)] {
        let (pictures, sounds) = peer.assert_equals_play_of(&history, first, Core::playing(&options));
        assert!(pictures.min(sounds) > 30, "{pictures} pictures, {sounds} sounds");
    }
}

#[test]
fn a_guest_joins_a_battle_against_the_computer_and_stays_in_step() {
    let host = witnessed(&[("openrf_boot", "title"), ("openrf_resolution", "320x240")]);
    let [host, guest] = play(host, &["Down", "Down", "z", "z", "z"], witnessed(GUEST)).each_ref().map(Journal::of);
    assert_eq!((host.foreign_loads, guest.foreign_loads), (0, 1));
    assert!(frames_in_step(&host, &guest) > 240 && host.corrections() + guest.corrections() >= 10);

    // With the second pad left out, only the computer can have driven that side's vehicle.
    let mut app = App::new(builtin(), Settings { boot: Boot::Title, ..Settings::default() });
    let first_pads = host.history().into_iter().map(|run| run.pads[0].into());
    let mut cells: Vec<_> = (first_pads.chain(std::iter::repeat_n(Pad::default(), 600)))
        .filter_map(|pad| {
            app.run_frame([pad, Pad::default()], Wanted::NOTHING);
            app.world().vehicle_of(Team::SECOND).map(|slot| app.world().pool[slot].cell())
        })
        .collect();
    cells.dedup();
    assert!(cells.len() > 5, "{cells:?}");
}

#[test]
fn a_guest_that_drifts_is_caught() {
    assert_drift_is_caught(witnessed(HOST), witnessed(GUEST));
}

pub fn assert_drift_is_caught(host: RetroArch, guest: RetroArch) {
    let guest = Journal::of(&play(host, &[], guest.variable("WITNESS_DRIFTS", "1"))[1]);
    println!("the guest was sent {} states", guest.foreign_loads);
    assert!(guest.foreign_loads > 1);
}
