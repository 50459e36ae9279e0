//! The music: our own pieces and arrangements, played by a synthesised orchestra.

mod hall;
mod orchestra;
mod performance;
mod pieces;
mod score;
#[cfg(test)]
mod tests;
mod tracks;

use openrf_data::{PcmFormat, paths};
use performance::Orchestra;
use score::Piece;
pub use tracks::{Track, offsets, tracks};

use crate::File;
use crate::master::wave_file;
use crate::sound::SampleName;
use crate::sound::synth::{Wave, sine};

const RATE: u32 = 44100;
const FORMAT: PcmFormat = PcmFormat { rate: RATE, channels: 2, bits: 16 };
/// A movie's sound is one channel at this rate.
pub const FILM_RATE: u32 = RATE / 2;
/// Seconds after which the last note and its echoes are gone.
const TAIL: f32 = 3.0;
/// A loop opens on echoes of its own end. So that it does not start with a click, this many frames of that end are
/// faded in before it.
const LEAD_IN: usize = 1024;

/// A left and a right sample.
type Frame = [f32; 2];

/// The two music files' paths on the disc, and their contents.
pub fn files() -> Vec<File> {
    let mut orchestra = Orchestra::new();
    let mut file = |path: &str, pieces: &[&Piece]| {
        let mut pcm = Vec::new();
        pieces.iter().for_each(|piece| pcm.extend(rounded(record(piece, &mut orchestra).as_flattened())));
        (path.to_owned(), wave_file(FORMAT, &pcm))
    };
    vec![file(paths::SCORE, &tracks::SCORE), file(paths::DRUMS, &[&pieces::TITLE])]
}

/// Samples with no more precision than their loudness calls for. The library holds the disc packed without loss, and
/// each low bit that is zero here saves it about 5 MB. The error is a faint hiss that falls as the music does.
fn rounded(sound: &[f32]) -> Vec<i16> {
    /// Samples that share a step.
    const STRETCH: usize = 32768;
    const COARSEST_STEP: u32 = 64;
    /// With this many steps in its mean level, the sound is 38 dB above the error.
    const FEWEST_STEPS: f32 = 24.0;

    let mut pcm = Vec::with_capacity(sound.len());
    for stretch in sound.chunks(STRETCH) {
        let step = 1 << ((hall::mean_level(stretch) * 32768.0 / FEWEST_STEPS) as u32).clamp(1, COARSEST_STEP).ilog2();
        let scale = 32768.0 / f32::from(step);
        pcm.extend(stretch.iter().map(|&value| (value * scale + 0.5f32.copysign(value)) as i16 * step));
    }
    pcm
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
        Film::Intro => &pieces::DAWN,
        Film::Victory => &pieces::OVERTURE,
    };
    let music = record(piece, &mut Orchestra::new());
    // Both channels, through a gentle filter that keeps the treble from folding over at half the rate.
    let mono =
        |at: &[Frame]| at.iter().zip([1.0, 3.0, 3.0, 1.0]).map(|(it, share)| (it[0] + it[1]) * share / 15.0).sum();
    let mut wave = Wave { rate: FILM_RATE as f32, data: music.windows(4).step_by(2).map(mono).collect() };
    wave.data.resize(length, 0.0);
    for &(at, name, peak) in effects {
        wave = wave.add(at, peak, name.synthesise(FILM_RATE));
    }
    // A movie has the output to itself, so it can be louder than the music of a battle.
    wave.data.iter_mut().for_each(|value| *value = 2.0 * hall::round_off(*value));
    wave.fade_out(0.3).to_pcm()
}

fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// How many frames a piece takes in its file.
fn recorded_length(piece: &Piece) -> usize {
    frames(piece.length() + piece.ring_out.unwrap_or(0.0)) + if piece.ring_out.is_none() { LEAD_IN } else { 0 }
}

/// The frames of a loop's recording at which its later entries lie.
fn entries(piece: &Piece) -> impl Iterator<Item = usize> {
    piece.entries().map(|second| LEAD_IN + frames(second))
}

fn record(piece: &Piece, orchestra: &mut Orchestra) -> Vec<Frame> {
    let length = recorded_length(piece);
    let mut sound = vec![[0.0; 2]; length + frames(TAIL)];
    piece.notes().iter().for_each(|note| orchestra.play(note, &mut sound));
    hall::reverberate(&mut sound);
    match piece.ring_out {
        None => close_loop(&mut sound, length - LEAD_IN),
        Some(ring_out) => {
            sound.truncate(length);
            fade(sound.iter_mut().rev(), frames(ring_out / 2.0));
        }
    }
    entries(piece).for_each(|entry| bend_through_zero(&mut sound, entry));
    hall::set_level(sound.as_flattened_mut());
    sound
}

/// Moves what rings on after `length` frames to the start, and puts the lead-in before that.
fn close_loop(sound: &mut Vec<Frame>, length: usize) {
    let tail = sound.split_off(length);
    sound.as_flattened_mut().iter_mut().zip(tail.as_flattened()).for_each(|(value, echo)| *value += echo);
    sound.extend_from_within(length - LEAD_IN..);
    sound.rotate_right(LEAD_IN);
    fade(sound.iter_mut(), LEAD_IN);
}

/// Brings the first `length` frames up from silence.
fn fade<'a>(sound: impl Iterator<Item = &'a mut Frame>, length: usize) {
    for (index, frame) in sound.take(length).enumerate() {
        *frame = frame.map(|value| value * index as f32 / length as f32);
    }
}

/// A track that starts at `entry` must not start with a click, and one that plays through it must not have a gap.
/// So the wave is eased aside for a few milliseconds, under the drum that marks every entry.
fn bend_through_zero(sound: &mut [Frame], entry: usize) {
    const REACH: usize = 256;
    let offset = sound[entry];
    for (index, frame) in sound[entry - REACH..entry + REACH].iter_mut().enumerate() {
        let share = (1.0 + sine(index as f32 / (2 * REACH) as f32 - 0.25)) / 2.0;
        *frame = [0, 1].map(|channel| frame[channel] - offset[channel] * share);
    }
}
