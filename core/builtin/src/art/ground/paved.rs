//! Roads, lift pads and the ground that scenery stands on.

use super::nature::{grass, sand};
use super::{CELL, fine_tile, lay, tile};
use crate::art::motifs::{self, hazard, star};
use crate::art::palette::{FIRE, LEAF, OLIVE, RED, SAND, STEEL, STONE, TEAM, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Ramp, Shape, Sheet, noise};

/// Forecourts open to the south, which models also lay on the ground turned.
pub const HOSPITAL_FORECOURT: u8 = 100;
pub const FUEL_FORECOURT: u8 = 101;

const MIDDLE: Point = (16.0, 16.0);
const ROAD_WIDTH: f32 = 24.0;
/// Directions, in quarters of a circle.
const N: u8 = 0;
const E: u8 = 1;
const S: u8 = 2;
const W: u8 = 3;

/// Where the roads of terrain 73 onwards lead.
const ROADS: [&[u8]; 11] = [
    &[N, S],
    &[N, E, S],
    &[E, S, W],
    &[N, E, W],
    &[N, S, W],
    &[N, E, S, W],
    &[E, W],
    &[E, S],
    &[S, W],
    &[N, E],
    &[W, N],
];

pub(super) fn paint(sheet: &mut Sheet) {
    let mut lay_from = |first: u8, tiles: &[Canvas]| (first..).zip(tiles).for_each(|(at, tile)| lay(sheet, at, tile));
    lay_from(73, &ROADS.map(road));
    lay_from(84, &[E, W, S, N].map(abutment));
    lay_from(88, &[N, E].map(gateway));
    lay_from(90, &TEAM.map(closed_pad));
    lay_from(93, &[plot(grass), plot(soil), plot(grass), plot(gravel)]);
    lay_from(97, &[slab(), footing(N), footing(E), hospital_forecourt(), fuel_forecourt(), slab()]);
    lay_from(103, &[prison_yard(), ammunition_apron()]);
    lay_from(105, &[razed_wall(N, 1), razed_wall(N, 2), razed_wall(E, 3), razed_wall(E, 4)]);
    lay_from(109, &[parade_ground(), blocked_way(), way_in()]);
    sheet.set(92, pad_rim().cel());
}

fn towards(direction: u8, shape: Shape) -> Shape {
    shape.turned(MIDDLE, f32::from(direction) / 4.0)
}

fn grainy(ramp: Ramp, tone: f32, grain: f32) -> impl Fn(f32, f32) -> Color {
    move |x, y| ramp.at(tone + grain * (noise::tiled(x, y, 32, 30) - 0.5))
}

fn soil(x: f32, y: f32) -> Color {
    grainy(WOOD, 0.42, 0.2)(x, y)
}

fn gravel(x: f32, y: f32) -> Color {
    grainy(STONE, 0.85, 0.2)(x, y)
}

/// Concrete, cast in squares.
fn concrete(x: f32, y: f32) -> Color {
    let square = noise::hash((x / 8.0) as i32, (y / 8.0) as i32, 31);
    let joint = x % 8.0 < 0.5 || y % 8.0 < 1.0;
    grainy(STONE, if joint { 0.54 } else { 0.61 + 0.05 * square }, 0.04)(x, y)
}

fn road(exits: &[u8]) -> Canvas {
    let arm = |direction, width| towards(direction, Shape::line(MIDDLE, (16.0, -16.0), width));
    let bend = match *exits {
        [from, to] if to == (from + 1) % 4 => Some(towards(from, Shape::circle((CELL, 0.0), 16.0))),
        _ => None,
    };
    let arms = exits.iter().map(|&direction| arm(direction, ROAD_WIDTH));
    let surface = bend.clone().map(|bend| bend.stroke(ROAD_WIDTH)).or_else(|| arms.reduce(Shape::with));
    let surface = surface.expect("a road leads somewhere");

    let mut canvas = tile(sand);
    canvas.shade(&surface.clone().grown(2.3), 0.92).fill(&surface.clone().grown(1.4), STONE.at(0.88));
    canvas.fill(&surface, STEEL.at(0.36)).fill(&surface.grown(-0.7), grainy(STEEL, 0.455, 0.045));
    for &direction in exits {
        let marking = if let Some(bend) = &bend {
            bend.clone().stroke(1.3).within(towards(direction, Shape::rect(0.0, 3.0, CELL, 5.5)))
        } else if exits.len() == 2 {
            towards(direction, Shape::rect(15.35, 4.0, 1.3, 8.0))
        } else {
            let bars = (0..5).map(|bar| Shape::rect(7.0 + 4.0 * bar as f32, 0.5, 2.0, 4.0));
            towards(direction, bars.reduce(Shape::with).expect("a crossing has bars"))
        };
        canvas.fill(&marking, STONE.at(0.95));
    }
    canvas
}

fn straight_road(direction: u8) -> Canvas {
    road(&[direction, (direction + 2) % 4])
}

/// The end of a road, from which a bridge leaves in a direction.
fn abutment(direction: u8) -> Canvas {
    let mut canvas = straight_road(direction);
    canvas.bevel(&towards(direction, Shape::rect(-2.0, -2.0, 36.0, 13.0)), 1.0, concrete);
    canvas.fill(&towards(direction, Shape::rect(4.0, 8.0, 24.0, 3.0)), hazard);
    for left in [0.0, 28.0] {
        let parapet = towards(direction, Shape::rounded(left, 0.0, 4.0, 14.0, 1.0));
        canvas.shade(&parapet.clone().grown(0.8), 0.7).bevel(&parapet, 1.5, STONE.at(0.85));
    }
    canvas
}

/// A road that runs in a direction, across the track of a gate.
fn gateway(direction: u8) -> Canvas {
    let mut canvas = straight_road(direction);
    canvas.fill(&towards(direction, Shape::rect(-1.0, 9.0, 34.0, 14.0)), concrete);
    canvas.bevel(&towards(direction, Shape::rect(-1.0, 13.5, 34.0, 5.0)), -1.0, STEEL.at(0.3));
    canvas
}

/// The border of a pad, less its north edge, which the lift draws.
fn pad_rim() -> Canvas {
    let mut canvas = fine_tile(hazard);
    canvas.erase(&Shape::rect(2.0, -1.0, 28.0, 31.0));
    canvas
}

pub fn closed_pad(team: Ramp) -> Canvas {
    let mut canvas = fine_tile(hazard);
    canvas.fill(&Shape::rect(2.0, 2.5, 28.0, 27.5), STEEL.at(0.1));
    for left in [2.5, 16.0] {
        canvas.bevel(&Shape::rounded(left, 3.0, 13.5, 26.5, 0.8), 1.0, STEEL.at(0.58));
        for (x, y) in [(2.0, 5.5), (11.5, 5.5), (2.0, 27.0), (11.5, 27.0)] {
            canvas.bevel(&Shape::circle((left + x, y), 0.8), 0.8, STEEL.at(0.8));
        }
    }
    // A vehicle of the team's own colour must show on it.
    canvas.fill(&Shape::circle(MIDDLE, 12.2), team.at(0.62)).fill(&Shape::circle(MIDDLE, 10.0), STEEL.at(0.22));
    canvas.fill(&star(MIDDLE, 6.5), WHITE).shade(&Shape::rect(15.5, 3.0, 1.0, 26.5), 0.6);
    canvas
}

/// Sand with a concrete surface on part of it.
fn apron(surface: &Shape) -> Canvas {
    let mut canvas = tile(sand);
    canvas.shade(&surface.clone().grown(0.6), 0.85).bevel(surface, 1.0, concrete);
    canvas
}

fn slab() -> Canvas {
    apron(&Shape::rounded(0.6, 0.6, 30.8, 30.8, 3.0))
}

fn plot(bed: fn(f32, f32) -> Color) -> Canvas {
    let (mut canvas, hollow) = (slab(), Shape::circle(MIDDLE, 11.5));
    canvas.bevel(&hollow.clone().grown(2.0), 1.2, STONE.at(0.88)).bevel(&hollow, -1.5, bed);
    canvas
}

/// Under a wall that runs in a direction.
fn footing(direction: u8) -> Canvas {
    apron(&towards(direction, Shape::rect(5.0, -4.0, 22.0, 40.0)))
}

fn razed_wall(direction: u8, seed: u32) -> Canvas {
    let mut canvas = tile(sand);
    let remains = towards(direction, Shape::rounded(7.0, 1.5, 18.0, 29.0, 4.0)).ragged(1.5, 3.0, seed);
    canvas.fill(&remains, concrete);
    motifs::scorch(&mut canvas, MIDDLE, (13.0, 13.0), seed);
    motifs::chunks(&mut canvas, MIDDLE, (12.0, 12.0), 22, &[STONE.at(0.8), STONE.at(0.6)], seed);
    canvas
}

fn hospital_forecourt() -> Canvas {
    let mut canvas = slab();
    canvas.fill(&Shape::circle((16.0, 24.0), 6.5), WHITE).fill(&motifs::cross((16.0, 24.0), 4.6), LEAF.at(0.7));
    for x in [4.5, 27.5] {
        canvas.bevel(&Shape::rounded(x - 2.0, 19.0, 4.0, 10.0, 2.0), 1.5, grainy(LEAF, 0.65, 0.4));
    }
    canvas
}

/// The marked bay is where a vehicle refuels.
fn fuel_forecourt() -> Canvas {
    let (mut canvas, bay) = (slab(), Shape::rounded(8.0, 22.0, 16.0, 9.0, 1.5));
    canvas.fill(&bay, WHITE).fill(&bay.grown(-1.1), RED.at(0.5)).fill(&motifs::droplet((16.0, 27.3), 2.0), WHITE);
    canvas
}

fn prison_yard() -> Canvas {
    let mut canvas = tile(sand);
    canvas.fill(&Shape::rounded(1.0, 1.0, 30.0, 30.0, 3.0).ragged(0.8, 2.0, 32), grainy(SAND, 0.45, 0.12));
    canvas.fill(&Shape::ellipse((16.0, 24.0), 10.0, 3.5).stroke(2.0), grainy(SAND, 0.35, 0.1));
    canvas
}

/// The marked bay is where a vehicle rearms.
fn ammunition_apron() -> Canvas {
    let (mut canvas, bay) = (slab(), Shape::rect(2.0, 18.0, 28.0, 13.0));
    canvas.fill(&bay, hazard).fill(&bay.grown(-2.0), OLIVE.at(0.5));
    for x in [10.0, 16.0, 22.0] {
        canvas.fill(&motifs::shell((x, 28.2), 2.8, 7.5), FIRE.at(0.72));
    }
    canvas
}

/// Under a flag building that is whole.
fn parade_ground() -> Canvas {
    let mut canvas = slab();
    canvas.fill(&Shape::rect(12.5, 22.0, 9.0, 9.0), FIRE.at(0.7));
    canvas.fill(&Shape::rect(13.5, 22.0, 7.0, 9.0), RED.at(0.42));
    canvas
}

/// Rubble lies where the carpet led to the door, as there is no way in yet.
fn blocked_way() -> Canvas {
    let mut canvas = slab();
    motifs::scorch(&mut canvas, (16.0, 26.0), (16.0, 7.0), 1);
    motifs::chunks(&mut canvas, (16.0, 27.0), (12.0, 2.5), 14, &[STONE.at(0.9), STONE.at(0.6)], 1);
    canvas
}

/// The floor of a flag building that a jeep can enter: swept clear, with an arrow pointing in from each side.
fn way_in() -> Canvas {
    let mut canvas = slab();
    canvas.fill(&Shape::rect(1.0, 1.0, 30.0, 30.0), grainy(STONE, 0.9, 0.06));
    for direction in 0..4 {
        let arrow = Shape::polygon(&[(9.5, 4.5), (22.5, 4.5), (16.0, 12.5)]).with(Shape::rect(13.0, 0.0, 6.0, 5.0));
        canvas.fill(&towards(direction, arrow), LEAF.at(0.62));
    }
    canvas
}
