//! Everything that is fired, thrown or laid, and what comes of it.

pub mod debris;
mod debris_steps;
pub mod explosion;
pub mod grenade;
mod homing;
pub mod impact;
pub mod mine;
pub mod probe;
pub mod remains;
mod script;
mod shadow;
pub mod shot;
