//! Things that happen after a delay.

use crate::prelude::*;

pub(super) const MAX_TIMERS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Timer {
    #[n(0)]
    pub due: Tick,
    #[n(1)]
    pub action: TimerAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum TimerAction {
    /// After running dry or sinking.
    #[n(0)]
    QuietReturn(#[n(0)] Team),
    /// After being destroyed.
    #[n(1)]
    FlyBack(#[n(0)] Team),
    #[n(2)]
    LeaveRuin {
        #[n(0)]
        cell: CellId,
        #[n(1)]
        scenery: u8,
        #[n(2)]
        team: Team,
    },
}

impl Sim<'_> {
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
            TimerAction::QuietReturn(team) => self.return_quietly(team),
            TimerAction::FlyBack(team) => self.start_fly_back(team),
            TimerAction::LeaveRuin { cell, scenery, team } => self.leave_ruin(cell, scenery, team),
        }
    }
}
