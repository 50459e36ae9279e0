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
use crate::map_reader::{Obstacle, square_distance};
use crate::own_vehicle::OwnVehicle;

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
    pub(crate) fn drive(&mut self, own: &OwnVehicle) -> InputWord {
        if own.kind == VehicleKind::Jeep {
            return match self.boat_switch(own) {
                Some(word) => word,
                None if self.style.quarrelsome && self.style.reckless => self.travel(own) | grenade_for_enemy(own),
                None => self.travel(own),
            };
        }
        let enemy = own.shot_at_enemy().filter(|_| own.rounds() > 0);
        let is_fleeing = self.errand == Some(Errand::Home) && own.is_badly_hurt();
        let can_stand = own.rounds() > 0 && !own.is_on_pad() && own.vehicle_state.water() != Water::Deep;
        let is_provoked = self.style.quarrelsome && own.is_under_attack();
        if let Some(shot) =
            enemy.filter(|_| can_stand && !is_fleeing && (self.errand == Some(Errand::Defend) || is_provoked))
        {
            self.recovery.note_progress(own);
            return own.stand_and_fire(shot);
        }
        let chore = if let Some(Errand::Demolish(chore)) = self.errand { chore.map(|chore| chore.cell) } else { None };
        let nearest_turret = own.look.turrets().min_by_key(|&cell| own.position().distance(cell.centre()));
        let turret =
            nearest_turret.filter(|cell| own.position().distance(cell.centre()) < TURRET_RANGE + Fix::from_int(24));
        // On the way home it fires as it goes.
        let stops_for = [turret.filter(|_| self.errand != Some(Errand::Home)), chore];
        if let Some((cell, shot)) =
            stops_for.into_iter().flatten().filter(|_| can_stand).find_map(|cell| Some((cell, own.shot_at_cell(cell)?)))
        {
            self.watch_target(own, cell);
            return own.stand_and_fire(shot);
        }
        let word = self.travel(own);
        if self.is_clearing_the_way(own) || own.kind != VehicleKind::Tank {
            return word;
        }
        let upcoming =
            chore.map(CellId::centre).filter(|&point| own.position().distance(point) < own.cannon().reach * 2);
        word | match enemy.or_else(|| own.shot_at_cell(turret?)) {
            Some(shot) => own.lay_gun(shot),
            None if self.errand == Some(Errand::LookAround) => self.look_around(own),
            None => own.slew_turret(upcoming.map_or(own.coming_heading(), |point| own.heading_to(point))),
        }
    }

    fn is_clearing_the_way(&self, own: &OwnVehicle) -> bool {
        self.route.as_ref().and_then(|route| route.last()).is_some_and(|&cell| is_in_the_way(own, cell))
    }

    fn next_leg(&mut self, own: &OwnVehicle) -> Leg {
        let Some(route) = &mut self.route else { return Leg::Waiting };
        let look = own.look;
        let position = own.position();
        while let Some(&cell) = route.last() {
            if is_in_the_way(own, cell) {
                return Leg::Blocked(cell);
            }
            let beyond = route.len().checked_sub(2).map(|index| route[index]).map(|cell| look.waypoint(cell));
            let can_skip = |beyond| {
                position.distance(beyond) < LOOK_AHEAD
                    && look.is_clear_run(position, beyond, own.gait(), &self.recovery.shunned)
            };
            let waypoint = look.waypoint(cell);
            let is_awkward =
                look.obstacle(cell, own.gait()) == Obstacle::Fixed || self.recovery.shunned.contains(&cell);
            // Cutting the corner of a cell beside a mine could set it off.
            let needs_centre = beyond.is_some() && (!is_awkward || look.is_beside_mine(cell.centre()));
            let is_reached = position.distance(waypoint) < CLOSE_ENOUGH || cell == own.body.home() && !needs_centre;
            if !is_reached && !beyond.is_some_and(can_skip) {
                return Leg::Towards(waypoint);
            }
            route.pop();
            self.recovery.note_waypoint(own);
        }
        Leg::Arrived
    }

    fn travel(&mut self, own: &OwnVehicle) -> InputWord {
        match self.next_leg(own) {
            Leg::Waiting => {
                self.recovery.note_progress(own);
                own.halt()
            }
            Leg::Towards(point) => back_out_of_ruin(own)
                .filter(|_| self.recovery.setbacks < 2)
                .unwrap_or_else(|| own.head_for(point, Fix::ONE)),
            Leg::Blocked(cell) => self.clear_the_way(own, cell),
            Leg::Arrived => self.arrive(own),
        }
    }

    fn clear_the_way(&mut self, own: &OwnVehicle, cell: CellId) -> InputWord {
        let look = own.look;
        let point = own.look.aim_point(cell);
        if own.rounds() <= 0 && look.world.grid[cell].hit_points() != 0 {
            // Going for ammunition is no use if this is on the way to it.
            let is_cut_off = matches!(self.errand, Some(Errand::Resupply(Supply::Ammunition, _) | Errand::Home));
            if is_cut_off {
                self.suffer_setback(own, Some(cell))
            } else {
                self.take_on(Errand::Resupply(Supply::Ammunition, None), own.now())
            }
            return own.halt();
        }
        let word = if own.kind == VehicleKind::Jeep {
            // A grenade goes for what the jeep last ran into.
            let is_marked =
                look.world.grenade_target(look.program, own.slot).is_some_and(|target| CellId::at(target) == cell);
            let throws =
                is_marked && own.now() - own.vehicle_state.magazines()[0].ready > GRENADE_PAUSE && !own.is_on_pad();
            let stands = is_marked || look.world.grid[cell].hit_points() == 0;
            stands.then(|| own.halt() | if throws { own.tap(InputWord::BUTTON_1) } else { InputWord::NONE })
        } else {
            own.shot_at_cell(cell).filter(|_| !own.is_on_pad()).map(|shot| own.stand_and_fire(shot))
        };
        if word.is_some() {
            self.watch_target(own, cell);
        }
        word.unwrap_or_else(|| own.head_for(point, CREEPING))
    }

    fn arrive(&mut self, own: &OwnVehicle) -> InputWord {
        let look = own.look;
        let centre = own.body.home().centre();
        let is_centred = |tolerance: Fix| square_distance(own.position(), centre) < tolerance;
        match self.errand {
            Some(Errand::Home) if own.is_on_pad() && is_centred(own.spec.docking_tolerance) => {
                return own.halt()
                    | if own.body.speed == Fix::ZERO { own.tap(InputWord::BUTTON_1) } else { InputWord::NONE };
            }
            Some(Errand::Home) if own.is_on_pad() => return own.head_for(centre, CREEPING),
            Some(Errand::Fetch(owner, cell)) if own.position().distance(cell.centre()) < Fix::from_int(64) => {
                return own.head_for(look.flag(owner).unwrap_or(centre), CREEPING);
            }
            Some(Errand::Resupply(supply, Some(depot))) => {
                if let Some((zone, _)) = look
                    .depot(depot, supply.service())
                    .filter(|_| own.position().distance(depot.centre()) < Fix::from_int(80))
                {
                    let zone_there = Placed::upright(Shape::Stored(std::slice::from_ref(zone)), depot.centre());
                    if look.world.first_hit(look.world.placed(look.program, own.slot), zone_there).is_none() {
                        return own.head_for(depot.centre() + zone.offset, CREEPING);
                    }
                    self.recovery.note_progress(own);
                    return own.halt();
                }
            }
            Some(Errand::Defend) => {
                self.recovery.note_progress(own);
                return own.halt();
            }
            Some(Errand::LayMine(Some(spot))) if own.position().distance(spot.centre()) < Fix::from_int(48) => {
                return self.lay_mine(own, spot);
            }
            Some(Errand::Explore(_)) => {
                self.take_on(Errand::LookAround, own.now());
                return own.halt();
            }
            // The line of fire was traced from the cell's very centre.
            Some(Errand::Demolish(_)) if !is_centred(Fix::from_int(2)) => return own.head_for(centre, CREEPING),
            _ => {}
        }
        self.suffer_setback(own, Some(own.body.home()));
        own.halt()
    }

    /// A jeep is a boat just while there is deep water under it or close ahead.
    fn boat_switch(&self, own: &OwnVehicle) -> Option<InputWord> {
        let look = own.look;
        let water = own.look.world.water_under(own.look.program, own.slot);
        let next = self.route.as_ref().and_then(|route| route.last()).map(|cell| cell.centre());
        let is_deep_at = |pixels| {
            next.is_some_and(|next| {
                let point = own.position() + own.heading_to(next).direction() * pixels;
                look.world.water_at(look.program, point.on_ground()) == Water::Deep
            })
        };
        let switches = match (own.vehicle_state.jeep().floats(), water) {
            (false, Water::Deep) | (true, Water::Dry) => true,
            (false, _) | (true, Water::Deep) => false,
            (true, Water::Shallow) => next.is_some() && ![8, 20, 32, 44].into_iter().any(is_deep_at),
        };
        (switches && !own.is_on_pad()).then(|| own.tap(InputWord::BUTTON_2))
    }
}

/// A flag's ruin stays solid, but running into it is how the flag is taken.
fn is_in_the_way(own: &OwnVehicle, cell: CellId) -> bool {
    match own.look.obstacle(cell, own.gait()) {
        Obstacle::Breakable(_) => true,
        Obstacle::Fixed => own.look.work(cell, own.gait()).0 > 0,
        Obstacle::None | Obstacle::Yielding => false,
    }
}

/// A jeep that turned between the posts of a flag's ruin would wedge itself, so it leaves the way that it came.
fn back_out_of_ruin(own: &OwnVehicle) -> Option<InputWord> {
    let look = own.look;
    let cell = own.body.home();
    let is_ruin = look.program.scenery(look.scenery(cell)).touch == Some(TouchHook::FlagRuin);
    is_ruin.then(|| own.steer(own.coming_heading(), -Fix::ONE))
}

fn grenade_for_enemy(own: &OwnVehicle) -> InputWord {
    let look = own.look;
    let target = own.look.world.grenade_target(own.look.program, own.slot);
    let is_enemy = look.enemy(own.position()).is_some_and(|enemy| Some(look.world.pool[enemy].position) == target);
    if is_enemy && own.may_fire() && own.rounds() > 4 { own.tap(InputWord::BUTTON_1) } else { InputWord::NONE }
}
