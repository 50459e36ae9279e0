//! Whom player 1 plays against.

use minicbor::{Decode, Encode};
use openrf_computer::Strength;
use openrf_data::Players;
use openrf_text::Text;

use crate::records::{Contestant, Preferences};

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

    pub fn name_of_game(self) -> Text {
        match self {
            Self::Nobody => Text::OnePlayer,
            Self::Person => Text::TwoPlayers,
            Self::Computer(Strength::Recruit) => Text::AgainstARecruit,
            Self::Computer(Strength::Soldier) => Text::AgainstASoldier,
            Self::Computer(Strength::Veteran) => Text::AgainstAVeteran,
        }
    }

    /// Whom a game is tallied between, pad 1 first.
    pub fn contestants(self, preferences: &Preferences) -> [Contestant; 2] {
        let [first, second] = preferences.players.map(|player| Contestant::Person(player.name));
        match self {
            Self::Computer(strength) => [first, Contestant::Computer(strength)],
            Self::Nobody | Self::Person => [first, second],
        }
    }
}
