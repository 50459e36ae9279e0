//! The original's camera work: the swoop down to a rising lift, the zoom with speed, and the look at a wreck.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;

use super::{CameraPose, Target, far_height};
use crate::bunker::Mode;
use crate::world::{Kind, ObjectId};
use crate::{Team, World};

/// A swoop starts straight above the lift.
const OVERHEAD_HEIGHT: Fix = Fix::from_int(250);
const OVERHEAD_PITCH: Fix = Fix::from_int(64);
/// Over a vehicle that has gone, the camera closes in and looks almost straight down.
const REMOVAL_HEIGHT: Fix = Fix::from_int(-120);
const REMOVAL_PITCH: Fix = Fix::from_int(62);
/// How far ahead of a vehicle the camera looks, in pixels, at a lead of 1.
const LOOK_AHEAD: i32 = 32;

/// What a view's camera is doing. Each `last` is where its subject was last seen, and is kept once that has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub(super) enum CameraShot {
    #[default]
    #[n(0)]
    Pad,
    #[n(1)]
    Swoop {
        #[n(0)]
        lift: ObjectId,
        #[n(1)]
        cargo: VehicleKind,
        #[n(2)]
        last: Vec3,
    },
    #[n(2)]
    Vehicle {
        /// An earlier vehicle's, which is not the one to look at when this one goes.
        #[n(0)]
        old_wreck: Option<ObjectId>,
        #[n(1)]
        last: Vec3,
    },
    #[n(3)]
    Removal {
        #[n(0)]
        wreck: Option<ObjectId>,
        #[n(1)]
        last: Vec3,
    },
}

impl World {
    /// Cuts to the shot that the team's lift, vehicle and screen call for.
    pub(super) fn choose_shot(&mut self, team: Team) {
        let army = self.army(team);
        let rising = self.lift_of(team).and_then(|slot| match self.pool.kind(slot) {
            Kind::Lift(lift) if lift.is_launching() => Some((self.pool[slot], lift.cargo())),
            _ => None,
        });
        let before = army.camera.shot;
        let shot = if let Some(vehicle) = self.vehicle_of(team) {
            CameraShot::Vehicle { old_wreck: army.latest_wreck, last: self.pool[vehicle].position }
        } else if let Some((lift, cargo)) = rising {
            if !matches!(before, CameraShot::Swoop { lift: id, .. } if id == lift.id) {
                // As in the original the camera keeps its speed. One that was still tipping down over a docking
                // goes on past straight down before it swoops.
                let Vec3 { x, y, .. } = lift.position;
                self.army_mut(team).camera.snap(CameraPose { x, y, height: OVERHEAD_HEIGHT, pitch: OVERHEAD_PITCH });
            }
            CameraShot::Swoop { lift: lift.id, cargo, last: lift.position }
        } else if matches!(army.screen.mode(), Mode::FlyBack(_)) {
            CameraShot::Pad
        } else {
            match before {
                CameraShot::Vehicle { old_wreck, last } => {
                    self.removal(army.latest_wreck.filter(|&wreck| Some(wreck) != old_wreck), last)
                }
                CameraShot::Removal { wreck, last } => self.removal(wreck, last),
                CameraShot::Pad | CameraShot::Swoop { .. } => before,
            }
        };
        self.army_mut(team).camera.shot = shot;
    }

    /// Ours: nobody has read what this shot follows. It follows the wreck for as long as there is one, and so also
    /// looks down on a docking or a sinking, which make none.
    fn removal(&self, wreck: Option<ObjectId>, last: Vec3) -> CameraShot {
        CameraShot::Removal { wreck, last: self.pool.find(wreck).map_or(last, |slot| self.pool[slot].position) }
    }

    pub(super) fn shot_target(&self, program: &Program, team: Team) -> Target {
        let army = self.army(team);
        let near = |kind| program.vehicle(kind).camera.near_height;
        match (army.camera.shot, self.vehicle_of(team)) {
            (_, Some(vehicle)) => {
                let (body, kind) = (&self.pool[vehicle], army.vehicle_state.kind());
                let far = far_height(kind == VehicleKind::Helicopter);
                // Ours: a fight is seen exactly as in the reference port, with no look ahead to hide a gun behind.
                if self.is_in_a_fight(vehicle) {
                    return Target::above(body.position, far);
                }
                following(body.position, body.heading, army.vehicle_state.lead(), near(kind), far)
            }
            (CameraShot::Swoop { cargo, last, .. }, None) => Target::above(last, near(cargo)),
            (CameraShot::Vehicle { last, .. } | CameraShot::Removal { last, .. }, None) => {
                Target { pitch: REMOVAL_PITCH, ..Target::above(last, REMOVAL_HEIGHT) }
            }
            (CameraShot::Pad, None) => army.camera.home_target(),
        }
    }
}

/// Ours: how a vehicle at peace is followed. The inputs are the original's, but nobody has read its rule. At rest on the
/// ground it is seen from `near`. As it gains speed or height the camera draws back to `far`, and it looks ahead.
pub fn following(position: Vec3, heading: Angle, lead: Fix, near: Fix, far: Fix) -> Target {
    let lead = lead.clamp(-Fix::ONE, Fix::ONE);
    // The lead is about three quarters at top speed.
    let pace = Fix(lead.abs().0 * 4 / 3).min(Fix::ONE);
    let rest = (near + position.z.max(Fix::ZERO) * 4).min(far);
    Target::above(position + heading.direction() * (lead * LOOK_AHEAD), rest + pace * (far - rest))
}
