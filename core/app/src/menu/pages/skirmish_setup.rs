//! Choosing a random map, and whom to play it against.

use openrf_computer::Strength;
use openrf_maps::DIFFICULTIES;

use super::prelude::*;
use crate::maps::Skirmish;
use crate::opponent::Opponent;
use crate::records::WholeSeconds;

const SETTINGS: Rect = Rect::new(8, 31, 164, 112);
const HELP: Rect = Rect::new(8, 147, 164, 74);
const DETAILS: Rect = Rect::new(176, 31, 136, 190);
const DIGIT_WIDTH: i32 = 9;

const OPPONENTS: [Opponent; 5] = [
    Opponent::Nobody,
    Opponent::Person,
    Opponent::Computer(Strength::Recruit),
    Opponent::Computer(Strength::Soldier),
    Opponent::Computer(Strength::Veteran),
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Play,
    Opponent,
    Level,
    Seed,
    AnotherMap,
}

const ROWS: [Row; 5] = [Row::Play, Row::Opponent, Row::Level, Row::Seed, Row::AnotherMap];

/// What it sets is in the session's choices, so that it is still there after the game.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct SkirmishSetup {
    #[n(0)]
    cursor: Cursor,
    /// The digit of the seed that is being dialled, from the left.
    #[n(1)]
    digit: Option<Cursor>,
}

/// The place after `at` among `count`, or the one before for a press to the left.
fn turned(at: usize, press: Press, count: usize) -> usize {
    let mut cursor = Cursor::at(at);
    cursor.move_in_row(if press == Press::Choose { Press::Right } else { press }, count);
    cursor.index(count)
}

/// What a digit of the seed is worth, and the digit.
fn seed_digit(seed: u32, place: usize) -> (u32, u32) {
    let weight = 10_u32.pow((Skirmish::SEED_DIGITS - 1 - place) as u32);
    (weight, seed / weight % 10)
}

impl SkirmishSetup {
    fn dial(&mut self, mut place: Cursor, press: Press, seed: u32) -> u32 {
        place.move_in_row(press, Skirmish::SEED_DIGITS);
        self.digit = (!press.confirms() && press != Press::Back).then_some(place);
        let (weight, digit) = seed_digit(seed, place.index(Skirmish::SEED_DIGITS));
        let step = match press {
            Press::Up => 1,
            Press::Down => 9,
            _ => return seed,
        };
        seed % Skirmish::SEEDS - digit * weight + (digit + step) % 10 * weight
    }

    fn paint_seed(&self, canvas: &mut Canvas, row: Rect, style: TextStyle, seed: u32) {
        canvas.label(row, style, Text::Seed);
        for place in 0..Skirmish::SEED_DIGITS {
            let cell = row.column(row.width - (Skirmish::SEED_DIGITS - place) as i32 * DIGIT_WIDTH, DIGIT_WIDTH);
            let is_dialled = self.digit.is_some_and(|digit| digit.index(Skirmish::SEED_DIGITS) == place);
            let style = canvas.cursor(cell, is_dialled, style.centred());
            canvas.text(cell, style, seed_digit(seed, place).1);
        }
    }

    fn paint_row(&self, canvas: &mut Canvas, rect: Rect, row: Row, skirmish: Skirmish) {
        let style = canvas.cursor(rect, self.digit.is_none() && self.cursor.pick(&ROWS) == row, PLAIN);
        let inside = rect.inset(5, 0);
        match row {
            Row::Play => canvas.label(inside, style.centred(), Text::Play),
            Row::Opponent => {
                canvas.text(inside, style, '◀');
                canvas.label(inside.inset(6, 0), style.centred(), skirmish.opponent.name_of_game());
                canvas.text(inside, style.right(), '▶');
            }
            Row::Level => {
                canvas.label(inside, style, Text::Level);
                canvas.text(inside, style.right(), format_args!("◀  {}  ▶", skirmish.level));
            }
            Row::Seed => self.paint_seed(canvas, inside, style, skirmish.seed),
            Row::AnotherMap => canvas.label(inside, style.centred(), Text::AnotherMap),
        }
    }
}

impl MenuPage for SkirmishSetup {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        let mut skirmish = context.choices.skirmish;
        if let Some(place) = self.digit {
            skirmish.seed = self.dial(place, press, skirmish.seed);
        } else {
            self.cursor.move_in_column(press, ROWS.len());
            match (press, self.cursor.pick(&ROWS)) {
                (Press::Back, _) => return Reply::Close,
                (Press::Start, _) | (Press::Choose, Row::Play) => {
                    return Reply::Ask(Command::Play(skirmish.map(), skirmish.opponent));
                }
                (Press::Erase, _) | (Press::Choose, Row::AnotherMap) => return Reply::Ask(Command::DrawSeed),
                (Press::Up | Press::Down, _) | (_, Row::Play | Row::AnotherMap) => {}
                (_, Row::Opponent) => {
                    let at = OPPONENTS.iter().position(|&opponent| opponent == skirmish.opponent).unwrap_or(0);
                    skirmish.opponent = OPPONENTS[turned(at, press, OPPONENTS.len())];
                }
                (_, Row::Level) => {
                    skirmish.level =
                        1 + turned(skirmish.level.saturating_sub(1).into(), press, DIFFICULTIES.len()) as u8;
                }
                (_, Row::Seed) => self.digit = Some(Cursor::default()),
            }
        }
        if skirmish == context.choices.skirmish { Reply::Stay } else { Reply::Ask(Command::SetSkirmish(skirmish)) }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, previews: &mut Previews) {
        let (skirmish, row) = (context.choices.skirmish, self.cursor.pick(&ROWS));
        let hints: &[Hint] = match row {
            _ if self.digit.is_some() => &[("◀▶", Text::Digit), ("▲▼", Text::Change), ("B", Text::Done)],
            Row::Opponent | Row::Level => &[("◀▶", Text::Change), ("Start", Text::Play), BACK],
            Row::Seed => &[("B", Text::Change), ("Start", Text::Play), BACK],
            Row::Play | Row::AnotherMap => &[CHOOSE, ("Y", Text::AnotherMap), BACK],
        };
        canvas.page(Text::Skirmish, hints);
        [SETTINGS, HELP, DETAILS].into_iter().for_each(|panel| canvas.panel(panel));
        for (index, row) in ROWS.into_iter().enumerate() {
            self.paint_row(canvas, SETTINGS.inset(6, 6).row(index, 20).inset(0, 3), row, skirmish);
        }
        let help = match row {
            Row::Play | Row::AnotherMap => Text::SkirmishHelp,
            Row::Opponent => Text::SkirmishOpponentHelp,
            Row::Level => Text::SkirmishLevelHelp,
            Row::Seed => Text::SeedHelp,
        };
        canvas.paragraph(HELP.inset(10, 8), FAINT, canvas.texts.get(help));

        let Some(listing) = context.maps.find(skirmish.map()) else { return };
        let inside = DETAILS.inset(8, 8);
        canvas.text(CORNER, ACCENT.right(), &listing.title);
        previews.paint(canvas, inside.x, inside.y, listing, context);
        let (facts, counts) = (inside.below(Previews::SIDE + 4), listing.map.counts);
        canvas.fact(
            facts.row(0, ROW),
            Text::Par,
            ACCENT,
            WholeSeconds(listing.par(&context.data.program).seconds.into()),
        );
        let stock = [(Text::Tank, counts.tanks), (Text::Jeep, counts.jeeps), (Text::Helicopter, counts.helicopters)];
        for (index, (label, count)) in (1..).zip(stock) {
            count
                .into_iter()
                .for_each(|count| canvas.fact(facts.row(index, ROW), label, PLAIN, format_args!("× {count}")));
        }
    }
}
