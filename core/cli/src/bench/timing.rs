//! Timing clips through the core's C ABI.

use super::clips::Clip;
use anyhow::Result;
use openrf_app::{Buttons, STATE_SIZE, Wanted};
use openrf_libretro::LinkedCore;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The frames that a rollback replays.
pub const DEPTH: usize = 8;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    pub fn quantile(&self, share: f64) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.get((sorted.len().saturating_sub(1) as f64 * share).ceil() as usize).copied().unwrap_or_default()
    }

    pub fn median(&self) -> Duration {
        self.quantile(0.5)
    }

    pub fn worst(&self) -> Duration {
        self.quantile(1.0)
    }

    /// Takes in another round's times. Every round does the same work, so what is above the least was other programs'.
    pub fn keep_least(&mut self, round: Times) {
        if self.0.is_empty() {
            return *self = round;
        }
        self.0.iter_mut().zip(round.0).for_each(|(least, time)| *least = time.min(*least));
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

/// A core, and the states of its latest frames as a frontend keeps them.
pub struct Replayer {
    pub core: LinkedCore,
    states: Vec<Vec<u8>>,
}

impl Replayer {
    pub fn new(core: LinkedCore) -> Result<Self> {
        let mut replayer = Self { core, states: vec![vec![0; STATE_SIZE]; DEPTH + 1] };
        replayer.save(0).map(|()| replayer)
    }

    pub fn show(&mut self, input: &[[Buttons; 2]], frame: usize) -> Result<Duration> {
        let (time, outcome) = timed(|| self.core.run(input[frame], Wanted::ALL));
        outcome?;
        self.save(frame + 1).map(|()| time)
    }

    fn save(&mut self, frame: usize) -> Result<()> {
        Ok(self.core.save(&mut self.states[frame % (DEPTH + 1)])?)
    }

    /// Goes back to frame `first`, and replays `input` unseen and unheard.
    pub fn roll_back(&mut self, first: usize, input: &[[Buttons; 2]]) -> Result<Duration> {
        let start = Instant::now();
        self.core.restore(&self.states[first % (DEPTH + 1)])?;
        for (next, &buttons) in (first + 1..).zip(input) {
            self.core.run(buttons, Wanted::NOTHING)?;
            self.save(next)?;
        }
        Ok(start.elapsed())
    }
}

pub struct Stopwatch<'a> {
    pub disc: Option<&'a str>,
}

impl Stopwatch<'_> {
    /// The time of each frame.
    pub fn frames(&self, clip: &Clip, options: &[(&str, &str)], wanted: Wanted) -> Result<Times> {
        let mut core = self.start(clip, options)?;
        let times = clip.input.iter().map(|&buttons| timed(|| core.run(buttons, wanted)));
        times.map(|(time, outcome)| Ok(outcome.map(|()| time)?)).collect::<Result<_>>().map(Times)
    }

    /// Plays as netplay does at its worst, with a rollback before every frame. Gives the time of each.
    pub fn rollbacks(&self, clip: &Clip, with_next_picture: bool) -> Result<Times> {
        let (mut replayer, mut times) = (self.replayer(clip)?, Vec::new());
        for frame in 0..clip.input.len() {
            let first = frame.checked_sub(DEPTH);
            let replay = first.map(|first| replayer.roll_back(first, &clip.input[first..frame])).transpose()?;
            let picture = replayer.show(&clip.input, frame)?;
            times.extend(replay.map(|replay| if with_next_picture { replay + picture } else { replay }));
        }
        Ok(Times(times))
    }

    /// The mean number of bytes in which one frame's state differs from the next, from frame `first` on.
    pub fn state_changes(&self, clip: &Clip, options: &[(&str, &str)], first: usize) -> Result<usize> {
        let (mut core, mut states, mut total) = (self.start(clip, options)?, [(); 2].map(|()| vec![0; STATE_SIZE]), 0);
        for (frame, &buttons) in clip.input.iter().enumerate() {
            core.run(buttons, Wanted::NOTHING)?;
            core.save(&mut states[frame % 2])?;
            total += if frame > first { states[0].iter().zip(&states[1]).filter(|(a, b)| a != b).count() } else { 0 };
        }
        Ok(total / (clip.input.len() - first - 1))
    }

    /// Times of the first frame of a short clip, and of a rollback over all of it.
    pub fn moment(&self, clip: &Clip, samples: usize) -> Result<[Times; 2]> {
        let (mut replayer, mut frames, mut rollbacks) = (self.replayer(clip)?, Vec::new(), Vec::new());
        for _ in 0..samples {
            // Two frames by turns, since painting the same one again would find nothing changed.
            replayer.roll_back(0, &[])?;
            frames.push(replayer.show(&clip.input, 0)?);
            rollbacks.push(replayer.roll_back(0, &clip.input)?);
            replayer.core.run(clip.input[0], Wanted::ALL)?;
        }
        Ok([frames, rollbacks].map(Times))
    }

    /// A core of its own for each round, so that none finds the caches of the one before.
    fn start(&self, clip: &Clip, options: &[(&str, &str)]) -> Result<LinkedCore> {
        let mut core = LinkedCore::load(self.disc, options)?;
        clip.state.as_ref().map(|state| core.restore(state)).transpose()?;
        Ok(core)
    }

    fn replayer(&self, clip: &Clip) -> Result<Replayer> {
        Replayer::new(self.start(clip, &[])?)
    }
}
