//! The state of a team's vehicle, and the use of its ammunition.

use openrf_data::program::vehicle::{MoverHook, VehicleType, Weapon};

use super::supplies::Zone;
use super::{Controls, Flight, Gun, Jeep, Phase, Swim};
use crate::prelude::*;

/// A team has one. It outlives the vehicle, and a wreck reads it even after the next vehicle has taken it over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Machine {
    #[n(0)]
    pub kind: VehicleKind,
    #[n(1)]
    pub controls: Controls,
    #[n(2)]
    pub phase: Option<Phase>,
    #[n(3)]
    pub mover: Mover,
    /// Where compass steering is turning to.
    #[n(4)]
    pub wanted_heading: Angle,
    #[n(5)]
    pub fuel: Fix,
    #[n(6)]
    pub hit_points: Fix,
    /// It flashes until this time after a hit.
    #[n(7)]
    pub flash_until: Tick,
    #[n(8)]
    pub magazines: [Magazine; 2],
    /// In Hz, at rest and at speed 1.
    #[n(9)]
    pub engine_pitch: [i32; 2],
    /// As of the end of its latest update.
    #[n(10)]
    pub water: Water,
    #[n(11)]
    pub swim: Swim,
    /// The frame of the wake or the ripples.
    #[n(12)]
    pub water_frame: Fix,
    #[n(13)]
    pub(super) chime_due: Tick,
    #[n(14)]
    pub(super) warning_due: Tick,
    #[n(15)]
    pub(super) zone: Option<Zone>,
    /// What it last ran into, and a jeep's grenades therefore go for.
    #[n(16)]
    pub bumped_cell: Option<CellId>,
    #[n(17)]
    pub bumped_object: Option<ObjectId>,
    #[n(18)]
    pub gun: Gun,
    #[n(19)]
    pub jeep: Jeep,
    #[n(20)]
    pub flight: Flight,
}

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

impl Machine {
    pub(super) fn new(kind: VehicleKind, spec: &VehicleType) -> Machine {
        let mover = match spec.mover {
            MoverHook::Ground => Mover::Ground,
            MoverHook::Jeep => Mover::Jeep,
            MoverHook::Flight => Mover::Flight,
        };
        let (hit_points, engine_pitch) = (spec.hit_points, spec.engine_pitch);
        Machine {
            kind,
            phase: spec.first_phase.map(Phase::from),
            mover,
            hit_points,
            engine_pitch,
            ..Machine::default()
        }
    }

    /// The three values that drawing and the rotor's sound read. In the original all kinds of vehicle keep theirs in
    /// the same words, so one kind's model can be drawn from another's. Which value a word holds depends on the phases
    /// and buttons that the disc gives the vehicle, not on its kind: a value that none of them works stays 0.
    pub fn drawn_words(&self) -> [i32; 3] {
        let in_use = |values: &[i32]| values.iter().copied().find(|&value| value != 0).unwrap_or(0);
        [
            in_use(&[self.gun.turret.0, self.gun.rack, self.flight.unfolded.0]),
            in_use(&[self.jeep.boat_blend.0, self.flight.rotor_angle.0]),
            in_use(&[self.jeep.boat_target().0, self.flight.rotor_speed.0]),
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

impl<'a> Sim<'a> {
    pub(super) fn armament(&mut self, slot: Slot, number: i32) -> Option<Armament<'a>> {
        let (index, now) = (usize::try_from(number).ok()?, self.now());
        let weapon = self.type_of(slot).weapons.get(index)?;
        let Magazine { rounds, ready } = self.machine(slot).magazines[index];
        Some(Armament { slot, index, weapon, reloaded: ready < now, has_rounds: rounds > 0 })
    }

    /// Says whether the weapon can fire now. An empty one clicks instead.
    pub(super) fn pull_trigger(&mut self, arm: Armament) -> bool {
        if arm.reloaded && !arm.has_rounds {
            self.machine(arm.slot).gun.pending = false;
            self.play(SoundId::EMPTY_WEAPON, arm.slot);
            self.start_reloading(arm);
        }
        arm.reloaded && arm.has_rounds
    }

    pub(super) fn spend_round(&mut self, arm: Armament) {
        self.machine(arm.slot).magazines[arm.index].rounds -= 1;
        self.start_reloading(arm);
        let team = self.body(arm.slot).team;
        self.jolt(team, Jolt::Recoil);
    }

    fn start_reloading(&mut self, arm: Armament) {
        self.machine(arm.slot).magazines[arm.index].ready = self.now() + arm.weapon.reload;
    }
}
