//! Turns `RFIRE.BIN` into a [`Program`] by following pointers from its roots, wherever they lie.
//!
//! Reading never fails: whatever is wrong is noted and replaced by a value that the engine can trust. Only at the
//! end do the notes decide whether the program is refused.

mod census;
mod debris;
mod effect;
mod enemy;
mod explosion;
mod hud;
mod image;
mod intro;
mod locate;
mod model;
mod reader;
mod scenery;
mod script;
mod shape;
mod sound;
mod stored;
#[cfg(test)]
mod tests;
mod titles;
mod vehicle;

pub use image::{ImageError, MAX_PROGRAM_SIZE};
pub use locate::{BlockReport, Candidate, SearchReport};
use openrf_text::{Message, message};
use thiserror::Error;

use crate::edition::{Addresses, Build, Edition};
use crate::math::Fix;
use crate::program::{CameraRates, EasingRates, Program, Victory};
use image::Image;
use locate::{Located, Locator};
use reader::Reader;

/// The camera multiplies a braking rate by a distance of up to 4096 pixels.
const MAX_CAMERA_BRAKING: Fix = Fix(i32::MAX / 4096);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub program: Program,
    pub edition: Edition,
    /// What looked wrong and was replaced by something safe.
    pub warnings: Vec<String>,
    /// How the tables were found; empty where their addresses were known.
    pub search: SearchReport,
}

/// Why a program is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", Message::from(self))]
pub struct ImportError {
    pub edition: Edition,
    pub cause: Cause,
    pub search: SearchReport,
}

/// The first line is for the screen. The others are the search's report.
impl From<&ImportError> for Message {
    fn from(ImportError { edition, cause, search }: &ImportError) -> Self {
        let blocks = search.to_string();
        let report: String =
            blocks.lines().chain(search.doubts.iter().map(String::as_str)).flat_map(|line| ["\n", line]).collect();
        let (size, crc32) = (edition.size, format!("{:08x}", edition.crc32));
        match cause {
            Cause::Image(_) => message!(ProgramIsBroken, size, crc32, cause),
            Cause::Table(_) => message!(ProgramIsUnknown, size, crc32, cause, report),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error(transparent)]
    Image(#[from] ImageError),
    /// The first test that its tables failed.
    #[error("{0}")]
    Table(String),
}

/// Reads a program's tables. A flaw in them refuses any program but the European one, where it is only a warning:
/// that program is right by definition, so there the mistake would be ours.
pub fn import(file: &[u8]) -> Result<Imported, ImportError> {
    let mut edition = identify(file);
    let refusal = move |cause, search| ImportError { edition, cause, search };
    let image = Image::map(file).map_err(|error| refusal(error.into(), SearchReport::default()))?;
    let european = Addresses::european();
    if edition.build == Build::European {
        return Ok(read(&image, &european).into_imported(edition, SearchReport::default()));
    }

    let locator = Locator::new(&image);
    let mut flaw_as_mastered = None;
    if !locator.has_european_class() {
        let reading = read(&image, &european);
        if reading.first_flaw.is_none() {
            edition.build = Build::EuropeanLayout;
            return Ok(reading.into_imported(edition, SearchReport::default()));
        }
        flaw_as_mastered = reading.first_flaw;
    }
    let Located { tables, report } = locator.locate(edition);
    match tables {
        Ok((_, reading)) => {
            if report.nothing_has_moved() {
                edition.build = Build::EuropeanLayout;
            }
            Ok(reading.into_imported(edition, report))
        }
        Err(failure) => {
            // A mastered program has few anchors to find, so its own flaw says more than the search does.
            let flaw = flaw_as_mastered.filter(|_| !locator.found_a_class(&report));
            Err(refusal(Cause::Table(flaw.unwrap_or(failure)), report))
        }
    }
}

/// Searches a program whatever is known of it, and notes where the result differs from what is known. On the European
/// program this tests the search itself.
pub fn search(file: &[u8]) -> Result<SearchReport, ImageError> {
    let image = Image::map(file)?;
    let Located { tables, mut report } = Locator::new(&image).search(identify(file).build);
    report.doubts.extend(tables.err().map(|failure| format!("a search would refuse this program: {failure}")));
    Ok(report)
}

fn identify(file: &[u8]) -> Edition {
    let (size, crc32) = (file.len(), crc32fast::hash(file));
    Edition { build: Build::recognise(size, crc32).unwrap_or(Build::Unknown { crc32 }), size, crc32 }
}

/// The tables at one set of addresses, and what is wrong with them.
struct Reading {
    program: Program,
    warnings: Vec<String>,
    first_flaw: Option<String>,
}

impl Reading {
    fn into_imported(self, edition: Edition, search: SearchReport) -> Imported {
        Imported { program: self.program, edition, warnings: self.warnings, search }
    }
}

fn read(image: &Image, addresses: &Addresses) -> Reading {
    let mut reader = Reader::new(image, addresses);
    let program = Program { titles: titles::read(image), ..reader.program() };
    Reading { program, warnings: reader.warnings, first_flaw: reader.first_flaw }
}

impl Reader<'_> {
    fn program(&mut self) -> Program {
        // The sound tables come first because they are the surest sign of another layout.
        let mut program = Program {
            sounds: self.section("sound", Self::sounds),
            vehicles: self.section("vehicle", Self::vehicles),
            effects: self.section("weapon", Self::effects),
            terrain: self.section("scenery", Self::terrain),
            models: self.section("model", Self::models),
            enemies: self.section("enemy", Self::enemies),
            hud: self.section("dashboard", Self::hud),
            camera: self.section("camera", Self::camera),
            intro: self.section("intro", Self::intro),
            titles: Default::default(),
            victory: self.section("victory", Self::victory),
            flag_carry_offset: self.section("flag", |reader| reader.value("flag_carry_offset")),
            high_score_key: self.section("high score", |reader| reader.value("high_score_key")),
        };
        program.models.parts = self.parts.take();
        program.effects.explosions = self.explosions.take();
        program
    }

    fn camera(&mut self) -> CameraRates {
        let [position, height, pitch] = self.value::<[EasingRates; 3]>("camera_rates").map(|stored| {
            let usable = EasingRates {
                acceleration: stored.acceleration.max(Fix(1)),
                braking: stored.braking.clamp(Fix(1), MAX_CAMERA_BRAKING),
                top_speed: stored.top_speed.max(Fix(1)),
            };
            if usable != stored {
                self.flaw("a camera rate is out of range");
            }
            usable
        });
        CameraRates { position, height, pitch }
    }

    fn victory(&mut self) -> Victory {
        let paths = |root| self.root(root).table(4, |name| name.follow(0).path());
        Victory {
            movies: paths("victory_movie_names"),
            banners: paths("victory_banner_names"),
            movie_by_difficulty: self
                .value::<[i32; 9]>("victory_movie_by_difficulty")
                .map(|movie| self.limited(movie, 3, "a victory movie's number") as u8),
            banner_positions: self.value("victory_banner_positions"),
        }
    }
}
