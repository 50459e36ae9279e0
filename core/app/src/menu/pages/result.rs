//! What follows a one-player win. It takes the same presses whether or not the time is a best, since netplay peers
//! have different records.

use super::NameEntry;
use super::prelude::*;
use crate::maps::MapId;
use crate::records::{BestTime, GameTime};

const CHOICES: [Text; 2] = [Text::Continue, Text::SignWithAnotherName];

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
    pub fn beaten_by<'a>(&self, context: &PaintContext<'a>) -> Option<&'a BestTime> {
        context.best_time(context.maps.find(self.map)?).filter(|&best| *best != self.time)
    }

    pub fn paint_caption(&self, canvas: &mut Canvas, row: Rect, style: TextStyle, context: &PaintContext) {
        let title = context.maps.find(self.map).map_or("", |listing| &listing.title);
        canvas.text(
            row,
            style.centred(),
            canvas.texts.fill(Text::TimeOnMap, &[("time", &GameTime(self.time.milliseconds)), ("map", &title)]),
        );
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct WinResult {
    #[n(0)]
    win: Win,
    #[n(1)]
    cursor: Cursor,
}

impl WinResult {
    pub fn new(win: Win) -> Self {
        Self { win, cursor: Cursor::default() }
    }
}

impl MenuPage for WinResult {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.cursor.move_in_column(press, CHOICES.len());
        match press {
            _ if press.confirms() && self.cursor.index(CHOICES.len()) == 1 => {
                Reply::Replace(Page::NameEntry(NameEntry::signing(self.win)))
            }
            Press::Choose | Press::Start | Press::Back => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        let better = self.win.beaten_by(context);
        let heading = if better.is_some() { Text::MapWon } else { Text::BestTimeHeading };
        let body = canvas.dialog(heading, 220, 4 * ROW + 6, &[CHOOSE]);
        self.win.paint_caption(canvas, body.row(0, ROW), ACCENT, context);
        let (line, style) = (body.row(1, ROW), FAINT.centred());
        match better {
            Some(best) => canvas.text(
                line,
                style,
                canvas.texts.fill(Text::BestBy, &[("time", &GameTime(best.milliseconds)), ("player", &best.player)]),
            ),
            None => canvas.text(line, style, canvas.texts.fill(Text::SavedAs, &[("player", &self.win.time.player)])),
        }
        for (index, label) in CHOICES.into_iter().enumerate() {
            let row = body.below(2 * ROW + 6).row(index, ROW);
            let style = if index == 1 && better.is_some() { FAINT } else { PLAIN };
            let style = canvas.cursor(row, index == self.cursor.index(CHOICES.len()), style.centred());
            canvas.label(row, style, label);
        }
    }
}
