//! Turning an errand into a search, and the search's result into a route.

use openrf_data::Bounded;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::world::CellId;

use crate::Computer;
use crate::chores::Chore;
use crate::errand::{Errand, post};
use crate::exploring::{ARRIVAL_SQUARED, MAX_OUTING_COST, is_stopping_place};
use crate::gunnery::Cannon;
use crate::map_reader::{Gait, MapReader, Obstacle, around};
use crate::mining::MAX_MINING_COST;
use crate::own_vehicle::OwnVehicle;
use crate::search::{Finding, RouteQuery};

/// What tracing one line of fire takes off a search's budget.
const TRACE_WORK: i32 = 12;
/// A defender stands within this many cells of its post, squared.
const POST_SQUARED: i32 = 10;

impl Computer {
    /// Starts or continues the search that the errand needs. In the bunker, searches start from the pad.
    pub(crate) fn plan(&mut self, look: MapReader, own: Option<&OwnVehicle>) {
        let Some(errand) = self.errand.filter(|errand| {
            self.route.is_none() && !matches!(errand, Errand::Launch(_) | Errand::Scuttle | Errand::LookAround)
        }) else {
            return;
        };
        let kind = match (errand, own) {
            (Errand::PlanMines, _) => return self.plan_mines(look),
            (Errand::Explore(None), Some(own)) => return self.choose_place(own),
            (Errand::Survey, _) => VehicleKind::Jeep,
            (_, Some(own)) if own.kind == VehicleKind::Helicopter => return self.plan_flight(own, errand),
            (_, Some(own)) => own.kind,
            (_, None) => self.tracked_kind(look),
        };
        let gait = if kind == VehicleKind::Jeep { Gait::Wheels } else { Gait::Tracks };
        if !self.search.is_running() {
            let start = own.filter(|_| errand != Errand::Survey).map_or(look.army().pad.cell, |own| own.body.home());
            return self.begin_search(look, errand, kind, start);
        }
        let rams = gait == Gait::Wheels && matches!(errand, Errand::Survey | Errand::Fetch(..) | Errand::Demolish(_));
        let query = RouteQuery { look, gait, shunned: &self.recovery.shunned, rams };
        let chores = &self.chores;
        let finding = self.search.advance(&query, |cell, budget| match errand {
            Errand::Scout | Errand::Demolish(_) => {
                let mut open = chores.open(look, kind);
                let chore = if rams {
                    open.find(|chore| chore.cell == cell)
                } else {
                    chore_in_range(look, kind, cell, open, budget)
                };
                chore.map(|chore| Errand::Demolish(Some(chore)))
            }
            Errand::Resupply(_, _) if look.army().pads.contains(&cell) => Some(Errand::Home),
            Errand::Defend if look.army().pads.contains(&cell) => None,
            Errand::Resupply(supply, _) => {
                let depot = around(cell, 1)
                    .find(|&near| look.depot(near, supply.service()).is_some_and(|(_, door)| door == cell));
                depot.map(|depot| Errand::Resupply(supply, Some(depot)))
            }
            Errand::LayMine(_) => Some(Errand::LayMine(Some(cell))),
            Errand::Explore(_) => is_stopping_place(look, cell).then_some(errand),
            _ => Some(errand),
        });
        match (finding, errand) {
            (Finding::Pending, _) => return,
            (Finding::Found { end, .. }, Errand::Survey) => {
                self.chores.survey(look, &self.search.route(end));
                self.errand = None;
            }
            (Finding::Nothing, Errand::Survey) => {
                self.chores.survey(look, &[]);
                self.errand = None;
            }
            (Finding::Found { cost, .. }, Errand::Scout) => self.choose_vehicle(look, Some(cost)),
            (Finding::Nothing, Errand::Scout) => self.choose_vehicle(look, None),
            (Finding::Found { cost: MAX_MINING_COST.., .. }, Errand::LayMine(_)) => self.errand = Some(Errand::Home),
            (Finding::Found { cost: MAX_OUTING_COST.., .. } | Finding::Nothing, Errand::Explore(_)) => {
                self.give_up_place()
            }
            (Finding::Found { goal, end, .. }, _) => {
                self.errand = Some(goal);
                self.route = Some(self.search.route(end));
            }
            (Finding::Nothing, Errand::Home | Errand::Resupply(..)) => self.errand = Some(Errand::Scuttle),
            (Finding::Nothing, Errand::Defend) => self.route = Some(Bounded::default()),
            (Finding::Nothing, _) => self.errand = Some(Errand::Home),
        }
        self.search.stop();
    }

    fn begin_search(&mut self, look: MapReader, errand: Errand, kind: VehicleKind, start: CellId) {
        let search = &mut self.search;
        search.begin(look, start);
        match errand {
            Errand::Survey => {
                look.flag(look.team.other()).into_iter().for_each(|flag| search.propose(CellId::at(flag), 0))
            }
            Errand::Fetch(_, cell) => search.propose(cell, 0),
            Errand::Scout | Errand::Demolish(_) => {
                let cells = if kind == VehicleKind::Jeep {
                    0
                } else {
                    Cannon::of(look.program, kind).reach.int().clamp(0, 320) / 32
                };
                self.chores.open(look, kind).for_each(|chore| search.propose(chore.cell, cells * cells));
            }
            Errand::Defend => search.propose(CellId::at(post(look, start.centre())), POST_SQUARED),
            Errand::Home | Errand::Resupply(..) => look.army().pads.iter().for_each(|&pad| search.propose(pad, 0)),
            Errand::LayMine(_) => self.minefield.spots().iter().for_each(|&spot| search.propose(spot, 0)),
            Errand::Explore(place) => place.into_iter().for_each(|place| search.propose(place, ARRIVAL_SQUARED)),
            Errand::Launch(_) | Errand::Scuttle | Errand::PlanMines | Errand::LookAround => {}
        }
        if let Errand::Resupply(supply, _) = errand {
            CellId::all()
                .filter_map(|cell| look.depot(cell, supply.service()))
                .for_each(|(_, door)| search.propose(door, 0));
        }
    }

    /// A helicopter needs no route, and cannot use a depot.
    fn plan_flight(&mut self, own: &OwnVehicle, errand: Errand) {
        let nearest =
            || self.chores.open(own.look, own.kind).min_by_key(|chore| own.position().distance(chore.cell.centre()));
        self.errand = Some(match errand {
            Errand::Demolish(None) => nearest().map_or(Errand::Home, |chore| Errand::Demolish(Some(chore))),
            Errand::Resupply(..) => Errand::Home,
            errand => errand,
        });
    }
}

/// One that can be shot from the middle of a cell.
fn chore_in_range(
    look: MapReader,
    kind: VehicleKind,
    cell: CellId,
    chores: impl Iterator<Item = Chore>,
    budget: &mut i32,
) -> Option<Chore> {
    // Firing while standing on the pad would dock.
    if look.obstacle(cell, Gait::Tracks) != Obstacle::None || look.is_brink(cell) || look.army().pads.contains(&cell) {
        return None;
    }
    let cannon = Cannon::of(look.program, kind);
    chores.filter(|chore| cell.centre().distance(chore.cell.centre()) < cannon.reach).take(4).find(|chore| {
        *budget -= TRACE_WORK;
        cannon.heading_for(look, cell.centre(), chore.cell).is_some()
    })
}
