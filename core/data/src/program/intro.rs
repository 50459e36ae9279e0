//! How long the logos and the opening movie are shown.

use serde::Serialize;

/// The publisher's still, the two logo movies, the developer's still and the opening movie. `None` where the
/// program's script has no such entry that makes sense.
pub type IntroScript = [Option<IntroTimes>; 5];

/// In milliseconds, each at most [`IntroTimes::LONGEST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct IntroTimes {
    /// Of a still. A movie lasts as long as its sound.
    pub hold: u32,
    pub fade_in: u32,
    pub fade_out: u32,
}

impl IntroTimes {
    pub const LONGEST: u32 = 10_000;
}
