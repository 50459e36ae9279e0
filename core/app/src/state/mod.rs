//! Everything that a savestate holds.

mod cached;
mod format_1;
mod origin;
mod savestate;

use minicbor::{Decode, Encode};
use openrf_audio::Audio;
use openrf_sim::World;

use crate::Settings;
use crate::clock::Clock;
use crate::controls::Controls;
use crate::flow::{LevelFade, Screen};
use crate::guidance::Deeds;
use crate::maps::{CarriedMaps, MapId, Skirmish};
use crate::records::{Moment, Preferences};
pub use cached::{Cached, encoded};
pub use origin::Origin;
pub use savestate::{LoadTarget, Loaded, STATE_SIZE, StateError};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// It outlives its level: the closing fade repaints it, and the next level takes over its generator.
    pub world: World,
    pub own_maps: Cached<CarriedMaps>,
    pub session: Session,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Session {
    #[n(0)]
    pub settings: Settings,
    #[n(1)]
    pub clock: Clock,
    #[n(2)]
    pub controls: Controls,
    #[n(3)]
    pub screen: Screen,
    #[cbor(n(4), encode_with = "openrf_sim::padded")]
    pub audio: Audio,
    #[n(5)]
    pub choices: Choices,
    /// Of all input since power-on. It tells this run of the game from others that have lasted as long.
    #[n(6)]
    pub input_hash: u32,
    #[n(7)]
    pub level_fade: Option<LevelFade>,
    /// By port.
    #[cbor(n(12), default)]
    pub deeds: [Deeds; 2],
}

impl Session {
    pub fn moment(&self) -> Moment {
        Moment { frame: self.clock.frames(), input_hash: self.input_hash }
    }
}

/// What the menus remember.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Choices {
    #[n(0)]
    pub preferences: Preferences,
    /// Where level select opens, for one player and for two.
    #[n(1)]
    pub current_maps: [MapId; 2],
    /// A random map in play is always this one.
    #[n(2)]
    pub skirmish: Skirmish,
}

impl State {
    pub fn power_on(settings: Settings) -> Self {
        let session = Session {
            settings,
            clock: Clock::default(),
            controls: Controls::default(),
            screen: Screen::PowerOn,
            audio: Audio::default(),
            choices: Choices {
                preferences: Preferences::default(),
                current_maps: [MapId::Disc(0); 2],
                skirmish: Skirmish::default(),
            },
            input_hash: crate::Fnv::default().0,
            level_fade: None,
            deeds: Default::default(),
        };
        Self { world: World::default(), own_maps: Cached::new(CarriedMaps::default()), session }
    }
}
