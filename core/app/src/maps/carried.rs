//! The player's own maps that travel in the state.
//!
//! Nothing can be sent to a netplay guest but the state that it joins with. So from power-on the state holds as many
//! own maps as fit, and those are the ones that netplay offers. It also holds the map in play, so that a savestate
//! opens after that map's file has changed or gone.

use minicbor::bytes::ByteSlice;
use minicbor::{Decode, Encode};
use miniz_oxide::{deflate, inflate};
use openrf_data::{Map, MapCounts, Players};

use super::{Listing, MAX_OWN_MAPS, MapKey, counts};
use crate::state::encoded;

/// For the shared maps together.
const ROOM: usize = 64 << 10;
/// The tiles of the largest map, and its names.
const MAX_UNPACKED_SIZE: usize = Map::MAX_SIDE * Map::MAX_SIDE + 2048;
/// No file system has longer names.
const MAX_NAME_SIZE: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct CarriedMaps {
    #[n(0)]
    shared: Vec<PackedMap>,
    /// Unless it is among the shared ones.
    #[n(1)]
    in_play: Option<PackedMap>,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
struct PackedMap {
    #[n(0)]
    key: MapKey,
    /// [`Fields`] in CBOR.
    #[cbor(n(1), with = "minicbor::bytes")]
    deflated: Vec<u8>,
}

/// The file's name, the title, the players, the difficulty, the counts, the width and height, the tiles, the briefing and
/// the par.
type Fields<'a> = (&'a str, &'a str, Players, u8, [Option<u8>; 6], [u8; 2], &'a ByteSlice, &'a str, Option<u16>);

impl PackedMap {
    fn new(Listing { key, name, map, .. }: &Listing) -> Self {
        let (name, sides) = (&name[..name.floor_char_boundary(MAX_NAME_SIZE)], [map.width as u8, map.height as u8]);
        let tiles = map.tiles[..].into();
        let fields: Fields =
            (name, &map.name, map.players, map.difficulty, counts(map), sides, tiles, &map.briefing, map.par_seconds);
        Self { key: *key, deflated: deflate::compress_to_vec(&encoded(&fields), 9) }
    }

    fn unpack(&self) -> Option<Listing> {
        let bytes = inflate::decompress_to_vec_with_limit(&self.deflated, MAX_UNPACKED_SIZE).ok()?;
        let (name, title, players, difficulty, counts, sides, tiles, briefing, par_seconds): Fields =
            minicbor::decode(&bytes).ok()?;
        let [msvs, helicopters, jeeps, tanks, drones, mines] = counts;
        let counts = MapCounts { msvs, helicopters, jeeps, tanks, drones, mines };
        let [width, height] = sides.map(usize::from);
        let is_sound = width.max(height) <= Map::MAX_SIDE && tiles.len() == width * height;
        let texts = Map { name: title.into(), briefing: briefing.into(), ..Map::default() };
        let map = Map { par_seconds, players, difficulty, counts, width, height, tiles: tiles.to_vec(), ..texts };
        (is_sound && difficulty <= Map::MAX_DIFFICULTY).then(|| Listing::own(name, map))
    }

    fn size(&self) -> usize {
        self.deflated.len() + 16
    }
}

impl CarriedMaps {
    /// Maps for two come first, since they are what netplay is for.
    pub fn sharing(installed: &[Listing]) -> Self {
        let mut order: Vec<_> = installed.iter().collect();
        order.sort_by_key(|listing| listing.players() == Players::One);
        let mut size = 0;
        let shared = order.into_iter().map(PackedMap::new).take_while(|packed| {
            size += packed.size();
            size <= ROOM
        });
        Self { shared: shared.collect(), in_play: None }
    }

    pub fn shared_count(&self) -> usize {
        self.shared.len()
    }

    pub fn has(&self, key: MapKey) -> bool {
        self.shared.iter().chain(&self.in_play).any(|packed| packed.key == key)
    }

    pub fn set_in_play(&mut self, listing: &Listing) {
        self.in_play = Some(PackedMap::new(listing));
    }

    /// `None` if a loaded state has too many maps, or a broken one.
    pub fn unpack(&self) -> Option<Vec<Listing>> {
        let fits = self.shared.len() <= MAX_OWN_MAPS
            && self.shared.iter().map(PackedMap::size).sum::<usize>() <= ROOM
            && self.in_play.as_ref().is_none_or(|packed| packed.size() <= MAX_UNPACKED_SIZE);
        fits.then(|| self.shared.iter().chain(&self.in_play).map(PackedMap::unpack).collect())?
    }
}
