//! Who reacts to a touch, and to damage.

use crate::prelude::*;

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

impl Sim<'_> {
    /// Says whether the mover is blocked.
    pub(super) fn touch_scenery(&mut self, mover: Slot, cell: CellId) -> bool {
        match self.world.pool.kind(mover) {
            Kind::Vehicle(_) => return self.vehicle_touches_scenery(mover, cell),
            Kind::Soldier(_) => return self.soldier_touches_scenery(cell),
            Kind::Wreck(_) => {
                self.wreck_touches_scenery(mover, cell);
                return true;
            }
            Kind::Shot(_) | Kind::Grenade(_) => self.shot_touches_scenery(mover, cell),
            Kind::Probe(_) => self.probe_touches_scenery(mover, cell),
            Kind::Explosion(_) => self.explosion_touches_scenery(mover, cell),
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
                self.vehicle_touches_object(slot, other);
                return true;
            }
            Kind::Drone(_) => return self.drone_touches_object(slot, other),
            Kind::Soldier(_) => return self.soldier_touches_object(slot, other),
            Kind::Lift(_) => self.lift_touches_object(slot, other),
            Kind::Mine(_) => self.mine_touches_object(slot, other),
            Kind::Shot(_) | Kind::Grenade(_) => self.shot_touches_object(slot, other),
            Kind::Explosion(_) => self.explosion_touches_object(slot, other),
            Kind::Flag(_) => self.flag_touches_object(slot, other),
            Kind::Probe(_) => self.probe_touches_object(slot, other),
            _ => {}
        }
        false
    }

    /// Says whether the object is of a kind that can be damaged.
    pub fn damage(&mut self, slot: Slot, amount: Fix, source: Option<Slot>) -> bool {
        match self.world.pool.kind(slot) {
            Kind::Vehicle(_) => self.damage_vehicle(slot, amount, source),
            Kind::Wreck(_) => self.damage_wreck(slot, amount, source),
            Kind::Mine(_) => self.damage_mine(slot, amount),
            Kind::Drone(_) => self.damage_drone(slot, amount, source),
            Kind::Soldier(_) => self.kill_soldier(slot),
            Kind::Turret(turret) => self.damage_stand_in(slot, turret.scenery, amount),
            Kind::Gate(gate) => self.damage_stand_in(slot, gate.scenery, amount),
            _ => return false,
        }
        true
    }
}
