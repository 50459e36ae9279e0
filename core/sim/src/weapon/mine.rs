//! Mines. They belong to nobody: a mine's team only chooses its picture.

use crate::prelude::*;

const DARK: Team = Team(0);
const ARMED: Team = Team(1);
const LIT: Team = Team(2);
const FUSE_RATE: Fix = Fix(0x2222);
const FUSE_START: Fix = Fix::from_int(5);
const FUSE_END: Fix = Fix::from_int(26);
const BLINK_PERIOD: u8 = 30;
/// It takes more than this to set one off.
const TOUGHNESS: Fix = Fix(0x1_8000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Mine {
    /// Also the ticks of each blink for which the lamp is lit.
    #[n(0)]
    fuse: Fix,
    #[n(1)]
    blink: u8,
    #[n(2)]
    set_off: bool,
}

impl Sim<'_> {
    pub fn lay_mine(&mut self, position: Vec3) -> Option<Slot> {
        let position = position.on_ground();
        if self.world.water_at(self.program(), position) == Water::Deep {
            return None;
        }
        let slot = self.create(
            Kind::Mine(Mine { fuse: FUSE_START, ..Mine::default() }),
            Model::Root(RootModel::MineArming),
            DARK,
            position,
        )?;
        self.play(SoundId::MINE_BEEP, slot);
        self.world.grid[CellId::at(position)].set_mine(true);
        Some(slot)
    }

    pub(crate) fn update_mine(&mut self, slot: Slot) {
        let dt = self.dt();
        let mine = self.mine(slot);
        mine.fuse += FUSE_RATE * dt;
        if mine.fuse >= FUSE_END {
            self.world.pool.set_model(slot, Model::Root(RootModel::MineArmed));
            self.world.pool.park(slot);
            self.body_mut(slot).team = ARMED;
            return;
        }
        mine.blink = mine.blink.wrapping_add(dt as u8) % BLINK_PERIOD;
        let lamp = if i32::from(mine.blink) < mine.fuse.int() { LIT } else { DARK };
        if std::mem::replace(&mut self.body_mut(slot).team, lamp) != lamp && lamp == LIT {
            self.play(SoundId::MINE_BEEP, slot);
        }
    }

    pub(crate) fn set_off_mine(&mut self, slot: Slot) {
        self.mine(slot).set_off = true;
        self.doom(slot);
    }

    pub(crate) fn mine_touches_object(&mut self, slot: Slot, other: Slot) {
        if self.world.vehicle_kind(other).is_some() {
            self.set_off_mine(slot);
        }
    }

    pub(crate) fn damage_mine(&mut self, slot: Slot, amount: Fix) {
        if amount > TOUGHNESS {
            self.set_off_mine(slot);
        }
    }

    pub(crate) fn end_mine(&mut self, slot: Slot) {
        let body = self.body(slot);
        if self.mine(slot).set_off {
            self.explode(Blast::Root(RootExplosion::Mine), body.team, body.position);
        }
        let World { pool, grid, .. } = &mut *self.world;
        let another =
            pool.in_cell(grid[body.home()]).any(|other| other != slot && matches!(pool.kind(other), Kind::Mine(_)));
        grid[body.home()].set_mine(another);
    }
}
