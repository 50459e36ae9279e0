//! How the frontend's frames divide into the game's 16 ms steps and into samples.

use minicbor::{Decode, Encode};

use crate::{FrameRate, SAMPLE_RATE};

pub const STEP_MILLISECONDS: u32 = 16;

/// The most sample frames that one frame has.
pub const MAX_SAMPLES: usize = SAMPLE_RATE as usize / 60;

/// Both rhythms repeat after this many frames.
const PERIOD: u32 = 120;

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
        let frame = self.0 % PERIOD;
        self.0 = self.0.wrapping_add(1);
        let share = |total: u32, frames: u32| (total * (frame + 1) / frames - total * frame / frames) as usize;
        match rate {
            FrameRate::Hz60 => FrameWork { steps: share(25, 24), samples: MAX_SAMPLES },
            FrameRate::Hz62_5 => FrameWork { steps: 1, samples: share(2 * SAMPLE_RATE, 125) },
        }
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
    fn sixty_hertz_keeps_true_speed_and_pitch() {
        let frames_of_work = frames_of_work(FrameRate::Hz60, 240);
        assert!((1..).zip(&frames_of_work).all(|(frame, work)| work.steps == 1 + usize::from(frame % 24 == 0)));
        assert_eq!(frames_of_work.iter().map(|work| work.samples).sum::<usize>(), 4 * 44_100);
    }
}
