//! The state of a team's vehicle, and the use of its ammunition.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix};
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::{MoverHook, VehicleKind, VehicleType, Weapon};

use super::supplies::Zone;
use super::{Controls, Flight, Gun, Jeep, Phase, WaterState, spec_of, state_mut};
use crate::collision::Water;
use crate::fields::{getters, staging};
use crate::world::{CellId, ObjectId, Slot, Tick};
use crate::{Context, Jolt};

/// The state of a team's latest vehicle. It outlives the vehicle, whose wreck goes on reading it even after the next
/// vehicle has taken it over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct VehicleState {
    #[n(0)]
    pub(super) kind: VehicleKind,
    #[n(1)]
    pub(super) controls: Controls,
    #[n(2)]
    pub(super) phase: Option<Phase>,
    #[n(3)]
    pub(super) mover: Mover,
    /// Where compass steering is turning to.
    #[n(4)]
    pub(super) wanted_heading: Angle,
    #[n(5)]
    pub(super) fuel: Fix,
    #[n(6)]
    pub(super) hit_points: Fix,
    /// It flashes until this time after a hit.
    #[n(7)]
    pub(super) flash_until: Tick,
    #[n(8)]
    pub(super) magazines: [Magazine; 2],
    /// In Hz, at rest and at speed 1.
    #[n(9)]
    pub(super) engine_pitch: [i32; 2],
    /// The water under it at the end of its latest update.
    #[n(10)]
    pub(super) water: Water,
    #[n(11)]
    pub(super) water_state: WaterState,
    /// The frame of the wake or the ripples.
    #[n(12)]
    pub(super) water_frame: Fix,
    #[n(13)]
    pub(super) chime_due: Tick,
    #[n(14)]
    pub(super) warning_due: Tick,
    #[n(15)]
    pub(super) zone: Option<Zone>,
    /// What it last ran into. A jeep aims its grenades at this or at `bumped_object`.
    #[n(16)]
    pub(super) bumped_cell: Option<CellId>,
    #[n(17)]
    pub(super) bumped_object: Option<ObjectId>,
    #[n(18)]
    pub(super) gun: Gun,
    #[n(19)]
    pub(super) jeep: Jeep,
    #[n(20)]
    pub(super) flight: Flight,
    /// Its speed as the camera feels it: a share of the top speed that lags behind the real one.
    #[cbor(n(21), default)]
    pub(super) lead: Fix,
}

getters!(VehicleState {
    kind: VehicleKind,
    phase: Option<Phase>,
    mover: Mover,
    fuel: Fix,
    hit_points: Fix,
    flash_until: Tick,
    magazines: [Magazine; 2],
    engine_pitch: [i32; 2],
    water: Water,
    water_state: WaterState,
    water_frame: Fix,
    bumped_cell: Option<CellId>,
    bumped_object: Option<ObjectId>,
    gun: Gun,
    jeep: Jeep,
    flight: Flight,
    lead: Fix,
});
staging!(VehicleState {
    phase_mut -> phase: Option<Phase>,
    mover_mut -> mover: Mover,
    fuel_mut -> fuel: Fix,
    hit_points_mut -> hit_points: Fix,
    magazines_mut -> magazines: [Magazine; 2],
    bumped_cell_mut -> bumped_cell: Option<CellId>,
    bumped_object_mut -> bumped_object: Option<ObjectId>,
    gun_mut -> gun: Gun,
    jeep_mut -> jeep: Jeep,
    flight_mut -> flight: Flight,
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Magazine {
    #[n(0)]
    pub rounds: i32,
    /// It can fire after this time.
    #[n(1)]
    pub ready: Tick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Mover {
    #[default]
    #[n(0)]
    Ground,
    #[n(1)]
    Jeep,
    #[n(2)]
    Flight,
    #[n(3)]
    Braking,
    #[n(4)]
    Descent,
}

impl VehicleState {
    pub(super) fn new(kind: VehicleKind, spec: &VehicleType) -> VehicleState {
        let mover = match spec.mover {
            MoverHook::Ground => Mover::Ground,
            MoverHook::Jeep => Mover::Jeep,
            MoverHook::Flight => Mover::Flight,
        };
        VehicleState {
            kind,
            phase: spec.first_phase.map(Phase::from),
            mover,
            hit_points: spec.hit_points,
            engine_pitch: spec.engine_pitch,
            ..VehicleState::default()
        }
    }

    /// It is not starting up or landing.
    pub fn takes_orders(&self) -> bool {
        matches!(self.phase, Some(Phase::Turret | Phase::Rack | Phase::Driving | Phase::Airborne))
            && !matches!(self.mover, Mover::Braking | Mover::Descent)
    }

    /// The three values that drawing and the rotor's sound read. In the original all kinds of vehicle keep theirs in
    /// the same words, so one kind's model can be drawn from another's. Which value a word holds depends on the phases
    /// and buttons that the disc gives the vehicle, not on its kind: a value that none of them works stays 0.
    pub fn drawn_words(&self) -> [i32; 3] {
        let in_use = |values: &[i32]| values.iter().copied().find(|&value| value != 0).unwrap_or(0);
        [
            in_use(&[self.gun.turret().0, self.gun.rack(), self.flight.unfolded().0]),
            in_use(&[self.jeep.boat_blend().0, self.flight.rotor_angle().0]),
            in_use(&[self.jeep.boat_target().0, self.flight.rotor_speed().0]),
        ]
    }
}

/// One of a vehicle's two weapons.
#[derive(Clone, Copy)]
pub(super) struct Armament<'a> {
    slot: Slot,
    index: usize,
    pub weapon: &'a Weapon,
    pub reloaded: bool,
    pub has_rounds: bool,
}

pub(super) fn armament<'a>(cx: &mut Context<'a>, slot: Slot, number: i32) -> Option<Armament<'a>> {
    let index = usize::try_from(number).ok()?;
    let now = cx.now();
    let weapon = spec_of(cx, slot).weapons.get(index)?;
    let Magazine { rounds, ready } = state_mut(cx, slot).magazines[index];
    Some(Armament { slot, index, weapon, reloaded: ready < now, has_rounds: rounds > 0 })
}

/// Says whether the weapon can fire now. An empty one clicks instead.
pub(super) fn pull_trigger(cx: &mut Context, arm: Armament) -> bool {
    if arm.reloaded && !arm.has_rounds {
        state_mut(cx, arm.slot).gun.cancel_shot();
        cx.play(SoundId::EMPTY_WEAPON, arm.slot);
        start_reloading(cx, arm);
    }
    arm.reloaded && arm.has_rounds
}

pub(super) fn spend_round(cx: &mut Context, arm: Armament) {
    state_mut(cx, arm.slot).magazines[arm.index].rounds -= 1;
    start_reloading(cx, arm);
    let team = cx.body(arm.slot).team;
    cx.jolt(team, Jolt::Recoil);
}

fn start_reloading(cx: &mut Context, arm: Armament) {
    state_mut(cx, arm.slot).magazines[arm.index].ready = cx.now() + arm.weapon.reload;
}
