//! The lift and the flag.

use std::f32::consts::TAU;

use super::kit::blank;
use crate::art::palette::{FIRE, STEEL, STONE, TEAM, WHITE};
use crate::art::{Canvas, Color, Ramp, Shape, Sheet, ground, motifs};
use crate::models::objects::fittings::{FLAG_FRAME, FLAG_POLE};
use crate::models::slots::*;

pub fn paint(sheet: &mut Sheet) {
    // The doors are the two halves of the closed pad. They start 5 from the middle, and so overlap by 3 each.
    for (run, from, overlap) in [(LIFT_WEST_DOOR, 3.0, 13.0), (LIFT_EAST_DOOR, 13.0, 0.0)] {
        sheet.fill(run, |team| {
            let mut door = Canvas::fine(16.0, 31.0);
            door.draw(&ground::closed_pad(TEAM[team]), -from, -0.5).erase(&Shape::rect(overlap, -1.0, 3.0, 33.0)).cel()
        });
    }
    for (run, light) in [(SHAFT_BACK, 1.0), (SHAFT_WEST, 0.6), (SHAFT_EAST, 0.85)] {
        sheet.fill(run, |_| shaft_wall(light).cel());
    }
    sheet.fill(LIFT_PLATFORM, |team| platform(TEAM[team]).cel());
    sheet.fill(LIFT_STRIP, |_| Canvas::fine(32.0, 3.0).cover(motifs::hazard).cel());

    for run in [FLAG_STANDING, FLAG_CARRIED] {
        sheet.fill(run, |place| flag(TEAM[place / 13], place % 13).cel());
    }
    sheet
        .fill(FLAG_FOOT, |_| blank(8.0, 8.0).bevel(&Shape::circle((4.0, 4.0), 3.6), 2.0, STONE.at(0.7)).rim(0.5).cel());
}

fn shaft_wall(light: f32) -> Canvas {
    let mut wall = Canvas::fine(31.0, 34.0);
    wall.cover(|x: f32, y: f32| STONE.at(if y % 6.0 < 0.5 || (x - 15.5).abs() < 0.3 { 0.3 } else { 0.5 }));
    wall.at_both_sides(5.0, |wall, x| wall.tread(x - 1.2, 0.0, 2.4, 34.0));
    wall.map(|_, y, colour| colour.lit(light * (1.0 - y / 44.0)));
    for depth in [4.0, 16.0, 28.0] {
        wall.at_both_sides(10.0, |wall, x| wall.lamp((x, depth), 0.9, FIRE.at(0.8)));
    }
    wall
}

/// Tread plate, with a ring in the team's colour and a bolt in each corner.
fn platform(team: Ramp) -> Canvas {
    let mut platform = Canvas::fine(31.0, 28.5);
    platform.cover(STEEL.at(0.46));
    for (column, row) in (0..110_u8).map(|stud| (stud % 11, stud / 11)) {
        let (x, y) = (3.0 + 2.5 * f32::from(column), 3.0 + 2.5 * f32::from(row));
        let slant = if (column + row) % 2 == 0 { 0.5 } else { -0.5 };
        platform.bevel(&Shape::line((x - 0.5, y - slant), (x + 0.5, y + slant), 0.7), 0.35, STEEL.at(0.54));
    }
    let ring = Shape::circle((15.5, 14.0), 11.0).stroke(1.8);
    platform.fill(&ring.clone().grown(0.3), STEEL.at(0.25)).fill(&ring, team.at(0.6));
    platform.bevel(&Shape::rect(0.0, 0.0, 31.0, 28.5).stroke(2.4), 0.6, STEEL.at(0.22));
    for y in [3.2, 25.3] {
        platform.at_both_sides(3.7, |platform, x| platform.moulding(&Shape::circle((x, y), 0.8), 0.8, STEEL.at(0.75)));
    }
    platform
}

/// The cloth rises over four frames, waves over six, and falls over three.
fn flag(team: Ramp, frame: usize) -> Canvas {
    const CLOTH: (f32, f32) = (14.5, 9.5);
    const HOIST: f32 = 2.6;
    let lifted = [0.0, 0.3, 0.6, 0.85, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.75, 0.5, 0.22][frame];
    let mut cloth = blank(CLOTH.0, CLOTH.1);
    cloth.plate(&Shape::rect(0.0, 0.0, CLOTH.0, CLOTH.1), team, 0.6).fill(&motifs::star((6.6, 5.0), 3.9), WHITE);
    cloth.fill(&Shape::rect(CLOTH.0 - 2.4, 0.4, 1.6, CLOTH.1 - 0.8), WHITE);

    let mut flag = Canvas::fine(FLAG_FRAME.1[0], FLAG_FRAME.1[1]);
    flag.map(|x, y, _| {
        let along = (x - FLAG_POLE) / (0.3 + 0.7 * lifted);
        let (wave, slope) = libm::sincosf(along * 0.55 - frame as f32 / 6.0 * TAU);
        let droop = along * (0.55 * (1.0 - lifted) + 0.03) + wave * (0.2 + along * 0.085);
        cloth.sample(along, y - HOIST - droop).lit(0.97 - slope * 0.16)
    });
    let pole = |x: f32, _: f32| -> Color { STEEL.at(if x < FLAG_POLE { 0.95 } else { 0.3 }) };
    flag.fill(&Shape::rect(FLAG_POLE - 0.67, 2.0, 1.34, 19.4), pole).bevel(
        &Shape::circle((FLAG_POLE, 1.5), 1.3),
        1.3,
        FIRE.at(0.68),
    );
    flag
}
