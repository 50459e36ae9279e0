//! The lift between the bunker and the pad.

use super::Mode;
use crate::prelude::*;
use crate::scenery::{number, terrain};
use crate::vehicle::off_centre;
use crate::world::{Body, UNLIMITED};

const BOTTOM: Fix = Fix::from_int(-32);
/// The view fades once a docking lift is below this.
const HALF_WAY: Fix = Fix::from_int(-16);
const SPEED: Fix = Fix(0x4ccc);
const DOOR_TICKS: i32 = 70;
const CRUSHING_DAMAGE: Fix = Fix::from_int(4);
/// In pixels, squared.
const MINE_CLEARANCE: i32 = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Lift {
    #[n(0)]
    pub stage: Stage,
    #[n(1)]
    pub cargo: VehicleKind,
    /// Where the vehicle stands on the platform.
    #[n(2)]
    pub cargo_offset: Vec3,
    /// How long the doors have been opening.
    #[n(3)]
    pub door_ticks: i32,
    /// It waits for the bunker's screen to fade.
    #[n(4)]
    pub held: bool,
    #[n(5)]
    obstructed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Stage {
    #[default]
    #[n(0)]
    New,
    #[n(1)]
    Clearing,
    #[n(2)]
    Waiting,
    #[n(3)]
    Rising,
    #[n(4)]
    Arrived,
    #[n(5)]
    Lowering,
    #[n(6)]
    Closing,
}

impl Lift {
    pub fn cargo_model(&self) -> Model {
        if self.cargo == VehicleKind::Helicopter {
            Model::Root(RootModel::Helicopter)
        } else {
            Model::Vehicle(self.cargo, Look::Intact)
        }
    }
}

impl World {
    pub fn lift_of(&self, team: Team) -> Option<Slot> {
        self.pool.find(self.army(team).lift).filter(|&slot| matches!(self.pool.kind(slot), Kind::Lift(_)))
    }
}

impl Sim<'_> {
    fn create_lift(&mut self, team: Team, lift: Lift, position: Vec3, heading: Angle) -> Option<Slot> {
        let slot = self.create(Kind::Lift(lift), Model::Root(RootModel::Lift), team, position)?;
        let body = self.body_mut(slot);
        (body.heading, body.speed) = (heading, Fix::ZERO);
        self.world.army_mut(team).lift = Some(body.id);
        Some(slot)
    }

    pub(super) fn call_lift(&mut self, team: Team) -> Option<Slot> {
        let army = self.world.army(team);
        let (cargo, position) = (army.screen.selection, army.pad.cell.centre().with_z(BOTTOM));
        let heading = if cargo == VehicleKind::Helicopter { Angle::from_steps(24) } else { Angle::SOUTH };
        self.create_lift(team, Lift { cargo, held: true, ..Lift::default() }, position, heading)
    }

    /// With no room for a lift, the vehicle is simply home.
    pub(crate) fn dock(&mut self, vehicle: Slot) {
        let body = self.body(vehicle);
        let army = self.world.army_mut(body.team);
        let cargo = army.machine.kind;
        if cargo == VehicleKind::Msv {
            army.mine_reserve = army.mine_reserve.wrapping_add(army.machine.magazines[1].rounds as u8);
        }
        if army.stock[cargo as usize] != UNLIMITED {
            army.stock[cargo as usize] += 1;
        }
        let cargo_offset = body.position.map(off_centre).on_ground();
        let lift =
            Lift { stage: Stage::Lowering, cargo, cargo_offset, door_ticks: DOOR_TICKS, held: true, obstructed: false };
        let slot = self.create_lift(body.team, lift, body.home().centre(), body.heading);
        self.doom(vehicle);
        if let Some(slot) = slot {
            self.world.grid[body.home()].set_terrain(terrain::OPEN_PIT);
            self.play(SoundId::LIFT_MOTOR, slot);
        } else {
            self.screen(body.team).mode = Mode::FadeOut;
        }
    }

    pub(crate) fn update_lift(&mut self, slot: Slot) {
        self.lift(slot).obstructed = false;
        self.is_blocked(slot);
        let (Body { team, position, heading, .. }, cell, dt) = (self.body(slot), self.body(slot).home(), self.dt());
        for near in (-1..=1).flat_map(|rows| (-1..=1).filter_map(move |columns| cell.offset(columns, rows))) {
            self.any_in_cell(near, |sim, other| {
                sim.sweep_pad(slot, other);
                false
            });
        }
        let (mut lift, mut height) = (*self.lift(slot), position.z);
        match lift.stage {
            Stage::New => lift.stage = Stage::Clearing,
            Stage::Clearing if !lift.obstructed => lift.stage = Stage::Waiting,
            Stage::Waiting if !lift.held => {
                self.world.grid[cell].set_terrain(terrain::OPEN_PIT);
                (height, lift.stage) = (BOTTOM, Stage::Rising);
            }
            Stage::Clearing | Stage::Waiting => {}
            Stage::Rising => {
                if height >= Fix::ZERO {
                    lift.stage = Stage::Arrived;
                }
                (height, lift.door_ticks) = ((height + SPEED * dt).min(Fix::ZERO), lift.door_ticks.saturating_add(dt));
            }
            Stage::Arrived => {
                if self.spawn_vehicle(team, lift.cargo, position, heading).is_none() {
                    self.screen(team).mode = Mode::FadeOut;
                }
                return self.destroy(slot);
            }
            Stage::Lowering | Stage::Closing => {
                if lift.stage == Stage::Lowering && height < HALF_WAY {
                    (lift.stage, self.screen(team).mode) = (Stage::Closing, Mode::FadeOut);
                }
                (height, lift.door_ticks) = (height - SPEED * dt, lift.door_ticks.saturating_sub(dt).max(0));
                if lift.stage == Stage::Closing && height <= BOTTOM && lift.door_ticks == 0 {
                    height = BOTTOM;
                    self.doom(slot);
                }
            }
        }
        *self.lift(slot) = lift;
        self.body_mut(slot).position.z = height;
    }

    /// Deals with one object in the nine cells around a lift.
    fn sweep_pad(&mut self, slot: Slot, other: Slot) {
        let (lift, thing) = (self.body(slot), self.body(other));
        let apart = lift.position.distance_squared(thing.position);
        match self.world.pool.kind(other) {
            Kind::Mine(_) if apart < MINE_CLEARANCE => {
                self.set_off_mine(other);
                self.lift(slot).obstructed = true;
            }
            Kind::Flag(_) if thing.team == lift.team => self.return_flag(lift.team),
            Kind::Flag(_) => self.world.win(lift.team),
            Kind::Remains(_) => {
                let radius =
                    self.program().root(RootModel::Remains).map_or(0, |id| self.program().part(id).radius.int());
                if apart < (radius + 16).pow(2) {
                    self.doom(other);
                    self.explode_beneath(
                        other,
                        if radius < 16 { RootExplosion::SmallDust } else { RootExplosion::LargeDust },
                    );
                }
            }
            _ => {}
        }
    }

    pub(crate) fn lift_touches_object(&mut self, slot: Slot, other: Slot) {
        if !self.damage(other, CRUSHING_DAMAGE, Some(slot)) {
            self.doom(other);
        }
        self.lift(slot).obstructed = true;
    }

    pub(crate) fn end_lift(&mut self, slot: Slot) {
        let body = self.body(slot);
        self.world.grid[body.home()].set_terrain(terrain::CLOSED_PADS[body.team.index()]);
        // A lift that another has crushed must not leave its player waiting for ever.
        if !matches!(self.lift(slot).stage, Stage::Arrived | Stage::Closing) {
            self.screen(body.team).mode = Mode::FadeOut;
        }
    }

    /// It is always the launch pad that lights up, whichever pad the vehicle is on.
    pub(crate) fn light_pad(&mut self, team: Team) {
        self.world.pad_lit = true;
        let cell = self.world.army(team).pad.cell;
        self.world.grid[cell].set_scenery(number::PAD_LIGHT);
    }

    pub(crate) fn put_out_pad_lights(&mut self) {
        if std::mem::take(&mut self.world.pad_lit) {
            for team in self.world.playing_teams() {
                let cell = self.world.army(team).pad.cell;
                self.world.grid[cell].set_scenery(0);
            }
        }
    }
}
