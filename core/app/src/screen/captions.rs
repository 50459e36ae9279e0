//! What is written over the map viewer, the attract mode and the end sequence.

use openrf_data::Players;

use crate::Dashboard;
use crate::flow::Report;
use crate::maps::{MapId, OWN_GROUP};
use crate::menu::PaintContext;
use crate::ui::{
    ACCENT, AMBER, BACK, Canvas, FAINT, FULL, HINT_BAR, NIGHT, PLAIN, RED, Rect, Text, TextStyle, key_width, text_width,
};

/// With no dashboard in it, it is only clutter, so the caption covers it.
const STATUS_BAR: Rect = Rect::SCREEN.below(152);

pub fn viewer(canvas: &mut Canvas, id: MapId, dashboard: Dashboard, context: &PaintContext) {
    if dashboard == Dashboard::Bar {
        let bar = STATUS_BAR.across(canvas.stage);
        canvas.fill(bar, NIGHT, FULL);
        canvas.fill(bar.row(0, 1), AMBER, FULL);
    }
    canvas.hints(&[(canvas.texts.get(Text::DPad), Text::Move), ("B", Text::Faster), ("L  R", Text::Map), BACK]);
    let Some((index, map)) = context.maps.all().enumerate().find(|(_, map)| map.id == id) else { return };
    let panel = Rect::centred(164, 304, 50);
    canvas.panel(panel);
    let inside = panel.inset(10, 5);
    canvas.text(inside.row(0, 24), PLAIN.large(), &map.title);

    let facts = inside.below(26).row(0, 13);
    let players = if map.players() == Players::One { Text::OnePlayer } else { Text::TwoPlayers };
    let players = canvas.texts.get(players);
    match map.group {
        OWN_GROUP => canvas.text(facts, ACCENT, canvas.texts.fill(Text::OwnMapFacts, &[("players", &players)])),
        level => {
            canvas.text(facts, ACCENT, canvas.texts.fill(Text::MapFacts, &[("players", &players), ("level", &level)]))
        }
    }
    canvas.text(
        facts,
        FAINT.right(),
        canvas.texts.fill(Text::PlaceInList, &[("place", &(index + 1)), ("count", &context.maps.all().count())]),
    );
}

pub fn attract(canvas: &mut Canvas) {
    canvas.hints(&[("Start", Text::Play)]);
}

pub fn defeat(canvas: &mut Canvas, report: &Report, context: &PaintContext) {
    let verdict = report.verdict(context.netplay);
    canvas.label(Rect::centred(80, 304, 34), TextStyle { size: 3, ..TextStyle::new(RED).centred() }, verdict.heading());
    canvas.fill(Rect::centred(118, 160, 1), RED, FULL);
    let reason = report.reason(verdict, &context.choices.preferences, canvas.texts);
    canvas.text(Rect::centred(126, 304, 13), PLAIN.centred(), reason);
    press_to_go_on(canvas);
}

/// In a corner, since a bar would cut into a banner.
pub fn press_to_go_on(canvas: &mut Canvas) {
    let width = key_width("B") + text_width(canvas.texts.get(Text::Continue)) + 12;
    let corner = HINT_BAR.column(HINT_BAR.width - width, width);
    canvas.fill(corner, NIGHT, FULL);
    let after = canvas.key(corner.x + 3, corner.y + 2, "B");
    canvas.label(Rect { x: after + 4, ..corner }, FAINT, Text::Continue);
}
