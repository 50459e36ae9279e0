//! Cameras and objects as they stand between the previous tick and the latest.

use openrf_data::math::{Angle, Fix};
use openrf_data::program::vehicle::VehicleKind;

use super::{Actor, Role};
use crate::World;
use crate::camera::{Camera, CameraPose};
use crate::world::Slot;

/// The share of the latest step that has yet to happen at an instant.
#[derive(Clone, Copy)]
struct Remainder(Fix);

impl Remainder {
    fn at(instant: Fix) -> Remainder {
        Remainder(Fix::ONE - instant.clamp(Fix::ZERO, Fix::ONE))
    }

    fn length(self, previous: Fix, latest: Fix) -> Fix {
        latest - (latest - previous) * self.0
    }

    /// Goes the short way round. Models that tilt by a pitch's size alone tell a negative angle from the same one
    /// wrapped, so two wrapped angles give a wrapped one.
    fn angle(self, previous: Angle, latest: Angle) -> Angle {
        let turned = (latest - previous + Angle::HALF).wrapped() - Angle::HALF;
        let angle = latest - Angle((Fix(turned.0) * self.0).0);
        if previous == previous.wrapped() && latest == latest.wrapped() { angle.wrapped() } else { angle }
    }
}

impl Camera {
    /// `instant` runs from 0 for the previous tick to 1 for the latest. A camera that has jumped is at its latest pose.
    pub fn pose_at(&self, instant: Fix) -> CameraPose {
        let (latest, remainder) = (self.pose(), Remainder::at(instant));
        let previous = self.previous_pose().unwrap_or(latest);
        CameraPose {
            x: remainder.length(previous.x, latest.x),
            y: remainder.length(previous.y, latest.y),
            height: remainder.length(previous.height, latest.height),
            pitch: remainder.length(previous.pitch, latest.pitch),
        }
    }
}

impl Actor {
    /// Takes the actor of the object in `slot` back to an instant of the latest step, unless it is new or has jumped.
    pub(super) fn move_back(&mut self, world: &World, slot: Slot, instant: Fix) {
        let Some(previous) = world.previous_pose(slot) else { return };
        let (latest, remainder) = (world.pose(slot), Remainder::at(instant));
        if previous == latest {
            return;
        }
        self.position = latest.position - (latest.position - previous.position) * remainder.0;
        self.heading = remainder.angle(previous.heading, latest.heading);
        let pitch = remainder.angle(previous.pitch, latest.pitch);
        let roll = remainder.angle(previous.roll, latest.roll);
        let turn = remainder.angle(previous.turn, latest.turn);
        let elevation = remainder.angle(previous.elevation, latest.elevation);
        let extension = remainder.length(previous.extension, latest.extension);
        match &mut self.role {
            Role::Vehicle { rig, body_pitch } => {
                *body_pitch = pitch;
                rig.bank = roll;
                rig.elevation = elevation;
                match world.vehicle_kind(slot) {
                    Some(VehicleKind::Tank) => rig.words[0] = turn.0,
                    Some(VehicleKind::Jeep) => rig.words[1] = extension.0,
                    Some(VehicleKind::Helicopter) => rig.words[..2].copy_from_slice(&[extension.0, turn.0]),
                    _ => {}
                }
            }
            Role::Wreck { body_pitch, .. } => *body_pitch = pitch,
            Role::Drone { .. } => {
                self.pitch = pitch;
                self.role = Role::Drone { roll, gun_pitch: elevation };
            }
            _ => {
                self.pitch = pitch;
                // Of these only a gate has an extension, and its progress is how far it is open.
                self.progress += extension - latest.extension;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_blend_the_short_way_round() {
        let halfway = |previous, latest| {
            Remainder::at(Fix::HALF).angle(Angle::from_steps(previous), Angle::from_steps(latest)).0 >> 16
        };
        assert_eq!([halfway(2, 6), halfway(62, 4), halfway(60, 0), halfway(-4, 0)], [4, 1, 62, -2]);
    }
}
