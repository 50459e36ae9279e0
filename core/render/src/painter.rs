//! Whole frames of a level.

use openrf_data::{GameData, Players};
use openrf_scene::{Scene, Viewport};
use openrf_sim::view::Perspective;
use openrf_sim::{Team, World};

use crate::hud::{Hud, is_level_opening, paint_map_over_view};
use crate::outline::Outliner;
use crate::{Arrangement, Canvas, Changes, Dashboard, FrameSize, IndexedFrame, Method, Rect, Scale, world_commands};

/// Between two views under the overlay. The disc's divider is too short for them.
const DIVIDING_LINE: Rect = Rect::centred(0, 2, Rect::SCREEN.height);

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
    outliner: Outliner,
    is_outlined: bool,
    /// What `frame` and `hud` were made for.
    arrangement: Arrangement,
    method: Method,
    /// By team, in the latest frame.
    perspectives: [Option<Perspective>; 2],
    changes: Changes,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter::new(Method::Afresh)
    }
}

impl Painter {
    pub fn new(method: Method) -> Painter {
        Painter {
            frame: IndexedFrame::new(Scale::X2),
            hud: Hud::default(),
            outliner: Outliner::new(Scale::X2),
            is_outlined: false,
            arrangement: Scale::X2.into(),
            method,
            perspectives: [None; 2],
            changes: Changes::UNKNOWN,
        }
    }

    /// Whether each view outlines its own vehicle where scenery hides it.
    pub fn set_outlined(&mut self, is_outlined: bool) {
        self.is_outlined = is_outlined;
    }

    /// The frame's indices are those of `data.art.palette`. `scene` has been built from `world`, with the
    /// arrangement's fields of view.
    pub fn paint_level(
        &mut self,
        data: &GameData,
        world: &World,
        scene: &Scene,
        arrangement: impl Into<Arrangement>,
    ) -> &IndexedFrame {
        self.arrange(arrangement.into());
        match self.arrangement.dashboard {
            Dashboard::Bar => self.paint_with_bar(data, world, scene),
            Dashboard::Overlay => self.paint_with_overlay(data, world, scene),
        }
        &self.frame
    }

    /// The latest frame.
    pub fn frame(&self) -> &IndexedFrame {
        &self.frame
    }

    /// From the frame before to the latest.
    pub fn changes(&self) -> Changes {
        self.changes
    }

    /// Adds the map to the views of these teams, in the frame that [`Painter::paint_level`] has just made.
    pub fn add_maps(&mut self, data: &GameData, world: &World, has_map: impl Fn(Team) -> bool) -> &IndexedFrame {
        for team in self.arrangement.teams(world.players).filter(|&team| has_map(team)) {
            paint_map_over_view(&mut self.frame, data, world, self.arrangement, team);
        }
        &self.frame
    }

    /// The map viewer has one view and no instruments. Its status bar is the one-player one.
    pub fn paint_viewer(
        &mut self,
        data: &GameData,
        scene: &Scene,
        arrangement: impl Into<Arrangement>,
    ) -> &IndexedFrame {
        self.arrange(arrangement.into());
        let (screen, view) = (self.frame.size().screen(), self.arrangement.view(Players::One, Team::FIRST));
        self.paint_view(data, view, scene, Team::FIRST);
        if self.arrangement.dashboard == Dashboard::Bar {
            self.frame.fill(screen.below(view.height), 0);
            self.hud.forget_panels();
            self.hud.paint_status_bar(&mut self.frame, data, Players::One, screen);
        }
        &self.frame
    }

    /// Takes the memory for frames of this size, unless it has it.
    pub fn make_room(&mut self, size: FrameSize) {
        if self.frame.size() != size {
            self.frame = IndexedFrame::new(size);
            self.outliner = Outliner::new(size.scale);
            self.hud = Hud::default();
        }
    }

    fn arrange(&mut self, arrangement: Arrangement) {
        self.changes = Changes::UNKNOWN;
        self.make_room(arrangement.size);
        // A caption changes nothing that is kept.
        self.arrangement.caption_height = arrangement.caption_height;
        if self.arrangement != arrangement {
            self.arrangement = arrangement;
            self.hud = Hud::default();
        }
    }

    fn paint_with_bar(&mut self, data: &GameData, world: &World, scene: &Scene) {
        let (arrangement, players) = (self.arrangement, self.arrangement.laid_out_for(world.players));
        let top = self.hud.uncovered(data, world).across(arrangement.size.screen());
        // Painting over the frame before is only for matching the original's screen.
        let is_original = arrangement.size.margin == 0 && players == world.players;
        let method = if is_original { self.method } else { Method::Afresh };
        if method == Method::Afresh {
            surround(top).into_iter().for_each(|area| self.frame.fill(area, 0));
            self.hud.paint_status_bar(&mut self.frame, data, players, top);
        }
        self.paint_views(data, world, scene);
        // With two players the bar's first row is also the views' last.
        if is_level_opening(world) {
            self.hud.paint_status_bar(&mut self.frame, data, players, top);
        }
        if let Some(kept) = self.hud.paint_panels(&mut self.frame, data, world, arrangement, method) {
            self.changes.first_kept_row = kept.pixels(arrangement.size).1.start;
        }
    }

    fn paint_with_overlay(&mut self, data: &GameData, world: &World, scene: &Scene) {
        self.paint_views(data, world, scene);
        if self.arrangement.laid_out_for(world.players) == Players::Two {
            self.frame.fill(DIVIDING_LINE, 0);
        }
        self.hud.paint_overlay(&mut self.frame, data, world, self.arrangement);
    }

    fn paint_views(&mut self, data: &GameData, world: &World, scene: &Scene) {
        self.changes.moved_rows = self.frame.height();
        for team in self.arrangement.teams(world.players) {
            let view = self.arrangement.view(world.players, team);
            let perspective = scene.draw_list(team).map(|list| list.perspective);
            let has_moved = std::mem::replace(&mut self.perspectives[team.index()], perspective) != perspective;
            let moved_rows = if has_moved { view.pixels(self.frame.size()).1.end } else { 0 };
            self.changes.moved_rows = self.changes.moved_rows.min(moved_rows);
            self.paint_view(data, view, scene, team);
            let vehicle = world.vehicle_of(team).filter(|_| self.is_outlined);
            if let Some((vehicle, list)) = vehicle.zip(scene.draw_list(team)) {
                self.outliner.paint(&mut self.frame, view, data, list, world.pool[vehicle].id.0);
            }
            self.hud.paint_screen(&mut self.frame, data, world, self.arrangement, team);
        }
    }

    /// Clears a view, and paints the world in it if it shows the world.
    fn paint_view(&mut self, data: &GameData, area: Rect, scene: &Scene, team: Team) {
        let scale = self.frame.scale();
        let Some(list) = scene.draw_list(team) else { return self.frame.fill(area, 0) };
        let mut canvas = Canvas::new(&mut self.frame, area, &data.art, &data.colour_tables);
        canvas.world_view(|output| world_commands(&data.program, list, scale, output));
    }
}
