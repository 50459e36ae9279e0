//! The game feels the same at every frame rate.

use openrf_app::{App, Boot, Buttons, Choice, FrameRate, Pad, Settings, Wanted};
use openrf_sim::{Team, Tick};

use crate::console::builtin;

fn started(boot: Boot, frame_rate: FrameRate) -> App {
    App::new(builtin(), Settings { boot, frame_rate, ..Settings::default() })
}

fn hold(app: &mut App, buttons: Buttons, frames: usize) -> usize {
    let wanted = Wanted { video: false, audio: true };
    (0..frames).map(|_| app.run_frame([buttons.into(), Pad::default()], wanted).samples.len() / 2).sum()
}

fn frames_in(seconds: usize, rate: FrameRate) -> usize {
    (rate.hertz() * seconds as f64) as usize
}

#[test]
fn four_seconds_are_250_ticks_and_as_many_samples_at_every_rate() {
    for &(name, rate) in FrameRate::NAMED {
        let mut app = started(Boot::OnePlayer, rate);
        let samples = hold(&mut app, Buttons::NONE, frames_in(4, rate));
        // A level's first step takes no time.
        assert_eq!((app.world().now, samples), (Tick(249), 4 * 44_100), "{name}");
    }
}

#[test]
fn a_press_of_one_frame_launches_wherever_it_falls_between_ticks() {
    for (rate, offset) in
        [FrameRate::Hz120, FrameRate::Hz144].into_iter().flat_map(|rate| (0..5).map(move |n| (rate, n)))
    {
        let mut app = started(Boot::OnePlayer, rate);
        hold(&mut app, Buttons::NONE, frames_in(1, rate) + offset);
        hold(&mut app, Buttons::B, 1);
        hold(&mut app, Buttons::NONE, frames_in(10, rate));
        assert!(app.world().vehicle_of(Team::FIRST).is_some(), "{rate:?}, {offset}");
    }
}

#[test]
fn a_held_direction_goes_as_far_down_the_list_of_maps_at_every_rate() {
    let chosen = FrameRate::NAMED.iter().map(|&(_, rate)| {
        let mut app = started(Boot::Title, rate);
        for (buttons, seconds) in [(Buttons::B, 2), (Buttons::DOWN, 4), (Buttons::B, 2)] {
            hold(&mut app, buttons, frames_in(seconds, rate));
        }
        app.world().army(Team::FIRST).pad.cell
    });
    let chosen: Vec<_> = chosen.collect();
    let mut first_map = started(Boot::OnePlayer, FrameRate::Hz60);
    hold(&mut first_map, Buttons::NONE, 1);
    assert!(chosen.iter().all(|&pad| pad == chosen[0]), "{chosen:?}");
    assert_ne!(chosen[0], first_map.world().army(Team::FIRST).pad.cell);
}
