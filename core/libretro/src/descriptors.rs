//! What the frontend's menus call each button and stick.

use std::ffi::{CString, c_uint};
use std::ptr;
use std::sync::OnceLock;

use libretro_rs::sys::*;
use openrf_text::{Language, Text};

use crate::frontend::{Frontend, c_string};
use crate::input::PORTS;

const BUTTONS: [(c_uint, Text); 11] = [
    (RETRO_DEVICE_ID_JOYPAD_UP, Text::InputUp),
    (RETRO_DEVICE_ID_JOYPAD_DOWN, Text::InputDown),
    (RETRO_DEVICE_ID_JOYPAD_LEFT, Text::InputLeft),
    (RETRO_DEVICE_ID_JOYPAD_RIGHT, Text::InputRight),
    (RETRO_DEVICE_ID_JOYPAD_B, Text::InputB),
    (RETRO_DEVICE_ID_JOYPAD_A, Text::InputA),
    (RETRO_DEVICE_ID_JOYPAD_Y, Text::InputY),
    (RETRO_DEVICE_ID_JOYPAD_L, Text::InputL),
    (RETRO_DEVICE_ID_JOYPAD_R, Text::InputR),
    (RETRO_DEVICE_ID_JOYPAD_SELECT, Text::InputSelect),
    (RETRO_DEVICE_ID_JOYPAD_START, Text::InputStart),
];
const AXES: [(c_uint, c_uint, Text); 3] = [
    (RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X, Text::InputLeftX),
    (RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y, Text::InputLeftY),
    (RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X, Text::InputRightX),
];

/// The array for C, and the names that it points to.
struct Table {
    descriptors: Vec<retro_input_descriptor>,
    _names: Vec<CString>,
}

// SAFETY: nothing changes a table or its names once it is made.
unsafe impl Send for Table {}
unsafe impl Sync for Table {}

impl Table {
    fn new(language: Language) -> Self {
        let buttons = BUTTONS.map(|(id, text)| (RETRO_DEVICE_JOYPAD, 0, id, text));
        let axes = AXES.map(|(stick, id, text)| (RETRO_DEVICE_ANALOG, stick, id, text));
        let inputs = || buttons.into_iter().chain(axes);
        let names: Vec<_> = inputs().map(|(.., text)| c_string(language.texts().get(text))).collect();
        let of_port = |port| {
            inputs().zip(&names).map(move |((device, index, id, _), name)| retro_input_descriptor {
                port,
                device,
                index,
                id,
                description: name.as_ptr(),
            })
        };
        let end = retro_input_descriptor { port: 0, device: 0, index: 0, id: 0, description: ptr::null() };
        Self { descriptors: (0..PORTS as c_uint).flat_map(of_port).chain([end]).collect(), _names: names }
    }
}

pub fn declare(frontend: &Frontend, language: Language) {
    // libretro lets the frontend keep the array until the game is unloaded.
    static TABLES: [OnceLock<Table>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];
    let table = TABLES[language as usize].get_or_init(|| Table::new(language));
    unsafe { frontend.call(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, table.descriptors.as_ptr()) };
}
