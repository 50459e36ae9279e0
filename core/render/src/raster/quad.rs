//! The affine mapper for any four corners.
//!
//! Its quirks shape every picture of the game, so they are kept: all four sides are inclusive; a row stops one step
//! short of its right edge's texel; an edge that begins at a side corner is first used a row late; and clipping at
//! the top can exchange left and right, which leaves the rows empty.

use std::ops::Range;

use openrf_data::Bounded;

use super::ink::Shape;
use super::span::{Ramp, Texture};
use super::{Clip, Corners, Target};

pub(super) struct Quad<'a, 't> {
    pub target: &'a mut Target<'t>,
    pub corners: &'a Corners,
    pub texture: Texture<'a>,
}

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

/// A run of the frame, and the line through the texture that it shows.
struct Span {
    pixels: Range<usize>,
    u: Ramp,
    v: Ramp,
    course: Course,
}

#[derive(Clone, Copy)]
enum Course {
    Level,
    Slanted,
    Straying,
}

const HORIZONTAL: Cursor = Cursor { x: 0x7fff_ffff, u: 0x7fff_ffff, v: 0 };

impl Quad<'_, '_> {
    /// The edges that reach the clip rectangle's rows, in the order they become active, and their number.
    fn edges(&self) -> ([Edge; 4], usize) {
        let clip = self.target.clip;
        let (mut edges, mut count) = ([Edge::default(); 4], 0);
        if self.corners.iter().all(|c| c.x < clip.left) || self.corners.iter().all(|c| c.x > clip.right) {
            return (edges, count);
        }
        let (u, v) = ((self.texture.width - 1) << 16, (self.texture.height - 1) << 16);
        let texels = [(0, 0), (u, 0), (u, v), (0, v)];
        for (from, to) in [(0, 1), (1, 2), (3, 2), (0, 3)] {
            let (p, q) = (self.corners[from], self.corners[to]);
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

    /// Works out the rows, and hands them to `paint` some at a time. Apart from the pixel loops, whose ends are
    /// mispredicted, the divisions of many rows are under way at once.
    fn spans(self, paint: &dyn Fn(&mut [u8], &[Span])) {
        let (edges, count) = self.edges();
        let edges = &edges[..count];
        let &[mut left, mut right, ..] = edges else { return };
        if right.start.1 < left.start.1 {
            std::mem::swap(&mut left, &mut right);
        }
        let Quad { target: &mut Target { ref mut pixels, stride, clip }, texture, .. } = self;
        let (mut y, mut spans) = (left.top, Bounded::<Span, 64>::default());
        for (section, &edge) in edges.iter().enumerate().skip(1) {
            match section {
                1 if left.top == left.bottom || right.top == right.bottom => continue,
                1 => {}
                _ if edge.top == left.bottom => left = edge,
                _ => right = edge,
            }
            let last = edges.get(section + 1).map_or(right.bottom, |next| next.top);
            while y <= last {
                if let Some(span) = row(y as usize * stride, clip, texture, left.at, right.at) {
                    spans.push(span);
                    if spans.is_full() {
                        paint(pixels, &spans);
                        spans.clear();
                    }
                }
                left.at.advance(left.step, 1);
                right.at.advance(right.step, 1);
                y += 1;
            }
        }
        paint(pixels, &spans);
    }
}

/// What the clip rectangle leaves of the row that starts at `offset` in the frame.
#[inline(always)]
fn row(offset: usize, clip: Clip, texture: Texture, left: Cursor, right: Cursor) -> Option<Span> {
    let (first, last) = (left.x >> 16, right.x >> 16);
    let (columns, skipped) = clip.columns(first, last)?;
    let (pixels, length) = (offset + columns.start..offset + columns.end, last - first + 1);
    if !(texture.holds(left.u, left.v) & texture.holds(right.u, right.v)) {
        let ramp = |from: i64, to: i64| Ramp { at: from, step: (to - from) / length }.skip(skipped);
        return Some(Span { pixels, u: ramp(left.u, right.u), v: ramp(left.v, right.v), course: Course::Straying });
    }
    // Between two texels of a small image all is inside it, and 32 bits are enough.
    let ramp = |from: i64, to: i64| Ramp { at: from, step: ((to - from) as i32 / length as i32).into() }.skip(skipped);
    let (v, course) = if left.v >> 16 == right.v >> 16 {
        (Ramp { at: left.v, step: 0 }, Course::Level)
    } else {
        (ramp(left.v, right.v), Course::Slanted)
    };
    Some(Span { pixels, u: ramp(left.u, right.u), v, course })
}

impl Shape for Quad<'_, '_> {
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        let texture = self.texture;
        self.spans(&move |frame, spans| {
            for &Span { ref pixels, u, v, course } in spans {
                let out = &mut frame[pixels.clone()];
                match course {
                    Course::Level => texture.level_span(out, v.texel(0), u, operation),
                    Course::Slanted => texture.slanted_span(out, u, v, operation),
                    Course::Straying => texture.straying_span(out, u, v, operation),
                }
            }
        });
    }
}
