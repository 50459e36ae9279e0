//! What is written over the map viewer and the attract mode.

use openrf_data::Players;

use crate::maps::{MapId, OWN_GROUP};
use crate::menu::PaintContext;
use crate::ui::{ACCENT, AMBER, BACK, Canvas, FAINT, FULL, NIGHT, PLAIN, Rect};

/// With no dashboard in it, it is only clutter, so the caption covers it.
const STATUS_BAR: Rect = Rect::SCREEN.below(152);

pub fn viewer(canvas: &mut Canvas, id: MapId, context: &PaintContext) {
    canvas.fill(STATUS_BAR, NIGHT, FULL);
    canvas.fill(STATUS_BAR.row(0, 1), AMBER, FULL);
    canvas.hints(&[("D-pad", "Move"), ("B", "Faster"), ("L  R", "Map"), BACK]);
    let Some((index, map)) = context.maps.all().enumerate().find(|(_, map)| map.id == id) else { return };
    let panel = Rect::centred(164, 304, 50);
    canvas.panel(panel);
    let inside = panel.inset(10, 5);
    canvas.text(inside.row(0, 24), PLAIN.large(), &map.title);

    let facts = inside.below(26).row(0, 13);
    let players = if map.players() == Players::One { "One player" } else { "Two players" };
    match map.group {
        OWN_GROUP => canvas.text(facts, ACCENT, format_args!("{players}  ·  Your own")),
        level => canvas.text(facts, ACCENT, format_args!("{players}  ·  Level {level}")),
    }
    canvas.text(facts, FAINT.right(), format_args!("{} of {}", index + 1, context.maps.all().count()));
}

pub fn attract(canvas: &mut Canvas) {
    canvas.hints(&[("Start", "Play")]);
}
