//! The frame-driven application: menus, levels, records and savestates.
//!
//! [`App::run_frame`] is the whole game. It steps the state (`flow`), then paints it (`screen`) and mixes it if asked
//! to. Neither of those two changes the state.

mod app;
mod choice;
mod clock;
mod content;
mod controls;
mod envelope;
mod flow;
mod frame;
mod guidance;
mod hash;
mod maps;
mod menu;
mod opponent;
mod pad;
mod recorded_input;
mod records;
mod rumble;
mod screen;
mod settings;
mod sound;
mod state;
mod ui;

pub use app::{App, Place};
pub use choice::Choice;
pub use envelope::EnvelopeError;
pub use flow::StartError;
pub use frame::{Frame, PictureSize, PixelFormat, Rumble, Wanted};
pub use hash::{Checkpoint, Fnv, RunHashes};
pub use maps::{MAX_OWN_MAPS, MapKey};
pub use openrf_sim::Cheats;
pub use pad::{Buttons, Key, KeyboardLayout, Pad, Stick};
pub use recorded_input::{InputError, RecordedInput};
pub use records::{
    BestTime, Binding, Contestant, Counts, GameTime, Pair, Player, Preferences, Records, SAVE_RAM_SIZE, SaveData,
    SaveError, TableFull, Tally, TimedMap,
};
pub use settings::{
    Aspect, Boot, Dashboard, DeadZone, FrameRate, Guidance, Language, Presentation, Resolution, Role, SAMPLE_RATE,
    Settings, View,
};
pub use state::{STATE_SIZE, StateError};

/// The largest RFM file that is worth handing to [`App::add_user_map`].
pub const USER_MAP_LIMIT: usize = openrf_data::Map::MAX_FILE_SIZE;
