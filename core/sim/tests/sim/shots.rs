//! Shells, missiles, their shadows, and the probe.

use openrf_data::program::effect::ProjectileClass;
use openrf_sim::weapon::impact::Surface;
use openrf_sim::weapon::shot::{self, Aim, launch_velocity, stepped_velocity};

use crate::staging::*;

const SHELL: i32 = 0;
const PROBE: i32 = 3;
const DROPPED_MISSILE: i32 = 6;
const BULLET: i32 = 7;
const HOMING_MISSILE: i32 = 10;
const RAISED: Angle = Angle(0x38_e38f);
const LOWERED: Angle = Angle(0x7_1c71);

#[test]
fn launch_velocities() {
    let stepped = |heading, pitch| stepped_velocity(Fix(0x3_0000), Angle(heading), pitch);
    assert_eq!(stepped(0x10_0000, Angle::ZERO), raw(196_608, 0, 0));
    assert_eq!(stepped(0, RAISED), raw(0, -139_020, 139_020));
    assert_eq!(stepped(0x5_0000, LOWERED), raw(71_643, -134_031, -124_725));
    let dropped = &program().effects.projectiles[DROPPED_MISSILE as usize];
    let fine = |speed, pitch| launch_velocity(dropped, Fix(speed), Angle::NORTH, Angle(pitch));
    assert_eq!(fine(0x2_4ccc, 0x4f5c), raw(0, -150_728, -1146));
    assert_eq!(fine(0x3_0000, 0x3f_ffff), raw(0, 0, -196_605));
}

#[test]
fn flights_end_where_and_when_they_should() {
    let landing = [Blast::LightImpact(Surface::Ground), Blast::HeavyImpact(Surface::Ground)];
    for (number, pitch, height, updates, end, blasts) in [
        (SHELL, Angle::ZERO, 12, 80, raw(0, -15_532_032, 0xc_0000), &[][..]),
        (SHELL, RAISED, 12, 80, raw(0, -14_655_042, 0x37_0000), &[]),
        (BULLET, LOWERED, 50, 27, raw(0, -4_103_460, 0), &landing[..1]),
        (DROPPED_MISSILE, Angle(0x3f_ffff), 50, 33, raw(0, -4_952_871, 0), &landing[1..]),
        (DROPPED_MISSILE, Angle::ZERO, 50, 100, Vec3::pixels(0, -297, 50), &[]),
    ] {
        let mut battle = stage();
        let shot = battle.shoot(number, near(0, 0, height), Angle::NORTH, pitch);
        assert_eq!((battle.outlive(shot), battle.position(shot) - MIDDLE), (updates, end));
        assert_eq!(battle.blasts(), blasts);
        assert_eq!(every!(battle, Shadow), []);
    }
}

#[test]
fn a_raised_shell_levels_out_under_the_ceiling() {
    let mut battle = stage();
    let shell = battle.shoot(SHELL, near(0, 0, 12), Angle::NORTH, RAISED);
    assert_eq!(battle.tick_until(shell, |battle| battle.position(shell).z == Fix::from_int(55)), 29);
    assert_eq!(battle.tick_until(shell, |battle| state!(battle, shell, Shot).pitch() == Angle::ZERO), 48 - 29);
}

#[test]
fn every_plain_type_sounds_and_does_its_damage_to_a_wall() {
    let types = (0..).zip(&program().effects.projectiles);
    for (number, spec) in types.filter(|(_, spec)| spec.class == ProjectileClass::Projectile) {
        let mut battle = watched_stage();
        battle.place(EAST_WEST_WALL, HERE, Team::FIRST);
        let shot = battle.shoot(number, near(0, 60, 8), Angle::NORTH, Angle::ZERO);
        battle.wait(1);
        assert!(battle.hears(spec.launch_sound.unwrap().unwrap()), "type {number}");
        battle.outlive(shot);
        assert_eq!(i32::from(battle.world.grid[HERE].hit_points()), 5 - spec.damage.int().max(1), "type {number}");
        let impact = if spec.heavy { Blast::HeavyImpact } else { Blast::LightImpact };
        assert_eq!(battle.blasts(), [impact(Surface::Scenery)]);
    }
}

#[test]
fn an_unknown_type_is_a_shell() {
    let mut battle = stage();
    for number in [12, -1, 256 + BULLET] {
        let shot = battle.shoot(number, MIDDLE, Angle::NORTH, Angle::ZERO);
        assert_eq!(state!(battle, shot, Shot).number(), 0);
    }
}

#[test]
fn only_some_types_tilt_their_muzzle() {
    let mut battle = stage();
    let gun = battle.marker(MIDDLE);
    let aim = Aim { muzzle: Vec3::pixels(2, -10, 20), heading: Angle::EAST, pitch: Angle::QUARTER };
    let starts = [SHELL, 4].map(|number| {
        let shot = shot::fire(&mut battle.cx(), gun, number, aim, None).unwrap();
        battle.position(shot)
    });
    assert_eq!(starts, [near(10, 2, 20), near(0, 2, 10)]);
}

#[test]
fn the_ground_chooses_the_impact() {
    for (ground, south, shore_radius, surface) in [
        (terrain::DEEP_WATER, 0, 100, Surface::Water),
        (terrain::SHALLOW_WATER, 0, 3, Surface::Water),
        (terrain::SHALLOW_WATER, 14, 3, Surface::Ground),
        (terrain::SHALLOW_WATER, 14, 0, Surface::Water),
        (73, 0, 3, Surface::Road),
        (83, 0, 3, Surface::Road),
        (84, 0, 3, Surface::Ground),
    ] {
        let mut battle = stage();
        battle.program_mut().effects.projectiles[BULLET as usize].shore_radius = shore_radius;
        battle.world.grid[HERE].set_terrain(ground);
        let shot = battle.shoot(BULLET, near(0, south, 10), Angle::NORTH, Angle::QUARTER);
        battle.outlive(shot);
        assert_eq!(battle.blasts(), [Blast::LightImpact(surface)], "terrain {ground}");
    }
}

#[test]
fn a_type_without_an_impact_or_a_shadow_has_none() {
    let mut battle = stage();
    let spec = &mut battle.program_mut().effects.projectiles[BULLET as usize];
    spec.explodes = false;
    spec.shadow = None;
    let shot = battle.shoot(BULLET, near(0, 0, 10), Angle::NORTH, Angle::QUARTER);
    assert_eq!(every!(battle, Shadow), []);
    assert_eq!((battle.outlive(shot), battle.blasts()), (4, vec![]));
}

#[test]
fn a_shot_spares_only_its_owner() {
    for owned in [true, false] {
        let mut battle = stage();
        let tank = battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
        let whole = battle.vehicle_state().hit_points();
        let shot = battle.shoot(SHELL, near(0, 40, 6), Angle::NORTH, Angle::ZERO);
        battle.world.pool.set_parent(shot, owned.then_some(tank));
        battle.outlive(shot);
        assert_eq!(battle.vehicle_state().hit_points() == whole, owned);
        assert_eq!(battle.blasts(), Vec::from_iter((!owned).then_some(Blast::LightImpact(Surface::Object))));
    }
}

#[test]
fn shots_destroy_what_they_are_known_to() {
    const FACTORY: u8 = 27;
    for (scenery, number, needed) in
        [(BUSH, SHELL, 1), (EAST_WEST_WALL, SHELL, 5), (HOUSE, SHELL, 5), (TOWER, SHELL, 5), (FACTORY, 8, 3)]
    {
        let mut battle = stage();
        battle.place(scenery, HERE, Team::SECOND);
        let from = battle.world.scenery_position(program(), scenery, MIDDLE) + Vec3::pixels(0, 30, 4);
        let fired = (1..10).find(|_| {
            let shot = battle.shoot(number, from, Angle::NORTH, Angle::ZERO);
            battle.outlive(shot);
            battle.world.grid[HERE].hit_points() == 0
        });
        assert_eq!(fired, Some(needed), "scenery {scenery}");
    }
}

#[test]
fn a_flame_flickers_only_with_a_period_of_one_tick() {
    for (period, frames) in [(1, [1, 2, 0, 1]), (2, [0; 4]), (0, [0; 4]), (-1, [0; 4])] {
        let mut battle = stage();
        let spec = &mut battle.program_mut().effects.projectiles[0];
        spec.frame_count = 3;
        spec.frame_period = period;
        let shot = battle.shoot(SHELL, MIDDLE, Angle::NORTH, Angle::ZERO);
        for frame in frames {
            battle.tick(shot);
            assert_eq!(state!(battle, shot, Shot).frame(), frame);
        }
    }
}

#[test]
fn a_shadow_starts_to_the_south_east_and_then_lies_to_the_north_east() {
    for (height, offset) in [(7, raw(152_320, -229_376, 0)), (50, raw(1_088_000, -1_638_400, 0))] {
        let mut battle = stage();
        let shot = battle.shoot(SHELL, near(0, 0, height), Angle::EAST, Angle::ZERO);
        let shadow = every!(battle, Shadow)[0];
        assert_eq!(battle.position(shadow), near(height, height, 0));
        battle.wait(1);
        let body = battle.world.pool[shadow];
        assert_eq!(body.position - battle.position(shot).on_ground(), offset);
        assert_eq!((body.heading, body.bias), (Angle::EAST, Fix::from_int(height - 1)));
    }
}

#[test]
fn a_shot_is_linked_after_its_shadow() {
    let mut battle = stage();
    let shot = battle.shoot(SHELL, near(0, 0, 2), Angle::NORTH, Angle::ZERO);
    let chain: Vec<Slot> = battle.world.pool.in_cell(battle.world.grid[HERE]).take(2).collect();
    assert_eq!(chain, [shot, Slot(shot.0 + 1)]);
}

fn homing_missile(battle: &mut Battle, from: Vec3, target: Slot) -> Slot {
    let missile = battle.shoot(HOMING_MISSILE, from, Angle::NORTH, Angle::ZERO);
    battle.world.pool.set_parent(missile, Some(target));
    missile
}

#[test]
fn a_homing_missile_climbs_and_dives_at_up_to_sixty_degrees() {
    for (distance, rise, pitch) in [(100, 50, 0x3b_46fe), (10, 50, 0x35_5556), (10, -50, 0xa_aaaa)] {
        let mut battle = stage();
        battle.program_mut().effects.homing_pitch_rate = Angle::HALF;
        let target = battle.marker(near(0, -distance, 60 + rise));
        let missile = homing_missile(&mut battle, near(0, 0, 60), target);
        battle.tick(missile);
        assert_eq!(state!(battle, missile, Shot).pitch(), Angle(pitch));
    }
}

#[test]
fn a_pitching_missile_smokes() {
    let mut battle = stage();
    let target = battle.marker(near(0, -100, 90));
    let missile = homing_missile(&mut battle, near(0, 0, 20), target);
    battle.tick(missile);
    let puff = every!(battle, Explosion)[0];
    assert_eq!((battle.position(puff), state!(battle, puff, Explosion).rate()), (near(2, 0, 25), Fix(1055 + 0x2aaa)));
}

#[test]
fn a_homing_missile_outlasts_its_life_and_bursts_when_its_target_is_gone() {
    let mut battle = stage();
    let target = battle.marker(near(900, 900, 100));
    let missile = homing_missile(&mut battle, near(0, 0, 100), target);
    battle.wait_until(600, |battle| battle.position(missile).distance(battle.position(target)) < Fix::from_int(50));
    battle.cx().destroy(target);
    assert_eq!(battle.outlive(missile), 1);
    assert!(battle.blasts().contains(&Blast::HeavyImpact(Surface::Object)));
}

/// Whether a gun of the second team, 200 pixels south of the middle, has a friend in its way.
fn probe(battle: &mut Battle, owner: Option<Slot>) -> bool {
    let gun = battle.marker(near(0, 200, 6));
    battle.world.pool[gun].team = Team::SECOND;
    assert_eq!(shot::fire(&mut battle.cx(), gun, PROBE, Aim::default(), owner), None);
    battle.world.carry_over.friend_in_line_of_fire
}

#[test]
fn a_probe_reports_a_friend_unless_something_else_comes_first() {
    let mut battle = stage();
    assert!(!probe(&mut battle, None));
    let tank = battle.station(Team::SECOND, VehicleKind::Tank, near(0, -60, 0));
    assert!(probe(&mut battle, None));
    assert!(!probe(&mut battle, Some(tank)));
    battle.place(EAST_WEST_WALL, HERE, Team::FIRST);
    assert!(!probe(&mut battle, None));
    battle.place(EAST_WEST_WALL, HERE, Team::SECOND);
    assert!(probe(&mut battle, Some(tank)));
    assert_eq!((battle.world.grid[HERE].hit_points(), battle.blasts()), (5, vec![]));
}

#[test]
fn a_probe_goes_sixteen_cells_and_leaves_its_slot_free() {
    let mut battle = stage();
    probe(&mut battle, None);
    assert_eq!((battle.position(Slot(2)), battle.world.carry_over.serial), (near(0, 200 - 512, 6), 0x400));
    assert_eq!(battle.marker(MIDDLE), Slot(2));
}

#[test]
fn with_no_room_a_probe_repeats_its_last_answer() {
    let mut battle = stage();
    battle.world.carry_over.friend_in_line_of_fire = true;
    battle.fill_pool();
    battle.cx().destroy(Slot(1));
    assert!(probe(&mut battle, None));
}

#[test]
fn a_shell_pushes_the_planks_of_a_bridge_across_its_own_path() {
    let drifts = [Fix::ZERO, Fix::HALF].map(|share| {
        let mut battle = stage();
        battle.program_mut().terrain.planks.shot_share = share;
        battle.place(number::BRIDGE_EAST_WEST, HERE, Team::FIRST);
        battle.world.grid[HERE].set_hit_points(1);
        let shell = battle.shoot(SHELL, near(0, 20, 0), Angle::NORTH, Angle::ZERO);
        battle.tick_until(shell, |battle| every!(battle, Shot).is_empty());
        state!(battle, every!(battle, Debris)[0], Debris).drift()
    });
    assert_eq!(drifts[1] - drifts[0], raw(-0x1_8000, 0, 0));
}
