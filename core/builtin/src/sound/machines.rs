//! Engines and motors. The loops last a second and use whole numbers of Hz, so every tone comes round to its start.

use super::impacts::PLATE;
use super::synth::{Synth, Wave, beats, glide, line, saw, sine, square};

const LOOP: f32 = 1.0;
/// A loop is made longer than it is kept, so that its filters settle and its ends can be blended.
const TAKE: f32 = 1.25;

/// One cycle of a train of short pulses. Their harmonics carry an engine on speakers too small for its pitch.
fn pulse(phase: f32) -> f32 {
    (1.0 - (phase * 30.0 - 1.0).abs()).max(0.0)
}

/// A piston engine that fires `rate` times a second, one cylinder in four harder than the rest.
fn pistons(s: &mut Synth, rate: f32, exhaust: f32) -> Wave {
    let lope = |t: f32| 1.0 + 0.3 * sine(t * rate / 4.0);
    s.silence(TAKE)
        .add(0.0, 0.3, s.tone(TAKE, saw, |_| rate).low(|_| exhaust).shaped(lope))
        .add(0.0, 0.8, s.tone(TAKE, pulse, |_| rate).band(|_| exhaust * 0.4, 2.0).shaped(lope))
        .add(0.0, 0.5, s.tone(TAKE, pulse, |_| rate).band(|_| exhaust, 3.0))
        .add(0.0, 0.7, s.noise(TAKE).band(|_| exhaust, 1.0).shaped(beats(rate, 4.0)).shaped(lope))
}

pub fn tracks(s: &mut Synth) -> Wave {
    let mut wave = pistons(s, 36.0, 300.0).add(0.0, 0.04, s.tone(TAKE, sine, |_| 612.0));
    for link in 0..10 {
        let (pitch, force) = (s.random.between(520.0, 660.0), s.random.between(0.25, 0.5));
        wave = wave.add((link as f32 + 0.5) / 8.0, force, s.ring(pitch, 0.014, &PLATE));
    }
    wave.driven(2.0).high(45.0).looped(LOOP)
}

pub fn jeep(s: &mut Synth) -> Wave {
    pistons(s, 52.0, 520.0)
        .add(0.0, 0.12, s.noise(TAKE).band(|_| 2300.0, 3.0).shaped(beats(26.0, 9.0)))
        .driven(2.2)
        .high(55.0)
        .looped(LOOP)
}

/// As heard in flight. The game slows it to a fifth of this while the rotor starts.
pub fn rotor(s: &mut Synth) -> Wave {
    s.silence(TAKE)
        .add(0.0, 1.0, s.noise(TAKE).low(|_| 1100.0).shaped(beats(14.0, 6.0)))
        .add(0.0, 0.4, s.tone(TAKE, sine, |_| 98.0).shaped(beats(14.0, 4.0)))
        .add(0.0, 0.14, s.tone(TAKE, saw, |_| 71.0).low(|_| 600.0))
        .add(0.0, 0.1, s.noise(TAKE).band(|_| 1900.0, 1.5))
        .add(0.0, 0.02, s.tone(TAKE, sine, |_| 2350.0))
        .driven(1.6)
        .high(30.0)
        .looped(LOOP)
}

pub fn drone(s: &mut Synth) -> Wave {
    let mut wave = s.silence(TAKE).add(0.0, 0.3, s.noise(TAKE).band(|_| 1500.0, 2.0).shaped(beats(41.0, 2.0)));
    for (pitch, level) in [(164.0, 0.7), (167.0, 0.5), (247.0, 0.3)] {
        wave = wave.add(0.0, level, s.tone(TAKE, saw, |t| pitch + 2.0 * sine(t * 3.0)).band(|_| 700.0, 0.8));
    }
    wave.looped(LOOP)
}

pub fn starter(s: &mut Synth) -> Wave {
    let cranking = [(0.0, 0.0), (0.02, 1.0), (0.45, 1.0), (0.55, 0.0)];
    let revs = [(0.0, 25.0), (0.15, 92.0), (0.55, 52.0)];
    let catching = [(0.0, 0.0), (0.06, 1.0), (0.3, 0.7), (0.55, 0.0)];
    let motor = s.tone(0.55, saw, |t| 210.0 + 55.0 * sine(t * 9.0)).band(|_| 1100.0, 1.0);
    s.silence(0.95)
        .add(0.0, 0.5, motor.shaped(line(&cranking)))
        .add(0.0, 0.7, s.noise(0.55).low(|_| 500.0).shaped(beats(9.0, 4.0)).shaped(line(&cranking)))
        .add(0.4, 1.0, s.tone(0.55, saw, line(&revs)).driven(3.0).band(|_| 380.0, 0.8).shaped(line(&catching)))
        .add(0.4, 0.4, s.noise(0.55).band(|_| 600.0, 1.0).shaped(line(&catching)))
}

/// An electric motor with its gears, which runs up to `pitch` and down again.
fn motor(s: &mut Synth, length: f32, pitch: f32) -> Wave {
    let speed = [(0.0, pitch * 0.5), (length * 0.15, pitch), (length * 0.85, pitch * 1.06), (length, pitch * 0.6)];
    let level = [(0.0, 0.0), (0.04, 1.0), (length * 0.85, 1.0), (length, 0.0)];
    s.silence(length)
        .add(0.0, 0.8, s.tone(length, saw, line(&speed)).band(|_| pitch * 4.0, 0.9))
        .add(0.0, 0.18, s.tone(length, sine, |t| line(&speed)(t) * 6.3))
        .add(0.0, 0.5, s.noise(length).band(|_| pitch * 5.0, 1.2).shaped(beats(pitch / 6.0, 1.5)))
        .shaped(line(&level))
}

fn clunk(s: &mut Synth, pitch: f32) -> Wave {
    s.silence(0.25).add(0.0, 1.0, s.thump(pitch * 0.7, pitch * 0.3, 0.03)).add(0.0, 0.7, s.ring(pitch, 0.04, &PLATE))
}

pub fn servo(s: &mut Synth) -> Wave {
    s.silence(0.6).add(0.0, 0.8, motor(s, 0.52, 330.0)).add(0.48, 0.6, clunk(s, 620.0))
}

pub fn gate(s: &mut Synth) -> Wave {
    let rollers = s.crackle(0.65, |_| 45.0).band(|_| 1100.0, 9.0);
    motor(s, 0.7, 125.0).add(0.0, 0.5, rollers).add(0.0, 0.7, clunk(s, 340.0))
}

pub fn lift(s: &mut Synth) -> Wave {
    let chain = s.noise(2.0).band(|_| 1500.0, 5.0).shaped(beats(11.0, 9.0)).fade_out(0.4);
    motor(s, 2.0, 105.0).add(0.0, 0.35, chain).add(0.0, 0.9, clunk(s, 230.0))
}

pub fn platform(s: &mut Synth) -> Wave {
    motor(s, 1.15, 160.0).add(0.0, 1.0, clunk(s, 300.0)).add(0.03, 0.35, s.puff(3000.0, 1.0, 0.1))
}

/// Air that rushes through a valve, with a pitch that tells which way.
fn air(s: &mut Synth, from: f32, to: f32) -> Wave {
    let (pitch, level) = (glide(from, to, 0.25), [(0.0, 0.0), (0.03, 1.0), (0.35, 0.7), (0.55, 0.0)]);
    s.silence(0.55)
        .add(0.0, 1.0, s.noise(0.55).band(pitch, 2.5))
        .add(0.0, 0.12, s.tone(0.55, square, |t| pitch(t) / 9.0))
        .shaped(line(&level))
        .add(0.0, 0.6, clunk(s, 480.0))
}

pub fn inflate(s: &mut Synth) -> Wave {
    air(s, 900.0, 3600.0)
}

pub fn deflate(s: &mut Synth) -> Wave {
    air(s, 3600.0, 700.0)
}
