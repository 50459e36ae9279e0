//! Meadows, groves and rocks for a random map.

use super::sketch::Sketch;
use crate::drawing::{Grid, Place};
use crate::legend::Mark;
use crate::noise::Random;

pub(super) fn grow(sketch: &mut Sketch, random: &mut Random) {
    // Both are percentages.
    let (lushness, thickness) = (random.whole(30..=69), random.whole(20..=59));
    let places: Vec<Place> = sketch.places().filter(|&place| sketch[place] == Mark::Sand).collect();
    let fertile = Grid::new(false, |place| {
        sketch[place] == Mark::Sand
            && !sketch.is_reserved(place)
            && place.neighbours().all(|near| sketch[near].is_land())
    });

    // Grass is sown three cells wide, and keeps a beach between itself and the water.
    for &place in &places {
        if place.block().all(|near| fertile[near]) && sketch.noise::<70>(place) < lushness {
            place.block().for_each(|near| sketch.set(near, Mark::Grass));
        }
    }
    for &place in &places {
        let roll = random.share().percent();
        if roll >= thickness || roll * 100 * 100 >= thickness * sketch.noise::<40>(place).pow(2) {
            continue;
        }
        // Nothing touches anything else, so there is always a way round.
        let is_amid = |mark| place.block().all(|near| sketch[near] == mark && !sketch.is_reserved(near));
        let choices: &[Mark] = match sketch[place] {
            Mark::Grass if is_amid(Mark::Grass) => &[Mark::Bush, Mark::Bush, Mark::Palm],
            Mark::Sand if is_amid(Mark::Sand) && lushness < 45 => {
                &[Mark::Cactus, Mark::Cactus, Mark::Rocks, Mark::Palm]
            }
            Mark::Sand if is_amid(Mark::Sand) => &[Mark::Palm, Mark::Palm, Mark::Tree, Mark::Bush, Mark::Rocks],
            _ => continue,
        };
        sketch.set(place, random.pick(choices));
    }
}
