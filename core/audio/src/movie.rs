//! A movie's sound, which also paces its pictures.

use minicbor::{Decode, Encode};
use openrf_data::Movie;

use crate::stream::Stream;

/// Which movie it belongs to is known from the screen.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct MovieSound {
    #[n(1)]
    played: u64,
    #[cbor(n(2), default)]
    is_playing: bool,
}

impl MovieSound {
    /// The sound of a movie of which so many output samples have been played.
    pub fn playing_from(played: u64) -> Self {
        Self { played, is_playing: true }
    }

    pub fn open(&mut self, movie: &Movie) {
        *self = Self { played: 0, is_playing: movie.sound.is_some() };
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Output samples so far.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The sound has run out, or there is none.
    pub fn has_ended(&self) -> bool {
        !self.is_playing
    }

    /// Where the sound is in this movie's file. If that is shorter than what has been played, the stream has ended.
    pub(crate) fn stream(&self, movie: &Movie) -> Option<Stream> {
        let format = movie.sound.filter(|_| self.is_playing)?;
        let mut stream = Stream::new(format, 0, u32::try_from(movie.sound_length()).unwrap_or(u32::MAX), None);
        if self.played > 0 {
            stream.advance(u32::try_from(self.played).ok()? as usize);
        }
        Some(stream)
    }

    pub(crate) fn advance(&mut self, movie: Option<&Movie>, count: usize) {
        self.is_playing = movie.and_then(|movie| self.stream(movie)).is_some_and(|mut stream| {
            self.played += stream.advance(count) as u64;
            !stream.ended
        });
    }
}
