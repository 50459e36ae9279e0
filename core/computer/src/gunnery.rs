//! Aiming a tank's or an MSV's gun.

use openrf_data::Program;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::scenery::TouchHook;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::InputWord;
use openrf_sim::world::{CellId, Slot};

use crate::map_reader::{Gait, MapReader};
use crate::own_vehicle::{HALF_STEP, OwnVehicle, size, turn_between};

/// It will shoot its way through this many hit points to get at a target.
const MAX_COVER: i32 = 6;
const MUZZLE_LENGTH: i32 = 10;
const LEVEL_ROCKET: usize = 8;
const TURRET_RATE: Angle = Angle(0x4ccc);
/// A raised shell has climbed to a helicopter's height by here.
pub const ANTI_AIRCRAFT_RANGE: Fix = Fix::from_int(56);

/// A gun that fires level.
#[derive(Clone, Copy)]
pub struct Cannon {
    pub reach: Fix,
    pub speed: Fix,
    height: Fix,
}

/// Where to point the gun.
#[derive(Clone, Copy)]
pub struct Shot {
    pub heading: Angle,
    /// The button, or none while the target is still collapsing.
    pub trigger: InputWord,
    /// How far off the gun may be.
    pub tolerance: Angle,
}

impl Cannon {
    pub fn of(program: &Program, kind: VehicleKind) -> Cannon {
        let tables = &program.vehicles;
        let types = &program.effects.projectiles;
        let (projectile, height) = match kind {
            VehicleKind::Msv => (&types[LEVEL_ROCKET], tables.msv_tubes[0].z + tables.msv_rocket_point.z),
            _ => (
                types.get(program.vehicle(kind).weapons[0].projectile as usize).unwrap_or(&types[0]),
                tables.tank_barrel_pivot.z,
            ),
        };
        Cannon { reach: projectile.speed * (i32::from(projectile.life) - 1), speed: projectile.speed, height }
    }

    fn stops_shot(self, look: MapReader, cell: CellId, point: Vec3) -> bool {
        let scenery = look.scenery(cell);
        let within = point - look.world.scenery_position(look.program, scenery, cell.centre());
        look.parts(scenery).iter().any(|part| {
            !part.is_zone && (part.low..=part.high).contains(&self.height) && part.bounds.contains(within - part.offset)
        })
    }

    /// Whether a shot gets as far as `target`, or `length` if there is none, through little cover,
    /// no depot and nothing of its own.
    fn gets_through(self, look: MapReader, from: Vec3, heading: Angle, length: Fix, target: Option<CellId>) -> bool {
        let way = heading.direction();
        let mut cover = 0;
        let mut latest = None;
        for point in
            (MUZZLE_LENGTH..=MUZZLE_LENGTH + length.int().min(400)).step_by(3).map(|pixels| from + way * pixels)
        {
            let cell = CellId::at(point);
            if look.has_own_gate(cell) {
                return false;
            }
            if look.world.grid[cell].scenery() == 0 || latest == Some(cell) || !self.stops_shot(look, cell, point) {
                continue;
            }
            if target == Some(cell) {
                return true;
            }
            let here = look.world.grid[cell];
            let (points, stays) = look.work(cell, Gait::Wheels);
            let is_depot =
                look.program.scenery(here.scenery()).touch == Some(TouchHook::ServiceZone) && here.hit_points() < 3;
            let is_precious = is_depot || here.team() == look.team;
            cover += points;
            latest = Some(cell);
            if is_precious || stays && points == 0 || cover > if target.is_some() { MAX_COVER } else { 1 } {
                return false;
            }
        }
        target.is_none()
    }

    /// One of the 64 directions in which a shot hits a cell's scenery.
    pub fn heading_for(self, look: MapReader, from: Vec3, target: CellId) -> Option<Angle> {
        let point = look.aim_point(target);
        let length = (from.distance(point) + Fix::from_int(12)).min(self.reach);
        if from.distance(point) > self.reach + Fix::from_int(16) {
            return None;
        }
        let nearest = (from.bearing(point) + HALF_STEP).step() as i32;
        let mut headings = [0, -1, 1].into_iter().map(|off| (Angle::from_steps(nearest + off) + HALF_STEP).wrapped());
        headings.find(|&heading| self.gets_through(look, from, heading, length, Some(target)))
    }
}

impl OwnVehicle<'_> {
    pub fn cannon(&self) -> Cannon {
        Cannon::of(self.look.program, self.kind)
    }

    pub fn shot_at_cell(&self, cell: CellId) -> Option<Shot> {
        let heading = self.cannon().heading_for(self.look, self.position(), cell)?;
        let trigger = if self.look.world.grid[cell].hit_points() == 0 { InputWord::NONE } else { InputWord::BUTTON_1 };
        Some(Shot { heading, trigger, tolerance: Angle(0x6000) })
    }

    /// Where the other player will be when a shot gets there.
    pub fn lead(&self, enemy: Slot, shot_speed: Fix) -> Vec3 {
        let world = self.look.world;
        let body = &self.look.world.pool[enemy];
        let vehicle_state = &world.army(body.team).vehicle_state;
        let velocity = if vehicle_state.kind() == VehicleKind::Helicopter {
            vehicle_state.flight().velocity()
        } else {
            body.heading.direction() * body.speed
        };
        self.aim_ahead(body.position, velocity, shot_speed)
    }

    /// Where something that moves will be when a shot gets there. A Recruit aims at where it is.
    pub fn aim_ahead(&self, position: Vec3, velocity: Vec3, shot_speed: Fix) -> Vec3 {
        let ahead =
            |point: Vec3| position + velocity * (self.position().distance(point) / shot_speed).min(Fix::from_int(80));
        if self.strength.is_trained() { ahead(ahead(position)) } else { position }
    }

    pub fn shot_at_enemy(&self) -> Option<Shot> {
        let cannon = self.cannon();
        let point = self.lead(self.look.enemy(self.position())?, cannon.speed);
        let distance = self.position().distance(point);
        let heading = self.heading_to(point);
        let is_flying = point.z > Fix::from_int(30);
        let can_hit = if is_flying {
            distance > ANTI_AIRCRAFT_RANGE
        } else {
            cannon.gets_through(self.look, self.position(), heading, distance, None)
        };
        let trigger = if is_flying { InputWord::BUTTON_2 } else { InputWord::BUTTON_1 };
        (can_hit && distance < cannon.reach).then_some(Shot { heading, trigger, tolerance: Angle::from_steps(1) })
    }

    /// The turn that the gun has still to make. An MSV's is fixed to its hull.
    fn gun_error(&self, heading: Angle) -> Angle {
        let slewing =
            if self.kind == VehicleKind::Tank { self.pending(InputWord::BUTTON_5, InputWord::BUTTON_4) } else { 0 };
        turn_between(self.coming_heading() + self.vehicle_state.gun().turret() + TURRET_RATE * slewing, heading)
    }

    pub fn slew_turret(&self, heading: Angle) -> InputWord {
        match self.gun_error(heading) {
            error if self.kind != VehicleKind::Tank || size(error) * 3 < TURRET_RATE * 2 => InputWord::NONE,
            error if error < Angle::ZERO => InputWord::BUTTON_4,
            _ => InputWord::BUTTON_5,
        }
    }

    /// Works the turret and the trigger, and leaves the driving to the caller.
    pub fn lay_gun(&self, shot: Shot) -> InputWord {
        let fires = size(self.gun_error(shot.heading)) < shot.tolerance && self.may_fire();
        self.slew_turret(shot.heading) | if fires { shot.trigger } else { InputWord::NONE }
    }

    /// On the pad, a button docks.
    pub fn may_fire(&self) -> bool {
        self.rounds() > 0 && !self.is_on_pad() && self.strength.is_ready_to_fire(self.now())
    }

    /// Stands and fires. A tank's hull helps its turret with a long turn.
    pub fn stand_and_fire(&self, shot: Shot) -> InputWord {
        let error = self.gun_error(shot.heading);
        let turns_hull = self.kind != VehicleKind::Tank || size(error) > Angle::from_steps(12);
        self.lay_gun(shot) | if turns_hull { self.steer(self.coming_heading() + error, Fix::ZERO) } else { self.halt() }
    }
}
