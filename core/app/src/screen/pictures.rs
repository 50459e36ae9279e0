//! Stills, movie frames and banners, placed on a 640x480 screen and scaled from there to the resolution.

use openrf_data::{Movie, Picture};
use openrf_render::Colours;

use crate::ui::{FULL, blend};
use crate::{PictureSize, Resolution};

const STANDARD: Resolution = Resolution::R640x480;

/// Moves the 4:3 picture that `pixels` starts with to the middle of a picture of `size`, between black sides.
pub fn centre(pixels: &mut [u32], size: PictureSize) {
    let (narrow, wide, margin) = (size.resolution.width(), size.width(), size.margin());
    if margin == 0 {
        return;
    }
    // From the bottom up, so that no row is written over before it has moved.
    for y in (0..size.height()).rev() {
        pixels.copy_within(y * narrow..(y + 1) * narrow, y * wide + margin);
        pixels[y * wide..][..margin].fill(0);
        pixels[y * wide + margin + narrow..][..margin].fill(0);
    }
}

/// A picture in the middle of the screen, surrounded by its colour 0. Without one the screen is black.
pub fn still(picture: Option<&Picture>, drawn_for: Resolution, resolution: Resolution) -> Vec<u32> {
    let mut standard = vec![0; STANDARD.width() * STANDARD.height()];
    if let Some(picture) = picture {
        let colours = Colours::new(&picture.palette);
        standard.fill(colours.0[0]);
        let centred = |screen: usize, own: usize| (screen as i32 - own as i32) / 2;
        let corner = (centred(drawn_for.width(), picture.width), centred(drawn_for.height(), picture.height));
        Overlay { picture, corner, drawn_for }.paint(&colours, &mut standard, STANDARD);
    }

    if resolution == STANDARD {
        return standard;
    }

    // Each pixel is the mean of what lies under its four quarters.
    let quarters = |at: usize| [2 * at, 2 * at + 1].map(|half| half / resolution.scale());
    let columns: Vec<_> = (0..resolution.width()).map(quarters).collect();
    let mut pixels = Vec::with_capacity(resolution.width() * resolution.height());
    for y in 0..resolution.height() {
        let rows = quarters(y).map(|y| &standard[y * STANDARD.width()..]);
        pixels.extend(columns.iter().map(|&[left, right]| {
            let [upper, lower] = rows.map(|row| blend(row[left], row[right], FULL / 2));
            blend(upper, lower, FULL / 2)
        }));
    }
    pixels
}

/// Blurs a screen until no lettering is left in it to show between the panels of a menu.
pub fn haze(pixels: &mut [u32], resolution: Resolution) {
    const BLOCK: usize = 20;
    let (side, width) = (BLOCK * resolution.scale(), resolution.width());
    let (columns, rows) = (width / side, resolution.height() / side);
    let mut sums = vec![[0; 4]; columns * rows];
    for (y, row) in pixels.chunks_exact(width).enumerate() {
        for (sum, run) in sums[y / side * columns..].iter_mut().zip(row.chunks_exact(side)) {
            // A run is short enough for two channels to be added in one word.
            let [odd, even] = [8, 0].map(|shift| run.iter().map(|pixel| pixel >> shift & 0xff_00ff).sum::<u32>());
            let channels = [odd >> 16, even >> 16, odd & 0xffff, even & 0xffff];
            sum.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += channel as usize);
        }
    }
    let means: Vec<_> = sums.iter().map(|sum| u32::from_be_bytes(sum.map(|sum| (sum / (side * side)) as u8))).collect();

    // The two blocks whose middles a pixel lies between, and the share of the second.
    let between = |at: usize, blocks: usize| {
        let at = at.saturating_sub(side / 2);
        ([at / side, (at / side + 1).min(blocks - 1)], (at % side) as u32 * FULL / side as u32)
    };
    let across: Vec<_> = (0..width).map(|x| between(x, columns)).collect();
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        let ([upper, lower], share) = between(y, rows);
        let line: Vec<_> =
            (0..columns).map(|x| blend(means[upper * columns + x], means[lower * columns + x], share)).collect();
        for (pixel, &([left, right], share)) in row.iter_mut().zip(&across) {
            *pixel = blend(line[left], line[right], share);
        }
    }
}

/// How a movie that is not 320x240 meets the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Stretched,
    /// Enlarged by whole factors from the top left of the 640x480 screen.
    WholeFactors,
}

pub fn movie_frame(movie: &Movie, frame: &[u32], fit: Fit, out: &mut [u32], resolution: Resolution) {
    // How many of the movie's pixels would fill the screen, as a fraction.
    let span = |standard: usize, own: usize| {
        if fit == Fit::Stretched { (own, 1) } else { (standard, (standard / own).max(1)) }
    };
    let (across, down) = (span(STANDARD.width(), movie.width), span(STANDARD.height(), movie.height));
    let (width, height) = (resolution.width(), resolution.height());
    let mut columns = [0; Resolution::LARGEST.width()];
    (0..width).for_each(|x| columns[x] = x * across.0 / (width * across.1));

    let source_row = |y: usize| y * down.0 / (height * down.1);
    for y in 0..height {
        if y > 0 && source_row(y) == source_row(y - 1) {
            out.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        let source = frame.chunks_exact(movie.width).nth(source_row(y)).unwrap_or_default();
        for (pixel, &x) in out[y * width..][..width].iter_mut().zip(&columns) {
            *pixel = source.get(x).copied().unwrap_or(0);
        }
    }
}

/// A picture whose index 0 is see-through.
pub struct Overlay<'a> {
    pub picture: &'a Picture,
    /// In the pixels of `drawn_for`.
    corner: (i32, i32),
    drawn_for: Resolution,
}

impl<'a> Overlay<'a> {
    /// `position` is in 320x240 units, and negative for centred. A banner never overhangs the right or the bottom.
    pub fn banner(picture: &'a Picture, position: (i32, i32), drawn_for: Resolution) -> Self {
        let place = |at: i32, screen: usize, own: usize| {
            let room = screen as i32 - own as i32;
            if at < 0 { room >> 1 } else { at.saturating_mul(drawn_for.scale() as i32) }.min(room)
        };
        let corner = (
            place(position.0, drawn_for.width(), picture.width),
            place(position.1, drawn_for.height(), picture.height),
        );
        Self { picture, corner, drawn_for }
    }

    pub fn paint(&self, colours: &Colours, out: &mut [u32], resolution: Resolution) {
        let source = |at: usize, corner: i32| {
            usize::try_from((at * self.drawn_for.scale() / resolution.scale()) as i32 - corner).unwrap_or(usize::MAX)
        };
        let mut columns = [0; Resolution::LARGEST.width()];
        (0..resolution.width()).for_each(|x| columns[x] = source(x, self.corner.0));
        for (y, row) in out.chunks_exact_mut(resolution.width()).take(resolution.height()).enumerate() {
            let Some(indices) = self.picture.rows().nth(source(y, self.corner.1)) else { continue };
            for (pixel, &x) in row.iter_mut().zip(&columns) {
                if let Some(&index @ 1..) = indices.get(x) {
                    *pixel = colours.0[usize::from(index)];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use openrf_data::Palette;

    use super::*;

    fn picture(width: usize, height: usize) -> Picture {
        let palette = Palette(std::array::from_fn(|index| [0, 0, 7 + (index as u8 & 1)]));
        Picture { width, height, pixels: vec![1; width * height], palette }
    }

    #[test]
    fn banners_stand_where_the_original_puts_them() {
        assert_eq!(Overlay::banner(&picture(360, 104), (-1, 180), STANDARD).corner, (140, 360));
        assert_eq!(Overlay::banner(&picture(180, 52), (-1, 180), Resolution::R320x240).corner, (70, 180));
        assert_eq!(Overlay::banner(&picture(360, 104), (i32::MAX, 230), STANDARD).corner, (280, 376));
    }

    #[test]
    fn a_small_still_is_centred_on_its_first_colour_at_every_resolution() {
        for resolution in Resolution::ALL {
            let (pixels, scale) = (still(Some(&picture(40, 20)), STANDARD, resolution), resolution.scale());
            assert_eq!(pixels.iter().position(|&pixel| pixel != 7), Some((115 * resolution.width() + 150) * scale));
            assert_eq!(pixels.iter().filter(|&&pixel| pixel == 8).count(), 200 * scale * scale);
        }
    }

    #[test]
    fn an_oversized_still_is_clipped() {
        assert!(still(Some(&picture(701, 555)), STANDARD, STANDARD).iter().all(|&pixel| pixel == 8));
    }
}
