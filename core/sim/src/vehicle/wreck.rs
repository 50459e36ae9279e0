//! What is left of a vehicle. A wreck goes by its team's machine, so it takes on the values of the team's next vehicle.

use crate::collision::Placed;
use crate::prelude::*;
use crate::scenery::Blow;
use crate::weapon::debris::{Burst, Set};
use crate::world::{Body, TimerAction};

const HIT_POINTS: Fix = Fix::from_int(12);
const SMOULDERING_TICKS: u8 = 7;
/// It goes once no view has shown it for so long.
const LINGER: i32 = 720;
const CRASH_DAMAGE: Fix = Fix::from_int(34);
/// Above this height its pieces fly as from something in the air.
const LOW_BURST: Fix = Fix::from_int(10);
const MAX_PACES: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Wreck {
    #[n(0)]
    pub stage: Stage,
    #[n(1)]
    pub last_seen: Tick,
    #[n(2)]
    pub nose_pitch: Angle,
    #[n(3)]
    fall_speed: Fix,
    #[n(4)]
    hit_points: Fix,
    /// It ran out of fuel, and its crew is still inside.
    #[n(5)]
    pub dry: bool,
    /// It flies apart in its next move.
    #[n(6)]
    pub burst: bool,
    #[n(7)]
    at_rest: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Stage {
    #[default]
    #[n(0)]
    Blast,
    #[n(1)]
    Smouldering(#[n(0)] u8),
    #[n(2)]
    Coasting,
    #[n(3)]
    Expired,
}

impl Sim<'_> {
    /// The player's return is arranged even if there is no room for the wreck.
    pub(super) fn leave_wreck(&mut self, vehicle: Slot) -> Option<Slot> {
        let Body { team, position, heading, speed, .. } = self.body(vehicle);
        let dry = self.machine(vehicle).fuel <= Fix::ZERO;
        let wreck = Wreck {
            last_seen: self.now(),
            nose_pitch: self.vehicle(vehicle).nose_pitch,
            hit_points: HIT_POINTS,
            dry,
            ..Wreck::default()
        };
        let slot = self.create(Kind::Wreck(wreck), Model::Vehicle(self.kind_of(vehicle), Look::Intact), team, position);
        if self.world.is_playing(team) {
            let action = if dry { TimerAction::QuietReturn(team) } else { TimerAction::FlyBack(team) };
            self.after(self.type_of(vehicle).return_delay, action);
        }
        let body = self.body_mut(slot?);
        (body.heading, body.speed) = (heading, speed);
        self.world.army_mut(team).latest_wreck = Some(body.id);
        slot
    }

    pub(crate) fn update_wreck(&mut self, slot: Slot) {
        let water = self.water_under(slot);
        match self.wreck(slot).stage {
            Stage::Expired => return self.destroy(slot),
            Stage::Blast => {
                if !self.wreck(slot).dry {
                    self.blow_up_wreck(slot);
                }
                self.wreck(slot).stage = Stage::Smouldering(0);
            }
            Stage::Smouldering(ticks) => self.smoulder(slot, ticks.saturating_add(self.dt() as u8)),
            Stage::Coasting => self.coast(slot),
        }
        let body = self.body(slot);
        // The original does not look at `burst` here, so a wreck that stands still on land never flies apart.
        if body.speed == Fix::ZERO && body.position.z <= Fix::ZERO && water != Water::Deep {
            self.wreck(slot).at_rest = true;
        } else {
            self.tumble(slot, water);
        }
    }

    fn blow_up_wreck(&mut self, slot: Slot) {
        let body = self.body(slot);
        self.explode(Blast::Death(self.kind_of(slot)), body.team, body.position);
    }

    fn smoulder(&mut self, slot: Slot, ticks: u8) {
        self.wreck(slot).stage = if ticks <= SMOULDERING_TICKS {
            Stage::Smouldering(ticks)
        } else {
            let look = if self.wreck(slot).dry { Look::Intact } else { Look::Wrecked };
            self.wear_model(slot, look);
            if self.world.pool.model(slot).part(self.program()).is_some() { Stage::Coasting } else { Stage::Expired }
        };
    }

    fn coast(&mut self, slot: Slot) {
        let (friction, now, model) =
            (self.type_of(slot).wreck_friction * self.dt(), self.now(), self.world.pool.model(slot));
        let body = self.body_mut(slot);
        body.speed = body.speed.approach(Fix::ZERO, friction);
        let Body { team, position, heading, .. } = *body;
        let wreck = self.wreck(slot);
        if wreck.last_seen + LINGER < now {
            wreck.stage = Stage::Expired;
        }
        let Wreck { at_rest, dry, .. } = *wreck;
        if at_rest && model.shape(self.program()).is_empty() {
            if let Some(remains) = self.leave_remains(team, position, model, LINGER) {
                self.body_mut(remains).heading = heading;
                self.wreck(slot).stage = Stage::Expired;
                self.doom(slot);
            }
        } else if at_rest && dry {
            self.bail_out(slot);
        }
    }

    /// The driver climbs out on the left.
    fn bail_out(&mut self, slot: Slot) {
        let Body { team, position, heading, .. } = self.body(slot);
        let Some(soldier) = self.create_soldier(team, position.on_ground()) else { return };
        let (hull, start) = (self.world.placed(self.program(), slot), self.world.placed(self.program(), soldier));
        if !start.shape.is_empty() {
            let (pace, mut way) = ((heading - Angle::QUARTER).direction() * 3, Vec3::ZERO);
            for _ in 0..MAX_PACES {
                if !self.hits(hull, Placed { position: start.position + way, ..start }) {
                    break;
                }
                way += pace;
            }
            self.move_by(soldier, way);
        }
        self.wreck(slot).dry = false;
    }

    fn tumble(&mut self, slot: Slot, water: Water) {
        let (program, Body { position, heading, speed, .. }, dt) = (self.program(), self.body(slot), self.dt());
        let wreck = self.wreck(slot);
        wreck.fall_speed = (wreck.fall_speed - program.effects.gravity * dt).max(program.effects.fall_limit);
        let mut drop = wreck.fall_speed * dt;
        if position.z <= Fix::ZERO && water != Water::Deep {
            drop = Fix::ZERO;
        } else if position.z > Fix::ZERO && position.z <= -drop {
            (drop, wreck.burst) = (-position.z, true);
        }
        let mut model = self.world.pool.model(slot);
        if model.shape(program).is_empty() {
            self.wear_model(slot, Look::Intact);
        }
        self.move_by(slot, (heading.direction() * (speed * dt)).with_z(drop));
        let height = self.position(slot).z;
        if height < Fix::ZERO && self.type_of(slot).sinking_model.is_some() {
            model = Model::Vehicle(self.kind_of(slot), Look::Sinking);
        }
        if self.is_sunk(slot) {
            return self.go_under(slot);
        }
        if water == Water::Deep && self.water_under(slot) != Water::Deep {
            self.undo_move(slot);
            self.body_mut(slot).position.z = height;
        }
        if self.wreck(slot).burst && self.fly_apart(slot, water) {
            self.wreck(slot).burst = false;
            model = Model::Vehicle(self.kind_of(slot), Look::Burst);
        }
        self.world.pool.set_model(slot, model);
    }

    /// Says whether anything is left.
    fn fly_apart(&mut self, slot: Slot, water: Water) -> bool {
        self.blow_up_wreck(slot);
        let Body { team, position, heading, .. } = self.body(slot);
        let set = if position.z <= LOW_BURST { Set::ON_GROUND } else { Set::IN_AIR };
        let part = self.world.pool.model(slot).part(self.program());
        // The original adds each piece's own speed where it means the wreck's.
        self.burst(part, Burst { set, team, position, heading, pitch: Angle::ZERO }, |speed| {
            heading.direction() * speed
        });
        if water != Water::Dry {
            self.explode_beneath(slot, RootExplosion::BigSplash);
        }
        let remains = water == Water::Dry && position.z <= Fix::ZERO && self.type_of(slot).burst_model.is_some();
        if !remains {
            self.doom(slot);
        }
        remains
    }

    pub(crate) fn wreck_touches_scenery(&mut self, slot: Slot, cell: CellId) {
        self.damage_scenery(cell, Blow::new(CRASH_DAMAGE, slot));
        self.wreck(slot).burst |= self.position(slot).z > Fix::ONE;
    }

    pub(crate) fn damage_wreck(&mut self, slot: Slot, amount: Fix, source: Option<Slot>) {
        self.wreck(slot).hit_points -= amount;
        if self.wreck(slot).hit_points > Fix::ZERO {
            return;
        }
        if source.is_some_and(|source| matches!(self.world.pool.kind(source), Kind::Lift(_))) {
            self.blow_up_wreck(slot);
            self.doom(slot);
        } else {
            self.wreck(slot).burst = true;
        }
    }
}
