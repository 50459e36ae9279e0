//! Rewind and run-ahead in the real RetroArch give the game that plain play would have given.

use super::driver::{RetroArch, Running};
use super::witness::{Journal, launch, press, self_destruct, wait_for_frame, witnessed};
use crate::harness::*;

const OPTIONS: &[(&str, &str)] = &[("openrf_boot", "1p"), ("openrf_resolution", "320x240")];

fn drive_and_fire(running: &mut Running) {
    ["Up", "z", "Left", "x"].into_iter().for_each(|key| press(running, 0, key, 8));
}

/// Nearly all the frames that came true must have been both seen and heard.
fn assert_exact(running: Running) -> Journal {
    let journal = Journal::of(&running);
    drop(running);
    let (pictures, sounds) = journal.assert_equals_straight_play(Core::playing(OPTIONS));
    assert!(pictures.min(sounds) > 300, "{pictures} pictures, {sounds} sounds");
    journal
}

#[test]
fn a_battle_is_rewound_and_played_differently() {
    let mut running = witnessed(OPTIONS).setting("rewind_enable", "true").start();
    launch(&mut running);
    drive_and_fire(&mut running);
    let furthest = Journal::of(&running).history().len();
    running.set_key("r", true);
    running.until("the rewind", |running| (Journal::of(running).history().len() < furthest - 30).then_some(()));
    running.set_key("r", false);
    press(&mut running, 0, "Right", 10);
    wait_for_frame(&mut running, furthest);

    let journal = assert_exact(running);
    assert!(journal.own_loads >= 30 && journal.corrections() > 0 && journal.foreign_loads == 0);
}

fn running_ahead(has_second_instance: bool) -> RetroArch {
    let retroarch = witnessed(OPTIONS).setting("run_ahead_enabled", "true").setting("run_ahead_frames", "2");
    let retroarch = retroarch.setting("run_ahead_secondary_instance", &has_second_instance.to_string());
    // The second instance is a copy of the library in the temporary folder.
    let home = retroarch.home().to_owned();
    retroarch.variable("TMPDIR", home)
}

fn run_ahead(has_second_instance: bool) {
    let mut running = running_ahead(has_second_instance).start();
    launch(&mut running);
    drive_and_fire(&mut running);
    self_destruct(&mut running, 0);
    assert_eq!(running.log().matches("[OpenRF] Version").count(), 1 + usize::from(has_second_instance));

    let journal = assert_exact(running);
    assert!(journal.corrections() >= 8 && journal.foreign_loads == 0, "{}", journal.corrections());
    assert!(journal.length_of_strongest_rumble(0) >= 32, "{}", journal.length_of_strongest_rumble(0));
}

#[test]
fn run_ahead_in_one_instance_is_exact() {
    run_ahead(false);
}

#[test]
fn run_ahead_in_a_second_instance_is_exact() {
    run_ahead(true);
}

#[test]
fn a_second_instance_keeps_the_rumble_when_sound_is_off() {
    let mut running = running_ahead(true).setting("audio_enable", "false").start();
    launch(&mut running);
    drive_and_fire(&mut running);
    self_destruct(&mut running, 0);
    assert!(Journal::of(&running).length_of_strongest_rumble(0) >= 32);
}
