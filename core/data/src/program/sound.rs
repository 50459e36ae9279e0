//! Sound events and music tracks.

use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::math::Fix;

pub const SAMPLE_COUNT: usize = 37;
pub const EVENT_COUNT: usize = 48;
pub const TRACK_COUNT: usize = 18;
/// The track for a death that has no lament of its own.
pub const OTHER_DEATH_TRACK: u8 = 15;
/// How many entries of the script list an explosion can name.
pub const SCRIPT_SOUND_COUNT: usize = 40;

/// The number of a sound event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(transparent)]
pub struct SoundId(#[n(0)] pub u8);

/// The events that the engine names itself.
impl SoundId {
    pub const JEEP_ENGINE: SoundId = SoundId(1);
    pub const ROTOR: SoundId = SoundId(2);
    pub const DRONE_HUM: SoundId = SoundId(3);
    pub const MINE_BEEP: SoundId = SoundId(4);
    pub const GATE_MOVING: SoundId = SoundId(10);
    pub const GATE_SHUT: SoundId = SoundId(11);
    pub const SELECTION_CLICK: SoundId = SoundId(12);
    pub const RACK_RELOAD: SoundId = SoundId(13);
    pub const CHIME: SoundId = SoundId(14);
    pub const LOW_FUEL: SoundId = SoundId(15);
    pub const SOLDIER_KILLED: SoundId = SoundId(21);
    pub const SKULL_LAUGH: SoundId = SoundId(26);
    pub const LIFT_MOTOR: SoundId = SoundId(29);
    pub const ROTOR_SERVO: SoundId = SoundId(31);
    pub const BEACON: SoundId = SoundId(43);
    pub const LEAVE_BOAT_MODE: SoundId = SoundId(44);
    pub const ENTER_BOAT_MODE: SoundId = SoundId(45);
    pub const WEAPON_SWITCH: SoundId = SoundId(46);
    pub const EMPTY_WEAPON: SoundId = SoundId(47);
}

/// Every [`SoundId`] here is below [`EVENT_COUNT`]; `None` stands for a pointer that is no event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sounds {
    /// [`SAMPLE_COUNT`] paths on the disc.
    pub samples: Vec<String>,
    /// [`EVENT_COUNT`] of them.
    pub events: Vec<SoundEvent>,
    /// [`SCRIPT_SOUND_COUNT`] of them.
    pub script: Vec<Option<SoundId>>,
    pub throws: [Option<SoundId>; 3],
    pub lift: [Option<SoundId>; 2],
    pub tracks: [Track; TRACK_COUNT],
    /// By kind of vehicle, the track that mourns it. Each is below [`TRACK_COUNT`].
    pub laments: [u8; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SoundEvent {
    /// Below [`SAMPLE_COUNT`].
    pub sample: Option<u8>,
    pub first_priority: u8,
    pub later_priority: u8,
    /// Ticks for which the first priority lasts.
    pub hold: u8,
    pub looping: bool,
    pub mute_right: bool,
    pub mute_left: bool,
    pub mute_both: bool,
    pub two_sources: bool,
    pub gain: Fix,
    pub pitch: Option<PitchHook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PitchHook {
    Engine,
    Rotor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Track {
    /// The lowest and highest track that may replace it at equal priority.
    pub group: (u8, u8),
    /// It plays even while music is disabled.
    pub always: bool,
    /// How it takes over from another track.
    pub transition: Transition,
    /// The exceptions to that, by the track that is playing.
    pub transition_from: [Option<Transition>; TRACK_COUNT],
    pub one_shot: bool,
    /// Byte offsets into the music file's samples, as stored; a one-shot's loop point is 0.
    pub start: u32,
    pub loop_point: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Transition {
    #[default]
    Fade,
    Continue,
    Cut,
}
