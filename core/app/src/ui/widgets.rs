//! The menus' colours, and the pieces that every page is built from.

use std::fmt::Display;

use super::canvas::{Canvas, Rect, Text, TextStyle, text_width};
use openrf_render::blending::{Colour, FULL};

pub const NIGHT: Colour = 0x07_0e14;
pub const EDGE: Colour = 0x4a_6878;
pub const STEEL: Colour = 0x2c_4350;
pub const AMBER: Colour = 0xff_c04a;
pub const GREEN: Colour = 0x86_dc78;
pub const RED: Colour = 0xff_7a68;
const PANEL: [Colour; 2] = [0x16_2732, 0x0b_151d];
const CURSOR: [Colour; 2] = [0xff_cf62, 0xe8_9a28];

pub const PLAIN: TextStyle = TextStyle::new(0xe9_eef0);
pub const FAINT: TextStyle = TextStyle::new(0x93_a9b5);
pub const ACCENT: TextStyle = TextStyle::new(AMBER);
/// On the cursor.
pub const INK: TextStyle = TextStyle::new(0x1c_1204);

pub const ROW: i32 = 13;
/// What a full page has between its tabs and its hints.
pub const BODY: Rect = Rect::new(8, 47, 304, 174);

pub const HINT_BAR: Rect = Rect::SCREEN.below(225);

const TAB_STRIP: Rect = Rect::new(8, 30, 304, ROW);
/// Beside a full page's heading.
pub const CORNER: Rect = Rect::new(170, 8, 140, 17);

/// A button and what it does.
pub type Hint = (&'static str, Text);
pub const CHOOSE: Hint = ("B", Text::Choose);
pub const BACK: Hint = ("A", Text::Back);

impl Canvas<'_> {
    pub fn panel(&mut self, rect: Rect) {
        self.plate(rect, 5, PANEL, 236);
        self.outline(rect, 5, EDGE);
    }

    /// Dims what is behind, and puts a heading above and hints below.
    pub fn page(&mut self, heading: Text, hints: &[Hint]) {
        self.fill(self.stage, NIGHT, 110);
        self.plate(self.stage.row(0, 25), 0, PANEL, 240);
        self.fill(self.stage.below(25).row(0, 1), AMBER, FULL);
        self.label(Rect::new(10, 1, 300, 24), PLAIN.large(), heading);
        self.hints(hints);
    }

    /// A panel in the middle of the screen, with a heading. Returns the space under the heading.
    pub fn dialog(&mut self, heading: Text, width: i32, height: i32, hints: &[Hint]) -> Rect {
        let rect = Rect::centred((225 - height - 38) / 2, width, height + 38);
        self.fill(self.stage, NIGHT, 110);
        self.panel(rect);
        self.label(Rect::new(rect.x, rect.y + 2, width, 24), PLAIN.large().centred(), heading);
        self.fill(Rect::new(rect.x + 8, rect.y + 26, width - 16, 1), AMBER, FULL);
        self.hints(hints);
        Rect::new(rect.x + 8, rect.y + 32, width - 16, height)
    }

    /// The bar along the bottom that says what the buttons do.
    pub fn hints(&mut self, hints: &[Hint]) {
        self.fill(HINT_BAR.across(self.stage), NIGHT, FULL);
        let texts = self.texts;
        let width = |&(button, action): &Hint| key_width(button) + 4 + text_width(texts.get(action)) + 12;
        let mut x = (320 + 12 - hints.iter().map(width).sum::<i32>()) / 2;
        for hint @ &(button, action) in hints {
            let after = self.key(x, 227, button);
            self.label(Rect::new(after + 4, 227, 200, 11), FAINT, action);
            x += width(hint);
        }
    }

    /// A pad's button, 11 high. Returns where it ends.
    pub fn key(&mut self, x: i32, y: i32, button: &str) -> i32 {
        let rect = Rect::new(x, y, key_width(button), 11);
        self.pill(rect, EDGE);
        self.text(rect, PLAIN.centred(), button);
        x + rect.width
    }

    /// Puts the cursor on `rect` if it is `chosen`. Returns `style`, or the same in the ink that reads on the cursor.
    pub fn cursor(&mut self, rect: Rect, chosen: bool, style: TextStyle) -> TextStyle {
        if !chosen {
            return style;
        }
        self.plate(rect, 3, CURSOR, FULL);
        TextStyle { colour: INK.colour, ..style }
    }

    /// A faint label on the left of a row, and its value in the rest.
    pub fn fact(&mut self, row: Rect, label: Text, style: TextStyle, value: impl Display) {
        self.label(row, FAINT, label);
        let taken = text_width(self.texts.get(label)) + 5;
        self.text(row.column(taken, row.width - taken), style.right(), value);
    }

    /// Centred items, one under another.
    pub fn choices(&mut self, rect: Rect, labels: impl IntoIterator<Item = Text>, cursor: usize) {
        for (index, label) in labels.into_iter().enumerate() {
            let row = rect.row(index, ROW);
            let style = self.cursor(row, index == cursor, PLAIN.centred());
            self.label(row, style, label);
        }
    }

    /// Tab `index` of the `count` that a full page has room for.
    pub fn tab(&mut self, (index, count): (usize, usize), chosen: bool, style: TextStyle, label: impl Display) {
        let edge = |index: usize| (TAB_STRIP.width + 2) * index as i32 / count as i32;
        let rect = TAB_STRIP.column(edge(index), edge(index + 1) - edge(index) - 2);
        self.plate(rect, 3, if chosen { [0xf2_f6f8, 0xb4_c6d0] } else { [STEEL, PANEL[0]] }, 240);
        self.text(rect, if chosen { INK } else { style }.centred(), label);
    }

    pub fn tabs(&mut self, labels: &[Text], chosen: usize) {
        for (index, label) in labels.iter().enumerate() {
            self.tab((index, labels.len()), index == chosen, PLAIN, self.texts.get(*label));
        }
    }

    /// Scrolls a list of `count` items to keep the cursor near the middle of the `shown` rows, with a scroll bar to
    /// the right of `rect`. Yields each item in view: its index, its row, and whether it has the cursor.
    pub fn list(
        &mut self,
        rect: Rect,
        shown: usize,
        cursor: usize,
        count: usize,
    ) -> impl Iterator<Item = (usize, Rect, bool)> + use<> {
        let first = cursor.saturating_sub(shown / 2).min(count.saturating_sub(shown));
        if count > shown {
            let track = rect.column(rect.width + 3, 2).row(0, shown as i32 * ROW);
            let length = |rows: usize| track.height * rows as i32 / count as i32;
            self.fill(track, STEEL, FULL);
            self.fill(track.below(length(first)).row(0, length(shown) + 1), AMBER, FULL);
        }
        (first..count).take(shown).map(move |index| (index, rect.row(index - first, ROW), index == cursor))
    }
}

pub fn key_width(button: &str) -> i32 {
    text_width(button) + 6
}
