//! What has been published about the European disc, which `OPENRF_DISC` names.

use openrf_data::{GameData, paths};
use openrf_disc::Disc;
use openrf_files::FileSystem;

mod retail_files;
mod retail_tables;

fn disc() -> GameData {
    let path = std::env::var("OPENRF_DISC").expect("OPENRF_DISC names the retail disc");
    GameData::load(Disc::open(FileSystem, &path, paths::PROGRAM).unwrap()).unwrap()
}
