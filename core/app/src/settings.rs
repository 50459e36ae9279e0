//! What the frontend chooses: [`Settings`] reach the state, [`Presentation`] never does.

use minicbor::{Decode, Encode};
pub use openrf_render::Dashboard;
use openrf_sim::Rules;
pub use openrf_text::Language;

use crate::PictureSize;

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
    /// About every second frame runs no step.
    #[n(2)]
    Hz120,
    #[n(3)]
    Hz144,
}

impl FrameRate {
    pub fn hertz(self) -> f64 {
        f64::from(self.frames_in_two_seconds()) / 2.0
    }

    /// A whole number at every rate.
    pub(crate) fn frames_in_two_seconds(self) -> u32 {
        match self {
            Self::Hz60 => 120,
            Self::Hz62_5 => 125,
            Self::Hz120 => 240,
            Self::Hz144 => 288,
        }
    }
}

/// How far a stick's axis may be off centre unnoticed, in percent of its travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct DeadZone(#[n(0)] u8);

impl DeadZone {
    const MAX_PERCENT: u8 = 40;

    pub fn from_percent(percent: u8) -> Self {
        Self(percent.min(Self::MAX_PERCENT))
    }

    /// The largest tilt that is ignored. A loaded state can hold any number, so it is limited here too.
    pub(crate) fn tilt(self) -> i32 {
        i32::from(self.0.min(Self::MAX_PERCENT)) * 0x8000 / 100
    }
}

impl Default for DeadZone {
    fn default() -> Self {
        Self(20)
    }
}

/// Copied into the state at power-on and reset. A loaded state brings its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Settings {
    #[n(0)]
    pub boot: Boot,
    #[n(1)]
    pub frame_rate: FrameRate,
    /// Unlike the others, it can change in mid-game: see [`crate::App::set_dead_zone`].
    #[n(2)]
    pub dead_zone: DeadZone,
    /// Those of every battle that is yet to start.
    #[n(3)]
    pub rules: Rules,
}

impl Settings {
    /// The conditions of the reference port's published hashes.
    pub fn reference() -> Self {
        Self { frame_rate: FrameRate::Hz62_5, rules: Rules::Reference, ..Self::default() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            boot: Boot::default(),
            frame_rate: FrameRate::default(),
            dead_zone: DeadZone::default(),
            rules: Rules::Original,
        }
    }
}

/// Which side of netplay this machine is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    /// The game's port that this machine's player holds.
    pub fn port(self) -> usize {
        match self {
            Self::Host => 0,
            Self::Guest => 1,
        }
    }
}

/// The size of every picture at 4:3, movies and menus included. A wider [`Aspect`] adds columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resolution {
    R320x240 = 1,
    #[default]
    R640x480 = 2,
    R960x720 = 3,
    R1280x960 = 4,
    R1920x1440 = 6,
    R2880x2160 = 9,
}

impl Resolution {
    pub const ALL: [Self; 6] =
        [Self::R320x240, Self::R640x480, Self::R960x720, Self::R1280x960, Self::R1920x1440, Self::R2880x2160];
    pub const LARGEST: Self = Self::R2880x2160;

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
    pub aspect: Aspect,
    pub dashboard: Dashboard,
    pub view: View,
    /// Shows the world at each frame's own instant and to the output pixel, and not snapped to ticks and units.
    pub smoothing: bool,
    pub guidance: Guidance,
    pub language: Language,
}

impl Presentation {
    /// What gives the reference port's pictures and samples.
    pub const REFERENCE: Self = Self {
        resolution: Resolution::R640x480,
        music_volume: 100,
        effects_volume: 100,
        aspect: Aspect::R4x3,
        dashboard: Dashboard::Bar,
        view: View::Split,
        smoothing: false,
        guidance: Guidance::Disabled,
        language: Language::English,
    };

    pub fn picture_size(self) -> PictureSize {
        PictureSize { resolution: self.resolution, aspect: self.aspect }
    }
}

/// The core's default options.
impl Default for Presentation {
    fn default() -> Self {
        Self { view: View::Auto, smoothing: true, guidance: Guidance::Full, ..Self::REFERENCE }
    }
}

/// The picture's shape. A wider one shows more of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    R4x3,
    R16x10,
    R16x9,
}

/// Whose side of a two-player game is shown and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Both, if two people play on this machine.
    Auto,
    Split,
    Player1,
    Player2,
}

/// What the core adds to the battle screen of 1996.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    /// The gauges, and a briefing, hints and warnings.
    Full,
    /// Armour, the docking sign, the walls left around a flag, and the outline of a hidden vehicle.
    Gauges,
    Disabled,
}
