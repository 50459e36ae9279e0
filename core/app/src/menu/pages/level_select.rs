//! The maps by difficulty, with a preview of each. None is locked.

use std::fmt::Display;

use openrf_data::Players;

use super::prelude::*;
use crate::maps::{Listing, MapId, MapList, OWN_GROUP};
use crate::opponent::Opponent;
use crate::records::{Counts, GameTime, WholeSeconds};

const SHOWN: usize = 11;
const WON: TextStyle = TextStyle::new(GREEN);
const LIST: Rect = BODY.column(0, 164);
const DETAILS: Rect = BODY.column(168, 136);

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct LevelSelect {
    #[n(0)]
    opponent: Opponent,
    /// If this machine does not offer it, the cursor is on the first map.
    #[n(1)]
    chosen: MapId,
}

/// The list that the cursor is in.
struct Listed<'a> {
    /// In order of group.
    maps: Vec<&'a Listing>,
    at: usize,
}

impl<'a> Listed<'a> {
    fn groups(&self) -> impl Iterator<Item = &[&'a Listing]> {
        self.maps.chunk_by(|a, b| a.group == b.group)
    }

    fn chosen(&self) -> Option<&'a Listing> {
        self.maps.get(self.at).copied()
    }

    /// The place of the chosen map's group among the groups.
    fn tab(&self) -> usize {
        self.groups().take_while(|group| group[0].group < self.maps[self.at].group).count()
    }

    fn paint_tabs(&self, canvas: &mut Canvas, context: &PaintContext) {
        let room = self.groups().count().max(9);
        for (index, maps) in self.groups().enumerate() {
            let style = if maps.iter().all(|map| context.best_time(map).is_some()) { WON } else { PLAIN };
            let label: &dyn Display =
                if maps[0].group == OWN_GROUP { &canvas.texts.get(Text::Own) } else { &maps[0].group };
            canvas.tab((index, room), index == self.tab(), style, label);
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext) {
        canvas.panel(LIST);
        let Some(group @ [first, ..]) = self.groups().nth(self.tab()) else { return };
        let inside = LIST.inset(6, 6).column(0, 148);
        let heading = inside.row(0, ROW).inset(4, 0);
        match first.group {
            OWN_GROUP => canvas.label(heading, ACCENT, Text::YourOwnMaps),
            level => canvas.text(heading, ACCENT, canvas.texts.fill(Text::LevelHeading, &[("level", &level)])),
        }
        if first.players() == Players::One {
            let won = group.iter().filter_map(|map| context.best_time(map)).count();
            canvas.text(
                heading,
                FAINT.right(),
                canvas.texts.fill(Text::MapsWon, &[("won", &won), ("count", &group.len())]),
            );
        }
        canvas.fill(inside.below(ROW + 1).row(0, 1), STEEL, FULL);

        for (index, row, chosen) in canvas.list(inside.below(ROW + 5), SHOWN, self.at, self.maps.len()) {
            let map = self.maps[index];
            let style = canvas.cursor(row, chosen, PLAIN);
            if map.group != OWN_GROUP {
                canvas.text(row.column(4, 6), if chosen { INK } else { ACCENT }, map.group);
            }
            canvas.text(row.column(16, 117), style, &map.title);
            if let medal @ Some(_) = context.medal(map) {
                canvas.small_medal(row.x + row.width - 14, row.y + 1, medal);
            }
        }
    }
}

impl LevelSelect {
    pub fn at(opponent: Opponent, chosen: MapId) -> Self {
        Self { opponent, chosen }
    }

    /// On the map that was last played or is next to be won.
    pub fn at_current(opponent: Opponent, context: &Context) -> Self {
        Self::at(opponent, context.choices.current_maps[opponent.players() as usize])
    }

    fn listed<'a>(&self, maps: &'a MapList) -> Listed<'a> {
        let mut maps: Vec<_> = maps.all().filter(|map| map.players() == self.opponent.players()).collect();
        maps.sort_by_key(|map| map.group);
        Listed { at: maps.iter().position(|map| map.id == self.chosen).unwrap_or(0), maps }
    }

    fn paint_details(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews) {
        canvas.panel(DETAILS);
        let inside = DETAILS.inset(8, 8);
        let Some(map) = self.listed(context.maps).chosen() else {
            return canvas.paragraph(inside, FAINT, canvas.texts.get(Text::NoSuchMaps));
        };
        previews.paint(canvas, inside.x, inside.y, map, context);

        let [first, second, third] = [0, 1, 2].map(|row| inside.below(Previews::SIDE + 4).row(row, 12));
        let texts = canvas.texts;
        let names = self.opponent.contestants(&context.choices.preferences);
        if map.players() == Players::Two {
            let Counts([won, lost, _]) = context.records.counts_between(names);
            canvas.fact(first, Text::Left, PLAIN, names[0].shown(texts));
            canvas.fact(second, Text::Right, PLAIN, names[1].shown(texts));
            return canvas.fact(third, Text::WinsSoFar, ACCENT, format_args!("{won} : {lost}"));
        }
        canvas.fact(first, Text::Par, PLAIN, WholeSeconds(map.par(&context.data.program).seconds.into()));
        if let Some(best) = context.best_time(map) {
            canvas.fact(second, Text::BestTime, ACCENT, GameTime(best.milliseconds));
            canvas.fact(third, Text::HeldBy, PLAIN, best.player);
        } else {
            canvas.fact(second, Text::BestTime, PLAIN, texts.get(Text::NotWonYet));
        }
    }
}

impl MenuPage for LevelSelect {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        let listed = self.listed(context.maps);
        let mut cursor = Cursor::at(listed.at);
        match press {
            Press::Back => return Reply::Close,
            Press::Choose | Press::Start => {
                return listed.chosen().map_or(Reply::Stay, |map| Reply::Ask(Command::Play(map.id, self.opponent)));
            }
            Press::Up | Press::Down => cursor.move_in_column(press, listed.maps.len()),
            Press::Erase => {}
            _ => {
                let (mut tab, count) = (Cursor::at(listed.tab()), listed.groups().count());
                tab.move_in_row(press, count);
                cursor = Cursor::at(listed.groups().take(tab.index(count)).map(<[_]>::len).sum());
            }
        }
        self.chosen = listed.maps.get(cursor.index(listed.maps.len())).map_or(self.chosen, |map| map.id);
        Reply::Stay
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews) {
        canvas.page(Text::ChooseAMap, &[("◀▶", Text::Level), ("▲▼", Text::Map), ("B", Text::Play), BACK]);
        canvas.label(CORNER, ACCENT.right(), self.opponent.name_of_game());
        let listed = self.listed(context.maps);
        listed.paint_tabs(canvas, context);
        listed.paint(canvas, context);
        self.paint_details(canvas, context, previews);
    }
}
