//! Each vehicle's dashboard, painted round the instruments that the program's tables place on it.

use openrf_data::cels;

use super::UNLIT;
use super::lettering::{SMALL, TINY};
use super::symbols::Symbol;
use crate::art::palette::{self, FIRE, GRASS, INK, LEAF, RED, STEEL, WHITE};
use crate::art::{Canvas, Cel, Color, Mode, Point, Ramp, Shape, Sheet, motifs};
use crate::tables::hud::{self, Gauge};
use crate::tables::vehicles::Vehicle;

const DASHBOARDS: usize = cels::DASHBOARDS as usize;
/// Two patches of empty rack, and then a grenade.
const PIPS: usize = cels::RACK_BESIDE_PIP as usize;
/// For the flag and then for home: the lamp with its lit colours, and its unlit colours.
const BEACONS: usize = cels::COMPASS_LAMPS[0] as usize;
/// The missile's lamp lit and unlit, then the gun's.
const WEAPON_LAMPS: usize = cels::WEAPON_LAMPS[0] as usize;

const FLAG_LIGHT: Ramp = RED;
const HOME_LIGHT: Ramp = LEAF;

pub fn paint(sheet: &mut Sheet) {
    sheet.set_run(DASHBOARDS, Vehicle::ALL.map(|vehicle| dashboard(vehicle).cel()));

    let rack = Canvas::new(8, 13).cover(UNLIT).cel();
    let grenade = Canvas::new(8, 13).draw(&Symbol::Grenade.picture(), -1.0, -1.0).cel();
    sheet.set_run(PIPS, [rack.clone(), rack, grenade]);

    let flag = Shape::rect(5.0, 3.0, 1.0, 9.0).with(Shape::rect(5.0, 3.0, 6.0, 5.0));
    let home = Shape::polygon(&[(7.5, 2.4), (12.4, 7.8), (2.6, 7.8)]).with(Shape::rect(5.0, 7.0, 5.0, 4.0));
    sheet.set_run(BEACONS, [beacon(&flag, FLAG_LIGHT), beacon(&home, HOME_LIGHT)].concat());

    let lamps = [Symbol::Missile, Symbol::Shell].map(|symbol| [true, false].map(|lit| weapon_lamp(symbol, lit)));
    sheet.set_run(WEAPON_LAMPS, lamps.concat());
}

fn dashboard(vehicle: Vehicle) -> Canvas {
    let mut board = Canvas::new(144, 56).upright();
    board.cover(INK).slab([0.0, 0.0, 144.0, 55.0], STEEL.at(0.5), 0.4);
    board.fill(&Shape::rect(2.0, 1.0, 140.0, 52.0), STEEL.at(0.2));
    if let Some(radar) = hud::radar(vehicle) {
        board.well([radar.place[0], radar.place[1], radar.size[0] as f32, radar.size[1] as f32], UNLIT);
    }

    let [first, second, fuel] = hud::gauges(vehicle);
    match vehicle {
        Vehicle::Tank => {
            gauge(&mut board, fuel, "FUEL", Some(Symbol::Fuel));
            gauge(&mut board, first, "SHELLS", Some(Symbol::Shell));
            name_plate(&mut board, (60.0, 42.0), 77.0, "TANK");
            vent(&mut board, (5.0, 10.0), 9.0, 12);
            vent(&mut board, (123.0, 25.0), 14.0, 4);
            board.fill(&motifs::star((65.5, 14.0), 7.0), STEEL.at(0.4));
        }
        Vehicle::Jeep => {
            gauge(&mut board, fuel, "FUEL", None);
            board.draw(&Symbol::Fuel.picture(), 4.0, 3.0).well([61.0, 22.0, 66.0, 29.0], UNLIT);
            board.moulding(&Shape::circle((77.2, 14.0), 9.0), 1.5, STEEL.at(0.55));
            for (top, light, text) in [(5.0, FLAG_LIGHT, "TO THE FLAG"), (12.0, HOME_LIGHT, "TO HOME")] {
                board.slab([90.0, top + 1.0, 3.0, 3.0], light.at(0.7), 0.1).label((95.0, top), TINY, WHITE, text);
            }
            board.label((16.0, 25.0), SMALL, WHITE, "GRENADES").draw(&Symbol::Grenade.picture(), 5.0, 21.0);
            name_plate(&mut board, (6.0, 40.0), 49.0, "JEEP");
            vent(&mut board, (132.0, 22.0), 7.0, 10);
        }
        Vehicle::Msv => {
            gauge(&mut board, first, "ROCKETS", Some(Symbol::Rocket));
            gauge(&mut board, fuel, "FUEL", Some(Symbol::Fuel));
            gauge(&mut board, second, "MINES", Some(Symbol::Mine));
            board.label((102.0, 46.0), SMALL, FIRE.at(0.7), "MSV");
            vent(&mut board, (133.0, 9.0), 6.0, 12);
        }
        Vehicle::Helicopter => {
            gauge(&mut board, fuel, "FUEL", None);
            gauge(&mut board, first, "", None);
            gauge(&mut board, second, "", None);
            board.label((110.0, 17.0), TINY, WHITE, "MISSILE");
            board.draw(&Symbol::Fuel.picture(), 38.0, 18.0).label((19.0, 42.0), SMALL, WHITE, "GUN");
            board.label((8.0, 7.0), TINY, FIRE.at(0.7), "HELICOPTER");
            vent(&mut board, (110.0, 38.0), 26.0, 4);
            board.fill(&Shape::rect(96.0, 7.0, 41.0, 4.0), motifs::hazard);
        }
    }
    board
}

/// The slot for a bar, with its name above, marks at its quarters below, and its sign to the left.
fn gauge(board: &mut Canvas, gauge: Gauge, name: &str, symbol: Option<Symbol>) {
    let (Gauge::Ammunition { x: [left, right], y: [top, bottom] } | Gauge::Fuel { x: [left, right], y: [top, bottom] }) =
        gauge
    else {
        return;
    };
    board.well([left, top, right - left + 1.0, bottom - top + 1.0], INK);
    for quarter in [0.0, 0.25, 0.5, 0.75, 1.0] {
        board.fill(&Shape::rect((left + (right - left) * quarter).round(), bottom + 2.0, 1.0, 1.0), WHITE);
    }
    board.label((left, top - 8.0), SMALL, WHITE, name);
    if let Some(symbol) = symbol {
        board.draw(&symbol.picture(), left - 12.0, top - 7.0);
    }
}

fn name_plate(board: &mut Canvas, (left, top): Point, width: f32, name: &str) {
    let text = 5.0 * name.len() as f32 - 1.0;
    let start = left + ((width - text) / 2.0).floor();
    board.fill(
        &Shape::rect(left, top + 1.0, width, 4.0).without(Shape::rect(start - 4.0, top, text + 8.0, 6.0)),
        motifs::hazard,
    );
    board.label((start, top), SMALL, FIRE.at(0.7), name);
}

fn vent(board: &mut Canvas, (left, top): Point, width: f32, slots: u8) {
    for y in (0..slots).map(|slot| top + 3.0 * f32::from(slot)) {
        board
            .fill(&Shape::rect(left, y, width, 1.0), INK)
            .fill(&Shape::rect(left, y + 1.0, width, 1.0), STEEL.at(0.32));
    }
}

/// A lamp that the engine fades between two tables of colours. Its sign has the last place in them.
fn beacon(sign: &Shape, light: Ramp) -> [Cel; 2] {
    const SIGN: u8 = 15;
    let lens = Shape::circle((7.5, 7.5), 7.2);
    let pixels = (0..256_u16).map(|i| (f32::from(i % 16) + 0.5, f32::from(i / 16) + 0.5)).map(|(x, y)| {
        match (sign.distance(x, y) < 0.0, -lens.distance(x, y)) {
            (true, _) => SIGN,
            (_, ..0.0) => 0,
            (_, depth) => 1 + (depth * 4.0).min(13.0) as u8,
        }
    });
    let lamp = Cel { pixels: pixels.collect(), ..Cel::blank(16, 16) };
    let table = |sign: Color, glass: &dyn Fn(f32) -> Color| {
        Mode::Remap(std::array::from_fn(|place| match place as u8 {
            0 => 0,
            SIGN => palette::nearest(sign),
            depth => palette::nearest(glass(f32::from(depth) / 14.0)),
        }))
    };
    let lit = table(WHITE, &|depth| light.at(0.3 + 0.42 * depth));
    [lamp.clone().in_mode(lit), lamp.in_mode(table(STEEL.at(0.24), &|depth| STEEL.at(0.1 * depth)))]
}

fn weapon_lamp(symbol: Symbol, lit: bool) -> Cel {
    let mut lamp = Canvas::new(16, 17);
    let (edge, glass) = if lit { (GRASS.at(0.9), LEAF.at(0.3)) } else { (STEEL.at(0.4), INK) };
    lamp.fill(&Shape::rounded(0.0, 0.0, 15.0, 16.0, 2.0), edge).fill(&Shape::rect(1.0, 1.0, 13.0, 14.0), glass);
    let mut sign = symbol.picture();
    sign.map(|_, _, colour| if lit { colour } else { STEEL.at(0.15 + 0.25 * colour.luma()).alpha(colour.a) });
    lamp.draw(&sign, 3.0, 2.0).cel()
}
