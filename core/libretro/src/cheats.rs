//! The frontend's list of cheats.

use std::collections::BTreeMap;
use std::ffi::c_uint;

use openrf_app::Cheats;
use openrf_text::{Message, message};

/// What is on, by its place in the frontend's list. Two entries may hold the same code.
#[derive(Default)]
pub struct CheatList(BTreeMap<c_uint, Cheats>);

impl CheatList {
    /// An entry with an unknown code does nothing. The error is a message for the player.
    pub fn set(&mut self, index: c_uint, is_enabled: bool, codes: &str) -> Result<(), Message> {
        self.0.remove(&index);
        if is_enabled {
            let unknown = |code| message!(UnknownCheat, code, codes = Cheats::CODES.map(|(name, _)| name).join(", "));
            self.0.insert(index, Cheats::parse(codes).map_err(unknown)?);
        }
        Ok(())
    }

    pub fn all(&self) -> Cheats {
        self.0.values().copied().collect()
    }
}
