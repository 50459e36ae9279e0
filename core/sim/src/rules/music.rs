//! Which music the battle asks for. A request that is refused is not made again.

use openrf_audio::track;

use crate::prelude::*;

const FOUND_PRIORITY: u8 = 0xfe;
const DANGER_PRIORITY: u8 = 0x8a;
const BUNKER_PRIORITY: u8 = 0x68;
const SILENCE_PRIORITY: u8 = 100;

/// What has happened in this step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Signals {
    pub submarine: bool,
    pub flag_found: bool,
    pub flag_carried: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Cues {
    #[n(0)]
    submarine_announced: bool,
    #[n(1)]
    mood: Option<Mood>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
enum Mood {
    #[n(0)]
    Bunker,
    #[n(1)]
    FlagCarried,
    #[n(2)]
    FlagFound,
}

impl Sim<'_> {
    pub(crate) fn cue_submarine_music(&mut self) {
        let present = std::mem::take(&mut self.signals.submarine);
        match (std::mem::replace(&mut self.world.cues.submarine_announced, present), present) {
            (false, true) => self.request_music(Some(track::SUBMARINE), DANGER_PRIORITY),
            (true, false) => self.request_music(None, SILENCE_PRIORITY),
            _ => {}
        }
    }

    pub(crate) fn cue_flag_music(&mut self) {
        let Signals { flag_found, flag_carried, .. } = std::mem::take(&mut self.signals);
        let both_inside =
            self.world.players == Players::Two && self.world.armies.iter().all(|army| army.screen.is_in_bunker());
        let mood = self
            .world
            .cues
            .mood
            .filter(|&mood| mood != Mood::FlagFound || self.audio.music.current() == Some(track::FLAG_FOUND));
        self.world.cues.mood = match mood {
            _ if flag_found => {
                self.request_music(Some(track::FLAG_FOUND), FOUND_PRIORITY);
                Some(Mood::FlagFound)
            }
            _ if flag_carried => {
                self.request_music(Some(track::FLAG_CARRIED), DANGER_PRIORITY);
                Some(Mood::FlagCarried)
            }
            None if both_inside => {
                self.request_music(Some(track::BUNKER), BUNKER_PRIORITY);
                Some(Mood::Bunker)
            }
            Some(Mood::Bunker) if !both_inside => None,
            Some(Mood::FlagCarried) => {
                self.resume_vehicle_music();
                None
            }
            _ => mood,
        };
    }

    /// Of the newer vehicle.
    fn resume_vehicle_music(&mut self) {
        self.request_music(None, SILENCE_PRIORITY);
        let newest = self
            .world
            .playing_teams()
            .filter_map(|team| self.world.vehicle_of(team))
            .max_by_key(|&slot| self.body(slot).id.0);
        let Some(spec) = newest.and_then(|slot| self.world.vehicle_kind(slot)).map(|kind| self.program().vehicle(kind))
        else {
            return;
        };
        if spec.music_track.is_some() {
            self.request_music(spec.music_track, spec.music_priority);
        }
    }
}
