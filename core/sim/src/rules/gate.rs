//! A gate that is moving or open. A shut one is scenery. Its parent is the vehicle that holds it open.

use crate::collision::{Placed, Shape};
use crate::prelude::*;
use crate::scenery::number;

const WIDE_OPEN: Fix = Fix::from_int(15);
const SPEED: Fix = Fix::HALF;
const HINGE: Fix = Fix::from_int(16);
/// Shut for longer, it is scenery again and can be opened anew.
const RESTING_TICKS: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gate {
    /// The shut gate that it stands in for.
    #[n(0)]
    pub scenery: u8,
    /// How far each leaf has slid.
    #[n(1)]
    pub opening: Fix,
    #[n(2)]
    closing: bool,
    #[n(3)]
    shut_ticks: u8,
    /// The opening that its shape has; `None` until its first update.
    #[n(4)]
    leaves: Option<Fix>,
}

impl Gate {
    pub fn shape<'a>(&self, program: &'a Program) -> Shape<'a> {
        let slides_north_south = self.scenery == number::GATE_IN_NORTH_SOUTH_WALL;
        let leaves = &program.terrain.gate_leaves[usize::from(slides_north_south)];
        let mut offsets = leaves.each_ref().map(|leaf| leaf.offset);
        if let Some(opening) = self.leaves {
            for (offset, place) in offsets.iter_mut().zip([-HINGE - opening, HINGE + opening]) {
                *(if slides_north_south { &mut offset.y } else { &mut offset.x }) = place;
            }
        }
        Shape::Leaves(leaves, offsets)
    }
}

impl Sim<'_> {
    pub fn open_gate(&mut self, cell: CellId, opener: Slot) {
        let shut = self.world.grid[cell];
        let model = match shut.scenery() {
            _ if shut.hit_points() == 0 => return,
            number::GATE_IN_EAST_WEST_WALL => RootModel::GateInEastWestWall,
            number::GATE_IN_NORTH_SOUTH_WALL => RootModel::GateInNorthSouthWall,
            _ => return,
        };
        let gate = Kind::Gate(Gate { scenery: shut.scenery(), ..Gate::default() });
        let Some(slot) = self.create(gate, Model::Root(model), shut.team(), cell.centre()) else { return };
        self.play(SoundId::GATE_MOVING, slot);
        self.world.pool.set_parent(slot, Some(opener));
        self.world.grid[cell].set_scenery(0);
    }

    /// Only something that does not react to touches, such as a wreck, stops it closing: it can shut on a vehicle.
    pub(crate) fn update_gate(&mut self, slot: Slot) {
        if self.world.cell_under(slot).hit_points() == 0 {
            return self.doom(slot);
        }
        let dt = self.dt();
        let gate = self.gate(slot);
        let (before, goal) = (gate.opening, if gate.closing { Fix::ZERO } else { WIDE_OPEN });
        gate.opening = before.approach(goal, SPEED * dt);
        if gate.opening == Fix::ZERO {
            let shut_ticks = gate.shut_ticks;
            gate.shut_ticks = shut_ticks.saturating_add(dt as u8);
            if shut_ticks == 0 {
                self.play(SoundId::GATE_SHUT, slot);
            }
            if self.gate(slot).shut_ticks > RESTING_TICKS {
                return self.doom(slot);
            }
        } else {
            gate.shut_ticks = 0;
        }
        self.place_leaves(slot);
        if before > goal && self.is_blocked(slot) {
            let gate = self.gate(slot);
            (gate.opening, gate.closing) = (before, false);
            self.place_leaves(slot);
        }
        if self.world.cell_under(slot).hit_points() == 0 {
            self.destroy(slot);
        }
    }

    /// At its widest, it starts to close if its opener has left.
    fn place_leaves(&mut self, slot: Slot) {
        let (program, body) = (self.program(), self.body(slot));
        let gate = self.gate(slot);
        gate.leaves = Some(gate.opening);
        let zone = Placed::upright(Shape::Stored(std::slice::from_ref(&program.terrain.gate_zone)), body.position);
        if gate.opening == WIDE_OPEN
            && !body.parent().is_some_and(|opener| self.hits(zone, self.world.placed(program, opener)))
        {
            self.gate(slot).closing = true;
            self.play(SoundId::GATE_MOVING, slot);
        }
    }

    pub(crate) fn end_gate(&mut self, slot: Slot) {
        let scenery = self.gate(slot).scenery;
        self.restore_scenery(slot, scenery);
    }
}
