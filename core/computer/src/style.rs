//! How it means to behave on one sortie. Without this, two players on a fair map would mirror each other for ever.

use minicbor::{Decode, Encode};
use openrf_data::Players;
use openrf_data::math::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct SortieStyle {
    /// Ticks to wait before launching.
    #[n(0)]
    pub hesitation: u8,
    /// It turns on whoever hits it. Otherwise it presses on, and fires as it goes.
    #[n(1)]
    pub quarrelsome: bool,
    /// It stays out however badly it is hurt.
    #[n(2)]
    pub reckless: bool,
    /// In sixteenths of its true cost, how dear a flight seems.
    #[n(3)]
    pub fear_of_flying: u8,
}

impl SortieStyle {
    /// Against towers alone there is nobody to surprise.
    pub fn choose(random: &mut Random, players: Players) -> SortieStyle {
        match players {
            Players::One => SortieStyle { fear_of_flying: 16, ..SortieStyle::default() },
            Players::Two => SortieStyle {
                hesitation: random.range(120) as u8,
                quarrelsome: random.range(2) == 0,
                reckless: random.range(2) == 0,
                fear_of_flying: 10 + random.range(16) as u8,
            },
        }
    }
}
