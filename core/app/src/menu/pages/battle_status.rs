//! How a paused battle stands: the map, the time, what is left in the bunker, and each player's steering.

use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::world::UNLIMITED;
use openrf_sim::{Team, World};

use super::controls::vehicle_name;
use super::player_setup::describe;
use super::prelude::*;
use crate::clock::battle_milliseconds;
use crate::flow::Game;
use crate::records::GameTime;

const MAP_PANEL: Rect = Rect::new(176, 31, 136, 190);
const STOCK_COLUMN: i32 = 30;

/// The time and the stock go into `panel`, and the map beside it.
pub(super) fn paint(canvas: &mut Canvas, panel: Rect, context: &PaintContext, previews: &mut Previews) {
    let Some((game, world)) = context.battle else { return };
    paint_stock(canvas, panel, game, world);

    canvas.panel(MAP_PANEL);
    let inside = MAP_PANEL.inset(8, 8);
    if let Some(listing) = context.maps.find(game.map) {
        canvas.text(CORNER, ACCENT.right(), &listing.title);
        previews.paint(canvas, inside.x, inside.y, listing, context);
        previews.mark_battle(canvas, inside.x, inside.y, world);
    }
    let rows = inside.below(Previews::SIDE + 4);
    canvas.label(rows.row(0, ROW), FAINT, Text::Steering);
    for (index, (team, port)) in people(game, world).enumerate() {
        let (row, name) = (rows.row(1 + index, ROW), describe(world.army(team).steering).0);
        canvas.text(row.column(0, 36), FAINT, canvas.texts.fill(Text::PadHeading, &[("number", &(port + 1))]));
        canvas.label(row.column(38, row.width - 38), PLAIN.right(), name);
    }
}

/// The teams that a pad drives, with its port. The computer's stock is not shown.
fn people(game: &Game, world: &World) -> impl Iterator<Item = (Team, usize)> {
    world.playing_teams().filter_map(|team| Some((team, game.drivers[team.index()].port()?)))
}

fn paint_stock(canvas: &mut Canvas, panel: Rect, game: &Game, world: &World) {
    canvas.panel(panel);
    let inside = panel.inset(9, 7);
    canvas.label(inside.row(0, ROW), FAINT, Text::BattleTime);
    canvas.text(inside.row(0, ROW), ACCENT.right(), GameTime(battle_milliseconds(world)));
    canvas.fill(inside.below(ROW + 4).row(0, 1), STEEL, FULL);

    let (table, count) = (inside.below(ROW + 8), people(game, world).count() as i32);
    let names = table.column(0, table.width - count * STOCK_COLUMN);
    canvas.label(names.row(0, ROW), FAINT, Text::InTheBunker);
    for kind in VehicleKind::ALL {
        canvas.label(names.row(1 + kind as usize, ROW), PLAIN, vehicle_name(kind));
    }
    for (index, (team, port)) in (0..).zip(people(game, world)) {
        let column = table.column(names.width + index * STOCK_COLUMN, STOCK_COLUMN);
        if count > 1 {
            canvas.text(column.row(0, ROW), FAINT.right(), port + 1);
        }
        for (row, stock) in (1..).zip(world.army(team).stock) {
            match stock {
                UNLIMITED => canvas.label(column.row(row, ROW), PLAIN.right(), Text::Unlimited),
                0 => canvas.text(column.row(row, ROW), FAINT.right(), 0),
                left => canvas.text(column.row(row, ROW), PLAIN.right(), left),
            }
        }
    }
}
