use openrf_app::{App, Fnv, Pad, RunHashes, Wanted};
use openrf_data::{MapCatalogue, Players};
use openrf_sim::{Demo, InputWord, Tick};

use crate::console::{Console, builtin};

/// Past the last cue of every script.
const FRAMES: usize = 1201;
/// Hashing a picture takes longer than playing fifty frames.
const FRAMES_TO_A_PICTURE: usize = 50;

fn start(demo: Demo) -> App {
    let map = if demo.players() == Players::Two { MapCatalogue::FIRST_FOR_TWO } else { 1 };
    App::headless(builtin(), map, Some(demo)).unwrap()
}

/// After a deliberate change to the game or its content, `make snapshots` accepts the new hashes.
#[test]
fn each_demo_looks_sounds_and_ends_as_it_did() {
    let rows = Demo::ALL.map(|demo| {
        let (mut app, mut hashes) = (start(demo), RunHashes::default());
        for frame in 0..FRAMES {
            let wanted = Wanted { video: frame.is_multiple_of(FRAMES_TO_A_PICTURE), audio: true };
            hashes.add(&app.run_frame([Pad::default(); 2], wanted));
        }
        let state = Fnv::of(&Console { app, save_ram: Vec::new() }.state());
        format!("{:10}  video {:08x}  audio {:08x}  state {:08x}", demo.name(), hashes.video.0, hashes.audio.0, state.0)
    });
    insta::assert_snapshot!("hashes", rows.join("\n"));
}

#[test]
fn a_level_takes_no_time_in_its_first_frame_and_one_tick_in_each_after() {
    let mut app = start(Demo::Drive);
    let clock = [(); 3].map(|()| {
        app.run_frame([Pad::default(); 2], Wanted::NOTHING);
        (app.world().dt, app.world().now)
    });
    assert_eq!(clock, [(0, Tick(0)), (1, Tick(1)), (1, Tick(2))]);
}

#[test]
fn the_scripts_give_the_words_of_the_reference_port() {
    let scripts = [
        (Demo::Drive, 0, 0xd179_ea4d, 884),
        (Demo::Fire, 0, 0xec8a_9999, 245),
        (Demo::Msv, 0, 0x9237_a279, 225),
        (Demo::Jeep, 0, 0x70fa_e09d, 86),
        (Demo::Helicopter, 0, 0x10ec_cb7f, 99),
        (Demo::Turret, 0, 0x2aed_237d, 201),
        (Demo::Drone, 0, 0x2a76_b5e5, 24),
        (Demo::Submarine, 0, 0x42cc_9a75, 6),
        (Demo::Duel, 0, 0x28e9_53b5, 484),
        (Demo::Duel, 1, 0x8671_a3e9, 536),
        (Demo::DuelHelicopter, 1, 0xae66_1895, 306),
        (Demo::DuelSpectate, 0, 0xc987_0905, 4),
    ];
    for (demo, team, hash, count) in scripts {
        let mut app = start(demo);
        // The published words leave out the flight to the edge, which is an action and not a script.
        let ignored = if demo == Demo::Submarine { InputWord::FULL_UP.0 } else { 0 };
        let words = [(); 1300].map(|()| {
            app.run_frame([Pad::default(); 2], Wanted::NOTHING);
            app.world().armies[team].input.0 & !ignored
        });
        let found =
            (Fnv::of(words.map(u32::to_le_bytes).as_flattened()), words.iter().filter(|&&word| word != 0).count());
        assert_eq!(found, (Fnv(hash), count), "{demo:?}");
        if demo == Demo::Fire {
            assert_eq!([450, 532, 533, 770].map(|tick| words[tick]), [0x2000_00ff, 0x0800_0000, 0, 0x0040_0000]);
        }
    }
}
