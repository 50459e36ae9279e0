//! The little helicopter that is sent against a vehicle which stays in one cell.

use minicbor::{Decode, Encode};
use openrf_data::Bounded;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::model::RootModel;

use crate::context::define_key;
use crate::enemy::hum;
use crate::fields::{getters, staging};
use crate::weapon::debris::{self, Burst, Set};
use crate::weapon::explosion::{self, Blast};
use crate::weapon::shot::{self, Aim};
use crate::weapon::{probe, shadow};
use crate::world::{Army, Body, Kind, Model, Slot, Team, Tick};
use crate::{Context, vehicle};

define_key!();

/// The most that one team can have out at once.
pub const MAX_DRONES: usize = 5;
const HEIGHT: Fix = Fix::from_int(50);
const CLIMB_RATE: Fix = Fix(0x4ccc);
const TOP_SPEED: Fix = Fix(0x1_8000);
/// It fires when it points within 5° of its target.
const FIRING_ARC: Angle = Angle(0xe38e);
/// A drone with no target is removed after so many ticks out of sight.
const LINGER: i32 = 60;
const BULLET: i32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Drone {
    /// Its target has gone, and it never takes another.
    #[n(0)]
    leaving: bool,
    #[n(1)]
    velocity: Vec3,
    #[n(2)]
    roll: Angle,
    #[n(3)]
    pitch: Angle,
    #[n(4)]
    gunner: Gunner,
    /// What it last touched. Its next update pushes it away from whatever then holds that slot.
    #[n(5)]
    last_contact: Option<Slot>,
    #[n(6)]
    shot_down: bool,
}

getters!(Drone { velocity: Vec3, roll: Angle, pitch: Angle, gunner: Gunner });
staging!(Drone {
    velocity_mut -> velocity: Vec3,
    roll_mut -> roll: Angle,
    pitch_mut -> pitch: Angle,
    gunner_mut -> gunner: Gunner,
});

impl Drone {
    pub(crate) fn mark_seen(&mut self, now: Tick) {
        self.gunner.last_seen = now;
    }
}

/// A drone's gun and timers. The original never resets them, so a new drone starts with those of the last to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gunner {
    #[n(0)]
    last_seen: Tick,
    #[n(1)]
    second_gun: bool,
    #[n(2)]
    next_shot: Tick,
    #[n(3)]
    gun_pitch: Angle,
}

getters!(Gunner { last_seen: Tick, next_shot: Tick, gun_pitch: Angle });
staging!(Gunner { last_seen_mut -> last_seen: Tick, gun_pitch_mut -> gun_pitch: Angle });

impl Army {
    pub fn provide_drones(&mut self, count: u8) {
        self.idle_gunners = gunners(count);
    }
}

fn gunners(count: u8) -> Bounded<Gunner, MAX_DRONES> {
    std::iter::repeat_n(Gunner::default(), count.into()).collect()
}

/// Sends a drone against a vehicle. As in the original, it draws random numbers even if the enemy has no drone left.
pub fn send(cx: &mut Context, target: Slot) -> Option<Slot> {
    let position = arrival_point(cx, target)?.with_z(HEIGHT);
    let team = cx.body(target).team.other();
    let gunner = *cx.world().army(team).idle_gunners.last()?;
    let slot =
        cx.create(Kind::Drone(Drone { gunner, ..Drone::default() }), Model::Root(RootModel::Drone), team, position)?;
    cx.idle_gunners_mut(KEY, team).pop();
    cx.body_mut(slot).speed = Fix::ZERO;
    hum::start(cx, position);
    cx.set_parent(slot, Some(target));
    shadow::create(cx, slot, Model::Root(RootModel::DroneShadow));
    Some(slot)
}

/// Half the width and half the height of what a vehicle's radar covers, in pixels.
fn radar_extent(cx: &Context, vehicle: Slot) -> (i32, i32) {
    let instrument = &cx.program().vehicle(vehicle::kind_of(cx, vehicle)).instrument;
    (instrument.width.wrapping_mul(16), instrument.height.wrapping_mul(16))
}

/// A point on the edge of the target's radar, and off the other player's.
fn arrival_point(cx: &mut Context, target: Slot) -> Option<Vec3> {
    let first_side = cx.random_below(4);
    let (width, height) = radar_extent(cx, target);
    let bystander =
        cx.world().vehicle_of(cx.body(target).team.other()).map(|other| (cx.position(other), radar_extent(cx, other)));
    (first_side..first_side + 4).find_map(|side| {
        let mut along = |half: i32| Fix::from_int(cx.random_below(half.wrapping_mul(2))) - Fix::from_int(half);
        let (x, y) = match side % 4 {
            0 => (along(width), -Fix::from_int(height)),
            1 => (Fix::from_int(width), along(height)),
            2 => (along(width), Fix::from_int(height)),
            _ => (-Fix::from_int(width), along(height)),
        };
        let point = cx.position(target) + Vec3::new(x, y, Fix::ZERO);
        let seen = bystander.is_some_and(|(other, (width, height))| {
            (point.x - other.x).abs() <= Fix::from_int(width) && (point.y - other.y).abs() <= Fix::from_int(height)
        });
        (!seen).then_some(point)
    })
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let target = cx.body(slot).parent().filter(|_| !cx.drone_mut(KEY, slot).leaving);
    cx.drone_mut(KEY, slot).leaving = target.is_none();
    fly(cx, slot);
    if let Some(target) = target {
        attack(cx, slot, cx.position(target));
    } else if cx.now() > cx.drone_mut(KEY, slot).gunner.last_seen + LINGER {
        return cx.destroy(slot);
    }
    hum::follow(cx, cx.position(slot));
}

fn fly(cx: &mut Context, slot: Slot) {
    let spec = &cx.program().enemies.drone;
    let Body { position, heading, speed, .. } = cx.body(slot);
    let dt = cx.dt();
    let wanted = heading.direction() * speed;
    let velocity = &mut cx.drone_mut(KEY, slot).velocity;
    velocity.x = velocity.x.approach(wanted.x, spec.inertia * dt);
    velocity.y = velocity.y.approach(wanted.y, spec.inertia * dt);
    let level = *velocity * dt;
    let climb = (HEIGHT - position.z).clamp(-CLIMB_RATE * dt, CLIMB_RATE * dt);
    if !cx.move_by(slot, level.with_z(climb)) && climb != Fix::ZERO {
        cx.move_by(slot, level);
    }
    cx.body_mut(slot).speed = if speed < TOP_SPEED { speed + spec.acceleration * dt } else { speed }.min(TOP_SPEED);
    let drone = cx.drone_mut(KEY, slot);
    let slip = (heading - Vec3::ZERO.bearing(drone.velocity)).direction();
    let squares = [drone.velocity.x, drone.velocity.y].map(|axis| i64::from(axis.0 >> 8).pow(2));
    let pace = Fix(((squares[0] + squares[1]).isqrt() << 8) as i32);
    // Only the whole part of each gain counts.
    drone.roll.turn(Angle((pace * (slip.x * spec.roll_gain.int())).0), spec.roll_rate * dt);
    drone.pitch.turn(Angle((pace * (slip.y * spec.pitch_gain.int())).0), spec.pitch_rate * dt);
    if let Some(other) = drone.last_contact.take() {
        let (here, there) = (cx.position(slot), cx.position(other));
        let push = Fix::from_int(2) - (here.distance(there) >> 4);
        cx.drone_mut(KEY, slot).velocity += there.bearing(here).direction() * push.max(Fix::ZERO);
    }
}

fn attack(cx: &mut Context, slot: Slot, target: Vec3) {
    let spec = &cx.program().enemies.drone;
    let position = cx.position(slot);
    let now = cx.now();
    let dt = cx.dt();
    let bearing = position.bearing(target);
    let distance = position.distance(target);
    let heading = &mut cx.body_mut(slot).heading;
    let rate = match (bearing - *heading).wrapped() {
        off if off <= Angle::EAST || off >= Angle::WEST => spec.turn_ahead,
        _ if distance > spec.far_distance => spec.turn_behind_far,
        _ => spec.turn_behind_near,
    };
    heading.turn(bearing, rate * dt);
    let lined_up = (*heading - bearing + FIRING_ARC).wrapped() < FIRING_ARC * 2;
    let slope = Angle::of_slope(distance, position.z - target.z);
    let drone = cx.drone_mut(KEY, slot);
    // The original's limit on aiming upwards is miswritten, and never applies.
    let depression = (slope - drone.pitch).wrapped();
    let too_steep = spec.gun_limit < depression && depression <= Angle::HALF;
    let laid = drone.gunner.gun_pitch.turn(if too_steep { spec.gun_limit } else { depression }, spec.gun_rate * dt);
    let in_range = spec.minimum_range < distance && distance < spec.maximum_range;
    if !(laid && !too_steep && drone.gunner.next_shot < now && in_range && lined_up) {
        return;
    }
    let aim = Aim { muzzle: spec.muzzles[usize::from(drone.gunner.second_gun)], heading: bearing, pitch: slope };
    let holds_fire = target.z > Fix::from_int(2) && probe::is_friend_in_the_way(cx, slot, aim);
    if holds_fire || shot::fire(cx, slot, BULLET, aim, Some(slot)).is_some() {
        let gunner = &mut cx.drone_mut(KEY, slot).gunner;
        gunner.second_gun ^= !holds_fire;
        gunner.next_shot = now + spec.reload;
    }
}

/// Says whether the drone is blocked.
pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) -> bool {
    cx.drone_mut(KEY, slot).last_contact = Some(other);
    if let Kind::Drone(_) = cx.world().pool.kind(other) {
        cx.drone_mut(KEY, other).last_contact = Some(slot);
    }
    !cx.latest_hit().is_some_and(|hit| hit.own.keeps_apart || hit.other.keeps_apart)
}

pub(crate) fn damage(cx: &mut Context, slot: Slot, amount: Fix, source: Option<Slot>) {
    if amount < Fix::ONE {
        return;
    }
    if let Some(shot) = source.filter(|&source| shot::plain_velocity(cx, source).is_some()).map(|shot| cx.body(shot)) {
        cx.drone_mut(KEY, slot).velocity += (shot.heading.direction() * shot.speed).map(|axis| axis >> 1);
    }
    cx.drone_mut(KEY, slot).shot_down = true;
    cx.destroy_later(slot);
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let Drone { velocity, pitch, gunner, shot_down, .. } = *cx.drone_mut(KEY, slot);
    let Body { team, position, heading, .. } = cx.body(slot);
    if shot_down {
        explosion::explode(cx, Blast::Root(RootExplosion::Drone), team, position);
        debris::burst(
            cx,
            Model::Root(RootModel::Drone),
            0,
            Burst { set: Set::IN_AIR, team, position, heading, pitch },
            |_| velocity,
        );
    }
    // Only a state that makes no sense has more drones than gunners.
    _ = cx.idle_gunners_mut(KEY, team).try_push(gunner);
    let pool = &cx.world().pool;
    if !pool.live().any(|other| other != slot && matches!(pool.kind(other), Kind::Drone(_))) {
        hum::stop(cx);
    }
}

/// Sets how many drones the team can have out at once.
pub(crate) fn set_count(cx: &mut Context, team: Team, count: u8) {
    *cx.idle_gunners_mut(KEY, team) = gunners(count);
}
