//! The variations of open sand. Vehicles drive over all of them, so none may look like an obstacle or a mine.

use std::f32::consts::TAU;

use super::nature::{sand, sand_tone, spot};
use super::{CELL, fine_tile, lay, tile};
use crate::art::noise::Random;
use crate::art::palette::{FIRE, GRASS, RED, SAND, STONE, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Shape, Sheet, polar, smoothstep};
use openrf_maps::pieces::{CREEPER, DRIFTWOOD, DUNE, PEBBLES, SHELLS, TUFTS};

/// Only in maps from other editors.
const SPARE: u8 = 3;

type Strew = fn(&mut Canvas, &mut Random);

pub(super) fn paint(sheet: &mut Sheet) {
    let heights: [fn(f32) -> f32; 3] = [|x| smoothstep(-6.0, CELL, x), |_| 1.0, |x| smoothstep(CELL + 6.0, 0.0, x)];
    for (terrain, height) in DUNE.into_iter().zip(heights) {
        lay(sheet, terrain, &tile(|x, y| SAND.at(sand_tone(x, y) + dune_light(x, y, height(x)))));
    }
    let litter: [(u8, Strew); 6] = [
        (PEBBLES, pebbles),
        (TUFTS, tufts),
        (CREEPER, creeper),
        (SHELLS, shells),
        (DRIFTWOOD, driftwood),
        (SPARE, pebbles),
    ];
    for (terrain, strew) in litter {
        let mut canvas = fine_tile(sand);
        strew(&mut canvas, &mut Random::new(terrain.into()));
        lay(sheet, terrain, &canvas);
    }
}

/// A long sunny slope to the south of a winding crest, and a short steep one in shade to the north.
fn dune_light(x: f32, y: f32, height: f32) -> f32 {
    let south = y - 14.0 - 2.2 * libm::sinf(x / CELL * TAU) + 7.0 * (1.0 - height) * (1.0 - height);
    let (lee, slope) = (11.5 * height, 16.0 * height);
    let light =
        if south < 0.0 { -0.15 * smoothstep(-lee, -0.15 * lee, south) } else { 0.1 * smoothstep(slope, 0.0, south) };
    light * smoothstep(0.08, 0.45, height)
}

/// Anything small that lies on the sand, with its shadow.
fn object(canvas: &mut Canvas, shape: &Shape, paint: Color) {
    canvas.shade(&shape.clone().moved(0.7, 0.5).grown(0.2), 0.8).bevel(shape, 1.0, paint);
}

/// A stretch of darker or lighter sand, without an edge.
fn patch(canvas: &mut Canvas, centre: Point, (reach_x, reach_y): Point, tone: f32) {
    let area = Shape::ellipse(centre, reach_x, reach_y).ragged(1.8, 3.0, 7);
    canvas.fill(&area, |x, y| SAND.at(sand_tone(x, y) + tone * smoothstep(0.0, -3.5, area.distance(x, y))));
}

fn pebbles(canvas: &mut Canvas, random: &mut Random) {
    patch(canvas, (16.0, 16.0), (13.0, 11.0), -0.06);
    for size in [1.4, 1.1, 0.9, 0.8, 0.7, 0.6] {
        object(
            canvas,
            &Shape::ellipse(spot(random), size, size * 1.25),
            STONE.at(random.between(0.7, 0.9)).mix(SAND.at(0.55), 0.4),
        );
    }
}

fn tufts(canvas: &mut Canvas, random: &mut Random) {
    for ((x, y), height) in [((21.0, 11.0), 5.5), ((9.0, 19.0), 8.0), ((19.0, 27.0), 4.5)] {
        patch(canvas, (x + 1.0, y - 0.5), (height * 0.9, 3.2), -0.16);
        for blade in -3..=3 {
            let lean = blade as f32;
            let tip = (x + 0.19 * height * lean, y - height * (1.0 - 0.15 * lean.abs()));
            canvas.fill(&Shape::taper((x + 0.3 * lean, y), tip, 1.1, 0.4), GRASS.at(random.between(0.3, 0.7)));
        }
    }
}

/// A mat of round leaves with pink flowers.
fn creeper(canvas: &mut Canvas, random: &mut Random) {
    let middle = (17.0, 15.0);
    patch(canvas, middle, (12.0, 11.0), -0.08);
    for runner in 0..7 {
        for step in 1..random.whole(3..=5) {
            let (x, y) = polar(middle, 2.1 * step as f32, runner as f32 / 7.0 + random.between(-0.04, 0.04));
            canvas.fill(&Shape::ellipse((x, y), 1.3, 1.7), GRASS.at(random.between(0.55, 0.8)));
        }
    }
    for flower in 0..4 {
        let centre = polar(middle, random.between(2.5, 7.0), flower as f32 / 4.0 + 0.1);
        canvas.fill(&Shape::ellipse(centre, 1.1, 1.5), RED.at(0.88)).fill(&Shape::circle(centre, 0.5), WHITE);
    }
}

fn shells(canvas: &mut Canvas, random: &mut Random) {
    object(canvas, &Shape::star((10.0, 20.0), 3.0, 1.1, 5).grown(0.2), RED.at(0.85).mix(FIRE.at(0.8), 0.25));
    for (x, y) in [(22.0, 9.0), (25.0, 24.0), (14.0, 6.0)] {
        let shell = Shape::taper((x, y), polar((x, y), 1.6, random.between(0.0, 1.0)), 2.2, 0.8);
        object(canvas, &shell, STONE.at(1.0));
    }
}

fn driftwood(canvas: &mut Canvas, random: &mut Random) {
    patch(canvas, (16.0, 17.0), (12.0, 7.0), -0.06);
    let trunk = Shape::taper((8.0, 20.0), (23.0, 14.0), 4.0, 2.6);
    object(canvas, &trunk.with(Shape::taper((16.0, 17.0), (18.0, 21.5), 1.8, 1.3)), WOOD.at(0.8));
    object(canvas, &Shape::circle(spot(random), 0.8), STONE.at(1.0));
}
