//! The winner's ribbon.

use crate::art::palette::{FIRE, INK, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::{Canvas, Shape, motifs};

pub fn banner(team: usize, scale: f32) -> Canvas {
    let (paint, words) = (TEAM[team], ["ORANGE WINS", "BLUE WINS"][team]);
    let mut banner = Canvas::scaled(180.0, 52.0, scale).upright();
    for side in [-1.0, 1.0] {
        let tail = [(60.0, 14.0), (88.0, 14.0), (81.0, 28.0), (88.0, 42.0), (60.0, 42.0)];
        let tail = Shape::polygon(&tail.map(|(out, y)| (90.0 + out * side, y)));
        banner.fill(&tail.clone().grown(1.2), INK).bevel(&tail, 1.5, paint.at(0.36));
    }
    let cloth = Shape::rounded(18.0, 2.0, 144.0, 35.0, 2.0);
    banner.fill(&cloth.clone().grown(1.2), INK).bevel(&cloth, 1.5, |_: f32, y: f32| paint.at(0.68 - y * 0.008));
    banner.fill(&cloth.grown(-2.5).stroke(1.0), FIRE.at(0.8));
    for x in [29.0, 151.0] {
        banner.moulding(&motifs::star((x, 20.0), 5.5), 1.5, FIRE.at(0.78));
    }
    Headline::bold(15.0).emboss(&mut banner, "VICTORY", (90.0, 18.0), |_, down| WHITE.mix(FIRE.at(0.8), down * down));
    let tab = Shape::rounded(48.0, 35.0, 84.0, 15.0, 4.0);
    banner.fill(&tab.clone().grown(1.2), INK).bevel(&tab, 1.2, paint.at(0.2));
    Headline::plain(6.0).write(&mut banner, words, (90.0, 42.5), WHITE);
    banner
}
