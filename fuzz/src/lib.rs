//! What the fuzzer runs, and what the tests share with it: random play, a tour of the screens and stand-in programs.

mod cbor;
pub mod large_disc;
mod parts;
mod random_pads;
pub mod readers;
pub mod stand_in;
mod state_mutator;
mod tour;

use std::path::PathBuf;

use openrf_data::GameData;
use openrf_disc::Disc;

pub use parts::{Parts, state_of};
pub use random_pads::RandomPads;
use readers::*;
pub use state_mutator::{StateMutator, recipe};
pub use tour::{Moment, start_demo, tour};

/// It panics if a promise is broken, and gives `None` for bytes that were refused.
pub type Target = fn(&[u8]) -> Option<()>;

pub const TARGETS: [(&str, Target); 18] = [
    ("cue", |bytes| sheet("game.cue", bytes)),
    ("m3u", |bytes| sheet("game.m3u", bytes)),
    ("ccd", |bytes| sheet("game.ccd", bytes)),
    ("mds", |bytes| sheet("game.mds", bytes)),
    ("nrg", |bytes| content("game.nrg", bytes)),
    ("image", |bytes| content("game.bin", bytes)),
    ("chd", |bytes| content("game.chd", bytes)),
    ("zip", |bytes| content("game.zip", bytes)),
    ("art", art),
    ("colour_tables", colour_tables),
    ("picture", picture),
    ("sound", sound),
    ("map", map),
    ("movie", movie),
    ("cinepak", cinepak),
    ("scores", scores),
    ("program", program),
    ("state", |recipe| STATE_MUTATOR.with(|state_mutator| state_mutator.play(recipe))),
];

thread_local! {
    static STATE_MUTATOR: StateMutator = {
        let image = std::fs::read(disc_path()).unwrap();
        StateMutator::new(GameData::load(Disc::from_image(image).unwrap()).unwrap())
    };
}

/// The image that the `state` target plays. Mastering it under the fuzzer's instrumentation would be slow.
pub fn disc_path() -> PathBuf {
    std::env::var_os("OPENRF_FUZZ_DISC").expect("OPENRF_FUZZ_DISC is set").into()
}

/// # Panics
/// If no target has that name.
pub fn target(name: &str) -> Target {
    TARGETS.iter().find(|(known, _)| *known == name).unwrap_or_else(|| panic!("no target is called {name}")).1
}
