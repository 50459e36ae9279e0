//! A flag that has been found: lying, drifting or carried. Its carrier is its parent.

mod hiding;

pub use hiding::reveal;
pub(crate) use hiding::{search_flag_building, send_home};

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::VehicleKind;

use crate::Context;
use crate::collision::Water;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::scenery::terrain;
use crate::world::{CellId, Model, Slot, Team, Tick, World};

define_key!();

const BLINK_TICKS: i32 = 15;
const DRIFT_SPEED: Fix = Fix(0x1999);
const DRIFT_ACCELERATION: Fix = Fix(0x36);
const TURN_RATE: Angle = Angle(0x4ccc);
/// A carried flag keeps this far from north and south, so that it is never seen edge-on.
const LEAST_SLANT: Angle = Angle(0x4_71c7);
const CLOTH_RATE: Fix = Fix(0x2aaa);
/// The cloth's frames: unfurling, then waving in a loop, then settling.
const WAVE_START: Fix = Fix::from_int(4);
const WAVE_END: Fix = Fix::from_int(10);
const SETTLED: Fix = Fix::from_int(13);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Flag {
    /// In frames.
    #[n(0)]
    cloth: Fix,
    /// It shows on the radar at the moment.
    #[n(1)]
    blip: bool,
    #[n(2)]
    next_blink: Tick,
    /// Nobody picks it up by touch until the jeep that dropped it has driven clear.
    #[n(3)]
    dropper: Option<Slot>,
    /// The jeep that it met in its latest test.
    #[n(4)]
    toucher: Option<Slot>,
}

getters!(Flag { cloth: Fix, blip: bool, dropper: Option<Slot> });
staging!(Flag { cloth_mut -> cloth: Fix });

impl Flag {
    fn new(now: Tick) -> Flag {
        Flag { blip: true, next_blink: now + BLINK_TICKS, ..Flag::default() }
    }

    pub fn flutter(&mut self, waving: bool, dt: i32) {
        let step = CLOTH_RATE * dt;
        let cloth = self.cloth;
        self.cloth = match waving {
            true if cloth >= WAVE_END => cloth - step,
            true if cloth + step >= WAVE_END => cloth + step - (WAVE_END - WAVE_START),
            false if cloth == Fix::ZERO || cloth + step >= SETTLED => Fix::ZERO,
            _ => cloth + step,
        };
    }

    /// The heading that it takes on a jeep.
    pub fn carried_heading(jeep: Angle) -> Angle {
        let half = if jeep < Angle::HALF { Angle::ZERO } else { Angle::HALF };
        // The original's two bounds on the western side are not quite the eastern ones turned round.
        let last = half + Angle::HALF - LEAST_SLANT - Angle(i32::from(jeep < Angle::HALF));
        jeep.clamp(half + LEAST_SLANT, last)
    }
}

impl World {
    /// Whether a jeep has this team's flag.
    pub fn carries(&self, jeep: Slot, owner: Team) -> bool {
        self.flag_of(owner).is_some_and(|flag| self.pool[flag].parent() == Some(jeep))
    }
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let now = cx.now();
    let dt = cx.dt();
    let flag = cx.flag_mut(KEY, slot);
    if flag.next_blink <= now {
        flag.blip = !flag.blip;
        flag.next_blink = now + BLINK_TICKS;
    }
    let waving = match cx.body(slot).parent() {
        Some(jeep) => update_carried(cx, slot, jeep),
        None => {
            update_loose(cx, slot);
            true
        }
    };
    cx.flag_mut(KEY, slot).flutter(waving, dt);
    if let Some(dropper) = cx.flag_mut(KEY, slot).dropper
        && (cx.body(slot).parent().is_some() || !is_touched_by(cx, slot, dropper))
    {
        cx.flag_mut(KEY, slot).dropper = None;
    }
}

/// Drops to the ground, or drifts back towards dry land.
fn update_loose(cx: &mut Context, slot: Slot) {
    let body = cx.body(slot);
    let dt = cx.dt();
    let drop = -body.position.z;
    if cx.water_under(slot) == Water::Dry {
        if drop != Fix::ZERO {
            cx.move_by(slot, Vec3::ZERO.with_z(drop));
        }
        cx.body_mut(slot).speed = Fix::ZERO;
        note_dry_land(cx, slot);
    } else {
        let way = body.position.bearing(cx.world().army(body.team).flag_dry_position).direction();
        let speed = body.speed.approach(DRIFT_SPEED, DRIFT_ACCELERATION * dt);
        cx.body_mut(slot).speed = speed;
        cx.move_by(slot, (way * speed * dt).with_z(drop));
    }
    cx.body_mut(slot).heading = Angle::NORTH;
    cx.set_model(slot, Model::Root(RootModel::FlagStanding));
}

/// Follows the jeep, and says whether the cloth waves.
fn update_carried(cx: &mut Context, slot: Slot, jeep: Slot) -> bool {
    let jeep = cx.body(jeep);
    let step = TURN_RATE * cx.dt();
    note_dry_land(cx, slot);
    cx.music_signals().flag_carried |= cx.body(slot).team != jeep.team;
    cx.set_model(slot, Model::Root(RootModel::FlagCarried));
    cx.move_to(slot, jeep.position + cx.program().flag_carry_offset.turned(jeep.heading));
    cx.body_mut(slot).heading.turn(Flag::carried_heading(jeep.heading), step);
    jeep.speed > Fix::ZERO
}

/// Remembers where the flag would drift back to. A bridge does not count, as its terrain is water.
fn note_dry_land(cx: &mut Context, slot: Slot) {
    if !terrain::is_wet(cx.world().cell_under(slot).terrain()) {
        let body = cx.body(slot);
        *cx.flag_dry_position_mut(KEY, body.team) = body.position;
    }
}

/// Runs a collision check, which as a side effect can hand the flag to a jeep.
fn is_touched_by(cx: &mut Context, slot: Slot, jeep: Slot) -> bool {
    cx.flag_mut(KEY, slot).toucher = None;
    cx.is_blocked(slot);
    cx.flag_mut(KEY, slot).toucher == Some(jeep)
}

/// Says whether the jeep had room for it.
fn pick_up(cx: &mut Context, slot: Slot, jeep: Slot) -> bool {
    if Team::BOTH.into_iter().any(|owner| cx.world().carries(jeep, owner)) {
        return false;
    }
    cx.play(SoundId::CHIME, jeep);
    cx.set_parent(slot, Some(jeep));
    cx.place_after(slot, jeep);
    true
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    if cx.world().vehicle_kind(other) != Some(VehicleKind::Jeep) {
        return;
    }
    cx.flag_mut(KEY, slot).toucher = Some(other);
    if cx.flag_mut(KEY, slot).dropper.is_none() && cx.body(slot).parent().is_none() {
        pick_up(cx, slot, other);
    }
}

/// A jeep that bumps the ruin of a flag building reaches the flag inside.
pub(crate) fn search_ruin(cx: &mut Context, jeep: Slot, cell: CellId) {
    let lies_here = |&flag: &Slot| cx.body(flag).cell() == Some(cell) && cx.body(flag).parent().is_none();
    if let Some(flag) = Team::BOTH.into_iter().filter_map(|team| cx.world().flag_of(team)).find(lies_here) {
        touch_object(cx, flag, jeep);
    }
}

pub(crate) fn drop_or_pick_up(cx: &mut Context, jeep: Slot) {
    let team = cx.body(jeep).team;
    for flag in [team, team.other()].map(|owner| cx.world().flag_of(owner)).into_iter().flatten() {
        match cx.body(flag).parent() {
            Some(carrier) if carrier == jeep => {
                cx.set_parent(flag, None);
                cx.flag_mut(KEY, flag).dropper = Some(jeep);
                return;
            }
            None if is_touched_by(cx, flag, jeep) && pick_up(cx, flag, jeep) => return,
            _ => {}
        }
    }
}
