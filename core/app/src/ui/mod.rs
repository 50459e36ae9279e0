//! The core's own font and drawing, which work over any disc.

mod canvas;
#[cfg(test)]
mod fit_tests;
mod font;
mod glyphs;
mod medal;
mod widgets;

pub use canvas::*;
pub use font::{Font, displayable};
pub use openrf_render::blending::*;
pub use widgets::*;
