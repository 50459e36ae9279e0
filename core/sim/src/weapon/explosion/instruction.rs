//! Reading the instructions of an explosion's script.

use openrf_data::math::Fix;
use openrf_data::program::effect::Explosion as Descriptor;
use openrf_data::program::shape::Bounds;

use super::DamageBox;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instruction {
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
pub(super) enum Demolition {
    Collapse,
    ReplaceNeighbour { dx: i8, dy: i8, old: i8, new: i8 },
    Shatter(i8),
    WreckNeighbourWithScenery { dx: i8, dy: i8, scenery: i8 },
    WreckNeighbourOnTerrain { dx: i8, dy: i8, terrain: i8 },
    CollapseLater { ticks: i8 },
    SetTeam { scenery: i8, team: i8 },
}

/// The script that starts at a label, or the explosion's main one.
pub(super) fn script_at(descriptor: &Descriptor, label: Option<i8>) -> &[u8] {
    match label {
        None => &descriptor.script,
        Some(label) => descriptor.labels.get(&label.into()).map_or(&[], |label| &label.script),
    }
}

/// The instruction at an offset, and its size. An unknown opcode is an end, and so is anything beyond the script.
#[inline]
pub(super) fn decode(script: &[u8], offset: u16) -> (Instruction, u16) {
    use {Demolition::*, Instruction::*};
    let [opcode, a, b, c, d, e, f] =
        std::array::from_fn(|index| script.get(usize::from(offset) + index).map_or(0, |byte| byte.cast_signed()));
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

/// Each instruction before the first end, with its offset.
pub(super) fn in_order(script: &[u8]) -> impl Iterator<Item = (u16, Instruction)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let offset = next;
        let (instruction, size) = decode(script, offset);
        next += size;
        (!matches!(instruction, Instruction::End)).then_some((offset, instruction))
    })
}
