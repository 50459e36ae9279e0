//! A movie's sound, which also paces its pictures.

use minicbor::{Decode, Encode};
use openrf_data::Movie;

use crate::InvalidState;
use crate::stream::Stream;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct MovieSound {
    #[n(0)]
    pub(crate) stream: Option<Stream>,
    #[n(1)]
    played: u64,
}

impl MovieSound {
    pub fn open(&mut self, movie: &Movie) {
        let length = u32::try_from(movie.sound_length()).unwrap_or(u32::MAX);
        *self = Self { stream: movie.sound.map(|format| Stream::new(format, 0, length, None)), played: 0 };
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Output samples so far.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The sound has run out, or there is none.
    pub fn drained(&self) -> bool {
        self.stream.is_none_or(|stream| stream.has_ended())
    }

    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        self.stream.as_ref().map_or(Ok(()), Stream::validate)
    }

    pub(crate) fn advance(&mut self, count: usize) {
        if let Some(stream) = &mut self.stream {
            self.played = self.played.wrapping_add(stream.advance(count) as u64);
        }
    }
}
