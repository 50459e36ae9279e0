//! The core's own font and drawing, which work over any disc.

mod blending;
mod canvas;
#[cfg(test)]
mod fit_tests;
mod font;
mod glyphs;
mod medal;
mod widgets;

pub use blending::*;
pub use canvas::*;
pub use font::{Font, displayable};
pub use widgets::*;
