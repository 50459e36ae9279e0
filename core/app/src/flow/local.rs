//! What belongs to this machine, and so is kept out of the state.

use std::collections::VecDeque;

use openrf_data::GameData;
use openrf_sim::view::VisibilityBuffers;
use openrf_text::{Message, message};

use super::cheating::Cheating;
use crate::Role;
use crate::maps::{CarriedMaps, MapList, OwnMaps};
use crate::records::RecordStore;
use crate::state::Cached;

/// More than a frontend that never asks for them should have to hold.
const MAX_MESSAGES: usize = 64;

pub struct Local {
    pub records: RecordStore,
    pub own_maps: OwnMaps,
    pub maps: MapList,
    /// What `maps` was made from: the state's own maps, and how many of this machine's.
    listed: (Vec<u8>, Option<usize>),
    pub messages: VecDeque<Message>,
    pub visibility: VisibilityBuffers,
    pub netplay: Option<Role>,
    pub cheating: Cheating,
}

impl Local {
    pub fn new(data: &GameData) -> Self {
        Self {
            records: RecordStore::default(),
            own_maps: OwnMaps::default(),
            maps: MapList::of_disc(data),
            listed: Default::default(),
            messages: data.notices.iter().cloned().collect(),
            visibility: VisibilityBuffers::default(),
            netplay: None,
            cheating: Cheating::default(),
        }
    }

    pub fn tell(&mut self, message: Message) {
        if self.messages.len() < MAX_MESSAGES && !self.messages.contains(&message) {
            self.messages.push_back(message);
        }
    }

    /// Puts this machine's maps into a state.
    pub fn share_maps(&mut self, carried: &mut Cached<CarriedMaps>) {
        carried.clone_from(self.own_maps.shared());
        self.list_maps(carried);
    }

    /// Brings the list of maps up to date. In netplay it has only what both peers have: the disc's and the state's.
    pub fn list_maps(&mut self, carried: &Cached<CarriedMaps>) {
        let installed = Some(self.own_maps.listings()).filter(|_| self.netplay.is_none());
        let installed_count = installed.map(<[_]>::len);
        if self.listed.0 == carried.bytes() && self.listed.1 == installed_count {
            return;
        }
        self.listed = (carried.bytes().into(), installed_count);
        self.maps.set_own(installed.unwrap_or_default(), &carried.unpack().unwrap_or_default());

        let (shared, all) = (carried.shared_count(), self.own_maps.listings().len());
        if self.netplay == Some(Role::Host) && (1..all).contains(&shared) {
            self.tell(message!(NetplayOffersSomeMaps, shared, all));
        }
    }
}
