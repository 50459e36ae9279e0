//! Running the scripts with which explosions make sounds, do damage and bring scenery down.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::Explosion as Descriptor;
use openrf_data::program::model::RootModel;
use openrf_data::program::shape::Bounds;

use super::instruction::{Demolition, Instruction, decode, script_at};
use super::{DamageBox, KEY, Place};
use crate::Context;
use crate::scenery::{self, OVERWHELMING, SceneryDamage};
use crate::weapon::debris::{self, Burst, Set};
use crate::world::{Cell, CellId, Model, Slot, Team, TimerAction};

/// A script that branches in a circle would otherwise never give way.
const INSTRUCTIONS_PER_UPDATE: u32 = 256;

struct Reader<'a> {
    descriptor: &'a Descriptor,
    label: Option<i8>,
    offset: u16,
    /// How many more instructions may run in this update.
    budget: u32,
}

impl Reader<'_> {
    fn peek(&self) -> (Instruction, u16) {
        decode(script_at(self.descriptor, self.label), self.offset)
    }

    fn advance(&mut self, size: u16) {
        self.offset = self.offset.saturating_add(size);
    }

    /// Nothing skips past an end.
    fn skip(&mut self, mut count: i32) {
        while count > 0 {
            count -= 1;
            match self.peek() {
                (Instruction::End, _) => return,
                // The original's table of sizes has a damage box one byte short.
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
    let place = cx.explosion_mut(KEY, slot).place;
    let Some(offset) = place.offset(descriptor) else { return };
    let mut reader = Reader { descriptor, label: place.label, offset, budget: INSTRUCTIONS_PER_UPDATE };
    while run_instruction(cx, slot, &mut reader) {}
    // A script that begins with a wait has reached its first pause without moving.
    if reader.label != place.label || reader.offset != offset || offset == 0 {
        cx.explosion_mut(KEY, slot).place = Place::at(descriptor, reader.label, reader.offset);
    }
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
                reader.label = Some(label);
                reader.offset = 0;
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
        (if scenery == 0 { Model::None } else { Model::Scenery(scenery) }, Some(set))
    } else {
        let model_label = -1 - operand;
        let set = descriptor.labels.get(&(i16::from(model_label) + 1)).and_then(|label| label.debris_set);
        (Model::Label(cx.explosion_mut(KEY, slot).blast, model_label), set)
    };
    let (Some(first), Some(set)) = (model.part(program), set) else { return };
    let position = if program.part(first).jittered { cx.world().grid.jittered(cell.centre()) } else { cell.centre() };
    let burst =
        Burst { set: Set::Numbered(set), team: cx.body(slot).team, position, heading: Angle::ZERO, pitch: Angle::ZERO };
    for part in 0..program.chain(Some(first)).count() {
        debris::burst(cx, model, part as u8, burst, |_| Vec3::ZERO);
    }
}
