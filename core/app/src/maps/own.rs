//! The player's own maps, as this machine has them installed.

use std::fmt::Display;

use openrf_data::{FormatError, Map};
use openrf_text::{Message, message};

use super::{CarriedMaps, Listing};
use crate::state::Cached;

pub const MAX_OWN_MAPS: usize = 1000;

#[derive(Default)]
pub struct OwnMaps {
    listings: Vec<Listing>,
    /// Those that a state carries, once they have been packed.
    shared: Option<Cached<CarriedMaps>>,
    /// How many were left out since that was last said, and the first one's name and cause.
    left_out: Option<(usize, String, Message)>,
}

impl OwnMaps {
    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn shared(&mut self) -> &Cached<CarriedMaps> {
        self.shared.get_or_insert_with(|| Cached::new(CarriedMaps::sharing(&self.listings)))
    }

    /// `read` is not called once the list is full.
    pub fn add<E: Display>(&mut self, file_name: &str, read: impl FnOnce() -> Result<Vec<u8>, E>) {
        let map = if self.listings.len() < MAX_OWN_MAPS {
            read().map_err(Message::untranslated).and_then(|file| Self::parse(&file).map_err(Message::untranslated))
        } else {
            Err(message!(TooManyMaps, count = MAX_OWN_MAPS))
        };
        match map {
            Ok(map) => drop(self.insert(file_name, map)),
            Err(cause) => {
                log::info!("The map {file_name} is left out: {cause}.");
                self.left_out.get_or_insert_with(|| (0, file_name.into(), cause)).0 += 1;
            }
        }
    }

    pub fn insert(&mut self, file_name: &str, map: Map) -> Listing {
        let file_stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let listing = Listing::own(file_stem, map);
        self.listings.push(listing.clone());
        self.shared = None;
        listing
    }

    pub fn parse(file: &[u8]) -> Result<Map, FormatError> {
        if file.len() > Map::MAX_FILE_SIZE { Err(FormatError::TooLarge(Map::MAX_FILE_SIZE)) } else { Map::parse(file) }
    }

    /// One message for them all, as a flood of them would push more urgent ones off the screen.
    pub fn take_complaint(&mut self) -> Option<Message> {
        self.left_out.take().map(|(count, name, cause)| match count {
            1 => message!(MapLeftOut, name).with("cause", cause),
            _ => message!(MapsLeftOut, name, more = count - 1).with("cause", cause),
        })
    }
}
