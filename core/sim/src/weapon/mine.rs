//! Mines. They belong to nobody: a mine's team only chooses its picture.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::model::RootModel;
use openrf_data::program::sound::SoundId;

use crate::Context;
use crate::collision::Water;
use crate::context::define_key;
use crate::weapon::explosion::{self, Blast};
use crate::world::{CellId, Kind, Model, Slot, Team, World};

define_key!();

const DARK: Team = Team(0);
const ARMED: Team = Team(1);
const LIT: Team = Team(2);
const FUSE_RATE: Fix = Fix(0x2222);
const FUSE_START: Fix = Fix::from_int(5);
const FUSE_END: Fix = Fix::from_int(26);
const BLINK_PERIOD: u8 = 30;
/// Only damage above this sets a mine off.
const TOUGHNESS: Fix = Fix(0x1_8000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Mine {
    /// Grows until the mine is armed. Its whole part is how many ticks of each blink the lamp is lit for.
    #[n(0)]
    fuse: Fix,
    #[n(1)]
    blink: u8,
    #[n(2)]
    set_off: bool,
}

pub fn lay(cx: &mut Context, position: Vec3) -> Option<Slot> {
    let position = position.on_ground();
    if cx.world().water_at(cx.program(), position) == Water::Deep {
        return None;
    }
    let slot = cx.create(
        Kind::Mine(Mine { fuse: FUSE_START, ..Mine::default() }),
        Model::Root(RootModel::MineArming),
        DARK,
        position,
    )?;
    cx.play(SoundId::MINE_BEEP, slot);
    cx.cell_mut(CellId::at(position)).set_mine(true);
    Some(slot)
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let dt = cx.dt();
    let mine = cx.mine_mut(KEY, slot);
    mine.fuse += FUSE_RATE * dt;
    if mine.fuse >= FUSE_END {
        cx.set_model(slot, Model::Root(RootModel::MineArmed));
        cx.park(slot);
        cx.body_mut(slot).team = ARMED;
        return;
    }
    mine.blink = mine.blink.wrapping_add(dt as u8) % BLINK_PERIOD;
    let lamp = if i32::from(mine.blink) < mine.fuse.int() { LIT } else { DARK };
    if std::mem::replace(&mut cx.body_mut(slot).team, lamp) != lamp && lamp == LIT {
        cx.play(SoundId::MINE_BEEP, slot);
    }
}

pub(crate) fn set_off(cx: &mut Context, slot: Slot) {
    cx.mine_mut(KEY, slot).set_off = true;
    cx.destroy_later(slot);
}

pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    if cx.world().vehicle_kind(other).is_some() {
        set_off(cx, slot);
    }
}

pub(crate) fn damage(cx: &mut Context, slot: Slot, amount: Fix) {
    if amount > TOUGHNESS {
        set_off(cx, slot);
    }
}

pub(crate) fn on_destroy(cx: &mut Context, slot: Slot) {
    let body = cx.body(slot);
    if cx.mine_mut(KEY, slot).set_off {
        explosion::explode(cx, Blast::Root(RootExplosion::Mine), body.team, body.position);
    }
    let World { pool, grid, .. } = cx.world();
    let another =
        pool.in_cell(grid[body.home()]).any(|other| other != slot && matches!(pool.kind(other), Kind::Mine(_)));
    cx.cell_mut(body.home()).set_mine(another);
}
