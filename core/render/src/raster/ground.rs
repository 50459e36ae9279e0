//! The ground between pixels, a whole row of tiles at a time.
//!
//! It is in true perspective, so that it keeps pace with what stands on it. All tiles in a row of pixels are as wide
//! and as far away, so one division serves them all.

use std::ops::Range;

use openrf_data::Bounded;
use openrf_sim::view::MAX_WIDE_SPAN;

use super::Target;
use super::block::Row;
use super::fine::{FinePoint, ONE, descent, first_pixel, middle, rows_between};
use super::ink::Ink;
use super::span::Texture;
use super::stretching::{OVERRUN, Stretcher};
use crate::{Rect, Scale};

const WIDEST_ROW: usize = Rect::WIDEST_SCREEN.width as usize * Scale::X9.get();
/// The sides of tiles have so many more fraction bits than a [`FinePoint`]. Nothing is then rounded before a side
/// becomes a column, so two strips that meet leave no gap.
const EXTRA_BITS: u32 = 20;

/// Tiles that stand side by side, from west to east.
#[derive(Default)]
pub(super) struct Strip<'a> {
    /// The corners of the first tile and of the last.
    ends: Option<[[FinePoint; 4]; 2]>,
    tiles: Bounded<(Texture<'a>, Ink<'a>), MAX_WIDE_SPAN>,
}

impl<'a> Strip<'a> {
    pub fn is_empty(&self) -> bool {
        self.ends.is_none()
    }

    /// Whether a tile with these corners can be added.
    pub fn goes_on_to(&self, corners: [FinePoint; 4]) -> bool {
        let follows = |[_, [top_left, top_right, bottom_right, bottom_left]]: [[FinePoint; 4]; 2]| {
            let next = |left: FinePoint, right: FinePoint| FinePoint { x: 2 * right.x - left.x, ..right };
            corners == [top_right, next(top_left, top_right), next(bottom_left, bottom_right), bottom_right]
        };
        !self.tiles.is_full() && self.ends.is_none_or(follows)
    }

    pub fn add(&mut self, corners: [FinePoint; 4], texture: Texture<'a>, ink: Ink<'a>) {
        self.ends.get_or_insert([corners; 2])[1] = corners;
        self.tiles.push((texture, ink));
    }

    /// Leaves the strip empty.
    pub fn draw(&mut self, target: &mut Target) {
        if let Some([corners, _]) = self.ends.take() {
            let rows = rows_between(corners[0].y, corners[3].y, target.clip);
            if !rows.is_empty() {
                // On a cleared view a transparent texel and an opaque 0 are the same.
                let is_plain = self.tiles.iter().all(|(_, ink)| matches!(ink, Ink::Opaque | Ink::Keyed));
                let replaces_rows = is_plain && target.uncleared_from <= rows.start;
                target.clear_down_to(if replaces_rows { rows.start } else { rows.end });
                target.uncleared_from = target.uncleared_from.max(rows.end);
                super::stretching::with_stretcher!(target.vectors, stretcher => {
                    self.draw_rows(target, stretcher, corners, rows, replaces_rows)
                });
            }
        }
        self.tiles.clear();
    }

    #[inline(always)]
    fn draw_rows(
        &self,
        target: &mut Target,
        mut stretcher: impl Stretcher,
        [top_left, top_right, bottom_right, bottom_left]: [FinePoint; 4],
        rows: Range<i64>,
        replaces_rows: bool,
    ) {
        let (clip, mut line) = (target.clip, [0; WIDEST_ROW + OVERRUN]);
        let mut way_down = descent(0, 1 << 32, top_left.y, bottom_left.y, rows.start);
        let (top_width, bottom_width) = (top_right.x - top_left.x, bottom_right.x - bottom_left.x);
        let column = |side: i64| first_pixel(side >> EXTRA_BITS).max(clip.left).min(clip.right + 1) as usize;
        let (first, end) = (clip.left as usize, (clip.right + 1).max(clip.left) as usize);
        for y in rows.clone() {
            let share = way_down.advance() >> (32 - EXTRA_BITS);
            let between = |top: i64, bottom: i64| (top << EXTRA_BITS) + (bottom - top) * share;
            let (mut left, width) = (between(top_left.x, bottom_left.x), between(top_width, bottom_width));
            // These two are parts of a tile, with 32 fraction bits. A tile's width goes as one over its distance, and
            // it is the texture's row over the distance that changes evenly.
            let step = ((1 << 48) / ((width >> EXTRA_BITS) + 1).max(ONE) as u64) as i64;
            let v =
                ((between(0, bottom_width) >> EXTRA_BITS).wrapping_mul(step) >> 16).clamp(0, u32::MAX.into()) as u64;
            stretcher.set_step(step as u64);
            let out = &mut target.pixels[y as usize * target.stride..][..end];
            let (start, mut done) = (column(left), column(left));
            for (texture, ink) in self.tiles.iter() {
                let next = column(left + width);
                if done < next {
                    let texels =
                        &texture.bytes[((v * texture.height as u64) >> 32) as usize * texture.width as usize..];
                    let at = ((middle(done as i64) - (left >> EXTRA_BITS)) * step) >> 16;
                    stretcher.stretch(texels, texture.width as u64, at as u64, &mut line[done..], next - done);
                    if !replaces_rows {
                        ink.draw(Row { source: &line[done..next], out: &mut out[done..next] });
                    }
                    done = next;
                }
                left += width;
            }
            if replaces_rows {
                for gap in [first..start, done..end].into_iter().filter(|gap| !gap.is_empty()) {
                    line[gap].fill(0);
                }
                out[first..].copy_from_slice(&line[first..end]);
            }
        }
    }
}
