//! Burnt-out hulks and fallen soldiers: pictures that stay until they have been out of sight for a while.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Vec3};
use openrf_data::program::model::RootModel;

use crate::Context;
use crate::fields::getters;
use crate::world::{Kind, Model, Slot, Team, Tick};

const LEAST_LIFE: i32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Remains {
    /// Only its first part is drawn.
    #[n(0)]
    shown: Model,
    /// It stays at least until this time.
    #[n(1)]
    expiry: Tick,
    /// After `expiry`, it is removed on coming back into view if it was out of sight for more ticks than this.
    #[n(2)]
    linger: i32,
    #[n(3)]
    last_seen: Tick,
}

getters!(Remains { shown: Model, expiry: Tick, linger: i32, last_seen: Tick });

impl Remains {
    pub(crate) fn mark_seen(&mut self, now: Tick) {
        self.last_seen = now;
    }
}

pub fn create(cx: &mut Context, team: Team, position: Vec3, shown: Model, linger: i32) -> Option<Slot> {
    let remains = Remains { shown, expiry: cx.now() + LEAST_LIFE, linger, last_seen: cx.now() };
    let slot = cx.create(Kind::Remains(remains), Model::Root(RootModel::Remains), team, position)?;
    cx.body_mut(slot).heading = Angle::ZERO;
    Some(slot)
}
