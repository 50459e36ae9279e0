//! The music: our own arrangements of public-domain themes, played by a synthesised orchestra.

mod hall;
mod orchestra;
mod performance;
mod pieces;
mod score;
#[cfg(test)]
mod tests;
mod tracks;

use openrf_data::paths;
use performance::Orchestra;
use score::Piece;
pub use tracks::{Track, offsets, tracks};

use crate::File;
use crate::sound::synth::Wave;
use crate::sound::{SampleName, mono_file};

/// All music is one channel at this rate.
pub const RATE: u32 = 22050;
/// Seconds after which the last note and its echoes are gone.
const TAIL: f32 = 3.0;
/// A loop opens on echoes of its own end. So that it does not start with a click, this many samples of that end are
/// faded in before it.
const LEAD_IN: usize = 512;

/// The two music files' paths on the disc, and their contents.
pub fn files() -> Vec<File> {
    let mut orchestra = Orchestra::new();
    let mut file = |path: &str, pieces: &[&Piece]| {
        let pcm: Vec<i16> = pieces.iter().flat_map(|piece| record(piece, &mut orchestra).to_pcm()).collect();
        (path.to_owned(), mono_file(RATE, &pcm))
    };
    vec![file(paths::SCORE, &tracks::SCORE), file(paths::DRUMS, &[&pieces::TITLE])]
}

#[derive(Clone, Copy, Debug)]
pub enum Film {
    /// Three rising notes from 0 s, two chords at 2.7 s, drums from 4 s, and the last chord at 5.3 s.
    Intro,
    /// A fanfare, with strong beats at 0, 1.2, 2.4 and 3.6 s and the last chord at 4.8 s.
    Victory,
}

/// `length` samples of a movie's sound: about seven seconds of music, and the effects given as (second, sound, peak).
/// A peak of 0.25 is about as loud as the music.
pub fn soundtrack(film: Film, length: usize, effects: &[(f32, SampleName, f32)]) -> Vec<i16> {
    let piece = match film {
        Film::Intro => &pieces::SUNRISE,
        Film::Victory => &pieces::OVERTURE,
    };
    let mut wave = record(piece, &mut Orchestra::new());
    wave.data.resize(length, 0.0);
    for &(at, name, peak) in effects {
        wave = wave.add(at, peak, name.synthesise(RATE));
    }
    // A movie has the output to itself, so it can be louder than the music of a battle.
    wave.data.iter_mut().for_each(|value| *value = 2.0 * hall::round_off(*value));
    wave.fade_out(0.3).to_pcm()
}

/// How many samples a piece takes in its file. Tracks must start at multiples of four bytes, so it is even.
fn recorded_length(piece: &Piece) -> usize {
    let samples = ((piece.length() + piece.ring_out.unwrap_or(0.0)) * RATE as f32) as usize / 2 * 2;
    samples + if piece.ring_out.is_none() { LEAD_IN } else { 0 }
}

fn record(piece: &Piece, orchestra: &mut Orchestra) -> Wave {
    let length = recorded_length(piece);
    let mut data = vec![0.0; length + (TAIL * RATE as f32) as usize];
    piece.notes().iter().for_each(|note| orchestra.play(note, &mut data));
    hall::reverberate(&mut data);
    if piece.ring_out.is_none() {
        let tail = data.split_off(length - LEAD_IN);
        data.iter_mut().zip(tail).for_each(|(value, echo)| *value += echo);
        let end = data[data.len() - LEAD_IN..].iter().enumerate();
        let lead_in: Vec<f32> = end.map(|(index, value)| value * index as f32 / LEAD_IN as f32).collect();
        data.splice(..0, lead_in);
    }
    data.truncate(length);
    hall::set_level(&mut data);
    Wave { rate: RATE as f32, data }.fade_out(piece.ring_out.unwrap_or(0.0) / 2.0)
}
