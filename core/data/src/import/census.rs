//! Checks on the models of a program whose addresses were found and not known. Much bad data reads as "nothing to
//! draw", so an import without flaws does not yet show that the addresses are right.

use std::collections::BTreeSet;

use super::image::Image;
use super::reader::Reader;
use crate::edition::Addresses;
use crate::program::Program;
use crate::program::model::{PartId, RootModel};

const SCENERY_WITH_MODELS: usize = 85;
/// The retail program's parts, vertices and faces.
const PUBLISHED_COUNTS: [usize; 3] = [188, 1782, 598];

/// Something that every real program has, and this one lacks.
pub(super) fn flaw(program: &Program) -> Option<String> {
    let part = |id: Option<PartId>| id.map(|id| &program.models.parts[usize::from(id.0)]);
    let roots = &program.models.roots;
    let drawn = &roots[..RootModel::Explosion as usize];
    let with_models = program.terrain.scenery.iter().filter(|scenery| scenery.model.is_some()).count();
    if let Some(number) = drawn.iter().position(|&root| part(root).is_none_or(|part| part.vertices.is_empty())) {
        Some(format!("{} has nothing to draw", super::model::ROOTS[number]))
    } else if with_models != SCENERY_WITH_MODELS {
        Some(format!("{with_models} kinds of scenery in the map tables block have a model, not {SCENERY_WITH_MODELS}"))
    } else if !part(roots[RootModel::Drone as usize])?.shape.iter().any(|shape| shape.keeps_apart) {
        Some("the drone's model does not lead to shape_drone_keep_apart in the drone block".into())
    } else {
        None
    }
}

/// Finds every part by its draw hook, whether or not anything points to it, and holds them against the published counts.
pub(super) fn doubts(image: &Image, addresses: &Addresses) -> Vec<String> {
    let hooks: BTreeSet<u32> = addresses.hooks().map(|(_, address)| address).collect();
    let is_hook = |address: u32| image.word(address).is_some_and(|word| hooks.contains(&word));
    let mut reader = Reader::new(image, addresses);
    let mut strange_hooks = 0;
    for at in image.stored_addresses().step_by(4).filter(|&address| is_hook(address)).map(|address| image.at(address)) {
        if reader.is_part(at) && reader.model(at).is_some() {
            let depth_and_position = [0x24, 0x28].map(|offset| at.plus(offset).address);
            strange_hooks += depth_and_position.iter().filter(|&&at| image.word(at) != Some(0) && !is_hook(at)).count();
        }
    }
    image.take_stray_read();

    let parts = reader.parts.take();
    let (vertices, faces) = (parts.iter().map(|part| part.vertices.len()), parts.iter().map(|part| part.faces.len()));
    let counts = [parts.len(), vertices.sum(), faces.sum()];
    let miscounted = (counts != PUBLISHED_COUNTS)
        .then(|| format!("the program's parts, vertices and faces number {counts:?}, not {PUBLISHED_COUNTS:?}"));
    let strange = (strange_hooks > 0).then(|| format!("{strange_hooks} depth or position hooks are unknown"));
    miscounted.into_iter().chain(strange).collect()
}
