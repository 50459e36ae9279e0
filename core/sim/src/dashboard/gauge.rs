//! Bars and grenade pips, which chase the true amount.

use openrf_data::program::hud::{Gauge, GaugeKind};

use super::panel::Run;
use super::{Bar, Pips, Reading};
use crate::prelude::*;

/// Nine tenths of a pixel.
const ROUNDING_UP: Fix = Fix(0xe666);
const MAX_PIPS: i32 = 16;
const PIP_SPEED: Fix = Fix(0x9999);
const PIP_REFRESH: u8 = 2;
const BLINK_TICKS: i32 = 32;
/// The colours of a bar that is under a sixteenth, an eighth, a quarter or three eighths full, and of a fuller one.
const FUEL_COLOURS: [u8; 5] = [4, 0, 1, 2, 3];
const AMMUNITION_COLOURS: [u8; 5] = [0, 1, 1, 3, 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Meter {
    /// In pixels, or in pips.
    #[n(0)]
    pub level: Fix,
    /// The length that stands for one round or one unit of fuel.
    #[n(1)]
    pub unit: Fix,
    /// In each of the original's two frame buffers.
    #[n(2)]
    painted_pips: [u8; 2],
}

impl Meter {
    pub fn fit(&mut self, gauge: &Gauge) {
        match gauge.kind {
            Some(GaugeKind::Pips) => (self.level, self.painted_pips) = (Fix::ZERO, [0; 2]),
            Some(GaugeKind::Fuel | GaugeKind::Ammunition) => {
                let unit = (gauge.right - gauge.left + Fix::ONE).0.checked_div(gauge.capacity);
                (self.level, self.unit) = (Fix::ZERO, unit.map_or(self.unit, Fix));
            }
            None => {}
        }
    }

    /// Also says whether it must run again in the next frame.
    pub fn run_fuel(&mut self, run: &Run, gauge: &Gauge, goal: Fix, earlier: Option<Reading>) -> (Reading, bool) {
        let moved = self.chase(goal, gauge.speed * run.dt);
        let band = self.band(gauge);
        let blinks = band == 0;
        let colour = FUEL_COLOURS[if blinks && run.now.0 & BLINK_TICKS != 0 { 1 } else { band }];
        (self.bar(colour, earlier), moved || blinks)
    }

    /// The original rounds ammunition up twice, so an empty bar is a pixel long and a full one a pixel too long.
    pub fn run_ammunition(
        &mut self,
        run: &Run,
        gauge: &Gauge,
        rounds: Option<i32>,
        earlier: Option<Reading>,
    ) -> (Reading, bool) {
        let goal = rounds.map_or(Fix::ZERO, |rounds| self.unit * rounds + ROUNDING_UP);
        let moved = self.chase(goal, gauge.speed * run.dt);
        (self.bar(AMMUNITION_COLOURS[self.band(gauge)], earlier), moved)
    }

    /// `None` if the pips seem to be right already. Painting any has the whole dashboard repainted, and so them again.
    pub fn run_pips(&mut self, run: &mut Run, rounds: Option<i32>, on_fresh_dashboard: bool) -> Option<Reading> {
        self.chase(Fix::from_int(rounds.unwrap_or(0)), PIP_SPEED * run.dt);
        let (count, painted) = (self.pips(), &mut self.painted_pips[run.buffer]);
        let before = if on_fresh_dashboard { 0 } else { *painted };
        (count != before).then(|| {
            (*painted, *run.refresh) = (count, PIP_REFRESH);
            Reading::Pips(Pips { count, before })
        })
    }

    pub fn pips(&self) -> u8 {
        self.level.int().clamp(0, MAX_PIPS) as u8
    }

    fn chase(&mut self, goal: Fix, step: Fix) -> bool {
        let level = self.level.approach(goal, step);
        std::mem::replace(&mut self.level, level) != level
    }

    fn length(&self) -> Fix {
        (self.level + ROUNDING_UP).floor()
    }

    /// An index into a list of colours.
    fn band(&self, gauge: &Gauge) -> usize {
        let extent = (gauge.right - gauge.left).abs();
        let bounds = [extent >> 4, extent >> 3, extent >> 2, (extent >> 3) * 3];
        bounds.iter().position(|&bound| self.length() < bound).unwrap_or(bounds.len())
    }

    fn bar(&self, colour: u8, earlier: Option<Reading>) -> Reading {
        let length = self.length();
        let longest = if let Some(Reading::Bar(bar)) = earlier { bar.longest.max(length) } else { length };
        Reading::Bar(Bar { length, longest, colour })
    }
}
