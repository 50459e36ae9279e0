//! A loaded game, and what the frontend has been told about it.

use log::Level;
use openrf_app::{App, Pad, Rumble};
use openrf_disc::Storage;
use openrf_host::{DamageWatch, load_game};
use openrf_text::{Message, message};

use crate::cheats::CheatList;
use crate::frontend::{Frontend, Mode, SavestateContext};
use crate::input::PORTS;
use crate::netplay::Netplay;
use crate::options::Options;
use crate::save_ram::SaveRam;
use crate::{FileSystem, VERSION, descriptors, user_maps};

pub struct Session {
    app: App,
    options: Options,
    save_ram: SaveRam,
    damage: DamageWatch,
    /// Left set by a panic in mid-frame. The state may then be half changed, so it is neither played nor saved.
    interrupted: bool,
    pub netplay: Netplay,
    pub cheats: CheatList,
    /// Run-ahead takes its pictures from a second copy of the core, and this one runs the frames that count.
    feeds_second_instance: bool,
    pub announced: Mode,
    rumble: [Rumble; PORTS],
}

impl Session {
    /// The error is a message for the player.
    pub fn load(frontend: &Frontend, path: Option<&str>) -> Result<Self, Message> {
        let format = frontend.agree_on_pixel_format().ok_or(message!(NeedsTrueColour))?;
        let options = Options::read(frontend);
        let mut app = match frontend.vfs {
            Some(vfs) => start(frontend, vfs, path, options),
            None => start(frontend, FileSystem, path, options),
        }?;
        app.set_pixel_format(format);
        app.set_presentation(options.presentation);
        descriptors::declare(frontend, options.presentation.language);
        // To start netplay from its menu RetroArch loads the core again, and drops the disc if the core needs none.
        frontend.set_runs_without_content(path.is_none());
        Ok(Self {
            announced: Mode::new(options.presentation.picture_size(), app.frame_rate()),
            app,
            options,
            save_ram: SaveRam::claim(),
            damage: DamageWatch::default(),
            interrupted: false,
            netplay: Netplay::default(),
            cheats: CheatList::default(),
            feeds_second_instance: false,
            rumble: Default::default(),
        })
    }

    pub fn reset(&mut self, options: Options) {
        if self.netplay.role().is_some() {
            self.app.reset_in_step()
        } else {
            self.app.reset(options.settings)
        }
        self.interrupted = false;
    }

    /// Takes up changed options. Gives the mode that the frontend knows, and the mode of the coming frame.
    pub fn prepare_frame(&mut self, frontend: &Frontend) -> (Mode, Mode) {
        if frontend.options_changed() {
            let before = std::mem::replace(&mut self.options, Options::read(frontend)).presentation.language;
            if self.options.presentation.language != before {
                descriptors::declare(frontend, self.options.presentation.language);
            }
            self.app.set_presentation(self.options.presentation);
        }
        self.netplay.before_frame();
        self.app.set_netplay(self.netplay.role());
        self.app.set_cheats(self.cheats.all());
        self.app.set_dead_zone(self.options.settings.dead_zone);
        let mode = self.announced.changed_to(self.options.presentation.picture_size(), self.app.frame_rate());
        (std::mem::replace(&mut self.announced, mode), mode)
    }

    /// Goes back to the size of `mode`, because a picture that the frontend has no room for could overrun its buffer.
    pub fn keep_size(&mut self, mode: Mode) {
        log::warn!("The frontend has no room for a larger picture until the game is loaded again");
        self.options.presentation.resolution = mode.size.resolution;
        self.options.presentation.aspect = mode.size.aspect;
        self.app.set_presentation(self.options.presentation);
        self.announced = mode;
    }

    /// Whether a frame was presented.
    pub fn run(&mut self, frontend: &Frontend, pads: [Pad; PORTS]) -> bool {
        if std::mem::replace(&mut self.interrupted, true) {
            self.shake(frontend, Default::default());
            return false;
        }
        // The frontend fills save RAM only after the game has loaded, and again when it joins netplay.
        self.app.read_save_ram(self.save_ram.bytes());
        let (mut wanted, is_second_instance) = (frontend.wanted(), frontend.is_second_instance());
        // With the frontend's sound off, those frames would pass for hidden ones.
        wanted.audio |= self.feeds_second_instance && !is_second_instance;
        let frame = self.app.run_frame(pads, wanted);
        frontend.present(&frame);
        let rumble = if self.options.rumble { self.netplay.local_rumble(frame.rumble) } else { Default::default() };
        // A hidden frame is a replay or a guess, which the player must not feel. A second instance never runs the
        // frame in which a button goes down, and so would miss a gun's recoil.
        if wanted.is_presented() && !is_second_instance {
            self.shake(frontend, rumble);
        }
        self.app.write_save_ram(self.save_ram.bytes());
        while let Some(message) = self.app.take_message() {
            frontend.report(Level::Warn, message);
        }
        if let Some(notice) = self.damage.news(self.app.data()) {
            frontend.report(Level::Warn, notice);
        }
        self.interrupted = false;
        true
    }

    pub fn shake(&mut self, frontend: &Frontend, rumble: [Rumble; PORTS]) {
        for port in (0..PORTS).filter(|&port| rumble[port] != self.rumble[port]) {
            frontend.set_rumble(port, rumble[port]);
        }
        self.rumble = rumble;
    }

    pub fn save(&mut self, frontend: &Frontend, buffer: &mut [u8]) -> bool {
        match frontend.savestate_context() {
            SavestateContext::Normal => {}
            context => self.feeds_second_instance = context == SavestateContext::RunAheadSecondInstance,
        }
        self.netplay.before_save(frontend);
        self.app.set_netplay(self.netplay.role());
        let save = if is_for_second_instance(frontend) { App::save_state_with_records } else { App::save_state };
        !self.interrupted && save(&self.app, buffer).inspect_err(|error| log::error!("{error}")).is_ok()
    }

    pub fn restore(&mut self, frontend: &Frontend, state: &[u8]) -> bool {
        self.netplay.before_load(frontend);
        self.app.set_netplay(self.netplay.role());
        let load = if is_for_second_instance(frontend) { App::load_state_with_records } else { App::load_state };
        let loaded = load(&mut self.app, state).inspect_err(|error| frontend.report(Level::Error, error));
        self.app.write_save_ram(self.save_ram.bytes());
        self.interrupted &= loaded.is_err();
        loaded.is_ok()
    }
}

fn is_for_second_instance(frontend: &Frontend) -> bool {
    frontend.savestate_context() == SavestateContext::RunAheadSecondInstance
}

fn start(
    frontend: &Frontend,
    storage: impl Storage + Copy + 'static,
    path: Option<&str>,
    options: Options,
) -> Result<App, Message> {
    log::info!("Version {VERSION}, loading {}", path.unwrap_or("the built-in game"));
    let map_path = path.filter(|path| user_maps::is_map(path));
    let data = load_game(storage, path.filter(|_| map_path.is_none()))?;
    if let Some(path) = map_path {
        // The system folder's maps are left out, as they could take this one's room in the state.
        return user_maps::play(data, &storage, path, options.settings);
    }
    let mut app = App::new(data, options.settings);
    if let Some(system_folder) = frontend.system_folder() {
        user_maps::offer(&mut app, &storage, &system_folder);
    }
    Ok(app)
}
