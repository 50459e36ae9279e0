//! The application as a frontend sees it.

mod map_file;

use openrf_audio::Hearing;
use openrf_audio::Volumes;
use openrf_data::GameData;
use openrf_sim::{Cheats, Demo, InputWord, Setup, Sim, Team, World};
use openrf_text::Message;

use crate::content::Content;
use crate::controls::Input;
use crate::flow::{Flow, Game, LevelFade, Local, Screen, StartError};
use crate::maps::{Listing, MapId};
use crate::opponent::Opponent;
use crate::rumble::Motors;
use crate::screen::Display;
use crate::sound::Sound;
use crate::state::{LoadTarget, Loaded, Origin, State, StateError};
use crate::{
    Boot, DeadZone, Fnv, Frame, FrameRate, Pad, PixelFormat, Presentation, Records, Role, Settings, View, Wanted,
};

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
    origin: Origin,
    /// The host's origin, once a guest has been told how it differs.
    warned_of: Option<Origin>,
    display: Display,
    view: View,
    sound: Sound,
    motors: Motors,
    /// The map that was loaded as content, in which every power-on starts.
    loaded_map: Option<Listing>,
}

impl App {
    /// It shows the reference port's picture until [`Self::set_presentation`] is called.
    pub fn new(data: GameData, settings: Settings) -> Self {
        let (local, content) = (Local::new(&data), Content::new(data));
        Self {
            origin: Origin::of(&content.data, &local.maps),
            warned_of: None,
            display: Display::new(&content),
            view: Presentation::REFERENCE.view,
            content,
            state: State::power_on(settings),
            local,
            sound: Sound::default(),
            motors: Motors::default(),
            loaded_map: None,
        }
    }

    /// Starts in the disc's map of that number, under the conditions of the reference port's published hashes.
    pub fn headless(data: GameData, map: u8, demo: Option<Demo>) -> Result<Self, StartError> {
        Self::in_level(data, map, demo, Settings::reference())
    }

    /// Starts in the disc's map of that number. A demo is played by the reference rules, whatever `settings` say.
    pub fn in_level(data: GameData, map: u8, demo: Option<Demo>, settings: Settings) -> Result<Self, StartError> {
        let mut app = Self::new(data, Settings { boot: Boot::Title, ..settings });
        app.begin_in(MapId::Disc(map), demo)?;
        Ok(app)
    }

    fn begin_in(&mut self, map: MapId, demo: Option<Demo>) -> Result<(), StartError> {
        Flow::new(&self.content, &mut self.state, &mut self.local).adopt_local();
        self.cut_to_level(map, demo)
    }

    /// A map for two is played by two people.
    fn cut_to_level(&mut self, map: MapId, demo: Option<Demo>) -> Result<(), StartError> {
        let mut flow = Flow::new(&self.content, &mut self.state, &mut self.local);
        let game = flow.start(Game::new(map, Opponent::Nobody), Setup { demo, ..Setup::default() })?;
        self.state.session.screen = Screen::Level(game);
        Ok(())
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
        self.sound.before_reset(&self.state.session);
        self.state = State::power_on(settings);
        self.motors = Default::default();
        self.display.forget_menu();
        self.local.records.settle();
    }

    /// A reset that takes nothing from this machine, so that netplay peers who all do it stay in step.
    pub fn reset_in_step(&mut self) {
        let (own_maps, choices) = (self.state.own_maps.clone(), self.state.session.choices.clone());
        self.reset(self.state.session.settings);
        self.state.own_maps = own_maps;
        self.state.session.choices = choices;
        if !self.enter_loaded_map() {
            self.state.session.screen = Flow::new(&self.content, &mut self.state, &mut self.local).first_screen();
        }
    }

    pub fn set_pixel_format(&mut self, format: PixelFormat) {
        self.display.format = format;
        self.display.forget_menu();
    }

    pub fn set_presentation(&mut self, presentation: Presentation) {
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        self.sound.mixer.volumes =
            Volumes { music: share(presentation.music_volume), effects: share(presentation.effects_volume) };
        self.view = presentation.view;
        self.display.set_presentation(presentation);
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

    /// They stay on until the next call, whatever states are loaded, and are ignored in netplay.
    pub fn set_cheats(&mut self, cheats: Cheats) {
        self.local.cheating.cheats = cheats;
    }

    /// The team that has the screen and both ears to itself, in a two-player game. A player who is out of the
    /// game gets the split screen, since their own view shows only a skull until the other has finished.
    pub fn shown_team(&self) -> Option<Team> {
        let team = self.state.session.screen.game()?.shown_team(self.view, self.local.netplay)?;
        (!self.state.world.army(team).screen.is_spectating()).then_some(team)
    }

    /// It can change with a reset or a loaded state.
    pub fn frame_rate(&self) -> FrameRate {
        self.state.session.settings.frame_rate
    }

    /// Offers one of the player's own RFM files. Call it before the first frame. Refusals become one message.
    pub fn add_user_map<E: std::fmt::Display>(&mut self, file_name: &str, read: impl FnOnce() -> Result<Vec<u8>, E>) {
        self.local.own_maps.add(file_name, read);
    }

    /// Packs and lists the maps that have been offered, which would otherwise hold up the first frame.
    pub fn prepare_user_maps(&mut self) {
        self.local.share_maps(&mut self.state.own_maps);
    }

    pub fn run_frame(&mut self, pads: [Pad; 2], wanted: Wanted) -> Frame<'_> {
        self.run_frame_with(pads, None, None, wanted)
    }

    /// Runs a frame that has so many steps, whatever the frame rate says. With none it shows the same world again,
    /// and keeps what is pressed for the next step.
    pub fn run_frame_of_steps(&mut self, steps: usize, pads: [Pad; 2], wanted: Wanted) -> Frame<'_> {
        self.run_frame_with(pads, None, Some(steps), wanted)
    }

    /// Runs a frame with nobody at the pads, in which a battle takes each team's input from `words`.
    pub fn run_recorded_frame(&mut self, words: [InputWord; 2], wanted: Wanted) -> Frame<'_> {
        self.run_frame_with([Pad::default(); 2], Some(words), None, wanted)
    }

    fn run_frame_with(
        &mut self,
        pads: [Pad; 2],
        recorded_words: Option<[InputWord; 2]>,
        steps: Option<usize>,
        wanted: Wanted,
    ) -> Frame<'_> {
        let session = &mut self.state.session;
        if wanted.audio {
            self.sound.before_frame(session);
        }
        let work = session.clock.tick(session.settings.frame_rate);
        let steps = steps.unwrap_or(work.steps);
        let mut input = Input::default();
        if steps == 0 {
            session.controls.defer(pads);
        } else {
            input = session.controls.poll(pads, steps);
        }
        input.recorded_words = recorded_words;
        input.dead_zone = session.settings.dead_zone;
        let mut hash = Fnv(session.input_hash);
        for Pad { buttons, stick } in pads {
            hash.add_bytes([buttons.0.to_le_bytes(), stick.x.to_le_bytes(), stick.y.to_le_bytes()].as_flattened());
        }
        session.input_hash = hash.0;
        self.local.records.note_frame(session.moment());
        self.local.list_maps(&self.state.own_maps);
        self.local.records.bind(
            self.local.maps.on_disc(),
            self.local.own_maps.listings(),
            self.origin.build().is_retail(),
        );

        self.boot_into_loaded_map();

        let mut flow = Flow::new(&self.content, &mut self.state, &mut self.local);
        (0..steps).for_each(|_| flow.step(&mut input));
        let jolts = flow.jolts;
        let rumble =
            self.motors.run_frame(self.state.session.clock.frames(), jolts, wanted.is_presented(), self.frame_rate());

        if !matches!(self.place(), Place::Menu | Place::Paused) {
            self.display.forget_menu();
        }

        let shown_team = self.shown_team();
        self.sound.mixer.hearing = shown_team.map_or(Hearing::Reference, |team| Hearing::OneView(team.index() as u8));

        // A movie's picture goes by the sound played before this frame.
        let size = self.display.size();
        let (pixels, rgb565) = if wanted.video {
            self.display.paint(&self.content, &self.state, &self.local, shown_team)
        } else {
            Default::default()
        };

        self.sound.advance(&self.content, &mut self.state.session, work.samples, wanted.audio);
        let length = if wanted.audio { 2 * work.samples } else { 0 };
        let (samples, float_samples) = (&self.sound.mixer.pcm()[..length], &self.sound.mixer.floats()[..length]);
        Frame { size, pixels, rgb565, samples, float_samples, rumble }
    }

    /// Writes every byte of `buffer`, which has at least [`crate::STATE_SIZE`].
    pub fn save_state(&self, buffer: &mut [u8]) -> Result<(), StateError> {
        self.state.save(self.origin, buffer).map(drop)
    }

    /// A state that is refused changes nothing. Call [`Self::write_save_ram`] after it, as a step back over the end of
    /// a game takes the result back.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<(), StateError> {
        self.load(bytes).map(drop)
    }

    /// A state for run-ahead's second copy of the core, which paints the pictures but is given no save RAM. The
    /// records follow the state in its buffer.
    pub fn save_state_with_records(&self, buffer: &mut [u8]) -> Result<(), StateError> {
        self.state.save(self.origin, buffer).map(|rest| self.local.records.lend(rest))
    }

    pub fn load_state_with_records(&mut self, bytes: &[u8]) -> Result<(), StateError> {
        self.load(bytes).map(|rest| self.local.records.borrow(rest))
    }

    fn load<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], StateError> {
        let before = self.state.session.moment();
        let target = LoadTarget {
            data: &self.content.data,
            origin: self.origin,
            maps: &self.local.maps,
            own_maps: self.local.own_maps.listings(),
        };
        let Loaded { origin, rest } = self.state.load(&target, bytes)?;
        self.sound.after_load();
        self.display.forget_menu();
        let one_second = self.frame_rate().hertz() as u32;
        self.local.records.note_loaded_state(before, self.state.session.moment(), one_second);
        self.local.list_maps(&self.state.own_maps);

        let is_news =
            self.local.netplay == Some(Role::Guest) && origin != self.origin && self.warned_of != Some(origin);
        if let Some(difference) = is_news.then(|| self.origin.difference_from_host(&origin)).flatten() {
            self.warned_of = Some(origin);
            self.local.tell(difference);
        }
        Ok(rest)
    }

    /// Call it before each frame. It does nothing unless the frontend has filled or replaced save RAM.
    pub fn read_save_ram(&mut self, save_ram: &[u8]) {
        if let Some(message) = self.local.records.read(save_ram) {
            self.local.tell(message);
        }
    }

    /// Call it after each frame, with [`crate::SAVE_RAM_SIZE`] bytes. It does nothing unless there is news.
    pub fn write_save_ram(&mut self, save_ram: &mut [u8]) {
        if let Err(message) = self.local.records.write(save_ram) {
            self.local.tell(message);
        }
    }

    /// What the player should be told, oldest first.
    pub fn take_message(&mut self) -> Option<Message> {
        self.local.messages.pop_front().or_else(|| self.local.own_maps.take_complaint())
    }

    /// The same in English.
    pub fn next_message(&mut self) -> Option<String> {
        self.take_message().map(|message| message.to_string())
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
        Sim::new(&mut self.state.world, &mut self.state.session.audio, &self.content.data, &mut self.local.visibility)
    }

    pub fn is_showing_movie(&self) -> bool {
        self.state.session.screen.movie_id().is_some()
    }

    /// Whether a level has been chosen, and starts once the menu has faded out.
    pub fn is_fading_to_level(&self) -> bool {
        self.state.session.level_fade.as_ref().is_some_and(LevelFade::is_fading_out)
    }

    pub fn records(&self) -> &Records {
        &self.local.records.saved().records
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
