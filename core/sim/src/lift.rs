//! The lift between the bunker and the pad.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::model::RootModel;
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::VehicleKind;

use crate::context::define_key;
use crate::fields::getters;
use crate::rules::flag;
use crate::scenery::{number, terrain};
use crate::vehicle::{self, off_centre};
use crate::weapon::{explosion, mine};
use crate::world::{Body, Kind, Look, Model, Slot, Team, World};
use crate::{Context, Outcome, bunker};

define_key!();

const BOTTOM: Fix = Fix::from_int(-32);
/// The view fades once a docking lift is below this.
const HALF_WAY: Fix = Fix::from_int(-16);
const SPEED: Fix = Fix(0x4ccc);
const DOOR_TICKS: i32 = 70;
const CRUSHING_DAMAGE: Fix = Fix::from_int(4);
/// The lift sets off mines within this distance, in pixels, squared.
const MINE_CLEARANCE: i32 = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Lift {
    #[n(0)]
    stage: Stage,
    #[n(1)]
    cargo: VehicleKind,
    /// Where the vehicle stands on the platform.
    #[n(2)]
    cargo_offset: Vec3,
    /// How long the doors have been opening.
    #[n(3)]
    door_ticks: i32,
    /// It waits for the bunker's screen to fade.
    #[n(4)]
    held: bool,
    #[n(5)]
    obstructed: bool,
}

getters!(Lift { cargo: VehicleKind, cargo_offset: Vec3, door_ticks: i32, held: bool });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Stage {
    #[default]
    #[n(0)]
    New,
    #[n(1)]
    Clearing,
    #[n(2)]
    Waiting,
    #[n(3)]
    Rising,
    #[n(4)]
    Arrived,
    #[n(5)]
    Lowering,
    #[n(6)]
    Closing,
}

impl Lift {
    /// Whether it is bringing a vehicle up, and not taking one down.
    pub fn is_launching(&self) -> bool {
        !matches!(self.stage, Stage::Lowering | Stage::Closing)
    }

    pub fn cargo_model(&self) -> Model {
        if self.cargo == VehicleKind::Helicopter {
            Model::Root(RootModel::Helicopter)
        } else {
            Model::Vehicle(self.cargo, Look::Intact)
        }
    }
}

impl World {
    pub fn lift_of(&self, team: Team) -> Option<Slot> {
        self.pool.find(self.army(team).lift).filter(|&slot| matches!(self.pool.kind(slot), Kind::Lift(_)))
    }
}

fn create(cx: &mut Context, team: Team, lift: Lift, position: Vec3, heading: Angle) -> Option<Slot> {
    let slot = cx.create(Kind::Lift(lift), Model::Root(RootModel::Lift), team, position)?;
    let body = cx.body_mut(slot);
    body.heading = heading;
    body.speed = Fix::ZERO;
    *cx.lift_id_mut(KEY, team) = Some(body.id);
    Some(slot)
}

pub(crate) fn call(cx: &mut Context, team: Team) -> Option<Slot> {
    let army = cx.world().army(team);
    let cargo = army.screen.selection();
    let position = army.pad.cell.centre().with_z(BOTTOM);
    let heading = if cargo == VehicleKind::Helicopter { Angle::from_steps(24) } else { Angle::SOUTH };
    create(cx, team, Lift { cargo, held: true, ..Lift::default() }, position, heading)
}

/// Takes a vehicle down into the bunker. If the pool has no room for a lift, the view just fades out.
pub(crate) fn dock(cx: &mut Context, vehicle: Slot) {
    let body = cx.body(vehicle);
    let cargo = vehicle::kind_of(cx, vehicle);
    vehicle::return_to_stock(cx, vehicle);
    let cargo_offset = body.position.map(off_centre).on_ground();
    let lift =
        Lift { stage: Stage::Lowering, cargo, cargo_offset, door_ticks: DOOR_TICKS, held: true, obstructed: false };
    let slot = create(cx, body.team, lift, body.home().centre(), body.heading);
    cx.destroy_later(vehicle);
    if let Some(slot) = slot {
        cx.cell_mut(body.home()).set_terrain(terrain::OPEN_PIT);
        cx.play(SoundId::LIFT_MOTOR, slot);
    } else {
        bunker::fade_out(cx, body.team);
    }
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    cx.lift_mut(KEY, slot).obstructed = false;
    cx.is_blocked(slot);
    let Body { team, position, heading, .. } = cx.body(slot);
    let cell = cx.body(slot).home();
    let dt = cx.dt();
    for near in (-1..=1).flat_map(|rows| (-1..=1).filter_map(move |columns| cell.offset(columns, rows))) {
        cx.any_in_cell(near, |cx, other| {
            clear_from_pad(cx, slot, other);
            false
        });
    }
    let mut lift = *cx.lift_mut(KEY, slot);
    let mut height = position.z;
    match lift.stage {
        Stage::New => lift.stage = Stage::Clearing,
        Stage::Clearing if !lift.obstructed => lift.stage = Stage::Waiting,
        Stage::Waiting if !lift.held => {
            cx.cell_mut(cell).set_terrain(terrain::OPEN_PIT);
            height = BOTTOM;
            lift.stage = Stage::Rising;
        }
        Stage::Clearing | Stage::Waiting => {}
        Stage::Rising => {
            if height >= Fix::ZERO {
                lift.stage = Stage::Arrived;
            }
            height = (height + SPEED * dt).min(Fix::ZERO);
            lift.door_ticks = lift.door_ticks.saturating_add(dt);
        }
        Stage::Arrived => {
            if vehicle::create(cx, team, lift.cargo, position, heading).is_none() {
                bunker::fade_out(cx, team);
            }
            return cx.destroy(slot);
        }
        Stage::Lowering | Stage::Closing => {
            if lift.stage == Stage::Lowering && height < HALF_WAY {
                lift.stage = Stage::Closing;
                bunker::fade_out(cx, team);
            }
            height -= SPEED * dt;
            lift.door_ticks = lift.door_ticks.saturating_sub(dt).max(0);
            if lift.stage == Stage::Closing && height <= BOTTOM && lift.door_ticks == 0 {
                height = BOTTOM;
                cx.destroy_later(slot);
            }
        }
    }
    *cx.lift_mut(KEY, slot) = lift;
    cx.body_mut(slot).position.z = height;
}

/// Deals with one object in the nine cells around a lift.
fn clear_from_pad(cx: &mut Context, slot: Slot, other: Slot) {
    let lift = cx.body(slot);
    let thing = cx.body(other);
    let apart = lift.position.distance_squared(thing.position);
    match cx.world().pool.kind(other) {
        Kind::Mine(_) if apart < MINE_CLEARANCE => {
            mine::set_off(cx, other);
            cx.lift_mut(KEY, slot).obstructed = true;
        }
        Kind::Flag(_) if thing.team == lift.team => flag::send_home(cx, lift.team),
        Kind::Flag(_) => cx.end_game(Outcome::Won(lift.team)),
        Kind::Remains(_) => {
            let radius = cx.program().root(RootModel::Remains).map_or(0, |id| cx.program().part(id).radius.int());
            if apart < (radius + 16).pow(2) {
                cx.destroy_later(other);
                explosion::explode_beneath(
                    cx,
                    other,
                    if radius < 16 { RootExplosion::SmallDust } else { RootExplosion::LargeDust },
                );
            }
        }
        _ => {}
    }
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    if !cx.damage(other, CRUSHING_DAMAGE, Some(slot)) {
        cx.destroy_later(other);
    }
    cx.lift_mut(KEY, slot).obstructed = true;
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let body = cx.body(slot);
    cx.cell_mut(body.home()).set_terrain(terrain::CLOSED_PADS[body.team.index()]);
    // A lift that another has crushed must not leave its player waiting for ever.
    if !matches!(cx.lift_mut(KEY, slot).stage, Stage::Arrived | Stage::Closing) {
        bunker::fade_out(cx, body.team);
    }
}

/// It is always the launch pad that lights up, whichever pad the vehicle is on.
pub(crate) fn light_pad(cx: &mut Context, team: Team) {
    *cx.pad_lit_mut(KEY) = true;
    let cell = cx.world().army(team).pad.cell;
    cx.cell_mut(cell).set_scenery(number::PAD_LIGHT);
}

pub(crate) fn put_out_pad_lights(cx: &mut Context) {
    if std::mem::take(cx.pad_lit_mut(KEY)) {
        for team in cx.world().playing_teams() {
            let cell = cx.world().army(team).pad.cell;
            cx.cell_mut(cell).set_scenery(0);
        }
    }
}

/// Lets the team's lift rise, once the bunker has faded from view.
pub(crate) fn release(cx: &mut Context, team: Team) {
    if let Some(lift) = cx.world().lift_of(team) {
        cx.lift_mut(KEY, lift).held = false;
    }
}
