//! What each player's instruments read, where that lags behind the battle: a dashboard that is sliding, gauges that
//! ease towards the true amount, and a radar's last sweep. Nothing here affects the game.

mod gauge;
mod panel;
mod radar;

pub use gauge::{Needle, gauges};
pub use panel::{Panel, Slide, Stock};
pub use radar::{Blip, BlipShape, MAX_BLIPS, Sweep, blips};

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::program::hud::InstrumentKind;

use crate::{Team, World};

/// What the battle tells a player's dashboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The view has entered the bunker.
    Selection,
    /// The launch script raises the chosen vehicle's dashboard.
    Launch,
    VehicleStarted,
    VehicleGone,
}

/// Only this module can change a panel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Dashboards {
    #[n(3)]
    panels: [Panel; 2],
}

impl Dashboards {
    /// `panels` go by team.
    pub fn new(panels: [Panel; 2]) -> Dashboards {
        Dashboards { panels }
    }

    pub fn panel(&self, team: Team) -> &Panel {
        &self.panels[team.index()]
    }
}

impl World {
    /// The last thing in a step that changes the world.
    pub(crate) fn update_dashboards(&mut self, data: &GameData) {
        let is_unsettled = self.dashboards.panels.iter().any(|panel| panel.unsettles_both(data));
        for team in self.playing_teams() {
            let mut panel = self.dashboards.panel(team).clone();
            panel.update(data, self, team, is_unsettled);
            self.dashboards.panels[team.index()] = panel;
        }
    }

    pub(crate) fn tell_dashboard(&mut self, data: &GameData, team: Team, notice: Notice) {
        if !self.is_playing(team) {
            return;
        }
        let army = &mut self.armies[team.index()];
        let panel = &mut self.dashboards.panels[team.index()];
        match notice {
            Notice::Selection => panel.lower(army),
            Notice::Launch => panel.raise(army.screen.selection()),
            Notice::VehicleStarted => {
                panel.attach(army.vehicle_state.kind(), army.vehicle_state.fuel());
                if data.program.vehicle(army.vehicle_state.kind()).instrument.kind == Some(InstrumentKind::Radar) {
                    army.enemy_arrow = None;
                }
            }
            Notice::VehicleGone => panel.detach(),
        }
    }
}
