//! All that the sound effects know of the game.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};

/// The world as the effects hear it. Owners are bare pool slots, and a slot's position is asked for even after its
/// object has gone.
pub trait Surroundings {
    fn position(&self, owner: u16) -> Vec3;
    /// The listener of view 0, or of view 1 in a two-player game.
    fn listener(&self, view: usize) -> Listener;
    /// Where the drones' hum comes from for view 0 or 1.
    fn hum_source(&self, index: usize) -> Vec3;
    /// `None` unless the slot holds a vehicle.
    fn engine(&self, owner: u16) -> Option<Engine>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub struct Listener {
    #[n(0)]
    pub position: Vec3,
    /// How loud the world is to it, from 0 to 1. It fades with the view.
    #[n(1)]
    pub gain: Fix,
}

/// What sets the pitch of a vehicle's loops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine {
    /// The frequency at rest, in Hz.
    pub low: i32,
    /// The frequency at a speed of 1.0, in Hz.
    pub high: i32,
    pub speed: Fix,
    pub rotor_speed: Fix,
}
