//! What outlasts a game: best times, tallies and the players' preferences.
//!
//! Records belong to the player and not to the moment, so they live in save RAM and never in the state. They are
//! painted, and never steer the game.

mod history;
mod original;
mod preferences;
mod save_ram;
mod save_ram_1;
mod store;
mod tally;
#[cfg(test)]
mod tests;
mod times;

use std::collections::{BTreeMap, VecDeque};

use openrf_data::ScoreName;
use openrf_sim::Steering;
use openrf_text::{Message, message};

pub(crate) use history::Moment;
pub use preferences::{Player, Preferences};
pub use save_ram::{SAVE_RAM_SIZE, SaveError};
pub(crate) use store::RecordStore;
pub use tally::{Contestant, Counts, Pair, Tally};
pub use times::{BestTime, Binding, GameTime, TimedMap, WholeSeconds};

/// How many two-player games are remembered, so as not to count them again.
const LEDGER_LENGTH: usize = 1024;

/// What save RAM holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    pub records: Records,
    pub preferences: Preferences,
    /// The ids of the latest games in the tallies, oldest first.
    counted: VecDeque<u32>,
}

/// The two tables of high scores, held to the size that save RAM has room for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    times: BTreeMap<TimedMap, BestTime>,
    tallies: BTreeMap<Pair, Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum TableFull {
    Times,
    Pairs,
    Imports,
    Size,
}

impl From<&TableFull> for Message {
    fn from(error: &TableFull) -> Self {
        match error {
            TableFull::Times => message!(TooManyTimes, count = Records::MAX_TIMES),
            TableFull::Pairs => message!(TooManyPairs, count = Records::MAX_PAIRS),
            TableFull::Imports => message!(TooManyImports, count = Tally::MAX_IMPORTS),
            TableFull::Size => message!(SaveFileIsFull),
        }
    }
}

/// Something that the game asks to have saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Won(TimedMap, BestTime),
    /// Whoever set this time puts another name to it.
    Signed(TimedMap, BestTime, ScoreName),
    Duel {
        id: u32,
        /// Pad 1's first.
        contestants: [Contestant; 2],
        /// An index into `contestants`, or `None` for a draw.
        winner: Option<usize>,
    },
    /// Each names one thing of one pad, because the rest of the state's copy may be an old one.
    Name(usize, ScoreName),
    Steering(usize, Steering),
    DeleteTime(TimedMap),
    DeleteTally(Pair),
}

impl Records {
    pub const MAX_TIMES: usize = 2000;
    pub const MAX_PAIRS: usize = 250;

    pub fn times(&self) -> &BTreeMap<TimedMap, BestTime> {
        &self.times
    }

    pub fn tallies(&self) -> &BTreeMap<Pair, Tally> {
        &self.tallies
    }

    /// Takes the shorter time on each map, and the games that are not yet counted here. Doing it again changes
    /// nothing, and neither does a failure.
    pub fn merge(&mut self, other: &Self) -> Result<(), TableFull> {
        let mut merged = self.clone();
        for (map, &time) in other.times.iter().filter(|&(map, time)| !self.has_same_win(map, time)) {
            merged.enter_time(map.clone(), time)?;
        }
        for (&pair, tally) in &other.tallies {
            merged.tally_mut(pair)?.merge(tally)?;
        }
        merged.require_room()?;
        *self = merged;
        Ok(())
    }

    fn tally_mut(&mut self, pair: Pair) -> Result<&mut Tally, TableFull> {
        let has_room = self.tallies.len() < Self::MAX_PAIRS || self.tallies.contains_key(&pair);
        if has_room { Ok(self.tallies.entry(pair).or_default()) } else { Err(TableFull::Pairs) }
    }

    fn fits(&self) -> bool {
        self.times.len() <= Self::MAX_TIMES
            && self.tallies.len() <= Self::MAX_PAIRS
            && self.tallies.values().all(Tally::fits)
    }
}

impl SaveData {
    fn apply(&mut self, change: Change) -> Result<(), TableFull> {
        let (records, players) = (&mut self.records, &mut self.preferences.players);
        match change {
            Change::Won(map, time) => records.enter_time(map, time)?,
            Change::Signed(map, time, name) => {
                if let Some(best) = records.times.get_mut(&map).filter(|best| **best == time) {
                    best.player = name;
                }
            }
            Change::Duel { id, contestants, winner } => {
                let (pair, is_reversed) = Pair::of(contestants);
                records.tally_mut(pair)?.count(id, winner.map(|side| side ^ usize::from(is_reversed)));
                self.counted.push_back(id);
                self.counted.drain(..self.counted.len().saturating_sub(LEDGER_LENGTH));
            }
            Change::Name(port, name) => players[port].name = name,
            Change::Steering(port, steering) => players[port].steering = steering,
            Change::DeleteTime(map) => _ = records.times.remove(&map),
            Change::DeleteTally(pair) => _ = records.tallies.remove(&pair),
        }
        Ok(())
    }
}
