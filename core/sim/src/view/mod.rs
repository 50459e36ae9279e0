//! Seeing, which is simulation: being seen wakes towers and keeps soldiers and wrecks alive.
//!
//! Once a step, each view wakes the towers in its waking field (`waking`) and then tells the objects in its keeping
//! field that they were seen (`keeping`). The rules fix both fields (`field`), whatever picture a machine shows.
//!
//! The rest is geometry that `openrf-scene` shares: which cells a field covers (`perspective`, `walk`,
//! `footprint`), which parts of which models stand in them (`traversal`, `parts`, `depth`, `actor`), and how they stand
//! between two ticks (`blend`). What a picture needs to know of the moment before seeing stays in the world (`record`).

mod actor;
mod actor_from_object;
mod blend;
mod depth;
mod field;
mod footprint;
mod keeping;
mod parts;
mod perspective;
mod record;
mod traversal;
mod waking;
mod walk;

pub use actor::{Actor, DRONE_VERTICES, JEEP_VERTICES, Rig, Role, SOLDIER_VERTICES};
pub use depth::{DepthHooks, Pose, PosedPart, RESTING_BLADES};
pub use field::{FieldOfView, KeepingField};
pub use parts::part_position;
pub use perspective::{DepthRank, Perspective, scale_at};
pub use record::SeeingRecord;
pub use traversal::{MAX_ACTORS, MAX_PARTS, MAX_WIDE_PARTS, Traversal, Visitor};
pub use walk::{FloorRow, GridLine, MAX_WIDE_SPAN, Placement, Walk};

use crate::{Sim, Team, World};
use keeping::Keeping;

/// Room to work in, so that a step allocates nothing. It holds nothing from one step to the next.
#[derive(Debug)]
pub struct VisibilityBuffers(
    /// Taken out while the views look, which borrows the whole [`Sim`].
    Option<Box<Keeping>>,
);

impl Default for VisibilityBuffers {
    fn default() -> VisibilityBuffers {
        VisibilityBuffers(Some(Box::default()))
    }
}

impl Clone for VisibilityBuffers {
    /// A derived clone would lose the buffers' capacity, which is all that they have.
    fn clone(&self) -> VisibilityBuffers {
        VisibilityBuffers::default()
    }
}

impl World {
    /// Whether the team has a view that shows the world, and not the bunker or the skull.
    pub fn is_watching(&self, team: Team) -> bool {
        self.is_playing(team) && self.army(team).screen.shows_world()
    }
}

impl Sim<'_> {
    /// Lets each view see the world, once a step.
    pub fn look(&mut self) {
        let program = self.program();
        let mut keeping = self.visibility.0.take().unwrap_or_default();
        self.world.seeing.clear();
        for team in Team::BOTH {
            if !self.world.is_watching(team) {
                continue;
            }
            let camera = self.world.army(team).camera.pose();
            let waking_view = Perspective::new(camera, self.world.waking_field(team));
            let waking_walk = Walk::new(&waking_view);

            waking::wake_towers(self, team, &waking_walk);
            waking::watch_turrets(program, self.world, team, &waking_walk);
            match self.world.keeping_field(team) {
                KeepingField::Waking => keeping.see_drawn(program, self.world, team, &waking_view, &waking_walk),
                KeepingField::Around(field, margin) => {
                    keeping.see_boats(program, self.world, team, &waking_view, &waking_walk);
                    keeping.see_around(self.world, &waking_view.with_field(camera, field), margin);
                }
            }
        }
        keeping.remove_and_refresh(self);
        self.visibility.0 = Some(keeping);
    }
}
