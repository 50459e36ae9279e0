//! The laughing skull, with the tally of lost vehicles or a spectator's crossed-out icons.

use openrf_data::cels::{CROSS, SKULLS};
use openrf_data::math::Fix;
use openrf_data::program::hud::{Hud, Point, Tally};
use openrf_sim::Team;
use openrf_sim::bunker::{FlyBack, Mode, Skull, Spectating};
use openrf_sim::world::Army;

use super::pen::{Pen, pixels, size};

/// Of each team's skull.
const MOUTHS: i32 = 7;
const TALLY_THRESHOLD: Fix = Fix(0x2000);
const MAX_ICONS: i32 = 8;
const ICONS_IN_A_ROW: i32 = 4;

/// Paints nothing in a mode that has no skull.
pub(super) fn paint(pen: &mut Pen, centre: Point, army: &Army, team: Team) {
    let screen = &army.screen;
    let hud = &pen.data.program.hud;
    let (clock, tally_level) = match screen.mode() {
        Mode::FlyBack(FlyBack::Waiting | FlyBack::Fading) => (screen.laugh_clock(), Fix::ZERO),
        Mode::FlyBack(_) if screen.laugh_clock() > Fix::ZERO => (screen.laugh_clock(), screen.skull().icon_level()),
        Mode::FlyBack(_) => (screen.laugh_clock(), Fix::ZERO),
        Mode::Spectating(Spectating::TallyFading) => (screen.laugh_clock(), -screen.icon_fade()),
        Mode::Spectating(_) => (Fix::ZERO, Fix::ZERO),
        _ => return,
    };
    if !screen.shows_world() {
        pen.shade(0xffff - screen.fade().0.clamp(0, 0xffff));
    }
    pen.quad(cel(hud, clock, team), corners(hud, screen.skull(), centre));

    let chin = centre + Point { x: Fix::ZERO, y: Fix::HALF * size(&pen.data.art, SKULLS).1 };
    if tally_level >= TALLY_THRESHOLD {
        let kind = screen.last_kind() as usize;
        let tally = &hud.tallies[kind];
        for (at, is_lost) in icons(tally, chin, army.starting_stock[kind], army.stock[kind]) {
            pen.place(tally.cel, at);
            if is_lost {
                pen.place(CROSS, at + tally.cross_offset);
            }
        }
    }
    if matches!(screen.mode(), Mode::Spectating(Spectating::Brightening | Spectating::Watching)) {
        for (cel, (x, y)) in hud.spectator_cels.into_iter().zip(hud.spectator_offsets) {
            let at = chin + pixels(-35, 10) + pixels(x.into(), y.into());
            pen.stamp(cel, at);
            pen.stamp(CROSS, at + pixels(4, 7));
        }
    }
}

/// Each player sees the other side's skull. The retail mouths end in zeros, which the last frame of a lost game
/// reaches: team 0 then sees its own skull, and team 1 a huge cross.
pub(super) fn cel(hud: &Hud, clock: Fix, team: Team) -> i32 {
    let mouth = hud.skull_mouth_frames.get((clock.int() & 63) as usize).copied().unwrap_or(1);
    CROSS + i32::from(mouth) + if team == Team::FIRST { MOUTHS } else { 0 }
}

pub(super) fn corners(hud: &Hud, skull: Skull, centre: Point) -> [Point; 4] {
    let (cos, sin) = skull.spin().stepped_cos_sin();
    let [cos, sin, minus_sin] = [cos, sin, -sin].map(|factor| skull.zoom() * factor);
    hud.skull_corners.map(|Point { x, y }| centre + Point { x: x * cos + y * minus_sin, y: x * sin + y * cos })
}

/// Where each icon goes, in centred rows, and whether it is crossed out.
pub(super) fn icons(tally: &Tally, chin: Point, starting: u8, stock: u8) -> impl Iterator<Item = (Point, bool)> {
    let count = i32::from(starting).min(MAX_ICONS);
    (0..count).map(move |icon| {
        let row = icon / ICONS_IN_A_ROW;
        let column = icon % ICONS_IN_A_ROW;
        let in_row = (count - row * ICONS_IN_A_ROW).min(ICONS_IN_A_ROW);
        let x = ((chin.x * 2 - tally.column_step * in_row) >> 1) + tally.column_step * column;
        (Point { x, y: chin.y + tally.dy + tally.row_step * row }, i32::from(stock) < count - icon)
    })
}
