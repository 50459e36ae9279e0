//! The poses of the tick before.

use openrf_sim::camera::CameraPose;

use crate::fixture::*;

fn camera_poses(battle: &Battle) -> (Option<CameraPose>, CameraPose) {
    let camera = &battle.world.army(Team::FIRST).camera;
    (camera.previous_pose(), camera.pose())
}

#[test]
fn a_tank_its_turret_and_its_camera_each_remember_the_tick_before() {
    let mut battle = Battle::field();
    let tank = battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::EAST);
    let word = InputWord::FULL_UP | InputWord::BUTTON_5;
    battle.hold(word, 40);
    let before = battle.world.pose(tank);
    let (_, camera_before) = camera_poses(&battle);
    battle.hold(word, 1);

    let after = battle.world.pose(tank);
    assert!(after.position != before.position && after.turn != before.turn);
    assert_eq!(battle.world.previous_pose(tank), Some(before));
    let (previous, present) = camera_poses(&battle);
    assert!(previous == Some(camera_before) && present != camera_before);
}

#[test]
fn an_object_has_no_past_in_a_slot_that_it_has_just_taken() {
    let mut battle = Battle::field();
    let slot = battle.inert(OPEN_GROUND).unwrap();
    assert_eq!(battle.world.previous_pose(slot), None);
    battle.wait(1);
    assert_eq!(battle.world.previous_pose(slot).unwrap().position, OPEN_GROUND);
    battle.cx().destroy(slot);
    assert_eq!(battle.world.previous_pose(slot), None);
    assert_eq!(battle.inert(OPEN_GROUND), Some(slot));
    assert_eq!(battle.world.previous_pose(slot), None);
}

#[test]
fn a_launch_starts_the_view_and_the_vehicle_afresh() {
    let mut battle = Battle::field();
    battle.wait(100);
    battle.hold_until(InputWord::BUTTON_1, 1000, |battle| battle.world.is_watching(Team::FIRST));
    assert_eq!(camera_poses(&battle).0, None);
    battle.wait_until(1000, |battle| battle.world.vehicle_of(Team::FIRST).is_some());
    let vehicle = battle.world.vehicle_of(Team::FIRST).unwrap();
    assert_eq!(battle.world.previous_pose(vehicle), None);
    battle.wait(1);
    assert!(battle.world.previous_pose(vehicle).is_some() && camera_poses(&battle).0.is_some());
}

#[test]
fn a_snap_forgets_the_cameras_past_and_holding_still_forgets_everything() {
    let mut battle = Battle::field();
    let tank = battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::EAST);
    battle.wait(1);
    battle.aim_camera(Team::FIRST, Vec3::ZERO);
    assert!(camera_poses(&battle).0.is_none() && battle.world.previous_pose(tank).is_some());
    battle.wait(1);
    assert!(camera_poses(&battle).0.is_some());
    battle.world.hold_still();
    assert!(camera_poses(&battle).0.is_none() && battle.world.previous_pose(tank).is_none());
}
