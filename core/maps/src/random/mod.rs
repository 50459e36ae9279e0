//! Random maps: a few districts on a lattice, joined by necks of land, bridges, fords and straits.

mod districts;
mod nature;
mod plan;
mod sketch;
#[cfg(test)]
mod tests;

use crate::drawing::{Drawing, Place};
use crate::legend::Mark;
use crate::noise::Random;
use crate::{Compiled, lay_out};
use openrf_data::{Map, MapCounts, Players};
use plan::{Crossing, Link, Plan};
use sketch::{CELL, CENTRE, REACH, Sketch};
use std::ops::RangeInclusive;

/// As a player counts them. [`Map::difficulty`] is one less.
pub const DIFFICULTIES: RangeInclusive<u8> = 1..=Map::MAX_DIFFICULTY + 1;

/// A random map that [`crate::compile`] would not warn of, and the same one on every platform. A map for two is its own
/// mirror image. A difficulty outside [`DIFFICULTIES`] counts as the nearest.
pub fn random_map(seed: u32, players: Players, difficulty: u8) -> Map {
    let difficulty = difficulty.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
    // Nearly every first attempt is sound. The odd stride takes the others through every other seed.
    let mut attempt = seed;
    loop {
        let drawing = draw(attempt, players, difficulty.into());
        match lay_out(settings(seed, difficulty), &drawing) {
            Ok(Compiled { map, warnings }) if warnings.is_empty() => return map,
            _ => attempt = attempt.wrapping_add(0x9e37_79b9),
        }
    }
}

fn settings(seed: u32, difficulty: u8) -> Map {
    let stock = |least: u8| Some(least + difficulty / 2);
    let mines = Some(4 * difficulty.saturating_sub(6));
    Map {
        name: format!("Uncharted {seed}"),
        author: "OpenRF".into(),
        difficulty: difficulty - 1,
        counts: MapCounts {
            tanks: stock(5),
            jeeps: stock(8),
            msvs: stock(3),
            helicopters: stock(3),
            drones: None,
            mines,
        },
        ..Map::default()
    }
}

fn draw(seed: u32, players: Players, difficulty: i32) -> Drawing {
    let mut random = Random::new(seed);
    let plan = Plan::new(&mut random, difficulty, players);
    let mut sketch = Sketch::new(seed, players);

    shape_land(&mut sketch, &plan, &mut random);
    sketch.erode();
    for district in &plan.districts {
        districts::build(&mut sketch, district, difficulty, &mut random);
    }
    for link in &plan.links {
        sketch.road(link.from, link.to, link.crossing == Crossing::Bridge);
    }
    sketch.silt_up();
    nature::grow(&mut sketch, &mut random);
    sketch.into_drawing()
}

fn shape_land(sketch: &mut Sketch, plan: &Plan, random: &mut Random) {
    // Small districts stay islands. Large ones run together, and the channels between them become rivers.
    let bulk = random.whole(8 * CELL..=19 * CELL);
    for district in &plan.districts {
        let centre = district.centre;
        sketch.stroke(centre, centre, 19 * CELL / 2, Mark::Sand);
        for _ in 0..3 {
            let lobe = centre + Place(random.whole(-9..=9), random.whole(-9..=9));
            let room = REACH - 3 - (lobe.0 - CENTRE.0).abs().max((centre.0 - CENTRE.0).abs());
            sketch.stroke(centre, lobe, (bulk * random.whole(40..=100) / 100).min(room * CELL), Mark::Sand);
        }
        let islet = centre + Place(random.pick(&[-13, 13]), random.pick(&[-13, 13]));
        sketch.stroke(islet, islet, random.whole(CELL..=4 * CELL), Mark::Sand);
    }
    for link in &plan.links {
        sketch.stroke(link.from, link.to, bulk * random.whole(45..=80) / 100, Mark::Sand);
    }
    for link in plan.links.iter().filter(|link| link.crossing != Crossing::Land) {
        cut_channel(sketch, plan, link, random);
    }
    for link in plan.links.iter().filter(|link| link.crossing == Crossing::Ford) {
        sketch.ford(link.from, link.to);
    }
}

/// A winding channel across the middle of a link. It runs on towards the sea, unless another link is in its way.
fn cut_channel(sketch: &mut Sketch, plan: &Plan, link: &Link, random: &mut Random) {
    let (middle, along) = (link.middle(), link.from.step_towards(link.to));
    let across = Place(along.1, along.0);
    for side in [-1, 1] {
        let ahead = middle + across * (26 * side);
        let is_barred = plan.links.iter().any(|other| other.middle().steps_to(ahead) < 6);
        let mut last = middle;
        for bend in 1..=if is_barred { 2 } else { 5 } {
            let next = middle + across * (7 * bend * side) + along * random.whole(-bend.min(3)..=bend.min(3));
            sketch.stroke(last, next, (21 + 2 * bend) * CELL / 10, Mark::Sea);
            last = next;
        }
    }
}
