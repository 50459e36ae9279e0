//! What the computer sends against a player. Each has its target as its parent.

pub mod drone;
pub mod hum;
pub mod soldier;
pub mod submarine;
pub mod turret;
