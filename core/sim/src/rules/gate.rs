//! A gate that is moving or open. A shut one is scenery. Its parent is the vehicle that holds it open.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::Fix;
use openrf_data::program::model::RootModel;
use openrf_data::program::sound::SoundId;

use crate::Context;
use crate::collision::{Placed, Shape};
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::scenery::{self, number};
use crate::world::{CellId, Kind, Model, Slot};

define_key!();

const WIDE_OPEN: Fix = Fix::from_int(15);
const SPEED: Fix = Fix::HALF;
const HINGE: Fix = Fix::from_int(16);
/// After so many ticks shut, a gate turns back into scenery and can be opened again.
const RESTING_TICKS: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gate {
    /// The shut gate that it stands in for.
    #[n(0)]
    scenery: u8,
    /// How far each leaf has slid.
    #[n(1)]
    opening: Fix,
    #[n(2)]
    closing: bool,
    #[n(3)]
    shut_ticks: u8,
    /// The opening that its shape has; `None` until its first update.
    #[n(4)]
    leaves: Option<Fix>,
}

getters!(Gate { scenery: u8, opening: Fix });
staging!(Gate { opening_mut -> opening: Fix });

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

pub fn open(cx: &mut Context, cell: CellId, opener: Slot) {
    let shut = cx.world().grid[cell];
    let model = match shut.scenery() {
        _ if shut.hit_points() == 0 => return,
        number::GATE_IN_EAST_WEST_WALL => RootModel::GateInEastWestWall,
        number::GATE_IN_NORTH_SOUTH_WALL => RootModel::GateInNorthSouthWall,
        _ => return,
    };
    let gate = Kind::Gate(Gate { scenery: shut.scenery(), ..Gate::default() });
    let Some(slot) = cx.create(gate, Model::Root(model), shut.team(), cell.centre()) else { return };
    cx.play(SoundId::GATE_MOVING, slot);
    cx.set_parent(slot, Some(opener));
    cx.cell_mut(cell).set_scenery(0);
}

/// Only something that does not react to touches, such as a wreck, stops it closing: it can shut on a vehicle.
pub(crate) fn update(cx: &mut Context, slot: Slot) {
    if cx.world().cell_under(slot).hit_points() == 0 {
        return cx.destroy_later(slot);
    }
    let dt = cx.dt();
    let gate = cx.gate_mut(KEY, slot);
    let before = gate.opening;
    let goal = if gate.closing { Fix::ZERO } else { WIDE_OPEN };
    gate.opening = before.approach(goal, SPEED * dt);
    if gate.opening == Fix::ZERO {
        let shut_ticks = gate.shut_ticks;
        gate.shut_ticks = shut_ticks.saturating_add(dt as u8);
        if shut_ticks == 0 {
            cx.play(SoundId::GATE_SHUT, slot);
        }
        if cx.gate_mut(KEY, slot).shut_ticks > RESTING_TICKS {
            return cx.destroy_later(slot);
        }
    } else {
        gate.shut_ticks = 0;
    }
    place_leaves(cx, slot);
    if before > goal && cx.is_blocked(slot) {
        let gate = cx.gate_mut(KEY, slot);
        gate.opening = before;
        gate.closing = false;
        place_leaves(cx, slot);
    }
    if cx.world().cell_under(slot).hit_points() == 0 {
        cx.destroy(slot);
    }
}

/// Moves its shape to its opening. At its widest, it starts to close if its opener has left.
fn place_leaves(cx: &mut Context, slot: Slot) {
    let program = cx.program();
    let body = cx.body(slot);
    let gate = cx.gate_mut(KEY, slot);
    gate.leaves = Some(gate.opening);
    let zone = Placed::upright(Shape::Stored(std::slice::from_ref(&program.terrain.gate_zone)), body.position);
    if gate.opening == WIDE_OPEN
        && !body.parent().is_some_and(|opener| cx.hits(zone, cx.world().placed(program, opener)))
    {
        cx.gate_mut(KEY, slot).closing = true;
        cx.play(SoundId::GATE_MOVING, slot);
    }
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let scenery = cx.gate_mut(KEY, slot).scenery;
    scenery::restore(cx, slot, scenery);
}
