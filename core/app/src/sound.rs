//! A frame's sound, with a short crossfade wherever the core cuts it off. A bare cut would click.
//!
//! The crossfade is made from the state that the frame began with, and is over within the frame. So nothing about it
//! has to be saved, and a replayed frame has the same samples.

use std::mem::{Discriminant, discriminant};

use openrf_audio::{Audio, Mixer};

use crate::content::{Content, MovieId};
use crate::flow::Screen;
use crate::state::Session;

#[derive(Default)]
pub struct Sound {
    pub mixer: Mixer,
    /// What would be heard next if the coming frame changed nothing.
    before: Option<Playing>,
}

struct Playing {
    /// Silence, while the game is paused.
    audio: Audio,
    movie_id: Option<MovieId>,
    /// None for the intro, where only skipping a movie cuts anything off.
    screen: Option<Discriminant<Screen>>,
    is_reset: bool,
}

impl Sound {
    /// Call it before the steps of a frame that will be heard.
    pub fn before_frame(&mut self, session: &Session) {
        self.before.get_or_insert_with(|| Playing::of(session));
    }

    /// A reset throws the state away, so what it cuts off is kept here until the next frame.
    pub fn before_reset(&mut self, session: &Session) {
        self.before.get_or_insert_with(|| Playing::of(session)).is_reset = true;
    }

    /// A loaded state must sound the same whatever came before it, even a reset.
    pub fn after_load(&mut self) {
        self.before = None;
    }

    /// Moves the sound on by `count` samples. If it is heard they are left in the mixer.
    pub fn advance(&mut self, content: &Content, session: &mut Session, count: usize, is_heard: bool) {
        let movie = |movie_id: Option<MovieId>| content.movie(movie_id?);
        if let Some(before) = self.before.take().filter(|before| is_heard && before.is_cut_off_by(&session.screen)) {
            self.mixer.crossfade_from(&before.audio, &content.data, movie(before.movie_id));
        }
        let audio = if is_paused(&session.screen) { &mut Audio::default() } else { &mut session.audio };
        audio.advance(&content.data, count, movie(session.screen.movie_id()), is_heard.then_some(&mut self.mixer));
    }
}

impl Playing {
    fn of(session: &Session) -> Self {
        let screen = &session.screen;
        let audio = if is_paused(screen) { Audio::default() } else { session.audio.clone() };
        let runs_its_course = matches!(screen, Screen::PowerOn | Screen::Intro(_));
        Self {
            audio,
            movie_id: screen.movie_id(),
            screen: (!runs_its_course).then(|| discriminant(screen)),
            is_reset: false,
        }
    }

    /// What the game does by itself, such as ending a battle or playing a movie out, stays as the reference port has it.
    fn is_cut_off_by(&self, next: &Screen) -> bool {
        let skips_movie = self.movie_id.is_some() && self.movie_id != next.movie_id() && !self.audio.movie.has_ended();
        let leaves_screen = self.screen.is_some_and(|screen| screen != discriminant(next));
        self.is_reset || skips_movie || leaves_screen && !matches!(next, Screen::Ending(..))
    }
}

fn is_paused(screen: &Screen) -> bool {
    matches!(screen, Screen::Paused(..))
}
