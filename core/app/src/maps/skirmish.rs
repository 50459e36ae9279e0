//! Random maps. A state holds only what makes one, and each machine generates it for itself.

use std::sync::OnceLock;

use minicbor::{Decode, Encode};
use openrf_data::Players;

use super::{Listing, MapId};
use crate::opponent::Opponent;

/// All that decides a random map. The generator takes any values, so a loaded one needs no checking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Recipe {
    #[n(0)]
    pub seed: u32,
    #[n(1)]
    pub players: Players,
    /// 1 to 9.
    #[n(2)]
    pub level: u8,
}

/// What is chosen on the Skirmish page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Skirmish {
    #[n(0)]
    pub opponent: Opponent,
    #[n(1)]
    pub level: u8,
    #[n(2)]
    pub seed: u32,
}

impl Default for Skirmish {
    fn default() -> Self {
        Self { opponent: Opponent::Nobody, level: 2, seed: 0 }
    }
}

impl Skirmish {
    /// Few enough to be read out to a friend.
    pub const SEED_DIGITS: usize = 5;
    pub const SEEDS: u32 = 10_u32.pow(Self::SEED_DIGITS as u32);

    pub fn recipe(self) -> Recipe {
        Recipe { seed: self.seed, players: self.opponent.players(), level: self.level }
    }

    pub fn map(self) -> MapId {
        MapId::Random(self.recipe())
    }
}

/// The one random map that can be found. It is generated when it is first asked for.
pub(super) struct RandomMap {
    pub recipe: Recipe,
    listing: OnceLock<Listing>,
}

impl RandomMap {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, listing: OnceLock::new() }
    }

    pub fn listing(&self) -> &Listing {
        let Recipe { seed, players, level } = self.recipe;
        let generate = || Listing::own("random", openrf_maps::random_map(seed, players, level));
        self.listing.get_or_init(|| Listing { id: MapId::Random(self.recipe), ..generate() })
    }
}
