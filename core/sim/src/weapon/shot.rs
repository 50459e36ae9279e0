//! Shells, bullets, rockets and missiles.

use openrf_data::math::trig;
use openrf_data::program::effect::{ProjectileClass, ProjectileType};

use super::impact::Surface;
use crate::prelude::*;
use crate::world::Body;

const CEILING: Fix = Fix::from_int(55);

/// Its parent is whoever fired it or, for a homing missile, its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Shot {
    /// In the program's table of projectiles.
    #[n(0)]
    pub number: u8,
    #[n(1)]
    pub pitch: Angle,
    #[n(2)]
    pub velocity: Vec3,
    #[n(3)]
    pub life: u8,
    #[n(4)]
    pub frame: i8,
    #[n(5)]
    curving: bool,
    /// What it has hit.
    #[n(6)]
    pub impact: Option<Surface>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    /// From the shooter's position, before turning.
    pub muzzle: Vec3,
    pub heading: Angle,
    pub pitch: Angle,
}

impl Shot {
    /// A number beyond the table counts as the first.
    pub fn spec<'a>(&self, program: &'a Program) -> &'a ProjectileType {
        let types = &program.effects.projectiles;
        types.get(usize::from(self.number)).unwrap_or(&types[0])
    }
}

fn velocity(speed: Fix, heading: Angle, (cos, sin): (Fix, Fix)) -> Vec3 {
    let (north, east) = heading.stepped_cos_sin();
    Vec3::new(cos * -east, cos * north, sin) * -speed
}

/// With heading and pitch in 64ths of a circle.
pub fn stepped_velocity(speed: Fix, heading: Angle, pitch: Angle) -> Vec3 {
    velocity(speed, heading, pitch.stepped_cos_sin())
}

/// For a type that drops, the original forgets to convert the pitch, which then acts as a quarter of itself.
pub fn launch_velocity(spec: &ProjectileType, speed: Fix, heading: Angle, pitch: Angle) -> Vec3 {
    if spec.drops {
        velocity(speed, heading, (trig::cos(pitch.0), trig::sin(pitch.0)))
    } else {
        stepped_velocity(speed, heading, pitch)
    }
}

impl Sim<'_> {
    /// Fires from the shooter's position and for its team. A probe leaves no object.
    pub fn fire(&mut self, shooter: Slot, number: i32, aim: Aim, owner: Option<Slot>) -> Option<Slot> {
        let (program, Body { team, position, .. }, Aim { muzzle, heading, pitch }) =
            (self.program(), self.body(shooter), aim);
        let number = u8::try_from(number)
            .ok()
            .filter(|&number| usize::from(number) < program.effects.projectiles.len())
            .unwrap_or(0);
        let spec = &program.effects.projectiles[usize::from(number)];
        let start = position
            + if spec.pitches_muzzle {
                muzzle.on_ground() * Matrix::pose(pitch, heading) + Vec3::ZERO.with_z(muzzle.z)
            } else {
                muzzle * Matrix::yaw(heading)
            };
        if spec.class == ProjectileClass::Probe {
            self.trace(number, team, start, aim, owner);
            return None;
        }
        let (velocity, curving) =
            (launch_velocity(spec, spec.speed, heading, pitch), pitch != Angle::ZERO && spec.pitch_rate != Angle::ZERO);
        let shot = Shot { number, pitch, velocity, life: spec.life, frame: 0, curving, impact: None };
        let slot = self.allocate(Kind::Shot(shot), Model::Shot(number), team, start)?;
        let body = self.body_mut(slot);
        (body.heading, body.speed) = (heading, spec.speed);
        self.world.pool.set_parent(slot, owner);
        if let Some(sound) = spec.launch_sound {
            self.play(sound, slot);
        }
        self.cast_shadow(slot, Model::ShotShadow(number));
        self.world.link(slot);
        Some(slot)
    }

    pub(crate) fn speed_up_shot(&mut self, slot: Slot, amount: Fix) {
        self.body_mut(slot).speed += amount;
        let (program, body) = (self.program(), self.body(slot));
        let shot = self.shot(slot);
        shot.velocity = launch_velocity(shot.spec(program), body.speed, body.heading, shot.pitch);
    }

    /// `None` for a homing missile, and for anything that is not a shot.
    pub(crate) fn plain_shot_velocity(&self, slot: Slot) -> Option<Vec3> {
        match self.world.pool.kind(slot) {
            Kind::Shot(shot) if shot.spec(self.program()).class != ProjectileClass::HomingMissile => {
                Some(shot.velocity)
            }
            _ => None,
        }
    }

    pub(crate) fn update_shot(&mut self, slot: Slot) {
        let (program, body, dt) = (self.program(), self.body(slot), self.dt());
        let shot = self.shot(slot);
        let spec = shot.spec(program);
        if spec.class == ProjectileClass::HomingMissile {
            return self.home_in(slot);
        }
        if i32::from(shot.life) <= dt {
            return self.destroy(slot);
        }
        shot.life -= dt as u8;
        let bend = spec.pitch_rate * dt;
        if shot.curving && if spec.drops { bend } else { shot.pitch } != Angle::ZERO {
            if spec.drops {
                shot.pitch = (shot.pitch + bend).wrapped();
            } else {
                shot.pitch.turn(Angle::ZERO, bend);
            }
            shot.velocity = stepped_velocity(body.speed, body.heading, shot.pitch);
        }
        let mut displacement = shot.velocity * dt;
        if displacement.z + body.position.z > CEILING {
            displacement.z = CEILING - body.position.z;
            if !shot.curving {
                shot.pitch.turn(Angle::ZERO, bend);
            }
        }
        self.advance_shot(slot, displacement);
    }

    /// Animates a shot and moves it, perhaps into the ground.
    pub(super) fn advance_shot(&mut self, slot: Slot, displacement: Vec3) {
        let (program, dt) = (self.program(), self.dt());
        let shot = self.shot(slot);
        let spec = shot.spec(program);
        // The original carries no remainder over, so a flame with a longer period than the step stands still.
        if spec.frame_period > 0 && dt >= spec.frame_period.into() {
            shot.frame = Some(shot.frame.wrapping_add(1)).filter(|&frame| frame < spec.frame_count).unwrap_or(0);
        }
        self.move_by(slot, displacement);
        if self.position(slot).z < Fix::ZERO {
            self.body_mut(slot).position.z = Fix::ZERO;
            self.come_down(slot, (spec.class == ProjectileClass::Projectile).then_some(spec.shore_radius));
        }
    }

    pub(crate) fn end_shot(&mut self, slot: Slot) {
        let shot = *self.shot(slot);
        let spec = shot.spec(self.program());
        let Some(surface) = shot.impact.filter(|_| spec.explodes) else { return };
        let body = self.body_mut(slot);
        body.position.z = body.position.z.max(Fix::ZERO);
        let Body { team, position, .. } = *body;
        self.explode(
            if spec.heavy { Blast::HeavyImpact(surface) } else { Blast::LightImpact(surface) },
            team,
            position,
        );
    }
}
