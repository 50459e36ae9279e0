//! Letters: small ones of whole texels for labels, and outlines of any size for headlines.

use crate::art::palette::INK;
use crate::art::{Canvas, Color, Point, Shape};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Size};
use embedded_graphics::text::{Baseline, Text};

/// Capitals five units high, four to the letter.
pub const TINY: &MonoFont = &ascii::FONT_4X6;
/// Capitals six units high, five to the letter.
pub const SMALL: &MonoFont = &ascii::FONT_5X7;

/// The dots of a line of text.
struct Dots(Vec<Point>);

impl OriginDimensions for Dots {
    fn size(&self) -> Size {
        Size::new(320, 240)
    }
}

impl DrawTarget for Dots {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Self::Error> {
        self.0.extend(pixels.into_iter().map(|Pixel(at, _)| (at.x as f32, at.y as f32)));
        Ok(())
    }
}

impl Canvas {
    /// Small text with a shadow, from its top left corner.
    pub(super) fn label(&mut self, (left, top): Point, font: &MonoFont, colour: Color, text: &str) -> &mut Self {
        let (mut dots, style) = (Dots(Vec::new()), MonoTextStyle::new(font, BinaryColor::On));
        let Ok(_) = Text::with_baseline(text, Default::default(), style, Baseline::Top).draw(&mut dots);
        for (drop, colour) in [(1.0, INK), (0.0, colour)] {
            for (x, y) in &dots.0 {
                self.fill(&Shape::rect(left + x, top + y + drop, 1.0, 1.0), colour);
            }
        }
        self
    }
}

/// A glyph's strokes, parted by commas. A point is its column and its row; capitals span rows 0 to 6.
fn strokes(glyph: char) -> &'static str {
    match glyph {
        'A' => "06 01 10 30 41 46, 04 44",
        'B' => "33 42 41 30 00 06 36 45 44 33 03",
        'C' => "41 30 10 01 05 16 36 45",
        'D' => "00 30 41 45 36 06 00",
        'E' => "40 00 06 46, 03 33",
        'F' => "40 00 06, 03 33",
        'G' => "41 30 10 01 05 16 36 45 43 23",
        'H' => "00 06, 40 46, 03 43",
        'I' => "00 06",
        'J' => "40 45 36 16 05",
        'K' => "00 06, 40 13 46, 03 13",
        'L' => "00 06 46",
        'M' => "06 00 33 60 66",
        'N' => "06 00 46 40",
        'O' | '0' => "10 30 41 45 36 16 05 01 10",
        'P' => "06 00 30 41 42 33 03",
        'R' => "06 00 30 41 42 33 03, 23 46",
        'S' => "41 30 10 01 02 13 33 44 45 36 16 05",
        'T' => "00 40, 20 26",
        'U' => "00 05 16 36 45 40",
        'V' => "00 26 40",
        'W' => "00 16 32 56 60",
        'Y' => "00 23 40, 23 26",
        'e' => "04 44 43 32 12 03 05 16 36",
        'n' => "06 02 32 43 46",
        'p' => "08 02 32 43 45 36 06",
        '1' => "01 20 26",
        '2' => "01 10 30 41 42 05 06 46",
        '3' => "00 30 41 42 33 23, 33 44 45 36 06",
        '4' => "00 04 44, 40 46",
        '5' => "40 00 03 33 44 45 36 06",
        '6' => "30 10 01 05 16 36 45 44 33 03",
        '7' => "00 40 41 24 26",
        '8' => "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
        '9' => "16 36 45 41 30 10 01 02 13 43",
        ' ' => "",
        _ => panic!("the headline letters have no {glyph:?}"),
    }
}

/// A style of headline letters.
#[derive(Clone, Copy)]
pub struct Headline {
    /// The size of a column and of a row of the glyphs' grid.
    pub step: Point,
    /// The width of a stroke.
    pub weight: f32,
    /// The gap between letters.
    pub spacing: f32,
    /// How far the letters lean to the right for each unit of height.
    pub slant: f32,
}

impl Headline {
    /// Bold italics, with capitals this high between the middles of their strokes.
    pub const fn bold(height: f32) -> Headline {
        let step = height / 6.0;
        Headline { step: (step * 0.92, step), weight: step * 1.5, spacing: step * 0.62, slant: 0.16 }
    }

    /// Lighter upright letters, for a sentence.
    pub const fn plain(height: f32) -> Headline {
        let step = height / 6.0;
        Headline { step: (step * 0.9, step), weight: step * 1.15, spacing: step * 1.1, slant: 0.0 }
    }

    /// One shape for each letter of a line, centred on a point.
    pub fn letters(self, text: &str, (x, y): Point) -> Vec<Shape> {
        let (mut pen, mut letters) = (0.0, Vec::new());
        for glyph in text.chars() {
            let mut columns = if glyph == ' ' { 1 } else { 0 };
            let paths = strokes(glyph).split_terminator(',').map(|stroke| {
                let points = stroke.split_whitespace().map(|point| {
                    let [column, row] = [0, 1].map(|digit| point.as_bytes()[digit] - b'0');
                    columns = columns.max(column);
                    let down = (f32::from(row) - 3.0) * self.step.1;
                    (pen + f32::from(column) * self.step.0 - down * self.slant, down)
                });
                Shape::path(&points.collect::<Vec<_>>(), self.weight)
            });
            letters.extend(paths.reduce(Shape::with));
            pen += f32::from(columns) * self.step.0 + self.weight + self.spacing;
        }
        let width = pen - self.weight - self.spacing;
        letters.into_iter().map(|letter| letter.moved(x - width / 2.0, y)).collect()
    }

    pub fn write(self, canvas: &mut Canvas, text: &str, centre: Point, colour: Color) {
        for letter in self.letters(text, centre) {
            canvas.fill(&letter, colour);
        }
    }

    /// Thick, outlined letters. `face` colours one, given its place in the text and the height from 0 (top) to 1.
    pub fn emboss(self, canvas: &mut Canvas, text: &str, centre: Point, face: impl Fn(usize, f32) -> Color) {
        let (letters, step) = (self.letters(text, centre), self.step.1);
        let depth = |letter: &Shape, share: f32| letter.clone().moved(0.15 * step * share, 0.6 * step * share);
        for letter in &letters {
            canvas.fill(&depth(letter, 0.5).grown(0.72 * step), INK);
        }
        for (place, letter) in letters.iter().enumerate() {
            for share in [1.0, 0.5] {
                canvas.fill(&depth(letter, share), face(place, 1.0).lit(0.62 - 0.14 * share));
            }
            canvas.bevel(letter, 0.36 * step, |_: f32, y: f32| face(place, 0.5 + (y - centre.1) / (7.5 * step)));
        }
    }
}
