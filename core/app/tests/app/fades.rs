//! The fades around a level and of its views, and the pause picture.

use openrf_app::{App, Boot, Buttons, Choice, FrameRate, Pad, Place, Resolution, Settings, Wanted};
use openrf_data::paths::PAUSE_PICTURES;
use openrf_sim::bunker::{FlyBack, Mode};
use openrf_sim::{Rules, Team};

use crate::console::{Console, altered, builtin, settings};
use crate::intro::plain;
use crate::menus::{B, DOWN, START};

fn darkened(picture: &[u32], loss: u8) -> Vec<u32> {
    picture.iter().map(|pixel| u32::from_be_bytes(pixel.to_be_bytes().map(|part| part.saturating_sub(loss)))).collect()
}

/// The console shows a menu in which B starts a level.
fn assert_fades_into_a_level(mut console: Console) {
    let (menu, place, world) = (console.look(), console.app.place(), console.app.world().clone());
    console.hold([B, Buttons::NONE]);
    assert!(console.look() == darkened(&menu, 8));
    (2..16).for_each(|frame| console.hold([[DOWN, Buttons::A][frame % 2], Buttons::NONE]));
    assert!(console.look() == darkened(&menu, 131));
    console.wait(15);
    assert!(console.look() == darkened(&menu, 255));
    assert!(console.app.place() == place && *console.app.world() == world);

    assert!(console.look() == darkened(&menu, 255) && console.app.place() == Place::Level);
    console.wait(15);
    let half = console.look();
    console.wait(15);
    let (full, dashboard) = (console.look(), 320 * 640..);
    assert!(half[dashboard.clone()] == darkened(&full[dashboard], 124));
    assert_eq!(console.app.world().now.0, 32);
}

#[test]
fn a_new_level_fades_in_as_it_runs_after_its_menu_has_faded_out() {
    let mut console = Console::new(Boot::Title);
    console.tap(&[B]);
    assert_fades_into_a_level(console);
}

#[test]
fn so_does_a_restarted_one() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(100);
    console.tap(&[START, DOWN, B, DOWN]);
    assert_fades_into_a_level(console);
}

#[test]
fn the_reference_rules_cut_to_a_level() {
    let mut console = Console::new(Boot::Title);
    console.app.reset(Settings { rules: Rules::Reference, ..settings(Boot::Title) });
    console.tap(&[B]);
    console.hold([B, Buttons::NONE]);
    assert_eq!(console.app.place(), Place::Level);
}

#[test]
fn the_fade_takes_the_same_time_at_every_rate() {
    for &(name, frame_rate) in FrameRate::NAMED {
        let mut app = App::new(builtin(), Settings { frame_rate, ..settings(Boot::Title) });
        let mut hold = |buttons: Buttons| {
            app.run_frame([buttons.into(), Pad::default()], Wanted::NOTHING);
            app.is_fading_to_level()
        };
        [B, B, B, Buttons::NONE, Buttons::NONE, Buttons::NONE].into_iter().for_each(|buttons| _ = hold(buttons));
        assert!((0..3).any(|_| hold(B)));
        let frames = (1..100).find(|_| !hold(Buttons::NONE)).unwrap();
        assert!((f64::from(frames) - 0.528 * frame_rate.hertz()).abs() < 1.0, "{name}: {frames}");
    }
}

#[test]
fn a_press_during_the_fade_to_the_attract_mode_keeps_the_menu() {
    let mut console = Console::new(Boot::Title);
    console.wait(1876 + 10);
    assert!(console.app.is_fading_to_level());
    console.tap(&[Buttons::X]);
    assert!(console.look() == Console::new(Boot::Title).look());
}

/// Runs until the view is in `mode` and nearly dark, and gives the mean of its green.
fn light_when_dark(console: &mut Console, is_wanted: impl Fn(Mode) -> bool) -> u32 {
    let is_dark = (0..1000).any(|_| {
        console.wait(1);
        let screen = &console.app.world().army(Team::FIRST).screen;
        is_wanted(screen.mode()) && (0x1000..0x2800).contains(&screen.fade().0)
    });
    assert!(is_dark);
    // The top of the view is clear of the skull.
    console.look()[..640 * 40].iter().map(|pixel| pixel >> 8 & 0xff).sum::<u32>() / (640 * 40)
}

#[test]
fn views_go_dark_only_under_the_original_rules() {
    for rules in [Rules::Reference, Rules::Original] {
        let mut console = Console::new(Boot::OnePlayer);
        console.app.reset(Settings { rules, ..settings(Boot::OnePlayer) });
        let mut lights = vec![light_when_dark(&mut console, |mode| mode == Mode::Selection)];
        console.wait(30);
        console.tap(&[B]);
        lights.push(light_when_dark(&mut console, |mode| matches!(mode, Mode::Launch(_))));
        lights.push(light_when_dark(&mut console, |mode| mode == Mode::FadeIn));
        console.wait(300);
        console.tap(&[Buttons::SELF_DESTRUCT]);
        lights.push(light_when_dark(&mut console, |mode| mode == Mode::FlyBack(FlyBack::Fading)));
        assert!(lights.iter().all(|&light| (light < 50) == (rules == Rules::Original)), "{rules:?}: {lights:?}");
    }
}

#[test]
fn a_pause_shows_the_picture_of_the_nearest_size_or_else_the_battle() {
    let [small, large] = [(PAUSE_PICTURES[0], plain(320, 240, 200)), (PAUSE_PICTURES[1], plain(640, 480, 200 << 16))];
    let corners = |pictures, rules| {
        let mut console = Console::with_disc(altered("ART/PS", pictures), Boot::OnePlayer);
        console.wait(100);
        console.edit_world(|world| world.rules = rules);
        console.tap(&[START]);
        [Resolution::R320x240, Resolution::R960x720].map(|resolution| {
            console.set_resolution(resolution);
            // The menu may tint what is behind it.
            let picture = console.look();
            // Half way down the left edge, beside the menu's panels.
            match picture[picture.len() / 2].to_be_bytes() {
                [_, 60..=255, 0..30, 0..40] => "large",
                [_, 0..30, 0..30, 60..=255] => "small",
                _ => "battle",
            }
        })
    };
    assert_eq!(corners(vec![small.clone(), large.clone()], Rules::Original), ["small", "large"]);
    assert_eq!(corners(vec![small.clone()], Rules::Original), ["small"; 2]);
    assert_eq!(corners(vec![large.clone()], Rules::Original), ["large"; 2]);
    assert_eq!(corners(vec![small, large], Rules::Reference), corners(Vec::new(), Rules::Original));
}
