//! The panels on top of the world.
//!
//! Each is cut out of a painted status bar in one piece. A disc's tables say where the gauges are, but not where their
//! labels are, nor what a see-through frame needs behind it, so no smaller piece is sure to make sense.

use openrf_data::{Art, Players};
use openrf_sim::Team;

use super::{PAD, bar_panels, panel};
use crate::{Arrangement, IndexedFrame, Scale};

/// From a panel to the sides and the foot of the screen, in the panel's units.
const GAP: usize = 4;

/// Smaller than the world's where the pixels allow, to hide less of it, but always whole, to stay crisp.
pub(super) fn panel_scale(scale: Scale) -> Scale {
    match scale {
        Scale::X1 => Scale::X1,
        Scale::X2 | Scale::X3 => Scale::X2,
        Scale::X4 => Scale::X3,
        Scale::X6 => Scale::X4,
        Scale::X9 => Scale::X6,
    }
}

/// Copies each panel from `bar` to a bottom corner of `frame`, in a rim of its team's colour on the radar.
pub(super) fn paint(
    frame: &mut IndexedFrame,
    bar: &IndexedFrame,
    art: &Art,
    arrangement: Arrangement,
    players: Players,
) {
    let (laid_out_for, zoom, stride) = (arrangement.laid_out_for(players), bar.scale().get(), frame.width());
    let gap = GAP * zoom;
    let bottom = frame.height() - arrangement.caption_height as usize * frame.scale().get() - gap;
    for team in arrangement.teams(players) {
        let (columns, rows) = panel::bounds(art, bar_panels::origin(laid_out_for, team)).pixels(bar.size());
        let width = columns.len().min(stride / laid_out_for.count() - 2 * gap);
        let is_on_right = laid_out_for == Players::Two && team == Team::SECOND;
        let left = if is_on_right { stride - gap - width } else { gap };
        let top = bottom - rows.len();
        for (rim, colour) in [(zoom + zoom.div_ceil(2), 0), (zoom, PAD[team.index()])] {
            for (y, row) in frame.pixels_mut().chunks_exact_mut(stride).enumerate().take(bottom + rim).skip(top - rim) {
                let row = &mut row[left - rim..left + width + rim];
                let (west, rest) = row.split_at_mut(rim);
                west.fill(colour);
                rest[if (top..bottom).contains(&y) { width } else { 0 }..].fill(colour);
            }
        }
        let panel = bar.pixels().chunks_exact(bar.width()).take(rows.end).skip(rows.start);
        for (out, row) in frame.pixels_mut().chunks_exact_mut(stride).skip(top).zip(panel) {
            out[left..][..width].copy_from_slice(&row[columns.start..][..width]);
        }
    }
}
