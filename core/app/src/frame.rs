//! What one frame is asked for, and what it yields.

use openrf_render::{FrameSize, Scale};

use crate::{Aspect, Presentation, Resolution};

/// The size of a picture. Its pixels are square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureSize {
    pub resolution: Resolution,
    pub aspect: Aspect,
}

impl PictureSize {
    /// The even number that is nearest to the aspect's width, so that a 4:3 picture can sit exactly in the middle.
    pub fn width(self) -> usize {
        let (across, down) = match self.aspect {
            Aspect::R4x3 => (4, 3),
            Aspect::R16x10 => (16, 10),
            Aspect::R16x9 => (16, 9),
        };
        (self.height() * across + down) / (2 * down) * 2
    }

    pub fn height(self) -> usize {
        self.resolution.height()
    }

    /// The columns on each side of the 4:3 middle.
    pub fn margin(self) -> usize {
        (self.width() - self.resolution.width()) / 2
    }
}

impl Default for PictureSize {
    fn default() -> Self {
        Presentation::REFERENCE.picture_size()
    }
}

impl From<PictureSize> for FrameSize {
    fn from(size: PictureSize) -> FrameSize {
        let scale = match size.resolution {
            Resolution::R320x240 => Scale::X1,
            Resolution::R640x480 => Scale::X2,
            Resolution::R960x720 => Scale::X3,
            Resolution::R1280x960 => Scale::X4,
            Resolution::R1920x1440 => Scale::X6,
            Resolution::R2880x2160 => Scale::X9,
        };
        FrameSize { scale, margin: size.margin() }
    }
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelFormat {
    #[default]
    Xrgb8888,
    Rgb565,
}

/// The output of one frame.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub size: PictureSize,
    /// XRGB8888, top row first, without padding. Empty unless video was wanted in this format.
    pub pixels: &'a [u32],
    /// The same, if the format is RGB565.
    pub rgb565: &'a [u16],
    /// Left and right interleaved. Empty unless audio was wanted.
    pub samples: &'a [i16],
    /// The same samples before their conversion to 16 bits.
    pub float_samples: &'a [f32],
    /// By port.
    pub rumble: [Rumble; 2],
}
