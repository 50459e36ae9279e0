//! Dealing with a drone that comes for it: shooting it down, or else getting away.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::InputWord;
use openrf_sim::collision::Water;
use openrf_sim::world::{Kind, List};

use crate::Computer;
use crate::errand::Errand;
use crate::gunnery::{ANTI_AIRCRAFT_RANGE, Shot};
use crate::own_vehicle::OwnVehicle;

/// It stops and turns to meet a drone at this distance, which leaves an MSV the time to turn right round.
const ALARM_RANGE: Fix = Fix::from_int(420);
/// On its way home and this near, it docks instead, and the drone gives up.
const NEARLY_HOME: Fix = Fix::from_int(48);

#[derive(Clone, Copy)]
pub struct Drone {
    position: Vec3,
    velocity: Vec3,
}

impl OwnVehicle<'_> {
    /// The nearest drone that is after it, of those on the radar or in sight.
    pub fn pursuing_drone(&self) -> Option<Drone> {
        let pool = &self.look.world.pool;
        let drones = pool.list(List::Active).filter_map(|slot| match pool.kind(slot) {
            Kind::Drone(drone) if pool[slot].parent() == Some(self.slot) => {
                Some(Drone { position: pool[slot].position, velocity: drone.velocity() })
            }
            _ => None,
        });
        drones
            .filter(|drone| self.look.is_on_radar(self.position(), drone.position))
            .min_by_key(|drone| self.position().distance(drone.position))
    }

    /// A jeep's grenades cannot reach a drone.
    pub fn must_run_from_drone(&self) -> bool {
        (self.kind == VehicleKind::Jeep || self.rounds() <= 0) && self.pursuing_drone().is_some()
    }
}

impl Computer {
    /// Gives the input while there is a drone to shoot at.
    pub(crate) fn fight_drone(&mut self, own: &OwnVehicle) -> Option<InputWord> {
        let position = own.position();
        let drone = own.pursuing_drone().filter(|drone| position.distance(drone.position) < ALARM_RANGE)?;
        let is_nearly_home =
            self.errand == Some(Errand::Home) && position.distance(own.look.army().pad.cell.centre()) < NEARLY_HOME;
        let is_sinking = own.kind != VehicleKind::Helicopter && own.vehicle_state.water() == Water::Deep;
        if own.must_run_from_drone() || own.is_on_pad() || is_nearly_home || is_sinking {
            return None;
        }
        self.recovery.note_progress(own);
        let cannon = own.cannon();
        let point = own.aim_ahead(drone.position, drone.velocity, cannon.speed);
        if own.kind == VehicleKind::Helicopter {
            // Its guns are too far apart for either to hit what is dead ahead, so it aims with the left one.
            let point = point - own.look.program.vehicles.left_mount.muzzle.on_ground().turned(own.heading_to(point));
            return Some(own.steer(own.heading_to(point), Fix::ZERO) | own.fire_level(point, false));
        }
        let is_in_range = (ANTI_AIRCRAFT_RANGE..cannon.reach).contains(&position.distance(point));
        let trigger = if is_in_range { InputWord::BUTTON_2 } else { InputWord::NONE };
        Some(own.stand_and_fire(Shot { heading: own.heading_to(point), trigger, tolerance: Angle::from_steps(1) }))
    }
}
