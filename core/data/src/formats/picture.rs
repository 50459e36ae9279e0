//! Eight-bit Windows bitmaps: title, stills, status bars and banners.

use super::fields::{Fields, clipped, tail};
use super::{FormatError, Palette, within};
use std::array::from_fn;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Top row first, without padding.
    pub pixels: Vec<u8>,
    pub palette: Palette,
}

impl Picture {
    pub const MAX_SIDE: usize = 2048;
    pub const MAX_FILE_SIZE: usize = 5 << 20;

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        if file.len() < 54 || !file.starts_with(b"BM") {
            return Err(FormatError::WrongKind("a Windows bitmap"));
        }
        within("number of bits per pixel", file.u16_at(28), 8..=8)?;
        within("compression", file.u32_at(30), 0..=0)?;
        let width = within("width", file.i32_at(18), 1..=Self::MAX_SIDE as i32)? as usize;
        let height = within("height", file.i32_at(22).unsigned_abs() as usize, 1..=Self::MAX_SIDE)?;
        let bottom_row_first = file.i32_at(22) > 0;

        let count = match file.size_at(46) {
            0 => 256,
            count => count.min(256),
        };
        let colours = clipped(tail(file, 14), file.size_at(14), count * 4);
        let palette = Palette(from_fn(|slot| [2, 1, 0].map(|at| colours.get(slot * 4 + at).copied().unwrap_or(0))));

        // Some retail pictures end a few bytes early; those pixels stay 0.
        let rows = tail(file, file.size_at(10));
        let mut pixels = vec![0; width * height];
        for (y, row) in pixels.chunks_mut(width).enumerate() {
            let stored_row = if bottom_row_first { height - 1 - y } else { y };
            let stored = clipped(rows, stored_row * width.next_multiple_of(4), width);
            row[..stored.len()].copy_from_slice(stored);
        }
        Ok(Self { width, height, pixels, palette })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.width.max(1))
    }
}
