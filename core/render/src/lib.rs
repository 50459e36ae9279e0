//! Paints what the simulation sees: cels into an indexed frame, and that into XRGB8888. It never changes state.

mod aligned;
mod arrangement;
pub mod blending;
mod colours;
mod expander;
#[cfg(test)]
mod fixtures;
mod frame;
pub mod hud;
mod outline;
mod painter;
mod raster;
mod rgb565;
mod vectors;
mod world;

pub use aligned::Aligned;
pub use arrangement::{Arrangement, Dashboard};
pub use colours::{Brightness, Colours, Fade};
pub use expander::{Changes, Expander};
pub use frame::{FrameSize, IndexedFrame, Rect, Scale};
pub use hud::Method;
pub use painter::Painter;
pub use raster::{Canvas, Placed, Point, Sampling, WorldCommand, mode};
pub use rgb565::to_rgb565;
pub use world::world_commands;
