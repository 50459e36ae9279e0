//! Repeatable randomness. Every function gives a value from 0 to 1.

use super::smoothstep;
use std::ops::RangeInclusive;

/// An unrelated value for every point and seed.
#[inline]
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = bits.wrapping_add(seed.wrapping_add(1).wrapping_mul(0xc2b2_ae3d));
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise with one bump to the unit, which repeats every `period` units on both axes.
pub fn tiled(x: f32, y: f32, period: i32, seed: u32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (smoothstep(0.0, 1.0, x - left), smoothstep(0.0, 1.0, y - top));
    let (x0, y0) = ((left as i32).rem_euclid(period), (top as i32).rem_euclid(period));
    let (x1, y1) = ((x0 + 1) % period, (y0 + 1) % period);
    let row = |y| hash(x0, y, seed) * (1.0 - across) + hash(x1, y, seed) * across;
    row(y0) * (1.0 - down) + row(y1) * down
}

/// Smooth noise with one bump to the unit.
pub fn smooth(x: f32, y: f32, seed: u32) -> f32 {
    tiled(x, y, 1 << 16, seed)
}

/// Three octaves of [`smooth`], for smoke, flame and stains.
pub fn cloudy(x: f32, y: f32, seed: u32) -> f32 {
    (4.0 * smooth(x, y, seed) + 2.0 * smooth(2.0 * x, 2.0 * y, seed + 1) + smooth(4.0 * x, 4.0 * y, seed + 2)) / 7.0
}

/// Where a point lies in a crazy paving with one stone to the unit.
pub struct Stone {
    /// The distance to the nearest joint, in units.
    pub joint: f32,
    /// A value that the whole stone shares.
    pub tone: f32,
}

/// Crazy paving, which repeats every `period` units on both axes.
pub fn paving(x: f32, y: f32, period: i32, seed: u32) -> Stone {
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let (mut nearest, mut second, mut tone) = (f32::MAX, f32::MAX, 0.0);
    for neighbour in 0..9 {
        let (i, j) = (column + neighbour % 3 - 1, row + neighbour / 3 - 1);
        let random = |salt| hash(i.rem_euclid(period), j.rem_euclid(period), seed + salt);
        let (dx, dy) = (i as f32 + 0.15 + 0.7 * random(0) - x, j as f32 + 0.15 + 0.7 * random(1) - y);
        let distance = (dx * dx + dy * dy).sqrt();
        second = second.min(distance.max(nearest));
        if distance < nearest {
            (nearest, tone) = (distance, random(2));
        }
    }
    Stone { joint: (second - nearest) / 2.0, tone }
}

/// A seeded run of random numbers.
pub struct Random {
    seed: u32,
    thrown: i32,
}

impl Random {
    pub fn new(seed: u32) -> Random {
        Random { seed, thrown: 0 }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.thrown += 1;
        low + (high - low) * hash(self.thrown, 0, self.seed)
    }

    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.between(0.0, (range.end() - range.start() + 1) as f32) as i32
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.whole(0..=choices.len() as i32 - 1) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_repeat() {
        assert_eq!(tiled(0.25, 1.5, 4, 7), tiled(4.25, -2.5, 4, 7));
        assert_ne!(tiled(0.25, 1.5, 4, 7), tiled(1.25, 1.5, 4, 7));
        assert_eq!(paving(0.25, 1.5, 4, 7).tone, paving(4.25, -2.5, 4, 7).tone);
    }
}
