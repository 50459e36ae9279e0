//! From palette indices to the colours shown, and the fades, which change nothing else.

use openrf_data::Palette;
use openrf_data::math::Fix;

/// A palette as XRGB8888.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colours(pub [u32; 256]);

impl Colours {
    pub fn new(palette: &Palette) -> Self {
        Colours::dimmed(palette, Fix::ONE)
    }

    /// `level` runs from 0, which is black, to 1.
    pub fn dimmed(palette: &Palette, level: Fix) -> Self {
        let level = level.clamp(Fix::ZERO, Fix::ONE).0 as u32;
        Colours(
            palette.0.map(|rgb| rgb.iter().fold(0, |word, &channel| word << 8 | (u32::from(channel) * level) >> 16)),
        )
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

/// An even change from one level of [`Colours::dimmed`] to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fade {
    pub from: Fix,
    pub to: Fix,
    pub milliseconds: u32,
}

impl Fade {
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
    fn a_fade_multiplies_every_channel() {
        let (sand, fade) = (Palette([[181, 133, 87]; 256]), Fade { from: Fix::ONE, to: Fix::ZERO, milliseconds: 1000 });
        let cases =
            [(0, 65536, [181, 133, 87]), (16, 64488, [178, 130, 85]), (500, 32768, [90, 66, 43]), (1008, 0, [0; 3])];
        for (time, level, [r, g, b]) in cases {
            assert_eq!(fade.level(time), Fix(level));
            assert_eq!(Colours::dimmed(&sand, Fix(level)).0[12], u32::from_be_bytes([0, r, g, b]));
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
