//! Each view's camera. It is part of the simulation, because what it sees wakes turrets and keeps soldiers alive.

mod easing;
mod shot;
mod threat;

pub use shot::following;

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Fix, Vec3, trig};
use openrf_data::program::CameraRates;
use openrf_data::program::vehicle::VehicleKind;

use crate::view::FieldOfView;
use crate::world::{Pool, Slot};
use crate::{Rules, Team, World};
use easing::Eased;
use shot::CameraShot;

/// The distance from the eye to the ground point at height 0.
pub const FOCAL_LENGTH: Fix = Fix::from_int(300);
/// Camera pitch is a fine angle: 64.0 is straight down.
pub const DRIVING_PITCH: Fix = Fix::from_int(24);
pub const FLYING_HEIGHT: Fix = Fix::from_int(70);
const FLAG_HEIGHT: Fix = Fix::from_int(-150);
const FLAG_TICKS: i32 = 120;
/// The camera looks this far above what it follows.
const EYE_LINE: Vec3 = Vec3::pixels(0, 0, 10);

/// Where a camera is in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct CameraPose {
    /// Of the point on the ground that it follows.
    #[n(0)]
    pub x: Fix,
    #[n(1)]
    pub y: Fix,
    /// Added to the focal length; negative zooms in.
    #[n(2)]
    pub height: Fix,
    #[n(3)]
    pub pitch: Fix,
}

impl CameraPose {
    /// Above a point, as when driving.
    pub fn over(focus: Vec3, height: Fix) -> CameraPose {
        CameraPose { x: focus.x, y: focus.y, height, pitch: DRIVING_PITCH }
    }

    /// The point on the ground in the middle of a field of view.
    #[inline]
    pub fn ground_point(&self, field: FieldOfView) -> Vec3 {
        Vec3::new(self.x, self.y, Fix::ZERO) - field.aim
    }

    /// Of the pitch.
    #[inline]
    pub fn cos_sin(&self) -> (Fix, Fix) {
        (trig::cos(self.pitch.0), trig::sin(self.pitch.0))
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

impl Target {
    fn above(position: Vec3, height: Fix) -> Target {
        Target { point: position + EYE_LINE, height, pitch: DRIVING_PITCH }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Camera {
    #[n(0)]
    x: Eased,
    #[n(1)]
    y: Eased,
    /// Added to the focal length; negative zooms in.
    #[n(2)]
    height: Eased,
    #[n(3)]
    pitch: Eased,
    /// What it looks at when there is no vehicle.
    #[n(4)]
    home: Vec3,
    /// The first flag among them is followed, and without one the vehicle or the home.
    #[n(5)]
    trackers: [Option<Tracker>; 7],
    #[n(6)]
    previous: Option<CameraPose>,
    /// Takes the place of the vehicle and the home, under the original's rules.
    #[cbor(n(7), default)]
    shot: CameraShot,
}

impl World {
    /// One step of a team's camera.
    pub(crate) fn update_camera(&mut self, program: &Program, team: Team) {
        let vehicle = self.vehicle_of(team).and_then(|slot| Some((slot, self.vehicle_kind(slot)?)));
        let standing = vehicle
            .map_or(Tracker::Home, |(slot, kind)| Tracker::Vehicle { slot, flying: kind == VehicleKind::Helicopter });
        let shot = match self.rules {
            Rules::Reference => None,
            Rules::Original => {
                self.choose_shot(team);
                // Behind the bunker and the skull it stands still, so that the swoop starts as the world appears.
                if !self.is_watching(team) {
                    return;
                }
                Some(self.shot_target(program, team))
            }
        };
        self.armies[team.index()].camera.update(standing, shot, &self.pool, &program.camera, self.dt);
    }
}

/// The height from which the reference port sees a vehicle.
fn far_height(flying: bool) -> Fix {
    if flying { FLYING_HEIGHT } else { Fix::ZERO }
}

impl Camera {
    pub fn over(home: Vec3) -> Camera {
        let mut camera = Camera { home, ..Camera::default() };
        camera.snap(CameraPose::over(home, Fix::ZERO));
        camera.add(Tracker::Home);
        camera
    }

    /// Jumps to a pose. The velocities stay as they are.
    pub fn snap(&mut self, pose: CameraPose) {
        self.x.value = pose.x;
        self.y.value = pose.y;
        self.height.value = pose.height;
        self.pitch.value = pose.pitch;
        self.forget_pose();
    }

    #[inline]
    pub fn pose(&self) -> CameraPose {
        CameraPose { x: self.x.value, y: self.y.value, height: self.height.value, pitch: self.pitch.value }
    }

    /// The pose before the latest step. There is none after a snap, or if the view did not show the world then.
    pub fn previous_pose(&self) -> Option<CameraPose> {
        self.previous
    }

    pub(crate) fn remember_pose(&mut self) {
        self.previous = Some(self.pose());
    }

    pub(crate) fn forget_pose(&mut self) {
        self.previous = None;
    }

    /// Over the ground, along x and y.
    pub fn velocity(&self) -> (Fix, Fix) {
        (self.x.velocity, self.y.velocity)
    }

    pub fn home(&self) -> Vec3 {
        self.home
    }

    pub(crate) fn move_home(&mut self, offset: Vec3) {
        self.home += offset;
    }

    /// One step of glancing at a flag, or else of the original's `shot`, or else of following what is `standing`.
    fn update(&mut self, standing: Tracker, shot: Option<Target>, pool: &Pool, rates: &CameraRates, dt: i32) {
        let target = match (self.choose(standing, dt), shot) {
            (Tracker::Flag { slot, .. }, _) => Target::above(pool[slot].position, FLAG_HEIGHT),
            (_, Some(shot)) => shot,
            (Tracker::Vehicle { slot, flying }, None) => Target::above(pool[slot].position, far_height(flying)),
            (Tracker::Home, None) => self.home_target(),
        };
        self.move_towards(target, rates, dt);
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

    /// Zooms in on a flag for a while.
    pub(crate) fn show_flag(&mut self, slot: Slot) {
        self.add(Tracker::Flag { slot, ticks_left: FLAG_TICKS });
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
