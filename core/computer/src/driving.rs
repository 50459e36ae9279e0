//! Carrying out an errand on the ground.

use openrf_data::math::{Fix, Vec3};
use openrf_data::program::scenery::TouchHook;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::InputWord;
use openrf_sim::collision::{Placed, Shape, Water};
use openrf_sim::enemy::turret::TURRET_RANGE;
use openrf_sim::world::CellId;

use crate::Computer;
use crate::errand::{Errand, Supply};
use crate::helm::Ride;
use crate::lookout::Obstacle;

/// A waypoint counts as reached within this distance.
const CLOSE_ENOUGH: Fix = Fix::from_int(7);
/// It cuts corners to a waypoint as far off as this.
const LOOK_AHEAD: Fix = Fix::from_int(224);
const CREEPING: Fix = Fix(0x7000);
/// A grenade has landed by the time that the next is thrown.
const GRENADE_PAUSE: i32 = 25;

enum Leg {
    Towards(Vec3),
    /// The next cell has to be cleared first.
    Blocked(CellId),
    Arrived,
    /// It has no route at the moment.
    Waiting,
}

impl Computer {
    pub(crate) fn drive(&mut self, ride: &Ride) -> InputWord {
        if ride.kind == VehicleKind::Jeep {
            return match self.boat_switch(ride) {
                Some(word) => word,
                None if self.temper.quarrelsome && self.temper.reckless => self.travel(ride) | grenade_for_enemy(ride),
                None => self.travel(ride),
            };
        }
        let enemy = ride.shot_at_enemy().filter(|_| ride.rounds() > 0);
        let is_fleeing = self.errand == Some(Errand::Home) && ride.is_badly_hurt();
        let can_stand = ride.rounds() > 0 && !ride.is_on_pad() && ride.vehicle_state.water() != Water::Deep;
        let is_provoked = self.temper.quarrelsome && ride.is_under_attack();
        if let Some(shot) =
            enemy.filter(|_| can_stand && !is_fleeing && (self.errand == Some(Errand::Defend) || is_provoked))
        {
            self.recovery.note_progress(ride);
            return ride.stand_and_fire(shot);
        }
        let chore = if let Some(Errand::Demolish(chore)) = self.errand { chore.map(|chore| chore.cell) } else { None };
        let nearest_turret = ride.look.turrets().min_by_key(|&cell| ride.position().distance(cell.centre()));
        let turret =
            nearest_turret.filter(|cell| ride.position().distance(cell.centre()) < TURRET_RANGE + Fix::from_int(24));
        // On the way home it fires as it goes.
        let stops_for = [turret.filter(|_| self.errand != Some(Errand::Home)), chore];
        if let Some((cell, shot)) = stops_for
            .into_iter()
            .flatten()
            .filter(|_| can_stand)
            .find_map(|cell| Some((cell, ride.shot_at_cell(cell)?)))
        {
            self.watch_target(ride, cell);
            return ride.stand_and_fire(shot);
        }
        let word = self.travel(ride);
        if self.is_clearing_the_way(ride) || ride.kind != VehicleKind::Tank {
            return word;
        }
        let upcoming =
            chore.map(CellId::centre).filter(|&point| ride.position().distance(point) < ride.cannon().reach * 2);
        word | match enemy.or_else(|| ride.shot_at_cell(turret?)) {
            Some(shot) => ride.lay_gun(shot),
            None => ride.slew_turret(upcoming.map_or(ride.coming_heading(), |point| ride.heading_to(point))),
        }
    }

    fn is_clearing_the_way(&self, ride: &Ride) -> bool {
        self.route.as_ref().and_then(|route| route.last()).is_some_and(|&cell| is_in_the_way(ride, cell))
    }

    fn next_leg(&mut self, ride: &Ride) -> Leg {
        let Some(route) = &mut self.route else { return Leg::Waiting };
        let look = ride.look;
        let position = ride.position();
        while let Some(&cell) = route.last() {
            if is_in_the_way(ride, cell) {
                return Leg::Blocked(cell);
            }
            let beyond = route.len().checked_sub(2).map(|index| route[index].centre());
            let can_skip = |beyond| {
                position.distance(beyond) < LOOK_AHEAD
                    && look.is_clear_run(position, beyond, ride.gait(), &self.recovery.shunned)
            };
            let needs_centre = beyond.is_some()
                && look.obstacle(cell, ride.gait()) != Obstacle::Fixed
                && !self.recovery.shunned.contains(&cell);
            let is_reached =
                position.distance(cell.centre()) < CLOSE_ENOUGH || cell == ride.body.home() && !needs_centre;
            if !is_reached && !beyond.is_some_and(can_skip) {
                return Leg::Towards(cell.centre());
            }
            route.pop();
            self.recovery.note_waypoint(ride);
        }
        Leg::Arrived
    }

    fn travel(&mut self, ride: &Ride) -> InputWord {
        match self.next_leg(ride) {
            Leg::Waiting => {
                self.recovery.note_progress(ride);
                ride.halt()
            }
            Leg::Towards(point) => back_out_of_ruin(ride)
                .filter(|_| self.recovery.setbacks < 2)
                .unwrap_or_else(|| ride.head_for(point, Fix::ONE)),
            Leg::Blocked(cell) => self.clear_the_way(ride, cell),
            Leg::Arrived => self.arrive(ride),
        }
    }

    fn clear_the_way(&mut self, ride: &Ride, cell: CellId) -> InputWord {
        let look = ride.look;
        let point = ride.look.aim_point(cell);
        if ride.rounds() <= 0 && look.world.grid[cell].hit_points() != 0 {
            // Going for ammunition is no use if this is on the way to it.
            let is_cut_off = matches!(self.errand, Some(Errand::Resupply(Supply::Ammunition, _) | Errand::Home));
            if is_cut_off {
                self.suffer_setback(ride, Some(cell))
            } else {
                self.take_on(Errand::Resupply(Supply::Ammunition, None), ride.now())
            }
            return ride.halt();
        }
        let word = if ride.kind == VehicleKind::Jeep {
            // A grenade goes for what the jeep last ran into.
            let is_marked =
                look.world.grenade_target(look.program, ride.slot).is_some_and(|target| CellId::at(target) == cell);
            let throws =
                is_marked && ride.now() - ride.vehicle_state.magazines()[0].ready > GRENADE_PAUSE && !ride.is_on_pad();
            let stands = is_marked || look.world.grid[cell].hit_points() == 0;
            stands.then(|| ride.halt() | if throws { ride.tap(InputWord::BUTTON_1) } else { InputWord::NONE })
        } else {
            ride.shot_at_cell(cell).filter(|_| !ride.is_on_pad()).map(|shot| ride.stand_and_fire(shot))
        };
        if word.is_some() {
            self.watch_target(ride, cell);
        }
        word.unwrap_or_else(|| ride.head_for(point, CREEPING))
    }

    fn arrive(&mut self, ride: &Ride) -> InputWord {
        let look = ride.look;
        let centre = ride.body.home().centre();
        let is_centred =
            |tolerance: Fix| (ride.position() - centre).x.abs().max((ride.position() - centre).y.abs()) < tolerance;
        match self.errand {
            Some(Errand::Home) if ride.is_on_pad() && is_centred(ride.spec.docking_tolerance) => {
                return ride.halt()
                    | if ride.body.speed == Fix::ZERO { ride.tap(InputWord::BUTTON_1) } else { InputWord::NONE };
            }
            Some(Errand::Home) if ride.is_on_pad() => return ride.head_for(centre, CREEPING),
            Some(Errand::Fetch(owner, cell)) if ride.position().distance(cell.centre()) < Fix::from_int(64) => {
                return ride.head_for(look.flag(owner).unwrap_or(centre), CREEPING);
            }
            Some(Errand::Resupply(supply, Some(depot))) => {
                if let Some((zone, _)) = look
                    .depot(depot, supply.service())
                    .filter(|_| ride.position().distance(depot.centre()) < Fix::from_int(80))
                {
                    let zone_there = Placed::upright(Shape::Stored(std::slice::from_ref(zone)), depot.centre());
                    if look.world.first_hit(look.world.placed(look.program, ride.slot), zone_there).is_none() {
                        return ride.head_for(depot.centre() + zone.offset, CREEPING);
                    }
                    self.recovery.note_progress(ride);
                    return ride.halt();
                }
            }
            Some(Errand::Defend) => {
                self.recovery.note_progress(ride);
                return ride.halt();
            }
            // The line of fire was traced from the cell's very centre.
            Some(Errand::Demolish(_)) if !is_centred(Fix::from_int(2)) => return ride.head_for(centre, CREEPING),
            _ => {}
        }
        self.suffer_setback(ride, Some(ride.body.home()));
        ride.halt()
    }

    /// A jeep is a boat just while there is deep water under it or close ahead.
    fn boat_switch(&self, ride: &Ride) -> Option<InputWord> {
        let look = ride.look;
        let water = ride.look.world.water_under(ride.look.program, ride.slot);
        let next = self.route.as_ref().and_then(|route| route.last()).map(|cell| cell.centre());
        let is_deep_at = |pixels| {
            next.is_some_and(|next| {
                let point = ride.position() + ride.heading_to(next).direction() * pixels;
                look.world.water_at(look.program, point.on_ground()) == Water::Deep
            })
        };
        let switches = match (ride.vehicle_state.jeep().floats(), water) {
            (false, Water::Deep) | (true, Water::Dry) => true,
            (false, _) | (true, Water::Deep) => false,
            (true, Water::Shallow) => next.is_some() && ![8, 20, 32, 44].into_iter().any(is_deep_at),
        };
        (switches && !ride.is_on_pad()).then(|| ride.tap(InputWord::BUTTON_2))
    }
}

/// A flag's ruin stays solid, but running into it is how the flag is taken.
fn is_in_the_way(ride: &Ride, cell: CellId) -> bool {
    match ride.look.obstacle(cell, ride.gait()) {
        Obstacle::Breakable(_) => true,
        Obstacle::Fixed => ride.look.work(cell, ride.gait()).0 > 0,
        Obstacle::None | Obstacle::Yielding => false,
    }
}

/// A jeep that turned between the posts of a flag's ruin would wedge itself, so it leaves the way that it came.
fn back_out_of_ruin(ride: &Ride) -> Option<InputWord> {
    let look = ride.look;
    let cell = ride.body.home();
    let is_ruin = look.program.scenery(look.scenery(cell)).touch == Some(TouchHook::FlagRuin);
    is_ruin.then(|| ride.steer(ride.coming_heading(), -Fix::ONE))
}

fn grenade_for_enemy(ride: &Ride) -> InputWord {
    let look = ride.look;
    let target = ride.look.world.grenade_target(ride.look.program, ride.slot);
    let is_enemy = look.enemy(ride.position()).is_some_and(|enemy| Some(look.world.pool[enemy].position) == target);
    if is_enemy && ride.may_fire() && ride.rounds() > 4 { ride.tap(InputWord::BUTTON_1) } else { InputWord::NONE }
}
