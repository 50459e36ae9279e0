//! What the waking field does: towers in it become turrets, and turrets in it stay awake.

use openrf_data::program::model::DepthHook;
use openrf_data::{Bounded, Program};

use super::Walk;
use super::actor_from_object::visible_model;
use super::keeping::has_expired;
use super::parts::{model_parts, scenery_parts};
use super::record::{EvictedRemains, WokenTower};
use crate::enemy::turret;
use crate::world::{CellId, Kind, List, POOL_SIZE};
use crate::{Sim, Team, Tick, World};

/// North to south and west to east, since each takes a slot and a random draw.
pub(super) fn wake_towers(sim: &mut Sim, viewer: Team, walk: &Walk) {
    if sim.world.vehicle_of(viewer).is_none() {
        return;
    }
    let program = sim.program();
    for row in walk.rows.iter() {
        for cell in row.columns().filter_map(|column| CellId::new(column, row.number)) {
            let contents = sim.world.grid[cell];
            let scenery = contents.scenery();
            let has_gun =
                || scenery_parts(program, scenery, contents).any(|(_, part)| part.depth == Some(DepthHook::TowerGun));
            if scenery == 0 || contents.team() == viewer || !has_gun() {
                continue;
            }
            let evicted = next_to_be_evicted(sim.world, viewer);
            if let Some(turret) = turret::wake(&mut sim.context(), cell, viewer) {
                sim.world.seeing.note_waking(WokenTower { viewer, cell, scenery, turret }, evicted);
            }
        }
    }
}

/// The remains whose slot a new object would take.
fn next_to_be_evicted(world: &World, viewer: Team) -> Option<EvictedRemains> {
    let pool = &world.pool;
    let slot = pool.front(List::Recycle).filter(|_| pool.front(List::Free).is_none())?;
    let Kind::Remains(remains) = pool.kind(slot) else { return None };
    let body = &pool[slot];
    // The view that evicts them can no longer find out when they were last seen, and takes it to be tick 0.
    let last_seen = |team| if team == viewer { Tick(0) } else { remains.last_seen() };
    Some(EvictedRemains {
        viewer,
        id: body.id,
        model: remains.shown(),
        position: body.position,
        heading: body.heading,
        bias: body.bias,
        team: body.team,
        expired: Team::BOTH.map(|team| has_expired(remains, last_seen(team), world.now)),
    })
}

/// Tells the turrets in the field that they were seen, and counts those of other teams.
pub(super) fn watch_turrets(program: &Program, world: &mut World, viewer: Team, walk: &Walk) {
    let mut turrets = Bounded::<_, POOL_SIZE>::default();
    let pool = &mut world.pool;
    turrets.extend(pool.list(List::Active).filter(|&slot| matches!(pool.kind(slot), Kind::Turret(_))));
    let mut hostile = 0;
    for &slot in turrets.iter() {
        let position = pool[slot].position;
        let Some(model) = walk.stop_at(position).and_then(|_| visible_model(program, pool.model(slot))) else {
            continue;
        };
        hostile += u16::from(pool[slot].team != viewer && !CellId::at(position).is_outside());
        let shows_gun = model_parts(program, Some(model)).any(|(_, part)| part.depth == Some(DepthHook::TowerGun));
        if let (Kind::Turret(turret), true) = (pool.kind_mut(slot), shows_gun) {
            turret.mark_seen();
        }
    }
    world.army_mut(viewer).turrets_in_view = hostile;
}
