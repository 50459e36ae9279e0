//! The map, from the bunker and by Select.

use openrf_app::{Aspect, Boot, Buttons, Dashboard, Presentation, Resolution, Role, View};
use openrf_computer::{Computer, Strength};
use openrf_render::Colours;
use openrf_render::hud::RadarPicture;
use openrf_sim::bunker::Mode;
use openrf_sim::{Rules, Team};

use crate::console::Console;
use crate::menus::{A, B, DOWN, START};

const NONE: Buttons = Buttons::NONE;
const SELECT: Buttons = Buttons::SELECT;

fn in_bunker(boot: Boot) -> Console {
    let mut console = Console::new(boot);
    console.set_resolution(Resolution::R320x240);
    console.wait(30);
    console
}

fn mode(console: &Console, team: Team) -> Mode {
    console.app.world().army(team).screen.mode()
}

/// Runs a frame, and gives the left column of each whole map in its picture, in units of 320x240.
fn maps_shown(console: &mut Console, buttons: [Buttons; 2]) -> Vec<usize> {
    let frame = console.app.run_frame(buttons.map(Into::into), openrf_app::Wanted::ALL);
    let (width, scale, pixels) = (frame.size.width(), frame.size.resolution.scale(), frame.pixels.to_vec());
    let (data, world) = (console.app.data(), console.app.world());
    let (colours, map) = (Colours::new(&data.art.palette), RadarPicture::whole_map(&data.program, world));
    let is_at = |corner: usize| {
        map.pixels().iter().enumerate().all(|(cell, &index)| {
            pixels.get(corner + (cell / 128 * width + cell % 128) * scale) == Some(&colours.0[usize::from(index)])
        })
    };
    let samples = (0..40).flat_map(|y| (0..width).step_by(scale).map(move |x| (x, y * scale)));
    samples.filter(|&(x, y)| is_at(y * width + x)).map(|(x, _)| x / scale).collect()
}

#[test]
fn a_and_y_open_it_in_the_bunker_and_any_of_the_three_buttons_only_closes_it() {
    let mut console = in_bunker(Boot::OnePlayer);
    console.tap(&[DOWN]);
    let chosen = console.app.world().army(Team::FIRST).screen.clone();
    for (open, close) in [(A, B), (Buttons::Y, A), (A, Buttons::Y)] {
        (0..3).for_each(|_| console.hold([open, NONE]));
        console.tap(&[Buttons::UP, Buttons::L]);
        assert_eq!(maps_shown(&mut console, [NONE; 2]), [96]);
        (0..3).for_each(|_| console.hold([close, NONE]));
        assert!(maps_shown(&mut console, [NONE; 2]).is_empty());
        assert_eq!(console.app.world().army(Team::FIRST).screen, chosen);
    }
    console.tap(&[A | B]);
    assert!(matches!(mode(&console, Team::FIRST), Mode::Launch(_)));
}

#[test]
fn it_opens_neither_during_the_bunkers_fade_nor_under_the_reference_rules() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(3);
    console.tap(&[A]);
    console.wait(30);
    console.edit_world(|world| world.rules = Rules::Reference);
    console.tap(&[A, SELECT]);
    assert_eq!((maps_shown(&mut console, [NONE; 2]), mode(&console, Team::FIRST)), (vec![], Mode::Selection));
}

#[test]
fn a_tap_of_select_turns_it_on_or_off_and_a_hold_shows_it_meanwhile() {
    let [mut console, mut twin] = [(); 2].map(|()| in_bunker(Boot::OnePlayer));
    console.launch();
    twin.launch();
    let presses = [(SELECT, 5, true), (NONE, 40, true), (SELECT, 5, false), (NONE, 5, false), (SELECT, 40, true)];
    for (buttons, frames, is_shown) in presses.into_iter().chain([(NONE, 1, false)]) {
        (1..frames).for_each(|_| console.hold([buttons | Buttons::UP, NONE]));
        let shown = maps_shown(&mut console, [buttons | Buttons::UP, NONE]);
        assert_eq!(shown, Vec::from_iter(is_shown.then_some(180)));
        (0..frames).for_each(|_| twin.hold([Buttons::UP, NONE]));
    }
    assert!(console.app.world() == twin.app.world());
}

#[test]
fn it_is_whole_in_every_arrangement_and_shown_only_to_its_player() {
    let mut console = in_bunker(Boot::TwoPlayers);
    console.launch();
    console.wait(30);
    let start = console.state();
    for (buttons, owner) in [([SELECT, NONE], View::Player1), ([NONE, A], View::Player2)] {
        console.load(&start);
        console.hold(buttons);
        let shapes = [Aspect::R4x3, Aspect::R16x10, Aspect::R16x9].into_iter().cycle().zip(Resolution::ALL);
        for (aspect, resolution) in shapes {
            for dashboard in [Dashboard::Bar, Dashboard::Overlay] {
                for view in [View::Split, View::Player1, View::Player2] {
                    let presentation = Presentation { resolution, aspect, dashboard, view, ..Presentation::default() };
                    console.app.set_presentation(presentation);
                    let expected = usize::from(view == View::Split || view == owner);
                    assert_eq!(maps_shown(&mut console, [NONE; 2]).len(), expected, "{presentation:?}");
                }
            }
        }
    }
}

#[test]
fn in_netplay_and_after_a_swap_select_goes_with_its_pad() {
    let mut console = in_bunker(Boot::TwoPlayers);
    assert_eq!(maps_shown(&mut console, [NONE, SELECT]), [178]);
    console.tap(&[START, DOWN, DOWN, B]);
    assert_eq!(maps_shown(&mut console, [NONE; 2]), [14]);
    for (role, expected) in [(Role::Host, vec![]), (Role::Guest, vec![96])] {
        console.app.set_netplay(Some(role));
        assert_eq!(maps_shown(&mut console, [NONE; 2]), expected);
    }
}

#[test]
fn a_computer_player_that_finds_it_open_closes_it_and_launches() {
    let mut console = in_bunker(Boot::OnePlayer);
    console.tap(&[A]);
    let mut computer = Computer::new(Team::FIRST, Strength::Veteran);
    let launches = (0..900).any(|_| {
        let word = computer.think(console.app.world(), &console.app.data().program);
        console.hold([word.into(), NONE]);
        console.app.world().vehicle_of(Team::FIRST).is_some()
    });
    assert!(launches);
}
