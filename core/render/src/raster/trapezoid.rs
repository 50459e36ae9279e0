//! The two shapes whose top and bottom are level: floor tiles and span masks.

use openrf_data::Cel;

use super::ink::{Shape, darken};
use super::span::{Ramp, Texture};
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
pub(super) struct Trapezoid<'a, 't> {
    pub target: &'a mut Target<'t>,
    pub corners: &'a Corners,
    pub texture: Texture<'a>,
}

impl Shape for Trapezoid<'_, '_> {
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        let steps = self.corners[3].y - self.corners[0].y;
        if steps <= 0 {
            return;
        }
        for slice in slices(self.corners, steps, self.texture.height, self.target.clip) {
            let (first, end) = (slice.left >> 16, slice.right >> 16);
            if let Some((out, skipped)) = self.target.span(slice.y, first, end - 1) {
                let u = Ramp { at: 0, step: (self.texture.width << 16) / (end - first) };
                self.texture.level_span(out, slice.source_row, u.skip(skipped), operation);
            }
        }
    }
}

/// Darkens the runs of a span mask. As in the original, it reaches a row below corner 3.
pub(super) fn span_mask(target: &mut Target, corners: &Corners, cel: &Cel, dark: &[u8; 256]) {
    let steps = corners[3].y - corners[0].y + 1;
    let Some(mask) = cel.span_mask().filter(|_| steps > 0 && cel.height > 0) else { return };
    for slice in slices(corners, steps, cel.height.into(), target.clip) {
        let column = |part: u8| (slice.left + ((i64::from(part) * ((slice.right - slice.left) >> 4)) >> 4)) >> 16;
        for (first, last) in mask.row(slice.source_row as usize) {
            if let Some((out, _)) = target.span(slice.y, column(first), column(last)) {
                darken(out, dark);
            }
        }
    }
}
