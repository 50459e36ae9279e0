//! From the pool's objects to what their models' hooks read.

use super::{Actor, Rig, Role};
use crate::prelude::*;
use crate::world::Body;

impl Actor {
    /// None for an object with nothing to draw, which is then never seen.
    pub(super) fn of(program: &Program, world: &World, slot: Slot) -> Option<Actor> {
        let (Body { id, position, heading, bias, team, .. }, kind) = (world.pool[slot], world.pool.kind(slot));
        let drawable = |model: Model| model.part(program).filter(|&id| !program.part(id).is_empty());
        let own = world.pool.model(slot);
        let model = match kind {
            Kind::Debris(_) => None,
            Kind::Explosion(_) if own.part(program) == program.root(RootModel::Explosion) => None,
            Kind::Remains(remains) => Some(drawable(remains.shown)?),
            _ => Some(drawable(own)?),
        };
        let actor = Actor { id: id.0, model, position, heading, bias, team: team.0.into(), ..Actor::default() };
        let playing = |role| Actor { role, ..actor };
        Some(match kind {
            Kind::Free | Kind::Probe(_) | Kind::Mine(_) => actor,
            Kind::Shadow => playing(Role::Shadow),
            Kind::Shot(shot) => Actor { pitch: shot.pitch, progress: Fix::from_int(shot.frame.into()), ..actor },
            Kind::Grenade(grenade) => Actor { progress: grenade.tumble, ..actor },
            Kind::Submarine(submarine) => Actor { progress: submarine.frame, ..actor },
            Kind::Soldier(soldier) => Actor { progress: soldier.frame, ..actor },
            Kind::Flag(flag) => Actor { progress: flag.cloth, ..actor },
            Kind::Gate(gate) => Actor { progress: gate.opening, ..actor },
            Kind::Turret(turret) => Actor { pitch: turret.pitch, ..playing(Role::Turret) },
            Kind::Drone(drone) => {
                let role = Role::Drone { roll: drone.roll, gun_pitch: drone.gunner.gun_pitch };
                Actor { pitch: drone.pitch, ..playing(role) }
            }
            Kind::Vehicle(vehicle) => {
                playing(Role::Vehicle { rig: rig(program, world, team), body_pitch: vehicle.nose_pitch })
            }
            Kind::Wreck(wreck) => playing(Role::Wreck { rig: rig(program, world, team), body_pitch: wreck.nose_pitch }),
            Kind::Lift(lift) => {
                let cargo = lift.cargo_model().part(program);
                playing(Role::Lift { door_timer: lift.door_ticks, cargo, cargo_offset: lift.cargo_offset })
            }
            Kind::Remains(remains) => playing(Role::Remains { expiry: remains.expiry, linger: remains.linger }),
            Kind::Explosion(explosion) => {
                let (blast, pitch) = (explosion.blast, Angle::from_steps(explosion.pitch_step.into()));
                let role =
                    Role::Explosion { explosion: blast.id(program)?, scale: blast.descriptor(program)?.scale, pitch };
                Actor { progress: explosion.progress, ..playing(role) }
            }
            Kind::Debris(piece) => {
                let script = piece.script.program(program)?;
                let (length, fade_frame) = (script.length, script.fade_frame);
                let role = Role::Debris { cel: piece.shown_cel, corners: piece.corners, length, fade_frame };
                Actor { pitch: piece.pitch, progress: piece.progress, ..playing(role) }
            }
        })
    }
}

fn rig(program: &Program, world: &World, team: Team) -> Rig {
    let machine = &world.army(team).machine;
    Rig {
        wading: machine.water_frame,
        flash_end: machine.flash_until.0 as u32,
        elevation: machine.gun.elevation,
        sink_depth: program.vehicle(machine.kind).sink_depth,
        bank: machine.flight.bank,
        words: machine.drawn_words(),
    }
}
