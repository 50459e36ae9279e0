//! The support vehicle: a glazed cab in front, and three white rockets with red noses behind.

use super::kit::{self, DECK, FLANK, ROOF, UNDERSIDE, blank, panel};
use crate::art::palette::{FIRE, RED, STEEL, WHITE};
use crate::art::{Canvas, Ramp, Shape, Sheet, motifs};
use crate::models::objects::msv;
use crate::models::slots::*;

pub fn paint(sheet: &mut Sheet) {
    kit::liveries(
        sheet,
        &[
            (MSV_SIDE, side),
            (MSV_GRILLE, grille),
            (MSV_WINDSCREEN, windscreen),
            (MSV_ROOF, roof),
            (MSV_CAB_BACK, |team| panel(14.0, 4.4, team, FLANK - 0.08)),
            (MSV_BED, bed),
            (MSV_TAIL, tail),
            (MSV_RACK_SIDE, rack_side),
            (MSV_TRAY, tray),
            (MSV_PEDESTAL, pedestal),
        ],
    );
    kit::sinking(
        sheet,
        &[
            (SINKING_MSV_DECK, bed, [5.2; 2]),
            (SINKING_MSV_ROOF, roof, [9.6; 2]),
            (SINKING_CAB, |team| panel(14.0, 9.6, team, FLANK).draw(&windscreen(team), 0.0, 0.0).clone(), [9.6, 0.0]),
            (SINKING_ROCKETS, |_| rockets(3), [10.0; 2]),
        ],
    );
    sheet.fill(MSV_ROCKETS, |fewer| rockets(fewer + 1).cel());
}

fn side(team: Ramp) -> Canvas {
    let mut side = blank(msv::FLANK[0], msv::FLANK[1]);
    let body = kit::outline(msv::PROFILE, msv::FLANK)
        .without(Shape::rect(9.8, 6.4, 16.0, 4.0).with(Shape::rect(0.0, 7.8, 10.0, 3.0)));
    // The bracket that carries the launcher. The pedestal's two faces close the space between the brackets.
    let bracket = Shape::polygon(&[(15.5, 0.3), (21.5, 0.3), (23.5, 5.0), (13.5, 5.0)]);
    side.plate(&bracket, STEEL, 0.4).lamp((18.5, 2.2), 0.9, STEEL.at(0.75));
    side.fill(&Shape::rect(2.0, 6.0, 21.0, 2.4), STEEL.at(0.08)).belt([10.2, 24.4], 3.8, 4).plate(&body, team, FLANK);
    side.window(&Shape::polygon(&[(3.7, 1.2), (7.6, 1.2), (7.6, 3.7), (2.2, 3.7)]));
    side.fill(&Shape::circle((4.8, 7.4), 2.9).within(Shape::rect(0.0, 0.0, 10.0, 7.8)), STEEL.at(0.04))
        .wheel((4.8, 7.3), 2.3);
    side
}

fn grille(team: Ramp) -> Canvas {
    let mut front = blank(14.0, 5.6);
    front.at_both_sides(1.4, |front, x| front.tread(x - 1.4, 3.0, 2.8, 2.6));
    front.plate(&Shape::rect(0.0, -1.0, 14.0, 4.8), team, FLANK).louvres(4.0, 0.5, 6.0, 2.4);
    front.at_both_sides(2.1, |front, x| front.lamp((x, 1.6), 0.9, FIRE.at(0.95)));
    front.fill(&Shape::rect(0.0, 3.2, 14.0, 1.0), STEEL.at(0.7));
    front
}

fn windscreen(team: Ramp) -> Canvas {
    let mut screen = panel(14.0, 4.7, team, DECK);
    screen.at_both_sides(3.9, |screen, x| screen.window(&Shape::rounded(x - 2.6, 0.8, 5.2, 3.0, 0.5)));
    screen
}

fn roof(team: Ramp) -> Canvas {
    let mut roof = panel(14.0, 6.1, team, ROOF);
    roof.badge((7.0, 3.1), 2.4, team).at_both_sides(2.3, |roof, x| roof.lamp((x, 2.0), 0.7, RED.at(0.6)));
    roof
}

fn bed(team: Ramp) -> Canvas {
    let mut bed = panel(14.0, 15.0, team, DECK);
    bed.shade(&Shape::rounded(1.8, 2.5, 10.4, 11.5, 1.5), 0.6).louvres(3.0, 0.6, 8.0, 1.6);
    bed
}

fn tail(team: Ramp) -> Canvas {
    let mut tail = blank(14.0, 5.2);
    tail.at_both_sides(1.6, |tail, x| tail.tread(x - 1.6, 1.0, 3.2, 4.2));
    tail.fill(&Shape::rect(3.0, 2.0, 8.0, 2.0), team.at(UNDERSIDE - 0.1)).plate(
        &Shape::rect(0.0, -0.5, 14.0, 3.2),
        team,
        FLANK,
    );
    tail.fill(&Shape::rect(3.5, 0.5, 7.0, 1.5), |x: f32, y: f32| motifs::hazard(x * 2.5, y * 2.5));
    tail.at_both_sides(1.7, |tail, x| tail.lamp((x, 1.2), 0.6, RED.at(0.6)));
    tail
}

fn rack_side(team: Ramp) -> Canvas {
    let mut rack = blank(12.5, 3.0);
    rack.plate(&Shape::polygon(&[(0.0, 3.2), (0.0, 2.0), (4.0, 0.4), (12.5, 0.4), (12.5, 3.2)]), team, DECK);
    rack
}

/// A rail for each rocket.
fn tray(_: Ramp) -> Canvas {
    let mut tray = panel(12.0, 12.5, STEEL, 0.28);
    for x in [2.0, 6.0, 10.0] {
        tray.bevel(&Shape::line((x, 1.4), (x, 11.1), 1.2), 0.6, STEEL.at(0.65));
    }
    tray
}

fn pedestal(_: Ramp) -> Canvas {
    let mut pedestal = panel(12.0, 3.8, STEEL, 0.3);
    let ram = |x: f32| Shape::line((x, 0.0), (x, 3.8), 1.2);
    pedestal.at_both_sides(3.0, |pedestal, x| pedestal.bevel(&ram(x), 0.6, STEEL.at(0.7)));
    pedestal
}

/// From above. The left one is fired first.
fn rockets(count: usize) -> Canvas {
    let mut rack = blank(12.0, 12.5);
    for x in [10.0, 6.0, 2.0].into_iter().take(count) {
        let body = motifs::shell((x, 12.3), 3.2, 12.3);
        rack.fill(
            &Shape::polygon(&[(x, 7.0), (x + 2.0, 11.0), (x + 2.0, 12.5), (x - 2.0, 12.5), (x - 2.0, 11.0)]),
            RED.at(0.35),
        );
        rack.fill(&body.clone().grown(0.3), STEEL.at(0.12)).fill(&body, |across: f32, along: f32| {
            let paint = if along < 4.2 { RED.at(0.55) } else { WHITE };
            paint.lit(1.12 - (across - x) * (across - x) * 0.17)
        });
    }
    rack
}
