//! Burnt-out hulks and fallen soldiers: pictures that stay until they have been out of sight for a while.

use crate::prelude::*;

const LEAST_LIFE: i32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Remains {
    /// Only its first part is drawn.
    #[n(0)]
    pub shown: Model,
    /// It stays at least until this time.
    #[n(1)]
    pub expiry: Tick,
    /// After that it goes when it comes back into view, if it has been unseen for longer than this.
    #[n(2)]
    pub linger: i32,
    #[n(3)]
    pub last_seen: Tick,
}

impl Sim<'_> {
    pub fn leave_remains(&mut self, team: Team, position: Vec3, shown: Model, linger: i32) -> Option<Slot> {
        let remains = Remains { shown, expiry: self.now() + LEAST_LIFE, linger, last_seen: self.now() };
        let slot = self.create(Kind::Remains(remains), Model::Root(RootModel::Remains), team, position)?;
        self.body_mut(slot).heading = Angle::ZERO;
        Some(slot)
    }
}
