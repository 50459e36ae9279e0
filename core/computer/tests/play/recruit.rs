//! A Recruit leaves a beginner time.

use openrf_computer::Strength::Recruit;
use openrf_computer::trial::Trial;
use openrf_sim::{Outcome, Team, Tick};

use crate::{DATA, JEEPS_ONLY, maps_for_two, start_as, step_alone};

const MINUTE: i32 = 3750;

fn assert_slow_but_busy(mut trial: Trial, name: &str) {
    let position = |trial: &Trial| trial.world.vehicle_of(Team::SECOND).map(|slot| trial.world.pool[slot].position);
    let mut moving = 0;
    while trial.world.outcome.is_none() && trial.world.now < Tick(20 * MINUTE) {
        let before = position(&trial);
        step_alone(&mut trial, Team::SECOND);
        moving += i32::from(position(&trial) != before);
    }
    let Tick(ticks) = trial.world.now;
    assert_eq!(trial.world.outcome, Some(Outcome::Won(Team::SECOND)), "{name}");
    assert!(ticks >= 10 * MINUTE, "{name} was won in {ticks} ticks");
    assert!(moving > ticks / 2, "on {name} it moved in {moving} ticks of {ticks}");
}

#[test]
fn it_takes_an_idle_players_flag_in_ten_to_twenty_minutes_on_every_map_and_is_mostly_on_the_move() {
    for map in maps_for_two() {
        assert_slow_but_busy(Trial::start(&DATA, &map, [Recruit; 2], 0).unwrap(), &map.name);
    }
}

#[test]
fn it_is_no_quicker_with_only_jeeps_and_the_flag_next_door() {
    let margin = format!("\n{}", ".".repeat(24)).repeat(8);
    let field = format!("{margin}\n..h.........f....H...F..{margin}");
    assert_slow_but_busy(start_as(Recruit, JEEPS_ONLY, &field), "the field");
}
