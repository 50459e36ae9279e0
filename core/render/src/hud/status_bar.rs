//! The pictures that fill the screen around the views.

use openrf_data::{GameData, Picture, Players, paths};

use crate::{IndexedFrame, Rect, Scale};

/// The divider's file holds it at 640x480 and, to the right of that, at 320x240.
const WIDE_DIVIDER: usize = 16;
const NARROW_DIVIDER_ROWS: usize = 150;
const DIVIDER_X: usize = 156;

/// Part of a picture, at the frame's scale and in its palette.
#[derive(Debug)]
struct Patch {
    x: usize,
    y: usize,
    width: usize,
    pixels: Vec<u8>,
}

/// Where a picture's rectangle goes, on a screen of the picture's own scale.
struct Cut {
    first_column: usize,
    width: usize,
    height: usize,
    x: usize,
    /// Negative for a picture that is taller than the screen.
    y: isize,
}

impl Patch {
    fn new(picture: &Picture, cut: Cut, drawn_at: Scale, scale: Scale) -> Patch {
        let (from, to) = (drawn_at.get(), scale.get());
        let width = cut.width.min(picture.width.saturating_sub(cut.first_column));
        let bottom = (cut.y + cut.height.min(picture.height) as isize) as usize;
        let enlarged = |at: usize, limit: usize| (at * to).div_ceil(from).min(limit * to);
        let columns = enlarged(cut.x, 320)..enlarged(cut.x + width, 320);
        let rows = enlarged(cut.y.max(0) as usize, 240)..enlarged(bottom, 240);
        let x = columns.start;
        let y = rows.start;
        let width = columns.len();
        let pixels = rows.flat_map(|y| {
            let row = ((y * from / to) as isize - cut.y) as usize * picture.width + cut.first_column;
            columns.clone().map(move |x| picture.pixels[row + x * from / to - cut.x])
        });
        // These pictures index the game's palette, which starts after the ten colours that Windows keeps.
        Patch { x, y, width, pixels: pixels.map(|index| if index < 236 { index + 10 } else { index }).collect() }
    }
}

/// The status bar and, with two players, the divider. A file that does not load is left out.
#[derive(Debug)]
pub(super) struct StatusBar {
    pub players: Players,
    patches: Vec<Patch>,
}

impl StatusBar {
    pub fn load(data: &GameData, players: Players, scale: Scale) -> StatusBar {
        let drawn_at = if scale == Scale::X1 { Scale::X1 } else { Scale::X2 };
        let divider = (players == Players::Two).then(|| data.picture(paths::DIVIDER).ok()).flatten().map(|picture| {
            let (first_column, width, height) = match drawn_at {
                Scale::X1 => (WIDE_DIVIDER, picture.width, NARROW_DIVIDER_ROWS),
                _ => (0, WIDE_DIVIDER, picture.height),
            };
            let cut = Cut { first_column, width, height, x: DIVIDER_X * drawn_at.get(), y: 0 };
            Patch::new(&picture, cut, drawn_at, scale)
        });
        let bar = data.picture(paths::STATUS_BARS[players.count() - 1][drawn_at.get() - 1]).ok().map(|picture| {
            let y = (240 * drawn_at.get()) as isize - picture.height as isize;
            let cut = Cut { first_column: 0, width: picture.width, height: picture.height, x: 0, y };
            Patch::new(&picture, cut, drawn_at, scale)
        });
        StatusBar { players, patches: divider.into_iter().chain(bar).filter(|patch| patch.width > 0).collect() }
    }

    /// `frame` has the scale that it was loaded for.
    pub fn paint(&self, frame: &mut IndexedFrame, top: Rect) {
        let stride = frame.width();
        for Patch { x, y, width, pixels } in &self.patches {
            for (out, row) in frame.band_mut(top).chunks_exact_mut(stride).skip(*y).zip(pixels.chunks_exact(*width)) {
                out[*x..x + width].copy_from_slice(row);
            }
        }
    }
}
