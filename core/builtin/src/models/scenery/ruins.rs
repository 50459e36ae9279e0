//! What is left on the ground. Vehicles drive over all of it, so it is flat.

use super::allocator::{CelAllocator, DECAL};
use super::bases::CORNERS;
use super::mesh::{Material, Mesh, square};
use super::plants::frond;
use crate::art::motifs::{self, chunks, hazard, scorch};
use crate::art::noise::Random;
use crate::art::palette::{FIRE, LEAF, OLIVE, RED, SAND, STEEL, STONE, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Shape, polar, smoothstep};
use crate::models::{Depth, Draw, Part};

pub fn build(allocator: &mut CelAllocator) {
    let mut ruin = |material, draw| Part { draw, ..allocator.part(&Mesh::default().decal(material)).bias(DECAL) };
    let felled = |part: Part| part.depth(Depth::TeamVariant);
    let timbers = ruin(&TIMBERS, Draw::RuinedWatchtower);
    let gate = ruin(&GATE, Draw::Fixed);
    let ruins = [
        (51, ruin(&HOUSE, Draw::Fixed).depth(Depth::Rubble)),
        (53, ruin(&HOSPITAL, Draw::Fixed)),
        (64, ruin(&TENT, Draw::Fixed).depth(Depth::FlattenedTent)),
        (65, ruin(&AMMUNITION, Draw::Fixed)),
        (66, gate.clone()),
        (67, gate),
        (73, ruin(&PRISON, Draw::Fixed)),
        (77, ruin(&FUEL_TANK, Draw::RuinedFuelTank).depth(Depth::TeamVariant)),
        (82, ruin(&OUTPOST, Draw::Fixed)),
        (83, ruin(&TWIGS, Draw::Fixed).depth(Depth::RuinedPlanter)),
        (84, felled(ruin(&PALM_STUMP, Draw::FelledTree)).jittered()),
        (85, felled(ruin(&PALM_STUMPS, Draw::FelledTree)).jittered()),
        (86, felled(ruin(&TREE_STUMP, Draw::FelledTree))),
        (87, felled(ruin(&TWIGS, Draw::RuinedBush)).jittered()),
        (88, felled(ruin(&FEW_TWIGS, Draw::RuinedBush)).jittered()),
    ];
    for (number, part) in ruins.into_iter().chain((78..).zip(CORNERS.map(|corner| timbers.clone().offset(corner)))) {
        allocator.set(number, [part]);
    }

    let glow = allocator.special(|| {
        let ring = |x: f32, y: f32| WHITE.alpha(smoothstep(5.0, 0.0, Shape::circle((16.0, 16.0), 11.0).distance(x, y)));
        Canvas::new(32, 32).cover(ring).glow(8)
    });
    allocator.set(89, [Part::new(Draw::Fixed).bias(DECAL).quad(glow, square(16.0, 0.0))]);
}

fn middle(canvas: &Canvas) -> Point {
    (canvas.size().0 / 2.0, canvas.size().1 / 2.0)
}

/// Burnt ground that fills the canvas, with streaks where the blast went.
fn burn(canvas: &mut Canvas, seed: u32) {
    let (x, y) = middle(canvas);
    canvas.fill(&Shape::ellipse((x, y), x - 1.8, y - 1.8).ragged(1.7, 1.6, seed), SAND.at(0.3));
    scorch(canvas, (x, y), (1.15 * x, 1.15 * y), seed);
}

/// Beams, bars or branches lying about the middle.
fn sticks(canvas: &mut Canvas, count: u8, width: f32, color: Color, seed: u32) {
    let ((x, y), mut random) = (middle(canvas), Random::new(seed));
    for stick in 0..count {
        let (cx, cy) = (x * random.between(0.55, 1.45), y * random.between(0.6, 1.4));
        let (dx, dy) = polar((0.0, 0.0), random.between(0.25, 0.4), f32::from(stick) * 0.19 + 0.1);
        let stick = Shape::line((cx - dx * x, cy - dy * y), (cx + dx * x, cy + dy * y), width);
        canvas.fill(&stick.clone().moved(0.2, 0.5), color.lit(0.4)).bevel(&stick, width / 2.0, color);
    }
}

fn heap(canvas: &mut Canvas, count: usize, colors: &[Color], seed: u32) {
    let (x, y) = middle(canvas);
    burn(canvas, seed);
    chunks(canvas, (x, y), (x - 3.5, y - 3.0), count, colors, seed);
}

/// The corner of a wall, left standing a little above the ground.
fn stub(canvas: &mut Canvas, (x, y): Point, length: f32, color: Color) {
    let steps =
        [(0.0, 0.0), (0.0, -5.0), (0.3, -5.0), (0.35, -3.5), (0.65, -3.2), (0.7, -1.6), (1.0, -1.3), (1.0, 0.0)];
    let wall = Shape::polygon(&steps.map(|(along, up)| (x + along * length, y + up)));
    canvas.fill(&wall.clone().grown(0.4).moved(0.0, -0.3), color.lit(0.45));
    canvas.fill(&wall.clone().moved(0.0, -0.8), color.lit(1.3)).fill(&wall, color.lit(0.82));
}

pub static MASONRY: Material = Material::plain(38.0, 22.0, |canvas| {
    heap(canvas, 40, &[STONE.at(0.8), STONE.at(0.62), STONE.at(0.72), STEEL.at(0.4)], 20);
});

static HOUSE: Material = Material::team(36.0, 22.0, |canvas, team| {
    heap(canvas, 34, &[STONE.at(0.88), team.at(0.45), WOOD.at(0.6), STONE.at(0.62)], 21);
    sticks(canvas, 2, 1.2, WOOD.at(0.3), 21);
    stub(canvas, (4.0, 18.0), 9.0, STONE.at(0.85));
    stub(canvas, (31.0, 8.0), -8.0, STONE.at(0.75));
});

static HOSPITAL: Material = Material::plain(36.0, 22.0, |canvas| {
    heap(canvas, 32, &[WHITE, STONE.at(0.8), STEEL.at(0.7)], 22);
    let sign = motifs::cross((19.0, 11.0), 3.2).turned((19.0, 11.0), 0.07);
    canvas.fill(&sign.clone().grown(0.7), WHITE).fill(&sign, LEAF.at(0.6));
    stub(canvas, (4.0, 10.0), 9.0, WHITE);
});

static PRISON: Material = Material::plain(36.0, 22.0, |canvas| {
    heap(canvas, 28, &[STEEL.at(0.64), STEEL.at(0.48), STONE.at(0.6)], 23);
    sticks(canvas, 3, 0.7, STEEL.at(0.2), 23);
    stub(canvas, (4.0, 14.0), 9.0, STEEL.at(0.64));
});

static OUTPOST: Material = Material::team(26.0, 16.0, |canvas, team| {
    heap(canvas, 20, &[STONE.at(0.8), SAND.at(0.55), team.at(0.45)], 24);
    canvas.bevel(&Shape::ellipse((17.0, 6.5), 3.4, 2.0).turned((17.0, 6.5), -0.06), -1.8, STEEL.at(0.85));
});

static TIMBERS: Material = Material::team(24.0, 15.0, |canvas, team| {
    heap(canvas, 7, &[team.at(0.45), WOOD.at(0.4)], 25);
    sticks(canvas, 7, 1.4, WOOD.at(0.62), 25);
});

static GATE: Material = Material::team(32.0, 19.0, |canvas, team| {
    for (centre, turns) in [((8.0, 7.0), 0.05), ((23.5, 11.5), -0.07)] {
        let leaf = Shape::rect(centre.0 - 5.0, centre.1 - 2.4, 10.0, 4.8).turned(centre, turns).ragged(0.6, 2.0, 26);
        canvas.fill(&leaf.clone().grown(0.5).moved(0.2, 0.5), STEEL.at(0.1)).fill(&leaf, hazard);
        canvas.fill(&leaf.grown(-1.0), team.at(0.45));
        scorch(canvas, (16.0, 9.5), (10.0, 8.0), 26);
    }
    chunks(canvas, (16.0, 9.5), (13.5, 7.0), 10, &[STONE.at(0.8), STONE.at(0.55)], 26);
});

/// A pit with a raised lip.
fn crater(canvas: &mut Canvas, radius: f32, lip: Color, seed: u32) {
    burn(canvas, seed);
    let pit = Shape::ellipse(middle(canvas), radius, 0.55 * radius).ragged(0.7, 1.6, seed);
    canvas.bevel(&pit.clone().grown(1.4), 1.2, lip).bevel(&pit, -3.0, STONE.at(0.14));
}

static FUEL_TANK: Material = Material::plain(36.0, 22.0, |canvas| {
    crater(canvas, 8.5, STEEL.at(0.45), 27);
    for plate in 0..9 {
        let (dx, dy) = polar((0.0, 0.0), 1.0, plate as f32 / 9.0);
        let (x, y) = (18.0 + 9.5 * dx, 11.5 + 5.3 * dy);
        let shard = Shape::polygon(&[(x - 2.0, y), (x + 2.0 * dx, y - 3.0 - (plate % 2) as f32), (x + 2.0, y)]);
        canvas.bevel(&shard.grown(0.3), 0.7, if plate % 3 == 0 { RED.at(0.4) } else { STEEL.at(0.74) });
    }
});

static AMMUNITION: Material = Material::plain(36.0, 22.0, |canvas| {
    crater(canvas, 7.5, SAND.at(0.25), 28);
    chunks(canvas, (18.0, 11.0), (15.0, 8.0), 11, &[OLIVE.at(0.7), WOOD.at(0.6)], 28);
    for (foot, turns) in [((9.0, 16.0), 0.2), ((27.0, 7.0), 0.35), ((24.0, 17.0), 0.3), ((11.0, 7.0), 0.85)] {
        canvas.bevel(&motifs::shell(foot, 1.8, 4.5).turned(foot, turns), 0.9, FIRE.at(0.68));
    }
});

static TENT: Material = Material::team(22.0, 13.0, |canvas, team| {
    let cloth = Shape::polygon(&[(2.0, 3.5), (17.0, 1.5), (20.0, 9.5), (4.0, 11.5)]).ragged(0.9, 2.5, 29);
    canvas.bevel(&cloth, 1.0, |x: f32, y: f32| {
        let crease = crate::art::noise::smooth(x / 3.0, y / 1.5, 29);
        (if (x - 0.3 * y + 2.0 * crease - 10.0).abs() < 2.6 { team.at(0.55) } else { OLIVE.at(0.95) })
            .lit(0.72 + 0.35 * crease)
    });
    canvas.rim(0.65).bevel(&Shape::line((13.0, 7.0), (20.0, 3.0), 1.0), 0.5, WOOD.at(0.5));
});

fn stump(canvas: &mut Canvas, (x, y): Point, radius: f32) {
    let trunk = Shape::taper((x, y), (x, y - 2.0), 2.3 * radius, 2.0 * radius);
    canvas.bevel(&trunk.within(Shape::rect(0.0, y - 2.5, 99.0, 2.5 + 0.7 * radius)), radius, WOOD.at(0.45));
    canvas.fill(&Shape::ellipse((x, y - 2.4), radius, 0.6 * radius), SAND.at(0.55));
}

fn fallen_fronds(canvas: &mut Canvas, root: Point) {
    for (turns, color) in [(0.24, OLIVE.at(0.9)), (0.7, LEAF.at(0.5)), (0.82, OLIVE.at(0.7))] {
        frond(canvas, root, 6.5, turns, color);
    }
}

static PALM_STUMP: Material = Material::plain(20.0, 12.0, |canvas| {
    fallen_fronds(canvas, (10.0, 6.0));
    stump(canvas, (10.0, 6.5), 1.6);
});

static PALM_STUMPS: Material = Material::plain(22.0, 13.0, |canvas| {
    fallen_fronds(canvas, (11.0, 6.5));
    stump(canvas, (12.5, 6.3), 1.5);
    stump(canvas, (9.5, 7.3), 1.5);
});

static TREE_STUMP: Material = Material::plain(22.0, 13.0, |canvas| {
    leaf_litter(canvas, 14, 30);
    stump(canvas, (11.0, 7.0), 2.3);
});

fn leaf_litter(canvas: &mut Canvas, count: u8, seed: u32) {
    let ((x, y), mut random) = (middle(canvas), Random::new(seed));
    sticks(canvas, count / 3, 0.7, WOOD.at(0.35), seed);
    for leaf in 0..count {
        let (u, v) = polar((0.0, 0.0), random.between(0.3, 0.8), f32::from(leaf) * 0.382);
        let color = if leaf % 2 == 0 { LEAF.at(0.45) } else { OLIVE.at(0.65) };
        canvas.fill(&Shape::ellipse((x + u * x, y + v * y), 1.1, 0.7), color);
    }
}

static TWIGS: Material = Material::plain(17.0, 10.0, |canvas| leaf_litter(canvas, 16, 31));
static FEW_TWIGS: Material = Material::plain(12.0, 7.0, |canvas| leaf_litter(canvas, 9, 32));
