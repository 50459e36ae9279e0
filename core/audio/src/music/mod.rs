//! Which music plays: requests by priority, and the fades and cuts between tracks.

mod request;
mod service;

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::program::sound::{TRACK_COUNT, Track};

use crate::{InvalidState, Playback};

/// The tracks that the engine names itself.
pub mod track {
    pub const TANK: u8 = 0;
    pub const TANK_SECOND_ENTRY: u8 = 1;
    pub const TANK_NEAR_FLAG: u8 = 2;
    pub const HELICOPTER: u8 = 8;
    pub const HELICOPTER_SECOND_ENTRY: u8 = 9;
    pub const FLAG_FOUND: u8 = 11;
    pub const FLAG_CARRIED: u8 = 12;
    pub const VICTORY: u8 = 13;
    pub const BUNKER: u8 = 14;
    pub const OTHER_DEATH: u8 = openrf_data::program::sound::OTHER_DEATH_TRACK;
    pub const SUBMARINE: u8 = 16;
    pub const TITLE: u8 = 17;
}

/// A track's priority wears off by one in each service, but no further than this.
const PRIORITY_WEAR: u8 = 40;
const FADE_STEP: f32 = 1092.0 / 32767.0;
/// After so many steps the volume is 0.
const FADE_STEPS: u8 = 31;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Music {
    #[n(0)]
    current: Option<u8>,
    #[n(1)]
    previous: Option<u8>,
    #[n(2)]
    pending: Option<Request>,
    /// What a request must match to be accepted. It wears off with time, and may so become negative.
    #[n(3)]
    priority: i16,
    /// The priority of the latest request that was accepted.
    #[n(4)]
    base_priority: u8,
    #[n(5)]
    disabled: bool,
    /// How many steps the volume has fallen, once it is to fall. Only starting a track raises it again.
    #[n(6)]
    fade: Option<u8>,
    /// What is heard. It outlasts `current` while it fades.
    #[n(9)]
    pub playback: Option<Playback>,
    #[cbor(n(10), default)]
    rules: MusicRules,
    /// The id of the vehicle whose theme is wanted.
    #[n(11)]
    owner: Option<u32>,
    /// The director's memory. It is here and not in the battle, as the end of a track changes it.
    #[cbor(n(12), default)]
    pub mood: Mood,
}

/// Whose way of changing tracks is followed. A level has that of its rules, and the screens around it the reference's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum MusicRules {
    #[default]
    #[n(0)]
    Reference,
    #[n(1)]
    Original,
}

/// What the original's director last answered. An event is mostly heard only if its mood comes later in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(index_only)]
pub enum Mood {
    #[default]
    #[n(0)]
    Idle,
    /// The reason for the music has passed, and it stops unless there is another.
    #[n(1)]
    Hush,
    /// The vehicle whose theme played has gone.
    #[n(2)]
    Gone,
    #[n(3)]
    Bunker,
    #[n(4)]
    Theme,
    #[n(5)]
    FlagCarried,
    #[n(6)]
    Submarine,
    #[n(7)]
    FlagFound,
    #[n(9)]
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
enum Request {
    #[n(0)]
    Silence,
    #[n(1)]
    Track(#[n(0)] u8),
}

impl Request {
    fn of(track: Option<u8>) -> Request {
        track.map_or(Request::Silence, Request::Track)
    }
}

impl Music {
    pub fn current(&self) -> Option<u8> {
        self.current
    }

    /// The track that is current, or that will be once the pending request is met.
    pub fn wanted(&self) -> Option<u8> {
        match self.pending {
            Some(Request::Track(number)) => Some(number),
            Some(Request::Silence) => None,
            None => self.current,
        }
    }

    /// The id of the vehicle whose theme is wanted. There is none under the reference's rules.
    pub fn owner(&self) -> Option<u32> {
        self.owner
    }

    /// A track is current or about to be. The victory screen stays up for as long as this holds.
    pub fn is_playing(&self) -> bool {
        self.current.is_some() || matches!(self.pending, Some(Request::Track(_)))
    }

    /// From 1 down to 0.
    pub fn volume(&self) -> f32 {
        (0..self.fade.unwrap_or(0)).fold(1.0, |volume: f32, _| (volume - FADE_STEP).max(0.0))
    }

    pub fn start_level(&mut self, rules: MusicRules) {
        self.rules = rules;
        self.owner = None;
        self.mood = Mood::Idle;
    }

    /// Forgets what has been asked for, and the level's rules. The music plays on until another track starts.
    pub fn reset(&mut self) {
        let Music { base_priority, disabled, fade, playback, .. } = *self;
        *self = Music { base_priority, disabled, fade, playback, ..Music::default() };
    }

    pub fn enable(&mut self) {
        self.disabled = false;
    }

    /// Stops and refuses all but the tracks that always play.
    pub fn disable(&mut self, data: &GameData) {
        self.disabled = true;
        if self.is_barred(data, self.current) {
            self.stop();
        }
        // The reference port lets a pending track start. After a last lament that would be the bunker's theme.
        if self.rules == MusicRules::Original && self.is_barred(data, self.wanted()) {
            self.pending = Some(Request::Silence);
        }
    }

    fn is_barred(&self, data: &GameData, track: Option<u8>) -> bool {
        self.disabled && track.is_some_and(|number| !track_of(data, number).always)
    }

    fn is_fading(&self) -> bool {
        self.fade.is_some_and(|steps| steps < FADE_STEPS)
    }

    /// A track that the disc lacks ends at once.
    fn has_ended(&self) -> bool {
        self.playback.is_none_or(|playback| playback.has_ended())
    }

    fn stop(&mut self) {
        self.playback = None;
        self.current = None;
    }

    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        if [self.current, self.previous, self.wanted()].into_iter().flatten().any(|it| usize::from(it) >= TRACK_COUNT) {
            return Err(InvalidState("a music track is unknown"));
        }
        Ok(())
    }

    pub(crate) fn advance(&mut self, data: &GameData, count: usize) {
        let Some(playback) = &mut self.playback else { return };
        match playback.stream(data) {
            Some(mut stream) => {
                stream.advance(count);
                playback.move_to(data, &stream);
            }
            // The state comes from a disc that had this music.
            None => self.playback = None,
        }
    }
}

fn track_of(data: &GameData, number: u8) -> &Track {
    &data.program.sounds.tracks[usize::from(number)]
}
