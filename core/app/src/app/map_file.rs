//! Playing one RFM file straight away, as when it is loaded as content.

use openrf_data::{FormatError, GameData, Map};
use openrf_sim::Demo;

use super::App;
use crate::Settings;
use crate::flow::{Flow, Screen, StartError};
use crate::maps::OwnMaps;
use crate::state::State;

impl App {
    /// Of a longer file, the first [`crate::USER_MAP_LIMIT`] bytes and one more are enough to have it refused.
    pub fn parse_user_map(file: &[u8]) -> Result<Map, FormatError> {
        OwnMaps::parse(file)
    }

    /// As [`Self::in_level`], for a map of the player's own.
    pub fn in_user_map(
        data: GameData,
        file_name: &str,
        map: Map,
        demo: Option<Demo>,
        settings: Settings,
    ) -> Result<Self, StartError> {
        let mut app = Self::new(data, settings);
        let listing = app.local.own_maps.insert(file_name, map);
        app.begin_in(listing.id, demo)?;
        app.loaded_map = Some(listing);
        Ok(app)
    }

    /// A game that starts in this map with its first frame and after every reset, whatever `settings` say.
    pub fn with_map_as_content(
        data: GameData,
        file_name: &str,
        map: Map,
        settings: Settings,
    ) -> Result<Self, StartError> {
        // This start only shows that the map can be played. The real one waits for save RAM, which has the steering.
        let mut app = Self::in_user_map(data, file_name, map, None, settings)?;
        app.state = State::power_on(settings);
        Ok(app)
    }

    pub(super) fn boot_into_loaded_map(&mut self) {
        if self.loaded_map.is_some() && matches!(self.state.session.screen, Screen::PowerOn) {
            Flow::new(&self.content, &mut self.state, &mut self.local).adopt_local();
            self.enter_loaded_map();
        }
    }

    /// Tells whether there was such a map to enter.
    pub(super) fn enter_loaded_map(&mut self) -> bool {
        let Some(loaded) = &self.loaded_map else { return false };
        self.local.list_maps(&self.state.own_maps);
        // A netplay guest's copy of the file may have another name, and so another key, than the host's in the state.
        let carried = self.state.own_maps.unpack().unwrap_or_default();
        let Some(listing) = carried.iter().find(|listing| listing.map.tiles == loaded.map.tiles) else { return false };
        self.state.session.choices.current_maps[listing.players() as usize] = listing.id;
        self.cut_to_level(listing.id, None).is_ok()
    }
}
