//! The host's side of every command: opening a disc and showing progress.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use openrf_data::GameData;
use openrf_libretro::{FileSystem, open_disc};

/// The disc at `path`, or without one the built-in game. A command that writes files uses `inputs::load_disc`.
pub fn load(path: Option<&str>) -> Result<GameData> {
    Ok(GameData::load(open_disc(FileSystem, path)?)?)
}

/// A bar on the error stream, drawn only if that is a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is well formed");
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
