//! `openrf run`: the game without a window, for hashes, a screenshot and a recording.

use crate::{headless, host};
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use openrf_app::{App, FrameRate, Presentation, Resolution, SAMPLE_RATE, Settings};
use openrf_data::{MapCatalogue, Players};
use openrf_sim::Demo;
use std::path::{Path, PathBuf};

/// A WAV file holds 4 GiB, which is a little under seven hours.
const MOST_FRAMES: i64 = 1_500_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .cue, .iso, .chd or .zip, a folder, or the RFIRE.BIN in one [default: the built-in game]
    disc: Option<String>,
    /// How many frames to run, at 62.5 a second
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_FRAMES))]
    frames: u32,
    /// Start in the map of this number: 1 to 100 are for one player, 101 to 204 for two [default: power on]
    #[arg(long, value_name = "L")]
    level: Option<u8>,
    /// Play a scripted demo, on the first map of its kind unless --level names another
    #[arg(long, value_name = "NAME", value_parser = demo_parser())]
    demo: Option<Demo>,
    /// The size of the picture, as a multiple of 320x240
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    scale: u8,
    /// Write the last frame as a PNG file
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Write all the sound as a WAV file
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
}

fn demo_parser() -> impl TypedValueParser<Value = Demo> {
    let named = |name: String| Demo::ALL.into_iter().find(|demo| demo.name() == name).ok_or("no such demo");
    PossibleValuesParser::new(Demo::ALL.map(Demo::name)).try_map(named)
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let data = host::load(arguments.disc.as_deref())?;
    data.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let first_map = |demo: Demo| if demo.players() == Players::Two { MapCatalogue::FIRST_FOR_TWO } else { 1 };
    let mut app = match arguments.level.or(arguments.demo.map(first_map)) {
        Some(map) => App::headless(data, map, arguments.demo)?,
        None => App::new(data, Settings { frame_rate: FrameRate::Hz62_5, ..Settings::default() }),
    };
    let resolution = Resolution::ALL[usize::from(arguments.scale) - 1];
    app.set_presentation(Presentation { resolution, ..Presentation::default() });

    let mut recording = arguments.wav.as_deref().map(start_recording).transpose()?;
    let hashes = headless::play(&mut app, arguments.frames, |frame, remaining| {
        if let Some(recording) = &mut recording {
            frame.samples.iter().try_for_each(|&sample| recording.write_sample(sample)).context("cannot record")?;
        }
        let Some(path) = arguments.screenshot.as_ref().filter(|_| remaining == 0) else { return Ok(()) };
        let pixels: Vec<_> = frame.pixels.iter().map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect();
        host::write_png(path, resolution.width(), &pixels)
    })?;
    recording.map(hound::WavWriter::finalize).transpose().context("cannot record")?;

    std::iter::from_fn(|| app.next_message()).for_each(|message| eprintln!("warning: {message}"));
    println!("video {:08x}\naudio {:08x}\nstate {:08x}", hashes.video.0, hashes.audio.0, headless::state_hash(&app)?.0);
    Ok(())
}

fn start_recording(path: &Path) -> Result<hound::WavWriter<host::Output>> {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    Ok(hound::WavWriter::new(host::create(path)?, format)?)
}
