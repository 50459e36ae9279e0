//! The sound effects, all synthesised, and the program's tables of them.

mod blasts;
mod events;
mod impacts;
mod machines;
mod signals;
pub(crate) mod synth;
#[cfg(test)]
pub(crate) mod tests;

pub use events::{EVENTS, Event, Pitch};
use openrf_data::PcmFormat;
use synth::{Synth, Wave};

use crate::File;
use crate::master::wave_file;

const CLEAR: u32 = 22050;
/// Enough for sounds with little treble.
const DULL: u32 = 14700;
const MUFFLED: u32 = 11025;
/// The game plays these sounds at frequencies of its own, so they are made at those.
const ROTOR_IN_FLIGHT: u32 = 13105;
const LIFT: u32 = 11000;

/// For the vehicle records: the frequencies of an engine's loop at rest and at a speed of 1.0. A loop starts at its own
/// rate, so with that as the lower one it starts without a jump.
pub const TRACKS_PITCHES: [i32; 2] = [CLEAR as i32, 37000];
pub const JEEP_PITCHES: [i32; 2] = [CLEAR as i32, 38000];

pub struct Sample {
    /// As the program spells it.
    pub path: &'static str,
    pub rate: u32,
    /// Of full scale. Set with the gains of its events in mind, to leave room for the music.
    peak: f32,
    recipe: fn(&mut Synth) -> Wave,
}

macro_rules! samples {
    ($($name:ident: $file:literal, $rate:expr, $peak:literal, $recipe:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SampleName { $($name),* }

        const NAMES: [SampleName; 37] = [$(SampleName::$name),*];

        pub const SAMPLES: [Sample; 37] =
            [$(Sample { path: concat!("Sound/", $file, ".SDT"), rate: $rate, peak: $peak, recipe: $recipe }),*];
    };
}

samples! {
    LargeExplosion: "BigBlast", DULL, 0.62, blasts::large_explosion;
    DebrisExplosion: "Debris", DULL, 0.62, blasts::explosion_with_debris;
    LowExplosion: "LowBlast", MUFFLED, 0.62, blasts::low_explosion;
    Missile: "Missile", DULL, 0.5, blasts::missile;
    Collapse: "Collapse", MUFFLED, 0.55, blasts::collapse;
    Laugh: "Laugh", MUFFLED, 0.5, signals::laugh;
    LargeMissile: "Rocket", DULL, 0.55, blasts::large_missile;
    Tracks: "Tracks", CLEAR, 0.6, machines::tracks;
    Gate: "Gate", MUFFLED, 0.35, machines::gate;
    Rotor: "Rotor", ROTOR_IN_FLIGHT, 0.65, machines::rotor;
    Lift: "Lift", LIFT, 0.6, machines::lift;
    Platform: "Platform", LIFT, 0.6, machines::platform;
    Jeep: "Jeep", CLEAR, 0.6, machines::jeep;
    HeavyHit: "HeavyHit", DULL, 0.55, blasts::heavy_hit;
    Bush: "Bush", CLEAR, 0.5, impacts::bush;
    Inflate: "Inflate", DULL, 0.4, machines::inflate;
    Servo: "Servo", DULL, 0.45, machines::servo;
    Chime: "Chime", DULL, 0.65, signals::chime;
    Cannon: "Cannon", CLEAR, 0.7, blasts::cannon;
    Bang: "Bang", CLEAR, 0.7, blasts::bang;
    Click: "Click", CLEAR, 0.8, signals::click;
    Starter: "Starter", DULL, 0.3, machines::starter;
    Splash: "Splash", CLEAR, 0.6, impacts::splash;
    Deflate: "Deflate", DULL, 0.4, machines::deflate;
    LowFuel: "LowFuel", DULL, 0.25, signals::low_fuel;
    Squash: "Squash", DULL, 0.55, impacts::squash;
    Metal1: "Metal1", DULL, 0.8, impacts::metal::<610>;
    Concrete: "Concrete", CLEAR, 0.8, impacts::concrete;
    Throw1: "Throw1", DULL, 0.5, blasts::throw::<210>;
    Throw2: "Throw2", DULL, 0.5, blasts::throw::<245>;
    Drone: "Drone", DULL, 0.45, machines::drone;
    Dirt: "Dirt", DULL, 0.8, impacts::dirt;
    Throw3: "Throw3", DULL, 0.5, blasts::throw::<285>;
    Metal2: "Metal2", DULL, 0.8, impacts::metal::<790>;
    Beacon: "Beacon", DULL, 0.6, signals::beacon;
    EmptyGun: "EmptyGun", CLEAR, 0.75, signals::empty_gun;
    MineArmed: "Mine", CLEAR, 0.25, signals::mine_armed;
}

impl SampleName {
    fn loops(self) -> bool {
        matches!(self, Self::Tracks | Self::Jeep | Self::Rotor | Self::Drone)
    }

    /// This sound at any rate, with a peak of 1.
    pub(crate) fn synthesise(self, rate: u32) -> Wave {
        let wave = (SAMPLES[self as usize].recipe)(&mut Synth::new(rate));
        let fade = wave.data.len() as f32 / wave.rate / 8.0;
        if self.loops() { wave } else { wave.high(25.0).fade_out(fade) }.with_peak(1.0)
    }
}

/// Each effect's path on the disc, and its contents.
pub fn files() -> Vec<File> {
    let file = |(&name, sample): (&SampleName, &Sample)| {
        let pcm = name.synthesise(sample.rate).with_peak(sample.peak).to_pcm();
        (sample.path.to_uppercase(), mono_file(sample.rate, &pcm))
    };
    NAMES.iter().zip(&SAMPLES).map(file).collect()
}

pub(crate) fn mono_file(rate: u32, pcm: &[i16]) -> Vec<u8> {
    wave_file(PcmFormat { rate, channels: 1, bits: 16 }, pcm)
}
