//! How well it plays. The weaker players know all that the strongest does, but take their time.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(index_only)]
pub enum Strength {
    #[n(0)]
    Recruit,
    #[n(1)]
    Soldier,
    #[n(2)]
    Veteran,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Recruit, Strength::Soldier, Strength::Veteran];

    pub fn name(self) -> &'static str {
        ["Recruit", "Soldier", "Veteran"][self as usize]
    }

    /// How far it pushes the stick.
    pub(crate) fn pace(self) -> Fix {
        [Fix(0x8000), Fix(0xc000), Fix::ONE][self as usize]
    }

    /// How long it takes to choose a vehicle.
    pub(crate) fn dawdling(self) -> i32 {
        [420, 180, 0][self as usize]
    }

    /// It fires in bursts, with pauses between them.
    pub(crate) fn is_ready_to_fire(self, now: Tick) -> bool {
        now.0 & 127 < [32, 72, 128][self as usize]
    }

    /// It goes after a jeep that threatens its flag, and aims ahead of what moves.
    pub(crate) fn is_trained(self) -> bool {
        self > Strength::Recruit
    }
}
