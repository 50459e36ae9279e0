//! Which music the battle asks for. A request that is refused is not made again.

use minicbor::{Decode, Encode};
use openrf_audio::{Music, track};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Players};

use crate::world::World;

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

impl Cues {
    pub(crate) fn follow_submarine(&mut self, present: bool, music: &mut Music, data: &GameData) {
        match (std::mem::replace(&mut self.submarine_announced, present), present) {
            (false, true) => music.request(data, Some(track::SUBMARINE), DANGER_PRIORITY),
            (true, false) => music.request(data, None, SILENCE_PRIORITY),
            _ => {}
        }
    }

    pub(crate) fn follow_flags(&mut self, signals: Signals, situation: Situation, music: &mut Music, data: &GameData) {
        let mood = self.mood.filter(|&mood| mood != Mood::FlagFound || music.current() == Some(track::FLAG_FOUND));
        self.mood = match mood {
            _ if signals.flag_found => {
                music.request(data, Some(track::FLAG_FOUND), FOUND_PRIORITY);
                Some(Mood::FlagFound)
            }
            _ if signals.flag_carried => {
                music.request(data, Some(track::FLAG_CARRIED), DANGER_PRIORITY);
                Some(Mood::FlagCarried)
            }
            None if situation.both_in_bunker => {
                music.request(data, Some(track::BUNKER), BUNKER_PRIORITY);
                Some(Mood::Bunker)
            }
            Some(Mood::Bunker) if !situation.both_in_bunker => None,
            Some(Mood::FlagCarried) => {
                music.request(data, None, SILENCE_PRIORITY);
                let vehicle = situation.newest_vehicle.map(|kind| data.program.vehicle(kind));
                if let Some(spec) = vehicle.filter(|spec| spec.music_track.is_some()) {
                    music.request(data, spec.music_track, spec.music_priority);
                }
                None
            }
            _ => mood,
        };
    }
}

/// All that the music needs to know of the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    both_in_bunker: bool,
    /// Its theme comes back when a flag is dropped.
    newest_vehicle: Option<VehicleKind>,
}

impl Situation {
    pub fn of(world: &World) -> Situation {
        let vehicles = world.playing_teams().filter_map(|team| world.vehicle_of(team));
        Situation {
            both_in_bunker: world.players == Players::Two && world.armies.iter().all(|army| army.screen.is_in_bunker()),
            newest_vehicle: vehicles
                .max_by_key(|&slot| world.pool[slot].id.0)
                .and_then(|slot| world.vehicle_kind(slot)),
        }
    }
}
