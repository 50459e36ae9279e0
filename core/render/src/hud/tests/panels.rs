use openrf_sim::Rules;
use openrf_sim::dashboard::{Dashboards, Panel, Slide, Stock};

use super::VehicleKind::*;
use super::*;
use crate::{Arrangement, Dashboard};

/// With the corner of the dashboard at (87, 168), as for one player.
fn paint_panel(data: &GameData, readings: &Readings, scale: Scale) -> IndexedFrame {
    let mut frame = IndexedFrame::new(scale);
    PanelPainter::new(data).paint(&mut frame, data, Team::FIRST, readings, pixels(87, 168), Parts::all());
    frame
}

fn bare(vehicle: VehicleKind) -> Readings {
    Readings { plate: Plate { dashboard: Some(vehicle), ..Plate::default() }, vehicle, ..Readings::default() }
}

fn armed(vehicle: VehicleKind, first: GaugeReading, second: Option<GaugeReading>) -> Readings {
    Readings { gauges: [None, Some(first), second], ..bare(vehicle) }
}

/// A 32x32 radar that is all of colour 1.
fn scanning(vehicle: VehicleKind, radar: Radar) -> Readings {
    let window = Window { width: 32, height: 32, ..Window::default() };
    let picture = Some(RadarPicture { window, cells: [1; _], dots: Default::default() });
    Readings { radar: Some(Radar { picture, ..radar }), ..bare(vehicle) }
}

fn world_with(players: Players, panel: Panel) -> World {
    let mut world = world(players);
    world.dashboards = Dashboards::new([panel, Panel::default()]);
    world
}

fn without_grid() -> GameData {
    data_with(|cels| cels[1963] = Cel::blank(32, 32))
}

#[test]
fn numbers_have_a_narrow_1_and_no_hundreds_but_the_first() {
    let digits = |number, x: i32| figures::digits(number).map(|(digit, dx)| (digit, x + dx)).collect::<Vec<_>>();
    assert_eq!(digits(255, 44), [(1, 44), (5, 50), (5, 58)]);
    assert_eq!(digits(150, 32), [(1, 32), (5, 38), (0, 46)]);
    assert_eq!(digits(16, 32), [(1, 32), (6, 38)]);
    assert_eq!(digits(110, 65), [(1, 65), (1, 71), (0, 77)]);
    assert_eq!(digits(0, 44), [(0, 44)]);
}

#[test]
fn the_mine_reserve_shows_only_with_two_players() {
    for (players, stock, mines) in [(Players::One, 131..139, None), (Players::Two, 58..66, Some((79..87, 195..203)))] {
        let panel = Panel { stock: Some(Stock { vehicle: Msv, count: 3, mine_reserve: 7 }), ..Panel::default() };
        let frame = paint(&data(), &world_with(players, panel), Scale::X1);
        assert_eq!((extent(&frame, ink(2149)).unwrap().0, extent(&frame, ink(2153))), (stock, mines));
    }
}

#[test]
fn the_gauge_of_mines_is_hidden_from_a_lone_player_under_the_originals_rules() {
    const MINE_SIGN: u8 = 254;
    const FUEL_SIGN: u8 = 253;
    let data = data_with(|cels| {
        for (x, y, colour) in [(17, 34, MINE_SIGN), (74, 46, MINE_SIGN), (17, 31, FUEL_SIGN)] {
            cels[1945].pixels[y * 144 + x] = colour;
        }
    });
    let empty_bar = Inks::new(&data).empty;
    let slide = Some(Slide { vehicle: Msv, ticks_rising: 69, ticks_sinking: None });
    let panel = Panel { slide, fitted: Some(Msv), ..Panel::default() };
    for (dashboard, scale) in
        [(Dashboard::Bar, Scale::X1), (Dashboard::Bar, Scale::X3), (Dashboard::Overlay, Scale::X2)]
    {
        // One painter for all, as it keeps the dashboard from frame to frame.
        let mut painter = Painter::default();
        for (players, rules, shows_mines) in [
            (Players::One, Rules::Reference, true),
            (Players::One, Rules::Original, false),
            (Players::Two, Rules::Original, true),
        ] {
            let world = World { rules, ..world_with(players, panel.clone()) };
            let arrangement = Arrangement { dashboard, ..scale.into() };
            let frame = painter.paint_level(&data, &world, &Scene::default(), arrangement);
            assert_eq!(extent(frame, MINE_SIGN).is_some(), shows_mines);
            assert!(extent(frame, FUEL_SIGN).is_some());
            // From the top of the rockets' bar to the foot of the mines', or of the fuel's.
            let rows = extent(frame, empty_bar).unwrap().1.len();
            assert_eq!(rows, if shows_mines { 33 } else { 18 } * scale.get());
        }
    }
}

#[test]
fn the_cover_over_the_mines_has_the_dashboards_colour_and_slides_with_it() {
    let marked = data_with(|cels| cels[1945].pixels[42 * 144 + 30] = 254);
    for (scale, lowered) in Scale::ALL.into_iter().zip([0, 0x8000, 0x3_4000, 0x9_0000, 0x1e_0000, 0x1_c000]) {
        let plate = Plate { lowered: Fix(lowered), ..bare(Msv).plate };
        let covered = Readings { plate: Plate { covers_mine_gauge: true, ..plate }, ..bare(Msv) };
        let unmarked = paint_panel(&data(), &Readings { plate, ..bare(Msv) }, scale);
        assert!(paint_panel(&marked, &covered, scale) == unmarked, "{scale:?}");
    }
}

#[test]
fn a_rising_dashboard_is_cut_off_above_its_last_row() {
    let data = data();
    let after = |ticks_rising| {
        let panel =
            Panel { slide: Some(Slide { vehicle: Tank, ticks_rising, ticks_sinking: None }), ..Panel::default() };
        extent(&paint(&data, &world_with(Players::One, panel), Scale::X2), ink(1943))
    };
    for (ticks, first_row) in [(1, 444), (2, 442), (3, 441), (4, 439), (69, 336)] {
        assert_eq!(after(ticks), Some((174..462, first_row..446)));
    }
    assert_eq!(after(0), None);
}

#[test]
fn one_instrument_can_be_painted_alone_anywhere_over_a_picture() {
    let data = without_grid();
    for scale in Scale::ALL {
        let mut frame = IndexedFrame::new(scale);
        frame.fill(Rect::SCREEN, 255);
        let readings = scanning(Tank, Radar::default());
        PanelPainter::new(&data).paint(&mut frame, &data, Team::SECOND, &readings, pixels(-15, 0), Parts::NAVIGATION);
        let scaled = |start: usize| start * scale.get() + scale.get() / 2..(start + 32) * scale.get() + scale.get() / 2;
        assert_eq!(extent(&frame, 1), Some((scaled(4), scaled(11))));
        assert!(frame.pixels().iter().all(|pixel| [1, 255].contains(pixel)));
    }
}

#[test]
fn a_bar_that_was_too_long_leaves_a_column_beside_it() {
    let data = data();
    let inks = Inks::new(&data);
    for scale in Scale::ALL {
        let scaled = |range: Range<usize>| range.start * scale.get()..range.end * scale.get();
        for (length, longest, filled, empty) in
            [(41, 41, 203, 203..204), (10, 41, 173, 173..204), (10, 40, 173, 173..203)]
        {
            let bar = Bar { length: Fix::from_int(length), longest: Fix::from_int(longest), colour: 3 };
            let frame = paint_panel(&data, &armed(Tank, GaugeReading::Bar(bar), None), scale);
            assert_eq!(extent(&frame, inks.bright[3]), Some((scaled(163..filled), scaled(199..203))));
            assert_eq!(extent(&frame, inks.empty), Some((scaled(empty), scaled(199..203))));
        }
    }
}

#[test]
fn one_of_the_helicopters_bars_is_dim() {
    let data = data();
    let inks = Inks::new(&data);
    let bar = GaugeReading::Bar(Bar { length: Fix::ONE, longest: Fix::ONE, colour: 3 });
    let frame = paint_panel(&data, &armed(Helicopter, bar, Some(bar)), Scale::X1);
    assert_eq!([pixel(&frame, 142, 213), pixel(&frame, 197, 193)], [inks.bright[3], inks.dim[3]]);
    let frame = paint_panel(&data, &Readings { is_gun_dim: true, ..armed(Helicopter, bar, Some(bar)) }, Scale::X1);
    assert_eq!([pixel(&frame, 142, 213), pixel(&frame, 197, 193)], [inks.dim[3], inks.bright[3]]);
    assert_ne!(inks.bright[3], inks.dim[3]);
}

#[test]
fn pips_lie_on_half_pixels_and_a_surplus_is_erased() {
    let pips = |count, already_painted| armed(Jeep, GaugeReading::Pips(Pips { count, already_painted }), None);
    let rack = |count, before| {
        let frame = paint_panel(&data(), &pips(count, before), Scale::X2);
        [(0, 0), (1, 0), (2, 0), (7, 0), (0, 1)]
            .map(|(x, y)| usize::from(pixel(&frame, 306 + 16 * x, 386 + 34 * y)) + 1925)
    };
    assert_eq!(rack(2, 0), [1968, 1968, 1944, 1944, 1944]);
    assert_eq!(rack(0, 1), [1967, 1967, 1944, 1944, 1944]);
    assert_eq!(rack(1, 2), [1944, 1966, 1967, 1944, 1944]);
    assert_eq!(rack(8, 9), [1944, 1944, 1944, 1944, 1967]);

    // The compass covers the top of the first row.
    let frame = paint_panel(&data(), &Readings { compass: Some(0), ..pips(16, 0) }, Scale::X2);
    assert_eq!([pixel(&frame, 320, 379), pixel(&frame, 320, 381)], [ink(1971), ink(1968)]);
}

#[test]
fn the_compass_brightens_along_a_ramp() {
    assert_eq!([0, 1, 8, 16].map(|signal| inks::mix(200, 10, signal)), [200, 188, 105, 10]);
    let data = data_with(|cels| {
        for (cel, colour) in [(1969, 10), (1970, 200), (1971, 255), (1972, 160)] {
            cels[cel] = Cel { mode: Mode::Remap([colour; 16]), pixels: vec![5; 256], ..block(cel) };
        }
    });
    // Entry 255 is black in the file, though white on the screen.
    for (beacon, colour) in [(-1, 188), (-8, 105), (-16, 10), (-128, 10), (0, 160), (8, 80)] {
        let frame = paint_panel(&data, &Readings { compass: Some(beacon), ..bare(Jeep) }, Scale::X1);
        assert_eq!(pixel(&frame, 160, 180), colour);
    }
}

#[test]
fn each_weapon_has_its_lamp() {
    for (lit, cels) in [([true, false], [1978, 1979]), ([false, true], [1977, 1980]), ([false; 2], [1978, 1980])] {
        let frame = paint_panel(&data(), &Readings { lamps: Some(lit), ..bare(Helicopter) }, Scale::X1);
        assert_eq!([pixel(&frame, 180, 190), pixel(&frame, 125, 206)], cels.map(ink));
    }
}

#[test]
fn the_radars_picture_is_half_a_pixel_from_its_sea_and_its_ring() {
    let data = without_grid();
    let mut readings = scanning(Tank, Radar { has_sea: true, ..Radar::default() });
    readings.radar.as_mut().unwrap().picture.as_mut().unwrap().dots.push(Dot { x: 0, y: 0, colour: 2 });
    let frame = paint_panel(&data, &readings, Scale::X2);
    assert_eq!(extent(&frame, 1), Some((213..277, 359..423)));
    assert_eq!(extent(&frame, WATER), Some((212..276, 358..422)));
    assert_eq!(extent(&frame, 2), Some((212..214, 358..360)));
    let frame = paint_panel(&data, &scanning(Tank, Radar { ring: Some(8), ..Radar::default() }), Scale::X2);
    assert_eq!(extent(&frame, ink(1955)), Some((212..276, 358..422)));
}

#[test]
fn a_positive_overlay_is_a_translucent_grid_and_a_negative_one_a_bezel() {
    let data = data();
    let frame = paint_panel(&data, &scanning(Tank, Radar::default()), Scale::X1);
    assert_eq!(pixel(&frame, 110, 190), data.colour_tables.blend(ink(1963), 1));
    let frame = paint_panel(&data, &scanning(Tank, Radar { is_closed: true, ..Radar::default() }), Scale::X1);
    assert_eq!(pixel(&frame, 110, 190), ink(1963));
    let frame = paint_panel(&data, &scanning(Helicopter, Radar::default()), Scale::X1);
    assert_eq!(
        [extent(&frame, ink(1975)), extent(&frame, 1)],
        [Some((139..140, 170..171)), Some((143..175, 173..205))]
    );
}

#[test]
fn a_marker_is_one_piece_of_its_cel_or_all_of_it_and_is_not_clipped_to_it() {
    let mut data = without_grid();
    data.program.vehicles.types[0].instrument.marker_pieces.as_mut().unwrap()[5] = [30, 0, 39, 1];
    for (arrow, columns, rows) in [(0, 118..126, 179..187), (8, 106..138, 179..211), (5, 136..146, 179..181)] {
        let frame = paint_panel(&data, &scanning(Tank, Radar { marker: Some(arrow), ..Radar::default() }), Scale::X1);
        assert_eq!(extent(&frame, ink(1964)), Some((columns, rows)));
    }
}

#[test]
fn the_stored_size_and_mode_of_the_radars_cel_mean_nothing() {
    let odd = data_with(|cels| [cels[1963], cels[1983]] = [Cel::blank(32, 32), Cel::blank(0, 9).in_mode(Mode::Shadow)]);
    let readings = scanning(Tank, Radar::default());
    assert_eq!(paint_panel(&odd, &readings, Scale::X2), paint_panel(&without_grid(), &readings, Scale::X2));
}

#[test]
fn readings_that_no_game_would_give_stay_off_the_views() {
    let data = data();
    let mut readings = scanning(Msv, Radar { ring: Some(255), marker: Some(255), ..Radar::default() });
    readings.gauges = [
        Some(GaugeReading::Bar(Bar { length: Fix(i32::MAX), longest: Fix(i32::MIN), colour: 255 })),
        Some(GaugeReading::Pips(Pips { count: 200, already_painted: 255 })),
        None,
    ];
    for lowered in [0, i32::MAX, i32::MIN] {
        readings.plate.lowered = Fix(lowered);
        assert!(paint_panel(&data, &readings, Scale::X1).pixels()[..320 * 152].iter().all(|&pixel| pixel == 0));
    }
}
