//! Which building a flag is in, and its coming out.

use super::flag::Flag;
use crate::prelude::*;
use crate::scenery::number;

/// The camera of an enemy within this distance glances at a flag as it appears.
const GLANCE_RANGE: Fix = Fix::from_int(320);

impl Sim<'_> {
    /// For a flag building that has just fallen. The flag slips away until half of them have.
    pub(crate) fn search_flag_building(&mut self, cell: CellId, team: Team) {
        if !Team::BOTH.contains(&team) || self.world.flag_of(team).is_some() {
            return;
        }
        let army = self.world.army_mut(team);
        army.reprieves = army.reprieves.saturating_sub(1);
        if army.hiding_cell == Some(cell) && !(army.reprieves >= 0 && self.hide_flag(team, Some(cell))) {
            self.reveal_flag(team, cell.centre());
        }
    }

    /// Says whether there was a building to hide it in. One that is already burning still counts, as in the original.
    fn hide_flag(&mut self, team: Team, fallen: Option<CellId>) -> bool {
        let World { grid, lasting, .. } = &mut *self.world;
        let mut intact = grid
            .flag_sites(team)
            .iter()
            .copied()
            .filter(|&site| Some(site) != fallen && grid[site].scenery() == number::FLAG_BUILDING);
        let count = intact.clone().count();
        if count == 0 {
            return false;
        }
        let site = intact.nth(lasting.random.range(count as i32) as usize);
        self.world.army_mut(team).hiding_cell = site;
        true
    }

    /// With no building left to hide in, the flag is put down where one stood.
    pub(crate) fn return_flag(&mut self, team: Team) {
        self.play(SoundId::CHIME, None);
        let hidden = self.hide_flag(team, None);
        let Some(flag) = self.world.flag_of(team) else { return };
        if hidden {
            self.doom(flag);
            self.world.army_mut(team).flag = None;
            return;
        }
        let choice = self.range(self.world.grid.flag_sites(team).len() as i32);
        if let Some(&site) = self.world.grid.flag_sites(team).get(choice as usize) {
            self.body_mut(flag).position = site.centre();
            self.world.link(flag);
        }
    }

    pub fn reveal_flag(&mut self, team: Team, position: Vec3) -> Option<Slot> {
        let slot =
            self.create(Kind::Flag(Flag::new(self.now())), Model::Root(RootModel::FlagStanding), team, position)?;
        self.body_mut(slot).heading = Angle::EAST;
        let id = self.body(slot).id;
        let army = self.world.army_mut(team);
        (army.flag, army.flag_dry_position) = (Some(id), position);
        self.signals.flag_found = true;
        let finder = team.other();
        if self.world.vehicle_of(finder).is_some_and(|vehicle| self.position(vehicle).distance(position) < GLANCE_RANGE)
        {
            self.world.army_mut(finder).camera.show_flag(slot);
        }
        Some(slot)
    }
}
