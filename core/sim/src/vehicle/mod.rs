//! The four vehicles: their state, and the update that all share.

mod controls;
mod damage;
mod ground;
mod gun;
mod helicopter;
mod jeep;
mod machine;
mod phase;
mod supplies;
mod touch;
mod water;
pub mod wreck;

pub use controls::{Controls, Press};
pub use gun::{Gun, RAISED};
pub use helicopter::{CRUISING_HEIGHT, Flight};
pub use jeep::{GRENADE_REACH, Jeep};
pub use machine::{Machine, Magazine, Mover};
pub use phase::Phase;
pub use water::Swim;

use openrf_data::program::vehicle::{Button, ButtonHook, VehicleType};

use crate::dashboard::Notice;
use crate::prelude::*;
use crate::world::{Body, UNLIMITED};
use crate::{InputWord, Steering};

/// With so many enemy turrets in view, a vehicle that stands still is spared the drone.
const TURRETS_ENOUGH: u16 = 3;
const LOW_FUEL_PERIOD: i32 = 120;
const ARROW_PERIOD: i32 = 60;
/// The value of the enemy arrow when the enemy is close by.
const ENEMY_NEAR: u8 = 8;

/// What belongs to the object. The rest is in its team's [`Machine`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Vehicle {
    #[n(0)]
    pub fresh: bool,
    #[n(1)]
    pub roll_off_ticks: i32,
    #[n(2)]
    pub nose_pitch: Angle,
    #[n(3)]
    retune_pending: bool,
}

/// What a mover wants done.
#[derive(Clone, Copy, Debug)]
struct Motion {
    displacement: Vec3,
    /// Zero for a vehicle at rest. On the ground it is the speed, whose lowest bit the water code looks at.
    moved: i32,
}

impl World {
    /// Whether the direction pressed is the way to go, for the team's latest vehicle.
    pub fn steers_by_compass(&self, program: &Program, team: Team) -> bool {
        let army = self.army(team);
        army.steering == Steering::Compass || program.vehicles.compass_steering[army.machine.kind as usize]
    }

    /// For players who change sides.
    pub fn swap_steering(&mut self) {
        let [first, second] = &mut self.armies;
        std::mem::swap(&mut first.steering, &mut second.steering);
    }
}

impl<'a> Sim<'a> {
    /// The machine of a vehicle's or a wreck's team.
    #[inline]
    pub(crate) fn machine(&mut self, slot: Slot) -> &mut Machine {
        let team = self.world.pool[slot].team;
        &mut self.world.army_mut(team).machine
    }

    #[inline]
    fn kind_of(&self, slot: Slot) -> VehicleKind {
        self.world.army(self.world.pool[slot].team).machine.kind
    }

    #[inline]
    fn type_of(&self, slot: Slot) -> &'a VehicleType {
        self.program().vehicle(self.kind_of(slot))
    }

    fn wear_model(&mut self, slot: Slot, look: Look) {
        self.world.pool.set_model(slot, Model::Vehicle(self.kind_of(slot), look));
    }

    /// Makes the team's vehicle, which gets its fuel and ammunition in its first update.
    pub fn spawn_vehicle(&mut self, team: Team, kind: VehicleKind, position: Vec3, heading: Angle) -> Option<Slot> {
        let vehicle = Kind::Vehicle(Vehicle { fresh: true, ..Vehicle::default() });
        let slot = self.create(vehicle, Model::Vehicle(kind, Look::Intact), team, position.on_ground())?;
        let body = self.body_mut(slot);
        (body.heading, body.speed) = (heading, Fix::ZERO);
        let (id, machine) = (body.id, Machine::new(kind, self.program().vehicle(kind)));
        let army = self.world.army_mut(team);
        (army.vehicle, army.machine, army.screen.last_kind) = (Some(id), machine, kind);
        let stock = &mut army.stock[kind as usize];
        if *stock != UNLIMITED {
            *stock = stock.saturating_sub(1);
        }
        Some(slot)
    }

    pub(crate) fn end_vehicle(&mut self, slot: Slot) {
        let Body { id, team, .. } = self.body(slot);
        self.world.army_mut(team).vehicle.take_if(|current| *current == id);
        self.tell_dashboard(team, Notice::VehicleGone);
    }

    /// A vehicle that dies, sinks or docks is only doomed, so most of its last update still runs.
    pub(crate) fn update_vehicle(&mut self, slot: Slot) {
        let team = self.body(slot).team;
        if std::mem::take(&mut self.vehicle(slot).fresh) {
            self.start_vehicle(slot);
        }
        self.read_controls(slot);
        if self.run_phase(slot) {
            self.world.army_mut(team).idle_since = self.now();
            return;
        }
        let before = self.body(slot);
        let moved = self.travel(slot, before.heading);
        self.watch_idling(slot, before);
        self.warn_of_low_fuel(slot);
        let after = self.body(slot);
        let still = after.speed == Fix::ZERO && (after.heading.0 ^ before.heading.0) & !0xf == 0;
        self.serve_zone(slot, still);
        if self.world.army(team).input.has(InputWord::SELF_DESTRUCT) {
            if let Some(wreck) = self.kill_vehicle(slot) {
                self.wreck(wreck).burst = true;
            }
            return;
        }
        if still && self.is_on_pad(slot) {
            self.wait_on_pad(slot);
        } else {
            self.work_buttons(slot);
        }
        if self.type_of(slot).feels_water {
            self.feel_water(slot, moved);
        }
        let changed_speed = self.body(slot).speed != before.speed;
        if std::mem::replace(&mut self.vehicle(slot).retune_pending, changed_speed) || changed_speed {
            self.retune(slot);
        }
        self.point_at_enemy(slot);
    }

    fn start_vehicle(&mut self, slot: Slot) {
        let (team, spec, now) = (self.body(slot).team, self.type_of(slot), self.now());
        if let Some(sound) = spec.start_sound {
            self.play(sound, slot);
            self.vehicle(slot).retune_pending = true;
        }
        let army = self.world.army_mut(team);
        for (magazine, weapon) in army.machine.magazines.iter_mut().zip(&spec.weapons) {
            magazine.rounds = weapon.gauge.capacity;
        }
        if army.machine.kind == VehicleKind::Msv {
            let mines = &mut army.machine.magazines[1].rounds;
            *mines = (*mines).min(army.mine_reserve.into());
            army.mine_reserve = army.mine_reserve.wrapping_sub(*mines as u8);
        }
        (army.machine.fuel, army.idle_since) = (Fix::from_int(spec.fuel.capacity), now);
        self.tell_dashboard(team, Notice::VehicleStarted);
        match spec.music_track {
            Some(track) => self.request_music(Some(track), spec.music_priority),
            // The original chooses a theme here, and never plays it.
            None => _ = self.range(50),
        }
    }

    fn read_controls(&mut self, slot: Slot) {
        let Body { team, heading, .. } = self.body(slot);
        let compass = self.world.steers_by_compass(self.program(), team);
        let army = self.world.army_mut(team);
        let (controls, course) = Controls::read(army.input, army.previous_input, compass.then_some(heading));
        army.machine.controls = controls;
        army.machine.wanted_heading = course.unwrap_or(army.machine.wanted_heading);
    }

    /// Runs the mover and makes its move. Gives [`Motion::moved`], or 0 after a bounce.
    fn travel(&mut self, slot: Slot, old_heading: Angle) -> i32 {
        let Motion { displacement, moved } = match self.machine(slot).mover {
            Mover::Ground => self.drive_tracked(slot),
            Mover::Jeep => self.drive_jeep(slot),
            Mover::Flight => self.fly(slot),
            Mover::Braking => self.brake(slot),
            Mover::Descent => self.descend(slot),
        };
        let turned = self.body(slot).heading != old_heading;
        if moved == 0 {
            if turned && self.is_blocked(slot) {
                self.body_mut(slot).heading = old_heading;
            }
            return 0;
        }
        self.burn_fuel(slot);
        if self.move_by(slot, displacement) {
            return moved;
        }
        if turned {
            self.body_mut(slot).heading = old_heading;
            if self.move_by(slot, displacement) || !self.is_blocked(slot) {
                return moved;
            }
        }
        let body = self.body_mut(slot);
        body.speed = -body.speed >> 2;
        0
    }

    fn watch_idling(&mut self, slot: Slot, before: Body) {
        let (now, limit) = (self.now(), self.program().vehicles.idle_limit);
        let changed_cell = self.body(slot).cell() != before.cell();
        let army = self.world.army_mut(before.team);
        if changed_cell || army.idle_since + limit < now {
            army.idle_since = now;
            if !changed_cell && army.turrets_in_view < TURRETS_ENOUGH {
                self.send_drone(slot);
            }
        }
    }

    fn warn_of_low_fuel(&mut self, slot: Slot) {
        let (now, eighth) = (self.now(), Fix(0x2000) * self.type_of(slot).fuel.capacity);
        let machine = self.machine(slot);
        if machine.fuel < eighth && machine.warning_due < now {
            machine.warning_due = now + LOW_FUEL_PERIOD;
            self.play(SoundId::LOW_FUEL, slot);
        }
    }

    fn is_on_pad(&self, slot: Slot) -> bool {
        let (Body { team, position, .. }, tolerance) = (self.body(slot), self.type_of(slot).docking_tolerance);
        let centred = |axis: Fix| (-tolerance..=tolerance).contains(&off_centre(axis));
        self.world.cell_under(slot).terrain() == self.world.army(team).pad.terrain
            && centred(position.x)
            && centred(position.y)
    }

    fn wait_on_pad(&mut self, slot: Slot) {
        let controls = self.machine(slot).controls;
        if !(0..3).any(|button| controls.button(button) == Some(Press::Fresh)) {
            self.light_pad(self.body(slot).team);
        } else if let Some(hook) = self.type_of(slot).docking_phase {
            self.machine(slot).phase = Some(hook.into());
        } else if self.kind_of(slot) != VehicleKind::Helicopter {
            self.dock(slot);
        }
    }

    fn work_buttons(&mut self, slot: Slot) {
        for (index, button) in self.type_of(slot).buttons.iter().enumerate() {
            let (Some(Button { hook, argument }), Some(press)) = (*button, self.machine(slot).controls.button(index))
            else {
                continue;
            };
            match (hook, press) {
                (ButtonHook::Cannon, _) => self.fire_cannon(slot, argument),
                (ButtonHook::Rockets, _) => self.fire_rocket(slot, argument),
                (ButtonHook::LayMine, _) => self.drop_mine(slot, argument),
                (ButtonHook::HelicopterFire, _) => self.fire_from_air(slot, Angle(argument)),
                (_, Press::Held) => {}
                (ButtonHook::Grenade, Press::Fresh) => self.lob_grenade(slot, argument),
                (ButtonHook::BoatSwitch, Press::Fresh) => self.switch_boat(slot),
                (ButtonHook::Flag, Press::Fresh) => self.drop_or_take_flag(slot),
                (ButtonHook::WeaponSwitch, Press::Fresh) => self.switch_weapon(slot),
            }
        }
    }

    fn point_at_enemy(&mut self, slot: Slot) {
        let (Body { team, position, .. }, instrument, now) =
            (self.body(slot), &self.type_of(slot).instrument, self.now());
        if !instrument.shows_enemy || self.world.army(team).arrow_due >= now {
            return;
        }
        let arrow = self.world.vehicle_of(team.other()).map(|enemy| self.position(enemy)).map(|enemy| {
            let octant = ((position.bearing(enemy).0 + 0x4_0000) & 0x38_0000) >> 19;
            if instrument.near_box.contains(enemy - position) { ENEMY_NEAR } else { octant as u8 }
        });
        let army = self.world.army_mut(team);
        (army.enemy_arrow, army.arrow_due) = (arrow, now + ARROW_PERIOD);
    }
}

/// How far a coordinate is from the middle of its cell, in whole pixels.
pub(crate) fn off_centre(axis: Fix) -> Fix {
    Fix(axis.0 & 0x1f_0000) - Fix::from_int(16)
}
