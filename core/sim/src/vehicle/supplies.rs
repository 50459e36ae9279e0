//! Fuel, and the zones of depots and gates.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::shape::{Service, ShapePart};
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Players, Program};

use super::{KEY, damage, kind_of, spec_of, state_mut};
use crate::collision::{Placed, Shape};
use crate::rules::gate;
use crate::world::{CellId, Slot, Team, UNLIMITED};
use crate::{Cheats, Context};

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

/// Burns a unit of fuel for every 32 pixels, even if the move is then blocked.
pub(super) fn burn_fuel(cx: &mut Context, slot: Slot) {
    let burnt = (cx.body(slot).speed.abs() * cx.dt()) >> 5;
    let fuel = &mut state_mut(cx, slot).fuel;
    if burnt != Fix::ZERO {
        *fuel = (*fuel - burnt).max(Fix::ZERO);
        if *fuel == Fix::ZERO {
            damage::kill(cx, slot);
        }
    }
}

pub(super) fn serve_zone(cx: &mut Context, slot: Slot, still: bool) {
    let Some(zone) = state_mut(cx, slot).zone else { return };
    let parts = zone.parts(cx.program());
    let hull = cx.world().placed(cx.program(), slot);
    let depot = Placed::upright(Shape::Stored(parts), zone.cell.centre());
    match parts.first().and_then(|part| part.service) {
        Some(Service::Fuel | Service::Ammunition) if !still => return,
        Some(Service::Fuel) if cx.hits(hull, depot) => return refuel(cx, slot),
        Some(Service::Ammunition) if cx.hits(hull, depot) => return rearm(cx, slot),
        Some(Service::Gate) if cx.world().grid[zone.cell].team() == cx.body(slot).team => {
            gate::open(cx, zone.cell, slot)
        }
        _ => {}
    }
    state_mut(cx, slot).zone = None;
}

fn refuel(cx: &mut Context, slot: Slot) {
    let full = Fix::from_int(spec_of(cx, slot).fuel.capacity);
    let fuel = state_mut(cx, slot).fuel + REFUELLING_RATE * cx.dt();
    state_mut(cx, slot).fuel = fuel.min(full);
    if fuel <= full {
        chime(cx, slot);
    }
}

fn rearm(cx: &mut Context, slot: Slot) {
    let spec = spec_of(cx, slot);
    for (index, weapon) in spec.weapons.iter().enumerate().take(spec.refilled_weapons.into()) {
        let rounds = &mut state_mut(cx, slot).magazines[index].rounds;
        let full = weapon.gauge.capacity;
        let now_held = rounds.saturating_add(1).min(full);
        *rounds = now_held;
        if now_held < full {
            return chime(cx, slot);
        }
    }
}

fn chime(cx: &mut Context, slot: Slot) {
    let now = cx.now();
    let due = &mut state_mut(cx, slot).chime_due;
    if *due <= now {
        *due = now + CHIME_PERIOD;
        cx.play(SoundId::CHIME, slot);
    }
}

/// Puts a vehicle that has docked back in its team's stock, with the mines that it still has.
pub(crate) fn return_to_stock(cx: &mut Context, slot: Slot) {
    let team = cx.body(slot).team;
    let kind = kind_of(cx, slot);
    if kind == VehicleKind::Msv {
        let mines = state_mut(cx, slot).magazines[1].rounds as u8;
        let reserve = cx.mine_reserve_mut(KEY, team);
        *reserve = reserve.wrapping_add(mines);
    }
    let stock = &mut cx.stock_mut(KEY, team)[kind as usize];
    if *stock != UNLIMITED {
        *stock += 1;
    }
    *cx.unreturned_mut(KEY, team) = cx.world().army(team).unreturned.saturating_sub(1);
}

pub(crate) fn empty_stock(cx: &mut Context, team: Team) {
    *cx.stock_mut(KEY, team) = [0; 4];
}

/// Tops up what the cheats say.
pub(crate) fn grant(cx: &mut Context, team: Team, cheats: Cheats) {
    let vehicle = cx.world().vehicle_of(team);
    let kind_out = vehicle.map(|slot| kind_of(cx, slot));
    if cheats.contains(Cheats::VEHICLES) {
        let starting = cx.world().army(team).starting_stock;
        // A kind that the map does not give stays away.
        for kind in VehicleKind::ALL.into_iter().filter(|&kind| starting[kind as usize] != 0) {
            let full = (starting[kind as usize] - u8::from(kind_out == Some(kind))).max(1);
            let stock = &mut cx.stock_mut(KEY, team)[kind as usize];
            *stock = full.max(*stock);
        }
    }
    let Some(slot) = vehicle else { return };
    let has_no_mines = kind_out == Some(VehicleKind::Msv) && cx.world().players == Players::One;
    let (spec, state) = (spec_of(cx, slot), state_mut(cx, slot));
    if cheats.contains(Cheats::FUEL) {
        state.fuel = Fix::from_int(spec.fuel.capacity);
    }
    if cheats.contains(Cheats::AMMUNITION) {
        let magazines = state.magazines.iter_mut().zip(&spec.weapons).take(if has_no_mines { 1 } else { 2 });
        magazines.for_each(|(magazine, weapon)| magazine.rounds = weapon.gauge.capacity);
    }
}
