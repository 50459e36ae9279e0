//! `openrf map`: a map's text as an RFM file and a picture.

use crate::console::{error_line, print_line};
use crate::host;
use crate::outputs::Outputs;
use anyhow::{Context, Result, bail};
use openrf_builtin::maps::{Compiled, MAX_TEXT_SIZE, Remark, compile, preview};
use openrf_builtin::master::map_file;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A text that is not a map at all has a mistake on every line.
const MOST_REMARKS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The map's text
    text: PathBuf,
    /// The RFM file to write [default: TEXT with the extension .rfm]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The picture to write [default: the RFM file with the extension .png]
    #[arg(long, value_name = "FILE")]
    preview: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let text = &arguments.text;
    let mut source = Vec::new();
    let read = File::open(text).and_then(|file| file.take(MAX_TEXT_SIZE as u64 + 1).read_to_end(&mut source));
    read.with_context(|| format!("cannot read {}", text.display()))?;

    let output = arguments.output.clone().unwrap_or_else(|| text.with_extension("rfm"));
    let picture = arguments.preview.clone().unwrap_or_else(|| output.with_extension("png"));
    let mut outputs = Outputs::plan([text], [&output, &picture])?;

    let Compiled { map, warnings } = match compile(&source) {
        Ok(compiled) => compiled,
        Err(errors) => {
            print(text, "error", &errors)?;
            bail!("no map was written");
        }
    };
    print(text, "warning", &warnings)?;
    let data = host::load(None)?;
    outputs.write(&output, &map_file(&map))?;
    outputs.write_picture(&picture, &preview(&map, &data.program.terrain.tiles, &data.art))?;
    print_line!("{}\n{}", output.display(), picture.display())?;
    Ok(())
}

fn print(text: &Path, severity: &str, remarks: &[Remark]) -> Result<()> {
    for Remark { line, column, message } in remarks.iter().take(MOST_REMARKS) {
        error_line!("{}:{line}:{column}: {severity}: {message}", text.display())?;
    }
    if remarks.len() > MOST_REMARKS {
        error_line!("and {} more", remarks.len() - MOST_REMARKS)?;
    }
    Ok(())
}
