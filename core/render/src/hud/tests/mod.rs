//! Every cel here has its retail size and is a block of one colour, so a pixel tells which cel was drawn last.

mod arrangements;
mod panels;
mod repainting;
mod screens;

use std::ops::Range;

use openrf_builtin::art::{CEL_COUNT, Cel, Mode};
use openrf_builtin::master::{art_file, picture_file};
use openrf_data::math::Fix;
use openrf_data::program::hud::Point;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Art, Palette, Picture, paths};
use openrf_disc::Disc;
use openrf_scene::Scene;

use super::inks::Inks;
use super::pen::pixels;
use super::*;
use crate::{Painter, Rect, Scale};

fn ink(cel: usize) -> u8 {
    cel.saturating_sub(1925) as u8
}

fn block(cel: usize) -> Cel {
    let (width, height) = match cel {
        1940 => (148, 59),
        1942 => (124, 50),
        1943..=1946 => (144, 56),
        1947..=1964 | 2080..=2083 => (32, 32),
        1969..=1972 => (16, 16),
        1966..=1968 | 1977..=1980 | 2102..=2105 | 2146..=2164 => (8, 8),
        2075 => (132, 123),
        2076 | 2079 => (32, 6),
        2077 => (36, 18),
        2078 => (32, 27),
        2084..=2089 | 2094..=2101 => (64, 32),
        2091..=2093 => (35, 2),
        2125 => (7, 7),
        2126..=2139 => (64, 64),
        2141 => return Cel::blank(32, 2),
        _ => (1, 1),
    };
    Cel { width, height, mode: Mode::Plain, pixels: vec![ink(cel); width * height] }
}

/// The built-in tables, whose dashboards have the retail layout. Palette entry n is grey n.
fn data_with(change: impl FnOnce(&mut [Cel])) -> GameData {
    static PROGRAM: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(openrf_builtin::program);
    let mut cels: Vec<Cel> = (0..CEL_COUNT).map(block).collect();
    change(&mut cels);
    let art = Art::parse(art_file(&Palette(std::array::from_fn(|slot| [slot as u8; 3])), cels.iter())).unwrap();
    let program = openrf_data::import::import(&PROGRAM).unwrap().program;
    let colour_tables = crate::fixtures::scrambled_tables();
    GameData { program, art, colour_tables, ..GameData::default() }
}

fn data() -> GameData {
    data_with(|_| {})
}

/// Some way into a level, with views that show an empty world.
fn world(players: Players) -> World {
    let mut world = World { players, now: openrf_sim::Tick(6), ..World::default() };
    for army in &mut world.armies {
        *army.screen.mode_mut() = openrf_sim::bunker::Mode::Playing;
        *army.screen.fade_mut() = Fix::ONE;
    }
    world
}

fn paint(data: &GameData, world: &World, scale: Scale) -> IndexedFrame {
    Painter::default().paint_level(data, world, &Scene::default(), scale).clone()
}

fn pixel(frame: &IndexedFrame, x: usize, y: usize) -> u8 {
    frame.pixels()[y * frame.width() + x]
}

/// The columns and the rows within which a colour occurs.
fn extent(frame: &IndexedFrame, colour: u8) -> Option<(Range<usize>, Range<usize>)> {
    let places = || (0..frame.pixels().len()).filter(|&at| frame.pixels()[at] == colour);
    let columns = || places().map(|at| at % frame.width());
    let rows = places().next()? / frame.width()..places().next_back()? / frame.width() + 1;
    Some((columns().min()?..columns().max()? + 1, rows))
}

/// Pictures of the retail sizes. The divider's columns are numbered, and each bar is of one colour.
fn with_status_bars() -> GameData {
    let file = |width: usize, height: usize, colour: &dyn Fn(usize) -> u8| {
        let pixels = (0..width * height).map(|at| colour(at % width)).collect();
        picture_file(&Picture { width, height, pixels, ..Picture::default() })
    };
    let [[small_one, large_one], [small_two, large_two]] = paths::STATUS_BARS;
    let files = [
        (small_one, file(320, 88, &|_| 235)),
        (large_one, file(640, 176, &|_| 246)),
        (small_two, file(320, 92, &|_| 247)),
        (large_two, file(640, 183, &|_| 248)),
        (paths::DIVIDER, file(24, 299, &|column| 100 + column as u8)),
    ];
    GameData { disc: Disc::from_files(files), ..data() }
}

#[test]
fn the_status_bar_fills_the_foot_of_the_screen_at_every_scale() {
    let data = with_status_bars();
    let world = world(Players::One);
    let mut painter = Painter::default();
    for (scale, colour) in Scale::ALL.into_iter().zip([245, 246, 246, 246, 246, 246]) {
        let zoom = scale.get();
        let frame = painter.paint_level(&data, &world, &Scene::default(), scale);
        assert_eq!(extent(frame, colour), Some((0..320 * zoom, 152 * zoom..240 * zoom)));
        let frame = painter.paint_viewer(&data, &Scene::default(), scale);
        assert!(frame.pixels()[152 * zoom * frame.width()..].iter().all(|&pixel| pixel == colour));
    }
}

#[test]
fn the_two_player_bar_covers_the_views_last_row_for_six_frames() {
    let data = with_status_bars();
    let mut world = world(Players::Two);
    for (scale, colour, row) in [(Scale::X1, 247, 148), (Scale::X2, 248, 297), (Scale::X4, 248, 594)] {
        for (now, shown) in [(5, colour), (6, 0)] {
            world.now.0 = now;
            let frame = paint(&data, &world, scale);
            assert_eq!([row - 1, row, 149 * scale.get()].map(|y| pixel(&frame, 0, y)), [0, shown, colour]);
            assert_eq!(pixel(&frame, 160 * scale.get(), row), colour);
        }
    }
}

#[test]
fn the_divider_holds_both_resolutions() {
    let data = with_status_bars();
    let world = world(Players::Two);
    for (scale, first, last) in [(Scale::X1, 126, 133), (Scale::X2, 110, 125), (Scale::X3, 110, 125)] {
        let frame = paint(&data, &world, scale);
        let left = 156 * scale.get();
        let right = 164 * scale.get();
        assert_eq!([left - 1, left, right - 1, right].map(|x| pixel(&frame, x, 0)), [0, first, last, 0]);
    }
}

#[test]
fn a_bar_that_is_missing_or_of_any_size_leaves_nothing_of_the_frame_before() {
    let mut data = data();
    let mut painter = Painter::default();
    let huge = Picture { width: 700, height: 500, pixels: vec![255; 700 * 500], ..Picture::default() };
    let tiny = Picture { width: 3, height: 1, pixels: vec![255; 3], ..Picture::default() };
    data.disc =
        Disc::from_files([(paths::STATUS_BARS[1][1], picture_file(&huge)), (paths::DIVIDER, picture_file(&tiny))]);
    for scale in Scale::ALL {
        let frame = painter.paint_level(&data, &world(Players::Two), &Scene::default(), scale);
        assert_eq!(frame.pixels().last(), Some(if scale == Scale::X1 { &0 } else { &255 }));
        let frame = painter.paint_level(&data, &world(Players::One), &Scene::default(), scale);
        assert_eq!(extent(frame, 255), None);
    }
}
