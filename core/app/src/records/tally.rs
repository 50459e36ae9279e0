//! The games between two players.

use std::fmt::{self, Display};

use minicbor::{Decode, Encode};
use openrf_computer::Strength;
use openrf_data::ScoreName;
use openrf_text::{Text, Texts, display_with};

use super::{Records, TableFull};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub enum Contestant {
    #[n(0)]
    Person(#[n(0)] ScoreName),
    #[n(1)]
    Computer(#[n(0)] Strength),
}

impl Contestant {
    pub fn shown(self, texts: &Texts) -> impl Display {
        display_with(move |f| match self {
            Self::Person(name) => name.fmt(f),
            Self::Computer(Strength::Recruit) => f.pad(texts.get(Text::RecruitInTally)),
            Self::Computer(Strength::Soldier) => f.pad(texts.get(Text::SoldierInTally)),
            Self::Computer(Strength::Veteran) => f.pad(texts.get(Text::VeteranInTally)),
        })
    }
}

impl Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.shown(Texts::english()).fmt(f)
    }
}

/// Two contestants in ascending order, so that they have one tally whichever pad each holds. Of two with the same
/// name, pad 1 is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Pair(#[n(0)] pub [Contestant; 2]);

impl Pair {
    /// Also says whether they had to change places.
    pub fn of([first, second]: [Contestant; 2]) -> (Self, bool) {
        if second < first { (Self([second, first]), true) } else { (Self([first, second]), false) }
    }
}

/// The wins of the first of a pair, those of the second, and the draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Counts(#[n(0)] pub [u32; 3]);

impl Counts {
    pub(super) fn zip(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self([0, 1, 2].map(|index| combine(self.0[index], other.0[index])))
    }

    pub(super) fn reversed_if(self, is_reversed: bool) -> Self {
        let [first, second, draws] = self.0;
        if is_reversed { Self([second, first, draws]) } else { self }
    }
}

/// The games that one file counted itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct Share {
    /// Tells that file from others: the id of the first game that it counted.
    #[n(0)]
    pub source: u32,
    #[n(1)]
    pub counts: Counts,
}

impl Share {
    /// The source of games that the original counted.
    pub const ORIGINAL: u32 = 0;
}

/// The counts are kept apart by where they were made. Games from different files then add up, while a file that is
/// imported again, even after more games, only replaces its own share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Tally {
    #[n(0)]
    pub(super) own: Option<Share>,
    #[n(1)]
    pub(super) imported: Vec<Share>,
}

impl Tally {
    pub const MAX_IMPORTS: usize = 7;

    pub(super) fn shares(&self) -> impl Iterator<Item = &Share> {
        self.own.iter().chain(&self.imported)
    }

    pub fn total(&self) -> Counts {
        self.shares().fold(Counts::default(), |sum, share| sum.zip(share.counts, u32::saturating_add))
    }

    pub(super) fn count(&mut self, game_id: u32, winner: Option<usize>) {
        let source = game_id.max(Share::ORIGINAL + 1);
        let count =
            &mut self.own.get_or_insert(Share { source, counts: Counts::default() }).counts.0[winner.unwrap_or(2)];
        *count = count.saturating_add(1);
    }

    pub(super) fn merge(&mut self, other: &Self) -> Result<(), TableFull> {
        for share in other.shares() {
            match self.own.iter_mut().chain(&mut self.imported).find(|known| known.source == share.source) {
                Some(known) => known.counts = known.counts.zip(share.counts, u32::max),
                None => self.imported.push(*share),
            }
        }
        if self.fits() { Ok(()) } else { Err(TableFull::Imports) }
    }

    pub(super) fn fits(&self) -> bool {
        self.imported.len() <= Self::MAX_IMPORTS
    }
}

impl Records {
    /// The counts with the wins in the order of `contestants`.
    pub fn counts_between(&self, contestants: [Contestant; 2]) -> Counts {
        let (pair, is_reversed) = Pair::of(contestants);
        self.tallies.get(&pair).map(Tally::total).unwrap_or_default().reversed_if(is_reversed)
    }
}
