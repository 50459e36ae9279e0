//! The disc's data, with its pictures and movies. Any that is missing or flawed is logged and left out.

use std::sync::OnceLock;

use minicbor::{Decode, Encode};
use openrf_data::{FileError, GameData, Movie, Picture, paths};
use openrf_text::Language;

/// A picture that has the screen to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Still {
    Publisher,
    Developer,
    Title(Language),
    /// Drawn for 320x240. All the others are drawn for 640x480.
    SmallPause,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovieId {
    FirstLogo,
    SecondLogo,
    Opening,
    Victory(VictoryMovie),
}

/// Which of the four victory movies a win has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct VictoryMovie(#[n(0)] u8);

impl VictoryMovie {
    pub fn earned(data: &GameData, difficulty: u8) -> Self {
        Self(data.program.victory.movie_by_difficulty.get(usize::from(difficulty)).copied().unwrap_or(0))
    }

    pub fn index(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// All that comes from the disc, and never changes.
pub struct Content {
    pub data: GameData,
    stills: [Option<Picture>; 3],
    /// Each of these and the next is read when it is first shown.
    pause_pictures: [OnceLock<Option<Picture>>; 2],
    translated_titles: [OnceLock<Option<Picture>>; Language::ALL.len()],
    banners: [Option<Picture>; 4],
    /// In the order of [`GameData::movie_paths`].
    movies: Vec<Option<Movie>>,
}

impl Content {
    pub fn new(data: GameData) -> Self {
        let [publisher, developer] = paths::LOGOS;
        Self {
            stills: [publisher, developer, data.title_path()].map(|path| spare(data.picture(path))),
            pause_pictures: Default::default(),
            translated_titles: Default::default(),
            banners: data.program.victory.banners.each_ref().map(|path| spare(data.picture(path))),
            movies: data.movie_paths().map(|path| spare(data.movie(path))).collect(),
            data,
        }
    }

    pub fn still(&self, still: Still) -> Option<&Picture> {
        match still {
            Still::Publisher => self.stills[0].as_ref(),
            Still::Developer => self.stills[1].as_ref(),
            Still::Title(language) => {
                let path = self.data.translated_title_path(language);
                let translated = path.and_then(|path| self.read_once(&self.translated_titles[language as usize], path));
                translated.or(self.stills[2].as_ref())
            }
            Still::SmallPause => self.read_once(&self.pause_pictures[0], paths::PAUSE_PICTURES[0]),
            Still::Pause => self.read_once(&self.pause_pictures[1], paths::PAUSE_PICTURES[1]),
        }
    }

    /// A failed read is tried again the next time.
    fn read_once<'a>(&self, kept: &'a OnceLock<Option<Picture>>, path: &str) -> Option<&'a Picture> {
        if kept.get().is_none() {
            match self.data.picture(path) {
                Err(FileError::Unreadable(..)) => return None,
                picture => _ = kept.set(spare(picture)),
            }
        }
        kept.get()?.as_ref()
    }

    /// Team 0's or team 1's banner, drawn for 640x480 if `large` and otherwise for 320x240.
    pub fn banner(&self, team: usize, large: bool) -> Option<&Picture> {
        self.banners[team + 2 * usize::from(large)].as_ref()
    }

    pub fn movie(&self, movie_id: MovieId) -> Option<&Movie> {
        let index = match movie_id {
            MovieId::FirstLogo => 0,
            MovieId::SecondLogo => 1,
            MovieId::Opening => 2,
            MovieId::Victory(movie_number) => paths::INTRO_MOVIES.len() + movie_number.index(),
        };
        self.movies[index].as_ref()
    }
}

fn spare<T>(item: Result<T, FileError>) -> Option<T> {
    // A sound installed copy has no movies, so what is merely absent is not worth a warning.
    let level = if matches!(item, Err(FileError::Missing(_))) { log::Level::Info } else { log::Level::Warn };
    item.inspect_err(|cause| log::log!(level, "{cause}")).ok()
}
