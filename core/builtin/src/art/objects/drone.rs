//! The drone: a dark pod with one red eye, inside a ring in its team's colour.

use super::kit::{FLANK, ROOF, blank, panel};
use crate::art::palette::{FIRE, RED, STEEL, TEAM, WHITE};
use crate::art::{Canvas, Mode, Ramp, Shape, Sheet, polar};
use crate::models::slots::*;

const MIDDLE: (f32, f32) = (13.0, 13.0);

pub fn paint(sheet: &mut Sheet) {
    sheet.fill(DRONE_TOP, |team| panel(6.0, 6.5, TEAM[team], ROOF).lamp((3.0, 3.2), 1.1, RED.at(0.6)).cel());
    sheet.fill(DRONE_FACE, |_| {
        panel(8.0, 5.0, STEEL, 0.2)
            .lamp((4.0, 2.5), 1.9, RED.at(0.55))
            .fill(&Shape::circle((4.0, 2.5), 0.8), FIRE.at(0.9))
            .cel()
    });
    sheet.fill(DRONE_SIDE, |_| panel(9.0, 5.0, STEEL, 0.3).fill(&Shape::rect(1.0, 2.0, 7.0, 1.0), RED.at(0.55)).cel());
    sheet.fill(DRONE_DUCT, |team| duct(TEAM[team]).cel());
    sheet.fill(DRONE_RIM, |team| panel(9.6, 4.5, TEAM[team], FLANK).lamp((4.8, 2.2), 0.9, FIRE.at(0.9)).cel());
    let gun = Shape::line((0.8, 1.7), (6.0, 1.7), 1.4).with(Shape::rounded(5.0, 0.0, 6.0, 3.4, 1.0));
    sheet.fill(DRONE_GUN, |_| blank(11.0, 3.4).bevel(&gun, 0.8, STEEL.at(0.25)).cel());
    sheet.fill(DRONE_ROTOR, |_| fan().cel().in_mode(Mode::Blend));
    sheet.fill(DRONE_SHADOW, |_| duct(TEAM[0]).fill(&Shape::circle(MIDDLE, 6.0), WHITE).shadow());
}

fn duct(team: Ramp) -> Canvas {
    let mut duct = blank(26.0, 26.0);
    for strut in [0.125, 0.375] {
        duct.fill(&Shape::line(polar(MIDDLE, 10.0, strut), polar(MIDDLE, -10.0, strut), 1.6), STEEL.at(0.2));
    }
    // The ring's own shade, seen from any side, gives it depth.
    duct.fill(&Shape::circle(MIDDLE, 10.4).stroke(5.0), team.at(0.15)).bevel(
        &Shape::circle(MIDDLE, 10.6).stroke(3.2),
        1.0,
        team.at(ROOF - 0.06),
    );
    for mark in [-0.06, 0.06] {
        duct.stain(&Shape::line(polar(MIDDLE, 9.0, mark), polar(MIDDLE, 13.0, mark), 1.6), WHITE);
    }
    duct
}

/// Two of four blades. The engine turns the fan by a quarter of a circle, again and again.
fn fan() -> Canvas {
    let (mut half, hub) = (Canvas::world(22.0, 11.0), (11.0, 11.0));
    for blade in [-0.125, 0.125] {
        half.fill(&Shape::polygon(&[hub, polar(hub, 10.0, blade - 0.06), polar(hub, 10.0, blade + 0.06)]), WHITE);
    }
    half
}
