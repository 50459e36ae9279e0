//! What follows every game. It takes the same presses whoever won and whatever the records say, since netplay peers
//! differ in both.

use arrayvec::ArrayVec;
use openrf_data::ScoreName;

use super::prelude::*;
use super::{Epilogue, LevelSelect, NameEntry, SkirmishSetup, Win, report_card};
use crate::flow::Report;
use crate::maps::{MapId, MapList};
use crate::menu::guard::Guard;
use crate::opponent::Opponent;
use crate::records::BestTime;

const CHOICES: Rect = Rect::new(8, 159, 136, 62);

#[derive(Clone, Copy)]
enum Choice {
    NextMap(MapId),
    Epilogue,
    Retry,
    Rematch,
    Sign,
    ChooseAMap,
    NewSkirmish,
}

impl Choice {
    fn label(self) -> Text {
        match self {
            Self::NextMap(_) => Text::NextMap,
            Self::Epilogue => Text::Continue,
            Self::Retry => Text::Retry,
            Self::Rematch => Text::Rematch,
            Self::Sign => Text::SignWithAnotherName,
            Self::ChooseAMap => Text::ChooseAMap,
            Self::NewSkirmish => Text::NewSkirmish,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Results {
    #[n(0)]
    report: Report,
    /// What the time is saved under, if it is a best.
    #[n(1)]
    pub name: ScoreName,
    #[n(2)]
    cursor: Cursor,
    #[n(3)]
    pub guard: Guard,
}

impl Results {
    pub fn new(report: Report, name: ScoreName) -> Self {
        Self { report, name, cursor: Cursor::default(), guard: Guard::default() }
    }

    fn time(&self) -> BestTime {
        BestTime { player: self.name, milliseconds: self.report.milliseconds }
    }

    fn choices(&self, maps: &MapList) -> ArrayVec<Choice, 4> {
        let (Report { map, opponent, .. }, is_won) = (self.report, self.report.is_solo_win());
        let is_last = maps.campaign().last().is_some_and(|last| last.id == map);
        let onwards = maps.after(map).map(Choice::NextMap).or(is_last.then_some(Choice::Epilogue));
        let again = if opponent == Opponent::Nobody { Choice::Retry } else { Choice::Rematch };
        let other = if map.is_random() { Choice::NewSkirmish } else { Choice::ChooseAMap };
        [onwards.filter(|_| is_won), Some(again), self.report.sets_a_time().then_some(Choice::Sign), Some(other)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl MenuPage for Results {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        if self.guard.is_up() {
            return Reply::Stay;
        }
        let (Report { map, opponent, is_swapped, .. }, choices) = (self.report, self.choices(context.maps));
        self.cursor.move_in_column(press, choices.len());
        match self.cursor.pick(&choices) {
            _ if press == Press::Back => Reply::Close,
            _ if !press.confirms() => Reply::Stay,
            Choice::NextMap(next) => Reply::Ask(Command::Play(next, opponent)),
            Choice::Epilogue => Reply::Replace(Page::Epilogue(Epilogue::default())),
            Choice::Retry | Choice::Rematch => Reply::Ask(Command::PlayAgain { map, opponent, is_swapped }),
            Choice::Sign => Reply::Open(Page::NameEntry(NameEntry::signing(Win { map, time: self.time() }))),
            Choice::NewSkirmish => {
                Reply::ReplaceAndAsk(Page::SkirmishSetup(SkirmishSetup::default()), Command::DrawSeed)
            }
            Choice::ChooseAMap => Reply::Replace(Page::LevelSelect(LevelSelect::at_current(opponent, context))),
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        let hints: &[Hint] = if self.guard.is_up() { &[] } else { &[CHOOSE, ("A", Text::MainMenu)] };
        canvas.page(self.report.verdict(context.netplay).heading(), hints);
        report_card::paint(canvas, &self.report, self.time(), context);

        canvas.panel(CHOICES);
        let choices = self.choices(context.maps);
        let rows = CHOICES.inset(5, (CHOICES.height - choices.len() as i32 * ROW) / 2);
        // The cursor comes when presses start to count.
        let cursor = if self.guard.is_up() { choices.len() } else { self.cursor.index(choices.len()) };
        canvas.choices(rows, choices.into_iter().map(Choice::label), cursor);
    }
}
