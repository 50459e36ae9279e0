//! An object as the hooks of its model see it, copied when a traversal begins.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::ExplosionId;
use openrf_data::program::model::{DrawHook, Part, PartId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    /// The object's id, whose low bits choose among pictures.
    pub id: u32,
    /// None for an explosion that shows only its sprites, and for debris.
    pub model: Option<PartId>,
    pub position: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
    pub bias: Fix,
    /// Mines and dead soldiers keep a picture number here.
    pub team: i32,
    /// How far its animation has come, in frames; of a gate, how far it is open.
    pub progress: Fix,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    Vehicle {
        rig: Rig,
        body_pitch: Angle,
    },
    /// The rig is its team's, and so that of the next vehicle once one is launched.
    Wreck {
        rig: Rig,
        body_pitch: Angle,
    },
    /// `parent` is the helicopter's place among the traversal's actors.
    HelicopterShadow {
        parent: u16,
    },
    Lift {
        door_timer: i32,
        cargo: Option<PartId>,
        cargo_offset: Vec3,
    },
    Turret,
    /// Of a shot or a drone.
    Shadow,
    Drone {
        roll: Angle,
        gun_pitch: Angle,
    },
    Explosion {
        explosion: ExplosionId,
        scale: Fix,
        pitch: Angle,
    },
    Debris {
        cel: i32,
        corners: [Vec3; 4],
        length: i32,
        fade_frame: i32,
    },
    Remains,
    /// Debris or remains that vanished as they came into view. They show nothing, but still count as one part.
    Removed,
}

/// The moving parts of a vehicle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rig {
    pub wading: Fix,
    pub flash_end: u32,
    pub elevation: Angle,
    pub sink_depth: Fix,
    pub bank: Angle,
    /// Their meaning depends on the kind of vehicle. They are not told apart, because the retail helicopter borrows
    /// the tank's wading model, whose hook then takes the rotor's spin-up for a turret angle.
    pub words: [i32; 3],
}

impl Rig {
    pub fn turret_angle(&self) -> Angle {
        Angle(self.words[0])
    }

    /// The number of rockets fired, or a negative length while they slide back.
    pub fn launcher_counter(&self) -> i32 {
        self.words[0]
    }

    pub fn spin_up(&self) -> Fix {
        Fix(self.words[0])
    }

    pub fn boat_blend(&self) -> Fix {
        Fix(self.words[1])
    }

    pub fn rotor_angle(&self) -> Angle {
        Angle(self.words[1])
    }

    pub fn rotor_speed(&self) -> Fix {
        Fix(self.words[2])
    }
}

/// The jeep's body has this many vertices, the last eight being its wheels.
pub const JEEP_VERTICES: usize = 44;
/// With any other number, their hooks neither animate them nor count them as seen.
pub const SOLDIER_VERTICES: usize = 8;
pub const DRONE_VERTICES: usize = 50;

impl Actor {
    /// The rig of a player's vehicle.
    pub fn live(&self) -> Option<&Rig> {
        if let Role::Vehicle { rig, .. } = &self.role { Some(rig) } else { None }
    }

    /// The rig of a vehicle or a wreck.
    pub fn rig(&self) -> Option<&Rig> {
        if let Role::Wreck { rig, .. } = &self.role { Some(rig) } else { self.live() }
    }

    pub(super) fn body_pitch(&self) -> Angle {
        match self.role {
            Role::Vehicle { body_pitch, .. } | Role::Wreck { body_pitch, .. } => body_pitch,
            _ => Angle::ZERO,
        }
    }

    /// How far a jeep's wheels are folded, from 0 to 8, if it is not simply on them.
    pub fn wheel_fold(&self, body: &Part) -> Option<usize> {
        let blend = self.live()?.boat_blend();
        (blend != Fix::ZERO && body.vertices.len() == JEEP_VERTICES).then(|| (blend.0 >> 13).clamp(0, 8) as usize)
    }

    /// What drawing this part sets the boat scale to. The original has one for both jeeps and both views, and the
    /// water round a floating jeep shows whatever was set last.
    pub fn boat_scale(&self, part: &Part) -> Option<Fix> {
        match part.draw {
            DrawHook::Jeep if self.wheel_fold(part)? > 3 => Some(self.live()?.boat_blend()),
            DrawHook::JeepWake => Some(self.rig()?.boat_blend().max(Fix(0x4000))),
            _ => None,
        }
    }

    /// The shadow of a helicopter takes no slot in the pool: each traversal makes it up.
    pub(super) fn shadow(&self, model: PartId, position: Vec3, parent: u16) -> Actor {
        Actor {
            model: Some(model),
            position,
            heading: self.heading,
            bias: self.position.z - Fix::ONE,
            team: self.team,
            role: Role::HelicopterShadow { parent },
            ..Actor::default()
        }
    }
}
