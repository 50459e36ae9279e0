//! Driving on land and in water.

use super::{Controls, Motion};
use crate::prelude::*;
use crate::scenery::{number, terrain};

const ON_ROAD: Fix = Fix(0x1_3333);
const WADING: Fix = Fix(0xc000);
const BOAT_AFLOAT: Fix = Fix(0x4000);
const BOAT_AGROUND: Fix = Fix(0x28f);

/// The ways in which a road leads.
const NORTH: u8 = 1;
const SOUTH: u8 = 2;
const EAST: u8 = 4;
const WEST: u8 = 8;

impl Sim<'_> {
    /// The share of its top speed that the ground allows. It also notes the road's ways, in a mask that all vehicles share.
    pub(super) fn ground_factor(&mut self, slot: Slot) -> Fix {
        let (cell, machine) = (self.world.cell_under(slot), &self.world.army(self.body(slot).team).machine);
        let is_boat = machine.kind == VehicleKind::Jeep && machine.jeep.boat_blend == Fix::ONE;
        let (factor, ways) = if self.position(slot).z >= Fix::ONE {
            (Fix::ONE, 0)
        } else if machine.water != Water::Dry {
            (if is_boat { BOAT_AFLOAT } else { WADING }, 0)
        } else if is_boat {
            (BOAT_AGROUND, 0)
        } else if terrain::PAVED.contains(&cell.terrain()) {
            (ON_ROAD, self.program().terrain.road_masks[usize::from(cell.terrain() - terrain::PAVED.start())])
        } else {
            match cell.scenery() {
                number::BRIDGE_EAST_WEST => (ON_ROAD, EAST | WEST),
                number::BRIDGE_NORTH_SOUTH => (ON_ROAD, NORTH | SOUTH),
                _ => (Fix::ONE, 0),
            }
        };
        self.world.lasting.road_mask = ways;
        factor
    }

    /// A limit that drops takes effect at once.
    pub(super) fn throttle(&mut self, slot: Slot, controls: Controls, factor: Fix) {
        let (spec, dt) = (self.type_of(slot), self.dt());
        let speed = &mut self.body_mut(slot).speed;
        if controls.has(Controls::FORWARD) {
            *speed = (*speed + spec.acceleration * dt).min(spec.top_speed * factor);
        } else if controls.has(Controls::REVERSE) {
            *speed = (*speed - spec.acceleration * dt).max(spec.reverse_speed * factor);
        }
    }

    pub(super) fn apply_friction(&mut self, slot: Slot) {
        let loss = self.type_of(slot).friction * self.dt();
        let body = self.body_mut(slot);
        body.speed = body.speed.approach(Fix::ZERO, loss);
    }

    /// Turns as the controls say, at `share` of the full rate unless seeking.
    fn steer(&mut self, slot: Slot, controls: Controls, share: Fix) {
        let (rate, wanted, dt) = (self.type_of(slot).turn_rate, self.machine(slot).wanted_heading, self.dt());
        let heading = &mut self.body_mut(slot).heading;
        match controls.turns() {
            Controls::SEEK => _ = heading.turn(wanted, rate * dt),
            Controls::LEFT => *heading = (*heading + -rate * share * dt).wrapped(),
            Controls::RIGHT => *heading = (*heading + rate * share * dt).wrapped(),
            _ => {}
        }
    }

    fn roll(&self, slot: Slot) -> Motion {
        let body = self.body(slot);
        Motion { displacement: body.heading.direction() * (body.speed * self.dt()), moved: body.speed.0 }
    }

    pub(super) fn drive_tracked(&mut self, slot: Slot) -> Motion {
        let controls = self.machine(slot).controls;
        let factor = self.ground_factor(slot) * controls.vertical();
        self.throttle(slot, controls, factor);
        self.steer(slot, controls, Fix::ONE);
        if controls.has(Controls::IDLE) {
            self.apply_friction(slot);
        }
        self.roll(slot)
    }

    /// A jeep cannot turn on the spot, so steering drives it forward.
    pub(super) fn drive_jeep(&mut self, slot: Slot) -> Motion {
        let mut controls = self.machine(slot).controls;
        if controls.horizontal() < Fix::HALF {
            controls = controls.replacing(Controls::SEEK, 0);
        }
        let (push, steering) = (controls.horizontal().max(controls.vertical()), controls.turns() != 0);
        if steering && !controls.has(Controls::FORWARD) && !controls.has(Controls::REVERSE) {
            controls = controls.replacing(Controls::IDLE, Controls::FORWARD);
        }
        if !controls.has(Controls::IDLE) {
            let factor = self.ground_factor(slot) * push;
            self.throttle(slot, controls, factor);
        }
        if steering {
            self.steer(slot, controls, push);
        } else {
            self.follow_road(slot, push);
        }
        if controls.has(Controls::IDLE) || !steering {
            self.apply_friction(slot);
        }
        self.roll(slot)
    }

    /// Eases a jeep that is roughly in line with the road towards its middle. A coasting jeep uses a stale mask.
    fn follow_road(&mut self, slot: Slot, push: Fix) {
        let (ways, step) = (self.world.lasting.road_mask, self.type_of(slot).turn_rate * push * self.dt());
        let body = self.body_mut(slot);
        let off = |axis: Fix| Angle(((axis.0 & 0x1f_fffc) - 0x10_0000) >> 2);
        let (x, y) = (off(body.position.x), off(body.position.y));
        let courses =
            [(NORTH, Angle::NORTH, -x), (SOUTH, Angle::SOUTH, x), (EAST, Angle::EAST, -y), (WEST, Angle::WEST, y)];
        let eighth = Angle::from_steps(8);
        let is_along = |way: Angle| (1..Angle::QUARTER.0).contains(&(body.heading - way + eighth).wrapped().0);
        if let Some((_, way, correction)) = courses.into_iter().find(|&(bit, way, _)| ways & bit != 0 && is_along(way))
        {
            body.heading.turn((way + correction).wrapped(), step);
        }
    }
}
