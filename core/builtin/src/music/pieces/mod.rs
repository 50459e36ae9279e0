//! The scores. Each is written for this game, or is our arrangement of a theme whose composer died before 1900.

// A score reads best with one part to a line.
#[rustfmt::skip]
mod bunker;
#[rustfmt::skip]
mod chase;
#[rustfmt::skip]
mod fanfares;
#[rustfmt::skip]
mod helicopter;
#[rustfmt::skip]
mod jeep;
#[rustfmt::skip]
mod msv;
#[rustfmt::skip]
mod tank;
#[rustfmt::skip]
mod title;

pub use bunker::*;
pub use chase::*;
pub use fanfares::*;
pub use helicopter::*;
pub use jeep::*;
pub use msv::*;
pub use tank::*;
pub use title::*;
