//! Gauges, which ease towards the true amount.

use minicbor::{Decode, Encode};
use openrf_data::dashboard::Amount;
use openrf_data::program::hud::Gauge;
use openrf_data::program::vehicle::VehicleType;

/// The fuel's, the first weapon's and the second weapon's.
pub fn gauges(vehicle: &VehicleType) -> [&Gauge; 3] {
    [&vehicle.fuel, &vehicle.weapons[0].gauge, &vehicle.weapons[1].gauge]
}

/// What a gauge reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Needle {
    #[n(0)]
    pub shown: Amount,
    /// The most that it has shown since the dashboards settled. A full bar leaves a mark beside it.
    #[n(1)]
    pub peak: Amount,
}

impl Needle {
    pub(super) fn ease(&mut self, gauge: &Gauge, goal: Amount, ticks: i32, forgets_peak: bool) {
        self.shown = gauge.ease(self.shown, goal, ticks);
        self.peak = if forgets_peak { self.shown } else { self.peak.max(self.shown) };
    }
}
