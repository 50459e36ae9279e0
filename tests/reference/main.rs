//! Holds the engine to what the reference port shows and plays. README.md describes the files.
//!
//! Each game is a test of its own, so that they run in parallel and can be picked by name.

mod demos;
mod traces;
mod video_hash;

use std::path::{Path, PathBuf};

use openrf_data::GameData;
use openrf_libretro::{FileSystem, open_disc};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reference").join(name)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap_or_else(|cause| panic!("cannot read {name}: {cause}"))
}

fn load_disc(name: &str) -> GameData {
    GameData::load(open_disc(FileSystem, path(&format!("{name}.zip")).to_str()).unwrap()).unwrap()
}

/// Makes a test that calls `$check` for each game, and lists the games in `GAMES`.
macro_rules! test_each {
    ($check:ident: $($test:ident = $game:literal),* $(,)?) => {
        const GAMES: &[&str] = &[$($game),*];
        $(
            #[test]
            fn $test() {
                $check($game);
            }
        )*
    };
}
use test_each;
