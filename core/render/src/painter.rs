//! Whole frames of a level.

use openrf_data::{GameData, Players};
use openrf_scene::{Scene, Viewport};
use openrf_sim::{Team, World};

use crate::hud::{Hud, is_level_opening};
use crate::{Canvas, IndexedFrame, Method, Rect, Scale, world_commands};

/// All that the views can leave uncovered in the `top` of the screen: the gap between two, and what is below them.
fn surround(top: Rect) -> [Rect; 2] {
    let [left, right] = Viewport::HALVES;
    [Rect { x: left.width, y: 0, width: right.x - left.width, height: left.height }, top.below(left.height)]
}

/// Holds the frame, and whatever is worth keeping between frames of one disc. By default a picture never depends on
/// earlier ones.
#[derive(Debug)]
pub struct Painter {
    frame: IndexedFrame,
    hud: Hud,
    method: Method,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter::new(Method::Afresh)
    }
}

impl Painter {
    pub fn new(method: Method) -> Painter {
        Painter { frame: IndexedFrame::new(Scale::X2), hud: Hud::default(), method }
    }

    /// The frame's indices are those of `data.art.palette`. `scene` has been built from `world`.
    pub fn paint_level(&mut self, data: &GameData, world: &World, scene: &Scene, scale: Scale) -> &IndexedFrame {
        self.set_scale(scale);
        let top = self.hud.uncovered(data, world);
        if self.method == Method::Afresh {
            surround(top).into_iter().for_each(|area| self.frame.fill(area, 0));
            self.hud.paint_status_bar(&mut self.frame, data, world.players, top);
        }
        for team in world.playing_teams() {
            self.paint_view(data, Viewport::original(world.players, team), scene, team);
            self.hud.paint_screen(&mut self.frame, data, world, team);
        }
        // With two players the bar's first row is also the views' last.
        if is_level_opening(world) {
            self.hud.paint_status_bar(&mut self.frame, data, world.players, top);
        }
        self.hud.paint_panels(&mut self.frame, data, world, self.method);
        &self.frame
    }

    /// The map viewer has the one-player status bar, and no dashboard.
    pub fn paint_viewer(&mut self, data: &GameData, scene: &Scene, scale: Scale) -> &IndexedFrame {
        self.set_scale(scale);
        self.frame.fill(Rect::SCREEN, 0);
        self.paint_view(data, Viewport::WHOLE, scene, Team::FIRST);
        self.hud.paint_status_bar(&mut self.frame, data, Players::One, Rect::SCREEN);
        &self.frame
    }

    fn set_scale(&mut self, scale: Scale) {
        if self.frame.scale() != scale {
            self.frame = IndexedFrame::new(scale);
            self.hud = Hud::default();
        }
    }

    /// Clears a view, and paints the world in it if it shows the world.
    fn paint_view(&mut self, data: &GameData, viewport: Viewport, scene: &Scene, team: Team) {
        let area = viewport.into();
        let scale = self.frame.scale();
        self.frame.fill(area, 0);
        if let Some(list) = scene.draw_list(team) {
            let mut canvas = Canvas::new(&mut self.frame, area, &data.art, &data.colour_tables);
            world_commands(&data.program, list, scale, &mut |command| canvas.world(command));
        }
    }
}

impl From<Viewport> for Rect {
    fn from(Viewport { x, y, width, height }: Viewport) -> Rect {
        Rect { x, y, width, height }
    }
}
