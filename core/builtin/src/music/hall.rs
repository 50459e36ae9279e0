//! The concert hall, and the final level.

use super::RATE;

/// In samples. Primes, so that echoes do not coincide.
const DELAYS: [usize; 8] = [557, 719, 887, 1069, 1277, 1493, 1733, 1999];
/// The delays of the filters that first smear each sound, so that a drum's echoes are not heard one by one.
const DIFFUSERS: [usize; 3] = [113, 197, 317];
const DIFFUSION: f32 = 0.6;
/// Seconds for an echo to fall by 60 dB.
const DECAY: f32 = 1.7;
const WET: f32 = 0.15;
/// How much treble survives each reflection.
const HARDNESS: f32 = 0.7;
/// Each delay wanders by up to this many samples. In a fixed hall, some pitches would boom and others cancel out.
const WANDER: f32 = 14.0;
/// Longer than every delay.
const MEMORY: usize = 2048;

/// The mean level and the highest peak, of full scale. The rest is left for the sound effects.
const LEVEL: f32 = 0.08;
const CEILING: f32 = 0.42;
/// Peaks are rounded off from here.
const KNEE: f32 = 0.3;

/// A feedback delay network: every echo is fed back into all the delays.
pub fn reverberate(sound: &mut [f32]) {
    let keep = DELAYS.map(|delay| libm::powf(0.001, delay as f32 / (DECAY * RATE as f32)));
    let mut memory = [[0.0f32; DELAYS.len()]; MEMORY];
    let mut echoes = [0.0; DELAYS.len()];
    let (mut wander, mut drift) = ([0.0; DELAYS.len()], DELAYS.map(|delay| delay as f32 * 1e-6));
    let mut diffuse = sound.to_vec();
    DIFFUSERS.iter().for_each(|&delay| all_pass(&mut diffuse, delay));
    for (time, (value, input)) in sound.iter_mut().zip(diffuse).enumerate() {
        let mut sum = 0.0;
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
            sum += echoes[line];
        }
        let (shared, slot) = (sum * 2.0 / DELAYS.len() as f32, &mut memory[time % MEMORY]);
        for line in 0..DELAYS.len() {
            slot[line] = echoes[(line + 3) % DELAYS.len()] - shared + if line % 2 == 0 { input } else { -input };
        }
        *value += sum * WET;
    }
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

/// Brings every piece to the same mean level.
pub fn set_level(sound: &mut [f32]) {
    let power = sound.iter().map(|&value| f64::from(value * value)).sum::<f64>() / sound.len() as f64;
    let gain = LEVEL / power.sqrt() as f32;
    sound.iter_mut().for_each(|value| *value = round_off(*value * gain));
}

pub fn round_off(value: f32) -> f32 {
    let over = (value.abs() - KNEE) / (CEILING - KNEE);
    if over > 0.0 { (KNEE + (CEILING - KNEE) * libm::tanhf(over)).copysign(value) } else { value }
}
