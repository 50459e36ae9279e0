//! Repeatable randomness. It uses only integers of fixed size, so that netplay peers make the same map from a seed.

use crate::drawing::Place;
use std::ops::RangeInclusive;

const BITS: u32 = 24;

/// A fraction from 0 up to 1.
#[derive(Clone, Copy)]
pub(crate) struct Share(u32);

impl Share {
    /// From 0 to `count - 1`.
    pub fn of(self, count: i32) -> i32 {
        ((i64::from(self.0) * i64::from(count)) >> BITS) as i32
    }

    pub fn percent(self) -> i32 {
        self.of(100)
    }

    pub fn pick<T: Copy>(self, choices: &[T]) -> T {
        choices[self.of(choices.len() as i32) as usize]
    }
}

/// An unrelated value for every place and seed.
pub(crate) fn hash(Place(x, y): Place, seed: u32) -> Share {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = bits.wrapping_add(seed.wrapping_add(1).wrapping_mul(0xc2b2_ae3d));
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    Share(bits >> (32 - BITS))
}

/// Noise that is smooth along a row, with a bump in every `TENTHS` tenths of a cell. Each row has its own.
pub(crate) fn streaks<const TENTHS: i32>(Place(x, y): Place, seed: u32) -> Share {
    ease::<TENTHS>(x, |column| hash(Place(column, y), seed))
}

/// Noise that is smooth both ways, in patches about `TENTHS` tenths of a cell across.
pub(crate) fn patches<const TENTHS: i32>(Place(x, y): Place, seed: u32) -> Share {
    ease::<TENTHS>(y, |row| streaks::<TENTHS>(Place(x, row), seed))
}

/// The value at `cell` of a curve through points that stand `TENTHS` tenths of a cell apart, and level at each.
fn ease<const TENTHS: i32>(cell: i32, point: impl Fn(i32) -> Share) -> Share {
    let before = (10 * cell).div_euclid(TENTHS);
    let (part, span) = ((10 * cell).rem_euclid(TENTHS) as u64, TENTHS as u64);
    let (weight, whole) = (part * part * (3 * span - 2 * part), span.pow(3));
    let sum = u64::from(point(before).0) * (whole - weight) + u64::from(point(before + 1).0) * weight;
    Share((sum / whole) as u32)
}

/// A seeded run of random numbers.
pub(crate) struct Random {
    seed: u32,
    thrown: i32,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        Self { seed, thrown: 0 }
    }

    pub fn share(&mut self) -> Share {
        self.thrown += 1;
        hash(Place(self.thrown, 0), self.seed)
    }

    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.share().of(range.end() - range.start() + 1)
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.share().percent() < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.share().pick(choices)
    }
}
