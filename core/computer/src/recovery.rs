//! Noticing that it is getting nowhere, and doing something else.

use minicbor::{Decode, Encode};
use openrf_data::Bounded;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::collision::Water;
use openrf_sim::world::CellId;
use openrf_sim::{InputWord, Tick};

use crate::Computer;
use crate::errand::Errand;
use crate::map_reader::Obstacle;
use crate::own_vehicle::{OwnVehicle, size, turn_between};

/// It is stuck if it has neither moved nor turned for so long, or has not reached a waypoint.
const STUCK_TICKS: i32 = 60;
const WAYPOINT_TICKS: i32 = 1500;
/// It stops firing at something that has taken no damage for so long.
const PATIENCE: i32 = 700;
/// So many setbacks end an errand.
const MAX_SETBACKS: u8 = 8;
/// It moves on this long before a drone would be sent.
const DRONE_MARGIN: i32 = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Recovery {
    /// Where it was when it last got anywhere.
    #[n(0)]
    anchor: Vec3,
    #[n(1)]
    anchor_heading: Angle,
    #[n(2)]
    moved: Tick,
    #[n(3)]
    reached_waypoint: Tick,
    #[n(4)]
    manoeuvre: Option<Manoeuvre>,
    /// In this errand, since it last did any damage.
    #[n(5)]
    pub setbacks: u8,
    /// Cells that routes should go round.
    #[n(6)]
    pub shunned: Bounded<CellId, 8>,
    #[n(7)]
    target: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct Manoeuvre {
    #[n(0)]
    heading: Angle,
    #[n(1)]
    forward: bool,
    #[n(2)]
    until: Tick,
    /// It is only meant to get out of this cell.
    #[n(3)]
    leaving: Option<CellId>,
}

/// What it is firing at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct Target {
    #[n(0)]
    cell: CellId,
    #[n(1)]
    hit_points: u8,
    /// The ticks spent on it since those changed.
    #[n(2)]
    spent: Tick,
}

impl Recovery {
    pub fn note_progress(&mut self, own: &OwnVehicle) {
        self.anchor = own.position();
        self.anchor_heading = own.body.heading;
        self.moved = own.now();
        self.note_waypoint(own);
    }

    pub fn note_waypoint(&mut self, own: &OwnVehicle) {
        self.reached_waypoint = own.now();
    }
}

impl Computer {
    /// Gives the input while it is backing out of trouble.
    pub(crate) fn recover(&mut self, own: &OwnVehicle) -> Option<InputWord> {
        let look = own.look;
        let now = own.now();
        let recovery = &mut self.recovery;
        if let Some(manoeuvre) = recovery.manoeuvre {
            recovery.note_progress(own);
            let is_over = now > manoeuvre.until || manoeuvre.leaving.is_some_and(|cell| cell != own.body.home());
            if !is_over && own.kind == VehicleKind::Helicopter && manoeuvre.leaving.is_none() {
                // Two that meet nose to nose both give way to the right.
                return Some(InputWord::FULL_DOWN | InputWord::BUTTON_5);
            }
            if !is_over && is_safe(own, manoeuvre.forward, 6) {
                return Some(own.steer(manoeuvre.heading, if manoeuvre.forward { Fix::ONE } else { -Fix::ONE }));
            }
            recovery.manoeuvre = None;
            if manoeuvre.leaving.is_none() {
                self.replan();
            }
            return None;
        }
        if own.position().distance(recovery.anchor) > Fix::from_int(6)
            || size(turn_between(recovery.anchor_heading, own.body.heading)) > Angle::from_steps(4)
        {
            recovery.anchor = own.position();
            recovery.anchor_heading = own.body.heading;
            recovery.moved = now;
            if own.kind == VehicleKind::Helicopter {
                recovery.note_waypoint(own);
            }
        }
        let drone_is_due = now - look.army().idle_since > look.program.vehicles.idle_limit.saturating_sub(DRONE_MARGIN);
        if now - recovery.moved > STUCK_TICKS * if own.vehicle_state.jeep().floats() { 3 } else { 1 }
            || now - recovery.reached_waypoint > WAYPOINT_TICKS
        {
            let bumped =
                look.world.pool.find(own.vehicle_state.bumped_object()).map(|slot| look.world.pool[slot].position);
            let culprit = bumped
                .filter(|&object| own.position().distance(object) < Fix::from_int(40))
                .unwrap_or(ahead(own, true, 24));
            self.suffer_setback(own, Some(CellId::at(culprit)));
        } else if drone_is_due && !look.world.army(look.team.other()).idle_gunners.is_empty() {
            let is_free = |forward| {
                is_safe(own, forward, 34)
                    && look.obstacle(CellId::at(ahead(own, forward, 34)), own.gait()) == Obstacle::None
            };
            let forward = [true, false].into_iter().find(|&forward| is_free(forward));
            recovery.manoeuvre = forward.map(|forward| Manoeuvre {
                heading: own.body.heading,
                forward,
                until: now + DRONE_MARGIN,
                leaving: Some(own.body.home()),
            });
        }
        None
    }

    /// Backs off at some new angle and then looks for another route. In the end it gives the errand up.
    pub(crate) fn suffer_setback(&mut self, own: &OwnVehicle, culprit: Option<CellId>) {
        let recovery = &mut self.recovery;
        recovery.note_progress(own);
        recovery.setbacks = recovery.setbacks.saturating_add(1);
        if let Some(cell) = culprit.filter(|_| recovery.setbacks > 1) {
            if recovery.shunned.is_full() {
                recovery.shunned.remove(0);
            }
            recovery.shunned.push(cell);
        }
        let forward = recovery.setbacks > 1 && self.random.range(3) == 0;
        let heading =
            own.body.heading + Angle::from_steps(if recovery.setbacks > 1 { self.random.range(17) - 8 } else { 0 });
        recovery.manoeuvre =
            Some(Manoeuvre { heading, forward, until: own.now() + (25 + self.random.range(25)), leaving: None });
        match self.errand {
            Some(Errand::Demolish(Some(chore))) if recovery.setbacks > MAX_SETBACKS => {
                recovery.setbacks = 0;
                self.chores.give_up(chore.cell, own.kind);
                self.drop_errand();
            }
            Some(Errand::LayMine(Some(spot))) if recovery.setbacks > MAX_SETBACKS / 2 => {
                self.minefield.cross_off(spot);
                self.drop_errand();
            }
            Some(Errand::Explore(_)) if recovery.setbacks > MAX_SETBACKS / 2 => self.take_on(Errand::Home, own.now()),
            _ if recovery.setbacks > 4 * MAX_SETBACKS => self.take_on(Errand::Scuttle, own.now()),
            _ => {}
        }
    }

    /// Call it in each step of firing at a cell.
    pub(crate) fn watch_target(&mut self, own: &OwnVehicle, cell: CellId) {
        let hit_points = own.look.world.grid[cell].hit_points();
        let recovery = &mut self.recovery;
        recovery.note_progress(own);
        let same = recovery.target.filter(|target| target.cell == cell);
        if same.is_some_and(|target| target.hit_points > hit_points) {
            recovery.setbacks = 0;
        }
        let spent = same.filter(|target| target.hit_points == hit_points).map_or(Tick(0), |target| target.spent + 1);
        recovery.target = Some(Target { cell, hit_points, spent }).filter(|_| spent.0 < PATIENCE);
        if recovery.target.is_none() {
            recovery.setbacks = recovery.setbacks.saturating_add(MAX_SETBACKS / 2);
            self.suffer_setback(own, Some(own.body.home()));
        }
    }
}

fn ahead(own: &OwnVehicle, forward: bool, pixels: i32) -> Vec3 {
    (own.position() + own.body.heading.direction() * if forward { pixels } else { -pixels }).on_ground()
}

/// It will neither sink nor come closer to a mine.
fn is_safe(own: &OwnVehicle, forward: bool, pixels: i32) -> bool {
    let look = own.look;
    let point = own.position();
    let is_deep = |point| !own.vehicle_state.jeep().floats() && look.world.water_at(look.program, point) == Water::Deep;
    let is_bad = |point| is_deep(point) || look.mine_near(point).is_some();
    own.kind == VehicleKind::Helicopter
        || !is_bad(ahead(own, forward, pixels))
        || is_bad(point) && !is_bad(ahead(own, forward, 24))
}
