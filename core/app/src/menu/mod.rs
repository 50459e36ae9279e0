//! The menus: a stack of pages, of which the top one takes the presses and is painted.
//!
//! A menu changes nothing but itself. Whatever else is to happen, it asks for with a [`Command`].

mod cursor;
mod pages;
mod preview;

use minicbor::{Decode, Encode};
use openrf_data::{Bounded, GameData, Players, TimeRecord};

use crate::atlas::{Listing, MapId, Maps};
use crate::content::Content;
use crate::controls::Press;
use crate::opponent::Opponent;
use crate::records::{Player, Preferences, Records};
use crate::state::{Choices, Library};
use crate::ui::Canvas;
use pages::{Confirm, Controls, LevelSelect, NameEntry, Pause, PlayerSetup, Scores, Strengths, Title};
pub use preview::Previews;

/// What the pages may look at.
pub struct Context<'a> {
    pub data: &'a GameData,
    pub maps: Maps<'a>,
    pub records: &'a Records,
    pub preferences: &'a Preferences,
    /// Where level select opens, for one player and for two.
    pub current_maps: [MapId; 2],
}

impl<'a> Context<'a> {
    pub fn new(content: &'a Content, library: &'a Library, choices: &'a Choices) -> Self {
        let Choices { preferences, current_maps } = choices;
        let (maps, records) = (content.maps(library), &library.records);
        Self { data: &content.data, maps, records, preferences, current_maps: *current_maps }
    }

    pub fn best_time(&self, map: &Listing) -> Option<&TimeRecord> {
        let index = self.records.time_index(&map.record).filter(|_| map.players == Players::One)?;
        self.records.times().get(index)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(MapId, Opponent),
    OpenViewer,
    SetPlayer(usize, Player),
    /// Player 1 has put a name to a best time.
    Sign(TimeRecord),
    Resume,
    Restart,
    SwapSides,
    Leave,
}

/// What a page makes of a press.
enum Reply {
    Stay,
    Open(Page),
    Close,
    Ask(Command),
    CloseAndAsk(Command),
}

trait Sheet {
    fn press(&mut self, press: Press, context: &Context) -> Reply;
    fn paint(&self, canvas: &mut Canvas, context: &Context, previews: &mut Previews);
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
enum Page {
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
}

/// Evaluates `$body` with `$sheet` bound to whichever page `$page` is.
macro_rules! with_sheet {
    ($page:expr, $sheet:ident => $body:expr) => {
        match $page {
            Page::Title($sheet) => $body,
            Page::Strengths($sheet) => $body,
            Page::LevelSelect($sheet) => $body,
            Page::PlayerSetup($sheet) => $body,
            Page::NameEntry($sheet) => $body,
            Page::Scores($sheet) => $body,
            Page::Controls($sheet) => $body,
            Page::Pause($sheet) => $body,
            Page::Confirm($sheet) => $body,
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
    fn on(root: Page, above: impl IntoIterator<Item = Page>) -> Self {
        Self { root, above: above.into_iter().collect() }
    }

    pub fn title() -> Self {
        Self::on(Page::Title(Title::default()), [])
    }

    pub fn pause(can_swap: bool) -> Self {
        Self::on(Page::Pause(Pause::new(can_swap)), [])
    }

    /// The title, under the best times with the map of `win` in view. A new best time is signed first.
    pub fn after_win(win: TimeRecord, records: &Records, is_best: bool) -> Self {
        let scores = Page::Scores(Scores::after_win(win, records));
        let entry = is_best.then(|| Page::NameEntry(NameEntry::signing(win)));
        Self::on(Page::Title(Title::default()), [scores].into_iter().chain(entry))
    }

    /// The title, under the tallies with row `row` in view.
    pub fn after_duel(row: usize) -> Self {
        Self::on(Page::Title(Title::default()), [Page::Scores(Scores::after_duel(row))])
    }

    pub fn is_at_root(&self) -> bool {
        self.above.is_empty()
    }

    pub fn press(&mut self, press: Press, context: &Context) -> Option<Command> {
        let top = self.above.last_mut().unwrap_or(&mut self.root);
        match with_sheet!(top, sheet => sheet.press(press, context)) {
            Reply::Stay => {}
            Reply::Open(page) => _ = self.above.try_push(page),
            Reply::Close => _ = self.above.pop(),
            Reply::Ask(command) => return Some(command),
            Reply::CloseAndAsk(command) => return self.above.pop().map(|_| command),
        }
        None
    }

    pub fn paint(&self, canvas: &mut Canvas, context: &Context, previews: &mut Previews) {
        with_sheet!(self.above.last().unwrap_or(&self.root), sheet => sheet.paint(canvas, context, previews));
    }
}
