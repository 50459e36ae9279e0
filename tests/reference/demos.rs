//! The scripted demos, compared by the hashes of all their pictures and all their sound.

use openrf_app::{App, Fnv, Pad, Wanted};
use openrf_data::{MapCatalogue, Players};
use openrf_sim::Demo;

use crate::video_hash::VideoHash;
use crate::{load_disc, read, test_each};

test_each! { check_demo:
    drive = "drive", fire = "fire", jeep = "jeep", msv = "msv", heli = "heli",
    turret = "turret", drone = "drone", sub = "sub", rules = "rules", win = "win",
    duel = "2p", duel_heli = "2pheli", duel_win = "2pwin", duel_spectate = "2pspectate",
}

#[test]
fn every_demo_has_a_test() {
    let table = read("demos.txt");
    assert_eq!(table.lines().filter_map(|line| line.split(' ').next()).collect::<Vec<_>>(), GAMES);
}

fn check_demo(name: &str) {
    let table = read("demos.txt");
    let expected = table.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
    let frames: u32 = expected.split(' ').nth(1).unwrap().parse().unwrap();
    let demo = Demo::ALL.into_iter().find(|demo| demo.name() == name).unwrap();
    let map = if demo.players() == Players::Two { MapCatalogue::FIRST_FOR_TWO } else { 1 };

    let mut app = App::headless(load_disc("plain"), map, Some(demo)).unwrap().painting_over();
    let mut video = VideoHash::default();
    let mut audio = Fnv::default();
    for _ in 0..frames {
        let frame = app.run_frame([Pad::default(); 2], Wanted::ALL);
        video.add(&frame);
        audio.add_samples(frame.float_samples);
    }
    let found = format!("{name} {frames} {:08x} {:08x}", video.hash.0, audio.0);
    assert!(found == expected, "the demo differs (DEMO FRAMES VIDEO AUDIO)\nreference: {expected}\nengine:    {found}");
}
