//! The faces and sprites of everything that moves.
//!
//! These turn, so they cannot be lit from the side: tops are light, flanks darker, and running gear nearly black.

mod drone;
mod fittings;
mod helicopter;
mod jeep;
mod kit;
mod msv;
mod shots;
mod soldiers;
mod submarine;
mod tank;
#[cfg(test)]
mod tests;
mod water;

use super::{Cel, Sheet};
use crate::models::slots::Run;

pub fn paint(sheet: &mut Sheet) {
    let vehicles = [tank::paint, msv::paint, jeep::paint, helicopter::paint, water::paint, kit::paint_ground_marks];
    let others = [drone::paint, submarine::paint, soldiers::paint, shots::paint, fittings::paint];
    vehicles.into_iter().chain(others).for_each(|paint| paint(sheet));
}

impl Sheet {
    /// Fills a run, given each cel's place in it.
    pub(super) fn fill(&mut self, run: Run, cel: impl FnMut(usize) -> Cel) {
        self.set_run(run.first.into(), (0..run.count.into()).map(cel));
    }

    /// Fills a run with an animation, given the share of it that has passed.
    pub(super) fn animate(&mut self, run: Run, mut cel: impl FnMut(f32) -> Cel) {
        self.fill(run, |frame| cel(frame as f32 / f32::from(run.count)));
    }
}
