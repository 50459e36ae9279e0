//! `openrf map`: a map's text, or a random map, as an RFM file and a picture.

use crate::console::{error_line, print_line};
use crate::host;
use crate::outputs::Outputs;
use anyhow::{Context, Result, bail};
use openrf_data::{Map, Players};
use openrf_maps::{Compiled, DIFFICULTIES, MAX_TEXT_SIZE, Remark, compile, map_file, preview, random_map};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A text that is not a map at all has a mistake on every line.
const MOST_REMARKS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The map's text
    #[arg(required_unless_present = "random", conflicts_with_all = ["random", "players", "difficulty"])]
    text: Option<PathBuf>,
    /// In place of a text, make the map that a skirmish has for this seed
    #[arg(long, value_name = "SEED", requires = "output")]
    random: Option<u32>,
    /// How many the random map is for
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// How hard the random map is, from 1 to 9
    #[arg(long, value_name = "D", default_value_t = 2, value_parser = difficulty_parser())]
    difficulty: u8,
    /// The RFM file to write [default: TEXT with the extension .rfm]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The picture to write [default: the RFM file with the extension .png]
    #[arg(long, value_name = "FILE")]
    preview: Option<PathBuf>,
}

fn difficulty_parser() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(i64::from(*DIFFICULTIES.start())..=i64::from(*DIFFICULTIES.end()))
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let beside_text = || Some(arguments.text.as_ref()?.with_extension("rfm"));
    let output = arguments.output.clone().or_else(beside_text).context("a random map needs --output")?;
    let picture = arguments.preview.clone().unwrap_or_else(|| output.with_extension("png"));
    let mut outputs = Outputs::plan(&arguments.text, [&output, &picture])?;

    let map = match (&arguments.text, arguments.random) {
        (Some(text), _) => compile_file(text)?,
        (None, seed) => {
            let players = if arguments.players == 2 { Players::Two } else { Players::One };
            random_map(seed.context("give a map's text or --random")?, players, arguments.difficulty)
        }
    };
    let data = host::load(None)?;
    outputs.write(&output, &map_file(&map))?;
    outputs.write_picture(&picture, &preview(&map, &data.program.terrain.tiles, &data.art))?;
    print_line!("{}\n{}", output.display(), picture.display())?;
    Ok(())
}

fn compile_file(text: &Path) -> Result<Map> {
    let mut source = Vec::new();
    let read = File::open(text).and_then(|file| file.take(MAX_TEXT_SIZE as u64 + 1).read_to_end(&mut source));
    read.with_context(|| format!("cannot read {}", text.display()))?;
    match compile(&source) {
        Ok(Compiled { map, warnings }) => print(text, "warning", &warnings).map(|()| map),
        Err(errors) => {
            print(text, "error", &errors)?;
            bail!("no map was written");
        }
    }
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
