//! The least of frontends, which drives the core that is linked into this program through its C ABI. It does no work
//! and allocates nothing of its own in a frame, so that what is measured through it is the core.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_int, c_uint, c_void};
use std::ptr;
use std::sync::{Mutex, MutexGuard};

use libretro_rs::sys::*;
use openrf_app::{Buttons, Wanted};

use crate::frontend::{c_string, text};
use crate::{exports, lock};

/// There is one core in a program.
static TURN: Mutex<()> = Mutex::new(());

thread_local! {
    static FRAME: Cell<([Buttons; 2], Wanted)> = const { Cell::new(([Buttons::NONE; 2], Wanted::ALL)) };
    static OPTIONS: RefCell<Vec<[CString; 2]>> = RefCell::default();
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

/// A loaded game. It stays on its thread, where the callbacks find their answers.
pub struct LinkedCore {
    _turn: MutexGuard<'static, ()>,
}

impl LinkedCore {
    /// Loads the disc at `path`, or without one the built-in game. Options are given by key and value.
    pub fn load(path: Option<&str>, options: &[(&str, &str)]) -> Result<Self, Complaint> {
        let core = Self { _turn: lock(&TURN) };
        OPTIONS.set(options.iter().map(|&(key, value)| [key, value].map(c_string)).collect());
        exports::retro_set_environment(Some(environment));
        exports::retro_set_video_refresh(Some(video));
        exports::retro_set_audio_sample_batch(Some(audio));
        exports::retro_set_input_poll(None);
        exports::retro_set_input_state(Some(input));
        exports::retro_init();
        log::set_max_level(log::LevelFilter::Off);
        let path = c_string(path.unwrap_or_default());
        let game = retro_game_info { path: path.as_ptr(), data: ptr::null(), size: 0, meta: ptr::null() };
        outcome(unsafe { exports::retro_load_game(&game) }).map(|()| core)
    }

    pub fn run(&mut self, buttons: [Buttons; 2], wanted: Wanted) -> Result<(), Complaint> {
        FRAME.set((buttons, wanted));
        exports::retro_run();
        outcome(true)
    }

    pub fn save(&mut self, state: &mut [u8]) -> Result<(), Complaint> {
        outcome(unsafe { exports::retro_serialize(state.as_mut_ptr().cast(), state.len()) })
    }

    pub fn restore(&mut self, state: &[u8]) -> Result<(), Complaint> {
        outcome(unsafe { exports::retro_unserialize(state.as_ptr().cast(), state.len()) })
    }
}

impl Drop for LinkedCore {
    fn drop(&mut self) {
        exports::retro_deinit();
    }
}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    unsafe {
        match command {
            RETRO_ENVIRONMENT_SET_PIXEL_FORMAT | RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => {}
            RETRO_ENVIRONMENT_GET_CAN_DUPE => *data.cast() = true,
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
