//! Which building a flag is in, and its coming out.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::model::RootModel;
use openrf_data::program::sound::SoundId;

use super::{Flag, KEY};
use crate::Context;
use crate::scenery::number;
use crate::world::{CellId, Kind, Model, Slot, Team, World};

/// The camera of an enemy within this distance glances at a flag as it appears.
const GLANCE_RANGE: Fix = Fix::from_int(320);

/// Called when a flag building falls. If the flag was in it, the flag comes out, or moves to another building while
/// no more than half of them have fallen.
pub(crate) fn search_flag_building(cx: &mut Context, cell: CellId, team: Team) {
    if !Team::BOTH.contains(&team) || cx.world().flag_of(team).is_some() {
        return;
    }
    let left = cx.world().army(team).buildings_until_flag.saturating_sub(1);
    *cx.buildings_until_flag_mut(KEY, team) = left;
    if cx.world().army(team).hiding_cell == Some(cell) && !(left >= 0 && hide(cx, team, Some(cell))) {
        reveal(cx, team, cell.centre());
    }
}

/// Says whether there was a building to hide it in. One that is already burning still counts, as in the original.
fn hide(cx: &mut Context, team: Team, fallen: Option<CellId>) -> bool {
    let count = intact_sites(cx.world(), team, fallen).count();
    if count == 0 {
        return false;
    }
    let choice = cx.random_below(count as i32) as usize;
    let site = intact_sites(cx.world(), team, fallen).nth(choice);
    *cx.hiding_cell_mut(KEY, team) = site;
    true
}

/// Hides a team's flag again. With no building left to hide in, it is put down where one stood.
pub(crate) fn send_home(cx: &mut Context, team: Team) {
    cx.play(SoundId::CHIME, None);
    let hidden = hide(cx, team, None);
    let Some(flag) = cx.world().flag_of(team) else { return };
    if hidden {
        cx.destroy_later(flag);
        *cx.flag_id_mut(KEY, team) = None;
        return;
    }
    let choice = cx.random_below(cx.world().grid.flag_sites(team).len() as i32);
    if let Some(&site) = cx.world().grid.flag_sites(team).get(choice as usize) {
        cx.body_mut(flag).position = site.centre();
        cx.link(flag);
    }
}

pub fn reveal(cx: &mut Context, team: Team, position: Vec3) -> Option<Slot> {
    let slot = cx.create(Kind::Flag(Flag::new(cx.now())), Model::Root(RootModel::FlagStanding), team, position)?;
    cx.body_mut(slot).heading = Angle::EAST;
    *cx.flag_id_mut(KEY, team) = Some(cx.body(slot).id);
    *cx.flag_dry_position_mut(KEY, team) = position;
    cx.music_signals().flag_found = true;
    let finder = team.other();
    if cx.world().vehicle_of(finder).is_some_and(|vehicle| cx.position(vehicle).distance(position) < GLANCE_RANGE) {
        cx.camera_mut(finder).show_flag(slot);
    }
    Some(slot)
}

fn intact_sites(world: &World, team: Team, fallen: Option<CellId>) -> impl Iterator<Item = CellId> {
    let sites = world.grid.flag_sites(team).iter().copied();
    sites.filter(move |&site| Some(site) != fallen && world.grid[site].scenery() == number::FLAG_BUILDING)
}
