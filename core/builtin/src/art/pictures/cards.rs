//! The two stills of the intro.

use super::{seascape, title};
use crate::art::palette::{FIRE, STEEL, STONE, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::screens::profiles::profile;
use crate::art::{Canvas, Shape, motifs};
use crate::tables::vehicles::Vehicle;

pub fn emblem() -> Canvas {
    let mut card = Canvas::scaled(200.0, 110.0, 2.0).upright();
    for (side, team) in [(-1.0, TEAM[0]), (1.0, TEAM[1])] {
        for (y, reach) in [(27.0, 84.0), (38.0, 72.0), (49.0, 60.0)] {
            card.bevel(&Shape::line((100.0, y), (100.0 + side * reach, y), 8.0), 2.5, team.at(0.6));
        }
    }
    title::roundel(&mut card, (100.0, 38.0), 33.0, STEEL);
    Headline::plain(9.0).write(&mut card, "FREE SOFTWARE", (100.0, 87.0), WHITE);
    Headline::plain(5.0).write(&mut card, "PLAY IT  SHARE IT  CHANGE IT", (100.0, 103.0), STEEL.at(0.65));
    card
}

/// The whole game in three pictures.
pub fn briefing() -> Canvas {
    let mut card = Canvas::scaled(300.0, 110.0, 2.0).upright();
    Headline::bold(13.0).emboss(&mut card, "YOUR ORDERS", (150.0, 13.0), |_, down| FIRE.at(0.9 - 0.4 * down));
    for (x, words) in [(50.0, "BREAK IN"), (150.0, "FIND THE FLAG"), (250.0, "DRIVE IT HOME")] {
        card.bevel(&Shape::rounded(x - 46.0, 36.0, 92.0, 56.0, 6.0), 1.5, STEEL.at(0.24));
        Headline::plain(6.0).write(&mut card, words, (x, 102.0), WHITE);
    }
    card.draw(&profile(Vehicle::Tank, TEAM[0], 2.0, 0.0), 8.0, 53.0);
    card.moulding(&Shape::star((81.0, 64.0), 11.0, 5.5, 9), 1.0, FIRE.at(0.45));
    card.fill(&Shape::star((81.0, 64.0), 6.5, 3.5, 9), FIRE.at(0.9));
    card.draw(&seascape::flag(TEAM[1], 2.0, 0.1), 142.0, 40.0);
    motifs::chunks(&mut card, (148.0, 81.0), (24.0, 4.0), 16, &[STONE.at(0.7), STONE.at(0.5)], 4);
    card.draw(&seascape::flag(TEAM[1], 2.0, 0.5).mirrored(), 205.0, 39.0);
    card.draw(&profile(Vehicle::Jeep, TEAM[0], 2.0, 0.0), 226.0, 53.0);
    card
}
