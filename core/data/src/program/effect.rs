//! Shots, explosions and debris.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::model::PartId;
use super::sound::SoundId;
use crate::math::{Angle, Fix, Vec3};

/// The most steps that a debris program has.
pub const MAX_DEBRIS_STEPS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effects {
    pub projectiles: [ProjectileType; 12],
    pub homing_turn_rate: Angle,
    pub homing_pitch_rate: Angle,
    /// Each address is loaded once.
    pub explosions: Vec<Explosion>,
    /// By [`RootExplosion`].
    pub roots: [Option<ExplosionId>; RootExplosion::COUNT],
    /// By what was hit: ground, water, road, object, scenery.
    pub light_impacts: [Option<ExplosionId>; 5],
    pub heavy_impacts: [Option<ExplosionId>; 5],
    /// Set 1 is for things blown up in the air, set 5 for those on the ground.
    pub debris_sets: [DebrisSet; 10],
    pub tower_gun_debris: DebrisSet,
    pub plank_debris: DebrisProgram,
    pub gravity: Fix,
    pub fall_limit: Fix,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ProjectileType {
    pub class: ProjectileClass,
    /// The muzzle offset is pitched as well as turned.
    pub pitches_muzzle: bool,
    /// It launches with its pitch read as a fine angle, and the pitch rate then bends it down instead of levelling it.
    pub drops: bool,
    pub speed: Fix,
    /// `None` for a null pointer. `Some(None)` is a pointer that is no event: it plays nothing but is still queued.
    pub launch_sound: Option<Option<SoundId>>,
    /// It has an impact hook.
    pub explodes: bool,
    pub heavy: bool,
    pub damage: Fix,
    pub pitch_rate: Angle,
    pub model: Option<PartId>,
    pub shadow: Option<PartId>,
    pub life: u8,
    pub frame_count: i8,
    pub frame_period: i8,
    pub shore_radius: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum ProjectileClass {
    #[default]
    Projectile,
    Probe,
    HomingMissile,
}

/// An index into [`Effects::explosions`]. It depends on load order, so no savestate holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ExplosionId(pub u16);

/// The explosions that the engine names itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
pub enum RootExplosion {
    #[n(0)]
    SmallSplash,
    #[n(1)]
    Splash,
    #[n(2)]
    BigSplash,
    #[n(3)]
    SmallDust,
    #[n(4)]
    LargeDust,
    #[n(5)]
    RoadDust,
    #[n(6)]
    Drone,
    #[n(7)]
    Sunk,
    #[n(8)]
    Mine,
    #[n(9)]
    MsvBackBlast,
    #[n(10)]
    TankMuzzle,
    #[n(11)]
    MissileBackBlast,
    #[n(12)]
    MissileSmoke,
}

impl RootExplosion {
    pub const COUNT: usize = RootExplosion::MissileSmoke as usize + 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Explosion {
    /// Every byte that running or skipping can reach from the start, at most 1024.
    /// Beyond it the engine reads zeros, which end a script.
    pub script: Vec<u8>,
    /// The entries of the label table that reachable instructions name.
    pub labels: BTreeMap<i16, Label>,
    pub on_ground: bool,
    /// The scale does not apply to heights.
    pub keeps_height: bool,
    /// In animation frames.
    pub length: Fix,
    pub bias: Fix,
    pub rate: Fix,
    pub scale: Fix,
    /// At most 64; none if there is nothing to draw.
    pub vertices: Vec<Vec3>,
    /// At most 256.
    pub sprite_count: usize,
    /// `sprite_count` of them, then as many of the next 7 as can be read: a group of variants may reach that far.
    pub sprites: Vec<Sprite>,
}

/// A word of a label table, read in each way that some instruction uses it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Label {
    /// As a branch target, in the form of [`Explosion::script`].
    pub script: Vec<u8>,
    pub model: Option<PartId>,
    /// As a debris set, if it is below 10.
    pub debris_set: Option<u8>,
}

/// Nothing in a sprite is checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sprite {
    pub first_cel: i32,
    pub first_frame: i8,
    pub last_frame: i8,
    pub fade_frame: i8,
    /// 0 to 7: how the explosion's id chooses among this sprite and those after it.
    pub selector: u8,
    pub corners: [i32; 4],
}

/// The programs for faces of debris class 1 to 3.
pub type DebrisSet = [Option<DebrisProgram>; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DebrisProgram {
    pub rate: Fix,
    /// In animation frames.
    pub length: i32,
    pub fade_frame: i32,
    /// At most [`MAX_DEBRIS_STEPS`], and cut before the first of an unknown kind.
    pub steps: Vec<DebrisStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DebrisStep {
    /// The frames in which it acts, inclusive, unless its action says otherwise.
    pub from: i32,
    pub to: i32,
    pub action: DebrisAction,
}

/// Fields come in the order of the step's four parameter words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DebrisAction {
    /// Once the raw progress reaches `from`.
    End,
    Tint,
    /// `start_speed` is `None` for -1.
    Push {
        start_speed: Option<Fix>,
        speed: Fix,
        acceleration: Fix,
        least_speed: Fix,
    },
    Yaw(Spin),
    Tumble(Spin),
    /// Shows `to` cels, starting at frame `from`.
    Animate {
        first_cel: i32,
        permanent: bool,
    },
    Fall(Fall),
    /// In any frame.
    Settle {
        height: Fix,
    },
    Drag(Vec3),
    Crumple(Fall),
    Land {
        explodes_on_land: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spin {
    /// `None` for -1.
    pub start_rate: Option<Angle>,
    pub acceleration: Angle,
    pub least_rate: Angle,
    pub greatest_rate: Angle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fall {
    /// Bit 0 of the first word: it starts with the upward part of its push.
    pub thrown: bool,
    /// Bit 1: once crumpled flat it is gone.
    pub vanishes: bool,
    /// 0 means the program's default, for both.
    pub gravity: Fix,
    pub limit: Fix,
}
