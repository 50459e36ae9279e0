//! The little that the reference port has of a music director. A request that is refused is not made again.

use minicbor::{Decode, Encode};
use openrf_audio::{Music, track};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Players};

use super::{BUNKER_PRIORITY, DANGER_PRIORITY, FOUND_PRIORITY, SILENCE_PRIORITY, Signals, newest_vehicle};
use crate::world::World;

pub(super) fn follow(world: &mut World, signals: Signals, music: &mut Music, data: &GameData) {
    let situation = Situation::of(world);
    world.cues.follow_submarine(signals.submarine, music, data);
    world.cues.follow_flags(signals, situation, music, data);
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
    fn follow_submarine(&mut self, present: bool, music: &mut Music, data: &GameData) {
        match (std::mem::replace(&mut self.submarine_announced, present), present) {
            (false, true) => music.request(data, Some(track::SUBMARINE), DANGER_PRIORITY),
            (true, false) => music.request(data, None, SILENCE_PRIORITY),
            _ => {}
        }
    }

    fn follow_flags(&mut self, signals: Signals, situation: Situation, music: &mut Music, data: &GameData) {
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
struct Situation {
    both_in_bunker: bool,
    /// Its theme comes back when a flag is dropped.
    newest_vehicle: Option<VehicleKind>,
}

impl Situation {
    fn of(world: &World) -> Situation {
        Situation {
            both_in_bunker: world.players == Players::Two && world.armies.iter().all(|army| army.screen.is_in_bunker()),
            newest_vehicle: newest_vehicle(world).map(|(_, kind)| kind),
        }
    }
}
