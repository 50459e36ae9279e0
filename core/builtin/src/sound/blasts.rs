//! Explosions, guns and rockets.

use super::synth::{Synth, Wave, glide, line, saw};

/// A crack, a blow to the chest, and a roar that darkens as it dies. `size` is its length.
fn blast(s: &mut Synth, size: f32, brightness: f32) -> Wave {
    let tremor = s.noise(size).low(|_| 22.0).with_peak(0.7);
    let mut roar = s.noise(size).low(glide(brightness, 260.0, size / 7.0)).struck(0.003, size / 3.6);
    roar.data.iter_mut().zip(tremor.data).for_each(|(value, tremor)| *value *= 1.0 + tremor);
    s.silence(size)
        .add(0.0, 0.6, s.puff(brightness * 0.6, 0.6, 0.012))
        .add(0.0, 0.45, s.thump(170.0, 55.0, size / 11.0))
        .add(0.0, 1.0, roar)
        .add(0.0, 0.3, s.noise(size).low(|_| 160.0).struck(0.04, size / 3.0))
        .driven(2.4)
        .fade_out(size / 3.0)
}

fn rubble(s: &mut Synth, length: f32, pitch: f32) -> Wave {
    s.crackle(length, glide(260.0, 12.0, length / 3.0)).band(|_| pitch, 2.0).struck(0.05, length / 2.0)
}

pub fn large_explosion(s: &mut Synth) -> Wave {
    blast(s, 1.8, 3600.0).add(0.16, 0.5, blast(s, 1.2, 1500.0)).add(0.3, 0.12, rubble(s, 1.3, 1300.0))
}

pub fn explosion_with_debris(s: &mut Synth) -> Wave {
    blast(s, 1.4, 3000.0).add(0.2, 0.35, rubble(s, 1.2, 2100.0)).add(0.3, 0.3, rubble(s, 1.1, 700.0))
}

pub fn low_explosion(s: &mut Synth) -> Wave {
    blast(s, 1.2, 900.0)
}

pub fn collapse(s: &mut Synth) -> Wave {
    blast(s, 1.4, 2600.0).add(0.25, 0.3, rubble(s, 1.1, 520.0)).add(0.38, 0.25, s.thump(110.0, 50.0, 0.08))
}

pub fn bang(s: &mut Synth) -> Wave {
    blast(s, 0.5, 4200.0)
}

pub fn cannon(s: &mut Synth) -> Wave {
    s.silence(0.55)
        .add(0.0, 1.0, s.puff(1900.0, 0.5, 0.014))
        .add(0.0, 0.9, s.thump(260.0, 62.0, 0.05))
        .add(0.0, 0.9, s.noise(0.55).low(glide(4500.0, 420.0, 0.04)).struck(0.001, 0.1))
        .driven(3.0)
        .add(0.13, 0.12, s.puff(420.0, 0.7, 0.07))
}

pub fn heavy_hit(s: &mut Synth) -> Wave {
    blast(s, 0.6, 1700.0).add(0.08, 0.2, rubble(s, 0.5, 1500.0))
}

/// An ignition, then a hiss that falls away.
fn launch(s: &mut Synth, length: f32, pitch: f32) -> Wave {
    let sweep = [(0.0, pitch * 0.4), (length * 0.15, pitch), (length, pitch * 0.35)];
    s.silence(length)
        .add(0.0, 0.6, s.thump(pitch / 11.0, 70.0, 0.03))
        .add(0.0, 1.0, s.noise(length).band(line(&sweep), 1.6).struck(0.05, length / 3.0))
        .add(0.0, 0.6, s.noise(length).low(|_| pitch / 5.0).struck(0.02, length / 3.0))
        .add(0.0, 0.1, s.tone(length, saw, glide(pitch / 5.0, pitch / 9.0, length)).struck(0.08, length / 3.0))
        .driven(1.5)
        .fade_out(length / 3.0)
}

pub fn missile(s: &mut Synth) -> Wave {
    launch(s, 0.7, 2900.0)
}

pub fn large_missile(s: &mut Synth) -> Wave {
    launch(s, 1.0, 1500.0).add(0.0, 0.7, blast(s, 0.4, 1200.0))
}

/// A pop from the launcher, and the air that the grenade parts.
pub fn throw<const PITCH: u32>(s: &mut Synth) -> Wave {
    let pitch = PITCH as f32;
    s.silence(0.26).add(0.0, 1.0, s.thump(pitch * 1.8, pitch, 0.025)).add(0.0, 0.5, s.puff(pitch * 3.0, 4.0, 0.02)).add(
        0.02,
        0.4,
        s.noise(0.24).band(glide(pitch * 4.0, pitch * 9.0, 0.1), 3.0).struck(0.08, 0.06),
    )
}
