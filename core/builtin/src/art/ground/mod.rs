//! The floor: one cel for each terrain number.
//!
//! Every tile is painted over textures that repeat with the cell, and departs from them only away from its edges or in
//! step with its neighbour, so that tiles meet without a seam.

pub mod borders;
mod nature;
mod paved;
pub mod sands;

pub(super) use paved::closed_pad;

use super::{Canvas, Mode, Paint, Sheet};

pub use paved::{FUEL_FORECOURT, HOSPITAL_FORECOURT};

/// The side of a cell, in world pixels.
const CELL: f32 = 32.0;

pub(crate) fn paint(sheet: &mut Sheet) {
    nature::paint(sheet);
    sands::paint(sheet);
    paved::paint(sheet);
}

fn tile(paint: impl Paint) -> Canvas {
    let mut canvas = Canvas::world(CELL, CELL);
    canvas.cover(paint);
    canvas
}

/// A tile with small things on it, or one that the camera rests on. There is no room for all to be so.
fn fine_tile(paint: impl Paint) -> Canvas {
    let mut canvas = Canvas::fine(CELL, CELL);
    canvas.cover(paint);
    canvas
}

/// A tile of water or shore. The engine draws those as quads, whose last column and row lie under the next tile.
fn wet_tile(paint: impl Paint) -> Canvas {
    let mut canvas = Canvas::world(CELL + 0.5, CELL + 0.5);
    canvas.cover(paint);
    canvas
}

fn lay(sheet: &mut Sheet, terrain: u8, tile: &Canvas) {
    sheet.set(usize::from(terrain), tile.cel().in_mode(Mode::Opaque));
}
