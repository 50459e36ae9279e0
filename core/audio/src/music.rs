//! Which music plays: requests by priority, and the fades and cuts between tracks.

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::program::sound::{TRACK_COUNT, Track, Transition};

use crate::{InvalidState, Playback};

/// The tracks that the engine names itself.
pub mod track {
    pub const FLAG_FOUND: u8 = 11;
    pub const FLAG_CARRIED: u8 = 12;
    pub const VICTORY: u8 = 13;
    pub const BUNKER: u8 = 14;
    pub const SUBMARINE: u8 = 16;
    pub const TITLE: u8 = 17;
}

/// A track's priority wears off by one in each service, but no further than this.
const PRIORITY_WEAR: i16 = 40;
const RESUME_PRIORITY: u8 = 100;
const FALLBACK_PRIORITY: u8 = 0x40;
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
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
enum Request {
    #[n(0)]
    Silence,
    #[n(1)]
    Track(#[n(0)] u8),
}

impl Music {
    pub fn current(&self) -> Option<u8> {
        self.current
    }

    /// A track is current or about to be. The victory screen stays up for as long as this holds.
    pub fn is_playing(&self) -> bool {
        self.current.is_some() || matches!(self.pending, Some(Request::Track(_)))
    }

    /// From 1 down to 0.
    pub fn volume(&self) -> f32 {
        (0..self.fade.unwrap_or(0)).fold(1.0, |volume: f32, _| (volume - FADE_STEP).max(0.0))
    }

    /// Asks for a track, or for silence. It is refused if it matters less than what is playing.
    pub fn request(&mut self, data: &GameData, track: Option<u8>, priority: u8) {
        let tracks = &data.program.sounds.tracks;
        if i16::from(priority) < self.priority {
            return;
        }
        if let Some(number) = track {
            let in_group = |(low, high)| (low..=high).contains(&number);
            let is_rival = i16::from(priority) == self.priority
                && self.current.is_some_and(|current| !in_group(track_of(data, current).group));
            if is_rival || tracks.get(usize::from(number)).is_none_or(|track| self.disabled && !track.always) {
                return;
            }
        }
        self.priority = priority.into();
        self.base_priority = priority;
        // As in the reference port, asking for the current track leaves another one pending.
        if track != self.current {
            self.pending = Some(track.map_or(Request::Silence, Request::Track));
        }
    }

    /// Forgets what has been asked for. The music plays on until another track starts.
    pub fn reset(&mut self) {
        self.current = None;
        self.previous = None;
        self.pending = None;
        self.priority = 0;
    }

    pub fn enable(&mut self) {
        self.disabled = false;
    }

    /// Stops and refuses all but the tracks that always play.
    pub fn disable(&mut self, data: &GameData) {
        self.disabled = true;
        if self.current.is_some_and(|current| !track_of(data, current).always) {
            self.stop();
        }
    }

    /// Runs once in each frame, except during movies.
    pub fn service(&mut self, data: &GameData) {
        if self.priority > i16::from(self.base_priority) - PRIORITY_WEAR {
            self.priority -= 1;
        }
        match self.pending {
            Some(Request::Silence) => {
                self.fade.get_or_insert(0);
                self.commit(None);
            }
            Some(Request::Track(next)) => self.move_to(data, next),
            None => {}
        }
        self.step_fade(data);
        if let Some(current) = self.current
            && self.pending.is_none()
            && self.playback.is_none_or(|playback| playback.has_ended())
        {
            self.follow(data, current);
        }
    }

    fn move_to(&mut self, data: &GameData, next: u8) {
        let transition = match (self.current, next) {
            (None, _) | (Some(track::FLAG_CARRIED), 5) => Transition::Cut,
            // These are entries into one recording.
            (Some(0..=2), 0..=2) | (Some(8 | 9), 8 | 9) | (Some(4), 4) => Transition::Continue,
            _ => track_of(data, next).transition,
        };
        match transition {
            Transition::Continue => {
                if let Some(playback) = &mut self.playback {
                    playback.continue_as(next);
                }
                self.commit(Some(next));
            }
            Transition::Fade if self.fade.is_none_or(|steps| steps < FADE_STEPS) => {
                self.fade.get_or_insert(0);
            }
            Transition::Fade | Transition::Cut => self.start(data, next),
        }
    }

    fn step_fade(&mut self, data: &GameData) {
        let Some(steps) = self.fade.filter(|&steps| steps < FADE_STEPS) else { return };
        self.fade = Some(steps + 1);
        if steps + 1 == FADE_STEPS {
            match self.pending {
                Some(Request::Track(next)) => self.start(data, next),
                _ if self.current.is_none() => self.playback = None,
                _ => {}
            }
        }
    }

    /// Chooses what comes after a track that has ended.
    fn follow(&mut self, data: &GameData, ended: u8) {
        self.priority = 0;
        if ended == track::VICTORY {
            self.stop();
        } else if self.previous.is_some_and(|previous| !track_of(data, previous).one_shot) {
            self.request(data, self.previous, RESUME_PRIORITY);
        } else {
            self.request(data, Some(track::BUNKER), FALLBACK_PRIORITY);
        }
    }

    fn start(&mut self, data: &GameData, number: u8) {
        self.playback = Playback::start(data, number);
        self.fade = None;
        self.commit(Some(number));
    }

    fn stop(&mut self) {
        self.playback = None;
        self.current = None;
    }

    fn commit(&mut self, track: Option<u8>) {
        self.previous = self.current;
        self.current = track;
        self.pending = None;
    }

    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        let pending = if let Some(Request::Track(number)) = self.pending { Some(number) } else { None };
        if [self.current, self.previous, pending].into_iter().flatten().any(|it| usize::from(it) >= TRACK_COUNT) {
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
