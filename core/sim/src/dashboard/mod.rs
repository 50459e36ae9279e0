//! The panels under the views: figures in the bunker, and a dashboard with gauges while a vehicle is out.
//!
//! The original repaints only the parts of a panel that are marked dirty, and a part moves only in a frame in which it
//! is repainted. So the marks are simulated exactly. Where the original would paint, a part leaves a [`Record`], and
//! the records are enough to paint the panel afresh.

mod gauge;
mod panel;
mod radar;
mod record;

pub use panel::{FIRST_DASHBOARD_CEL, Panel, Part, travel};
pub use radar::{Dot, PAD, RadarPicture, WATER, Window};
pub use record::{Bar, Figures, Pips, Radar, Reading, Record};

use crate::prelude::*;
use panel::{Run, marks};

/// What the battle tells a player's dashboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The view has entered the bunker.
    Selection,
    /// The launch script raises the chosen vehicle's dashboard.
    Launch,
    VehicleStarted,
    VehicleGone,
    /// Of weapon 0 or 1, by a shot or by rearming.
    RoundsChanged(usize),
    WeaponSwitched,
    BeaconChanged,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Dashboards {
    /// By team.
    #[n(0)]
    pub panels: [Panel; 2],
    /// Which of the original's two frame buffers is being painted.
    #[n(1)]
    parity: bool,
    /// For so many more frames, both players' dashboards are repainted whole.
    #[n(2)]
    refresh: u8,
}

impl World {
    /// The original paints the status bar in a level's first frames only, and then over the views.
    pub fn is_painting_status_bar(&self) -> bool {
        self.now < Tick(6)
    }
}

impl Sim<'_> {
    pub(crate) fn tell_dashboard(&mut self, team: Team, notice: Notice) {
        if !self.world.is_playing(team) {
            return;
        }
        let (army, panel) = (&mut self.world.armies[team.index()], &mut self.world.dashboards.panels[team.index()]);
        match notice {
            Notice::Selection => panel.lower(army.screen.selection),
            Notice::Launch => panel.raise(army.screen.selection, travel(&self.data.art)),
            Notice::VehicleStarted => panel.attach(&self.data.program, army),
            Notice::VehicleGone => panel.detach(),
            Notice::RoundsChanged(0) => panel.mark(Part::FirstWeapon.bit()),
            Notice::RoundsChanged(_) => panel.mark(Part::SecondWeapon.bit()),
            Notice::WeaponSwitched => panel.mark(marks::WEAPONS),
            // A pip keeps the whole dashboard repainting, and the compass with it.
            Notice::BeaconChanged if panel.shows_pips(&self.data.program) => {}
            Notice::BeaconChanged => panel.mark(Part::Instrument.bit()),
        }
    }

    /// The last thing in a step that changes the world.
    pub(crate) fn update_dashboards(&mut self) {
        let everything = if self.world.is_painting_status_bar() { marks::EVERYTHING } else { 0 };
        let World { dashboards: Dashboards { panels, parity, refresh }, armies, players, now, dt, .. } = self.world;
        let refreshed = if *refresh == 0 { 0 } else { marks::DASHBOARD };
        *refresh = refresh.saturating_sub(1);
        for (panel, army) in panels.iter_mut().zip(&*armies).take(players.count()) {
            panel.mark(everything | refreshed);
            panel.update(&mut Run { data: self.data, army, now: *now, dt: *dt, buffer: usize::from(*parity), refresh });
        }
        *parity ^= true;
    }
}
