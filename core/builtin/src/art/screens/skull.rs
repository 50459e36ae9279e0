//! The skull that laughs at a loss, and the tally of vehicles under it.

use openrf_data::cels;

use super::profiles::icon;
use crate::art::palette::{FIRE, INK, RED, STONE, TEAM, WHITE};
use crate::art::{Canvas, Point, Ramp, Shape, Sheet, motifs};
use crate::tables::hud::LOSS_ICONS;
use crate::tables::vehicles::Vehicle;

const CROSS: usize = cels::CROSS as usize;
/// For each team, seven openings of the jaw.
const SKULLS: usize = cels::SKULLS as usize;
/// The side of a skull's cel: as large as it is shown at 640x480.
pub const SKULL_TEXELS: f32 = 152.0;

pub fn paint(sheet: &mut Sheet) {
    for (cel, vehicle) in LOSS_ICONS.into_iter().zip(Vehicle::ALL) {
        sheet.set(cel as usize, icon(vehicle, 24.0).cel());
    }
    let cross = Shape::line((1.5, 1.5), (8.5, 8.5), 2.0).with(Shape::line((8.5, 1.5), (1.5, 8.5), 2.0));
    sheet.set(CROSS, Canvas::new(11, 11).fill(&cross, RED.at(0.55)).cel());

    let (face, jaw) = (face(), jaw());
    let skulls = TEAM.into_iter().flat_map(|team| {
        let mut head = face.clone();
        helmet(&mut head, team);
        [0.0, 1.0, 2.2, 3.4, 4.6, 5.8, 7.0].map(|gape| {
            let throat = Shape::rounded(21.0, 40.0, 22.0, 10.0 + gape, 3.0);
            blank().fill(&throat, RED.at(0.0)).draw(&jaw, 0.0, gape).draw(&head, 0.0, -0.2 * gape).cel()
        })
    });
    sheet.set_run(SKULLS, skulls);
}

fn blank() -> Canvas {
    Canvas::scaled(64.0, 64.0, SKULL_TEXELS / 64.0).upright()
}

/// A shape that is given for the left half, and its mirror image.
fn paired(points: &[Point], margin: f32) -> Shape {
    let mirrored: Vec<Point> = points.iter().map(|&(x, y)| (64.0 - x, y)).collect();
    Shape::polygon(points).with(Shape::polygon(&mirrored)).grown(margin)
}

fn teeth(canvas: &mut Canvas, top: f32, gold: Option<u8>) {
    for tooth in 0..6 {
        let across = (f32::from(tooth) - 2.5) * 3.3;
        let shape = Shape::rounded(30.6 + across, top - across * across * 0.018, 2.8, 4.2, 1.0);
        canvas.moulding(&shape, 0.9, if gold == Some(tooth) { FIRE.at(0.66) } else { STONE.at(0.98) });
    }
}

fn face() -> Canvas {
    let mut face = blank();
    let bone = Shape::rounded(14.5, 14.0, 35.0, 27.5, 8.5).with(Shape::rounded(20.5, 30.0, 23.0, 15.0, 3.5));
    face.moulding(&bone, 3.6, STONE.at(0.86)).shade(&Shape::rect(0.0, 0.0, 64.0, 26.2), 0.62);
    let sockets = paired(&[(20.6, 28.2), (27.6, 31.0), (26.4, 33.8), (21.6, 33.8), (20.0, 31.6)], 2.0);
    face.shade(&sockets.clone().grown(0.9), 0.75).fill(&sockets, INK);
    for x in [24.4, 39.6] {
        face.fill(&Shape::circle((x, 32.0), 2.1), RED.at(0.4)).fill(&Shape::circle((x, 32.0), 1.1), FIRE.at(0.8));
    }
    face.fill(&paired(&[(31.7, 36.0), (31.2, 39.6), (29.8, 39.8)], 0.7), INK);
    teeth(&mut face, 43.2, Some(4));
    face
}

fn jaw() -> Canvas {
    let mut jaw = blank();
    let bone = Shape::path(&[(19.6, 37.0), (20.6, 48.0), (26.0, 52.6), (38.0, 52.6), (43.4, 48.0), (44.4, 37.0)], 4.0);
    jaw.moulding(&bone.with(Shape::ellipse((32.0, 52.8), 9.0, 3.2)), 2.4, STONE.at(0.78));
    teeth(&mut jaw, 47.6, None);
    jaw
}

fn helmet(head: &mut Canvas, team: Ramp) {
    let dome = Shape::ellipse((32.0, 23.0), 21.0, 20.5).within(Shape::rect(0.0, 0.0, 64.0, 23.0));
    let askew = |shape: Shape| shape.turned((32.0, 22.0), -0.012);
    head.moulding(&askew(dome), 7.0, team.at(0.6)).fill(&askew(motifs::star((32.0, 12.6), 6.4).grown(0.2)), WHITE);
    head.moulding(&askew(Shape::rounded(7.5, 20.4, 49.0, 4.2, 2.1)), 2.0, team.at(0.5));
}
