//! How deep the water is.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};

use super::overlap::overlaps;
use super::{Placed, Solid};
use crate::scenery::{number, terrain};
use crate::world::{CellId, Slot, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Water {
    #[default]
    #[n(0)]
    Dry,
    #[n(1)]
    Shallow,
    #[n(2)]
    Deep,
}

impl World {
    /// On a coast, an object is in or out of the water by the first part of its shape.
    pub fn water_under(&self, program: &Program, slot: Slot) -> Water {
        let placed = self.placed(program, slot);
        let part = placed
            .shape
            .part(0, self.carry_over.sweep)
            .unwrap_or_else(|| Solid::new(&program.terrain.water_point, None));
        self.water(program, self.pool[slot].home(), placed.with(part))
    }

    pub fn water_at(&self, program: &Program, point: Vec3) -> Water {
        self.water(program, CellId::at(point), Placed::upright(Solid::new(&program.terrain.water_point, None), point))
    }

    fn water(&self, program: &Program, cell: CellId, part: Placed<Solid>) -> Water {
        let ground = self.grid[cell];
        if part.position.z > Fix::ONE || number::is_bridge(ground.scenery()) {
            return Water::Dry;
        }
        match ground.terrain() {
            terrain::SHALLOW_WATER | 24..=39 => Water::Shallow,
            terrain::DEEP_WATER => Water::Deep,
            kind @ 4..=23 => {
                let coast = &program.terrain.coasts[usize::from(kind) - 4];
                let Some(shore) = &coast.part else { return Water::Dry };
                let shore = Placed { shape: Solid::new(shore, None), position: cell.centre(), heading: coast.turn };
                if overlaps(&part, &shore, self.moving) == coast.part_is_water { Water::Shallow } else { Water::Dry }
            }
            kind @ 40..=51 => {
                let shallows = program.terrain.shallows[usize::from(kind) - 40];
                if shallows.contains(part.position - cell.centre()) { Water::Shallow } else { Water::Deep }
            }
            _ => Water::Dry,
        }
    }
}
