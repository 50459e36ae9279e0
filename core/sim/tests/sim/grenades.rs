//! Grenades, and what a jeep throws them at.

use openrf_sim::weapon::grenade;
use openrf_sim::weapon::impact::Surface;

use crate::staging::*;

fn throw(battle: &mut Battle, from: Vec3, target: Vec3) -> Slot {
    let thrower = battle.marker(from);
    grenade::throw(&mut battle.cx(), thrower, Vec3::pixels(0, 0, 5), target).unwrap()
}

#[test]
fn arcs_end_just_under_the_ground() {
    for (distance, speed, updates, end) in [
        (60, 134_973, 79, raw(0, -4_080_414, -43_936)),
        (48, 120_724, 71, raw(0, -3_280_063, -10_635)),
        (0, 0, 15, raw(0, 0, 0x5_0000 - 0x666 * 15 * 15)),
    ] {
        let mut battle = stage();
        let grenade = throw(&mut battle, MIDDLE, near(0, -distance, 30));
        assert_eq!(battle.body(grenade).speed, Fix(speed));
        assert_eq!(battle.outlive(grenade), updates);
        assert_eq!(battle.blasts(), [Blast::HeavyImpact(Surface::Ground)]);
        assert_eq!(battle.position(every!(battle, Explosion)[0]) - MIDDLE, end);
    }
}

#[test]
fn a_grenade_spins_and_tumbles_over_its_shadow() {
    let mut battle = stage();
    let grenade = throw(&mut battle, MIDDLE, near(0, -60, 0));
    let heights = (0..73).map(|_| {
        battle.wait(1);
        battle.position(grenade).z
    });
    assert_eq!(heights.max(), Some(Fix(2_700_932)));
    assert_eq!(battle.body(grenade).heading, Angle(73 * 0x8888));
    assert_eq!(state!(battle, grenade, Grenade).tumble(), Fix(73 * 0x2aaa - 0xc_0000));
    assert_eq!(battle.position(every!(battle, Shadow)[0]), battle.body(grenade).shadow_point());
}

#[test]
fn a_throw_makes_one_of_three_sounds() {
    let mut battle = watched_stage();
    for sound in [0, 1, 0, 2] {
        throw(&mut battle, MIDDLE, near(0, -60, 0));
        battle.wait(1);
        assert!(battle.hears(program().sounds.throws[sound].unwrap()));
    }
}

#[test]
fn one_grenade_destroys_a_bush() {
    let mut battle = stage();
    battle.place(BUSH, HERE, Team::NEUTRAL);
    let bush = battle.world.scenery_position(program(), BUSH, MIDDLE);
    let grenade = throw(&mut battle, bush + Vec3::pixels(0, 50, 0), bush);
    battle.outlive(grenade);
    assert_eq!(battle.blasts(), [Blast::Scenery(BUSH), Blast::HeavyImpact(Surface::Scenery)]);
}

#[test]
fn a_grenade_splashes_right_beside_the_shore() {
    let mut battle = stage();
    battle.world.grid[HERE].set_terrain(terrain::SHALLOW_WATER);
    let grenade = throw(&mut battle, near(15, 0, 0), near(15, 0, 0));
    battle.outlive(grenade);
    assert_eq!(battle.blasts(), [Blast::HeavyImpact(Surface::Water)]);
}

#[test]
fn a_jeep_aims_at_the_nearer_of_the_things_that_it_bumped() {
    let mut battle = stage();
    let jeep = battle.station(Team::FIRST, VehicleKind::Jeep, near(0, 40, 0));
    let target = |battle: &Battle| battle.world.grenade_target(program(), jeep);
    battle.place(HOUSE, HERE, Team::SECOND);
    *battle.world.army_mut(Team::FIRST).vehicle_state.bumped_cell_mut() = Some(HERE);
    assert_eq!(target(&battle), Some(MIDDLE));

    let thing = battle.marker(near(40, 40, 0));
    *battle.world.army_mut(Team::FIRST).vehicle_state.bumped_object_mut() = Some(battle.body(thing).id);
    assert_eq!(target(&battle), Some(MIDDLE), "it is the jeep's own");
    battle.world.pool[thing].team = Team::SECOND;
    assert_eq!(target(&battle), Some(near(40, 40, 0)), "it wins the tie");
}
