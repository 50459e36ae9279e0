//! What the computer player takes in a step.

use super::Effort;
use super::clips::spread;
use super::timing::{Times, timed};
use anyhow::Result;
use openrf_computer::Strength;
use openrf_computer::trial::Trial;
use openrf_data::GameData;
use std::time::Duration;

/// The time of each step of games on the disc's maps. On a map for two it is that of both players.
pub fn steps(data: &GameData, effort: Effort) -> Result<Times> {
    let (mut times, mut worst) = (Times::default(), Duration::ZERO);
    for entry in spread(data.maps.numbered.iter(), effort.maps) {
        let mut trial = Trial::start(data, &data.map(&entry.path)?, [Strength::Veteran; 2], 0)?;
        for _ in 0..effort.patience {
            let before = trial.players.clone();
            let (mut time, words) = timed(|| trial.think());
            // A new record may be another program's doing.
            if time > worst {
                let again = |_| {
                    trial.players = before.clone();
                    timed(|| trial.think()).0
                };
                time = (1..effort.rounds).map(again).fold(time, Duration::min);
            }
            worst = worst.max(time);
            times.0.push(time);
            trial.sim().step(words);
            if trial.world.outcome.is_some() {
                break;
            }
        }
    }
    Ok(times)
}
