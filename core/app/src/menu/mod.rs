//! The menus: a stack of pages, of which the top one takes the presses and is painted.
//!
//! A menu changes nothing but itself. Whatever else is to happen, it asks for with a [`Command`].

mod cursor;
mod guard;
pub mod pages;
mod preview;

use minicbor::{Decode, Encode};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Bounded, GameData, ScoreName};
use openrf_sim::{Steering, World};

use crate::Role;
use crate::controls::Press;
use crate::flow::{Game, Report};
use crate::maps::{Listing, MapId, MapList, Medal, Skirmish};
use crate::opponent::Opponent;
use crate::records::{BestTime, Records};
use crate::state::Choices;
use crate::ui::Canvas;
pub use cursor::Cursor;
pub use pages::{Anchor, Win};
use pages::{
    Confirm, Controls, DeleteRow, Epilogue, LevelSelect, NameEntry, Pause, PlayerSetup, Results, Scores, SkirmishSetup,
    Strengths, Title,
};
pub use preview::Previews;

/// What a page may go by when it takes a press. The records are not here, because they must not steer the game.
pub struct Context<'a> {
    pub maps: &'a MapList,
    pub choices: &'a Choices,
}

/// What a page may show.
pub struct PaintContext<'a> {
    pub data: &'a GameData,
    pub maps: &'a MapList,
    pub choices: &'a Choices,
    pub records: &'a Records,
    /// The game that is under way behind the menu.
    pub battle: Option<(&'a Game, &'a World)>,
    pub netplay: Option<Role>,
}

impl<'a> PaintContext<'a> {
    pub fn best_time(&self, map: &Listing) -> Option<&'a BestTime> {
        self.records.times().get(&map.timed)
    }

    /// A medal is not saved by itself: it follows from the best time, however old that is.
    pub fn medal(&self, map: &Listing) -> Option<Medal> {
        self.best_time(map).map(|best| map.par(&self.data.program).medal(best.milliseconds))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(MapId, Opponent),
    PlayAgain {
        map: MapId,
        opponent: Opponent,
        is_swapped: bool,
    },
    OpenViewer,
    SetSkirmish(Skirmish),
    /// Gives the skirmish a random seed.
    DrawSeed,
    SetName(usize, ScoreName),
    SetSteering(usize, Steering),
    /// Puts another name to a time, if it is a best.
    Sign(Win, ScoreName),
    DeleteRow(Scores),
    Resume,
    Restart,
    SwapSides,
    Leave,
}

/// What a page makes of a press.
enum Reply {
    Stay,
    Open(Page),
    Replace(Page),
    Close,
    Ask(Command),
    CloseAndAsk(Command),
    OpenAndAsk(Page, Command),
    ReplaceAndAsk(Page, Command),
}

trait MenuPage {
    fn press(&mut self, press: Press, context: &Context) -> Reply;
    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews);
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub enum Page {
    #[n(0)]
    Title(#[n(0)] Title),
    #[n(1)]
    Strengths(#[n(0)] Strengths),
    #[n(2)]
    LevelSelect(#[n(0)] LevelSelect),
    #[n(3)]
    PlayerSetup(#[n(0)] PlayerSetup),
    #[n(4)]
    NameEntry(#[n(0)] NameEntry),
    #[n(5)]
    Scores(#[n(0)] Scores),
    #[n(6)]
    Controls(#[n(0)] Controls),
    #[n(7)]
    Pause(#[n(0)] Pause),
    #[n(8)]
    Confirm(#[n(0)] Confirm),
    #[n(9)]
    Results(#[n(0)] Results),
    #[n(10)]
    DeleteRow(#[n(0)] DeleteRow),
    #[n(11)]
    Epilogue(#[n(0)] Epilogue),
    #[n(12)]
    SkirmishSetup(#[n(0)] SkirmishSetup),
}

/// Evaluates `$body` with `$inner` bound to whichever page `$page` is.
macro_rules! with_page {
    ($page:expr, $inner:ident => $body:expr) => {
        match $page {
            Page::Title($inner) => $body,
            Page::Strengths($inner) => $body,
            Page::LevelSelect($inner) => $body,
            Page::PlayerSetup($inner) => $body,
            Page::NameEntry($inner) => $body,
            Page::Scores($inner) => $body,
            Page::Controls($inner) => $body,
            Page::Pause($inner) => $body,
            Page::Confirm($inner) => $body,
            Page::Results($inner) => $body,
            Page::SkirmishSetup($inner) => $body,
            Page::Epilogue($inner) => $body,
            Page::DeleteRow($inner) => $body,
        }
    };
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Menu {
    /// It never closes.
    #[n(0)]
    root: Page,
    #[n(1)]
    above: Bounded<Page, 2>,
}

impl Menu {
    pub fn on(root: Page, above: impl IntoIterator<Item = Page>) -> Self {
        Self { root, above: above.into_iter().collect() }
    }

    pub fn title() -> Self {
        Self::on(Page::Title(Title::default()), [])
    }

    pub fn pause(can_swap: bool, vehicle: Option<VehicleKind>) -> Self {
        Self::on(Page::Pause(Pause::new(can_swap, vehicle)), [])
    }

    /// The title, under the results of a game. A time is saved under `name`.
    pub fn results(report: Report, name: ScoreName) -> Self {
        Self::on(Page::Title(Title::default()), [Page::Results(Results::new(report, name))])
    }

    /// Call it in every step, before any press.
    pub fn step(&mut self, is_quiet: bool) {
        match self.above.last_mut() {
            Some(Page::Results(results)) => results.guard.step(is_quiet),
            Some(Page::Epilogue(epilogue)) => epilogue.guard.step(is_quiet),
            _ => {}
        }
    }

    pub fn is_at_root(&self) -> bool {
        self.above.is_empty()
    }

    pub fn press(&mut self, press: Press, context: &Context) -> Option<Command> {
        let top = self.above.last_mut().unwrap_or(&mut self.root);
        match with_page!(top, inner => inner.press(press, context)) {
            Reply::Stay => {}
            Reply::Open(page) => _ = self.above.try_push(page),
            Reply::Replace(page) => *top = page,
            Reply::Close => _ = self.above.pop(),
            Reply::Ask(command) => return Some(command),
            Reply::OpenAndAsk(page, command) => return self.above.try_push(page).ok().map(|()| command),
            Reply::ReplaceAndAsk(page, command) => {
                *top = page;
                return Some(command);
            }
            Reply::CloseAndAsk(command) => {
                self.above.pop()?;
                if let (Command::Sign(_, name), Some(Page::Results(results))) = (command, self.above.last_mut()) {
                    results.name = name;
                }
                return Some(command);
            }
        }
        None
    }

    pub fn paint(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews) {
        with_page!(self.above.last().unwrap_or(&self.root), inner => inner.paint(canvas, context, previews));
    }
}
