//! The least of frontends, which drives the core that is linked into this program, or another library, through the C
//! ABI. It does no work and allocates nothing of its own in a frame, so that what is measured through it is the core.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_int, c_uint, c_void};
use std::ptr;
use std::sync::Mutex;

use libretro_rs::sys::*;
use openrf_app::{Buttons, Wanted};

use crate::frontend::{c_string, text};
use crate::{exports, lock};

/// One core is linked into a program.
static TURN: Mutex<()> = Mutex::new(());

thread_local! {
    static FRAME: Cell<([Buttons; 2], Wanted)> = const { Cell::new(([Buttons::NONE; 2], Wanted::ALL)) };
    static OPTIONS: RefCell<Vec<[CString; 2]>> = RefCell::default();
    static SYSTEM_FOLDER: RefCell<Option<CString>> = RefCell::default();
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

/// What the core told the player.
#[derive(Debug)]
pub struct Complaint(String);

impl std::fmt::Display for Complaint {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Complaint {}

fn outcome(succeeded: bool) -> Result<(), Complaint> {
    match MESSAGE.take() {
        None if succeeded => Ok(()),
        message => Err(Complaint(message.unwrap_or_else(|| "The core refused without a message.".into()))),
    }
}

/// Defines the table of the functions that are called, and the two ways to fill it.
macro_rules! functions {
    ($($name:ident: fn($($argument:ty),*) $(-> $result:ty)?;)*) => {
        struct Functions {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Functions {
            const LINKED: Self = Self { $($name: exports::$name,)* };

            #[cfg(feature = "other-libraries")]
            unsafe fn of(library: &libloading::Library) -> Result<Self, libloading::Error> {
                Ok(Self { $($name: *unsafe { library.get(stringify!($name)) }?,)* })
            }
        }
    };
}

functions! {
    retro_set_environment: fn(retro_environment_t);
    retro_set_video_refresh: fn(retro_video_refresh_t);
    retro_set_audio_sample_batch: fn(retro_audio_sample_batch_t);
    retro_set_input_poll: fn(retro_input_poll_t);
    retro_set_input_state: fn(retro_input_state_t);
    retro_init: fn();
    retro_deinit: fn();
    retro_load_game: fn(*const retro_game_info) -> bool;
    retro_run: fn();
    retro_serialize: fn(*mut c_void, usize) -> bool;
    retro_unserialize: fn(*const c_void, usize) -> bool;
}

/// A loaded game. It stays on its thread, where the callbacks find their answers.
pub struct LinkedCore {
    functions: Functions,
    /// The turn at the linked core, or the library.
    _owner: Box<dyn Any>,
}

impl LinkedCore {
    /// Loads the disc at `path`, or without one the built-in game. Options are given by key and value.
    pub fn load(path: Option<&str>, options: &[(&str, &str)]) -> Result<Self, Complaint> {
        Self { functions: Functions::LINKED, _owner: Box::new(lock(&TURN)) }.start(path, options)
    }

    /// The same with the core in a library, which is trusted as a frontend would trust it. It may be open only once.
    #[cfg(feature = "other-libraries")]
    pub fn open(library: &std::path::Path, path: Option<&str>, options: &[(&str, &str)]) -> Result<Self, Complaint> {
        let complaint = |error: libloading::Error| {
            Complaint(std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string))
        };
        let library = unsafe { libloading::Library::new(library) }.map_err(complaint)?;
        let functions = unsafe { Functions::of(&library) }.map_err(complaint)?;
        Self { functions, _owner: Box::new(library) }.start(path, options)
    }

    /// Where the cores that are loaded from now on look for the player's own maps.
    pub fn set_system_folder(folder: Option<&str>) {
        SYSTEM_FOLDER.set(folder.map(c_string));
    }

    fn start(self, path: Option<&str>, options: &[(&str, &str)]) -> Result<Self, Complaint> {
        OPTIONS.set(options.iter().map(|&(key, value)| [key, value].map(c_string)).collect());
        let (core, path) = (&self.functions, c_string(path.unwrap_or_default()));
        let game = retro_game_info { path: path.as_ptr(), data: ptr::null(), size: 0, meta: ptr::null() };
        let is_loaded = unsafe {
            (core.retro_set_environment)(Some(environment));
            (core.retro_set_video_refresh)(Some(video));
            (core.retro_set_audio_sample_batch)(Some(audio));
            (core.retro_set_input_poll)(Some(poll));
            (core.retro_set_input_state)(Some(input));
            (core.retro_init)();
            log::set_max_level(log::LevelFilter::Off);
            (core.retro_load_game)(&game)
        };
        outcome(is_loaded).map(|()| self)
    }

    pub fn run(&mut self, buttons: [Buttons; 2], wanted: Wanted) -> Result<(), Complaint> {
        FRAME.set((buttons, wanted));
        unsafe { (self.functions.retro_run)() };
        outcome(true)
    }

    pub fn save(&mut self, state: &mut [u8]) -> Result<(), Complaint> {
        outcome(unsafe { (self.functions.retro_serialize)(state.as_mut_ptr().cast(), state.len()) })
    }

    pub fn restore(&mut self, state: &[u8]) -> Result<(), Complaint> {
        outcome(unsafe { (self.functions.retro_unserialize)(state.as_ptr().cast(), state.len()) })
    }
}

impl Drop for LinkedCore {
    fn drop(&mut self) {
        unsafe { (self.functions.retro_deinit)() };
    }
}

extern "C" fn poll() {}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    unsafe {
        match command {
            RETRO_ENVIRONMENT_SET_PIXEL_FORMAT | RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => {}
            RETRO_ENVIRONMENT_GET_CAN_DUPE => *data.cast() = true,
            RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY => {
                *data.cast() = SYSTEM_FOLDER.with_borrow(|folder| folder.as_deref().map_or(ptr::null(), CStr::as_ptr));
            }
            RETRO_ENVIRONMENT_SET_MESSAGE => MESSAGE.set(text((*data.cast::<retro_message>()).msg)),
            RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE => {
                let Wanted { video, audio } = FRAME.get().1;
                *data.cast() = c_int::from(video) | c_int::from(audio) << 1;
            }
            RETRO_ENVIRONMENT_GET_VARIABLE => {
                let variable = &mut *data.cast::<retro_variable>();
                OPTIONS.with_borrow(|options| {
                    let option = options.iter().find(|[key, _]| **key == *CStr::from_ptr(variable.key));
                    variable.value = option.map_or(ptr::null(), |[_, value]| value.as_ptr());
                });
            }
            _ => return false,
        }
    }
    true
}

extern "C" fn video(_pixels: *const c_void, _width: c_uint, _height: c_uint, _pitch: usize) {}

extern "C" fn audio(_samples: *const i16, frames: usize) -> usize {
    frames
}

extern "C" fn input(port: c_uint, device: c_uint, _index: c_uint, _id: c_uint) -> i16 {
    if device == RETRO_DEVICE_JOYPAD { FRAME.get().0[port as usize].0 as i16 } else { 0 }
}
