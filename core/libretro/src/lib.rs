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

pub use linked::{Complaint, LinkedCore};
pub use openrf_files::FileSystem;
pub use openrf_host::{BUILTIN_DISC, builtin_disc, open_disc};
pub use user_maps::read_map_file;

/// The release, and in a release build the commit.
pub const VERSION: &str = env!("OPENRF_VERSION");

/// Locks a mutex even if a panic was caught while it was held. The session knows when it was interrupted.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
