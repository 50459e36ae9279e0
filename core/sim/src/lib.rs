//! The battle: world, vehicles, weapons, enemies, rules and what each view sees.
//!
//! [`World`] is the state and [`Sim`] changes it. Each module holds the state of one kind of thing and, as methods
//! of `Sim`, its behaviour.

pub mod bunker;
pub mod camera;
pub mod collision;
pub mod dashboard;
pub mod demo;
pub mod enemy;
mod frame;
mod input;
pub mod rules;
pub mod scenery;
mod sound;
pub mod vehicle;
pub mod view;
mod viewer;
pub mod weapon;
pub mod world;

pub use demo::Demo;
pub use frame::{Jolt, Sim};
pub use input::{InputWord, Steering};
pub use rules::Outcome;
pub use world::{LevelError, Setup, Team, Tick, World};

/// What nearly every module needs.
mod prelude {
    pub use minicbor::{Decode, Encode};
    pub use openrf_data::math::{Angle, Fix, Matrix, Vec3};
    pub use openrf_data::program::effect::RootExplosion;
    pub use openrf_data::program::model::RootModel;
    pub use openrf_data::program::sound::SoundId;
    pub use openrf_data::program::vehicle::VehicleKind;
    pub use openrf_data::{Bounded, Players, Program};

    pub use crate::collision::Water;
    pub use crate::weapon::explosion::Blast;
    pub use crate::world::{Cell, CellId, Kind, Look, Model, ObjectId, Slot, Team, Tick, World};
    pub use crate::{Jolt, Sim};
}
