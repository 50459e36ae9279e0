//! What a player does in one step.

use crate::prelude::*;

/// Buttons and directions in the high bits, and how far the stick is pushed in the two low bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct InputWord(#[n(0)] pub u32);

impl InputWord {
    pub const NONE: InputWord = InputWord(0);
    /// The four directions come without a magnitude, and alone move a vehicle at 1/256 of its speed.
    pub const DOWN: InputWord = InputWord(0x8000_0000);
    pub const UP: InputWord = InputWord(0x4000_0000);
    pub const RIGHT: InputWord = InputWord(0x2000_0000);
    pub const LEFT: InputWord = InputWord(0x1000_0000);
    pub const BUTTON_1: InputWord = InputWord(0x0800_0000);
    pub const BUTTON_2: InputWord = InputWord(0x0400_0000);
    pub const BUTTON_3: InputWord = InputWord(0x0200_0000);
    pub const BUTTON_4: InputWord = InputWord(0x0020_0000);
    pub const BUTTON_5: InputWord = InputWord(0x0040_0000);
    /// The magnitudes come from a stick, so compass steering takes its exact direction.
    pub const TRUE_STICK: InputWord = InputWord(0x0001_0000);
    pub const SELF_DESTRUCT: InputWord = InputWord(0x0e00_0000);
    pub const FULL_DOWN: InputWord = InputWord::DOWN.with_vertical(255);
    pub const FULL_UP: InputWord = InputWord::UP.with_vertical(255);
    pub const FULL_RIGHT: InputWord = InputWord::RIGHT.with_horizontal(255);
    pub const FULL_LEFT: InputWord = InputWord::LEFT.with_horizontal(255);

    #[inline]
    pub const fn has(self, bits: InputWord) -> bool {
        self.0 & bits.0 == bits.0
    }

    #[must_use]
    pub const fn with(self, bits: InputWord) -> InputWord {
        InputWord(self.0 | bits.0)
    }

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

impl std::ops::BitOr for InputWord {
    type Output = InputWord;
    fn bitor(self, other: InputWord) -> InputWord {
        self.with(other)
    }
}

impl std::ops::BitOrAssign for InputWord {
    fn bitor_assign(&mut self, other: InputWord) {
        *self = self.with(other);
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
