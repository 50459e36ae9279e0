//! The unseen shot by which turrets and drones check their line of fire.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};

use super::shot::{Aim, launch_velocity};
use crate::Context;
use crate::context::define_key;
use crate::weapon::shot;
use crate::world::{CellId, Kind, Model, Slot, Team};

define_key!();

const PROBE: i32 = 3;
const STRIDE: Fix = Fix::from_int(32);

/// A probe is created, flown and removed within [`trace`], so no saved state holds one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Probe {
    #[n(0)]
    owner: Option<Slot>,
    #[n(1)]
    met_friend: bool,
    #[n(2)]
    met_anything: bool,
}

/// If the pool has no room for a probe, the previous probe's answer is given again, as in the original.
pub(crate) fn is_friend_in_the_way(cx: &mut Context, shooter: Slot, aim: Aim) -> bool {
    shot::fire(cx, shooter, PROBE, aim, Some(shooter));
    cx.world().carry_over.friend_in_line_of_fire
}

pub(super) fn trace(cx: &mut Context, number: u8, team: Team, start: Vec3, aim: Aim, owner: Option<Slot>) {
    let Some(slot) = cx.create(Kind::Probe(Probe { owner, ..Probe::default() }), Model::Shot(number), team, start)
    else {
        return;
    };
    cx.body_mut(slot).heading = aim.heading;
    let spec = &cx.program().effects.projectiles[usize::from(number)];
    let stride = launch_velocity(spec, STRIDE, aim.heading, aim.pitch);
    for _ in 0..(spec.speed * i32::from(spec.life)).0.cast_unsigned() >> 21 {
        if !cx.move_by(slot, stride) || cx.position(slot).z < Fix::ZERO || cx.probe_mut(KEY, slot).met_anything {
            break;
        }
    }
    *cx.friend_in_line_of_fire_mut(KEY) = cx.probe_mut(KEY, slot).met_friend;
    cx.abandon(slot);
}

pub(crate) fn touch_scenery(cx: &mut Context, slot: Slot, cell: CellId) {
    note_contact(cx, slot, cx.world().grid[cell].team() == cx.body(slot).team);
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    if cx.probe_mut(KEY, slot).owner != Some(other) {
        note_contact(cx, slot, cx.world().vehicle_of(cx.body(slot).team) == Some(other));
    }
}

fn note_contact(cx: &mut Context, slot: Slot, friendly: bool) {
    let probe = cx.probe_mut(KEY, slot);
    probe.met_anything = true;
    probe.met_friend |= friendly;
}
