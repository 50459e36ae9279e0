//! `openrf disc`: the built-in game as a disc image or a folder.

use crate::host;
use anyhow::{Result, ensure};
use openrf_builtin::master::{cue_sheet, raw_image};
use openrf_disc::Disc;
use openrf_libretro::BUILTIN_DISC;
use std::path::PathBuf;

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
    let content = match format {
        Format::Cue => {
            host::write(&dir.join("openrf.bin"), &raw_image(BUILTIN_DISC))?;
            host::write(&dir.join("openrf.cue"), cue_sheet("openrf.bin").as_bytes())?;
            "openrf.cue"
        }
        Format::Iso => {
            host::write(&dir.join("openrf.iso"), BUILTIN_DISC)?;
            "openrf.iso"
        }
        Format::Folder => {
            let disc = Disc::from_image(BUILTIN_DISC)?;
            let files = disc.paths().filter_map(|path| disc.file(path));
            let files: Vec<_> = files.map(|f| Ok((dir.join(f.path()), f.read_all()?))).collect::<Result<_>>()?;
            // These names are the retail disc's, and the folder might hold someone's only copy of it.
            for (path, bytes) in &files {
                let is_free = !path.exists() || std::fs::read(path).is_ok_and(|old| old == *bytes);
                ensure!(
                    is_free,
                    "{} exists and differs, so nothing was written: choose an empty folder",
                    path.display()
                );
            }
            files.iter().try_for_each(|(path, bytes)| host::write(path, bytes))?;
            openrf_data::paths::PROGRAM
        }
    };
    println!("{}", dir.join(content).display());
    Ok(())
}
