//! The built-in game's models, and the means to write one.
//!
//! Lengths are world pixels: x east, y south, z up. An unturned model faces north. The camera looks north from 34°
//! above the horizon, so tops and south sides show most, and north sides never do.

mod hooks;
pub mod objects;
mod part;
pub mod scenery;
pub mod slots;
mod visibility;

pub use hooks::{Depth, Draw};
pub use part::{BlockSkins, Face, Part, Point, Side, Skin, cel};
pub use visibility::{Axis, FacingTest};

/// Sine and cosine of the camera's height above the horizon.
pub const CAMERA_TILT: (f32, f32) = (0.555_570_2, 0.831_469_6);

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
