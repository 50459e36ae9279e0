//! How a game ended. It is the same on every machine, and each reads its own player's verdict from it.

use std::fmt::Display;

use minicbor::{Decode, Encode};
use openrf_sim::World;
use openrf_sim::world::Losses;
use openrf_text::{Text, Texts, display_with};

use super::Game;
use crate::Role;
use crate::clock::battle_milliseconds;
use crate::maps::MapId;
use crate::opponent::Opponent;
use crate::records::{Contestant, Preferences};

/// A game has two sides: pad 1's, and its opponent's, whichever teams they ended up driving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Side {
    #[n(0)]
    First,
    #[n(1)]
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Report {
    #[n(0)]
    pub map: MapId,
    #[n(1)]
    pub opponent: Opponent,
    #[n(2)]
    pub is_swapped: bool,
    #[n(3)]
    pub winner: Option<Side>,
    #[n(4)]
    pub milliseconds: u32,
    /// By side.
    #[n(5)]
    pub losses: [Losses; 2],
    #[n(6)]
    pub has_cheated: bool,
}

/// What a game's end means to whoever sits at this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Victory,
    /// Of one of two people who share the screen.
    VictoryOf(Side),
    FlagLostTo(Side),
    NoJeepLeft,
    Draw,
}

impl Report {
    /// With no losses, which take the map to count.
    pub fn of(game: &Game, world: &World) -> Self {
        let (is_swapped, winner) = (game.is_swapped(), world.outcome.and_then(|outcome| outcome.winner()));
        Self {
            map: game.map,
            opponent: game.opponent,
            is_swapped,
            winner: winner.map(|team| Side::BOTH[team.index() ^ usize::from(is_swapped)]),
            milliseconds: battle_milliseconds(world),
            losses: Default::default(),
            has_cheated: game.has_cheated,
        }
    }

    pub fn is_solo_win(&self) -> bool {
        self.opponent == Opponent::Nobody && self.winner == Some(Side::First)
    }

    /// Whether it goes into the best times, if it is short enough.
    pub fn sets_a_time(&self) -> bool {
        self.is_solo_win() && !self.map.is_random() && !self.has_cheated
    }

    pub fn verdict(&self, netplay: Option<Role>) -> Verdict {
        let own_side = match self.opponent {
            Opponent::Person => netplay.map(|role| Side::BOTH[role.port()]),
            Opponent::Nobody | Opponent::Computer(_) => Some(Side::First),
        };
        match (self.winner, own_side) {
            (Some(winner), None) => Verdict::VictoryOf(winner),
            (winner, _) if winner.is_some() && winner == own_side => Verdict::Victory,
            _ if self.opponent == Opponent::Nobody => Verdict::NoJeepLeft,
            (Some(winner), _) => Verdict::FlagLostTo(winner),
            (None, _) => Verdict::Draw,
        }
    }

    pub fn contestant(&self, side: Side, preferences: &Preferences) -> Contestant {
        self.opponent.contestants(preferences)[side as usize]
    }

    /// One sentence that says why the game ended.
    pub fn reason(&self, verdict: Verdict, preferences: &Preferences, texts: &Texts) -> impl Display {
        let (sentence, side) = match verdict {
            Verdict::Victory => (Text::YouBroughtTheFlagHome, Side::First),
            Verdict::VictoryOf(side) => (Text::PlayerBroughtTheFlagHome, side),
            Verdict::FlagLostTo(side) => (Text::PlayerCapturedYourFlag, side),
            Verdict::NoJeepLeft => (Text::NoJeepLeft, Side::First),
            Verdict::Draw => (Text::NeitherHasAJeep, Side::First),
        };
        let player = self.contestant(side, preferences).shown(texts);
        display_with(move |f| texts.fill(sentence, &[("player", &player)]).fmt(f))
    }
}

impl Verdict {
    pub fn is_victory(self) -> bool {
        matches!(self, Self::Victory | Self::VictoryOf(_))
    }

    pub fn heading(self) -> Text {
        match self {
            Self::Victory | Self::VictoryOf(_) => Text::Victory,
            Self::FlagLostTo(_) | Self::NoJeepLeft => Text::Defeat,
            Self::Draw => Text::Draw,
        }
    }
}
