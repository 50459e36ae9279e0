//! Pictures from the core and from RetroArch's screenshots.

use std::collections::HashSet;
use std::io::Cursor;

/// XRGB8888, top row first.
#[derive(Clone, Default)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn from_png(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(info.color_type.samples()).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
        Self { width: info.width as usize, height: info.height as usize, pixels: pixels.collect() }
    }

    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let [_, rgb @ ..] = self.pixels[y * self.width + x].to_be_bytes();
        rgb
    }

    pub fn colours(&self) -> usize {
        self.pixels.iter().collect::<HashSet<_>>().len()
    }

    /// The mean difference of a colour channel, out of 255, with `other` stretched to this size.
    pub fn difference(&self, other: &Self) -> f64 {
        let at = |index: usize| {
            let (x, y) = (index % self.width, index / self.width);
            let theirs = other.rgb(x * other.width / self.width, y * other.height / self.height);
            self.rgb(x, y).into_iter().zip(theirs).map(|(a, b)| f64::from(a.abs_diff(b))).sum::<f64>()
        };
        (0..self.pixels.len()).map(at).sum::<f64>() / (3 * self.pixels.len()) as f64
    }
}
