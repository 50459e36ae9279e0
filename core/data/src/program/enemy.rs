//! Turrets, the drone, the submarine and soldiers.

use serde::Serialize;

use crate::math::{Angle, Fix, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Enemies {
    pub turret_muzzle: Vec3,
    pub large_turret_muzzle: Vec3,
    pub submarine_muzzle: Vec3,
    pub drones_by_difficulty: [u8; 9],
    pub drone: Drone,
    pub soldier: Soldier,
}

/// In the order of the program's record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Drone {
    pub inertia: Fix,
    pub turn_ahead: Angle,
    pub turn_behind_near: Angle,
    pub turn_behind_far: Angle,
    pub far_distance: Fix,
    pub roll_gain: Fix,
    pub roll_rate: Angle,
    pub pitch_gain: Fix,
    pub pitch_rate: Angle,
    pub acceleration: Fix,
    pub gun_rate: Angle,
    pub gun_limit: Angle,
    pub reload: i32,
    pub minimum_range: Fix,
    pub maximum_range: Fix,
    pub muzzles: [Vec3; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Soldier {
    pub walking_speed: Fix,
    pub animation_rate: Fix,
    pub grenade_counts: [i8; 16],
    pub minimum_throw: Fix,
    /// Places to stand beside another soldier.
    pub side_steps: [Vec3; 8],
}
