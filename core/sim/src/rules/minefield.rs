//! The mines that are scattered when a level is built.

use crate::prelude::*;
use crate::scenery::terrain;

impl Sim<'_> {
    /// On and beside roads first, and then anywhere.
    pub fn scatter_mines(&mut self, stated: Option<u8>) {
        let is_hard = self.world.players == Players::One && self.world.difficulty > 5;
        let count = stated.map_or(if is_hard { 4 * usize::from(self.world.difficulty) } else { 0 }, usize::from);
        let left = self.sow(count, true);
        // The original loses one mine between the passes.
        self.sow(left.saturating_sub(1), false);
    }

    /// Gives the number of mines for which there was no cell.
    fn sow(&mut self, count: usize, by_roads: bool) -> usize {
        if count == 0 {
            return 0;
        }
        let mut sites: Vec<CellId> = CellId::all().filter(|&cell| self.can_hold_mine(cell, by_roads)).collect();
        let sown = count.min(sites.len());
        for _ in 0..sown {
            // The original is off by one, so the first site is twice as likely and the last is left until the end.
            let cell = sites.remove((self.range(sites.len() as i32) - 1).max(0) as usize);
            let (y, x) = (self.range(25) - 10, self.range(25) - 10);
            self.lay_mine(cell.centre() + Vec3::pixels(x, y, 0));
        }
        count - sown
    }

    /// The original's test passes over half of the roads and of the grass.
    fn can_hold_mine(&self, cell: CellId, by_roads: bool) -> bool {
        let (grid, pad) = (&self.world.grid, self.world.army(Team::FIRST).pad.cell);
        let by_pad = (cell.column() - pad.column()).abs() <= 1 && (cell.row() - pad.row()).abs() <= 1;
        let mut neighbours =
            [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().filter_map(|(columns, rows)| cell.offset(columns, rows));
        let suits = match grid[cell].terrain() {
            0x50..=0x53 => true,
            0 | 3 | 0x34..=0x37 | 0x40..=0x47 => {
                !by_roads || neighbours.any(|near| terrain::PAVED.contains(&grid[near].terrain()))
            }
            _ => false,
        };
        suits && grid[cell].scenery() == 0 && !by_pad
    }
}
