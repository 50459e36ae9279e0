//! The four vehicles: their state, and the update that all share.

mod controls;
mod damage;
mod ground;
mod gun;
mod helicopter;
mod jeep;
mod phase;
mod state;
mod supplies;
mod touch;
mod water;

pub use controls::{Controls, Press};
pub(crate) use damage::damage;
pub use damage::kill;
pub use gun::{Gun, RAISED};
pub use helicopter::{CRUISING_HEIGHT, Flight};
pub use jeep::{GRENADE_REACH, Jeep};
pub use phase::Phase;
pub use state::{Magazine, Mover, VehicleState};
pub(crate) use supplies::{empty_stock, grant, return_to_stock};
pub(crate) use touch::{touch_object, touch_scenery};
pub use water::WaterState;
pub(crate) use water::{finish_sinking, is_sunk};

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::{Button, ButtonHook, VehicleKind, VehicleType};

use crate::context::define_key;
use crate::dashboard::Notice;
use crate::enemy::drone;
use crate::fields::getters;
use crate::rules::flag;
use crate::world::{Body, Kind, Look, Model, Slot, Team, UNLIMITED, World};
use crate::{Context, InputWord, Steering, bunker, lift, wreck};

define_key!();

/// No drone is sent against a vehicle that has this many enemy turrets in view.
const TURRETS_ENOUGH: u16 = 3;
const LOW_FUEL_PERIOD: i32 = 120;
const ARROW_PERIOD: i32 = 60;
/// The value of the enemy arrow when the enemy is close by.
const ENEMY_NEAR: u8 = 8;

/// What belongs to the object. The rest is in its team's [`VehicleState`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Vehicle {
    /// It has not had its first update.
    #[n(0)]
    fresh: bool,
    #[n(1)]
    roll_off_ticks: i32,
    #[n(2)]
    nose_pitch: Angle,
    #[n(3)]
    retune_pending: bool,
}

getters!(Vehicle { nose_pitch: Angle });

/// What a mover wants done.
#[derive(Clone, Copy, Debug)]
struct Motion {
    displacement: Vec3,
    /// Zero for a vehicle at rest. On the ground it is the speed, whose lowest bit the water code looks at.
    moved: i32,
}

impl World {
    /// Whether the direction pressed is the way to go, for the team's latest vehicle.
    pub fn steers_by_compass(&self, program: &Program, team: Team) -> bool {
        let army = self.army(team);
        army.steering == Steering::Compass || program.vehicles.compass_steering[army.vehicle_state.kind as usize]
    }

    /// Whether a button pressed now would dock the vehicle, and not fire.
    pub fn would_dock(&self, program: &Program, vehicle: Slot) -> bool {
        let (body, army) = (&self.pool[vehicle], self.army(self.pool[vehicle].team));
        let is_turning = self.previous_pose(vehicle).is_none_or(|before| has_turned(before.heading, body.heading));
        army.vehicle_state.takes_orders()
            && body.speed == Fix::ZERO
            && !is_turning
            && self.is_on_docking_spot(program, vehicle)
    }

    fn is_on_docking_spot(&self, program: &Program, vehicle: Slot) -> bool {
        let Body { team, position, .. } = self.pool[vehicle];
        let tolerance = program.vehicle(self.army(team).vehicle_state.kind).docking_tolerance;
        let centred = |axis: Fix| (-tolerance..=tolerance).contains(&off_centre(axis));
        self.cell_under(vehicle).terrain() == self.army(team).pad.terrain && centred(position.x) && centred(position.y)
    }

    /// Swaps the teams' steering, for players who change sides.
    pub fn swap_steering(&mut self) {
        let [first, second] = &mut self.armies;
        std::mem::swap(&mut first.steering, &mut second.steering);
    }
}

/// The state that the vehicle's team holds for it.
#[inline]
fn state_mut<'c>(cx: &'c mut Context, slot: Slot) -> &'c mut VehicleState {
    let team = cx.world().pool[slot].team;
    cx.vehicle_state_mut(KEY, team)
}

#[inline]
pub(crate) fn kind_of(cx: &Context, slot: Slot) -> VehicleKind {
    cx.world().army(cx.world().pool[slot].team).vehicle_state.kind
}

#[inline]
pub(crate) fn spec_of<'a>(cx: &Context<'a>, slot: Slot) -> &'a VehicleType {
    cx.program().vehicle(kind_of(cx, slot))
}

pub(crate) fn set_look(cx: &mut Context, slot: Slot, look: Look) {
    cx.set_model(slot, Model::Vehicle(kind_of(cx, slot), look));
}

/// Makes the team's vehicle, which gets its fuel and ammunition in its first update.
pub fn create(cx: &mut Context, team: Team, kind: VehicleKind, position: Vec3, heading: Angle) -> Option<Slot> {
    let vehicle = Kind::Vehicle(Vehicle { fresh: true, ..Vehicle::default() });
    let slot = cx.create(vehicle, Model::Vehicle(kind, Look::Intact), team, position.on_ground())?;
    let body = cx.body_mut(slot);
    body.heading = heading;
    body.speed = Fix::ZERO;
    *cx.vehicle_id_mut(KEY, team) = Some(body.id);
    *state_mut(cx, slot) = VehicleState::new(kind, cx.program().vehicle(kind));
    bunker::note_vehicle(cx, team, kind);
    let stock = &mut cx.stock_mut(KEY, team)[kind as usize];
    if *stock != UNLIMITED {
        *stock = stock.saturating_sub(1);
    }
    *cx.unreturned_mut(KEY, team) = cx.world().army(team).unreturned.saturating_add(1);
    Some(slot)
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let Body { id, team, .. } = cx.body(slot);
    cx.vehicle_id_mut(KEY, team).take_if(|current| *current == id);
    cx.tell_dashboard(team, Notice::VehicleGone);
}

/// A vehicle that dies, sinks or docks is destroyed only after this update, so most of it still runs.
pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let team = cx.body(slot).team;
    if std::mem::take(&mut cx.vehicle_mut(KEY, slot).fresh) {
        start(cx, slot);
    }
    cx.music_signals().vehicle = true;
    read_controls(cx, slot);
    if phase::run(cx, slot) {
        *cx.idle_since_mut(KEY, team) = cx.now();
        return;
    }
    let before = cx.body(slot);
    let moved = travel(cx, slot, before.heading);
    check_idling(cx, slot, before);
    warn_of_low_fuel(cx, slot);
    let after = cx.body(slot);
    let still = after.speed == Fix::ZERO && !has_turned(before.heading, after.heading);
    supplies::serve_zone(cx, slot, still);
    if cx.world().army(team).input.contains(InputWord::SELF_DESTRUCT) {
        if let Some(wreck) = damage::kill(cx, slot) {
            wreck::blow_apart(cx, wreck);
        }
        return;
    }
    if still && cx.world().is_on_docking_spot(cx.program(), slot) {
        wait_on_pad(cx, slot);
    } else {
        handle_buttons(cx, slot);
    }
    if spec_of(cx, slot).feels_water {
        water::update(cx, slot, moved);
    }
    let changed_speed = cx.body(slot).speed != before.speed;
    if std::mem::replace(&mut cx.vehicle_mut(KEY, slot).retune_pending, changed_speed) || changed_speed {
        cx.retune(slot);
    }
    point_at_enemy(cx, slot);
}

fn has_turned(before: Angle, after: Angle) -> bool {
    (after.0 ^ before.0) & !0xf != 0
}

fn start(cx: &mut Context, slot: Slot) {
    let team = cx.body(slot).team;
    let spec = spec_of(cx, slot);
    let now = cx.now();
    if let Some(sound) = spec.start_sound {
        cx.play(sound, slot);
        cx.vehicle_mut(KEY, slot).retune_pending = true;
    }
    let reserve = cx.world().army(team).mine_reserve;
    let state = state_mut(cx, slot);
    state.fuel = Fix::from_int(spec.fuel.capacity);
    for (magazine, weapon) in state.magazines.iter_mut().zip(&spec.weapons) {
        magazine.rounds = weapon.gauge.capacity;
    }
    if state.kind == VehicleKind::Msv {
        let mines = state.magazines[1].rounds.min(reserve.into());
        state.magazines[1].rounds = mines;
        *cx.mine_reserve_mut(KEY, team) = reserve.wrapping_sub(mines as u8);
    }
    *cx.idle_since_mut(KEY, team) = now;
    cx.tell_dashboard(team, Notice::VehicleStarted);
    match spec.music_track {
        Some(track) => cx.start_theme(slot, track, spec.music_priority),
        // The original chooses a theme here, and never plays it.
        None => _ = cx.random_below(50),
    }
}

fn read_controls(cx: &mut Context, slot: Slot) {
    let Body { team, heading, .. } = cx.body(slot);
    let compass = cx.world().steers_by_compass(cx.program(), team);
    let army = cx.world().army(team);
    let (controls, course) = Controls::read(army.input, army.previous_input, compass.then_some(heading));
    let state = state_mut(cx, slot);
    state.controls = controls;
    state.wanted_heading = course.unwrap_or(state.wanted_heading);
}

/// Runs the mover and makes its move. Gives [`Motion::moved`], or 0 after a bounce.
fn travel(cx: &mut Context, slot: Slot, old_heading: Angle) -> i32 {
    let mover = state_mut(cx, slot).mover;
    if matches!(mover, Mover::Ground | Mover::Jeep | Mover::Flight) {
        ease_lead(cx, slot);
    }
    let Motion { displacement, moved } = match mover {
        Mover::Ground => ground::drive_tracked(cx, slot),
        Mover::Jeep => ground::drive_jeep(cx, slot),
        Mover::Flight => helicopter::fly(cx, slot),
        Mover::Braking => helicopter::brake(cx, slot),
        Mover::Descent => helicopter::descend(cx, slot),
    };
    let turned = cx.body(slot).heading != old_heading;
    if moved == 0 {
        if turned && cx.is_blocked(slot) {
            cx.body_mut(slot).heading = old_heading;
        }
        return 0;
    }
    supplies::burn_fuel(cx, slot);
    if cx.move_by(slot, displacement) {
        return moved;
    }
    if turned {
        cx.body_mut(slot).heading = old_heading;
        if cx.move_by(slot, displacement) || !cx.is_blocked(slot) {
            return moved;
        }
    }
    let body = cx.body_mut(slot);
    body.speed = -body.speed >> 2;
    0
}

fn ease_lead(cx: &mut Context, slot: Slot) {
    let (camera, dt) = (spec_of(cx, slot).camera, cx.dt());
    let goal = cx.body(slot).speed * camera.lead_factor;
    let lead = &mut state_mut(cx, slot).lead;
    *lead = lead.approach(goal, if *lead < goal { camera.lead_rise } else { camera.lead_fall } * dt);
}

fn check_idling(cx: &mut Context, slot: Slot, before: Body) {
    let now = cx.now();
    let limit = cx.program().vehicles.idle_limit;
    let changed_cell = cx.body(slot).cell() != before.cell();
    if changed_cell || cx.world().army(before.team).idle_since + limit < now {
        *cx.idle_since_mut(KEY, before.team) = now;
        if !changed_cell && cx.world().army(before.team).turrets_in_view < TURRETS_ENOUGH {
            drone::send(cx, slot);
        }
    }
}

fn warn_of_low_fuel(cx: &mut Context, slot: Slot) {
    let now = cx.now();
    let eighth = Fix(0x2000) * spec_of(cx, slot).fuel.capacity;
    let state = state_mut(cx, slot);
    if state.fuel < eighth && state.warning_due < now {
        state.warning_due = now + LOW_FUEL_PERIOD;
        cx.play(SoundId::LOW_FUEL, slot);
    }
}

fn wait_on_pad(cx: &mut Context, slot: Slot) {
    let controls = state_mut(cx, slot).controls;
    if !(0..3).any(|button| controls.button(button) == Some(Press::Fresh)) {
        lift::light_pad(cx, cx.body(slot).team);
    } else if let Some(hook) = spec_of(cx, slot).docking_phase {
        state_mut(cx, slot).phase = Some(hook.into());
    } else if kind_of(cx, slot) != VehicleKind::Helicopter {
        lift::dock(cx, slot);
    }
}

fn handle_buttons(cx: &mut Context, slot: Slot) {
    for (index, button) in spec_of(cx, slot).buttons.iter().enumerate() {
        let (Some(Button { hook, argument }), Some(press)) = (*button, state_mut(cx, slot).controls.button(index))
        else {
            continue;
        };
        match (hook, press) {
            (ButtonHook::Cannon, _) => gun::fire_cannon(cx, slot, argument),
            (ButtonHook::Rockets, _) => gun::fire_rocket(cx, slot, argument),
            (ButtonHook::LayMine, _) => gun::drop_mine(cx, slot, argument),
            (ButtonHook::HelicopterFire, _) => helicopter::fire_from_air(cx, slot, Angle(argument)),
            (_, Press::Held) => {}
            (ButtonHook::Grenade, Press::Fresh) => jeep::lob_grenade(cx, slot, argument),
            (ButtonHook::BoatSwitch, Press::Fresh) => jeep::switch_boat(cx, slot),
            (ButtonHook::Flag, Press::Fresh) => flag::drop_or_pick_up(cx, slot),
            (ButtonHook::WeaponSwitch, Press::Fresh) => helicopter::switch_weapon(cx, slot),
        }
    }
}

fn point_at_enemy(cx: &mut Context, slot: Slot) {
    let Body { team, position, .. } = cx.body(slot);
    let instrument = &spec_of(cx, slot).instrument;
    let now = cx.now();
    if !instrument.shows_enemy || cx.world().army(team).arrow_due >= now {
        return;
    }
    let arrow = cx.world().vehicle_of(team.other()).map(|enemy| cx.position(enemy)).map(|enemy| {
        let octant = ((position.bearing(enemy).0 + 0x4_0000) & 0x38_0000) >> 19;
        if instrument.near_box.contains(enemy - position) { ENEMY_NEAR } else { octant as u8 }
    });
    *cx.enemy_arrow_mut(KEY, team) = arrow;
    *cx.arrow_due_mut(KEY, team) = now + ARROW_PERIOD;
}

/// How far a coordinate is from the middle of its cell, in whole pixels.
pub(crate) fn off_centre(axis: Fix) -> Fix {
    Fix(axis.0 & 0x1f_0000) - Fix::from_int(16)
}
