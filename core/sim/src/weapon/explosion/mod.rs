//! Every short animation: blasts, splashes, muzzle flashes, smoke, and the collapse of scenery.

mod instruction;
mod place;
mod script;

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Matrix, Vec3};
use openrf_data::program::effect::{self, ExplosionId, RootExplosion};
use openrf_data::program::model::RootModel;
use openrf_data::program::shape::Bounds;
use openrf_data::program::vehicle::VehicleKind;

pub use self::place::Place;
use super::impact::Surface;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::scenery::{self, SceneryDamage};
use crate::world::{CellId, Kind, Model, Slot, Team};
use crate::{Context, Jolt};

define_key!();

/// How close a big blast must be for a player to feel it.
const RUMBLE_RANGE: Fix = Fix::from_int(96);

/// An explosion's descriptor, named by the way to it from the program's roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Blast {
    #[n(0)]
    Root(#[n(0)] RootExplosion),
    #[n(1)]
    Scenery(#[n(0)] u8),
    #[n(2)]
    Crush(#[n(0)] u8),
    #[n(3)]
    LightImpact(#[n(0)] Surface),
    #[n(4)]
    HeavyImpact(#[n(0)] Surface),
    #[n(5)]
    Death(#[n(0)] VehicleKind),
}

impl Blast {
    pub fn id(self, program: &Program) -> Option<ExplosionId> {
        match self {
            Blast::Root(root) => program.effects.roots[root as usize],
            Blast::Scenery(number) => program.scenery(number).explosion,
            Blast::Crush(number) => program.scenery(number).crush_explosion,
            Blast::LightImpact(surface) => program.effects.light_impacts[surface as usize],
            Blast::HeavyImpact(surface) => program.effects.heavy_impacts[surface as usize],
            Blast::Death(kind) => program.vehicle(kind).death_explosion,
        }
    }

    pub fn descriptor(self, program: &Program) -> Option<&effect::Explosion> {
        program.effects.explosions.get(usize::from(self.id(program)?.0))
    }

    fn is_big(self) -> bool {
        matches!(
            self,
            Blast::Scenery(_)
                | Blast::HeavyImpact(_)
                | Blast::Death(_)
                | Blast::Root(RootExplosion::Mine | RootExplosion::Drone)
        )
    }
}

/// An animation that runs a script. It follows its parent, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Explosion {
    #[n(0)]
    blast: Blast,
    /// In frames; 0 until its first update.
    #[n(2)]
    progress: Fix,
    #[n(3)]
    rate: Fix,
    #[n(4)]
    fresh: bool,
    /// In 64ths of a circle, and only for drawing.
    #[n(5)]
    pitch_step: i8,
    /// From its parent, in pixels.
    #[n(6)]
    offset: [i8; 3],
    /// The cell whose scenery it is destroying.
    #[n(7)]
    cell: Option<CellId>,
    #[n(8)]
    damage_box: Option<DamageBox>,
    #[cbor(n(9), default)]
    place: Place,
}

getters!(Explosion { blast: Blast, progress: Fix, rate: Fix, pitch_step: i8, damage_box: Option<DamageBox> });
staging!(Explosion { cell_mut -> cell: Option<CellId> });

impl Explosion {
    #[must_use]
    pub fn with_place(self, place: Place) -> Explosion {
        Explosion { place, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct DamageBox {
    #[n(0)]
    pub bounds: Bounds,
    #[n(1)]
    pub low: Fix,
    #[n(2)]
    pub high: Fix,
    #[n(3)]
    pub mask: u8,
    /// The damage of each touch. A negative value is damage for each tick of a touch.
    #[n(4)]
    pub damage: i8,
}

/// Creates an explosion, whose script starts in its first update.
pub fn explode(cx: &mut Context, blast: Blast, team: Team, position: Vec3) -> Option<Slot> {
    let effect::Explosion { rate, bias, .. } = *blast.descriptor(cx.program())?;
    let place = Place::default();
    let progress = Fix::ZERO;
    let explosion = Explosion {
        blast,
        place,
        progress,
        rate,
        fresh: true,
        pitch_step: 0,
        offset: [0; 3],
        cell: None,
        damage_box: None,
    };
    let slot = cx.create(Kind::Explosion(explosion), Model::Root(RootModel::Explosion), team, position)?;
    let body = cx.body_mut(slot);
    body.heading = Angle::ZERO;
    body.speed = Fix::ZERO;
    body.bias = bias;
    for team in cx.world().playing_teams().filter(|_| blast.is_big()) {
        if cx.world().vehicle_of(team).is_some_and(|vehicle| cx.position(vehicle).distance(position) < RUMBLE_RANGE) {
            cx.jolt(team, Jolt::NearbyBlast);
        }
    }
    Some(slot)
}

/// On the ground or the water under an object.
pub(crate) fn explode_beneath(cx: &mut Context, slot: Slot, root: RootExplosion) {
    explode(cx, Blast::Root(root), cx.body(slot).team, cx.position(slot).on_ground());
}

/// An explosion that rides on a vehicle.
pub(crate) fn flash(cx: &mut Context, vehicle: Slot, root: RootExplosion, offset: Vec3, pitch: Angle) {
    let Some(slot) = explode(cx, Blast::Root(root), cx.body(vehicle).team, Vec3::ZERO) else { return };
    cx.set_parent(slot, Some(vehicle));
    let explosion = cx.explosion_mut(KEY, slot);
    explosion.offset = [offset.x, offset.y, offset.z].map(|axis| axis.int() as i8);
    explosion.pitch_step = (pitch.0 >> 16) as i8;
    follow(cx, slot, vehicle);
}

fn follow(cx: &mut Context, slot: Slot, parent: Slot) {
    let mut heading = cx.body(parent).heading;
    if cx.world().vehicle_kind(parent) == Some(VehicleKind::Tank) {
        heading = (heading + cx.world().army(cx.body(parent).team).vehicle_state.gun().turret()).wrapped();
    }
    cx.body_mut(slot).heading = heading;
    let [x, y, z] = cx.explosion_mut(KEY, slot).offset.map(i32::from);
    cx.move_to(slot, cx.position(parent) + Vec3::pixels(x, y, z) * Matrix::yaw(heading));
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let program = cx.program();
    let dt = cx.dt();
    let explosion = cx.explosion_mut(KEY, slot);
    let Some(descriptor) =
        explosion.blast.descriptor(program).filter(|descriptor| explosion.progress < descriptor.length)
    else {
        return cx.destroy(slot);
    };
    if std::mem::take(&mut explosion.fresh) {
        explosion.progress = Fix::ONE;
    } else {
        explosion.progress += explosion.rate * dt;
        if explosion.progress >= descriptor.length {
            return cx.destroy(slot);
        }
    }
    script::run(cx, slot, descriptor);
    if let Some(parent) = cx.body(slot).parent() {
        follow(cx, slot, parent);
    }
    if cx.explosion_mut(KEY, slot).damage_box.is_some() {
        cx.is_blocked(slot);
    }
}

fn blast_damage(cx: &mut Context, slot: Slot) -> Option<Fix> {
    let damage = i32::from(cx.explosion_mut(KEY, slot).damage_box?.damage);
    Some(Fix::from_int(if damage >= 0 { damage } else { -damage * cx.dt() }))
}

pub(crate) fn touch_scenery(cx: &mut Context, slot: Slot, cell: CellId) {
    if let Some(amount) = blast_damage(cx, slot) {
        scenery::damage(cx, cell, SceneryDamage::new(amount, slot));
    }
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    if let Some(amount) = blast_damage(cx, slot) {
        cx.damage(other, amount, Some(slot));
    }
}

/// In frames a tick.
pub(crate) fn set_rate(cx: &mut Context, slot: Slot, rate: Fix) {
    cx.explosion_mut(KEY, slot).rate = rate;
}

/// Names the cell whose scenery the explosion's script brings down.
pub(crate) fn attach_to_cell(cx: &mut Context, slot: Slot, cell: CellId) {
    cx.explosion_mut(KEY, slot).cell = Some(cell);
}
