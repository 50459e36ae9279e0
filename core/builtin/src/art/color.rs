//! True colours and gradients.

/// A colour and its opacity, each channel from 0 to 1, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

/// The opaque colour 0xRRGGBB.
pub const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
}

/// Eases from 0 at `from` to 1 at `to`, which may lie on either side of it.
#[inline]
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl Color {
    pub const CLEAR: Color = rgb(0).alpha(0.0);

    /// The same colour with its opacity multiplied by `factor`.
    #[inline]
    pub const fn alpha(self, factor: f32) -> Color {
        Color { a: self.a * factor, ..self }
    }

    /// The colour `t` of the way to `other`.
    #[inline]
    pub fn mix(self, other: Color, t: f32) -> Color {
        let t = t.clamp(0.0, 1.0);
        Color {
            r: self.r + (other.r - self.r) * t,
            g: self.g + (other.g - self.g) * t,
            b: self.b + (other.b - self.b) * t,
            a: self.a + (other.a - self.a) * t,
        }
    }

    /// The colour in less light (below 1, down to black at 0) or in more (above 1, up to sunny white at 2).
    #[inline]
    pub fn lit(self, light: f32) -> Color {
        if light < 1.0 {
            rgb(0).alpha(self.a).mix(self, light)
        } else {
            self.mix(rgb(0xfffbe6).alpha(self.a), light - 1.0)
        }
    }

    /// This colour laid on top of `below`.
    #[inline]
    pub fn over(self, below: Color) -> Color {
        let a = self.a + below.a * (1.0 - self.a);
        if a <= 0.0 { Color::CLEAR } else { Color { a, ..below.mix(self, self.a / a) } }
    }

    /// Perceived brightness, from 0 to 1.
    pub fn luma(self) -> f32 {
        0.3 * self.r + 0.59 * self.g + 0.11 * self.b
    }

    /// Red, green and blue.
    #[inline]
    pub fn bytes(self) -> [u8; 3] {
        let byte = |channel: f32| (channel * 255.0 + 0.5) as u8;
        [byte(self.r), byte(self.g), byte(self.b)]
    }
}

/// A gradient through evenly spaced 0xRRGGBB stops, from dark to light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp(pub &'static [u32]);

impl Ramp {
    /// The colour at `t`: 0 is the darkest and 1 the lightest.
    #[inline]
    pub fn at(self, t: f32) -> Color {
        let position = t.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        let stop = (position as usize).min(self.0.len() - 2);
        rgb(self.0[stop]).mix(rgb(self.0[stop + 1]), position - stop as f32)
    }
}
