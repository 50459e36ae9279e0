//! Every short animation: blasts, splashes, muzzle flashes, smoke, and the collapse of scenery.

use openrf_data::program::effect::{self, ExplosionId};
use openrf_data::program::shape::Bounds;

use super::impact::Surface;
use super::script::Place;
use crate::prelude::*;
use crate::scenery::Blow;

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

/// It follows its parent, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Explosion {
    #[n(0)]
    pub blast: Blast,
    #[n(1)]
    pub(super) place: Place,
    /// In frames; 0 until its first update.
    #[n(2)]
    pub progress: Fix,
    #[n(3)]
    pub rate: Fix,
    #[n(4)]
    fresh: bool,
    /// In 64ths of a circle, and only for drawing.
    #[n(5)]
    pub pitch_step: i8,
    /// From its parent, in pixels.
    #[n(6)]
    offset: [i8; 3],
    /// Whose scenery it is destroying.
    #[n(7)]
    pub cell: Option<CellId>,
    #[n(8)]
    pub damage_box: Option<DamageBox>,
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
    /// For each touch or, if negative, for each tick of one.
    #[n(4)]
    pub damage: i8,
}

impl Sim<'_> {
    /// Its script starts in its first update.
    pub fn explode(&mut self, blast: Blast, team: Team, position: Vec3) -> Option<Slot> {
        let effect::Explosion { rate, bias, .. } = *blast.descriptor(self.program())?;
        let (place, progress) = (Place::default(), Fix::ZERO);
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
        let slot = self.create(Kind::Explosion(explosion), Model::Root(RootModel::Explosion), team, position)?;
        let body = self.body_mut(slot);
        (body.heading, body.speed, body.bias) = (Angle::ZERO, Fix::ZERO, bias);
        for team in self.world.playing_teams().filter(|_| blast.is_big()) {
            if self
                .world
                .vehicle_of(team)
                .is_some_and(|vehicle| self.position(vehicle).distance(position) < RUMBLE_RANGE)
            {
                self.jolt(team, Jolt::NearbyBlast);
            }
        }
        Some(slot)
    }

    /// On the ground or the water under an object.
    pub(crate) fn explode_beneath(&mut self, slot: Slot, root: RootExplosion) {
        self.explode(Blast::Root(root), self.body(slot).team, self.position(slot).on_ground());
    }

    /// An explosion that rides on a vehicle.
    pub(crate) fn flash(&mut self, vehicle: Slot, root: RootExplosion, offset: Vec3, pitch: Angle) {
        let Some(slot) = self.explode(Blast::Root(root), self.body(vehicle).team, Vec3::ZERO) else { return };
        self.world.pool.set_parent(slot, Some(vehicle));
        let explosion = self.explosion(slot);
        explosion.offset = [offset.x, offset.y, offset.z].map(|axis| axis.int() as i8);
        explosion.pitch_step = (pitch.0 >> 16) as i8;
        self.follow(slot, vehicle);
    }

    fn follow(&mut self, slot: Slot, parent: Slot) {
        let mut heading = self.body(parent).heading;
        if self.world.vehicle_kind(parent) == Some(VehicleKind::Tank) {
            heading = (heading + self.machine(parent).gun.turret).wrapped();
        }
        self.body_mut(slot).heading = heading;
        let [x, y, z] = self.explosion(slot).offset.map(i32::from);
        self.move_to(slot, self.position(parent) + Vec3::pixels(x, y, z) * Matrix::yaw(heading));
    }

    pub(crate) fn update_explosion(&mut self, slot: Slot) {
        let (program, dt) = (self.program(), self.dt());
        let explosion = self.explosion(slot);
        let Some(descriptor) =
            explosion.blast.descriptor(program).filter(|descriptor| explosion.progress < descriptor.length)
        else {
            return self.destroy(slot);
        };
        if std::mem::take(&mut explosion.fresh) {
            explosion.progress = Fix::ONE;
        } else {
            explosion.progress += explosion.rate * dt;
            if explosion.progress >= descriptor.length {
                return self.destroy(slot);
            }
        }
        self.run_script(slot, descriptor);
        if let Some(parent) = self.body(slot).parent() {
            self.follow(slot, parent);
        }
        if self.explosion(slot).damage_box.is_some() {
            self.is_blocked(slot);
        }
    }

    fn blast_damage(&mut self, slot: Slot) -> Option<Fix> {
        let damage = i32::from(self.explosion(slot).damage_box?.damage);
        Some(Fix::from_int(if damage >= 0 { damage } else { -damage * self.dt() }))
    }

    pub(crate) fn explosion_touches_scenery(&mut self, slot: Slot, cell: CellId) {
        if let Some(amount) = self.blast_damage(slot) {
            self.damage_scenery(cell, Blow::new(amount, slot));
        }
    }

    pub(crate) fn explosion_touches_object(&mut self, slot: Slot, other: Slot) {
        if let Some(amount) = self.blast_damage(slot) {
            self.damage(other, amount, Some(slot));
        }
    }
}
