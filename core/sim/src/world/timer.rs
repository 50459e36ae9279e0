//! Things that happen after a delay.

use minicbor::{Decode, Encode};

use crate::world::{CellId, Team, Tick};

pub(super) const MAX_TIMERS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Timer {
    #[n(0)]
    pub due: Tick,
    #[n(1)]
    pub action: TimerAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum TimerAction {
    /// After running dry or sinking.
    #[n(0)]
    QuietReturn(#[n(0)] Team),
    /// After being destroyed.
    #[n(1)]
    FlyBack(#[n(0)] Team),
    #[n(2)]
    LeaveRuin {
        #[n(0)]
        cell: CellId,
        #[n(1)]
        scenery: u8,
        #[n(2)]
        team: Team,
    },
}
