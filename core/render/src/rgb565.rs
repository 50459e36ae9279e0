//! Pictures of 16 bits a pixel, for frontends that take no other.

use crate::{Colours, IndexedFrame};

/// The RGB565 colour that is nearest to an XRGB8888 one.
#[inline]
fn narrow(colour: u32) -> u16 {
    let channel = |shift: u32, most: u32| ((colour >> shift & 0xff) * most + 127) / 255;
    (channel(16, 31) << 11 | channel(8, 63) << 5 | channel(0, 31)) as u16
}

/// Converts true colours, as far as the shorter of the two goes.
pub fn to_rgb565(colours: &[u32], out: &mut [u16]) {
    out.iter_mut().zip(colours).for_each(|(out, &colour)| *out = narrow(colour));
}

impl IndexedFrame {
    /// Writes the frame to the start of `out`, straight from the palette.
    pub fn expand_to_rgb565(&self, colours: &Colours, out: &mut [u16]) {
        let palette = colours.0.map(narrow);
        // Every size of frame has a multiple of eight pixels.
        for (out, block) in out.as_chunks_mut::<8>().0.iter_mut().zip(self.pixels().as_chunks::<8>().0) {
            *out = block.map(|index| palette[usize::from(index)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_takes_its_nearest_level() {
        assert_eq!([0, 0xff_ffff, 0xff_0000, 0xff00, 0xff].map(narrow), [0, 0xffff, 0xf800, 0x07e0, 0x001f]);
        assert_eq!([0x04_0204, 0x05_0305].map(narrow), [0, 0x0821]);
    }
}
