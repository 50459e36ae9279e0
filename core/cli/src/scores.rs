//! `openrf scores`: the records in a save file, and their exchange with the original's RFire_HS.

use crate::outputs::Outputs;
use anyhow::{Context, Result, bail, ensure};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use openrf_app::{Counts, GameTime, Pair, Records, SAVE_RAM_SIZE, SaveData};
use openrf_data::{HighScores, TimeRecord};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// What the original's file is scrambled with.
const ORIGINAL_KEY: [u8; 8] = *b"retufire";
const MAX_FILE_SIZE: u64 = 2 * SAVE_RAM_SIZE as u64;
/// How a file starts that RetroArch has compressed. A version follows.
const RETROARCH_ZIP: &[u8] = b"#RZIPv";

#[derive(clap::Args)]
pub struct Arguments {
    /// The core's save file, which RetroArch names after the disc and ends with .srm
    save: PathBuf,
    /// First merge an RFire_HS file or another save file into it, keeping the better times and adding up the games; RetroArch must be closed
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Also write the records as a new RFire_HS file
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
}

pub fn run(Arguments { save, import, export }: &Arguments) -> Result<()> {
    let cannot = |verb: &str, path: &Path| format!("cannot {verb} {}", path.display());
    match import {
        Some(import) => Outputs::plan([import], export.iter().chain([save]))?,
        None => Outputs::plan([save], export)?,
    };
    let is_new = import.is_some() && save.try_exists().is_ok_and(|exists| !exists);
    let mut save_ram = if is_new { Vec::new() } else { read_plain(save).with_context(|| cannot("read", save))? };
    let mut saved = SaveData::parse(&save_ram).with_context(|| cannot("read", save))?;
    if let Some(path) = import {
        merge(path, &mut saved.records).with_context(|| cannot("import", path))?;
        save_ram.resize(SAVE_RAM_SIZE, 0);
        saved.write_to(&mut save_ram).with_context(|| cannot("write", save))?;
        replace(save, &save_ram).with_context(|| cannot("write", save))?;
    }
    if let Some(path) = export {
        write_new(path, &saved.records.to_original().to_file(ORIGINAL_KEY))
            .with_context(|| cannot("export to", path))?;
    }
    print(&saved.records, &mut std::io::stdout().lock()).context("cannot write to standard output")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    ensure!(length as u64 <= MAX_FILE_SIZE, "it is too large to hold scores");
    Ok(bytes)
}

/// Undoes RetroArch's compression, if the file has it.
fn read_plain(path: &Path) -> Result<Vec<u8>> {
    let bytes = read(path)?;
    let Some(packed) = bytes.strip_prefix(RETROARCH_ZIP) else { return Ok(bytes) };
    let packed = packed.strip_prefix(b"\x01#").context(
        "RetroArch has compressed it in a newer way: turn off Settings > Saving > SaveRAM Compression, and play once more",
    )?;
    unpack(packed).context("it is compressed, and damaged or cut short")
}

/// After the size of a chunk and of the whole, each chunk is a length and a zlib stream.
fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let (mut chunks, mut plain) = (packed.get(size_of::<u32>() + size_of::<u64>()..)?, Vec::new());
    while let Some((length, rest)) = chunks.split_first_chunk() {
        let (chunk, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        plain.extend(decompress_to_vec_zlib_with_limit(chunk, MAX_FILE_SIZE as usize - plain.len()).ok()?);
        chunks = rest;
    }
    // An empty file would pass for one with no records yet.
    (!plain.is_empty()).then_some(plain)
}

fn merge(path: &Path, records: &mut Records) -> Result<()> {
    let bytes = read_plain(path)?;
    let other = match (HighScores::parse(&bytes, ORIGINAL_KEY), SaveData::parse(&bytes)) {
        (Ok(table), _) => Records::from_original(&table)?,
        (_, Ok(saved)) => saved.records,
        (Err(as_table), Err(as_save)) => bail!("as an RFire_HS file, {as_table}; as a save file, {as_save}"),
    };
    Ok(records.merge(&other)?)
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = File::create_new(path)?;
    Ok(file.write_all(bytes).and_then(|()| file.sync_all())?)
}

/// The old file stays whole until the new one is. A symbolic link stays a link, even one whose file is yet to be made.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Ok(target) = fs::read_link(path) {
        // A loop of links has failed before this, when the file was read.
        return replace(&path.with_file_name(target), bytes);
    }
    let mut new = tempfile::NamedTempFile::new_in(path.with_file_name("."))?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    if let Ok(old) = fs::metadata(path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    Ok(new.persist(path).map(drop)?)
}

fn print(records: &Records, out: &mut impl Write) -> std::io::Result<()> {
    writeln!(out, "Level  {:<16}  {:<16}  Best time", "Map", "Player")?;
    for (map, time) in records.times() {
        let level = if map.level == TimeRecord::CUSTOM_LEVEL { "own".into() } else { map.level.to_string() };
        let best = GameTime(time.milliseconds).to_string();
        writeln!(out, "{level:>5}  {:<16}  {:<16}  {best:>9}", map.name, time.player)?;
    }
    writeln!(out, "\n{0:<16}  Wins  {0:<16}  Wins  Draws", "Player")?;
    for (Pair([first, second]), tally) in records.tallies() {
        let Counts([first_wins, second_wins, draws]) = tally.total();
        writeln!(out, "{first:<16}  {first_wins:>4}  {second:<16}  {second_wins:>4}  {draws:>5}")?;
    }
    Ok(())
}
