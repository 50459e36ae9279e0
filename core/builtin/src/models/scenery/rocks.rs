//! Boulders, on land and in the surf.

use super::allocator::{CelAllocator, DECAL};
use super::mesh::{Material, Mesh};
use crate::art::palette::{LAGOON, STONE, WHITE};
use crate::art::{Canvas, Point, Shape};
use crate::models::Part;

/// Tracked vehicles drive over rocks, so rocks are drawn first.
const BIAS: f32 = -10.0;

pub fn build(allocator: &mut CelAllocator) {
    let large = Mesh::default().sprite(&LARGE, [0.0, 4.0, 0.0]);
    let small = |x: f32, y: f32| Mesh::default().sprite(&SMALL, [x, y + 3.0, 0.0]);
    for (number, mesh) in [(7, large.clone()), (8, large.clone().with(small(-6.0, 4.0)))] {
        let parts = allocator.standing(&mesh, BIAS);
        allocator.set(number, parts.map(Part::jittered));
    }
    let surf = Mesh::default().decal(&SURF);
    let pair = (small(-5.0, -7.0).with(large.clone()), surf.clone().moved(-4.0, -6.0).with(surf.clone()));
    for (number, (rocks, surf)) in [(9, (large, surf)), (10, pair)] {
        let parts = [allocator.part(&rocks).bias(BIAS), allocator.part(&surf).bias(DECAL)];
        allocator.set(number, parts.map(Part::jittered));
    }
}

/// Flat facets, each with its tone.
fn boulder(canvas: &mut Canvas, facets: &[(f32, &[Point])]) {
    for &(tone, corners) in facets {
        canvas.fill(&Shape::polygon(corners).grown(0.3), STONE.at(tone));
    }
    canvas.rim(0.7);
}

static LARGE: Material = Material::plain(12.0, 9.0, |canvas| {
    let right: &[Point] = &[(7.0, 0.7), (9.8, 2.6), (11.0, 6.4), (8.4, 8.1), (6.0, 5.0)];
    let front: &[Point] = &[(3.6, 4.0), (7.2, 3.8), (8.2, 8.1), (3.2, 8.0)];
    let left: &[Point] = &[(1.8, 2.8), (3.6, 4.0), (3.2, 8.0), (0.7, 6.4)];
    let top: &[Point] = &[(3.8, 0.9), (7.0, 0.7), (8.4, 2.2), (7.0, 3.8), (3.6, 4.0), (1.9, 2.8)];
    boulder(canvas, &[(0.34, right), (0.5, front), (0.63, left), (0.76, top)]);
})
.fine();

static SMALL: Material = Material::plain(8.0, 6.0, |canvas| {
    let right: &[Point] = &[(5.0, 0.8), (7.1, 3.6), (5.8, 5.1), (4.0, 5.2), (4.0, 2.5)];
    let front: &[Point] = &[(1.4, 2.0), (4.4, 2.6), (4.2, 5.2), (0.7, 4.6)];
    let top: &[Point] = &[(2.8, 0.7), (5.0, 0.8), (4.4, 2.5), (1.5, 2.0)];
    boulder(canvas, &[(0.36, right), (0.56, front), (0.76, top)]);
})
.fine();

static SURF: Material = Material::plain(20.0, 11.0, |canvas| {
    let ring = Shape::ellipse((10.0, 5.5), 6.6, 3.3).ragged(0.5, 1.5, 1);
    canvas.fill(&ring.clone().grown(1.7).stroke(0.5).ragged(0.5, 2.5, 2), LAGOON.at(0.95));
    canvas.fill(&ring.clone().grown(0.7), LAGOON.at(0.82)).fill(&ring, WHITE);
});
