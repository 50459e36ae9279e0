//! Everything on a level's screen but the world.

mod bar_panels;
mod bunker;
mod figures;
mod inks;
mod map_window;
mod mine_cover;
mod overlay;
mod overpaint;
mod panel;
mod pen;
mod radar;
mod radar_picture;
mod readings;
mod shade;
mod skull;
mod status_bar;
#[cfg(test)]
mod tests;

use openrf_data::{GameData, Players};
use openrf_sim::bunker::Mode;
use openrf_sim::{Team, Tick, World};

use crate::{Arrangement, IndexedFrame, Rect};
use bar_panels::BarPanels;
use bunker::Backdrop;
use pen::{Pen, pixels};
use status_bar::StatusBar;

pub use panel::{PanelPainter, Parts};
pub use radar_picture::{Dot, PAD, RadarPicture, WATER, Window};
pub use readings::{Bar, GaugeReading, Pips, Plate, Radar, Readings};

/// How the status bar and the panels get into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Whole, from the state alone.
    Afresh,
    /// Only what changed, over the frame before, as the original does. That leaves some stray pixels, which the
    /// reference port's published hashes include. It is right only if every step of the level is painted.
    Over,
}

/// The original paints the status bar in a level's first frames only, and then over the views.
pub(crate) fn is_level_opening(world: &World) -> bool {
    world.now < Tick(6)
}

/// Ours: the map over whatever a view shows. Outside the bunker it keeps clear of the vehicle where there is room.
pub(crate) fn paint_map_over_view(
    frame: &mut IndexedFrame,
    data: &GameData,
    world: &World,
    arrangement: Arrangement,
    team: Team,
) {
    let stands_aside = !world.army(team).screen.is_in_bunker();
    let corner = map_window::corner(&data.art, arrangement, world.players, team, stands_aside);
    map_window::paint(&mut Pen::new(frame, arrangement.view(world.players, team), data), corner, world);
}

/// What is slow to work out, for one disc in one arrangement. Each item is made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Hud {
    status_bar: Option<StatusBar>,
    panels: BarPanels,
    backdrops: [Option<Backdrop>; 2],
    /// Under the overlay, the status bar is painted here, out of sight, and its panels are cut out of it.
    hidden_bar: Option<IndexedFrame>,
}

impl Hud {
    /// The rows that [`Hud::paint_panels`] will not replace whole.
    pub fn uncovered(&self, data: &GameData, world: &World) -> Rect {
        self.panels.uncovered(data, world)
    }

    /// To be called when anything else paints over the status bar.
    pub fn forget_panels(&mut self) {
        self.panels.forget();
    }

    /// `top` is the part of the screen to paint, from its first row down.
    pub fn paint_status_bar(&mut self, frame: &mut IndexedFrame, data: &GameData, players: Players, top: Rect) {
        self.status_bar.take_if(|bar| bar.players != players);
        self.status_bar.get_or_insert_with(|| StatusBar::load(data, players, frame.size())).paint(frame, top);
    }

    /// The bunker, its map window or the skull, and the shade of a fade, in a view that has been cleared or holds the world.
    pub fn paint_screen(
        &mut self,
        frame: &mut IndexedFrame,
        data: &GameData,
        world: &World,
        arrangement: Arrangement,
        team: Team,
    ) {
        let mut pen = Pen::new(frame, arrangement.view(world.players, team), data);
        let army = world.army(team);
        if army.screen.mode() == Mode::MapWindow {
            // Ours: what lies behind the map is not known.
            bunker::paint_landscape(&mut pen, team);
            map_window::paint(&mut pen, map_window::corner(&data.art, arrangement, world.players, team, false), world);
        } else if army.screen.is_in_bunker() {
            bunker::paint(&mut pen, &mut self.backdrops[team.index()], world, team);
        }
        if let Some(darkness) = shade::darkness(world.rules, &army.screen) {
            pen.shade(darkness);
        }
        let centre = pixels(pen.area.width / 2, arrangement.middle_row(world.players, team));
        skull::paint(&mut pen, centre, army, team);
    }

    /// Gives the foot of the screen if that is as it was in the frame before.
    pub fn paint_panels(
        &mut self,
        frame: &mut IndexedFrame,
        data: &GameData,
        world: &World,
        arrangement: Arrangement,
        method: Method,
    ) -> Option<Rect> {
        self.panels.paint(frame, data, world, arrangement, method)
    }

    /// The panels, in the corners of a frame that holds the views.
    pub fn paint_overlay(
        &mut self,
        frame: &mut IndexedFrame,
        data: &GameData,
        world: &World,
        arrangement: Arrangement,
    ) {
        let mut bar = self.hidden_bar.take().unwrap_or_else(|| IndexedFrame::new(overlay::panel_scale(frame.scale())));
        let top = self.uncovered(data, world);
        if top == Rect::SCREEN {
            bar.fill(top, 0);
            self.paint_status_bar(&mut bar, data, arrangement.laid_out_for(world.players), top);
        }
        self.paint_panels(&mut bar, data, world, arrangement, Method::Afresh);
        overlay::paint(frame, &bar, &data.art, arrangement, world.players);
        self.hidden_bar = Some(bar);
    }
}
