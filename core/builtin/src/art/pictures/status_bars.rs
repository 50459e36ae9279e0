//! The camouflaged console under the views, with an opening for each dashboard, and the post between two views.

use super::title;
use crate::art::palette::{INK, OLIVE, STEEL, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::{Canvas, Ramp, Shape, motifs, noise};

/// It has no team's colour, since either side of a duel can have the screen to itself.
pub fn one_player(scale: f32) -> Canvas {
    let mut bar = console(88.0, scale);
    for left in [8.0, 244.0] {
        let plate = Shape::rounded(left, 16.0, 67.0, 55.0, 4.0);
        bar.shade(&plate.clone().moved(0.8, 1.5).grown(0.8), 0.55).moulding(&plate, 1.5, OLIVE.at(0.3));
        for (x, y) in [(4.5, 20.5), (62.5, 20.5), (4.5, 66.5), (62.5, 66.5)] {
            bar.rivet((left + x, y));
        }
    }
    title::name(&mut bar, (41.5, 36.0), 9.0);
    for slot in [50.0, 55.0, 60.0] {
        bar.bevel(&Shape::rounded(19.0, slot, 45.0, 2.6, 1.3), -1.0, STEEL.at(0.08));
    }
    title::roundel(&mut bar, (277.5, 43.5), 21.0, OLIVE);
    opening(&mut bar, 87.0, 16.0);
    stripe(&mut bar, 87.0, 78.0, STEEL);
    bar
}

/// At 640x480 it starts half a unit lower than at 320x240.
pub fn two_players(scale: f32) -> Canvas {
    let height = if scale > 1.0 { 91.5 } else { 92.0 };
    let (mut bar, top) = (console(height, scale), height - 78.0);
    for (left, team, name) in [(14.0, TEAM[0], "ORANGE"), (165.0, TEAM[1], "BLUE")] {
        opening(&mut bar, left, top);
        stripe(&mut bar, left, top + 65.0, team);
        bar.moulding(&Shape::rounded(left + 44.0, top + 61.0, 56.0, 13.0, 3.0), 1.2, team.at(0.42));
        Headline::plain(6.0).write(&mut bar, name, (left + 72.0, top + 67.5), WHITE);
    }
    bar
}

/// Sixteen columns for 640x480, and beside them eight for 320x240.
pub fn divider() -> Canvas {
    let mut divider = Canvas::new(24, 299);
    for (left, scale) in [(0.0, 2.0), (16.0, 1.0)] {
        let mut post = Canvas::scaled(8.0, 150.0, scale).upright();
        post.cover(INK).bevel(&Shape::rect(1.0, -9.0, 6.0, 170.0), 1.5, STEEL.at(0.42));
        for rivet in 0..7_u8 {
            post.rivet((4.0, 9.0 + 22.0 * f32::from(rivet)));
        }
        divider.draw(&post.reduced(1), left, 0.0);
    }
    divider
}

fn console(height: f32, scale: f32) -> Canvas {
    let mut bar = Canvas::scaled(320.0, height, scale).upright();
    bar.cover(|x: f32, y: f32| {
        let (x, y) = (x + y * 0.6, y + 5.0 * noise::smooth(x / 7.0, y / 7.0, 1));
        OLIVE.at(match noise::smooth(x / 19.0, y / 8.0, 9) {
            ..0.36 => 0.29,
            ..0.64 => 0.43,
            _ => 0.57,
        })
    });
    bar.shade(&Shape::rect(0.0, 0.0, 320.0, 9.5), 0.6).shade(&Shape::rect(0.0, height - 1.5, 320.0, 2.0), 0.6);
    bar.fill(&Shape::rect(0.0, 0.0, 320.0, 8.0), INK).bevel(&Shape::rect(-9.0, 1.0, 340.0, 6.0), 1.5, STEEL.at(0.42));
    for rivet in 0..14_u8 {
        bar.rivet((17.0 + 22.0 * f32::from(rivet), 4.0));
    }
    bar
}

/// The rim round a dashboard whose top left corner is given.
fn opening(bar: &mut Canvas, left: f32, top: f32) {
    let rim = Shape::rounded(left - 3.0, top - 3.0, 150.0, 61.0, 3.0);
    bar.shade(&rim.clone().moved(0.5, 1.2).grown(0.8), 0.55).moulding(&rim, 1.4, STEEL.at(0.36));
    bar.fill(&Shape::rect(left - 1.0, top - 1.0, 146.0, 57.0), INK);
}

/// A band of colour under a dashboard.
fn stripe(bar: &mut Canvas, left: f32, top: f32, colour: Ramp) {
    bar.moulding(&Shape::rounded(left + 2.0, top, 140.0, 5.0, 2.5), 1.5, colour.at(0.6));
    for x in [10.0, 134.0] {
        bar.fill(&motifs::star((left + x, top + 2.7), 2.4), WHITE);
    }
}
