//! The maps on offer: the disc's, and the player's own.
//!
//! A netplay peer has the same disc but not the same files, and nothing can be sent to it except the state it joins
//! with. So the player's own maps are part of the state, packed, from power-on: a peer then lists and plays the
//! host's maps, and a savestate still works after a map's file has changed or gone.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::Display;

use minicbor::{Decode, Encode};
use openrf_data::{FormatError, GameData, Map, MapCatalogue, Players, ScoreName, TimeRecord};

/// The group after the nine levels of difficulty.
pub const OWN_GROUP: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum MapId {
    /// By the number in its file name.
    #[n(0)]
    Disc(#[n(0)] u8),
    /// By its place on the [`Shelf`].
    #[n(1)]
    Own(#[n(0)] u8),
}

/// What the menus know of a map.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Listing {
    #[n(0)]
    pub id: MapId,
    #[n(1)]
    pub title: String,
    #[n(2)]
    pub players: Players,
    /// Its level, 1 to 9, or [`OWN_GROUP`].
    #[n(3)]
    pub group: u8,
    /// A best time on it, with no player and no time.
    #[n(4)]
    pub record: TimeRecord,
}

impl Listing {
    fn new(id: MapId, group: u8, path: &str, map: &Map) -> Self {
        let record = TimeRecord::new(path, map.difficulty, ScoreName::default(), 0);
        let title = if map.name.trim().is_empty() { record.map.to_string() } else { map.name.clone() };
        Self { id, title, players: map.players, group, record }
    }
}

/// The disc's maps. Each one's tiles are read when first wanted, since all 204 would nearly double the loading.
pub struct Atlas(Vec<(Listing, OnceCell<Map>)>);

impl Atlas {
    pub fn read(data: &GameData) -> Self {
        let maps = data.maps.numbered.iter().filter_map(|entry| {
            let map = data.skim_map(&entry.path).inspect_err(|cause| log::warn!("{cause}")).ok()?;
            Some((Listing::new(MapId::Disc(entry.number), entry.level, &entry.path, &map), OnceCell::new()))
        });
        Self(maps.collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
struct OwnMap {
    #[n(0)]
    listing: Listing,
    /// The RFM file, deflated.
    #[cbor(n(1), with = "minicbor::bytes")]
    packed: Vec<u8>,
}

/// The player's own maps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Shelf(#[n(0)] Vec<OwnMap>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShelfError {
    #[error(transparent)]
    Flawed(#[from] FormatError),
    #[error("there is room for {} maps, or {} KiB of them packed", Shelf::MAX_MAPS, Shelf::MAX_BYTES >> 10)]
    Full,
    #[error("its name starts with the same {} characters as another's", ScoreName::MAX_LENGTH)]
    SameName,
}

impl Shelf {
    pub const MAX_MAPS: usize = 32;
    /// Of the shelf as a savestate holds it.
    pub const MAX_BYTES: usize = 32 << 10;

    pub fn add(&mut self, file_name: &str, file: &[u8]) -> Result<(), ShelfError> {
        if file.len() > Map::MAX_FILE_SIZE {
            return Err(FormatError::TooLarge(Map::MAX_FILE_SIZE).into());
        }
        let mut listing = Listing::new(MapId::Own(self.0.len() as u8), OWN_GROUP, file_name, &Map::parse(file)?);
        listing.record.level = TimeRecord::CUSTOM_LEVEL;
        if self.0.iter().any(|other| other.listing.record == listing.record) {
            return Err(ShelfError::SameName);
        }
        self.0.push(OwnMap { listing, packed: miniz_oxide::deflate::compress_to_vec(file, 9) });
        if !self.fits() {
            self.0.pop();
            return Err(ShelfError::Full);
        }
        Ok(())
    }

    pub fn fits(&self) -> bool {
        self.0.len() <= Self::MAX_MAPS && crate::state::encoded(self).len() <= Self::MAX_BYTES
    }
}

/// Both kinds together.
#[derive(Clone, Copy)]
pub struct Maps<'a> {
    pub data: &'a GameData,
    pub atlas: &'a Atlas,
    pub shelf: &'a Shelf,
}

impl<'a> Maps<'a> {
    pub fn all(self) -> impl Iterator<Item = &'a Listing> + Clone {
        self.atlas.0.iter().map(|(listing, _)| listing).chain(self.shelf.0.iter().map(|own| &own.listing))
    }

    pub fn find(self, id: MapId) -> Option<&'a Listing> {
        self.all().find(|listing| listing.id == id)
    }

    /// The disc's first map for so many players.
    pub fn first(self, players: Players) -> MapId {
        let first = self.all().find(|listing| listing.players == players && listing.group != OWN_GROUP);
        let usual = if players == Players::One { 1 } else { MapCatalogue::FIRST_FOR_TWO };
        first.map_or(MapId::Disc(usual), |listing| listing.id)
    }

    /// The one-player map that a win on `id` leads to. A gap in the numbers ends the series.
    pub fn after(self, id: MapId) -> Option<MapId> {
        let MapId::Disc(number @ 1..=99) = id else { return None };
        self.find(MapId::Disc(number + 1)).map(|listing| listing.id)
    }

    /// The title of the map that `time` was set on or, if that is not here, its file's name.
    pub fn title_of<'b>(self, time: &'b TimeRecord) -> &'b dyn Display
    where
        'a: 'b,
    {
        let listing = self.all().find(|listing| (listing.record.level, listing.record.map) == (time.level, time.map));
        listing.map_or(&time.map as &dyn Display, |listing| &listing.title)
    }

    fn own(self, id: MapId) -> Option<&'a OwnMap> {
        self.shelf.0.iter().find(|own| own.listing.id == id)
    }

    /// Changes when a loaded state puts another map in the place of `id`.
    pub fn stamp(self, id: MapId) -> u32 {
        self.own(id).map_or(0, |own| crc32fast::hash(&own.packed))
    }

    pub fn open(self, id: MapId) -> Option<Cow<'a, Map>> {
        if let MapId::Disc(number) = id {
            let (_, kept) = self.atlas.0.iter().find(|(listing, _)| listing.id == id)?;
            // A failed read is not kept, so the next try reads again.
            if kept.get().is_none() {
                _ = kept.set(self.data.map(&self.data.maps.get(number)?.path).ok()?);
            }
            return kept.get().map(Cow::Borrowed);
        }
        let own = self.own(id)?;
        let file = miniz_oxide::inflate::decompress_to_vec_with_limit(&own.packed, Map::MAX_FILE_SIZE).ok()?;
        Map::parse(&file).ok().map(Cow::Owned)
    }
}
