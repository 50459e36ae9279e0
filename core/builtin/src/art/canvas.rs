//! A true-colour picture to draw on.

use super::{Color, Shape};

/// The unit vector towards the sun: x east (right), y south (down), z up (out of the picture).
pub const SUN: [f32; 3] = [-0.48, 0.36, 0.8];

/// In units. A fine picture needs a rim of more than one texel, or it would be lost at a distance.
const THINNEST_RIM: f32 = 0.4;

/// The light, for [`Color::lit`], on a surface with the given normal of any length. Level ground gets 1.
#[inline]
pub fn sunlight([x, y, z]: [f32; 3]) -> f32 {
    let facing = (x * SUN[0] + y * SUN[1] + z * SUN[2]) / (x * x + y * y + z * z).sqrt() - SUN[2];
    1.0 + facing * if facing > 0.0 { 1.5 } else { 0.42 }
}

/// What a shape is filled with: a [`Color`], or a function from a position to one.
pub trait Paint {
    fn at(&self, x: f32, y: f32) -> Color;
}

impl Paint for Color {
    #[inline]
    fn at(&self, _: f32, _: f32) -> Color {
        *self
    }
}

impl<F: Fn(f32, f32) -> Color> Paint for F {
    #[inline]
    fn at(&self, x: f32, y: f32) -> Color {
        self(x, y)
    }
}

/// A picture that starts clear. Positions are in **units** from its top left corner; a unit is `scale` texels.
#[derive(Clone)]
pub struct Canvas {
    width: usize,
    height: usize,
    scale: f32,
    upright: bool,
    texels: Vec<Color>,
}

impl Canvas {
    /// A canvas whose unit is the texel.
    pub fn new(width: usize, height: usize) -> Canvas {
        Canvas::scaled(width as f32, height as f32, 1.0)
    }

    /// A canvas for a face of a model, whose unit is the world pixel.
    pub fn world(width: f32, height: f32) -> Canvas {
        Canvas::scaled(width, height, 2.0)
    }

    /// The same with twice the texels, for what the camera closes in on and for outlines that would show steps.
    pub fn fine(width: f32, height: f32) -> Canvas {
        Canvas::scaled(width, height, 4.0)
    }

    /// A canvas of a size in units, with `scale` texels to the unit.
    pub fn scaled(width: f32, height: f32, scale: f32) -> Canvas {
        let [width, height] = [width, height].map(|units| ((units * scale).round() as usize).max(1));
        Canvas { width, height, scale, upright: false, texels: vec![Color::CLEAR; width * height] }
    }

    /// For something seen from the side: bevels are lit from the upper left, instead of from the south-west.
    pub fn upright(self) -> Canvas {
        Canvas { upright: true, ..self }
    }

    /// The width in texels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in texels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Width and height in units.
    pub fn size(&self) -> (f32, f32) {
        (self.width as f32 / self.scale, self.height as f32 / self.scale)
    }

    /// The texels, row by row.
    pub fn texels(&self) -> &[Color] {
        &self.texels
    }

    /// The colour at a position; clear outside the canvas.
    pub fn sample(&self, x: f32, y: f32) -> Color {
        let (column, row) = ((x * self.scale) as usize, (y * self.scale) as usize);
        let inside = x >= 0.0 && y >= 0.0 && column < self.width && row < self.height;
        if inside { self.texels[row * self.width + column] } else { Color::CLEAR }
    }

    /// Replaces every texel, given its position and colour.
    pub fn map(&mut self, mut change: impl FnMut(f32, f32, Color) -> Color) -> &mut Self {
        self.visit([0.0, 0.0, f32::MAX, f32::MAX], |x, y, texel| *texel = change(x, y, *texel))
    }

    /// Paints the whole canvas.
    pub fn cover(&mut self, paint: impl Paint) -> &mut Self {
        self.map(|x, y, below| paint.at(x, y).over(below))
    }

    pub fn fill(&mut self, shape: &Shape, paint: impl Paint) -> &mut Self {
        self.inside(shape, |x, y, cover, below| paint.at(x, y).alpha(cover).over(below))
    }

    /// Paints only over what is there already, so that the outline of the picture stays.
    pub fn stain(&mut self, shape: &Shape, paint: impl Paint) -> &mut Self {
        self.inside(shape, |x, y, cover, below| {
            paint.at(x, y).alpha(cover).over(Color { a: 1.0, ..below }).alpha(below.a)
        })
    }

    /// Changes the light (see [`Color::lit`]) on what is there already: a cast shadow, a seam or a glint.
    pub fn shade(&mut self, shape: &Shape, light: f32) -> &mut Self {
        self.inside(shape, |_, _, cover, below| below.lit(1.0 + (light - 1.0) * cover))
    }

    pub fn erase(&mut self, shape: &Shape) -> &mut Self {
        self.inside(shape, |_, _, cover, below| below.alpha(1.0 - cover))
    }

    /// Fills a shape as a sunlit slab whose edge is rounded over `radius` units: a circle of that radius is a ball. A
    /// negative radius makes a hollow.
    pub fn bevel(&mut self, shape: &Shape, radius: f32, paint: impl Paint) -> &mut Self {
        const STEP: f32 = 0.05;
        let down = if self.upright { -1.5 } else { 1.0 };
        self.inside(shape, |x, y, cover, below| {
            let distance = shape.distance(x, y);
            let tilt = (1.0 + distance / radius.abs()).clamp(0.0, 0.95);
            let mut color = paint.at(x, y);
            if tilt > 0.0 {
                let outward = tilt * radius.signum() / STEP;
                let (dx, dy) = (shape.distance(x + STEP, y) - distance, shape.distance(x, y + STEP) - distance);
                color = color.lit(sunlight([dx * outward, dy * outward * down, (1.0 - tilt * tilt).sqrt()]));
            }
            color.alpha(cover).over(below)
        })
    }

    /// Changes the light on the texels at the edge of the picture's silhouette, to part it from any background.
    pub fn rim(&mut self, light: f32) -> &mut Self {
        let (before, step) = (self.clone(), (1.0 / self.scale).max(THINNEST_RIM));
        let around = [(-step, 0.0), (step, 0.0), (0.0, -step), (0.0, step)];
        self.map(|x, y, color| {
            let at_edge = color.a > 0.0 && around.iter().any(|(dx, dy)| before.sample(x + dx, y + dy).a < 0.5);
            if at_edge { color.lit(light) } else { color }
        })
    }

    /// Lays another picture on this one, unit for unit, with its top left corner at a position.
    pub fn draw(&mut self, picture: &Canvas, left: f32, top: f32) -> &mut Self {
        let (width, height) = picture.size();
        self.visit([left, top, left + width, top + height], |x, y, texel| {
            *texel = picture.sample(x - left, y - top).over(*texel);
        })
    }

    /// The picture with left and right exchanged.
    pub fn mirrored(&self) -> Canvas {
        let texels = self.texels.chunks(self.width).flat_map(|row| row.iter().rev().copied()).collect();
        Canvas { texels, ..*self }
    }

    /// Changes the texels that a shape covers, given their position, the share covered and their colour.
    fn inside(&mut self, shape: &Shape, change: impl Fn(f32, f32, f32, Color) -> Color) -> &mut Self {
        let scale = self.scale;
        self.visit(shape.bounds, |x, y, texel| {
            let cover = 0.5 - shape.distance(x, y) * scale;
            if cover > 0.0 {
                *texel = change(x, y, cover.min(1.0), *texel);
            }
        })
    }

    fn visit(&mut self, bounds: [f32; 4], mut each: impl FnMut(f32, f32, &mut Color)) -> &mut Self {
        let [left, top, right, bottom] = bounds.map(|edge| edge * self.scale);
        let unit = 1.0 / self.scale;
        for row in top as usize..((bottom + 1.0) as usize).min(self.height) {
            for column in left as usize..((right + 1.0) as usize).min(self.width) {
                let texel = &mut self.texels[row * self.width + column];
                each((column as f32 + 0.5) * unit, (row as f32 + 0.5) * unit, texel);
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::rgb;

    #[test]
    fn a_smooth_circle_covers_its_area() {
        let mut canvas = Canvas::world(16.0, 16.0);
        canvas.fill(&Shape::circle((8.0, 8.0), 5.0), rgb(0xff0000));
        let area = canvas.texels().iter().map(|texel| texel.a).sum::<f32>() / 4.0;
        assert!((area - 25.0 * std::f32::consts::PI).abs() < 0.5, "{area}");
    }

    #[test]
    fn a_ball_is_lit_from_the_south_west() {
        let mut canvas = Canvas::new(16, 16);
        canvas.bevel(&Shape::circle((8.0, 8.0), 8.0), 8.0, rgb(0x808080));
        assert!(canvas.sample(4.0, 11.0).luma() > 0.55 && canvas.sample(11.0, 4.0).luma() < 0.45);
    }
}
