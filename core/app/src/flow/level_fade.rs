//! The fades around the start of a level: out of the menu that asked for it, and into the level.

use minicbor::{Decode, Encode};
use openrf_render::{Brightness, Fade};
use openrf_sim::Rules;

use super::{Flow, Game, Screen};
use crate::clock::milliseconds_shown;
use crate::controls::Input;

const MILLISECONDS: u32 = 500;

/// It lies over whichever screen is up.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct LevelFade {
    /// The game to start once the screen is black. With none, the screen is fading in.
    #[n(0)]
    coming: Option<Game>,
    /// Steps for which the fade has been shown.
    #[n(1)]
    shown: u16,
}

impl LevelFade {
    fn new(coming: Option<Game>) -> Self {
        Self { coming, shown: 1 }
    }

    pub fn is_fading_out(&self) -> bool {
        self.coming.is_some()
    }

    pub fn brightness(&self) -> Brightness {
        let fade = if self.is_fading_out() { Fade::to_black(MILLISECONDS) } else { Fade::from_black(MILLISECONDS) };
        Brightness { level: fade.level(milliseconds_shown(self.shown)), rules: Rules::Original }
    }
}

impl Flow<'_> {
    /// Gives the next screen if that takes no time.
    pub(super) fn go_to_level(&mut self, leaving: Leaving, game: Game) -> Option<Screen> {
        match self.state.session.settings.rules {
            Rules::Reference => self.enter_level(leaving, game),
            Rules::Original => {
                self.state.session.level_fade = Some(LevelFade::new(Some(game)));
                None
            }
        }
    }

    /// Says whether the screen is fading out, and so must stand still in this step.
    pub(super) fn step_level_fade(&mut self, input: &mut Input) -> bool {
        let session = &mut self.state.session;
        let Some(mut fade) = session.level_fade.take() else { return false };
        // A player who comes back just as the attract mode is starting keeps the menu.
        if fade.coming.as_ref().is_some_and(Game::is_attract) && input.any_press() {
            return false;
        }
        let leaving = if matches!(session.screen, Screen::Paused(..)) { Leaving::Battle } else { Leaving::Title };
        let is_fading_out = fade.is_fading_out();
        if is_fading_out {
            input.use_up_presses();
        }
        if milliseconds_shown(fade.shown) < MILLISECONDS {
            if is_fading_out && leaving == Leaving::Title {
                session.audio.music.service(&self.content.data);
            }
            fade.shown += 1;
            session.level_fade = Some(fade);
            return is_fading_out;
        }
        if let Some(game) = fade.coming {
            // If the level cannot be built, it is the menu that fades in again.
            if let Some(screen) = self.enter_level(leaving, game) {
                self.state.session.screen = screen;
            }
            self.state.session.level_fade = Some(LevelFade::new(None));
        }
        false
    }
}

/// What a new level takes the place of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leaving {
    Title,
    Battle,
}
