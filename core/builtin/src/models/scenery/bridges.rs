//! Timber bridges.

use openrf_data::cels;

use super::allocator::{CelAllocator, DECAL};
use super::finishes::ribbed;
use super::mesh::{Material, Mesh, oblong};
use crate::art::Shape;
use crate::art::palette::{LAGOON, STEEL, WHITE, WOOD};
use crate::models::Depth;

/// The engine throws this cel about when a deck is destroyed.
const PLANK_CEL: u16 = cels::BRIDGE_PLANK as u16;
const HALF_WIDTH: f32 = 14.5;

pub fn build(allocator: &mut CelAllocator) {
    allocator.skin_at(PLANK_CEL, &PLANK, 1.0);
    let deck = Mesh::default().cutout(&DECK, oblong(16.0, HALF_WIDTH, 0.0));
    let rail = |y| Mesh::default().fence(&RAIL, [-16.0, y], [16.0, y]);
    let deck = deck.with(rail(-HALF_WIDTH + 1.0)).with(rail(HALF_WIDTH - 1.0));
    let piles =
        |y| Mesh::default().cutout(&PILES, [[-16.0, y, 0.0], [16.0, y, 0.0], [16.0, y, -6.0], [-16.0, y, -6.0]]);
    let along = piles(-HALF_WIDTH).with(piles(HALF_WIDTH)).with(deck.clone()).turned(1);
    for (number, mesh) in [(74, piles(HALF_WIDTH).with(deck)), (75, along)] {
        let part = allocator.part(&mesh).bias(DECAL);
        allocator.set(number, [part]);
    }
    let gap = allocator.part(&Mesh::default().decal(&FLOTSAM)).depth(Depth::DestroyedBridge).bias(2.0 * DECAL);
    allocator.set(76, [gap]);
}

static DECK: Material = Material::plain(32.0, 29.0, |canvas| {
    canvas.cover(ribbed(WOOD, 0.8, 4.0));
    for plank in 0..8 {
        for y in [5.0, 23.0] {
            canvas.fill(&Shape::rect(2.0 + 4.0 * plank as f32, y, 0.5, 1.0), WOOD.at(0.3));
        }
    }
    for top in [0.0, 26.5] {
        canvas.bevel(&Shape::rect(-2.0, top, 36.0, 2.5), 0.8, WOOD.at(0.5));
    }
});

static RAIL: Material = Material::plain(32.0, 5.0, |canvas| {
    canvas.bevel(&Shape::rect(-2.0, 0.8, 36.0, 1.4), 0.7, STEEL.at(0.95));
    for post in 0..4 {
        canvas.bevel(&Shape::rounded(3.0 + 8.0 * post as f32, 0.0, 1.8, 6.0, 0.5), 0.8, WOOD.at(0.42));
    }
});

static PILES: Material = Material::plain(32.0, 6.0, |canvas| {
    for x in [8.0, 24.0] {
        canvas.fill(&Shape::ellipse((x, 4.6), 3.2, 1.1), WHITE);
        canvas.bevel(&Shape::line((x, 0.0), (x, 3.6), 2.8), 1.4, WOOD.at(0.32));
    }
    canvas.fill(&Shape::rect(0.0, 0.0, 32.0, 2.0), WOOD.at(0.25));
});

static PLANK: Material = Material::plain(16.0, 4.0, |canvas| {
    canvas.bevel(&Shape::rect(0.5, 0.3, 15.0, 3.2).ragged(0.3, 1.0, 1), 0.8, WOOD.at(0.75));
});

/// Broken piles and floating planks, which suit a bridge that ran either way.
static FLOTSAM: Material = Material::plain(32.0, 20.0, |canvas| {
    for (from, to) in [((10.0, 9.0), (18.0, 7.5)), ((16.0, 12.0), (22.0, 13.5)), ((9.0, 13.0), (11.5, 14.5))] {
        let plank = Shape::line(from, to, 1.5);
        canvas.fill(&plank.clone().grown(0.6).moved(0.0, 0.4), LAGOON.at(0.9)).bevel(&plank, 0.7, WOOD.at(0.65));
    }
    for (x, y) in [(5.0, 5.0), (27.0, 5.0), (5.0, 17.5), (27.0, 17.5)] {
        let pile =
            Shape::polygon(&[(x - 1.4, y - 4.5), (x - 0.2, y - 3.0), (x + 1.4, y - 3.8), (x + 1.4, y), (x - 1.4, y)]);
        canvas.fill(&Shape::ellipse((x, y), 3.2, 1.4), WHITE).bevel(&pile, 1.2, WOOD.at(0.35));
    }
});
