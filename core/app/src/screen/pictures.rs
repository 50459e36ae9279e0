//! Stills, movie frames and banners, placed on a 640x480 screen and scaled from there to the resolution.

use openrf_data::{Movie, Picture};
use openrf_render::Colours;

use crate::ui::{FULL, blend, mean, tint_each};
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
pub fn still(picture: Option<&Picture>, drawn_for: Resolution, out: &mut [u32], resolution: Resolution) {
    let Some(picture) = picture else { return out.fill(0) };
    let colours = Colours::new(&picture.palette);
    let centred = |screen: usize, own: usize| (screen as i32 - own as i32) / 2;
    let corner = (centred(drawn_for.width(), picture.width), centred(drawn_for.height(), picture.height));
    let standard_row = |y: usize, row: &mut [u32]| {
        row.fill(colours.0[0]);
        Overlay { picture, corner, drawn_for }.paint_row(&colours, y, row, STANDARD);
    };
    let rows = out.chunks_exact_mut(resolution.width()).take(resolution.height()).enumerate();
    if resolution == STANDARD {
        return rows.for_each(|(y, row)| standard_row(y, row));
    }

    // Each pixel is the mean of what lies under its four quarters.
    let quarters = |at: usize| [2 * at, 2 * at + 1].map(|half| half / resolution.scale());
    let columns: Vec<_> = (0..resolution.width()).map(quarters).collect();
    let (mut source, mut line, mut line_row) = ([0; STANDARD.width()], vec![0; resolution.width()], None);
    for (y, row) in rows {
        for (half, source_row) in quarters(y).into_iter().enumerate() {
            if line_row.replace(source_row) != Some(source_row) {
                standard_row(source_row, &mut source);
                line.iter_mut()
                    .zip(&columns)
                    .for_each(|(pixel, &[left, right])| *pixel = mean(source[left], source[right]));
            }
            if half == 0 {
                row.copy_from_slice(&line);
            } else {
                row.iter_mut().zip(&line).for_each(|(upper, &lower)| *upper = mean(*upper, lower));
            }
        }
    }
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
    let shares: Vec<_> = (0..side).map(|x| [(x as u32 * FULL / side as u32) as u16; 2]).collect();
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        let ([upper, lower], share) = between(y, rows);
        let middle_of = |x: usize| blend(means[upper * columns + x], means[lower * columns + x], share);
        let (margin, runs) = row.split_at_mut(side / 2);
        margin.fill(middle_of(0));
        for (x, run) in runs.chunks_mut(side).enumerate() {
            run.fill(middle_of(x));
            tint_each(run, middle_of((x + 1).min(columns - 1)), &shares);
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
        for (y, row) in out.chunks_exact_mut(resolution.width()).take(resolution.height()).enumerate() {
            self.paint_row(colours, y, row, resolution);
        }
    }

    fn paint_row(&self, colours: &Colours, y: usize, row: &mut [u32], resolution: Resolution) {
        let (own, shown) = (self.drawn_for.scale(), resolution.scale());
        let source_row = usize::try_from((y * own / shown) as i32 - self.corner.1).ok();
        let Some(indices) = source_row.and_then(|y| self.picture.rows().nth(y)) else { return };
        let paint = |pixel: &mut u32, index: u8| {
            *pixel = std::hint::select_unpredictable(index == 0, *pixel, colours.0[usize::from(index)]);
        };
        if own == shown {
            let [row_start, own_start] = [self.corner.0, -self.corner.0].map(|start| start.max(0) as usize);
            let (row, indices) =
                (row.get_mut(row_start..).unwrap_or_default(), indices.get(own_start..).unwrap_or_default());
            return row.iter_mut().zip(indices).for_each(|(pixel, &index)| paint(pixel, index));
        }
        // A multiplication in place of a division. It is exact across the widest screen.
        let step = (own << 24).div_ceil(shown) as u64;
        for (x, pixel) in (0..).zip(row) {
            let column = usize::try_from(((x * step) >> 24) as i32 - self.corner.0).ok();
            paint(pixel, column.and_then(|column| indices.get(column)).copied().unwrap_or(0));
        }
    }
}

#[cfg(test)]
mod tests {
    use openrf_data::Palette;

    use super::*;

    fn still(picture: Option<&Picture>, drawn_for: Resolution, resolution: Resolution) -> Vec<u32> {
        let mut pixels = vec![1; resolution.width() * resolution.height()];
        super::still(picture, drawn_for, &mut pixels, resolution);
        pixels
    }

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
