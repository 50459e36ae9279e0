//! One model alone and without a floor, for tools that show the models.

use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::model::PartId;
use openrf_sim::view::{Actor, DepthHooks, Perspective, Pose, part_position};

use crate::builder::DepthQueue;
use crate::{BuildingStyle, DrawList, Item, Owner};

#[derive(Clone, Copy, Debug)]
pub enum LoneModel {
    /// It stands at the world's origin.
    Scenery {
        model: PartId,
        team: i32,
    },
    Object(Actor),
}

impl DrawList {
    pub fn of_model(program: &Program, perspective: Perspective, subject: LoneModel) -> DrawList {
        let mut list = DrawList { perspective, now: 1, boat_scale: Some(Fix::ONE), ..DrawList::default() };
        let mut queue = DepthQueue::default();
        match subject {
            LoneModel::Scenery { model, team } => {
                let pose = Pose { variant: team, ..Pose::default() };
                let owner = Owner::Cell(BuildingStyle::default());
                for (id, part) in program.chain(Some(model)) {
                    let position = perspective.transform(part_position(part, Vec3::ZERO));
                    queue.add(Item { part: Some(id), position, pose, owner }, part.bias);
                }
            }
            LoneModel::Object(actor) => {
                list.actors.push(actor);
                let hooks = DepthHooks { program, actors: &[actor], now: list.now, pad_closed: false };
                let add = |posed, position| queue.add_object_part(&mut list, posed, position);
                hooks.for_each_part(0, |position| position, add);
            }
        }
        queue.sort_into(&mut list);
        list
    }
}
