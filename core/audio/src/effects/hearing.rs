//! Who listens, and how well each ear hears a place.

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};

use crate::surroundings::{Listener, Surroundings};

/// In pixels: nothing is heard from this far away.
const EARSHOT: i32 = 424;
/// In pixels: the stretch before that, over which a sound dies away.
const FALLOFF: i32 = 384;
/// When both ears are at one camera, each is this far to its side.
const EAR_OFFSET: Fix = Fix::from_int(10);

/// Whose surroundings come out of the speakers in a two-player game. It changes what is heard and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hearing {
    /// As in the reference port: the first view's on the left, and the second's on the right.
    #[default]
    Reference,
    /// That of view 0 or 1 in both ears, as in a one-player game.
    OneView(u8),
}

/// What each view heard from when the sounds were last placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(super) struct Views {
    #[n(0)]
    listeners: [Listener; 2],
    #[n(1)]
    pub hum_sources: [Vec3; 2],
}

impl Views {
    pub fn of(world: &impl Surroundings) -> Self {
        Self {
            listeners: [0, 1].map(|view| world.listener(view)),
            hum_sources: [0, 1].map(|view| world.hum_source(view)),
        }
    }

    /// The ears by which voices are chosen, whoever listens.
    pub fn reference_ears(&self, players: u8) -> [Ear; 2] {
        if players > 1 { [0, 1].map(|view| Ear { view, listener: self.listeners[view] }) } else { self.ears_at(0) }
    }

    /// A left and a right ear at one view's camera.
    pub fn ears_at(&self, view: usize) -> [Ear; 2] {
        [-EAR_OFFSET, EAR_OFFSET].map(|offset| {
            let mut listener = self.listeners[view];
            listener.position.x += offset;
            Ear { view, listener }
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ear {
    pub view: usize,
    listener: Listener,
}

impl Ear {
    /// The gain of a sound at `source`, 16.16.
    pub fn hear(self, source: Vec3) -> i32 {
        let Listener { position: at, gain: own_gain } = self.listener;
        if own_gain.0 < 1 {
            return 0;
        }
        let square = |a: Fix, b: Fix| (a - b).int().pow(2) as u32;
        // The original reads the distance as a signed word, so a sound from over 32767 pixels away is at full volume.
        let distance = (square(at.x, source.x) + square(at.y, source.y) + square(at.z, source.z)).isqrt() as i16;
        let gain = ((EARSHOT - i32::from(distance)).clamp(0, FALLOFF) << 16) / FALLOFF;
        (Fix(gain) * own_gain.min(Fix::ONE)).0
    }
}
