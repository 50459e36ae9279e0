//! The map viewer: every map in turn, with nothing alive in it.

use minicbor::{Decode, Encode};
use openrf_audio::track;
use openrf_sim::InputWord;

use super::{Flow, Screen};
use crate::controls::{Input, Press, StickUse};
use crate::maps::MapId;

const MUSIC_PRIORITY: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Viewer {
    #[n(0)]
    pub map: MapId,
}

impl Flow<'_> {
    pub(super) fn open_viewer(&mut self) -> Option<Screen> {
        let first = self.context().maps.all().next()?.id;
        self.state.session.controls.mute_held_buttons();
        Some(self.view(first))
    }

    fn view(&mut self, id: MapId) -> Screen {
        let data = &self.content.data;
        self.state.world.open_viewer(&data.program, self.local.maps.find(id).map(|listing| &*listing.map));
        self.state.session.audio.music.request(data, Some(track::BUNKER), MUSIC_PRIORITY);
        Screen::Viewer(Viewer { map: id })
    }

    pub(super) fn run_viewer(&mut self, viewer: &Viewer, input: &Input) -> Option<Screen> {
        match input.press() {
            Some(Press::Back | Press::Start) => return Some(self.title()),
            Some(press @ (Press::Previous | Press::Next)) => {
                let ids: Vec<_> = self.context().maps.all().map(|map| map.id).collect();
                let at = ids.iter().position(|&id| id == viewer.map).unwrap_or(0) + ids.len();
                let next = if press == Press::Next { at + 1 } else { at.saturating_sub(1) };
                return Some(self.view(next.checked_rem(ids.len()).map_or(viewer.map, |index| ids[index])));
            }
            _ => {}
        }
        let (session, data) = (&mut self.state.session, &self.content.data);
        let word =
            session.controls.word(input, 0, StickUse::Driving) | session.controls.word(input, 1, StickUse::Driving);
        session.audio.music.service(data);
        self.state.world.step_viewer(&data.program, word, word.contains(InputWord::BUTTON_1));
        None
    }
}
