//! The little helicopter that is sent against a vehicle which stays in one cell.

use crate::prelude::*;
use crate::weapon::debris::{Burst, Set};
use crate::weapon::shot::Aim;
use crate::world::{Army, Body};

/// For each team.
pub const MAX_DRONES: usize = 5;
const HEIGHT: Fix = Fix::from_int(50);
const CLIMB_RATE: Fix = Fix(0x4ccc);
const TOP_SPEED: Fix = Fix(0x1_8000);
/// It fires when it points within 5° of its target.
const FIRING_ARC: Angle = Angle(0xe38e);
/// With no target, it goes once it has been unseen for so long.
const LINGER: i32 = 60;
const BULLET: i32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Drone {
    /// Its target has gone, and it never takes another.
    #[n(0)]
    pub leaving: bool,
    #[n(1)]
    pub velocity: Vec3,
    #[n(2)]
    pub roll: Angle,
    #[n(3)]
    pub pitch: Angle,
    #[n(4)]
    pub gunner: Gunner,
    /// It is pushed away from whatever is in this slot by then.
    #[n(5)]
    last_contact: Option<Slot>,
    #[n(6)]
    shot_down: bool,
}

/// What the original never resets, so that one drone hands it down to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gunner {
    #[n(0)]
    pub last_seen: Tick,
    #[n(1)]
    second_gun: bool,
    #[n(2)]
    pub next_shot: Tick,
    #[n(3)]
    pub gun_pitch: Angle,
}

impl Army {
    pub fn provide_drones(&mut self, count: u8) {
        self.idle_gunners = std::iter::repeat_n(Gunner::default(), count.into()).collect();
    }
}

impl Sim<'_> {
    /// The draws are made even on a map that has no drones.
    pub fn send_drone(&mut self, target: Slot) -> Option<Slot> {
        let (position, team) = (self.arrival_point(target)?.with_z(HEIGHT), self.body(target).team.other());
        let gunner = *self.world.army(team).idle_gunners.last()?;
        let slot = self.create(
            Kind::Drone(Drone { gunner, ..Drone::default() }),
            Model::Root(RootModel::Drone),
            team,
            position,
        )?;
        self.world.army_mut(team).idle_gunners.pop();
        self.body_mut(slot).speed = Fix::ZERO;
        self.start_hum(position);
        self.world.pool.set_parent(slot, Some(target));
        self.cast_shadow(slot, Model::Root(RootModel::DroneShadow));
        Some(slot)
    }

    /// Half the width and half the height of what a vehicle's radar covers, in pixels.
    fn horizon(&mut self, vehicle: Slot) -> (i32, i32) {
        let instrument = &self.program().vehicle(self.machine(vehicle).kind).instrument;
        (instrument.width.wrapping_mul(16), instrument.height.wrapping_mul(16))
    }

    /// A point on the edge of the target's radar, and off the other player's.
    fn arrival_point(&mut self, target: Slot) -> Option<Vec3> {
        let (first_side, (width, height)) = (self.range(4), self.horizon(target));
        let bystander = self
            .world
            .vehicle_of(self.body(target).team.other())
            .map(|other| (self.position(other), self.horizon(other)));
        (first_side..first_side + 4).find_map(|side| {
            let mut along = |half: i32| Fix::from_int(self.range(half.wrapping_mul(2))) - Fix::from_int(half);
            let (x, y) = match side % 4 {
                0 => (along(width), -Fix::from_int(height)),
                1 => (Fix::from_int(width), along(height)),
                2 => (along(width), Fix::from_int(height)),
                _ => (-Fix::from_int(width), along(height)),
            };
            let point = self.position(target) + Vec3::new(x, y, Fix::ZERO);
            let seen = bystander.is_some_and(|(other, (width, height))| {
                (point.x - other.x).abs() <= Fix::from_int(width) && (point.y - other.y).abs() <= Fix::from_int(height)
            });
            (!seen).then_some(point)
        })
    }

    pub(crate) fn update_drone(&mut self, slot: Slot) {
        let target = self.body(slot).parent().filter(|_| !self.drone(slot).leaving);
        self.drone(slot).leaving = target.is_none();
        self.fly_drone(slot);
        if let Some(target) = target {
            self.attack(slot, self.position(target));
        } else if self.now() > self.drone(slot).gunner.last_seen + LINGER {
            return self.destroy(slot);
        }
        self.move_hum(self.position(slot));
    }

    fn fly_drone(&mut self, slot: Slot) {
        let (spec, Body { position, heading, speed, .. }, dt) =
            (&self.program().enemies.drone, self.body(slot), self.dt());
        let (wanted, velocity) = (heading.direction() * speed, &mut self.drone(slot).velocity);
        velocity.x = velocity.x.approach(wanted.x, spec.inertia * dt);
        velocity.y = velocity.y.approach(wanted.y, spec.inertia * dt);
        let (level, climb) = (*velocity * dt, (HEIGHT - position.z).clamp(-CLIMB_RATE * dt, CLIMB_RATE * dt));
        if !self.move_by(slot, level.with_z(climb)) && climb != Fix::ZERO {
            self.move_by(slot, level);
        }
        self.body_mut(slot).speed =
            if speed < TOP_SPEED { speed + spec.acceleration * dt } else { speed }.min(TOP_SPEED);
        let drone = self.drone(slot);
        let slip = (heading - Vec3::ZERO.bearing(drone.velocity)).direction();
        let squares = [drone.velocity.x, drone.velocity.y].map(|axis| i64::from(axis.0 >> 8).pow(2));
        let pace = Fix(((squares[0] + squares[1]).isqrt() << 8) as i32);
        // Only the whole part of each gain counts.
        drone.roll.turn(Angle((pace * (slip.x * spec.roll_gain.int())).0), spec.roll_rate * dt);
        drone.pitch.turn(Angle((pace * (slip.y * spec.pitch_gain.int())).0), spec.pitch_rate * dt);
        if let Some(other) = drone.last_contact.take() {
            let (here, there) = (self.position(slot), self.position(other));
            let push = Fix::from_int(2) - (here.distance(there) >> 4);
            self.drone(slot).velocity += there.bearing(here).direction() * push.max(Fix::ZERO);
        }
    }

    fn attack(&mut self, slot: Slot, target: Vec3) {
        let (spec, position, now, dt) = (&self.program().enemies.drone, self.position(slot), self.now(), self.dt());
        let (bearing, distance) = (position.bearing(target), position.distance(target));
        let heading = &mut self.body_mut(slot).heading;
        let rate = match (bearing - *heading).wrapped() {
            off if off <= Angle::EAST || off >= Angle::WEST => spec.turn_ahead,
            _ if distance > spec.far_distance => spec.turn_behind_far,
            _ => spec.turn_behind_near,
        };
        heading.turn(bearing, rate * dt);
        let lined_up = (*heading - bearing + FIRING_ARC).wrapped() < FIRING_ARC * 2;
        let slope = Angle::of_slope(distance, position.z - target.z);
        let drone = self.drone(slot);
        // The original's limit on aiming upwards is miswritten, and never applies.
        let depression = (slope - drone.pitch).wrapped();
        let too_steep = spec.gun_limit < depression && depression <= Angle::HALF;
        let laid = drone.gunner.gun_pitch.turn(if too_steep { spec.gun_limit } else { depression }, spec.gun_rate * dt);
        let in_range = spec.minimum_range < distance && distance < spec.maximum_range;
        if !(laid && !too_steep && drone.gunner.next_shot < now && in_range && lined_up) {
            return;
        }
        let aim = Aim { muzzle: spec.muzzles[usize::from(drone.gunner.second_gun)], heading: bearing, pitch: slope };
        let holds_fire = target.z > Fix::from_int(2) && self.is_friend_in_the_way(slot, aim);
        if holds_fire || self.fire(slot, BULLET, aim, Some(slot)).is_some() {
            let gunner = &mut self.drone(slot).gunner;
            gunner.second_gun ^= !holds_fire;
            gunner.next_shot = now + spec.reload;
        }
    }

    /// Says whether the drone is blocked.
    pub(crate) fn drone_touches_object(&mut self, slot: Slot, other: Slot) -> bool {
        self.drone(slot).last_contact = Some(other);
        if let Kind::Drone(drone) = self.world.pool.kind_mut(other) {
            drone.last_contact = Some(slot);
        }
        !self.contacts.latest.is_some_and(|hit| hit.own.keeps_apart || hit.other.keeps_apart)
    }

    pub(crate) fn damage_drone(&mut self, slot: Slot, amount: Fix, source: Option<Slot>) {
        if amount < Fix::ONE {
            return;
        }
        if let Some(shot) =
            source.filter(|&source| self.plain_shot_velocity(source).is_some()).map(|shot| self.body(shot))
        {
            self.drone(slot).velocity += (shot.heading.direction() * shot.speed).map(|axis| axis >> 1);
        }
        self.drone(slot).shot_down = true;
        self.doom(slot);
    }

    pub(crate) fn end_drone(&mut self, slot: Slot) {
        let (Drone { velocity, pitch, gunner, shot_down, .. }, Body { team, position, heading, .. }) =
            (*self.drone(slot), self.body(slot));
        if shot_down {
            self.explode(Blast::Root(RootExplosion::Drone), team, position);
            self.burst(
                self.program().root(RootModel::Drone),
                Burst { set: Set::IN_AIR, team, position, heading, pitch },
                |_| velocity,
            );
        }
        // Only a state that makes no sense has more drones than gunners.
        _ = self.world.army_mut(team).idle_gunners.try_push(gunner);
        let pool = &self.world.pool;
        if !pool.live().any(|other| other != slot && matches!(pool.kind(other), Kind::Drone(_))) {
            self.stop_hum();
        }
    }
}
