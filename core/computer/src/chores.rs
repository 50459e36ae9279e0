//! What has to be destroyed: first flag buildings, and then whatever would stop a jeep from fetching the flag.

use minicbor::{Decode, Encode};
use openrf_data::Bounded;
use openrf_data::math::Vec3;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::scenery::number;
use openrf_sim::world::CellId;

use crate::map_reader::{Gait, MapReader, Obstacle, separation_squared};
use crate::search::DANGER_SQUARED;

const MAX_CHORES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Chore {
    #[n(0)]
    pub cell: CellId,
    #[n(1)]
    pub job: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Job {
    /// Open a flag building, to see whether the flag is in it.
    #[n(0)]
    Search,
    #[n(1)]
    Disarm,
    /// Knock it down as far as it goes.
    #[n(2)]
    Raze,
    /// Only the helicopter's missiles can.
    #[n(3)]
    Demine,
}

impl Chore {
    pub fn is_done(self, look: MapReader) -> bool {
        let here = look.world.grid[self.cell];
        match self.job {
            Job::Search => here.scenery() != number::FLAG_BUILDING || here.hit_points() == 0,
            Job::Disarm => !look.is_hostile_tower(self.cell),
            Job::Raze => look.work(self.cell, Gait::Wheels).0 == 0,
            Job::Demine => !here.has_mine(),
        }
    }

    pub fn aim_point(self, look: MapReader) -> Vec3 {
        look.mines_in(self.cell).next().filter(|_| self.job == Job::Demine).unwrap_or_else(|| look.aim_point(self.cell))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Chores {
    /// Where the flag lay when the jeep's route was surveyed.
    #[n(0)]
    surveyed: Option<CellId>,
    #[n(1)]
    for_jeep: Bounded<Chore, MAX_CHORES>,
    /// What it has tried in vain, and with what.
    #[n(2)]
    given_up: Bounded<(CellId, VehicleKind), 16>,
    /// No tank, MSV or helicopter can get at what is left.
    #[n(3)]
    pub falls_to_jeep: bool,
}

impl Chores {
    pub fn needs_survey(&self, look: MapReader) -> bool {
        look.flag(look.team.other()).is_some_and(|flag| self.surveyed != Some(CellId::at(flag)))
    }

    pub fn forget_survey(&mut self) {
        self.surveyed = None;
    }

    /// Lists what stands on the jeep's route, from the flag back, and the towers that cover it.
    pub fn survey(&mut self, look: MapReader, route: &[CellId]) {
        self.surveyed = look.flag(look.team.other()).map(CellId::at);
        self.for_jeep.clear();
        let on_route = route.iter().filter_map(|&cell| match look.obstacle(cell, Gait::Wheels) {
            // The jeep's own grenades will do for plants.
            Obstacle::Breakable(2..) | Obstacle::Fixed => Some(Chore { cell, job: Job::Raze }),
            _ => look.mine_near(cell.centre()).map(|cell| Chore { cell, job: Job::Demine }),
        });
        let towers =
            CellId::all().filter(|&cell| look.world.grid[cell].hit_points() != 0 && look.is_hostile_tower(cell));
        let covering =
            towers.filter(|&tower| route.iter().any(|&cell| separation_squared(tower, cell) <= DANGER_SQUARED));
        self.for_jeep.extend(on_route.chain(covering.map(|cell| Chore { cell, job: Job::Disarm })).take(MAX_CHORES));
    }

    /// Those that this kind of vehicle can do.
    pub fn open<'a>(&'a self, look: MapReader<'a>, kind: VehicleKind) -> impl Iterator<Item = Chore> + 'a {
        let (sites, for_jeep) = match look.flag(look.team.other()) {
            None => (look.world.grid.flag_sites(look.team.other()), &[][..]),
            Some(_) => (&[][..], &self.for_jeep[..]),
        };
        let searches = sites.iter().map(|&cell| Chore { cell, job: Job::Search });
        searches.chain(for_jeep.iter().copied()).filter(move |chore| {
            let is_equipped = chore.job != Job::Demine || kind == VehicleKind::Helicopter;
            is_equipped && !chore.is_done(look) && !self.given_up.contains(&(chore.cell, kind))
        })
    }

    pub fn give_up(&mut self, cell: CellId, kind: VehicleKind) {
        if self.given_up.is_full() {
            self.given_up.remove(0);
        }
        self.given_up.push((cell, kind));
    }

    pub fn try_everything_again(&mut self) {
        self.given_up.clear();
    }
}
