//! The sum of effects, music and a movie's sound.

use openrf_data::{GameData, Movie};

use crate::read_ahead::ReadAhead;
use crate::{Audio, Hearing};

const FULL_SCALE: f32 = 32768.0;
/// About 6 ms: long enough not to click, and shorter than any frame.
const CROSSFADE_SAMPLES: usize = 256;

/// The player's own settings, from 0 to 1. They change what is heard and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

/// This machine's settings, and the buffers that [`Audio::advance`] mixes with and into. None of it is state.
#[derive(Default)]
pub struct Mixer {
    pub volumes: Volumes,
    pub hearing: Hearing,
    sums: Vec<[f32; 2]>,
    pcm: Vec<i16>,
    /// The sound that the next mix takes over from.
    outgoing: Option<[[f32; 2]; CROSSFADE_SAMPLES]>,
    music: ReadAhead,
    movie: ReadAhead,
}

impl Mixer {
    /// The samples last mixed, left and right by turns, from -1 to 1.
    pub fn floats(&self) -> &[f32] {
        self.sums.as_flattened()
    }

    /// The same as 16-bit values.
    pub fn pcm(&self) -> &[i16] {
        &self.pcm
    }

    /// Makes the next mix begin as `audio` would have gone on, and pass smoothly to its own sound.
    pub fn crossfade_from(&mut self, audio: &Audio, data: &GameData, movie: Option<&Movie>) {
        self.mix(audio, data, CROSSFADE_SAMPLES, movie);
        self.outgoing = self.sums.first_chunk().copied();
    }

    pub(crate) fn mix(&mut self, audio: &Audio, data: &GameData, count: usize, movie: Option<&Movie>) {
        let sums = &mut self.sums;
        sums.clear();
        sums.resize(count, [0.0; 2]);

        audio.effects.mix(data, self.hearing, sums);
        // The effects are clipped to 16 bits on their own, before anything joins them.
        let scale = self.volumes.effects / FULL_SCALE;
        sums.as_flattened_mut().iter_mut().for_each(|sum| *sum = f32::from(to_pcm(*sum)) * scale);

        if let Some(playback) = audio.music.playback
            && let Some((stream, file)) = playback.stream(data).zip(playback.file(data))
        {
            let read = self.music.reader(file.path(), file.format, |at, buffer| file.read_at(at, buffer));
            stream.mix(audio.music.volume() * self.volumes.music, sums, read);
        }
        if let Some(movie) = movie
            && let Some(stream) = audio.movie.stream(movie)
            && let Some(format) = movie.sound
        {
            let read = self.movie.reader(movie.path(), format, |at, buffer| movie.read_sound(at.into(), buffer));
            stream.mix(1.0, sums, read);
        }

        for (index, (sum, outgoing)) in sums.iter_mut().zip(self.outgoing.take().iter().flatten()).enumerate() {
            let share = 1.0 - index as f32 / CROSSFADE_SAMPLES as f32;
            *sum = [0, 1].map(|side| sum[side] + (outgoing[side] - sum[side]) * share);
        }

        self.pcm.resize(2 * count, 0);
        for (sum, value) in sums.as_flattened_mut().iter_mut().zip(&mut self.pcm) {
            *sum = sum.clamp(-1.0, 1.0);
            *value = to_pcm(*sum);
        }
    }
}

/// Truncates, and saturates. It gives what `as i16` gives, which the compiler cannot do in vectors.
#[inline(always)]
fn to_pcm(value: f32) -> i16 {
    /// Adding this leaves a small number, rounded, in the lowest bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    let size = (value * FULL_SCALE).abs();
    let most = if value < 0.0 { FULL_SCALE } else { FULL_SCALE - 1.0 };
    let size = if size > most { most } else { size };
    let rounded = size + ROUNDER;
    let whole = rounded.to_bits().wrapping_sub(u32::from(rounded - ROUNDER > size));
    (if value < 0.0 { whole.wrapping_neg() } else { whole }) as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_truncated_and_saturated() {
        let steps = (-140_000..140_000).map(|quarters| quarters as f32 / (4.0 * FULL_SCALE));
        for value in steps.flat_map(|value| [value.next_down(), value, value.next_up()]).chain([f32::MIN, f32::MAX]) {
            assert_eq!(to_pcm(value), (value * FULL_SCALE) as i16, "{value}");
        }
    }
}
