//! Follows a level as the original would paint it: only the parts of a panel that are due, over the frame before.
//!
//! That leaves stray pixels, which the reference port's published hashes include. This watches the world from outside,
//! and is right only if it is shown every step of a level.

use openrf_data::GameData;
use openrf_sim::bunker::Mode;
use openrf_sim::dashboard::Panel;
use openrf_sim::{Team, Tick, World};

use super::{GaugeReading, Parts, Readings, is_level_opening};

/// For how many frames both dashboards are repainted whole, after one has slid and after pips were painted.
const FRAMES_AFTER_SLIDING: u8 = 4;
const FRAMES_AFTER_PIPS: u8 = 2;

#[derive(Debug, Default)]
pub(super) struct Overpaint {
    latest_tick: Option<Tick>,
    /// Which of the original's two frame buffers is being painted.
    buffer: usize,
    /// For so many more frames, both dashboards are repainted whole.
    whole_frames: u8,
    panels: [WatchedPanel; 2],
}

#[derive(Debug, Default)]
struct WatchedPanel {
    /// The state in the latest step.
    panel: Panel,
    readings: Readings,
    /// The parts that the latest step repaints.
    due: Parts,
    /// The parts to repaint in each frame buffer.
    dirty: [Parts; 2],
    /// How many pips each frame buffer is believed to hold.
    painted_pips: [[u8; 3]; 2],
}

impl Overpaint {
    /// What to paint of a team's panel for the latest step.
    pub fn due(&self, team: Team) -> (&Readings, Parts) {
        let watched = &self.panels[team.index()];
        (&watched.readings, watched.due)
    }

    pub fn observe(&mut self, data: &GameData, world: &World) {
        match self.latest_tick {
            Some(tick) if tick == world.now => return,
            Some(tick) if tick > world.now => *self = Overpaint::default(),
            _ => {}
        }
        self.latest_tick = Some(world.now);
        let mut on_both = Parts::empty();
        on_both.set(Parts::DASHBOARD | Parts::INSTRUMENTS, self.whole_frames > 0);
        if is_level_opening(world) {
            on_both = Parts::all();
        }
        self.whole_frames = self.whole_frames.saturating_sub(1);
        for team in world.playing_teams() {
            let whole_frames = self.panels[team.index()].observe(data, world, team, on_both, self.buffer);
            self.whole_frames = whole_frames.unwrap_or(self.whole_frames);
        }
        self.buffer ^= 1;
    }
}

impl WatchedPanel {
    /// Gives the number of frames for which this panel has both dashboards repainted, if it does.
    fn observe(&mut self, data: &GameData, world: &World, team: Team, on_both: Parts, buffer: usize) -> Option<u8> {
        let panel = world.dashboards.panel(team);
        let mut readings = Readings::of(data, world, team);
        let mut changed = on_both | self.changes(panel, &readings);
        if world.army(team).screen.mode() == Mode::Selection {
            changed |= Parts::STOCK;
        }
        self.dirty = self.dirty.map(|dirty| dirty | changed);
        self.due = std::mem::take(&mut self.dirty[buffer]);

        let mut whole_frames = None;
        let is_on_fresh_dashboard = self.due.contains(Parts::DASHBOARD);
        if is_on_fresh_dashboard && panel.slide.is_some() {
            // Not the lamps or the compass, which therefore go missing for a frame as the dashboard starts to sink.
            self.due |= Parts::GAUGES;
            if panel.is_sinking() {
                self.dirty[buffer ^ 1] |= Parts::STOCK;
            }
            if panel.is_sinking() || readings.plate.lowered != self.readings.plate.lowered {
                whole_frames = Some(FRAMES_AFTER_SLIDING);
            }
        }
        if panel.is_attached && !self.panel.is_attached {
            self.painted_pips = Default::default();
        }
        let gauges = Parts::EACH_GAUGE.into_iter().zip(&mut readings.gauges).zip(&mut self.painted_pips[buffer]);
        for ((part, reading), painted) in gauges {
            match reading {
                // Its mark is in the frame already.
                Some(GaugeReading::Bar(bar)) => bar.longest = bar.length,
                Some(GaugeReading::Pips(pips)) if self.due.contains(part) => {
                    pips.already_painted = if is_on_fresh_dashboard { 0 } else { *painted };
                    if pips.count != pips.already_painted {
                        *painted = pips.count;
                        whole_frames = Some(FRAMES_AFTER_PIPS);
                    }
                }
                _ => {}
            }
        }
        if let Some(radar) = &mut readings.radar {
            // A radar is repainted in every frame, and one without its vehicle adds nothing to its last picture.
            self.due |= Parts::NAVIGATION;
            let instrument = &data.program.vehicle(readings.vehicle).instrument;
            radar.has_sea = panel.is_attached && panel.sweep.as_ref().is_some_and(|sweep| sweep.is_at_edge(instrument));
            radar.picture.take_if(|_| !panel.is_attached);
        }
        self.panel.clone_from(panel);
        self.readings = readings;
        whole_frames
    }

    /// The parts that something has happened to since the step before.
    fn changes(&self, panel: &Panel, readings: &Readings) -> Parts {
        let is_up = |panel: &Panel| panel.slide.is_some() && !panel.is_sinking();
        let colour = |reading| if let Some(GaugeReading::Bar(bar)) = reading { Some(bar.colour) } else { None };
        let events = [
            (panel.is_sinking() && !self.panel.is_sinking(), Parts::PLATE),
            (is_up(panel) && !is_up(&self.panel), Parts::DASHBOARD | Parts::INSTRUMENTS),
            (panel.is_attached != self.panel.is_attached, Parts::INSTRUMENTS),
            (readings.lamps != self.readings.lamps, Parts::LAMPS),
            (readings.is_gun_dim != self.readings.is_gun_dim, Parts::FIRST_WEAPON | Parts::SECOND_WEAPON),
            (readings.compass != self.readings.compass, Parts::NAVIGATION),
        ];
        let gauges = Parts::EACH_GAUGE.into_iter().enumerate().map(|(index, part)| {
            let has_moved = panel.needles[index].shown != self.panel.needles[index].shown;
            (has_moved || colour(readings.gauges[index]) != colour(self.readings.gauges[index]), part)
        });
        events.into_iter().chain(gauges).filter(|(has_happened, _)| *has_happened).map(|(_, parts)| parts).collect()
    }
}
