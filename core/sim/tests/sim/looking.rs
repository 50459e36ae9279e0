//! For the tests of what views see.

use openrf_data::program::model::{Part, PartId};
use openrf_sim::view::{Actor, Owner, Scene, Sight};

use crate::fixture::Battle;

impl Battle {
    /// The views' part of a step, alone.
    pub fn look(&mut self) -> Scene {
        let mut scene = Scene::default();
        self.sim().look(Some(&mut scene));
        scene
    }

    /// What the first player's view shows.
    pub fn glance(&self) -> Sight {
        let mut scene = Scene::default();
        self.eyes.clone().glance(&self.data, &self.world, &mut scene);
        scene.sight(0).unwrap().clone()
    }

    /// Adds a model of so many copies of a part.
    pub fn add_chain(&mut self, length: usize, part: &Part) -> PartId {
        let parts = &mut self.program_mut().models.parts;
        let add = |next, _| {
            parts.push(Part { next, ..part.clone() });
            Some(PartId(parts.len() as u16 - 1))
        };
        (0..length).fold(part.next, add).unwrap()
    }
}

/// The owner of each item that is an object's, in drawing order.
pub fn owners(sight: &Sight) -> impl Iterator<Item = &Actor> {
    sight.items.iter().filter_map(|item| match item.owner {
        Owner::Actor(index) => Some(&sight.actors[usize::from(index)]),
        Owner::Cell(_) => None,
    })
}
