//! How each object stood in the tick before, so that a picture can show the world between two ticks.

use openrf_data::math::{Angle, Fix, Vec3};

use super::{Kind, ObjectId, POOL_SIZE, Slot, Team, World};

/// All of an object that moves smoothly. What its kind does not have is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ObjectPose {
    pub position: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
    pub roll: Angle,
    /// Of a vehicle's turret or rotor, against its body.
    pub turn: Angle,
    /// Of a vehicle's or a drone's gun.
    pub elevation: Angle,
    /// How far a gate is open, a helicopter unfolded or a jeep afloat.
    pub extension: Fix,
}

/// By slot, with the id of the object that it belongs to. No object has the id 0, so zeros mean that there is no past.
/// A slot's record stays when its object goes, which keeps the difference between two savestates small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviousPoses(pub(super) Vec<(ObjectId, ObjectPose)>);

impl Default for PreviousPoses {
    fn default() -> PreviousPoses {
        PreviousPoses(vec![Default::default(); POOL_SIZE])
    }
}

impl PreviousPoses {
    /// For an object that has jumped.
    pub(crate) fn forget(&mut self, slot: Slot) {
        self.0[slot.index()].0 = ObjectId(0);
    }
}

impl World {
    pub fn pose(&self, slot: Slot) -> ObjectPose {
        let body = &self.pool[slot];
        let plain = ObjectPose { position: body.position, heading: body.heading, ..ObjectPose::default() };
        match self.pool.kind(slot) {
            Kind::Shot(shot) => ObjectPose { pitch: shot.pitch(), ..plain },
            Kind::Debris(piece) => ObjectPose { pitch: piece.pitch(), ..plain },
            Kind::Turret(turret) => ObjectPose { pitch: turret.pitch(), ..plain },
            Kind::Wreck(wreck) => ObjectPose { pitch: wreck.nose_pitch(), ..plain },
            Kind::Gate(gate) => ObjectPose { extension: gate.opening(), ..plain },
            Kind::Drone(drone) => {
                ObjectPose { pitch: drone.pitch(), roll: drone.roll(), elevation: drone.gunner().gun_pitch(), ..plain }
            }
            Kind::Vehicle(vehicle) => {
                let vehicle_state = &self.army(body.team).vehicle_state;
                // No vehicle has both of the things that are added here.
                ObjectPose {
                    pitch: vehicle.nose_pitch(),
                    roll: vehicle_state.flight().bank(),
                    turn: vehicle_state.gun().turret() + vehicle_state.flight().rotor_angle(),
                    elevation: vehicle_state.gun().elevation(),
                    extension: vehicle_state.flight().unfolded() + vehicle_state.jeep().boat_blend(),
                    ..plain
                }
            }
            _ => plain,
        }
    }

    /// The pose before the latest step. There is none unless the object has moved smoothly from it: not for one that
    /// is new in its slot, as a vehicle is when it is launched, nor for one that has jumped.
    pub fn previous_pose(&self, slot: Slot) -> Option<ObjectPose> {
        let (id, pose) = self.previous_poses.0[slot.index()];
        self.pool.find(Some(id)).filter(|&found| found == slot).map(|_| pose)
    }

    /// Call it before anything moves in a step.
    pub(crate) fn remember_poses(&mut self) {
        for slot in self.pool.live() {
            let pose = self.pose(slot);
            self.previous_poses.0[slot.index()] = (self.pool[slot].id, pose);
        }
        for team in Team::BOTH {
            let is_watching = self.is_watching(team);
            let camera = &mut self.army_mut(team).camera;
            // A view that comes out of the bunker starts afresh.
            if is_watching { camera.remember_pose() } else { camera.forget_pose() }
        }
    }

    /// Forgets the latest step, for a world that is to be shown standing still. It changes nothing in the game.
    pub fn hold_still(&mut self) {
        Slot::all().for_each(|slot| self.previous_poses.forget(slot));
        self.armies.iter_mut().for_each(|army| army.camera.forget_pose());
        self.seeing.clear();
    }
}
