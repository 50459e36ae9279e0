//! gasm's assets as files, and the choice of the disc among them.

use std::io;
use std::sync::Arc;

use openrf_data::paths::PROGRAM;
use openrf_disc::{MemoryStorage, Source};

/// Each can be an image or the prefix of a folder. The first that is there counts.
const DISC_NAMES: [&str; 2] = ["cd", "rom"];
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub struct Assets {
    pub storage: MemoryStorage,
    /// The path of the disc in `storage`, or nothing for the built-in game.
    pub disc: Option<String>,
}

impl Assets {
    pub fn mount() -> Self {
        let (mut storage, mut paths) = (MemoryStorage::default(), Vec::new());
        for name in gasm::asset_names().into_iter().filter(|name| !is_for_the_runner(name)) {
            let Some(size) = gasm::asset_size(&name) else { continue };
            let asset = Asset { name, size };
            let path = asset.path();
            storage = storage.with_source(&path, Arc::new(asset));
            paths.push(path);
        }
        Self { storage, disc: find_disc(&paths) }
    }
}

/// A launcher may pass these to every game.
fn is_for_the_runner(name: &str) -> bool {
    name == "gasm.manifest" || name.starts_with("mods/")
}

fn find_disc(paths: &[String]) -> Option<String> {
    for name in DISC_NAMES {
        if let Some(image) = paths.iter().find(|path| path.strip_suffix(".zip").unwrap_or(path) == name) {
            return Some(image.clone());
        }
        let prefix = format!("{name}/");
        let inside: Vec<_> = paths.iter().filter(|path| path.starts_with(&prefix)).cloned().collect();
        if !inside.is_empty() {
            return Some(find_in_folder(&inside).unwrap_or(name).into());
        }
    }
    // A wrong folder is opened all the same, so that the player hears what it lacks and does not get another game.
    (!paths.is_empty()).then(|| find_in_folder(paths).unwrap_or(".").into())
}

/// The program, which stands for the folder that it is in, or else a cue sheet. The least deep is taken.
fn find_in_folder(paths: &[String]) -> Option<&str> {
    let find = |ending: &str| {
        let found = paths.iter().filter(|path| format!("/{}", path.to_ascii_uppercase()).ends_with(ending));
        found.min_by_key(|path| path.matches('/').count())
    };
    find(&format!("/{PROGRAM}")).or_else(|| find(".CUE")).map(String::as_str)
}

struct Asset {
    name: String,
    size: u64,
}

impl Asset {
    /// A zip file is known by its extension, which it loses when it is passed as `cd` or `rom`.
    fn path(&self) -> String {
        let is_zip = || self.read_start(ZIP_SIGNATURE.len() as u64).is_ok_and(|start| start == ZIP_SIGNATURE);
        if DISC_NAMES.contains(&&*self.name) && is_zip() { format!("{}.zip", self.name) } else { self.name.clone() }
    }
}

impl Source for Asset {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut filled = 0;
        while filled < buffer.len() {
            match gasm::asset_read_at(&self.name, offset + filled as u64, &mut buffer[filled..]) {
                None => return Err(io::ErrorKind::NotFound.into()),
                Some(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Some(count) => filled += count,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_disc_is_found_among_the_assets() {
        let cases = [
            ("", None),
            ("RFIRE.BIN cd rom", Some("cd")),
            ("notes.txt rom.zip", Some("rom.zip")),
            ("RFIRE.BIN cd/ART/ART.CAR cd/rfire.bin", Some("cd/rfire.bin")),
            ("Backup/RFIRE.BIN Music.cue RFIRE.BIN", Some("RFIRE.BIN")),
            ("Game.bin Game.cue NOTRFIRE.BIN", Some("Game.cue")),
            ("rom/notes.txt", Some("rom")),
            ("notes.txt", Some(".")),
        ];
        for (names, disc) in cases {
            let paths: Vec<_> = names.split_whitespace().map(String::from).collect();
            assert_eq!(find_disc(&paths).as_deref(), disc, "{names}");
        }
    }
}
