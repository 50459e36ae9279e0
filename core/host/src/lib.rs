//! What the libretro core and the gasm module both need: the built-in disc, and the loading of any disc.

use openrf_data::GameData;
use openrf_disc::{Disc, Storage};
use openrf_pack::Packed;
use openrf_text::Message;

/// The built-in game as an ISO 9660 image, which is unpacked as it is read.
pub static BUILTIN_DISC: Packed<&[u8]> = Packed(include_bytes!(concat!(env!("OUT_DIR"), "/openrf.packed")));

/// The files of [`BUILTIN_DISC`].
pub fn builtin_disc() -> Disc {
    Disc::from_source(BUILTIN_DISC.source()).expect("the build mastered a sound image")
}

/// The disc at `path`, or without one the built-in game.
pub fn open_disc(storage: impl Storage + 'static, path: Option<&str>) -> Result<Disc, openrf_disc::Error> {
    match path {
        Some(path) => Disc::open(storage, path, openrf_data::paths::PROGRAM),
        None => Ok(builtin_disc()),
    }
}

/// Imports what [`open_disc`] gives, and logs what the importer found. The error is a message for the player.
pub fn load_game(storage: impl Storage + 'static, path: Option<&str>) -> Result<GameData, Message> {
    let disc = open_disc(storage, path).map_err(|error| Message::from(&error))?;
    let data = GameData::load(disc).map_err(|error| Message::from(&error))?;
    data.search.to_string().lines().for_each(|line| log::info!("{line}"));
    data.warnings.iter().chain(&data.search.doubts).for_each(|warning| log::warn!("{warning}"));
    Ok(data)
}

/// Has the player told once that the disc is damaged, which can come to light in any frame.
#[derive(Default)]
pub struct DamageWatch {
    has_reported: bool,
}

impl DamageWatch {
    pub fn news(&mut self, data: &GameData) -> Option<Message> {
        if self.has_reported {
            return None;
        }
        data.damage_notice().inspect(|_| self.has_reported = true)
    }
}
