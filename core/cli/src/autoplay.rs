//! `openrf autoplay`: the computer player on a disc's maps, on a map file or on generated maps.

use crate::console::print_line;
use crate::{host, inputs};
use anyhow::{Context, Result, ensure};
use clap::ArgGroup;
use openrf_computer::Strength::{self, Recruit, Soldier, Veteran};
use openrf_computer::trial::Trial;
use openrf_data::{GameData, Map, Players};
use openrf_maps::{DIFFICULTIES, printable, random_map};
use openrf_sim::{Outcome, Team, Tick};

/// Twenty minutes.
const TIME_LIMIT: Tick = Tick(75_000);
const PAIRINGS: [[Strength; 2]; 5] = [[Recruit; 2], [Soldier; 2], [Veteran; 2], [Soldier, Recruit], [Veteran, Soldier]];

#[derive(clap::Args)]
#[command(group = ArgGroup::new("maps").required(true))]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one [default: the built-in game]
    disc: Option<String>,
    /// Play the map of this number
    #[arg(long, value_name = "L", group = "maps")]
    level: Option<u8>,
    /// Play the map in this RFM file
    #[arg(long, value_name = "FILE", group = "maps")]
    map: Option<String>,
    /// Play all of the disc's maps for one player
    #[arg(long, group = "maps")]
    all: bool,
    /// Play so many random maps, of each difficulty in turn
    #[arg(long, value_name = "N", group = "maps", value_parser = clap::value_parser!(u16).range(1..))]
    generated: Option<u16>,
    /// Take maps for two instead, and have the three strengths play each other from both sides
    #[arg(long)]
    duels: bool,
    /// The first random map. It also decides where the flags are hidden
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

struct Fixture {
    label: String,
    map: Map,
    seed_offset: u32,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let data = host::load(arguments.disc.as_deref())?;
    let fixtures = fixtures(&data, arguments)?;
    if arguments.duels { hold_duels(&data, &fixtures) } else { play_alone(&data, &fixtures) }
}

fn fixtures(data: &GameData, arguments: &Arguments) -> Result<Vec<Fixture>> {
    let players = if arguments.duels { Players::Two } else { Players::One };
    if let Some(count) = arguments.generated {
        let fixture = |seed: u32| {
            let map = random_map(seed, players, (seed % u32::from(*DIFFICULTIES.end())) as u8 + 1);
            Fixture { label: format!("seed {seed}"), map, seed_offset: seed }
        };
        return Ok((0..count).map(|index| fixture(arguments.seed.wrapping_add(index.into()))).collect());
    }
    if let Some(path) = &arguments.map {
        let (name, map) = inputs::load_map(path)?;
        return Ok(vec![Fixture { label: printable(name), map, seed_offset: arguments.seed }]);
    }
    let entries: Vec<_> = match arguments.level {
        Some(number) => vec![data.maps.get(number).with_context(|| format!("the disc has no map {number}"))?],
        None => data.maps.for_players(players).collect(),
    };
    ensure!(!entries.is_empty(), "the disc has no map of that kind");
    let load = |entry: &openrf_data::MapEntry| {
        Ok(Fixture { label: format!("map {}", entry.number), map: data.map(&entry.path)?, seed_offset: arguments.seed })
    };
    entries.into_iter().map(load).collect()
}

fn play(
    data: &GameData,
    fixture: &Fixture,
    strengths: [Strength; 2],
    seed_offset: u32,
) -> Result<(Option<Outcome>, Tick)> {
    let mut trial = Trial::start(data, &fixture.map, strengths, seed_offset).with_context(|| fixture.label.clone())?;
    Ok((trial.play(TIME_LIMIT), trial.world.now))
}

fn play_alone(data: &GameData, fixtures: &[Fixture]) -> Result<()> {
    let mut wins = 0;
    for fixture in fixtures {
        let (outcome, Tick(ticks)) = play(data, fixture, [Veteran; 2], fixture.seed_offset)?;
        let verdict = match (outcome, fixture.map.players) {
            (None, _) => "unfinished",
            (Some(Outcome::Nobody), Players::One) => "lost",
            (Some(Outcome::Nobody), Players::Two) => "drawn",
            (Some(Outcome::Won(_)), Players::One) => "won",
            (Some(Outcome::Won(Team::FIRST)), Players::Two) => "won by 1",
            (Some(Outcome::Won(_)), Players::Two) => "won by 2",
        };
        let seconds = ticks * 16 / 1000;
        print_line!(
            "{:<10} {verdict:<10} {:2}:{:02}  {}",
            fixture.label,
            seconds / 60,
            seconds % 60,
            printable(&fixture.map.name)
        )?;
        wins += usize::from(matches!(outcome, Some(Outcome::Won(_))));
    }
    print_line!("{wins} of {} won", fixtures.len())?;
    ensure!(wins == fixtures.len(), "not every map was won");
    Ok(())
}

fn hold_duels(data: &GameData, fixtures: &[Fixture]) -> Result<()> {
    ensure!(fixtures.iter().all(|fixture| fixture.map.players == Players::Two), "a duel needs a map for two players");
    print_line!("{:<19} {:>5} {:>5} {:>5} {:>5} {:>10}", "", "games", "won", "lost", "drawn", "unfinished")?;
    for [first, second] in PAIRINGS {
        let (mut tally, bar) = ([0; 4], host::progress(2 * fixtures.len()));
        for (fixture, side) in bar.wrap_iter(fixtures.iter().flat_map(|fixture| Team::BOTH.map(|side| (fixture, side))))
        {
            let strengths = if side == Team::FIRST { [first, second] } else { [second, first] };
            let seed_offset = fixture.seed_offset.wrapping_mul(2).wrapping_add(side.0.into());
            tally[match play(data, fixture, strengths, seed_offset)?.0 {
                Some(Outcome::Won(winner)) => usize::from(winner != side),
                Some(Outcome::Nobody) => 2,
                None => 3,
            }] += 1;
        }
        let ([won, lost, drawn, unfinished], pairing) = (tally, format!("{} v {}", first.name(), second.name()));
        print_line!("{pairing:<19} {:>5} {won:>5} {lost:>5} {drawn:>5} {unfinished:>10}", 2 * fixtures.len())?;
    }
    Ok(())
}
