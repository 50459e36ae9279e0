//! The scores. Each is an arrangement of its theme for this game, not a transcription.

// A score reads best with one part to a line.
#[rustfmt::skip]
mod fanfares;
#[rustfmt::skip]
mod scenes;
#[rustfmt::skip]
mod vehicles;

pub use fanfares::*;
pub use scenes::*;
pub use vehicles::*;
