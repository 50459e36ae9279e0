//! Collects a shape's rows, and hands each to the fastest loop that can draw it.

use std::ops::Range;

use openrf_data::Bounded;

use super::Target;
use super::ink::Ink;
use super::span::{ClippedSpan, Ramp, Span, Spans, Texture};

/// Rows are drawn some at a time. Apart from the pixel loops, whose ends are mispredicted, the divisions of many rows
/// are under way at once.
type Batch = Bounded<Span, 64>;

/// No two of its rows may overlap, since they are not drawn in order.
pub(super) struct Brush<'a, 't> {
    pub target: &'a mut Target<'t>,
    pub texture: Texture<'a>,
    ink: Ink<'a>,
    level: Batch,
    slanted: Batch,
}

impl<'a, 't> Brush<'a, 't> {
    #[inline(always)]
    pub fn draw(target: &'a mut Target<'t>, texture: Texture<'a>, ink: Ink<'a>, rows: impl FnOnce(&mut Self)) {
        let mut brush = Brush { target, texture, ink, level: Batch::default(), slanted: Batch::default() };
        rows(&mut brush);
        brush.flush();
    }

    /// Adds a span that keeps to one row of the texture.
    #[inline(always)]
    pub fn level(&mut self, span: Span) {
        self.level.push(span);
        if self.level.is_full() {
            self.flush();
        }
    }

    #[inline(always)]
    pub fn slanted(&mut self, span: Span) {
        self.slanted.push(span);
        if self.slanted.is_full() {
            self.flush();
        }
    }

    #[cold]
    pub fn straying(&mut self, y: usize, columns: Range<usize>, skipped: usize, u: Ramp<i64>, v: Ramp<i64>) {
        let out = &mut self.target.pixels[y * self.target.stride..][columns];
        self.ink.draw(ClippedSpan { out, texture: self.texture, skipped, u, v });
    }

    #[inline(never)]
    fn flush(&mut self) {
        let (frame, texture) = (&mut *self.target.pixels, self.texture);
        if let (Some(vectors), Ink::Opaque | Ink::Keyed, false) = (self.target.vectors, self.ink, self.level.is_empty())
        {
            let left = vectors.copy(frame, texture, matches!(self.ink, Ink::Opaque), &mut self.level);
            self.level.truncate(left);
        }
        if !(self.level.is_empty() && self.slanted.is_empty()) {
            self.ink.draw(Spans { frame, texture, level: &self.level, slanted: &self.slanted });
        }
        self.level.clear();
        self.slanted.clear();
    }
}
