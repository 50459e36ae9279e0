//! The concert hall, and the final level.

use super::{Frame, RATE};

/// In samples. Primes, so that echoes do not coincide.
const DELAYS: [usize; 8] = [1117, 1439, 1777, 2137, 2551, 2999, 3467, 3989];
/// The delays of the filters that first smear each sound, so that a drum's echoes are not heard one by one.
const DIFFUSERS: [[usize; 3]; 2] = [[227, 397, 631], [241, 373, 659]];
const DIFFUSION: f32 = 0.6;
/// Seconds for an echo to fall by 60 dB.
const DECAY: f32 = 1.8;
const WET: f32 = 0.24;
/// The share of each sample that counts as bass, up to about 140 Hz. The hall gets none, as its echoes would be mud.
const BASS: f32 = 0.02;
/// How much treble survives each reflection.
const HARDNESS: f32 = 0.55;
/// Each delay wanders by up to this many samples. In a fixed hall, some pitches would boom and others cancel out.
const WANDER: f32 = 28.0;
/// Longer than every delay.
const MEMORY: usize = 4096;

/// The mean level and the highest peak, of full scale. The rest is left for the sound effects.
const LEVEL: f32 = 0.08;
const CEILING: f32 = 0.42;
/// Peaks are rounded off from here.
const KNEE: f32 = 0.3;

/// A feedback delay network: every echo is fed back into all the delays. The two channels take the delays in turn.
pub fn reverberate(sound: &mut [Frame]) {
    let keep = DELAYS.map(|delay| libm::powf(0.001, delay as f32 / (DECAY * RATE as f32)));
    let mut memory = vec![[0.0f32; DELAYS.len()]; MEMORY];
    let mut echoes = [0.0; DELAYS.len()];
    let (mut wander, mut drift) = ([0.0; DELAYS.len()], DELAYS.map(|delay| delay as f32 * 5e-7));
    let diffuse = [0, 1].map(|channel| diffused(sound, channel));
    for (time, frame) in sound.iter_mut().enumerate() {
        let mut sums = [0.0; 2];
        for line in 0..DELAYS.len() {
            if !(0.0..WANDER).contains(&(wander[line] + drift[line])) {
                drift[line] = -drift[line];
            }
            wander[line] += drift[line];
            let whole = wander[line] as i32;
            let sent = time.wrapping_sub(DELAYS[line] + whole as usize);
            let (newer, older) = (memory[sent % MEMORY][line], memory[sent.wrapping_sub(1) % MEMORY][line]);
            let heard = newer + (older - newer) * (wander[line] - whole as f32);
            echoes[line] += (heard * keep[line] - echoes[line]) * HARDNESS;
            sums[line % 2] += echoes[line];
        }
        let (shared, slot) = ((sums[0] + sums[1]) * 2.0 / DELAYS.len() as f32, &mut memory[time % MEMORY]);
        let (left, right) = (diffuse[0][time], diffuse[1][time]);
        let input = [left, right, -left, -right];
        for line in 0..DELAYS.len() {
            slot[line] = echoes[(line + 3) % DELAYS.len()] - shared + input[line % input.len()];
        }
        *frame = [frame[0] + sums[0] * WET, frame[1] + sums[1] * WET];
    }
}

/// What the hall hears of one channel.
fn diffused(sound: &[Frame], channel: usize) -> Vec<f32> {
    let mut bass = 0.0;
    let without_bass = |frame: &Frame| {
        bass += (frame[channel] - bass) * BASS;
        frame[channel] - bass
    };
    let mut heard: Vec<f32> = sound.iter().map(without_bass).collect();
    DIFFUSERS[channel].iter().for_each(|&delay| all_pass(&mut heard, delay));
    heard
}

fn all_pass(sound: &mut [f32], delay: usize) {
    let mut memory = vec![0.0; delay];
    for block in sound.chunks_mut(delay) {
        for (value, held) in block.iter_mut().zip(&mut memory) {
            let fed = *value + DIFFUSION * *held;
            (*value, *held) = (*held - DIFFUSION * fed, fed);
        }
    }
}

/// The root mean square.
pub fn mean_level(sound: &[f32]) -> f32 {
    (sound.iter().map(|&value| f64::from(value * value)).sum::<f64>() / sound.len() as f64).sqrt() as f32
}

/// Brings every piece to the same mean level.
pub fn set_level(sound: &mut [f32]) {
    let gain = LEVEL / mean_level(sound);
    sound.iter_mut().for_each(|value| *value = round_off(*value * gain));
}

pub fn round_off(value: f32) -> f32 {
    let over = (value.abs() - KNEE) / (CEILING - KNEE);
    if over > 0.0 { (KNEE + (CEILING - KNEE) * libm::tanhf(over)).copysign(value) } else { value }
}
