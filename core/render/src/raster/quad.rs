//! The affine mapper for any four corners.
//!
//! Its quirks shape every picture of the game, so they are kept: all four sides are inclusive; a row stops one step
//! short of its right edge's texel; an edge that begins at a side corner is first used a row late; and clipping at
//! the top can exchange left and right, which leaves the rows empty.

use std::ops::Range;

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
    let (edges, count) = edges(corners, brush.texture, brush.target.clip);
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
        if y <= last {
            rows(brush, y as usize..last as usize + 1, &left, &right);
            left.at.advance(left.step, last + 1 - y);
            right.at.advance(right.step, last + 1 - y);
            y = last + 1;
        }
    }
}

/// The rows between two edges, which stand at the first of them.
#[inline(always)]
fn rows(brush: &mut Brush, rows: Range<usize>, left: &Edge, right: &Edge) {
    let (texture, stride, clip) = (brush.texture, brush.target.stride, brush.target.clip);
    let stays_inside = |edge: &Edge| {
        let mut end = edge.at;
        end.advance(edge.step, rows.len() as i64 - 1);
        texture.holds(edge.at.u, edge.at.v) & texture.holds(end.u, end.v)
    };
    if !(stays_inside(left) & stays_inside(right)) {
        return straying_rows(brush, rows, *left, *right);
    }
    let is_upright = (left.step.x | left.step.u | right.step.x | right.step.u) == 0
        && (left.at.v, left.step.v) == (right.at.v, right.step.v);
    let (mut from, mut to) = (left.at, right.at);
    if is_upright {
        // Every row is like the first, but for the row of the texture that it shows.
        let Some((mut span, _)) = row(rows.start * stride, clip, from, to) else { return };
        for _ in rows {
            brush.level(span);
            (span.start, span.v.at) = (span.start + stride as u32, span.v.at.wrapping_add(left.step.v as i32));
        }
        return;
    }
    for y in rows {
        match row(y * stride, clip, from, to) {
            Some((span, true)) => brush.level(span),
            Some((span, false)) => brush.slanted(span),
            None => {}
        }
        from.advance(left.step, 1);
        to.advance(right.step, 1);
    }
}

/// What the clip rectangle leaves of the row that starts at `offset` in the frame, and whether it is level.
#[inline(always)]
fn row(offset: usize, clip: Clip, left: Cursor, right: Cursor) -> Option<(Span, bool)> {
    let (first, last) = (left.x >> 16, right.x >> 16);
    let (columns, skipped) = clip.columns(first, last)?;
    // Between two texels of a small image all is inside it, and 32 bits are enough.
    let ramp = |from: i32, to: i32| {
        let step = (to - from) / (last - first + 1) as i32;
        Ramp { at: from + step * skipped as i32, step }
    };
    let is_level = left.v as i32 >> 16 == right.v as i32 >> 16;
    let v = if is_level { Ramp { at: left.v as i32, step: 0 } } else { ramp(left.v as i32, right.v as i32) };
    let (start, length) = ((offset + columns.start) as u32, (columns.end - columns.start) as u32);
    Some((Span { start, length, u: ramp(left.u as i32, right.u as i32), v }, is_level))
}

#[cold]
fn straying_rows(brush: &mut Brush, rows: Range<usize>, mut left: Edge, mut right: Edge) {
    for y in rows {
        let (first, last) = (left.at.x >> 16, right.at.x >> 16);
        if let Some((columns, skipped)) = brush.target.clip.columns(first, last) {
            let ramp = |from: i64, to: i64| Ramp { at: from, step: (to - from) / (last - first + 1) };
            brush.straying(y, columns, skipped, ramp(left.at.u, right.at.u), ramp(left.at.v, right.at.v));
        }
        left.at.advance(left.step, 1);
        right.at.advance(right.step, 1);
    }
}
