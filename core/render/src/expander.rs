//! Turns a run of indexed frames into XRGB8888, for less than it costs to expand each.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::vectors::{Vectors, look_up};
use crate::{Aligned, Colours, IndexedFrame};

/// The pixels that are compared at a time.
const BLOCK: usize = 64;

/// The colours of every two indices, of which a picture uses few enough to stay in the cache.
type Pairs = [[u32; 2]; 1 << 16];

/// What is known of a frame without comparing it with the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    /// So many rows at the top have changed nearly everywhere, and are not worth comparing.
    pub moved_rows: usize,
    /// From this row down nothing has changed.
    pub first_kept_row: usize,
}

impl Changes {
    pub const UNKNOWN: Self = Self { moved_rows: 0, first_kept_row: usize::MAX };
}

/// Remembers what it last wrote, and writes only the blocks that differ.
pub struct Expander {
    shown: Shown,
    colours: Colours,
    pairs: Box<Pairs>,
    /// What `pairs` were made from.
    paired: Colours,
    /// Only if one holds a whole block. Narrower ones need more shuffles than `pairs` needs loads.
    vectors: Option<Vectors>,
}

impl Default for Expander {
    fn default() -> Self {
        Expander::with(Vectors::widest())
    }
}

impl Expander {
    fn with(vectors: Option<Vectors>) -> Self {
        let black = Colours([0; 256]);
        let vectors = vectors.filter(|vectors| dispatch!(vectors.0, simd => holds_a_block(simd)));
        Expander {
            shown: Shown::default(),
            colours: black.clone(),
            pairs: bytemuck::zeroed_box(),
            paired: black,
            vectors,
        }
    }

    /// To be called when anything else writes to the output.
    pub fn forget(&mut self) {
        self.shown.indices.resize(0);
    }

    /// `out` has the frame's size, and is as the last call left it unless that has been forgotten.
    pub fn expand(&mut self, frame: &IndexedFrame, changes: Changes, colours: &Colours, out: &mut [u32]) {
        if self.colours != *colours {
            // In a fade the colours change with every frame, and pairs would never pay for their making.
            self.colours.clone_from(colours);
            self.forget();
            return frame.expand(colours, out);
        }
        // A wide frame may end in part of a block.
        let whole_blocks = frame.pixels().len() / BLOCK * BLOCK;
        colours.expand(&frame.pixels()[whole_blocks..], &mut out[whole_blocks..]);
        if let Some(Vectors(level)) = self.vectors {
            let channels = [0, 8, 16].map(|shift| colours.0.map(|colour| (colour >> shift) as u8));
            return dispatch!(level, simd => if holds_a_block(simd) {
                self.shown.update(frame, changes, out, #[inline(always)] |block, out| shuffle(simd, &channels, block, out));
            });
        }
        if self.paired != *colours {
            self.paired.clone_from(colours);
            for (row, &second) in self.pairs.chunks_exact_mut(256).zip(&colours.0) {
                row.iter_mut().zip(&colours.0).for_each(|(pair, &first)| *pair = [first, second]);
            }
        }
        let pairs = &*self.pairs;
        self.shown.update(frame, changes, out, |block, out| {
            for (out, &indices) in out.as_chunks_mut::<8>().0.iter_mut().zip(block.as_chunks().0) {
                let indices = u64::from_le_bytes(indices);
                *out = bytemuck::cast([0, 16, 32, 48].map(|shift| pairs[usize::from((indices >> shift) as u16)]));
            }
        });
    }
}

/// The indices of what the output holds.
#[derive(Default)]
struct Shown {
    /// Empty if nothing is known.
    indices: Aligned<u8>,
    /// So many blocks at the start are out of date.
    stale_blocks: usize,
}

impl Shown {
    /// Hands `expand` each block of the frame that may not be shown yet, with its place in `out`.
    #[inline(always)]
    fn update(
        &mut self,
        frame: &IndexedFrame,
        changes: Changes,
        out: &mut [u32],
        expand: impl Fn(&[u8; BLOCK], &mut [u32; BLOCK]),
    ) {
        let blocks = frame.pixels().as_chunks().0;
        let blocks_in = |rows: usize| (rows.min(frame.height()) * frame.width()).div_ceil(BLOCK).min(blocks.len());
        let (moved, is_known) = (blocks_in(changes.moved_rows), self.indices.len() == frame.pixels().len());
        let stale = if is_known { self.stale_blocks } else { blocks.len() };
        self.indices.resize(frame.pixels().len());
        self.stale_blocks = moved;
        let blocks = &blocks[..blocks_in(changes.first_kept_row).max(stale).max(moved)];
        for (number, ((block, shown), out)) in
            blocks.iter().zip(self.indices.as_chunks_mut().0).zip(out.as_chunks_mut().0).enumerate()
        {
            if number >= moved {
                if number >= stale && !differ(block, shown) {
                    continue;
                }
                *shown = *block;
            }
            expand(block, out);
        }
    }
}

#[inline(always)]
fn holds_a_block<S: Simd>(_: S) -> bool {
    S::u8s::LEN == BLOCK
}

/// Looks blue, green and red up apart, and interleaves them.
#[inline(always)]
fn shuffle<S: Simd>(simd: S, [blue, green, red]: &[[u8; 256]; 3], block: &[u8], out: &mut [u32]) {
    let indices = S::u8s::from_slice(simd, block);
    let even_bytes = look_up(simd, blue, indices).interleave(look_up(simd, red, indices));
    let odd_bytes = look_up(simd, green, indices).interleave(S::u8s::splat(simd, 0));
    let (first, second) = (even_bytes.0.interleave(odd_bytes.0), even_bytes.1.interleave(odd_bytes.1));
    let quarters = bytemuck::cast_slice_mut(out).chunks_exact_mut(S::u8s::LEN);
    for (pixels, out) in [first.0, first.1, second.0, second.1].into_iter().zip(quarters) {
        pixels.store_slice(out);
    }
}

/// Unlike `!=`, this is done in line.
#[inline(always)]
fn differ(first: &[u8; BLOCK], second: &[u8; BLOCK]) -> bool {
    let words = first.as_chunks().0.iter().zip(second.as_chunks().0);
    words.fold(0, |bits, (&first, &second)| bits | (u64::from_ne_bytes(first) ^ u64::from_ne_bytes(second))) != 0
}

#[cfg(test)]
mod tests {
    use openrf_data::math::Random;

    use super::*;
    use crate::{FrameSize, Rect, Scale};

    #[test]
    fn it_agrees_with_plain_expansion_whatever_changes() {
        Vectors::all().map(Some).chain([None]).map(Expander::with).for_each(expand_random_changes);
    }

    fn expand_random_changes(mut expander: Expander) {
        let (mut random, mut out) = (Random(1), Vec::new());
        let (mut frame, mut colours) = (IndexedFrame::new(Scale::X1), Colours([0; 256]));
        for _ in 0..200 {
            let mut changes = Changes { moved_rows: (random.range(3) * 70) as usize, ..Changes::UNKNOWN };
            match random.range(12) {
                0 => colours.0.fill_with(|| random.draw() << 9 ^ random.draw()),
                1 => {
                    let scale = Scale::ALL[random.range(2) as usize];
                    frame = IndexedFrame::new(FrameSize { scale, margin: 53 * random.range(2) as usize });
                }
                2 => {
                    out.fill(7);
                    expander.forget();
                }
                _ => {
                    let [x, y, index] = [320, 240, 256].map(|limit| random.range(limit));
                    frame.fill(Rect { x, y, width: 1, height: 3 }, index as u8);
                    changes.first_kept_row = (y as usize + 3) * frame.scale().get();
                }
            }
            out.resize(frame.pixels().len(), 0);
            expander.expand(&frame, changes, &colours, &mut out);
            assert!(frame.pixels().iter().zip(&out).all(|(&index, &pixel)| pixel == colours.0[usize::from(index)]));
        }
    }
}
