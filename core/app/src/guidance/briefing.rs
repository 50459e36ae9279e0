//! The map's name and a line or two about it, across the top of the screen as a battle opens.

use openrf_data::{Map, Players, Program};
use openrf_sim::World;
use openrf_sim::scenery::number;
use openrf_text::Texts;

use super::sheet::Sheet;
use crate::flow::Game;
use crate::maps::{Listing, MapKey};
use crate::ui::{ACCENT, AMBER, FULL, LINE, NIGHT, PLAIN, Rect, Text, displayable, lines};

/// Five seconds, which is about when a vehicle launched at once can be driven.
const SHORTEST_TICKS: i32 = 312;
/// Any more would cover the bunker's bays.
const MOST_LINES: usize = 3;
const TITLE_HEIGHT: i32 = 21;
const COLUMN: Rect = Rect::SCREEN.inset(8, 0).below(TITLE_HEIGHT);

/// The latest map's text, which is kept so that a frame need not count the map's contents.
#[derive(Default)]
pub struct Briefing {
    of: Option<MapKey>,
    text: String,
}

impl Briefing {
    /// Until the first vehicle is out, and long enough to be read.
    pub fn is_up(game: &Game, world: &World) -> bool {
        game.id.is_none() || world.now.0 < SHORTEST_TICKS
    }

    /// Gives the first row under it.
    pub(super) fn paint(&mut self, sheet: &mut Sheet, map: &Listing, program: &Program) -> i32 {
        if self.of.replace(map.key) != Some(map.key) {
            self.text = Self::text(&map.map, program, sheet.canvas.texts);
        }
        let lines = || lines(&self.text, COLUMN.width).take(MOST_LINES);
        let band = sheet.canvas.stage.row(0, TITLE_HEIGHT + lines().count() as i32 * LINE + 3);
        sheet.cover(band);
        sheet.canvas.fill(band, NIGHT, 224);
        sheet.canvas.fill(band.below(band.height - 1), AMBER, FULL);
        sheet.canvas.text(Rect { y: 1, height: TITLE_HEIGHT, ..COLUMN }, ACCENT.large().centred(), &map.title);
        for (index, line) in lines().enumerate() {
            sheet.canvas.text(COLUMN.row(index, LINE), PLAIN.centred(), line);
        }
        band.height
    }

    #[cfg(test)]
    pub fn fits(text: &str) -> bool {
        lines(text, COLUMN.width).count() <= MOST_LINES
    }

    /// The map's own, or else one made from its contents.
    pub fn text(map: &Map, program: &Program, texts: &Texts) -> String {
        if !map.briefing.trim().is_empty() {
            return displayable(texts.translate(&map.briefing).unwrap_or(&map.briefing));
        }
        let tiles = || map.tiles.iter().filter_map(|&byte| *program.terrain.tiles.get(usize::from(byte))?);
        let hostile = |kinds: &[u8]| tiles().filter(|tile| tile.team != 0 && kinds.contains(&tile.scenery)).count();
        let goal = match hostile(&[number::FLAG_BUILDING]) {
            _ if map.players == Players::Two => texts.get(Text::BriefDuel).into(),
            ..=1 => texts.get(Text::BriefOneBuilding).into(),
            count => texts.fill(Text::BriefBuildings, &[("count", &count)]).to_string(),
        };
        let count = hostile(&[number::TOWER, number::LARGE_TOWER]);
        let guard = [Text::BriefNoTowers, Text::BriefOneTower, Text::BriefTowers][count.min(2)];
        format!("{goal} {}", texts.fill(guard, &[("count", &count)]))
    }
}
