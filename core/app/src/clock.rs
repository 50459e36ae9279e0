//! How the frontend's frames divide into the game's 16 ms steps and into samples.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;

use crate::{FrameRate, SAMPLE_RATE};

pub const STEP_MILLISECONDS: u32 = 16;

const STEPS_IN_TWO_SECONDS: u32 = 2000 / STEP_MILLISECONDS;

/// The time from the first step to the latest of something that has been shown for so many.
pub fn milliseconds_shown(steps: u16) -> u32 {
    u32::from(steps.saturating_sub(1)) * STEP_MILLISECONDS
}

/// The time that a battle has taken, as the records count it.
pub fn battle_milliseconds(world: &openrf_sim::World) -> u32 {
    world.now.0.cast_unsigned().saturating_mul(STEP_MILLISECONDS)
}

/// Counts frames from power-on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Clock(#[n(0)] u32);

/// The work of one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameWork {
    /// It may be 0, at a rate above 62.5 Hz.
    pub steps: usize,
    pub samples: usize,
}

impl Clock {
    pub fn frames(self) -> u32 {
        self.0
    }

    pub fn tick(&mut self, rate: FrameRate) -> FrameWork {
        let frames = rate.frames_in_two_seconds();
        let frame = self.0 % frames;
        self.0 = self.0.wrapping_add(1);
        let share = |total: u32| (total * (frame + 1) / frames - total * frame / frames) as usize;
        FrameWork { steps: share(STEPS_IN_TWO_SECONDS), samples: share(2 * SAMPLE_RATE) }
    }

    /// Which instant the latest frame shows, from 0 for the tick before the latest to 1 for the latest. The next tick
    /// is not known yet, so the picture runs one tick behind the clock, except where every frame falls on a tick.
    pub fn progress(self, rate: FrameRate) -> Fix {
        let frames = rate.frames_in_two_seconds();
        let remainder = self.0 % frames * STEPS_IN_TWO_SECONDS % frames;
        if frames == STEPS_IN_TWO_SECONDS { Fix::ONE } else { Fix(((remainder << 16) / frames).cast_signed()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_of_work(rate: FrameRate, frames: usize) -> Vec<FrameWork> {
        let mut clock = Clock::default();
        (0..frames).map(|_| clock.tick(rate)).collect()
    }

    #[test]
    fn samples_come_as_in_the_reference_port() {
        let samples: Vec<_> = frames_of_work(FrameRate::Hz62_5, 900).iter().map(|work| work.samples).collect();
        assert_eq!(samples[..6], [705, 706, 705, 706, 706, 705]);
        assert_eq!([689, 900].map(|frames| samples[..frames].iter().sum::<usize>()), [486_158, 635_040]);
    }

    #[test]
    fn every_rate_keeps_true_speed_and_pitch_and_moves_its_instant_evenly() {
        for (rate, frames) in
            [(FrameRate::Hz60, 240), (FrameRate::Hz62_5, 250), (FrameRate::Hz120, 480), (FrameRate::Hz144, 576)]
        {
            let (mut clock, mut steps, mut samples, mut instants) = (Clock::default(), 0, 0, Vec::new());
            for _ in 0..frames {
                let work = clock.tick(rate);
                steps += work.steps;
                samples += work.samples;
                instants.push(Fix::from_int(steps as i32) + clock.progress(rate));
            }
            assert_eq!((steps, samples), (250, 4 * 44_100));
            let even = Fix::from_int(250).0 / frames;
            assert!(instants.windows(2).all(|pair| (pair[1] - pair[0]).0.abs_diff(even) <= 1), "{rate:?}");
        }
    }

    #[test]
    fn sixty_hertz_keeps_true_speed_and_pitch() {
        let frames_of_work = frames_of_work(FrameRate::Hz60, 240);
        assert!((1..).zip(&frames_of_work).all(|(frame, work)| work.steps == 1 + usize::from(frame % 24 == 0)));
        assert_eq!(frames_of_work.iter().map(|work| work.samples).sum::<usize>(), 4 * 44_100);
    }
}
