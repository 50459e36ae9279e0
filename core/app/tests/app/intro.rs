use openrf_app::{Boot, Buttons, Place, Resolution, Settings};
use openrf_builtin::master::{MovieWriter, picture_file};
use openrf_data::program::intro::{IntroScript, IntroTimes};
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

/// The reference port's intro.
fn start() -> Console {
    let mut console = scripted(IntroScript::default());
    console.app.reset(Settings::reference());
    console
}

/// The original's.
fn scripted(script: IntroScript) -> Console {
    let mut data = disc();
    data.program.intro = script;
    let mut console = Console::with_disc(data, Boot::Intro);
    console.set_resolution(Resolution::R320x240);
    console
}

/// The first pixel of each frame, up to the title's first.
fn watch(mut console: Console) -> Vec<u32> {
    std::iter::from_fn(|| (console.app.place() == Place::Intro).then(|| console.look()[0])).collect()
}

#[test]
fn the_originals_intro_fades_and_holds_as_the_script_says() {
    let times = |hold, fade_in, fade_out| Some(IntroTimes { hold, fade_in, fade_out });
    let colours =
        watch(scripted([times(1000, 512, 256), None, times(0, 500, 500), times(160, 0, 0), times(0, 128, 64)]));
    // 95 steps reach 1512 ms, and the fade-out takes 16 more.
    let (first_still, rest) = colours.split_at(95 + 16);
    assert_eq!([0, 16, 32, 95, 96, 110].map(|frame| first_still[frame] >> 16), [0, 127, 255, 255, 239, 15]);
    assert_eq!(rest[0], 0x0a_0a0a);

    // The second logo is missing, and takes no time.
    let second_still = rest.iter().position(|&colour| colour == 0xff00).unwrap();
    assert_eq!((rest[second_still - 1], rest[second_still + 9]), (0xf6_f6f6, 0xff00));
    let movie: Vec<_> = rest[second_still + 10..rest.len() - 1].iter().map(|colour| colour & 0xff).collect();
    assert_eq!((&movie[..3], &movie[63..]), (&[0, 31, 63][..], &[255, 191, 127, 63][..]));
}

#[test]
fn without_a_script_stills_fade_for_half_a_second_and_movies_cut() {
    let colours = watch(scripted(IntroScript::default()));
    let first_movie = colours.iter().position(|&colour| colour == 0x0a_0a0a).unwrap();
    assert_eq!((first_movie, colours[1] >> 16, colours[first_movie - 1] >> 16), (219 + 32, 8, 2));
    assert_eq!(colours[colours.len() - 64..colours.len() - 1], [0xff_ffff; 63]);
}

#[test]
fn a_press_skips_all_of_the_originals_intro_and_chooses_nothing() {
    let mut console = scripted(IntroScript::default());
    console.wait(10);
    (0..100).for_each(|frame| {
        console.hold([Buttons::START, Buttons::NONE]);
        assert_eq!(console.app.place(), Place::Menu, "{frame}");
    });
    let mut title = Console::new(Boot::Title);
    title.set_resolution(Resolution::R320x240);
    assert!(console.look() == title.look());
}

#[test]
fn the_intro_runs_by_itself_and_passes_over_what_is_missing() {
    let colours = watch(start());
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
