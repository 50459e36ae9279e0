//! The main menu, and the choice of a computer opponent.

use openrf_computer::Strength;

use super::prelude::*;
use super::{Anchor, Controls, LevelSelect, PlayerSetup, Scores, SkirmishSetup};
use crate::maps::Skirmish;
use crate::opponent::Opponent;

type Action = fn(&Context) -> Reply;

const ITEMS: [(Text, Action); 8] = [
    (Text::OnePlayer, |context| choose_map(Opponent::Nobody, context)),
    (Text::TwoPlayers, |context| choose_map(Opponent::Person, context)),
    (Text::AgainstTheComputer, |_| Reply::Open(Page::Strengths(Strengths { cursor: Cursor::at(1) }))),
    (Text::Skirmish, open_skirmish),
    (Text::NamesAndSteering, |_| Reply::Open(Page::PlayerSetup(PlayerSetup::default()))),
    (Text::HighScores, |_| Reply::Open(Page::Scores(Scores::at(Anchor::Times(None))))),
    (Text::Controls, |_| Reply::Open(Page::Controls(Controls::default()))),
    (Text::MapViewer, |_| Reply::Ask(Command::OpenViewer)),
];

fn choose_map(opponent: Opponent, context: &Context) -> Reply {
    Reply::Open(Page::LevelSelect(LevelSelect::at_current(opponent, context)))
}

/// The first visit has a random map, and later ones have the map that was left there.
fn open_skirmish(context: &Context) -> Reply {
    let page = Page::SkirmishSetup(SkirmishSetup::default());
    if context.choices.skirmish == Skirmish::default() {
        Reply::OpenAndAsk(page, Command::DrawSeed)
    } else {
        Reply::Open(page)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Title {
    #[n(0)]
    cursor: Cursor,
}

impl Title {
    pub fn at(index: usize) -> Self {
        Self { cursor: Cursor::at(index) }
    }
}

impl MenuPage for Title {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        self.cursor.move_in_column(press, ITEMS.len());
        if press.confirms() { self.cursor.pick(&ITEMS).1(context) } else { Reply::Stay }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let panel = Rect::centred(112, 132, ITEMS.len() as i32 * ROW + 6);
        canvas.panel(panel);
        canvas.choices(panel.inset(5, 3), ITEMS.map(|(label, _)| label), self.cursor.index(ITEMS.len()));
        canvas.hints(&[("▲▼", Text::Move), CHOOSE]);
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Strengths {
    #[n(0)]
    cursor: Cursor,
}

impl MenuPage for Strengths {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        self.cursor.move_in_column(press, Strength::ALL.len());
        match press {
            Press::Back => Reply::Close,
            _ if press.confirms() => choose_map(Opponent::Computer(self.cursor.pick(&Strength::ALL)), context),
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let body = canvas.dialog(Text::Opponent, 180, 4 * ROW + 4, &[CHOOSE, BACK]);
        canvas.choices(body, [Text::Recruit, Text::Soldier, Text::Veteran], self.cursor.index(Strength::ALL.len()));
        let advice = match self.cursor.pick(&Strength::ALL) {
            Strength::Recruit => Text::RecruitAdvice,
            Strength::Soldier => Text::SoldierAdvice,
            Strength::Veteran => Text::VeteranAdvice,
        };
        canvas.label(body.below(3 * ROW + 4), FAINT.centred(), advice);
    }
}
