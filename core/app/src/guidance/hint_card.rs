//! A hint as it was last painted. It is opaque and stays up for seconds, so copying it is much cheaper than setting it.

use super::sheet::Sheet;
use crate::ui::{Colour, EDGE, FULL, LINE, NIGHT, PLAIN, Rect, Text, lines, text_width};

/// In units: the most that the widest view or the narrowest gives a hint.
const LARGEST: usize = 320 * 3 * LINE as usize;

#[derive(Default)]
pub struct HintCard {
    /// The text, the width of its room, and its own width and height.
    holds: Option<(Text, i32, (i32, i32))>,
    pixels: Vec<Colour>,
}

impl HintCard {
    /// With all the room that it will need at this scale, in one language.
    pub fn new(scale: usize) -> Self {
        Self { holds: None, pixels: Vec::with_capacity(LARGEST * scale * scale) }
    }

    /// It stands in the middle of `room`, at the row that `top` gives for its height.
    pub(super) fn paint(&mut self, sheet: &mut Sheet, text: Text, room: Rect, top: impl FnOnce(i32) -> i32) {
        let words = sheet.canvas.texts.get(text);
        let lines = || lines(words, room.width - 2 * Sheet::PADDING);
        let kept = self.holds.filter(|&(held, width, _)| (held, width) == (text, room.width)).map(|(.., size)| size);
        let measure =
            || (lines().map(text_width).max().unwrap_or(0) + 2 * Sheet::PADDING, Sheet::note_height(room, words));
        let (width, height) = kept.unwrap_or_else(measure);
        let card = Rect::new(room.x + (room.width - width) / 2, top(height), width, height);
        sheet.cover_opaquely(card);
        if kept.is_some() {
            return sheet.canvas.picture(card, &self.pixels);
        }
        sheet.canvas.fill(card, NIGHT, FULL);
        sheet.canvas.outline(card, 0, EDGE);
        for (index, line) in lines().enumerate() {
            sheet.canvas.text(card.below(1).row(index, LINE), PLAIN.centred(), line);
        }
        self.pixels.clear();
        sheet.canvas.each_row(card, |_, _, row| self.pixels.extend_from_slice(row));
        let is_whole = self.pixels.len() as i32 == width * height * sheet.canvas.scale().pow(2);
        self.holds = is_whole.then_some((text, room.width, (width, height)));
    }
}
