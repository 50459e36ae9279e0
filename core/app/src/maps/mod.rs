//! The maps on offer: the disc's, the player's own, and a random one.

mod carried;
mod own;
mod par;
mod skirmish;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use minicbor::{Decode, Encode};
use openrf_data::{GameData, Map, MapCatalogue, MapCounts, Players, Program, ScoreName, TimeRecord};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh64::Xxh64;

use crate::records::TimedMap;
use crate::ui::displayable;
pub use carried::CarriedMaps;
pub use own::{MAX_OWN_MAPS, OwnMaps};
pub use par::{Medal, Par};
use skirmish::RandomMap;
pub use skirmish::{Recipe, Skirmish};

/// The group after the nine levels of difficulty.
pub const OWN_GROUP: u8 = 10;
/// The list of maps is sure to have room for this many characters of a title.
const SHOWN_TITLE_LENGTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum MapId {
    /// By the number in its file name.
    #[n(0)]
    Disc(#[n(0)] u8),
    #[n(1)]
    Own(#[n(0)] MapKey),
    #[n(2)]
    Random(#[n(0)] Recipe),
}

impl MapId {
    /// There is no end to such maps, so they are in no list and have no best time.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Random(_))
    }
}

/// A hash of a map's file name and of all that decides how it plays. Its title and author are left out, so that
/// mending a spelling mistake keeps its best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct MapKey(#[n(0)] pub u64);

impl MapKey {
    /// Save RAM holds these keys, so the bytes that are hashed can never change.
    fn of(name: &str, map: &Map) -> Self {
        let mut hash = Xxh64::new(0);
        hash.update(name.as_bytes());
        hash.update(&[0, map.players.count() as u8, map.difficulty, map.width as u8, map.height as u8]);
        hash.update(&counts(map).map(|count| count.unwrap_or(u8::MAX)));
        hash.update(&map.tiles);
        Self(hash.digest())
    }
}

fn counts(map: &Map) -> [Option<u8>; 6] {
    let MapCounts { msvs, helicopters, jeeps, tanks, drones, mines } = map.counts;
    [msvs, helicopters, jeeps, tanks, drones, mines]
}

/// A map, and what the menus and the records call it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub id: MapId,
    pub key: MapKey,
    /// Of its file, without the extension.
    pub name: String,
    /// In letters that the font has.
    pub title: String,
    /// Its level, 1 to 9, or [`OWN_GROUP`].
    pub group: u8,
    pub timed: TimedMap,
    /// The level and the name that the original's table of scores would have for it.
    pub in_original_table: (u16, ScoreName),
    pub map: Arc<Map>,
    /// A map that is not offered can still be played on by a state that names it.
    is_offered: bool,
    /// An estimate reads every tile, and the list of maps asks in every frame.
    par: OnceLock<Par>,
}

impl Listing {
    fn new(number: Option<u8>, group: u8, level: u16, file_stem: &str, map: Map) -> Self {
        // A Mac stores an accented letter as two characters.
        let name: String = file_stem.nfc().collect();
        let key = MapKey::of(&name, &map);
        Self {
            id: number.map_or(MapId::Own(key), MapId::Disc),
            title: displayable(if map.name.trim().is_empty() { &name } else { &map.name }),
            timed: TimedMap::new(level, &name, key),
            in_original_table: (level, ScoreName::new(file_stem)),
            map: Arc::new(map),
            is_offered: true,
            par: OnceLock::new(),
            key,
            name,
            group,
        }
    }

    pub fn own(file_stem: &str, map: Map) -> Self {
        Self::new(None, OWN_GROUP, TimeRecord::CUSTOM_LEVEL, file_stem, map)
    }

    pub fn players(&self) -> Players {
        self.map.players
    }

    pub fn par(&self, program: &Program) -> Par {
        *self.par.get_or_init(|| Par::of(&self.map, program))
    }
}

/// The disc's maps in order of number, and then the player's own in order of name.
pub struct MapList {
    listings: Vec<Listing>,
    disc_count: usize,
    /// Indices of the disc's maps: those for one player first, then by level, then by each map's own order.
    order_of_play: Vec<usize>,
    random: RandomMap,
}

impl MapList {
    pub fn of_disc(data: &GameData) -> Self {
        let readable = data.maps.numbered.iter().filter_map(|entry| {
            let map = data.map(&entry.path).ok()?;
            let TimeRecord { level, map: name, .. } =
                TimeRecord::new(&entry.path, map.difficulty, ScoreName::default(), 0);
            Some(Listing::new(Some(entry.number), entry.level, level, &name.to_string(), map))
        });
        let listings: Vec<_> = readable.collect();
        let mut order_of_play: Vec<_> = (0..listings.len()).collect();
        order_of_play.sort_by_key(|&index| {
            let Listing { id, group, map, .. } = &listings[index];
            let number = if let MapId::Disc(number) = id { *number } else { 0 };
            // A map that asks for another's place goes before it.
            (map.players, *group, map.order.unwrap_or(number), map.order.is_none())
        });
        Self {
            disc_count: listings.len(),
            listings,
            order_of_play,
            random: RandomMap::new(Skirmish::default().recipe()),
        }
    }

    /// Replaces all but the disc's maps. Where the state has an older form of an `installed` map, the installed one
    /// is offered.
    pub fn set_own(&mut self, installed: &[Listing], carried: &[Listing]) {
        let names: BTreeSet<_> = installed.iter().map(|listing| &listing.name).collect();
        let carried = carried.iter().map(|old| Listing { is_offered: !names.contains(&old.name), ..old.clone() });
        let mut own: Vec<_> = installed.iter().cloned().chain(carried).collect();
        own.sort_by(|a, b| (&a.name, a.key).cmp(&(&b.name, b.key)));
        own.dedup_by_key(|listing| listing.key);
        retitle_look_alikes(&mut own, |listing, _| displayable(&listing.name));
        retitle_look_alikes(&mut own, |listing, number| format!("{number}: {}", listing.title));
        self.listings.truncate(self.disc_count);
        self.listings.extend(own);
    }

    /// Makes this the random map that [`Self::find`] knows.
    pub fn set_random(&mut self, recipe: Recipe) {
        if self.random.recipe != recipe {
            self.random = RandomMap::new(recipe);
        }
    }

    pub fn on_disc(&self) -> &[Listing] {
        &self.listings[..self.disc_count]
    }

    /// Those on offer: the disc's in the order of play, and then the player's own.
    pub fn all(&self) -> impl Iterator<Item = &Listing> + Clone {
        self.in_order_of_play().chain(self.listings[self.disc_count..].iter().filter(|listing| listing.is_offered))
    }

    fn in_order_of_play(&self) -> impl Iterator<Item = &Listing> + Clone {
        self.order_of_play.iter().map(|&index| &self.listings[index])
    }

    pub fn find(&self, id: MapId) -> Option<&Listing> {
        match id {
            MapId::Random(recipe) => (recipe == self.random.recipe).then(|| self.random.listing()),
            MapId::Disc(_) | MapId::Own(_) => self.listings.iter().find(|listing| listing.id == id),
        }
    }

    /// The disc's map with the lowest number for so many players.
    pub fn first(&self, players: Players) -> MapId {
        let first = self.on_disc().iter().find(|listing| listing.players() == players);
        let usual = if players == Players::One { 1 } else { MapCatalogue::FIRST_FOR_TWO };
        first.map_or(MapId::Disc(usual), |listing| listing.id)
    }

    /// The disc's maps for one player, in the order of play.
    pub fn campaign(&self) -> impl Iterator<Item = &Listing> + Clone {
        self.in_order_of_play().filter(|listing| listing.players() == Players::One)
    }

    /// The map of the campaign that a win on `id` leads to.
    pub fn after(&self, id: MapId) -> Option<MapId> {
        self.campaign().map(|listing| listing.id).skip_while(|&other| other != id).nth(1)
    }

    /// The map that a time was set on, if it is here.
    pub fn timed(&self, map: &TimedMap) -> Option<&Listing> {
        self.all().find(|listing| listing.timed == *map)
    }
}

/// Gives another title to each map whose title starts like another's. `retitle` also takes its number among them.
fn retitle_look_alikes(listings: &mut [Listing], retitle: impl Fn(&Listing, usize) -> String) {
    let mut alike = BTreeMap::<String, Vec<&mut Listing>>::new();
    for listing in listings.iter_mut().filter(|listing| listing.is_offered) {
        alike.entry(listing.title.chars().take(SHOWN_TITLE_LENGTH).collect()).or_default().push(listing);
    }
    for (number, listing) in alike.into_values().filter(|same| same.len() > 1).flat_map(|same| (1..).zip(same)) {
        listing.title = retitle(listing, number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn titled(file_stem: &str, title: &str) -> Listing {
        Listing::own(file_stem, Map { name: title.into(), ..Map::default() })
    }

    fn titles(installed: &[Listing]) -> Vec<String> {
        let mut list = MapList::of_disc(&GameData::default());
        list.set_own(installed, &[]);
        list.all().map(|listing| listing.title.clone()).collect()
    }

    #[test]
    fn names_in_any_script_can_be_told_apart() {
        let tiny = ["остров", "пещера", "孤島", "要塞"].map(|name| titled(name, "Tiny"));
        assert_eq!(titles(&tiny), ["ostrov", "peshchera", "Gu Dao", "Yao Sai"]);
        assert_eq!(titles(&["他", "它"].map(|name| titled(name, ""))), ["1: Ta", "2: Ta"]);
        assert_eq!(titles(&[titled("a", "Côte"), titled("b", "Bay")]), ["Côte", "Bay"]);
    }

    #[test]
    fn a_key_follows_the_name_and_the_play_but_not_the_title_or_the_form_of_an_accent() {
        let key = titled("île", "One").key;
        assert_eq!(key, titled("i\u{302}le", "Another").key);
        assert_ne!(key, titled("ile", "One").key);
        assert_ne!(key, Listing::own("île", Map { difficulty: 1, ..Map::default() }).key);
        let counts = MapCounts { jeeps: Some(1), ..MapCounts::default() };
        assert_ne!(key, Listing::own("île", Map { counts, ..Map::default() }).key);
    }
}
