//! The panel that the dashboards rise over: it tells of the vehicle that is chosen in the bunker.

use openrf_data::cels;

use super::UNLIT;
use super::lettering::{Headline, SMALL, TINY};
use super::profiles::icon;
use super::symbols::Symbol;
use crate::art::palette::{FIRE, INK, LAGOON, SEA, STEEL, WHITE};
use crate::art::{Canvas, Cel, Shape, Sheet};
use crate::tables::vehicles::Vehicle;

const FRAME: usize = cels::PANEL_FRAME as usize;
const SCREEN: usize = cels::PANEL_BACKING as usize;
/// The engine takes only its size, for every flat fill.
const CARRIER: usize = cels::BLANK as usize;
const DIGITS: usize = cels::DIGITS as usize;
const WEAPONS: usize = cels::GRENADE_ICON as usize;
const VEHICLES: usize = cels::VEHICLE_CARDS as usize;

pub fn paint(sheet: &mut Sheet) {
    sheet.set(FRAME, frame().cel());
    sheet.set(SCREEN, screen().cel());
    sheet.set(CARRIER, Cel::blank(32, 2));
    sheet.set_run(DIGITS, ('0'..='9').map(digit));
    let weapons = [Symbol::Grenade, Symbol::Rocket, Symbol::Mine, Symbol::Missile, Symbol::Shell];
    sheet.set_run(WEAPONS, weapons.map(|weapon| Canvas::new(11, 14).draw(&weapon.picture(), 1.0, 1.0).cel()));
    let cards = [
        (Vehicle::Jeep, "JEEP", "TAKES THE FLAG"),
        (Vehicle::Helicopter, "HELICOPTER", "FLIES OVER ALL"),
        (Vehicle::Tank, "TANK", "FIRES SHELLS"),
        (Vehicle::Msv, "MSV", "FIRES ROCKETS"),
    ];
    sheet.set_run(VEHICLES, cards.map(|(vehicle, name, role)| card(vehicle, name, role)));
}

/// A dashboard covers 144 by 55 texels from (3, 2), and the screen shows through from (12, 4).
fn frame() -> Canvas {
    let mut frame = Canvas::new(148, 59).upright();
    frame.fill(&Shape::rect(2.0, 1.0, 146.0, 58.0), INK).slab([3.0, 2.0, 144.0, 55.0], STEEL.at(0.2), -0.15);
    for x in [7.5, 141.5] {
        frame.rivet((x, 7.5)).rivet((x, 50.5));
        for slot in 0..9_u8 {
            frame.fill(&Shape::rect(x - 2.5, 16.0 + 3.0 * f32::from(slot), 5.0, 1.0), INK);
        }
    }
    frame.erase(&Shape::rect(12.0, 4.0, 124.0, 50.0));
    frame
}

fn screen() -> Canvas {
    let mut screen = Canvas::new(124, 50).upright();
    screen.cover(INK).fill(&Shape::rounded(1.0, 1.0, 122.0, 48.0, 2.0), UNLIT);
    screen.fill(&Shape::rect(4.0, 23.0, 116.0, 1.0).with(Shape::rect(76.0, 26.0, 1.0, 21.0)), SEA.at(0.3));
    screen.fill(&Shape::rect(81.0, 29.0, 9.0, 3.0).with(Shape::rect(84.0, 26.0, 3.0, 9.0)), STEEL.at(0.8));
    screen.fill(&Shape::circle((85.5, 41.5), 4.7), FIRE.at(0.2)).label((84.0, 39.0), TINY, WHITE, "B");
    screen.label((94.0, 28.0), TINY, LAGOON.at(0.8), "CHOOSE").label((94.0, 39.0), TINY, LAGOON.at(0.8), "LAUNCH");
    screen
}

fn digit(digit: char) -> Cel {
    let style = Headline { step: (1.25, 1.5), weight: 2.0, spacing: 0.0, slant: 0.0 };
    let mut canvas = Canvas::new(8, 11);
    style.write(&mut canvas, &digit.to_string(), (if digit == '1' { 2.75 } else { 3.5 }, 5.5), FIRE.at(0.72));
    canvas.cel()
}

/// The vehicle's picture and, beyond the room for its count, what it is.
fn card(vehicle: Vehicle, name: &str, role: &str) -> Cel {
    let mut card = Canvas::new(110, 17);
    card.draw(&icon(vehicle, 22.0), 0.0, 1.0);
    card.label((50.0, 1.0), SMALL, WHITE, name).label((50.0, 10.0), TINY, LAGOON.at(0.8), role).cel()
}
