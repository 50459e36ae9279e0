//! Turns a world and a layout into a list of what to draw. It only reads the world, so whether a picture is made, and
//! of what size, cannot change the game.

mod broken_deck;
mod builder;
mod draw_list;
mod layout;
mod lone_model;

pub use builder::DrawListBuilder;
pub use draw_list::{BuildingStyle, DrawList, Item, Owner};
pub use layout::{Layout, Viewport};
pub use lone_model::LoneModel;

use openrf_data::GameData;
use openrf_sim::{Team, World};

/// The draw lists of a screen's views, by team. Reuse it from frame to frame: it keeps its buffers.
#[derive(Debug, Default)]
pub struct Scene {
    builder: DrawListBuilder,
    lists: [DrawList; 2],
    is_shown: [bool; 2],
}

impl Scene {
    /// Builds the views of the original's screen.
    pub fn build(&mut self, data: &GameData, world: &World) {
        self.build_views(data, world, world.playing_teams().map(|team| Layout::original(world.players, team)));
    }

    /// Builds a view for each layout whose team is looking at the world.
    pub fn build_views(&mut self, data: &GameData, world: &World, layouts: impl IntoIterator<Item = Layout>) {
        self.is_shown = [false; 2];
        for layout in layouts.into_iter().filter(|layout| world.is_watching(layout.team)) {
            self.builder.build(data, world, layout, &mut self.lists[layout.team.index()]);
            self.is_shown[layout.team.index()] = true;
        }
    }

    /// None if the team has no view that shows the world.
    pub fn draw_list(&self, team: Team) -> Option<&DrawList> {
        self.is_shown[team.index()].then(|| &self.lists[team.index()])
    }
}
