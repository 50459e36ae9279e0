//! Whom player 1 plays against.

use minicbor::{Decode, Encode};
use openrf_computer::Strength;
use openrf_data::{Players, ScoreName};

use crate::records::Preferences;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum Opponent {
    #[n(0)]
    Nobody,
    #[n(1)]
    Person,
    #[n(2)]
    Computer(#[n(0)] Strength),
}

impl Opponent {
    pub fn players(self) -> Players {
        if self == Self::Nobody { Players::One } else { Players::Two }
    }

    /// The names that a game is tallied under. The computer's has a character that no player can type.
    pub fn names(self, preferences: &Preferences) -> [ScoreName; 2] {
        let [first, second] = preferences.players.map(|player| player.name);
        match self {
            Self::Computer(strength) => [first, ScoreName::new(&format!("{} (CPU)", strength.name()))],
            Self::Nobody | Self::Person => [first, second],
        }
    }
}
