//! One block as sound, by the method of FLAC: each sample is predicted from those before it, and only the error is kept.
//!
//! A channel is the number of low bits that are zero in all its samples, the predictor's weights, and then its strands.
//! A strand is its first samples and then runs of errors, each run with the width of its Rice codes. Sums wrap, so any
//! bytes come back unchanged.

use crate::BLOCK;
use crate::bits::{Reader, Writer};

const FRAMES: usize = BLOCK / 4;
/// Each sample has to wait for the one before it. So a channel is cut into strands, which are worked out side by side.
const STRANDS: usize = 4;
const STRAND: usize = FRAMES / STRANDS;
/// How many samples a prediction looks at.
const ORDER: usize = 16;
/// The bits of a weight that come after the point.
const FRACTION: u32 = 12;
const ROUNDING: i32 = 1 << (FRACTION - 1);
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
        weights.iter().for_each(|weight| bits.put(weight.cast_unsigned().into(), 16));
        samples.chunks(STRAND).for_each(|strand| pack_strand(&mut bits, &weights, strand));
    }
    bits.finish()
}

fn pack_strand(bits: &mut Writer, weights: &Weights, samples: &[i16]) {
    samples[..ORDER].iter().for_each(|sample| bits.put(sample.cast_unsigned().into(), 16));
    let error = |at: &[i16]| to_unsigned(at[ORDER].wrapping_sub(predict(weights, at)));
    let errors: Vec<u32> = samples.windows(ORDER + 1).map(error).collect();
    for run in errors.chunks(RUN) {
        let low_bits = best_width(run);
        bits.put(low_bits, 4);
        run.iter().for_each(|&error| bits.put_rice(error, low_bits));
    }
}

pub fn unpack(packed: &[u8], block: &mut [u8; BLOCK]) {
    const LANES: usize = 2 * STRANDS;
    // Each strand of each channel has a lane, so that the compiler predicts them all at once.
    let (mut weights, mut samples) = ([[0; LANES]; ORDER], [[0; LANES]; STRAND]);
    let (mut bits, mut spare_bits) = (Reader::new(packed), [0; 2]);
    for (channel, spare_bits) in spare_bits.iter_mut().enumerate() {
        *spare_bits = bits.take(4);
        let lanes = channel * STRANDS..(channel + 1) * STRANDS;
        weights.iter_mut().for_each(|weights| weights[lanes.clone()].fill(bits.take(16) as i16));
        for lane in lanes {
            let (first, errors) = samples.split_at_mut(ORDER);
            first.iter_mut().for_each(|samples| samples[lane] = bits.take(16) as i16);
            for run in errors.chunks_mut(RUN) {
                let low_bits = bits.take(4);
                bits.take_rice(low_bits, run.iter_mut().map(|errors| &mut errors[lane]));
            }
        }
    }
    for at in ORDER..STRAND {
        let mut sums = [ROUNDING; LANES];
        for (weights, samples) in weights.iter().zip(&samples[at - ORDER..]) {
            sums = std::array::from_fn(|lane| {
                sums[lane].wrapping_add(i32::from(weights[lane]) * i32::from(samples[lane]))
            });
        }
        samples[at] =
            std::array::from_fn(|lane| ((sums[lane] >> FRACTION) as i16).wrapping_add(to_signed(samples[at][lane])));
    }
    for (strand, frames) in block.as_chunks_mut::<4>().0.chunks_mut(STRAND).enumerate() {
        for (frame, samples) in frames.iter_mut().zip(&samples) {
            let [[a, b], [c, d]] =
                [0, 1].map(|channel| (samples[channel * STRANDS + strand] << spare_bits[channel]).to_le_bytes());
            *frame = [a, b, c, d];
        }
    }
}

/// The sample that should follow the first [`ORDER`] of `samples`.
fn predict(weights: &Weights, samples: &[i16]) -> i16 {
    let products =
        weights.iter().zip(&samples[..ORDER]).map(|(&weight, &sample)| i32::from(weight) * i32::from(sample));
    (products.fold(ROUNDING, i32::wrapping_add) >> FRACTION) as i16
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
fn to_unsigned(error: i16) -> u32 {
    (error << 1 ^ error >> 15).cast_unsigned().into()
}

fn to_signed(code: i16) -> i16 {
    (code.cast_unsigned() >> 1).cast_signed() ^ -(code & 1)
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
