//! The submarine, which heaves itself out of the sea and then rolls in the swell.

use std::f32::consts::TAU;

use crate::art::palette::{FIRE, LAGOON, RED, SEA, STEEL, WHITE};
use crate::art::{Canvas, Color, Shape, Sheet, noise, smoothstep};
use crate::models::objects::enemies::SUBMARINE_FRAME;
use crate::models::slots::SUBMARINE;

const SURFACING_FRAMES: f32 = 19.0;
/// The boat's own origin in its picture.
const MIDDLE: f32 = -SUBMARINE_FRAME.0[0];
const WATERLINE: f32 = SUBMARINE_FRAME.0[1];

fn picture() -> Canvas {
    Canvas::scaled(SUBMARINE_FRAME.1[0], SUBMARINE_FRAME.1[1], 1.25)
}

pub fn paint(sheet: &mut Sheet) {
    let boat = boat();
    sheet.fill(SUBMARINE, |frame| {
        let risen = smoothstep(-3.0, SURFACING_FRAMES, frame as f32);
        let swell = (frame as f32 - SURFACING_FRAMES) / 6.0 * TAU;
        afloat(&boat, 27.0 * (1.0 - risen) + 0.6 * libm::sinf(swell) * risen, swell).cel()
    });
}

/// The bow is to the west.
fn boat() -> Canvas {
    let (mut boat, axis) = (picture(), WATERLINE);
    let hull = Shape::taper((17.0, axis), (70.0, axis), 18.0, 19.0).with(Shape::taper(
        (70.0, axis),
        (115.0, axis + 2.0),
        19.0,
        7.0,
    ));
    let rudder = Shape::polygon(&[(104.0, axis - 2.0), (111.0, axis - 13.0), (116.0, axis - 13.0), (116.0, axis)]);
    let sail =
        Shape::polygon(&[(55.0, axis - 4.0), (56.5, axis - 20.0), (69.0, axis - 20.0), (75.0, axis - 4.0)]).grown(1.0);
    boat.bevel(&rudder, 1.5, STEEL.at(0.24)).stain(&Shape::rect(100.0, axis - 11.0, 20.0, 2.4), RED.at(0.5));
    boat.fill(&hull, |x: f32, y: f32| {
        let down = smoothstep(0.0, 16.0, y - axis + 9.0);
        let seam = if x % 14.0 < 0.7 { 0.07 } else { 0.0 };
        if hull.distance(x, y + 7.0) > 0.0 && y > axis { RED.at(0.3) } else { STEEL.at(0.5 - 0.42 * down - seam) }
    });
    boat.fill(&Shape::line((18.0, axis - 5.6), (88.0, axis - 5.0), 3.4), STEEL.at(0.22));
    for hatch in [24.0, 32.0, 40.0, 48.0] {
        let lid = Shape::ellipse((hatch, axis - 5.6), 2.9, 1.8);
        boat.fill(&lid.clone().grown(0.6), FIRE.at(0.7))
            .fill(&lid, if hatch == MIDDLE - 32.0 { RED.at(0.5) } else { STEEL.at(0.4) });
    }
    boat.fill(&Shape::path(&[(61.0, axis - 20.0), (61.0, axis - 26.0), (58.0, axis - 26.0)], 1.4), STEEL.at(0.7));
    boat.fill(&Shape::line((66.0, axis - 20.0), (66.0, axis - 24.5), 1.0), STEEL.at(0.6));
    boat.bevel(&sail, 3.5, STEEL.at(0.3)).bevel(
        &Shape::line((52.0, axis - 10.5), (63.0, axis - 10.0), 2.0),
        1.0,
        STEEL.at(0.5),
    );
    for porthole in [59.0, 62.5, 66.0] {
        boat.fill(&Shape::circle((porthole, axis - 16.5), 1.1), FIRE.at(0.85));
    }
    boat.rim(0.55);
    boat
}

/// The boat `sunk` below its surfaced trim, with foam wherever it cuts the water.
fn afloat(boat: &Canvas, sunk: f32, swell: f32) -> Canvas {
    let drift = (libm::cosf(swell) * 0.4, libm::sinf(swell) * 0.4);
    let mut frame = picture();
    frame.map(|x, y, _| {
        // The nearer the hull is to the surface, the further towards us it meets the water.
        let surface = WATERLINE + 4.6 * smoothstep(12.0, 0.0, sunk) + 0.7 * libm::sinf(x * 0.35 + swell);
        let hull = boat.sample(x, y - sunk);
        if hull.a > 0.5 && y < surface {
            return hull;
        }
        let reach = 22.0 + 40.0 * smoothstep(22.0, 6.0, sunk);
        let (u, v) = ((x - MIDDLE) / reach, (y - WATERLINE - 2.0) / (5.0 + reach * 0.085));
        let out = (u * u * u * u + v * v).sqrt();
        if out > 1.2 {
            return Color::CLEAR;
        }
        let churn = noise::smooth(x / 4.0 + drift.0, y / 1.6 + drift.1, 21);
        match out + churn * 0.62 {
            ..0.5 => SEA.at(0.8),
            ..0.88 => WHITE,
            ..1.08 => LAGOON.at(0.85),
            ..1.26 => SEA.at(0.75),
            _ => Color::CLEAR,
        }
    });
    frame
}
