//! Beeps, clicks and the skull's laugh.

use super::impacts::PLATE;
use super::synth::{Synth, Wave, glide, line, saw, sine, square};

fn beep(s: &Synth, length: f32, pitch: f32) -> Wave {
    s.tone(length, square, |_| pitch).low(|_| 3000.0).struck(0.004, 1.0).fade_out(0.015)
}

pub fn click(s: &mut Synth) -> Wave {
    s.silence(0.11).add(0.0, 0.7, s.puff(2400.0, 1.5, 0.004)).add(0.0, 0.6, s.ring(720.0, 0.01, &PLATE)).add(
        0.028,
        0.8,
        s.ring(410.0, 0.014, &PLATE),
    )
}

pub fn empty_gun(s: &mut Synth) -> Wave {
    s.silence(0.2).add(0.0, 1.0, s.ring(1050.0, 0.009, &PLATE)).add(0.06, 0.7, s.ring(800.0, 0.012, &PLATE)).add(
        0.06,
        0.15,
        beep(s, 0.12, 196.0),
    )
}

pub fn chime(s: &mut Synth) -> Wave {
    let bell = [(1.0, 1.0, 1.0), (2.0, 0.3, 0.6), (2.76, 0.25, 0.35), (5.4, 0.1, 0.15)];
    s.silence(0.6).add(0.0, 0.7, s.ring(1047.0, 0.1, &bell)).add(0.07, 1.0, s.ring(1568.0, 0.13, &bell))
}

pub fn low_fuel(s: &mut Synth) -> Wave {
    s.silence(0.38).add(0.0, 1.0, beep(s, 0.15, 740.0)).add(0.18, 1.0, beep(s, 0.19, 554.0))
}

pub fn mine_armed(s: &mut Synth) -> Wave {
    s.silence(0.19).add(0.0, 0.8, beep(s, 0.05, 1319.0)).add(0.08, 1.0, beep(s, 0.08, 1760.0))
}

pub fn beacon(s: &mut Synth) -> Wave {
    let ping = s.ring(1245.0, 0.045, &[(1.0, 1.0, 1.0), (2.0, 0.12, 0.5)]);
    s.silence(0.35).add(0.0, 1.0, ping.clone()).add(0.14, 0.25, ping)
}

/// A deep "hah": a breath, then a buzz, both through the resonances of an open mouth.
fn hah(s: &mut Synth, length: f32, pitch: f32) -> Wave {
    let voicing = [(0.03, 0.0), (0.06, 1.0), (length * 0.6, 0.7), (length, 0.0)];
    let breath = [(0.0, 0.0), (0.025, 1.0), (0.07, 0.35), (length, 0.0)];
    let fall = glide(pitch * 1.25, pitch * 0.8, length * 0.7);
    let folds =
        s.tone(length, |phase| saw(phase) + 0.3 * saw((phase * 2.0).fract()), |t| fall(t) + 2.0 * sine(t * 31.0));
    let throat = folds.shaped(line(&voicing)).add(0.0, 0.3, s.noise(length).shaped(line(&breath)));
    [(180.0, 1.5, 0.4), (640.0, 6.0, 1.0), (1060.0, 8.0, 0.7), (2400.0, 12.0, 0.25)]
        .into_iter()
        .fold(s.silence(length), |mouth, (centre, resonance, level)| {
            mouth.add(0.0, level, throat.clone().band(|_| centre, resonance))
        })
}

pub fn laugh(s: &mut Synth) -> Wave {
    let syllables =
        [(0.0, 0.2, 128.0), (0.22, 0.19, 118.0), (0.42, 0.19, 108.0), (0.62, 0.19, 98.0), (0.83, 0.45, 86.0)];
    let dry =
        syllables.into_iter().fold(s.silence(1.5), |all, (at, length, pitch)| all.add(at, 1.0, hah(s, length, pitch)));
    let cave = dry.clone().low(|_| 1200.0);
    dry.add(0.085, 0.3, cave.clone()).add(0.19, 0.16, cave).driven(1.3)
}
