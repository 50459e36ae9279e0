//! The panels in their places on the status bar.

use openrf_data::math::Fix;
use openrf_data::program::hud::Point;
use openrf_data::{GameData, Players};
use openrf_sim::{Team, World};

use super::overpaint::Overpaint;
use super::pen::pixels;
use super::{Method, PanelPainter, Parts, Plate, Readings};
use crate::{Arrangement, IndexedFrame, Rect};

/// The rows that the panels can reach.
const BAND: Rect = Rect { y: 160, height: 80, ..Rect::SCREEN };

pub(super) fn origin(players: Players, team: Team) -> Point {
    match players {
        Players::One => pixels(87, 168),
        Players::Two => [pixels(14, 162), pixels(165, 162)][team.index()],
    }
}

#[derive(Debug, Default)]
pub(super) struct BarPanels {
    painter: Option<PanelPainter>,
    /// The band with these plates on it and no instruments, kept because it seldom changes.
    kept_plates: Option<[Plate; 2]>,
    kept_band: Vec<u8>,
    /// What the instruments in the frame show, by team. Most frames change none of it.
    shown: [Option<Readings>; 2],
    /// Only [`Method::Over`] has one.
    overpaint: Option<Box<Overpaint>>,
}

impl BarPanels {
    /// The top of the screen, down to where [`BarPanels::paint`] will cover whatever is there.
    pub fn uncovered(&self, data: &GameData, world: &World) -> Rect {
        let is_kept = self.kept_plates.is_some() && self.kept_plates == plates(data, world);
        if is_kept { Rect { height: BAND.y, ..Rect::SCREEN } } else { Rect::SCREEN }
    }

    pub fn forget(&mut self) {
        self.shown = [None, None];
    }

    /// With [`Method::Afresh`], `frame` holds the bare status bar as far as it is [`BarPanels::uncovered`], and below
    /// that what the last call left, unless that has been forgotten. Gives the band if it has left it alone.
    pub fn paint(
        &mut self,
        frame: &mut IndexedFrame,
        data: &GameData,
        world: &World,
        arrangement: Arrangement,
        method: Method,
    ) -> Option<Rect> {
        let painter = self.painter.get_or_insert_with(|| PanelPainter::new(data));
        // What lay above the band would be gone after the next views, and not be painted again.
        painter.first_instrument_row = if method == Method::Afresh { BAND.y } else { 0 };
        let paint = |frame: &mut IndexedFrame, team, readings: &Readings, parts| {
            painter.paint(frame, data, team, readings, origin(arrangement.laid_out_for(world.players), team), parts);
        };
        if method == Method::Over {
            let overpaint = self.overpaint.get_or_insert_default();
            overpaint.observe(data, world);
            for team in arrangement.teams(world.players) {
                let (readings, parts) = overpaint.due(team);
                paint(frame, team, readings, parts);
            }
            return None;
        }

        let plates = plates(data, world);
        let mut has_changed = false;
        for team in arrangement.teams(world.players) {
            let (shown, readings) = (&mut self.shown[team.index()], Readings::of(data, world, team));
            if shown.as_ref() != Some(&readings) {
                (*shown, has_changed) = (Some(readings), true);
            }
        }
        if plates.is_some() && plates == self.kept_plates {
            if !has_changed {
                return Some(BAND);
            }
            frame.band_mut(BAND).copy_from_slice(&self.kept_band);
        } else {
            for team in arrangement.teams(world.players) {
                paint(
                    frame,
                    team,
                    &Readings { plate: Plate::of(data, world, team), ..Readings::default() },
                    Parts::PLATE,
                );
            }
            self.kept_plates = plates;
            frame.band_mut(BAND).clone_into(&mut self.kept_band);
        }
        for team in arrangement.teams(world.players) {
            self.shown[team.index()].iter().for_each(|readings| paint(frame, team, readings, Parts::INSTRUMENTS));
        }
        None
    }
}

/// All that decides what the band shows, the number of players included. `None` if a plate is outside it, which takes
/// art or a state that makes no sense.
fn plates(data: &GameData, world: &World) -> Option<[Plate; 2]> {
    let plates = Team::BOTH.map(|team| Plate::of(data, world, team));
    let is_in_band = |plate: &Plate| (Fix::ZERO..Fix::from_int(Rect::SCREEN.height)).contains(&plate.lowered);
    plates.iter().all(is_in_band).then_some(plates)
}
