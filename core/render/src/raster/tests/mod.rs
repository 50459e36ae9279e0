mod literal;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::fixtures::{art, scrambled_tables};
use literal::Literal;

const NUMBERED: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const EIGHT: Rect = Rect { x: 0, y: 0, width: 8, height: 8 };

static TABLES: LazyLock<ColourTables> = LazyLock::new(scrambled_tables);

fn cel(mode: u32, width: u32, height: u32, data: &[u8]) -> Cel<'_> {
    Cel { mode, width, height, data, geometry: Cel::NEUTRAL_GEOMETRY, ..Cel::default() }
}

fn placed(cel: Cel) -> Placed {
    Placed { cel, number: 0, first_texel: Some(0) }
}

fn points(corners: [(i32, i32); 4]) -> [Point; 4] {
    corners.map(|(x, y)| Point { x: Fix::from_int(x), y: Fix::from_int(y) })
}

/// The top left of the frame as text: rows end in `/`, index 0 is a dot, and those that end a row are left out.
fn picture(art: &Art, tables: &ColourTables, area: Rect, draw: impl Fn(&mut Canvas)) -> String {
    let mut frame = IndexedFrame::new(Scale::X1);
    draw(&mut Canvas::new(&mut frame, area, art, tables));
    let rows = frame.pixels().chunks(320).take(12).map(|row| {
        let cells: Vec<_> = row.iter().map(|&index| if index == 0 { ".".into() } else { index.to_string() }).collect();
        cells.join(" ").trim_end_matches(['.', ' ']).to_owned()
    });
    rows.collect::<Vec<_>>().join("/").trim_end_matches('/').to_owned()
}

fn place(placed: Placed) -> String {
    picture(&Art::default(), &TABLES, EIGHT, |canvas| canvas.place(&placed))
}

fn numbered(mode: u32, corners: [(i32, i32); 4]) -> String {
    place(placed(cel(mode, 4, 4, &NUMBERED)).on_corners(points(corners)))
}

#[test]
fn an_upright_quad_includes_its_sides_and_loses_its_last_column() {
    let upright = "1 1 2 2 3/1 1 2 2 3/5 5 6 6 7/9 9 10 10 11/13 13 14 14 15";
    assert_eq!(numbered(mode::QUAD, [(0, 0), (4, 0), (4, 4), (0, 4)]), upright);
    assert_eq!(place(placed(cel(mode::QUAD, 4, 4, &NUMBERED))), upright);
    let mirrored = "4 3 2 2 1/4 3 2 2 1/8 7 6 6 5/12 11 10 10 9/16 15 14 14 13";
    assert_eq!(numbered(mode::QUAD, [(4, 0), (0, 0), (0, 4), (4, 4)]), mirrored);
}

#[test]
fn a_turned_quad_lags_by_a_row_unless_it_is_clipped() {
    let whole = ". . . 1/. . 5 1 1/. 9 5 5 2 2/13 9 9 6 6 3 3/13 9 9 6 6 3 3/. 14 10 10 7 7/. . 15 11 11";
    assert_eq!(numbered(mode::QUAD, [(3, 0), (6, 3), (3, 6), (0, 3)]), whole);
    let diamond = placed(cel(mode::QUAD, 4, 4, &NUMBERED)).on_corners(points([(3, -4), (6, -1), (3, 2), (0, -1)]));
    let clipped = picture(&Art::default(), &TABLES, Rect { y: 4, height: 4, ..EIGHT }, |canvas| canvas.place(&diamond));
    assert_eq!(clipped, "////. 14 10 10 7 7/. . 15 11 11/. . . 16");
}

#[test]
fn irregular_and_flat_quads() {
    let irregular = "1 1 1 2 2 2 3 3/5 5 5 6 2 3 3/. 13 9 10 10 7 7/. 13 9 10 10 11/. . 14 10 11 11/. . . 15 11 11";
    assert_eq!(numbered(mode::QUAD, [(0, 0), (7, 0), (5, 5), (1, 2)]), irregular);
    assert_eq!(numbered(mode::QUAD, [(2, 0), (2, 0), (2, 3), (2, 3)]), ". . 1/. . 5/. . 9/. . 13");
    assert_eq!(numbered(mode::QUAD, [(0, 1), (4, 1), (4, 1), (0, 1)]), "");
}

#[test]
fn a_trapezoid_shows_every_texel() {
    let expected = ". . 1 2 3 4/. 1 1 2 3 4/. 5 5 6 6 7 8/9 9 10 10 11 11 12/13 13 14 14 15 15 16 16";
    assert_eq!(numbered(mode::TRAPEZOID, [(2, 0), (6, 0), (8, 4), (0, 4)]), expected);
}

#[test]
fn a_span_mask_darkens_twice_where_runs_meet_whatever_size_it_declares() {
    let counting: Vec<u8> = [1, 0, 0, 0].into_iter().chain((1..=255).chain([0]).cycle().take(320 * 256)).collect();
    let tables = ColourTables::parse(&counting).unwrap();
    let art = art(&[cel(mode::SPAN_MASK, 9000, 2, &[4, 0, 7, 0, 64, 191, 0, 0, 128, 128, 255, 0])]);
    let command = WorldCommand {
        cel: 0,
        corners: points([(0, 0), (8, 0), (8, 3), (0, 3)]),
        forced_mode: None,
        sampling: Sampling::Snapped,
    };
    let drawn = picture(&art, &tables, Rect { width: 10, height: 10, ..EIGHT }, |canvas| canvas.world(&command));
    assert_eq!(drawn, ". . 1 1 1 1/. . 1 1 1 1/. . 1 1 1 1/1 1 1 1 2 1 1 1/1 1 1 1 2 1 1 1");
}

#[test]
fn a_rectangle_one_short_of_the_clip_reaches_it() {
    let rectangle = |mode, parameter, (x, y)| {
        place(placed(cel(0, 32, 2, &[])).in_mode(mode, parameter).on_corners(points([(2, 2), (x, 2), (x, y), (2, y)])))
    };
    assert_eq!(rectangle(mode::FILL, 0x109, (6, 4)), "//. . 9 9 9 9/. . 9 9 9 9");
    assert_eq!(rectangle(mode::FILL, 9, (7, 7)), format!("/{}", "/. . 9 9 9 9 9 9".repeat(6)));
    for (parameter, level) in [(-5, 0), (0x1800, 3), (0x7_0000, 31)] {
        assert_eq!(rectangle(mode::SHADE, parameter, (3, 3)), format!("//. . {}", TABLES.dark(level)[0]));
    }
}

#[test]
fn rectangles_clear_and_take_the_colour_nearest_to_a_word() {
    let art = art(&[cel(0, 32, 2, &[0; 64])]);
    let drawn = picture(&art, &TABLES, EIGHT, |canvas| {
        let bar = |width| canvas.cel(0).sized(Fix::from_int(width), Fix::ONE);
        let mut coloured = bar(3).in_mode(mode::FILL_COLOUR, 0);
        let mut short = bar(2);
        let stored = bar(4);
        coloured.cel.table = &[0xff, 0x7f, 0x10, 0x42];
        short.cel = Cel { mode: mode::FILL_COLOUR, table: &[1, 1, 1], ..short.cel };
        let moved = short.at(Fix::from_int(3), Fix::ZERO);
        let commands = [bar(6).in_mode(mode::FILL, 5), coloured, bar(1).in_mode(mode::CLEAR, 3), moved, stored];
        commands.iter().for_each(|command| canvas.place(command));
    });
    assert_eq!(drawn, ". 128 128 . . 5");
}

#[test]
fn a_placed_cel_rounds_its_origin_and_extent_separately() {
    let cel = Cel { geometry: [0xa_8000, 0x14_0000, 0xf_1cad, 0, 0, 0xf334, 0, 0], ..cel(0, 20, 10, &[]) };
    for (scale, expected) in [(Scale::X1, [(10, 20), (28, 29)]), (Scale::X2, [(21, 40), (58, 59)])] {
        let corners = Canvas::new(&mut IndexedFrame::new(scale), Rect::SCREEN, &Art::default(), &TABLES).corners(&cel);
        assert_eq!([corners[0], corners[2]].map(|corner| (corner.x, corner.y)), expected);
    }
}

#[test]
fn sizing_shifts_or_divides() {
    let sized = |cel| placed(cel).sized(Fix::from_int(37), Fix::from_int(5)).cel;
    assert_eq!(sized(Cel { shifts: [5, 1], ..cel(0, 32, 2, &[]) }).geometry, [0, 0, 1_212_416, 0, 0, 163_840, 0, 0]);
    assert_eq!(sized(cel(0, 0, 0, &[])).geometry, [0; 8]);
    let divided = sized(cel(0, 24, 3, &[]));
    assert_eq!(divided.geometry, [0, 0, 1_616_554, 0, 0, 109_226, 0, 0]);
    let corners = Canvas::new(&mut IndexedFrame::new(Scale::X1), EIGHT, &Art::default(), &TABLES).corners(&divided);
    assert_eq!(corners[2], Pixel { x: 36, y: 4 });
}

#[test]
fn a_sub_rectangle_reads_zeros_outside_the_image() {
    let image = placed(cel(0, 1, 1, &[99])).with_image(&NUMBERED, 4, 4);
    assert_eq!(place(image.sub_rectangle(1, 2, 2, 1)), "10 11");
    assert_eq!(place(image.sub_rectangle(2, 2, 0, 0)), "11 12/15 16");
    assert_eq!(place(image.sub_rectangle(3, 3, 3, 2)), "16");
    assert_eq!(place(image.sub_rectangle(-1, 0, 3, 1)), ". 1 2");
    assert_eq!(place(image.sub_rectangle(0, 5, 1, 0)), "");
}

#[test]
fn what_is_missing_or_skipped_draws_nothing() {
    let art = art(&[Cel { flags: Cel::SKIP, ..cel(0, 4, 4, &NUMBERED) }, cel(0, 900, 900, &NUMBERED)]);
    let corners = points([(0, 0), (4, 0), (4, 4), (0, 4)]);
    for (number, in_world) in [(-1, false), (0, true), (1, false), (2, false)] {
        for mode in [mode::QUAD, mode::BLIT, mode::TRAPEZOID] {
            assert_eq!(picture(&art, &TABLES, EIGHT, |canvas| canvas.place(&canvas.cel(number).in_mode(mode, 0))), "");
        }
        let command = WorldCommand { cel: number, corners, forced_mode: None, sampling: Sampling::Snapped };
        assert_eq!(!picture(&art, &TABLES, EIGHT, |canvas| canvas.world(&command)).is_empty(), in_world);
    }
}

#[test]
fn a_forced_quad_keeps_the_stored_operation_and_retail_flags_are_ignored() {
    let hole = |mode, flags| Cel { flags, ..cel(mode, 1, 1, &[0]) };
    let art = art(&[hole(0, 0x7fe6_4420), hole(0, 0x7fe6_4400), hole(6, Cel::OPAQUE)]);
    for (cel, expected) in [(0, ""), (1, "7/7"), (2, "7/7")] {
        let corners = points([(0, 0), (1, 0), (1, 1), (0, 1)]);
        let drawn = picture(&art, &TABLES, Rect { width: 1, height: 2, ..EIGHT }, |canvas| {
            canvas.place(&canvas.cel(0).in_mode(mode::FILL, 7).on_corners(corners));
            canvas.world(&WorldCommand { cel, corners, forced_mode: Some(mode::KEYED), sampling: Sampling::Snapped });
        });
        assert_eq!(drawn, expected);
    }
}

fn any_corners() -> impl Strategy<Value = [Point; 4]> {
    let coordinate = prop_oneof![
        20 => -0x8_0000..0x28_0000,
        8 => (-1..5).prop_map(|n| n << 19),
        1 => any::<i32>(),
    ];
    prop::array::uniform4((coordinate.clone(), coordinate).prop_map(|(x, y)| Point { x: Fix(x), y: Fix(y) }))
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_fast_rasterisers_match_the_literal_ones(
        corners in any_corners(),
        mode in prop::sample::select(&[0, 0, 0, 1, 2, 3, 4, 5, 6, 0xb, 0xc, 0xc, 0xd, 0xe, 0xf, 0x10, 0x11, 0x12, 0x13, 0x14][..]),
        number in prop::sample::select(&[0, 0, 451, 452, 456, 457, 523, 524, 578, 579][..]),
        (width, height) in (prop_oneof![1..12u32, 12..255u32, 255..259u32], prop_oneof![1 => Just(1), 3 => 1..9u32]),
        (spare, opaque, parameter) in (prop_oneof![Just(0), Just(400)], any::<bool>(), -1..14),
        (scale, seed, ends_the_frame) in (prop::sample::select(&Scale::ALL[..]), any::<u32>(), any::<bool>()),
    ) {
        let mut random = openrf_data::math::Random(seed);
        let mut byte = || [0, 0, 0x0a, 0x0b, 0x7b, 0x80, random.draw() as u8, random.draw() as u8 % 40][random.pick(8) as usize];
        let data: Vec<u8> = (0..width * height + spare).map(|_| byte()).collect();
        let flags = if opaque { Cel::OPAQUE } else { 0 };
        let command = Placed { number, ..placed(Cel { flags, parameter, table: &NUMBERED, ..cel(mode, width, height, &data) }) };

        let mut frame = IndexedFrame::new(scale);
        let art = Art::default();
        let stride = frame.width();
        let area = Rect { x: 3, y: 2, width: 30, height: 25 };
        let canvas = Canvas::new(&mut frame, area, &art, &TABLES);
        let pixel_corners = corners.map(|corner| canvas.pixel(corner));
        let clip = canvas.target.clip;
        let length = if ends_the_frame { clip.bottom as usize * stride + clip.right as usize + 1 } else { stride * 30 * scale.get() };
        let before: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();

        let mut expected = before.clone();
        let mut literal = Literal { pixels: &mut expected, stride: stride as i64, clip, tables: &TABLES, number, cel: command.cel };
        match mode {
            0..=5 | 0x10..=0x13 => literal.quad(&pixel_corners),
            6 | 0xb | 0xe | 0xf => literal.blit(&pixel_corners, scale.get() as i64),
            0xc => literal.trapezoid(&pixel_corners),
            0xd => literal.span_mask(&pixel_corners),
            _ => {}
        }
        for vectors in Vectors::all().map(Some).chain([None]) {
            let mut pixels = before.clone();
            let target = Target { pixels: &mut pixels, stride, clip, vectors, uncleared_from: i64::MAX };
            Canvas { origin: Pixel { x: target.clip.left, y: target.clip.top }, target, scale, art: &art, tables: &TABLES }.place(&command.on_corners(corners));
            prop_assert!(pixels == expected, "with {vectors:?}");
        }
    }
}
