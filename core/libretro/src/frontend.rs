//! The frontend's callbacks, and safe forms of the environment calls that the core makes.

use std::ffi::{CStr, CString, c_char, c_int, c_uint};
use std::ptr;
use std::sync::Mutex;

use libretro_rs::sys::*;
use openrf_app::{Choice, Frame, FrameRate, PictureSize, PixelFormat, Rumble, SAMPLE_RATE, Wanted};
use openrf_text::{Language, Message};

use crate::lock;
use crate::vfs::Vfs;

const MESSAGE_SECONDS: c_uint = 12;
/// Above RetroArch's own "Failed to load content", which would otherwise take the place of the reason.
const MESSAGE_PRIORITY: c_uint = 3;

static FRONTEND: Mutex<Frontend> = Mutex::new(Frontend::ABSENT);

/// What the frontend has handed over. It is used by copy, so that no lock is held while a callback runs.
#[derive(Clone, Copy)]
pub struct Frontend {
    pub environment: retro_environment_t,
    pub video: retro_video_refresh_t,
    pub audio: retro_audio_sample_batch_t,
    pub poll: retro_input_poll_t,
    pub input: retro_input_state_t,
    pub log: retro_log_printf_t,
    pub vfs: Option<Vfs>,
    pub has_bitmasks: bool,
    rumble: retro_set_rumble_state_t,
    can_repeat_frames: bool,
}

impl Frontend {
    const ABSENT: Self = Self {
        environment: None,
        video: None,
        audio: None,
        poll: None,
        input: None,
        log: None,
        vfs: None,
        has_bitmasks: false,
        rumble: None,
        can_repeat_frames: false,
    };

    pub fn get() -> Self {
        *lock(&FRONTEND)
    }

    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut frontend = Self::get();
        change(&mut frontend);
        *lock(&FRONTEND) = frontend;
    }

    /// Makes an environment call.
    ///
    /// # Safety
    /// `data` must be what `command` takes, and live as long as libretro asks. It may be written only if it came from
    /// a mutable reference.
    pub unsafe fn call<T>(&self, command: c_uint, data: *const T) -> bool {
        self.environment.is_some_and(|environment| unsafe { environment(command, data.cast_mut().cast()) })
    }

    /// Asks a question whose answer is written over `value`.
    ///
    /// # Safety
    /// `T` must be what `command` takes.
    pub unsafe fn query<T>(&self, command: c_uint, mut value: T) -> Option<T> {
        unsafe { self.call(command, &raw mut value) }.then_some(value)
    }

    /// Takes the environment callback. RetroArch sets it again after loading a game and then refuses every query, so
    /// a refusal leaves what is already held.
    pub fn connect(&mut self, environment: retro_environment_t) {
        self.environment = environment;
        let log = unsafe { self.query(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, retro_log_callback { log: None }) };
        self.log = log.and_then(|interface| interface.log).or(self.log);
        self.vfs = Vfs::request(self).or(self.vfs);
        self.set_runs_without_content(true);
    }

    pub fn set_runs_without_content(&self, runs: bool) {
        unsafe { self.call(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &runs) };
    }

    /// Asks for what may be asked only while a game loads.
    pub fn learn_abilities(&mut self) {
        let rumble = retro_rumble_interface { set_rumble_state: None };
        unsafe {
            self.rumble = self.query(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, rumble).and_then(|it| it.set_rumble_state);
            self.has_bitmasks = self.query(RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, false).is_some();
            self.can_repeat_frames = self.query(RETRO_ENVIRONMENT_GET_CAN_DUPE, false) == Some(true);
        }
    }

    /// The best that the frontend takes.
    pub fn agree_on_pixel_format(&self) -> Option<PixelFormat> {
        let formats = [
            (PixelFormat::Xrgb8888, retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888),
            (PixelFormat::Rgb565, retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565),
        ];
        let is_taken = |number| unsafe { self.call(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &number) };
        formats.into_iter().find(|&(_, number)| is_taken(number)).map(|(format, _)| format)
    }

    /// The value of a core option.
    pub fn variable(&self, key: &CStr) -> Option<String> {
        let variable = retro_variable { key: key.as_ptr(), value: ptr::null() };
        let value = unsafe { self.query(RETRO_ENVIRONMENT_GET_VARIABLE, variable) }?.value;
        unsafe { text(value) }
    }

    pub fn system_folder(&self) -> Option<String> {
        unsafe { self.folder(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY) }
    }

    pub fn save_folder(&self) -> Option<String> {
        unsafe { self.folder(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY) }
    }

    /// # Safety
    /// `command` must answer with a string.
    unsafe fn folder(&self, command: c_uint) -> Option<String> {
        unsafe { text(self.query(command, ptr::null())?) }.filter(|path| !path.is_empty())
    }

    pub fn options_changed(&self) -> bool {
        unsafe { self.query(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, false) == Some(true) }
    }

    /// What this frame has to produce. A frontend that cannot take "no picture" gets one even if it will not show it.
    pub fn wanted(&self) -> Wanted {
        let bits = self.enabled_outputs();
        Wanted { video: bits & 1 != 0 || !self.can_repeat_frames, audio: bits & 2 != 0 }
    }

    /// Whether this is run-ahead's second copy of the core, whose sound is never used.
    pub fn is_second_instance(&self) -> bool {
        self.enabled_outputs() & 8 != 0
    }

    fn enabled_outputs(&self) -> c_int {
        unsafe { self.query(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, 3) }.unwrap_or(3)
    }

    /// Why a state is being saved or loaded, so only of use during those calls. This one is newer than `libretro-rs`.
    pub fn savestate_context(&self) -> SavestateContext {
        const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;
        match unsafe { self.query::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
            Some(1) => SavestateContext::RunAheadSameInstance,
            Some(2) => SavestateContext::RunAheadSecondInstance,
            Some(3) => SavestateContext::Netplay,
            _ => SavestateContext::Normal,
        }
    }

    /// The frontend's own, or English if we do not have that.
    pub fn own_language(&self) -> Language {
        let known = [
            (retro_language_RETRO_LANGUAGE_FRENCH, Language::French),
            (retro_language_RETRO_LANGUAGE_GERMAN, Language::German),
            (retro_language_RETRO_LANGUAGE_ITALIAN, Language::Italian),
            (retro_language_RETRO_LANGUAGE_SPANISH, Language::Spanish),
        ];
        let number = unsafe { self.query(RETRO_ENVIRONMENT_GET_LANGUAGE, retro_language_RETRO_LANGUAGE_ENGLISH) };
        known.into_iter().find(|&(known, _)| Some(known) == number).map_or(Language::English, |(_, language)| language)
    }

    /// The one that the player reads the game in.
    pub fn language(&self) -> Language {
        self.variable(c"openrf_language").and_then(|name| Language::named(&name)).unwrap_or_else(|| self.own_language())
    }

    /// Tells the player on screen, in their language, and in the log in English. Lines after the first go only to the log.
    pub fn report(&self, level: log::Level, message: impl Into<Message>) {
        let message = message.into();
        message.to_string().lines().for_each(|line| log::log!(level, "{line}"));
        let text = c_string(message.in_language(self.language()).to_string().lines().next().unwrap_or_default());
        let extended = retro_message_ext {
            msg: text.as_ptr(),
            duration: MESSAGE_SECONDS * 1000,
            priority: MESSAGE_PRIORITY,
            level: crate::logger::retro_level(level),
            target: retro_message_target_RETRO_MESSAGE_TARGET_OSD,
            type_: retro_message_type_RETRO_MESSAGE_TYPE_NOTIFICATION,
            progress: -1,
        };
        let plain = retro_message { msg: text.as_ptr(), frames: MESSAGE_SECONDS * 60 };
        unsafe {
            let version = self.query::<c_uint>(RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, 0).unwrap_or(0);
            if version == 0 || !self.call(RETRO_ENVIRONMENT_SET_MESSAGE_EXT, &extended) {
                self.call(RETRO_ENVIRONMENT_SET_MESSAGE, &plain);
            }
        }
    }

    /// Only during `retro_run`. A new rate or more room restarts the frontend's drivers, which may call back into the
    /// core. Returns whether the frontend has room for the new size.
    pub fn change_mode(&self, from: Mode, to: Mode) -> bool {
        let info = to.av_info();
        if from.frame_rate != to.frame_rate || from.room != to.room {
            return unsafe { self.call(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &info) } || from.room == to.room;
        }
        if from.size != to.size {
            unsafe { self.call(RETRO_ENVIRONMENT_SET_GEOMETRY, &info.geometry) };
        }
        true
    }

    /// Hands over a frame's picture, or says that there is none, and its sound.
    pub fn present(&self, frame: &Frame) {
        let (width, height) = (frame.size.width(), frame.size.height());
        let bytes: &[u8] = if frame.rgb565.is_empty() {
            bytemuck::cast_slice(frame.pixels)
        } else {
            bytemuck::cast_slice(frame.rgb565)
        };
        let pixels = if bytes.is_empty() { ptr::null() } else { bytes.as_ptr().cast() };
        let pitch = if frame.rgb565.is_empty() { width * size_of::<u32>() } else { width * size_of::<u16>() };
        if let Some(video) = self.video {
            unsafe { video(pixels, width as c_uint, height as c_uint, pitch) };
        }
        let mut samples = frame.samples;
        while let Some(audio) = self.audio.filter(|_| !samples.is_empty()) {
            match unsafe { audio(samples.as_ptr(), samples.len() / 2) } {
                0 => break,
                taken => samples = samples.get(taken.saturating_mul(2)..).unwrap_or_default(),
            }
        }
    }

    /// Rows of black that are long enough for XRGB8888 serve for RGB565 too.
    pub fn present_nothing(&self, size: PictureSize) {
        let black = vec![0; if self.can_repeat_frames { 0 } else { size.width() * size.height() }];
        self.present(&Frame {
            size,
            pixels: &black,
            rgb565: &[],
            samples: &[],
            float_samples: &[],
            rumble: Default::default(),
        });
    }

    pub fn set_rumble(&self, port: usize, rumble: Rumble) {
        if let Some(set) = self.rumble {
            unsafe {
                set(port as c_uint, retro_rumble_effect_RETRO_RUMBLE_STRONG, rumble.strong);
                set(port as c_uint, retro_rumble_effect_RETRO_RUMBLE_WEAK, rumble.weak);
            }
        }
    }
}

/// What a state is saved or loaded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavestateContext {
    /// A player's own savestate, rewind, or a frontend that does not say.
    Normal,
    RunAheadSameInstance,
    RunAheadSecondInstance,
    Netplay,
}

/// What the frontend is told about the picture and the pace.
#[derive(Clone, Copy)]
pub struct Mode {
    pub size: PictureSize,
    pub frame_rate: FrameRate,
    /// The size that the frontend allocates for.
    room: PictureSize,
}

impl Default for Mode {
    fn default() -> Self {
        Self::new(PictureSize::default(), FrameRate::default())
    }
}

impl Mode {
    pub fn new(size: PictureSize, frame_rate: FrameRate) -> Self {
        Self { size, frame_rate, room: size }
    }

    /// It keeps its room if the picture fits, since a change of room restarts the frontend's drivers.
    pub fn changed_to(self, size: PictureSize, frame_rate: FrameRate) -> Self {
        let fits = size.width() <= self.room.width() && size.height() <= self.room.height();
        Self { size, frame_rate, room: if fits { self.room } else { size } }
    }

    pub fn av_info(self) -> retro_system_av_info {
        retro_system_av_info {
            geometry: retro_game_geometry {
                base_width: self.size.width() as c_uint,
                base_height: self.size.height() as c_uint,
                max_width: self.room.width() as c_uint,
                max_height: self.room.height() as c_uint,
                aspect_ratio: self.size.width() as f32 / self.size.height() as f32,
            },
            timing: retro_system_timing { fps: self.frame_rate.hertz(), sample_rate: SAMPLE_RATE.into() },
        }
    }
}

/// # Safety
/// `string` must be null or end with a NUL.
pub unsafe fn text(string: *const c_char) -> Option<String> {
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned())
}

/// Text for C. A name on a disc can hold a NUL, which must not cut a message short.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "?")).unwrap_or_default()
}
