//! Playing a piece's notes.

use std::collections::BTreeMap;

use libm::{exp2f, expf, powf};

use super::orchestra::{Instrument, Sound, Timbre};
use super::score::Note;
use super::{Frame, RATE};
use crate::sound::synth::{Noise, Synth, sine};

const SECOND: f32 = RATE as f32;
const CYCLE_BITS: u32 = 12;
const CYCLE: usize = 1 << CYCLE_BITS;
/// Pitch and tone change once in this many samples.
const BLOCK: usize = 128;
/// In Hz.
const HIGHEST_HARMONIC: f32 = 13000.0;
const MOST_HARMONICS: usize = 56;
/// A stroke's peak, against a held note's mean level.
const STROKE_PEAK: f32 = 5.0;
const ROLL_INTERVAL: f32 = 0.055;

/// Keeps each instrument's sound at each pitch: one cycle of it if it is held, all of it if it is struck.
pub struct Orchestra {
    sounds: BTreeMap<(Instrument, i32), Vec<f32>>,
    sines: Vec<f32>,
    random: Noise,
}

impl Orchestra {
    pub fn new() -> Self {
        let sines = (0..CYCLE).map(|index| sine(index as f32 / CYCLE as f32)).collect();
        Self { sounds: BTreeMap::new(), sines, random: Noise::new() }
    }

    pub fn play(&mut self, note: &Note, output: &mut [Frame]) {
        let pitch = 440.0 * exp2f((note.key - 69) as f32 / 12.0);
        let kind = note.instrument.sound();
        let sound = self.sounds.entry((note.instrument, note.key)).or_insert_with(|| match kind {
            Sound::Held(timbre) => cycle(timbre, pitch, &self.sines),
            Sound::Struck(strike) => strike(&mut Synth::new(RATE), pitch).with_peak(STROKE_PEAK).data,
        });
        // No two players are ever exactly together.
        let output = &mut output[((note.start + self.random.between(0.001, 0.008)) * SECOND) as usize..];
        match kind {
            Sound::Held(timbre) => hold(note, timbre, pitch, sound, &mut self.random, output),
            Sound::Struck(_) => strike(note, sound, &mut self.random, output),
        }
    }
}

/// How much of a note each channel gets. Every pitch has a seat of its own, so a chord is spread over the section.
fn balance(note: &Note) -> Frame {
    let (middle, reach) = note.instrument.seats();
    let place = middle + reach * ((note.key * 3).rem_euclid(7) - 3) as f32 / 3.0;
    [sine((1.0 - place) / 8.0), sine((1.0 + place) / 8.0)]
}

/// Mixes in as much of `sound` as fits.
fn add(output: &mut [Frame], sound: &[f32], [left, right]: Frame) {
    for index in 0..sound.len().min(output.len()) {
        output[index][0] += sound[index] * left;
        output[index][1] += sound[index] * right;
    }
}

fn force_at(note: &Note, time: f32) -> f32 {
    note.force * if note.swells { 0.45 + 0.7 * (time / note.length).min(1.0) } else { 1.0 }
}

fn strike(note: &Note, sound: &[f32], random: &mut Noise, output: &mut [Frame]) {
    let (strokes, weight) = if note.rolled { ((note.length / ROLL_INTERVAL) as usize, 0.4) } else { (1, 1.0) };
    for stroke in 0..strokes {
        let time = (stroke as f32 + random.between(0.0, 0.2)) * ROLL_INTERVAL * f32::from(note.rolled);
        let gain = note.level * weight * force_at(note, time) * random.between(0.85, 1.05);
        add(&mut output[(time * SECOND) as usize..], sound, balance(note).map(|side| side * gain));
    }
}

/// One cycle of a held note, with a mean level of 1.
fn cycle(timbre: &Timbre, pitch: f32, sines: &[f32]) -> Vec<f32> {
    let (mut cycle, mut power) = (vec![0.0; CYCLE], 0.0);
    for harmonic in 1..=((HIGHEST_HARMONIC / pitch) as usize).min(MOST_HARMONICS) {
        let resonance = |&(centre, width, boost): &(f32, f32, f32)| {
            let off = (harmonic as f32 * pitch - centre) / width;
            boost / (1.0 + off * off)
        };
        let gain = powf(harmonic as f32, -timbre.tilt)
            * (1.0 + timbre.formants.iter().map(resonance).sum::<f32>())
            * if harmonic % 2 == 0 { timbre.even } else { 1.0 };
        power += gain * gain / 2.0;
        // Staggered phases keep the harmonics from piling up into one spike.
        let phase = harmonic * harmonic * 53;
        for (index, value) in cycle.iter_mut().enumerate() {
            *value += gain * sines[(index * harmonic + phase) % CYCLE];
        }
    }
    cycle.iter().map(|value| value / power.sqrt()).collect()
}

struct Player {
    phase: u32,
    /// Phase a sample.
    speed: f32,
    vibrato_phase: f32,
    vibrato_rate: f32,
}

fn hold(note: &Note, timbre: &Timbre, pitch: f32, cycle: &[f32], random: &mut Noise, output: &mut [Frame]) {
    let cycle: &[f32; CYCLE] = cycle.try_into().expect("a held sound is one cycle");
    let player = |index: usize| {
        let seat = (2 * index + 1) as f32 / timbre.players as f32 - 1.0;
        Player {
            // The players begin nearly in step, or a short note could cancel itself out.
            phase: (random.between(0.0, 0.3) * 4_294_967_296.0) as u32,
            speed: pitch / SECOND * 4_294_967_296.0 * (1.0 + timbre.detune * (seat + 0.4 * random.next())),
            vibrato_phase: random.between(0.0, 1.0),
            vibrato_rate: random.between(4.8, 6.4),
        }
    };
    let mut players: Vec<Player> = (0..timbre.players).map(player).collect();
    let level = note.level * random.between(0.9, 1.05) / (timbre.players as f32).sqrt();
    let length = (((note.length + timbre.release * 4.0) * SECOND) as usize).min(output.len());
    let approach = |time: f32| 1.0 - expf(-2.0 * BLOCK as f32 / (time * SECOND));
    let (rise, fall) = (approach(timbre.attack), approach(timbre.release * 1.6));
    let (mut effort, mut gain, mut scoop) = (0.0, 0.0, timbre.scoop);
    let (mut first, mut second) = (0.0, 0.0);
    let [left, right] = balance(note);

    for (index, output) in output[..length].as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let time = (index * BLOCK) as f32 / SECOND;
        // A note is leant on at first, and then eased.
        let wanted = force_at(note, time) * (0.85 + 0.03 / (0.1 + time));
        effort += if time < note.length { (wanted - effort) * rise } else { -effort * fall };
        scoop *= 0.85;

        let mut block = [0.0; BLOCK];
        block.fill_with(|| random.next() * timbre.hiss);
        for player in &mut players {
            let swing = (player.vibrato_phase + time * player.vibrato_rate) % 1.0 * 2.0 - 1.0;
            let vibrato = 4.0 * swing * (1.0 - swing.abs()) * timbre.vibrato * (time * 5.0).min(1.0);
            let (mut phase, speed) = (player.phase, (player.speed * (1.0 + vibrato - scoop)) as u32);
            for value in &mut block {
                *value += cycle[(phase >> (32 - CYCLE_BITS)) as usize];
                phase = phase.wrapping_add(speed);
            }
            player.phase = phase;
        }

        let (softest, hardest) = timbre.brightness;
        let cutoff = (softest + (hardest - softest) * effort * effort).max(pitch * 1.5) * 9.0 / SECOND;
        let open = cutoff / (1.0 + cutoff * 0.6);
        let (open, slope) = (open.min(1.0), (effort * level - gain) / BLOCK as f32);
        for index in 0..BLOCK {
            first = first * (1.0 - open) + block[index] * open;
            second = second * (1.0 - open) + first * open;
            gain += slope;
            output[index][0] += second * gain * left;
            output[index][1] += second * gain * right;
        }
    }
}
