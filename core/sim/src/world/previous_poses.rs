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

/// An id and the nine numbers of a pose.
const RECORD_WORDS: usize = 10;

/// By slot, with the id of the object that it belongs to. No object has the id 0, so zeros mean that there is no past.
/// A slot's record stays when its object goes, which keeps the difference between two savestates small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviousPoses(Vec<(ObjectId, ObjectPose)>);

impl Default for PreviousPoses {
    fn default() -> PreviousPoses {
        PreviousPoses(vec![Default::default(); POOL_SIZE])
    }
}

impl PreviousPoses {
    pub const BYTES: usize = POOL_SIZE * RECORD_WORDS * 4;

    /// For an object that has jumped.
    pub(crate) fn forget(&mut self, slot: Slot) {
        self.0[slot.index()].0 = ObjectId(0);
    }

    /// Each record has a fixed place, and is of little-endian 32-bit words.
    pub(super) fn write(&self, bytes: &mut [u8]) {
        let records = bytes.as_chunks_mut::<4>().0.as_chunks_mut::<RECORD_WORDS>().0;
        for (record, (id, pose)) in records.iter_mut().zip(&self.0) {
            let ObjectPose { position: Vec3 { x, y, z }, heading, pitch, roll, turn, elevation, extension } = *pose;
            let id = id.0.cast_signed();
            *record =
                [id, x.0, y.0, z.0, heading.0, pitch.0, roll.0, turn.0, elevation.0, extension.0].map(i32::to_le_bytes);
        }
    }

    pub(super) fn read(&mut self, bytes: &[u8]) {
        let records = bytes.as_chunks::<4>().0.as_chunks::<RECORD_WORDS>().0;
        for (record, entry) in records.iter().zip(&mut self.0) {
            let [id, x, y, z, heading, pitch, roll, turn, elevation, extension] = record.map(i32::from_le_bytes);
            let pose = ObjectPose {
                position: Vec3::new(Fix(x), Fix(y), Fix(z)),
                heading: Angle(heading),
                pitch: Angle(pitch),
                roll: Angle(roll),
                turn: Angle(turn),
                elevation: Angle(elevation),
                extension: Fix(extension),
            };
            *entry = (ObjectId(id.cast_unsigned()), pose);
        }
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
