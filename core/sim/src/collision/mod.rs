//! Shapes, and whether they overlap.

mod overlap;
mod shape;
mod water;

pub(crate) use overlap::are_plainly_apart;
pub use overlap::{Placed, segments_meet};
pub use shape::{Hit, Shape, Solid, Sweep};
pub use water::Water;
