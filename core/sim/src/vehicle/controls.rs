//! From what the player presses to what the vehicle is told.

use crate::InputWord;
use crate::prelude::*;

/// The control word: movement and buttons in the low half, and the horizontal and vertical magnitudes above them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Controls(#[n(0)] pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Fresh,
    Held,
}

const BUTTONS: [InputWord; 3] = [InputWord::BUTTON_1, InputWord::BUTTON_2, InputWord::BUTTON_3];

impl Controls {
    pub const IDLE: u32 = 0x1;
    pub const FORWARD: u32 = 0x2;
    pub const REVERSE: u32 = 0x4;
    pub const RIGHT: u32 = 0x8;
    pub const LEFT: u32 = 0x10;
    /// Both turns together mean: steer to the wanted heading.
    pub const SEEK: u32 = Controls::LEFT | Controls::RIGHT;
    pub const LEFT_SHOULDER: u32 = 0x4000;
    pub const RIGHT_SHOULDER: u32 = 0x8000;
    pub(super) const FULL_AHEAD: Controls = Controls(0xffff_0000 | Controls::FORWARD);
    const FULL_MAGNITUDES: u32 = 0xffff_0000;

    /// Given the vehicle's heading it steers by compass, and may also name a new wanted heading.
    pub fn read(input: InputWord, previous: InputWord, compass: Option<Angle>) -> (Controls, Option<Angle>) {
        let bit = |pressed, bit| if input.has(pressed) { bit } else { 0 };
        let mut word =
            bit(InputWord::BUTTON_4, Controls::LEFT_SHOULDER) | bit(InputWord::BUTTON_5, Controls::RIGHT_SHOULDER);
        for (index, button) in BUTTONS.into_iter().enumerate() {
            let edge = match (input.has(button), previous.has(button)) {
                (false, false) => 0,
                (true, false) => 0x20,
                (true, true) => 0x40,
                (false, true) => 0x80,
            };
            word |= edge << (3 * index);
        }
        if let Some(heading) = compass {
            let (movement, course) = by_compass(input, heading);
            return (Controls(word | movement), course);
        }
        let throttle = [bit(InputWord::UP, Controls::FORWARD), bit(InputWord::DOWN, Controls::REVERSE)]
            .into_iter()
            .find(|&bit| bit != 0);
        let turns = bit(InputWord::LEFT, Controls::LEFT) | bit(InputWord::RIGHT, Controls::RIGHT);
        (Controls(word | throttle.unwrap_or(Controls::IDLE) | turns | input.0 << 16), None)
    }

    pub fn has(self, bits: u32) -> bool {
        self.0 & bits == bits
    }

    /// None, [`Controls::LEFT`], [`Controls::RIGHT`] or [`Controls::SEEK`].
    pub fn turns(self) -> u32 {
        self.0 & Controls::SEEK
    }

    /// Of button 0, 1 or 2, if it is down.
    pub fn button(self, index: usize) -> Option<Press> {
        match (self.0 >> (5 + 3 * index)) & 3 {
            0 => None,
            2 => Some(Press::Held),
            _ => Some(Press::Fresh),
        }
    }

    /// From 1/256 to 1.
    pub fn horizontal(self) -> Fix {
        Fix((i32::from((self.0 >> 16) as u8) + 1) << 8)
    }

    /// From 1/256 to 1.
    pub fn vertical(self) -> Fix {
        Fix((i32::from((self.0 >> 24) as u8) + 1) << 8)
    }

    #[must_use]
    pub(super) fn replacing(self, cleared: u32, set: u32) -> Controls {
        Controls(self.0 & !cleared | set)
    }
}

fn by_compass(input: InputWord, heading: Angle) -> (u32, Option<Angle>) {
    let sign = |first, second| if input.has(first) { 1 } else { -i32::from(input.has(second)) };
    let (north, east) = (sign(InputWord::UP, InputWord::DOWN), sign(InputWord::RIGHT, InputWord::LEFT));
    if (north, east) == (0, 0) {
        return (Controls::IDLE, None);
    }
    let (mut course, magnitudes) = if input.has(InputWord::TRUE_STICK) {
        let x = sign(InputWord::LEFT, InputWord::RIGHT) * (i32::from(input.horizontal()) + 1);
        let y = north * (i32::from(input.vertical()) + 1);
        let push = (x * x + y * y).isqrt().min(255) as u32;
        (Vec3::new(Fix(x << 8), Fix(y << 8), Fix::ZERO).bearing(Vec3::ZERO), push << 24 | 0x00ff_0000)
    } else {
        let octant = [[5, 4, 3], [6, 0, 2], [7, 0, 1]][(north + 1) as usize][(east + 1) as usize];
        (Angle::from_steps(8 * octant), Controls::FULL_MAGNITUDES)
    };
    let steps_off = (course - heading).step();
    let throttle = if (21..44).contains(&steps_off) { Controls::REVERSE } else { Controls::FORWARD };
    if (25..40).contains(&steps_off) {
        course = heading;
    }
    let seeks = course != heading;
    (magnitudes | throttle | if seeks { Controls::SEEK } else { 0 }, seeks.then_some(course))
}
