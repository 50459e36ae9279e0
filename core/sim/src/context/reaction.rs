//! Who reacts to a touch, and to damage.

use openrf_data::math::Fix;

use super::Context;
use crate::enemy::{drone, soldier};
use crate::rules::flag;
use crate::weapon::{explosion, impact, mine, probe};
use crate::world::{CellId, Kind, Slot};
use crate::{lift, scenery, vehicle, wreck};

impl Kind {
    /// Of two objects that touch, the one with the higher priority reacts. `None` for kinds that never do.
    fn priority(&self) -> Option<u16> {
        match self {
            Kind::Vehicle(_) => Some(100),
            Kind::Lift(_) => Some(106),
            Kind::Drone(_) => Some(110),
            Kind::Soldier(_) => Some(125),
            Kind::Mine(_) => Some(150),
            Kind::Shot(_) | Kind::Grenade(_) | Kind::Explosion(_) => Some(200),
            Kind::Flag(_) => Some(201),
            Kind::Probe(_) => Some(256),
            _ => None,
        }
    }
}

impl Context<'_> {
    /// Says whether the mover is blocked.
    pub(super) fn touch_scenery(&mut self, mover: Slot, cell: CellId) -> bool {
        match self.world.pool.kind(mover) {
            Kind::Vehicle(_) => return vehicle::touch_scenery(self, mover, cell),
            Kind::Soldier(_) => return soldier::touch_scenery(self, cell),
            Kind::Wreck(_) => {
                wreck::touch_scenery(self, mover, cell);
                return true;
            }
            Kind::Shot(_) | Kind::Grenade(_) => impact::touch_scenery(self, mover, cell),
            Kind::Probe(_) => probe::touch_scenery(self, mover, cell),
            Kind::Explosion(_) => explosion::touch_scenery(self, mover, cell),
            Kind::Gate(_) => {}
            _ => return true,
        }
        false
    }

    /// Says whether the mover is blocked. A reaction can only block its own object, so nothing stops a mover
    /// that is outranked.
    pub(super) fn touch_object(&mut self, mover: Slot, other: Slot) -> bool {
        match (self.world.pool.kind(mover).priority(), self.world.pool.kind(other).priority()) {
            (None, None) => true,
            (own, theirs) if own >= theirs => self.react(mover, other),
            _ => {
                self.react(other, mover);
                false
            }
        }
    }

    fn react(&mut self, slot: Slot, other: Slot) -> bool {
        match self.world.pool.kind(slot) {
            Kind::Vehicle(_) => {
                vehicle::touch_object(self, slot, other);
                return true;
            }
            Kind::Drone(_) => return drone::touch_object(self, slot, other),
            Kind::Soldier(_) => return soldier::touch_object(self, slot, other),
            Kind::Lift(_) => lift::touch_object(self, slot, other),
            Kind::Mine(_) => mine::touch_object(self, slot, other),
            Kind::Shot(_) | Kind::Grenade(_) => impact::touch_object(self, slot, other),
            Kind::Explosion(_) => explosion::touch_object(self, slot, other),
            Kind::Flag(_) => flag::touch_object(self, slot, other),
            Kind::Probe(_) => probe::touch_object(self, slot, other),
            _ => {}
        }
        false
    }

    /// Says whether the object is of a kind that can be damaged.
    pub fn damage(&mut self, slot: Slot, amount: Fix, source: Option<Slot>) -> bool {
        match self.world.pool.kind(slot) {
            Kind::Vehicle(_) => vehicle::damage(self, slot, amount, source),
            Kind::Wreck(_) => wreck::damage(self, slot, amount, source),
            Kind::Mine(_) => mine::damage(self, slot, amount),
            Kind::Drone(_) => drone::damage(self, slot, amount, source),
            Kind::Soldier(_) => soldier::kill(self, slot),
            Kind::Turret(turret) => scenery::damage_stand_in(self, slot, turret.scenery(), amount),
            Kind::Gate(gate) => scenery::damage_stand_in(self, slot, gate.scenery(), amount),
            _ => return false,
        }
        true
    }
}
