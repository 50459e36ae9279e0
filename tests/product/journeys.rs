//! Whole games, played through the C ABI with nothing but the first pad.

use openrf_app::{Buttons, SaveData};

use crate::harness::*;

const SMALL: (&str, &str) = ("openrf_resolution", "320x240");
/// Back to the main menu, and down it.
const OVER_TO_HIGH_SCORES: [Buttons; 6] =
    [Buttons::A, Buttons::DOWN, Buttons::DOWN, Buttons::DOWN, Buttons::DOWN, Buttons::B];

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
