//! What each part of a panel showed when it was last repainted.

use super::Part;
use crate::prelude::*;

/// The bunker's figures for one kind of vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Figures {
    #[n(0)]
    pub vehicle: VehicleKind,
    #[n(1)]
    pub stock: u8,
    #[n(2)]
    pub mine_reserve: u8,
}

/// An instrument on the dashboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Record {
    #[n(0)]
    pub part: Part,
    /// Whose layout it follows.
    #[n(1)]
    pub vehicle: VehicleKind,
    #[n(2)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Reading {
    #[n(0)]
    Bar(#[n(0)] Bar),
    #[n(1)]
    Pips(#[n(0)] Pips),
    /// Whether the gun's lamp is lit, and the missiles'.
    #[n(2)]
    Lamps(#[n(0)] [bool; 2]),
    /// The jeep's beacon.
    #[n(3)]
    Compass(#[n(0)] i8),
    #[n(4)]
    Radar(#[n(0)] Radar),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Bar {
    #[n(0)]
    pub length: Fix,
    /// Since the dashboard was painted. A bar that was too long for its place has left a mark beside it.
    #[n(1)]
    pub longest: Fix,
    /// An index into the program's gauge colours.
    #[n(2)]
    pub colour: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Pips {
    #[n(0)]
    pub count: u8,
    /// How many the original believed to be there already. It adds the missing ones, or erases the surplus.
    #[n(1)]
    pub before: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Radar {
    /// It shows the panel's [`super::RadarPicture`].
    #[n(0)]
    pub has_picture: bool,
    /// Sea was painted under the picture at some time since the dashboard was.
    #[n(1)]
    pub sea: bool,
    /// After a hit: from 0 for unhurt to 15.
    #[n(2)]
    pub ring: Option<u8>,
    /// The team's enemy arrow.
    #[n(3)]
    pub marker: Option<u8>,
    /// The vehicle has gone, and sea and the bare grid cover all of the above.
    #[n(4)]
    pub closed: bool,
}
