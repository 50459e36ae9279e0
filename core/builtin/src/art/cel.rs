//! Pictures in the palette's colours, and the sheet that numbers them.

use super::{Canvas, Color, palette};

/// The engine names cels by their number, up to this.
pub const CEL_COUNT: usize = 2165;

/// What a cel's pixels do to the screen. Except in an opaque cel, 0 leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Palette slots.
    Plain,
    /// Palette slots, with the opaque flag.
    Opaque,
    /// A silhouette that darkens to 27/32.
    Shadow,
    /// A silhouette that darkens to 29/32.
    LightShadow,
    /// Palette slots, mixed half and half with the screen.
    Blend,
    /// Levels of brightening, up to 31.
    Light,
    /// A silhouette that darkens to 27/32 and is stored as spans. It cannot be turned or mirrored.
    SpanShadow,
    /// Places in this table of palette slots.
    Remap([u8; 16]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cel {
    pub width: usize,
    pub height: usize,
    pub mode: Mode,
    /// `width` times `height` bytes, row by row, in every mode.
    pub pixels: Vec<u8>,
}

impl Cel {
    /// A plain cel that shows nothing.
    pub fn blank(width: usize, height: usize) -> Cel {
        Cel { width, height, mode: Mode::Plain, pixels: vec![0; width * height] }
    }

    /// The same pixels in another mode. Any picture will do as a shadow's silhouette.
    pub fn in_mode(self, mode: Mode) -> Cel {
        Cel { mode, ..self }
    }
}

/// The threshold of ordered dithering at a texel, between 0 and 1.
fn threshold(column: usize, row: usize) -> f32 {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(ORDER[row % 4][column % 4]) + 0.5) / 16.0
}

fn nudged(color: Color, threshold: f32, step: f32) -> Color {
    let nudge = (threshold - 0.5) * step;
    Color { r: color.r + nudge, g: color.g + nudge, b: color.b + nudge, a: 1.0 }
}

impl Canvas {
    /// A plain cel of the nearest colours. Texels that are less than half opaque are left out.
    pub fn cel(&self) -> Cel {
        self.convert(Mode::Plain, |color, _| if color.a < 0.5 { 0 } else { palette::nearest(color) })
    }

    /// A plain cel with ordered dithering, both between shades and of partial opacity.
    pub fn dithered(&self) -> Cel {
        const STEP_BETWEEN_SHADES: f32 = 0.045;
        self.convert(Mode::Plain, |color, threshold| {
            if color.a < threshold { 0 } else { palette::nearest(nudged(color, threshold, STEP_BETWEEN_SHADES)) }
        })
    }

    /// The texels with ordered dithering, for a palette whose shades are `step` apart.
    pub fn grained(&self, step: f32) -> impl Iterator<Item = Color> {
        let width = self.width();
        self.texels().iter().enumerate().map(move |(i, &color)| nudged(color, threshold(i % width, i / width), step))
    }

    /// The picture's silhouette as a shadow that may be turned.
    pub fn shadow(&self) -> Cel {
        self.convert(Mode::Shadow, |color, _| if color.a < 0.5 { 0 } else { *palette::SLOTS.start() })
    }

    /// A cel that brightens the screen as far as the picture is opaque, up to level `peak` (at most 31).
    pub fn glow(&self, peak: u8) -> Cel {
        self.convert(Mode::Light, |color, _| (color.a * f32::from(peak) + 0.5) as u8)
    }

    fn convert(&self, mode: Mode, pixel: impl Fn(Color, f32) -> u8) -> Cel {
        let width = self.width();
        let pixels = self.texels().iter().enumerate().map(|(i, &color)| pixel(color, threshold(i % width, i / width)));
        Cel { width, height: self.height(), mode, pixels: pixels.collect() }
    }
}

/// All the cels, by the numbers that the engine and the models know them by.
pub struct Sheet {
    cels: Vec<Option<Cel>>,
    blank: Cel,
}

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet { cels: vec![None; CEL_COUNT], blank: Cel::blank(2, 2) }
    }
}

impl Sheet {
    /// Fills one place. Panics if it is taken: two painters have claimed the same number.
    pub fn set(&mut self, index: usize, cel: Cel) {
        assert!(self.cels[index].replace(cel).is_none(), "cel {index} is painted twice");
    }

    /// Fills consecutive places.
    pub fn set_run(&mut self, first: usize, cels: impl IntoIterator<Item = Cel>) {
        for (index, cel) in (first..).zip(cels) {
            self.set(index, cel);
        }
    }

    /// The cel at a place, if one has been painted.
    pub fn get(&self, index: usize) -> Option<&Cel> {
        self.cels.get(index)?.as_ref()
    }

    /// All [`CEL_COUNT`] cels in order, with a blank one for each place that nothing uses.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Cel> {
        self.cels.iter().map(|cel| cel.as_ref().unwrap_or(&self.blank))
    }
}
