//! The free built-in game, and the writers that master it as a disc.

pub mod art;
pub mod campaign;
pub mod master;
pub mod models;
pub mod music;
pub mod sound;
pub mod tables;
#[cfg(test)]
mod tests;

use openrf_data::{Palette, paths};
pub use openrf_maps as maps;
pub use tables::program;

/// A path on the disc, and the file's bytes.
pub type File = (String, Vec<u8>);

/// Every file of the built-in disc, in order of path.
pub fn files() -> Vec<File> {
    let sources: &[fn() -> Vec<File>] = &[
        || vec![(paths::PROGRAM.into(), program())],
        art_files,
        art::picture_files,
        art::movie_files,
        sound::files,
        music::files,
        campaign::files,
    ];
    let mut files: Vec<File> = sources.iter().flat_map(|source| source()).collect();
    files.sort_by(|(a, _), (b, _)| a.cmp(b));
    files
}

fn art_files() -> Vec<File> {
    let palette = Palette(*art::palette::display());
    vec![
        (paths::ART.into(), master::art_file(&palette, art::cels().iter())),
        (paths::COLOUR_TABLES.into(), master::colour_tables_file(&palette)),
    ]
}
