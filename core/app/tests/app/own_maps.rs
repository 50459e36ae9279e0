use openrf_app::{Boot, Buttons, MAX_OWN_MAPS, Place, Role};
use openrf_builtin::master::map_file;
use openrf_data::math::Random;
use openrf_data::{Map, Players};

use crate::console::{Console, FIRST_WINS, altered, builtin, settings};
use crate::menus::{B, DOWN, FIRST_MAP, LEFT, UP, first_map};

/// It packs to about 2 KiB, as a detailed map does.
fn detailed(mut map: Map, seed: u32) -> Vec<u8> {
    let random = &mut Random(seed);
    map.tiles
        .iter_mut()
        .filter(|tile| **tile < 2)
        .take(8000)
        .for_each(|tile| *tile = [0, 1, 20, 21][random.pick(4) as usize]);
    map_file(&map)
}

#[test]
fn maps_whose_names_differ_only_outside_latin_1_have_a_record_each() {
    let mut console = Console::new(Boot::Title);
    ["孤島.rfm", "要塞.rfm"].into_iter().for_each(|name| console.add_map(name, map_file(&first_map())));
    for (moves, frames) in [(&[LEFT][..], 9), (&[LEFT, DOWN], 19)] {
        console.app.reset(settings(Boot::Title));
        console.tap(&[&[B], moves, &[B]].concat());
        console.finish(frames, FIRST_WINS);
    }
    assert_eq!(console.times(), ["孤島 Player 1 160", "要塞 Player 1 320"]);
}

#[test]
fn a_thousand_maps_are_offered_the_rest_get_one_message_and_a_state_carries_the_one_in_play() {
    let mut console = Console::with(
        builtin(),
        Boot::Title,
        vec![7; 100].into_iter().chain(vec![0; openrf_app::SAVE_RAM_SIZE - 100]).collect(),
    );
    console.add_map("notes.rfm", b"no map".into());
    let map = first_map();
    (0..MAX_OWN_MAPS + 99)
        .for_each(|number| console.add_map(&format!("{number:04}.rfm"), detailed(map.clone(), number as u32)));
    // The list wraps round from the first map to the last.
    console.tap(&[B, UP, B]);
    let messages: Vec<_> = std::iter::from_fn(|| console.app.next_message()).collect();
    assert!(messages.len() == 2 && messages[0].contains("save file"), "{messages:?}");
    assert_eq!(messages[1], "The map notes.rfm is left out: it is not a map. So are 99 more, which the log lists.");

    let mut elsewhere = Console::new(Boot::Intro);
    elsewhere.load(&console.state());
    elsewhere.tap(&[Buttons::START, DOWN, B, DOWN, B]);
    assert_eq!((elsewhere.app.place(), elsewhere.app.next_message()), (Place::Level, None));
    elsewhere.finish(0, FIRST_WINS);
    assert_eq!(elsewhere.times(), ["0999 Player 1 16"]);
}

#[test]
fn netplay_offers_the_maps_that_fit_those_for_two_first_and_the_guest_needs_none() {
    let (mut host, mut guest) = (Console::new(Boot::Title), Console::new(Boot::Title));
    let for_two = builtin().map(&builtin().maps.get(101).unwrap().path).unwrap();
    assert_eq!(for_two.players, Players::Two);
    (0..300).for_each(|number| host.add_map(&format!("a{number}.rfm"), detailed(first_map(), number)));
    host.add_map("z.rfm", detailed(for_two, 0));
    guest.add_map("zz.rfm", map_file(&first_map()));
    host.wait(1);
    host.app.set_netplay(Some(Role::Host));
    guest.app.set_netplay(Some(Role::Guest));
    let title = host.state();

    let last_maps = [&[B, UP, B][..], &[DOWN, B, UP, B]].map(|presses| {
        for console in [&mut host, &mut guest] {
            console.load(&title);
            console.tap(presses);
        }
        assert!(host.app.place() == Place::Level && host.state() == guest.state());
        host.app.world().grid.clone()
    });
    assert!(host.app.next_message().unwrap().contains("of your 301 maps") && guest.app.next_message().is_none());

    let mut alone = Console::new(Boot::Title);
    alone.tap(&[DOWN, B, UP, B]);
    assert!(alone.app.world().grid != last_maps[1], "the own map for two was not offered");
}

#[test]
fn a_guest_is_told_once_what_differs_on_the_hosts_side() {
    let edited = map_file(&Map { difficulty: 3, ..first_map() });
    let other_maps = Console::with_disc(altered(FIRST_MAP, vec![(FIRST_MAP, edited)]), Boot::Title).state();
    for (state, expected) in [
        (other_maps, "the host's disc has other maps than yours"),
        (crate::samples::sample("builtin/title"), "the host runs OpenRF 0.1.0 (revision 1) and you run"),
    ] {
        let mut console = Console::new(Boot::Title);
        console.load(&state);
        assert_eq!(console.app.next_message(), None);
        console.app.set_netplay(Some(Role::Guest));
        console.load(&state);
        assert!(console.app.next_message().unwrap().contains(expected));
        console.load(&state);
        assert_eq!(console.app.next_message(), None);
    }
}
