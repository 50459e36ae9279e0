//! Hurting and killing a vehicle.

use crate::prelude::*;

const FLASH_TICKS: i32 = 10;
/// A blow that leaves fewer hit points than this blows the wreck apart.
const OVERKILL: Fix = Fix::from_int(-40);

impl Sim<'_> {
    pub(crate) fn damage_vehicle(&mut self, slot: Slot, amount: Fix, source: Option<Slot>) {
        let (spec, now) = (self.type_of(slot), self.now());
        let felt = amount - spec.armour;
        if felt <= Fix::ZERO {
            return;
        }
        self.jolt(self.body(slot).team, Jolt::Hit);
        let machine = self.machine(slot);
        machine.flash_until = now + FLASH_TICKS;
        machine.hit_points -= felt;
        let left = machine.hit_points;
        if left > Fix::ZERO {
            if spec.reels_when_hit {
                self.reel(slot, source);
            }
        } else if let Some(wreck) = self.kill_vehicle(slot) {
            self.wreck(wreck).burst = left < OVERKILL;
        }
    }

    /// Gives the wreck, if this made one.
    pub fn kill_vehicle(&mut self, slot: Slot) -> Option<Slot> {
        if let Some(hook) = self.type_of(slot).death_phase {
            let machine = self.machine(slot);
            (machine.phase, machine.hit_points) = (Some(hook.into()), Fix::ZERO);
            return None;
        }
        if self.world.pool.is_doomed(slot) {
            return None;
        }
        self.jolt(self.body(slot).team, Jolt::Destroyed);
        let wreck = self.leave_wreck(slot);
        self.doom(slot);
        wreck
    }
}
