//! Tells a step back in time from the loading of a savestate. The frontend asks for both in the same way.

/// About 18 minutes at 60 Hz. Rewinding further than this is taken for loading.
const LENGTH: usize = 1 << 16;

/// Identifies a state by how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Frames since power-on.
    pub frame: u32,
    /// Of all input since then.
    pub input_hash: u32,
}

/// The input hash of each of the latest frames.
pub(super) struct History(Box<[u32]>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; LENGTH].into())
    }
}

impl History {
    pub fn note(&mut self, moment: Moment) {
        self.0[moment.frame as usize % LENGTH] = moment.input_hash;
    }

    /// Rollback, run-ahead and rewind all return to a frame that this machine has just been through, and at most
    /// `reach` frames at a time.
    pub fn is_step_back(&self, from: Moment, to: Moment, reach: u32) -> bool {
        from.frame.wrapping_sub(to.frame) <= reach && self.0[to.frame as usize % LENGTH] == to.input_hash
    }
}
