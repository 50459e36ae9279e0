//! What has been published about the enemies, mines and debris of the European disc, which `OPENRF_DISC` names.

use openrf_sim::enemy::turret;

use crate::retail_world::{disc, level};
use crate::staging::*;

#[test]
#[ignore = "needs OPENRF_DISC"]
fn the_large_tower_of_the_second_map_hits_a_tank_and_falls_in_five_pieces() {
    let mut battle = level(&disc(), 2);
    let site = cell(74, 31);
    assert_eq!(battle.world.grid[site].scenery(), number::LARGE_TOWER);
    battle.station(Team::FIRST, VehicleKind::Tank, site.centre() + Vec3::pixels(0, 130, 0));
    let turret = turret::wake(&mut battle.cx(), site, Team::FIRST).unwrap();
    let whole = battle.vehicle_state().hit_points();
    battle.wait_until(900, |battle| battle.vehicle_state().hit_points() < whole);
    assert_eq!(((whole - battle.vehicle_state().hit_points()) * 10).int(), 12);

    let before = every!(battle, Debris).len();
    (0..5).for_each(|_| _ = battle.cx().damage(turret, Fix::ONE, None));
    battle.cx().destroy_pending();
    assert_eq!(every!(battle, Debris).len() - before, 5);
    battle.wait_until(50, |battle| battle.world.grid[site].scenery() == 60);
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn a_bush_sheds_two_pieces_and_buildings_let_out_their_soldiers() {
    let data = disc();
    let site = cell(70, 67);
    let struck = |scenery| {
        let mut battle = level(&data, 1);
        battle.place(scenery, site, Team::SECOND);
        battle.batter(site, 4);
        battle
    };
    let mut bush = struck(BUSH);
    bush.wait(1);
    assert_eq!(every!(bush, Debris).len(), 2);
    assert!((2..=3).contains(&every!(struck(HOUSE), Soldier).len()));
    let prison = struck(PRISON);
    let freed = every!(prison, Soldier);
    assert!(freed.len() >= 4 && freed.iter().all(|&soldier| prison.body(soldier).team == Team::FIRST));
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn maps_have_their_published_mines() {
    let data = disc();
    let map = |number| data.map(&data.maps.get(number).unwrap().path).unwrap();
    let mines = |number| every!(level(&data, number), Mine).len();
    assert_eq!(mines(1), 0);
    // One is lost if the roads do not take them all.
    assert!(matches!([mines(40), mines(100)], [24 | 25, 31 | 32]));
    let mut numbers = data.maps.numbered.iter().map(|entry| entry.number);
    let campgrounds = numbers.find(|&number| map(number).name.eq_ignore_ascii_case("Campgrounds Of America")).unwrap();
    assert_eq!((map(campgrounds).counts.mines, mines(campgrounds)), (Some(200), 12));
}
