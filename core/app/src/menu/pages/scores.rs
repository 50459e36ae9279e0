//! The high-score tables, and the question before a row is deleted.

use std::fmt::Display;

use openrf_data::TimeRecord;

use super::prelude::*;
use crate::maps::{MapId, MapList};
use crate::records::{Change, Counts, GameTime, Pair, Records};

const TABS: [Text; 2] = [Text::BestTimes, Text::TwoPlayers];
const SHOWN: usize = 11;

/// A heading, the column's left side and width, and how it is aligned.
type Column = (Text, i32, i32, Align);

const TIME_COLUMNS: [Column; 4] = [
    (Text::LevelColumn, 4, 30, Align::Centre),
    (Text::MapColumn, 44, 108, Align::Left),
    (Text::HolderColumn, 156, 80, Align::Left),
    (Text::TimeColumn, 236, 48, Align::Right),
];
const DUEL_COLUMNS: [Column; 4] = [
    (Text::PlayerColumn, 4, 88, Align::Right),
    (Text::WinsColumn, 94, 56, Align::Centre),
    (Text::PlayerColumn, 152, 96, Align::Left),
    (Text::DrawsColumn, 250, 34, Align::Right),
];

/// A table, and the row in it that the cursor started on; `None` for its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum Anchor {
    #[n(0)]
    Times(#[n(0)] Option<MapId>),
    #[n(1)]
    Tallies(#[n(0)] Option<Pair>),
}

/// The state does not know the records, not even how many there are. So the cursor is a number of moves from an
/// anchor, and each machine works out which of its own rows that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Scores {
    #[n(0)]
    anchor: Anchor,
    #[n(1)]
    moves_down: i16,
}

impl Scores {
    pub fn at(anchor: Anchor) -> Self {
        Self { anchor, moves_down: 0 }
    }

    fn shows_times(&self) -> bool {
        matches!(self.anchor, Anchor::Times(_))
    }

    /// The cursor's row, and the number of rows.
    fn place(&self, records: &Records, maps: &MapList) -> (usize, usize) {
        let (times, tallies) = (records.times(), records.tallies());
        let (start, count) = match self.anchor {
            Anchor::Times(id) => {
                let listing = id.and_then(|id| maps.find(id));
                (listing.map_or(0, |listing| times.range(..&listing.timed).count()), times.len())
            }
            Anchor::Tallies(pair) => (pair.map_or(0, |pair| tallies.range(..pair).count()), tallies.len()),
        };
        ((start as isize + isize::from(self.moves_down)).rem_euclid(count.max(1) as isize) as usize, count)
    }

    /// What deletes the row under the cursor.
    pub(crate) fn deletion(&self, records: &Records, maps: &MapList) -> Option<Change> {
        let (row, _) = self.place(records, maps);
        if self.shows_times() {
            records.times().keys().nth(row).cloned().map(Change::DeleteTime)
        } else {
            records.tallies().keys().nth(row).copied().map(Change::DeleteTally)
        }
    }

    fn paint_cells(&self, canvas: &mut Canvas, row: Rect, style: TextStyle, cells: [&dyn Display; 4]) {
        let columns = if self.shows_times() { TIME_COLUMNS } else { DUEL_COLUMNS };
        for ((_, from, width, align), cell) in columns.into_iter().zip(cells) {
            canvas.text(row.column(from, width), TextStyle { align, ..style }, cell);
        }
    }

    /// A time whose map is not here is shown faintly, under its file's name.
    fn paint_row(&self, canvas: &mut Canvas, context: &PaintContext, index: usize, row: Rect, is_chosen: bool) {
        if let Some((map, time)) = context.records.times().iter().nth(index).filter(|_| self.shows_times()) {
            let level: &dyn Display =
                if map.level == TimeRecord::CUSTOM_LEVEL { &canvas.texts.get(Text::Own) } else { &map.level };
            let listing = context.maps.timed(map);
            let style = canvas.cursor(row, is_chosen, if listing.is_some() { PLAIN } else { FAINT });
            let title = listing.map_or_else(|| displayable(&map.name), |listing| listing.title.clone());
            self.paint_cells(canvas, row, style, [level, &title, &time.player, &GameTime(time.milliseconds)]);
        } else if let Some((Pair(pair), tally)) = context.records.tallies().iter().nth(index) {
            let (style, Counts([won, lost, draws])) = (canvas.cursor(row, is_chosen, PLAIN), tally.total());
            let [first, second] = pair.map(|contestant| contestant.shown(canvas.texts));
            self.paint_cells(canvas, row, style, [&first, &format_args!("{won} : {lost}"), &second, &draws]);
        }
    }
}

impl MenuPage for Scores {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        match press {
            Press::Back | Press::Choose | Press::Start => return Reply::Close,
            Press::Erase => return Reply::Open(Page::DeleteRow(DeleteRow { row: *self, cursor: Cursor::default() })),
            Press::Up => self.moves_down = self.moves_down.wrapping_sub(1),
            Press::Down => self.moves_down = self.moves_down.wrapping_add(1),
            _ => *self = Self::at(if self.shows_times() { Anchor::Tallies(None) } else { Anchor::Times(None) }),
        }
        Reply::Stay
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        canvas.page(Text::HighScores, &[("◀▶", Text::Table), ("▲▼", Text::Scroll), ("Y", Text::Delete), BACK]);
        canvas.tabs(&TABS, usize::from(!self.shows_times()));
        canvas.panel(BODY);

        let columns = if self.shows_times() { TIME_COLUMNS } else { DUEL_COLUMNS };
        let headings = columns.map(|column| canvas.texts.get(column.0));
        let table = BODY.inset(6, 6).column(0, 288);
        self.paint_cells(canvas, table.row(0, ROW), ACCENT, headings.each_ref().map(|heading| heading as &dyn Display));
        canvas.fill(table.below(ROW + 1).row(0, 1), STEEL, FULL);

        let (list, (cursor, count)) = (table.below(ROW + 5), self.place(context.records, context.maps));
        if count == 0 {
            let advice = if self.shows_times() { Text::NoTimesYet } else { Text::NoGamesYet };
            canvas.label(list, FAINT.centred(), advice);
        }
        for (index, row, is_chosen) in canvas.list(list, SHOWN, cursor, count) {
            self.paint_row(canvas, context, index, row, is_chosen);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct DeleteRow {
    #[n(0)]
    row: Scores,
    #[n(1)]
    cursor: Cursor,
}

impl MenuPage for DeleteRow {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.cursor.move_in_column(press, 2);
        match press {
            Press::Choose if self.cursor.index(2) == 1 => Reply::CloseAndAsk(Command::DeleteRow(self.row)),
            Press::Choose | Press::Back | Press::Start => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        let body = canvas.dialog(Text::AskDelete, 304, 3 * ROW + 6, &[CHOOSE, BACK]);
        match self.row.place(context.records, context.maps) {
            (_, 0) => canvas.label(body.row(0, ROW), FAINT.centred(), Text::TableIsEmpty),
            (index, _) => self.row.paint_row(canvas, context, index, body.row(0, ROW), false),
        }
        canvas.choices(body.below(ROW + 6).inset(80, 0), [Text::No, Text::YesDelete], self.cursor.index(2));
    }
}
