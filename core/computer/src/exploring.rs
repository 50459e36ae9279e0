//! How a Recruit spends the start of a battle: like any beginner, it tries the vehicles and gets to know the island.

use openrf_data::Players;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::world::CellId;
use openrf_sim::{InputWord, Tick};

use crate::errand::Errand;
use crate::map_reader::{Gait, MapReader, separation_squared};
use crate::own_vehicle::OwnVehicle;
use crate::{Computer, Strength};

const MINUTE: i32 = 3750;
/// When it first attacks the flag buildings, and when it first risks a jeep for the flag.
const DARES_TO_ATTACK: Tick = Tick(6 * MINUTE);
const DARES_TO_FETCH: Tick = Tick(10 * MINUTE);
/// It stops for so long at each place, which is too short to bring a drone.
pub const LOOK_AROUND_TICKS: i32 = 110;
/// A place is this many cells at most to either side of the line between the pads.
const STRAY_CELLS: i32 = 14;
/// It has arrived within this many cells of a place, squared.
pub const ARRIVAL_SQUARED: i32 = 10;
/// It gives up a place whose route costs more, such as one behind a mine.
pub const MAX_OUTING_COST: u32 = 900;
/// After one place in so many it goes home for another vehicle.
const PLACES_A_SORTIE: i32 = 7;

impl Computer {
    /// Against towers alone there is nobody to give time to.
    fn hesitates_until(&self, time: Tick, look: MapReader) -> bool {
        self.strength == Strength::Recruit && look.world.players == Players::Two && look.world.now < time
    }

    pub(crate) fn dares_to_attack(&self, look: MapReader) -> bool {
        !self.hesitates_until(DARES_TO_ATTACK, look)
    }

    pub(crate) fn dares_to_fetch(&self, look: MapReader) -> bool {
        !self.hesitates_until(DARES_TO_FETCH, look)
    }

    /// Mostly the tank. A jeep is too easily lost, and is taken only if there is nothing else.
    pub(crate) fn vehicle_to_try(&mut self, look: MapReader) -> VehicleKind {
        use VehicleKind::{Helicopter, Jeep, Msv, Tank};
        let first = self.random.range(4) as usize;
        let kinds = [Tank, Tank, Helicopter, Msv].into_iter().cycle().skip(first).take(4);
        kinds.into_iter().find(|&kind| look.has_stock(kind)).unwrap_or(Jeep)
    }

    /// Somewhere on its own half of the map, or home. It leaves the errand as it is if the draw is no good.
    pub(crate) fn choose_place(&mut self, own: &OwnVehicle) {
        let look = own.look;
        let [home, enemy] = [look.team, look.team.other()].map(|team| look.world.army(team).pad.cell.centre());
        let along = Fix(self.random.range(Fix::HALF.0));
        let [x, y] = [(); 2].map(|()| 32 * (self.random.range(2 * STRAY_CELLS + 1) - STRAY_CELLS));
        let place = CellId::at(home + (enemy - home) * along + Vec3::pixels(x, y, 0));
        if !is_stopping_place(look, place) || separation_squared(place, own.body.home()) <= 4 * ARRIVAL_SQUARED {
            return;
        }
        let has_seen_enough = !own.is_on_pad() && self.random.range(PLACES_A_SORTIE) == 0;
        self.errand = Some(if has_seen_enough { Errand::Home } else { Errand::Explore(Some(place)) });
    }

    /// It mostly thinks of another. Now and then it goes home, as a different vehicle may get farther.
    pub(crate) fn give_up_place(&mut self) {
        self.errand = Some(if self.random.range(PLACES_A_SORTIE) == 0 { Errand::Home } else { Errand::Explore(None) });
    }

    /// A tank swings its turret from side to side.
    pub(crate) fn look_around(&self, own: &OwnVehicle) -> InputWord {
        let side = if own.now() - self.since < LOOK_AROUND_TICKS / 3 { -Angle::QUARTER } else { Angle::QUARTER };
        own.slew_turret(own.body.heading + side)
    }
}

/// Open land, clear of mines and pads.
pub fn is_stopping_place(look: MapReader, cell: CellId) -> bool {
    let mut pads = look.world.armies.iter().flat_map(|army| army.pads.iter());
    look.is_open(cell, Gait::Tracks)
        && look.mine_near(cell.centre()).is_none()
        && pads.all(|&pad| separation_squared(pad, cell) > ARRIVAL_SQUARED)
}
