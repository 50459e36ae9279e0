//! The game's file formats and program tables as typed, read-only data.

pub mod bounded;
pub mod cels;
pub mod dashboard;
pub mod edition;
mod formats;
mod game;
pub mod import;
pub mod math;
mod overview;
pub mod program;
pub mod terrain;

pub use bounded::Bounded;
pub use formats::*;
pub use game::{FileError, GameData, LoadError, Preloaded, paths};
pub use overview::Overview;
pub use program::Program;
