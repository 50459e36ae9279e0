//! Finding what each view sees. This is simulation: being seen wakes towers and keeps soldiers and wrecks alive.
//!
//! A pass lists the objects in the cells that the camera covers (`walk`, `cast`), visits those cells and queues the
//! parts of their models (`pass`, `queue`, `depth`), and then tells each object that it was seen (`notice`).

mod actor;
mod cast;
mod depth;
mod lens;
mod notice;
mod pass;
mod portrait;
mod queue;
mod scene;
mod walk;

pub use actor::{Actor, DRONE_VERTICES, JEEP_VERTICES, Rig, Role, SOLDIER_VERTICES};
pub use depth::RESTING_BLADES;
pub use lens::Lens;
pub use portrait::Subject;
pub use scene::{FloorRow, GridLine, Item, MAX_ITEMS, Owner, Plot, Pose, Scene, Sight};

use openrf_data::GameData;

use crate::prelude::*;
use notice::Marks;
use pass::{Pass, Watched};

/// The buffers of the pass. They hold nothing from one frame to the next.
#[derive(Debug)]
pub struct Eyes(
    /// Taken out during a pass, which borrows the whole [`Sim`].
    Option<Box<Pass>>,
);

impl Default for Eyes {
    fn default() -> Eyes {
        Eyes(Some(Box::default()))
    }
}

impl Clone for Eyes {
    /// A derived clone would lose the buffers' capacity, which is all that they have.
    fn clone(&self) -> Eyes {
        Eyes::default()
    }
}

impl Eyes {
    /// Fills `scene` for a frozen screen or the map viewer. Nothing in the world notices being seen this way.
    pub fn glance(&mut self, data: &GameData, world: &World, scene: &mut Scene) {
        let pass = self.0.get_or_insert_default();
        scene.seen = [false; 2];
        for team in world.watching_teams() {
            pass.run(&data.program, &mut { world }, team, true);
            pass.show(scene, team);
        }
    }
}

impl World {
    /// The teams whose view shows the world.
    fn watching_teams(&self) -> impl Iterator<Item = Team> + use<> {
        let watching = self.armies.each_ref().map(|army| army.screen.shows_world());
        self.playing_teams().filter(move |team| watching[team.index()])
    }
}

impl Watched for &World {
    fn world(&self) -> &World {
        self
    }

    fn wake(&mut self, _: CellId, _: Team) -> Option<Slot> {
        None
    }
}

impl Watched for Sim<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn wake(&mut self, cell: CellId, team: Team) -> Option<Slot> {
        self.wake_turret(cell, team)
    }
}

impl Sim<'_> {
    /// Lets each view see the world, once a step. The state comes out the same with and without a `scene`.
    pub fn look(&mut self, mut scene: Option<&mut Scene>) {
        let (mut pass, mut marks) = (self.eyes.0.take().unwrap_or_default(), Marks::default());
        if let Some(scene) = &mut scene {
            scene.seen = [false; 2];
        }
        for team in self.world.watching_teams() {
            let turrets = pass.run(self.program(), self, team, scene.is_some());
            self.world.army_mut(team).turrets_in_view = turrets;
            self.world.lasting.boat_scale = pass.queue.boat_scale();
            pass.queue.notify(self.world, &mut marks);
            if let Some(scene) = &mut scene {
                pass.show(scene, team);
            }
        }
        self.eyes.0 = Some(pass);
        self.apply(&marks);
    }
}
