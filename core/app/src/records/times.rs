//! Best times, and the maps that they belong to.

use minicbor::{Decode, Encode};
use openrf_data::ScoreName;

use super::{Records, TableFull};
use crate::maps::{Listing, MapKey};

/// In bytes. A name only labels a time whose map is away, so its start is enough.
const NAME_SIZE: usize = 32;

/// The map of a best time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct TimedMap {
    /// 1 to 9, or [`openrf_data::TimeRecord::CUSTOM_LEVEL`].
    #[n(0)]
    pub level: u16,
    /// The start of its file's name.
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub binding: Binding,
}

/// Different maps can have the same level and name, so those alone never put a time against a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub enum Binding {
    #[n(0)]
    Map(#[n(0)] MapKey),
    /// From save RAM 1, which has only names. It goes to the map of that name in whatever is played next.
    #[n(1)]
    NextContent,
    /// From the original's file. It goes to the map of that name when a retail game is next played.
    #[n(2)]
    NextRetailContent,
    /// No map had its name. It stays in the table.
    #[n(3)]
    Unmatched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct BestTime {
    #[n(0)]
    pub player: ScoreName,
    #[n(1)]
    pub milliseconds: u32,
}

impl TimedMap {
    pub(crate) fn new(level: u16, name: &str, key: MapKey) -> Self {
        Self { level, name: name[..name.floor_char_boundary(NAME_SIZE)].into(), binding: Binding::Map(key) }
    }
}

impl Records {
    /// Keeps it if it is the shortest on its map.
    pub fn enter_time(&mut self, map: TimedMap, time: BestTime) -> Result<(), TableFull> {
        if self.times.len() >= Self::MAX_TIMES && !self.times.contains_key(&map) {
            return Err(TableFull::Times);
        }
        let best = self.times.entry(map).or_insert(time);
        if time.milliseconds < best.milliseconds {
            *best = time;
        }
        Ok(())
    }

    /// Whether a time that has only a name for its map is one that is already here.
    pub(super) fn has_same_win(&self, map: &TimedMap, time: &BestTime) -> bool {
        let is_same = |(known, best): (&TimedMap, &BestTime)| {
            best == time && known.level == map.level && ScoreName::new(&known.name) == ScoreName::new(&map.name)
        };
        !matches!(map.binding, Binding::Map(_)) && self.times.iter().any(is_same)
    }

    /// Gives each time that is waiting for its map to that map.
    pub(super) fn bind<'a>(&mut self, maps: &(impl Iterator<Item = &'a Listing> + Clone), is_retail: bool) {
        let is_due = |map: &TimedMap, _: &mut BestTime| {
            map.binding == Binding::NextContent || (is_retail && map.binding == Binding::NextRetailContent)
        };
        for (waiting, time) in self.times.extract_if(.., is_due).collect::<Vec<_>>() {
            let wanted = (waiting.level, ScoreName::new(&waiting.name));
            let found = maps.clone().find(|listing| listing.in_original_table == wanted);
            let map = found.map_or(TimedMap { binding: Binding::Unmatched, ..waiting }, |found| found.timed.clone());
            self.enter_time(map, time).expect("it takes the room that it has just left");
        }
    }
}

/// Milliseconds, shown as minutes, seconds and hundredths.
pub struct GameTime(pub u32);

/// Seconds, shown as minutes and seconds.
pub struct WholeSeconds(pub u32);

impl std::fmt::Display for WholeSeconds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

impl std::fmt::Display for GameTime {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{:02}.{:02}", self.0 / 60_000, self.0 / 1000 % 60, self.0 / 10 % 100)
    }
}
