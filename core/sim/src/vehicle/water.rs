//! Wading, floating and sinking.

use crate::prelude::*;
use crate::world::TimerAction;

const FRAME_RATE: Fix = Fix(0x3333);
const SINKING_RATE: Fix = Fix(0x6666);
/// A wake builds up from this frame, and has died away when it comes round to it again.
const WAKE_START: i32 = 4;
const WAKE_END: Fix = Fix::from_int(13);
const WAKE_LOOP: Fix = Fix::from_int(5);
const RIPPLE_LOOP: Fix = Fix::from_int(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Swim {
    #[default]
    #[n(0)]
    Normal,
    #[n(1)]
    Wading,
    #[n(2)]
    Sinking,
}

impl Sim<'_> {
    /// Height changes here without a move, and a sinking vehicle can still drive and fire.
    pub(super) fn feel_water(&mut self, slot: Slot, moved: i32) {
        let water = self.water_under(slot);
        let machine = self.machine(slot);
        machine.water = water;
        let founders = water == Water::Deep && !(machine.kind == VehicleKind::Jeep && machine.jeep.floats);
        match machine.swim {
            Swim::Normal if founders => self.swim(slot, Swim::Sinking),
            Swim::Normal => {
                if water != Water::Dry && moved != 0 && self.is_brisk(slot) {
                    self.swim(slot, Swim::Wading);
                }
            }
            Swim::Wading if founders => {
                self.body_mut(slot).position.z = Fix::ZERO;
                self.swim(slot, Swim::Sinking);
            }
            Swim::Wading => self.wade(slot, water == Water::Shallow && moved != 0 && self.body(slot).speed > Fix::ZERO),
            Swim::Sinking if water == Water::Dry => {
                self.body_mut(slot).position.z = Fix::ZERO;
                self.swim(slot, Swim::Normal);
            }
            Swim::Sinking => self.sink_or_rise(slot, founders, moved),
        }
    }

    fn swim(&mut self, slot: Slot, swim: Swim) {
        let (look, frame) = match swim {
            Swim::Normal => (Look::Intact, 0),
            Swim::Wading => (Look::Wading, WAKE_START),
            Swim::Sinking => (Look::Sinking, 0),
        };
        if swim != Swim::Sinking || self.type_of(slot).sinking_model.is_some() {
            self.wear_model(slot, look);
        }
        let machine = self.machine(slot);
        (machine.swim, machine.water_frame) = (swim, Fix::from_int(frame));
    }

    fn is_brisk(&mut self, slot: Slot) -> bool {
        (self.ground_factor(slot) * self.type_of(slot).top_speed) >> 1 <= self.body(slot).speed
    }

    fn wade(&mut self, slot: Slot, making_wake: bool) {
        let old = self.machine(slot).water_frame;
        let mut frame = old + FRAME_RATE * self.dt();
        if frame >= WAKE_END {
            frame -= if making_wake { WAKE_LOOP } else { WAKE_END };
        } else if !making_wake && old.int() < WAKE_START && frame.int() >= WAKE_START {
            return self.swim(slot, Swim::Normal);
        }
        self.machine(slot).water_frame = frame;
    }

    fn sink_or_rise(&mut self, slot: Slot, founders: bool, moved: i32) {
        let dt = self.dt();
        let height = &mut self.body_mut(slot).position.z;
        *height += if founders { -SINKING_RATE } else { SINKING_RATE } * dt;
        if !founders && *height >= Fix::ZERO {
            *height = Fix::ZERO;
            // The original means to ask whether it is moving, but tests only the lowest bit of its speed.
            let wades = self.is_brisk(slot) && moved & 1 == 1;
            return self.swim(slot, if wades { Swim::Wading } else { Swim::Normal });
        }
        if founders && self.is_sunk(slot) {
            let team = self.body(slot).team;
            self.after(self.type_of(slot).return_delay, TimerAction::QuietReturn(team));
            self.jolt(team, Jolt::Destroyed);
            self.go_under(slot);
        }
        let frame = &mut self.machine(slot).water_frame;
        *frame += FRAME_RATE * dt;
        if *frame >= RIPPLE_LOOP {
            *frame -= RIPPLE_LOOP;
        }
    }

    /// Of a vehicle or a wreck.
    pub(super) fn is_sunk(&self, slot: Slot) -> bool {
        self.position(slot).z.int() <= -self.type_of(slot).sink_depth.int()
    }

    pub(super) fn go_under(&mut self, slot: Slot) {
        self.body_mut(slot).position.z = Fix::ONE - self.type_of(slot).sink_depth.floor();
        self.doom(slot);
        self.explode_beneath(slot, RootExplosion::Sunk);
    }
}
