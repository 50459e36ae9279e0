//! Checks a world that came from outside.
//!
//! Arithmetic wraps and indices are masked, so any value is safe to play with. What must hold is the structure:
//! lists and chains that end, and that agree with the objects on them.

use super::{List, POOL_SIZE};
use crate::world::{CellId, Kind, Slot, Tick, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidWorld {
    #[error("the battlefield has the wrong size")]
    Size,
    #[error("a part of its map is given twice, or is off the map")]
    Stretches,
    #[error("its clock is out of range")]
    Clock,
    #[error("its object lists are broken")]
    Lists,
    #[error("its objects are not in their cells")]
    Cells,
    #[error("it refers to an object that cannot exist")]
    Reference,
}

pub(super) fn require(holds: bool, fault: InvalidWorld) -> Result<(), InvalidWorld> {
    if holds { Ok(()) } else { Err(fault) }
}

fn in_pool(slot: Slot) -> bool {
    (1..POOL_SIZE).contains(&usize::from(slot.0))
}

impl World {
    pub fn validate(&self) -> Result<(), InvalidWorld> {
        require((0..=1).contains(&self.dt) && self.now >= Tick(0), InvalidWorld::Clock)?;
        require(self.carry_over.serial.is_multiple_of(POOL_SIZE as u32), InvalidWorld::Reference)?;
        self.validate_lists()?;
        self.validate_cells()?;
        let pool = &self.pool;
        let mut pending_destruction = [false; POOL_SIZE];
        let once_each = |&slot: &Slot| {
            in_pool(slot) && pool.is_live(slot) && !std::mem::replace(&mut pending_destruction[slot.index()], true)
        };
        require(pool.pending_destruction.iter().all(once_each), InvalidWorld::Reference)?;
        let has_live_parent = |slot| pool[slot].parent().is_none_or(|parent| in_pool(parent) && pool.is_live(parent));
        require(Slot::all().all(has_live_parent), InvalidWorld::Reference)
    }

    /// Each slot is on one list, and on one that suits its kind.
    fn validate_lists(&self) -> Result<(), InvalidWorld> {
        let pool = &self.pool;
        let mut listed = 0;
        for list in List::ALL {
            let mut previous = None;
            // A cycle would come back to a slot from a second predecessor.
            for slot in pool.list(list) {
                let suits = match pool.kind(slot) {
                    Kind::Free => list == List::Free,
                    Kind::Probe(_) => false,
                    Kind::Remains(_) => list != List::Free,
                    Kind::Mine(_) | Kind::Debris(_) => matches!(list, List::Active | List::Inactive),
                    _ => list == List::Active,
                };
                let linked = pool.is_on(slot, list) && pool[slot].previous.get() == previous;
                require(in_pool(slot) && suits && linked && pool[slot].id.slot() == slot, InvalidWorld::Lists)?;
                previous = Some(slot);
                listed += 1;
            }
            require(pool.ends[list as usize].back == previous, InvalidWorld::Lists)?;
        }
        require(listed == POOL_SIZE - 1 && !pool.is_live(Slot(0)), InvalidWorld::Lists)
    }

    /// Each object is in the chain of its cell, and the chains hold nothing else.
    fn validate_cells(&self) -> Result<(), InvalidWorld> {
        let pool = &self.pool;
        let mut chained = [false; POOL_SIZE];
        let mut chains = 0;
        for slot in Slot::all() {
            require(pool[slot].cell().is_some() == pool.is_live(slot), InvalidWorld::Cells)?;
            let Some(cell) = pool[slot].cell().filter(|&cell| self.grid[cell].first_object() == Some(slot)) else {
                continue;
            };
            require(cell <= CellId::OUTSIDE, InvalidWorld::Cells)?;
            chains += 1;
            for member in pool.in_cell(self.grid[cell]) {
                let first_time = !std::mem::replace(&mut chained[member.index()], true);
                require(in_pool(member) && first_time && pool[member].cell() == Some(cell), InvalidWorld::Cells)?;
            }
        }
        require(
            self.grid.occupied_cells() == chains && pool.live().all(|slot| chained[slot.index()]),
            InvalidWorld::Cells,
        )
    }
}
