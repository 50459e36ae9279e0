//! What outlasts a game: best times, tallies and the players' preferences.
//!
//! The state has its own copy, so that replays and netplay peers agree. Each change to that copy is also sent to
//! save RAM as a [`Change`], which is safe to apply any number of times.

mod keeper;
mod preferences;
mod save_ram;
#[cfg(test)]
mod tests;

use minicbor::{Decode, Encode};
use openrf_data::{DuelRecord, HighScores, ScoreName, TimeRecord};

pub(crate) use keeper::Keeper;
pub use preferences::{Player, Preferences};
pub use save_ram::{SAVE_RAM_SIZE, SaveData, SaveError};

/// A game between two players, as it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// The same however often this game is rewound or replayed.
    pub id: u32,
    pub players: [ScoreName; 2],
    /// An index into `players`, or `None` for a draw.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Won(TimeRecord),
    /// The holder of this best time has put a name to it.
    Signed(TimeRecord),
    Duel(Duel),
    Preferences(Preferences),
}

/// The high-score table, held to the size that a state and save RAM have room for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Records {
    #[n(0)]
    times: Vec<TimeRecord>,
    #[n(1)]
    duels: Vec<DuelRecord>,
}

/// The table has no room for another record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the high scores have room for {} best times and {} pairs of players", Records::MAX_TIMES, Records::MAX_DUELS)]
pub struct TableFull;

impl Records {
    pub const MAX_TIMES: usize = 256;
    pub const MAX_DUELS: usize = 64;

    pub fn times(&self) -> &[TimeRecord] {
        &self.times
    }

    pub fn duels(&self) -> &[DuelRecord] {
        &self.duels
    }

    pub fn to_table(&self) -> HighScores {
        HighScores { times: self.times.clone(), duels: self.duels.clone(), trailer: Vec::new() }
    }

    /// Takes the table of an original file, in which a pair of players may stand more than once.
    pub fn from_table(table: HighScores) -> Result<Self, TableFull> {
        let mut records = Self { times: table.times, duels: Vec::new() };
        for duel in table.duels {
            match records.duels.iter_mut().find(|known| known.names == duel.names) {
                Some(known) => combine(known, &duel, u32::saturating_add),
                None => records.duels.push(duel),
            }
            if !records.fits() {
                break;
            }
        }
        records.duels.sort_by_key(|duel| duel.names);
        if records.fits() { Ok(records) } else { Err(TableFull) }
    }

    pub(crate) fn fits(&self) -> bool {
        self.times.len() <= Self::MAX_TIMES && self.duels.len() <= Self::MAX_DUELS
    }

    /// Where the best time on the map of `like` stands.
    pub fn time_index(&self, like: &TimeRecord) -> Option<usize> {
        self.times.iter().position(|time| (time.level, time.map) == (like.level, like.map))
    }

    /// Where the tally of two players stands, in whichever order they are named.
    pub fn duel_index(&self, mut players: [ScoreName; 2]) -> Option<usize> {
        players.sort();
        self.duels.iter().position(|duel| duel.names == players)
    }

    /// Changes nothing if the result would not fit.
    fn update(&mut self, edit: impl FnOnce(&mut HighScores)) -> Result<(), TableFull> {
        let mut table = self.to_table();
        edit(&mut table);
        Self::from_table(table).map(|records| *self = records)
    }

    pub(crate) fn apply(&mut self, change: &Change) -> Result<(), TableFull> {
        self.update(|table| match *change {
            Change::Won(time) => _ = table.record_time(time),
            Change::Signed(signed) => {
                let is_same_win = |time: &&mut TimeRecord| TimeRecord { player: signed.player, ..**time } == signed;
                table.times.iter_mut().filter(is_same_win).for_each(|time| *time = signed);
            }
            Change::Duel(duel) => table.record_duel(duel.players, duel.winner),
            Change::Preferences(_) => {}
        })
    }

    /// Takes whatever is better in `other`: the shorter time on each map, and the higher of each count.
    pub fn merge(&mut self, other: &Self) -> Result<(), TableFull> {
        self.update(|table| {
            other.times.iter().for_each(|&time| _ = table.record_time(time));
            for duel in &other.duels {
                match table.duels.iter_mut().find(|known| known.names == duel.names) {
                    Some(known) => combine(known, duel, u32::max),
                    None => table.duels.push(*duel),
                }
            }
        })
    }

    /// Like [`Self::merge`], for a state's copy. A tally that is behind in any count is from a history in which some
    /// game went the other way, and taking its higher counts would count that game twice.
    fn catch_up(&mut self, state: &Self) -> Result<(), TableFull> {
        let counts = |duel: &DuelRecord| [duel.wins[0], duel.wins[1], duel.draws];
        let mut ahead = state.clone();
        ahead.duels.retain(|duel| {
            let known = self.duel_index(duel.names).map_or([0; 3], |at| counts(&self.duels[at]));
            known.into_iter().zip(counts(duel)).all(|(known, count)| known <= count)
        });
        self.merge(&ahead)
    }
}

fn combine(known: &mut DuelRecord, other: &DuelRecord, pick: fn(u32, u32) -> u32) {
    known.wins = [0, 1].map(|side| pick(known.wins[side], other.wins[side]));
    known.draws = pick(known.draws, other.draws);
}

/// Milliseconds, shown as minutes, seconds and hundredths.
pub struct GameTime(pub u32);

impl std::fmt::Display for GameTime {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{:02}.{:02}", self.0 / 60_000, self.0 / 1000 % 60, self.0 / 10 % 100)
    }
}
