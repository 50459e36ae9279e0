//! The little language in which explosions make sounds, do damage and bring scenery down.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::Explosion as Descriptor;
use openrf_data::program::model::RootModel;
use openrf_data::program::shape::Bounds;

use super::{DamageBox, KEY};
use crate::Context;
use crate::scenery::{self, OVERWHELMING, SceneryDamage};
use crate::weapon::debris::{self, Burst, Set};
use crate::world::{Cell, CellId, Model, Slot, Team, TimerAction};

/// A script that branches in a circle would otherwise never give way.
const INSTRUCTIONS_PER_UPDATE: u32 = 256;

/// Where a script has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Place {
    /// The label that it last branched to.
    #[n(0)]
    label: Option<i8>,
    #[n(1)]
    offset: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    End,
    Yield,
    Wait {
        frame: i8,
    },
    Sound(i8),
    Flash(i8),
    Plain,
    SetFrame(i8),
    MaybeSkip {
        count: i8,
        chances: i8,
        out_of: i8,
    },
    BranchIfEven(i8),
    Delete,
    Model(i8),
    Box(DamageBox),
    BoxSize(i8),
    Nothing,
    Detach,
    PickOne(i8),
    /// These do nothing in an explosion that has no cell.
    OnCell(Demolition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Demolition {
    Collapse,
    ReplaceNeighbour { dx: i8, dy: i8, old: i8, new: i8 },
    Shatter(i8),
    WreckNeighbourWithScenery { dx: i8, dy: i8, scenery: i8 },
    WreckNeighbourOnTerrain { dx: i8, dy: i8, terrain: i8 },
    CollapseLater { ticks: i8 },
    SetTeam { scenery: i8, team: i8 },
}

struct Reader<'a> {
    descriptor: &'a Descriptor,
    place: Place,
    budget: u32,
}

impl Reader<'_> {
    /// The next instruction and its size. An unknown opcode is an end, and so is anything beyond the script.
    fn peek(&self) -> (Instruction, u16) {
        use {Demolition::*, Instruction::*};
        let script = match self.place.label {
            None => &self.descriptor.script[..],
            Some(label) => self.descriptor.labels.get(&label.into()).map_or(&[][..], |label| &label.script),
        };
        let [opcode, a, b, c, d, e, f] = std::array::from_fn(|index| {
            script.get(usize::from(self.place.offset) + index).map_or(0, |byte| byte.cast_signed())
        });
        let pixels = |operand: i8| Fix::from_int(operand.into());
        match opcode {
            1 => (Yield, 1),
            2 => (Wait { frame: a }, 2),
            3 => (Sound(a), 2),
            4 => (OnCell(Collapse), 1),
            5 => (OnCell(ReplaceNeighbour { dx: a, dy: b, old: c, new: d }), 5),
            6 => (Flash(a), 2),
            7 => (Plain, 1),
            8 => (SetFrame(a), 2),
            9 => (MaybeSkip { count: a, chances: b, out_of: c }, 4),
            10 => (BranchIfEven(a), 2),
            11 => (Delete, 1),
            12 => (Model(a), 2),
            13 => {
                let bounds = Bounds::centred(pixels(c) >> 1, pixels(d) >> 1);
                (Box(DamageBox { bounds, low: pixels(a), high: pixels(b), mask: e.cast_unsigned(), damage: f }), 7)
            }
            14 => (BoxSize(a), 2),
            15 => (Nothing, 3),
            16 => (Detach, 1),
            17 => (OnCell(Shatter(a)), 2),
            18 => (OnCell(WreckNeighbourWithScenery { dx: a, dy: b, scenery: c }), 4),
            19 => (OnCell(WreckNeighbourOnTerrain { dx: a, dy: b, terrain: c }), 4),
            20 => (PickOne(a), 2),
            21 => (OnCell(CollapseLater { ticks: a }), 2),
            22 => (OnCell(SetTeam { scenery: a, team: b }), 3),
            _ => (End, 0),
        }
    }

    fn advance(&mut self, size: u16) {
        self.place.offset = self.place.offset.saturating_add(size);
    }

    /// Nothing skips past an end.
    fn skip(&mut self, mut count: i32) {
        while count > 0 {
            count -= 1;
            match self.peek() {
                (Instruction::End, _) => return,
                // The original's table has this one a byte short.
                (Instruction::Box(_), size) => self.advance(size - 1),
                (Instruction::PickOne(alternatives), size) => {
                    count = count.saturating_add(alternatives.max(0).into());
                    self.advance(size);
                }
                (_, size) => self.advance(size),
            }
        }
    }
}

pub(super) fn run(cx: &mut Context, slot: Slot, descriptor: &Descriptor) {
    let mut reader = Reader { descriptor, place: cx.explosion_mut(KEY, slot).place, budget: INSTRUCTIONS_PER_UPDATE };
    while run_instruction(cx, slot, &mut reader) {}
    cx.explosion_mut(KEY, slot).place = reader.place;
}

/// Says whether the script goes on in this update.
fn run_instruction(cx: &mut Context, slot: Slot, reader: &mut Reader) -> bool {
    let (instruction, size) = reader.peek();
    let explosion = *cx.explosion_mut(KEY, slot);
    if reader.budget == 0
        || matches!(instruction, Instruction::Wait { frame } if explosion.progress < Fix::from_int(frame.into()))
    {
        return false;
    }
    reader.budget -= 1;
    reader.advance(size);
    match instruction {
        Instruction::End | Instruction::Yield => return false,
        Instruction::Wait { .. } | Instruction::Nothing => {}
        Instruction::Sound(number) => {
            let sounds = &cx.program().sounds.script;
            cx.play(usize::try_from(number).ok().and_then(|number| *sounds.get(number)?), slot);
        }
        Instruction::Flash(0) => cx.set_model(slot, Model::Root(RootModel::GroundFlash0)),
        Instruction::Flash(1) => cx.set_model(slot, Model::Root(RootModel::GroundFlash1)),
        Instruction::Flash(_) => cx.set_model(slot, Model::None),
        Instruction::Plain => cx.set_model(slot, Model::Root(RootModel::Explosion)),
        Instruction::SetFrame(frame) => {
            cx.explosion_mut(KEY, slot).progress = Fix::from_int(frame.into()) + Fix(explosion.progress.0 & 0xffff)
        }
        Instruction::MaybeSkip { count, chances, out_of } => {
            if cx.random_below(out_of.into()) < chances.into() {
                reader.skip(count.into());
            }
        }
        Instruction::BranchIfEven(label) => {
            if !cx.body(slot).id.is_odd() {
                reader.place = Place { label: Some(label), offset: 0 };
            }
        }
        Instruction::Delete => cx.destroy_later(slot),
        Instruction::Model(label) => {
            if explosion.damage_box.is_none() {
                cx.set_model(slot, Model::Label(explosion.blast, label));
            }
        }
        Instruction::Box(damage_box) => {
            cx.explosion_mut(KEY, slot).damage_box = Some(damage_box);
            cx.set_model(slot, Model::Root(RootModel::Explosion));
        }
        Instruction::BoxSize(pixels) => {
            let size = Fix::from_int(pixels.into());
            cx.explosion_mut(KEY, slot).damage_box = explosion.damage_box.map(|old| DamageBox {
                bounds: Bounds::centred(size, size),
                low: -size,
                high: size,
                ..old
            });
        }
        Instruction::Detach => cx.set_parent(slot, None),
        Instruction::PickOne(count) => pick_one(cx, slot, reader, count.into()),
        Instruction::OnCell(demolition) => {
            if let Some(cell) = explosion.cell {
                demolish(cx, slot, reader.descriptor, cell, demolition);
            }
        }
    }
    true
}

/// The original skips one too many afterwards, so the instruction that follows the alternatives is lost.
fn pick_one(cx: &mut Context, slot: Slot, reader: &mut Reader, count: i32) {
    let choice = cx.random_below(count);
    reader.skip(choice);
    match reader.peek() {
        (Instruction::Wait { .. }, size) => reader.advance(size),
        _ => _ = run_instruction(cx, slot, reader),
    }
    reader.skip(count.wrapping_sub(choice));
}

fn demolish(cx: &mut Context, slot: Slot, descriptor: &Descriptor, cell: CellId, demolition: Demolition) {
    let here = cx.world().grid[cell];
    let neighbour = |dx: i8, dy: i8, field: fn(Cell) -> u8, wanted: i8| {
        cell.offset(dx.into(), dy.signum().into()).filter(|&near| field(cx.world().grid[near]).cast_signed() == wanted)
    };
    let victim = match demolition {
        Demolition::WreckNeighbourWithScenery { dx, dy, scenery } => neighbour(dx, dy, Cell::scenery, scenery),
        Demolition::WreckNeighbourOnTerrain { dx, dy, terrain } => neighbour(dx, dy, Cell::terrain, terrain),
        Demolition::ReplaceNeighbour { dx, dy, old, new } => {
            if let Some(near) = neighbour(dx, dy, Cell::scenery, old) {
                cx.place_scenery(near, new.cast_unsigned(), cx.world().grid[near].team());
            }
            return;
        }
        Demolition::Collapse => return scenery::leave_ruin(cx, cell, here.scenery(), here.team()),
        Demolition::Shatter(operand) => return shatter(cx, slot, descriptor, cell, operand),
        Demolition::CollapseLater { ticks } => {
            cx.cell_mut(cell).set_scenery(0);
            return cx.after(ticks.into(), TimerAction::LeaveRuin { cell, scenery: here.scenery(), team: here.team() });
        }
        Demolition::SetTeam { scenery, team } => {
            if here.scenery().cast_signed() == scenery {
                cx.cell_mut(cell).set_team(Team(team.cast_unsigned()));
            }
            return;
        }
    };
    if let Some(victim) = victim {
        scenery::damage(cx, victim, SceneryDamage::new(OVERWHELMING, slot));
    }
}

/// The operand is a debris set for the cell's own scenery or, negated, the second of two labels: a model and a set.
fn shatter(cx: &mut Context, slot: Slot, descriptor: &Descriptor, cell: CellId, operand: i8) {
    let program = cx.program();
    let scenery = cx.world().grid[cell].scenery();
    let (model, set) = if let Ok(set) = u8::try_from(operand) {
        (program.scenery(scenery).model.filter(|_| scenery != 0), Some(set))
    } else {
        let label = |number: i16| descriptor.labels.get(&number);
        let second = -i16::from(operand);
        (label(second - 1).and_then(|label| label.model), label(second).and_then(|label| label.debris_set))
    };
    let (Some(first), Some(set)) = (model, set) else { return };
    let position = if program.part(first).jittered { cx.world().grid.jittered(cell.centre()) } else { cell.centre() };
    let burst =
        Burst { set: Set::Numbered(set), team: cx.body(slot).team, position, heading: Angle::ZERO, pitch: Angle::ZERO };
    for (part, _) in program.chain(model) {
        debris::burst(cx, Some(part), burst, |_| Vec3::ZERO);
    }
}
