//! The kinds of ground that the rules name, and the bridges between them. A terrain's number is also its cel's.

use std::ops::RangeInclusive;

pub const SHALLOW_WATER: u8 = 1;
pub const DEEP_WATER: u8 = 2;
pub const ROAD: RangeInclusive<u8> = 73..=83;
pub const BRIDGE_WEST: u8 = 84;
pub const BRIDGE_EAST: u8 = 85;
pub const BRIDGE_NORTH: u8 = 86;
pub const BRIDGE_SOUTH: u8 = 87;
/// Roads, the ends of bridges and the floors of gates.
pub const PAVED: RangeInclusive<u8> = 73..=89;
/// By team.
pub const CLOSED_PADS: [u8; 2] = [90, 91];
pub const OPEN_PIT: u8 = 92;

/// Water, or a shore.
#[inline]
pub fn is_wet(terrain: u8) -> bool {
    matches!(terrain, 1 | 2 | 4..=51)
}

/// The scenery that a bridge is made of.
pub const DECK_EAST_WEST: u8 = 74;
pub const DECK_NORTH_SOUTH: u8 = 75;
/// What either deck becomes when it is destroyed.
pub const BROKEN_DECK: u8 = 76;

/// A map has only the two ends of each bridge. This finds the cells between them, among `count` that are numbered row
/// by row, and calls `lay` with the number of the bridge's first end, that of the cell, and the deck.
///
/// As in the original, a bridge with no far end runs on through the following rows, and each terrain is read after the
/// decks before it have been laid.
pub fn lay_bridges<Cells: ?Sized>(
    cells: &mut Cells,
    (width, count): (usize, usize),
    terrain: impl Fn(&Cells, usize) -> u8,
    mut lay: impl FnMut(&mut Cells, usize, usize, u8),
) {
    for start in 0..count {
        let (deck, far_end, step) = match terrain(cells, start) {
            BRIDGE_WEST => (DECK_EAST_WEST, BRIDGE_EAST, 1),
            BRIDGE_NORTH => (DECK_NORTH_SOUTH, BRIDGE_SOUTH, width),
            _ => continue,
        };
        for cell in (start + step..count).step_by(step) {
            if terrain(cells, cell) == far_end {
                break;
            }
            lay(cells, start, cell, deck);
        }
    }
}
