//! The scalar inner loops: one row of frame pixels from one line through a texture.

use openrf_data::Cel;

use super::ink::Shape;

/// An image that holds at least `width * height` bytes, neither of them 0.
#[derive(Clone, Copy)]
pub(super) struct Texture<'a> {
    /// Those after the image are kept, since the fastest loops read past the end of a row.
    pub bytes: &'a [u8],
    pub width: i64,
    pub height: i64,
}

/// The most texels on a side of what a [`Span`] can reach.
pub(super) const SMALL: usize = 256;

impl<'a> Texture<'a> {
    pub(super) fn of(cel: &Cel<'a>) -> Option<Self> {
        let texture = Texture { bytes: cel.data, width: cel.width.into(), height: cel.height.into() };
        cel.pixels().is_some_and(|pixels| !pixels.is_empty()).then_some(texture)
    }

    /// Whether a position is inside the image, and would also be in a [`SMALL`] one.
    #[inline(always)]
    pub(super) fn holds(self, u: i64, v: i64) -> bool {
        let is_within = |at: i64, side: i64| (at as u64) < (side.min(SMALL as i64) as u64) << 16;
        is_within(u, self.width) & is_within(v, self.height)
    }

    /// From the start of a level span's row to the end of all the bytes.
    #[inline(always)]
    pub(super) fn row_of(self, span: &Span) -> &'a [u8] {
        &self.bytes[(span.v.at >> 16) as usize * self.width as usize..]
    }
}

/// A texture coordinate with 16 fraction bits, and its change from one pixel to the next.
#[derive(Clone, Copy)]
pub(super) struct Ramp<T = i32> {
    pub at: T,
    pub step: T,
}

/// A run of the frame, and a line whose ends the texture [`Texture::holds`].
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: u32,
    pub length: u32,
    pub u: Ramp,
    pub v: Ramp,
}

impl Span {
    #[inline(always)]
    fn pixels<'a>(&self, frame: &'a mut [u8]) -> &'a mut [u8] {
        &mut frame[self.start as usize..][..self.length as usize]
    }

    /// Draws along any line.
    #[inline(always)]
    fn draw(&self, frame: &mut [u8], texture: Texture, operation: impl Fn(u8, u8) -> u8) {
        // Neither coordinate leaves its half of the word.
        let both = |u: i32, v: i32| (i64::from(v) << 32) + i64::from(u);
        let (mut at, step) = (both(self.u.at, self.v.at), both(self.u.step, self.v.step));
        for pixel in self.pixels(frame) {
            let texel = ((at >> 48) * texture.width) as usize + (at as u32 >> 16) as usize;
            *pixel = operation(texture.bytes[texel], *pixel);
            at += step;
        }
    }
}

/// Spans of two sorts: those that keep to one row of the texture, and the others.
pub(super) struct Spans<'a> {
    pub frame: &'a mut [u8],
    pub texture: Texture<'a>,
    pub level: &'a [Span],
    pub slanted: &'a [Span],
}

impl Shape for Spans<'_> {
    #[inline(never)]
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        let Spans { frame, texture, level, slanted } = self;
        for span in level {
            // A byte cannot index past this window, which spares the loop its range check.
            let Some(window) = texture.row_of(span).first_chunk::<SMALL>() else {
                span.draw(frame, texture, operation);
                continue;
            };
            let (start, step) = ((span.u.at as u32) << 8, (span.u.step as u32) << 8);
            in_blocks(span.pixels(frame), start, step, |at, pixel| operation(window[(at >> 24) as usize], pixel));
        }
        for span in slanted {
            span.draw(frame, texture, operation);
        }
    }
}

/// A run of the frame, and a line that may leave the texture. Where it does, the pixels are left alone.
pub(super) struct ClippedSpan<'a> {
    pub out: &'a mut [u8],
    pub texture: Texture<'a>,
    /// How many pixels of the line come before `out`.
    pub skipped: usize,
    pub u: Ramp<i64>,
    pub v: Ramp<i64>,
}

impl Shape for ClippedSpan<'_> {
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        let Texture { bytes, width, height } = self.texture;
        for (pixel, number) in self.out.iter_mut().zip(self.skipped as i64..) {
            let [column, row] = [self.u, self.v].map(|ramp| (ramp.at + ramp.step * number) >> 16);
            if (0..width).contains(&column) && (0..height).contains(&row) {
                *pixel = operation(bytes[(row * width + column) as usize], *pixel);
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
