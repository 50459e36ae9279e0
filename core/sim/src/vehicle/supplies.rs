//! Fuel, and the zones of depots and gates.

use openrf_data::program::shape::{Service, ShapePart};

use crate::collision::{Placed, Shape};
use crate::prelude::*;

const REFUELLING_RATE: Fix = Fix::HALF;
const CHIME_PERIOD: i32 = 40;

/// A part of some scenery's shape that a vehicle has driven into. It goes on serving even if the scenery falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Zone {
    #[n(0)]
    pub cell: CellId,
    #[n(1)]
    pub scenery: u8,
    #[n(2)]
    pub part: u8,
}

impl Zone {
    /// The part and those after it.
    fn parts(self, program: &Program) -> &[ShapePart] {
        let model = program.scenery(self.scenery).model;
        model.and_then(|id| program.part(id).shape.get(self.part.into()..)).unwrap_or_default()
    }
}

impl Sim<'_> {
    /// A unit for every 32 pixels, even if the move is then blocked.
    pub(super) fn burn_fuel(&mut self, slot: Slot) {
        let burnt = (self.body(slot).speed.abs() * self.dt()) >> 5;
        let fuel = &mut self.machine(slot).fuel;
        if burnt != Fix::ZERO {
            *fuel = (*fuel - burnt).max(Fix::ZERO);
            if *fuel == Fix::ZERO {
                self.kill_vehicle(slot);
            }
        }
    }

    pub(super) fn serve_zone(&mut self, slot: Slot, still: bool) {
        let Some(zone) = self.machine(slot).zone else { return };
        let parts = zone.parts(self.program());
        let (hull, depot) =
            (self.world.placed(self.program(), slot), Placed::upright(Shape::Stored(parts), zone.cell.centre()));
        match parts.first().and_then(|part| part.service) {
            Some(Service::Fuel | Service::Ammunition) if !still => return,
            Some(Service::Fuel) if self.hits(hull, depot) => return self.refuel(slot),
            Some(Service::Ammunition) if self.hits(hull, depot) => return self.rearm(slot),
            Some(Service::Gate) if self.world.grid[zone.cell].team() == self.body(slot).team => {
                self.open_gate(zone.cell, slot)
            }
            _ => {}
        }
        self.machine(slot).zone = None;
    }

    fn refuel(&mut self, slot: Slot) {
        let full = Fix::from_int(self.type_of(slot).fuel.capacity);
        let fuel = self.machine(slot).fuel + REFUELLING_RATE * self.dt();
        self.machine(slot).fuel = fuel.min(full);
        if fuel <= full {
            self.chime(slot);
        }
    }

    fn rearm(&mut self, slot: Slot) {
        let spec = self.type_of(slot);
        for (index, weapon) in spec.weapons.iter().enumerate().take(spec.refilled_weapons.into()) {
            let (rounds, full) = (&mut self.machine(slot).magazines[index].rounds, weapon.gauge.capacity);
            let now_held = rounds.saturating_add(1).min(full);
            *rounds = now_held;
            if now_held < full {
                return self.chime(slot);
            }
        }
    }

    fn chime(&mut self, slot: Slot) {
        let now = self.now();
        let due = &mut self.machine(slot).chime_due;
        if *due <= now {
            *due = now + CHIME_PERIOD;
            self.play(SoundId::CHIME, slot);
        }
    }
}
