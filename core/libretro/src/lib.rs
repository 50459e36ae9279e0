//! The libretro core: the C ABI over [`openrf_app`].
//!
//! As a Rust library it also lends the command-line tool the built-in disc, the host's file system and a frontend.

mod cheats;
mod descriptors;
mod exports;
mod frontend;
mod input;
mod linked;
mod logger;
mod netplay;
mod options;
mod save_ram;
mod session;
mod user_maps;
mod vfs;

use openrf_disc::{Disc, Storage};
use openrf_pack::Packed;

pub use linked::{Complaint, LinkedCore};
pub use openrf_files::FileSystem;
pub use user_maps::read_map_file;

/// The built-in game as an ISO 9660 image, which is unpacked as it is read.
pub static BUILTIN_DISC: Packed<&[u8]> = Packed(include_bytes!(concat!(env!("OUT_DIR"), "/openrf.packed")));

/// The release, and in a release build the commit.
pub const VERSION: &str = env!("OPENRF_VERSION");

/// The disc at `path`, or without one the built-in game.
pub fn open_disc(storage: impl Storage + 'static, path: Option<&str>) -> Result<Disc, openrf_disc::Error> {
    match path {
        Some(path) => Disc::open(storage, path, openrf_data::paths::PROGRAM),
        None => Ok(builtin_disc()),
    }
}

/// The files of [`BUILTIN_DISC`].
pub fn builtin_disc() -> Disc {
    Disc::from_source(BUILTIN_DISC).expect("the build mastered a sound image")
}

/// Locks a mutex even if a panic was caught while it was held. The session knows when it was interrupted.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
