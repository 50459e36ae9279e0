//! The state machine. One step is 16 ms of whichever screen is up.

mod cheating;
mod ending;
mod game;
mod intro;
mod level;
mod level_fade;
mod local;
mod map_button;
mod report;
mod results;
mod viewer;

use minicbor::{Decode, Encode};
use openrf_audio::track;
use openrf_data::Players;
use openrf_data::program::sound::SoundId;
use openrf_sim::{Jolt, Setup};
use openrf_text::Message;

use crate::content::{Content, MovieId};
use crate::controls::{Input, Press};
use crate::maps::Skirmish;
use crate::menu::{Command, Context, Menu};
use crate::opponent::Opponent;
use crate::state::State;
use crate::{Boot, Fnv};
pub use ending::{Ending, EndingPicture, Victory};
pub use game::{Driver, Game};
pub use intro::{Intro, Item};
pub use level::StartError;
use level_fade::Leaving;
pub use level_fade::LevelFade;
pub use local::Local;
pub use report::{Report, Side, Verdict};
pub use viewer::Viewer;

/// Half a minute without a press on the main menu starts the attract mode.
const IDLE_STEPS: u16 = 1875;
const TITLE_MUSIC_PRIORITY: u8 = 0x32;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub enum Screen {
    /// Before the first frame, which takes this machine's preferences and maps into the state.
    #[n(0)]
    PowerOn,
    #[n(1)]
    Intro(#[n(0)] Intro),
    #[n(2)]
    Title {
        #[n(0)]
        menu: Menu,
        #[n(1)]
        idle_steps: u16,
    },
    #[n(3)]
    Level(#[n(0)] Game),
    #[n(4)]
    Paused(#[n(0)] Game, #[n(1)] Menu),
    #[n(5)]
    Ending(#[n(0)] Game, #[n(1)] Ending),
    #[n(6)]
    Attract(#[n(0)] Game),
    #[n(7)]
    Viewer(#[n(0)] Viewer),
}

impl Screen {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Level(game) | Self::Paused(game, _) | Self::Ending(game, _) | Self::Attract(game) => Some(game),
            _ => None,
        }
    }

    /// The movie that is running.
    pub fn movie_id(&self) -> Option<MovieId> {
        match self {
            Self::Intro(intro) => match intro.item()? {
                Item::Movie(movie_id) => Some(movie_id),
                Item::Still { .. } => None,
            },
            Self::Ending(_, ending) => ending.movie_id(),
            _ => None,
        }
    }
}

/// The state with all that is needed to step it.
pub struct Flow<'a> {
    pub content: &'a Content,
    pub state: &'a mut State,
    pub local: &'a mut Local,
    /// By port.
    pub jolts: [Jolt; 2],
}

impl<'a> Flow<'a> {
    pub fn new(content: &'a Content, state: &'a mut State, local: &'a mut Local) -> Self {
        // The state may have been loaded since the last frame.
        local.maps.set_random(state.session.choices.skirmish.recipe());
        Self { content, state, local, jolts: Default::default() }
    }

    /// A change of screen takes no time: the new screen has its first step at once.
    pub fn step(&mut self, input: &mut Input) {
        if self.step_level_fade(input) {
            return;
        }
        loop {
            let mut screen = std::mem::replace(&mut self.state.session.screen, Screen::PowerOn);
            let next = self.run(&mut screen, input);
            if !matches!(screen, Screen::PowerOn) {
                input.use_up_presses();
            }
            let has_changed = next.is_some();
            self.state.session.screen = next.unwrap_or(screen);
            if !has_changed {
                return;
            }
        }
    }

    /// Gives the next screen if this one is over.
    fn run(&mut self, screen: &mut Screen, input: &Input) -> Option<Screen> {
        let audio = &mut self.state.session.audio;
        match screen {
            Screen::PowerOn => Some(self.boot()),
            Screen::Intro(intro) => (!intro.step(input.any_press(), self.content, audio)).then(|| self.title()),
            Screen::Title { menu, idle_steps } => self.run_title(menu, idle_steps, input),
            Screen::Level(game) => self.run_level(game, input),
            Screen::Paused(game, menu) => self.run_pause(game, menu, input),
            Screen::Ending(game, ending) => {
                let goes_on = ending.step(input.any_press(), self.content, audio);
                self.record_result(game);
                (!goes_on).then(|| self.show_results(game))
            }
            Screen::Attract(game) => self.run_attract(game, input),
            Screen::Viewer(viewer) => self.run_viewer(viewer, input),
        }
    }

    fn context(&self) -> Context<'_> {
        Context { maps: &self.local.maps, choices: &self.state.session.choices }
    }

    /// Takes this machine's preferences and maps into the state, and the first map that its player has not won.
    pub fn adopt_local(&mut self) {
        self.local.share_maps(&mut self.state.own_maps);
        let (saved, maps) = (self.local.records.saved(), &self.local.maps);
        let unwon =
            maps.all().find(|map| map.players() == Players::One && !saved.records.times().contains_key(&map.timed));
        let [first, first_for_two] = [Players::One, Players::Two].map(|players| maps.first(players));
        self.state.session.choices.current_maps = [unwon.map_or(first, |map| map.id), first_for_two];
        self.state.session.choices.preferences = saved.preferences;
    }

    fn boot(&mut self) -> Screen {
        self.adopt_local();
        self.first_screen()
    }

    /// Where the settings say to start. Ours: a start straight into a level has no menu to fade from, and cuts to it.
    pub fn first_screen(&mut self) -> Screen {
        let opponent = match self.state.session.settings.boot {
            Boot::Intro => return Screen::Intro(Intro::new(self.state.session.settings.rules)),
            Boot::Title => return self.title(),
            Boot::OnePlayer => Opponent::Nobody,
            Boot::TwoPlayers => Opponent::Person,
        };
        let game = Game::new(self.context().maps.first(opponent.players()), opponent);
        let started = self.start(game, Setup::default());
        self.or_tell(started).map_or_else(|| self.title(), Screen::Level)
    }

    fn or_tell<T>(&mut self, result: Result<T, StartError>) -> Option<T> {
        result.map_err(|cause| self.local.tell(Message::from(&cause))).ok()
    }

    fn title(&mut self) -> Screen {
        self.title_with(Menu::title())
    }

    fn title_with(&mut self, menu: Menu) -> Screen {
        // Without the reset a level's music would outrank the title's.
        let music = &mut self.state.session.audio.music;
        music.reset();
        music.enable();
        music.request(&self.content.data, Some(track::TITLE), TITLE_MUSIC_PRIORITY);
        Screen::Title { menu, idle_steps: 0 }
    }

    /// Only a press that does something clicks.
    fn press_with_click(&mut self, menu: &mut Menu, press: Press) -> Option<Command> {
        let before = menu.clone();
        let command = menu.press(press, &self.context());
        if command.is_some() || *menu != before {
            let (data, world, effects) = (&self.content.data, &self.state.world, &mut self.state.session.audio.effects);
            effects.attach_listeners(data, world, 1);
            effects.play(data, world, Some(SoundId::SELECTION_CLICK), None);
            effects.end_frame(data, world);
            // The next level must be built in silence.
            effects.detach_listeners();
        }
        command
    }

    fn choose_skirmish(&mut self, skirmish: Skirmish) {
        self.state.session.choices.skirmish = skirmish;
        self.local.maps.set_random(skirmish.recipe());
    }

    /// From the moment and the input so far, which netplay peers share.
    fn draw_seed(&mut self) {
        let session = &self.state.session;
        let hash = Fnv::of([session.clock.frames(), session.input_hash].map(u32::to_le_bytes).as_flattened());
        self.choose_skirmish(Skirmish { seed: hash.0 % Skirmish::SEEDS, ..session.choices.skirmish });
    }

    fn run_title(&mut self, menu: &mut Menu, idle_steps: &mut u16, input: &Input) -> Option<Screen> {
        let is_quiet = !input.any_press() && input.press().is_none();
        *idle_steps = if is_quiet && menu.is_at_root() { idle_steps.saturating_add(1) } else { 0 };
        menu.step(is_quiet);
        let next = match input.press().and_then(|press| self.press_with_click(menu, press)) {
            Some(Command::Play(map, opponent)) => self.go_to_level(Leaving::Title, Game::new(map, opponent)),
            Some(Command::PlayAgain { map, opponent, is_swapped }) => {
                self.go_to_level(Leaving::Title, Game::new(map, opponent).swapped_if(is_swapped))
            }
            Some(Command::OpenViewer) => self.open_viewer(),
            Some(Command::SetSkirmish(skirmish)) => {
                self.choose_skirmish(skirmish);
                None
            }
            Some(Command::DrawSeed) => {
                self.draw_seed();
                None
            }
            Some(command) => {
                self.edit_records(command);
                None
            }
            _ if *idle_steps > IDLE_STEPS => {
                *idle_steps = 0;
                self.start_attract()
            }
            _ => None,
        };
        if next.is_none() {
            self.state.session.audio.music.service(&self.content.data);
        }
        next
    }
}
