//! Stand-ins for the retail editions' `RFIRE.BIN`, on which to try the search for a program's tables.
//!
//! Each holds the built-in game's tables, changed to show what is published about the retail program, and linked at
//! the addresses that a [`Layout`] chooses. The figures here are deliberately not taken from the importer's table of
//! blocks, so that a mistake in either shows as a failing test.

mod blocks;
mod layout;
mod link;
mod memory;
mod published;

pub use blocks::{BLOCKS, Block};
pub use layout::Layout;
use openrf_builtin::File;
use openrf_builtin::sound::SAMPLES;
use openrf_data::paths;
use openrf_disc::on_disc;

/// Puts a stand-in among the built-in disc's files. Most of the music is silent, because the retail offsets lie beyond
/// the end of the built-in score.
pub fn disc_files(mut files: Vec<File>, layout: &Layout) -> Vec<File> {
    for (path, bytes) in &mut files {
        if path == paths::PROGRAM {
            *bytes = layout.program();
        } else if *path == on_disc(SAMPLES[0].path) {
            *path = on_disc(published::FIRST_SAMPLE);
        }
    }
    files.sort_by(|(a, _), (b, _)| a.cmp(b));
    files
}
