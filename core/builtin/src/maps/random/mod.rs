//! Random maps: a few districts on a lattice, joined by necks of land, bridges, fords and straits.

mod districts;
mod nature;
mod plan;
mod sketch;

use super::drawing::Place;
use super::legend::Mark;
use crate::art::noise::Random;
use openrf_data::Players;
use plan::{Crossing, Link, Plan};
use sketch::{CENTRE, REACH, Sketch};

/// The text of a random map, which compiles without errors. The same seed gives the same text on every platform.
/// The difficulty is `seed % 9 + 1`, and a map for two is its own mirror image.
pub fn generate(seed: u32, players: Players) -> String {
    let difficulty = (seed % 9 + 1) as i32;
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

    let (tanks, jeeps, others) = (5 + difficulty / 2, 8 + difficulty / 2, 3 + difficulty / 2);
    let mines = 4 * (difficulty - 6).max(0);
    format!(
        "name: Uncharted {seed}\nauthor: OpenRF\ndifficulty: {difficulty}\ntanks: {tanks}\njeeps: {jeeps}\n\
         msvs: {others}\nhelicopters: {others}\nmines: {mines}\n\nmap:\n{}",
        sketch.text()
    )
}

fn shape_land(sketch: &mut Sketch, plan: &Plan, random: &mut Random) {
    // Small districts stay islands. Large ones run together, and the channels between them become rivers.
    let bulk = random.between(8.0, 19.0);
    for district in &plan.districts {
        let centre = district.centre;
        sketch.stroke(centre, centre, 9.5, Mark::Sand);
        for _ in 0..3 {
            let lobe = centre + Place(random.whole(-9..=9), random.whole(-9..=9));
            let room = REACH - 3 - (lobe.0 - CENTRE.0).abs().max((centre.0 - CENTRE.0).abs());
            sketch.stroke(centre, lobe, (bulk * random.between(0.4, 1.0)).min(room as f32), Mark::Sand);
        }
        let islet = centre + Place(random.pick(&[-13, 13]), random.pick(&[-13, 13]));
        sketch.stroke(islet, islet, random.between(1.0, 4.0), Mark::Sand);
    }
    for link in &plan.links {
        sketch.stroke(link.from, link.to, bulk * random.between(0.45, 0.8), Mark::Sand);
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
            sketch.stroke(last, next, 2.1 + 0.2 * bend as f32, Mark::Sea);
            last = next;
        }
    }
}
