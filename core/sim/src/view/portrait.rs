//! One model alone and without a floor, for tools that show the models.

use openrf_data::Program;
use openrf_data::math::Fix;
use openrf_data::program::model::PartId;

use super::queue::{Queue, Site};
use super::{Actor, Lens, Sight};

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// It stands at the world's origin.
    Scenery {
        model: PartId,
        team: i32,
    },
    Object(Actor),
}

impl Sight {
    pub fn portrait(program: &Program, lens: Lens, subject: Subject) -> Sight {
        let mut queue = Queue::default();
        queue.begin(lens, 1, Some(Fix::ONE), true);
        match subject {
            Subject::Scenery { model, team } => {
                program
                    .chain(Some(model))
                    .for_each(|(id, part)| queue.scenery(id, part, || Site { team, ..Site::default() }));
            }
            Subject::Object(actor) => {
                let index = queue.enlist(actor);
                queue.actor(program, index, false, |position| position);
            }
        }
        queue.sort();
        queue.sight
    }
}
