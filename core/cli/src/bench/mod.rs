//! `openrf bench`: what the core costs, in the terms of docs/performance.md.

mod clips;
mod thinking;
mod timing;

use crate::host;
use anyhow::Result;
use clips::Clip;
use openrf_app::{Resolution, Wanted};
use openrf_data::GameData;
use openrf_sim::world::POOL_SIZE;
use std::time::Duration;
use timing::{Stopwatch, Times};

const STANDARD: Resolution = Resolution::R640x480;
const CROWDS: [usize; 5] = [50, 100, 200, 400, POOL_SIZE - 1];

#[derive(clap::Args)]
pub struct Arguments {
    /// A .cue, .iso, .chd or .zip, a folder, or the RFIRE.BIN in one [default: the built-in game]
    disc: Option<String>,
    /// Take far fewer samples
    #[arg(long)]
    quick: bool,
}

/// How much is played and measured.
#[derive(Clone, Copy)]
struct Effort {
    /// The number of duels, and the most maps on which thinking is timed.
    maps: usize,
    /// The most frames of any one game, movie or wait.
    patience: usize,
    battle_frames: usize,
    /// How often each frame is timed.
    rounds: usize,
}

const FULL: Effort = Effort { maps: 30, patience: 12_000, battle_frames: 300, rounds: 5 };
const QUICK: Effort = Effort { maps: 1, patience: 500, battle_frames: 16, rounds: 1 };

/// All is measured before anything is printed, so that every figure is in the same floor.
struct Figures {
    /// The battle's frames, by resolution.
    shown: Vec<Times>,
    rollbacks: Times,
    /// The session's frames and the battle's.
    all: Times,
    in_movies: Times,
    /// A shown frame and a rollback, for each of [`CROWDS`].
    crowds: Vec<[Duration; 2]>,
    picture: Duration,
    thoughts: Times,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (disc, effort) = (arguments.disc.as_deref(), if arguments.quick { QUICK } else { FULL });
    let data = host::load(disc)?;
    let (battle, census) = clips::busiest_battle(&data, effort)?;
    println!("battle: {census}");
    let stopwatch = Stopwatch::new(disc, effort.rounds);
    let figures = Figures::measure(&stopwatch, &data, effort, &battle)?;
    println!("floor: {}", microseconds(stopwatch.floor()));
    figures.print_targets(&stopwatch);
    figures.print_growth(&stopwatch);
    figures.print_thinking(&stopwatch);
    Ok(())
}

impl Figures {
    fn measure(stopwatch: &Stopwatch, data: &GameData, effort: Effort, battle: &Clip) -> Result<Self> {
        let (session, movies) = clips::session(data, effort)?;
        let shown = Resolution::ALL.iter().map(|&resolution| stopwatch.frames(battle, resolution, Wanted::ALL));
        let shown = shown.collect::<Result<Vec<_>>>()?;
        let mut all = stopwatch.frames(&session, STANDARD, Wanted::ALL)?;
        all.0.extend(&shown[1].0);
        let mut in_movies = Times::default();
        for movie in &movies {
            in_movies.0.extend(stopwatch.rollbacks(movie, true)?.0);
        }
        let crowd = |&objects| stopwatch.moment(&clips::crowd(data, battle, objects)?, effort.battle_frames / 8);
        let silent = |video| stopwatch.frames(battle, STANDARD, Wanted { video, audio: false });
        Ok(Self {
            rollbacks: stopwatch.rollbacks(battle, false)?,
            crowds: CROWDS.iter().map(crowd).collect::<Result<_>>()?,
            picture: silent(true)?.median().saturating_sub(silent(false)?.median()),
            thoughts: thinking::steps(data, effort)?,
            shown,
            all,
            in_movies,
        })
    }

    fn print_targets(&self, stopwatch: &Stopwatch) {
        println!("\n{:<31} {:>20}", "work", "cost");
        let percentile = format!("99.9th percentile of {}", self.all.0.len());
        let rows = [
            ("shown 640x480 frame", &self.shown[1], 0.5, 3),
            ("shown 1280x960 frame", &self.shown[3], 0.5, 10),
            ("8-frame rollback", &self.rollbacks, 0.5, 3),
            (&percentile, &self.all, 0.999, 15),
            ("rollback in a movie, shown", &self.in_movies, 0.5, 15),
        ];
        // A disc may have no movie.
        for (work, times, share, floors) in rows.into_iter().filter(|(_, times, ..)| !times.0.is_empty()) {
            let time = times.quantile(share);
            let verdict = verdict(time <= stopwatch.floor() * floors);
            println!("{work:<31} {}  at most {floors:>2}: {verdict}", stopwatch.cost(time));
        }
        println!("{:<31} {}", "slowest frame", stopwatch.cost(self.all.worst()));
    }

    fn print_growth(&self, stopwatch: &Stopwatch) {
        println!("\n{:<10} {:>20} {:>12}", "resolution", "shown frame", "a pixel");
        for (resolution, times) in Resolution::ALL.iter().zip(&self.shown) {
            let each = times.median().as_secs_f64() * 1e9 / (resolution.width() * resolution.height()) as f64;
            println!("{:<10} {} {each:>9.2} ns", resolution.to_string(), stopwatch.cost(times.median()));
        }
        println!("\n{:<10} {:>20} {:>20}", "objects", "shown frame", "rollback");
        for (objects, &[frame, rollback]) in CROWDS.iter().zip(&self.crowds) {
            println!("{objects:<10} {} {}", stopwatch.cost(frame), stopwatch.cost(rollback));
        }
    }

    fn print_thinking(&self, stopwatch: &Stopwatch) {
        let (median, worst) = (self.thoughts.median(), self.thoughts.worst());
        println!("\n{:<31} {}", "painting a 640x480 picture", stopwatch.cost(self.picture));
        println!("{:<31} {}", "thinking in a step, median", stopwatch.cost(median));
        let verdict = verdict(worst <= self.picture);
        println!("{:<31} {}  at most a picture: {verdict}", "thinking in a step, worst", stopwatch.cost(worst));
    }
}

fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "MISSED" }
}

fn microseconds(time: Duration) -> String {
    format!("{:.0} µs", time.as_secs_f64() * 1e6)
}
