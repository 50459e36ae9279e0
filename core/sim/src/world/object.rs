//! What every object has, and the kinds of object.

use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::{PartId, RootModel};
use openrf_data::program::vehicle::VehicleKind;

use super::POOL_SIZE;
use crate::enemy::drone::Drone;
use crate::enemy::soldier::Soldier;
use crate::enemy::submarine::Submarine;
use crate::enemy::turret::Turret;
use crate::lift::Lift;
use crate::rules::flag::Flag;
use crate::rules::gate::Gate;
use crate::vehicle::Vehicle;
use crate::weapon::debris::Debris;
use crate::weapon::explosion::{Blast, Explosion};
use crate::weapon::grenade::Grenade;
use crate::weapon::mine::Mine;
use crate::weapon::probe::Probe;
use crate::weapon::remains::Remains;
use crate::weapon::shot::Shot;
use crate::world::{CellId, Team};
use crate::wreck::Wreck;

/// An index into the pool. Its object may since have been replaced: like the original, the game sometimes reads a
/// slot without checking. [`ObjectId`] names one object for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Slot(#[n(0)] pub u16);

impl Slot {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % POOL_SIZE
    }

    /// Slot 0 is never used.
    pub fn all() -> impl Iterator<Item = Slot> {
        (1..POOL_SIZE as u16).map(Slot)
    }
}

/// A slot and a serial number, which together tell when an object has gone. The low bits also choose art and behaviour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Encode, Decode)]
#[cbor(transparent)]
#[repr(transparent)]
pub struct ObjectId(#[n(0)] pub u32);

impl ObjectId {
    #[inline]
    pub fn slot(self) -> Slot {
        Slot((self.0 % POOL_SIZE as u32) as u16)
    }

    pub fn is_odd(self) -> bool {
        self.0 & 1 == 1
    }
}

/// An `Option<Slot>` as plain data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Link(pub u16);

impl Link {
    #[inline]
    pub fn get(self) -> Option<Slot> {
        (self.0 != 0).then_some(Slot(self.0))
    }
}

impl From<Option<Slot>> for Link {
    #[inline]
    fn from(slot: Option<Slot>) -> Link {
        Link(slot.map_or(0, |slot| slot.0))
    }
}

/// Position, heading and speed outlive the object, and the slot's next occupant may start with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Body {
    pub id: ObjectId,
    pub position: Vec3,
    pub heading: Angle,
    pub speed: Fix,
    /// A larger bias draws it later.
    pub bias: Fix,
    pub team: Team,
    pub(super) list: u8,
    /// The cell's number plus one, or 0.
    pub(super) cell: u16,
    pub(super) next_in_cell: Link,
    pub(crate) parent: Link,
    pub(super) previous: Link,
    pub(super) next: Link,
}

impl Body {
    /// The cell whose chain it is in.
    #[inline]
    pub fn cell(&self) -> Option<CellId> {
        self.cell.checked_sub(1).map(CellId)
    }

    /// Its cell, or the outside one if it is in none.
    #[inline]
    pub fn home(&self) -> CellId {
        self.cell().unwrap_or(CellId::OUTSIDE)
    }

    #[inline]
    pub fn next_in_cell(&self) -> Option<Slot> {
        self.next_in_cell.get()
    }

    /// Where its shadow falls: to the north-east.
    pub fn shadow_point(&self) -> Vec3 {
        Body::shadow_of(self.position)
    }

    /// Where the shadow of a point falls.
    #[inline]
    pub fn shadow_of(Vec3 { x, y, z }: Vec3) -> Vec3 {
        Vec3::new(x + (z >> 8) * 85, y - (Fix(z.0 & !0xfe) >> 1), Fix::ZERO)
    }

    /// Its owner, target or carrier, depending on its kind.
    #[inline]
    pub fn parent(&self) -> Option<Slot> {
        self.parent.get()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Kind {
    #[default]
    #[n(0)]
    Free,
    #[n(1)]
    Shot(#[n(0)] Shot),
    #[n(2)]
    Probe(#[n(0)] Probe),
    #[n(3)]
    Grenade(#[n(0)] Grenade),
    #[n(4)]
    Mine(#[n(0)] Mine),
    #[n(5)]
    Explosion(#[n(0)] Explosion),
    #[n(6)]
    Debris(#[n(0)] Debris),
    #[n(7)]
    Remains(#[n(0)] Remains),
    #[n(8)]
    Shadow,
    #[n(9)]
    Vehicle(#[n(0)] Vehicle),
    #[n(10)]
    Lift(#[n(0)] Lift),
    #[n(11)]
    Wreck(#[n(0)] Wreck),
    #[n(12)]
    Turret(#[n(0)] Turret),
    #[n(13)]
    Drone(#[n(0)] Drone),
    #[n(14)]
    Submarine(#[n(0)] Submarine),
    #[n(15)]
    Soldier(#[n(0)] Soldier),
    #[n(16)]
    Flag(#[n(0)] Flag),
    #[n(17)]
    Gate(#[n(0)] Gate),
}

/// A model, named by the way to it from the program's roots, so that a savestate outlives a change of art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Model {
    #[default]
    #[n(0)]
    None,
    #[n(1)]
    Root(#[n(0)] RootModel),
    #[n(2)]
    Vehicle(#[n(0)] VehicleKind, #[n(1)] Look),
    #[n(3)]
    Shot(#[n(0)] u8),
    #[n(4)]
    ShotShadow(#[n(0)] u8),
    /// One that an explosion's script names.
    #[n(5)]
    Label(#[n(0)] Blast, #[n(1)] i8),
    #[n(6)]
    Scenery(#[n(0)] u8),
}

/// Which of a vehicle's models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Look {
    #[n(0)]
    Intact,
    #[n(1)]
    Wading,
    #[n(2)]
    Sinking,
    #[n(3)]
    Wrecked,
    #[n(4)]
    Burst,
}

impl Model {
    /// Its first part.
    #[inline(always)]
    pub fn part(self, program: &Program) -> Option<PartId> {
        let projectile = |number: u8| program.effects.projectiles.get(usize::from(number));
        match self {
            Model::None => None,
            Model::Root(root) => program.root(root),
            Model::Vehicle(kind, look) => {
                let vehicle = program.vehicle(kind);
                match look {
                    Look::Intact => vehicle.model,
                    Look::Wading => vehicle.wading_model,
                    Look::Sinking => vehicle.sinking_model,
                    Look::Wrecked => vehicle.wreck_model,
                    Look::Burst => vehicle.burst_model,
                }
            }
            Model::Shot(number) => projectile(number)?.model,
            Model::ShotShadow(number) => projectile(number)?.shadow,
            Model::Label(blast, label) => blast.descriptor(program)?.labels.get(&label.into())?.model,
            Model::Scenery(number) => program.scenery(number).model,
        }
    }
}
