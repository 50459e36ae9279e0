//! Which parts of its model a piece of scenery or an object shows, and where they stand.

use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::{DepthHook, Part, PartId, RootModel};

use super::{DepthHooks, PosedPart, Role};
use crate::Team;
use crate::world::Cell;

/// Where a part stands in the world when its owner is at `origin`.
#[inline]
pub fn part_position(part: &Part, origin: Vec3) -> Vec3 {
    let point = origin + part.offset;
    if part.on_ground { point.on_ground() } else { point }
}

/// An empty part ends a model.
#[inline]
pub(super) fn model_parts(program: &Program, model: Option<PartId>) -> impl Iterator<Item = (PartId, &Part)> {
    program.chain(model).take_while(|(_, part)| !part.is_empty())
}

/// The parts that a cell shows of a type of scenery.
#[inline]
pub(super) fn scenery_parts(program: &Program, scenery: u8, cell: Cell) -> impl Iterator<Item = (PartId, &Part)> {
    model_parts(program, program.scenery(scenery).model).filter(move |(_, part)| match part.depth {
        Some(DepthHook::Hidden) => false,
        Some(DepthHook::RuinedPlanter) => cell.team() != Team::SECOND,
        Some(DepthHook::TowerGun) => cell.hit_points() != 0,
        _ => true,
    })
}

impl DepthHooks<'_> {
    /// Gives `output` each part that an actor shows, with its position in the world. `jitter` moves a position as
    /// scenery there is moved.
    pub fn for_each_part(&self, index: u16, jitter: impl Fn(Vec3) -> Vec3, mut output: impl FnMut(PosedPart, Vec3)) {
        let program = self.program;
        let actor = &self.actors[usize::from(index)];
        let origin = |part: &Part| if part.jittered { jitter(actor.position) } else { actor.position };
        if let (Role::Remains, Some(id)) = (actor.role, actor.model) {
            let part = program.part(id);
            return output(PosedPart::plain(actor, index, Some(id), part.bias), origin(part));
        }

        let mut shows_own_geometry = actor.model.is_none();
        for (id, part) in model_parts(program, actor.model) {
            if let Some(posed) = self.run(index, id, part) {
                output(posed, part_position(part, origin(part)));
            }
            let is_flash = || {
                [RootModel::GroundFlash0, RootModel::GroundFlash1].map(|flash| program.root(flash)).contains(&Some(id))
            };
            if matches!(actor.role, Role::Explosion { .. }) && is_flash() {
                shows_own_geometry = true;
                break;
            }
        }
        if shows_own_geometry {
            let on_ground = match actor.role {
                Role::Explosion { explosion, .. } => program.effects.explosions[usize::from(explosion.0)].on_ground,
                _ => false,
            };
            let position = if on_ground { actor.position.on_ground() } else { actor.position };
            output(PosedPart::plain(actor, index, None, Fix::ZERO), position);
        }
    }
}
