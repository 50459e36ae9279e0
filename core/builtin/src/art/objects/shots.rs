//! Missiles, shells, grenades and mines.

use super::kit::{blank, panel};
use crate::art::palette::{FIRE, INK, OLIVE, RED, STEEL, TEAM, WHITE};
use crate::art::{Canvas, Color, Shape, Sheet, motifs, polar};
use crate::models::slots::*;

pub fn paint(sheet: &mut Sheet) {
    for (run, body, trim) in
        [(ROCKET, WHITE, RED.at(0.55)), (MISSILE, STEEL.at(0.35), FIRE.at(0.7)), (TORPEDO, RED.at(0.5), WHITE)]
    {
        sheet.fill(run, |_| missile(body, trim).cel());
    }
    sheet.fill(EXHAUST, |frame| exhaust([9.0, 6.5, 8.0, 5.5][frame]).cel());
    sheet.fill(MISSILE_SHADOW, |_| {
        blank(4.0, 10.0).fill(&Shape::taper((2.0, 1.0), (2.0, 8.0), 1.6, 3.2), WHITE).shadow()
    });
    sheet.fill(SHELL, |_| shell().cel());
    sheet.fill(SHELL_SHADOW, |_| blank(3.0, 3.0).fill(&Shape::circle((1.4, 1.4), 1.4), WHITE).shadow());
    sheet.fill(GRENADE, |place| grenade(TEAM[place / 12].at(0.65), (place % 12) as f32 / 12.0).cel());
    sheet.fill(MINE, |state| mine([RED.at(0.05), RED.at(0.55), FIRE.at(0.95)][state]).cel());
    sheet.fill(CRATE, |_| panel(6.0, 4.0, OLIVE, 0.7).fill(&Shape::rect(2.4, 0.4, 1.2, 3.2), FIRE.at(0.7)).cel());
}

/// The nose is to the left.
fn missile(body: Color, trim: Color) -> Canvas {
    let mut missile = blank(10.0, 4.0);
    let tube = Shape::taper((0.4, 2.0), (3.0, 2.0), 0.6, 2.3).with(Shape::rect(3.0, 0.85, 6.6, 2.3));
    missile.fill(&Shape::polygon(&[(5.5, 2.0), (8.6, 0.0), (10.0, 0.0), (10.0, 4.0), (8.6, 4.0)]), trim.lit(0.7));
    missile.fill(&tube.clone().grown(0.3), STEEL.at(0.1)).bevel(
        &tube,
        1.1,
        |x: f32, _: f32| if x < 3.2 { trim } else { body },
    );
    missile
}

/// A teardrop of fire, hottest in its middle, with an edge dark enough to show on sand.
fn flame(canvas: &mut Canvas, head: (f32, f32), tail: (f32, f32), width: f32) {
    for (share, heat) in [(1.0, 0.0), (0.75, 0.3), (0.5, 1.0)] {
        let end = (head.0 + (tail.0 - head.0) * share, head.1 + (tail.1 - head.1) * share);
        canvas.fill(&Shape::taper(head, end, width * share, 0.3), FIRE.at(heat));
    }
}

fn exhaust(length: f32) -> Canvas {
    let mut exhaust = blank(10.0, 4.0);
    flame(&mut exhaust, (1.8, 2.0), (length, 2.0), 3.4);
    exhaust
}

/// White heat in a black edge: the edge shows on sand and shallows, and the heat on grass, roads and the sea.
fn shell() -> Canvas {
    let (mut shell, head) = (blank(6.0, 12.0), (3.0, 3.0));
    shell.fill(&Shape::taper(head, (3.0, 11.4), 5.8, 1.0), INK);
    shell.fill(&Shape::taper(head, (3.0, 8.6), 3.6, 0.6), RED.at(0.55));
    shell.fill(&Shape::taper(head, (3.0, 4.6), 3.6, 2.0), WHITE);
    shell
}

/// A bomb with a stripe in its team's colour and a lit fuse.
fn grenade(stripe: Color, tumbled: f32) -> Canvas {
    let (mut grenade, middle) = (blank(6.0, 6.0), (2.9, 2.9));
    grenade.bevel(&Shape::circle(middle, 2.1), 2.1, STEEL.at(0.18));
    grenade.stain(&Shape::line(polar(middle, 3.0, tumbled + 0.25), polar(middle, 3.0, tumbled + 0.75), 1.1), stripe);
    grenade.fill(&Shape::circle(polar(middle, 2.2, tumbled), 0.8), FIRE.at(0.9));
    grenade
}

fn mine(lamp: Color) -> Canvas {
    let (mut mine, top) = (blank(12.0, 13.5), (6.0, 6.0));
    mine.fill(&Shape::circle((6.0, 7.8), 5.2), STEEL.at(0.08))
        .fill(&Shape::star((6.0, 6.6), 6.0, 3.6, 8), STEEL.at(0.2));
    mine.bevel(&Shape::circle(top, 4.7), 1.4, |x: f32, y: f32| motifs::hazard(x * 2.0, y * 2.0));
    mine.bevel(&Shape::circle(top, 3.2), 1.2, STEEL.at(0.3)).lamp((6.0, 5.4), 1.7, lamp);
    mine
}
