use openrf_data::math::Angle;
use openrf_data::program::hud::Tally;
use openrf_sim::bunker::{FlyBack, Mode as View, Skull, Spectating};
use openrf_sim::{Rules, Tick};

use super::*;

/// The pairs of sky from left to right as drawn, the clouds, and the soil of each column.
fn landscape(art: &Art, team: Team, width: i32, height: i32) -> [String; 3] {
    let mut layers = [const { String::new() }; 3];
    bunker::landscape(art, team, Rect { x: 0, y: 0, width, height }, &mut |cel, at| match (cel, at.y.int()) {
        (2084, _) => {}
        (2085 | 2086, 0) => layers[0] += &format!(" {}: {}", at.x.int(), cel - 2085),
        (2085 | 2086, _) => layers[0] += &format!(", {};", cel - 2085),
        (2087.., _) => layers[1] += &format!(" {}", cel - 2087),
        (_, y) => layers[2] += &format!("{}{}", if y == 42 { " " } else { "" }, cel - 2080),
    });
    layers.map(|layer| layer.trim().into())
}

fn in_mode(players: Players, mode: View) -> World {
    let mut world = world(players);
    for army in &mut world.armies {
        army.stock = [4, 0, 1, 1];
        army.starting_stock = [6; 4];
        *army.screen.mode_mut() = mode;
        *army.screen.platform_y_mut() = Fix::from_int(110);
        *army.screen.skull_mut().zoom_mut() = Fix::ONE;
        *army.screen.skull_mut().icon_level_mut() = Fix(0x2000);
    }
    world
}

#[test]
fn the_bunkers_landscape_is_a_constant_of_team_and_view() {
    let art = data().art;
    let soil = "2102 2103 2133 2133 2133 2130 2130 2130 2131 2231";
    let whole = ["64: 1, 0; 0: 0, 1; -64: 1, 0; 192: 0, 0; 256: 0, 0;", "1 0 0 0 1", soil];
    assert_eq!(landscape(&art, Team::FIRST, 320, 152), whole);
    assert_eq!(landscape(&art, Team::FIRST, 156, 149), ["-18: 1, 0; 110: 0, 1;", "1 1 1", "2102 2103 2133 2133 2133"]);
    assert_eq!(landscape(&art, Team::SECOND, 156, 149), ["-18: 1, 1; 110: 1, 0;", "2 1 1", "2321 2321 2322 2312 2312"]);
}

#[test]
fn a_layer_whose_cel_has_no_size_is_left_out() {
    let art = data_with(|cels| [cels[2080], cels[2084]] = [Cel::blank(32, 0), Cel::blank(0, 32)]).art;
    let [sky, clouds, soil] = landscape(&art, Team::FIRST, 320, 152);
    assert_eq!((sky.len(), clouds.len(), soil.len()), (0, 9, 0));
}

#[test]
fn the_pointer_is_mirrored_for_the_bays_on_the_right() {
    let data = data();
    let pointer = |kind: VehicleKind, now| {
        bunker::pointer(&data.art, pixels(94, 22), &data.program.hud.bays[kind as usize], Tick(now)).cel
    };
    let [x, y, step, ..] = pointer(VehicleKind::Tank, 0).geometry;
    assert_eq!((x >> 15, y >> 15, step), (434, 192, -0xf_4000));
    assert_eq!(pointer(VehicleKind::Msv, 0).geometry[2], 0xf_c000);
    assert_eq!([15, 16, 32, 48].map(|now| pointer(VehicleKind::Msv, now).data[0]), [2091, 2092, 2093, 2091].map(ink));
}

#[test]
fn the_bunker_shows_what_is_in_stock_and_a_fade_only_dims_it() {
    let data = data();
    let mut world = in_mode(Players::Two, View::Selection);
    let mut painter = Painter::default();
    *world.armies[1].screen.selection_mut() = VehicleKind::Msv;
    let clear = painter.paint_level(&data, &world, &Scene::default(), Scale::X2).clone();
    let shown = [2095, 2096, 2097, 2098, 2100, 2101].map(|cel| extent(&clear, ink(cel)).is_some());
    assert_eq!(shown, [true, false, false, true, true, true]);
    assert_eq!([pixel(&clear, 24, 44), pixel(&clear, 352, 44), pixel(&clear, 140, 297)], [2075, 2075, 2079].map(ink));

    // This one is painted from the backdrops that were kept.
    world.armies.iter_mut().for_each(|army| *army.screen.fade_mut() = Fix::HALF);
    let fading = painter.paint_level(&data, &world, &Scene::default(), Scale::X2);
    for (x, y) in (0..312).chain(328..640).flat_map(|x| (0..298).map(move |y| (x, y))) {
        assert_eq!(pixel(fading, x, y), data.colour_tables.dark(0)[usize::from(pixel(&clear, x, y))]);
    }
}

#[test]
fn the_skull_at_rest_and_at_a_quarter_turn() {
    let hud = data().program.hud;
    let mut skull = Skull::default();
    *skull.zoom_mut() = Fix(0x1_3333);
    let corners = |skull| skull::corners(&hud, skull, pixels(160, 76)).map(|Point { x, y }| (x.0, y.0));
    assert_eq!([corners(skull)[0], corners(skull)[2]], [(0x79_99a0, 0x25_99a0), (0xc5_332d, 0x71_332d)]);
    *skull.spin_mut() = Angle::QUARTER;
    assert_eq!(corners(skull).map(|(x, y)| (x >> 16, y >> 16))[0], (198, 37));
}

#[test]
fn each_player_sees_the_other_skull_until_the_mouths_end_in_zeros() {
    let mut hud = data().program.hud;
    hud.skull_mouth_frames[60..].fill(0);
    let cels = |clock| Team::BOTH.map(|team| skull::cel(&hud, Fix::from_int(clock), team));
    assert_eq!([cels(0), cels(60), cels(64)], [[2133, 2126], [2132, 2125], [2133, 2126]]);
}

#[test]
fn the_tally_is_in_centred_rows_with_the_lost_ones_first() {
    let tally =
        Tally { dy: Fix::from_int(4), column_step: Fix::from_int(20), row_step: Fix::from_int(12), ..Tally::default() };
    let icons = |starting, stock| skull::icons(&tally, pixels(160, 76 + 32), starting, stock);
    let places = [(120, 112), (140, 112), (160, 112), (180, 112), (140, 124), (160, 124)].map(|(x, y)| pixels(x, y));
    assert!(icons(6, 4).eq(places.into_iter().zip([true, true, false, false, false, false])));
    assert!(icons(255, 255).map(|(_, is_lost)| is_lost).eq([false; 8]));
}

#[test]
fn each_stage_of_a_loss_has_its_picture() {
    let data = data();
    // Whether the view is darkened, and has a tally's or a spectator's icons.
    let cases = [
        (View::FlyBack(FlyBack::Fading), 0, [false, false, false]),
        (View::FlyBack(FlyBack::Laughing), 1, [true, true, false]),
        (View::FlyBack(FlyBack::Leaving), 0, [true, false, false]),
        (View::Spectating(Spectating::TallyFading), 1, [true, true, false]),
        (View::Spectating(Spectating::Watching), 1, [true, true, true]),
    ];
    for (mode, clock, expected) in cases {
        let mut world = in_mode(Players::One, mode);
        *world.armies[0].screen.laugh_clock_mut() = Fix(clock);
        *world.armies[0].screen.icon_fade_mut() = -Fix::HALF;
        let frame = paint(&data, &world, Scale::X1);
        let has = |cel| extent(&frame, ink(cel)).is_some();
        assert_eq!([pixel(&frame, 0, 0) != 0, has(2102) && has(2125), has(2105)], expected, "{mode:?}");
        assert_eq!(pixel(&frame, 135, 50), ink(2133));
    }
}

#[test]
fn the_original_shades_a_fading_view_and_neither_its_skull_nor_its_dashboard() {
    let data = data();
    let rising = [(1, 29), (7, 16), (14, 0)].map(|(ticks, table)| (View::FadeIn, 0x11eb * ticks, table));
    let under_skull = [(1, 0), (25, 15), (50, 31)]
        .map(|(ticks, table)| (View::FlyBack(FlyBack::Fading), 0x1_0000 - 0x51e * ticks, table));
    let others = [View::Selection, View::Launch(0), View::FadeOut].map(|mode| (mode, 0x4000, 23));
    for (mode, fade, table) in rising.into_iter().chain(under_skull).chain(others) {
        let mut world = World { rules: Rules::Original, ..in_mode(Players::One, mode) };
        let clear = paint(&data, &world, Scale::X1);
        *world.armies[0].screen.fade_mut() = Fix(fade);
        let fading = paint(&data, &world, Scale::X1);
        assert_eq!(shade::darkness(world.rules, &world.armies[0].screen).map(|level| level >> 11), Some(table));
        let shaded = data.colour_tables.dark(table as _)[usize::from(pixel(&clear, 0, 0))];
        assert_eq!(pixel(&fading, 0, 0), shaded, "{mode:?}");
        assert_eq!(fading.pixels()[152 * 320..], clear.pixels()[152 * 320..]);
        assert_eq!(pixel(&fading, 135, 50) == ink(2133), matches!(mode, View::FlyBack(_)));
    }
}

#[test]
fn the_map_window_is_centred_with_the_map_inside_its_border_even_without_a_frame() {
    let framed =
        data_with(|cels| cels[2090] = Cel { width: 144, height: 144, mode: Mode::Plain, pixels: vec![7; 144 * 144] });
    for (players, corner) in
        [(Players::One, pixels(88, 4)), (Players::Two, Point { x: Fix(0x6_0000), y: Fix(0x2_8000) })]
    {
        for (data, border) in [(&framed, 7), (&data(), 0)] {
            assert_eq!(map_window::corner(&data.art, Scale::X2.into(), players, Team::FIRST, false), corner);
            let frame = paint(data, &in_mode(players, View::MapWindow), Scale::X2);
            let at = |offset: usize| {
                pixel(&frame, (corner.x.0 >> 15) as usize + offset, (corner.y.0 >> 15) as usize + offset)
            };
            assert_eq!([2, 15, 16, 271, 272].map(at), [border, border, 0x87, 0x87, border]);
        }
    }
}
