//! The built-in game's models, and the means to write one.
//!
//! Lengths are world pixels: x east, y south, z up. An unturned model faces north. The camera looks north, in play
//! from 34° above the horizon, so tops and south sides show most. At a launch and over a wreck it looks straight down,
//! and then north sides show too.

mod hooks;
pub mod objects;
mod part;
pub mod scenery;
pub mod slots;
mod visibility;

pub use hooks::{Depth, Draw};
pub use part::{BlockSkins, Face, Part, Point, Side, Skin, cel};
pub use visibility::{Axis, FacingTest};

/// Sine and cosine of the camera's height above the horizon, in play.
pub const CAMERA_TILT: (f32, f32) = (0.555_570_2, 0.831_469_6);

/// The corners of a quad that in play looks as if it faced the camera squarely. `left` and `top` are measured on the
/// screen from the point where it meets the ground.
///
/// Its top is slid away along the line of sight. That changes nothing in play, and keeps it from being squashed when
/// the camera looks down.
pub fn billboard([left, top]: [f32; 2], [width, height]: [f32; 2]) -> [Point; 4] {
    const SLIDE: f32 = 0.3;
    let (sin, cos) = CAMERA_TILT;
    let corner = |x: f32, up: f32| [x, -up * (sin + SLIDE * cos), up * (cos - SLIDE * sin)];
    [corner(left, top), corner(left + width, top), corner(left + width, top - height), corner(left, top - height)]
}

/// A chain of parts, each sorted by depth on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub parts: Vec<Part>,
}

impl Model {
    pub fn new(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: parts.into_iter().collect() }
    }

    /// The whole model turned clockwise about the origin, by quarters of a circle.
    pub fn turned(self, quarters: u32) -> Self {
        Self::new(self.parts.into_iter().map(|part| part.turned(quarters)))
    }
}

impl From<Part> for Model {
    fn from(part: Part) -> Self {
        Self::new([part])
    }
}
