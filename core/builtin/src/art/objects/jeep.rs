//! The jeep: a starred bonnet, a glass screen, a driver and a spare wheel.

use super::kit::{self, DECK, FLANK, ROOF, blank, panel};
use crate::art::palette::{FIRE, GLASS, RED, STEEL, WHITE, WOOD};
use crate::art::{Canvas, Ramp, Shape, Sheet, polar};
use crate::models::objects::jeep;
use crate::models::slots::*;

/// The axles, from the nose end of a flank.
const AXLES: [f32; 2] = [3.6, 13.8];

pub fn paint(sheet: &mut Sheet) {
    kit::liveries(
        sheet,
        &[
            (JEEP_SIDE, side),
            (JEEP_GRILLE, grille),
            (JEEP_BONNET, bonnet),
            (JEEP_TUB, tub),
            (JEEP_TAIL, tail),
            (JEEP_WINDSCREEN, windscreen),
            (JEEP_HOOP, hoop),
            (DRIVER_FRONT, driver_front),
            (DRIVER_SIDE, |team| driver(team, 1.5)),
            (DRIVER_BACK, |team| driver(team, 1.9)),
            (DRIVER_HELMET, helmet),
        ],
    );
    kit::sinking(
        sheet,
        &[
            (SINKING_JEEP_SIDE, |team| side(team).draw(&tyres(0.0), 0.0, 0.2).clone(), [4.8, 0.0]),
            (SINKING_JEEP_DECK, plan, [4.8; 2]),
            (SINKING_DRIVER, |team| driver(team, 1.5), [9.0, 4.8]),
        ],
    );
    sheet.animate(TYRES, |turned| tyres(turned).cel());
    sheet.fill(BOAT_FLOAT, |_| float().cel());
}

fn side(team: Ramp) -> Canvas {
    let mut side = blank(jeep::FLANK[0], jeep::FLANK[1]);
    side.plate(&Shape::rounded(0.0, -0.4, 17.6, 4.0, 0.6), team, FLANK + 0.04);
    side.fill(&Shape::rounded(7.0, -1.0, 3.8, 2.6, 0.9), STEEL.at(0.12));
    for axle in AXLES {
        side.stain(&Shape::circle((axle, 2.9), 2.6), STEEL.at(0.05));
    }
    side
}

fn tyres(turned: f32) -> Canvas {
    let mut tyres = blank(18.0, 4.6);
    for axle in AXLES {
        let hub = (axle, 2.3);
        let spoke = Shape::line(polar(hub, 1.0, turned / 2.0), polar(hub, -1.0, turned / 2.0), 0.5);
        tyres.wheel(hub, 2.3).fill(&spoke, STEEL.at(0.3));
    }
    tyres
}

/// The front or the back of the body, over its two tyres.
fn end(team: Ramp) -> Canvas {
    let mut end = blank(10.0, 4.8);
    end.at_both_sides(1.1, |end, x| end.tread(x - 1.1, 2.0, 2.2, 2.8));
    end.plate(&Shape::rect(0.0, -0.6, 10.0, 3.8), team, FLANK).fill(&Shape::rect(0.4, 2.7, 9.2, 0.8), STEEL.at(0.7));
    end
}

fn grille(team: Ramp) -> Canvas {
    let mut front = end(team);
    front.louvres(3.3, 0.4, 3.4, 2.1).at_both_sides(1.8, |front, x| front.lamp((x, 1.3), 0.85, FIRE.at(0.95)));
    front
}

fn tail(team: Ramp) -> Canvas {
    let mut tail = end(team);
    tail.wheel((5.0, 2.0), 2.0).at_both_sides(1.4, |tail, x| tail.lamp((x, 1.3), 0.55, RED.at(0.6)));
    tail
}

fn bonnet(team: Ramp) -> Canvas {
    let mut bonnet = panel(10.0, 6.5, team, DECK);
    bonnet.plate(&Shape::rounded(1.4, -0.3, 7.2, 8.0, 1.0), team, ROOF).badge((5.0, 3.3), 2.3, team);
    bonnet
}

fn tub(team: Ramp) -> Canvas {
    let mut tub = panel(10.0, 11.0, team, ROOF - 0.05);
    tub.fill(&Shape::rounded(1.3, 1.0, 7.4, 8.6, 0.8), team.at(0.12));
    tub.at_both_sides(3.1, |tub, x| tub.plate(&Shape::rounded(x - 1.6, 2.4, 3.2, 3.8, 0.9), WOOD, 0.62));
    tub.plate(&Shape::rounded(1.5, 7.0, 3.6, 2.8, 0.4), team, DECK).plate(
        &Shape::rounded(5.4, 7.0, 3.0, 2.8, 0.4),
        RED,
        0.5,
    );
    tub
}

fn plan(team: Ramp) -> Canvas {
    let mut plan = blank(10.0, 17.5);
    plan.draw(&bonnet(team), 0.0, 0.0).draw(&tub(team), 0.0, 6.5);
    plan
}

fn windscreen(team: Ramp) -> Canvas {
    let mut screen = blank(9.6, 3.7);
    screen.cover(team.at(FLANK)).fill(&Shape::rect(0.67, 0.67, 8.0, 2.34), GLASS[1]);
    screen.fill(&Shape::line((2.0, 2.6), (3.2, 1.0), 0.6), WHITE);
    screen
}

fn hoop(_: Ramp) -> Canvas {
    let mut hoop = blank(9.6, 4.8);
    hoop.bevel(&Shape::rounded(0.6, 0.6, 8.2, 7.0, 1.8).stroke(0.9), 0.4, STEEL.at(0.3));
    hoop
}

/// One side of the driver: a helmet that comes down to `brim`, his skin, and his tunic.
fn driver(team: Ramp, brim: f32) -> Canvas {
    let mut driver = blank(3.2, 4.2);
    driver.cover(|_: f32, y: f32| match y {
        _ if y < brim - 0.25 => STEEL.at(0.92 - 0.1 * y),
        _ if y < brim => STEEL.at(0.4),
        ..2.6 => WOOD.at(0.95),
        _ => team.at(FLANK + 0.3 - 0.1 * y),
    });
    driver
}

fn driver_front(team: Ramp) -> Canvas {
    let mut driver = driver(team, 1.0);
    driver.at_both_sides(0.95, |face, x| face.lamp((x, 1.55), 0.25, GLASS[1].lit(0.9)));
    driver
}

fn helmet(team: Ramp) -> Canvas {
    let mut helmet = blank(2.4, 2.4);
    helmet.cover(STEEL.at(0.88)).fill(&Shape::circle((1.2, 1.2), 1.1), WHITE);
    helmet.fill(&Shape::rect(0.85, 0.0, 0.67, 2.4), team.at(DECK));
    helmet
}

/// A ring like a lifebuoy round the body.
fn float() -> Canvas {
    let mut float = blank(26.0, 27.0);
    let ring = Shape::rounded(5.0, 2.6, 16.0, 22.2, 6.0).stroke(4.0);
    float.bevel(&ring, 2.0, |_: f32, y: f32| if (y + 0.5) % 9.4 < 4.7 { RED.at(0.55) } else { WHITE }).rim(0.65);
    float
}
