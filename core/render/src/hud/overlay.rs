//! The panels on top of the world.
//!
//! Each is cut out of a painted status bar in one piece. A disc's tables say where the gauges are, but not where their
//! labels are, nor what a see-through frame needs behind it, so no smaller piece is sure to make sense.

use openrf_data::{Art, Players};
use openrf_sim::Team;

use super::{bar_panels, panel};
use crate::{Arrangement, IndexedFrame, Scale};

/// From a panel to the sides and the foot of the screen, in the panel's units.
const GAP: usize = 3;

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

/// Copies each panel from `bar` to a bottom corner of `frame`, with a black line around it.
pub(super) fn paint(
    frame: &mut IndexedFrame,
    bar: &IndexedFrame,
    art: &Art,
    arrangement: Arrangement,
    players: Players,
) {
    let (laid_out_for, zoom, stride) = (arrangement.laid_out_for(players), bar.scale().get(), frame.width());
    let (gap, line) = (GAP * zoom, zoom.div_ceil(2));
    let bottom = frame.height() - arrangement.caption_height as usize * frame.scale().get() - gap;
    for team in arrangement.teams(players) {
        let (columns, rows) = panel::bounds(art, bar_panels::origin(laid_out_for, team)).pixels(bar.size());
        let width = columns.len().min(stride / laid_out_for.count() - 2 * gap);
        let is_on_right = laid_out_for == Players::Two && team == Team::SECOND;
        let left = if is_on_right { stride - gap - width } else { gap };
        let top = bottom - rows.len();
        for y in top - line..bottom + line {
            let out = &mut frame.pixels_mut()[y * stride + left - line..][..width + 2 * line];
            out.fill(0);
            if (top..bottom).contains(&y) {
                let start = (rows.start + y - top) * bar.width() + columns.start;
                out[line..][..width].copy_from_slice(&bar.pixels()[start..][..width]);
            }
        }
    }
}
