//! How the camera gets from where it is to where it should be.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::EasingRates;

/// A value that speeds up towards its goal and brakes in time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Eased {
    #[n(0)]
    pub value: Fix,
    #[n(1)]
    pub velocity: Fix,
}

impl Eased {
    /// Only whole parts are compared, so a value that comes from above stops up to a unit high.
    pub fn ease(&mut self, goal: Fix, rates: &EasingRates, dt: i32) {
        if self.value.int() == goal.int() {
            self.velocity = Fix::ZERO;
            return;
        }
        let limit = ((goal - self.value).abs() * rates.braking).sqrt();
        let (speed, rate) =
            if limit < rates.top_speed { (limit, rates.braking) } else { (rates.top_speed, rates.acceleration) };
        let rising = goal > self.value;
        self.glide(goal, rising, if rising { speed } else { -speed }, rate, dt);
    }

    /// One axis of a move that is `distance` whole pixels long.
    pub fn follow(&mut self, goal: Fix, distance: i32, rates: &EasingRates, dt: i32) {
        let error = (self.value - goal).int();
        let wanted = -(Fix((error << 16) / distance) * rates.top_speed);
        let limit = (rates.braking * error.abs()).sqrt();
        let rate = if wanted.abs() > limit { rates.braking } else { rates.acceleration };
        self.glide(goal, error <= 0, wanted.clamp(-limit, limit), rate, dt);
    }

    fn glide(&mut self, goal: Fix, rising: bool, wanted: Fix, rate: Fix, dt: i32) {
        self.velocity = self.velocity.approach(wanted, rate * dt);
        let next = self.value + self.velocity * dt;
        self.value = if rising { next.min(goal) } else { next.max(goal) };
    }
}
