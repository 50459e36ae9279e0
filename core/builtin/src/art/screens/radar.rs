//! What is laid over a radar's image: its grid or bezel, the arrows to the enemy, and the ring that shows damage.
//! Also the frame of the map window, which shows the whole image.

use openrf_data::cels;

use super::UNLIT;
use crate::art::palette::{GRASS, INK, LAGOON, OLIVE, RED, SAND, STEEL, WHITE};
use crate::art::{Canvas, Cel, Shape, Sheet, polar};
use crate::tables::hud::{self, Radar};
use crate::tables::vehicles::Vehicle;
use std::f32::consts::TAU;

const HIT_RINGS: usize = cels::HIT_RINGS as usize;

pub fn paint(sheet: &mut Sheet) {
    sheet.set(cels::MAP_FRAME as usize, map_frame().cel());
    sheet.set_run(HIT_RINGS, (1..=16_u8).map(|damage| hit_ring(f32::from(damage) / 17.0)));
    for radar in Vehicle::ALL.into_iter().filter_map(hud::radar) {
        let overlay = if radar.overlay > 0 { grid(&radar) } else { bezel(&radar) };
        sheet.set_run(radar.overlay.unsigned_abs() as usize, [overlay.cel(), arrows(&radar).cel()]);
        sheet.set_run(radar.carrier as usize, [Cel::blank(2, 2), Cel::blank(2, 2)]);
    }
}

/// A border of 8 round the 128 cells of the map, with a tick every 16 cells and a mark for north.
fn map_frame() -> Canvas {
    let mut frame = Canvas::new(144, 144).upright();
    frame.cover(INK).slab([1.0, 1.0, 142.0, 142.0], OLIVE.at(0.5), 0.35).well([8.0, 8.0, 128.0, 128.0], UNLIT);
    for along in (1..8_u8).map(|tick| 8.0 + 16.0 * f32::from(tick)) {
        for edge in [3.0, 138.0] {
            frame.fill(&Shape::rect(along, edge, 1.0, 3.0), SAND.at(0.8));
            frame.fill(&Shape::rect(edge, along, 3.0, 1.0), SAND.at(0.8));
        }
    }
    for corner in [(4.0, 4.0), (140.0, 4.0), (4.0, 140.0), (140.0, 140.0)] {
        frame.rivet(corner);
    }
    let north = Shape::polygon(&[(72.5, 0.5), (77.0, 6.0), (68.0, 6.0)]);
    frame.fill(&north.clone().grown(0.9), INK).fill(&north, RED.at(0.58));
    frame
}

/// A dial of the armour: red clockwise from the top for the share that is lost, and green for the rest.
fn hit_ring(lost: f32) -> Cel {
    let ring = Shape::circle((16.5, 16.5), 12.6).stroke(3.0);
    let dial = |x: f32, y: f32| {
        if 0.5 - libm::atan2f(x - 16.5, y - 16.5) / TAU < lost { RED.at(0.58) } else { GRASS.at(0.75) }
    };
    Canvas::new(32, 32).fill(&ring.clone().grown(0.9), INK).fill(&ring, dial).cel()
}

/// Sights that point at the player's own blip and leave the map clear.
fn grid(radar: &Radar) -> Canvas {
    let mut grid = Canvas::new(radar.size[0] as usize, radar.size[1] as usize);
    let ([x, y], (width, height)) = (radar.size.map(|cells| (cells / 2) as f32), grid.size());
    let cross = Shape::rect(x, 0.0, 1.0, height).with(Shape::rect(0.0, y, width, 1.0));
    let sights = cross.without(Shape::rect(4.0, 4.0, width - 8.0, height - 8.0));
    grid.fill(&sights, LAGOON.at(0.7)).fill(&Shape::circle((x + 0.5, y + 0.5), 10.0).stroke(0.9), LAGOON.at(0.2));
    grid
}

/// It starts 4 pixels left of the image and 3 above.
fn bezel(radar: &Radar) -> Canvas {
    let [width, height] = radar.size.map(|cells| cells as f32);
    let mut bezel = Canvas::scaled(width + 8.0, height + 7.0, 1.0).upright();
    let glass = Shape::rounded(4.0, 3.0, width, height, 6.0);
    let housing = Shape::rounded(1.0, 0.0, width + 6.0, height + 6.0, 3.0);
    bezel.bevel(&housing, 1.5, STEEL.at(0.5)).fill(&glass.clone().grown(1.0), INK).erase(&glass);
    bezel
}

/// An arrowhead in each of the pieces from which the engine picks.
fn arrows(radar: &Radar) -> Canvas {
    let mut arrows = Canvas::new(radar.size[0] as usize, radar.size[1] as usize);
    for (eighth, [left, top, ..]) in hud::marker_rectangles(radar.size).into_iter().enumerate() {
        let corner = |radius, turn: f32| {
            polar((f32::from(left) + 4.0, f32::from(top) + 4.0), radius, eighth as f32 / 8.0 + turn)
        };
        let head = Shape::polygon(&[corner(3.2, 0.0), corner(3.0, 0.33), corner(3.0, -0.33)]);
        arrows.fill(&head.clone().grown(0.9), RED.at(0.5)).fill(&head.grown(-0.3), WHITE);
    }
    arrows
}
