//! `openrf bench`: what the core costs, in the terms of docs/performance.md.

mod against;
mod clips;
mod thinking;
mod timing;

use crate::console::print_line;
use crate::host;
use anyhow::Result;
use clips::{Clip, Session};
use openrf_app::{Resolution, Wanted};
use openrf_data::GameData;
use openrf_libretro::LinkedCore;
use openrf_sim::world::POOL_SIZE;
use std::path::PathBuf;
use std::time::Duration;
use timing::{Stopwatch, Times};

/// The options that show the most of the world.
const WIDEST: [(&str, &str); 2] = [("openrf_aspect", "16:9"), ("openrf_dashboard", "overlay")];
const CROWDS: [usize; 5] = [50, 100, 200, 400, POOL_SIZE - 1];

#[derive(clap::Args)]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one [default: the built-in game]
    disc: Option<String>,
    /// Also time the same work in this libretro core, such as that of release 0.1.0, by turns
    #[arg(long, value_name = "LIBRARY")]
    against: Option<PathBuf>,
    /// Offer the maps in this folder's openrf folder, as a frontend's system folder does
    #[arg(long, value_name = "FOLDER")]
    system: Option<String>,
    /// Time only the slowest frames from power-on to the end of a game
    #[arg(long, conflicts_with = "against")]
    slowest: bool,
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
    /// How many turns each of two cores has.
    turns: usize,
}

const FULL: Effort = Effort { maps: 30, patience: 12_000, battle_frames: 300, rounds: 5, turns: 150 };
const QUICK: Effort = Effort { maps: 1, patience: 500, battle_frames: 16, rounds: 1, turns: 3 };

#[derive(Default)]
struct Figures {
    /// The battle's frames, by resolution.
    shown: [Times; Resolution::ALL.len()],
    /// The same with [`WIDEST`].
    wide: [Times; Resolution::ALL.len()],
    rollbacks: Times,
    /// In bytes: for the scripted fight, and for the busiest battle.
    state_changes: [usize; 2],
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
    LinkedCore::set_system_folder(arguments.system.as_deref());
    if let Some(library) = &arguments.against {
        against::print(disc, library, effort)?;
    }
    print_line!("battle: {census}")?;
    let session = Session::record(&data, effort)?;
    print_slowest_frames(&Stopwatch { disc }, effort, &battle, &session)?;
    if arguments.slowest {
        return Ok(());
    }
    let figures = Figures::measure(&Stopwatch { disc }, &data, effort, &battle, &session)?;
    figures.print_limits()?;
    figures.print_growth()?;
    figures.print_thinking()
}

fn print_slowest_frames(stopwatch: &Stopwatch, effort: Effort, battle: &Clip, session: &Session) -> Result<()> {
    let [mut in_battle, mut in_session] = [Times::default(), Times::default()];
    for _ in 0..effort.rounds {
        in_battle.keep_least(stopwatch.frames(battle, &[], Wanted::ALL)?);
        in_session.keep_least(stopwatch.frames(&session.whole, &[], Wanted::ALL)?);
    }
    print_line!("\n{:<31} {:>9} {:>16}", "slowest frame of", "time", "battle frames")?;
    let frames: Vec<_> = session.stages.iter().zip(&in_session.0).collect();
    for stage in frames.chunk_by(|a, b| a.0 == b.0) {
        let worst = Times(stage.iter().map(|&(_, &time)| time).collect()).worst();
        let (name, ratio) = (stage[0].0, worst.div_duration_f64(in_battle.median()));
        print_line!("{name:<31} {:>9} {ratio:>16.2}  at most 10: {}", microseconds(worst), verdict(ratio <= 10.0))?;
    }
    Ok(())
}

impl Figures {
    fn measure(
        stopwatch: &Stopwatch,
        data: &GameData,
        effort: Effort,
        battle: &Clip,
        session: &Session,
    ) -> Result<Self> {
        let crowds = CROWDS.iter().map(|&objects| clips::crowd(data, battle, objects)).collect::<Result<Vec<_>>>()?;
        let mut figures = Self { thoughts: thinking::steps(data, effort)?, ..Self::default() };
        // A clip's rounds lie seconds apart, so that no busy moment of the machine spoils them all.
        for _ in 0..effort.rounds {
            for ((shown, wide), resolution) in figures.shown.iter_mut().zip(&mut figures.wide).zip(Resolution::ALL) {
                let size = ("openrf_resolution", &*resolution.to_string());
                shown.keep_least(stopwatch.frames(battle, &[size], Wanted::ALL)?);
                wide.keep_least(stopwatch.frames(battle, &[size, WIDEST[0], WIDEST[1]], Wanted::ALL)?);
            }
            figures.rollbacks.keep_least(stopwatch.rollbacks(battle, false)?);
            figures.silent.keep_least(stopwatch.frames(battle, &[], Wanted { video: true, audio: false })?);
            figures.hidden.keep_least(stopwatch.frames(battle, &[], Wanted::NOTHING)?);
            let in_movies = session.movies.iter().map(|movie| stopwatch.rollbacks(movie, true).map(|times| times.0));
            figures.in_movies.keep_least(Times(in_movies.collect::<Result<Vec<_>>>()?.concat()));
            for (both, crowd) in figures.crowds.iter_mut().zip(&crowds) {
                let round = stopwatch.moment(crowd, effort.battle_frames / 8)?;
                both.iter_mut().zip(round).for_each(|(times, round)| times.keep_least(round));
            }
        }
        let fight =
            Clip { state: None, input: (0..against::LAUNCH_FRAMES + 20 * effort.turns).map(against::fight).collect() };
        figures.state_changes = [
            stopwatch.state_changes(&fight, &[against::TWO_PLAYERS], against::LAUNCH_FRAMES)?,
            stopwatch.state_changes(battle, &[], 0)?,
        ];
        Ok(figures)
    }

    fn print_limits(&self) -> Result<()> {
        let a_pixel =
            |index: usize| self.wide[index].median().as_secs_f64() / Resolution::ALL[index].height().pow(2) as f64;
        let growth = a_pixel(5) / a_pixel(3);
        print_line!(
            "\n{:<48} {growth:>9.2}  at most 1: {}",
            "a pixel at 2880x2160 over one at 1280x960, 16:9",
            verdict(growth <= 1.0)
        )?;
        let [fight, busiest] = self.state_changes;
        print_line!("{:<48} {fight:>9}  at most 500: {}", "bytes that change in a state", verdict(fight <= 500))?;
        print_line!("{:<48} {busiest:>9}", "the same in the busiest battle")?;
        print_line!("{:<48} {:>9}", "8-frame rollback", microseconds(self.rollbacks.median()))?;
        print_line!("{:<48} {:>9}", "rollback in a movie, shown", microseconds(self.in_movies.median()))
    }

    fn print_growth(&self) -> Result<()> {
        print_line!("\n{:<10} {:>12} {:>12} {:>14}", "resolution", "shown frame", "a pixel", "16:9, overlay")?;
        for ((resolution, times), wide) in Resolution::ALL.iter().zip(&self.shown).zip(&self.wide) {
            let each = times.median().as_secs_f64() * 1e9 / (resolution.width() * resolution.height()) as f64;
            let [cost, wide] = [times, wide].map(|times| microseconds(times.median()));
            print_line!("{:<10} {cost:>12} {each:>9.2} ns {wide:>14}", resolution.to_string())?;
        }
        print_line!("\n{:<10} {:>12} {:>12}", "objects", "shown frame", "rollback")?;
        for (objects, both) in CROWDS.iter().zip(&self.crowds) {
            let [frame, rollback] = both.each_ref().map(|times| microseconds(times.median()));
            print_line!("{objects:<10} {frame:>12} {rollback:>12}")?;
        }
        Ok(())
    }

    fn print_thinking(&self) -> Result<()> {
        let (median, worst) = (self.thoughts.median(), self.thoughts.worst());
        let picture = self.silent.median().saturating_sub(self.hidden.median());
        print_line!("\n{:<31} {:>9}", "painting a 640x480 picture", microseconds(picture))?;
        print_line!("{:<31} {:>9}", "thinking in a step, median", microseconds(median))?;
        let verdict = verdict(worst <= picture);
        print_line!("{:<31} {:>9}  at most a picture: {verdict}", "thinking in a step, worst", microseconds(worst))
    }
}

fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "MISSED" }
}

fn microseconds(time: Duration) -> String {
    format!("{:.0} µs", time.as_secs_f64() * 1e6)
}
