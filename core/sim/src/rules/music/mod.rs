//! Which music the battle asks for. Nothing here changes the battle, or draws from its generator.

mod cues;
mod director;

pub use cues::Cues;

use openrf_audio::{Mood, Music, MusicRules, track};
use openrf_data::GameData;
use openrf_data::program::vehicle::VehicleKind;

use crate::Rules;
use crate::world::{ObjectId, Slot, World};

const FOUND_PRIORITY: u8 = 0xfe;
const DANGER_PRIORITY: u8 = 0x8a;
const LEVEL_START_PRIORITY: u8 = 0x80;
const BUNKER_PRIORITY: u8 = 0x68;
const SILENCE_PRIORITY: u8 = 100;

/// What has happened in this step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Signals {
    pub submarine: bool,
    pub flag_found: bool,
    pub flag_carried: bool,
    /// A vehicle has had an update.
    pub vehicle: bool,
    /// By team, the vehicle that has become a wreck. Sinking and docking make none.
    pub died: [Option<(ObjectId, VehicleKind)>; 2],
}

pub(crate) fn start_level(rules: Rules, music: &mut Music, data: &GameData) {
    music.start_level(match rules {
        Rules::Reference => MusicRules::Reference,
        Rules::Original => MusicRules::Original,
    });
    music.request(data, Some(track::BUNKER), LEVEL_START_PRIORITY);
}

/// What a vehicle asks for in its first update.
pub(crate) fn start_theme(vehicle: ObjectId, track: u8, priority: u8, music: &mut Music, data: &GameData) {
    // Ours: a launch that cuts a lament short ends the mourning. Otherwise no later death or flag would be heard.
    if music.request_theme(data, track, priority, vehicle.0) && music.mood == Mood::Death {
        music.mood = Mood::Idle;
    }
}

/// Runs once in each step, after the objects and before the music's service.
pub(crate) fn direct(world: &mut World, signals: Signals, music: &mut Music, data: &GameData) {
    match world.rules {
        Rules::Reference => cues::follow(world, signals, music, data),
        Rules::Original => director::direct(world, signals, music, data),
    }
}

fn newest_vehicle(world: &World) -> Option<(Slot, VehicleKind)> {
    let vehicles = world.playing_teams().filter_map(|team| world.vehicle_of(team));
    let slot = vehicles.max_by_key(|&slot| world.pool[slot].id.0)?;
    Some((slot, world.vehicle_kind(slot)?))
}
