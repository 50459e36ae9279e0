//! Meadows, groves and rocks for a random map.

use super::sketch::Sketch;
use crate::art::noise::Random;
use crate::maps::drawing::Place;
use crate::maps::legend::Mark;

pub(super) fn grow(sketch: &mut Sketch, random: &mut Random) {
    let (lushness, thickness) = (random.between(0.3, 0.7), random.between(0.1, 0.3));
    let is_open =
        |sketch: &Sketch, place| !sketch.is_reserved(place) && matches!(sketch[place], Mark::Sand | Mark::Grass);
    let places: Vec<Place> = sketch.places().collect();

    // Grass is sown three cells wide, and keeps a beach between itself and the water.
    for &place in &places {
        let is_fertile = |near: Place| is_open(sketch, near) && near.neighbours().all(|far| sketch[far].is_land());
        if sketch.noise(place, 7.0) < lushness && place.block().all(is_fertile) {
            place.block().for_each(|near| sketch.set(near, Mark::Grass));
        }
    }
    for &place in &places {
        let clump = sketch.noise(place, 4.0);
        // Nothing touches anything else, so there is always a way round.
        let is_amid = |mark| place.block().all(|near| sketch[near] == mark && !sketch.is_reserved(near));
        let choices: &[Mark] = match sketch[place] {
            Mark::Grass if is_amid(Mark::Grass) => &[Mark::Bush, Mark::Bush, Mark::Palm],
            Mark::Sand if is_amid(Mark::Sand) && lushness < 0.45 => {
                &[Mark::Cactus, Mark::Cactus, Mark::Rocks, Mark::Palm]
            }
            Mark::Sand if is_amid(Mark::Sand) => &[Mark::Palm, Mark::Palm, Mark::Tree, Mark::Bush, Mark::Rocks],
            _ => continue,
        };
        if random.chance(2.0 * thickness * clump * clump) {
            sketch.set(place, random.pick(choices));
        }
    }
}
