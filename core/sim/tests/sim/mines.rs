//! Mines, laid and scattered.

use openrf_sim::enemy::soldier;
use openrf_sim::rules::minefield;
use openrf_sim::weapon::explosion;
use openrf_sim::weapon::mine;

use crate::staging::*;

const BLAST: Blast = Blast::Root(RootExplosion::Mine);

fn armed_mine(battle: &mut Battle, position: Vec3) -> Slot {
    let mine = mine::lay(&mut battle.cx(), position).unwrap();
    let ticks = battle.tick_until(mine, |battle| battle.world.pool.model(mine) == Model::Root(RootModel::MineArmed));
    assert_eq!(ticks, 158);
    mine
}

#[test]
fn a_mine_beeps_until_it_is_armed() {
    let mut battle = watched_stage();
    mine::lay(&mut battle.cx(), MIDDLE).unwrap();
    assert_eq!(battle.steps_when(200, |battle| battle.hears(SoundId::MINE_BEEP)), [1, 30, 60, 90, 120, 150]);
    mine::lay(&mut battle.cx(), MIDDLE).unwrap();
    battle.wait(1);
    assert_eq!(battle.audio.effects.instances().len(), 2, "it beeps as it is laid, too");
}

#[test]
fn no_mine_is_laid_in_deep_water() {
    let mut battle = stage();
    for (ground, is_laid) in [(terrain::DEEP_WATER, false), (terrain::SHALLOW_WATER, true)] {
        battle.world.grid[HERE].set_terrain(ground);
        assert_eq!(mine::lay(&mut battle.cx(), near(0, 0, 9)).is_some(), is_laid);
        assert_eq!(battle.world.grid[HERE].has_mine(), is_laid);
    }
}

#[test]
fn an_armed_mine_wrecks_the_tank_that_drives_onto_it() {
    let mut battle = stage();
    armed_mine(&mut battle, MIDDLE);
    battle.station(Team::FIRST, VehicleKind::Tank, near(0, 60, 0));
    battle.hold_until(InputWord::FULL_UP, 300, |battle| battle.blasts() == [BLAST]);
    assert!(!battle.world.grid[HERE].has_mine());
    battle.hold_until(InputWord::FULL_UP, 146, |battle| battle.world.vehicle_of(Team::FIRST).is_none());
}

#[test]
fn a_mine_is_harmless_until_armed_and_ignores_soldiers() {
    let mut battle = stage();
    let mine = mine::lay(&mut battle.cx(), MIDDLE).unwrap();
    let tank = battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
    battle.cx().is_blocked(tank);
    assert!(!battle.world.pool.is_pending_destruction(mine));

    let mine = armed_mine(&mut battle, near(100, 0, 0));
    let soldier = soldier::create(&mut battle.cx(), Team::FIRST, near(100, 0, 0)).unwrap();
    assert!(!battle.cx().is_blocked(soldier) && !battle.world.pool.is_pending_destruction(mine));
}

#[test]
fn it_takes_more_than_a_grenade_to_set_one_off_and_its_neighbour_stays() {
    let mut battle = stage();
    let [first, second] = [-4, 4].map(|x| armed_mine(&mut battle, near(x, 0, 0)));
    for (amount, blasts) in [(0x1_8000, &[][..]), (0x1_8001, &[BLAST])] {
        battle.cx().damage(first, Fix(amount), None);
        battle.wait(1);
        assert_eq!(battle.blasts(), blasts);
    }
    battle.wait(150);
    assert_eq!(every!(battle, Mine), [second]);
    assert!(battle.world.grid[HERE].has_mine());
}

#[test]
fn the_blast_swells_and_shrinks_in_steps() {
    let mut battle = stage();
    let blast = explosion::explode(&mut battle.cx(), BLAST, Team::FIRST, MIDDLE).unwrap();
    for (ticks, radius) in [(1, 4), (19, 25), (1, 12), (23, 16), (24, 20)] {
        let has_it =
            |battle: &Battle| state!(battle, blast, Explosion).damage_box().unwrap().bounds.east.int() == radius;
        assert_eq!(battle.tick_until(blast, has_it), ticks);
    }
    assert_eq!(battle.outlive(blast), 146 - 68);
}

fn mine_places(battle: &Battle) -> Vec<(i32, i32)> {
    every!(battle, Mine).into_iter().map(|mine| battle.position(mine)).map(|at| (at.x.int(), at.y.int())).collect()
}

/// A sea with six cells of sand, of which the first two are beside a road.
fn sandbank() -> Battle {
    let mut battle = stage();
    CellId::all().for_each(|cell| battle.world.grid[cell].set_terrain(terrain::DEEP_WATER));
    (10..=15).for_each(|column| battle.world.grid[cell(column, 10)].set_terrain(0));
    (10..=11).for_each(|column| battle.world.grid[cell(column, 11)].set_terrain(0x49));
    battle
}

#[test]
fn mines_are_scattered_beside_roads_first() {
    let places = [(330, 340), (369, 340), (378, 348), (443, 330), (397, 338)];
    for (count, laid, seed) in [(0, 0, 1), (1, 1, 0x18be_873a), (3, 2, 0x3d6c_1037), (6, 5, 0xa6e9_c9a6)] {
        let mut battle = sandbank();
        minefield::scatter(&mut battle.cx(), Some(count));
        assert_eq!((&mine_places(&battle)[..], battle.world.carry_over.random), (&places[..laid], Random(seed)));
    }
}

#[test]
fn a_count_far_above_the_sites_fills_each_once_a_pass() {
    let mut battle = sandbank();
    battle.world.grid[cell(20, 20)].set_terrain(0x50);
    battle.place(BUSH, cell(15, 10), Team::NEUTRAL);
    battle.world.army_mut(Team::FIRST).pad.cell = cell(15, 11);
    minefield::scatter(&mut battle.cx(), Some(200));
    let mut columns: Vec<i32> = mine_places(&battle).iter().map(|(x, _)| x / 32).collect();
    columns.sort_unstable();
    assert_eq!(columns, [10, 10, 11, 11, 12, 13, 20, 20]);
}

#[test]
fn only_hard_maps_for_one_player_have_mines_by_default() {
    let one = field_with(&[('h', 64, 40), ('F', 4, 4)]);
    let two = field_with(&[('h', 64, 40), ('F', 4, 4), ('H', 80, 40), ('f', 8, 4)]);
    // With no road, one is lost between the passes.
    for (map, difficulty, mines) in [(&one, 5, 0), (&one, 6, 23), (&one, 8, 31), (&two, 8, 0)] {
        let mut map = map.clone();
        let mut battle = Battle::idle();
        map.difficulty = difficulty;
        map.counts.mines = None;
        battle.sim().start_level(&map, &Default::default()).unwrap();
        assert_eq!(every!(battle, Mine).len(), mines);
    }
}

#[test]
fn with_no_room_no_mine_is_laid_or_marked() {
    let mut battle = stage();
    battle.fill_pool();
    assert_eq!((mine::lay(&mut battle.cx(), MIDDLE), battle.world.grid[HERE].has_mine()), (None, false));
}
