//! `openrf bench`: what the core costs, in the terms of docs/performance.md.

mod clips;
mod thinking;
mod timing;

use crate::console::print_line;
use crate::host;
use anyhow::Result;
use clips::Clip;
use openrf_app::{Resolution, Wanted};
use openrf_data::GameData;
use openrf_sim::world::POOL_SIZE;
use std::time::Duration;
use timing::{Stopwatch, Times};

/// The options that show the most of the world.
const WIDEST: [(&str, &str); 2] = [("openrf_aspect", "16:9"), ("openrf_dashboard", "overlay")];
const CROWDS: [usize; 5] = [50, 100, 200, 400, POOL_SIZE - 1];

#[derive(clap::Args)]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one [default: the built-in game]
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

const FULL: Effort = Effort { maps: 30, patience: 12_000, battle_frames: 300, rounds: 9 };
const QUICK: Effort = Effort { maps: 1, patience: 500, battle_frames: 16, rounds: 1 };

/// All is measured before anything is printed, so that every figure is in the same floor.
#[derive(Default)]
struct Figures {
    /// The battle's frames, by resolution.
    shown: [Times; Resolution::ALL.len()],
    /// The same with [`WIDEST`].
    wide: [Times; Resolution::ALL.len()],
    rollbacks: Times,
    /// The session's frames and the battle's.
    all: Times,
    in_movies: Times,
    /// A shown frame and a rollback, for each of [`CROWDS`].
    crowds: [[Times; 2]; CROWDS.len()],
    /// The battle's frames without sound, and with no picture either.
    silent: Times,
    hidden: Times,
    thoughts: Times,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (disc, effort) = (arguments.disc.as_deref(), if arguments.quick { QUICK } else { FULL });
    let data = host::load(disc)?;
    let (battle, census) = clips::busiest_battle(&data, effort)?;
    print_line!("battle: {census}")?;
    let stopwatch = Stopwatch::new(disc);
    let figures = Figures::measure(&stopwatch, &data, effort, &battle)?;
    print_line!("floor: {}", microseconds(stopwatch.floor()))?;
    figures.print_targets(&stopwatch)?;
    figures.print_growth(&stopwatch)?;
    figures.print_thinking(&stopwatch)?;
    Ok(())
}

impl Figures {
    fn measure(stopwatch: &Stopwatch, data: &GameData, effort: Effort, battle: &Clip) -> Result<Self> {
        let (session, movies) = clips::session(data, effort)?;
        let crowds = CROWDS.iter().map(|&objects| clips::crowd(data, battle, objects)).collect::<Result<Vec<_>>>()?;
        let mut figures = Self { thoughts: thinking::steps(data, effort)?, ..Self::default() };
        // A clip's rounds lie seconds apart, as the floor's do, so that no busy moment of the machine spoils them all.
        for _ in 0..effort.rounds {
            for ((shown, wide), resolution) in figures.shown.iter_mut().zip(&mut figures.wide).zip(Resolution::ALL) {
                let size = ("openrf_resolution", &*resolution.to_string());
                shown.keep_least(stopwatch.frames(battle, &[size], Wanted::ALL)?);
                wide.keep_least(stopwatch.frames(battle, &[size, WIDEST[0], WIDEST[1]], Wanted::ALL)?);
            }
            figures.rollbacks.keep_least(stopwatch.rollbacks(battle, false)?);
            figures.silent.keep_least(stopwatch.frames(battle, &[], Wanted { video: true, audio: false })?);
            figures.hidden.keep_least(stopwatch.frames(battle, &[], Wanted::NOTHING)?);
            figures.all.keep_least(stopwatch.frames(&session, &[], Wanted::ALL)?);
            let in_movies = movies.iter().map(|movie| stopwatch.rollbacks(movie, true).map(|times| times.0));
            figures.in_movies.keep_least(Times(in_movies.collect::<Result<Vec<_>>>()?.concat()));
            for (both, crowd) in figures.crowds.iter_mut().zip(&crowds) {
                let round = stopwatch.moment(crowd, effort.battle_frames / 8)?;
                both.iter_mut().zip(round).for_each(|(times, round)| times.keep_least(round));
            }
        }
        figures.all.0.extend(&figures.shown[1].0);
        Ok(figures)
    }

    fn print_targets(&self, stopwatch: &Stopwatch) -> Result<()> {
        print_line!("\n{:<31} {:>20}", "work", "cost")?;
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
            print_line!("{work:<31} {}  at most {floors:>2}: {verdict}", stopwatch.cost(time))?;
        }
        print_line!("{:<31} {}", "slowest frame", stopwatch.cost(self.all.worst()))?;
        Ok(())
    }

    fn print_growth(&self, stopwatch: &Stopwatch) -> Result<()> {
        print_line!("\n{:<10} {:>20} {:>12} {:>20}", "resolution", "shown frame", "a pixel", "16:9, overlay")?;
        for ((resolution, times), wide) in Resolution::ALL.iter().zip(&self.shown).zip(&self.wide) {
            let each = times.median().as_secs_f64() * 1e9 / (resolution.width() * resolution.height()) as f64;
            let [cost, wide] = [times, wide].map(|times| stopwatch.cost(times.median()));
            print_line!("{:<10} {cost} {each:>9.2} ns {wide}", resolution.to_string())?;
        }
        print_line!("\n{:<10} {:>20} {:>20}", "objects", "shown frame", "rollback")?;
        for (objects, [frame, rollback]) in CROWDS.iter().zip(&self.crowds) {
            print_line!("{objects:<10} {} {}", stopwatch.cost(frame.median()), stopwatch.cost(rollback.median()))?;
        }
        Ok(())
    }

    fn print_thinking(&self, stopwatch: &Stopwatch) -> Result<()> {
        let (median, worst) = (self.thoughts.median(), self.thoughts.worst());
        let picture = self.silent.median().saturating_sub(self.hidden.median());
        print_line!("\n{:<31} {}", "painting a 640x480 picture", stopwatch.cost(picture))?;
        print_line!("{:<31} {}", "thinking in a step, median", stopwatch.cost(median))?;
        let verdict = verdict(worst <= picture);
        print_line!("{:<31} {}  at most a picture: {verdict}", "thinking in a step, worst", stopwatch.cost(worst))?;
        Ok(())
    }
}

fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "MISSED" }
}

fn microseconds(time: Duration) -> String {
    format!("{:.0} µs", time.as_secs_f64() * 1e6)
}
