//! Named files from a CD image or a folder.
//!
//! The host supplies a [`Storage`]; [`Disc::open`] works out what a path holds and reads its directory tree. File
//! contents are read on demand and by position, so an image is never loaded whole. Every form of one disc gives the
//! same names in the same order: upper case, `/` between folders, sorted.

mod alcohol;
#[cfg(feature = "chd")]
mod chd;
mod clone_cd;
mod cue;
mod disc;
mod edc;
mod error;
mod extents;
mod folder;
mod iso9660;
pub mod limits;
mod named_file;
mod nero;
mod open;
mod path;
mod playlist;
mod read_log;
mod retry;
mod sheet;
mod storage;
mod track;
mod zip;
mod zip_members;
mod zip_reader;

pub use disc::{Disc, DiscFile};
pub use error::Error;
pub use path::on_disc;
pub use sheet::named_files;
pub use storage::{Entry, Integrity, MemoryStorage, Source, Storage};
pub use track::{SECTOR_SIZE, SECTOR_SYNC};
