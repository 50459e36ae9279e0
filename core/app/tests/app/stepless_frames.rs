//! Frames that fall between two steps.

use openrf_app::{Boot, Buttons, Pad, Place, Wanted};
use openrf_sim::{InputWord, Team};

use crate::console::Console;

fn frame(console: &mut Console, steps: usize, buttons: Buttons) -> Vec<u32> {
    console.app.run_frame_of_steps(steps, [buttons.into(), Pad::default()], Wanted::ALL).pixels.to_vec()
}

fn driving() -> Console {
    let mut console = Console::new(Boot::OnePlayer);
    console.launch();
    (0..150).for_each(|_| console.hold([Buttons::UP, Buttons::NONE]));
    console
}

#[test]
fn it_shows_the_same_world_again_and_so_does_a_core_that_loads_its_state() {
    let mut console = driving();
    let picture = frame(&mut console, 1, Buttons::UP);
    let world = console.app.world().clone();
    assert!(frame(&mut console, 0, Buttons::UP) == picture && *console.app.world() == world);
    let mut other = Console::new(Boot::Title);
    other.load(&console.state());
    assert!(frame(&mut other, 0, Buttons::UP) == picture);
    assert!(frame(&mut console, 10, Buttons::UP) != picture);
}

#[test]
fn a_tap_between_two_steps_reaches_the_battle_once_even_through_a_savestate() {
    let mut console = driving();
    frame(&mut console, 0, Buttons::B);
    frame(&mut console, 0, Buttons::NONE);
    let mut other = Console::new(Boot::Title);
    other.load(&console.state());
    let fires = [(); 2].map(|()| {
        other.wait(1);
        other.app.world().army(Team::FIRST).input.contains(InputWord::BUTTON_1)
    });
    assert_eq!(fires, [true, false]);
}

#[test]
fn a_press_between_two_steps_acts_once_in_a_menu_whether_or_not_it_is_still_held() {
    for afterwards in [Buttons::NONE, Buttons::START] {
        let mut console = driving();
        frame(&mut console, 0, Buttons::START);
        assert_eq!(console.app.place(), Place::Level);
        for _ in 0..3 {
            frame(&mut console, 1, afterwards);
            assert_eq!(console.app.place(), Place::Paused);
        }
    }
}
