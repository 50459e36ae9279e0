//! The battle: world, vehicles, weapons, enemies, rules and what each view sees.
//!
//! [`World`] is the state, and [`Sim`] is the order of a step. Each kind of thing has a module, with its state in
//! private fields and its behaviour in functions that work through a [`Context`].

pub mod bunker;
pub mod camera;
mod cheats;
pub mod collision;
mod context;
pub mod dashboard;
pub mod demo;
pub mod enemy;
mod fields;
mod frame;
mod input;
pub mod lift;
mod padded;
pub mod rules;
pub mod scenery;
mod sound;
pub mod vehicle;
pub mod view;
mod viewer;
pub mod weapon;
pub mod world;
pub mod wreck;

pub use cheats::Cheats;
pub use context::{Context, StepEvents};
pub use demo::Demo;
pub use frame::{Jolt, Sim};
pub use input::{InputWord, Steering};
pub use padded::padded;
pub use rules::{Outcome, Rules};
pub use world::{LevelError, Setup, Team, Tick, World};
