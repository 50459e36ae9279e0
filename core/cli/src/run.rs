//! `openrf run`: the game without a window, for hashes or a trace, a screenshot and a recording.

use crate::console::{error_line, print_line};
use crate::outputs::{Output, Outputs, cannot_write};
use crate::{headless, inputs};
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use openrf_app::{
    App, Aspect, Checkpoint, Choice, Dashboard, FrameRate, Guidance, Language, Presentation, RecordedInput, Resolution,
    RunHashes, SAMPLE_RATE, Settings, View, Wanted,
};
use openrf_data::{MapCatalogue, Players};
use openrf_sim::{Demo, Rules};
use std::path::{Path, PathBuf};

/// A WAV file holds 4 GiB, which is a little under seven hours.
const MOST_FRAMES: i64 = 1_500_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one [default: the built-in game]
    disc: Option<String>,
    /// How many frames to run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_FRAMES))]
    frames: u32,
    /// Start in the map of this number: 1 to 100 are for one player, 101 to 204 for two [default: power on]
    #[arg(long, value_name = "L", group = "start")]
    level: Option<u8>,
    /// Start in the map in this RFM file
    #[arg(long, value_name = "FILE", group = "start")]
    map: Option<String>,
    /// Play a scripted demo, on the first map of its kind unless --level or --map names another
    #[arg(long, value_name = "NAME", value_parser = demo_parser())]
    demo: Option<Demo>,
    /// Play the input in this file, whose lines are FRAME WORD0 WORD1 [default: nothing is pressed]
    #[arg(long, value_name = "FILE", requires = "start", conflicts_with = "demo")]
    input: Option<PathBuf>,
    /// Print FRAMES VIEW AUDIO after every Nth frame, in place of the hashes of the whole run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    trace: Option<u32>,
    /// The rules to play by; a demo always has the reference port's
    #[arg(long, default_value = "reference", value_parser = choice::<Rules>())]
    rules: Rules,
    /// Frames a second
    #[arg(long, value_name = "HZ", default_value = "62.5", value_parser = choice::<FrameRate>())]
    frame_rate: FrameRate,
    /// The shape of the picture
    #[arg(long, default_value = "4:3", value_parser = choice::<Aspect>())]
    aspect: Aspect,
    /// The status bar, or instruments on top of the world
    #[arg(long, default_value = "bar", value_parser = choice::<Dashboard>())]
    dashboard: Dashboard,
    /// Whose side of a two-player game is shown and heard
    #[arg(long, default_value = "split", value_parser = choice::<View>())]
    view: View,
    /// Show each frame at its own instant, placed to the pixel
    #[arg(long, default_value = "disabled", value_parser = choice::<bool>(), action = clap::ArgAction::Set)]
    smoothing: bool,
    /// What is added to the battle screen; a demo has nothing added
    #[arg(long, default_value = "disabled", value_parser = choice::<Guidance>())]
    guidance: Guidance,
    /// The language of the menus and hints
    #[arg(long, default_value = "en", value_parser = choice::<Language>())]
    language: Language,
    /// The size of the picture, as a multiple of 320x240
    #[arg(long, default_value = "2", value_parser = scale_parser())]
    scale: Resolution,
    /// Write the last frame as a PNG file
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Write all the sound as a WAV file
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
}

fn scale_parser() -> impl TypedValueParser<Value = Resolution> {
    clap::value_parser!(u8).try_map(|scale| {
        let resolution = Resolution::ALL.into_iter().find(|it| it.scale() == usize::from(scale));
        resolution.ok_or_else(|| format!("the scales are {:?}", Resolution::ALL.map(Resolution::scale)))
    })
}

fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMED.iter().map(|&(name, _)| name))
        .try_map(|name| T::named(&name).ok_or("no such value"))
}

fn demo_parser() -> impl TypedValueParser<Value = Demo> {
    let named = |name: String| Demo::ALL.into_iter().find(|demo| demo.name() == name).ok_or("no such demo");
    PossibleValuesParser::new(Demo::ALL.map(Demo::name)).try_map(named)
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let &Arguments { rules, frame_rate, aspect, dashboard, view, smoothing, guidance, language, .. } = arguments;
    let input = arguments.input.as_deref().map(read_input).transpose()?.unwrap_or_default();
    let map = arguments.map.as_deref().map(inputs::load_map).transpose()?;
    let (data, mut input_files) = inputs::load_disc(arguments.disc.as_deref())?;
    input_files.extend(arguments.input.clone());
    input_files.extend(arguments.map.clone().map(PathBuf::from));
    let mut outputs = Outputs::plan(&input_files, arguments.wav.iter().chain(&arguments.screenshot))?;
    data.warnings.iter().try_for_each(|warning| error_line!("warning: {warning}"))?;
    let notices = Vec::from_iter(data.notices.iter().map(ToString::to_string));
    notices.iter().try_for_each(|notice| error_line!("note: {notice}"))?;
    let first_map = |demo: Demo| if demo.players() == Players::Two { MapCatalogue::FIRST_FOR_TWO } else { 1 };
    let settings = Settings { rules, frame_rate, ..Settings::default() };
    let mut app = match (map, arguments.level.or(arguments.demo.map(first_map))) {
        (Some((name, map)), _) => App::in_user_map(data, name, map, arguments.demo, settings)?,
        (None, Some(number)) => App::in_level(data, number, arguments.demo, settings)?,
        (None, None) => App::new(data, settings),
    };
    let resolution = arguments.scale;
    let presentation =
        Presentation { resolution, aspect, dashboard, view, smoothing, guidance, language, ..Presentation::REFERENCE };
    app.set_presentation(presentation);

    let mut recording = arguments.wav.as_deref().map(|path| Recording::start(&mut outputs, path)).transpose()?;
    let mut hashes = RunHashes::default();
    for frames_run in 1..=arguments.frames {
        let is_checkpoint = arguments.trace.is_some_and(|interval| frames_run.is_multiple_of(interval));
        let screenshot = arguments.screenshot.as_deref().filter(|_| frames_run == arguments.frames);
        // Painting takes most of the time, and a trace looks only at its checkpoints.
        let video = arguments.trace.is_none() || is_checkpoint || screenshot.is_some();
        let frame = app.run_recorded_frame(input.words_at(frames_run - 1), Wanted { video, audio: true });
        hashes.add(&frame);
        if is_checkpoint {
            print_line!("{}", Checkpoint::new(frames_run, &frame, hashes.audio))?;
        }
        if let Some(recording) = &mut recording {
            recording.add(frame.samples)?;
        }
        if let Some(path) = screenshot {
            let pixels: Vec<_> = frame.pixels.iter().map(|pixel| (pixel << 8 | 0xff).to_be_bytes()).collect();
            outputs.write_png(path, presentation.picture_size().width(), &pixels)?;
        }
    }
    recording.map(Recording::finish).transpose()?;

    // The game repeats the notices among its own messages.
    let mut messages = std::iter::from_fn(|| app.next_message()).filter(|message| !notices.contains(message));
    messages.try_for_each(|message| error_line!("warning: {message}"))?;
    if arguments.trace.is_none() {
        let state = headless::state_hash(&app)?;
        print_line!("video {:08x}\naudio {:08x}\nstate {:08x}", hashes.video.0, hashes.audio.0, state.0)?;
    }
    Ok(())
}

fn read_input(path: &Path) -> Result<RecordedInput> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    // This obeys and removes a byte order mark, which Windows tools write before UTF-8 and UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.parse().with_context(|| format!("cannot play {}", path.display()))
}

struct Recording<'a> {
    path: &'a Path,
    writer: hound::WavWriter<Output>,
}

impl<'a> Recording<'a> {
    fn start(outputs: &mut Outputs, path: &'a Path) -> Result<Self> {
        let sample_format = hound::SampleFormat::Int;
        let format = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
        Ok(Self {
            path,
            writer: hound::WavWriter::new(outputs.create(path)?, format).with_context(|| cannot_write(path))?,
        })
    }

    fn add(&mut self, samples: &[i16]) -> Result<()> {
        samples.iter().try_for_each(|&sample| self.writer.write_sample(sample)).with_context(|| cannot_write(self.path))
    }

    fn finish(self) -> Result<()> {
        self.writer.finalize().with_context(|| cannot_write(self.path))
    }
}
