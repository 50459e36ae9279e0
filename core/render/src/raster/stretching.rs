//! One row of a ground tile stretched over one row of pixels, by byte shuffles or without them, to the same bytes.
//!
//! Positions in the texture have 32 fraction bits. The first pixel of each group is placed by those. The others are
//! placed from it to 1/256 of a texel, which is what a byte can hold.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x16, u8x32, u16x16, u32x4, u32x8};

/// The pixels of one shuffle on every processor.
const GROUP: usize = 16;
/// How many bytes past its pixels a [`Stretcher`] may write.
pub(super) const OVERRUN: usize = 2 * GROUP;
/// A group may choose from so many times [`GROUP`] texels.
const MOST_WINDOWS: usize = 8;

/// Places and steps are parts of a tile's width, with 32 fraction bits.
pub(super) trait Stretcher {
    /// From one pixel to the next. It is at most a whole tile.
    fn set_step(&mut self, step: u64);

    /// Writes `length` pixels from a row of `width` texels. The first shows the place `at`, and none is past the tile.
    fn stretch(&mut self, texels: &[u8], width: u64, at: u64, out: &mut [u8], length: usize);
}

/// Runs the body with the fastest [`Stretcher`] for some `Option<Vectors>`.
macro_rules! with_stretcher {
    ($vectors:expr, $name:ident => $body:expr) => {
        match $vectors {
            Some(vectors) => fearless_simd::dispatch!(vectors.0, simd => {
                let $name = $crate::raster::stretching::Shuffled::new(simd);
                $body
            }),
            None => {
                let $name = $crate::raster::stretching::Plain::default();
                $body
            }
        }
    };
}
pub(super) use with_stretcher;

#[derive(Default)]
pub(super) struct Plain {
    step: u64,
}

impl Stretcher for Plain {
    fn set_step(&mut self, step: u64) {
        self.step = step;
    }

    #[inline(never)]
    fn stretch(&mut self, texels: &[u8], width: u64, at: u64, out: &mut [u8], length: usize) {
        let (mut at, step) = (at * width, self.step * width);
        for group in out[..length].chunks_mut(GROUP) {
            let mut place = at >> 24 << 8;
            for pixel in group {
                *pixel = texels[(place >> 16) as usize];
                place += step >> 16;
            }
            at = at.wrapping_add(step.wrapping_mul(GROUP as u64));
        }
    }
}

/// Draws two groups at once.
pub(super) struct Shuffled<S: Simd> {
    simd: S,
    step: u64,
    /// The rest is for tiles of this width, or 0. Most tiles are as wide as their neighbours.
    width: u64,
    /// How many times [`GROUP`] texels a group chooses from. It is 0 if the shuffles cannot do it.
    windows: usize,
    /// From one group to the next, in texels.
    stride: u64,
    /// How many whole texels each pixel is from the first of its group.
    wholes: u8x32<S>,
    /// The fraction that the first pixel must exceed for each to be a texel farther, less 128 for a signed comparison.
    limits: i8x32<S>,
}

impl<S: Simd> Shuffled<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            step: 0,
            width: 0,
            windows: 0,
            stride: 0,
            wholes: u8x32::splat(simd, 0),
            limits: i8x32::splat(simd, i8::MAX),
        }
    }

    #[inline(always)]
    fn set_width(&mut self, width: u64) {
        let step = self.step * width;
        let windows = ((255 + (((GROUP as u64 - 1) * (step >> 16)) >> 8)) >> 8) / GROUP as u64 + 1;
        self.windows = if width <= 256 && windows <= MOST_WINDOWS as u64 { windows as usize } else { 0 };
        (self.width, self.stride) = (width, step.wrapping_mul(GROUP as u64));
        let (coarse, fine) = ((step >> 24) as u16, u16::from((step >> 16) as u8));
        let pixels = u16x16::from_fn(self.simd, |lane| (2 * lane % GROUP) as u16);
        let even = pixels * coarse + ((pixels * fine) >> 8);
        let odd = (pixels + 1) * coarse + (((pixels + 1) * fine) >> 8);
        self.wholes = ((even >> 8) | (odd & 0xff00)).bitcast();
        self.limits = (((even & 0xff) | (odd << 8)) ^ 0x7f7f).bitcast();
    }

    #[inline(always)]
    fn draw(&self, texels: &[u8; REACH], mut at: u64, windows: usize, out: &mut [[u8; OVERRUN]]) {
        let (simd, stride) = (self.simd, self.stride);
        let fraction = |at: u64| u32x4::splat(simd, at as u32 ^ 1 << 31);
        let mut fractions = fraction(at).combine(fraction(at + stride));
        for out in out {
            let top_bytes = fractions.bitcast::<i8x32<S>>().swizzle_dyn_within_blocks(u8x32::splat(simd, 3));
            let choices = self.wholes - top_bytes.simd_gt(self.limits).to_vector().bitcast::<u8x32<S>>();
            let [first, second] = [at, at + stride].map(|at| usize::from((at >> 32) as u8));
            let mut pixels = window(simd, texels, first, second).swizzle_dyn_within_blocks(choices);
            for skipped in (1..windows.min(MOST_WINDOWS)).map(|number| number * GROUP) {
                let choices = choices - skipped as u8;
                let later = window(simd, texels, first + skipped, second + skipped).swizzle_dyn_within_blocks(choices);
                pixels = choices.bitcast::<i8x32<S>>().simd_lt(0).select(pixels, later);
            }
            pixels.store_array(out);
            fractions += u32x8::splat(simd, (2 * stride) as u32);
            at += 2 * stride;
        }
    }
}

/// A group that starts at a place that fits a byte cannot read past this, which spares the loop its range checks.
const REACH: usize = 256 + MOST_WINDOWS * GROUP;

#[inline(always)]
fn window<S: Simd>(simd: S, texels: &[u8; REACH], first: usize, second: usize) -> u8x32<S> {
    u8x16::from_slice(simd, &texels[first..][..GROUP]).combine(u8x16::from_slice(simd, &texels[second..][..GROUP]))
}

impl<S: Simd> Stretcher for Shuffled<S> {
    #[inline(always)]
    fn set_step(&mut self, step: u64) {
        (self.step, self.width) = (step, 0);
    }

    #[inline(always)]
    fn stretch(&mut self, texels: &[u8], width: u64, at: u64, out: &mut [u8], length: usize) {
        if width != self.width {
            self.set_width(width);
        }
        let vectors = out[..length + OVERRUN - 1].as_chunks_mut().0;
        // The common cases get loops of their own.
        match (texels.first_chunk(), self.windows) {
            (None, _) | (_, 0) => Plain { step: self.step }.stretch(texels, width, at, out, length),
            (Some(texels), 1) => self.draw(texels, at * width, 1, vectors),
            (Some(texels), 2) => self.draw(texels, at * width, 2, vectors),
            (Some(texels), 3) => self.draw(texels, at * width, 3, vectors),
            (Some(texels), windows) => self.draw(texels, at * width, windows, vectors),
        }
    }
}

#[cfg(test)]
mod tests {
    use openrf_data::math::Random;

    use super::*;
    use crate::vectors::Vectors;

    #[test]
    fn every_processor_shows_the_texel_under_each_pixel() {
        let mut random = Random(1);
        let texels: Vec<u8> = (0..1000).map(|place| place as u8).collect();
        for _ in 0..3000 {
            let (width, length) = (1 + random.range(300) as u64, 1 + random.range(200) as usize);
            let step = (1 << 32) / length as u64 - random.draw() as u64;
            let at = step / 256 * random.range(256) as u64;
            let texels = &texels[..[width as usize, 1000][random.range(4).min(1) as usize]];
            let stretched = |vectors: Option<Vectors>| {
                let mut out = vec![0; length + OVERRUN];
                with_stretcher!(vectors, stretcher => {
                    let mut stretcher = stretcher;
                    stretcher.set_step(step);
                    stretcher.stretch(texels, width, at, &mut out, length);
                });
                out[..length].to_vec()
            };
            let plain = stretched(None);
            for (number, &pixel) in plain.iter().enumerate() {
                let exact = (at + step * number as u64) * width;
                assert!([exact, exact.saturating_sub(3 << 24)].iter().any(|place| (place >> 32) as u8 == pixel));
            }
            Vectors::all().for_each(|vectors| assert_eq!(stretched(Some(vectors)), plain, "{vectors:?} {at} {step}"));
        }
    }
}
