//! The instruments.

use crate::sound::synth::{Synth, Wave, glide};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instrument {
    Violins,
    Violas,
    Cellos,
    Basses,
    Flute,
    Oboe,
    Clarinet,
    Bassoon,
    Trumpets,
    Horns,
    Trombones,
    Tuba,
    Organ,
    Pizzicato,
    Harp,
    Glockenspiel,
    Timpani,
    Snare,
    BassDrum,
    Cymbals,
    Triangle,
    Gong,
}

pub enum Sound {
    /// Blown or bowed for as long as the note lasts.
    Held(&'static Timbre),
    /// Left to ring.
    Struck(fn(&mut Synth, f32) -> Wave),
}

pub struct Timbre {
    /// Harmonic n has a gain of n to the power of minus this.
    pub tilt: f32,
    /// The gain of even harmonics, which a closed pipe lacks.
    pub even: f32,
    /// The body's resonances: (Hz, half width, boost).
    pub formants: &'static [(f32, f32, f32)],
    /// Where the treble falls off, in Hz, when it is played softest and hardest.
    pub brightness: (f32, f32),
    pub players: usize,
    /// How far players stray from the pitch, how far they shake it, and how flat they start, as parts of it.
    pub detune: f32,
    pub vibrato: f32,
    pub scoop: f32,
    /// The noise of the bow or the breath.
    pub hiss: f32,
    /// In seconds.
    pub attack: f32,
    pub release: f32,
}

const VIOLINS: Timbre = Timbre {
    tilt: 1.0,
    even: 1.0,
    formants: &[(460.0, 120.0, 0.8), (1100.0, 250.0, 0.5), (2700.0, 700.0, 1.4)],
    brightness: (2500.0, 6000.0),
    players: 5,
    detune: 0.005,
    vibrato: 0.005,
    scoop: 0.0,
    hiss: 0.12,
    attack: 0.035,
    release: 0.06,
};
const CELLOS: Timbre = Timbre {
    formants: &[(200.0, 70.0, 1.0), (420.0, 120.0, 1.0), (1500.0, 500.0, 1.4)],
    brightness: (1200.0, 3600.0),
    players: 4,
    ..VIOLINS
};
const VIOLAS: Timbre = Timbre {
    formants: &[(350.0, 100.0, 1.0), (750.0, 200.0, 0.6), (2000.0, 600.0, 1.3)],
    brightness: (1800.0, 4600.0),
    players: 3,
    ..VIOLINS
};
const BASSES: Timbre = Timbre {
    formants: &[(110.0, 50.0, 0.8), (700.0, 300.0, 1.5)],
    brightness: (600.0, 1800.0),
    players: 2,
    detune: 0.003,
    ..VIOLINS
};
const FLUTE: Timbre = Timbre {
    tilt: 2.2,
    even: 1.0,
    formants: &[],
    brightness: (3500.0, 6000.0),
    players: 1,
    detune: 0.001,
    vibrato: 0.004,
    scoop: 0.003,
    hiss: 0.1,
    attack: 0.02,
    release: 0.03,
};
const OBOE: Timbre = Timbre { tilt: 1.1, formants: &[(1150.0, 300.0, 5.0), (3000.0, 500.0, 2.0)], hiss: 0.03, ..FLUTE };
const CLARINET: Timbre = Timbre { tilt: 1.0, even: 0.1, brightness: (1500.0, 3500.0), vibrato: 0.001, ..OBOE };
const BASSOON: Timbre =
    Timbre { formants: &[(470.0, 130.0, 7.0), (1150.0, 250.0, 2.5)], brightness: (1200.0, 2200.0), ..OBOE };
const TRUMPETS: Timbre = Timbre {
    tilt: 0.75,
    even: 1.0,
    formants: &[(1300.0, 600.0, 2.2), (2500.0, 600.0, 0.8)],
    brightness: (700.0, 4600.0),
    players: 2,
    detune: 0.0025,
    vibrato: 0.0015,
    scoop: 0.025,
    hiss: 0.03,
    attack: 0.025,
    release: 0.04,
};
const HORNS: Timbre = Timbre {
    tilt: 1.1,
    formants: &[(420.0, 220.0, 2.0)],
    brightness: (450.0, 1700.0),
    players: 3,
    scoop: 0.015,
    attack: 0.04,
    release: 0.06,
    ..TRUMPETS
};
const TROMBONES: Timbre =
    Timbre { formants: &[(580.0, 300.0, 2.5), (1500.0, 500.0, 1.0)], brightness: (400.0, 2900.0), ..TRUMPETS };
const TUBA: Timbre = Timbre { formants: &[(230.0, 130.0, 2.0)], brightness: (250.0, 850.0), players: 1, ..HORNS };
const ORGAN: Timbre = Timbre {
    tilt: 1.1,
    even: 1.7,
    brightness: (3000.0, 5000.0),
    players: 2,
    detune: 0.0015,
    vibrato: 0.0,
    release: 0.05,
    ..FLUTE
};

impl Instrument {
    pub fn sound(self) -> Sound {
        match self {
            Self::Violins => Sound::Held(&VIOLINS),
            Self::Violas => Sound::Held(&VIOLAS),
            Self::Cellos => Sound::Held(&CELLOS),
            Self::Basses => Sound::Held(&BASSES),
            Self::Flute => Sound::Held(&FLUTE),
            Self::Oboe => Sound::Held(&OBOE),
            Self::Clarinet => Sound::Held(&CLARINET),
            Self::Bassoon => Sound::Held(&BASSOON),
            Self::Trumpets => Sound::Held(&TRUMPETS),
            Self::Horns => Sound::Held(&HORNS),
            Self::Trombones => Sound::Held(&TROMBONES),
            Self::Tuba => Sound::Held(&TUBA),
            Self::Organ => Sound::Held(&ORGAN),
            Self::Pizzicato => Sound::Struck(pizzicato),
            Self::Harp => Sound::Struck(harp),
            Self::Glockenspiel => Sound::Struck(glockenspiel),
            Self::Timpani => Sound::Struck(timpani),
            Self::Snare => Sound::Struck(snare),
            Self::BassDrum => Sound::Struck(bass_drum),
            Self::Cymbals => Sound::Struck(cymbals),
            Self::Triangle => Sound::Struck(triangle),
            Self::Gong => Sound::Struck(gong),
        }
    }

    /// The middle of its seats, from -1 on the left to 1 on the right, and how far they reach to each side. Those who
    /// often share a tune sit apart, and the deepest sit near the middle, so that no piece leans to one side.
    pub fn seats(self) -> (f32, f32) {
        match self {
            Self::Violins => (-0.55, 0.25),
            Self::Violas => (0.5, 0.25),
            Self::Cellos => (0.35, 0.2),
            Self::Basses => (0.2, 0.05),
            Self::Flute => (-0.3, 0.0),
            Self::Oboe => (0.3, 0.0),
            Self::Clarinet => (-0.2, 0.0),
            Self::Bassoon => (0.15, 0.0),
            Self::Trumpets => (0.25, 0.15),
            Self::Horns => (-0.45, 0.2),
            Self::Trombones => (0.5, 0.15),
            Self::Tuba => (-0.1, 0.0),
            Self::Organ => (0.0, 0.7),
            Self::Pizzicato => (0.0, 0.55),
            Self::Harp => (-0.65, 0.15),
            Self::Glockenspiel => (0.6, 0.1),
            Self::Timpani => (-0.2, 0.2),
            Self::Snare => (-0.3, 0.0),
            Self::BassDrum => (0.0, 0.0),
            Self::Cymbals => (0.35, 0.0),
            Self::Triangle => (0.7, 0.0),
            Self::Gong => (-0.35, 0.0),
        }
    }
}

/// Two players, not quite together.
fn pizzicato(s: &mut Synth, pitch: f32) -> Wave {
    let string: [_; 10] = std::array::from_fn(|index| {
        let n = index as f32 + 1.0;
        (n, libm::sinf(n * 0.7) / n, 1.0 / (0.6 + 0.4 * n))
    });
    let decay = 0.06 + 12.0 / (pitch + 60.0);
    s.ring(pitch, decay, &string).with_peak(1.0).add(0.009, 0.7, s.ring(pitch * 1.004, decay * 0.9, &string))
}

fn harp(s: &mut Synth, pitch: f32) -> Wave {
    let string = [(1.0, 1.0, 1.0), (2.0, 0.45, 0.6), (3.0, 0.25, 0.4), (4.0, 0.1, 0.3), (5.0, 0.05, 0.2)];
    s.ring(pitch, 0.12 + 50.0 / (pitch + 100.0), &string)
}

fn glockenspiel(s: &mut Synth, pitch: f32) -> Wave {
    s.ring(pitch, 0.25, &[(1.0, 1.0, 1.0), (2.76, 0.35, 0.3), (5.4, 0.15, 0.1)])
}

fn timpani(s: &mut Synth, pitch: f32) -> Wave {
    let skin =
        [(0.62, 0.6, 0.15), (1.0, 1.0, 1.0), (1.5, 0.7, 0.9), (1.98, 0.5, 0.7), (2.44, 0.3, 0.5), (2.9, 0.2, 0.3)];
    s.ring(pitch, 0.24, &skin).with_peak(1.0).add(0.0, 0.45, s.puff(380.0, 0.6, 0.018))
}

fn snare(s: &mut Synth, _: f32) -> Wave {
    s.puff(3200.0, 0.55, 0.04).with_peak(1.0).add(0.0, 0.5, s.ring(215.0, 0.025, &[(1.0, 1.0, 1.0), (1.62, 0.6, 0.7)]))
}

fn bass_drum(s: &mut Synth, _: f32) -> Wave {
    s.thump(95.0, 50.0, 0.16).with_peak(1.0).add(0.0, 0.5, s.puff(150.0, 0.6, 0.07))
}

fn cymbals(s: &mut Synth, _: f32) -> Wave {
    let bronze: [_; 40] =
        std::array::from_fn(|_| (s.random.between(1.0, 9.0), s.random.next(), s.random.between(0.4, 1.0)));
    let wash = s.noise(2.2).high(2200.0).low(glide(12000.0, 5000.0, 0.6)).struck(0.004, 0.4).fade_out(0.5);
    wash.with_peak(1.0).add(0.0, 0.4, s.ring(850.0, 0.36, &bronze))
}

fn triangle(s: &mut Synth, _: f32) -> Wave {
    s.ring(1480.0, 0.16, &[(1.0, 0.3, 1.0), (2.83, 0.8, 1.0), (4.61, 1.0, 0.8), (6.07, 0.7, 0.7), (8.3, 0.5, 0.5)])
}

/// Its shimmer blooms a moment after the blow.
fn gong(s: &mut Synth, _: f32) -> Wave {
    let bronze: [_; 30] = std::array::from_fn(|index| {
        let ratio = 1.0 + index as f32 * s.random.between(0.4, 0.6);
        (ratio, s.random.next() / ratio.sqrt(), s.random.between(0.5, 1.0))
    });
    let shimmer = s.noise(3.0).band(|_| 1400.0, 0.8).struck(0.35, 0.55).fade_out(1.0);
    s.ring(74.0, 0.55, &bronze).with_peak(1.0).add(0.0, 0.25, shimmer)
}
