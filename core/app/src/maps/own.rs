//! The player's own maps, as this machine has them installed.

use std::fmt::Display;

use openrf_data::{FormatError, Map};

use super::Listing;

pub const MAX_OWN_MAPS: usize = 1000;

#[derive(Default)]
pub struct OwnMaps {
    listings: Vec<Listing>,
    /// How many were left out since that was last said, and the first with its cause.
    left_out: Option<(usize, String)>,
}

impl OwnMaps {
    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    /// `read` is not called once the list is full.
    pub fn add<E: Display>(&mut self, file_name: &str, read: impl FnOnce() -> Result<Vec<u8>, E>) {
        let file_stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let map = if self.listings.len() < MAX_OWN_MAPS {
            read().map_err(|cause| cause.to_string()).and_then(|file| parse(&file).map_err(|cause| cause.to_string()))
        } else {
            Err(format!("there is room for {MAX_OWN_MAPS} maps"))
        };
        match map {
            Ok(map) => self.listings.push(Listing::own(file_stem, map)),
            Err(cause) => {
                log::info!("The map {file_name} is left out: {cause}.");
                self.left_out.get_or_insert_with(|| (0, format!("{file_name} is left out: {cause}"))).0 += 1;
            }
        }
    }

    /// One message for them all, as a flood of them would push more urgent ones off the screen.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.left_out.take().map(|(count, first)| match count {
            1 => format!("The map {first}."),
            _ => format!("The map {first}. So are {} more, which the log lists.", count - 1),
        })
    }
}

fn parse(file: &[u8]) -> Result<Map, FormatError> {
    if file.len() > Map::MAX_FILE_SIZE { Err(FormatError::TooLarge(Map::MAX_FILE_SIZE)) } else { Map::parse(file) }
}
