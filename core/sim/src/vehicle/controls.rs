//! From what the player presses to what the vehicle is told.

use bitflags::bitflags;
use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};

use crate::InputWord;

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

bitflags! {
    impl Controls: u32 {
        const IDLE = 0x1;
        const FORWARD = 0x2;
        const REVERSE = 0x4;
        const RIGHT = 0x8;
        const LEFT = 0x10;
        /// Both turns together mean: steer to the wanted heading.
        const SEEK = Controls::LEFT.0 | Controls::RIGHT.0;
        const LEFT_SHOULDER = 0x4000;
        const RIGHT_SHOULDER = 0x8000;
        // The buttons and the magnitudes.
        const _ = !0;
    }
}

impl Controls {
    const FULL_MAGNITUDES: Controls = Controls(0xffff_0000);
    pub(super) const FULL_AHEAD: Controls = Controls::FULL_MAGNITUDES.union(Controls::FORWARD);

    /// Given the vehicle's heading it steers by compass, and may also name a new wanted heading.
    pub fn read(input: InputWord, previous: InputWord, compass: Option<Angle>) -> (Controls, Option<Angle>) {
        let bit = |pressed, bit| if input.contains(pressed) { bit } else { Controls::empty() };
        let mut word =
            bit(InputWord::BUTTON_4, Controls::LEFT_SHOULDER) | bit(InputWord::BUTTON_5, Controls::RIGHT_SHOULDER);
        for (index, button) in BUTTONS.into_iter().enumerate() {
            let edge = match (input.contains(button), previous.contains(button)) {
                (false, false) => 0,
                (true, false) => 0x20,
                (true, true) => 0x40,
                (false, true) => 0x80,
            };
            word |= Controls(edge << (3 * index));
        }
        if let Some(heading) = compass {
            let (movement, course) = by_compass(input, heading);
            return (word | movement, course);
        }
        let throttle = [bit(InputWord::UP, Controls::FORWARD), bit(InputWord::DOWN, Controls::REVERSE)]
            .into_iter()
            .find(|&bit| !bit.is_empty());
        let turns = bit(InputWord::LEFT, Controls::LEFT) | bit(InputWord::RIGHT, Controls::RIGHT);
        (word | throttle.unwrap_or(Controls::IDLE) | turns | Controls(input.0 << 16), None)
    }

    /// None, [`Controls::LEFT`], [`Controls::RIGHT`] or [`Controls::SEEK`].
    pub fn turns(self) -> Controls {
        self & Controls::SEEK
    }

    /// How button 0, 1 or 2 is pressed, if it is down.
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
    pub(super) fn replacing(self, cleared: Controls, set: Controls) -> Controls {
        self.difference(cleared) | set
    }
}

fn by_compass(input: InputWord, heading: Angle) -> (Controls, Option<Angle>) {
    let sign = |first, second| if input.contains(first) { 1 } else { -i32::from(input.contains(second)) };
    let (north, east) = (sign(InputWord::UP, InputWord::DOWN), sign(InputWord::RIGHT, InputWord::LEFT));
    if (north, east) == (0, 0) {
        return (Controls::IDLE, None);
    }
    let (mut course, magnitudes) = if input.contains(InputWord::TRUE_STICK) {
        let x = sign(InputWord::LEFT, InputWord::RIGHT) * (i32::from(input.horizontal()) + 1);
        let y = north * (i32::from(input.vertical()) + 1);
        let push = (x * x + y * y).isqrt().min(255) as u32;
        (Vec3::new(Fix(x << 8), Fix(y << 8), Fix::ZERO).bearing(Vec3::ZERO), Controls(push << 24 | 0x00ff_0000))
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
    (magnitudes | throttle | if seeks { Controls::SEEK } else { Controls::empty() }, seeks.then_some(course))
}
