//! Sticks and rumble between two real RetroArch processes.

use super::driver::{RetroArch, Running};
use super::netplay::{HOST, SETTLING, frames_in_step, free_port, peer};
use super::witness::{Journal, press, self_destruct, wait_for_frames, witnessed};

const ADVICE: &str = "For sticks in netplay";
const STICK_KEY: &str = "j";

fn with_stick_on_a_key(retroarch: RetroArch) -> RetroArch {
    retroarch.setting("input_player1_l_x_plus", STICK_KEY)
}

/// The host and the guest, at the start of a battle.
fn join(host: RetroArch, guest: RetroArch) -> [Running; 2] {
    let port = free_port();
    let mut host = peer(with_stick_on_a_key(host), "--host", port);
    wait_for_frames(&mut host, 60);
    let mut guest = peer(with_stick_on_a_key(guest), "--connect=127.0.0.1", port);
    guest.wait_for_log("You have joined as player 2", 1);
    [host, guest]
}

/// Each peer in turn tilts its stick while it holds a button. Gives the ports on which the host's game then had a
/// tilt, and how often each peer was told how to turn sticks on.
fn tilt_sticks(analog_ports: &[u8]) -> ([[bool; 2]; 2], [usize; 2]) {
    let host = analog_ports.iter().fold(witnessed(HOST), |host, port| host.argument(format!("--dualanalog={port}")));
    let mut guest = witnessed(&[("openrf_dead_zone", "40"), ("openrf_resolution", "320x240")]);
    if analog_ports.len() == 1 {
        // Where the two ports differ in type, RetroArch takes the guest's input from their second pad.
        guest = guest.setting("input_player2_up", "up").setting("input_player2_l_x_plus", STICK_KEY);
    }
    let mut peers = join(host, guest);
    for (port, running) in peers.iter_mut().enumerate() {
        running.set_key(STICK_KEY, true);
        press(running, port, "Up", 20);
        running.set_key(STICK_KEY, false);
        wait_for_frames(running, SETTLING);
    }
    let [host, guest] = peers.each_ref().map(Journal::of);
    assert!(guest.foreign_loads == 1 && frames_in_step(&host, &guest) > SETTLING);
    let tilted = [0, 1].map(|player| {
        [0, 1].map(|port| host.history().iter().any(|run| !run.pads[player].is_empty() && run.tilted[port]))
    });
    (tilted, peers.map(|running| running.log().matches(ADVICE).count()))
}

#[test]
fn with_one_analog_port_the_host_steers_one_vehicle_and_is_told_once() {
    assert_eq!(tilt_sticks(&[1]), ([[true, false], [false, false]], [1, 0]));
}

#[test]
fn with_two_analog_ports_each_stick_steers_its_own_vehicle() {
    assert_eq!(tilt_sticks(&[1, 2]), ([[true, false], [false, true]], [0, 0]));
}

#[test]
fn each_player_feels_their_own_explosion_in_full_on_their_first_pad() {
    let mut peers = join(witnessed(HOST), witnessed(HOST));
    for (port, running) in peers.iter_mut().enumerate() {
        press(running, port, "z", 2);
    }
    wait_for_frames(&mut peers[0], 300);
    for (port, running) in peers.iter_mut().enumerate() {
        press(running, port, "Up", 60);
    }
    let felt = |peers: &[Running; 2]| peers.each_ref().map(|it| Journal::of(it).length_of_strongest_rumble(0));

    self_destruct(&mut peers[0], 0);
    assert!(matches!(felt(&peers), [host, 0] if host >= 32), "{:?}", felt(&peers));
    // The host's changes of mind make the guest roll back while its pad shakes.
    peers[1].set_key("z+x+a", true);
    while felt(&peers)[1] == 0 || Journal::of(&peers[1]).runs.last().unwrap().motors[0] != 0 {
        assert!(Journal::of(&peers[1]).history().len() < 5000, "the guest's pad never shook");
        press(&mut peers[0], 0, "Left", 1);
    }
    assert!(felt(&peers)[1] >= 32, "{:?}", felt(&peers));
    assert!(peers.iter().all(|running| Journal::of(running).runs.iter().all(|run| run.motors[1] == 0)));
}
