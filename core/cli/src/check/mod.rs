//! `openrf check`: reads all of a disc and plays it a little, so that its owner can tell us what is wrong.

mod absent;
mod damage;
mod report;

use crate::inventory::{Item, Kind, items};
use crate::{console, headless, host};
use anyhow::{Context, Result, anyhow, ensure};
use openrf_app::{App, Pad, RunHashes, Wanted};
use openrf_data::edition::Build;
use openrf_data::import::{self, ImportError, SearchReport};
use openrf_data::{FileError, GameData, LoadError, MovieDecoder, MusicFile, paths};
use openrf_sim::Demo;
use report::{Finding, PublishedRun, Report};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Long enough for a demo to launch a vehicle, drive and shoot.
const FRAMES_ON_A_MAP: u32 = 640;
/// Only one frame in so many is painted and mixed.
const FRAMES_TO_A_PICTURE: u32 = 64;

/// The reference port's runs on the European disc: the demo, its map, its frames, and the video and audio hashes.
const PUBLISHED: [(Demo, u8, u32, [u32; 2]); 2] =
    [(Demo::Fire, 1, 689, [0xd014_dcfb, 0xf152_0dc1]), (Demo::Duel, 101, 900, [0x660f_4ab4, 0x31f9_1835])];

#[derive(clap::Args)]
pub struct Arguments {
    /// A cue sheet, image, playlist or zip file, a folder, or the RFIRE.BIN in one
    disc: String,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut report = Report::new(&arguments.disc);
    match host::load(Some(&arguments.disc)) {
        Ok(data) => examine(&data, &mut report),
        Err(refusal) => explain(&refusal, &mut report),
    }
    if arguments.json {
        console::print_line!("{}", serde_json::to_string_pretty(&report)?)?;
    } else {
        console::print(format_args!("{report}"))?;
    }
    ensure!(report.failures.is_empty(), "the disc did not pass");
    Ok(())
}

fn explain(refusal: &anyhow::Error, report: &mut Report) {
    if let Some(LoadError::Program(ImportError { edition, cause, search })) = refusal.downcast_ref() {
        report.edition = Some(edition.into());
        report.set_search(search.clone());
        report.failures.push(Finding::new(paths::PROGRAM, cause));
    } else {
        report.failures.push(Finding::new("disc", refusal));
    }
}

/// The European program needs no search, which makes it the one on which the search can be held against the truth.
fn search(data: &GameData) -> Result<SearchReport> {
    match data.disc.try_file(paths::PROGRAM)?.filter(|_| data.edition.build == Build::European) {
        Some(file) => Ok(import::search(&file.read_all()?)?),
        None => Ok(data.search.clone()),
    }
}

fn examine(data: &GameData, report: &mut Report) {
    report.edition = Some((&data.edition).into());
    match guarded(|| search(data)) {
        Ok(search) => report.set_search(search),
        Err(error) => report.notes.push(Finding::new("search", error)),
    }
    report.checked.cels = data.art.cel_count();
    report.failures.extend(data.warnings.iter().map(|warning| Finding::new("loading", warning)));
    report.notes.extend(data.notices.iter().map(|notice| Finding::new("loading", notice)));
    absent::examine(data, report);
    damage::examine(&data.disc, report);

    let items = items(data);
    let published = if data.edition.build == Build::European { &PUBLISHED[..] } else { &[] };
    let progress = host::progress(items.len() + published.len());
    for item in progress.wrap_iter(items.iter()) {
        progress.set_message(item.path.to_owned());
        let Err(error) = guarded(|| examine_item(data, item, report)) else { continue };
        let cause = match error.downcast_ref() {
            Some(FileError::Flawed(_, cause)) => cause.to_string(),
            _ => format!("{error:#}"),
        };
        let failed_when_loading =
            matches!(item.kind, Kind::Effect | Kind::Music | Kind::Map) && error.is::<FileError>();
        if !item.is_used {
            report.notes.push(Finding::new(item.path, format!("{cause}; the game does not use it")));
        } else if !failed_when_loading {
            report.failures.push(Finding::new(item.path, cause));
        }
    }
    for &(demo, map, frames, expected) in progress.wrap_iter(published.iter()) {
        progress.set_message(format!("demo {}", demo.name()));
        let start = || App::headless(data.clone(), map, Some(demo)).map(App::painting_over);
        match guarded(|| headless::play(&mut start()?, frames, |_, _| Ok(()))) {
            Ok(RunHashes { video, audio, .. }) => {
                report.add_run(PublishedRun::new(demo.name(), [video.0, audio.0], expected))
            }
            Err(error) => report.failures.push(Finding::new(&format!("demo {}", demo.name()), error)),
        }
    }
}

/// A fault of ours that this disc brings out is the most useful thing that a report can hold.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(anyhow!("OpenRF failed on it: {}", message.unwrap_or("no message")))
    })
}

fn examine_item(data: &GameData, item: &Item, report: &mut Report) -> Result<()> {
    let checked = &mut report.checked;
    match item.kind {
        Kind::Picture => data.picture(item.path).map(|_| checked.pictures += 1)?,
        Kind::Effect => data.sample(item.path).map(|_| checked.effects += 1)?,
        Kind::Music => examine_music(data, &data.music(item.path)?).map(|()| checked.music_files += 1)?,
        Kind::Map => play_map(data, item.path).map(|()| checked.maps += 1)?,
        Kind::Movie => {
            checked.movie_frames += examine_movie(data, item.path)?;
            checked.movies += 1;
        }
    }
    Ok(())
}

fn examine_music(data: &GameData, music: &MusicFile) -> Result<()> {
    let mut buffer = vec![0; 1 << 20];
    (0..music.length).step_by(buffer.len()).try_for_each(|offset| music.read_at(offset, &mut buffer).map(drop))?;

    let tracks = &data.program.sounds.tracks;
    let file_of = |number| if number == tracks.len() - 1 { paths::DRUMS } else { paths::SCORE };
    let is_cut = |&number: &usize| file_of(number) == music.path() && tracks[number].end > music.length;
    let cut: Vec<usize> = (0..tracks.len()).filter(is_cut).collect();
    ensure!(cut.is_empty(), "its {} bytes of sound end before tracks {cut:?} do", music.length);
    Ok(())
}

/// Gives the number of frames.
fn examine_movie(data: &GameData, path: &str) -> Result<usize> {
    let movie = data.movie(path)?;
    let mut decoder = MovieDecoder::new(&movie);
    for number in 0..movie.frame_count() {
        decoder.next_frame(&movie).with_context(|| format!("frame {number}"))?;
    }
    ensure!(movie.sound.is_some() && movie.sound_length() > 0, "it has no playable sound, so it ends at once");
    let mut buffer = vec![0; 1 << 20];
    (0..movie.sound_length()).step_by(buffer.len()).try_for_each(|at| movie.read_sound(at, &mut buffer).map(drop))?;
    Ok(movie.frame_count())
}

fn play_map(data: &GameData, path: &str) -> Result<()> {
    data.map(path)?;
    let Some(entry) = data.maps.numbered.iter().find(|entry| entry.path == path) else { return Ok(()) };
    // The application reads every map that it is offered.
    let mut data = data.clone();
    data.maps.numbered = vec![entry.clone()];
    let mut app = App::headless(data, entry.number, Some(Demo::Fire))?;
    for frame in 0..FRAMES_ON_A_MAP {
        let wanted = if frame.is_multiple_of(FRAMES_TO_A_PICTURE) { Wanted::ALL } else { Wanted::NOTHING };
        app.run_frame([Pad::default(); 2], wanted);
    }
    Ok(())
}
