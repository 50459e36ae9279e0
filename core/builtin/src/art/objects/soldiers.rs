//! Toy soldiers with big helmets, posed as jointed figures and then seen from the camera.

use std::f32::consts::TAU;

use crate::art::palette::{INK, LAGOON, OLIVE, STEEL, TEAM, WHITE, WOOD};
use crate::art::{Canvas, Cel, Color, Mode, Ramp, Shape, Sheet};
use crate::models::objects::enemies::{FALLEN_FRAME, Frame, SOLDIER_FRAME};
use crate::models::slots::{FALLEN_SOLDIER, SOLDIER, SOLDIER_SHADOW, SWIMMER};
use crate::models::{CAMERA_TILT, Point};

/// To the world pixel. There are too many frames for more.
const TEXELS: f32 = 3.0;
const SKIN: f32 = 0.97;
/// Whatever is broader than a head gets an outline of its own.
const HEAD: f32 = 2.5;
/// Figures are drawn larger than life, or they would be lost at 320x240.
const STATURE: f32 = 1.3;

pub fn paint(sheet: &mut Sheet) {
    sheet.fill(SOLDIER, |place| {
        let (facing, team, frame) = (place / 20, TEAM[place / 10 % 2], place % 10);
        view(&figure(&pose(frame), team), facing as f32 / 8.0, SOLDIER_FRAME).cel()
    });
    sheet.fill(FALLEN_SOLDIER, |place| {
        let sprawled = Pose {
            feet: [[-1.4, 0.0, 0.2], [1.1, 0.0, 0.0]],
            hands: [[-3.0, 0.0, 5.6], [3.0, 0.0, 3.4]],
            lean: 0.0,
            bob: 0.0,
        };
        let mut limbs = figure(&sprawled, TEAM[place % 2]);
        for limb in &mut limbs {
            limb.ends = limb.ends.map(|[x, y, z]| [x, z - 3.8, 0.6 - y]);
            limb.colour = limb.colour.lit(0.8);
        }
        view(&limbs, [0.22, 0.68, 0.35, 0.8][place / 2], FALLEN_FRAME).cel()
    });
    let shadow = Shape::line((1.8, 2.9), (5.0, 1.6), 2.8);
    sheet.fill(SOLDIER_SHADOW, |_| Canvas::world(7.0, 4.5).fill(&shadow, WHITE).shadow().in_mode(Mode::SpanShadow));
    sheet.fill(SWIMMER, |place| match place % 25 {
        frame @ 10..20 => swimmer(TEAM[place / 25], frame - 10).cel(),
        _ => Cel::blank(2, 2),
    });
}

/// Left and right, for a soldier who faces north.
struct Pose {
    feet: [Point; 2],
    hands: [Point; 2],
    lean: f32,
    bob: f32,
}

/// Six frames of running, then four that end at ease and, played backwards, make a throw.
fn pose(frame: usize) -> Pose {
    if frame < 6 {
        let (sin, cos) = libm::sincosf(frame as f32 / 6.0 * TAU);
        let foot = |side: f32| [0.7 * side, 1.7 * sin * side, 0.4 + (cos * side).max(0.0)];
        let hand = |side: f32| [1.7 * side, -1.5 * sin * side - 0.4, 3.3];
        return Pose {
            feet: [foot(-1.0), foot(1.0)],
            hands: [hand(-1.0), hand(1.0)],
            lean: -0.7,
            bob: 0.35 * cos.abs(),
        };
    }
    let (arm, lean) =
        [([1.2, -2.6, 4.6], -0.8), ([1.9, -0.4, 7.2], -0.2), ([2.0, 2.2, 5.8], 0.5), ([1.8, -0.3, 2.7], 0.0)]
            [frame - 6];
    Pose { feet: [[-0.8, -0.6, 0.4], [0.8, 0.6, 0.4]], hands: [[-1.8, -0.6, 2.9], arm], lean, bob: 0.0 }
}

struct Limb {
    ends: [Point; 2],
    width: f32,
    colour: Color,
}

fn figure(pose: &Pose, team: Ramp) -> Vec<Limb> {
    let limb = |from, to, width, colour| Limb { ends: [from, to], width, colour };
    let ball = |at, width, colour| limb(at, at, width, colour);
    let body = |x: f32, y: f32, z: f32| [x, y + pose.lean * (z - 2.5) / 3.0, z + pose.bob];
    let mut limbs = vec![
        limb(body(0.0, 0.0, 3.0), body(0.0, 0.0, 4.2), 3.0, team.at(0.46)),
        limb(body(0.0, 1.2, 3.5), body(0.0, 1.2, 4.2), 1.8, OLIVE.at(0.45)),
        ball(body(0.0, -0.9, 5.6), HEAD, WOOD.at(SKIN)),
        limb(body(-0.35, 0.1, 7.2), body(0.35, 0.1, 7.2), 2.8, team.at(0.72)),
        ball(body(0.0, -1.3, 7.3), 0.9, WHITE),
    ];
    for ((side, foot), hand) in [-1.0, 1.0].into_iter().zip(pose.feet).zip(pose.hands) {
        limbs.push(limb(body(0.6 * side, 0.0, 2.4), foot, 1.3, team.at(0.2)));
        limbs.push(ball(foot, 1.4, STEEL.at(0.1)));
        limbs.push(limb(body(1.3 * side, 0.0, 4.5), hand, 1.1, team.at(0.5)));
        limbs.push(ball(hand, 1.1, WOOD.at(SKIN)));
    }
    limbs
}

/// The limbs turned to a heading, in turns, and drawn from far to near over a dark outline.
fn view(limbs: &[Limb], heading: f32, ([left, top], [width, height]): Frame) -> Canvas {
    let ((sin, cos), (tilt_sin, tilt_cos)) = (libm::sincosf(heading * TAU), CAMERA_TILT);
    let project = |[x, y, z]: Point| {
        let (east, south) = (x * cos - y * sin, x * sin + y * cos);
        ((east - left, top + south * tilt_sin - z * tilt_cos), south * tilt_cos + z * tilt_sin)
    };
    let strokes = limbs.iter().map(|limb| {
        let [(from, from_depth), (to, to_depth)] = limb.ends.map(|end| project(end.map(|length| length * STATURE)));
        (from_depth + to_depth, Shape::line(from, to, limb.width * STATURE), limb)
    });
    let mut strokes: Vec<_> = strokes.collect();
    strokes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut picture = Canvas::scaled(width, height, TEXELS);
    for (_, shape, _) in &strokes {
        picture.fill(&shape.clone().grown(0.6), INK);
    }
    for (_, shape, limb) in &strokes {
        if limb.width > HEAD {
            picture.fill(&shape.clone().grown(0.45), limb.colour.lit(0.3));
        }
        picture.bevel(shape, limb.width / 3.0, limb.colour);
    }
    picture
}

/// From above: eight frames of crawl, then two of treading water.
fn swimmer(team: Ramp, frame: usize) -> Canvas {
    let mut swimmer = Canvas::scaled(12.0, 14.0, TEXELS);
    let stroke = libm::sinf(frame as f32 / 8.0 * TAU);
    let (trail, ring) = if frame < 8 { (11.5, 3.3) } else { (6.0, 3.6 + (frame - 8) as f32 * 0.9) };
    let wash = Shape::taper((6.0, 6.0), (6.0, trail), ring * 2.0, 3.5).ragged(0.6, 1.2, frame as u32);
    swimmer.fill(&wash, LAGOON.at(0.85)).fill(&wash.stroke(0.9), WHITE);
    swimmer.fill(&Shape::line((6.0, 6.0), (6.0, trail.min(9.0)), 3.6), team.at(0.52));
    for side in [-1.0, 1.0] {
        let hand = (6.0 + side * (3.4 - stroke.abs() * 1.2), if frame < 8 { 5.0 + stroke * side * 3.0 } else { 6.0 });
        swimmer
            .fill(&Shape::line((6.0 + side, 6.2), hand, 1.2), team.at(0.5))
            .fill(&Shape::circle(hand, 0.8), WOOD.at(SKIN));
    }
    swimmer.fill(&Shape::circle((6.0, 4.6), 2.6), INK).bevel(&Shape::circle((6.0, 4.6), 1.9), 1.9, team.at(0.72));
    swimmer
}
