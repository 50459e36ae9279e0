//! A frontend in miniature, and the discs to put in it.

use std::sync::LazyLock;

use openrf_app::{
    App, Boot, Buttons, FrameRate, Pad, Pair, Place, Presentation, Records, Resolution, SAVE_RAM_SIZE, SaveData,
    Settings, Wanted,
};
use openrf_data::GameData;
use openrf_fuzz::{Parts, state_of};
use openrf_sim::{Outcome, Team, World};

pub const FIRST_WINS: Outcome = Outcome::Won(Team::FIRST);

pub fn builtin() -> GameData {
    static DATA: LazyLock<GameData> = LazyLock::new(|| GameData::load(openrf_libretro::builtin_disc()).unwrap());
    DATA.clone()
}

/// The built-in game without the files whose paths start with `removed`, and with `added`.
pub fn altered(removed: &str, added: Vec<(&str, Vec<u8>)>) -> GameData {
    GameData::load(builtin().disc.edited(|path| !path.starts_with(removed), added)).unwrap()
}

/// One step a frame.
pub fn settings(boot: Boot) -> Settings {
    Settings { boot, frame_rate: FrameRate::Hz62_5, ..Settings::default() }
}

pub struct Console {
    pub app: App,
    pub save_ram: Vec<u8>,
}

impl Console {
    pub fn new(boot: Boot) -> Self {
        Self::with(builtin(), boot, vec![0; SAVE_RAM_SIZE])
    }

    pub fn with_disc(data: GameData, boot: Boot) -> Self {
        Self::with(data, boot, vec![0; SAVE_RAM_SIZE])
    }

    pub fn with(data: GameData, boot: Boot, save_ram: Vec<u8>) -> Self {
        let mut app = App::new(data, settings(boot));
        app.read_save_ram(&save_ram);
        Self { app, save_ram }
    }

    /// Quits and starts again with the same save file.
    pub fn restarted(self, boot: Boot) -> Self {
        Self::with(builtin(), boot, self.save_ram)
    }

    pub fn set_resolution(&mut self, resolution: Resolution) {
        self.app.set_presentation(Presentation { resolution, ..Presentation::default() });
    }

    /// Runs one frame, unseen.
    pub fn hold(&mut self, buttons: [Buttons; 2]) {
        self.app.read_save_ram(&self.save_ram);
        self.app.run_frame(buttons.map(Pad::from), Wanted::NOTHING);
        self.app.write_save_ram(&mut self.save_ram);
    }

    pub fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.hold([Buttons::NONE; 2]));
    }

    /// Presses and releases each on the first pad. A press that chooses a level is followed into it.
    pub fn tap(&mut self, buttons: &[Buttons]) {
        for &button in buttons {
            self.hold([button, Buttons::NONE]);
            while self.app.is_fading_to_level() {
                self.wait(1);
            }
            self.wait(1);
        }
    }

    /// Runs one frame, and gives its picture.
    pub fn look(&mut self) -> Vec<u32> {
        self.app.run_frame([Pad::default(); 2], Wanted::ALL).pixels.to_vec()
    }

    /// Gives the number of frames that it took.
    pub fn wait_for(&mut self, place: Place) -> usize {
        let frames = (1..10_000).find(|_| {
            self.wait(1);
            self.app.place() == place
        });
        frames.unwrap_or_else(|| panic!("{place:?} never came"))
    }

    pub fn state(&self) -> Vec<u8> {
        state_of(&self.app)
    }

    pub fn load(&mut self, state: &[u8]) {
        self.app.load_state(state).unwrap();
        self.app.write_save_ram(&mut self.save_ram);
    }

    pub fn add_map(&mut self, file_name: &str, file: Vec<u8>) {
        self.app.add_user_map(file_name, || Ok::<_, String>(file));
    }

    /// From the bunker, until pad 1's vehicle is out.
    pub fn launch(&mut self) {
        self.wait(30);
        self.tap(&[Buttons::B]);
        let is_out = (0..1000).any(|_| {
            self.wait(1);
            self.app.world().vehicle_of(Team::FIRST).is_some()
        });
        assert!(is_out);
    }

    pub fn edit_world(&mut self, edit: impl FnOnce(&mut World)) {
        let mut world = self.app.world().clone();
        edit(&mut world);
        self.load(&Parts::open(&self.state()).with_world(&world).seal());
    }

    pub fn decide(&mut self, outcome: Outcome) {
        assert_eq!(self.app.place(), Place::Level);
        self.edit_world(|world| world.outcome = Some(outcome));
    }

    /// Plays on for `frames`, ends the game, and sits through the end sequence.
    pub fn finish(&mut self, frames: usize, outcome: Outcome) {
        self.wait(frames);
        self.decide(outcome);
        self.wait_for(Place::Menu);
        self.read();
    }

    /// Leaves the pads alone until the results take presses.
    pub fn read(&mut self) {
        self.wait(45);
    }

    pub fn saved(&self) -> Records {
        SaveData::parse(&self.save_ram).unwrap().records
    }

    /// The best times in save RAM.
    pub fn times(&self) -> Vec<String> {
        self.saved()
            .times()
            .iter()
            .map(|(map, time)| format!("{} {} {}", map.name, time.player, time.milliseconds))
            .collect()
    }

    /// The tallies in save RAM.
    pub fn tallies(&self) -> Vec<String> {
        let saved = self.saved();
        saved
            .tallies()
            .iter()
            .map(|(Pair([first, second]), tally)| format!("{first}, {second} {:?}", tally.total().0))
            .collect()
    }
}
