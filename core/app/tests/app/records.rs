use openrf_app::{Boot, Buttons, Place, SaveData};
use openrf_sim::{Outcome, Team};

use crate::console::{Console, FIRST_WINS, builtin, settings};

fn tally(wins: [u32; 2], draws: u32) -> [String; 1] {
    [format!(r#"["Player 1", "Player 2"] {wins:?} {draws}"#)]
}

#[test]
fn rewinding_through_the_end_of_a_game_counts_it_once() {
    let mut console = Console::new(Boot::TwoPlayers);
    console.wait(10);
    let mid_game = console.state();
    console.decide(FIRST_WINS);
    let decided = console.state();
    for _ in 0..3 {
        console.load(&decided);
        console.wait_for(Place::Menu);
        assert_eq!((console.tallies(), console.app.records()), (tally([1, 0], 0).into(), &console.saved()));
    }

    let mut console = console.restarted(Boot::Title);
    console.load(&mid_game);
    console.finish(30, Outcome::Won(Team::SECOND));
    assert_eq!(console.tallies(), tally([1, 0], 0));
}

#[test]
fn games_that_are_alike_but_for_a_reset_or_a_restart_all_count() {
    let mut console = Console::new(Boot::TwoPlayers);
    console.finish(10, FIRST_WINS);
    console.app.reset(settings(Boot::TwoPlayers));
    console.finish(10, FIRST_WINS);
    let mut console = console.restarted(Boot::TwoPlayers);
    console.finish(10, Outcome::Nobody);
    assert_eq!(console.tallies(), tally([2, 0], 1));
}

#[test]
fn an_old_state_loses_no_record_and_a_reset_shows_them_all() {
    let mut console = Console::new(Boot::Title);
    console.wait(1);
    let old = console.state();
    console.tap(&[Buttons::B, Buttons::B]);
    console.finish(9, FIRST_WINS);
    console.load(&old);
    console.tap(&[Buttons::B, Buttons::B]);
    console.finish(99, FIRST_WINS);
    console.load(&old);
    console.tap(&[Buttons::B, Buttons::DOWN, Buttons::B]);
    console.finish(0, FIRST_WINS);
    assert_eq!(console.times(), ["RFMAP001 Player 1 160", "RFMAP002 Player 1 16"]);

    console.app.reset(settings(Boot::Title));
    console.wait(1);
    assert_eq!(*console.app.records(), console.saved());
}

#[test]
fn save_ram_that_is_damaged_or_newer_is_reported_at_each_loss_and_never_written() {
    for (at, cause) in [(8, "newer release"), (40, "damaged")] {
        let mut save_ram = SaveData::default().to_bytes(*b"retufire");
        save_ram[at] ^= 2;
        let mut console = Console::with(builtin(), Boot::OnePlayer, save_ram.clone());
        assert!(console.app.next_message().unwrap().contains(cause));
        console.finish(10, FIRST_WINS);
        assert!(console.app.next_message().unwrap().contains(cause));
        assert!(console.save_ram == save_ram);

        console.app.reset(settings(Boot::Title));
        console.wait(1);
        assert_eq!(console.app.records().times().len(), 1);
    }
}
