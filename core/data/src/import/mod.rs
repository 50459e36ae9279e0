//! Turns `RFIRE.BIN` into a [`Program`] by following pointers from its edition's roots.
//!
//! Reading never fails: whatever is wrong is noted and replaced by a value that the engine can trust. Only at the
//! end do the notes decide whether the program is refused.

mod debris;
mod effect;
mod enemy;
mod explosion;
mod hud;
mod image;
mod model;
mod reader;
mod scenery;
mod script;
mod shape;
mod sound;
mod stored;
#[cfg(test)]
mod tests;
mod vehicle;

pub use image::{ImageError, MAX_PROGRAM_SIZE};
use thiserror::Error;

use crate::edition::Edition;
use crate::math::Fix;
use crate::program::{CameraRates, EasingRates, Program, Victory};
use image::Image;
use reader::Reader;

/// The camera multiplies a braking rate by a distance of up to 4096 pixels.
const MAX_CAMERA_BRAKING: Fix = Fix(i32::MAX / 4096);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub program: Program,
    pub edition: Edition,
    /// What looked wrong and was replaced by something safe.
    pub warnings: Vec<String>,
}

/// Why a program is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ImportError {
    #[error("RFIRE.BIN is {name} ({size} bytes), which is not yet supported: use the European disc")]
    Unsupported { name: String, size: usize },
    #[error(
        "RFIRE.BIN ({size} bytes, CRC-32 {crc32:08x}) is not the European disc's program: {cause}. \
         Use that disc, or dump it again"
    )]
    Unknown { size: usize, crc32: u32, cause: Cause },
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error(transparent)]
    Image(#[from] ImageError),
    /// The first flaw found in its tables.
    #[error("{0}")]
    Table(String),
}

/// Reads a program's tables. A flaw in them refuses any program but the retail one, where it is only a warning:
/// that program is right by definition, so there the mistake would be ours.
pub fn import(file: &[u8]) -> Result<Imported, ImportError> {
    let edition = Edition::of(file);
    match read(file, &edition) {
        Ok((program, warnings)) => Ok(Imported { program, edition, warnings }),
        // The other builds are known by size alone, which must not count against a program that is sound.
        Err(cause) => Err(match Edition::unsupported(edition.size) {
            Some(name) => ImportError::Unsupported { name, size: edition.size },
            None => ImportError::Unknown { size: edition.size, crc32: edition.crc32(), cause },
        }),
    }
}

fn read(file: &[u8], edition: &Edition) -> Result<(Program, Vec<String>), Cause> {
    let image = Image::map(file)?;
    let mut reader = Reader::new(&image, edition);
    let program = reader.program();
    match reader.first_flaw {
        Some(flaw) if !edition.retail => Err(Cause::Table(flaw)),
        _ => Ok((program, reader.warnings)),
    }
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
