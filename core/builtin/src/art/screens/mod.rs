//! The cels of everything in a level but the world: dashboards, the bunker and the skull.
//!
//! Most have one texel to the pixel of 320x240, so their straight edges lie on whole units. Those that the engine
//! stretches over a quad lose their last column and row, and keep them empty or repeated.

mod bunker;
mod dashboards;
pub mod lettering;
pub mod profiles;
mod radar;
mod skull;
mod stock;
mod symbols;
#[cfg(test)]
mod tests;

use super::palette::STEEL;
use super::{Canvas, Color, Point, Shape, Sheet, rgb};

pub use skull::SKULL_TEXELS;

/// The glass of an instrument that shows nothing.
const UNLIT: Color = rgb(0x0a2038);

pub fn paint(sheet: &mut Sheet) {
    for paint in [dashboards::paint, radar::paint, stock::paint, bunker::paint, skull::paint] {
        paint(sheet);
    }
}

impl Canvas {
    /// A rectangle with a light upper and left edge and a dark lower and right one; the other way round if `relief` is
    /// negative.
    fn slab(&mut self, [left, top, width, height]: [f32; 4], colour: Color, relief: f32) -> &mut Self {
        self.fill(&Shape::rect(left, top, width, height), |x: f32, y: f32| {
            let (near, far) = ((x - left).min(y - top), (left + width - x).min(top + height - y));
            colour.lit(match (near < 1.0, far < 1.0) {
                (true, false) => 1.0 + relief,
                (false, true) => 1.0 - relief,
                _ => 1.0,
            })
        })
    }

    /// An opening for an instrument, with a sunken edge round it.
    fn well(&mut self, [left, top, width, height]: [f32; 4], glass: Color) -> &mut Self {
        self.slab([left - 2.0, top - 2.0, width + 4.0, height + 4.0], STEEL.at(0.3), -0.25)
            .fill(&Shape::rect(left - 1.0, top - 1.0, width + 2.0, height + 2.0), STEEL.at(0.0))
            .fill(&Shape::rect(left, top, width, height), glass)
    }

    /// A moulded part with a dark line round it.
    pub(super) fn moulding(&mut self, shape: &Shape, radius: f32, colour: Color) -> &mut Self {
        self.fill(&shape.clone().grown(0.55), colour.lit(0.25)).bevel(shape, radius, colour)
    }

    pub(super) fn rivet(&mut self, centre: Point) -> &mut Self {
        self.moulding(&Shape::circle(centre, 1.1), 1.1, STEEL.at(0.66))
    }

    /// The picture with `factor` by `factor` texels averaged into one. Its unit is the new texel.
    pub(super) fn reduced(&self, factor: usize) -> Canvas {
        let mut small = Canvas::new(self.width() / factor, self.height() / factor);
        small.map(|x, y, _| {
            let corner = (y as usize * self.width() + x as usize) * factor;
            let block = (0..factor * factor).map(|i| self.texels()[corner + i / factor * self.width() + i % factor]);
            let mean = block.filter(|texel| texel.a > 0.0).fold(Color::CLEAR, |sum, texel| Color {
                a: sum.a + texel.a,
                ..sum.mix(texel, texel.a / (sum.a + texel.a))
            });
            mean.alpha(1.0 / (factor * factor) as f32)
        });
        small
    }
}
