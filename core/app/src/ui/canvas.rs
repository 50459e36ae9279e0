//! Drawing in true colour, on a 320x240 layout that is scaled to the picture.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use openrf_render::FrameSize;
pub use openrf_text::Text;
use openrf_text::Texts;

use super::font::{Font, advance};
use openrf_render::blending::{Colour, FULL, blend, tint, tint_each};

pub use openrf_render::Rect;

/// From one line of a paragraph to the next.
pub const LINE: i32 = 11;

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub colour: Colour,
    /// Capitals are seven times this high.
    pub size: i32,
    pub align: Align,
}

impl TextStyle {
    pub const fn new(colour: Colour) -> Self {
        Self { colour, size: 1, align: Align::Left }
    }

    pub const fn large(self) -> Self {
        Self { size: 2, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

/// The layout width of `text` at size 1.
pub fn text_width(text: &str) -> i32 {
    text.chars().map(advance).sum::<i32>() - 1
}

/// `text` broken between words into lines of at most `width`. A longer word has a line to itself.
pub fn lines(text: &str, width: i32) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (mut taken, mut end) = (0, None);
        for (at, character) in rest.char_indices().chain([(rest.len(), ' ')]) {
            if character == ' ' {
                if taken - 1 > width && end.is_some() {
                    break;
                }
                end = Some(at);
            }
            taken += advance(character);
        }
        let (line, after) = rest.split_at(end.filter(|_| !rest.is_empty())?);
        rest = after.trim_start();
        Some(line)
    })
}

pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    size: FrameSize,
    /// What dimming and bars span: all of a wide picture over a battle, and its 4:3 middle over a still.
    pub stage: Rect,
    font: &'a mut Font,
    pub texts: &'static Texts,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: FrameSize, stage: Rect, font: &'a mut Font) -> Self {
        Self { pixels, size, stage, texts: font.language.texts(), font }
    }

    /// Pixels to a unit of the layout.
    pub fn scale(&self) -> i32 {
        self.size.scale.get() as i32
    }

    /// The part of pixel row `y` from `left` up to `right` that is on screen.
    fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let width = self.size.width();
        let [left, right] = [left, right].map(|x| x.clamp(0, width as i32) as usize);
        let row = usize::try_from(y).ok().map(|y| y * width);
        row.and_then(|row| self.pixels.get_mut(row + left..row + right)).unwrap_or_default()
    }

    fn in_pixels(&self, rect: Rect) -> Rect {
        let scale = self.scale();
        Rect::new(self.size.column(rect.x) as i32, rect.y * scale, rect.width * scale, rect.height * scale)
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour, opacity: u32) {
        self.plate(rect, 0, [colour; 2], opacity);
    }

    /// A rectangle shaded from top to bottom, with its top left and bottom right corners cut off by `cut`.
    pub fn plate(&mut self, rect: Rect, cut: i32, [top, bottom]: [Colour; 2], opacity: u32) {
        let (area, cut) = (self.in_pixels(rect), cut * self.scale());
        for row in 0..area.height {
            let colour = blend(top, bottom, (row * FULL as i32 / area.height) as u32);
            let (left, right) = cut_row(area, cut, row);
            tint(self.span(area.y + row, left, right), colour, opacity);
        }
    }

    /// The edge of a [`Self::plate`], as a fine line.
    pub fn outline(&mut self, rect: Rect, cut: i32, colour: Colour) {
        let (area, cut, line) = (self.in_pixels(rect), cut * self.scale(), (self.scale() + 1) / 2);
        for row in 0..area.height {
            let (y, (left, right)) = (area.y + row, cut_row(area, cut, row));
            let reach = if (line..area.height - line).contains(&row) { line } else { right - left };
            self.span(y, left, left + reach).fill(colour);
            self.span(y, right - reach, right).fill(colour);
        }
    }

    /// A rectangle with its shorter sides fully rounded: a disc, if it is square.
    pub fn pill(&mut self, rect: Rect, colour: Colour) {
        // In sixteenths of a pixel, from the middle.
        let area = self.in_pixels(rect);
        let radius = area.width.min(area.height) * 8;
        let beyond_core = |at: i32, length: i32| ((at * 16 + 8 - length * 8).abs() - (length * 8 - radius)).max(0);
        self.shade(rect, |x, y, under| {
            // Only the rim needs a square root.
            match beyond_core(x, area.width).pow(2) + beyond_core(y, area.height).pow(2) {
                squared if squared <= (radius - 8).pow(2) => colour,
                squared if squared >= (radius + 8).pow(2) => under,
                squared => blend(under, colour, (radius + 8 - squared.isqrt()).clamp(0, 16) as u32 * 16),
            }
        });
    }

    /// Sets each pixel of `rect` that is on screen, from its place in the rectangle and its present colour.
    fn shade(&mut self, rect: Rect, mut shader: impl FnMut(i32, i32, Colour) -> Colour) {
        self.each_row(rect, |first, y, row| (first..).zip(row).for_each(|(x, pixel)| *pixel = shader(x, y, *pixel)));
    }

    /// Hands over what is on screen of each row of `rect`, after the place in the rectangle of its first pixel.
    #[inline]
    pub fn each_row(&mut self, rect: Rect, mut paint: impl FnMut(i32, i32, &mut [Colour])) {
        let area = self.in_pixels(rect);
        (0..area.height).for_each(|y| paint((-area.x).max(0), y, self.span(area.y + y, area.x, area.x + area.width)));
    }

    /// Fills what is on screen of `rect` with `pixels`, row by row.
    pub fn picture(&mut self, rect: Rect, pixels: &[Colour]) {
        let width = self.in_pixels(rect).width;
        self.each_row(rect, |x, y, row| row.copy_from_slice(&pixels[(y * width + x) as usize..][..row.len()]));
    }

    /// Sets one line in the middle of the height of `rect`, shortened with an ellipsis if it is too wide.
    pub fn text(&mut self, rect: Rect, style: TextStyle, text: impl Display) {
        let mut line = Line::default();
        // An error means that the line is full, and so far wider than the screen.
        let _ = write!(line, "{text}");
        let (mut line, room) = (line.0, rect.width / style.size);
        #[cfg(test)]
        super::fit_tests::note(rect, style, &line);
        if text_width(&line) > room {
            while text_width(&line) + advance('…') > room && line.pop().is_some() {}
            line.push('…');
        }

        let slack = rect.width - text_width(&line) * style.size;
        let indent = match style.align {
            Align::Left => 0,
            Align::Centre => slack * self.scale() / 2,
            Align::Right => slack * self.scale(),
        };
        let zoom = style.size * self.scale();
        let mut x = self.size.column(rect.x) as i32 + indent;
        let y = rect.y * self.scale() + (rect.height - 7 * style.size) * self.scale() / 2;
        for character in line.chars() {
            self.letter(character, zoom, (x, y), style.colour);
            x += advance(character) * zoom;
        }
    }

    /// The same for a text without placeholders.
    pub fn label(&mut self, rect: Rect, style: TextStyle, key: Text) {
        self.text(rect, style, self.texts.get(key));
    }

    /// Sets `text` from the top of `rect` down, breaking lines between words.
    pub fn paragraph(&mut self, rect: Rect, style: TextStyle, text: &str) {
        for (row, line) in lines(text, rect.width).enumerate() {
            #[cfg(test)]
            super::fit_tests::note_row(rect, row, text);
            self.text(rect.row(row, LINE), style, line);
        }
    }

    fn letter(&mut self, character: char, zoom: i32, (x, y): (i32, i32), colour: Colour) {
        let glyph = self.font.glyph(character, zoom);
        let (Ok(left), top) = (usize::try_from(x + glyph.origin.0), y + glyph.origin.1) else { return };
        let stride = self.size.width();
        let width = glyph.width.min(stride.saturating_sub(left));
        for (row, y) in (0..glyph.height).zip(top..).filter(|&(_, y)| y >= 0) {
            let start = y as usize * stride + left;
            let Some(pixels) = self.pixels.get_mut(start..start + width) else { return };
            tint_each(pixels, colour, &glyph.opacities[row * glyph.width..]);
        }
    }
}

/// Where row `row` of a plate starts and ends.
fn cut_row(area: Rect, cut: i32, row: i32) -> (i32, i32) {
    (area.x + (cut - row).max(0), area.x + area.width - (cut - (area.height - 1 - row)).max(0))
}

/// Formatted text without the heap. It keeps room for an ellipsis.
#[derive(Default)]
struct Line(ArrayString<256>);

impl Write for Line {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        for character in text.chars() {
            if self.0.remaining_capacity() < 8 {
                return Err(std::fmt::Error);
            }
            self.0.push(character);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(paint: impl FnOnce(&mut Canvas)) -> Vec<u32> {
        let mut pixels = vec![0; 320 * 240];
        paint(&mut Canvas::new(&mut pixels, openrf_render::Scale::X1.into(), Rect::SCREEN, &mut Font::default()));
        pixels
    }

    #[test]
    fn overlong_text_stays_inside_its_rectangle() {
        let pixels = painted(|canvas| canvas.text(Rect::new(10, 10, 50, 11), TextStyle::new(0xff), "Wé".repeat(500)));
        let columns: Vec<_> = (0..pixels.len()).filter(|&at| pixels[at] != 0).map(|at| at % 320).collect();
        assert_eq!(columns.iter().min(), Some(&10));
        assert!((50..60).contains(columns.iter().max().unwrap()));
    }

    #[test]
    fn shapes_are_clipped_to_the_screen() {
        let pixels = painted(|canvas| canvas.fill(Rect::new(-5, 238, 7, 9), 0x12_3456, FULL));
        assert_eq!(pixels.iter().filter(|&&pixel| pixel == 0x12_3456).count(), 4);
    }
}
