//! Where an explosion's script has got to, in terms that still hold when a later release edits the script.

use minicbor::{Decode, Encode};
use openrf_data::program::effect::Explosion as Descriptor;

use super::instruction::{Instruction, decode, in_order, script_at};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Place {
    /// The label that it last branched to.
    #[n(0)]
    pub(super) label: Option<i8>,
    #[n(1)]
    stop: Stop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
enum Stop {
    #[default]
    #[n(0)]
    Start,
    /// At one of the script's waits and yields, which are counted together from 0.
    #[n(1)]
    Pause(#[n(0)] u16),
    #[n(2)]
    End,
    /// A script can also be stopped for running too long, or after skipping into the middle of a damage box. Such a
    /// place has no name, so it holds only for a script with the same checksum. Any other script ends there.
    #[n(3)]
    Unnamed {
        #[n(0)]
        offset: u16,
        #[n(1)]
        checksum: u32,
    },
}

impl Place {
    /// Names a byte offset. One that the script could never reach stands for the next pause.
    pub fn at(descriptor: &Descriptor, label: Option<i8>, offset: u16) -> Place {
        let script = script_at(descriptor, label);
        let next_pause = (0..).zip(pauses(script)).find(|&(_, pause)| pause >= offset);
        let stop = match next_pause {
            Some((number, pause)) if pause == offset || !can_reach(script, offset) => Stop::Pause(number),
            _ if offset == 0 => Stop::Start,
            _ if decode(script, offset).0 == Instruction::End || !can_reach(script, offset) => Stop::End,
            _ => Stop::Unnamed { offset, checksum: checksum(script) },
        };
        Place { label, stop }
    }

    /// The byte offset to go on from, unless the script is over.
    pub(super) fn offset(self, descriptor: &Descriptor) -> Option<u16> {
        let script = script_at(descriptor, self.label);
        match self.stop {
            Stop::Start => Some(0),
            Stop::Pause(number) => pauses(script).nth(number.into()),
            Stop::End => None,
            Stop::Unnamed { offset, checksum: expected } => (checksum(script) == expected).then_some(offset),
        }
    }
}

/// The offsets from which a paused script goes on. It stays on a wait, but has passed a yield.
fn pauses(script: &[u8]) -> impl Iterator<Item = u16> {
    in_order(script).filter_map(|(offset, instruction)| match instruction {
        Instruction::Wait { .. } => Some(offset),
        Instruction::Yield => Some(offset + 1),
        _ => None,
    })
}

/// Skipping a damage box lands on its last operand, so after one of those any byte may be taken for an opcode.
fn can_reach(script: &[u8], offset: u16) -> bool {
    in_order(script).any(|(at, instruction)| at == offset || at < offset && matches!(instruction, Instruction::Box(_)))
}

fn checksum(script: &[u8]) -> u32 {
    script.iter().fold(0, |sum: u32, &byte| sum.wrapping_mul(257).wrapping_add(byte.into()))
}
