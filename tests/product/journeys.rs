//! Whole games, played through the C ABI with nothing but the first pad.

use openrf_app::{App, Buttons, Place, SaveData, Settings};
use openrf_data::Players;
use openrf_sim::world::CellId;
use openrf_sim::{Outcome, Team};

use crate::harness::*;

const SMALL: (&str, &str) = ("openrf_resolution", "320x240");
/// Back to the main menu, and round its top.
const OVER_TO_HIGH_SCORES: [Buttons; 5] = [Buttons::A, Buttons::UP, Buttons::UP, Buttons::UP, Buttons::B];

/// The names under which save RAM holds a best time.
fn record_holders(core: &mut Core) -> Vec<String> {
    SaveData::parse(core.save_ram()).unwrap().records.times().values().map(|time| time.player.to_string()).collect()
}

/// The win is in save RAM long before the end sequence is over, and the attract mode does not start over its result.
fn sit_through_the_ending(core: &mut Core) {
    core.skip(Buttons::NONE, 60);
    assert!(!record_holders(core).is_empty());
    core.skip(Buttons::NONE, 1500);
}

#[test]
fn the_flag_is_captured_from_a_cue_sheet_just_as_in_the_embedded_game() {
    let [mut disc, mut embedded] = [Some(CUE_PATH), None].map(|path| {
        let host = Host::with_options(&[("openrf_boot", "1p"), SMALL]).and(|host| host.files = cue_storage());
        let mut core = Core::with_content(host, path);
        core.wait(1);
        core
    });
    let input = winning_input(&disc.state());
    let ending = [Buttons::NONE; 120];
    let [from_disc, from_embedded] = [&mut disc, &mut embedded].map(|core| {
        let outputs = core.play(&[&input[..], &ending].concat());
        sit_through_the_ending(core);
        outputs
    });
    assert_eq!(from_disc.iter().zip(&from_embedded).position(|(a, b)| a != b), None);
    assert!(disc.state() == embedded.state());
    assert!(disc.host().bytes_read > 0 && embedded.host().bytes_read == 0);

    // Two blank screens, or two silences, would be equal too.
    let changes = |part: fn(&Output) -> Option<u32>| from_disc.chunk_by(|a, b| part(a) == part(b)).count();
    assert!(changes(|output| output.video).min(changes(|output| output.audio)) > input.len() / 2);
}

#[test]
fn a_record_is_set_and_signed_from_power_on_and_is_there_after_a_restart() {
    let mut core = Core::playing(&[SMALL]);
    core.skip_intro();
    core.tap(&[Buttons::B]);
    let unwon = core.picture();
    core.tap(&[Buttons::B]);
    core.enable(false, false);
    core.skip(Buttons::NONE, 33);
    core.play(&winning_input(&core.state()));
    sit_through_the_ending(&mut core);

    core.tap(&[Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::DOWN, Buttons::RIGHT]);
    // From "A" to "B", down a row for "O", up again for "B", and done.
    core.tap(&[Buttons::RIGHT, Buttons::B, Buttons::DOWN, Buttons::B, Buttons::UP, Buttons::B, Buttons::START]);
    core.tap(&OVER_TO_HIGH_SCORES);
    let table = core.picture();
    assert_eq!(record_holders(&mut core), ["BOB"]);
    let save_file = core.save_ram().to_vec();
    drop(core);

    let [restarted, blank] = [Some(save_file), None].map(|save_file| {
        let mut core = Core::playing(&[SMALL]);
        save_file.inspect(|file| core.save_ram().copy_from_slice(file));
        core.skip_intro();
        core.tap(&[Buttons::B]);
        let level_select = core.picture();
        core.tap(&OVER_TO_HIGH_SCORES);
        (level_select.pixels == unwon.pixels, core.picture().pixels == table.pixels)
    });
    assert_eq!((restarted, blank), ((false, true), (true, false)));
}

/// A copy of the core's game, to look into.
fn inspect(core: &Core) -> App {
    let mut app = App::new(builtin(), Settings::default());
    app.load_state(&core.state()).unwrap();
    app
}

/// Lets the menu fade into a level, and gives the level's flag buildings, which tell its map from others.
fn arrive_in_a_new_level(core: &mut Core) -> Vec<CellId> {
    core.skip(Buttons::NONE, 33);
    let app = inspect(core);
    assert_eq!((app.place(), app.world().outcome), (Place::Level, None));
    app.world().grid.flag_sites(Team::SECOND).to_vec()
}

/// Hammers on B through the end sequence, reads the results, and takes their first choice.
fn take_the_first_choice(core: &mut Core, outcome: Outcome) -> Vec<CellId> {
    core.tap(&[Buttons::B; 20]);
    let app = inspect(core);
    assert_eq!((app.place(), app.is_fading_to_level(), app.world().outcome), (Place::Menu, false, Some(outcome)));
    core.skip(Buttons::NONE, 60);
    core.tap(&[Buttons::B]);
    arrive_in_a_new_level(core)
}

#[test]
fn a_pad_alone_leads_from_power_on_through_a_win_a_loss_and_a_skirmish_and_on_from_each() {
    let mut core = Core::playing(&[SMALL]);
    core.enable(false, false);
    core.skip_intro();
    core.tap(&[Buttons::B, Buttons::B]);
    let first_map = arrive_in_a_new_level(&mut core);
    core.play(&winning_input(&core.state()));
    let second_map = take_the_first_choice(&mut core, Outcome::Won(Team::FIRST));
    assert_ne!(second_map, first_map);
    assert_eq!(record_holders(&mut core), ["Player 1"]);

    core.play(&losing_input(&core.state()));
    assert_eq!(take_the_first_choice(&mut core, Outcome::Nobody), second_map);

    // Leave, open Skirmish, and turn the opponent back to a Veteran, who is then left to win.
    core.tap(&[Buttons::START, Buttons::UP, Buttons::B, Buttons::DOWN, Buttons::B]);
    core.tap(&[Buttons::DOWN, Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::DOWN, Buttons::LEFT, Buttons::START]);
    let random_map = arrive_in_a_new_level(&mut core);
    let mut app = inspect(&core);
    assert_eq!(app.world().players, Players::Two);
    let frames = (1..60_000).find(|_| {
        app.run_frame(Default::default(), openrf_app::Wanted::NOTHING);
        app.place() == Place::Ending
    });
    core.skip(Buttons::NONE, frames.expect("the computer wins within a quarter of an hour"));
    assert_eq!(take_the_first_choice(&mut core, Outcome::Won(Team::SECOND)), random_map);
    let records = SaveData::parse(core.save_ram()).unwrap().records;
    let tallies: Vec<_> = records.tallies().values().map(|tally| tally.total().0).collect();
    assert_eq!((records.times().len(), tallies), (1, vec![[0, 1, 0]]));
}
