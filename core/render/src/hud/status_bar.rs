//! The pictures that fill the screen around the views.

use std::iter::repeat_n;

use openrf_data::{GameData, Picture, Players, paths};

use crate::{FrameSize, IndexedFrame, Rect, Scale};

/// The divider's file holds it at 640x480 and, to the right of that, at 320x240.
const WIDE_DIVIDER: usize = 16;
const NARROW_DIVIDER_ROWS: usize = 150;
const DIVIDER_X: usize = 156;
/// How many of the bar's outermost units decide the colours beside it.
const SAMPLED_EDGE: usize = 8;
/// The darkening table for what is beside the bar.
const SIDE_SHADE: u8 = 12;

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
    fn new(picture: &Picture, cut: Cut, drawn_at: Scale, size: FrameSize) -> Patch {
        let (from, to) = (drawn_at.get(), size.scale.get());
        let width = cut.width.min(picture.width.saturating_sub(cut.first_column));
        let bottom = (cut.y + cut.height.min(picture.height) as isize) as usize;
        let enlarged = |at: usize, limit: usize| (at * to).div_ceil(from).min(limit * to);
        let columns = enlarged(cut.x, 320)..enlarged(cut.x + width, 320);
        let rows = enlarged(cut.y.max(0) as usize, 240)..enlarged(bottom, 240);
        let x = size.margin + columns.start;
        let y = rows.start;
        let width = columns.len();
        let pixels = rows.flat_map(|y| {
            let row = ((y * from / to) as isize - cut.y) as usize * picture.width + cut.first_column;
            columns.clone().map(move |x| picture.pixels[row + x * from / to - cut.x])
        });
        // These pictures index the game's palette, which starts after the ten colours that Windows keeps.
        Patch { x, y, width, pixels: pixels.map(|index| if index < 236 { index + 10 } else { index }).collect() }
    }

    /// What fills the margins to the left and the right of a bar. Each row goes on, in shadow, in one plain colour: the
    /// bar's background from the first row that has any to the last, and otherwise its commonest. So rails run out to
    /// the screen's edge, and no emblem or lettering is repeated.
    fn sides(&self, data: &GameData, size: FrameSize) -> [Patch; 2] {
        let sampled = (SAMPLED_EDGE * size.scale.get()).min(self.width);
        let rows = || self.pixels.chunks_exact(self.width);
        let ends = |row: &[u8]| [&row[..sampled], &row[self.width - sampled..]].concat();
        let background = commonest(rows().flat_map(ends));
        let has_background = |row: &[u8]| row.contains(&background);
        let plain = rows().position(has_background)..=rows().rposition(has_background);
        let colours =
            rows().enumerate().map(|(y, row)| if plain.contains(&Some(y)) { background } else { commonest(ends(row)) });
        let shadow = data.colour_tables.dark(SIDE_SHADE);
        let pixels: Vec<_> = colours.flat_map(|colour| repeat_n(shadow[usize::from(colour)], size.margin)).collect();
        [0, size.width() - size.margin].map(|x| Patch { x, y: self.y, width: size.margin, pixels: pixels.clone() })
    }
}

fn commonest(indices: impl IntoIterator<Item = u8>) -> u8 {
    let mut counts = [0u32; 256];
    indices.into_iter().for_each(|index| counts[usize::from(index)] += 1);
    (0..=u8::MAX).max_by_key(|&index| counts[usize::from(index)]).unwrap_or(0)
}

/// The status bar and, with two players, the divider. A file that does not load is left out.
#[derive(Debug)]
pub(super) struct StatusBar {
    pub players: Players,
    patches: Vec<Patch>,
}

impl StatusBar {
    pub fn load(data: &GameData, players: Players, size: FrameSize) -> StatusBar {
        let drawn_at = if size.scale == Scale::X1 { Scale::X1 } else { Scale::X2 };
        let divider = (players == Players::Two).then(|| data.picture(paths::DIVIDER).ok()).flatten().map(|picture| {
            let (first_column, width, height) = match drawn_at {
                Scale::X1 => (WIDE_DIVIDER, picture.width, NARROW_DIVIDER_ROWS),
                _ => (0, WIDE_DIVIDER, picture.height),
            };
            let cut = Cut { first_column, width, height, x: DIVIDER_X * drawn_at.get(), y: 0 };
            Patch::new(&picture, cut, drawn_at, size)
        });
        let bar = data.picture(paths::STATUS_BARS[players.count() - 1][drawn_at.get() - 1]).ok().map(|picture| {
            let y = (240 * drawn_at.get()) as isize - picture.height as isize;
            let cut = Cut { first_column: 0, width: picture.width, height: picture.height, x: 0, y };
            Patch::new(&picture, cut, drawn_at, size)
        });
        let sides = bar.as_ref().filter(|bar| size.margin > 0 && bar.width > 0).map(|bar| bar.sides(data, size));
        let patches = divider.into_iter().chain(bar).chain(sides.into_iter().flatten());
        StatusBar { players, patches: patches.filter(|patch| patch.width > 0).collect() }
    }

    /// `frame` has the size that it was loaded for.
    pub fn paint(&self, frame: &mut IndexedFrame, top: Rect) {
        let stride = frame.width();
        for Patch { x, y, width, pixels } in &self.patches {
            for (out, row) in frame.band_mut(top).chunks_exact_mut(stride).skip(*y).zip(pixels.chunks_exact(*width)) {
                out[*x..x + width].copy_from_slice(row);
            }
        }
    }
}
