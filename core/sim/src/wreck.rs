//! What is left of a vehicle. A wreck reads its team's `VehicleState`, as in the original, so it takes on the
//! kind of the team's next vehicle.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::RootExplosion;

use crate::collision::{Placed, Water};
use crate::context::define_key;
use crate::enemy::soldier;
use crate::fields::getters;
use crate::scenery::{self, SceneryDamage};
use crate::weapon::debris::{self, Burst, Set};
use crate::weapon::explosion::{self, Blast};
use crate::weapon::remains;
use crate::world::{Body, CellId, Kind, Look, Model, Slot, Tick, TimerAction};
use crate::{Context, vehicle};

define_key!();

const HIT_POINTS: Fix = Fix::from_int(12);
const SMOULDERING_TICKS: u8 = 7;
/// A wreck is removed after so many ticks out of sight.
const LINGER: i32 = 720;
const CRASH_DAMAGE: Fix = Fix::from_int(34);
/// Above this height its pieces fly as from something in the air.
const LOW_BURST: Fix = Fix::from_int(10);
const MAX_PACES: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Wreck {
    #[n(0)]
    stage: Stage,
    #[n(1)]
    last_seen: Tick,
    #[n(2)]
    nose_pitch: Angle,
    #[n(3)]
    fall_speed: Fix,
    #[n(4)]
    hit_points: Fix,
    /// It ran out of fuel, and its crew is still inside.
    #[n(5)]
    dry: bool,
    /// It flies apart in its next move.
    #[n(6)]
    burst: bool,
    #[n(7)]
    at_rest: bool,
}

getters!(Wreck { last_seen: Tick, nose_pitch: Angle, dry: bool, burst: bool });

impl Wreck {
    pub(crate) fn mark_seen(&mut self, now: Tick) {
        self.last_seen = now;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Stage {
    #[default]
    #[n(0)]
    Blast,
    #[n(1)]
    Smouldering(#[n(0)] u8),
    #[n(2)]
    Coasting,
    #[n(3)]
    Expired,
}

/// The player's return is arranged even if there is no room for the wreck.
pub(crate) fn create(cx: &mut Context, vehicle: Slot, nose_pitch: Angle) -> Option<Slot> {
    let Body { team, position, heading, speed, .. } = cx.body(vehicle);
    let dry = cx.world().army(team).vehicle_state.fuel() <= Fix::ZERO;
    let wreck = Wreck { last_seen: cx.now(), nose_pitch, hit_points: HIT_POINTS, dry, ..Wreck::default() };
    let slot =
        cx.create(Kind::Wreck(wreck), Model::Vehicle(vehicle::kind_of(cx, vehicle), Look::Intact), team, position);
    if cx.world().is_playing(team) {
        let action = if dry { TimerAction::QuietReturn(team) } else { TimerAction::FlyBack(team) };
        cx.after(vehicle::spec_of(cx, vehicle).return_delay, action);
    }
    let body = cx.body_mut(slot?);
    body.heading = heading;
    body.speed = speed;
    *cx.latest_wreck_mut(KEY, team) = Some(body.id);
    slot
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let water = cx.water_under(slot);
    match cx.wreck_mut(KEY, slot).stage {
        Stage::Expired => return cx.destroy(slot),
        Stage::Blast => {
            if !cx.wreck_mut(KEY, slot).dry {
                blow_up(cx, slot);
            }
            cx.wreck_mut(KEY, slot).stage = Stage::Smouldering(0);
        }
        Stage::Smouldering(ticks) => smoulder(cx, slot, ticks.saturating_add(cx.dt() as u8)),
        Stage::Coasting => coast(cx, slot),
    }
    let body = cx.body(slot);
    // The original does not look at `burst` here, so a wreck that stands still on land never flies apart.
    if body.speed == Fix::ZERO && body.position.z <= Fix::ZERO && water != Water::Deep {
        cx.wreck_mut(KEY, slot).at_rest = true;
    } else {
        tumble(cx, slot, water);
    }
}

fn blow_up(cx: &mut Context, slot: Slot) {
    let body = cx.body(slot);
    explosion::explode(cx, Blast::Death(vehicle::kind_of(cx, slot)), body.team, body.position);
}

fn smoulder(cx: &mut Context, slot: Slot, ticks: u8) {
    cx.wreck_mut(KEY, slot).stage = if ticks <= SMOULDERING_TICKS {
        Stage::Smouldering(ticks)
    } else {
        let look = if cx.wreck_mut(KEY, slot).dry { Look::Intact } else { Look::Wrecked };
        vehicle::set_look(cx, slot, look);
        if cx.world().pool.model(slot).part(cx.program()).is_some() { Stage::Coasting } else { Stage::Expired }
    };
}

fn coast(cx: &mut Context, slot: Slot) {
    let friction = vehicle::spec_of(cx, slot).wreck_friction * cx.dt();
    let now = cx.now();
    let model = cx.world().pool.model(slot);
    let body = cx.body_mut(slot);
    body.speed = body.speed.approach(Fix::ZERO, friction);
    let Body { team, position, heading, .. } = *body;
    let wreck = cx.wreck_mut(KEY, slot);
    if wreck.last_seen + LINGER < now {
        wreck.stage = Stage::Expired;
    }
    let Wreck { at_rest, dry, .. } = *wreck;
    if at_rest && model.shape(cx.program()).is_empty() {
        if let Some(remains) = remains::create(cx, team, position, model, LINGER) {
            cx.body_mut(remains).heading = heading;
            cx.wreck_mut(KEY, slot).stage = Stage::Expired;
            cx.destroy_later(slot);
        }
    } else if at_rest && dry {
        bail_out(cx, slot);
    }
}

/// The driver climbs out on the left.
fn bail_out(cx: &mut Context, slot: Slot) {
    let Body { team, position, heading, .. } = cx.body(slot);
    let Some(soldier) = soldier::create(cx, team, position.on_ground()) else { return };
    let hull = cx.world().placed(cx.program(), slot);
    let start = cx.world().placed(cx.program(), soldier);
    if !start.shape.is_empty() {
        let pace = (heading - Angle::QUARTER).direction() * 3;
        let mut way = Vec3::ZERO;
        for _ in 0..MAX_PACES {
            if !cx.hits(hull, Placed { position: start.position + way, ..start }) {
                break;
            }
            way += pace;
        }
        cx.move_by(soldier, way);
    }
    cx.wreck_mut(KEY, slot).dry = false;
}

fn tumble(cx: &mut Context, slot: Slot, water: Water) {
    let program = cx.program();
    let Body { position, heading, speed, .. } = cx.body(slot);
    let dt = cx.dt();
    let wreck = cx.wreck_mut(KEY, slot);
    wreck.fall_speed = (wreck.fall_speed - program.effects.gravity * dt).max(program.effects.fall_limit);
    let mut drop = wreck.fall_speed * dt;
    if position.z <= Fix::ZERO && water != Water::Deep {
        drop = Fix::ZERO;
    } else if position.z > Fix::ZERO && position.z <= -drop {
        drop = -position.z;
        wreck.burst = true;
    }
    let mut model = cx.world().pool.model(slot);
    if model.shape(program).is_empty() {
        vehicle::set_look(cx, slot, Look::Intact);
    }
    cx.move_by(slot, (heading.direction() * (speed * dt)).with_z(drop));
    let height = cx.position(slot).z;
    if height < Fix::ZERO && vehicle::spec_of(cx, slot).sinking_model.is_some() {
        model = Model::Vehicle(vehicle::kind_of(cx, slot), Look::Sinking);
    }
    if vehicle::is_sunk(cx, slot) {
        return vehicle::finish_sinking(cx, slot);
    }
    if water == Water::Deep && cx.water_under(slot) != Water::Deep {
        cx.undo_move(slot);
        cx.body_mut(slot).position.z = height;
    }
    if cx.wreck_mut(KEY, slot).burst && fly_apart(cx, slot, water) {
        cx.wreck_mut(KEY, slot).burst = false;
        model = Model::Vehicle(vehicle::kind_of(cx, slot), Look::Burst);
    }
    cx.set_model(slot, model);
}

/// Bursts into debris, and says whether a hulk stays behind.
fn fly_apart(cx: &mut Context, slot: Slot, water: Water) -> bool {
    blow_up(cx, slot);
    let Body { team, position, heading, .. } = cx.body(slot);
    let set = if position.z <= LOW_BURST { Set::ON_GROUND } else { Set::IN_AIR };
    let model = cx.world().pool.model(slot);
    // The original adds each piece's own speed where it means the wreck's.
    debris::burst(cx, model, 0, Burst { set, team, position, heading, pitch: Angle::ZERO }, |speed| {
        heading.direction() * speed
    });
    if water != Water::Dry {
        explosion::explode_beneath(cx, slot, RootExplosion::BigSplash);
    }
    let remains = water == Water::Dry && position.z <= Fix::ZERO && vehicle::spec_of(cx, slot).burst_model.is_some();
    if !remains {
        cx.destroy_later(slot);
    }
    remains
}

pub(crate) fn touch_scenery(cx: &mut Context, slot: Slot, cell: CellId) {
    scenery::damage(cx, cell, SceneryDamage::new(CRASH_DAMAGE, slot));
    cx.wreck_mut(KEY, slot).burst |= cx.position(slot).z > Fix::ONE;
}

pub(crate) fn damage(cx: &mut Context, slot: Slot, amount: Fix, source: Option<Slot>) {
    cx.wreck_mut(KEY, slot).hit_points -= amount;
    if cx.wreck_mut(KEY, slot).hit_points > Fix::ZERO {
        return;
    }
    if source.is_some_and(|source| matches!(cx.world().pool.kind(source), Kind::Lift(_))) {
        blow_up(cx, slot);
        cx.destroy_later(slot);
    } else {
        cx.wreck_mut(KEY, slot).burst = true;
    }
}

/// Has the wreck fly apart in its next move.
pub(crate) fn blow_apart(cx: &mut Context, slot: Slot) {
    cx.wreck_mut(KEY, slot).burst = true;
}
