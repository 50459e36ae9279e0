//! What one frame is asked for, and what it yields.

use crate::Resolution;

/// Which outputs the frontend will use. The state comes out the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub video: bool,
    pub audio: bool,
}

impl Wanted {
    pub const ALL: Self = Self { video: true, audio: true };
    pub const NOTHING: Self = Self { video: false, audio: false };

    /// Whether the player sees or hears the frame.
    pub fn is_presented(self) -> bool {
        self.video || self.audio
    }
}

/// The strengths of a pad's two motors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rumble {
    pub strong: u16,
    pub weak: u16,
}

/// The output of one frame.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub resolution: Resolution,
    /// XRGB8888, top row first, without padding. Empty unless video was wanted.
    pub pixels: &'a [u32],
    /// Left and right interleaved. Empty unless audio was wanted.
    pub samples: &'a [i16],
    /// The same samples before their conversion to 16 bits.
    pub float_samples: &'a [f32],
    /// By port.
    pub rumble: [Rumble; 2],
}
