//! What a piece of debris shows. A savestate holds this and no cel number, so that new art can move the cels.

use minicbor::{Decode, Encode};
use openrf_data::program::effect::{DebrisAction, DebrisProgram};
use openrf_data::program::model::Face;
use openrf_data::{Program, cels};

use crate::world::{Model, Team};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Picture {
    #[default]
    #[n(0)]
    Plank,
    #[n(1)]
    Face(#[n(0)] FaceName),
    /// A frame of the animation in one step of the piece's own program.
    #[n(2)]
    Animation {
        #[n(0)]
        step: u8,
        #[n(1)]
        frame: i32,
    },
}

/// One face of a model. Parts and faces count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct FaceName {
    #[n(0)]
    pub model: Model,
    #[n(1)]
    pub part: u8,
    #[n(2)]
    pub face: u8,
}

impl FaceName {
    #[inline]
    pub fn find(self, program: &Program) -> Option<&Face> {
        let (_, part) = program.chain(self.model.part(program)).nth(self.part.into())?;
        part.faces.get(usize::from(self.face))
    }
}

impl Picture {
    /// The cel for a piece of that team which `moved_by` moves. `None` if this disc has no such face or animation.
    #[inline]
    pub fn cel(self, program: &Program, moved_by: &DebrisProgram, team: Team) -> Option<i32> {
        match self {
            Picture::Plank => Some(cels::BRIDGE_PLANK),
            Picture::Face(name) => {
                let face = name.find(program)?;
                Some(face.cel.wrapping_add(if face.adds_variant { team.0.into() } else { 0 }))
            }
            Picture::Animation { step, frame } => {
                let step = moved_by.steps.get(usize::from(step))?;
                let DebrisAction::Animate { first_cel, .. } = step.action else { return None };
                // A state from another disc may be further into the animation than this one goes.
                Some(first_cel.wrapping_add(frame.min(step.to.saturating_sub(1))))
            }
        }
    }
}
