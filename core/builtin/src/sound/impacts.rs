//! Things that are hit, crushed or dropped in water.

use super::synth::{Synth, Wave, glide, line, sine};

/// The partials of a steel plate.
pub const PLATE: [(f32, f32, f32); 7] = [
    (1.0, 1.0, 1.0),
    (1.47, 0.8, 0.8),
    (2.09, 0.9, 0.7),
    (2.56, 0.6, 0.6),
    (3.39, 0.5, 0.5),
    (4.18, 0.4, 0.35),
    (5.43, 0.3, 0.25),
];

pub fn metal<const PITCH: u32>(s: &mut Synth) -> Wave {
    s.silence(0.32)
        .add(0.0, 0.8, s.ring(PITCH as f32, 0.065, &PLATE))
        .add(0.0, 1.0, s.puff(2600.0, 0.6, 0.012))
        .add(0.0, 0.6, s.thump(240.0, 110.0, 0.025))
        .driven(2.0)
}

pub fn concrete(s: &mut Synth) -> Wave {
    s.silence(0.26)
        .add(0.0, 1.0, s.puff(1700.0, 0.8, 0.018))
        .add(0.0, 0.6, s.thump(300.0, 130.0, 0.016))
        .add(0.02, 0.3, s.crackle(0.24, glide(400.0, 20.0, 0.06)).band(|_| 2900.0, 2.0))
        .add(0.01, 0.16, s.tone(0.24, sine, glide(3300.0, 1400.0, 0.12)).struck(0.01, 0.07))
        .driven(1.8)
}

pub fn dirt(s: &mut Synth) -> Wave {
    s.silence(0.26)
        .add(0.0, 0.9, s.thump(190.0, 70.0, 0.03))
        .add(0.0, 1.0, s.noise(0.26).low(glide(1800.0, 450.0, 0.03)).struck(0.002, 0.05))
        .add(0.04, 0.14, s.puff(2600.0, 0.7, 0.05))
        .driven(1.6)
}

pub fn bush(s: &mut Synth) -> Wave {
    s.silence(0.4)
        .add(0.0, 1.0, s.crackle(0.36, glide(500.0, 40.0, 0.1)).band(|_| 1500.0, 3.0))
        .add(0.0, 0.7, s.crackle(0.3, |_| 70.0).band(|_| 600.0, 5.0))
        .add(0.0, 0.4, s.noise(0.4).band(|_| 3400.0, 0.8).struck(0.04, 0.1))
        .driven(2.5)
}

pub fn squash(s: &mut Synth) -> Wave {
    s.silence(0.26)
        .add(0.0, 0.8, s.thump(170.0, 75.0, 0.03))
        .add(0.01, 1.0, s.noise(0.25).band(glide(1900.0, 380.0, 0.06), 5.0).struck(0.01, 0.06))
        .add(0.0, 0.5, s.crackle(0.1, |_| 250.0).band(|_| 1200.0, 3.0))
        .driven(1.6)
}

pub fn splash(s: &mut Synth) -> Wave {
    let spray = [(0.0, 0.0), (0.015, 1.0), (0.08, 0.45), (0.16, 0.65), (0.4, 0.15), (0.7, 0.0)];
    let mut wave = s.silence(0.7).add(0.0, 0.6, s.thump(210.0, 90.0, 0.035)).add(
        0.0,
        1.0,
        s.noise(0.7).band(glide(900.0, 3200.0, 0.15), 0.8).shaped(line(&spray)),
    );
    for _ in 0..14 {
        let (at, pitch) = (s.random.between(0.05, 0.55), s.random.between(450.0, 1300.0));
        let bubble = s.tone(0.09, sine, |t| pitch * (1.0 + t * 11.0)).struck(0.002, 0.016);
        wave = wave.add(at, 0.35 * (0.8 - at), bubble);
    }
    wave
}
