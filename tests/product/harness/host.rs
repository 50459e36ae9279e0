//! The frontend's side of the ABI: what it offers the core, and what it has seen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::rc::Rc;
use std::{mem, slice};

use libretro_rs::sys::*;
use openrf_app::Pad;
use openrf_disc::MemoryStorage;

use super::{Picture, vfs};

const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;

/// The CRC-32 of one frame's picture and of its sound, where there was any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub video: Option<u32>,
    pub audio: Option<u32>,
}

/// A core option as it was declared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declared {
    pub key: String,
    pub name: String,
    pub help: String,
    pub category: String,
    pub default: String,
    pub values: Vec<String>,
}

/// By default, a frontend that offers all that RetroArch does.
#[derive(Default)]
pub struct Host {
    /// Environment calls that this frontend does not know.
    pub refused: Vec<c_uint>,
    /// Refuses every environment call.
    pub deaf: bool,
    /// Versions of the VFS and of core options, where they are not the newest.
    pub old_vfs: Option<u32>,
    pub old_options: Option<c_uint>,
    /// As under Android's `saf://`.
    pub files_list_as_empty_folders: bool,
    /// The answer to `GET_AUDIO_VIDEO_ENABLE`. Without one, the call is refused.
    pub av_enable: Option<c_int>,
    /// All that exists behind the VFS. The system folder is `vfs://system`.
    pub files: MemoryStorage,
    pub reads_fail: bool,
    pub keys: Vec<retro_key>,
    /// Of every port.
    pub right_stick_x: i16,
    /// Takes no other pixel format. Its pictures are kept as they come, a pixel to a word.
    pub only_rgb565: bool,
    /// Says that every state is saved or loaded for netplay.
    pub is_netplay: bool,
    pub language: retro_language,
    /// Of the inputs, in the order of `described`.
    pub descriptions: Vec<String>,

    pub log: Vec<String>,
    pub messages: Vec<String>,
    pub picture: Picture,
    /// The last frame's sound, left and right interleaved.
    pub samples: Vec<i16>,
    pub bytes_read: u64,
    pub open_handles: usize,
    pub keyboard_reads: usize,
    /// By port: the strong motor and the weak one.
    pub rumble: [[u16; 2]; 2],
    pub supports_no_game: bool,
    pub categories: Vec<String>,
    pub declared: Vec<Declared>,
    /// Port, device and id. The right stick's axes count from 4.
    pub described: Vec<[c_uint; 3]>,
    /// By port: names and device numbers.
    pub controllers: Vec<Vec<(String, c_uint)>>,
    /// Each geometry that the core announced.
    pub geometries: Vec<retro_game_geometry>,
    /// The rate of each announcement that restarts a frontend's drivers.
    pub rates: Vec<f64>,

    options: BTreeMap<String, CString>,
    options_changed: bool,
    pads: [Pad; 2],
    polls: usize,
    refreshes: usize,
    video_hash: Option<u32>,
}

impl Host {
    pub fn with_options(options: &[(&str, &str)]) -> Self {
        let mut host = Self::default();
        options.iter().for_each(|(key, value)| host.set_option(key, value));
        host
    }

    /// For building a host in one expression: `Host::default().and(|host| host.deaf = true)`.
    pub fn and(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn set_option(&mut self, key: &str, value: &str) {
        self.options.insert(key.into(), CString::new(value).unwrap());
        self.options_changed = true;
    }

    pub(super) fn begin_frame(&mut self, pads: [Pad; 2]) {
        (self.pads, self.polls, self.refreshes, self.video_hash) = (pads, 0, 0, None);
        self.samples.clear();
    }

    pub(super) fn end_frame(&mut self) -> Output {
        assert_eq!((self.polls, self.refreshes), (1, 1), "a frame is one poll and one refresh: {:?}", self.log);
        let audio = (!self.samples.is_empty()).then(|| crc32fast::hash(bytemuck::cast_slice(&self.samples)));
        Output { video: self.video_hash, audio }
    }

    unsafe fn answer(&mut self, command: c_uint, data: *mut c_void) -> Option<()> {
        unsafe {
            match command {
                _ if self.deaf || self.refused.contains(&command) => return None,
                RETRO_ENVIRONMENT_GET_CAN_DUPE => *data.cast() = true,
                RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => {}
                RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY => *data.cast() = c"vfs://system".as_ptr(),
                RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME => self.supports_no_game = *data.cast(),
                RETRO_ENVIRONMENT_SET_PIXEL_FORMAT => {
                    let taken = if self.only_rgb565 {
                        retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565
                    } else {
                        retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888
                    };
                    (*data.cast::<c_uint>() == taken).then_some(())?;
                }
                RETRO_ENVIRONMENT_GET_LANGUAGE => *data.cast() = self.language,
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL => {
                    let local = (*data.cast::<retro_core_options_v2_intl>()).local;
                    self.answer(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, local.cast())?;
                }
                RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL => {
                    let local = (*data.cast::<retro_core_options_intl>()).local;
                    self.answer(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, local.cast())?;
                }
                GET_SAVESTATE_CONTEXT if self.is_netplay => *data.cast::<c_int>() = 3,
                RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE => *data.cast() = self.av_enable?,
                RETRO_ENVIRONMENT_GET_LOG_INTERFACE => *data.cast() = log as unsafe extern "C" fn(_, _, _),
                RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE => {
                    *data.cast() = retro_rumble_interface { set_rumble_state: Some(rumble) }
                }
                RETRO_ENVIRONMENT_GET_VFS_INTERFACE => {
                    let request = &mut *data.cast::<retro_vfs_interface_info>();
                    (request.required_interface_version <= self.old_vfs.unwrap_or(3)).then_some(())?;
                    request.iface = (&raw const vfs::INTERFACE).cast_mut();
                }
                RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION => *data.cast::<c_uint>() = 1,
                RETRO_ENVIRONMENT_SET_MESSAGE => self.messages.push(text((*data.cast::<retro_message>()).msg)),
                RETRO_ENVIRONMENT_SET_MESSAGE_EXT => self.messages.push(text((*data.cast::<retro_message_ext>()).msg)),
                RETRO_ENVIRONMENT_GET_VARIABLE => {
                    let variable = &mut *data.cast::<retro_variable>();
                    variable.value = self.options.get(&text(variable.key))?.as_ptr();
                }
                RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE => *data.cast() = mem::take(&mut self.options_changed),
                RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION => *data.cast() = self.old_options.unwrap_or(2),
                RETRO_ENVIRONMENT_SET_GEOMETRY => self.geometries.push(*data.cast()),
                RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO => {
                    let retro_system_av_info { geometry, timing } = *data.cast();
                    self.geometries.push(geometry);
                    self.rates.push(timing.fps);
                }
                RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS => {
                    let all = until(data.cast(), |it: &retro_input_descriptor| it.description);
                    (self.described, self.descriptions) =
                        all.map(|it| ([it.port, it.device, it.index << 2 | it.id], text(it.description))).unzip();
                }
                RETRO_ENVIRONMENT_SET_CONTROLLER_INFO => {
                    let ports = until(data.cast(), |port: &retro_controller_info| port.types.cast());
                    let ports = ports.map(|port| slice::from_raw_parts(port.types, port.num_types as usize));
                    self.controllers =
                        ports.map(|types| types.iter().map(|it| (text(it.desc), it.id)).collect()).collect();
                }
                _ => self.declared = self.read_options(command, data)?,
            }
        }
        Some(())
    }

    unsafe fn read_options(&mut self, command: c_uint, data: *mut c_void) -> Option<Vec<Declared>> {
        let declared = |key, name, help, category, default, values: &[retro_core_option_value]| unsafe {
            let values = until(values.as_ptr(), |it| it.value).map(|it| text(it.value)).collect();
            let [key, name, help, category, default] = [key, name, help, category, default].map(|it| text(it));
            Declared { key, name, help, category, default, values }
        };
        Some(unsafe {
            match (command, self.old_options) {
                (RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, None) => {
                    let all = *data.cast::<retro_core_options_v2>();
                    self.categories = until(all.categories, |it| it.key).map(|it| text(it.key)).collect();
                    let options = until(all.definitions, |it| it.key);
                    options
                        .map(|it| declared(it.key, it.desc, it.info, it.category_key, it.default_value, &it.values))
                        .collect()
                }
                (RETRO_ENVIRONMENT_SET_CORE_OPTIONS, None | Some(1)) => {
                    let options = until(data.cast(), |it: &retro_core_option_definition| it.key);
                    options
                        .map(|it| declared(it.key, it.desc, it.info, c"".as_ptr(), it.default_value, &it.values))
                        .collect()
                }
                (RETRO_ENVIRONMENT_SET_VARIABLES, _) => {
                    let parse = |it: retro_variable| {
                        let line = text(it.value);
                        let (name, values) = line.split_once("; ")?;
                        let values: Vec<_> = values.split('|').map(String::from).collect();
                        let default = values[0].clone();
                        Some(Declared { key: text(it.key), name: name.into(), default, values, ..Declared::default() })
                    };
                    until(data.cast(), |it: &retro_variable| it.key).map(parse).collect::<Option<_>>()?
                }
                _ => return None,
            }
        })
    }
}

/// The elements of a C array, up to the one whose `end` is null.
unsafe fn until<T: Copy>(first: *const T, end: fn(&T) -> *const c_char) -> impl Iterator<Item = T> {
    (0..).map(move |index| unsafe { *first.add(index) }).take_while(move |item| !end(item).is_null())
}

/// # Safety
/// `string` must end with a NUL.
pub unsafe fn text(string: *const c_char) -> String {
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned()
}

thread_local! {
    /// libretro's callbacks have no argument that says whose they are.
    static CURRENT: RefCell<Rc<RefCell<Host>>> = RefCell::default();
}

pub(super) fn make_current(host: &Rc<RefCell<Host>>) {
    CURRENT.set(host.clone());
}

pub(super) fn with_host<T>(work: impl FnOnce(&mut Host) -> T) -> T {
    CURRENT.with_borrow(|host| work(&mut host.borrow_mut()))
}

pub(super) unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    with_host(|host| unsafe { host.answer(command, data) }.is_some())
}

/// Stable Rust cannot define a variadic function. On Linux a pointer is passed the same way to both kinds.
unsafe extern "C" fn log(level: retro_log_level, format: *const c_char, line: *const c_char) {
    assert_eq!(unsafe { text(format) }, "%s");
    let level = ["debug", "info", "warning", "error"][level as usize];
    with_host(|host| host.log.push(format!("{level}: {}", unsafe { text(line) })));
}

unsafe extern "C" fn rumble(port: c_uint, motor: retro_rumble_effect, strength: u16) -> bool {
    with_host(|host| host.rumble[port as usize][motor as usize] = strength);
    true
}

pub(super) unsafe extern "C" fn video(data: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    with_host(|host| {
        host.refreshes += 1;
        if !data.is_null() {
            let (width, height) = (width as usize, height as usize);
            assert_eq!(pitch, width * if host.only_rgb565 { 2 } else { 4 });
            let bytes = unsafe { slice::from_raw_parts(data.cast::<u8>(), pitch * height) };
            host.video_hash = Some(crc32fast::hash(bytes));
            (host.picture.width, host.picture.height) = (width, height);
            if host.only_rgb565 {
                host.picture.pixels =
                    bytemuck::cast_slice::<u8, u16>(bytes).iter().map(|&pixel| pixel.into()).collect();
            } else {
                bytemuck::cast_slice::<u8, u32>(bytes).clone_into(&mut host.picture.pixels);
            }
        }
    });
}

/// Takes only part of a frame's sound at a time, as a frontend may.
pub(super) unsafe extern "C" fn audio(data: *const i16, frames: usize) -> usize {
    let taken = frames.min(512);
    with_host(|host| host.samples.extend(unsafe { slice::from_raw_parts(data, taken * 2) }));
    taken
}

pub(super) unsafe extern "C" fn poll() {
    with_host(|host| host.polls += 1);
}

pub(super) unsafe extern "C" fn input(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    with_host(|host| {
        let Pad { buttons, stick } = host.pads[port as usize];
        match (device, index, id) {
            (RETRO_DEVICE_JOYPAD, _, RETRO_DEVICE_ID_JOYPAD_MASK) => {
                if host.refused.contains(&RETRO_ENVIRONMENT_GET_INPUT_BITMASKS) { 0 } else { buttons.0 as i16 }
            }
            (RETRO_DEVICE_JOYPAD, ..) => (buttons.0 >> id & 1) as i16,
            (RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X) => stick.x,
            (RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y) => stick.y,
            (RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X) => host.right_stick_x,
            (RETRO_DEVICE_KEYBOARD, ..) => {
                host.keyboard_reads += 1;
                host.keys.contains(&id).into()
            }
            _ => 0,
        }
    })
}
