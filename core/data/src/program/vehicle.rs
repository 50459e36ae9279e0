//! The four vehicles, and the bunker that launches them.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::effect::ExplosionId;
use super::hud::{Gauge, Instrument};
use super::model::PartId;
use super::sound::SoundId;
use crate::math::{Angle, Fix, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
pub enum VehicleKind {
    #[default]
    #[n(0)]
    Tank,
    #[n(1)]
    Jeep,
    #[n(2)]
    Msv,
    #[n(3)]
    Helicopter,
}

impl VehicleKind {
    pub const ALL: [VehicleKind; 4] = [VehicleKind::Tank, VehicleKind::Jeep, VehicleKind::Msv, VehicleKind::Helicopter];
}

/// Arrays of four go by [`VehicleKind`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Vehicles {
    pub types: [VehicleType; 4],
    /// The loadout's control scheme byte is 1: the pad points where to go.
    pub compass_steering: [bool; 4],
    pub mine_reserve: u8,
    /// Ticks in one cell before a drone comes.
    pub idle_limit: i32,
    pub roll_off_time: i32,
    pub tank_raised_pitch: Angle,
    pub tank_barrel_tip: Vec3,
    pub tank_barrel_pivot: Vec3,
    pub msv_raised_pitch: Angle,
    pub msv_level_pitch: Angle,
    /// The three tubes; the second is also the launcher's pivot. The fourth is words 9 to 11, which the last tube's back-blast reads.
    pub msv_tubes: [Vec3; 4],
    pub msv_rocket_point: Vec3,
    pub msv_blast_point: Vec3,
    pub take_off_drift: Fix,
    /// 56 of each, by height in pixels.
    pub take_off_pitches: Vec<i8>,
    pub take_off_banks: Vec<i8>,
    pub yaw_gain: Angle,
    pub yaw_loss: Angle,
    pub left_mount: Mount,
    pub right_mount: Mount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Mount {
    pub muzzle: Vec3,
    pub flash: Vec3,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct VehicleType {
    pub first_phase: Option<PhaseHook>,
    pub death_phase: Option<PhaseHook>,
    pub docking_phase: Option<PhaseHook>,
    pub mover: MoverHook,
    /// It has the water hook, so it wades and sinks.
    pub feels_water: bool,
    /// It has the reaction hook, so a hit knocks it about.
    pub reels_when_hit: bool,
    pub armour: Fix,
    pub hit_points: Fix,
    pub model: Option<PartId>,
    pub wading_model: Option<PartId>,
    pub sinking_model: Option<PartId>,
    pub wreck_model: Option<PartId>,
    pub burst_model: Option<PartId>,
    pub sink_depth: Fix,
    pub top_speed: Fix,
    /// Negative.
    pub reverse_speed: Fix,
    pub acceleration: Fix,
    pub friction: Fix,
    pub turn_rate: Angle,
    pub buttons: [Option<Button>; 3],
    pub weapons: [Weapon; 2],
    /// How many weapons an ammunition dump refills: at most 2.
    pub refilled_weapons: u8,
    /// Its capacity is the size of the tank.
    pub fuel: Gauge,
    /// `None` for a null pointer. `Some(None)` is a pointer that is no event: it plays nothing but is still queued.
    pub start_sound: Option<Option<SoundId>>,
    /// In Hz, at rest and at speed 1.
    pub engine_pitch: [i32; 2],
    pub docking_tolerance: Fix,
    pub wreck_friction: Fix,
    /// Ticks from its loss until the view moves on.
    pub return_delay: i32,
    pub death_explosion: Option<ExplosionId>,
    /// `None` for a negative byte; not checked against the number of tracks.
    pub music_track: Option<u8>,
    pub music_priority: u8,
    pub instrument: Instrument,
    pub camera: VehicleCamera,
    /// The bunker bay up, down, left and right of this one.
    pub neighbours: [VehicleKind; 4],
    /// At most 64 steps, without the terminator. One of them is a `RiseAndFade`.
    pub launch_script: Vec<LaunchStep>,
}

/// How the original's camera follows a kind of vehicle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct VehicleCamera {
    /// The camera's height over it at rest: from -220 to 0.
    pub near_height: Fix,
    /// Turns its speed into its *lead*, which says how far the camera draws back and looks ahead.
    pub lead_factor: Fix,
    /// How fast the lead rises and falls, per tick: above 0 and at most 1.
    pub lead_rise: Fix,
    pub lead_fall: Fix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PhaseHook {
    TankRollOff,
    MsvRollOff,
    JeepIgnition,
    JeepDocking,
    HelicopterUnfolding,
    HelicopterLanding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum MoverHook {
    #[default]
    Ground,
    Jeep,
    Flight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    pub hook: ButtonHook,
    /// A weapon slot, its complement for a raised shot, or the helicopter's pitch. Not checked.
    pub argument: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ButtonHook {
    Cannon,
    Rockets,
    LayMine,
    Grenade,
    BoatSwitch,
    Flag,
    HelicopterFire,
    WeaponSwitch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Weapon {
    /// Not checked.
    pub projectile: i32,
    pub offset: Vec3,
    pub reload: i32,
    /// Its capacity is the number of rounds.
    pub gauge: Gauge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LaunchStep {
    pub action: LaunchAction,
    /// Once finished, the next step runs in the same frame.
    pub continues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LaunchAction {
    LiftSound { which: i32, ratio: Fix, ticks: i32 },
    ShowDashboard,
    RaisePlatform { speed: Fix, to: Fix },
    SlideVehicle { speed: Fix, to: Fix },
    RiseWithVehicle { speed: Fix, to: Fix },
    RiseAndFade { speed: Fix, fade_rate: Fix },
    Nothing,
}
