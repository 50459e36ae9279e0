//! The pause menu, and the question that guards a game from a slip of the thumb.

use openrf_data::program::vehicle::VehicleKind;

use super::prelude::*;
use super::{Controls, battle_status};

type Item = (Text, fn(&Pause) -> Reply);

const ITEMS: [Item; 5] = [
    (Text::Resume, |_| Reply::Ask(Command::Resume)),
    (Text::Restart, |_| Confirm::open(false)),
    (Text::SwapSides, |_| Reply::Ask(Command::SwapSides)),
    (Text::Controls, |pause| Reply::Open(Page::Controls(Controls::of(pause.vehicle)))),
    (Text::Leave, |_| Confirm::open(true)),
];
const BOTTOM: i32 = BODY.y + BODY.height;
const WITHOUT_SWAP: [Item; 4] = [ITEMS[0], ITEMS[1], ITEMS[3], ITEMS[4]];

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Pause {
    #[n(0)]
    cursor: Cursor,
    #[n(1)]
    can_swap: bool,
    /// What the player who paused is driving.
    #[n(2)]
    vehicle: Option<VehicleKind>,
}

impl Pause {
    pub fn new(can_swap: bool, vehicle: Option<VehicleKind>) -> Self {
        Self { cursor: Cursor::default(), can_swap, vehicle }
    }

    fn items(&self) -> &'static [Item] {
        if self.can_swap { &ITEMS } else { &WITHOUT_SWAP }
    }
}

impl MenuPage for Pause {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.cursor.move_in_column(press, self.items().len());
        match press {
            Press::Back | Press::Start => Reply::Ask(Command::Resume),
            Press::Choose => self.cursor.pick(self.items()).1(self),
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews) {
        let items = self.items();
        canvas.page(Text::Paused, &[CHOOSE, ("Start", Text::Resume)]);
        let panel = Rect::new(8, 31, 164, items.len() as i32 * ROW + 10);
        canvas.panel(panel);
        canvas.choices(panel.inset(5, 5), items.iter().map(|&(label, _)| label), self.cursor.index(items.len()));
        let below = panel.y + panel.height + 4;
        battle_status::paint(canvas, Rect::new(panel.x, below, panel.width, BOTTOM - below), context, previews);
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Confirm {
    #[n(0)]
    cursor: Cursor,
    /// Otherwise the game is to be restarted.
    #[n(1)]
    leaving: bool,
}

impl Confirm {
    fn open(leaving: bool) -> Reply {
        Reply::Open(Page::Confirm(Self { cursor: Cursor::default(), leaving }))
    }
}

impl MenuPage for Confirm {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.cursor.move_in_column(press, 2);
        match press {
            Press::Choose if self.cursor.index(2) == 1 => {
                Reply::Ask(if self.leaving { Command::Leave } else { Command::Restart })
            }
            Press::Choose | Press::Back | Press::Start => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let (heading, yes) =
            if self.leaving { (Text::AskLeave, Text::YesLeave) } else { (Text::AskRestart, Text::YesRestart) };
        let body = canvas.dialog(heading, 160, 3 * ROW + 3, &[CHOOSE, BACK]);
        canvas.label(body.row(0, ROW), FAINT.centred(), Text::BattleGivenUp);
        canvas.choices(body.below(ROW + 3), [Text::No, yes], self.cursor.index(2));
    }
}
