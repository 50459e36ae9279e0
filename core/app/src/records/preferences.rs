//! What the players have chosen in the menus.

use minicbor::{Decode, Encode};
use openrf_data::ScoreName;
use openrf_sim::Steering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Player {
    #[n(0)]
    pub name: ScoreName,
    #[n(1)]
    pub steering: Steering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Preferences {
    /// By port.
    #[n(0)]
    pub players: [Player; 2],
}

impl Default for Preferences {
    fn default() -> Self {
        let player = |name| Player { name: ScoreName::new(name), steering: Steering::Relative };
        Self { players: ["Player 1", "Player 2"].map(player) }
    }
}
