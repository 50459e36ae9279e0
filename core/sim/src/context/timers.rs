//! Setting timers, and firing those that are due.

use super::Context;
use crate::world::{Timer, TimerAction};
use crate::{bunker, scenery};

impl Context<'_> {
    /// Of timers due together, the newest fires first. With no room for it, the action happens at once.
    pub fn after(&mut self, delay: i32, action: TimerAction) {
        let due = self.world.now + delay;
        let place = self.world.timers.iter().take_while(|timer| timer.due < due).count();
        if self.world.timers.try_insert(place, Timer { due, action }).is_err() {
            self.fire_timer(action);
        }
    }

    pub fn run_timers(&mut self) {
        while self.world.timers.first().is_some_and(|timer| timer.due <= self.world.now) {
            let timer = self.world.timers.remove(0);
            self.fire_timer(timer.action);
        }
    }

    fn fire_timer(&mut self, action: TimerAction) {
        match action {
            TimerAction::QuietReturn(team) => bunker::return_quietly(self, team),
            TimerAction::FlyBack(team) => bunker::start_fly_back(self, team),
            TimerAction::LeaveRuin { cell, scenery, team } => scenery::leave_ruin(self, cell, scenery, team),
        }
    }
}
