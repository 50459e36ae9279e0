//! Driving on land and in water.

use openrf_data::math::{Angle, Fix};
use openrf_data::program::vehicle::VehicleKind;

use super::{Controls, KEY, Motion, spec_of, state_mut};
use crate::Context;
use crate::collision::Water;
use crate::scenery::{number, terrain};
use crate::world::Slot;

const ON_ROAD: Fix = Fix(0x1_3333);
const WADING: Fix = Fix(0xc000);
const BOAT_AFLOAT: Fix = Fix(0x4000);
const BOAT_AGROUND: Fix = Fix(0x28f);

/// The ways in which a road leads.
const NORTH: u8 = 1;
const SOUTH: u8 = 2;
const EAST: u8 = 4;
const WEST: u8 = 8;

/// The share of its top speed that the ground allows. It also notes the road's ways, in a mask that all vehicles share.
pub(super) fn ground_factor(cx: &mut Context, slot: Slot) -> Fix {
    let cell = cx.world().cell_under(slot);
    let state = &cx.world().army(cx.body(slot).team).vehicle_state;
    let is_boat = state.kind == VehicleKind::Jeep && state.jeep.boat_blend() == Fix::ONE;
    let (factor, ways) = if cx.position(slot).z >= Fix::ONE {
        (Fix::ONE, 0)
    } else if state.water != Water::Dry {
        (if is_boat { BOAT_AFLOAT } else { WADING }, 0)
    } else if is_boat {
        (BOAT_AGROUND, 0)
    } else if terrain::PAVED.contains(&cell.terrain()) {
        (ON_ROAD, cx.program().terrain.road_masks[usize::from(cell.terrain() - terrain::PAVED.start())])
    } else {
        match cell.scenery() {
            number::BRIDGE_EAST_WEST => (ON_ROAD, EAST | WEST),
            number::BRIDGE_NORTH_SOUTH => (ON_ROAD, NORTH | SOUTH),
            _ => (Fix::ONE, 0),
        }
    };
    *cx.road_mask_mut(KEY) = ways;
    factor
}

/// Speeds up towards `factor` times the top speed. A vehicle that is over that limit drops to it at once.
pub(super) fn throttle(cx: &mut Context, slot: Slot, controls: Controls, factor: Fix) {
    let spec = spec_of(cx, slot);
    let dt = cx.dt();
    let speed = &mut cx.body_mut(slot).speed;
    if controls.contains(Controls::FORWARD) {
        *speed = (*speed + spec.acceleration * dt).min(spec.top_speed * factor);
    } else if controls.contains(Controls::REVERSE) {
        *speed = (*speed - spec.acceleration * dt).max(spec.reverse_speed * factor);
    }
}

pub(super) fn apply_friction(cx: &mut Context, slot: Slot) {
    let loss = spec_of(cx, slot).friction * cx.dt();
    let body = cx.body_mut(slot);
    body.speed = body.speed.approach(Fix::ZERO, loss);
}

/// Turns as the controls say, at `share` of the full rate unless seeking.
fn steer(cx: &mut Context, slot: Slot, controls: Controls, share: Fix) {
    let rate = spec_of(cx, slot).turn_rate;
    let wanted = state_mut(cx, slot).wanted_heading;
    let dt = cx.dt();
    let heading = &mut cx.body_mut(slot).heading;
    match controls.turns() {
        Controls::SEEK => _ = heading.turn(wanted, rate * dt),
        Controls::LEFT => *heading = (*heading + -rate * share * dt).wrapped(),
        Controls::RIGHT => *heading = (*heading + rate * share * dt).wrapped(),
        _ => {}
    }
}

fn ground_motion(cx: &Context, slot: Slot) -> Motion {
    let body = cx.body(slot);
    Motion { displacement: body.heading.direction() * (body.speed * cx.dt()), moved: body.speed.0 }
}

pub(super) fn drive_tracked(cx: &mut Context, slot: Slot) -> Motion {
    let controls = state_mut(cx, slot).controls;
    let factor = ground_factor(cx, slot) * controls.vertical();
    throttle(cx, slot, controls, factor);
    steer(cx, slot, controls, Fix::ONE);
    if controls.contains(Controls::IDLE) {
        apply_friction(cx, slot);
    }
    ground_motion(cx, slot)
}

/// A jeep cannot turn on the spot, so steering drives it forward.
pub(super) fn drive_jeep(cx: &mut Context, slot: Slot) -> Motion {
    let mut controls = state_mut(cx, slot).controls;
    if controls.horizontal() < Fix::HALF {
        controls.remove(Controls::SEEK);
    }
    let push = controls.horizontal().max(controls.vertical());
    let steering = !controls.turns().is_empty();
    if steering && !controls.contains(Controls::FORWARD) && !controls.contains(Controls::REVERSE) {
        controls = controls.replacing(Controls::IDLE, Controls::FORWARD);
    }
    if !controls.contains(Controls::IDLE) {
        let factor = ground_factor(cx, slot) * push;
        throttle(cx, slot, controls, factor);
    }
    if steering {
        steer(cx, slot, controls, push);
    } else {
        follow_road(cx, slot, push);
    }
    if controls.contains(Controls::IDLE) || !steering {
        apply_friction(cx, slot);
    }
    ground_motion(cx, slot)
}

/// Eases a jeep that is roughly in line with the road towards its middle. A coasting jeep does not check its
/// ground, so it goes by the road under whichever vehicle last did.
fn follow_road(cx: &mut Context, slot: Slot, push: Fix) {
    let ways = cx.world().carry_over.road_mask;
    let step = spec_of(cx, slot).turn_rate * push * cx.dt();
    let body = cx.body_mut(slot);
    let off = |axis: Fix| Angle(((axis.0 & 0x1f_fffc) - 0x10_0000) >> 2);
    let (x, y) = (off(body.position.x), off(body.position.y));
    let courses =
        [(NORTH, Angle::NORTH, -x), (SOUTH, Angle::SOUTH, x), (EAST, Angle::EAST, -y), (WEST, Angle::WEST, y)];
    let eighth = Angle::from_steps(8);
    let is_along = |way: Angle| (1..Angle::QUARTER.0).contains(&(body.heading - way + eighth).wrapped().0);
    if let Some((_, way, correction)) = courses.into_iter().find(|&(bit, way, _)| ways & bit != 0 && is_along(way)) {
        body.heading.turn((way + correction).wrapped(), step);
    }
}
