//! Bushes, trees, the cactus and planters: pictures that face the camera.

use super::allocator::{CelAllocator, PLANT};
use super::mesh::{Flight, Material, Mesh};
use crate::art::noise::Random;
use crate::art::palette::{FIRE, GRASS, LEAF, RED, STONE, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Shape, polar};
use crate::models::Part;

pub fn build(allocator: &mut CelAllocator) {
    let mut plant = |material, south: f32, flight| {
        allocator.standing(&Mesh::default().sprite(material, [0.0, south, 0.0]).flying(flight), PLANT)
    };
    let wild = [
        (1, plant(&LARGE_BUSH, 6.0, Flight::Thrown)),
        (2, plant(&SMALL_BUSH, 4.0, Flight::Thrown)),
        (3, plant(&PALM, 1.5, Flight::Topples)),
        (4, plant(&TWIN_PALMS, 1.5, Flight::Topples)),
        (6, plant(&CACTUS, 2.0, Flight::Topples)),
    ];
    let planted = [
        (5, plant(&TREE, 2.0, Flight::Topples)),
        (11, plant(&TOPIARY, 4.0, Flight::Thrown)),
        (12, plant(&BERRY_BUSH, 8.0, Flight::Thrown)),
        (13, plant(&OBELISK, 3.0, Flight::Topples)),
    ];
    for (number, parts) in wild {
        allocator.set(number, parts.map(Part::jittered));
    }
    for (number, parts) in planted {
        allocator.set(number, parts);
    }
}

/// A mass of leaves that fills an ellipse, as clumps of about `size` lit from the upper left.
fn foliage(canvas: &mut Canvas, centre: Point, (reach_x, reach_y): Point, size: f32, seed: u32) {
    let mut random = Random::new(seed);
    let count = (1.9 * reach_x * reach_y / (size * size)) as usize + 3;
    canvas.fill(&Shape::ellipse(centre, reach_x - 1.0, reach_y - 1.0), LEAF.at(0.2));
    // From the rim inwards, so that the middle clumps stand out towards the eye.
    for clump in (0..count).rev() {
        let (u, v) = polar((0.0, 0.0), (clump as f32 / count as f32).sqrt(), clump as f32 * 0.382);
        let (x, y) = (centre.0 + u * (reach_x - 0.8 * size), centre.1 + v * (reach_y - 0.8 * size));
        let (radius, tone) =
            (size * random.between(0.85, 1.1), 0.6 - 0.13 * u - 0.22 * v + random.between(-0.04, 0.04));
        let leaves = Shape::circle((x, y), radius).ragged(0.45, 0.9, seed);
        canvas.shade(&leaves.clone().moved(0.3, 0.7), 0.72);
        canvas.fill(&leaves, |px: f32, py: f32| LEAF.at(tone + (0.1 * (x - px) + 0.19 * (y - py)) / radius));
    }
    canvas.rim(0.72);
}

/// Flowers or fruit within an ellipse.
fn dots(canvas: &mut Canvas, centre: Point, reach: Point, count: u8, color: Color) {
    for dot in 0..count {
        let (u, v) = polar((0.0, 0.0), ((f32::from(dot) + 0.6) / f32::from(count)).sqrt(), f32::from(dot) * 0.382);
        canvas.bevel(&Shape::circle((centre.0 + u * reach.0, centre.1 + v * reach.1), 0.85), 0.85, color);
    }
}

static LARGE_BUSH: Material = Material::plain(17.0, 13.0, |canvas| {
    foliage(canvas, (8.4, 7.0), (8.0, 5.8), 2.6, 1);
    dots(canvas, (8.0, 6.0), (5.6, 3.4), 6, RED.at(0.9));
})
.fine();

static SMALL_BUSH: Material =
    Material::plain(12.0, 9.0, |canvas| foliage(canvas, (5.8, 4.7), (5.4, 4.0), 2.1, 2)).fine();

static BERRY_BUSH: Material = Material::plain(21.0, 14.0, |canvas| {
    foliage(canvas, (10.4, 7.2), (10.0, 6.4), 2.5, 3);
    dots(canvas, (10.2, 6.8), (7.6, 4.4), 13, RED.at(0.58));
})
.fine();

static TOPIARY: Material = Material::plain(14.0, 19.0, |canvas| {
    canvas.bevel(&Shape::line((7.0, 17.6), (7.0, 6.0), 1.8), 0.9, WOOD.at(0.5));
    foliage(canvas, (7.0, 12.0), (6.4, 4.6), 1.8, 4);
    foliage(canvas, (7.0, 4.4), (4.0, 3.8), 1.6, 5);
})
.fine();

static TREE: Material = Material::plain(27.0, 30.0, |canvas| {
    let trunk = Shape::taper((13.4, 27.6), (13.4, 15.0), 4.0, 2.8).with(Shape::ellipse((13.4, 28.4), 3.4, 1.3));
    let boughs = Shape::line((13.4, 23.0), (8.5, 17.0), 1.6).with(Shape::line((13.4, 22.0), (18.5, 17.0), 1.6));
    canvas.bevel(&trunk.with(boughs), 1.8, WOOD.at(0.52)).shade(&Shape::ellipse((14.0, 19.0), 9.0, 4.2), 0.6);
    foliage(canvas, (13.3, 10.8), (12.6, 10.0), 3.4, 6);
})
.fine();

/// A palm leaf that leaves `root` at `turns` from upright and droops.
pub fn frond(canvas: &mut Canvas, root: Point, length: f32, turns: f32, color: Color) {
    const LEAFLETS: u8 = 9;
    let (dx, dy) = polar((0.0, 0.0), length, turns);
    let spine = |t: f32| (root.0 + dx * t, root.1 + 0.8 * dy * t + length * t * (0.62 * t - 0.34));
    let ribs: Vec<Point> = (0..=LEAFLETS).map(|i| spine(f32::from(i) / f32::from(LEAFLETS))).collect();
    for (pair, i) in ribs.windows(2).zip(1..) {
        let t = i as f32 / f32::from(LEAFLETS);
        let (reach, (ax, ay)) = (0.35 + 6.0 * t * (1.0 - t), (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
        for side in [-1.0, 1.0] {
            let tip = (pair[1].0 + ax - side * ay * reach, pair[1].1 + ay + side * ax * reach + 0.6);
            canvas.fill(&Shape::taper(pair[0], tip, 1.6, 0.4), color.lit(if side * ax > 0.0 { 0.72 } else { 1.0 }));
        }
    }
    canvas.fill(&Shape::path(&ribs, 0.55), color.mix(GRASS.at(0.85), 0.55));
}

fn palm(canvas: &mut Canvas, foot: Point, crown: Point, reach: f32) {
    const RINGS: u8 = 9;
    let trunk = |t: f32| (foot.0 + (crown.0 - foot.0) * t * (0.3 + 0.7 * t), foot.1 + (crown.1 - foot.1) * t);
    for ring in 0..RINGS {
        let [from, to] = [ring, ring + 1].map(|i| f32::from(i) / f32::from(RINGS));
        let shape = Shape::taper(trunk(from), trunk(to), 3.0 - 1.1 * from, 3.4 - 1.1 * from);
        canvas.bevel(&shape, 1.5, WOOD.at(if ring % 2 == 0 { 0.76 } else { 0.66 }));
    }
    for (turns, length, tone) in [(-0.04, 0.85, 0.6), (0.09, 0.95, 0.5), (0.33, 0.8, 0.42), (-0.34, 0.8, 0.5)] {
        frond(canvas, crown, reach * length, turns, LEAF.at(tone));
    }
    for (dx, dy) in [(-1.3, 1.7), (1.3, 1.9), (0.0, 2.8)] {
        canvas.bevel(&Shape::circle((crown.0 + dx, crown.1 + dy), 1.25), 1.25, WOOD.at(0.38));
    }
    for (turns, length, tone) in [(-0.13, 1.0, 0.8), (0.2, 1.0, 0.68), (-0.235, 0.95, 0.86)] {
        frond(canvas, crown, reach * length, turns, LEAF.at(tone));
    }
}

static PALM: Material = Material::plain(32.0, 32.0, |canvas| {
    palm(canvas, (16.0, 30.2), (17.5, 9.0), 11.5);
    canvas.rim(0.82);
})
.fine();

static TWIN_PALMS: Material = Material::plain(38.0, 30.0, |canvas| {
    palm(canvas, (20.2, 27.6), (26.0, 8.5), 10.0);
    palm(canvas, (17.8, 28.3), (11.0, 13.5), 9.0);
    canvas.rim(0.82);
})
.fine();

static CACTUS: Material = Material::plain(16.0, 19.0, |canvas| {
    let skin = |x: f32, _| LEAF.at(if x % 1.5 < 0.5 { 0.52 } else { 0.7 });
    canvas.bevel(&Shape::path(&[(7.0, 12.5), (3.8, 12.0), (2.8, 10.5), (2.8, 7.0)], 3.2), 1.6, skin);
    canvas.bevel(&Shape::path(&[(9.0, 10.0), (12.0, 9.5), (13.0, 8.0), (13.0, 5.0)], 3.2), 1.6, skin);
    canvas.bevel(&Shape::line((7.9, 16.6), (7.9, 4.0), 4.6), 2.3, skin).rim(0.7);
    canvas.fill(&Shape::star((7.9, 1.9), 1.9, 1.0, 6), RED.at(0.8)).fill(&Shape::circle((7.9, 1.9), 0.6), FIRE.at(0.8));
})
.fine();

static OBELISK: Material = Material::plain(9.0, 17.0, |canvas| {
    let shaft = Shape::polygon(&[(4.4, 0.3), (6.0, 2.6), (6.8, 13.5), (2.0, 13.5), (2.8, 2.6)]);
    canvas.fill(&shaft, STONE.at(0.9)).shade(&Shape::rect(4.9, 0.0, 3.0, 14.0), 0.7);
    canvas.bevel(&Shape::rect(0.5, 13.0, 8.0, 3.5), 0.9, STONE.at(0.62)).rim(0.72);
    canvas.fill(&Shape::rect(3.0, 14.0, 3.0, 1.5), FIRE.at(0.7)).fill(&Shape::circle((4.0, 2.8), 0.4), WHITE);
})
.fine();
