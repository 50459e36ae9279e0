//! The inner loops that a byte shuffle can do, a whole vector of pixels at a time. They give the same bytes as the
//! scalar ones.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::ink::darken;
use super::span::{SMALL, Span, Texture};
use crate::vectors::{Vectors, look_up, window};

impl Vectors {
    /// Draws level spans with opaque or keyed ink. Moves those that it cannot draw to the front, and counts them.
    pub(super) fn copy(self, frame: &mut [u8], texture: Texture, is_opaque: bool, spans: &mut [Span]) -> usize {
        dispatch!(self.0, simd => {
            let mut left = 0;
            for number in 0..spans.len() {
                if copy_span(simd, frame, texture, is_opaque, spans[number]).is_none() {
                    spans[left] = spans[number];
                    left += 1;
                }
            }
            left
        })
    }

    /// Puts the runs through a table, in order.
    pub(super) fn darken(self, frame: &mut [u8], runs: &[Range<usize>], dark: &[u8; 256]) {
        dispatch!(self.0, simd => for run in runs {
            if darken_run(simd, frame, run, dark).is_none() {
                darken(&mut frame[run.clone()], dark);
            }
        })
    }
}

/// Each lane holds its own number.
#[inline(always)]
fn lanes<S: Simd>(simd: S) -> S::u8s {
    S::u8s::from_fn(simd, |lane| lane as u8)
}

/// Whole vectors that cover a run, if the frame has room for them. The last may reach past the run's end.
#[inline(always)]
fn cover<S: Simd>(frame: &mut [u8], start: usize, length: usize) -> Option<impl Iterator<Item = &mut [u8]>> {
    Some(frame.get_mut(start..start + length.next_multiple_of(S::u8s::LEN))?.chunks_exact_mut(S::u8s::LEN))
}

/// The lanes that are inside a run, of which `left` pixels are left.
#[inline(always)]
fn inside<S: Simd>(simd: S, left: usize) -> S::mask8s {
    let limit = S::i8s::splat(simd, left.min(S::u8s::LEN) as i8);
    lanes(simd).bitcast::<S::i8s>().simd_lt(limit)
}

/// None, with nothing drawn, if the span is too steep or too near the end of its bytes or of the frame.
#[inline(always)]
fn copy_span<S: Simd>(simd: S, frame: &mut [u8], texture: Texture, is_opaque: bool, span: Span) -> Option<()> {
    let (width, reach) = (S::u8s::LEN, 2 * S::u8s::LEN - 1);
    let (mut at, step, mut left) = (span.u.at, span.u.step, span.length as usize);
    if step.unsigned_abs() as usize * (left.min(width) - 1) >= reach << 16 {
        return None;
    }
    let row = texture.row_of(&span).get(..SMALL + reach)?;
    let least_drawn = S::u8s::splat(simd, u8::from(!is_opaque));
    // A position takes two 16-bit lanes: its column with a byte of fraction, and the last byte, which only carries.
    // So the even pixels are worked out apart from the odd ones.
    let split = |position: i32| ((position >> 8) as u16, u16::from(position as u8));
    let (pairs, (coarse, fine)) = (lanes(simd).bitcast::<S::u16s>(), split(step));
    let (even, odd) = (pairs & 0xff, pairs >> 8);
    let (even, odd) = ((even * coarse, even * fine), (odd * coarse, odd * fine));
    for out in cover::<S>(frame, span.start as usize, left)? {
        let first = ((at >> 16) as u8).saturating_sub(if step < 0 { reach as u8 } else { 0 });
        let (coarse, fine) = split(at - (i32::from(first) << 16));
        let even = even.0 + coarse + ((even.1 + fine) >> 8);
        let odd = odd.0 + coarse + ((odd.1 + fine) >> 8);
        let (low, high) = window(simd, &row[first.into()..]);
        let texels = low.concat_swizzle_dyn(high, ((even >> 8) | (odd & 0xff00)).bitcast::<S::u8s>());
        let drawn = inside(simd, left) & texels.simd_ge(least_drawn);
        drawn.select(texels, S::u8s::from_slice(simd, out)).store_slice(out);
        (at, left) = (at.wrapping_add(step.wrapping_mul(width as i32)), left.wrapping_sub(width));
    }
    Some(())
}

/// None, with nothing drawn, if the vectors are too short or the run is too near the end of the frame.
#[inline(always)]
fn darken_run<S: Simd>(simd: S, frame: &mut [u8], run: &Range<usize>, dark: &[u8; 256]) -> Option<()> {
    let (width, mut left) = (S::u8s::LEN, run.len());
    // The table takes sixteen shuffles, which sixteen pixels do not repay.
    if width <= 16 {
        return None;
    }
    for out in cover::<S>(frame, run.start, left)? {
        let under = S::u8s::from_slice(simd, out);
        inside(simd, left).select(look_up(simd, dark, under), under).store_slice(out);
        left = left.wrapping_sub(width);
    }
    Some(())
}
