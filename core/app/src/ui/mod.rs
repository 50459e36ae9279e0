//! The core's own font and drawing, which work over any disc.

mod canvas;
mod font;
mod glyphs;
mod medal;
mod widgets;

pub use canvas::*;
pub use font::{Font, displayable};
pub use widgets::*;
