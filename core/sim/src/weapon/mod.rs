//! Everything that is fired, thrown or laid, and what comes of it.

pub mod debris;
pub mod explosion;
pub mod grenade;
pub mod impact;
pub mod mine;
pub mod probe;
pub mod remains;
pub(crate) mod shadow;
pub mod shot;
