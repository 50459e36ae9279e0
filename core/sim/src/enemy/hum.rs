//! The one sound that all drones share.

use minicbor::{Decode, Encode};
use openrf_audio::Handle;
use openrf_data::Players;
use openrf_data::math::Vec3;

use crate::Context;
use crate::context::define_key;
use crate::fields::getters;
use crate::world::{Tick, World};

define_key!();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Hum {
    #[n(0)]
    handle: Option<Handle>,
    /// Where each view hears it from.
    #[n(1)]
    sources: [Vec3; 2],
    /// The squared distance from the first view to its nearest drone, of those that have moved at `measured`.
    #[n(2)]
    nearest: i32,
    #[n(3)]
    measured: Tick,
}

getters!(Hum { sources: [Vec3; 2] });

pub(super) fn start(cx: &mut Context, position: Vec3) {
    if cx.world().hum.handle.is_some() {
        return;
    }
    if let Some(handle) = cx.play_hum() {
        *cx.hum_mut(KEY) = Hum { handle: Some(handle), sources: [position; 2], nearest: i32::MAX, measured: cx.now() };
    }
}

pub(super) fn follow(cx: &mut Context, drone: Vec3) {
    let World { now, players, .. } = *cx.world();
    let [first, second] = cx.world().armies.each_ref().map(|army| drone.distance_squared(army.listener.position));
    let hum = cx.hum_mut(KEY);
    if std::mem::replace(&mut hum.measured, now) != now {
        hum.nearest = i32::MAX;
    }
    if first < hum.nearest {
        hum.sources[0] = drone;
        hum.nearest = first;
    }
    // The original holds the second view to the first one's record, so its source can go stale.
    if players == Players::Two && second < hum.nearest {
        hum.sources[1] = drone;
    }
}

pub(super) fn stop(cx: &mut Context) {
    if let Some(handle) = cx.hum_mut(KEY).handle.take() {
        cx.stop_sound(handle);
    }
}
