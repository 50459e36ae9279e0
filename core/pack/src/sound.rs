//! One block as sound, by the method of FLAC: each sample is predicted from those before it, and only the error is kept.
//!
//! A channel is the number of low bits that are zero in all its samples, the predictor's weights, its first samples,
//! and then runs of errors, each run with the width of its Rice codes. Sums wrap, so any bytes come back unchanged.

use crate::BLOCK;
use crate::bits::{Reader, Writer};

const FRAMES: usize = BLOCK / 4;
/// How many samples a prediction looks at.
const ORDER: usize = 16;
/// The bits of a weight that come after the point.
const FRACTION: u32 = 12;
const RUN: usize = 256;

/// The oldest sample's comes first.
type Weights = [i16; ORDER];

pub fn pack(block: &[u8; BLOCK]) -> Vec<u8> {
    let mut bits = Writer::default();
    for channel in 0..2 {
        let words = block.as_chunks().0.iter().skip(channel).step_by(2);
        let mut samples: Vec<i16> = words.map(|word| i16::from_le_bytes(*word)).collect();
        let spare_bits = samples.iter().fold(i16::MIN, |all, sample| all | sample).trailing_zeros();
        samples.iter_mut().for_each(|sample| *sample >>= spare_bits);
        let weights = best_weights(&samples);
        bits.put(spare_bits, 4);
        weights.iter().chain(&samples[..ORDER]).for_each(|value| bits.put(value.cast_unsigned().into(), 16));

        let error = |at: &[i16]| to_unsigned(at[ORDER].wrapping_sub(predict(&weights, at)));
        let errors: Vec<u32> = samples.windows(ORDER + 1).map(error).collect();
        for run in errors.chunks(RUN) {
            let low_bits = best_width(run);
            bits.put(low_bits, 4);
            run.iter().for_each(|&error| bits.put_rice(error, low_bits));
        }
    }
    bits.finish()
}

pub fn unpack(packed: &[u8], block: &mut [u8; BLOCK]) {
    let mut bits = Reader::new(packed);
    let (mut spare_bits, mut weights, mut samples) = ([0; 2], [[0; ORDER]; 2], [[0; FRAMES]; 2]);
    for channel in 0..2 {
        spare_bits[channel] = bits.take(4);
        let (first, errors) = samples[channel].split_at_mut(ORDER);
        weights[channel].iter_mut().chain(first).for_each(|value| *value = bits.take(16) as i16);
        for run in errors.chunks_mut(RUN) {
            let low_bits = bits.take(4);
            run.iter_mut().for_each(|error| *error = to_signed(bits.take_rice(low_bits)));
        }
    }
    // Each sample has to wait for the one before it, so the channels take turns and one works while the other waits.
    for at in ORDER..FRAMES {
        for (weights, samples) in weights.iter().zip(&mut samples) {
            samples[at] = predict(weights, &samples[at - ORDER..]).wrapping_add(samples[at]);
        }
    }
    for (at, frame) in block.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let [[a, b], [c, d]] = [0, 1].map(|channel| (samples[channel][at] << spare_bits[channel]).to_le_bytes());
        *frame = [a, b, c, d];
    }
}

/// The sample that should follow the first [`ORDER`] of `samples`.
fn predict(weights: &Weights, samples: &[i16]) -> i16 {
    let products =
        weights.iter().zip(&samples[..ORDER]).map(|(&weight, &sample)| i32::from(weight) * i32::from(sample));
    (products.fold(1 << (FRACTION - 1), i32::wrapping_add) >> FRACTION) as i16
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
fn to_unsigned(error: i16) -> u32 {
    (error << 1 ^ error >> 15).cast_unsigned().into()
}

fn to_signed(code: u32) -> i16 {
    (code >> 1) as i16 ^ -((code & 1) as i16)
}

fn best_width(errors: &[u32]) -> u32 {
    let size = |width: u32| {
        errors.iter().fold(0, |sum: u32, error| sum.wrapping_add(error >> width)) + width * errors.len() as u32
    };
    let near = (size(0) / errors.len() as u32).max(1).ilog2();
    (near.saturating_sub(1)..=(near + 1).min(15)).min_by_key(|&width| size(width)).unwrap_or(near)
}

/// The predictor with the least squared error, by the Levinson-Durbin recursion.
fn best_weights(samples: &[i16]) -> Weights {
    // The ends are tapered, or the jumps there would pass for treble.
    let taper = |at: usize| 1.0 - (2.0 * at as f64 / FRAMES as f64 - 1.0) * (2.0 * at as f64 / FRAMES as f64 - 1.0);
    let tapered: Vec<f64> = samples.iter().enumerate().map(|(at, &sample)| f64::from(sample) * taper(at)).collect();
    let mut likeness = [0.0; ORDER + 1];
    for window in tapered.windows(ORDER + 1) {
        likeness.iter_mut().zip(window).for_each(|(sum, later)| *sum += window[0] * later);
    }

    // Here the newest sample's weight comes first. The error starts above 0 even for silence.
    let (mut weights, mut error) = ([0.0; ORDER], likeness[0] + 1.0);
    for order in 0..ORDER {
        let explained: f64 = (0..order).map(|lag| weights[lag] * likeness[order - lag]).sum();
        let (reflection, before) = ((likeness[order + 1] - explained) / error, weights);
        (0..order).for_each(|lag| weights[lag] -= reflection * before[order - 1 - lag]);
        weights[order] = reflection;
        error *= 1.0 - reflection * reflection;
    }
    weights.reverse();
    weights.map(|weight| (weight * f64::from(1 << FRACTION)).round() as i16)
}
