//! Faces whose corners lie between pixels.
//!
//! A pixel belongs to a shape if its middle does, and shows the texel under that middle. So shapes that share a side
//! neither overlap nor leave a gap, and a texture moves evenly however its corners fall.

use std::ops::Range;

use super::Clip;
use super::brush::Brush;
use super::span::{Ramp, SMALL, Span};

pub(super) const ONE: i64 = 1 << 16;
const HALF: i64 = ONE / 2;

/// A place in the frame, in pixels with 16 fraction bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FinePoint {
    pub x: i64,
    pub y: i64,
}

/// The first pixel whose middle is at or after a place.
#[inline(always)]
pub(super) fn first_pixel(place: i64) -> i64 {
    (place + HALF - 1) >> 16
}

#[inline(always)]
pub(super) fn middle(pixel: i64) -> i64 {
    (pixel << 16) + HALF
}

pub(super) fn rows_between(top: i64, bottom: i64, clip: Clip) -> Range<i64> {
    first_pixel(top).max(clip.top)..first_pixel(bottom).min(clip.bottom + 1)
}

/// A value that goes from `from` at the height `top` to `to` at `bottom`, as it is in one row after another.
pub(super) fn descent(from: i64, to: i64, top: i64, bottom: i64, first_row: i64) -> Ramp<i64> {
    let step = ((to - from) << 16) / (bottom - top);
    Ramp { at: from + ((step * (middle(first_row) - top)) >> 16), step }
}

impl Ramp<i64> {
    #[inline(always)]
    pub(super) fn advance(&mut self) -> i64 {
        let at = self.at;
        self.at += self.step;
        at
    }
}

/// Any four corners, with the texture laid on them as [`super::quad`] lays it.
pub(super) fn face(brush: &mut Brush, corners: [FinePoint; 4]) {
    let (texture, clip) = (brush.texture, brush.target.clip);
    let (last_u, last_v) = ((texture.width - 1) << 16, (texture.height - 1) << 16);
    let texels = [(0, 0), (last_u, 0), (last_u, last_v), (0, last_v)];
    let heights = sorted([corners[0].y, corners[1].y, corners[2].y, corners[3].y]);
    let edge = |a: usize, b: usize| Edge::new((corners[a], texels[a]), (corners[b], texels[b]));
    let edges = [edge(0, 1), edge(1, 2), edge(2, 3), edge(3, 0)];
    // Between the heights of two corners, every row crosses the same sides.
    for band in heights.windows(2) {
        let rows = rows_between(band[0], band[1], clip);
        if rows.is_empty() {
            continue;
        }
        let crossed = (0..4).fold(0_u8, |bits, n| bits | u8::from(edges[n].spans(band[0], band[1])) << n);
        let side = |number: u32| edges[number as usize % 4].at_row(rows.start);
        let (mut one, mut other) = (side(crossed.trailing_zeros()), side(crossed.ilog2()));
        if crossed == 0b1111 {
            // A dented or twisted face is filled between its outermost sides.
            let mut all = [0, 1, 2, 3].map(side);
            all.sort_unstable_by_key(|side| side.x.at + side.x.step * ((rows.end - rows.start) / 2));
            [one, _, _, other] = all;
        }
        for y in rows {
            let (a, b) = (one.advance(last_u, last_v), other.advance(last_u, last_v));
            let (left, right) = if a.x <= b.x { (a, b) } else { (b, a) };
            // A face that is seen edge on, as a barrel or a pole may be, still gets a pixel.
            let first = first_pixel(left.x);
            let Some((columns, _)) = clip.columns(first, (first_pixel(right.x) - 1).max(first)) else { continue };
            let (width, offset) = (Divisor::new(right.x - left.x), middle(columns.start as i64) - left.x);
            let u = across(left.u, right.u, width, offset);
            let is_level = left.v >> 16 == right.v >> 16;
            let v = if is_level { Ramp { at: left.v, step: 0 } } else { across(left.v, right.v, width, offset) };
            paint_row(brush, y, columns, u, v);
        }
    }
}

/// Whether a shape is off one side of the clip rectangle, even if its corners are then moved to whole pixels.
#[inline(always)]
pub(super) fn is_far_outside([a, b, c, d]: [FinePoint; 4], clip: Clip) -> bool {
    const SLACK: i64 = 2;
    let misses = |[a, b, c, d]: [i64; 4], first: i64, last: i64| {
        (a.max(b).max(c.max(d)) >> 16 < first - SLACK) | (a.min(b).min(c.min(d)) >> 16 > last + SLACK)
    };
    misses([a.x, b.x, c.x, d.x], clip.left, clip.right) | misses([a.y, b.y, c.y, d.y], clip.top, clip.bottom)
}

/// Whether a face is so flat that it slips between the middles of two rows.
pub(super) fn misses_every_row(corners: [FinePoint; 4]) -> bool {
    corners.iter().all(|corner| first_pixel(corner.y) == first_pixel(corners[0].y))
}

/// Without a branch, since none could be predicted.
#[inline(always)]
fn sorted([a, b, c, d]: [i64; 4]) -> [i64; 4] {
    let pair = |a: i64, b: i64| (a.min(b), a.max(b));
    let ((a, b), (c, d)) = (pair(a, b), pair(c, d));
    let ((least, c), (b, most)) = (pair(a, c), pair(b, d));
    let (b, c) = pair(b, c);
    [least, b, c, most]
}

/// One of a face's four sides, from its upper end.
struct Edge {
    top: i64,
    bottom: i64,
    side: Side,
}

impl Edge {
    /// Each end is a corner and its place in the texture.
    #[inline(always)]
    fn new(a: (FinePoint, (i64, i64)), b: (FinePoint, (i64, i64))) -> Edge {
        let ((upper, from), (lower, to)) = if a.0.y < b.0.y { (a, b) } else { (b, a) };
        let reciprocal = i128::from((1 << 56) / (lower.y - upper.y).max(1));
        let ramp = |from: i64, to: i64| Ramp { at: from, step: ((i128::from(to - from) * reciprocal) >> 40) as i64 };
        let side = Side { x: ramp(upper.x, lower.x), u: ramp(from.0, to.0), v: ramp(from.1, to.1) };
        Edge { top: upper.y, bottom: lower.y, side }
    }

    #[inline(always)]
    fn spans(&self, top: i64, bottom: i64) -> bool {
        (self.top <= top) & (bottom <= self.bottom)
    }

    #[inline(always)]
    fn at_row(&self, row: i64) -> Side {
        let moved = |ramp: Ramp<i64>| Ramp { at: ramp.at + ((ramp.step * (middle(row) - self.top)) >> 16), ..ramp };
        Side { x: moved(self.side.x), u: moved(self.side.u), v: moved(self.side.v) }
    }
}

#[derive(Clone, Copy)]
struct Side {
    x: Ramp<i64>,
    u: Ramp<i64>,
    v: Ramp<i64>,
}

/// Where a side crosses the middle of a row, in the frame and in the texture.
#[derive(Clone, Copy)]
struct Crossing {
    x: i64,
    u: i64,
    v: i64,
}

impl Side {
    #[inline(always)]
    fn advance(&mut self, last_u: i64, last_v: i64) -> Crossing {
        Crossing { x: self.x.advance(), u: self.u.advance().clamp(0, last_u), v: self.v.advance().clamp(0, last_v) }
    }
}

/// A row's width, at least a pixel, kept as its reciprocal so that one division serves both texture coordinates.
#[derive(Clone, Copy)]
struct Divisor(i64);

impl Divisor {
    const BITS: u32 = 30;

    #[inline(always)]
    fn new(width: i64) -> Divisor {
        Divisor((ONE << Self::BITS) / width.max(ONE))
    }

    /// It rounds towards zero, so steps of this size never pass their end.
    #[inline(always)]
    fn divide(self, length: i64) -> i64 {
        length * self.0 / (1 << Self::BITS)
    }
}

/// A texture coordinate along a row that is `width` long, starting `offset` into it. It stays within `from` and `to`.
#[inline(always)]
fn across(from: i64, to: i64, width: Divisor, offset: i64) -> Ramp<i64> {
    let step = width.divide(to - from);
    Ramp { at: from + ((step * offset) >> 16), step }
}

#[inline(always)]
fn paint_row(brush: &mut Brush, y: i64, columns: Range<usize>, u: Ramp<i64>, v: Ramp<i64>) {
    if brush.texture.width.max(brush.texture.height) > SMALL as i64 {
        return brush.straying(y as usize, columns, 0, u, v);
    }
    let narrow = |ramp: Ramp<i64>| Ramp { at: ramp.at as i32, step: ramp.step as i32 };
    let start = (y as usize * brush.target.stride + columns.start) as u32;
    let span = Span { start, length: columns.len() as u32, u: narrow(u), v: narrow(v) };
    if v.step == 0 { brush.level(span) } else { brush.slanted(span) }
}
