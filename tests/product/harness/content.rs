//! The built-in game in the forms that a player's disc has.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use openrf_app::{Records, SaveData};
use openrf_builtin::master::{cue_sheet, raw_image};
use openrf_data::{GameData, HighScores, ScoreName, TimeRecord};
use openrf_disc::MemoryStorage;
use openrf_libretro::{BUILTIN_DISC, builtin_disc};

/// A URI, so that nothing but the VFS can open it.
pub const CUE_PATH: &str = "vfs://100% jeux/Feu à volonté (Europe).cue";

/// As MODE1/2352.
pub static BIN: LazyLock<Vec<u8>> = LazyLock::new(|| raw_image(&BUILTIN_DISC.to_vec()));

/// A sheet at [`CUE_PATH`], and its image.
pub fn cue_storage() -> MemoryStorage {
    MemoryStorage::default().with(CUE_PATH, cue_sheet("image.bin")).with("vfs://100% jeux/image.bin", &BIN[..])
}

/// Writes `NAME.cue` and `NAME.bin` as real files, and gives the sheet's path.
pub fn write_cue(folder: &Path, name: &str) -> PathBuf {
    write_cue_of(&BIN, folder, name)
}

/// As [`write_cue`], for another disc's raw sectors.
pub fn write_cue_of(sectors: &[u8], folder: &Path, name: &str) -> PathBuf {
    let (sheet, image) = (folder.join(format!("{name}.cue")), format!("{name}.bin"));
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(&image), sectors).unwrap();
    fs::write(&sheet, cue_sheet(&image)).unwrap();
    sheet
}

/// Raw sectors as a CHD file and as a deflated zip file, each by its quickest method.
pub fn packed_images(sectors: &[u8]) -> [Vec<u8>; 2] {
    let folder = tempfile::tempdir().unwrap();
    write_cue_of(sectors, folder.path(), "a");
    let commands = "chdman createcd -c cdzl -i a.cue -o a.chd && zip -1 a.zip a.cue a.bin";
    let output = Command::new("sh").args(["-c", commands]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    ["a.chd", "a.zip"].map(|name| fs::read(folder.path().join(name)).unwrap())
}

pub fn builtin() -> GameData {
    GameData::load(builtin_disc()).unwrap()
}

/// With a best time and a tally, both of which a game on blank save RAM could run into.
pub fn save_ram_with_records() -> Vec<u8> {
    let mut table = HighScores::default();
    table.record_time(TimeRecord::new("1PLAYER/RFMAP001.RFM", 0, ScoreName::new("Guest"), 1));
    table.record_duel(["Player 1", "Player 2"].map(ScoreName::new), Some(1));
    let mut saved = SaveData::default();
    saved.records = Records::from_original(&table).unwrap();
    saved.preferences.players[0].name = ScoreName::new("Guest");
    saved.to_bytes()
}

/// Each path and its contents.
pub fn builtin_files() -> Vec<(String, Vec<u8>)> {
    let disc = builtin_disc();
    disc.paths().map(|path| (path.into(), disc.file(path).unwrap().read_start(u64::MAX).unwrap())).collect()
}

/// A file of this project.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
