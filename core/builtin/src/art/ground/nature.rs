//! Sand, grass and water, and the borders between them.

use super::borders::{BANK_CAPES, BANK_SIDES, MARGIN, Piece, pieces};
use super::{CELL, lay, tile, wet_tile};
use crate::art::noise::{self, Random};
use crate::art::palette::{FIRE, GRASS, LAGOON, RED, SAND, SEA, WHITE};
use crate::art::{Canvas, Color, Point, Shape, Sheet, smoothstep};
use openrf_maps::pieces::{MEADOW, SHELF, SHORE};

pub(super) fn paint(sheet: &mut Sheet) {
    lay(sheet, 0, &tile(sand));
    lay(sheet, 1, &wet_tile(shallows));
    lay(sheet, 2, &wet_tile(deep));
    lay(sheet, 60, &tile(grass));
    for (terrain, kind) in (24..=39).zip(0..) {
        lay(sheet, terrain, &strewn_shallows(kind));
    }

    let mut border = |pieces: &[(Piece, [u8; 4])], wet: bool, ground: fn(f32, f32, f32) -> Color| {
        for &(piece, terrains) in pieces {
            for (quarters, terrain) in terrains.into_iter().enumerate() {
                let paint = |x, y| ground(x, y, piece.beyond(quarters, (x, y)));
                lay(sheet, terrain, &if wet { wet_tile(paint) } else { tile(paint) });
            }
        }
    };
    border(&pieces(&SHORE), true, beach);
    border(&[(Piece::Side, BANK_SIDES), (Piece::Cape, BANK_CAPES)], true, |x, y, inland| beach(x, y, -inland));
    border(&pieces(&SHELF), true, drop_off);
    border(&pieces(&MEADOW), false, verge);
}

/// Smooth noise from -1 to 1 with `bumps` to the cell, repeating with it.
fn swell(x: f32, y: f32, bumps: i32, seed: u32) -> f32 {
    let scale = bumps as f32 / CELL;
    2.0 * noise::tiled(x * scale, y * scale, bumps, seed) - 1.0
}

/// Rises from 0 at whole numbers to 1 half way between them.
fn zigzag(phase: f32) -> f32 {
    2.0 * (phase - phase.round()).abs()
}

/// A distance from a border, made to wander. It is unchanged at the cell's edge, where the plain ground begins.
fn wandering(x: f32, y: f32, distance: f32, depth: f32, seed: u32) -> f32 {
    let wander = swell(x, y, 3, seed) + 0.45 * swell(x, y, 7, seed + 1);
    distance + depth * wander * smoothstep(MARGIN, 2.0, distance.abs())
}

/// Wind ripples, each a lit crest with its lee to the north, and loose grains.
pub(super) fn sand_tone(x: f32, y: f32) -> f32 {
    let phase = (4.0 * y + x) / CELL + 0.3 * swell(x, y, 3, 1);
    let ridge = |phase| smoothstep(0.6, 0.9, zigzag(phase));
    let ripple = (0.8 * ridge(phase - 0.2) - ridge(phase)) * smoothstep(-0.7, 0.3, swell(x, y, 5, 2));
    let grain = swell(x, y, 32, 3);
    0.72 + 0.056 * ripple + 0.085 * grain * grain * grain
}

pub(super) fn sand(x: f32, y: f32) -> Color {
    SAND.at(sand_tone(x, y))
}

fn grass_tone(x: f32, y: f32) -> f32 {
    // Blades are drawn tall, since the camera sees the ground at about half its depth.
    let blades = noise::tiled(x, y / 2.0, 16, 5) + noise::tiled(x * 0.5, y * 0.5, 16, 6);
    let tufts =
        smoothstep(0.72, 0.9, noise::tiled(x * 0.75, y * 0.375, 12, 23)) * smoothstep(0.0, 0.5, swell(x, y, 4, 24));
    0.56 + 0.035 * swell(x, y, 5, 4) + 0.085 * (blades - 1.0) - 0.13 * tufts
}

pub(super) fn grass(x: f32, y: f32) -> Color {
    GRASS.at(grass_tone(x, y))
}

/// The net of light on a sandy bed.
fn shallows_tone(x: f32, y: f32) -> f32 {
    let (u, v) = (x + 1.6 * swell(x, y, 5, 7), y + 1.6 * swell(x, y, 5, 8));
    let net = smoothstep(0.085, 0.015, noise::paving(u * 3.0 / CELL, v * 3.0 / CELL, 3, 9).joint);
    0.6 + net * (0.065 + 0.035 * swell(x, y, 4, 10))
}

fn shallows(x: f32, y: f32) -> Color {
    LAGOON.at(shallows_tone(x, y))
}

fn deep(x: f32, y: f32) -> Color {
    let wave = 3.0 * y / CELL + 0.16 * zigzag(3.0 * x / CELL) + 0.3 * swell(x, y, 2, 11);
    let strength = smoothstep(-0.7, 0.5, swell(x, y, 3, 12));
    let crest = smoothstep(0.72, 0.95, zigzag(wave)) - 0.45 * smoothstep(0.6, 0.9, zigzag(wave - 0.2));
    SEA.at(0.5 + 0.15 * crest * strength)
}

/// The ground `out` pixels to sea from the water's edge: dry sand, wet sand, foam, a breaker and the shallows.
fn beach(x: f32, y: f32, out: f32) -> Color {
    let out = wandering(x, y, out, 1.3, 13);
    let land = SAND.at(sand_tone(x, y) - 0.16 * smoothstep(-4.6, -2.8, out));
    let water = LAGOON.at(shallows_tone(x, y) + 0.27 * smoothstep(MARGIN, 0.5, out));
    let foam = smoothstep(1.7 + 0.7 * swell(x, y, 12, 15), 0.7, out);
    let breaker = smoothstep(0.9, 0.3, (out - 4.4).abs()) * smoothstep(-0.35, 0.25, swell(x, y, 5, 16));
    land.mix(water.mix(LAGOON.at(1.0), breaker).mix(WHITE, foam), smoothstep(-0.6, -0.1, out))
}

/// The water `out` pixels beyond where a vehicle can wade.
fn drop_off(x: f32, y: f32, out: f32) -> Color {
    let out = wandering(x, y, out, 1.8, 17);
    let ledge = LAGOON.at(shallows_tone(x, y) - 0.17 * smoothstep(-MARGIN, -0.5, out));
    let slope = SEA.at(0.66).mix(deep(x, y), smoothstep(0.0, MARGIN - 1.0, out));
    ledge.mix(slope, smoothstep(-0.8, 0.4, out))
}

/// The ground `out` pixels beyond the edge of the turf, which stands a little proud of the sand.
fn verge(x: f32, y: f32, out: f32) -> Color {
    let out = wandering(x, y, out, 2.0, 19) + 0.9 * swell(x, y, 16, 21) * smoothstep(5.0, 1.0, out.abs());
    let turf = GRASS.at(grass_tone(x, y) + 0.1 * smoothstep(-7.0, -2.0, out) - 0.26 * smoothstep(-1.4, -0.3, out));
    let daisies =
        smoothstep(0.86, 0.92, noise::tiled(x * 0.75, y * 0.75, 24, 25)) * smoothstep(3.0, 2.0, (out + 4.5).abs());
    turf.mix(FIRE.at(0.95), daisies)
        .mix(SAND.at(sand_tone(x, y) - 0.13 * smoothstep(3.2, 0.0, out)), smoothstep(-0.2, 0.2, out))
}

/// A place well clear of the tile's edges.
pub(super) fn spot(random: &mut Random) -> Point {
    (random.between(7.0, 25.0), random.between(7.0, 25.0))
}

fn strewn_shallows(kind: u32) -> Canvas {
    let (mut canvas, mut random) = (wet_tile(shallows), Random::new(60 + kind));
    let (x, y) = spot(&mut random);
    match kind % 8 {
        1 | 5 => {
            for _ in 0..4 {
                let centre = (x + random.between(-3.5, 3.5), y + random.between(-3.5, 3.5));
                let weed = Shape::circle(centre, random.between(1.2, 2.4)).ragged(0.7, 1.3, kind);
                canvas.fill(&weed, |x, y| LAGOON.at(shallows_tone(x, y) - 0.11));
            }
        }
        3 => {
            for _ in 0..3 {
                let (x, y) = (x + random.between(-4.0, 4.0), y + random.between(-4.0, 4.0));
                let fish = Shape::ellipse((x, y), 1.4, 0.9).with(Shape::taper((x + 1.0, y), (x + 2.3, y), 0.3, 1.3));
                canvas.fill(&fish, LAGOON.at(0.36));
            }
        }
        7 if kind == 7 => {
            canvas.fill(&Shape::star((x, y), 2.2, 0.8, 5).grown(0.2), RED.at(0.95).mix(FIRE.at(0.9), 0.3));
        }
        _ => {
            let (x, y) = spot(&mut random);
            let ripple = Shape::ellipse((x, y), random.between(3.0, 5.0), 2.4);
            canvas.fill(&ripple.clone().without(ripple.moved(0.0, 1.2)), LAGOON.at(0.8));
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_alike(a: Color, b: Color) {
        assert!((a.r - b.r).abs() + (a.g - b.g).abs() + (a.b - b.b).abs() < 0.02, "{a:?} meets {b:?}");
    }

    #[test]
    fn borders_become_the_plain_ground_by_the_edge_of_the_cell() {
        for (x, y) in (0..64).map(|step| (step as f32 / 2.0, step as f32 / 3.0)) {
            assert_alike(beach(x, y, MARGIN), shallows(x + CELL, y));
            assert_alike(beach(x, y, -MARGIN), sand(x, y + CELL));
            assert_alike(drop_off(x, y, MARGIN), deep(x + CELL, y + CELL));
            assert_alike(drop_off(x, y, -MARGIN), shallows(x, y + CELL));
            assert_alike(verge(x, y, MARGIN), sand(x + CELL, y));
            assert_alike(verge(x, y, -MARGIN), grass(x + CELL, y + CELL));
        }
    }

    #[test]
    fn capes_and_coves_continue_the_sides() {
        for y in (0..=32).map(|y| y as f32) {
            let side = Piece::Side.beyond(0, (0.0, y));
            for piece in [Piece::Cape.beyond(0, (CELL, y)), Piece::Cove.beyond(1, (CELL, y))] {
                assert!((piece.max(-MARGIN) - side.max(-MARGIN)).abs() < 1e-3);
            }
        }
    }
}
