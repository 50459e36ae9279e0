//! Exchanging records with the original's table of scores, `RFire_HS`.

use std::collections::BTreeMap;

use openrf_computer::Strength;
use openrf_data::{DuelRecord, HighScores, ScoreName, TimeRecord};

use super::tally::Share;
use super::{BestTime, Binding, Contestant, Counts, Pair, Records, TableFull, Tally, TimedMap};
use crate::state::encoded;

/// An export says after its records which of their games were not the original's, so that importing it again does not
/// count those twice. The original keeps whatever follows its records.
const TRAILER_START: &[u8] = b"OpenRF";
type Trailer = BTreeMap<Pair, Vec<Share>>;

/// The table has only names. These have brackets, which nobody can type in the core.
const COMPUTER_NAMES: [(Strength, &str); 3] =
    [(Strength::Recruit, "Recruit (CPU)"), (Strength::Soldier, "Soldier (CPU)"), (Strength::Veteran, "Veteran (CPU)")];

impl Contestant {
    pub(crate) fn from_table(name: ScoreName) -> Self {
        let computer = COMPUTER_NAMES.iter().find(|(_, known)| ScoreName::new(known) == name);
        computer.map_or(Self::Person(name), |&(strength, _)| Self::Computer(strength))
    }

    fn to_table(self) -> ScoreName {
        match self {
            Self::Person(name) => name,
            Self::Computer(strength) => ScoreName::new(COMPUTER_NAMES[strength as usize].1),
        }
    }
}

impl Records {
    pub fn from_original(table: &HighScores) -> Result<Self, TableFull> {
        let mut records = Self::from_table(table, Binding::NextRetailContent, Share::ORIGINAL)?;
        let trailer =
            table.trailer.strip_prefix(TRAILER_START).and_then(|bytes| minicbor::decode::<Trailer>(bytes).ok());
        for (pair, shares) in trailer.unwrap_or_default() {
            let Some(tally) = records.tallies.get_mut(&pair) else { continue };
            let ours = Tally { own: None, imported: shares };
            tally.imported[0].counts = tally.total().zip(ours.total(), u32::saturating_sub);
            tally.imported.retain(|share| share.counts != Counts::default());
            tally.merge(&ours)?;
        }
        Ok(records)
    }

    /// Each tally has one imported share, from `source`.
    pub(super) fn from_table(table: &HighScores, binding: Binding, source: u32) -> Result<Self, TableFull> {
        let mut records = Self::default();
        for &TimeRecord { level, map, player, milliseconds } in &table.times {
            records
                .enter_time(TimedMap { level, name: map.to_string(), binding }, BestTime { player, milliseconds })?;
        }
        for &DuelRecord { names, wins, draws } in &table.duels {
            let (pair, is_reversed) = Pair::of(names.map(Contestant::from_table));
            // With equal names, the table has the first side's wins in the second place.
            let counts = Counts([wins[0], wins[1], draws]).reversed_if(is_reversed || names[0] == names[1]);
            // The original can enter a pair more than once.
            let tally = records.tally_mut(pair)?;
            tally.imported = vec![Share { source, counts: counts.zip(tally.total(), u32::saturating_add) }];
        }
        Ok(records)
    }

    pub fn to_original(&self) -> HighScores {
        let mut table = HighScores::default();
        for (map, &BestTime { player, milliseconds }) in &self.times {
            table.record_time(TimeRecord { level: map.level, map: ScoreName::new(&map.name), player, milliseconds });
        }
        let mut trailer = Trailer::new();
        for (&pair, tally) in &self.tallies {
            let mut names = pair.0.map(Contestant::to_table);
            let Counts([first, second, draws]) = tally.total().reversed_if(names[0] >= names[1]);
            names.sort();
            table.duels.push(DuelRecord { names, wins: [first, second], draws });
            for &share in tally.shares().filter(|share| share.source != Share::ORIGINAL) {
                trailer.entry(pair).or_default().push(share);
            }
        }
        table.duels.sort_by_key(|duel| duel.names);
        if !trailer.is_empty() {
            table.trailer = [TRAILER_START, &encoded(&trailer)].concat();
        }
        table
    }
}
