//! Faces torn from a model.

use openrf_data::program::effect::{DebrisProgram, MAX_DEBRIS_STEPS};
use openrf_data::program::model::{FaceOrder, PartId};

use crate::prelude::*;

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
    pub script: Script,
    /// In frames.
    #[n(1)]
    pub progress: Fix,
    #[n(2)]
    fresh: bool,
    #[n(3)]
    pub pitch: Angle,
    #[n(4)]
    pub(super) yaw_rate: Angle,
    #[n(5)]
    pub(super) pitch_rate: Angle,
    #[n(6)]
    pub(super) fall_speed: Fix,
    #[n(7)]
    pub(super) falling: bool,
    /// For each update, whatever its length.
    #[n(8)]
    pub drift: Vec3,
    /// The way from the model's origin to where the face was; a little under a pixel long.
    #[n(9)]
    pub outward: Vec3,
    #[n(10)]
    pub corners: [Vec3; 4],
    #[n(11)]
    pub shown_cel: i32,
    #[n(12)]
    pub(super) own_cel: i32,
    #[n(13)]
    pub last_seen: Tick,
    /// A bit for each step that has run.
    #[n(14)]
    pub(super) begun: u16,
    /// The speed or the rate of turn that each step chose when it first ran.
    #[n(15)]
    pub(super) goals: [i32; MAX_DEBRIS_STEPS],
}

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub set: Set,
    pub team: Team,
    pub position: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
}

impl Sim<'_> {
    /// Throws off each face of one part that has a debris class. `drift` gets a piece's speed and gives it a push.
    pub fn burst(&mut self, part: Option<PartId>, burst: Burst, drift: impl Fn(Fix) -> Vec3) {
        let Some(part) =
            part.map(|id| self.program().part(id)).filter(|part| (1..=MAX_VERTICES).contains(&part.vertices.len()))
        else {
            return;
        };
        let (all, listed) = match &part.order {
            FaceOrder::Culled => (part.faces.len(), &[][..]),
            FaceOrder::Ordered { lists, sheds_debris: true } => (0, &lists[burst.heading.step() / 8][..]),
            FaceOrder::Ordered { sheds_debris: false, .. } => return,
        };
        let pose = Matrix::pose(burst.pitch, burst.heading);
        for face in (0..all).chain(listed.iter().copied().map(usize::from)).map(|index| &part.faces[index]) {
            let script = Script::Face(burst.set, face.debris_class);
            let corners = face
                .corners
                .map(|vertex| part.vertices.get(usize::from(vertex)).map_or(Vec3::ZERO, |&point| point * pose));
            let cel = face.cel.wrapping_add(if face.adds_variant { burst.team.0.into() } else { 0 });
            if let Some(piece) = self.make_debris(script, burst.team, burst.position + part.offset, cel, corners) {
                let push = drift(self.body(piece).speed);
                self.debris(piece).drift += push;
            }
        }
    }

    pub fn make_debris(
        &mut self,
        script: Script,
        team: Team,
        origin: Vec3,
        cel: i32,
        corners: [Vec3; 4],
    ) -> Option<Slot> {
        let program = script.program(self.program())?;
        let centre = corners.into_iter().fold(Vec3::ZERO, |sum, corner| sum + corner).map(|axis| axis >> 2);
        let outward = match centre.length().int() {
            // The original's table of reciprocals is off by one.
            length @ 1..=254 => centre.map(|axis| Fix(0x1_0000 / (length + 1)) * axis.int()),
            _ => Vec3::ZERO,
        };
        let corners = corners.map(|corner| corner - centre);
        let piece = Debris { script, fresh: true, outward, corners, shown_cel: cel, own_cel: cel, ..Debris::default() };
        let slot = self.create(Kind::Debris(piece), Model::Root(RootModel::Debris), team, origin)?;
        let body = self.body_mut(slot);
        (body.heading, body.speed) = (Angle::ZERO, Fix::ZERO);
        self.move_by(slot, centre);
        self.run_debris_steps(slot, program);
        Some(slot)
    }

    pub(crate) fn update_debris(&mut self, slot: Slot) {
        let (tables, dt) = (self.program(), self.dt());
        let piece = self.debris(slot);
        let Some(program) = piece.script.program(tables) else { return self.destroy(slot) };
        if std::mem::take(&mut piece.fresh) {
            piece.progress = Fix::ONE;
        } else {
            piece.progress += program.rate * dt;
            if piece.progress >= Fix::from_int(program.length) {
                return self.destroy(slot);
            }
        }
        self.run_debris_steps(slot, program);
    }
}
