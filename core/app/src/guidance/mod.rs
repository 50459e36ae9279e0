//! What the core adds to the battle screen of 1996: a briefing, hints, warnings and gauges. It is only paint. It reads
//! the state and the records, and changes neither.

mod briefing;
mod gauges;
mod hint;
mod hint_card;
mod lessons;
mod sheet;
mod situation;
#[cfg(test)]
pub mod tests;

use openrf_data::GameData;
use openrf_render::{Arrangement, Rect};
use openrf_scene::Scene;
use openrf_sim::bunker::Mode;
use openrf_sim::{Team, World};

use crate::Guidance;
use crate::flow::Game;
use crate::maps::Listing;
use crate::ui::Canvas;
pub use briefing::Briefing;
use hint::Hint;
use hint_card::HintCard;
pub use lessons::{Deeds, FuelReading};
pub use sheet::Covered;
use sheet::{Sheet, ViewOnScreen};
use situation::Situation;

/// A battle that people are playing, and how this machine shows it.
#[derive(Clone, Copy)]
pub struct GuidedBattle<'a> {
    pub guidance: Guidance,
    pub data: &'a GameData,
    pub world: &'a World,
    pub game: &'a Game,
    pub map: Option<&'a Listing>,
    /// By port.
    pub deeds: [Deeds; 2],
    pub maps_won: usize,
    pub scene: &'a Scene,
    pub arrangement: Arrangement,
}

/// What is slow to work out, for one scale and one language.
pub struct GuidanceCache {
    briefing: Briefing,
    /// By team.
    hints: [HintCard; 2],
}

impl GuidanceCache {
    pub fn new(scale: usize) -> Self {
        Self { briefing: Briefing::default(), hints: [scale; 2].map(HintCard::new) }
    }
}

impl GuidedBattle<'_> {
    /// Gives the areas that it has painted over.
    pub fn paint(&self, canvas: &mut Canvas, cache: &mut GuidanceCache) -> Covered {
        let sheet = &mut Sheet::new(canvas);
        let map = self.map.filter(|_| self.guidance == Guidance::Full && Briefing::is_up(self.game, self.world));
        let has_map_open = |team| self.game.shows_map(team) || self.world.army(team).screen.mode() == Mode::MapWindow;
        let teams = || self.arrangement.teams(self.world.players);
        let top = match map {
            Some(map) if !teams().any(has_map_open) => cache.briefing.paint(sheet, map, &self.data.program),
            _ => 0,
        };
        for team in teams() {
            if let Some(port) = self.game.drivers[team.index()].port() {
                self.paint_view(sheet, &mut cache.hints[team.index()], team, port, top, has_map_open(team));
            }
        }
        sheet.covered()
    }

    /// `top` is the first row that the briefing leaves free.
    fn paint_view(
        &self,
        sheet: &mut Sheet,
        card: &mut HintCard,
        team: Team,
        port: usize,
        top: i32,
        has_map_open: bool,
    ) {
        let area = self.arrangement.view(self.world.players, team);
        // In half of the screen, the map leaves no room even for the armour.
        if has_map_open && area.width < Rect::SCREEN.width {
            return;
        }
        let list = self.scene.draw_list(team).filter(|_| !has_map_open);
        let view = ViewOnScreen { area, list };
        let situation = Situation::of(self.world, &self.data.program, team);
        let below_gauges = gauges::paint(sheet, view, area.below(top), &situation);
        if self.guidance != Guidance::Full || has_map_open {
            return;
        }
        let below_warnings = hint::paint_warnings(sheet, area.below(top), &situation);
        if let Some(hint) = Hint::fitting(&situation, |lesson| self.deeds[port].prove(lesson, self.maps_won)) {
            let free = Rect { y: below_gauges.max(below_warnings), ..area };
            hint.point_out_goal(sheet, view, &situation);
            hint.paint(sheet, card, free, self.arrangement.dashboard, &situation);
        }
    }
}
