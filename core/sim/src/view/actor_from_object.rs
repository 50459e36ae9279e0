//! From the pool's objects to what their models' hooks read.

use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::{PartId, RootModel};

use super::record::EvictedRemains;
use super::{Actor, Rig, Role};
use crate::world::{Body, Kind, Model, Slot};
use crate::{Team, World};

/// A model's first part. An object whose model has none is never seen.
pub(super) fn visible_model(program: &Program, model: Model) -> Option<PartId> {
    model.part(program).filter(|&id| !program.part(id).is_empty())
}

impl Actor {
    /// Remains that have left the pool, as the `viewer` last saw them.
    pub(super) fn of_evicted(program: &Program, remains: &EvictedRemains, viewer: Team) -> Option<Actor> {
        let EvictedRemains { id, position, heading, bias, team, .. } = *remains;
        let model = Some(visible_model(program, remains.model)?);
        if remains.expired[viewer.index()] {
            return Some(Actor::removed(position));
        }
        let role = Role::Remains;
        Some(Actor { id: id.0, model, position, heading, bias, team: team.0.into(), role, ..Actor::default() })
    }

    fn removed(position: Vec3) -> Actor {
        Actor { position, role: Role::Removed, ..Actor::default() }
    }

    /// None for an object with nothing to show. A free slot stands for the object that seeing has just removed.
    pub(super) fn of(program: &Program, world: &World, slot: Slot) -> Option<Actor> {
        let Body { id, position, heading, bias, team, .. } = world.pool[slot];
        let kind = world.pool.kind(slot);
        let own = world.pool.model(slot);
        let model = match kind {
            Kind::Free => return Some(Actor::removed(position)),
            Kind::Debris(_) => None,
            Kind::Explosion(_) if own.part(program) == program.root(RootModel::Explosion) => None,
            Kind::Remains(remains) => Some(visible_model(program, remains.shown())?),
            _ => Some(visible_model(program, own)?),
        };
        let actor = Actor { id: id.0, model, position, heading, bias, team: team.0.into(), ..Actor::default() };
        let with_role = |role| Actor { role, ..actor };
        Some(match kind {
            Kind::Free | Kind::Probe(_) | Kind::Mine(_) => actor,
            Kind::Shadow => with_role(Role::Shadow),
            Kind::Shot(shot) => Actor { pitch: shot.pitch(), progress: Fix::from_int(shot.frame().into()), ..actor },
            Kind::Grenade(grenade) => Actor { progress: grenade.tumble(), ..actor },
            Kind::Submarine(submarine) => Actor { progress: submarine.frame(), ..actor },
            Kind::Soldier(soldier) => Actor { progress: soldier.frame(), ..actor },
            Kind::Flag(flag) => Actor { progress: flag.cloth(), ..actor },
            Kind::Gate(gate) => Actor { progress: gate.opening(), ..actor },
            Kind::Turret(turret) => Actor { pitch: turret.pitch(), ..with_role(Role::Turret) },
            Kind::Drone(drone) => {
                let role = Role::Drone { roll: drone.roll(), gun_pitch: drone.gunner().gun_pitch() };
                Actor { pitch: drone.pitch(), ..with_role(role) }
            }
            Kind::Vehicle(vehicle) => {
                with_role(Role::Vehicle { rig: rig(program, world, team), body_pitch: vehicle.nose_pitch() })
            }
            Kind::Wreck(wreck) => {
                with_role(Role::Wreck { rig: rig(program, world, team), body_pitch: wreck.nose_pitch() })
            }
            Kind::Lift(lift) => {
                let cargo = lift.cargo_model().part(program);
                with_role(Role::Lift { door_timer: lift.door_ticks(), cargo, cargo_offset: lift.cargo_offset() })
            }
            Kind::Remains(_) => with_role(Role::Remains),
            Kind::Explosion(explosion) => {
                let blast = explosion.blast();
                let pitch = Angle::from_steps(explosion.pitch_step().into());
                let role =
                    Role::Explosion { explosion: blast.id(program)?, scale: blast.descriptor(program)?.scale, pitch };
                Actor { progress: explosion.progress(), ..with_role(role) }
            }
            Kind::Debris(piece) => {
                let script = piece.script().program(program)?;
                let (length, fade_frame) = (script.length, script.fade_frame);
                let role =
                    Role::Debris { cel: piece.shown_cel(program, team)?, corners: piece.corners(), length, fade_frame };
                Actor { pitch: piece.pitch(), progress: piece.progress(), ..with_role(role) }
            }
        })
    }
}

fn rig(program: &Program, world: &World, team: Team) -> Rig {
    let vehicle_state = &world.army(team).vehicle_state;
    Rig {
        wading: vehicle_state.water_frame(),
        flash_end: vehicle_state.flash_until().0 as u32,
        elevation: vehicle_state.gun().elevation(),
        sink_depth: program.vehicle(vehicle_state.kind()).sink_depth,
        bank: vehicle_state.flight().bank(),
        words: vehicle_state.drawn_words(),
    }
}
