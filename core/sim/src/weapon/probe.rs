//! The unseen shot by which turrets and drones check their line of fire.

use super::shot::{Aim, launch_velocity};
use crate::prelude::*;

const PROBE: i32 = 3;
const STRIDE: Fix = Fix::from_int(32);

/// It lives only within one call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Probe {
    #[n(0)]
    owner: Option<Slot>,
    #[n(1)]
    met_friend: bool,
    #[n(2)]
    met_anything: bool,
}

impl Sim<'_> {
    /// With the pool full, the answer is that of the latest probe.
    pub(crate) fn is_friend_in_the_way(&mut self, shooter: Slot, aim: Aim) -> bool {
        self.fire(shooter, PROBE, aim, Some(shooter));
        self.world.lasting.friend_in_line_of_fire
    }

    pub(super) fn trace(&mut self, number: u8, team: Team, start: Vec3, aim: Aim, owner: Option<Slot>) {
        let Some(slot) =
            self.create(Kind::Probe(Probe { owner, ..Probe::default() }), Model::Shot(number), team, start)
        else {
            return;
        };
        self.body_mut(slot).heading = aim.heading;
        let spec = &self.program().effects.projectiles[usize::from(number)];
        let stride = launch_velocity(spec, STRIDE, aim.heading, aim.pitch);
        for _ in 0..(spec.speed * i32::from(spec.life)).0.cast_unsigned() >> 21 {
            if !self.move_by(slot, stride) || self.position(slot).z < Fix::ZERO || self.probe(slot).met_anything {
                break;
            }
        }
        self.world.lasting.friend_in_line_of_fire = self.probe(slot).met_friend;
        self.abandon(slot);
    }

    pub(crate) fn probe_touches_scenery(&mut self, slot: Slot, cell: CellId) {
        self.note_contact(slot, self.world.grid[cell].team() == self.body(slot).team);
    }

    pub(crate) fn probe_touches_object(&mut self, slot: Slot, other: Slot) {
        if self.probe(slot).owner != Some(other) {
            self.note_contact(slot, self.world.vehicle_of(self.body(slot).team) == Some(other));
        }
    }

    fn note_contact(&mut self, slot: Slot, friendly: bool) {
        let probe = self.probe(slot);
        probe.met_anything = true;
        probe.met_friend |= friendly;
    }
}
