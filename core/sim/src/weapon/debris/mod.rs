//! Faces torn from a model.

mod picture;
mod steps;

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Matrix, Vec3};
use openrf_data::program::effect::{DebrisProgram, MAX_DEBRIS_STEPS};
use openrf_data::program::model::{FaceOrder, RootModel};

pub use self::picture::{FaceName, Picture};
use crate::Context;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::world::{Kind, Model, Slot, Team, Tick};

define_key!();

/// A part with more vertices sheds nothing.
const MAX_VERTICES: usize = 64;

/// The programs for a model's three classes of face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Set {
    #[n(0)]
    Numbered(#[n(0)] u8),
    #[n(1)]
    TowerGun,
}

impl Set {
    pub const IN_AIR: Set = Set::Numbered(1);
    pub const ON_GROUND: Set = Set::Numbered(5);
}

/// The program that moves a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Script {
    #[default]
    #[n(0)]
    Plank,
    /// With the face's class, from 1 to 3.
    #[n(1)]
    Face(#[n(0)] Set, #[n(1)] u8),
}

impl Script {
    pub fn program(self, program: &Program) -> Option<&DebrisProgram> {
        let effects = &program.effects;
        let (set, class) = match self {
            Script::Plank => return Some(&effects.plank_debris),
            Script::Face(Set::Numbered(number), class) => (effects.debris_sets.get(usize::from(number))?, class),
            Script::Face(Set::TowerGun, class) => (&effects.tower_gun_debris, class),
        };
        set.get(usize::from(class).checked_sub(1)?)?.as_ref()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Debris {
    #[n(0)]
    script: Script,
    /// In frames.
    #[n(1)]
    progress: Fix,
    /// It has not had its first update.
    #[n(2)]
    fresh: bool,
    #[n(3)]
    pitch: Angle,
    #[n(4)]
    yaw_rate: Angle,
    #[n(5)]
    pitch_rate: Angle,
    #[n(6)]
    fall_speed: Fix,
    #[n(7)]
    falling: bool,
    /// Added to its position in each update, and not scaled by the ticks that the update covers.
    #[n(8)]
    drift: Vec3,
    /// The way from the model's origin to where the face was; a little under a pixel long.
    #[n(9)]
    outward: Vec3,
    #[n(10)]
    corners: [Vec3; 4],
    #[n(13)]
    last_seen: Tick,
    /// A bit for each step that has run.
    #[n(14)]
    begun: u16,
    /// The speed or the rate of turn that each step chose when it first ran.
    #[n(15)]
    goals: [i32; MAX_DEBRIS_STEPS],
    #[cbor(n(16), default)]
    picture: Picture,
    /// Shown in place of `picture` while an animation that is not permanent runs.
    #[n(17)]
    passing_picture: Option<Picture>,
}

getters!(Debris {
    script: Script,
    progress: Fix,
    pitch: Angle,
    drift: Vec3,
    outward: Vec3,
    corners: [Vec3; 4],
    last_seen: Tick,
});
staging!(Debris { progress_mut -> progress: Fix, pitch_mut -> pitch: Angle, drift_mut -> drift: Vec3 });

impl Debris {
    #[must_use]
    pub fn with_pictures(self, picture: Picture, passing_picture: Option<Picture>) -> Debris {
        Debris { picture, passing_picture, ..self }
    }

    #[inline]
    pub fn shown_picture(&self) -> Picture {
        self.passing_picture.unwrap_or(self.picture)
    }

    /// `None` if this disc lacks its program or its picture. It then flies unseen.
    #[inline]
    pub fn shown_cel(&self, program: &Program, team: Team) -> Option<i32> {
        self.shown_picture().cel(program, self.script.program(program)?, team)
    }

    pub(crate) fn mark_seen(&mut self, now: Tick) {
        self.last_seen = now;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub set: Set,
    pub team: Team,
    pub position: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
}

/// Throws off each face that has a debris class, in one part of a model. `drift` gets a piece's speed and gives it a push.
pub fn burst(cx: &mut Context, model: Model, part_number: u8, burst: Burst, drift: impl Fn(Fix) -> Vec3) {
    let Some((_, part)) = cx.program().chain(model.part(cx.program())).nth(part_number.into()) else { return };
    if !(1..=MAX_VERTICES).contains(&part.vertices.len()) {
        return;
    }
    let (all, listed) = match &part.order {
        FaceOrder::Culled => (part.faces.len(), &[][..]),
        FaceOrder::Ordered { lists, sheds_debris: true } => (0, &lists[burst.heading.step() / 8][..]),
        FaceOrder::Ordered { sheds_debris: false, .. } => return,
    };
    let pose = Matrix::pose(burst.pitch, burst.heading);
    for index in (0..all).chain(listed.iter().copied().map(usize::from)) {
        let face = &part.faces[index];
        let script = Script::Face(burst.set, face.debris_class);
        let corners =
            face.corners.map(|vertex| part.vertices.get(usize::from(vertex)).map_or(Vec3::ZERO, |&point| point * pose));
        let picture = Picture::Face(FaceName { model, part: part_number, face: index as u8 });
        if let Some(piece) = create(cx, script, burst.team, burst.position + part.offset, picture, corners) {
            let push = drift(cx.body(piece).speed);
            cx.debris_mut(KEY, piece).drift += push;
        }
    }
}

pub fn create(
    cx: &mut Context,
    script: Script,
    team: Team,
    origin: Vec3,
    picture: Picture,
    corners: [Vec3; 4],
) -> Option<Slot> {
    let program = script.program(cx.program())?;
    let centre = corners.into_iter().fold(Vec3::ZERO, |sum, corner| sum + corner).map(|axis| axis >> 2);
    let outward = match centre.length().int() {
        // The original's table of reciprocals is off by one.
        length @ 1..=254 => centre.map(|axis| Fix(0x1_0000 / (length + 1)) * axis.int()),
        _ => Vec3::ZERO,
    };
    let corners = corners.map(|corner| corner - centre);
    let piece = Debris { script, fresh: true, outward, corners, picture, ..Debris::default() };
    let slot = cx.create(Kind::Debris(piece), Model::Root(RootModel::Debris), team, origin)?;
    let body = cx.body_mut(slot);
    body.heading = Angle::ZERO;
    body.speed = Fix::ZERO;
    cx.move_by(slot, centre);
    steps::run(cx, slot, program);
    Some(slot)
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let tables = cx.program();
    let dt = cx.dt();
    let piece = cx.debris_mut(KEY, slot);
    let Some(program) = piece.script.program(tables) else { return cx.destroy(slot) };
    if std::mem::take(&mut piece.fresh) {
        piece.progress = Fix::ONE;
    } else {
        piece.progress += program.rate * dt;
        if piece.progress >= Fix::from_int(program.length) {
            return cx.destroy(slot);
        }
    }
    steps::run(cx, slot, program);
}

pub(crate) fn set_drift(cx: &mut Context, slot: Slot, drift: Vec3) {
    cx.debris_mut(KEY, slot).drift = drift;
}
