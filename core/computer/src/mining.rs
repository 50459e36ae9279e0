//! Laying mines on the ways by which the enemy will come for its flag.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Bounded, Players};
use openrf_sim::InputWord;
use openrf_sim::collision::Water;
use openrf_sim::scenery::number;
use openrf_sim::world::CellId;

use crate::Computer;
use crate::errand::Errand;
use crate::map_reader::{Gait, MINE_BERTH, MapReader, around, separation_squared, square_distance};
use crate::own_vehicle::OwnVehicle;
use crate::search::{Finding, RouteQuery};

const MINES_A_SORTIE: usize = 4;
/// Mines go on the last so many cells of the enemy's route.
const APPROACH_CELLS: usize = 14;
/// In cells and squared: room to drive between two mines, and between a mine and a pad.
const SPACING_SQUARED: i32 = 9;
/// It guards the flag building nearest its pad, and others that are up to so many cells farther off.
const DETOUR_CELLS: i32 = 10;
/// It gives up the spots that are left if the route to the nearest costs this much, which is about half a minute.
pub const MAX_MINING_COST: u32 = 380;
/// A mine this close to the middle of its cell leaves the cells around it safe to drive through.
const ACCURACY: Fix = Fix::from_int(2);
const CREEPING: Fix = Fix(0xa000);

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Minefield {
    /// Where this sortie has still to lay one.
    #[n(0)]
    spots: Bounded<CellId, MINES_A_SORTIE>,
    /// The last thing that it planned mines for. Each gets one sortie.
    #[n(1)]
    guarded: Option<Guarded>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(index_only)]
enum Guarded {
    #[n(0)]
    FlagBuildings,
    #[n(1)]
    ExposedFlag,
}

impl Guarded {
    fn at_present(look: MapReader) -> Guarded {
        if look.flag(look.team).is_some() { Guarded::ExposedFlag } else { Guarded::FlagBuildings }
    }
}

impl Minefield {
    pub fn spots(&self) -> &[CellId] {
        &self.spots
    }

    pub fn cross_off(&mut self, spot: CellId) {
        self.spots.retain(|other| *other != spot);
    }

    pub fn abandon(&mut self) {
        self.spots.clear();
    }

    /// Takes up to `count` spots from the enemy's route, which runs from its goal backwards.
    fn add_approach(&mut self, look: MapReader, route: impl Iterator<Item = CellId>, count: usize) {
        let wanted = (self.spots.len() + count).min(MINES_A_SORTIE);
        for cell in route.take(APPROACH_CELLS) {
            let pads = look.world.armies.iter().flat_map(|army| army.pads.iter());
            let is_apart = pads.chain(self.spots()).all(|&other| separation_squared(cell, other) >= SPACING_SQUARED);
            if self.spots.len() < wanted && is_apart && has_way_round(look, cell) {
                self.spots.push(cell);
            }
        }
    }
}

/// A mine destroys whoever touches it, so one in a gate or on a bridge would shut its own side in.
fn has_way_round(look: MapReader, spot: CellId) -> bool {
    let is_passable = |cell| look.is_open(cell, Gait::Wheels) && !look.is_brink(cell);
    look.depth(spot) == Water::Dry
        && around(spot, 1).all(is_passable)
        && around(spot, 2).all(|cell| !look.world.grid[cell].has_mine())
}

/// Its exposed flag, or else the nearer of the buildings that may hide it.
fn cells_to_guard(look: MapReader<'_>) -> impl Iterator<Item = CellId> {
    let flag = look.flag(look.team).map(CellId::at);
    let sites = look.world.grid.flag_sites(look.team).iter().copied();
    let standing = sites.filter(move |&site| flag.is_none() && look.scenery(site) == number::FLAG_BUILDING);
    let from_pad = move |site| separation_squared(site, look.army().pad.cell).isqrt();
    let nearest = standing.clone().map(from_pad).min().unwrap_or(0);
    standing.filter(move |&site| from_pad(site) <= nearest + DETOUR_CELLS).chain(flag)
}

impl Computer {
    /// Once the enemy's flag shows, fetching it is the better use of the time.
    pub(crate) fn should_plan_mines(&self, look: MapReader) -> bool {
        let has_means = look.has_stock(VehicleKind::Msv) && look.army().mine_reserve > 0;
        look.world.players == Players::Two
            && self.strength.is_trained()
            && has_means
            && self.minefield.guarded < Some(Guarded::at_present(look))
            && look.flag(look.team.other()).is_none()
            && !self.should_rescue_flag(look)
    }

    /// In the bunker: works out the routes that the enemy's jeep would take, and chooses spots on them.
    pub(crate) fn plan_mines(&mut self, look: MapReader) {
        let as_enemy = MapReader::new(look.world, look.program, look.team.other());
        if !self.search.is_running() {
            self.minefield.abandon();
            self.search.begin(as_enemy, as_enemy.army().pad.cell);
            return cells_to_guard(look).for_each(|cell| self.search.propose(cell, 0));
        }
        let query = RouteQuery { look: as_enemy, gait: Gait::Wheels, shunned: &[], rams: true };
        match self.search.advance(&query, |_, _| Some(())) {
            Finding::Pending => {}
            // The same search goes on to the next building.
            Finding::Found { end, .. } => {
                let share = MINES_A_SORTIE.div_ceil(cells_to_guard(look).count().max(1));
                self.minefield.add_approach(look, self.search.trail(end), share);
            }
            Finding::Nothing => {
                self.minefield.guarded = Some(Guarded::at_present(look));
                self.drop_errand();
                if !self.minefield.spots.is_empty() {
                    self.choose_style(look);
                    self.errand = Some(Errand::Launch(VehicleKind::Msv));
                }
            }
        }
    }

    /// The mine-laying that an MSV has still to do.
    pub(crate) fn mining_errand(&self, own: &OwnVehicle) -> Option<Errand> {
        let has_mines = own.kind == VehicleKind::Msv && own.vehicle_state.magazines()[1].rounds > 0;
        (has_mines && !self.minefield.spots.is_empty()).then_some(Errand::LayMine(None))
    }

    /// Creeps to the middle of the spot and drops a mine there.
    pub(crate) fn lay_mine(&self, own: &OwnVehicle, spot: CellId) -> InputWord {
        let (way, offset) = (own.body.heading.direction(), own.spec.weapons[1].offset);
        let target = spot.centre() - Vec3::new(way.x * offset.x, way.y * offset.y, Fix::ZERO);
        if square_distance(own.position(), target) > ACCURACY {
            return own.head_for(target, CREEPING);
        }
        own.halt() | InputWord::BUTTON_3
    }

    /// A new mine takes a moment to arm, which is too short to turn round in, so the MSV drives straight on.
    /// Gives the input until it is clear, whatever else is going on.
    pub(crate) fn leave_new_mine(&mut self, own: &OwnVehicle) -> Option<InputWord> {
        let Some(Errand::LayMine(Some(spot))) = self.errand else { return None };
        let mine = own.look.mines_in(spot).next()?;
        self.recovery.note_progress(own);
        // Any farther, and a wall beyond the next cell could stop it from turning.
        if square_distance(own.position(), mine) < MINE_BERTH + ACCURACY {
            return Some(InputWord::FULL_UP);
        }
        self.minefield.cross_off(spot);
        // A faster vehicle is waiting for the attack.
        let is_finished = self.mining_errand(own).is_none();
        self.take_on(if is_finished { Errand::Home } else { Errand::LayMine(None) }, own.now());
        Some(own.halt())
    }
}
