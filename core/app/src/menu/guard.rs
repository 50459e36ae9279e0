//! Keeps the presses that were meant for the screen before from working a page that has not been read yet.

use minicbor::{Decode, Encode};

/// About 0.7 s: longer than the gaps in a run of presses, or between the repeats of a held direction.
const QUIET_STEPS: u8 = 45;

/// It is up until the pads have been left alone for a moment, and then stays down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Guard(#[n(0)] u8);

impl Guard {
    pub fn is_up(self) -> bool {
        self.0 < QUIET_STEPS
    }

    pub fn step(&mut self, is_quiet: bool) {
        if self.is_up() {
            self.0 = if is_quiet { self.0 + 1 } else { 0 };
        }
    }
}
