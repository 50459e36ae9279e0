//! Models: chains of parts, each a few textured quads.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::shape::ShapePart;
use crate::math::{Fix, Vec3};

/// An index into [`Models::parts`]. It depends on load order, so no savestate holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PartId(pub u16);

/// A model field is `None` only for a null pointer. One that points at something that is not a part gets an
/// *empty* part, with no vertices and no next, which draws nothing but keeps its shape and radius if they can be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Models {
    /// Each address is loaded once, so equal ids mean equal pointers.
    pub parts: Vec<Part>,
    /// By [`RootModel`].
    pub roots: Vec<Option<PartId>>,
    pub hooks: HookData,
}

/// The models that the engine names itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
pub enum RootModel {
    #[n(0)]
    Soldier,
    #[n(1)]
    SoldierSwimming,
    #[n(2)]
    SoldierDead,
    #[n(3)]
    Submarine,
    #[n(4)]
    Turret,
    #[n(5)]
    LargeTurret,
    #[n(6)]
    GateInEastWestWall,
    #[n(7)]
    GateInNorthSouthWall,
    #[n(8)]
    Lift,
    #[n(9)]
    MineArming,
    #[n(10)]
    MineArmed,
    #[n(11)]
    Grenade,
    #[n(12)]
    GrenadeShadow,
    #[n(13)]
    TankTurret,
    #[n(14)]
    JeepAfloat,
    #[n(15)]
    BoatWake,
    #[n(16)]
    FlagCarried,
    #[n(17)]
    FlagStanding,
    #[n(18)]
    RotorBlade,
    #[n(19)]
    Helicopter,
    #[n(20)]
    RotorBladeShadow,
    #[n(21)]
    HelicopterShadowFast,
    #[n(22)]
    HelicopterShadow,
    #[n(23)]
    GroundFlash0,
    #[n(24)]
    GroundFlash1,
    #[n(25)]
    Drone,
    #[n(26)]
    DroneShadow,
    /// The last three are stand-ins: empty parts that supply only a shape and a radius.
    #[n(27)]
    Explosion,
    #[n(28)]
    Debris,
    #[n(29)]
    Remains,
}

impl RootModel {
    pub const COUNT: usize = RootModel::Remains as usize + 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Part {
    pub draw: DrawHook,
    /// A chain has at most 16 parts, and so has a shape.
    pub next: Option<PartId>,
    pub shape: Vec<ShapePart>,
    /// Its shape is the factory's, so the building hook gives it a factory's walls.
    pub is_factory: bool,
    pub radius: Fix,
    /// It lies at height 0 wherever its owner is.
    pub on_ground: bool,
    /// Of a building: 0 north, 1 west, 2 east, 3 south.
    pub door_side: u8,
    pub offset: Vec3,
    /// A larger bias draws the part later.
    pub bias: Fix,
    pub depth: Option<DepthHook>,
    /// It stands a little off its cell's centre.
    pub jittered: bool,
    /// At most 256; none in an empty part.
    pub vertices: Vec<Vec3>,
    pub faces: Vec<Face>,
    pub order: FaceOrder,
}

impl Part {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.vertices.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub enum FaceOrder {
    /// As stored, each face subject to its tests.
    #[default]
    Culled,
    /// One list for each octant of yaw; every entry is a face. With a negative count word the part sheds no debris.
    Ordered { lists: [Vec<u8>; 8], sheds_debris: bool },
}

/// Nothing in a face is checked: a vertex number or a cel may be out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Face {
    pub cel: i32,
    pub test_x: bool,
    pub test_y: bool,
    pub adds_variant: bool,
    /// 0 for a face that does not fly off, else 1 to 3.
    pub debris_class: u8,
    pub test_vertices: [i8; 2],
    /// At the cel's top left, top right, bottom right and bottom left.
    pub corners: [u8; 4],
}

/// Hooks that behave alike share a variant: those of ruins and of the ammunition store are `Fixed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum DrawHook {
    #[default]
    Fixed,
    Turned,
    Pitched,
    Banked,
    Leaning,
    Building,
    GateWest,
    GateEast,
    GateNorth,
    GateSouth,
    Tank,
    Msv,
    Jeep,
    JeepWake,
    Helicopter,
    Rotor,
    RotorShadow,
    HelicopterShadow,
    LiftShaft,
    LiftPlatform,
    LiftDoors,
    Soldier,
    SoldierSwimming,
    FlagStanding,
    FlagCarried,
    Drone,
    DroneShadow,
    Submarine,
}

/// Hooks that pose a part just as no hook does import as `None`: team variant, flattened tent, rubble, destroyed bridge,
/// remains and unknown ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DepthHook {
    Hidden,
    RuinedPlanter,
    TowerGun,
    GroundVehicle,
    Helicopter,
    FlatWreck,
    BurntBody,
    Wake,
    JeepWake,
    SinkingVehicle,
    Ripples,
    Rotor,
    RotorShadow,
    Lift,
    Rocket,
    Grenade,
    /// The hook of an explosion's sprites, which an ordinary part may have too.
    Explosion,
}

/// What the draw hooks read besides their parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct HookData {
    /// By team and octant: the shadow, then the figure.
    pub soldier_faces: [[[Face; 2]; 8]; 2],
    pub lift_strip: [Vec3; 4],
    pub roof_cel_offsets: [i8; 8],
    /// Roof, exposed wall, door, other door, plain wall, special wall.
    pub house_cels: [i32; 6],
    pub factory_cels: [i32; 6],
    pub ripple_frames: [i8; 16],
    pub tank_barrel: [Vec3; 7],
    pub msv_launcher: [Vec3; 8],
    pub boat_initial: [Vec3; 6],
    pub boat_full_scale: [Vec3; 6],
    pub jeep_wheel_folds: [[Vec3; 2]; 9],
    pub rotor_wide: [Vec3; 6],
    pub rotor_widest: [Vec3; 6],
    pub rotor_shadow_wide: [Vec3; 4],
    /// At most 9 vertex numbers, each below 44.
    pub helicopter_tail: Vec<u8>,
    pub drone_guns: [Vec3; 8],
    pub drone_rotor: [Vec3; 6],
}
