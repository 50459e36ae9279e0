//! The stages of a vehicle's life, from rolling off the pad to docking.

use openrf_data::program::vehicle::PhaseHook;

use super::Controls;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Phase {
    #[n(0)]
    TankRollOff,
    #[n(1)]
    Turret,
    #[n(2)]
    MsvRollOff,
    #[n(3)]
    Rack,
    #[n(4)]
    Ignition,
    #[n(5)]
    Starting,
    #[n(6)]
    Driving,
    #[n(7)]
    JeepDocking,
    #[n(8)]
    Unfolding,
    #[n(9)]
    SpinUp,
    #[n(10)]
    TakeOff,
    #[n(11)]
    Airborne,
    #[n(12)]
    LandingRequest,
    #[n(13)]
    SpinDown,
    #[n(14)]
    Folding,
}

impl From<PhaseHook> for Phase {
    fn from(hook: PhaseHook) -> Phase {
        match hook {
            PhaseHook::TankRollOff => Phase::TankRollOff,
            PhaseHook::MsvRollOff => Phase::MsvRollOff,
            PhaseHook::JeepIgnition => Phase::Ignition,
            PhaseHook::JeepDocking => Phase::JeepDocking,
            PhaseHook::HelicopterUnfolding => Phase::Unfolding,
            PhaseHook::HelicopterLanding => Phase::LandingRequest,
        }
    }
}

impl Phase {
    /// The vehicle does nothing else in an update that runs this phase.
    pub fn holds(self) -> bool {
        matches!(
            self,
            Phase::Ignition
                | Phase::Starting
                | Phase::Unfolding
                | Phase::SpinUp
                | Phase::TakeOff
                | Phase::SpinDown
                | Phase::Folding
        )
    }
}

impl Sim<'_> {
    /// Says whether the phase holds the vehicle.
    pub(super) fn run_phase(&mut self, slot: Slot) -> bool {
        let Some(phase) = self.machine(slot).phase else { return false };
        match phase {
            Phase::TankRollOff => self.roll_off(slot, Phase::Turret),
            Phase::Turret => self.work_turret(slot),
            Phase::MsvRollOff => self.roll_off(slot, Phase::Rack),
            Phase::Rack => self.work_rack(slot),
            Phase::Ignition => self.turn_key(slot),
            Phase::Starting => self.crank(slot),
            Phase::Driving => self.navigate(slot),
            Phase::JeepDocking => self.dock_jeep(slot),
            Phase::Unfolding => self.unfold(slot),
            Phase::SpinUp => self.spin_up(slot),
            Phase::TakeOff => self.take_off(slot),
            Phase::Airborne => self.spin_rotor(slot),
            Phase::LandingRequest => self.request_landing(slot),
            Phase::SpinDown => self.spin_down(slot),
            Phase::Folding => self.fold(slot),
        }
        phase.holds()
    }

    fn roll_off(&mut self, slot: Slot, next: Phase) {
        self.machine(slot).controls = Controls::FULL_AHEAD;
        let dt = self.dt();
        let ticks = &mut self.vehicle(slot).roll_off_ticks;
        *ticks = ticks.saturating_add(dt);
        if *ticks >= self.program().vehicles.roll_off_time {
            self.machine(slot).phase = Some(next);
        }
    }
}
