//! For the tests of what views see.

use openrf_data::program::model::{Part, PartId};
use openrf_scene::{DrawList, Owner, Scene};
use openrf_sim::camera::CameraPose;
use openrf_sim::view::Actor;

use crate::fixture::{Battle, Fix, Team, Vec3};

impl Battle {
    /// The views' part of a step alone, and the picture of it.
    pub fn look(&mut self) -> Scene {
        self.sim().look();
        self.scene()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        scene.build(&self.data, &self.world);
        scene
    }

    /// What the first player's view shows while the game stands still.
    pub fn still_view(&self) -> DrawList {
        let mut paused = self.clone();
        paused.world.hold_still();
        paused.scene().draw_list(Team::FIRST).unwrap().clone()
    }

    /// Snaps a team's camera to a point.
    pub fn aim_camera(&mut self, team: Team, focus: Vec3) {
        self.world.army_mut(team).camera.snap(CameraPose::over(focus, Fix::ZERO));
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
pub fn owners(list: &DrawList) -> impl Iterator<Item = &Actor> {
    list.items.iter().filter_map(|item| match item.owner {
        Owner::Actor(index) => Some(&list.actors[usize::from(index)]),
        Owner::Cell(_) => None,
    })
}
