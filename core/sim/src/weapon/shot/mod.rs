//! Shells, bullets, rockets and missiles.

mod homing;

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Matrix, Vec3, trig};
use openrf_data::program::effect::{ProjectileClass, ProjectileType};

use super::impact::Surface;
use crate::Context;
use crate::context::define_key;
use crate::fields::{getters, staging};
use crate::weapon::explosion::{self, Blast};
use crate::weapon::{impact, probe, shadow};
use crate::world::{Body, Kind, Model, Slot};

define_key!();

const CEILING: Fix = Fix::from_int(55);

/// Its parent is whoever fired it or, for a homing missile, its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Shot {
    /// In the program's table of projectiles.
    #[n(0)]
    number: u8,
    #[n(1)]
    pitch: Angle,
    #[n(2)]
    velocity: Vec3,
    #[n(3)]
    life: u8,
    #[n(4)]
    frame: i8,
    #[n(5)]
    curving: bool,
    /// What it has hit.
    #[n(6)]
    impact: Option<Surface>,
}

getters!(Shot { number: u8, pitch: Angle, frame: i8 });
staging!(Shot { pitch_mut -> pitch: Angle, frame_mut -> frame: i8 });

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

/// Fires from the shooter's position and for its team. A probe leaves no object.
pub fn fire(cx: &mut Context, shooter: Slot, number: i32, aim: Aim, owner: Option<Slot>) -> Option<Slot> {
    let program = cx.program();
    let Body { team, position, .. } = cx.body(shooter);
    let Aim { muzzle, heading, pitch } = aim;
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
        probe::trace(cx, number, team, start, aim, owner);
        return None;
    }
    let velocity = launch_velocity(spec, spec.speed, heading, pitch);
    let curving = pitch != Angle::ZERO && spec.pitch_rate != Angle::ZERO;
    let shot = Shot { number, pitch, velocity, life: spec.life, frame: 0, curving, impact: None };
    let slot = cx.allocate(Kind::Shot(shot), Model::Shot(number), team, start)?;
    let body = cx.body_mut(slot);
    body.heading = heading;
    body.speed = spec.speed;
    cx.set_parent(slot, owner);
    if let Some(sound) = spec.launch_sound {
        cx.play(sound, slot);
    }
    shadow::create(cx, slot, Model::ShotShadow(number));
    cx.link(slot);
    Some(slot)
}

pub(crate) fn speed_up(cx: &mut Context, slot: Slot, amount: Fix) {
    cx.body_mut(slot).speed += amount;
    let program = cx.program();
    let body = cx.body(slot);
    let shot = cx.shot_mut(KEY, slot);
    shot.velocity = launch_velocity(shot.spec(program), body.speed, body.heading, shot.pitch);
}

/// `None` for a homing missile, and for anything that is not a shot.
pub(crate) fn plain_velocity(cx: &Context, slot: Slot) -> Option<Vec3> {
    match cx.world().pool.kind(slot) {
        Kind::Shot(shot) if shot.spec(cx.program()).class != ProjectileClass::HomingMissile => Some(shot.velocity),
        _ => None,
    }
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let program = cx.program();
    let body = cx.body(slot);
    let dt = cx.dt();
    let shot = cx.shot_mut(KEY, slot);
    let spec = shot.spec(program);
    if spec.class == ProjectileClass::HomingMissile {
        return homing::update(cx, slot);
    }
    if i32::from(shot.life) <= dt {
        return cx.destroy(slot);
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
    advance(cx, slot, displacement);
}

/// Animates a shot and moves it, perhaps into the ground.
fn advance(cx: &mut Context, slot: Slot, displacement: Vec3) {
    let program = cx.program();
    let dt = cx.dt();
    let shot = cx.shot_mut(KEY, slot);
    let spec = shot.spec(program);
    // The original carries no remainder over, so a flame with a longer period than the step stands still.
    if spec.frame_period > 0 && dt >= spec.frame_period.into() {
        shot.frame = Some(shot.frame.wrapping_add(1)).filter(|&frame| frame < spec.frame_count).unwrap_or(0);
    }
    cx.move_by(slot, displacement);
    if cx.position(slot).z < Fix::ZERO {
        cx.body_mut(slot).position.z = Fix::ZERO;
        impact::hit_ground(cx, slot, (spec.class == ProjectileClass::Projectile).then_some(spec.shore_radius));
    }
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let shot = *cx.shot_mut(KEY, slot);
    let spec = shot.spec(cx.program());
    let Some(surface) = shot.impact.filter(|_| spec.explodes) else { return };
    let body = cx.body_mut(slot);
    body.position.z = body.position.z.max(Fix::ZERO);
    let Body { team, position, .. } = *body;
    explosion::explode(
        cx,
        if spec.heavy { Blast::HeavyImpact(surface) } else { Blast::LightImpact(surface) },
        team,
        position,
    );
}

pub(super) fn note_impact(cx: &mut Context, slot: Slot, surface: Surface) {
    cx.shot_mut(KEY, slot).impact = Some(surface);
}
