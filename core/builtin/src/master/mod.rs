//! The writers that store the built-in game in the retail disc's formats.

mod bytes;
mod cels;
mod cinepak;
pub mod executable;
mod installed;
mod iso9660;
mod movie;
mod picture;
pub mod program;
mod quantise;
mod raw_track;
#[cfg(test)]
mod tests;
mod wave;

pub use cels::{art_file, colour_tables_file};
pub use installed::installed_copy;
pub use iso9660::{BadPath, iso_image};
pub use movie::MovieWriter;
pub use openrf_maps::map_file;
pub use picture::{fitted_picture, picture_file};
pub use raw_track::{cue_sheet, raw_image};
pub use wave::wave_file;
