//! Each view's camera. It is part of the simulation, because what it sees wakes turrets and keeps soldiers alive.

use openrf_data::math::trig;
use openrf_data::program::{CameraRates, EasingRates};

use crate::prelude::*;

/// The distance from the eye to the ground point at height 0.
pub const FOCAL_LENGTH: Fix = Fix::from_int(300);
/// Camera pitch is a fine angle: 64.0 is straight down.
pub const DRIVING_PITCH: Fix = Fix::from_int(24);
pub const FLYING_HEIGHT: Fix = Fix::from_int(70);
const FLAG_HEIGHT: Fix = Fix::from_int(-150);
const FLAG_GLANCE_TICKS: i32 = 120;
/// The camera looks this far above what it follows.
const EYE_LINE: Vec3 = Vec3::pixels(0, 0, 10);

/// A view's place on the 320x240 screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    /// How far from the centre the followed point appears, in world pixels.
    pub aim: Vec3,
}

impl Viewport {
    pub const WHOLE: Viewport = Viewport { x: 0, y: 0, width: 320, height: 152, aim: Vec3::pixels(0, 12, 0) };
    pub const HALVES: [Viewport; 2] = [
        Viewport { x: 0, y: 0, width: 156, height: 149, aim: Vec3::pixels(8, 12, 0) },
        Viewport { x: 164, y: 0, width: 156, height: 149, aim: Vec3::pixels(-8, 12, 0) },
    ];
}

impl World {
    pub fn viewport(&self, team: Team) -> Viewport {
        match self.players {
            Players::One => Viewport::WHOLE,
            Players::Two => Viewport::HALVES[team.index()],
        }
    }
}

/// A value that speeds up towards its goal and brakes in time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Eased {
    #[n(0)]
    pub value: Fix,
    #[n(1)]
    pub velocity: Fix,
}

impl Eased {
    /// Only whole parts are compared, so a value that comes from above stops up to a unit high.
    pub fn ease(&mut self, goal: Fix, rates: &EasingRates, dt: i32) {
        if self.value.int() == goal.int() {
            self.velocity = Fix::ZERO;
            return;
        }
        let limit = ((goal - self.value).abs() * rates.braking).sqrt();
        let (speed, rate) =
            if limit < rates.top_speed { (limit, rates.braking) } else { (rates.top_speed, rates.acceleration) };
        let rising = goal > self.value;
        self.glide(goal, rising, if rising { speed } else { -speed }, rate, dt);
    }

    /// One axis of a move that is `distance` whole pixels long.
    fn follow(&mut self, goal: Fix, distance: i32, rates: &EasingRates, dt: i32) {
        let error = (self.value - goal).int();
        let wanted = -(Fix((error << 16) / distance) * rates.top_speed);
        let limit = (rates.braking * error.abs()).sqrt();
        let rate = if wanted.abs() > limit { rates.braking } else { rates.acceleration };
        self.glide(goal, error <= 0, wanted.clamp(-limit, limit), rate, dt);
    }

    fn glide(&mut self, goal: Fix, rising: bool, wanted: Fix, rate: Fix, dt: i32) {
        self.velocity = self.velocity.approach(wanted, rate * dt);
        let next = self.value + self.velocity * dt;
        self.value = if rising { next.min(goal) } else { next.max(goal) };
    }
}

/// Something to look at. It follows a slot, whoever is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
enum Tracker {
    #[n(0)]
    Home,
    #[n(1)]
    Vehicle {
        #[n(0)]
        slot: Slot,
        #[n(1)]
        flying: bool,
    },
    #[n(2)]
    Flag {
        #[n(0)]
        slot: Slot,
        #[n(1)]
        ticks_left: i32,
    },
}

/// What the camera is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub point: Vec3,
    pub height: Fix,
    pub pitch: Fix,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Camera {
    #[n(0)]
    pub x: Eased,
    #[n(1)]
    pub y: Eased,
    /// Added to the focal length; negative zooms in.
    #[n(2)]
    pub height: Eased,
    #[n(3)]
    pub pitch: Eased,
    /// What it looks at when there is no vehicle.
    #[n(4)]
    pub home: Vec3,
    /// A flag outranks the others, and a lower place a higher one.
    #[n(5)]
    trackers: [Option<Tracker>; 7],
}

impl Camera {
    pub fn over(home: Vec3) -> Camera {
        let mut camera = Camera { home, ..Camera::default() };
        camera.snap(home, Fix::ZERO);
        camera.add(Tracker::Home);
        camera
    }

    pub fn snap(&mut self, focus: Vec3, height: Fix) {
        (self.x.value, self.y.value, self.height.value, self.pitch.value) = (focus.x, focus.y, height, DRIVING_PITCH);
    }

    /// The point of the ground that appears at the viewport's centre.
    #[inline]
    pub fn ground_point(&self, viewport: Viewport) -> Vec3 {
        Vec3::new(self.x.value, self.y.value, Fix::ZERO) - viewport.aim
    }

    #[inline]
    pub fn cos_sin(&self) -> (Fix, Fix) {
        (trig::cos(self.pitch.value.0), trig::sin(self.pitch.value.0))
    }

    /// Where the picture's top left corner lies, in whole pixels from the ground point: (far, west).
    pub fn extents(&self, viewport: Viewport) -> (i32, i32) {
        let (cos, sin) = self.cos_sin();
        let eye = FOCAL_LENGTH + self.height.value;
        let far = eye / (Fix((sin * FOCAL_LENGTH.int()).0 / (-viewport.height >> 1)) + cos);
        (far.int(), ((eye + -cos * far) / FOCAL_LENGTH * (-viewport.width >> 1)).int())
    }

    pub fn move_towards(&mut self, target: Target, rates: &CameraRates, dt: i32) {
        self.pitch.ease(target.pitch, &rates.pitch, dt);
        let Vec3 { x, y, z } = target.point;
        let y = y - trig::cos(self.pitch.value.0) * z.int();
        let squares = [self.x.value - x, self.y.value - y].map(|error| i64::from(error.int()).pow(2));
        let distance = (squares[0] + squares[1]).isqrt() as i32;
        if distance != 0 {
            self.x.follow(x, distance, &rates.position, dt);
            self.y.follow(y, distance, &rates.position, dt);
        }
        self.height.ease(target.height, &rates.height, dt);
    }

    pub fn home_target(&self) -> Target {
        Target { point: self.home, height: Fix::ZERO, pitch: DRIVING_PITCH }
    }

    pub(crate) fn glance_at_flag(&mut self, slot: Slot) {
        self.add(Tracker::Flag { slot, ticks_left: FLAG_GLANCE_TICKS });
    }

    fn add(&mut self, tracker: Tracker) {
        if let Some(place) = self.trackers.iter_mut().find(|place| place.is_none()) {
            *place = Some(tracker);
        }
    }

    /// Makes `standing` the tracker that never expires, and gives the one that wins in this step.
    fn choose(&mut self, standing: Tracker, dt: i32) -> Tracker {
        let is_standing = |place: &&mut Option<Tracker>| matches!(place, Some(Tracker::Home | Tracker::Vehicle { .. }));
        if self.trackers.iter_mut().find(is_standing).and_then(|place| place.take_if(|old| *old != standing)).is_some()
        {
            self.add(standing);
        }
        for place in &mut self.trackers {
            if let Some(Tracker::Flag { slot, ticks_left }) = *place {
                let ticks_left = ticks_left.saturating_sub(dt);
                *place = (ticks_left > 0).then_some(Tracker::Flag { slot, ticks_left });
                if let Some(winner) = *place {
                    return winner;
                }
            }
        }
        standing
    }
}

impl Sim<'_> {
    pub(crate) fn update_camera(&mut self, team: Team) {
        let flying = self.world.army(team).machine.kind == VehicleKind::Helicopter;
        let standing = self.world.vehicle_of(team).map_or(Tracker::Home, |slot| Tracker::Vehicle { slot, flying });
        let (rates, dt) = (&self.program().camera, self.dt());
        let World { pool, armies, .. } = &mut *self.world;
        let camera = &mut armies[team.index()].camera;
        let above = |slot: Slot, height| Target { point: pool[slot].position + EYE_LINE, height, pitch: DRIVING_PITCH };
        let target = match camera.choose(standing, dt) {
            Tracker::Home => camera.home_target(),
            Tracker::Vehicle { slot, flying } => above(slot, if flying { FLYING_HEIGHT } else { Fix::ZERO }),
            Tracker::Flag { slot, .. } => above(slot, FLAG_HEIGHT),
        };
        camera.move_towards(target, rates, dt);
    }
}
