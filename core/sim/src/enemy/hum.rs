//! The one sound that all drones share.

use openrf_audio::Handle;

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Hum {
    #[n(0)]
    pub handle: Option<Handle>,
    /// Where each view hears it from.
    #[n(1)]
    pub sources: [Vec3; 2],
    /// The squared distance from the first view to its nearest drone, of those that have moved at `measured`.
    #[n(2)]
    nearest: i32,
    #[n(3)]
    measured: Tick,
}

impl Sim<'_> {
    pub(super) fn start_hum(&mut self, position: Vec3) {
        if self.world.hum.handle.is_some() {
            return;
        }
        if let Some(handle) = self.audio.effects.start_hum(self.data, self.world, self.world.players.count() as u8) {
            self.world.hum =
                Hum { handle: Some(handle), sources: [position; 2], nearest: i32::MAX, measured: self.now() };
        }
    }

    pub(super) fn move_hum(&mut self, drone: Vec3) {
        let World { hum, armies, now, players, .. } = &mut *self.world;
        if std::mem::replace(&mut hum.measured, *now) != *now {
            hum.nearest = i32::MAX;
        }
        let [first, second] = armies.each_ref().map(|army| drone.distance_squared(army.ear.position));
        if first < hum.nearest {
            (hum.sources[0], hum.nearest) = (drone, first);
        }
        // The original holds the second view to the first one's record, so its source can go stale.
        if *players == Players::Two && second < hum.nearest {
            hum.sources[1] = drone;
        }
    }

    pub(super) fn stop_hum(&mut self) {
        if let Some(handle) = self.world.hum.handle.take() {
            self.audio.effects.kill(self.data, self.world, handle);
        }
    }
}
