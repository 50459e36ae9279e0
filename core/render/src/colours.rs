//! From palette indices to the colours shown, and the fades, which change nothing else.

use openrf_data::Palette;
use openrf_data::math::Fix;
use openrf_sim::Rules;

/// How far a fade has got, and by whose rule it darkens a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brightness {
    /// From 0, which is black, to 1.
    pub level: Fix,
    pub rules: Rules,
}

impl Brightness {
    /// Under either rules it changes nothing.
    pub const FULL: Self = Self { level: Fix::ONE, rules: Rules::Reference };

    /// Darkens XRGB8888 colours.
    pub fn dim(self, colours: &mut [u32]) {
        if self.level >= Fix::ONE {
            return;
        }
        let level = self.level.0.max(0).cast_unsigned();
        let channels = bytemuck::cast_slice_mut::<u32, u8>(colours).iter_mut();
        match self.rules {
            Rules::Reference => channels.for_each(|channel| *channel = ((u32::from(*channel) * level) >> 16) as u8),
            // Dark colours reach black first, and highlights linger.
            Rules::Original => {
                let loss = u8::try_from((0x1_0000 - level) >> 8).unwrap_or(u8::MAX);
                channels.for_each(|channel| *channel = channel.saturating_sub(loss));
            }
        }
    }
}

/// A palette as XRGB8888.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colours(pub [u32; 256]);

impl Colours {
    pub fn new(palette: &Palette) -> Self {
        Colours(palette.0.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue])))
    }

    pub fn dimmed(palette: &Palette, brightness: Brightness) -> Self {
        let mut colours = Colours::new(palette);
        brightness.dim(&mut colours.0);
        colours
    }

    /// Writes the colour of each index, as far as the shorter of the two goes.
    pub fn expand(&self, indices: &[u8], out: &mut [u32]) {
        let length = indices.len().min(out.len());
        let ((blocks, rest), (out_blocks, out_rest)) =
            (indices[..length].as_chunks::<8>(), out[..length].as_chunks_mut());
        for (out, block) in out_blocks.iter_mut().zip(blocks) {
            *out = block.map(|index| self.0[usize::from(index)]);
        }
        for (out, &index) in out_rest.iter_mut().zip(rest) {
            *out = self.0[usize::from(index)];
        }
    }
}

/// An even change from one level of [`Brightness`] to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fade {
    pub from: Fix,
    pub to: Fix,
    pub milliseconds: u32,
}

impl Fade {
    pub const fn from_black(milliseconds: u32) -> Self {
        Self { from: Fix::ZERO, to: Fix::ONE, milliseconds }
    }

    pub const fn to_black(milliseconds: u32) -> Self {
        Self { from: Fix::ONE, to: Fix::ZERO, milliseconds }
    }

    pub fn level(self, elapsed_milliseconds: u32) -> Fix {
        if elapsed_milliseconds >= self.milliseconds {
            return self.to;
        }
        let change =
            i64::from((self.to - self.from).0) * i64::from(elapsed_milliseconds) / i64::from(self.milliseconds);
        self.from + Fix(change as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reference_fade_multiplies_every_channel() {
        let (sand, fade) = (Palette([[181, 133, 87]; 256]), Fade::to_black(1000));
        let cases =
            [(0, 65536, [181, 133, 87]), (16, 64488, [178, 130, 85]), (500, 32768, [90, 66, 43]), (1008, 0, [0; 3])];
        for (time, level, [r, g, b]) in cases {
            assert_eq!(fade.level(time), Fix(level));
            let brightness = Brightness { level: Fix(level), rules: Rules::Reference };
            assert_eq!(Colours::dimmed(&sand, brightness).0[12], u32::from_be_bytes([0, r, g, b]));
        }
    }

    #[test]
    fn the_original_fade_takes_the_same_from_every_channel() {
        let sand = Palette([[181, 133, 87]; 256]);
        for (time, [r, g, b]) in
            [(0, [181, 133, 87]), (16, [173, 125, 79]), (256, [50, 2, 0]), (496, [0; 3]), (512, [0; 3])]
        {
            let brightness = Brightness { level: Fade::to_black(500).level(time), rules: Rules::Original };
            assert_eq!(Colours::dimmed(&sand, brightness).0[12], u32::from_be_bytes([0, r, g, b]));
        }
    }

    #[test]
    fn expansion_looks_up_every_index_and_no_more() {
        let colours = Colours::new(&Palette(std::array::from_fn(|slot| [slot as u8, 1, 2])));
        let (indices, mut out) = ((0..=250).collect::<Vec<u8>>(), [7; 252]);
        colours.expand(&indices, &mut out);
        assert!(out.iter().copied().eq((0..=250).map(|slot| slot << 16 | 0x102).chain([7])));
    }
}
