//! `openrf scores`: the records in a save file, and their exchange with the original's RFire_HS.

use anyhow::{Context, Result, ensure};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use openrf_app::{GameTime, Records, SaveData};
use openrf_data::{HighScores, TimeRecord};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// What the original's file is scrambled with.
const ORIGINAL_KEY: [u8; 8] = *b"retufire";
const MAX_FILE_SIZE: u64 = 1 << 20;
/// How a file starts that RetroArch has compressed. A version follows.
const RETROARCH_ZIP: &[u8] = b"#RZIPv";

#[derive(clap::Args)]
pub struct Arguments {
    /// The core's save file, which RetroArch names after the disc and ends with .srm
    save: PathBuf,
    /// First merge an RFire_HS file into the save file, keeping the better of each record; RetroArch must be closed
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Also write the records as a new RFire_HS file
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
}

pub fn run(Arguments { save, import, export }: &Arguments) -> Result<()> {
    let cannot = |verb: &str, path: &Path| format!("cannot {verb} {}", path.display());
    let is_new = import.is_some() && !save.exists();
    let mut saved = if is_new { SaveData::default() } else { read_save(save).with_context(|| cannot("read", save))? };
    if let Some(path) = import {
        merge(path, &mut saved.records).with_context(|| cannot("import", path))?;
        replace(save, &saved.to_bytes(ORIGINAL_KEY)).with_context(|| cannot("write", save))?;
    }
    if let Some(path) = export {
        write_new(path, &saved.records.to_table().to_file(ORIGINAL_KEY)).with_context(|| cannot("export to", path))?;
    }
    Ok(print(&saved.records, &mut std::io::stdout().lock())?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = File::open(path)?.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    ensure!(length as u64 <= MAX_FILE_SIZE, "it is too large to hold scores");
    Ok(bytes)
}

fn read_save(path: &Path) -> Result<SaveData> {
    let bytes = read(path)?;
    let Some(packed) = bytes.strip_prefix(RETROARCH_ZIP) else { return Ok(SaveData::parse(&bytes)?) };
    let packed = packed.strip_prefix(b"\x01#").context(
        "RetroArch has compressed it in a newer way: turn off Settings > Saving > SaveRAM Compression, and play once more",
    )?;
    Ok(SaveData::parse(&unpack(packed).context("it is compressed, and damaged or cut short")?)?)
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
    Ok(records.merge(&Records::from_table(HighScores::parse(&read(path)?, ORIGINAL_KEY)?)?)?)
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = File::create_new(path)?;
    Ok(file.write_all(bytes).and_then(|()| file.sync_all())?)
}

/// The old file stays whole until the new one is.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let new = path.with_added_extension("new");
    write_new(&new, bytes).with_context(|| new.display().to_string())?;
    Ok(fs::rename(new, path)?)
}

fn print(records: &Records, out: &mut impl Write) -> std::io::Result<()> {
    writeln!(out, "Level  {:<16}  {:<16}  Best time", "Map", "Player")?;
    for time in records.times() {
        let level = if time.level == TimeRecord::CUSTOM_LEVEL { "own".into() } else { time.level.to_string() };
        let best = GameTime(time.milliseconds).to_string();
        writeln!(out, "{level:>5}  {:<16}  {:<16}  {best:>9}", time.map, time.player)?;
    }
    writeln!(out, "\n{0:<16}  Wins  {0:<16}  Wins  Draws", "Player")?;
    for duel in records.duels() {
        let ([first, second], [first_wins, second_wins]) = (duel.names, duel.wins);
        writeln!(out, "{first:<16}  {first_wins:>4}  {second:<16}  {second_wins:>4}  {:>5}", duel.draws)?;
    }
    Ok(())
}
