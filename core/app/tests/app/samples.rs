//! What earlier releases saved must go on loading.

use std::fs;
use std::path::{Path, PathBuf};

use miniz_oxide::inflate;
use openrf_app::{Binding, Boot, Buttons, Place, SAVE_RAM_SIZE, SaveData};
use openrf_sim::Steering;

use crate::console::{Console, FIRST_WINS, altered, builtin};
use crate::menus::{B, START};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/format-1")
}

pub fn sample(name: &str) -> Vec<u8> {
    inflate::decompress_to_vec(&fs::read(folder().join(name).with_extension("deflate")).unwrap()).unwrap()
}

/// As a frontend loads a file that is shorter than save RAM.
pub fn save_ram_sample(name: &str) -> Vec<u8> {
    let mut save_ram = sample(&format!("save-ram/{name}"));
    save_ram.resize(SAVE_RAM_SIZE, 0);
    save_ram
}

#[test]
fn every_state_opens_on_its_screen_and_plays_on_exactly_in_two_cores() {
    let table = fs::read_to_string(folder().join("samples.tsv")).unwrap();
    let rows: Vec<Vec<_>> =
        table.lines().filter(|row| row.starts_with("builtin/")).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 40);
    let [mut first, mut second] = [(); 2].map(|()| Console::new(Boot::Title));
    for row in rows {
        first.load(&sample(row[0]));
        second.load(&first.state());
        assert!(first.look() == second.look(), "{row:?}");
        assert_eq!(format!("{:?}", first.app.place()).to_lowercase(), row[1], "{row:?}");
        for console in [&mut first, &mut second] {
            console.tap(&[Buttons::DOWN, B]);
            console.wait(100);
        }
        assert!(first.look() == second.look() && first.state() == second.state(), "{row:?}");
    }
}

#[test]
fn a_cursor_in_a_state_stays_on_its_map_and_a_name_that_was_half_typed_goes_on() {
    for (name, map) in [("maps-for-one", "RFMAP005 "), ("maps-own", "tiny ")] {
        let mut console = Console::new(Boot::Title);
        console.load(&sample(&format!("builtin/{name}")));
        console.tap(&[B]);
        console.finish(0, FIRST_WINS);
        assert!(matches!(&console.times()[..], [time] if time.starts_with(map)), "{:?}", console.times());
    }
    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/name-entry"));
    console.tap(&[B, START]);
    assert_eq!(SaveData::parse(&console.save_ram).unwrap().preferences.players[0].name.to_string(), "Add");
}

#[test]
fn a_game_that_had_ended_but_was_not_yet_recorded_counts_once() {
    let mut console = Console::new(Boot::Title);
    for name in ["ending-duel-fade", "ending-duel-fanfare"] {
        console.load(&sample(&format!("builtin/{name}")));
        console.wait_for(Place::Menu);
    }
    assert_eq!(console.tallies(), ["Ada, Bob [0, 1, 0]"]);
}

#[test]
fn save_ram_gives_its_records_and_names_and_its_old_bytes_stay() {
    let old = sample("save-ram/played");
    let mut console = Console::with(builtin(), Boot::Title, save_ram_sample("played"));
    console.wait(1);
    assert_eq!(console.times(), ["RFMAP001 Ada 27104", "RFMAP003 Ada 9024", "tiny Ada 5824"]);
    assert_eq!(console.tallies(), ["Ada, Ada [2, 0, 0]", "Ada, Bob [2, 1, 1]", "Ada, Veteran (CPU) [0, 1, 0]"]);
    let players = SaveData::parse(&console.save_ram).unwrap().preferences.players;
    let players = players.map(|player| (player.name.to_string(), player.steering));
    assert_eq!(players, [("Ada".into(), Steering::Compass), ("Cy".into(), Steering::Relative)]);
    assert!(console.save_ram[8] == 2 && console.save_ram.chunks(4096).any(|page| page == &old[..4096]));
    assert_eq!(console.app.next_message(), None);
}

#[test]
fn a_time_goes_to_the_map_of_its_name_in_the_content_that_it_is_first_opened_with() {
    let is_bound = |console: &Console| -> Vec<bool> {
        console.saved().times().keys().map(|map| matches!(map.binding, Binding::Map(_))).collect()
    };
    let without_third = altered("WORLDS/1PLAYER/LEVEL2", Vec::new());
    let mut console = Console::with(without_third, Boot::Title, save_ram_sample("played"));
    console.add_map("tiny.rfm", openrf_builtin::master::map_file(&crate::menus::first_map()));
    console.wait(1);
    assert_eq!(is_bound(&console), [true, false, true]);
    let mut console = console.restarted(Boot::Title);
    console.wait(1);
    assert_eq!(is_bound(&console), [true, false, true]);
}
