//! No cut that the core makes in the sound is a click.

use openrf_app::{App, Buttons, Place, Settings};

use crate::harness::*;

const PAUSE: &[Buttons] = &[Buttons::START];
/// A cut can fall where the wave happens to be near 0, so each is tried at this many moments.
const MOMENTS: usize = 12;
/// Under 1% of full scale. A step of the game moves a voice's volume, and so a sample, by about that much.
const INAUDIBLE: u16 = 300;

/// The largest step from one sample to the next, in either channel.
fn largest_step(samples: &[i16]) -> u16 {
    samples.iter().zip(&samples[2..]).map(|(sample, next)| sample.abs_diff(*next)).max().unwrap()
}

/// Runs a frame, and gives its samples.
fn hear(core: &mut Core, buttons: Buttons) -> Vec<i16> {
    core.hold(buttons, 1);
    core.host().samples.clone()
}

/// From the present moment, and from each of some later ones: taps `lead_up`, then lets `cut` run a frame.
///
/// At a cut the sound must go on just as it would have without one, and then change no faster than the sound on
/// either side does by itself.
fn assert_ramped(name: &str, core: &mut Core, lead_up: &[Buttons], cut: impl Fn(&mut Core) -> Vec<i16>) {
    core.enable(false, true);
    let (start, mut largest_difference) = (core.state(), 0);
    for moment in 0..MOMENTS {
        assert!(core.restore(&start));
        core.skip(Buttons::NONE, 1 + moment);
        core.tap(lead_up);
        let before = core.state();
        let uncut = hear(core, Buttons::NONE);
        assert!(core.restore(&before));
        let (ramp, after) = (cut(core), hear(core, Buttons::NONE));

        let jump = (0..2).map(|side| ramp[side].abs_diff(uncut[side])).max().unwrap();
        assert!(jump <= INAUDIBLE, "{name}, moment {moment}: a jump of {jump}");
        let second_half = ramp.len() / 4 * 2;
        let natural = [&uncut, &ramp[second_half..], &after].map(largest_step).into_iter().max().unwrap();
        let step = largest_step(&[&ramp[..], &after].concat());
        assert!(
            step <= natural + natural / 2 + INAUDIBLE,
            "{name}, moment {moment}: a step of {step}, beside {natural}"
        );
        let differences = ramp.iter().zip(&uncut).map(|(cut, uncut)| cut.abs_diff(*uncut));
        largest_difference = differences.fold(largest_difference, u16::max);
    }
    assert!(largest_difference > 500, "{name} cuts nothing off: {largest_difference}");
    assert!(core.restore(&start));
}

/// The same for the cut at the end of the fade that `presses` start, which has no uncut frame to compare with.
fn assert_level_ramps_in(name: &str, core: &mut Core, presses: &[Buttons]) {
    core.enable(false, true);
    let (start, mut reader) = (core.state(), App::new(builtin(), Settings::default()));
    for moment in 0..MOMENTS {
        assert!(core.restore(&start));
        core.skip(Buttons::NONE, 1 + moment);
        core.tap(presses);
        let mut frames = Vec::new();
        while reader.load_state(&core.state()).map(|()| reader.place()).unwrap() != Place::Level {
            frames.push(hear(core, Buttons::NONE));
        }
        let ([before, ramp], after) = (frames.last_chunk::<2>().unwrap(), hear(core, Buttons::NONE));
        let natural = [before, &ramp[ramp.len() / 4 * 2..], &after].map(largest_step).into_iter().max().unwrap();
        let step = largest_step(&[&before[..], ramp, &after].concat());
        assert!(step <= natural + natural / 2 + INAUDIBLE, "{name}, moment {moment}: {step}, beside {natural}");
    }
    assert!(core.restore(&start));
}

fn press(buttons: Buttons) -> impl Fn(&mut Core) -> Vec<i16> {
    move |core| hear(core, buttons)
}

fn reset(core: &mut Core) -> Vec<i16> {
    core.reset();
    hear(core, Buttons::NONE)
}

fn playing(boot: &str) -> Core {
    Core::playing(&[("openrf_boot", boot), ("openrf_resolution", "320x240")])
}

#[test]
fn pausing_resuming_restarting_leaving_and_resetting_a_battle() {
    let mut core = playing("1p");
    core.launch();
    assert_ramped("pause", &mut core, &[], press(Buttons::START));
    assert_ramped("resume", &mut core, PAUSE, press(Buttons::START));
    assert_ramped("reset", &mut core, &[], reset);
    assert_ramped("leave", &mut core, &[Buttons::START, Buttons::UP, Buttons::B, Buttons::DOWN], press(Buttons::B));
    assert_level_ramps_in(
        "restart",
        &mut core,
        &[Buttons::START, Buttons::DOWN, Buttons::B, Buttons::DOWN, Buttons::B],
    );
}

#[test]
fn skipping_a_movie_and_resetting_in_one() {
    let mut core = playing("intro");
    core.enable(false, true);
    (0..1000).find(|_| hear(&mut core, Buttons::NONE).iter().any(|&sample| sample > 2000)).expect("a movie has sound");
    assert_ramped("skip", &mut core, &[], press(Buttons::A));
    assert_ramped("reset", &mut core, &[], reset);
}

#[test]
fn skipping_the_fanfare() {
    let mut core = playing("1p");
    core.enable(false, false);
    core.wait(1);
    core.play(&winning_input(&core.state()));
    core.skip(Buttons::NONE, 150);
    assert_ramped("skip", &mut core, &[], press(Buttons::B));
}

#[test]
fn starting_a_battle_and_breaking_off_the_attract_game() {
    let mut core = playing("title");
    core.skip(Buttons::NONE, 200);
    assert_level_ramps_in("start", &mut core, &[Buttons::B, Buttons::B]);
    core.skip(Buttons::NONE, 2400);
    assert_ramped("attract", &mut core, &[], press(Buttons::A));
}

#[test]
fn a_state_that_is_loaded_after_a_reset_has_nothing_of_the_sound_before() {
    let mut core = playing("title");
    core.skip(Buttons::NONE, 200);
    let (state, expected) = (core.state(), core.wait(2));
    core.reset();
    assert!(core.restore(&state));
    assert_eq!(core.wait(2), expected);
}
