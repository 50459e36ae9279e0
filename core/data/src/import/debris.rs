//! The programs that move pieces of debris.

use super::image::At;
use super::reader::Reader;
use crate::math::{Angle, Fix};
use crate::program::effect::{DebrisAction, DebrisProgram, DebrisSet, DebrisStep, Fall, MAX_DEBRIS_STEPS, Spin};

const STEP_SIZE: usize = 0x20;
/// The four parameter words of a step.
const A: usize = 0x10;
const B: usize = 0x14;
const C: usize = 0x18;
const D: usize = 0x1c;

impl Reader<'_> {
    /// No face selects a set's fourth pointer, so it is not followed.
    pub(super) fn debris_set(&mut self, at: At) -> DebrisSet {
        at.table(4, |entry| (entry.u32(0) != 0).then(|| self.debris_program(entry.follow(0))))
    }

    pub(super) fn debris_program(&mut self, at: At) -> DebrisProgram {
        let count = self.limited(at.i32(0x0c).max(0), MAX_DEBRIS_STEPS, "a debris program's step count");
        let steps = at.follow(0x10).records(count, STEP_SIZE).map_while(step).collect();
        DebrisProgram { rate: at.get(0), length: at.get(4), fade_frame: at.get(8), steps }
    }
}

fn step(at: At) -> Option<DebrisStep> {
    let start = Some(at.i32(A)).filter(|&start| start != -1);
    let spin =
        Spin { start_rate: start.map(Angle), acceleration: at.get(B), least_rate: at.get(C), greatest_rate: at.get(D) };
    let fall = Fall { thrown: at.u32(A) & 1 != 0, vanishes: at.u32(A) & 2 != 0, gravity: at.get(B), limit: at.get(C) };
    let action = match at.i32(0) {
        0 => DebrisAction::End,
        1 => DebrisAction::Tint,
        2 => DebrisAction::Push {
            start_speed: start.map(Fix),
            speed: at.get(B),
            acceleration: at.get(C),
            least_speed: at.get(D),
        },
        3 => DebrisAction::Yaw(spin),
        4 => DebrisAction::Tumble(spin),
        5 => DebrisAction::Animate { first_cel: at.get(A), permanent: at.u32(B) != 0 },
        6 => DebrisAction::Fall(fall),
        7 => DebrisAction::Settle { height: at.get(A) },
        8 => DebrisAction::Drag(at.get(A)),
        9 => DebrisAction::Crumple(fall),
        10 => DebrisAction::Land { explodes_on_land: at.u32(A) != 0 },
        _ => return None,
    };
    Some(DebrisStep { from: at.get(4), to: at.get(8), action })
}
