//! The facts on the results page: why the game ended, its medal, its time, and what was lost and destroyed.

use openrf_sim::world::{Losses, Toll};

use super::prelude::*;
use crate::flow::{Report, Side, Verdict};
use crate::maps::{Listing, MapId, Medal, Par};
use crate::opponent::Opponent;
use crate::records::{BestTime, Counts, GameTime, WholeSeconds};

const REASON: Rect = Rect::new(8, 31, 304, 22);
const MEDAL: Rect = Rect::new(8, 57, 136, 98);
const TIMES: Rect = Rect::new(148, 57, 164, 62);
const LOSSES: Rect = Rect::new(148, 123, 164, 98);
const SIDE_COLUMN: i32 = 25;

type TollOf = fn(&Losses) -> Toll;
const TOLLS: [(Text, TollOf); 3] = [
    (Text::FlagBuildings, |losses| losses.flag_buildings),
    (Text::GunTowers, |losses| losses.towers),
    (Text::OtherStructures, |losses| losses.structures),
];

/// `time` is the game's, with the name that it would be saved under.
pub(super) fn paint(canvas: &mut Canvas, report: &Report, time: BestTime, context: &PaintContext) {
    let verdict = report.verdict(context.netplay);
    [REASON, MEDAL, TIMES, LOSSES].into_iter().for_each(|panel| canvas.panel(panel));
    let style = match verdict {
        Verdict::Victory | Verdict::VictoryOf(_) => TextStyle::new(GREEN),
        Verdict::FlagLostTo(_) | Verdict::NoJeepLeft => TextStyle::new(RED),
        Verdict::Draw => PLAIN,
    };
    canvas.text(
        REASON.inset(6, 0),
        style.centred(),
        report.reason(verdict, &context.choices.preferences, canvas.texts),
    );
    paint_losses(canvas, report);

    canvas.fact(times_row(0), Text::BattleTime, ACCENT, GameTime(report.milliseconds));
    let Some(listing) = context.maps.find(report.map) else { return };
    canvas.text(CORNER, ACCENT.right(), &listing.title);
    let par = listing.par(&context.data.program);
    canvas.fact(times_row(1), Text::Par, PLAIN, WholeSeconds(par.seconds.into()));
    paint_record(canvas, report, listing, time, context);
    if report.has_cheated {
        canvas.large_medal(MEDAL.x + MEDAL.width / 2, MEDAL.y + 7, None);
        return canvas.label(MEDAL.inset(3, 0).below(67).row(0, ROW), FAINT.centred(), Text::CheatedNoRecord);
    }
    paint_medal(canvas, verdict.is_victory().then(|| par.medal(report.milliseconds)), par);
}

fn times_row(index: usize) -> Rect {
    TIMES.inset(9, 5).row(index, ROW)
}

fn paint_record(canvas: &mut Canvas, report: &Report, listing: &Listing, time: BestTime, context: &PaintContext) {
    let (first, second, texts) = (times_row(2), times_row(3), canvas.texts);
    if report.opponent != Opponent::Nobody {
        let contestants = report.opponent.contestants(&context.choices.preferences);
        let Counts([won, lost, draws]) = context.records.counts_between(contestants);
        canvas.fact(first, Text::WinsSoFar, PLAIN, format_args!("{won} : {lost}"));
        return canvas.fact(second, Text::Draws, PLAIN, draws);
    }
    if let MapId::Random(recipe) = report.map {
        canvas.fact(first, Text::Level, PLAIN, recipe.level);
        return canvas.fact(second, Text::Seed, PLAIN, recipe.seed);
    }
    match context.best_time(listing) {
        None => canvas.fact(first, Text::BestTime, PLAIN, texts.get(Text::NotWonYet)),
        Some(best) => {
            let is_new = report.is_solo_win() && *best == time;
            let (label, style) =
                if is_new { (Text::NewBestTime, TextStyle::new(GREEN)) } else { (Text::BestTime, PLAIN) };
            canvas.fact(first, label, style, GameTime(best.milliseconds));
            canvas.fact(second, Text::HeldBy, style, best.player);
        }
    }
}

/// Under the medal stands what the next better one takes.
fn paint_medal(canvas: &mut Canvas, medal: Option<Medal>, par: Par) {
    canvas.large_medal(MEDAL.x + MEDAL.width / 2, MEDAL.y + 7, medal);
    let rows = MEDAL.inset(4, 0).below(67);
    canvas.label(
        rows.row(0, ROW),
        if medal.is_some() { ACCENT } else { PLAIN }.centred(),
        medal.map_or(Text::NoMedal, Medal::name),
    );
    let (advice, seconds) = match medal {
        Some(Medal::Gold) => (Text::WithinPar, 0),
        Some(Medal::Silver) => (Text::GoldWithin, par.seconds.into()),
        Some(Medal::Bronze) => (Text::SilverWithin, par.silver_seconds()),
        None => (Text::AnyWinEarnsOne, 0),
    };
    canvas.text(rows.row(1, ROW), FAINT.centred(), canvas.texts.fill(advice, &[("time", &WholeSeconds(seconds))]));
}

/// What a side destroyed is what the other side lost.
fn paint_losses(canvas: &mut Canvas, report: &Report) {
    let (inside, texts, [own, enemy]) = (LOSSES.inset(9, 6), canvas.texts, report.losses);
    let (upper, lower) = (inside, inside.below(2 * ROW + 8));
    canvas.fill(inside.below(2 * ROW + 3).row(0, 1), STEEL, FULL);
    canvas.label(upper.row(0, ROW), ACCENT, Text::LostHeading);
    canvas.label(lower.row(0, ROW), ACCENT, Text::DestroyedHeading);
    if report.opponent == Opponent::Nobody {
        canvas.fact(upper.row(1, ROW), Text::Vehicles, PLAIN, own.vehicles);
        for (index, (label, toll)) in (1..).zip(TOLLS) {
            let Toll { destroyed, total } = toll(&enemy);
            canvas.fact(
                lower.row(index, ROW),
                label,
                PLAIN,
                texts.fill(Text::SomeOf, &[("some", &destroyed), ("all", &total)]),
            );
        }
        return;
    }

    let labels = inside.width - 2 * SIDE_COLUMN;
    let cell = |row: Rect, side: Side| row.column(labels + side as i32 * SIDE_COLUMN, SIDE_COLUMN);
    let headings = match report.opponent {
        Opponent::Computer(_) => [Text::YouColumn, Text::ComputerColumn],
        _ => [Text::FirstPadColumn, Text::SecondPadColumn],
    };
    for side in Side::BOTH {
        canvas.label(cell(upper.row(0, ROW), side), ACCENT.right(), headings[side as usize]);
    }
    let mut line = |row: Rect, label: Text, counts: [u16; 2]| {
        canvas.label(row.column(0, labels), FAINT, label);
        Side::BOTH.into_iter().for_each(|side| canvas.text(cell(row, side), PLAIN.right(), counts[side as usize]));
    };
    line(upper.row(1, ROW), Text::Vehicles, [own.vehicles, enemy.vehicles]);
    for (index, (label, toll)) in (1..).zip(TOLLS) {
        line(lower.row(index, ROW), label, [toll(&enemy).destroyed, toll(&own).destroyed]);
    }
}
