//! The picture behind the pause menu: a sea chart by lamplight, with nothing but open water in the middle.

use super::title::{self, Actor};
use crate::art::palette::{GRASS, INK, LAGOON, SAND, SEA, STEEL, TEAM};
use crate::art::{Canvas, Color, Point, Shape, noise, smoothstep};
use crate::tables::vehicles::Vehicle;

/// The centre and the radii of each island.
const ISLANDS: [(Point, Point); 4] = [
    ((14.0, 226.0), (74.0, 48.0)),
    ((306.0, 226.0), (74.0, 48.0)),
    ((4.0, 14.0), (44.0, 34.0)),
    ((318.0, 8.0), (40.0, 38.0)),
];
const GRID: f32 = 20.0;

pub fn pause(scale: f32) -> Canvas {
    let mut chart = Canvas::scaled(320.0, 240.0, scale).upright();
    chart.map(|x, y, _| land_or_water(x, y, scale));
    let frame = Shape::rounded(2.0, 2.0, 316.0, 236.0, 5.0);
    chart.fill(&frame.clone().grown(3.0).stroke(11.0), INK).bevel(&frame.stroke(3.0), 1.5, STEEL.at(0.42));
    for (team, x) in [(0, 24.0), (1, 296.0)] {
        title::roundel(&mut chart, (x, 23.0), 9.0, TEAM[team]);
    }
    let mut chart = chart.reduced(1);
    for (team, x) in [(0, 38.0), (1, 282.0)] {
        let tank = Actor { vehicle: Vehicle::Tank, team, foot: (x, 224.0), size: 0.875 };
        let (left, top) = tank.corner();
        chart.draw(&tank.picture(TEAM[team], scale, 0.0), scale * left, scale * top);
    }
    chart
}

/// Flat bands of height and depth, under a grid whose lines are one texel wide.
fn land_or_water(x: f32, y: f32, scale: f32) -> Color {
    let distances = ISLANDS.map(|((centre_x, centre_y), (across, down))| {
        let (u, v) = ((x - centre_x) / across, (y - centre_y) / down);
        ((u * u + v * v).sqrt() - 1.0) * down
    });
    let out = distances.into_iter().fold(f32::MAX, f32::min) + 9.0 * (noise::smooth(x / 14.0, y / 14.0, 3) - 0.5);
    let bands = [(-7.0, SAND.at(0.25)), (0.0, LAGOON.at(0.05)), (6.0, SEA.at(0.15)), (15.0, SEA.at(0.0))];
    let ground = bands
        .into_iter()
        .fold(GRASS.at(0.15), |ground, (from, band)| ground.mix(band, smoothstep(-0.4, 0.4, out - from)));
    let on_grid = x % GRID < 1.0 / scale || y % GRID < 1.0 / scale;
    if on_grid && out > 15.0 { SEA.at(0.05) } else { ground }
}
