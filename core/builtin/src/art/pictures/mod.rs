//! The pictures and movies that are files of their own. Their unit is the pixel of 320x240.

mod banners;
mod cards;
mod movies;
mod pause;
mod seascape;
mod status_bars;
mod title;

use super::{Canvas, Cel, palette};
use crate::File;
use crate::master::{fitted_picture, picture_file};
use openrf_data::{Palette, Picture, Rgb, paths};

pub use movies::movie_files;

pub fn picture_files() -> Vec<File> {
    let pictures = [
        (paths::TITLE, with_own_palette(&title::title())),
        ("TITLE/EMI.RFA", card(&cards::emblem())),
        ("TITLE/SILENT.RFA", card(&cards::briefing())),
        ("TITLE/BANBL.BMP", with_game_palette(banners::banner(0, 1.0).cel())),
        ("TITLE/BANGL.BMP", with_game_palette(banners::banner(1, 1.0).cel())),
        ("TITLE/BANBH.BMP", with_game_palette(banners::banner(0, 2.0).cel())),
        ("TITLE/BANGH.BMP", with_game_palette(banners::banner(1, 2.0).cel())),
        ("ART/1PBSCRL.RFA", for_a_level(&status_bars::one_player(1.0))),
        ("ART/1PBSCRH.RFA", for_a_level(&status_bars::one_player(2.0))),
        ("ART/2PBSCRL.RFA", for_a_level(&status_bars::two_players(1.0))),
        ("ART/2PBSCRH.RFA", for_a_level(&status_bars::two_players(2.0))),
        ("ART/2PMSCR.RFA", for_a_level(&status_bars::divider())),
        ("ART/PS240.RFA", for_a_level(&pause::pause(1.0))),
        ("ART/PS480.RFA", for_a_level(&pause::pause(2.0))),
    ];
    pictures.map(|(path, picture)| (path.into(), picture_file(&picture))).into()
}

/// What is clear becomes index 0, which is black.
fn with_game_palette(Cel { width, height, pixels, .. }: Cel) -> Picture {
    Picture { width, height, pixels, palette: Palette(*palette::display()) }
}

/// The screen round a still takes the colour of its index 0.
fn card(canvas: &Canvas) -> Picture {
    let mut picture = with_game_palette(canvas.clone().map(|_, _, colour| colour.over(palette::INK)).cel());
    picture.palette.0[0] = palette::INK.bytes();
    picture
}

/// In a level, a picture's indices count from the first of the game's slots.
fn for_a_level(canvas: &Canvas) -> Picture {
    let (mut picture, first) = (with_game_palette(canvas.cel()), *palette::SLOTS.start());
    picture.pixels.iter_mut().for_each(|slot| *slot = slot.saturating_sub(first));
    picture.palette.0.rotate_left(first.into());
    picture
}

fn with_own_palette(canvas: &Canvas) -> Picture {
    let colours: Vec<Rgb> = canvas.grained(0.03).map(|colour| colour.bytes()).collect();
    fitted_picture(canvas.width(), &colours)
}
