//! From the last frame of a decided game to its results: fades, the banner, the fanfare and the victory movie.

use minicbor::{Decode, Encode};
use openrf_audio::{Audio, track};
use openrf_data::Movie;
use openrf_data::math::Fix;
use openrf_render::Fade;

use crate::clock::{STEP_MILLISECONDS, milliseconds_shown};
use crate::content::{Content, MovieId, VictoryMovie};

const FADE_OUT: Fade = Fade::to_black(1000);
const BANNER_FADE: Fade = Fade::from_black(500);
const MOVIE_FADE_MILLISECONDS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
enum Stage {
    #[n(0)]
    FadeOut,
    #[n(1)]
    Darkness,
    #[n(2)]
    Banner,
    #[n(3)]
    Fanfare,
    #[n(4)]
    Movie,
    #[n(5)]
    MovieFade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Victory {
    #[n(0)]
    pub is_team_1: bool,
    #[n(1)]
    pub movie_number: VictoryMovie,
}

/// What a step of the sequence looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingPicture {
    Level { brightness: Fix },
    Black,
    Banner { victory: Victory, brightness: Fix },
    Movie { victory: Victory, frame: usize, brightness: Fix },
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Ending {
    #[n(0)]
    victory: Option<Victory>,
    #[n(1)]
    stage: Stage,
    /// Steps for which the stage has been shown.
    #[n(2)]
    shown: u16,
    /// The movie's latest frame, which its fade freezes.
    #[n(3)]
    frame: u16,
}

impl Ending {
    pub fn new(victory: Option<Victory>) -> Self {
        Self { victory, stage: Stage::FadeOut, shown: 0, frame: 0 }
    }

    /// The movie whose sound is open.
    pub fn movie_id(&self) -> Option<MovieId> {
        let victory = self.victory.filter(|_| matches!(self.stage, Stage::Movie | Stage::MovieFade))?;
        Some(MovieId::Victory(victory.movie_number))
    }

    /// Milliseconds into the stage, as of its latest step.
    fn elapsed(&self) -> u32 {
        milliseconds_shown(self.shown)
    }

    /// Says whether there is still something to show. A change of stage takes no step of its own, and `skip` ends all
    /// the stages at once.
    pub fn step(&mut self, skip: bool, content: &Content, audio: &mut Audio) -> bool {
        if skip {
            audio.movie.close();
            return false;
        }
        let movie = || content.movie(MovieId::Victory(self.victory?.movie_number));
        let movie = if matches!(self.stage, Stage::FadeOut | Stage::Darkness) { None } else { movie() };
        while self.is_stage_over(audio) {
            let Some(stage) = self.enter_next(movie, content, audio) else {
                audio.movie.close();
                return false;
            };
            self.stage = stage;
            self.shown = 0;
        }
        match (self.stage, movie) {
            (Stage::Movie, Some(movie)) => self.frame = movie.frame_due(audio.movie.played()) as u16,
            (Stage::Movie | Stage::MovieFade, _) => {}
            _ => audio.music.service(&content.data),
        }
        self.shown = self.shown.saturating_add(1);
        true
    }

    fn is_stage_over(&self, audio: &Audio) -> bool {
        match self.stage {
            Stage::FadeOut | Stage::Darkness => self.elapsed() >= FADE_OUT.milliseconds,
            Stage::Banner => self.elapsed() >= BANNER_FADE.milliseconds,
            Stage::Fanfare => !audio.music.is_playing(),
            Stage::Movie => audio.movie.has_ended(),
            // Unlike the other fades, it does not show the step in which it arrives.
            Stage::MovieFade => u32::from(self.shown) * STEP_MILLISECONDS >= MOVIE_FADE_MILLISECONDS,
        }
    }

    fn enter_next(&self, movie: Option<&Movie>, content: &Content, audio: &mut Audio) -> Option<Stage> {
        let (music, data) = (&mut audio.music, &content.data);
        match (self.stage, self.victory) {
            (Stage::FadeOut, None) => {
                music.disable(data);
                music.service(data);
                Some(Stage::Darkness)
            }
            (Stage::FadeOut, Some(_)) => {
                music.enable();
                music.reset();
                music.request(data, Some(track::VICTORY), u8::MAX);
                music.service(data);
                Some(Stage::Banner)
            }
            (Stage::Banner, _) => Some(Stage::Fanfare),
            (Stage::Fanfare, _) => {
                music.disable(data);
                audio.movie.open(movie?);
                Some(Stage::Movie)
            }
            // The large banner decides at every resolution, or the resolution would reach the state.
            (Stage::Movie, Some(victory)) => content.banner(victory.is_team_1.into(), true).map(|_| Stage::MovieFade),
            _ => None,
        }
    }

    pub fn picture(&self) -> EndingPicture {
        let (elapsed, frame) = (self.elapsed(), self.frame.into());
        match (self.stage, self.victory) {
            (Stage::FadeOut, _) => EndingPicture::Level { brightness: FADE_OUT.level(elapsed) },
            (Stage::Darkness, _) | (_, None) => EndingPicture::Black,
            (Stage::Banner, Some(victory)) => EndingPicture::Banner { victory, brightness: BANNER_FADE.level(elapsed) },
            (Stage::Fanfare, Some(victory)) => EndingPicture::Banner { victory, brightness: Fix::ONE },
            (Stage::Movie, Some(victory)) => EndingPicture::Movie { victory, frame, brightness: Fix::ONE },
            (Stage::MovieFade, Some(victory)) => {
                EndingPicture::Movie { victory, frame, brightness: movie_brightness(elapsed) }
            }
        }
    }
}

/// It goes down in 256ths.
fn movie_brightness(milliseconds: u32) -> Fix {
    Fix(256_u32.saturating_sub(256 * milliseconds / MOVIE_FADE_MILLISECONDS).cast_signed() << 8)
}

#[cfg(test)]
mod tests {
    use openrf_data::Palette;
    use openrf_render::{Brightness, Colours};
    use openrf_sim::Rules;

    use super::*;

    fn dimmed_blue(level: Fix) -> u32 {
        Colours::dimmed(&Palette([[0, 0, 200]; 256]), Brightness { level, rules: Rules::Reference }).0[0]
    }

    #[test]
    fn the_palette_fades_as_in_the_reference_port() {
        let at = |fade: Fade, milliseconds| {
            let level = fade.level(milliseconds);
            (level.0, dimmed_blue(level))
        };
        let out = [0, 16, 500, 999].map(|milliseconds| at(FADE_OUT, milliseconds));
        assert_eq!(out, [(0x10000, 200), (0xfbe8, 196), (0x8000, 100), (0x42, 0)]);
        let banner = [16, 250, 499].map(|milliseconds| at(BANNER_FADE, milliseconds));
        assert_eq!(banner, [(0x831, 6), (0x8000, 100), (0xff7c, 199)]);
    }

    #[test]
    fn the_movie_fades_as_in_the_reference_port() {
        let dimmed = [16, 250, 499].map(movie_brightness).map(|level| (level.0 >> 8, dimmed_blue(level)));
        assert_eq!(dimmed, [(248, 193), (128, 100), (1, 0)]);
    }
}
