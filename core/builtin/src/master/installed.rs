//! Reshapes a disc's files as the installed copy has them, for the tests of everything that must play one.

use super::bytes::PutFields;
use super::picture::picture_file_with_colours;
use crate::File;
use openrf_data::{Picture, paths};

const TITLE_COLOURS: u8 = 224;
const SCORE_STUB_SIZE: usize = 20;
const OTHER_FILES: [&str; 6] =
    ["RFIRE.EXE", "RUNME.EXE", "_RUNME.EXE", "AUTORUN.BIN", "CONFIG.BIN", "DIRECTX/DRIVERS/SETUP.BIN"];

/// No movies or logos, a stub for the score, the title picture under its other name, other programs beside the game's,
/// and names in mixed case. The program stays as it is.
pub fn installed_copy(disc: impl IntoIterator<Item = File>) -> Vec<File> {
    let is_left_out = |path: &str| path.ends_with(".STM") || paths::LOGOS.contains(&path);
    let reshape = |(path, mut bytes): File| match path.as_str() {
        paths::TITLE => (paths::INSTALLED_TITLE.into(), with_fewer_colours(&bytes)),
        paths::SCORE => {
            bytes.truncate(SCORE_STUB_SIZE);
            bytes.put_u32(4, SCORE_STUB_SIZE - 8);
            (path, bytes)
        }
        _ => (path, bytes),
    };
    let game = disc.into_iter().filter(|(path, _)| !is_left_out(path)).map(reshape);
    let others = OTHER_FILES.map(|path| (path.to_owned(), b"MZ, but not the game".to_vec()));
    game.chain(others).map(|(path, bytes)| (capitalised(&path), bytes)).collect()
}

fn with_fewer_colours(file: &[u8]) -> Vec<u8> {
    let mut picture = Picture::parse(file).expect("the title picture is sound");
    let nearest = picture.palette.0.map(|colour| picture.palette.nearest_among(0..TITLE_COLOURS, colour));
    picture.pixels.iter_mut().for_each(|pixel| *pixel = nearest[usize::from(*pixel)]);
    picture_file_with_colours(&picture, TITLE_COLOURS.into())
}

fn capitalised(path: &str) -> String {
    path.split_inclusive('/').map(|name| name[..1].to_owned() + &name[1..].to_lowercase()).collect()
}
