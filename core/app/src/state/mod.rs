//! Everything that a savestate holds.

mod cached;
mod savestate;

use minicbor::{Decode, Encode};
use openrf_audio::Audio;
use openrf_sim::World;

use crate::Settings;
use crate::atlas::{MapId, Shelf};
use crate::clock::Clock;
use crate::controls::Controls;
use crate::flow::Screen;
use crate::records::{Preferences, Records};
pub use cached::{Cached, encoded};
pub use savestate::{STATE_SIZE, StateError};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// It outlives its level: the closing fade repaints it, and the next level takes over its generator.
    pub world: World,
    pub library: Cached<Library>,
    pub session: Session,
}

/// The large parts that change only between games.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Library {
    #[n(0)]
    pub records: Records,
    #[n(1)]
    pub shelf: Shelf,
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
    #[n(4)]
    pub audio: Audio,
    #[n(5)]
    pub choices: Choices,
}

/// What the menus remember.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Choices {
    #[n(0)]
    pub preferences: Preferences,
    /// Where level select opens, for one player and for two.
    #[n(1)]
    pub current_maps: [MapId; 2],
}

impl State {
    pub fn power_on(settings: Settings) -> Self {
        let session = Session {
            settings,
            clock: Clock::default(),
            controls: Controls::default(),
            screen: Screen::PowerOn,
            audio: Audio::default(),
            choices: Choices { preferences: Preferences::default(), current_maps: [MapId::Disc(0); 2] },
        };
        Self { world: World::default(), library: Cached::new(Library::default()), session }
    }
}
