//! `openrf extract`: a disc's content in formats that other programs open.

use crate::console::{error_line, print_line};
use crate::inventory::{Item, Kind, items};
use crate::outputs::Outputs;
use crate::{host, inputs};
use anyhow::{Result, ensure};
use openrf_builtin::master::wave_file;
use openrf_data::{Cel, FileError, GameData, Palette, PcmFormat};
use openrf_maps::preview;
use std::io::Write;
use std::path::{Path, PathBuf};

/// More than any screen holds. Cels may share their data, so the archive's size does not bound their area.
const MOST_CEL_PIXELS: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one
    disc: String,
    /// The folder to write into; it is made if need be
    dir: PathBuf,
}

pub fn run(Arguments { disc, dir }: &Arguments) -> Result<()> {
    let (data, disc_files) = inputs::load_disc(Some(disc))?;
    let items = items(&data);
    let tables = dir.join("tables.json");
    let cel_path = |index: usize| dir.join(format!("cels/{index:04}.png"));
    let targets = (0..data.art.cel_count()).map(cel_path).chain(items.iter().filter_map(|item| target(item, dir)));
    let mut outputs = Outputs::plan(disc_files, targets.chain([tables.clone()]))?;
    outputs.write_with(&tables, |file| Ok(serde_json::to_writer_pretty(file, &data.program)?))?;

    let progress = host::progress(data.art.cel_count() + items.len());
    let mut losses = Vec::new();
    for (index, cel) in progress.wrap_iter(data.art.cels().enumerate()) {
        match cel_pixels(&cel, &data.art.palette) {
            Some(pixels) => outputs.write_png(&cel_path(index), cel.width as usize, &pixels)?,
            None if cel.width == 0 || cel.height == 0 => {}
            None => losses.push(format!("cel {index} is too large or lies outside its file")),
        }
    }
    for item in progress.wrap_iter(items.iter()) {
        progress.set_message(item.path.to_owned());
        let Some(target) = target(item, dir) else { continue };
        match extract(&data, item, &target, &mut outputs).map_err(anyhow::Error::downcast::<FileError>) {
            Ok(()) => {}
            Err(Ok(flaw)) if item.is_used => losses.push(flaw.to_string()),
            Err(Ok(flaw)) => progress.suspend(|| error_line!("skipped, and not used by the game: {flaw}"))?,
            Err(Err(failed_write)) => return Err(failed_write),
        }
    }
    ensure!(losses.is_empty(), "all was written but this:\n{}", losses.join("\n"));
    print_line!("{}", dir.display())?;
    Ok(())
}

/// The extension is added to the item's own, so that a folder can be extracted into itself.
fn target(item: &Item, dir: &Path) -> Option<PathBuf> {
    let extension = match item.kind {
        Kind::Picture | Kind::Map => "png",
        Kind::Effect | Kind::Music => "wav",
        Kind::Movie => return None,
    };
    // Only the disc's own list names a file here, and no part of those paths is `..`, a drive or a root.
    Some(dir.join(format!("{}.{extension}", item.path)))
}

fn extract(data: &GameData, item: &Item, target: &Path, outputs: &mut Outputs) -> Result<()> {
    match item.kind {
        Kind::Picture => outputs.write_picture(target, &data.picture(item.path)?),
        Kind::Map => {
            let picture = preview(&data.map(item.path)?, &data.program.terrain.tiles, &data.art);
            if picture.pixels.is_empty() { Ok(()) } else { outputs.write_picture(target, &picture) }
        }
        Kind::Effect => {
            let sample = data.sample(item.path)?;
            let format = PcmFormat { rate: sample.rate.min(u32::MAX / 2), channels: 1, bits: 16 };
            outputs.write(target, &wave_file(format, &sample.data))
        }
        Kind::Music => {
            let source = data.disc.file(item.path).ok_or_else(|| FileError::Missing(item.path.into()))?;
            outputs.write_with(target, |file| {
                let mut buffer = vec![0; 1 << 20];
                (0..source.len()).step_by(buffer.len()).try_for_each(|offset| {
                    let count = source.read_at(offset, &mut buffer)?;
                    Ok(file.write_all(&buffer[..count])?)
                })
            })
        }
        Kind::Movie => Ok(()),
    }
}

/// Shadows, glows and translucent cels act on what lies beneath them, which is shown as partial opacity.
fn cel_pixels(cel: &Cel, palette: &Palette) -> Option<Vec<[u8; 4]>> {
    const SHADOW: [u8; 4] = [0, 0, 0, 128];
    let (width, area) = (cel.width as usize, u64::from(cel.width) * u64::from(cel.height));
    if !(1..=MOST_CEL_PIXELS).contains(&area) {
        return None;
    }
    if cel.mode == Cel::SPAN_MASK_MODE {
        let (mask, mut pixels) = (cel.span_mask()?, vec![[0; 4]; area as usize]);
        for (y, row) in pixels.chunks_mut(width).enumerate() {
            for (first, last) in mask.row(y).filter(|(first, last)| first <= last) {
                row[usize::from(first) * width / 256..=usize::from(last) * width / 256].fill(SHADOW);
            }
        }
        return Some(pixels);
    }
    let colour = |slot: u8, opacity| [palette[slot][0], palette[slot][1], palette[slot][2], opacity];
    let pixel = |&value: &u8| match cel.mode {
        0 if cel.is_opaque() => colour(value, u8::MAX),
        _ if value == 0 => [0; 4],
        1 | 2 => SHADOW,
        3 | 4 => colour(value, 128),
        5 => [u8::MAX, u8::MAX, u8::MAX, value.saturating_mul(8)],
        17 => colour(cel.table.get(usize::from(value)).copied().unwrap_or(value), u8::MAX),
        _ => colour(value, u8::MAX),
    };
    Some(cel.pixels()?.iter().map(pixel).collect())
}
