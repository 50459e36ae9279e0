//! The affine mapper for any four corners.
//!
//! Its quirks shape every picture of the game, so they are kept: all four sides are inclusive; a row stops one step
//! short of its right edge's texel; an edge that begins at a side corner is first used a row late; and clipping at
//! the top can exchange left and right, which leaves the rows empty.

use super::brush::Brush;
use super::span::{Ramp, Span, Texture};
use super::{Clip, Corners};

/// A frame column and a texture position, each with 16 fraction bits.
#[derive(Clone, Copy, Default)]
struct Cursor {
    x: i64,
    u: i64,
    v: i64,
}

impl Cursor {
    #[inline(always)]
    fn advance(&mut self, step: Cursor, rows: i64) {
        *self = Cursor { x: self.x + step.x * rows, u: self.u + step.u * rows, v: self.v + step.v * rows };
    }
}

#[derive(Clone, Copy, Default)]
struct Edge {
    /// The unclipped row and column at which it begins.
    start: (i64, i64),
    top: i64,
    bottom: i64,
    at: Cursor,
    step: Cursor,
}

const HORIZONTAL: Cursor = Cursor { x: 0x7fff_ffff, u: 0x7fff_ffff, v: 0 };

/// The edges that reach the clip rectangle's rows, in the order they become active, and their number.
fn edges(corners: &Corners, texture: Texture, clip: Clip) -> ([Edge; 4], usize) {
    let (mut edges, mut count) = ([Edge::default(); 4], 0);
    if corners.iter().all(|c| c.x < clip.left) || corners.iter().all(|c| c.x > clip.right) {
        return (edges, count);
    }
    let (u, v) = ((texture.width - 1) << 16, (texture.height - 1) << 16);
    let texels = [(0, 0), (u, 0), (u, v), (0, v)];
    for (from, to) in [(0, 1), (1, 2), (3, 2), (0, 3)] {
        let (p, q) = (corners[from], corners[to]);
        if p == q || p.y.max(q.y) < clip.top || p.y.min(q.y) > clip.bottom {
            continue;
        }
        let step = match q.y - p.y {
            0 => HORIZONTAL,
            rows => {
                // One coordinate stays the same along each side, which leaves 1 / rows.
                let step =
                    |from, to| if from == to { rows * i64::from(rows.abs() == 1) } else { (to - from + 1) / rows };
                let (u, v) = (step(texels[from].0, texels[to].0), step(texels[from].1, texels[to].1));
                Cursor { x: ((q.x - p.x) << 16) / rows, u, v }
            }
        };
        let (start, (u, v)) = if (p.y, p.x) < (q.y, q.x) { (p, texels[from]) } else { (q, texels[to]) };
        let top = start.y.max(clip.top);
        let mut at = Cursor { x: start.x << 16, u, v };
        at.advance(step, top - start.y);
        let edge = Edge { start: (start.y, start.x), top, bottom: p.y.max(q.y).min(clip.bottom), at, step };

        // Of two equal edges the later comes first.
        let mut place = count;
        while place > 0 && (edges[place - 1].start, edges[place - 1].step.x) >= (edge.start, step.x) {
            edges[place] = edges[place - 1];
            place -= 1;
        }
        edges[place] = edge;
        count += 1;
    }
    (edges, count)
}

pub(super) fn quad(brush: &mut Brush, corners: &Corners) {
    let (texture, stride, clip) = (brush.texture, brush.target.stride, brush.target.clip);
    let (edges, count) = edges(corners, texture, clip);
    let edges = &edges[..count];
    let &[mut left, mut right, ..] = edges else { return };
    if right.start.1 < left.start.1 {
        std::mem::swap(&mut left, &mut right);
    }
    let mut y = left.top;
    for (section, &edge) in edges.iter().enumerate().skip(1) {
        match section {
            1 if left.top == left.bottom || right.top == right.bottom => continue,
            1 => {}
            _ if edge.top == left.bottom => left = edge,
            _ => right = edge,
        }
        let last = edges.get(section + 1).map_or(right.bottom, |next| next.top);
        while y <= last {
            row(brush, y as usize * stride, clip, texture, left.at, right.at);
            left.at.advance(left.step, 1);
            right.at.advance(right.step, 1);
            y += 1;
        }
    }
}

/// What the clip rectangle leaves of the row that starts at `offset` in the frame.
#[inline(always)]
fn row(brush: &mut Brush, offset: usize, clip: Clip, texture: Texture, left: Cursor, right: Cursor) {
    let (first, last) = (left.x >> 16, right.x >> 16);
    let Some((columns, skipped)) = clip.columns(first, last) else { return };
    let (pixels, whole) = (offset + columns.start..offset + columns.end, last - first + 1);
    if !(texture.holds(left.u, left.v) & texture.holds(right.u, right.v)) {
        let ramp = |from: i64, to: i64| Ramp { at: from, step: (to - from) / whole };
        return brush.straying(pixels, skipped, ramp(left.u, right.u), ramp(left.v, right.v));
    }
    // Between two texels of a small image all is inside it, and 32 bits are enough.
    let ramp = |from: i64, to: i64| {
        let step = (to - from) as i32 / whole as i32;
        Ramp { at: from as i32 + step * skipped as i32, step }
    };
    let (start, length, u) = (pixels.start as u32, (columns.end - columns.start) as u32, ramp(left.u, right.u));
    if left.v >> 16 == right.v >> 16 {
        brush.level(Span { start, length, u, v: Ramp { at: left.v as i32, step: 0 } });
    } else {
        brush.slanted(Span { start, length, u, v: ramp(left.v, right.v) });
    }
}
