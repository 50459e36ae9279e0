//! The winner's colours. A disc has no movie for each team, but it has a banner for each, which is laid over the
//! movie and may be of any size. So ours is as large as the screen, and clear in the middle.

use crate::art::palette::{FIRE, INK, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::{Canvas, Ramp, Shape, motifs};

pub fn banner(team: usize, scale: f32) -> Canvas {
    let mut banner = Canvas::scaled(320.0, 240.0, scale).upright();
    bunting(&mut banner, TEAM[team]);
    for middle in [25.0, 295.0] {
        standard(&mut banner, middle, TEAM[team]);
    }
    banner.draw(&ribbon(team, scale), 70.0, 180.0);
    banner
}

/// A string of pennants that sags from one standard to the other.
fn bunting(banner: &mut Canvas, paint: Ramp) {
    let knot = |number: u8| {
        let along = f32::from(number) / 5.5 - 1.0;
        (160.0 + 116.0 * along, 14.0 - 11.0 * along * along)
    };
    for number in 0..11 {
        let (left, right) = (knot(number), knot(number + 1));
        let pennant = Shape::polygon(&[left, right, (left.0.midpoint(right.0), left.1.midpoint(right.1) + 22.0)]);
        let tone = if number % 2 == 0 { 0.58 } else { 0.8 };
        banner.fill(&pennant.clone().grown(1.0), INK).bevel(&pennant.grown(-0.3), 1.2, paint.at(tone));
    }
}

/// A long flag that hangs from the top of the screen.
fn standard(banner: &mut Canvas, middle: f32, paint: Ramp) {
    let corners = [(-21.0, -8.0), (21.0, -8.0), (21.0, 128.0), (0.0, 112.0), (-21.0, 128.0)];
    let cloth = Shape::polygon(&corners).moved(middle, 0.0);
    let folds = |x: f32, _: f32| paint.at(0.58 + 0.06 * libm::sinf((x - middle) * 0.4));
    banner.fill(&cloth.clone().grown(1.2), INK).bevel(&cloth, 1.5, folds);
    banner.fill(&cloth.grown(-3.5).stroke(1.5), WHITE).moulding(&motifs::star((middle, 62.0), 14.0), 1.5, WHITE);
}

fn ribbon(team: usize, scale: f32) -> Canvas {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banner_puts_the_winners_colour_on_a_sixth_of_the_screen_and_leaves_the_parade_clear() {
        for team in 0..2 {
            let banner = banner(team, 1.0);
            let is_in_team_colour = |[red, _, blue]: [u8; 3]| red.abs_diff(blue) > 60 && (blue > red) == (team == 1);
            let painted = banner.texels().iter().filter(|texel| texel.a > 0.5 && is_in_team_colour(texel.bytes()));
            assert!(painted.count() > 320 * 240 / 6);
            assert!(banner.texels()[320 * 134..320 * 180].iter().all(|texel| texel.a < 0.5));
        }
    }
}
