//! Select, which shows a player the map while the battle goes on. It changes nothing but the picture.

use minicbor::{Decode, Encode};

/// A press of more than a third of a second is a hold.
const LONGEST_TAP: u8 = 21;

/// Ours: a tap turns the map on or off, which leaves the thumb free to steer. A hold shows it until the button is let
/// go, so a frontend's hotkeys that begin with Select do not leave it on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum MapButton {
    #[default]
    #[n(0)]
    Off,
    /// The button has been down for so many steps.
    #[n(1)]
    Held(#[n(0)] u8),
    #[n(2)]
    On,
    /// The press that turned the map off has not ended yet.
    #[n(3)]
    TurnedOff,
}

impl MapButton {
    pub fn step(&mut self, is_down: bool) {
        *self = match (*self, is_down) {
            (Self::Off, true) => Self::Held(1),
            (Self::Held(steps), true) => Self::Held(steps.saturating_add(1)),
            (Self::Held(..=LONGEST_TAP) | Self::On, false) => Self::On,
            (Self::On | Self::TurnedOff, true) => Self::TurnedOff,
            (Self::Off | Self::Held(_) | Self::TurnedOff, false) => Self::Off,
        };
    }

    pub fn shows_map(self) -> bool {
        matches!(self, Self::Held(_) | Self::On)
    }
}
