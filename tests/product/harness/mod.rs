//! A libretro frontend for tests, which drives the built library through its C ABI.
//!
//! ```ignore
//! let mut core = Core::playing(&[("openrf_boot", "1p")]);
//! core.hold(Buttons::B, 10);
//! let state = core.state();
//! ```
//!
//! Each [`Core`] loads a copy of the library of its own, so any number can run side by side.

mod content;
mod host;
mod picture;
mod pilot;
mod vfs;

use std::cell::{RefCell, RefMut};
use std::ffi::{CString, c_uint, c_void};
use std::path::PathBuf;
use std::rc::Rc;
use std::{env, fs, mem, ptr, slice};

use libloading::Library;
use libretro_rs::sys::*;
use openrf_app::{Buttons, Pad};
use tempfile::TempDir;

pub use content::{
    BIN, CUE_PATH, builtin, builtin_files, cue_storage, packed_images, repository, save_ram_with_records, write_cue,
    write_cue_of,
};
pub use host::{Host, Output, text};
pub use picture::Picture;
pub use pilot::{losing_input, winning_input};

/// The library that cargo built for these tests.
pub fn library_path() -> PathBuf {
    env::current_exe().unwrap().with_file_name(libloading::library_filename("openrf_libretro"))
}

/// Calls an export: `call!(core, retro_reset())`, `call!(core, retro_serialize_size() -> usize)`.
macro_rules! call {
    ($core:expr, $name:ident($($argument:expr => $kind:ty),*) $(-> $result:ty)?) => {{
        let function = $core.export::<unsafe extern "C" fn($($kind),*) $(-> $result)?>(stringify!($name));
        unsafe { function($($argument),*) }
    }};
}
pub(crate) use call;

pub struct Core {
    library: Library,
    host: Rc<RefCell<Host>>,
    _folder: TempDir,
}

impl Core {
    /// Loads the library and initialises it, with no game.
    pub fn new(host: Host) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("core");
        fs::copy(library_path(), &copy).unwrap();
        let library = unsafe { Library::new(&copy) }.unwrap();
        let core = Self { library, host: Rc::new(RefCell::new(host)), _folder: folder };
        core.connect();
        call!(core, retro_init());
        core
    }

    /// The built-in game with these core options, before its first frame.
    pub fn playing(options: &[(&str, &str)]) -> Self {
        Self::with_content(Host::with_options(options), None)
    }

    /// A game that must load.
    pub fn with_content(host: Host, path: Option<&str>) -> Self {
        let mut core = Self::new(host);
        assert!(core.load(path), "{:?}", core.host().log);
        core
    }

    /// Hands over all the callbacks.
    pub fn connect(&self) {
        call!(self, retro_set_environment(Some(host::environment) => retro_environment_t));
        call!(self, retro_set_video_refresh(Some(host::video) => retro_video_refresh_t));
        call!(self, retro_set_audio_sample(None => retro_audio_sample_t));
        call!(self, retro_set_audio_sample_batch(Some(host::audio) => retro_audio_sample_batch_t));
        call!(self, retro_set_input_poll(Some(host::poll) => retro_input_poll_t));
        call!(self, retro_set_input_state(Some(host::input) => retro_input_state_t));
    }

    /// Looks up an export, and sends this thread's callbacks to this core's host.
    pub fn export<F: Copy>(&self, name: &str) -> F {
        host::make_current(&self.host);
        *unsafe { self.library.get::<F>(name) }.unwrap()
    }

    /// What the frontend offers and has seen. Let go of it before the next call into the core.
    pub fn host(&self) -> RefMut<'_, Host> {
        self.host.borrow_mut()
    }

    /// Loads a path in the host's VFS, or without one the built-in game.
    pub fn load(&mut self, path: Option<&str>) -> bool {
        let path = path.map(|path| CString::new(path).unwrap());
        let info = path.as_ref().map(|path| retro_game_info { path: path.as_ptr(), ..unsafe { mem::zeroed() } });
        let info = info.as_ref().map_or(ptr::null(), ptr::from_ref);
        call!(self, retro_load_game(info => *const retro_game_info) -> bool)
    }

    pub fn unload(&mut self) {
        call!(self, retro_unload_game());
    }

    pub fn reset(&mut self) {
        call!(self, retro_reset());
    }

    pub fn plug(&mut self, port: c_uint, device: c_uint) {
        call!(self, retro_set_controller_port_device(port => c_uint, device => c_uint));
    }

    pub fn set_option(&mut self, key: &str, value: &str) {
        self.host().set_option(key, value);
    }

    /// Which outputs the frontend asks for from now on.
    pub fn enable(&mut self, video: bool, audio: bool) {
        self.host().av_enable = Some(i32::from(video) | i32::from(audio) << 1);
    }

    /// Runs one frame with these pads.
    pub fn step(&mut self, pads: [Pad; 2]) -> Output {
        self.host().begin_frame(pads);
        call!(self, retro_run());
        self.host().end_frame()
    }

    /// Runs one frame for each of the first pad's inputs.
    pub fn play(&mut self, input: &[Buttons]) -> Vec<Output> {
        input.iter().map(|&buttons| self.step([buttons.into(), Pad::default()])).collect()
    }

    /// Runs frames with `buttons` held on the first pad.
    pub fn hold(&mut self, buttons: Buttons, frames: usize) -> Vec<Output> {
        self.play(&vec![buttons; frames])
    }

    /// Presses and releases each button in turn, and shows the last frame.
    pub fn tap(&mut self, buttons: &[Buttons]) {
        for &button in buttons {
            self.skip(button, 1);
            self.skip(Buttons::NONE, 1);
        }
        let before = self.host().av_enable.take();
        self.wait(1);
        self.host().av_enable = before;
    }

    /// From power-on to the main menu, with a button that means nothing there.
    pub fn skip_intro(&mut self) {
        for _ in 0..12 {
            self.skip(Buttons::NONE, 40);
            self.skip(Buttons::A, 1);
        }
        self.skip(Buttons::NONE, 1);
    }

    /// Runs frames with nothing held.
    pub fn wait(&mut self, frames: usize) -> Vec<Output> {
        self.hold(Buttons::NONE, frames)
    }

    /// Like [`Self::hold`], but much quicker, with video and audio off.
    pub fn skip(&mut self, buttons: Buttons, frames: usize) {
        let before = self.host().av_enable.replace(0);
        self.hold(buttons, frames);
        self.host().av_enable = before;
    }

    /// From the start of a level, launches the first vehicle and waits until it can be driven.
    pub fn launch(&mut self) {
        self.skip(Buttons::NONE, 120);
        self.skip(Buttons::B, 2);
        self.skip(Buttons::NONE, 300);
    }

    /// The last picture that was shown.
    pub fn picture(&self) -> Picture {
        self.host().picture.clone()
    }

    pub fn av_info(&self) -> retro_system_av_info {
        let mut info = unsafe { mem::zeroed() };
        call!(self, retro_get_system_av_info(&raw mut info => *mut retro_system_av_info));
        info
    }

    pub fn state_size(&self) -> usize {
        call!(self, retro_serialize_size() -> usize)
    }

    pub fn save_into(&self, buffer: &mut [u8]) -> bool {
        call!(self, retro_serialize(buffer.as_mut_ptr() => *mut u8, buffer.len() => usize) -> bool)
    }

    pub fn state(&self) -> Vec<u8> {
        let mut state = vec![0xa5; self.state_size()];
        assert!(self.save_into(&mut state), "{:?}", self.host().log);
        state
    }

    #[must_use]
    pub fn restore(&mut self, state: &[u8]) -> bool {
        call!(self, retro_unserialize(state.as_ptr() => *const u8, state.len() => usize) -> bool)
    }

    /// The core's own buffer. As in RetroArch, fill it between loading a game and its first frame.
    pub fn save_ram(&mut self) -> &mut [u8] {
        let size = call!(self, retro_get_memory_size(RETRO_MEMORY_SAVE_RAM => c_uint) -> usize);
        let data = call!(self, retro_get_memory_data(RETRO_MEMORY_SAVE_RAM => c_uint) -> *mut c_void);
        if data.is_null() { &mut [] } else { unsafe { slice::from_raw_parts_mut(data.cast(), size) } }
    }
}

impl Drop for Core {
    /// The core catches its panics, so without this check a test could pass over one.
    fn drop(&mut self) {
        self.unload();
        call!(self, retro_deinit());
        let host = self.host();
        let crash = host.log.iter().find(|line| line.contains("internal error"));
        assert!(std::thread::panicking() || crash.is_none(), "{crash:?}");
    }
}
