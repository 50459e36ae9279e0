//! The stages of a vehicle's life, from rolling off the pad to docking.

use minicbor::{Decode, Encode};
use openrf_data::program::vehicle::PhaseHook;

use super::{Controls, KEY, gun, helicopter, jeep, state_mut};
use crate::Context;
use crate::world::Slot;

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

/// Says whether the phase holds the vehicle.
pub(super) fn run(cx: &mut Context, slot: Slot) -> bool {
    let Some(phase) = state_mut(cx, slot).phase else { return false };
    match phase {
        Phase::TankRollOff => roll_off(cx, slot, Phase::Turret),
        Phase::Turret => gun::update_turret(cx, slot),
        Phase::MsvRollOff => roll_off(cx, slot, Phase::Rack),
        Phase::Rack => gun::update_rack(cx, slot),
        Phase::Ignition => jeep::start_ignition(cx, slot),
        Phase::Starting => jeep::wait_for_engine(cx, slot),
        Phase::Driving => jeep::navigate(cx, slot),
        Phase::JeepDocking => jeep::dock_jeep(cx, slot),
        Phase::Unfolding => helicopter::unfold(cx, slot),
        Phase::SpinUp => helicopter::spin_up(cx, slot),
        Phase::TakeOff => helicopter::take_off(cx, slot),
        Phase::Airborne => helicopter::spin_rotor(cx, slot),
        Phase::LandingRequest => helicopter::request_landing(cx, slot),
        Phase::SpinDown => helicopter::spin_down(cx, slot),
        Phase::Folding => helicopter::fold(cx, slot),
    }
    phase.holds()
}

fn roll_off(cx: &mut Context, slot: Slot, next: Phase) {
    state_mut(cx, slot).controls = Controls::FULL_AHEAD;
    let dt = cx.dt();
    let ticks = &mut cx.vehicle_mut(KEY, slot).roll_off_ticks;
    *ticks = ticks.saturating_add(dt);
    if *ticks >= cx.program().vehicles.roll_off_time {
        state_mut(cx, slot).phase = Some(next);
    }
}
