//! What has been published about play on the European disc, which `OPENRF_DISC` names.

use std::sync::Arc;

use openrf_data::{GameData, paths};
use openrf_disc::Disc;
use openrf_files::FileSystem;
use openrf_sim::Setup;
use openrf_sim::scenery::{self, SceneryDamage};

use crate::fixture::*;

pub fn disc() -> Arc<GameData> {
    let path = std::env::var("OPENRF_DISC").expect("OPENRF_DISC names the retail disc");
    Arc::new(GameData::load(Disc::open(FileSystem, &path, paths::PROGRAM).unwrap()).unwrap())
}

pub fn level(data: &Arc<GameData>, number: u8) -> Battle {
    let mut battle = Battle { data: data.clone(), ..Battle::idle() };
    let map = data.map(&data.maps.get(number).unwrap().path).unwrap();
    battle.sim().start_level(&map, &Setup::default()).unwrap();
    battle.wait(1);
    battle
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn every_map_has_one_pad_for_each_player_and_a_known_number_of_flag_sites() {
    let data = disc();
    for entry in &data.maps.numbered {
        let world = level(&data, entry.number).world;
        assert!(world.playing_teams().all(|team| world.army(team).pads.len() == 1), "{}", entry.path);
        let [first, second] = Team::BOTH.map(|team| world.grid.flag_sites(team).len());
        let known = if world.is_playing(Team::SECOND) { first == second && second <= 55 } else { second <= 37 };
        assert!(known, "{}", entry.path);
    }
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn a_tank_that_drives_south_on_the_first_map_crushes_a_bush_and_sinks() {
    let mut battle = level(&disc(), 1);
    assert_eq!(battle.world.army(Team::FIRST).pad.cell, cell(67, 67));
    assert_eq!(battle.world.grid.flag_sites(Team::SECOND), [cell(75, 56)]);
    battle.wait(20);
    battle.hold(InputWord::BUTTON_1, 1);
    assert_eq!(battle.wait_until(300, |battle| battle.world.vehicle_of(Team::FIRST).is_some()), 294);
    let tank = battle.world.vehicle_of(Team::FIRST).unwrap();
    battle.hold_until(InputWord::FULL_UP, 900, |battle| battle.body(tank).position.z < Fix::ZERO);
    assert!(matches!(battle.world.grid[cell(67, 71)].scenery(), 87 | 88));
    assert!(matches!(battle.body(tank).home().row(), 79 | 80));
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn scenery_takes_its_published_hits() {
    let data = disc();
    let site = cell(70, 67);
    for (number, amount, hits, ruin) in
        [(1, 1, 1, 87), (45, 1, 5, 0), (23, 1, 5, 51), (27, 2, 3, 51), (49, 1, 5, 60), (22, 1, 6, 62), (62, 1, 6, 63)]
    {
        let mut battle = level(&data, 1);
        battle.place(number, site, Team::SECOND);
        for _ in 0..hits {
            assert_ne!(battle.world.grid[site].hit_points(), 0, "{number}");
            scenery::damage(&mut battle.cx(), site, SceneryDamage::new(Fix::from_int(amount), None));
        }
        assert_eq!(battle.objects(|kind| matches!(kind, Kind::Debris(_))).len(), if number == 49 { 5 } else { 0 });
        battle.wait_until(600, |battle| battle.world.grid[site].scenery() == ruin);
    }
}
