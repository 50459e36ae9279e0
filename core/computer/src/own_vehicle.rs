//! The vehicle that it is in, and the input that makes that vehicle turn, move and stop.

use openrf_data::Players;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::{VehicleKind, VehicleType};
use openrf_sim::vehicle::{Mover, Phase, VehicleState};
use openrf_sim::world::{Body, Slot};
use openrf_sim::{InputWord, Tick};

use crate::Strength;
use crate::errand::Supply;
use crate::map_reader::{Gait, MapReader};

/// Things move and shoot in 64 directions, each of which is the start of its range of headings.
pub const HALF_STEP: Angle = Angle(0x8000);

#[derive(Clone, Copy)]
pub struct OwnVehicle<'a> {
    pub look: MapReader<'a>,
    pub slot: Slot,
    pub body: &'a Body,
    pub kind: VehicleKind,
    pub vehicle_state: &'a VehicleState,
    pub spec: &'a VehicleType,
    pub strength: Strength,
}

/// The turn from one heading to another, negative for anticlockwise.
pub fn turn_between(from: Angle, to: Angle) -> Angle {
    (to - from + Angle::HALF).wrapped() - Angle::HALF
}

pub fn size(turn: Angle) -> Angle {
    turn.max(-turn)
}

fn magnitude(share: Fix) -> u8 {
    (share.abs().0 >> 8).clamp(0, 255) as u8
}

fn throttle(share: Fix) -> InputWord {
    if share < Fix::ZERO { InputWord::DOWN } else { InputWord::UP }.with_vertical(magnitude(share))
}

impl<'a> OwnVehicle<'a> {
    pub fn of(look: MapReader<'a>, strength: Strength) -> Option<OwnVehicle<'a>> {
        let slot = look.world.vehicle_of(look.team)?;
        let vehicle_state = &look.army().vehicle_state;
        Some(OwnVehicle {
            look,
            slot,
            body: &look.world.pool[slot],
            kind: vehicle_state.kind(),
            vehicle_state,
            spec: look.program.vehicle(vehicle_state.kind()),
            strength,
        })
    }

    pub fn now(&self) -> Tick {
        self.look.world.now
    }

    pub fn position(&self) -> Vec3 {
        self.body.position
    }

    pub fn gait(&self) -> Gait {
        if self.kind == VehicleKind::Jeep { Gait::Wheels } else { Gait::Tracks }
    }

    /// It is not starting up, landing or turning into a boat.
    pub fn obeys(&self) -> bool {
        let is_running =
            matches!(self.vehicle_state.phase(), Some(Phase::Turret | Phase::Rack | Phase::Driving | Phase::Airborne));
        is_running
            && !matches!(self.vehicle_state.mover(), Mover::Braking | Mover::Descent)
            && self.vehicle_state.jeep().boat_blend() == self.vehicle_state.jeep().boat_target()
    }

    /// An MSV's mines do not count.
    pub fn rounds(&self) -> i32 {
        let [first, second] = self.vehicle_state.magazines();
        first.rounds.saturating_add(if self.kind == VehicleKind::Helicopter { second.rounds } else { 0 })
    }

    pub fn is_full(&self, supply: Supply) -> bool {
        match supply {
            Supply::Fuel => self.vehicle_state.fuel().int() >= self.spec.fuel.capacity,
            Supply::Ammunition => self.vehicle_state.magazines()[0].rounds >= self.spec.weapons[0].gauge.capacity,
        }
    }

    /// It has little more than it needs to get home. A unit of fuel is good for a cell.
    pub fn is_low_on_fuel(&self) -> bool {
        let cells = self.position().distance(self.look.army().pad.cell.centre()).int() / 32;
        let needed = if self.kind == VehicleKind::Helicopter { cells + 25 } else { 2 * cells + 30 };
        self.obeys() && self.vehicle_state.fuel().int() < needed.min(self.spec.fuel.capacity / 2)
    }

    pub fn is_badly_hurt(&self) -> bool {
        self.vehicle_state.hit_points() < self.spec.hit_points >> 2
    }

    pub fn is_under_attack(&self) -> bool {
        self.now() - self.vehicle_state.flash_until() < 120 && self.vehicle_state.hit_points() < self.spec.hit_points
    }

    pub fn is_on_pad(&self) -> bool {
        self.look.world.cell_under(self.slot).terrain() == self.look.army().pad.terrain
    }

    /// A button that has to be pressed anew.
    pub fn tap(&self, button: InputWord) -> InputWord {
        if self.look.army().input.contains(button) { InputWord::NONE } else { button }
    }

    /// With two players, vehicles obey a step late: this is 1, -1 or 0 for the word that is still to be obeyed.
    pub fn pending(&self, positive: InputWord, negative: InputWord) -> i32 {
        let word = if self.look.world.players == Players::Two { self.look.army().input } else { InputWord::NONE };
        i32::from(word.contains(positive)) - i32::from(word.contains(negative))
    }

    /// The heading that a vehicle on the ground will have when the next word takes effect.
    pub fn coming_heading(&self) -> Angle {
        self.body.heading + self.spec.turn_rate * self.pending(InputWord::RIGHT, InputWord::LEFT)
    }

    pub fn heading_to(&self, point: Vec3) -> Angle {
        (self.position().bearing(point) + HALF_STEP).wrapped()
    }

    /// A stick that is barely pushed stops a vehicle at once, and friction does the rest.
    pub fn halt(&self) -> InputWord {
        if self.body.speed.abs() > self.spec.friction {
            throttle(Fix(self.body.speed.0.signum()))
        } else {
            InputWord::NONE
        }
    }

    /// Turns to a heading while moving at a share of its top speed, which is negative for reverse.
    pub fn steer(&self, heading: Angle, share: Fix) -> InputWord {
        // Even a Recruit puts its foot down with a drone behind it.
        let share = if self.must_run_from_drone() { share } else { share * self.strength.pace() };
        let straight = if share == Fix::ZERO { self.halt() } else { throttle(share) };
        if self.look.world.steers_by_compass(self.look.program, self.look.team) {
            return self.point(heading, share);
        }
        if self.kind == VehicleKind::Helicopter {
            return straight | self.yaw(heading);
        }
        let turn = turn_between(self.coming_heading(), heading);
        if size(turn) * 4 < self.spec.turn_rate * 3 {
            return straight;
        }
        let wheel = if turn < Angle::ZERO { InputWord::FULL_LEFT } else { InputWord::FULL_RIGHT };
        if self.kind != VehicleKind::Jeep {
            return straight | wheel;
        }
        // Steering gives a jeep full throttle, so it holds a lower speed by changing gear, as in a three-point turn.
        let excess = self.body.speed - self.spec.top_speed * share;
        match excess {
            _ if share == Fix::ONE => wheel | InputWord::UP,
            _ if excess > Fix::HALF => straight,
            _ => wheel | if excess > Fix::ZERO { InputWord::DOWN } else { InputWord::UP },
        }
    }

    /// Lets go early, because a helicopter goes on turning.
    fn yaw(&self, heading: Angle) -> InputWord {
        let rate = self.vehicle_state.flight().yaw_rate();
        let loss = self.look.program.vehicles.yaw_loss;
        let coasting = rate * (size(rate).0 / loss.0.saturating_mul(2).max(1)).saturating_add(2);
        let turn = turn_between(self.body.heading + coasting, heading);
        let push = (size(turn).0 >> 11).min(255) as u8;
        match turn {
            _ if size(turn) < Angle(0x5000) || (turn > Angle::ZERO) != (rate >= Angle::ZERO) && rate != Angle::ZERO => {
                InputWord::NONE
            }
            _ if turn < Angle::ZERO => InputWord::LEFT.with_horizontal(push),
            _ => InputWord::RIGHT.with_horizontal(push),
        }
    }

    /// For a vehicle that goes the way the stick points. It reverses if that is behind it.
    fn point(&self, heading: Angle, share: Fix) -> InputWord {
        let turn = turn_between(self.body.heading, heading);
        if share == Fix::ZERO && size(turn) < HALF_STEP {
            return InputWord::NONE;
        }
        let course = if share < Fix::ZERO {
            self.body.heading + Angle::HALF
        } else {
            self.body.heading + turn.clamp(-Angle::QUARTER, Angle::QUARTER)
        };
        let way = course.direction() * share.abs().max(Fix(0x1000));
        let across = if way.x < Fix::ZERO { InputWord::LEFT } else { InputWord::RIGHT };
        InputWord::TRUE_STICK | throttle(-way.y) | across.with_horizontal(magnitude(way.x))
    }

    /// Drives at a point, slowing down for as long as it is not facing it.
    pub fn head_for(&self, point: Vec3, share: Fix) -> InputWord {
        let heading = self.heading_to(point);
        let steps_off = size(turn_between(self.body.heading, heading)).0 >> 16;
        let is_close = self.position().distance(point) < Fix::from_int(48);
        let most = match (steps_off, is_close) {
            (..=2, _) | (..=4, false) => Fix::ONE,
            (..=4, true) | (..=8, false) => Fix(0x6000),
            _ => Fix::ZERO,
        };
        self.steer(heading, share.min(most))
    }
}
