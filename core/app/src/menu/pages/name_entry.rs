//! A keyboard for the pad.

use openrf_data::ScoreName;

use super::prelude::*;
use crate::maps::MapId;
use crate::records::{BestTime, GameTime};

const MAX_LENGTH: usize = 16;
const COLUMNS: usize = 13;
const LETTERS: [&[u8; COLUMNS]; 5] =
    [b"ABCDEFGHIJKLM", b"NOPQRSTUVWXYZ", b"abcdefghijklm", b"nopqrstuvwxyz", b"0123456789-.'"];
/// The last row: each key, its label, and the columns that it lies under.
const WIDE_KEYS: [(Key, Text, std::ops::Range<usize>); 3] =
    [(Key::Letter(' '), Text::Space, 0..5), (Key::Erase, Text::Erase, 5..9), (Key::Done, Text::Done, 9..COLUMNS)];
const KEY_WIDTH: i32 = 17;
const KEY_HEIGHT: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter(char),
    Erase,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Win {
    #[n(0)]
    pub map: MapId,
    /// Under pad 1's name.
    #[n(1)]
    pub time: BestTime,
}

impl Win {
    /// The best time on its map, unless that is this one.
    fn beaten_by<'a>(&self, context: &PaintContext<'a>) -> Option<&'a BestTime> {
        context.best_time(context.maps.find(self.map)?).filter(|&best| *best != self.time)
    }

    fn paint_caption(&self, canvas: &mut Canvas, row: Rect, style: TextStyle, context: &PaintContext) {
        let title = context.maps.find(self.map).map_or("", |listing| &listing.title);
        canvas.text(
            row,
            style.centred(),
            canvas.texts.fill(Text::TimeOnMap, &[("time", &GameTime(self.time.milliseconds)), ("map", &title)]),
        );
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub enum Purpose {
    #[n(0)]
    Rename(#[n(0)] Cursor),
    #[n(1)]
    Sign(#[n(0)] Win),
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct NameEntry {
    #[n(0)]
    pub purpose: Purpose,
    #[n(1)]
    pub name: ScoreName,
    /// Until then the name is only an offer, which the first letter replaces.
    #[n(2)]
    pub edited: bool,
    #[n(3)]
    pub row: Cursor,
    #[n(4)]
    pub column: Cursor,
}

impl NameEntry {
    /// The cursor starts on Done, so that pressing on and on types nothing.
    fn new(purpose: Purpose, name: ScoreName) -> Self {
        Self { purpose, name, edited: false, row: Cursor::at(LETTERS.len()), column: Cursor::at(COLUMNS - 1) }
    }

    pub fn renaming(port: usize, name: ScoreName) -> Self {
        Self::new(Purpose::Rename(Cursor::at(port)), name)
    }

    pub fn signing(win: Win) -> Self {
        Self::new(Purpose::Sign(win), win.time.player)
    }

    /// The row of letters under the cursor, or `None` on the wide keys.
    fn letters(&self) -> Option<&[u8; COLUMNS]> {
        LETTERS.get(self.row.index(LETTERS.len() + 1)).copied()
    }

    fn wide_key(&self) -> usize {
        WIDE_KEYS.iter().take_while(|(.., columns)| columns.end <= self.column.index(COLUMNS)).count()
    }

    fn key(&self) -> Key {
        self.letters().map_or(WIDE_KEYS[self.wide_key()].0, |letters| Key::Letter(self.column.pick(letters).into()))
    }

    fn strike(&mut self, key: Key) -> Reply {
        let mut text = self.name.to_string();
        match key {
            Key::Letter(letter) if !self.edited => text = letter.into(),
            Key::Letter(letter) if text.chars().count() < MAX_LENGTH => text.push(letter),
            Key::Letter(_) => {}
            Key::Erase => _ = text.pop(),
            // The high scores keep nothing under an empty name.
            Key::Done if text.trim().is_empty() => {}
            Key::Done => return Reply::CloseAndAsk(self.command(ScoreName::new(text.trim()))),
        }
        self.name = ScoreName::new(&text);
        self.edited = true;
        Reply::Stay
    }

    fn command(&self, name: ScoreName) -> Command {
        match self.purpose {
            Purpose::Sign(win) => Command::Sign(win, name),
            Purpose::Rename(port) => Command::SetName(port.index(2), name),
        }
    }
}

impl MenuPage for NameEntry {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        match press {
            Press::Back => return Reply::Close,
            Press::Choose => return self.strike(self.key()),
            Press::Erase => return self.strike(Key::Erase),
            Press::Start => return self.strike(Key::Done),
            Press::Up | Press::Down => self.row.move_in_column(press, LETTERS.len() + 1),
            _ if self.letters().is_some() => self.column.move_in_row(press, COLUMNS),
            _ => {
                let mut key = Cursor::at(self.wide_key());
                key.move_in_row(press, WIDE_KEYS.len());
                self.column = Cursor::at(WIDE_KEYS[key.index(WIDE_KEYS.len())].2.start + 2);
            }
        }
        Reply::Stay
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        let hints = [("B", Text::TypeLetter), ("Y", Text::Erase), ("Start", Text::Done), ("A", Text::Cancel)];
        let heading = match self.purpose {
            Purpose::Sign(win) if win.beaten_by(context).is_none() => Text::BestTimeHeading,
            Purpose::Sign(_) => Text::NotABestTime,
            Purpose::Rename(_) => Text::YourName,
        };
        let body = canvas.dialog(heading, COLUMNS as i32 * KEY_WIDTH + 16, 6 * KEY_HEIGHT + 46, &hints);
        let (caption, style) = (body.row(0, 11), FAINT.centred());
        match self.purpose {
            Purpose::Rename(port) => {
                canvas.text(caption, style, canvas.texts.fill(Text::ForPad, &[("number", &(port.index(2) + 1))]))
            }
            Purpose::Sign(win) => win.paint_caption(canvas, caption, style, context),
        }

        let field = body.below(15).row(0, 24).inset(1, 0);
        canvas.plate(field, 3, [NIGHT; 2], FULL);
        canvas.outline(field, 3, EDGE);
        let (style, caret) = if self.edited { (ACCENT, "_") } else { (FAINT, "") };
        canvas.text(field.inset(4, 0), style.large().centred(), format_args!("{}{caret}", self.name));

        let texts = canvas.texts;
        let mut cap = |row: usize, columns: std::ops::Range<usize>, key: Key, label: &dyn std::fmt::Display| {
            let (from, width) = (columns.start as i32 * KEY_WIDTH, columns.len() as i32 * KEY_WIDTH);
            let rect = body.below(46).row(row, KEY_HEIGHT).column(from, width).inset(1, 1);
            canvas.plate(rect, 3, [STEEL; 2], 170);
            let style = canvas.cursor(rect, key == self.key(), PLAIN.centred());
            canvas.text(rect, style, label);
        };
        for (row, letters) in LETTERS.iter().enumerate() {
            for (column, letter) in letters.iter().map(|&letter| char::from(letter)).enumerate() {
                cap(row, column..column + 1, Key::Letter(letter), &letter);
            }
        }
        WIDE_KEYS.into_iter().for_each(|(key, label, columns)| cap(LETTERS.len(), columns, key, &texts.get(label)));
    }
}
