//! The end of the campaign: a last word, and the medal of every map.

use super::prelude::*;
use crate::maps::Medal;
use crate::menu::guard::Guard;
use crate::records::WholeSeconds;

const STORY: Rect = Rect::new(8, 31, 304, 58);
const MEDALS: Rect = Rect::new(8, 93, 304, 128);
/// With five rows, a retail disc's hundred maps.
const MOST_IN_A_ROW: usize = 20;
const MOST_ROWS: usize = 5;
const PITCH: i32 = 14;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Epilogue {
    #[n(0)]
    pub guard: Guard,
}

impl MenuPage for Epilogue {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        if !self.guard.is_up() && (press.confirms() || press == Press::Back) { Reply::Close } else { Reply::Stay }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        canvas.page(Text::TheWarIsOver, if self.guard.is_up() { &[] } else { &[("B", Text::MainMenu)] });
        let medals = context.maps.campaign().map(|map| context.medal(map));
        let (count, won) = (medals.clone().count(), medals.clone().flatten().count());
        let count_of = |kind| medals.clone().filter(|&medal| medal == Some(kind)).count();

        canvas.panel(STORY);
        let story = STORY.inset(10, 7);
        canvas.paragraph(story, PLAIN, canvas.texts.get(Text::Epilogue));
        let what_is_left = match (won == count, count_of(Medal::Gold) == count) {
            (_, true) => Text::EpilogueAllGold,
            (true, _) => Text::EpilogueAllWon,
            _ => Text::EpilogueMapsLeft,
        };
        canvas.label(story.row(3, 11), ACCENT, what_is_left);

        canvas.panel(MEDALS);
        let inside = MEDALS.inset(10, 6);
        canvas.text(inside.row(0, ROW), ACCENT, canvas.texts.fill(Text::MapsWon, &[("won", &won), ("count", &count)]));
        for (index, kind) in (0..).zip(Medal::ALL) {
            let place = inside.row(0, ROW).column(inside.width - 36 * (3 - index), 36);
            canvas.small_medal(place.x, place.y + 1, Some(kind));
            canvas.text(place.column(15, 21), PLAIN, count_of(kind));
        }
        canvas.fill(inside.below(ROW + 3).row(0, 1), STEEL, FULL);

        let rows = count.div_ceil(MOST_IN_A_ROW).clamp(1, MOST_ROWS);
        let columns = count.div_ceil(rows).clamp(1, MOST_IN_A_ROW) as i32;
        let (left, top) = (162 - columns * PITCH / 2, inside.y + 60 - rows as i32 * PITCH / 2);
        for (index, medal) in (0..rows as i32 * columns).zip(medals.clone()) {
            canvas.small_medal(left + index % columns * PITCH, top + index / columns * PITCH, medal);
        }

        canvas.fill(inside.below(inside.height - ROW - 3).row(0, 1), STEEL, FULL);
        let times = context.maps.campaign().filter_map(|map| context.best_time(map));
        let seconds = times.map(|best| best.milliseconds / 1000).sum();
        canvas.fact(inside.below(inside.height - ROW), Text::BestTimesTogether, PLAIN, WholeSeconds(seconds));
    }
}
