//! The application as a frontend sees it.

use openrf_audio::{Mixer, Volumes};
use openrf_data::GameData;
use openrf_sim::{Demo, InputWord, Setup, Sim, World};

use crate::atlas::MapId;
use crate::clock::MAX_SAMPLES;
use crate::content::Content;
use crate::controls::Input;
use crate::flow::{Flow, Game, Local, Screen, StartError};
use crate::opponent::Opponent;
use crate::rumble::Motors;
use crate::screen::Display;
use crate::state::{State, StateError};
use crate::{Boot, DeadZone, Frame, FrameRate, Pad, Presentation, Records, Role, Settings, Wanted};

static SILENCE: ([i16; 2 * MAX_SAMPLES], [f32; 2 * MAX_SAMPLES]) = ([0; _], [0.0; _]);

/// Which screen is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Intro,
    Menu,
    Level,
    Paused,
    Ending,
    Viewer,
    Attract,
}

pub struct App {
    content: Content,
    state: State,
    local: Local,
    display: Display,
    mixer: Mixer,
    motors: Motors,
}

impl App {
    pub fn new(data: GameData, settings: Settings) -> Self {
        let mut local = Local::default();
        data.notices.iter().for_each(|notice| local.tell(notice));
        Self {
            display: Display::default(),
            content: Content::new(data),
            state: State::power_on(settings),
            local,
            mixer: Mixer::default(),
            motors: Motors::default(),
        }
    }

    /// Starts in the disc's map of that number, under the conditions of the reference port's published hashes.
    pub fn headless(data: GameData, map: u8, demo: Option<Demo>) -> Result<Self, StartError> {
        let mut app =
            Self::new(data, Settings { boot: Boot::Title, frame_rate: FrameRate::Hz62_5, ..Settings::default() });
        let mut flow = Flow::new(&app.content, &mut app.state, &mut app.local);
        flow.adopt_local();
        let game = flow.start(Game::new(MapId::Disc(map), Opponent::Nobody), Setup { demo, ..Setup::default() })?;
        app.state.session.screen = Screen::Level(game);
        Ok(app)
    }

    /// Paints the dashboards over the frame before, stray pixels and all, as the published video hashes need. Every
    /// frame of a level must then be painted, and no state loaded.
    #[must_use]
    pub fn painting_over(mut self) -> Self {
        self.display.set_method(openrf_render::Method::Over);
        self
    }

    /// Like switching off and on. Records are kept.
    pub fn reset(&mut self, settings: Settings) {
        (self.state, self.motors) = (State::power_on(settings), Default::default());
    }

    /// A reset that takes nothing from this machine, so that netplay peers who all do it stay in step.
    pub fn reset_in_step(&mut self) {
        let (library, choices) = (self.state.library.clone(), self.state.session.choices.clone());
        self.reset(self.state.session.settings);
        (self.state.library, self.state.session.choices) = (library, choices);
        self.state.session.screen = Flow::new(&self.content, &mut self.state, &mut self.local).first_screen();
    }

    pub fn set_presentation(&mut self, presentation: Presentation) {
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        self.mixer.volumes =
            Volumes { music: share(presentation.music_volume), effects: share(presentation.effects_volume) };
        self.display.set_resolution(presentation.resolution);
    }

    /// Call it before every frame, and before every save or load of a state.
    pub fn set_netplay(&mut self, role: Option<Role>) {
        self.local.netplay = role;
    }

    /// Call it before every frame, since a loaded state brings a dead zone of its own. In netplay that one stays: it
    /// is the host's, and the other peer would not hear of a change.
    pub fn set_dead_zone(&mut self, dead_zone: DeadZone) {
        if self.local.netplay.is_none() {
            self.state.session.settings.dead_zone = dead_zone;
        }
    }

    /// It can change with a reset or a loaded state.
    pub fn frame_rate(&self) -> FrameRate {
        self.state.session.settings.frame_rate
    }

    /// Offers one of the player's own RFM files from the next power-on or reset. A refusal becomes a message.
    pub fn add_user_map(&mut self, file_name: &str, bytes: &[u8]) {
        if let Err(cause) = self.local.shelf.add(file_name, bytes) {
            self.local.tell(format_args!("The map {file_name} is left out: {cause}."));
        }
    }

    pub fn run_frame(&mut self, pads: [Pad; 2], wanted: Wanted) -> Frame<'_> {
        let input = self.state.session.controls.poll(pads);
        self.run_frame_with(input, wanted)
    }

    /// Runs a frame with nobody at the pads, in which a battle takes each team's input from `words`.
    pub fn run_recorded_frame(&mut self, words: [InputWord; 2], wanted: Wanted) -> Frame<'_> {
        let mut input = self.state.session.controls.poll([Pad::default(); 2]);
        input.recorded_words = Some(words);
        self.run_frame_with(input, wanted)
    }

    fn run_frame_with(&mut self, mut input: Input, wanted: Wanted) -> Frame<'_> {
        let session = &mut self.state.session;
        let beat = session.clock.tick(session.settings.frame_rate);
        input.dead_zone = session.settings.dead_zone;
        let mut flow = Flow::new(&self.content, &mut self.state, &mut self.local);
        (1..beat.steps).for_each(|_| flow.step(&mut input));
        flow.scene = wanted.video.then_some(&mut self.display.scene);
        flow.step(&mut input);
        let jolts = flow.jolts;
        let rumble = self.motors.run_frame(self.state.session.clock.frames(), jolts, wanted.video);

        // A movie's picture goes by the sound played before this frame.
        let resolution = self.display.resolution();
        let pixels = if wanted.video { self.display.paint(&self.content, &self.state) } else { &[] };

        let session = &mut self.state.session;
        let (samples, float_samples) = if matches!(session.screen, Screen::Paused(..)) {
            (&SILENCE.0[..], &SILENCE.1[..])
        } else {
            let movie = session.screen.film().filter(|_| wanted.audio).and_then(|film| self.content.movie(film));
            session.audio.advance(&self.content.data, beat.samples, movie, wanted.audio.then_some(&mut self.mixer));
            (self.mixer.pcm(), self.mixer.floats())
        };
        let length = if wanted.audio { 2 * beat.samples } else { 0 };
        let (samples, float_samples) = (&samples[..length], &float_samples[..length]);
        Frame { resolution, pixels, samples, float_samples, rumble }
    }

    /// Writes every byte of `buffer`, which has at least [`crate::STATE_SIZE`].
    pub fn save_state(&self, buffer: &mut [u8]) -> Result<(), StateError> {
        self.state.save(&self.content.data, buffer)
    }

    /// A state that is refused changes nothing.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<(), StateError> {
        self.state.load(&self.content.data, bytes)
    }

    /// Call it once, before the first frame. What it reads reaches the state only at power-on or reset, so it cannot
    /// disturb a state that has been loaded.
    pub fn read_save_ram(&mut self, save_ram: &[u8]) {
        if let Err(message) = self.local.keeper.read(save_ram) {
            self.local.tell(message);
        }
    }

    /// Call it after each frame, with [`crate::SAVE_RAM_SIZE`] bytes. It does nothing unless there is news.
    pub fn write_save_ram(&mut self, save_ram: &mut [u8]) {
        if let Err(message) = self.local.keeper.write(save_ram, self.content.data.program.high_score_key) {
            self.local.tell(message);
        }
    }

    /// What the player should be told, oldest first.
    pub fn next_message(&mut self) -> Option<String> {
        self.local.messages.pop_front()
    }

    pub fn data(&self) -> &GameData {
        &self.content.data
    }

    /// The present or the latest level.
    pub fn world(&self) -> &World {
        &self.state.world
    }

    /// For staging a scene in the present level.
    pub fn sim(&mut self) -> Sim<'_> {
        Sim::new(&mut self.state.world, &mut self.state.session.audio, &self.content.data, &mut self.local.eyes)
    }

    pub fn is_showing_movie(&self) -> bool {
        self.state.session.screen.film().is_some()
    }

    pub fn records(&self) -> &Records {
        &self.state.library.records
    }

    pub fn place(&self) -> Place {
        match self.state.session.screen {
            Screen::PowerOn | Screen::Intro(_) => Place::Intro,
            Screen::Title { .. } => Place::Menu,
            Screen::Level(_) => Place::Level,
            Screen::Paused(..) => Place::Paused,
            Screen::Ending(..) => Place::Ending,
            Screen::Attract(_) => Place::Attract,
            Screen::Viewer(_) => Place::Viewer,
        }
    }
}
