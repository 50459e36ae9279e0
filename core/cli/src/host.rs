//! The host's side of every command: opening a disc, writing files and showing progress.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use openrf_data::{GameData, Picture};
use openrf_libretro::{FileSystem, open_disc};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

/// The disc at `path`, or without one the built-in game.
pub fn load(path: Option<&str>) -> Result<GameData> {
    Ok(GameData::load(open_disc(FileSystem, path)?)?)
}

pub type Output = BufWriter<File>;

/// Creates a file and its folders.
pub fn create(path: &Path) -> Result<Output> {
    let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
    file.map(BufWriter::new).with_context(|| format!("cannot create {}", path.display()))
}

pub fn write_with(path: &Path, fill: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
    let mut file = create(path)?;
    fill(&mut file).and_then(|()| Ok(file.flush()?)).with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(bytes)?))
}

/// `pixels` are red, green, blue and opacity, top row first.
pub fn write_png(path: &Path, width: usize, pixels: &[[u8; 4]]) -> Result<()> {
    write_with(path, |file| {
        let mut encoder = png::Encoder::new(file, width.try_into()?, (pixels.len() / width.max(1)).try_into()?);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        Ok(writer.finish()?)
    })
}

pub fn write_picture(path: &Path, picture: &Picture) -> Result<()> {
    let colours = picture.pixels.iter().map(|&slot| picture.palette[slot]);
    write_png(path, picture.width, &colours.map(|[r, g, b]| [r, g, b, u8::MAX]).collect::<Vec<_>>())
}

/// A bar on the error stream, drawn only if that is a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is well formed");
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
