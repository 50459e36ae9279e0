//! All that belongs to one team.

use minicbor::{Decode, Encode};
use openrf_data::Bounded;
use openrf_data::math::Vec3;

use crate::bunker::Screen;
use crate::camera::Camera;
use crate::enemy::drone::{Gunner, MAX_DRONES};
use crate::sound::ListenerState;
use crate::vehicle::VehicleState;
use crate::world::{CellId, ObjectId, Tick};
use crate::{InputWord, Steering};

/// A stock that never runs out.
pub const UNLIMITED: u8 = 255;

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Army {
    #[n(0)]
    pub pads: Bounded<CellId, 4>,
    /// The pad that its vehicles launch from.
    #[n(1)]
    pub pad: Pad,
    #[n(2)]
    pub hiding_cell: Option<CellId>,
    /// How many more flag buildings must fall before the flag can be found.
    #[n(3)]
    pub buildings_until_flag: i32,
    #[n(4)]
    pub flag: Option<ObjectId>,
    /// Where a flag in the water drifts back to.
    #[n(5)]
    pub flag_dry_position: Vec3,
    /// By vehicle kind.
    #[n(6)]
    pub stock: [u8; 4],
    #[n(7)]
    pub starting_stock: [u8; 4],
    #[n(8)]
    pub mine_reserve: u8,
    #[n(9)]
    pub steering: Steering,
    #[n(10)]
    pub input: InputWord,
    #[n(11)]
    pub previous_input: InputWord,
    #[n(12)]
    pub vehicle: Option<ObjectId>,
    #[n(13)]
    pub vehicle_state: VehicleState,
    #[n(14)]
    pub lift: Option<ObjectId>,
    #[n(15)]
    pub latest_wreck: Option<ObjectId>,
    /// Since when its vehicle has stayed in one cell.
    #[n(16)]
    pub idle_since: Tick,
    /// The octant in which the other team's vehicle lies, or 8 if it is near.
    #[n(17)]
    pub enemy_arrow: Option<u8>,
    #[n(18)]
    pub arrow_due: Tick,
    /// Enemy turrets in its view when the world was last seen.
    #[n(19)]
    pub turrets_in_view: u16,
    /// One for each drone that it can still send; the last goes first.
    #[n(20)]
    pub idle_gunners: Bounded<Gunner, MAX_DRONES>,
    #[n(21)]
    pub screen: Screen,
    #[n(22)]
    pub camera: Camera,
    #[n(23)]
    pub listener: ListenerState,
    /// Vehicles that were launched and have not docked. The stock cannot tell, as it may be unlimited.
    #[cbor(n(24), default)]
    pub unreturned: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Pad {
    #[n(0)]
    pub cell: CellId,
    /// Any cell with this terrain is as good for docking and winning.
    #[n(1)]
    pub terrain: u8,
}
