//! `openrf disc`: the built-in game as a disc image or a folder.

use crate::console::print_line;
use crate::outputs::Outputs;
use anyhow::{Result, ensure};
use openrf_builtin::master::{cue_sheet, raw_image};
use openrf_libretro::{BUILTIN_DISC, builtin_disc};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into; it is made if need be
    dir: PathBuf,
    #[arg(long, value_enum, default_value_t = Format::Cue)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// openrf.cue and openrf.bin (MODE1/2352)
    Cue,
    /// openrf.iso
    Iso,
    /// The disc's files themselves
    Folder,
}

pub fn run(Arguments { dir, format }: &Arguments) -> Result<()> {
    let (content, files) = match format {
        Format::Cue => {
            let image = (dir.join("openrf.bin"), raw_image(&BUILTIN_DISC.to_vec()));
            ("openrf.cue", vec![image, (dir.join("openrf.cue"), cue_sheet("openrf.bin").into_bytes())])
        }
        Format::Iso => ("openrf.iso", vec![(dir.join("openrf.iso"), BUILTIN_DISC.to_vec())]),
        Format::Folder => (openrf_data::paths::PROGRAM, folder_files(dir)?),
    };
    let mut outputs = Outputs::plan(None::<&Path>, files.iter().map(|(path, _)| path))?;
    files.iter().try_for_each(|(path, bytes)| outputs.write(path, bytes))?;
    print_line!("{}", dir.join(content).display())
}

fn folder_files(dir: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let disc = builtin_disc();
    let files = disc.paths().filter_map(|path| disc.file(path));
    // The score is past the limit that `read_all` sets for a stranger's disc.
    let files: Vec<_> = files.map(|f| Ok((dir.join(f.path()), f.read_start(f.len())?))).collect::<Result<_>>()?;
    // These names are the retail disc's, and the folder might hold someone's only copy of it.
    for (path, bytes) in &files {
        let is_free = !path.exists() || std::fs::read(path).is_ok_and(|old| old == *bytes);
        ensure!(is_free, "{} exists and differs, so nothing was written: choose an empty folder", path.display());
    }
    Ok(files)
}
