//! The inner loops: one row of frame pixels from one line through a texture.

use openrf_data::Cel;

/// An image that holds at least `width * height` bytes, neither of them 0.
#[derive(Clone, Copy)]
pub(super) struct Texture<'a> {
    bytes: &'a [u8],
    pub(super) width: i64,
    pub(super) height: i64,
}

/// A texture coordinate with 16 fraction bits, and its change from one pixel to the next.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    pub at: i64,
    pub step: i64,
}

impl Ramp {
    #[inline(always)]
    pub(super) fn texel(self, pixel: usize) -> i64 {
        self.skip(pixel).at >> 16
    }

    #[inline(always)]
    pub(super) fn skip(self, pixels: usize) -> Ramp {
        Ramp { at: self.at + self.step * pixels as i64, step: self.step }
    }
}

impl<'a> Texture<'a> {
    /// The bytes after the image are kept: 256 readable ones spare the fastest loop its range check.
    pub(super) fn of(cel: &Cel<'a>) -> Option<Self> {
        let texture = Texture { bytes: cel.data, width: cel.width.into(), height: cel.height.into() };
        cel.pixels().is_some_and(|pixels| !pixels.is_empty()).then_some(texture)
    }

    /// Whether a position is inside the image, and would also be in one of 256 by 256.
    #[inline(always)]
    pub(super) fn holds(self, u: i64, v: i64) -> bool {
        ((u as u64) < (self.width.min(256) as u64) << 16) & ((v as u64) < (self.height.min(256) as u64) << 16)
    }

    /// Draws along one texture row. Every texel must be inside the image.
    #[inline(always)]
    pub(super) fn level_span(self, out: &mut [u8], row: i64, u: Ramp, operation: impl Fn(u8, u8) -> u8) {
        let texels = &self.bytes[(row * self.width) as usize..];
        match texels.first_chunk::<256>() {
            Some(window) if self.width <= 256 => {
                let (start, step) = ((u.at as u32) << 8, (u.step as u32) << 8);
                in_blocks(out, start, step, |at, pixel| operation(window[(at >> 24) as usize], pixel));
            }
            _ => self.straying_span(out, u, Ramp { at: row << 16, step: 0 }, operation),
        }
    }

    /// Draws along a line whose ends the texture [`Self::holds`].
    #[inline(always)]
    pub(super) fn slanted_span(self, out: &mut [u8], u: Ramp, v: Ramp, operation: impl Fn(u8, u8) -> u8) {
        // Neither coordinate leaves its half of the word.
        let (mut at, step) = ((v.at << 32) + u.at, (v.step << 32) + u.step);
        for pixel in out {
            *pixel = operation(self.bytes[((at >> 48) * self.width) as usize + (at as u32 >> 16) as usize], *pixel);
            at += step;
        }
    }

    /// Draws along any line, leaving alone the pixels whose texel is outside the image.
    #[inline(never)]
    pub(super) fn straying_span(self, out: &mut [u8], u: Ramp, v: Ramp, operation: impl Fn(u8, u8) -> u8) {
        for (number, pixel) in out.iter_mut().enumerate() {
            let (column, row) = (u.texel(number), v.texel(number));
            if (column as u64) < self.width as u64 && (row as u64) < self.height as u64 {
                *pixel = operation(self.bytes[(row * self.width + column) as usize], *pixel);
            }
        }
    }
}

/// Gives each pixel to `paint`, with a number that goes up by `step` from one to the next.
///
/// What is left over from whole blocks is painted as one more, which overlaps them: a loop of a few pixels would end
/// in a mispredicted branch.
#[inline(always)]
pub(super) fn in_blocks(out: &mut [u8], start: u32, step: u32, paint: impl Fn(u32, u8) -> u8) {
    const BLOCK: usize = 8;
    let run = |pixels: &mut [u8], at: &mut u32| {
        for pixel in pixels {
            *pixel = paint(*at, *pixel);
            *at = at.wrapping_add(step);
        }
    };
    let Some(&under_last) = out.last_chunk::<BLOCK>() else { return run(out, &mut { start }) };
    let (last, mut at) = (out.len() - BLOCK, start);
    for block in out[..last + BLOCK - 1].as_chunks_mut::<BLOCK>().0 {
        run(block, &mut at);
    }
    at = start.wrapping_add(step.wrapping_mul(last as u32));
    for (pixel, under) in out[last..].iter_mut().zip(under_last) {
        *pixel = paint(at, under);
        at = at.wrapping_add(step);
    }
}
