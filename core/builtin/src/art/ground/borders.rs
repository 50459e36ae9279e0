//! Which terrain number shows which piece of a border between two kinds of ground.

use crate::art::Point;
use openrf_maps::pieces::Border;

/// How far into a cell the outer ground reaches.
pub const MARGIN: f32 = 8.0;
const BEND_RADIUS: f32 = 18.0;

/// Shallows with sand outside, for ponds and channels, in the order of [`Border`]'s pieces. There are no coves.
pub const BANK_SIDES: [u8; 4] = [10, 4, 5, 11];
pub const BANK_CAPES: [u8; 4] = [21, 20, 16, 17];

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Side,
    Cape,
    Cove,
}

impl Piece {
    /// How far a point of the cell is beyond the border, with the piece turned clockwise by quarters of a circle.
    pub(super) fn beyond(self, quarters: usize, point: Point) -> f32 {
        let (x, y) = (0..quarters).fold(point, |(x, y), _| (y, super::CELL - x));
        match self {
            Piece::Side => MARGIN - y,
            Piece::Cape => {
                let (dx, dy) = (MARGIN + BEND_RADIUS - x, MARGIN + BEND_RADIUS - y);
                let (across, down) = (dx.max(0.0), dy.max(0.0));
                (across * across + down * down).sqrt() + dx.max(dy).min(0.0) - BEND_RADIUS
            }
            Piece::Cove => MARGIN - (x * x + y * y).sqrt(),
        }
    }
}

pub(super) fn pieces(border: &Border) -> [(Piece, [u8; 4]); 3] {
    [(Piece::Side, border.sides), (Piece::Cape, border.capes), (Piece::Cove, border.coves)]
}
