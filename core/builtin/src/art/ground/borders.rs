//! Which terrain number shows which piece of a border between two kinds of ground.

use crate::art::Point;

/// How far into a cell the outer ground reaches.
pub const MARGIN: f32 = 8.0;
const BEND_RADIUS: f32 = 18.0;

/// The pieces for the outermost cells of an area, which show a strip of the ground that surrounds it.
pub struct Border {
    /// The outer ground lies to the north, east, south, west.
    pub sides: [u8; 4],
    /// It lies on both sides of the north-west, north-east, south-east, south-west corner.
    pub capes: [u8; 4],
    /// It only touches that corner.
    pub coves: [u8; 4],
}

/// Sand, with shallows outside.
pub const SHORE: Border = Border { sides: [12, 6, 7, 13], capes: [18, 19, 23, 22], coves: [8, 9, 15, 14] };
/// Shallows, with deep water outside.
pub const SHELF: Border = Border { sides: [42, 40, 41, 43], capes: [44, 45, 47, 46], coves: [48, 49, 51, 50] };
/// Grass, with sand outside.
pub const MEADOW: Border = Border { sides: [61, 62, 63, 64], capes: [65, 66, 67, 68], coves: [69, 70, 71, 72] };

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

impl Border {
    pub(super) fn pieces(&self) -> [(Piece, [u8; 4]); 3] {
        [(Piece::Side, self.sides), (Piece::Cape, self.capes), (Piece::Cove, self.coves)]
    }
}
