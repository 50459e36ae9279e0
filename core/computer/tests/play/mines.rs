//! Laying mines.

use openrf_computer::Strength::{Recruit, Soldier, Veteran};
use openrf_computer::trial::Trial;
use openrf_sim::Team;
use openrf_sim::rules::flag;
use openrf_sim::world::CellId;

use crate::{DATA, FIVE_MINUTES, MEADOW, WON, maps_for_two, mines, start, start_as, step_alone};

/// The enemy will come for the flag along the road.
const ROAD: &str = "
    ........................................
    ........................................
    ........................................
    ..f##################################.H.
    ........................................
    ........................................
    ........................................
    ..h..................................F..
    ........................................";

/// The only way to the flag, and the only way out, is the causeway.
const CAUSEWAY: &str = "
    .....                     .....
    .f...                     ...F.
    .....#####################.....
    .h...                     ...H.
    .....                     .....";

/// Plays for five minutes at most. Gives every cell that has held a new mine, and fails if one of them goes off.
fn lay_mines(trial: &mut Trial, team: Team) -> Vec<CellId> {
    let (at_start, mut laid) = (mines(trial), Vec::new());
    while trial.world.outcome.is_none() && trial.world.now < FIVE_MINUTES {
        step_alone(trial, team);
        assert!(laid.iter().all(|&cell| trial.world.grid[cell].has_mine()), "one went off at {:?}", trial.world.now);
        laid = mines(trial).into_iter().filter(|cell| !at_start.contains(cell)).collect();
    }
    laid
}

#[test]
fn soldiers_and_veterans_mine_the_road_to_their_flag_and_then_win() {
    for strength in [Soldier, Veteran] {
        let mut trial = start_as(strength, "", ROAD);
        let building = trial.world.grid.flag_sites(Team::FIRST)[0];
        let laid = lay_mines(&mut trial, Team::FIRST);
        let is_on_approach = |cell: &CellId| cell.row() == building.row() && cell.column() - building.column() < 14;
        assert!(laid.len() == 4 && laid.iter().all(is_on_approach), "{laid:?}");
        assert_eq!(trial.world.outcome, WON);
    }
}

#[test]
fn it_mines_the_way_to_where_its_flag_lies() {
    // With so few jeeps it will not risk one to take the flag home.
    let mut trial = start("jeeps: 2\n", ROAD);
    let dropped = trial.world.army(Team::FIRST).pad.cell.offset(18, -1).unwrap();
    flag::reveal(&mut trial.sim().context(), Team::FIRST, dropped.centre()).unwrap();
    let laid = lay_mines(&mut trial, Team::FIRST);
    assert!(!laid.is_empty() && laid.iter().all(|cell| cell.column() >= dropped.column()), "{laid:?}");
}

#[test]
fn none_is_laid_by_a_recruit_or_alone_or_without_an_msv_or_on_the_only_way_out() {
    assert_eq!(lay_mines(&mut start_as(Recruit, "", ROAD), Team::FIRST), []);
    for (settings, drawing) in [("", MEADOW), ("msvs: 0\n", ROAD), ("", CAUSEWAY)] {
        let mut trial = start(settings, drawing);
        assert_eq!(lay_mines(&mut trial, Team::FIRST), [], "{drawing}");
        assert_eq!(trial.world.outcome, WON, "{drawing}");
    }
}

#[test]
fn it_lays_some_on_every_built_in_map_and_sets_none_off() {
    for map in maps_for_two() {
        let mut trial = Trial::start(&DATA, &map, [Veteran; 2], 0).unwrap();
        assert!(lay_mines(&mut trial, Team::SECOND).len() >= 2, "{}", map.name);
    }
}
