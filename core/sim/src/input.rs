//! What a player does in one step.

use bitflags::bitflags;
use minicbor::{Decode, Encode};

/// Buttons and directions in the high bits, and how far the stick is pushed in the two low bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct InputWord(#[n(0)] pub u32);

bitflags! {
    impl InputWord: u32 {
        /// The four directions come without a magnitude, and alone move a vehicle at 1/256 of its speed.
        const DOWN = 0x8000_0000;
        const UP = 0x4000_0000;
        const RIGHT = 0x2000_0000;
        const LEFT = 0x1000_0000;
        const BUTTON_1 = 0x0800_0000;
        const BUTTON_2 = 0x0400_0000;
        const BUTTON_3 = 0x0200_0000;
        const BUTTON_4 = 0x0020_0000;
        const BUTTON_5 = 0x0040_0000;
        /// The magnitudes come from a stick, so compass steering takes its exact direction.
        const TRUE_STICK = 0x0001_0000;
        const SELF_DESTRUCT = 0x0e00_0000;
        // The magnitudes.
        const _ = !0;
    }
}

impl InputWord {
    pub const NONE: InputWord = InputWord::empty();
    pub const FULL_DOWN: InputWord = InputWord::DOWN.with_vertical(255);
    pub const FULL_UP: InputWord = InputWord::UP.with_vertical(255);
    pub const FULL_RIGHT: InputWord = InputWord::RIGHT.with_horizontal(255);
    pub const FULL_LEFT: InputWord = InputWord::LEFT.with_horizontal(255);

    #[must_use]
    pub const fn with_vertical(self, magnitude: u8) -> InputWord {
        InputWord(self.0 & !0xff00 | (magnitude as u32) << 8)
    }

    #[must_use]
    pub const fn with_horizontal(self, magnitude: u8) -> InputWord {
        InputWord(self.0 & !0xff | magnitude as u32)
    }

    pub const fn vertical(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub const fn horizontal(self) -> u8 {
        self.0 as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Steering {
    /// Left and right turn the vehicle, unless the disc's program says otherwise for that vehicle.
    #[default]
    #[n(0)]
    Relative,
    /// The direction pressed is the way to go.
    #[n(1)]
    Compass,
}
