//! The layout of save RAM, which docs/saves.md describes.

use std::collections::VecDeque;

use minicbor::{Decode, Encode};
use openrf_data::HighScores;

use super::{Change, Preferences, Records, TableFull};
use crate::envelope::{Envelope, EnvelopeError, cbor, copy};

pub const SAVE_RAM_SIZE: usize = 32 << 10;

const ENVELOPE: Envelope = Envelope { magic: *b"OpenRFsv", version: 1 };

/// How many two-player games are remembered, so as not to count them again.
const LEDGER_LENGTH: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    #[error("its contents make no sense: {0}")]
    Contents(String),
}

/// What save RAM holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    pub records: Records,
    pub preferences: Preferences,
    /// The ids of the latest games in the tallies, oldest first.
    counted: VecDeque<u32>,
}

/// What follows the high-score file.
#[derive(Encode, Decode)]
struct Extras {
    #[n(0)]
    preferences: Preferences,
    #[n(1)]
    counted: VecDeque<u32>,
}

impl SaveData {
    /// Blank save RAM holds the defaults.
    pub fn parse(save_ram: &[u8]) -> Result<Self, SaveError> {
        if [0, 0xff].iter().any(|blank| save_ram.iter().all(|byte| byte == blank)) {
            return Ok(Self::default());
        }
        let nonsense = |cause: &dyn std::fmt::Display| SaveError::Contents(cause.to_string());
        let [key, scores, extras] = ENVELOPE.open(save_ram)?;
        let key = key.try_into().map_err(|cause| nonsense(&cause))?;
        let table = HighScores::parse(scores, key).map_err(|cause| nonsense(&cause))?;
        let records = Records::from_table(table).map_err(|cause| nonsense(&cause))?;
        let Extras { preferences, mut counted } = minicbor::decode(extras).map_err(|cause| nonsense(&cause))?;
        counted.truncate(LEDGER_LENGTH);
        Ok(Self { records, preferences, counted })
    }

    /// All [`SAVE_RAM_SIZE`] bytes, with the high scores scrambled by `key`.
    pub fn to_bytes(&self, key: [u8; 8]) -> Vec<u8> {
        let extras = Extras { preferences: self.preferences, counted: self.counted.clone() };
        let mut save_ram = vec![0; SAVE_RAM_SIZE];
        ENVELOPE
            .seal(&mut save_ram, [&copy(&key), &copy(&self.records.to_table().to_file(key)), &cbor(extras)])
            .expect("the caps on records keep them within save RAM");
        save_ram
    }

    /// Takes a change that left the state's records as `state`.
    pub(super) fn apply(&mut self, change: &Change, state: &Records) -> Result<(), TableFull> {
        match change {
            Change::Preferences(preferences) => self.preferences = *preferences,
            Change::Duel(duel) if self.counted.contains(&duel.id) => {}
            Change::Duel(duel) => {
                self.records.apply(change)?;
                self.counted.push_back(duel.id);
                self.counted.drain(..self.counted.len().saturating_sub(LEDGER_LENGTH));
            }
            Change::Won(_) | Change::Signed(_) => self.records.apply(change)?,
        }
        self.records.catch_up(state)
    }
}
