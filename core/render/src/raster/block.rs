//! The upright shapes: blits and rectangles.

use super::ink::Shape;
use super::{Corners, Pixel, Target};
use crate::Rect;

/// A copy in which each texel covers `zoom` by `zoom` pixels.
pub(super) struct Blit<'a, 't> {
    pub target: &'a mut Target<'t>,
    pub origin: Pixel,
    pub zoom: i64,
    /// Texels outside these read as 0.
    pub bytes: &'a [u8],
    pub start: i64,
    pub stride: i64,
    pub width: i64,
    pub height: i64,
}

impl Blit<'_, '_> {
    fn draw_zoomed<const ZOOM: usize>(self, operation: impl Fn(u8, u8) -> u8) {
        let Blit { target, origin, bytes, .. } = self;
        let zoom = ZOOM as i64;
        let (mut enlarged, mut enlarged_row) = ([[0; ZOOM]; MOST_TEXELS], None);
        for y in origin.y.max(target.clip.top)..(origin.y + self.height * zoom).min(target.clip.bottom + 1) {
            let Some((out, skipped)) = target.span(y, origin.x, origin.x + self.width * zoom - 1) else { return };
            let row = self.start + (y - origin.y) / zoom * self.stride + (skipped / ZOOM) as i64;
            if enlarged_row.replace(row) != Some(row) {
                let enlarged = &mut enlarged[..(skipped % ZOOM + out.len()).div_ceil(ZOOM)];
                let from = |at: i64| usize::try_from(at).ok().and_then(|at| bytes.get(at..)).unwrap_or_default();
                match from(row) {
                    texels if texels.len() >= enlarged.len() => enlarge(texels, enlarged),
                    _ => enlarged.iter_mut().zip(row..).for_each(|(out, at)| out.fill(*from(at).first().unwrap_or(&0))),
                }
            }
            combine(&enlarged.as_flattened()[skipped % ZOOM..], out, &operation);
        }
    }
}

/// Those of a row of the screen, and one that its side cuts.
const MOST_TEXELS: usize = Rect::WIDEST_SCREEN.width as usize + 1;

#[inline(never)]
fn enlarge<const ZOOM: usize>(texels: &[u8], out: &mut [[u8; ZOOM]]) {
    if ZOOM > size_of::<u32>() {
        return out.iter_mut().zip(texels).for_each(|(out, &texel)| out.fill(texel));
    }
    // The compiler does many at once as a product, but not as an array.
    let repeated = |texel: u8| (u32::from(texel) * 0x0101_0101).to_le_bytes();
    out.iter_mut().zip(texels).for_each(|(out, &texel)| out.copy_from_slice(&repeated(texel)[..ZOOM]));
}

/// On its own, so that the compiler knows that the two rows are apart and does many pixels at once.
#[inline(never)]
fn combine(source: &[u8], out: &mut [u8], operation: &impl Fn(u8, u8) -> u8) {
    out.iter_mut().zip(source).for_each(|(pixel, &texel)| *pixel = operation(texel, *pixel));
}

impl Shape for Blit<'_, '_> {
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        match self.zoom {
            1 => self.draw_zoomed::<1>(operation),
            2 => self.draw_zoomed::<2>(operation),
            3 => self.draw_zoomed::<3>(operation),
            4 => self.draw_zoomed::<4>(operation),
            6 => self.draw_zoomed::<6>(operation),
            _ => self.draw_zoomed::<9>(operation),
        }
    }
}

/// Pixels that are ready to be laid on as many others.
pub(super) struct Row<'a> {
    pub source: &'a [u8],
    pub out: &'a mut [u8],
}

impl Shape for Row<'_> {
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy) {
        combine(self.source, self.out, &operation);
    }
}

/// Hands each row of a rectangle to `paint`. Its far sides are excluded, unless they touch the clip rectangle's.
pub(super) fn rectangle(target: &mut Target, corners: &Corners, paint: impl Fn(&mut [u8])) {
    let clip = target.clip;
    let last = |end: i64, limit: i64| if end >= limit { limit } else { end - 1 };
    for y in corners[0].y.max(clip.top)..=last(corners[2].y, clip.bottom) {
        if let Some((out, _)) = target.span(y, corners[0].x, last(corners[1].x, clip.right)) {
            paint(out);
        }
    }
}
