//! Flags, gates, scattered mines, the music's cues, and how a game ends.

pub mod flag;
pub mod gate;
pub mod minefield;
pub mod music;

use minicbor::{Decode, Encode};

use crate::world::Team;

/// Fixed for a battle. docs/architecture.md lists the differences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Rules {
    /// The reference port's, to the bit.
    #[default]
    #[n(0)]
    Reference,
    /// Those of ordinary play.
    #[n(1)]
    Original,
}

/// If a step decides it more than once, the last decision stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Outcome {
    #[n(0)]
    Won(#[n(0)] Team),
    /// A loss for one player, and a draw for two.
    #[n(1)]
    Nobody,
}

impl Outcome {
    pub fn winner(self) -> Option<Team> {
        match self {
            Outcome::Won(team) => Some(team),
            Outcome::Nobody => None,
        }
    }
}
