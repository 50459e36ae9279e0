//! A flag that has been found: lying, drifting or carried. Its carrier is its parent.

use crate::prelude::*;
use crate::scenery::terrain;

const BLINK_TICKS: i32 = 15;
const DRIFT_SPEED: Fix = Fix(0x1999);
const DRIFT_ACCELERATION: Fix = Fix(0x36);
const TURN_RATE: Angle = Angle(0x4ccc);
/// A carried flag keeps this far from north and south, so that it is never seen edge-on.
const LEAST_SLANT: Angle = Angle(0x4_71c7);
const CLOTH_RATE: Fix = Fix(0x2aaa);
/// The cloth's frames: unfurling, then waving in a loop, then settling.
const WAVE_START: Fix = Fix::from_int(4);
const WAVE_END: Fix = Fix::from_int(10);
const SETTLED: Fix = Fix::from_int(13);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Flag {
    /// In frames.
    #[n(0)]
    pub cloth: Fix,
    /// It shows on the radar at the moment.
    #[n(1)]
    pub blip: bool,
    #[n(2)]
    next_blink: Tick,
    /// Nobody picks it up by touch until the jeep that dropped it has driven clear.
    #[n(3)]
    pub dropper: Option<Slot>,
    /// The jeep that it met in its latest test.
    #[n(4)]
    toucher: Option<Slot>,
}

impl Flag {
    pub(super) fn new(now: Tick) -> Flag {
        Flag { blip: true, next_blink: now + BLINK_TICKS, ..Flag::default() }
    }

    pub fn flutter(&mut self, waving: bool, dt: i32) {
        let (step, cloth) = (CLOTH_RATE * dt, self.cloth);
        self.cloth = match waving {
            true if cloth >= WAVE_END => cloth - step,
            true if cloth + step >= WAVE_END => cloth + step - (WAVE_END - WAVE_START),
            false if cloth == Fix::ZERO || cloth + step >= SETTLED => Fix::ZERO,
            _ => cloth + step,
        };
    }

    /// The heading that it takes on a jeep.
    pub fn carried_heading(jeep: Angle) -> Angle {
        let half = if jeep < Angle::HALF { Angle::ZERO } else { Angle::HALF };
        // The original's two bounds on the western side are not quite the eastern ones turned round.
        let last = half + Angle::HALF - LEAST_SLANT - Angle(i32::from(jeep < Angle::HALF));
        jeep.clamp(half + LEAST_SLANT, last)
    }
}

impl World {
    /// Whether a jeep has this team's flag.
    pub fn carries(&self, jeep: Slot, owner: Team) -> bool {
        self.flag_of(owner).is_some_and(|flag| self.pool[flag].parent() == Some(jeep))
    }
}

impl Sim<'_> {
    pub(crate) fn update_flag(&mut self, slot: Slot) {
        let (now, dt) = (self.now(), self.dt());
        let flag = self.flag(slot);
        if flag.next_blink <= now {
            (flag.blip, flag.next_blink) = (!flag.blip, now + BLINK_TICKS);
        }
        let waving = match self.body(slot).parent() {
            Some(jeep) => self.ride(slot, jeep),
            None => self.lie(slot),
        };
        self.flag(slot).flutter(waving, dt);
        if let Some(dropper) = self.flag(slot).dropper
            && (self.body(slot).parent().is_some() || !self.is_touched_by(slot, dropper))
        {
            self.flag(slot).dropper = None;
        }
    }

    /// Says that it waves.
    fn lie(&mut self, slot: Slot) -> bool {
        let (body, dt) = (self.body(slot), self.dt());
        let drop = -body.position.z;
        if self.water_under(slot) == Water::Dry {
            if drop != Fix::ZERO {
                self.move_by(slot, Vec3::ZERO.with_z(drop));
            }
            self.body_mut(slot).speed = Fix::ZERO;
            self.note_dry_land(slot);
        } else {
            let way = body.position.bearing(self.world.army(body.team).flag_dry_position).direction();
            let speed = body.speed.approach(DRIFT_SPEED, DRIFT_ACCELERATION * dt);
            self.body_mut(slot).speed = speed;
            self.move_by(slot, (way * speed * dt).with_z(drop));
        }
        self.body_mut(slot).heading = Angle::NORTH;
        self.world.pool.set_model(slot, Model::Root(RootModel::FlagStanding));
        true
    }

    /// Says whether it waves.
    fn ride(&mut self, slot: Slot, jeep: Slot) -> bool {
        let (jeep, step) = (self.body(jeep), TURN_RATE * self.dt());
        self.note_dry_land(slot);
        self.signals.flag_carried |= self.body(slot).team != jeep.team;
        self.world.pool.set_model(slot, Model::Root(RootModel::FlagCarried));
        self.move_to(slot, jeep.position + self.program().flag_carry_offset.turned(jeep.heading));
        self.body_mut(slot).heading.turn(Flag::carried_heading(jeep.heading), step);
        jeep.speed > Fix::ZERO
    }

    /// A bridge is not land.
    fn note_dry_land(&mut self, slot: Slot) {
        if !terrain::is_wet(self.world.cell_under(slot).terrain()) {
            let body = self.body(slot);
            self.world.army_mut(body.team).flag_dry_position = body.position;
        }
    }

    /// The test can itself hand the flag to a jeep.
    fn is_touched_by(&mut self, slot: Slot, jeep: Slot) -> bool {
        self.flag(slot).toucher = None;
        self.is_blocked(slot);
        self.flag(slot).toucher == Some(jeep)
    }

    /// Says whether the jeep had room for it.
    fn take_flag(&mut self, slot: Slot, jeep: Slot) -> bool {
        if Team::BOTH.into_iter().any(|owner| self.world.carries(jeep, owner)) {
            return false;
        }
        self.play(SoundId::CHIME, jeep);
        self.world.pool.set_parent(slot, Some(jeep));
        self.world.pool.place_after(slot, jeep);
        true
    }

    pub(crate) fn flag_touches_object(&mut self, slot: Slot, other: Slot) {
        if self.world.vehicle_kind(other) != Some(VehicleKind::Jeep) {
            return;
        }
        self.flag(slot).toucher = Some(other);
        if self.flag(slot).dropper.is_none() && self.body(slot).parent().is_none() {
            self.take_flag(slot, other);
        }
    }

    /// A jeep that bumps the ruin of a flag building reaches the flag inside.
    pub(crate) fn search_ruin(&mut self, jeep: Slot, cell: CellId) {
        let lies_here = |&flag: &Slot| self.body(flag).cell() == Some(cell) && self.body(flag).parent().is_none();
        if let Some(flag) = Team::BOTH.into_iter().filter_map(|team| self.world.flag_of(team)).find(lies_here) {
            self.flag_touches_object(flag, jeep);
        }
    }

    pub(crate) fn drop_or_take_flag(&mut self, jeep: Slot) {
        let team = self.body(jeep).team;
        for flag in [team, team.other()].map(|owner| self.world.flag_of(owner)).into_iter().flatten() {
            match self.body(flag).parent() {
                Some(carrier) if carrier == jeep => {
                    self.world.pool.set_parent(flag, None);
                    self.flag(flag).dropper = Some(jeep);
                    return;
                }
                None if self.is_touched_by(flag, jeep) && self.take_flag(flag, jeep) => return,
                _ => {}
            }
        }
    }
}
