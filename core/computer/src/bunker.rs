//! Choosing a vehicle, and launching it.

use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::InputWord;
use openrf_sim::bunker::Mode;

use crate::Computer;
use crate::errand::Errand;
use crate::map_reader::MapReader;
use crate::style::SortieStyle;

/// What starting and landing a helicopter take, in the units of a route's cost; and each cell that it flies.
const FLIGHT_OVERHEAD: u32 = 130;
const FLIGHT_PER_CELL: u32 = 6;
/// In the order of a bay's neighbours.
const WAYS: [InputWord; 4] = [InputWord::FULL_UP, InputWord::FULL_DOWN, InputWord::FULL_LEFT, InputWord::FULL_RIGHT];

impl Computer {
    pub(crate) fn wait_in_bunker(&mut self, look: MapReader) -> InputWord {
        let screen = &look.army().screen;
        let now = look.world.now;
        // It never opens the map, but may take over from a player who did. Only a new press closes it.
        if screen.mode() == Mode::MapWindow {
            return if now.0 & 7 == 0 { InputWord::BUTTON_1 } else { InputWord::NONE };
        }
        match self.errand {
            Some(Errand::Launch(_) | Errand::Survey | Errand::Scout | Errand::PlanMines) => {}
            _ if screen.mode() != Mode::Selection => {}
            _ if self.chores.needs_survey(look) => self.take_on(Errand::Survey, now),
            _ if self.should_plan_mines(look) => self.take_on(Errand::PlanMines, now),
            _ => self.take_on(Errand::Scout, now),
        }
        self.plan(look, None);
        let Some(Errand::Launch(kind)) = self.errand else { return InputWord::NONE };
        if screen.mode() != Mode::Selection
            || now - self.since < self.strength.dawdling() + i32::from(self.style.hesitation)
            || now.0 & 7 != 0
        {
            return InputWord::NONE;
        }
        if screen.selection() == kind || !look.has_stock(kind) {
            return InputWord::BUTTON_1;
        }
        let neighbours = |kind| look.program.vehicle(kind).neighbours;
        let next_to = neighbours(screen.selection());
        let way = next_to
            .iter()
            .position(|&bay| bay == kind)
            .or_else(|| next_to.iter().position(|&bay| neighbours(bay).contains(&kind)));
        WAYS[way.unwrap_or_else(|| self.random.range(4) as usize)]
    }

    /// The tank is the faster, and shoots further.
    pub(crate) fn tracked_kind(&self, look: MapReader) -> VehicleKind {
        let is_useful = look.has_stock(VehicleKind::Tank) && self.chores.open(look, VehicleKind::Tank).next().is_some();
        if is_useful || !look.has_stock(VehicleKind::Msv) { VehicleKind::Tank } else { VehicleKind::Msv }
    }

    pub(crate) fn choose_style(&mut self, look: MapReader) {
        self.style = SortieStyle::choose(&mut self.random, look.world.players);
    }

    /// `by_land` is the cost of the route to the nearest chore, if there is one.
    pub(crate) fn choose_vehicle(&mut self, look: MapReader, by_land: Option<u32>) {
        self.choose_style(look);
        let pad = look.army().pad.cell.centre();
        let tracked = self.tracked_kind(look);
        let distances = self
            .chores
            .open(look, VehicleKind::Helicopter)
            .map(|chore| pad.distance(chore.cell.centre()).int().unsigned_abs() / 32);
        let by_air = distances
            .min()
            .map(|cells| (FLIGHT_OVERHEAD + FLIGHT_PER_CELL * cells) * u32::from(self.style.fear_of_flying) / 16);
        let options = [(by_land, tracked), (by_air, VehicleKind::Helicopter)];
        let fighter = options
            .into_iter()
            .filter_map(|(cost, kind)| Some((cost?, kind)))
            .filter(|&(_, kind)| look.has_stock(kind))
            .min_by_key(|&(cost, _)| cost);
        self.chores.falls_to_jeep = fighter.is_none();
        if self.chores.falls_to_jeep
            && self.chores.open(look, VehicleKind::Jeep).next().is_none()
            && look.flag(look.team.other()).is_none()
        {
            self.chores.try_everything_again();
        }
        let kind = if !look.has_stock(VehicleKind::Jeep) {
            [VehicleKind::Helicopter, VehicleKind::Tank]
                .into_iter()
                .find(|&kind| look.has_stock(kind))
                .unwrap_or(VehicleKind::Msv)
        } else if !self.dares_to_attack(look) || fighter.is_none() && !self.dares_to_fetch(look) {
            self.vehicle_to_try(look)
        } else {
            fighter.filter(|_| !self.should_rescue_flag(look)).map_or(VehicleKind::Jeep, |(_, kind)| kind)
        };
        self.errand = Some(Errand::Launch(kind));
    }
}
