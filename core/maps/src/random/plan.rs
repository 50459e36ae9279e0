//! Where a random map's districts lie, what each is for, and how they are joined.

use super::sketch::CENTRE;
use crate::drawing::{Place, SIDES};
use crate::noise::Random;
use openrf_data::Players;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Home,
    Fort,
    Village,
    Camp,
}

pub(super) struct District {
    pub centre: Place,
    pub purpose: Purpose,
    pub team: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    Land,
    Bridge,
    Ford,
    /// For the boat and the helicopter.
    Strait,
}

/// Between two centres in one row or column.
pub(super) struct Link {
    pub from: Place,
    pub to: Place,
    pub crossing: Crossing,
}

impl Link {
    pub fn middle(&self) -> Place {
        Place((self.from.0 + self.to.0) / 2, (self.from.1 + self.to.1) / 2)
    }
}

/// For two players, only the western half.
pub(super) struct Plan {
    pub districts: Vec<District>,
    pub links: Vec<Link>,
}

impl Plan {
    pub fn new(random: &mut Random, difficulty: i32, players: Players) -> Self {
        use Crossing::{Bridge, Ford, Land, Strait};
        let for_two = players == Players::Two;
        let (columns, count) = if for_two { (2, 2 + difficulty / 3) } else { (4, 3 + difficulty * 2 / 3) };
        let (xs, ys) = (lines(random, 4), lines(random, 3));
        // The two halves of a map for two are as far apart as any other districts.
        let shift = if for_two { CENTRE.0 - 13 - xs[1] } else { 0 };
        let centre = |plot: Place| Place(xs[plot.0 as usize] + shift, ys[plot.1 as usize]);

        // Plots are settled one by one, each from a neighbour, so all are joined.
        let mut plots = vec![Place(if for_two { 0 } else { random.whole(0..=3) }, random.whole(0..=2))];
        let mut links = Vec::new();
        while plots.len() < count as usize {
            let is_last = plots.len() + 1 == count as usize;
            let must_meet = for_two && is_last && plots.iter().all(|plot| plot.0 == 0);
            let is_free = |plot: &Place| {
                (i32::from(must_meet)..columns).contains(&plot.0) && (0..3).contains(&plot.1) && !plots.contains(plot)
            };
            let steps = plots.iter().flat_map(|&from| SIDES.map(|step| (from, from + step)));
            let (from, to) = random.pick(&steps.filter(|(_, to)| is_free(to)).collect::<Vec<_>>());
            // Nothing lies beyond the last plot, so tanks still reach all the others.
            let rare = if is_last && difficulty >= 4 && !for_two { Strait } else { Land };
            let crossing = random.pick(&[Land, Bridge, Bridge, Ford, rare, rare]);
            links.push(Link { from: centre(from), to: centre(to), crossing });
            plots.push(to);
        }
        for &plot in &plots {
            let from = centre(plot);
            if for_two && plot.0 == 1 {
                let to = Place(2 * CENTRE.0 - from.0, from.1);
                links.push(Link { from, to, crossing: random.pick(&[Land, Bridge, Ford]) });
            }
            for to in [plot + Place(1, 0), plot + Place(0, 1)].into_iter().filter(|to| plots.contains(to)).map(centre) {
                let is_linked = links.iter().any(|link| [(from, to), (to, from)].contains(&(link.from, link.to)));
                if !is_linked && random.chance(50) {
                    links.push(Link { from, to, crossing: random.pick(&[Bridge, Ford]) });
                }
            }
        }

        let district = |(index, &plot)| {
            let purpose = match index {
                0 => Purpose::Home,
                _ if index + 1 == plots.len() => Purpose::Fort,
                _ => random.pick(&[Purpose::Fort, Purpose::Village, Purpose::Village, Purpose::Camp, Purpose::Camp]),
            };
            District { centre: centre(plot), purpose, team: (index > 0 && !for_two).into() }
        };
        Self { districts: plots.iter().enumerate().map(district).collect(), links }
    }
}

/// The unevenly spaced rows or columns of the lattice.
fn lines(random: &mut Random, count: i32) -> Vec<i32> {
    (0..count).map(|line| CENTRE.0 + 13 * (2 * line + 1 - count) + random.whole(-1..=1)).collect()
}
