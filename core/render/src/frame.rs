//! The picture as palette indices.

use std::ops::Range;

use openrf_data::math::Fix;

use crate::{Aligned, Colours};

/// How many pixels a side one unit of the 320x240 layout covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    X1 = 1,
    X2 = 2,
    X3 = 3,
    X4 = 4,
    X6 = 6,
    X9 = 9,
}

impl Scale {
    pub const ALL: [Scale; 6] = [Scale::X1, Scale::X2, Scale::X3, Scale::X4, Scale::X6, Scale::X9];

    pub const fn get(self) -> usize {
        self as usize
    }

    /// A length in whole pixels, rounded down.
    #[inline]
    pub fn pixels(self, length: Fix) -> i64 {
        (i64::from(length.0) * self as i64) >> 16
    }
}

/// The size of a frame: the 320x240 layout at some scale, and more columns on both sides of it if the frame is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameSize {
    pub scale: Scale,
    /// The columns on each side, which need not make whole units. They fit in [`Rect::WIDEST_SCREEN`].
    pub margin: usize,
}

impl FrameSize {
    pub const fn width(self) -> usize {
        Rect::SCREEN.width as usize * self.scale.get() + 2 * self.margin
    }

    pub const fn height(self) -> usize {
        Rect::SCREEN.height as usize * self.scale.get()
    }

    /// The column at which a unit of the layout starts. It may be outside the frame.
    pub const fn column(self, x: i32) -> i64 {
        x as i64 * self.scale as i64 + self.margin as i64
    }

    /// A rectangle that covers the frame, and may overhang its sides a little. Each margin is rounded up to an even
    /// number of units, so that half of the screen has a whole unit for its middle.
    pub const fn screen(self) -> Rect {
        Rect::SCREEN.inset(-(self.margin.div_ceil(2 * self.scale.get()) as i32 * 2), 0)
    }
}

/// At 4:3.
impl From<Scale> for FrameSize {
    fn from(scale: Scale) -> FrameSize {
        FrameSize { scale, margin: 0 }
    }
}

/// A rectangle of the 320x240 layout. That lies in the middle of a wide frame, whose left margin is at negative `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const SCREEN: Self = Self::new(0, 0, 320, 240);
    /// The [`FrameSize::screen`] of 16:9.
    pub const WIDEST_SCREEN: Self = Self::SCREEN.inset(-54, 0);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Centred between the screen's sides.
    pub const fn centred(y: i32, width: i32, height: i32) -> Self {
        Self::new((Self::SCREEN.width - width) / 2, y, width, height)
    }

    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    /// Row `index` of a column of rows, each `height` high, that starts at the top of this rectangle.
    pub const fn row(self, index: usize, height: i32) -> Self {
        Self::new(self.x, self.y + index as i32 * height, self.width, height)
    }

    /// What is left under the top `height`.
    pub const fn below(self, height: i32) -> Self {
        Self::new(self.x, self.y + height, self.width, self.height - height)
    }

    /// A part as high as the whole, `from` its left side.
    pub const fn column(self, from: i32, width: i32) -> Self {
        Self::new(self.x + from, self.y, width, self.height)
    }

    /// The same rows, from one side of `other` to the other.
    pub const fn across(self, other: Rect) -> Self {
        Self::new(other.x, self.y, other.width, self.height)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn overlap(self, other: Rect) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let shared = Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (shared.width > 0 && shared.height > 0).then_some(shared)
    }

    const fn right(self) -> i32 {
        self.x + self.width
    }

    const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Where each of its rows lies among the pixels of a frame.
    pub fn spans(self, size: FrameSize) -> impl Iterator<Item = Range<usize>> {
        let (columns, rows) = self.pixels(size);
        rows.map(move |row| row * size.width() + columns.start..row * size.width() + columns.end)
    }

    /// The columns and the rows of its part that is on the screen.
    pub fn pixels(self, size: impl Into<FrameSize>) -> (Range<usize>, Range<usize>) {
        let size = size.into();
        let column = |x: i32| size.column(x).clamp(0, size.width() as i64) as usize;
        let row = |y: i32| y.clamp(0, Rect::SCREEN.height) as usize * size.scale.get();
        let end = |start: i32, length: i32| start.saturating_add(length.max(0));
        (column(self.x)..column(end(self.x, self.width)), row(self.y)..row(end(self.y, self.height)))
    }
}

/// Top row first, without padding.
#[derive(Clone, PartialEq, Eq)]
pub struct IndexedFrame {
    size: FrameSize,
    pixels: Aligned<u8>,
}

impl IndexedFrame {
    /// A frame of index 0.
    pub fn new(size: impl Into<FrameSize>) -> Self {
        let size = size.into();
        let mut pixels = Aligned::default();
        pixels.resize(size.width() * size.height());
        IndexedFrame { size, pixels }
    }

    pub fn size(&self) -> FrameSize {
        self.size
    }

    pub fn scale(&self) -> Scale {
        self.size.scale
    }

    pub fn width(&self) -> usize {
        self.size.width()
    }

    pub fn height(&self) -> usize {
        self.size.height()
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    pub fn fill(&mut self, area: Rect, index: u8) {
        if area.pixels(self.size).0.len() == self.width() {
            self.band_mut(area).fill(index);
        } else {
            self.rows_mut(area).for_each(|row| row.fill(index));
        }
    }

    /// The whole of the rows that an area is in.
    pub(crate) fn band_mut(&mut self, area: Rect) -> &mut [u8] {
        let ((_, rows), width) = (area.pixels(self.size), self.width());
        &mut self.pixels[rows.start * width..rows.end * width]
    }

    /// What each row has of an area.
    pub(crate) fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [u8]> {
        let ((columns, _), width) = (area.pixels(self.size), self.width());
        self.band_mut(area).chunks_exact_mut(width).map(move |row| &mut row[columns.clone()])
    }

    /// Writes the frame to the start of `out` as XRGB8888.
    pub fn expand(&self, colours: &Colours, out: &mut [u32]) {
        colours.expand(&self.pixels, out);
    }

    /// The same for one area, which wipes off whatever was painted over it in `out`.
    pub fn expand_area(&self, area: Rect, colours: &Colours, out: &mut [u32]) {
        for span in area.spans(self.size) {
            colours.expand(&self.pixels[span.clone()], &mut out[span]);
        }
    }
}

impl std::fmt::Debug for IndexedFrame {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "IndexedFrame({}x{})", self.width(), self.height())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_frame_has_the_layout_in_its_middle_and_is_covered_by_its_screen() {
        let size = FrameSize { scale: Scale::X4, margin: 213 };
        assert_eq!(Rect::SCREEN.pixels(size), (213..1493, 0..960));
        assert_eq!(size.screen(), Rect::WIDEST_SCREEN);
        assert_eq!(size.screen().pixels(size), (0..1706, 0..960));
    }

    #[test]
    fn a_fill_covers_the_scaled_rectangle_and_stops_at_the_screen() {
        for scale in Scale::ALL {
            let (mut frame, zoom) = (IndexedFrame::new(scale), scale.get());
            frame.fill(Rect { x: 310, y: 2, width: 50, height: 3 }, 7);
            assert_eq!(frame.pixels().iter().position(|&pixel| pixel == 7), Some((2 * frame.width() + 310) * zoom));
            assert_eq!(frame.pixels().iter().filter(|&&pixel| pixel == 7).count(), 10 * 3 * zoom * zoom);
        }
    }
}
