//! Which maps a disc has. A map's number does not tell its folder, so the folders are listed.

use super::Players;
use openrf_disc::Disc;
use std::ops::RangeInclusive;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MapEntry {
    pub number: u8,
    /// The folder's number, 1 to 9.
    pub level: u8,
    pub path: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MapCatalogue {
    /// In order of number, each number once.
    pub numbered: Vec<MapEntry>,
    /// The path of every map file in the level folders, whatever it is called, sorted.
    pub files: Vec<String>,
}

impl MapEntry {
    pub fn new(number: u8, level: u8) -> Self {
        Self { number, level, path: format!("{}/RFMAP{number:03}.RFM", folder(group(number), level)) }
    }

    /// The kind of game that the number is meant for. Only the map's header decides what it is.
    pub fn players(&self) -> Players {
        group(self.number)
    }
}

impl MapCatalogue {
    pub const LEVELS: RangeInclusive<u8> = 1..=9;
    pub const NUMBERS: RangeInclusive<u8> = 1..=204;
    pub const FIRST_FOR_TWO: u8 = 101;
    pub const MAX_FILES: usize = 256;

    /// Reads no map.
    pub fn list(disc: &Disc) -> Self {
        let folders = [Players::One, Players::Two].map(|players| Self::LEVELS.map(move |level| folder(players, level)));
        let mut files = Vec::new();
        for folder in folders.into_iter().flatten() {
            let maps = disc.list(&folder).into_iter().filter(|entry| !entry.is_folder && entry.name.contains(".RFM"));
            files.extend(maps.map(|entry| format!("{folder}/{}", entry.name)));
        }
        files.sort();
        let is_listed = |entry: &MapEntry| files.binary_search(&entry.path).is_ok();
        let find = |number| Self::LEVELS.map(|level| MapEntry::new(number, level)).find(is_listed);
        let numbered = Self::NUMBERS.filter_map(find).collect();
        files.truncate(Self::MAX_FILES);
        Self { numbered, files }
    }

    pub fn get(&self, number: u8) -> Option<&MapEntry> {
        self.numbered.iter().find(|entry| entry.number == number)
    }

    /// The maps for one kind of game, in order of number.
    pub fn for_players(&self, players: Players) -> impl DoubleEndedIterator<Item = &MapEntry> + Clone {
        self.numbered.iter().filter(move |entry| entry.players() == players)
    }

    pub fn first_of_level(&self, players: Players, level: u8) -> Option<&MapEntry> {
        self.for_players(players).find(|entry| entry.level == level)
    }
}

fn group(number: u8) -> Players {
    if number < MapCatalogue::FIRST_FOR_TWO { Players::One } else { Players::Two }
}

fn folder(players: Players, level: u8) -> String {
    format!("WORLDS/{}PLAYER/LEVEL{level}", players.count())
}
