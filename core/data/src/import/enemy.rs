//! The figures of turrets, the drone, the submarine and soldiers.

use super::reader::Reader;
use crate::program::enemy::{Drone, Enemies, Soldier};

impl Reader<'_> {
    pub(super) fn enemies(&mut self) -> Enemies {
        let drone = self.root("drone_parameters");
        Enemies {
            turret_muzzle: self.value("turret_muzzle"),
            large_turret_muzzle: self.value("large_turret_muzzle"),
            submarine_muzzle: self.value("submarine_muzzle"),
            drones_by_difficulty: self.value("drones_by_difficulty"),
            drone: Drone {
                inertia: drone.get(0),
                turn_ahead: drone.get(4),
                turn_behind_near: drone.get(8),
                turn_behind_far: drone.get(0x0c),
                far_distance: drone.get(0x10),
                roll_gain: drone.get(0x14),
                roll_rate: drone.get(0x18),
                pitch_gain: drone.get(0x1c),
                pitch_rate: drone.get(0x20),
                acceleration: drone.get(0x24),
                gun_rate: drone.get(0x28),
                gun_limit: drone.get(0x2c),
                reload: drone.get(0x30),
                minimum_range: drone.get(0x34),
                maximum_range: drone.get(0x38),
                muzzles: self.value("drone_muzzles"),
            },
            soldier: Soldier {
                walking_speed: self.value("soldier_walking_speed"),
                animation_rate: self.value("soldier_animation_rate"),
                grenade_counts: self.value("soldier_grenade_counts"),
                minimum_throw: self.value("soldier_minimum_throw"),
                side_steps: self.value("soldier_side_steps"),
            },
        }
    }
}
