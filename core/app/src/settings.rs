//! What the frontend chooses: [`Settings`] reach the state, [`Presentation`] never does.

use minicbor::{Decode, Encode};

/// Sample frames a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// Where the game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Boot {
    #[default]
    #[n(0)]
    Intro,
    #[n(1)]
    Title,
    /// Straight into the first one-player map.
    #[n(2)]
    OnePlayer,
    /// Straight into the first two-player map.
    #[n(3)]
    TwoPlayers,
}

/// How many frames are shown a second. The game itself always takes 62.5 steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum FrameRate {
    /// Every 24th frame runs two steps.
    #[default]
    #[n(0)]
    Hz60,
    /// One step a frame.
    #[n(1)]
    Hz62_5,
}

impl FrameRate {
    pub fn hertz(self) -> f64 {
        match self {
            Self::Hz60 => 60.0,
            Self::Hz62_5 => 62.5,
        }
    }
}

/// Copied into the state at power-on and reset. A loaded state brings its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Settings {
    #[n(0)]
    pub boot: Boot,
    #[n(1)]
    pub frame_rate: FrameRate,
}

/// The size of every picture, movies and menus included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resolution {
    R320x240 = 1,
    #[default]
    R640x480 = 2,
    R960x720 = 3,
    R1280x960 = 4,
}

impl Resolution {
    pub const ALL: [Self; 4] = [Self::R320x240, Self::R640x480, Self::R960x720, Self::R1280x960];
    pub const LARGEST: Self = Self::R1280x960;

    /// The multiple of 320x240.
    pub const fn scale(self) -> usize {
        self as usize
    }

    pub const fn width(self) -> usize {
        320 * self.scale()
    }

    pub const fn height(self) -> usize {
        240 * self.scale()
    }
}

impl std::fmt::Display for Resolution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}

/// What changes only pixels and samples, and so may change at any moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presentation {
    pub resolution: Resolution,
    /// Percent, at most 100.
    pub music_volume: u8,
    /// Percent, at most 100.
    pub effects_volume: u8,
}

impl Default for Presentation {
    fn default() -> Self {
        Self { resolution: Resolution::default(), music_volume: 100, effects_volume: 100 }
    }
}
