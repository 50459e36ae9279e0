//! Everything that the game reads from a disc.

use crate::edition::{Build, Edition};
use crate::import::{ImportError, MAX_PROGRAM_SIZE, SearchReport, import};
use crate::{Art, ColourTables, FormatError, Map, MapCatalogue, Movie, MusicFile, Picture, Program, Sample};
use openrf_disc::{Disc, DiscFile};

/// The files that the engine names itself. The program names the others.
pub mod paths {
    pub const PROGRAM: &str = "RFIRE.BIN";
    pub const ART: &str = "ART/ART.CAR";
    pub const COLOUR_TABLES: &str = "ART/TRANS.TBL";
    pub const TITLE: &str = "ART/HIBCKENG.RFA";
    /// The same picture as the installed copy names it.
    pub const INSTALLED_TITLE: &str = "ART/NEWREQLG.RFA";
    /// The publisher's and the developer's.
    pub const LOGOS: [&str; 2] = ["TITLE/EMI.RFA", "TITLE/SILENT.RFA"];
    pub const INTRO_MOVIES: [&str; 3] = ["TITLE/TWI.STM", "TITLE/PROLIFIC.STM", "TITLE/RF.STM"];
    /// For one player and for two, each at 320x240 and at 640x480.
    pub const STATUS_BARS: [[&str; 2]; 2] =
        [["ART/1PBSCRL.RFA", "ART/1PBSCRH.RFA"], ["ART/2PBSCRL.RFA", "ART/2PBSCRH.RFA"]];
    pub const DIVIDER: &str = "ART/2PMSCR.RFA";
    pub const SCORE: &str = "SOUND/SCORE.WAV";
    pub const DRUMS: &str = "SOUND/DRUMS.WAV";
    /// Beside these, a disc has only installers and manuals.
    pub const FOLDERS: [&str; 4] = ["ART/", "SOUND/", "TITLE/", "WORLDS/"];
}

/// A score that is shorter than a WAVE file's header is a placeholder. The installed copy's has 20 bytes.
const LEAST_SCORE_SIZE: u64 = 44;
const NO_MUSIC: &str = "No music in play: this copy's SOUND/SCORE.WAV is only a placeholder. \
    Replace it with SOUND/SCORE.WAV from a Return Fire CD.";

/// What is held in memory, and the disc from which maps, pictures, movies and music are read when they are needed.
///
/// The default has nothing in it, for tests to fill in.
#[derive(Debug, Clone)]
pub struct GameData {
    pub disc: Disc,
    pub edition: Edition,
    /// How the program's tables were found, if their addresses were not known.
    pub search: SearchReport,
    pub program: Program,
    pub art: Art,
    pub colour_tables: ColourTables,
    /// One for each of the program's sample paths; `None` where the file is missing or flawed.
    pub samples: Vec<Option<Sample>>,
    /// The music of every track but the last.
    pub score: Option<MusicFile>,
    /// The music of the last track, the title's.
    pub drums: Option<MusicFile>,
    pub maps: MapCatalogue,
    /// The flaws found while loading, each of which costs one item.
    pub warnings: Vec<String>,
    /// What the player will miss and can mend, to be shown once. None of it is among the warnings.
    pub notices: Vec<String>,
}

/// Why one file of the disc cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{0} is missing")]
    Missing(String),
    #[error("{0} cannot be used: {1}")]
    Flawed(String, FormatError),
}

/// Why a disc cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(
        "This is not the Return Fire disc: it has no {}. Load a Windows 95 disc or an installed copy.",
        paths::PROGRAM
    )]
    AnotherGame,
    #[error("{0}. The game needs that file: copy or dump the disc again.")]
    Required(#[from] FileError),
    #[error("The disc has no maps in its WORLDS folder. Copy or dump the disc again.")]
    NoMaps,
    #[error(transparent)]
    Program(#[from] ImportError),
}

impl GameData {
    /// Reads the program, the cels, the colour tables and the effects, and lists the maps.
    pub fn load(disc: Disc) -> Result<Self, LoadError> {
        let imported = match parse(&disc, paths::PROGRAM, MAX_PROGRAM_SIZE, Ok) {
            Err(FileError::Missing(_)) => return Err(LoadError::AnotherGame),
            file => import(&file?)?,
        };
        let mut data = Self::with_program(disc, imported.edition, imported.program)?;
        data.warnings.splice(..0, imported.warnings);
        data.search = imported.search;
        Ok(data)
    }

    /// Reads the rest of a disc whose program is already imported.
    pub fn with_program(disc: Disc, edition: Edition, program: Program) -> Result<Self, LoadError> {
        let art = parse(&disc, paths::ART, Art::MAX_FILE_SIZE, Art::parse)?;
        let maps = MapCatalogue::list(&disc);
        let cut_off: Vec<_> = disc.cut_off_paths().collect();
        let first_map = maps.numbered.first().ok_or(LoadError::NoMaps)?;
        if maps.numbered.iter().all(|map| cut_off.contains(&map.path.as_str())) {
            parse(&disc, &first_map.path, Map::MAX_FILE_SIZE, Ok)?;
        }
        let lost = cut_off.iter().find(|path| paths::FOLDERS.iter().any(|folder| path.starts_with(folder)));
        let advice = |path| format!("The image is cut off, and lacks {path} at least. Copy or dump the disc again.");
        let mut notices = Vec::from_iter(lost.map(advice));

        let mut warnings = Warnings::default();
        let broken: Vec<_> = art.cels().enumerate().filter(|(_, cel)| !cel.is_whole()).collect();
        if let Some((first, _)) = broken.first() {
            let count = broken.len();
            warnings.0.push(format!("{} lacks the pixels of {count} of its cels, the first being {first}", paths::ART));
        }
        let tables = parse(&disc, paths::COLOUR_TABLES, ColourTables::FILE_SIZE, |file| ColourTables::parse(&file));
        // The original makes this file when it finds none, so a sound copy can be without it.
        let tables = if matches!(tables, Err(FileError::Missing(_))) { None } else { warnings.spare(tables) };
        let colour_tables = tables.unwrap_or_else(|| ColourTables::compute(&art.palette));
        let sample = |path: &String| parse(&disc, path, Sample::MAX_FILE_SIZE, |file| Sample::parse(&file));
        let samples = program.sounds.samples.iter().map(|path| warnings.spare(sample(path))).collect();
        let mut music = |path| warnings.spare(open(&disc, path, MusicFile::open));
        let is_placeholder = disc.file(paths::SCORE).is_some_and(|file| file.len() < LEAST_SCORE_SIZE);
        let (score, drums) = (if is_placeholder { None } else { music(paths::SCORE) }, music(paths::DRUMS));
        notices.extend(is_placeholder.then(|| NO_MUSIC.into()));
        warnings.spare(open(&disc, title_path(&disc), Ok));
        let (warnings, search) = (warnings.0, SearchReport::default());
        Ok(Self { disc, edition, search, program, art, colour_tables, samples, score, drums, maps, warnings, notices })
    }

    /// The title picture, under whichever of its names this disc has.
    pub fn title_path(&self) -> &'static str {
        title_path(&self.disc)
    }

    /// The three movies of the intro, and then the four of victory.
    pub fn movie_paths(&self) -> impl Iterator<Item = &str> {
        paths::INTRO_MOVIES.into_iter().chain(self.program.victory.movies.iter().map(String::as_str))
    }

    pub fn map(&self, path: &str) -> Result<Map, FileError> {
        parse(&self.disc, path, Map::MAX_FILE_SIZE, |file| Map::parse(&file))
    }

    /// See [`Map::skim`].
    pub fn skim_map(&self, path: &str) -> Result<Map, FileError> {
        open(&self.disc, path, Map::skim)
    }

    pub fn picture(&self, path: &str) -> Result<Picture, FileError> {
        parse(&self.disc, path, Picture::MAX_FILE_SIZE, |file| Picture::parse(&file))
    }

    pub fn movie(&self, path: &str) -> Result<Movie, FileError> {
        open(&self.disc, path, Movie::open)
    }

    pub fn music(&self, path: &str) -> Result<MusicFile, FileError> {
        open(&self.disc, path, MusicFile::open)
    }

    /// Any effect on the disc, whether or not it is among [`Self::samples`].
    pub fn sample(&self, path: &str) -> Result<Sample, FileError> {
        parse(&self.disc, path, Sample::MAX_FILE_SIZE, |file| Sample::parse(&file))
    }
}

impl Default for GameData {
    fn default() -> Self {
        Self {
            disc: Disc::from_files::<&str, Vec<u8>>([]),
            edition: Edition { build: Build::EuropeanLayout, size: 0, crc32: 0 },
            search: SearchReport::default(),
            program: Program::default(),
            art: Art::default(),
            colour_tables: ColourTables::default(),
            samples: Vec::new(),
            score: None,
            drums: None,
            maps: MapCatalogue::default(),
            warnings: Vec::new(),
            notices: Vec::new(),
        }
    }
}

#[derive(Default)]
struct Warnings(Vec<String>);

impl Warnings {
    /// Goes on without an item that the game can spare.
    fn spare<T>(&mut self, item: Result<T, FileError>) -> Option<T> {
        let warning = item.as_ref().err().map(FileError::to_string);
        self.0.extend(warning.filter(|warning| !self.0.contains(warning)));
        item.ok()
    }
}

fn title_path(disc: &Disc) -> &'static str {
    [paths::TITLE, paths::INSTALLED_TITLE].into_iter().find(|path| disc.file(path).is_some()).unwrap_or(paths::TITLE)
}

fn open<T>(disc: &Disc, path: &str, read: impl FnOnce(DiscFile) -> Result<T, FormatError>) -> Result<T, FileError> {
    let file = disc.file(path).ok_or_else(|| FileError::Missing(path.into()))?;
    read(file).map_err(|cause| FileError::Flawed(path.into(), cause))
}

/// Reads a whole file, unless it is larger than `limit`.
fn parse<T>(
    disc: &Disc,
    path: &str,
    limit: usize,
    read: impl FnOnce(Vec<u8>) -> Result<T, FormatError>,
) -> Result<T, FileError> {
    open(
        disc,
        path,
        |file| {
            if file.len() > limit as u64 { Err(FormatError::TooLarge(limit)) } else { read(file.read_all()?) }
        },
    )
}
