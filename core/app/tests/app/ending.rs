use openrf_app::{Boot, Buttons, Place, Role};
use openrf_data::GameData;
use openrf_sim::{Outcome, Rules, Team};

use crate::console::{Console, FIRST_WINS, altered};
use crate::intro::{greys, plain};
use crate::results::DEFEAT_RED;

/// A pixel of the banner, and one that it does not cover.
const WATCHED: [usize; 2] = [400 * 640 + 320, 0];

fn disc(with_banners: bool) -> GameData {
    let movies = [("TITLE/WIN1.STM", 10), ("TITLE/WIN2.STM", 20), ("TITLE/WIN3.STM", 30), ("TITLE/WIN.STM", 40)];
    let mut files = Vec::from(movies.map(|(path, grey)| (path, greys([grey; 15]))));
    if with_banners {
        files.extend([("TITLE/BANBH.BMP", plain(360, 104, 200)), ("TITLE/BANGH.BMP", plain(360, 104, 200 << 8))]);
    }
    let mut data = altered("TITLE/", files);
    data.program.victory.movies = movies.map(|(path, _)| path.into());
    data
}

/// At the last frame of a game.
fn decided(data: GameData, outcome: Outcome) -> Console {
    let mut console = Console::with_disc(data, Boot::TwoPlayers);
    console.wait(100);
    console.decide(outcome);
    console
}

/// Runs until the movie shows, and gives that frame's watched pixels.
fn await_movie(console: &mut Console) -> [u32; 2] {
    console.wait(64 + 33);
    let mut frames = (0..100).map(|_| {
        console.wait(19);
        let picture = console.look();
        WATCHED.map(|at| picture[at])
    });
    frames.find(|[_, corner]| *corner != 0).unwrap()
}

#[test]
fn without_a_winner_the_level_fades_and_darkness_follows() {
    let mut console = decided(disc(true), Outcome::Nobody);
    console.edit_world(|world| world.rules = Rules::Reference);
    let light = |console: &mut Console| console.look().iter().map(|pixel| u64::from(pixel & 0xff)).sum::<u64>();
    let full = light(&mut console);
    console.wait(30);
    assert!((full * 45 / 100..full * 51 / 100).contains(&light(&mut console)));
    console.wait(31);
    assert_eq!(light(&mut console), 0);
    assert_eq!(console.wait_for(Place::Menu), 64 + 1);
}

#[test]
fn a_win_fades_in_the_winners_banner_and_plays_the_movie_under_it() {
    let cases = [
        (Team::FIRST, 0, Rules::Reference, [0, 6, 198, 200], 193),
        (Team::SECOND, 8, Rules::Original, [0, 0, 198, 200], 192),
    ];
    for (team, shift, rules, fading_in, fading_out) in cases {
        let mut console = decided(disc(true), Outcome::Won(team));
        console.edit_world(|world| world.rules = rules);
        console.wait(64);
        let banner: Vec<_> = (0..33).map(|_| console.look()[WATCHED[0]] >> shift).collect();
        assert_eq!([banner[0], banner[1], banner[31], banner[32]], fading_in);
        assert_eq!(await_movie(&mut console), [200 << shift, 0x0a_0a0a]);

        let dimmed = (0..200).map(|_| console.look()[WATCHED[0]] >> shift).find(|&level| level != 200);
        assert_eq!(dimmed, Some(fading_out));
        assert_eq!(console.wait_for(Place::Menu), 32 - 2 + 1);
    }
}

#[test]
fn the_movie_is_grander_with_the_difficulty() {
    let mut console = decided(disc(false), FIRST_WINS);
    let last_frame = console.state();
    let movies = [0, 1, 4, 5, 7, 8].map(|difficulty| {
        console.load(&last_frame);
        console.edit_world(|world| world.difficulty = difficulty);
        await_movie(&mut console)[1] & 0xff
    });
    assert_eq!(movies, [10, 20, 20, 30, 30, 40]);
}

#[test]
fn a_movie_without_a_banner_does_not_fade() {
    let mut console = decided(disc(false), FIRST_WINS);
    await_movie(&mut console);
    while console.app.place() == Place::Ending {
        let corner = console.look()[WATCHED[1]];
        assert!(corner == 0x0a_0a0a || console.app.place() == Place::Menu);
    }
}

#[test]
fn a_new_press_on_either_pad_skips_every_stage_at_once_and_a_held_button_does_not() {
    for outcome in [FIRST_WINS, Outcome::Nobody] {
        let mut console = Console::new(Boot::TwoPlayers);
        console.hold([Buttons::L, Buttons::NONE]);
        console.decide(outcome);
        for frame in 0.. {
            console.hold([Buttons::L, Buttons::NONE]);
            if console.app.place() != Place::Ending {
                assert!(frame > 120, "{frame}");
                break;
            }
            if frame % 20 == 0 {
                let state = console.state();
                console.hold([Buttons::NONE, [Buttons::B, Buttons::START, Buttons::LEFT][frame / 20 % 3]]);
                assert_eq!((console.app.place(), console.tallies().len()), (Place::Menu, 1), "{frame}");
                console.load(&state);
            }
        }
    }
}

#[test]
fn the_computers_win_has_no_banner_and_no_movie() {
    let mut console = Console::with_disc(disc(true), Boot::Title);
    console.tap(&[Buttons::DOWN, Buttons::DOWN, Buttons::B, Buttons::B, Buttons::B]);
    console.decide(Outcome::Won(Team::SECOND));
    console.wait(100);
    assert!(console.look().iter().all(|&pixel| pixel == 0));
    assert!(console.wait_for(Place::Menu) < 32);
}

#[test]
fn in_netplay_only_the_winner_sees_the_banner_and_each_peer_has_their_own_results() {
    for (is_swapped, loser) in [(false, 1), (true, 0)] {
        let mut peers = [Role::Host, Role::Guest].map(|role| {
            let mut console = Console::with_disc(disc(true), Boot::TwoPlayers);
            console.app.set_netplay(Some(role));
            console.wait(100);
            if is_swapped {
                console.tap(&[Buttons::START, Buttons::DOWN, Buttons::DOWN, Buttons::B]);
            }
            console.decide(FIRST_WINS);
            console.wait(64 + 33);
            console
        });
        let sees_banner = peers.each_mut().map(|peer| peer.look()[WATCHED[0]] == 200);
        assert_eq!(sees_banner, [0, 1].map(|peer| peer != loser));
        let says_defeat = peers.each_mut().map(|peer| {
            peer.wait_for(Place::Menu);
            peer.look().contains(&DEFEAT_RED)
        });
        assert_eq!(says_defeat, [0, 1].map(|peer| peer == loser));
        assert!(peers[0].state() == peers[1].state());
    }
}

#[test]
fn a_win_is_recorded_on_a_disc_with_neither_banner_nor_movie() {
    let mut console = decided(altered("TITLE/", Vec::new()), FIRST_WINS);
    console.wait_for(Place::Menu);
    assert_eq!(console.tallies().len(), 1);
}
