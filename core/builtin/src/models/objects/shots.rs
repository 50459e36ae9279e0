//! Shots, grenades and mines, and the things that explosions show or throw.

use super::{lengthwise, mat};
use crate::models::slots::*;
use crate::models::{Depth, Draw, Part};

const SHOT_BIAS: f32 = 12.0;
const SHOT_SHADOW_BIAS: f32 = -4.0;

/// Two crossed pictures of the body and two of its flame, each with the nose to the left.
pub fn missile(body: Run, length: f32) -> Part {
    let (nose, tail, radius) = (-length / 2.0, length / 2.0, length / 5.0);
    let sections = [(EXHAUST.varied(), [tail - 0.5, tail + length]), (body.still(), [nose, tail])];
    let missile = Part::new(Draw::Pitched).depth(Depth::Rocket).bias(SHOT_BIAS);
    sections.into_iter().fold(missile, |part, (skin, span)| {
        let upright = lengthwise(0.0, span, [-radius, radius]);
        part.quad(skin, upright).quad(skin, upright.map(|[_, y, z]| [z, y, 0.0]))
    })
}

pub fn missile_shadow(length: f32) -> Part {
    mat(MISSILE_SHADOW.still(), [length * 0.4, length]).bias(SHOT_SHADOW_BIAS)
}

/// A glowing round with a short trace behind it.
pub fn shell() -> Part {
    Part::new(Draw::Leaning).bias(SHOT_BIAS).flat(SHELL.still(), [-3.0, -3.0], [3.0, 9.0], 0.0)
}

pub fn small_shadow() -> Part {
    mat(SHELL_SHADOW.still(), [3.0; 2]).bias(SHOT_SHADOW_BIAS)
}

pub fn grenade() -> Part {
    Part::new(Draw::Leaning).depth(Depth::Grenade).bias(SHOT_BIAS).flat(GRENADE.varied(), [-3.0; 2], [3.0; 2], 0.0)
}

pub fn mine() -> Part {
    Part::new(Draw::Fixed).bias(-20.0).flat(MINE.varied(), [-6.0, -7.5], [6.0, 6.0], 0.0)
}

/// An instant of light on the ground.
pub fn ground_flash(radius: f32) -> Part {
    Part::new(Draw::Fixed).grounded().bias(-30.0).flat(GLOW.still(), [-radius; 2], [radius; 2], 0.0)
}

/// Never drawn whole: the crates (class 1) that an ammunition store throws out and the mark (class 2) that it leaves.
pub fn store_contents() -> Part {
    let places = [
        [-10.0, -6.0, 9.0],
        [0.0, -9.0, 12.0],
        [10.0, -5.0, 8.0],
        [-9.0, 6.0, 11.0],
        [2.0, 8.0, 7.0],
        [11.0, 5.0, 13.0],
    ];
    let mark = Part::new(Draw::Fixed).flat(SCORCH.still().debris(2), [-26.0; 2], [26.0; 2], 0.0);
    places
        .into_iter()
        .fold(mark, |part, [x, y, z]| part.flat(CRATE.still().debris(1), [x - 3.0, y - 2.0], [x + 3.0, y + 2.0], z))
}
