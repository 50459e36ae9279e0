//! What the search found. It holds addresses and the names of tests, and none of the game's data, so an owner can
//! publish it.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::edition::Hex;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SearchReport {
    pub blocks: Vec<BlockReport>,
    /// What looked wrong but refuses no program.
    pub doubts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BlockReport {
    pub name: String,
    /// That of the chosen candidate.
    pub shift: Option<Hex>,
    pub candidates: Vec<Candidate>,
    pub failure: Option<String>,
}

/// A place where a block's anchor was found, or was known to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    pub address: Hex,
    pub shift: Hex,
    /// The names of the confirmations that fail there.
    pub failed: Vec<String>,
}

impl SearchReport {
    pub(crate) fn nothing_has_moved(&self) -> bool {
        self.blocks.iter().all(|block| block.shift.is_none_or(|shift| shift == Hex(0)))
    }
}

/// A line for each block.
impl Display for SearchReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for BlockReport { name, shift, candidates, failure } in &self.blocks {
            match (failure, shift) {
                (Some(failure), _) => write!(f, "{name}: FAILED, as {failure}")?,
                (None, Some(shift)) => write!(f, "{name}: moved by {shift}")?,
                (None, None) => write!(f, "{name}: absent")?,
            }
            for Candidate { address, failed, .. } in candidates {
                write!(f, "; candidate {address}")?;
                if !failed.is_empty() {
                    write!(f, " (fails {})", failed.join(", "))?;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
