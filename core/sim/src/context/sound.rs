//! Asking for sounds and music.

use openrf_audio::Handle;
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;

use super::Context;
use crate::rules::music;
use crate::world::Slot;

impl Context<'_> {
    /// Plays a sound that follows `owner`, or is heard everywhere. A request for no sound still takes a place in the
    /// queue.
    pub(crate) fn play(&mut self, sound: impl Into<Option<SoundId>>, owner: impl Into<Option<Slot>>) {
        self.audio.effects.play(self.data, self.world, sound.into(), owner.into().map(|slot| slot.0));
    }

    /// Has a vehicle's sounds follow its speed.
    pub(crate) fn retune(&mut self, vehicle: Slot) {
        self.audio.effects.retune(self.data, self.world, vehicle.0);
    }

    pub(crate) fn start_theme(&mut self, vehicle: Slot, track: u8, priority: u8) {
        music::start_theme(self.world.pool[vehicle].id, track, priority, &mut self.audio.music, self.data);
    }

    /// Starts the loop that all drones share.
    pub(crate) fn play_hum(&mut self) -> Option<Handle> {
        self.audio.effects.start_hum(self.data, self.world, self.world.players.count() as u8)
    }

    pub(crate) fn stop_sound(&mut self, handle: Handle) {
        self.audio.effects.kill(self.data, self.world, handle);
    }

    pub(crate) fn play_lift_sound(&mut self, which: i32, ratio: Fix, ticks: i32) {
        self.audio.effects.play_lift_sound(self.data, self.world, which, ratio, ticks);
    }
}
