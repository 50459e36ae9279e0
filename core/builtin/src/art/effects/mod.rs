//! Fire, smoke, dust, sparks and splashes.
//!
//! A cel is either solid or half transparent, so clouds are solid heaps of puffs that cool, shrink and at last turn
//! transparent. Lengths are in widths of the picture, and time runs from 0 to 1.

mod fire;
mod impacts;
pub(super) mod particles;

use super::{Canvas, Cel, Mode, Sheet};
use crate::tables::explosions::UPRIGHT_HEIGHT;

pub(super) use fire::MUSHROOM;

pub fn paint(sheet: &mut Sheet) {
    fire::paint(sheet);
    impacts::paint(sheet);
}

fn upright(texels: f32) -> Canvas {
    Canvas::scaled(1.0, UPRIGHT_HEIGHT, texels)
}

/// A picture that lies on the ground, painted by distance from its middle (1 at the edge) and position.
fn disc(texels: f32, paint: impl Fn(f32, f32, f32) -> super::Color) -> Canvas {
    let mut disc = Canvas::scaled(2.0, 2.0, texels / 2.0);
    disc.map(|x, y, _| paint(((x - 1.0) * (x - 1.0) + (y - 1.0) * (y - 1.0)).sqrt(), x, y));
    disc
}

fn thinning(picture: &Canvas, thin: bool) -> Cel {
    picture.cel().in_mode(if thin { Mode::Blend } else { Mode::Plain })
}

/// Starts fast and comes to rest at 1.
fn burst(time: f32) -> f32 {
    let left = 1.0 - time.clamp(0.0, 1.0);
    1.0 - left * left * left
}
