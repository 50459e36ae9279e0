//! Whose side is shown and heard is this machine's own choice.

use openrf_app::{App, Boot, Buttons, Presentation, Role, View, Wanted};
use openrf_data::MapCatalogue;
use openrf_sim::Team;
use openrf_sim::demo::Demo;

use crate::console::{Console, builtin};

#[test]
fn who_listens_changes_a_duels_sound_and_not_its_state() {
    let [reference, first, second] = [View::Split, View::Player1, View::Player2].map(|view| {
        let mut console = Console::new(Boot::TwoPlayers);
        console.app.set_presentation(Presentation { view, music_volume: 0, ..Presentation::default() });
        console.launch();
        console.wait(300);
        // Only the first player is out, and drives.
        let mut peaks = [0; 2];
        for _ in 0..30 {
            let pads = [Buttons::UP.into(), Buttons::NONE.into()];
            let samples = console.app.run_frame(pads, Wanted { video: false, audio: true }).samples;
            for (index, sample) in samples.iter().enumerate() {
                peaks[index % 2] = sample.unsigned_abs().max(peaks[index % 2]);
            }
        }
        (peaks.map(|peak| peak > 100), console.state())
    });
    assert_eq!([reference.0, first.0, second.0], [[true, false], [true, true], [false, false]]);
    assert!(first.1 == reference.1 && second.1 == reference.1);
}

#[test]
fn auto_splits_only_for_two_people_on_one_machine_and_a_swap_moves_the_view() {
    let shown = |console: &mut Console| {
        [(View::Auto, None), (View::Auto, Some(Role::Host)), (View::Auto, Some(Role::Guest)), (View::Player2, None)]
            .map(|(view, role)| {
                console.app.set_presentation(Presentation { view, ..Presentation::default() });
                console.app.set_netplay(role);
                console.app.shown_team().map(Team::index)
            })
    };
    let mut duel = Console::new(Boot::TwoPlayers);
    duel.wait(5);
    assert_eq!(shown(&mut duel), [None, Some(0), Some(1), Some(1)]);
    duel.tap(&[Buttons::START, Buttons::DOWN, Buttons::DOWN, Buttons::B]);
    assert_eq!(shown(&mut duel), [None, Some(1), Some(0), Some(0)]);

    let mut against_the_computer = Console::new(Boot::Title);
    against_the_computer.tap(&[Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::B, Buttons::B]);
    assert_eq!(shown(&mut against_the_computer), [Some(0), Some(0), Some(0), Some(1)]);

    let mut alone = Console::new(Boot::OnePlayer);
    alone.wait(1);
    assert_eq!(shown(&mut alone), [None; 4]);
}

#[test]
fn a_player_who_is_out_of_the_game_watches_the_other() {
    let mut app = App::headless(builtin(), MapCatalogue::FIRST_FOR_TWO, Some(Demo::DuelSpectate)).unwrap();
    let mut shown_after = |frames| {
        for _ in 0..frames {
            app.run_frame([Buttons::NONE.into(); 2], Wanted::NOTHING);
        }
        [View::Player1, View::Player2].map(|view| {
            app.set_presentation(Presentation { view, ..Presentation::default() });
            app.shown_team().map(Team::index)
        })
    };
    // The demo destroys the first player's last vehicle at tick 420.
    assert_eq!(shown_after(400), [Some(0), Some(1)]);
    assert_eq!(shown_after(1000), [None, Some(1)]);
}
