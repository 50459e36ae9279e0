//! Converts save RAM 1, which release 0.1.0 wrote: a key, an `RFire_HS` file scrambled with it, and some CBOR.

use std::collections::VecDeque;

use openrf_data::{HighScores, ScoreName};
use openrf_sim::Steering;

use super::save_ram::nonsense;
use super::tally::Share;
use super::{Binding, LEDGER_LENGTH, Player, Preferences, Records, SaveData, SaveError};

/// Each pad's name and whether it steers by Point and go, and the ids of the latest two-player games.
type Extras = (([(ScoreName, u8); 2],), VecDeque<u32>);

pub(super) fn convert([key, scores, extras]: [&[u8]; 3]) -> Result<SaveData, SaveError> {
    let table = HighScores::parse(scores, key.try_into().map_err(nonsense)?).map_err(nonsense)?;
    let ((players,), mut counted): Extras = minicbor::decode(extras).map_err(nonsense)?;
    counted.truncate(LEDGER_LENGTH);

    // A file that has counted no game got its tallies by import.
    let source = counted.front().map(|&id| id.max(Share::ORIGINAL + 1));
    let mut records =
        Records::from_table(&table, Binding::NextContent, source.unwrap_or(Share::ORIGINAL)).map_err(nonsense)?;
    if source.is_some() {
        records.tallies.values_mut().for_each(|tally| tally.own = tally.imported.pop());
    }
    let player = |(name, steering)| Player {
        name,
        steering: if steering == 0 { Steering::Relative } else { Steering::Compass },
    };
    Ok(SaveData { records, preferences: Preferences { players: players.map(player) }, counted })
}
