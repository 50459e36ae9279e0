//! Sound effects, music and the mixer.
//!
//! [`Audio`] is part of the game's state, and says what plays, where, and how far in. Mixing only looks at it: the
//! state moves on in the same way whoever listens, and whether or not anything is heard.

mod effects;
mod mixer;
mod movie;
mod music;
mod playback;
mod read_ahead;
mod stream;
mod surroundings;
mod time;

use minicbor::{Decode, Encode};
use openrf_data::{GameData, Movie};

pub use effects::{Effects, Handle, Hearing, Instance, Loudness, Voice, event_of, gain_factor, sample_of};
pub use mixer::{Mixer, Volumes};
pub use movie::MovieSound;
pub use music::{Mood, Music, MusicRules, track};
pub use playback::Playback;
pub use stream::{SamplePair, Stream};
pub use surroundings::{Engine, Listener, Surroundings};
pub use time::Time;

/// Stereo samples a second.
pub const OUTPUT_RATE: u32 = 44_100;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Audio {
    #[n(0)]
    pub effects: Effects,
    #[n(1)]
    pub music: Music,
    #[n(2)]
    pub movie: MovieSound,
}

/// Why a loaded state cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidState(pub &'static str);

impl Audio {
    pub fn validate(&self) -> Result<(), InvalidState> {
        self.effects.validate()?;
        self.music.validate()
    }

    /// Moves every source on by `count` samples. With a mixer, they are left in it; without one, the disc is not read.
    /// `movie` is the one whose sound is open. Without it that sound ends.
    pub fn advance(&mut self, data: &GameData, count: usize, movie: Option<&Movie>, mixer: Option<&mut Mixer>) {
        if let Some(mixer) = mixer {
            mixer.mix(self, data, count, movie);
        }
        if count > 0 {
            self.effects.advance(data, count);
            self.music.advance(data, count);
            self.movie.advance(movie, count);
        }
    }
}
