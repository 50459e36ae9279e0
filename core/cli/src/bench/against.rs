//! The same work in this core and in another library, timed in alternating turns.

use super::timing::{DEPTH, Replayer, Times, timed};
use super::{Effort, WIDEST, microseconds, verdict};
use crate::console::print_line;
use anyhow::{Context, Result};
use openrf_app::{Buttons, Wanted};
use openrf_libretro::LinkedCore;
use std::path::Path;
use std::time::Duration;

/// The frames of one turn: enough for a core to have the caches to itself, and too few for the machine to change.
const TURN: usize = 20;
/// Both tanks are out by then.
pub const LAUNCH_FRAMES: usize = 400;
pub const TWO_PLAYERS: (&str, &str) = ("openrf_boot", "2p");
const LARGE: (&str, &str) = ("openrf_resolution", "1280x960");

/// What the pads hold in a frame, counted from power-on.
type Script = fn(usize) -> [Buttons; 2];

#[derive(Clone, Copy)]
enum Timed {
    EveryFrame,
    /// Those in which a button is down.
    Presses,
    Rollbacks,
}

struct Target {
    work: &'static str,
    /// Release 0.1.0 has no aspect or dashboard, and so stays at 4:3.
    options: &'static [(&'static str, &'static str)],
    script: Script,
    timed: Timed,
    most: f64,
}

const TARGETS: [Target; 5] = [
    Target { work: "shown 640x480 frame", options: &[TWO_PLAYERS], script: fight, timed: Timed::EveryFrame, most: 0.6 },
    Target { work: "8-frame rollback", options: &[TWO_PLAYERS], script: fight, timed: Timed::Rollbacks, most: 0.5 },
    Target {
        work: "1280x960, 16:9, overlay",
        options: &[TWO_PLAYERS, LARGE, WIDEST[0], WIDEST[1]],
        script: fight,
        timed: Timed::EveryFrame,
        most: 1.6,
    },
    Target {
        work: "step in the list of maps",
        options: &[("openrf_boot", "title")],
        script: browse,
        timed: Timed::Presses,
        most: 0.3,
    },
    Target {
        work: "paused 1280x960 frame",
        options: &[TWO_PLAYERS, LARGE],
        script: pause,
        timed: Timed::EveryFrame,
        most: 0.3,
    },
];

/// Both players launch, and then drive out and back in arcs, firing. It looks at nothing, so it suits any release.
pub fn fight(frame: usize) -> [Buttons; 2] {
    let fire = if frame % 10 < 5 { Buttons::B } else { Buttons::NONE };
    let Some(driven) = frame.checked_sub(LAUNCH_FRAMES) else {
        return [if frame < 60 { fire } else { Buttons::NONE }; 2];
    };
    let way = if driven % 240 < 130 { Buttons::UP } else { Buttons::DOWN };
    [Buttons::LEFT, Buttons::RIGHT].map(|turn| fire | way | if driven % 240 > 200 { turn } else { Buttons::NONE })
}

fn browse(frame: usize) -> [Buttons; 2] {
    let step = if frame > 20 && frame.is_multiple_of(4) { Buttons::DOWN } else { Buttons::NONE };
    [if frame == 10 { Buttons::B } else { step }, Buttons::NONE]
}

fn pause(frame: usize) -> [Buttons; 2] {
    match frame {
        ..380 => fight(frame),
        380 => [Buttons::START, Buttons::NONE],
        _ => [Buttons::NONE; 2],
    }
}

impl Target {
    /// Each core's time for one piece of the work, and the median of the turns' ratios.
    fn measure(&self, disc: Option<&str>, library: &Path, turns: usize) -> Result<([Duration; 2], f64)> {
        let other = LinkedCore::open(library, disc, self.options).with_context(|| format!("cannot run {library:?}"))?;
        let mut cores = [Replayer::new(LinkedCore::load(disc, self.options)?)?, Replayer::new(other)?];
        let input: Vec<_> = (0..LAUNCH_FRAMES + turns * TURN).map(self.script).collect();
        for core in &mut cores {
            (0..LAUNCH_FRAMES).try_for_each(|frame| core.show(&input, frame).map(drop))?;
        }
        let (mut times, mut ratios) = ([Times::default(), Times::default()], Vec::new());
        for turn in 0..turns {
            // Neither always goes first.
            for index in [turn % 2, 1 - turn % 2] {
                times[index].0.push(self.take_turn(&mut cores[index], &input, LAUNCH_FRAMES + turn * TURN)?);
            }
            ratios.push(times[0].0[turn].div_duration_f64(times[1].0[turn]));
        }
        ratios.sort_by(f64::total_cmp);
        Ok((times.map(|times| times.median()), ratios[turns / 2]))
    }

    /// Gives the mean time of a piece of the work.
    fn take_turn(&self, core: &mut Replayer, input: &[[Buttons; 2]], first: usize) -> Result<Duration> {
        let (mut total, mut count) = (Duration::ZERO, 0);
        for frame in first..first + TURN {
            let time = if let Timed::Rollbacks = self.timed {
                let time = core.roll_back(frame - DEPTH, &input[frame - DEPTH..frame])?;
                core.show(input, frame).map(|_| time)?
            } else {
                let (time, outcome) = timed(|| core.core.run(input[frame], Wanted::ALL));
                outcome.map(|()| time)?
            };
            if !matches!(self.timed, Timed::Presses) || input[frame] != [Buttons::NONE; 2] {
                total += time;
                count += 1;
            }
        }
        Ok(total / count)
    }
}

pub fn print(disc: Option<&str>, library: &Path, effort: Effort) -> Result<()> {
    // A bare name would be looked for among the system's libraries.
    let library = &std::path::absolute(library)?;
    let rows: Vec<_> =
        TARGETS.iter().map(|target| target.measure(disc, library, effort.turns)).collect::<Result<_>>()?;
    print_line!("{:<31} {:>9} {:>9} {:>6}", "work", "this", "other", "ratio")?;
    for (Target { work, most, .. }, (times, ratio)) in TARGETS.iter().zip(rows) {
        let [own, other] = times.map(microseconds);
        print_line!("{work:<31} {own:>9} {other:>9} {ratio:>6.2}  at most {most}: {}", verdict(ratio <= *most))?;
    }
    print_line!("")
}
