//! What stands in each district of a random map. Its middle row and column are left free for roads.

use super::plan::{District, Purpose};
use super::sketch::Sketch;
use crate::drawing::{CORNERS, EAST, Place, SOUTH};
use crate::legend::Mark;
use crate::legend::Structure::{self, *};
use crate::noise::Random;

pub(super) fn build(sketch: &mut Sketch, district: &District, difficulty: i32, random: &mut Random) {
    let mut quarters = CORNERS;
    quarters.rotate_left(random.whole(0..=3) as usize);
    let mut site = Site { sketch, district, quarters, difficulty, random };
    match district.purpose {
        Purpose::Home => site.home(),
        Purpose::Fort => site.fort(),
        Purpose::Village => site.village(),
        Purpose::Camp => site.camp(),
    }
}

struct Site<'a> {
    sketch: &'a mut Sketch,
    district: &'a District,
    /// The four diagonals, from a random first one.
    quarters: [Place; 4],
    difficulty: i32,
    random: &'a mut Random,
}

impl Site<'_> {
    fn home(&mut self) {
        self.put(Place(0, 0), HomePad);
        self.supplies(3);
        self.put_in(2, Place(3, 3), Tent);
        self.put_in(2, Place(5, 3), Tent);
    }

    fn fort(&mut self) {
        let Place(east, south) = Place(self.random.whole(5..=7), self.random.whole(5..=6));
        for (x, y) in (-south..=south).flat_map(|y| (-east..=east).map(move |x| (x, y))) {
            self.sketch.reserve(self.district.centre + Place(x, y));
            if x.abs() == east || y.abs() == south {
                self.put(Place(x, y), Wall);
            }
        }
        for quarter in 0..(1 + self.difficulty as usize / 3) {
            let tower = self.tower();
            self.put_in(quarter, Place(east, south), tower);
        }
        self.put_in(0, Place(2, 2), FlagBuilding);
        let second = if self.difficulty > 3 && self.random.chance(50) { FlagBuilding } else { TroopBunker };
        self.put_in(2, Place(2, 2), second);
        let annexe = self.random.pick(&[Hospital, Prison, Factory, Building]);
        self.put_in(1, Place(3, 1), annexe);
        self.put_in(3, Place(2, 2), Ammunition);
        // Every fort has a gate, even where no road arrives.
        self.street(Place(-2, 0), Place(2, 0));
        self.street(Place(0, 0), Place(0, south + 1));
    }

    fn village(&mut self) {
        self.put_in(0, Place(2, 2), FlagBuilding);
        for quarter in 1..4 {
            for lot in [Place(1, 3), Place(1, 5), Place(3, 1), Place(4, 1), Place(6, 1)] {
                if self.random.chance(55) {
                    let house = self.random.pick(&[Building, Building, Building, Factory, Hospital]);
                    self.put_in(quarter, lot, house);
                }
            }
        }
        if self.random.whole(1..=6) <= self.difficulty {
            self.put_in(2, Place(4, 4), Tower);
        }
        self.street(EAST * -6, EAST * 6);
        self.street(SOUTH * -5, SOUTH * 5);
    }

    fn camp(&mut self) {
        self.supplies(2);
        for lot in [Place(2, 2), Place(4, 2), Place(2, 4), Place(4, 4)] {
            self.put_in(2, lot, Tent);
        }
        let (post, tower) = (self.random.pick(&[Outpost, Watchtower]), self.tower());
        self.put_in(3, Place(2, 2), post);
        self.put_in(3, Place(5, 4), tower);
    }

    fn supplies(&mut self, away: i32) {
        self.put_in(0, Place(away, away), Ammunition);
        self.put_in(1, Place(away, away), Fuel);
    }

    fn tower(&mut self) -> Structure {
        if self.random.whole(4..=14) <= self.difficulty { LargeTower } else { Tower }
    }

    fn street(&mut self, from: Place, to: Place) {
        self.sketch.road(self.district.centre + from, self.district.centre + to, false);
    }

    fn put_in(&mut self, quarter: usize, Place(x, y): Place, structure: Structure) {
        let Place(east, south) = self.quarters[quarter];
        self.put(Place(x * east, y * south), structure);
    }

    fn put(&mut self, offset: Place, structure: Structure) {
        self.sketch.build(self.district.centre + offset, Mark::Built(structure, self.district.team));
    }
}
