//! One small disc, and the means to put it in every form.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use openrf_disc::{Disc, Error, MemoryStorage, SECTOR_SIZE, SECTOR_SYNC};
use tempfile::TempDir;

pub const MARKER: &str = "RFIRE.BIN";
pub const SCORE: &str = "SOUND/SCORE.WAV";

/// Bytes that differ from place to place and from seed to seed, and compress a little.
pub fn noise(seed: u64, len: usize) -> Vec<u8> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(seed), next).map(|state| (state >> 58) as u8).take(len).collect()
}

/// Sorted by path.
pub static FILES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let sizes = [
        ("ART/ART.CAR", 70_001),
        ("EMPTY.TXT", 0),
        // A configuration tool, which is no more an image than the program is.
        ("LANGS/CNFGENG.BIN", 40_000),
        ("README", 5),
        (MARKER, 2048),
        (SCORE, 700_000),
        ("WORLDS/1PLAYER/LEVEL1/RFMAP001.RFM", 16_756),
    ];
    sizes.into_iter().map(|(path, len)| (path, noise(len as u64, len))).collect()
});

pub static ISO: LazyLock<Vec<u8>> = LazyLock::new(|| Workshop::new().make("genisoimage -o out disc"));
pub static BIN: LazyLock<Vec<u8>> = LazyLock::new(|| raw(&ISO, 16, 2352));

/// A scratch folder that starts with the sample's files under `disc/`.
pub struct Workshop(TempDir);

impl Workshop {
    pub fn new() -> Self {
        let workshop = Self(tempfile::tempdir().unwrap());
        FILES.iter().fold(workshop, |workshop, (path, bytes)| workshop.with(&format!("disc/{path}"), bytes))
    }

    pub fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// Runs a shell command that writes a file called `out`, and gives that file.
    pub fn make(&self, command: &str) -> Vec<u8> {
        let output = Command::new("sh").args(["-c", command]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        let out = self.0.path().join("out");
        let bytes = fs::read(&out).unwrap();
        fs::remove_file(out).unwrap();
        bytes
    }
}

/// Stores each sector of `iso` in `stride` bytes, after `header` bytes.
pub fn raw(iso: &[u8], header: usize, stride: usize) -> Vec<u8> {
    let store = |payload: &[u8]| {
        let mut sector = vec![0xee; stride];
        if header >= 16 {
            sector[..12].copy_from_slice(&SECTOR_SYNC);
            sector[15] = if header == 16 { 1 } else { 2 };
        }
        sector[header..][..SECTOR_SIZE].copy_from_slice(payload);
        sector
    };
    iso.chunks(SECTOR_SIZE).flat_map(store).collect()
}

pub fn sheet(image: &str, mode: &str) -> String {
    format!("FILE \"{image}\" BINARY\n  TRACK 01 {mode}\n    INDEX 01 00:00:00\n")
}

pub fn chd(sheet: &str, image: &[u8]) -> Vec<u8> {
    Workshop::new().with("a.cue", sheet).with("a.bin", image).make("chdman createcd -i a.cue -o out")
}

/// Opens the first of these files.
pub fn open(files: &[(&str, &[u8])]) -> Result<Disc, Error> {
    let storage =
        files.iter().fold(MemoryStorage::default(), |storage, (path, bytes)| storage.with(path, bytes.to_vec()));
    Disc::open(storage, files[0].0, MARKER)
}

#[track_caller]
pub fn assert_is_sample(disc: Result<Disc, Error>, form: &str) {
    let disc = disc.unwrap_or_else(|error| panic!("{form}: {error}"));
    assert!(disc.paths().eq(FILES.iter().map(|(path, _)| *path)), "{form}: {:?}", disc.paths().collect::<Vec<_>>());
    for (path, bytes) in FILES.iter() {
        assert!(disc.file(path).unwrap().read_all().unwrap() == *bytes, "{form}: {path} differs");
    }
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Error>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
    let remedy = message.rsplit_once(". ").map_or("", |(_, remedy)| remedy);
    let verbs = ["Check ", "Copy ", "Load ", "Make ", "Put ", "Unpack ", "Update ", "Use "];
    assert!(verbs.iter().any(|verb| remedy.starts_with(verb)), "no remedy: {message}");
}

/// Where the directory record with this name starts.
pub fn record_offset(iso: &[u8], name: &str) -> usize {
    let named = [&[1, 0, 0, 1, name.len() as u8], name.as_bytes()].concat();
    iso.windows(named.len()).position(|window| window == named).unwrap() - 28
}

/// Points the record at the start of `record` elsewhere.
pub fn set_extent(record: &mut [u8], sector: usize, len: u32) {
    record[2..6].copy_from_slice(&(sector as u32).to_le_bytes());
    record[10..14].copy_from_slice(&len.to_le_bytes());
}
