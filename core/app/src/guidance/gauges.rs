//! What the dashboard does not show: armour, where B will dock, and how much of a flag's ruin still stands.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_sim::bunker::Mode;

use super::sheet::{Sheet, ViewOnScreen};
use super::situation::{Driven, EnemyFlag, Situation};
use crate::ui::{AMBER, Colour, FULL, GREEN, PLAIN, Rect, STEEL, Text, TextStyle, key_width, text_width};

const RED: Colour = 0xff_5a48;
const ARMOUR_WIDTH: i32 = 44;
pub(super) const ARMOUR_PLATE: i32 = ARMOUR_WIDTH + 16;
/// Within this many pixels of the pad, its docking spot is marked.
const NEAR_THE_PAD: i32 = 56;
/// On the pad or its edge, where a player who stops means to dock.
pub(super) const AT_THE_PAD: i32 = 26;
const MOST_PIPS: i32 = 14;

/// `free` is the view from under the briefing down. Gives the first row under the armour.
pub(super) fn paint(sheet: &mut Sheet, view: ViewOnScreen, free: Rect, situation: &Situation) -> i32 {
    let is_playing = situation.army().screen.mode() == Mode::Playing;
    let Some(vehicle) = situation.vehicle.filter(|_| is_playing) else { return free.y };
    if let EnemyFlag::WalledIn { cell, hit_points } = situation.enemy_flag {
        walls(sheet, view, cell.centre(), hit_points);
    }
    if situation.is_near_pad(NEAR_THE_PAD) && situation.enemy_flag != EnemyFlag::Carried {
        docking(sheet, view, situation, vehicle);
    }
    let plate = Rect::new(free.x + 4, free.y + 3, ARMOUR_PLATE, 11);
    armour(sheet, plate, vehicle);
    plate.y + plate.height
}

/// A shield and a bar.
fn armour(sheet: &mut Sheet, plate: Rect, vehicle: Driven) {
    let (left, whole) = (i64::from(vehicle.state.hit_points().0), i64::from(vehicle.spec.hit_points.0).max(1));
    let colour = match 4 * left / whole {
        ..=0 => RED,
        1 => AMBER,
        _ => GREEN,
    };
    sheet.plate(plate);
    sheet.shield(plate.x + 6, plate.y + 5, colour);
    let bar = plate.inset(0, 3).column(12, ARMOUR_WIDTH);
    sheet.canvas.fill(bar, STEEL, FULL);
    // A vehicle that lives never looks empty.
    let length = (i64::from(ARMOUR_WIDTH) * left / whole).clamp(1, ARMOUR_WIDTH.into());
    sheet.canvas.fill(bar.column(0, length as i32), colour, FULL);
}

fn docking(sheet: &mut Sheet, view: ViewOnScreen, situation: &Situation, vehicle: Driven) {
    let Some(spot) = view.place_of(situation.pad()) else { return };
    let will_dock = situation.world.would_dock(situation.program, vehicle.slot);
    sheet.ring(spot, if will_dock { GREEN } else { PLAIN.colour });
    let has_stopped_beside_it = vehicle.body.speed == Fix::ZERO && situation.is_near_pad(AT_THE_PAD);
    // A vehicle that has just come up stands on the spot, and its driver has other plans.
    let has_driven = vehicle.state.fuel().int() < vehicle.spec.fuel.capacity - 1;
    if !(will_dock || has_stopped_beside_it && has_driven) {
        return;
    }
    let text = sheet.canvas.texts.get(if will_dock { Text::Dock } else { way_to_the_spot(situation, vehicle) });
    let button = if will_dock { key_width("B") + 3 } else { 0 };
    let width = button + text_width(text) + 2 * Sheet::PADDING;
    let sign = view.keep_inside(Rect::new(spot.0 as i32 - width / 2, spot.1 as i32 - 44, width, Sheet::ONE_LINE));
    sheet.plate(sign);
    if will_dock {
        sheet.canvas.key(sign.x + 2, sign.y + 1, "B");
    }
    let style = if will_dock { TextStyle::new(GREEN) } else { PLAIN };
    sheet.canvas.text(sign.column(button, width - button), style.centred(), text);
}

/// A vehicle is taller than the ring is wide, so the eye cannot tell which way it is off.
pub(super) fn way_to_the_spot(situation: &Situation, vehicle: Driven) -> Text {
    let off = (vehicle.body.position.bearing(situation.pad()) - vehicle.body.heading).wrapped();
    let off = off.min(Angle::CIRCLE - off);
    match off {
        _ if off < Angle::from_steps(8) => Text::ForwardToDock,
        _ if off > Angle::from_steps(24) => Text::BackToDock,
        _ => Text::TurnToDock,
    }
}

/// A pip for each hit point, since most hits on a ruin leave no mark.
fn walls(sheet: &mut Sheet, view: ViewOnScreen, centre: Vec3, hit_points: i32) {
    let Some((x, y)) = view.place_of(centre) else { return };
    let pips = hit_points.min(MOST_PIPS);
    let plate = view.keep_inside(Rect::new(x as i32 - 2 * pips - 2, y as i32 + 12, 4 * pips + 5, 9));
    sheet.plate(plate);
    (0..pips).for_each(|pip| sheet.canvas.fill(plate.inset(0, 2).column(3 + 4 * pip, 3), AMBER, FULL));
}
