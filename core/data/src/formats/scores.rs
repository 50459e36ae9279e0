//! RFire_HS: best times for one player and tallies for two.

use super::fields::{Fields, clipped, terminated, text};
use super::{FormatError, within};
use minicbor::{Decode, Encode};

const HEADER_SIZE: usize = 28;
const SIGNATURE: &[u8] = b"rfhs\0";
const NAME_FIELD: usize = ScoreName::MAX_LENGTH + 1;
const SCRAMBLE: u8 = 0x5a;

/// A player's or a map's name, padded with zeros. Names sort as bytes, so case matters.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct ScoreName(#[cbor(n(0), with = "minicbor::bytes")] [u8; ScoreName::MAX_LENGTH]);

/// The best time on one map.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Encode, Decode)]
pub struct TimeRecord {
    /// 1 to 9, or [`Self::CUSTOM_LEVEL`].
    #[n(0)]
    pub level: u16,
    #[n(1)]
    pub map: ScoreName,
    #[n(2)]
    pub player: ScoreName,
    #[n(3)]
    pub milliseconds: u32,
}

/// All the games between two players, whose names are in ascending order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Encode, Decode)]
pub struct DuelRecord {
    #[n(0)]
    pub names: [ScoreName; 2],
    #[n(1)]
    pub wins: [u32; 2],
    #[n(2)]
    pub draws: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HighScores {
    pub times: Vec<TimeRecord>,
    pub duels: Vec<DuelRecord>,
    /// Whatever follows the records, unscrambled. It survives an update.
    pub trailer: Vec<u8>,
}

impl ScoreName {
    pub const MAX_LENGTH: usize = 32;

    /// Keeps the first 32 characters. The file is Latin-1, so any other character becomes `?`.
    pub fn new(name: &str) -> Self {
        Self::from_bytes(&name.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect::<Vec<_>>())
    }

    fn from_bytes(field: &[u8]) -> Self {
        let bytes = terminated(clipped(field, 0, Self::MAX_LENGTH));
        let mut name = Self::default();
        name.0[..bytes.len()].copy_from_slice(bytes);
        name
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }

    fn write(&self, file: &mut Vec<u8>) {
        file.extend(self.0);
        file.push(0);
    }
}

impl std::fmt::Display for ScoreName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&text(&self.0))
    }
}

impl std::fmt::Debug for ScoreName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        text(&self.0).fmt(f)
    }
}

impl TimeRecord {
    /// The level of a map from outside the one-player folders.
    pub const CUSTOM_LEVEL: u16 = 0x7f;
    pub const SIZE: usize = 72;

    /// The record of a win on the map at `path`.
    pub fn new(path: &str, difficulty: u8, player: ScoreName, milliseconds: u32) -> Self {
        let is_shipped = path.contains("1PLAYER") || path.contains("1Player");
        let file = path.rsplit_once('/').or_else(|| path.rsplit_once('\\')).map_or(path, |(_, file)| file);
        let map = match file.char_indices().nth_back(3) {
            Some((dot, '.')) if dot > 0 => &file[..dot],
            _ => file,
        };
        let level = if is_shipped { u16::from(difficulty) + 1 } else { Self::CUSTOM_LEVEL };
        Self { level, map: ScoreName::new(map), player, milliseconds }
    }
}

impl DuelRecord {
    pub const SIZE: usize = 80;
}

impl HighScores {
    /// Reads the file, scrambled with the program's `key`. The game treats any error as an empty table.
    pub fn parse(file: &[u8], key: [u8; 8]) -> Result<Self, FormatError> {
        let plain: Vec<u8> = file.iter().zip(key.iter().cycle()).map(|(b, &k)| b.wrapping_sub(k) ^ SCRAMBLE).collect();
        if plain.size_at(0) != HEADER_SIZE || !plain[4..].starts_with(SIGNATURE) {
            return Err(FormatError::WrongKind("a high-score table"));
        }
        let mut rest = plain.get(HEADER_SIZE..).ok_or(FormatError::CutOff("header"))?;
        let mut records = |count_at: usize, size: usize| {
            within("record size", plain.size_at(count_at + 4), size..=size)?;
            let records = rest.split_off(..plain.size_at(count_at).saturating_mul(size));
            records.map(|records| records.chunks(size)).ok_or(FormatError::CutOff("records"))
        };
        let times = records(0x0c, TimeRecord::SIZE)?.map(|record| TimeRecord {
            level: record.u16_at(0),
            map: ScoreName::from_bytes(&record[2..]),
            player: ScoreName::from_bytes(&record[2 + NAME_FIELD..]),
            milliseconds: record.u32_at(0x44),
        });
        let duels = records(0x14, DuelRecord::SIZE)?.map(|record| DuelRecord {
            names: [0, NAME_FIELD].map(|at| ScoreName::from_bytes(&record[at..])),
            wins: [record.u32_at(0x44), record.u32_at(0x48)],
            draws: record.u32_at(0x4c),
        });
        Ok(Self { times: times.collect(), duels: duels.collect(), trailer: rest.to_vec() })
    }

    pub fn to_file(&self, key: [u8; 8]) -> Vec<u8> {
        let mut plain = (HEADER_SIZE as u32).to_le_bytes().to_vec();
        plain.extend(SIGNATURE.iter().chain(&[0; 3]));
        for word in [self.times.len(), TimeRecord::SIZE, self.duels.len(), DuelRecord::SIZE] {
            plain.extend((word as u32).to_le_bytes());
        }
        for record in &self.times {
            plain.extend(record.level.to_le_bytes());
            record.map.write(&mut plain);
            record.player.write(&mut plain);
            plain.extend(record.milliseconds.to_le_bytes());
        }
        for record in &self.duels {
            record.names.iter().for_each(|name| name.write(&mut plain));
            plain.extend([0; 2]);
            plain.extend([record.wins[0], record.wins[1], record.draws].map(u32::to_le_bytes).as_flattened());
        }
        plain.extend(&self.trailer);
        plain.iter().zip(key.iter().cycle()).map(|(b, &k)| (b ^ SCRAMBLE).wrapping_add(k)).collect()
    }

    /// Enters a one-player win, and says whether it is the best on its map.
    pub fn record_time(&mut self, new: TimeRecord) -> bool {
        if new.player.is_empty() {
            return false;
        }
        let end = self.times.iter().position(|old| old.level > new.level).unwrap_or(self.times.len());
        let is_same_map = |old: &TimeRecord| (old.level, old.map) == (new.level, new.map);
        let searched = &mut self.times[..end];
        if searched.iter().any(|old| is_same_map(old) && old.milliseconds <= new.milliseconds) {
            return false;
        }
        if searched.iter().any(is_same_map) {
            searched.iter_mut().filter(|old| is_same_map(old)).for_each(|old| *old = new);
        } else {
            self.times.insert(end, new);
        }
        true
    }

    /// Enters a finished game between `players`. The `winner` is 0 or 1, or `None` for a draw.
    pub fn record_duel(&mut self, players: [ScoreName; 2], winner: Option<usize>) {
        if players[0].is_empty() {
            return;
        }
        let first = usize::from(players[0] >= players[1]);
        let names = [players[first], players[1 - first]];
        // Only the first record of that first name is tried, so a pair further down is entered a second time.
        let at = self.duels.iter().position(|old| old.names[0] >= names[0]).unwrap_or(self.duels.len());
        if self.duels.get(at).is_none_or(|old| old.names != names) {
            self.duels.insert(at, DuelRecord { names, ..DuelRecord::default() });
        }
        let record = &mut self.duels[at];
        let counter = match winner {
            Some(winner) => &mut record.wins[usize::from(winner != first)],
            None => &mut record.draws,
        };
        *counter = counter.wrapping_add(1);
    }
}
