//! Keeping each object in its cell's chain.

use crate::world::{CellId, Slot, World};

impl World {
    /// Puts an object at the front of the chain of the cell that it is now in.
    pub fn link(&mut self, slot: Slot) {
        self.unlink(slot);
        let cell = CellId::at(self.pool[slot].position);
        self.pool[slot].cell = cell.0 + 1;
        self.pool[slot].next_in_cell = self.grid[cell].first_object().into();
        self.grid[cell].set_first_object(Some(slot));
    }

    /// The object keeps its own link, so that a walk which stands on it can go on.
    pub(crate) fn unlink(&mut self, slot: Slot) {
        let Some(cell) = self.pool[slot].cell() else { return };
        let next = self.pool[slot].next_in_cell;
        let before = self.pool.in_cell(self.grid[cell]).take_while(|&other| other != slot).last();
        match before {
            Some(before) => self.pool[before].next_in_cell = next,
            None => self.grid[cell].set_first_object(next.get()),
        }
        self.pool[slot].cell = 0;
    }
}
