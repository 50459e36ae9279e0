//! The tank: black tracks at both sides, and a pale turret with a long gun.

use super::kit::{self, DECK, FLANK, ROOF, UNDERSIDE, blank};
use crate::art::palette::{FIRE, RED, STEEL, WHITE};
use crate::art::{Canvas, Ramp, Shape, Sheet};
use crate::models::objects::tank;
use crate::models::slots::*;

const TRACK: f32 = 3.0;

pub fn paint(sheet: &mut Sheet) {
    let hull: [(Run, kit::Face); 5] =
        [(TANK_SIDE, side), (TANK_NOSE, nose), (TANK_GLACIS, glacis), (TANK_DECK, deck), (TANK_TAIL, tail)];
    kit::liveries(sheet, &hull);
    kit::liveries(
        sheet,
        &[
            (TURRET_BROW, brow),
            (TURRET_ROOF, roof),
            (TURRET_CHEEK, |team| turret_wall(5.0, team, FLANK + 0.08)),
            (TURRET_SIDE, turret_side),
            (TURRET_END, |team| turret_wall(7.0, team, FLANK - 0.04)),
            (BARREL, barrel),
            (MUZZLE, muzzle),
        ],
    );
    kit::sinking(
        sheet,
        &[
            (SINKING_TANK_DECK, deck, [5.5; 2]),
            (SINKING_TANK_ROOF, roof, [9.8; 2]),
            (SINKING_TRACKS, side, [5.5, 0.0]),
            (SINKING_TURRET, turret_side, [9.8, 5.5]),
            (SINKING_BARREL, barrel, [8.4, 6.6]),
        ],
    );
}

fn side(team: Ramp) -> Canvas {
    let mut side = blank(tank::FLANK[0], tank::FLANK[1]);
    let skirt = kit::outline(tank::PROFILE, tank::FLANK).within(Shape::rect(0.0, -1.0, 24.0, 3.2));
    side.belt([0.6, 23.2], 4.2, 6).fill(&skirt, |_: f32, y: f32| team.at(FLANK + 0.1 - y * 0.09));
    for seam in [9.0, 13.6, 18.2] {
        side.shade(&Shape::rect(seam, 0.0, 0.5, 2.2), 0.6);
    }
    side
}

/// A face across the hull, between the two tracks.
fn between_tracks(height: f32, team: Ramp, tone: f32) -> Canvas {
    let mut face = blank(16.0, height);
    face.at_both_sides(TRACK / 2.0, |face, x| face.tread(x - TRACK / 2.0, 0.0, TRACK, height));
    face.plate(&Shape::rect(TRACK - 0.3, -2.0, 16.6 - 2.0 * TRACK, height + 4.0), team, tone);
    face
}

fn nose(team: Ramp) -> Canvas {
    between_tracks(3.7, team, UNDERSIDE)
}

fn glacis(team: Ramp) -> Canvas {
    let mut glacis = between_tracks(5.4, team, DECK);
    glacis.at_both_sides(1.7, |face, x| face.plate(&Shape::rect(x - 1.7, -1.0, 3.4, 4.2), team, DECK));
    glacis.at_both_sides(4.6, |face, x| face.lamp((x, 3.9), 0.8, FIRE.at(0.95)));
    glacis.fill(&Shape::rounded(6.0, 0.7, 4.0, 1.1, 0.4), STEEL.at(0.1));
    glacis
}

fn deck(team: Ramp) -> Canvas {
    let mut deck = between_tracks(17.5, team, DECK);
    deck.at_both_sides(1.7, |deck, x| deck.plate(&Shape::rect(x - 1.7, 13.5, 3.4, 5.0), team, DECK));
    // The turret's shadow is round, so that it suits every angle.
    deck.shade(&Shape::circle((8.0, 6.5), 6.6), 0.6).louvres(4.0, 13.8, 8.0, 2.9);
    deck
}

fn tail(team: Ramp) -> Canvas {
    let mut tail = between_tracks(5.5, team, FLANK - 0.06);
    tail.at_both_sides(1.7, |tail, x| tail.plate(&Shape::rect(x - 1.7, -1.0, 3.4, 3.0), team, FLANK));
    tail.at_both_sides(4.6, |tail, x| tail.lamp((x, 1.5), 0.65, RED.at(0.6)));
    tail.bevel(&Shape::rounded(6.0, 0.8, 4.0, 2.0, 0.9), 0.9, STEEL.at(0.45));
    tail.erase(&Shape::rect(TRACK, 4.4, 16.0 - 2.0 * TRACK, 2.0));
    tail
}

/// The turret's top is two faces, so its plate runs out over the edge that they share.
fn turret_top(height: f32, plate_from: f32, team: Ramp, tone: f32) -> Canvas {
    let mut top = blank(9.0, height);
    top.plate(&Shape::rect(-0.3, plate_from, 9.6, height + 2.3), team, tone);
    top
}

fn brow(team: Ramp) -> Canvas {
    let mut brow = turret_top(4.0, -0.3, team, ROOF + 0.05);
    brow.fill(&Shape::rounded(5.6, 2.2, 2.0, 1.2, 0.4), STEEL.at(0.15));
    brow
}

fn roof(team: Ramp) -> Canvas {
    let mut roof = turret_top(7.0, -2.0, team, ROOF);
    roof.badge((4.5, 3.2), 2.9, team);
    roof
}

fn turret_wall(length: f32, team: Ramp, tone: f32) -> Canvas {
    let mut wall = blank(length, 4.3);
    wall.cover(|_: f32, y: f32| team.at(tone + 0.06 - y * 0.03 - if y > 3.5 { 0.25 } else { 0.0 }));
    wall
}

fn turret_side(team: Ramp) -> Canvas {
    let mut side = turret_wall(7.5, team, FLANK);
    side.fill(&Shape::rect(2.0, 0.8, 1.1, 2.3), WHITE).fill(&Shape::rect(4.0, 0.8, 1.1, 2.3), WHITE);
    side
}

/// From the muzzle to the mantlet, with the ridge at the top.
fn barrel(team: Ramp) -> Canvas {
    let mut barrel = blank(10.5, 2.0);
    barrel.cover(|x: f32, y: f32| match x {
        ..1.8 => STEEL.at(0.24 - y * 0.1),
        ..8.2 => STEEL.at(0.66 - y * 0.26),
        _ => team.at(FLANK - y * 0.12),
    });
    barrel
}

fn muzzle(_: Ramp) -> Canvas {
    let mut muzzle = blank(2.0, 2.0);
    muzzle.cover(STEEL.at(0.4)).fill(&Shape::circle((0.95, 0.95), 0.7), STEEL.at(0.0));
    muzzle
}
