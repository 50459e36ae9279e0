//! The two shapes whose top and bottom are level: floor tiles and span masks.

use std::ops::Range;

use openrf_data::{Bounded, Cel};

use super::brush::Brush;
use super::ink::darken;
use super::span::{Ramp, Span};
use super::{Clip, Corners, Target};

/// One frame row of a trapezoid. Its ends have 16 fraction bits.
struct Slice {
    y: i64,
    left: i64,
    right: i64,
    source_row: i64,
}

/// The unclipped among the `steps + 1` rows from corner 0 down.
fn slices(corners: &Corners, steps: i64, source_rows: i64, clip: Clip) -> impl Iterator<Item = Slice> + use<> {
    let [c0, c1, c2, c3] = *corners;
    let slope = |change: i64| change / steps;
    let (left, right, v) = (slope((c3.x - c0.x) << 16), slope((c2.x - c1.x) << 16), slope((source_rows << 16) - 1));
    ((clip.top - c0.y).max(0)..steps.min(clip.bottom - c0.y) + 1).map(move |j| Slice {
        y: c0.y + j,
        left: (c0.x << 16) + j * left,
        right: (c1.x << 16) + j * right,
        source_row: (j * v) >> 16,
    })
}

/// It leaves out its right edge but includes its bottom row, so floor tiles abut sideways and overlap vertically.
pub(super) fn trapezoid(brush: &mut Brush, corners: &Corners) {
    let (texture, stride, clip) = (brush.texture, brush.target.stride, brush.target.clip);
    let steps = corners[3].y - corners[0].y;
    if steps <= 0 {
        return;
    }
    let is_small = texture.holds((texture.width - 1) << 16, (texture.height - 1) << 16);
    for slice in slices(corners, steps, texture.height, clip) {
        let (first, end, v) = (slice.left >> 16, slice.right >> 16, slice.source_row << 16);
        let Some((columns, skipped)) = clip.columns(first, end - 1) else { continue };
        if is_small {
            let (start, length) = (slice.y as usize * stride + columns.start, columns.end - columns.start);
            let step = (texture.width << 16) as i32 / (end - first) as i32;
            let (u, v) = (Ramp { at: step * skipped as i32, step }, Ramp { at: v as i32, step: 0 });
            brush.level(Span { start: start as u32, length: length as u32, u, v });
        } else {
            let u = Ramp { at: 0, step: (texture.width << 16) / (end - first) };
            brush.straying(slice.y as usize, columns, skipped, u, Ramp { at: v, step: 0 });
        }
    }
}

/// Darkens the runs of a span mask. As in the original, it reaches a row below corner 3.
pub(super) fn span_mask(target: &mut Target, corners: &Corners, cel: &Cel, dark: &[u8; 256]) {
    let steps = corners[3].y - corners[0].y + 1;
    let Some(mask) = cel.span_mask().filter(|_| steps > 0 && cel.height > 0) else { return };
    let Target { pixels: ref mut frame, stride, clip, vectors, .. } = *target;
    let mut runs = Bounded::<Range<usize>, 64>::default();
    let mut flush = |runs: &[Range<usize>]| match vectors {
        Some(vectors) => vectors.darken(frame, runs, dark),
        None => runs.iter().for_each(|run| darken(&mut frame[run.clone()], dark)),
    };
    for slice in slices(corners, steps, cel.height.into(), clip) {
        let column = |part: u8| (slice.left + ((i64::from(part) * ((slice.right - slice.left) >> 4)) >> 4)) >> 16;
        let row = slice.y as usize * stride;
        for (first, last) in mask.row(slice.source_row as usize) {
            if let Some((columns, _)) = clip.columns(column(first), column(last)) {
                runs.push(row + columns.start..row + columns.end);
                if runs.is_full() {
                    flush(&runs);
                    runs.clear();
                }
            }
        }
    }
    flush(&runs);
}
