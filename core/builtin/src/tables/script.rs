//! The language of explosion scripts.

use super::debris::Set;
use super::parts;
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::Model;

/// A neighbouring cell, as columns east and rows south.
pub type Neighbour = [i8; 2];

#[derive(Clone, Debug)]
pub enum Op {
    /// Goes on in the next update.
    Yield,
    /// Waits for an animation frame.
    Wait(i8),
    /// Plays an event of the list that scripts can reach.
    Sound(u8),
    /// Turns the cell's scenery into its ruin.
    Collapse,
    ReplaceScenery {
        at: Neighbour,
        from: u8,
        to: u8,
    },
    /// Lights the ground with the small (0) or the large (1) flash, until `Plain`.
    Flash(u8),
    Plain,
    SetFrame(i8),
    /// Skips the next instruction so many times out of so many.
    MaybeSkip {
        times: i8,
        out_of: i8,
    },
    /// Half of all explosions run this instead of the rest.
    Branch(Vec<Op>),
    Delete,
    /// Shows a model in place of the sprites.
    Show(Model),
    /// Negative damage is dealt per tick.
    DamageBox {
        heights: [i8; 2],
        size: [i8; 2],
        mask: u8,
        damage: i8,
    },
    BoxRadius(i8),
    Nothing,
    Detach,
    /// Breaks the cell's scenery into debris.
    Shatter(Set),
    /// Breaks a model of the script's own into debris.
    Scatter(Model, Set),
    DestroyIfScenery {
        at: Neighbour,
        scenery: u8,
    },
    DestroyIfTerrain {
        at: Neighbour,
        terrain: u8,
    },
    /// Runs one of the alternatives. The engine then skips one instruction too many, so this must come last.
    OneOf(Vec<Op>),
    /// Empties the cell at once, and leaves the ruin after some ticks.
    CollapseAfter(i8),
    SetSide {
        scenery: u8,
        side: u8,
    },
}

/// Returns the addresses of the script and of its table of labels.
pub fn write(program: &mut ProgramWriter, script: &[Op]) -> [Word; 2] {
    let mut labels = Vec::new();
    let start = assemble(program, script, &mut labels);
    [start, if labels.is_empty() { 0 } else { program.store(labels) }]
}

fn assemble(program: &mut ProgramWriter, script: &[Op], labels: &mut Vec<Word>) -> Word {
    const END: u8 = 0;
    let code: Vec<_> = script.iter().map(|op| encode(program, op, labels)).collect();
    program.store(record![code, END])
}

fn encode(program: &mut ProgramWriter, op: &Op, labels: &mut Vec<Word>) -> Vec<u8> {
    let label = |labels: &mut Vec<Word>, word| {
        labels.push(word);
        labels.len() as i8 - 1
    };
    let (opcode, operands): (u8, Vec<u8>) = match op {
        Op::Yield => (1, vec![]),
        Op::Wait(frame) => (2, record![*frame]),
        Op::Sound(entry) => (3, vec![*entry]),
        Op::Collapse => (4, vec![]),
        Op::ReplaceScenery { at, from, to } => (5, record![*at, *from, *to]),
        Op::Flash(size) => (6, vec![*size]),
        Op::Plain => (7, vec![]),
        Op::SetFrame(frame) => (8, record![*frame]),
        Op::MaybeSkip { times, out_of } => (9, record![[1, *times, *out_of]]),
        Op::Branch(script) => {
            let target = assemble(program, script, labels);
            (10, record![label(labels, target)])
        }
        Op::Delete => (11, vec![]),
        Op::Show(model) => (12, record![label(labels, parts::write(program, None, model.clone(), &[]))]),
        Op::DamageBox { heights, size, mask, damage } => (13, record![*heights, *size, *mask, *damage]),
        Op::BoxRadius(radius) => (14, record![*radius]),
        Op::Nothing => (15, vec![0, 0]),
        Op::Detach => (16, vec![]),
        Op::Shatter(set) => (17, vec![*set as u8]),
        Op::Scatter(model, set) => {
            let first = label(labels, parts::write(program, None, model.clone(), &[]));
            label(labels, *set as Word);
            (17, record![-first - 1])
        }
        Op::DestroyIfScenery { at, scenery } => (18, record![*at, *scenery]),
        Op::DestroyIfTerrain { at, terrain } => (19, record![*at, *terrain]),
        Op::OneOf(choices) => {
            let code: Vec<_> = choices.iter().map(|choice| encode(program, choice, labels)).collect();
            (20, record![choices.len() as u8, code])
        }
        Op::CollapseAfter(ticks) => (21, record![*ticks]),
        Op::SetSide { scenery, side } => (22, vec![*scenery, *side]),
    };
    record![opcode, operands]
}
