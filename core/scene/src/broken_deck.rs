//! What is left of a bridge's deck, on a disc that has no model for that.

use openrf_data::Program;
use openrf_data::program::model::PartId;
use openrf_data::terrain::{
    BRIDGE_EAST, BRIDGE_NORTH, BRIDGE_SOUTH, BRIDGE_WEST, BROKEN_DECK, DECK_EAST_WEST, DECK_NORTH_SOUTH,
};
use openrf_sim::world::CellId;
use openrf_sim::{Rules, World};

/// The stumps of deck that reach into a cell. The reference port shows bare water there.
///
/// Ours: how the original chooses among its six parts is not published. Each three are taken to be, as a wall's damaged
/// forms are, for a whole neighbour at the first end, at the second and at both.
#[inline]
pub(crate) fn broken_deck(program: &Program, world: &World, cell: CellId) -> Option<PartId> {
    if world.grid[cell].scenery() != BROKEN_DECK || world.rules == Rules::Reference {
        return None;
    }
    let is_whole = |columns, rows, deck, abutment| {
        let neighbour = cell.offset(columns, rows).map(|neighbour| world.grid[neighbour]);
        neighbour.is_some_and(|neighbour| neighbour.scenery() == deck || neighbour.terrain() == abutment)
    };
    let west_and_east = (is_whole(-1, 0, DECK_EAST_WEST, BRIDGE_WEST), is_whole(1, 0, DECK_EAST_WEST, BRIDGE_EAST));
    let north_and_south =
        (is_whole(0, -1, DECK_NORTH_SOUTH, BRIDGE_NORTH), is_whole(0, 1, DECK_NORTH_SOUTH, BRIDGE_SOUTH));
    let form = match (west_and_east, north_and_south) {
        ((true, false), _) => 0,
        ((false, true), _) => 1,
        ((true, true), _) => 2,
        (_, (true, false)) => 3,
        (_, (false, true)) => 4,
        (_, (true, true)) => 5,
        (_, (false, false)) => return None,
    };
    program.terrain.broken_decks[form]
}
