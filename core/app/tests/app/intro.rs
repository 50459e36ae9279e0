use openrf_app::{Boot, Buttons, Place, Resolution};
use openrf_builtin::master::{MovieWriter, picture_file};
use openrf_data::{GameData, Palette, PcmFormat, Picture};

use crate::console::{Console, altered};

/// A picture of one colour, but for colour 0, which is black.
pub fn plain(width: usize, height: usize, colour: u32) -> Vec<u8> {
    let [_, rgb @ ..] = colour.to_be_bytes();
    let palette = Palette(std::array::from_fn(|index| if index == 0 { [0; 3] } else { rgb }));
    picture_file(&Picture { width, height, pixels: vec![1; width * height], palette })
}

/// A movie at 15 frames a second, whose pictures are these greys.
pub fn greys(greys: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut movie = MovieWriter::new(8, 8, 15, 0);
    greys.into_iter().for_each(|grey| movie.push(&[[grey; 3]; 64]));
    movie.finish(PcmFormat { rate: 11_025, channels: 1, bits: 8 }, &[])
}

fn disc() -> GameData {
    let files = vec![
        ("TITLE/EMI.RFA", plain(640, 480, 0xff_0000)),
        ("TITLE/TWI.STM", greys((10..250).step_by(4))),
        ("TITLE/SILENT.RFA", plain(640, 480, 0x00_ff00)),
        ("TITLE/RF.STM", greys([255; 15])),
    ];
    altered("TITLE/", files)
}

fn start() -> Console {
    let mut console = Console::with_disc(disc(), Boot::Intro);
    console.set_resolution(Resolution::R320x240);
    console
}

#[test]
fn the_intro_runs_by_itself_and_passes_over_what_is_missing() {
    let (mut console, mut colours) = (start(), Vec::new());
    while console.app.place() == Place::Intro {
        colours.push(console.look()[0]);
    }
    let runs: Vec<_> = colours.chunk_by(u32::eq).map(|run| (run[0], run.len())).collect();
    assert_eq!(runs[..2], [(0xff_0000, 188), (0x0a_0a0a, 5)]);
    assert_eq!(runs[60].0, 0xf6_f6f6);
    assert_eq!(runs[61..63], [(0x00_ff00, 157), (0xff_ffff, 63)]);
}

#[test]
fn a_press_skips_one_item_and_holding_it_starts_no_game() {
    let mut console = start();
    (0..5).for_each(|_| console.hold([Buttons::START, Buttons::NONE]));
    assert_eq!(console.look()[0], 0x0e_0e0e);
    console.tap(&[Buttons::B]);
    assert_eq!(console.look()[0], 0x00_ff00);
    console.tap(&[Buttons::B]);
    (0..100).for_each(|_| console.hold([Buttons::NONE, Buttons::START]));
    console.tap(&[Buttons::B]);
    assert_eq!(console.app.place(), Place::Menu);
}

#[test]
fn a_movie_shows_the_same_pictures_when_it_is_rewound() {
    let mut console = start();
    console.tap(&[Buttons::B]);
    let history: Vec<_> = (0..40)
        .map(|_| {
            console.wait(5);
            (console.state(), console.look()[0])
        })
        .collect();
    for (state, colour) in history.iter().rev() {
        console.load(state);
        assert_eq!(console.look()[0], *colour);
    }
}

#[test]
fn every_other_start_shows_its_screen_in_the_first_frame() {
    for (boot, place) in [(Boot::Title, Place::Menu), (Boot::OnePlayer, Place::Level), (Boot::TwoPlayers, Place::Level)]
    {
        assert_eq!(Console::new(boot).wait_for(place), 1);
    }
}

#[test]
fn a_start_that_has_no_map_gives_the_title_and_says_why() {
    let mut console = Console::with_disc(altered("WORLDS/2PLAYER", Vec::new()), Boot::TwoPlayers);
    assert_eq!(console.wait_for(Place::Menu), 1);
    assert_eq!(console.app.next_message().unwrap(), "The disc has no map 101 that can be read.");
}
