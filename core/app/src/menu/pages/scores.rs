//! The high-score tables.

use std::fmt::Display;

use openrf_data::TimeRecord;

use super::prelude::*;
use crate::records::{GameTime, Records};

const TABS: [&str; 2] = ["Best times", "Two players"];
const SHOWN: usize = 11;

/// A heading, the column's left side and width, and how it is aligned.
type Column = (&'static str, i32, i32, Align);

const TIME_COLUMNS: [Column; 4] = [
    ("LEVEL", 4, 30, Align::Centre),
    ("MAP", 44, 108, Align::Left),
    ("HOLDER", 156, 80, Align::Left),
    ("TIME", 236, 48, Align::Right),
];
const DUEL_COLUMNS: [Column; 4] = [
    ("PLAYER", 4, 88, Align::Right),
    ("WINS", 94, 56, Align::Centre),
    ("PLAYER", 152, 96, Align::Left),
    ("DRAWS", 250, 34, Align::Right),
];

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Scores {
    #[n(0)]
    tab: Cursor,
    #[n(1)]
    cursor: Cursor,
    /// The time of the game that has just been won.
    #[n(2)]
    latest: Option<u32>,
}

impl Scores {
    pub fn after_win(win: TimeRecord, records: &Records) -> Self {
        let cursor = Cursor::at(records.time_index(&win).unwrap_or(0));
        Self { tab: Cursor::at(0), cursor, latest: Some(win.milliseconds) }
    }

    pub fn after_duel(row: usize) -> Self {
        Self { tab: Cursor::at(1), cursor: Cursor::at(row), latest: None }
    }

    fn shows_times(&self) -> bool {
        self.tab.index(TABS.len()) == 0
    }

    fn count(&self, records: &Records) -> usize {
        if self.shows_times() { records.times().len() } else { records.duels().len() }
    }
}

impl Sheet for Scores {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        match press {
            Press::Back | Press::Choose | Press::Start => return Reply::Close,
            Press::Up | Press::Down => self.cursor.move_in_column(press, self.count(context.records)),
            Press::Erase => {}
            _ => {
                self.tab.move_in_row(press, TABS.len());
                self.cursor = Cursor::default();
            }
        }
        Reply::Stay
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context, _: &mut Previews) {
        canvas.page("High scores", &[("◀▶", "Table"), ("▲▼", "Scroll"), BACK]);
        if let Some(time) = self.latest {
            canvas.text(CORNER, ACCENT.right(), format_args!("Your time  {}", GameTime(time)));
        }
        canvas.tabs(&TABS, self.tab.index(TABS.len()));
        canvas.panel(BODY);

        let columns = if self.shows_times() { TIME_COLUMNS } else { DUEL_COLUMNS };
        let set_row = |canvas: &mut Canvas, row: Rect, style: Type, cells: [&dyn Display; 4]| {
            for ((_, from, width, align), cell) in columns.into_iter().zip(cells) {
                canvas.text(row.column(from, width), Type { align, ..style }, cell);
            }
        };
        let table = BODY.inset(6, 6).column(0, 288);
        set_row(canvas, table.row(0, ROW), ACCENT, columns.each_ref().map(|column| &column.0 as &dyn Display));
        canvas.fill(table.below(ROW + 1).row(0, 1), STEEL, FULL);

        let (list, count) = (table.below(ROW + 5), self.count(context.records));
        if count == 0 {
            let advice = if self.shows_times() { "Win a one-player map to set a time." } else { "No games yet." };
            canvas.text(list, FAINT.centred(), advice);
        }
        for (index, row, chosen) in canvas.list(list, SHOWN, self.cursor.index(count), count) {
            let style = canvas.cursor(row, chosen, PLAIN);
            if self.shows_times() {
                let time = &context.records.times()[index];
                let level: &dyn Display = if time.level == TimeRecord::CUSTOM_LEVEL { &"Own" } else { &time.level };
                let map = context.maps.title_of(time);
                set_row(canvas, row, style, [level, &map, &time.player, &GameTime(time.milliseconds)]);
            } else {
                let duel = &context.records.duels()[index];
                let wins = format_args!("{} : {}", duel.wins[0], duel.wins[1]);
                set_row(canvas, row, style, [&duel.names[0], &wins, &duel.names[1], &duel.draws]);
            }
        }
    }
}
