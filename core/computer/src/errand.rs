//! Deciding what to do next.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::shape::Service;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::scenery::number;
use openrf_sim::world::CellId;
use openrf_sim::{Team, Tick};

use crate::Computer;
use crate::chores::Chore;
use crate::exploring::LOOK_AROUND_TICKS;
use crate::map_reader::{Gait, MapReader};
use crate::own_vehicle::OwnVehicle;

/// On the ground it goes after a jeep within this distance.
const CHASING_RANGE: Fix = Fix::from_int(320);
/// A route to something that moves goes stale.
const PURSUIT_TICKS: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Errand {
    /// Find the way that the jeep will take, to know what must be cleared.
    #[n(0)]
    Survey,
    /// In the bunker: find out whether the work can be reached over land.
    #[n(1)]
    Scout,
    #[n(2)]
    Launch(#[n(0)] VehicleKind),
    /// The search chooses the chore.
    #[n(3)]
    Demolish(#[n(0)] Option<Chore>),
    /// With the flag's team, and its cell.
    #[n(4)]
    Fetch(#[n(0)] Team, #[n(1)] CellId),
    /// The search chooses the depot, or finds that home is nearer.
    #[n(5)]
    Resupply(#[n(0)] Supply, #[n(1)] Option<CellId>),
    #[n(6)]
    Home,
    /// Go after the enemy, or stand by the flag until he comes.
    #[n(7)]
    Defend,
    /// It cannot get home.
    #[n(8)]
    Scuttle,
    /// In the bunker: choose where mines should go.
    #[n(9)]
    PlanMines,
    /// The search chooses the spot.
    #[n(10)]
    LayMine(#[n(0)] Option<CellId>),
    /// A Recruit's drive to some place, once it has chosen one.
    #[n(11)]
    Explore(#[n(0)] Option<CellId>),
    /// A Recruit's pause when it gets there.
    #[n(12)]
    LookAround,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Supply {
    #[n(0)]
    Fuel,
    #[n(1)]
    Ammunition,
}

impl Supply {
    pub fn service(self) -> Service {
        if self == Supply::Fuel { Service::Fuel } else { Service::Ammunition }
    }
}

impl Computer {
    pub(crate) fn drop_errand(&mut self) {
        self.errand = None;
        self.replan();
    }

    pub(crate) fn replan(&mut self) {
        self.route = None;
        self.search.stop();
    }

    pub(crate) fn take_on(&mut self, errand: Errand, now: Tick) {
        self.replan();
        self.errand = Some(errand);
        self.since = now;
        self.recovery.setbacks = 0;
    }

    pub(crate) fn review_errand(&mut self, own: &OwnVehicle) {
        let wanted =
            if own.kind == VehicleKind::Jeep { self.errand_for_jeep(own) } else { self.errand_for_fighter(own) };
        let goes_on = match (self.errand, wanted) {
            (Some(Errand::Scuttle), _) | (Some(Errand::Demolish(None)), Errand::Demolish(_)) => true,
            (Some(Errand::Demolish(Some(chore))), Errand::Demolish(_)) => !chore.is_done(own.look),
            (Some(Errand::Defend), Errand::Defend) => {
                own.now() - self.since < PURSUIT_TICKS || self.search.is_running()
            }
            (Some(Errand::LayMine(_)), Errand::LayMine(_)) | (Some(Errand::Explore(_)), Errand::Explore(_)) => true,
            (Some(Errand::LookAround), Errand::Explore(_)) => own.now() - self.since < LOOK_AROUND_TICKS,
            (current, _) => current == Some(wanted),
        };
        if !goes_on {
            self.take_on(wanted, own.now());
        }
    }

    /// A supply run that is under way or due.
    fn supply_run(&self, own: &OwnVehicle) -> Option<Errand> {
        match self.errand {
            Some(Errand::Resupply(supply, _)) if !own.is_full(supply) => self.errand,
            Some(Errand::Home) => None,
            _ => own.is_low_on_fuel().then_some(Errand::Resupply(Supply::Fuel, None)),
        }
    }

    fn errand_for_jeep(&self, own: &OwnVehicle) -> Errand {
        let look = own.look;
        let world = own.look.world;
        let fetch = |owner| look.flag(owner).map(|flag| Errand::Fetch(owner, CellId::at(flag)));
        if Team::BOTH.into_iter().any(|owner| world.carries(own.slot, owner)) {
            return self
                .supply_run(own)
                .filter(|run| matches!(run, Errand::Resupply(Supply::Fuel, _)))
                .unwrap_or(Errand::Home);
        }
        if self.errand == Some(Errand::Home) {
            return Errand::Home;
        }
        if !self.dares_to_fetch(look) {
            let outing = if own.must_run_from_drone() { Errand::Home } else { Errand::Explore(None) };
            return self.supply_run(own).unwrap_or(outing);
        }
        // A drone misses a jeep that keeps moving, so it drops whatever it would have to stand still for.
        if own.must_run_from_drone() {
            return fetch(look.team.other())
                .filter(|_| matches!(self.errand, Some(Errand::Fetch(..))))
                .unwrap_or(Errand::Home);
        }
        let rescue = fetch(look.team).filter(|_| self.should_rescue_flag(look));
        let search = (self.chores.falls_to_jeep && self.chores.open(look, own.kind).next().is_some())
            .then_some(Errand::Demolish(None));
        self.supply_run(own).or(fetch(look.team.other())).or(rescue).or(search).unwrap_or(Errand::Home)
    }

    /// A flag that is brought home is hidden anew, which is worth the trip to a player who is behind.
    pub(crate) fn should_rescue_flag(&self, look: MapReader) -> bool {
        let world = look.world;
        let Some(flag) = world.flag_of(look.team).map(|flag| world.pool[flag]) else { return false };
        let can_hide =
            world.grid.flag_sites(look.team).iter().any(|&site| world.grid[site].scenery() == number::FLAG_BUILDING);
        let lies_free = flag.parent().is_none() && look.work(flag.home(), Gait::Wheels).0 == 0;
        let jeeps_to_spare = look.army().stock[VehicleKind::Jeep as usize] > 2;
        self.strength.is_trained() && can_hide && lies_free && jeeps_to_spare && look.flag(look.team.other()).is_none()
    }

    fn errand_for_fighter(&self, own: &OwnVehicle) -> Errand {
        let look = own.look;
        let is_armed = own.rounds() > 0;
        if is_armed && self.should_chase(own) {
            return Errand::Defend;
        }
        if self.errand == Some(Errand::Home) || own.is_badly_hurt() && !self.style.reckless || own.must_run_from_drone()
        {
            return Errand::Home;
        }
        if let Some(run) = self.supply_run(own) {
            return run;
        }
        if let Some(mining) = self.mining_errand(own) {
            return mining;
        }
        if look.has_stock(VehicleKind::Jeep) && self.chores.needs_survey(look) {
            return Errand::Survey;
        }
        let work = if look.has_stock(VehicleKind::Jeep) {
            self.chores
                .open(look, own.kind)
                .next()
                .filter(|_| self.dares_to_attack(look))
                .map(|_| Errand::Demolish(None))
        } else {
            Some(Errand::Defend)
        };
        match work {
            Some(_) if !is_armed => Errand::Resupply(Supply::Ammunition, None),
            Some(work) => work,
            None if self.dares_to_fetch(look) => Errand::Home,
            None => Errand::Explore(None),
        }
    }

    fn should_chase(&self, own: &OwnVehicle) -> bool {
        let look = own.look;
        let world = own.look.world;
        let Some(jeep) =
            look.enemy(own.position()).filter(|&enemy| world.vehicle_kind(enemy) == Some(VehicleKind::Jeep))
        else {
            return false;
        };
        let can_catch =
            own.kind == VehicleKind::Helicopter || own.position().distance(world.pool[jeep].position) < CHASING_RANGE;
        self.strength.is_trained() && can_catch && look.flag(look.team).is_some() && !own.is_low_on_fuel()
    }
}

/// Where a defender wants to be.
pub fn post(look: MapReader, from: Vec3) -> Vec3 {
    let enemy = look.enemy(from).map(|enemy| look.world.pool[enemy].position);
    let building = || look.world.grid.flag_sites(look.team).first().map(|site| site.centre());
    enemy.or(look.flag(look.team)).or_else(building).unwrap_or(from)
}
