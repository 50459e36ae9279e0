//! Everything that the game reads from a disc.

use crate::edition::{Build, Edition};
use crate::import::{ImportError, MAX_PROGRAM_SIZE, SearchReport, import};
use crate::{Art, ColourTables, FormatError, Map, MapCatalogue, Movie, MusicFile, Picture, Program, Sample};
use openrf_disc::{Disc, DiscFile, on_disc};
use openrf_text::{Language, Message, message};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

/// The files that the engine names itself. The program names the others.
pub mod paths {
    pub const PROGRAM: &str = "RFIRE.BIN";
    pub const ART: &str = "ART/ART.CAR";
    pub const COLOUR_TABLES: &str = "ART/TRANS.TBL";
    pub const TITLE: &str = "ART/HIBCKENG.RFA";
    /// The same picture as the installed copy names it.
    pub const INSTALLED_TITLE: &str = "ART/NEWREQLG.RFA";
    /// The publisher's and the developer's.
    /// The names that the French, German, Italian and Spanish titles are thought to have.
    pub const OTHER_TITLES: [&str; 4] =
        ["ART/HIBCKFRN.RFA", "ART/HIBCKGER.RFA", "ART/HIBCKITL.RFA", "ART/HIBCKSPN.RFA"];
    pub const LOGOS: [&str; 2] = ["TITLE/EMI.RFA", "TITLE/SILENT.RFA"];
    pub const INTRO_MOVIES: [&str; 3] = ["TITLE/TWI.STM", "TITLE/PROLIFIC.STM", "TITLE/RF.STM"];
    /// For one player and for two, each at 320x240 and at 640x480.
    pub const STATUS_BARS: [[&str; 2]; 2] =
        [["ART/1PBSCRL.RFA", "ART/1PBSCRH.RFA"], ["ART/2PBSCRL.RFA", "ART/2PBSCRH.RFA"]];
    /// At 320x240 and at 640x480.
    pub const PAUSE_PICTURES: [&str; 2] = ["ART/PS240.RFA", "ART/PS480.RFA"];
    pub const DIVIDER: &str = "ART/2PMSCR.RFA";
    pub const SCORE: &str = "SOUND/SCORE.WAV";
    pub const DRUMS: &str = "SOUND/DRUMS.WAV";
    /// Beside these, a disc has only installers and manuals.
    pub const FOLDERS: [&str; 4] = ["ART/", "SOUND/", "TITLE/", "WORLDS/"];
}

/// A score that is shorter than a WAVE file's header is a placeholder. The installed copy's has 20 bytes.
const LEAST_SCORE_SIZE: u64 = 44;

/// What is held in memory, and the disc from which music and movies are streamed. Whatever the game's state depends on
/// is in memory, so no read that fails in play can change it.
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
    pub preloaded: Preloaded,
    /// The flaws found while loading, each of which costs one item.
    pub warnings: Vec<String>,
    /// What the player will miss and can mend, to be shown once. None of it is among the warnings.
    pub notices: Vec<Message>,
}

/// The maps, pictures and movie indexes that the game uses, or the flaw of each. Cheap to clone.
#[derive(Debug, Clone, Default)]
pub struct Preloaded {
    maps: ByPath<Map>,
    pictures: ByPath<Picture>,
    movies: ByPath<Movie>,
}

#[derive(Debug, Clone)]
struct ByPath<T>(Arc<BTreeMap<String, Result<T, FileError>>>);

impl<T> Default for ByPath<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone> ByPath<T> {
    /// Fails only if a read does.
    fn load<'a>(
        disc: &Disc,
        paths: impl IntoIterator<Item = &'a str>,
        read: fn(&Disc, &str) -> Result<T, FileError>,
    ) -> Result<Self, LoadError> {
        let mut items = BTreeMap::new();
        for path in paths {
            if let Entry::Vacant(entry) = items.entry(on_disc(path)) {
                entry.insert(unless_unreadable(read(disc, path))?);
            }
        }
        Ok(Self(Arc::new(items)))
    }

    fn get(&self, path: &str) -> Option<Result<T, FileError>> {
        self.0.get(&on_disc(path)).cloned()
    }
}

/// Why one file of the disc cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{0} is missing")]
    Missing(String),
    #[error("{0} cannot be used: {1}")]
    Flawed(String, FormatError),
    /// The host's failure, and no flaw of the file.
    #[error("{0} cannot be read ({1})")]
    Unreadable(String, String),
}

/// Why a disc cannot be played.
#[derive(Debug, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum LoadError {
    AnotherGame,
    Required(#[source] FileError),
    Unreadable(String, String),
    Damaged(String),
    NoMaps,
    Program(#[from] ImportError),
}

impl From<&LoadError> for Message {
    fn from(error: &LoadError) -> Self {
        match error {
            LoadError::AnotherGame => message!(AnotherGame),
            LoadError::Required(cause) => message!(RequiredFileIsUnusable, cause),
            LoadError::Unreadable(name, cause) => message!(FileIsUnreadable, name, cause),
            LoadError::Damaged(files) => message!(TooDamagedToPlay, files),
            LoadError::NoMaps => message!(NoMaps),
            LoadError::Program(refusal) => refusal.into(),
        }
    }
}

impl From<FileError> for LoadError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Unreadable(path, cause) => Self::Unreadable(path, cause),
            flaw => Self::Required(flaw),
        }
    }
}

impl GameData {
    /// Reads all that the game uses, except for the samples of music and the frames and sound of movies.
    pub fn load(disc: Disc) -> Result<Self, LoadError> {
        // A folder that is not the game's, such as "lost+found", may well be closed to the player.
        if let Some(folder) = disc.unlisted_folders().iter().find(|folder| is_in_game_folder(folder)) {
            return Err(LoadError::Unreadable(folder.clone(), "the folder cannot be listed".into()));
        }
        // Damage explains a refusal better than whatever a reader made of the damaged bytes.
        Self::import(disc.clone()).map_err(|refusal| match disc.damaged_paths() {
            damaged if damaged.is_empty() || matches!(refusal, LoadError::Unreadable(..)) => refusal,
            damaged => LoadError::Damaged(damaged.join(", ")),
        })
    }

    fn import(disc: Disc) -> Result<Self, LoadError> {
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
        let lost = cut_off.iter().find(|path| is_in_game_folder(path));
        let advice = |path: &&str| message!(ImageIsCutOff, path);
        let mut notices = Vec::from_iter(lost.map(advice));

        let mut warnings = Warnings::default();
        let broken: Vec<_> = art.cels().enumerate().filter(|(_, cel)| !cel.is_whole()).collect();
        if let Some((first, _)) = broken.first() {
            let count = broken.len();
            warnings.0.push(format!("{} lacks the pixels of {count} of its cels, the first being {first}", paths::ART));
        }
        let tables = parse(&disc, paths::COLOUR_TABLES, ColourTables::FILE_SIZE, |file| ColourTables::parse(&file));
        // The original makes this file when it finds none, so a sound copy can be without it.
        let tables = if matches!(tables, Err(FileError::Missing(_))) { None } else { warnings.spare(tables)? };
        let colour_tables = tables.unwrap_or_else(|| ColourTables::compute(&art.palette));
        let sample = |path: &String| parse(&disc, path, Sample::MAX_FILE_SIZE, |file| Sample::parse(&file));
        let samples =
            program.sounds.samples.iter().map(|path| warnings.spare(sample(path))).collect::<Result<_, _>>()?;
        let is_placeholder =
            unless_unreadable(open(&disc, paths::SCORE, Ok))?.is_ok_and(|file| file.len() < LEAST_SCORE_SIZE);
        let mut music = |path| warnings.spare(open(&disc, path, MusicFile::open));
        let (score, drums) = (if is_placeholder { None } else { music(paths::SCORE)? }, music(paths::DRUMS)?);
        notices.extend(is_placeholder.then(|| message!(NoMusic)));
        warnings.spare(open(&disc, title_path(&disc), Ok))?;

        let (warnings, search, preloaded) = (warnings.0, SearchReport::default(), Preloaded::default());
        let mut data = Self {
            disc,
            edition,
            search,
            program,
            art,
            colour_tables,
            samples,
            score,
            drums,
            maps,
            preloaded,
            warnings,
            notices,
        };
        // The pause pictures are large and decide nothing in the state, so they can wait until they are shown.
        let pictures = data.picture_paths().filter(|path| !paths::PAUSE_PICTURES.contains(path));
        data.preloaded = Preloaded {
            pictures: ByPath::load(&data.disc, pictures, read_picture)?,
            movies: ByPath::load(&data.disc, data.movie_paths(), read_movie)?,
            maps: ByPath::load(&data.disc, data.maps.numbered.iter().map(|entry| entry.path.as_str()), read_map)?,
        };
        let flawed_maps = data.preloaded.maps.0.values().filter_map(|map| map.as_ref().err());
        data.warnings.extend(flawed_maps.map(FileError::to_string));
        Ok(data)
    }

    /// What to tell the player if anything read so far, in loading or in play, was damaged.
    pub fn damage_notice(&self) -> Option<Message> {
        let first = self.disc.damaged_paths().into_iter().next()?;
        Some(message!(DamageFound, path = first))
    }

    /// Every picture that the game shows.
    pub fn picture_paths(&self) -> impl Iterator<Item = &str> {
        let fixed = paths::STATUS_BARS.into_iter().flatten().chain([paths::DIVIDER, self.title_path()]);
        fixed
            .chain(paths::LOGOS)
            .chain(paths::PAUSE_PICTURES)
            .chain(self.program.victory.banners.iter().map(String::as_str))
    }

    /// The title picture, under whichever of its names this disc has.
    pub fn title_path(&self) -> &'static str {
        title_path(&self.disc)
    }

    /// The title picture in another language than English, if this disc has one.
    pub fn translated_title_path(&self, language: Language) -> Option<&str> {
        let guessed = paths::OTHER_TITLES[(language as usize).checked_sub(1)?];
        [&self.program.titles[language as usize], guessed].into_iter().find(|path| self.disc.contains(path))
    }

    /// The three movies of the intro, and then the four of victory.
    pub fn movie_paths(&self) -> impl Iterator<Item = &str> {
        paths::INTRO_MOVIES.into_iter().chain(self.program.victory.movies.iter().map(String::as_str))
    }

    /// A numbered map comes from memory. Any other is read from the disc.
    pub fn map(&self, path: &str) -> Result<Map, FileError> {
        self.preloaded.maps.get(path).unwrap_or_else(|| read_map(&self.disc, path))
    }

    /// One of [`Self::picture_paths`] comes from memory, unless it is a pause picture. Any other is read from the disc.
    pub fn picture(&self, path: &str) -> Result<Picture, FileError> {
        self.preloaded.pictures.get(path).unwrap_or_else(|| read_picture(&self.disc, path))
    }

    /// One of [`Self::movie_paths`] comes from memory. Any other is read from the disc.
    pub fn movie(&self, path: &str) -> Result<Movie, FileError> {
        self.preloaded.movies.get(path).unwrap_or_else(|| read_movie(&self.disc, path))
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
            preloaded: Preloaded::default(),
            warnings: Vec::new(),
            notices: Vec::new(),
        }
    }
}

#[derive(Default)]
struct Warnings(Vec<String>);

impl Warnings {
    /// Goes on without an item that the game can spare, if it is missing or flawed.
    fn spare<T>(&mut self, item: Result<T, FileError>) -> Result<Option<T>, LoadError> {
        let item = unless_unreadable(item)?;
        let warning = item.as_ref().err().map(FileError::to_string);
        self.0.extend(warning.filter(|warning| !self.0.contains(warning)));
        Ok(item.ok())
    }
}

/// A failed read ends the loading. Going on without the file would make this run differ from every other of the disc.
fn unless_unreadable<T>(item: Result<T, FileError>) -> Result<Result<T, FileError>, LoadError> {
    match item {
        Err(failure @ FileError::Unreadable(..)) => Err(failure.into()),
        item => Ok(item),
    }
}

fn is_in_game_folder(path: &str) -> bool {
    paths::FOLDERS.iter().any(|folder| path.starts_with(folder))
}

fn read_map(disc: &Disc, path: &str) -> Result<Map, FileError> {
    parse(disc, path, Map::MAX_FILE_SIZE, |file| Map::parse(&file))
}

fn read_picture(disc: &Disc, path: &str) -> Result<Picture, FileError> {
    parse(disc, path, Picture::MAX_FILE_SIZE, |file| Picture::parse(&file))
}

fn read_movie(disc: &Disc, path: &str) -> Result<Movie, FileError> {
    open(disc, path, Movie::open)
}

fn title_path(disc: &Disc) -> &'static str {
    [paths::TITLE, paths::INSTALLED_TITLE].into_iter().find(|path| disc.contains(path)).unwrap_or(paths::TITLE)
}

fn open<T>(disc: &Disc, path: &str, read: impl FnOnce(DiscFile) -> Result<T, FormatError>) -> Result<T, FileError> {
    let named = |cause| match cause {
        FormatError::Unreadable(cause) => FileError::Unreadable(path.into(), cause),
        flaw => FileError::Flawed(path.into(), flaw),
    };
    let file = disc.try_file(path).map_err(|error| named(error.into()))?;
    read(file.ok_or_else(|| FileError::Missing(path.into()))?).map_err(named)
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
