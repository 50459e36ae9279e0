//! The helicopter: a shark's grin under a long canopy, stub wings and a banded boom. Every cel has the nose to the left.

use std::f32::consts::TAU;

use super::kit::{self, DECK, FLANK, ROOF, blank, panel};
use crate::art::palette::{FIRE, GLASS, RED, STEEL, TEAM, WHITE};
use crate::art::{Canvas, Color, Mode, Ramp, Shape, Sheet, motifs};
use crate::models::objects::helicopter::{ROTOR_RADIUS, ROTOR_WIDTHS};
use crate::models::slots::*;

pub fn paint(sheet: &mut Sheet) {
    kit::liveries(
        sheet,
        &[
            (HELICOPTER_NOSE_TOP, nose_top),
            (HELICOPTER_NOSE_SIDE, nose_side),
            (HELICOPTER_CANOPY, canopy),
            (HELICOPTER_CABIN_SIDE, cabin_side),
            (HELICOPTER_ENGINE_TOP, engine_top),
            (HELICOPTER_ENGINE_SIDE, engine_side),
            (HELICOPTER_BOOM, boom),
            (HELICOPTER_FIN, fin),
            (HELICOPTER_STABILISER, stabiliser),
            (HELICOPTER_WING, wing),
            (HELICOPTER_POD, pod),
            (HELICOPTER_POD_NOSE, |_| panel(3.6, 3.6, RED, 0.5)),
            (HELICOPTER_POD_TAIL, |_| panel(3.6, 3.6, STEEL, 0.2)),
        ],
    );
    sheet.fill(ROTOR, |speed| rotor(speed).cel().in_mode(if speed < 2 { Mode::Plain } else { Mode::Blend }));
    sheet.fill(ROTOR_SHADOW, |speed| {
        let (half, width) = (rotor(speed), ROTOR_WIDTHS[speed]);
        let mut whole = Canvas::scaled(width, ROTOR_RADIUS * 2.0, 1.0);
        whole.map(
            |x, y, _| if y < ROTOR_RADIUS { half.sample(x, y) } else { half.sample(width - x, ROTOR_RADIUS * 2.0 - y) },
        );
        whole.shadow().in_mode(Mode::LightShadow)
    });
    sheet.fill(BLADE, |_| rotor(0).cel());
    sheet.fill(BLADE_SHADOW, |_| rotor(0).shadow());
    sheet.fill(HELICOPTER_SHADOW, |_| Canvas::fine(24.0, 48.0).fill(&silhouette(), WHITE).shadow());
    sheet.fill(HELICOPTER_REMAINS, |team| kit::burnt(&remains(TEAM[0]), TEAM[team]).cel());
}

/// The underside and the edges of both teams' helicopters. They fly clear of their shadows, and orange alone is as
/// light as sand.
fn black() -> Color {
    STEEL.at(0.05)
}

/// A flank: the team's paint at the shoulder, a white line that shows over the sea, and a black keel.
fn skin(length: f32, height: f32, team: Ramp) -> Canvas {
    let mut skin = blank(length, height);
    skin.cover(|_: f32, y: f32| match y / height {
        ..0.42 => team.at(FLANK + 0.04),
        ..0.52 => WHITE,
        _ => black(),
    });
    skin
}

/// An upper face, with a black edge along each side.
fn spine(length: f32, width: f32, team: Ramp) -> Canvas {
    let mut spine = blank(length, width);
    spine.cover(black()).fill(&Shape::rect(0.0, 1.0, length, width - 2.0), team.at(DECK));
    spine
}

fn nose_top(team: Ramp) -> Canvas {
    let mut nose = spine(6.5, 4.0, team);
    nose.fill(&Shape::rect(0.0, 0.0, 1.8, 4.0), STEEL.at(0.15));
    nose
}

fn nose_side(team: Ramp) -> Canvas {
    let mut nose = skin(6.0, 4.8, team);
    nose.fill(&Shape::polygon(&[(1.0, 2.2), (6.0, 1.7), (6.0, 4.2), (1.0, 4.4)]), |x: f32, y: f32| {
        if (y - 3.1).abs() > (x % 1.6 - 0.8).abs() * 1.1 { WHITE } else { RED.at(0.4) }
    });
    nose.fill(&Shape::rect(0.0, 0.0, 1.7, 4.8), STEEL.at(0.12));
    nose
}

fn canopy(team: Ramp) -> Canvas {
    let mut canopy = spine(9.0, 5.2, team);
    canopy.window(&Shape::rect(0.5, 0.3, 3.5, 4.6)).window(&Shape::rect(4.7, 0.3, 3.4, 4.6));
    canopy
}

fn cabin_side(team: Ramp) -> Canvas {
    let mut cabin = skin(8.0, 7.5, team);
    cabin.window(&Shape::polygon(&[(0.6, 0.2), (7.0, 0.2), (7.0, 3.0), (2.0, 2.4)]));
    cabin
}

fn engine_top(team: Ramp) -> Canvas {
    let mut top = spine(11.0, 5.0, team);
    top.bevel(&Shape::circle((3.0, 2.5), 1.9), 1.0, STEEL.at(0.3)).louvres(6.0, 1.2, 4.0, 2.6);
    top
}

fn engine_side(team: Ramp) -> Canvas {
    let mut side = skin(11.0, 7.5, team);
    side.bevel(&Shape::rounded(0.8, 0.5, 8.4, 2.4, 1.2), 1.2, STEEL.at(0.55))
        .fill(&Shape::rounded(7.8, 0.7, 2.2, 2.0, 0.6), STEEL.at(0.08));
    side.badge((7.6, 5.2), 1.7, team);
    side
}

fn boom(team: Ramp) -> Canvas {
    let mut boom = blank(19.0, 4.0);
    boom.cover(black()).fill(&Shape::rect(0.0, 1.2, 12.0, 1.6), team.at(DECK));
    boom.fill(&Shape::rect(5.0, 0.0, 2.2, 4.0), WHITE);
    boom
}

fn fin(team: Ramp) -> Canvas {
    let mut fin = blank(10.0, 10.0);
    let blade = Shape::polygon(&[(0.5, 7.6), (5.5, 0.2), (9.0, 0.2), (7.4, 7.2), (8.0, 10.0), (6.0, 10.0)]);
    fin.fill(&Shape::circle((6.0, 5.0), 3.9), GLASS[1]).fill(&blade, black()).fill(&blade.grown(-0.9), team.at(DECK));
    fin.bevel(&Shape::circle((6.0, 5.0), 1.0), 1.0, STEEL.at(0.25));
    fin
}

/// It is drawn on a triangle, whose apex is the whole of its top edge.
fn stabiliser(team: Ramp) -> Canvas {
    let mut plane = blank(12.0, 4.0);
    plane.cover(black()).fill(&Shape::rect(1.2, 1.6, 9.6, 1.4), team.at(ROOF));
    plane
}

/// From the root to the tip.
fn wing(team: Ramp) -> Canvas {
    let mut wing = spine(8.0, 5.0, team);
    wing.fill(&Shape::rect(5.2, 1.0, 1.4, 3.0), WHITE);
    wing
}

/// One side of a rocket pod, with the ridge at the top.
fn pod(_: Ramp) -> Canvas {
    let mut pod = blank(10.0, 3.6);
    pod.cover(|x: f32, y: f32| {
        let paint = match x {
            ..1.8 => RED.at(0.55),
            ..2.5 => WHITE,
            ..9.0 => STEEL.at(0.25),
            _ => STEEL.at(0.15),
        };
        paint.lit(1.1 - 0.05 * y * y)
    });
    pod
}

/// Half of the rotor, with the hub in the middle of the bottom edge. A turning blade drags a blur behind it.
fn rotor(speed: usize) -> Canvas {
    let (width, sweep) = (ROTOR_WIDTHS[speed], [0.0, 0.012, 0.055, 0.1][speed]);
    let hub = (width / 2.0, ROTOR_RADIUS);
    let mut half = Canvas::fine(width, ROTOR_RADIUS);
    half.map(|x, y, _| {
        let (dx, dy) = (x - hub.0, hub.1 - y);
        let (reach, behind) = ((dx * dx + dy * dy).sqrt(), -libm::atan2f(dx, dy) / TAU);
        let on_blade = dx.abs() < 1.1 || (0.0..sweep).contains(&behind);
        let on_rim = speed == 3 && reach > ROTOR_RADIUS - 1.4;
        match reach {
            _ if reach > ROTOR_RADIUS - 0.4 || !(on_blade || on_rim) => Color::CLEAR,
            _ if on_rim && !on_blade => STEEL.at(0.45),
            _ if reach > ROTOR_RADIUS - 3.4 => FIRE.at(0.75),
            _ if dx.abs() < 1.1 => STEEL.at(0.12),
            _ => STEEL.at(0.1 + 0.6 * behind / sweep),
        }
    });
    half.fill(&Shape::circle(hub, 1.8), STEEL.at(0.6));
    half
}

/// From above, on 24 by 48.
fn silhouette() -> Shape {
    let body =
        Shape::taper((12.0, 2.5), (12.0, 15.0), 3.0, 9.0).with(Shape::taper((12.0, 15.0), (12.0, 26.0), 9.0, 5.0));
    let tail = Shape::taper((12.0, 26.0), (12.0, 46.0), 4.5, 1.8).with(Shape::line((7.0, 41.0), (17.0, 41.0), 3.0));
    let pods = Shape::line((2.6, 12.5), (2.6, 19.5), 3.0).with(Shape::line((21.4, 12.5), (21.4, 19.5), 3.0));
    body.with(tail).with(pods).with(Shape::line((3.0, 17.5), (21.0, 17.5), 4.5))
}

/// The airframe broken in two, under a bent blade.
fn remains(team: Ramp) -> Canvas {
    let mut remains = Canvas::fine(32.0, 44.0);
    let cabin = silhouette().within(Shape::rect(0.0, 0.0, 19.0, 26.0)).ragged(0.7, 1.5, 3).moved(3.0, 2.0);
    let tail = silhouette().within(Shape::rect(0.0, 28.0, 24.0, 20.0)).turned((12.0, 28.0), -0.13).moved(4.0, 1.0);
    motifs::chunks(&mut remains, (16.0, 22.0), (13.0, 17.0), 14, &[team.at(DECK), STEEL.at(0.6)], 8);
    remains
        .bevel(&cabin, 3.0, team.at(ROOF))
        .bevel(&tail, 1.5, team.at(ROOF))
        .fill(&Shape::ellipse((15.0, 12.0), 2.0, 3.5), STEEL.at(0.0));
    remains.fill(&Shape::path(&[(3.0, 30.0), (15.0, 19.0), (24.0, 14.0), (29.0, 4.0)], 1.8), STEEL.at(0.3)).rim(0.5);
    remains
}
