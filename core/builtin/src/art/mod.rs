//! The built-in game's pictures, and the toolkit that paints them.
//!
//! # Style
//!
//! A toy-soldier war on a sunny island: saturated, clean and chunky.
//!
//! - The sun is high in the **south-west** ([`SUN`]). South and west faces are bright, east and north faces dim, and
//!   shadows fall to the north-east. The engine lights nothing, so light is painted in.
//! - **Team 0 is warm and light** (orange), **team 1 cool and dark** (blue): see [`palette::TEAM`]. They differ in
//!   brightness as well as hue, and nothing neutral wears either colour.
//! - Things are moulded: broad flat colours, rounded bevels, one glint, a dark edge of their own hue. Texture is faint.
//!   The ground is pale and calm, so that whatever stands on it is darker or more saturated.
//! - World cels have **two texels to the world pixel** ([`Canvas::world`]), one for each pixel at 640x480. At 320x240
//!   every other texel is skipped, so a detail that matters is at least one world pixel wide. What the camera
//!   closes in on has more ([`Canvas::fine`]).
//! - A quad never shows its cel's last column and seldom its last row. Dither only what is drawn unscaled, or smoke.
//!
//! # Painting
//!
//! Draw [`Shape`]s on a true-colour [`Canvas`] in colours from the [`palette`]'s ramps, turn it into a [`Cel`], and put
//! that on the [`Sheet`] from a function listed in [`cels`]. `cargo run -p openrf-builtin --example cels` shows them.
//!
//! Every platform must paint the same pixels: floating point is limited to arithmetic, `sqrt`, rounding and `libm`.

mod canvas;
mod cel;
mod color;
mod effects;
pub mod ground;
pub mod motifs;
pub mod noise;
mod objects;
pub mod palette;
mod pictures;
mod screens;
mod shape;

pub use canvas::{Canvas, Paint, SUN, sunlight};
pub use cel::{CEL_COUNT, Cel, Mode, Sheet};
pub use color::{Color, Ramp, rgb, smoothstep};
pub use pictures::{movie_files, picture_files};
pub(crate) use screens::SKULL_TEXELS;
pub use shape::{Point, Shape, polar};

/// Every cel of the built-in game.
pub fn cels() -> Sheet {
    let painters: &[fn(&mut Sheet)] =
        &[ground::paint, crate::models::scenery::paint, objects::paint, effects::paint, screens::paint];
    let mut sheet = Sheet::default();
    for paint in painters {
        paint(&mut sheet);
    }
    sheet
}
