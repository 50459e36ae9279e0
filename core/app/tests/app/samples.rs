//! What earlier releases saved must go on loading.

use std::fs;
use std::path::Path;

use miniz_oxide::{deflate, inflate};
use openrf_app::{Boot, Buttons, Place};
use openrf_fuzz::Parts;
use openrf_sim::Outcome;

use crate::console::{Console, FIRST_WINS, builtin};

/// Objects.
const BUSY: usize = 20;

/// After a win and a draw, in a battle against the computer with much in the air.
fn busy_battle() -> Console {
    let mut console = Console::new(Boot::OnePlayer);
    console.finish(100, FIRST_WINS);
    console.tap(&[Buttons::B, Buttons::START, Buttons::A]);
    let against_a_veteran = [Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::DOWN, Buttons::B, Buttons::B];
    console.tap(&against_a_veteran);
    console.finish(0, Outcome::Nobody);
    console.tap(&[Buttons::A]);
    console.tap(&against_a_veteran);
    let mut busiest = (0, Vec::new());
    // Player 1 launches, drives, fires and blows up, again and again.
    for frame in 0..3000 {
        let buttons = match frame % 1000 {
            900 => Buttons::SELF_DESTRUCT,
            beat if beat % 8 == 0 => Buttons::B,
            500.. => Buttons::UP,
            _ => Buttons::NONE,
        };
        console.hold([buttons, Buttons::NONE]);
        let objects = console.app.world().pool.live().count();
        if objects > busiest.0 && console.app.place() == Place::Level {
            busiest = (objects, console.state());
        }
    }
    assert!(busiest.0 >= BUSY, "{}", busiest.0);
    console.load(&busiest.1);
    console
}

/// The samples of every version up to that of `present`.
fn samples(format: &str, present: fn(&Console) -> Vec<u8>) -> impl Iterator<Item = Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples");
    let path = move |version: u32| folder.join(format!("{format}-{version}.deflate"));
    let mut console = Console::new(Boot::Title);
    console.tap(&[Buttons::DOWN, Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::DOWN, Buttons::B]);
    let version = Parts::open(&present(&console)).version;
    if !path(version).exists() {
        fs::write(path(version), deflate::compress_to_vec(&present(&busy_battle()), 9)).unwrap();
        panic!("{} was missing: it is now written, to be committed", path(version).display());
    }
    (1..=version).map(move |version| inflate::decompress_to_vec(&fs::read(path(version)).unwrap()).unwrap())
}

#[test]
fn the_state_of_every_version_plays_on() {
    for state in samples("state", Console::state) {
        let mut console = Console::new(Boot::Title);
        console.load(&state);
        let (start, objects) = (console.app.world().now, console.app.world().pool.live().count());
        console.wait(299);
        console.look();
        assert_eq!((console.app.place(), console.app.world().now), (Place::Level, start + 300));
        assert!(objects >= BUSY && console.app.records().times().len() == 1);
    }
}

#[test]
fn the_save_ram_of_every_version_gives_its_records_and_names() {
    for save_ram in samples("save-ram", |console| console.save_ram.clone()) {
        let mut console = Console::with(builtin(), Boot::TwoPlayers, save_ram);
        console.finish(1, FIRST_WINS);
        assert_eq!(console.times(), ["RFMAP001 A 1584"]);
        assert_eq!(console.tallies(), [r#"["A", "Player 2"] [1, 0] 0"#, r#"["A", "Veteran (CPU)"] [0, 0] 1"#]);
    }
}
