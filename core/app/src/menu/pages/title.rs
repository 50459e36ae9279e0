//! The main menu, and the choice of a computer opponent.

use openrf_computer::Strength;

use super::prelude::*;
use super::{Anchor, Controls, LevelSelect, PlayerSetup, Scores};
use crate::opponent::Opponent;

type Action = fn(&Context) -> Reply;

const ITEMS: [(&str, Action); 7] = [
    ("One player", |context| choose_map(Opponent::Nobody, context)),
    ("Two players", |context| choose_map(Opponent::Person, context)),
    ("Against the computer", |_| Reply::Open(Page::Strengths(Strengths { cursor: Cursor::at(1) }))),
    ("Names and steering", |_| Reply::Open(Page::PlayerSetup(PlayerSetup::default()))),
    ("High scores", |_| Reply::Open(Page::Scores(Scores::at(Anchor::Times(None))))),
    ("Controls", |_| Reply::Open(Page::Controls(Controls::default()))),
    ("Map viewer", |_| Reply::Ask(Command::OpenViewer)),
];

fn choose_map(opponent: Opponent, context: &Context) -> Reply {
    Reply::Open(Page::LevelSelect(LevelSelect::at(opponent, context.choices.current_maps[opponent.players() as usize])))
}

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Title {
    #[n(0)]
    cursor: Cursor,
}

impl Sheet for Title {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        self.cursor.move_in_column(press, ITEMS.len());
        if press.confirms() { self.cursor.pick(&ITEMS).1(context) } else { Reply::Stay }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let panel = Rect::centred(118, 132, ITEMS.len() as i32 * ROW + 10);
        canvas.panel(panel);
        canvas.choices(panel.inset(5, 5), ITEMS.map(|(label, _)| label), self.cursor.index(ITEMS.len()));
        canvas.hints(&[("▲▼", "Move"), CHOOSE]);
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Strengths {
    #[n(0)]
    cursor: Cursor,
}

impl Sheet for Strengths {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        self.cursor.move_in_column(press, Strength::ALL.len());
        match press {
            Press::Back => Reply::Close,
            _ if press.confirms() => choose_map(Opponent::Computer(self.cursor.pick(&Strength::ALL)), context),
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let body = canvas.dialog("Opponent", 180, 4 * ROW + 4, &[CHOOSE, BACK]);
        canvas.choices(body, Strength::ALL.map(Strength::name), self.cursor.index(Strength::ALL.len()));
        let advice = match self.cursor.pick(&Strength::ALL) {
            Strength::Recruit => "For your first battles",
            Strength::Soldier => "For a fair fight",
            Strength::Veteran => "For when you know the game",
        };
        canvas.text(body.below(3 * ROW + 4), FAINT.centred(), advice);
    }
}
