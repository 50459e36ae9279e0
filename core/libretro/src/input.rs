//! Controller types, input descriptors, and the reading of both ports.

use std::ffi::c_uint;
use std::ptr;
use std::sync::Mutex;

use libretro_rs::sys::*;
use openrf_app::{Buttons, Key, KeyboardLayout, Pad, Stick};

use crate::frontend::Frontend;
use crate::lock;

pub const PORTS: usize = 2;

const LETTERS: c_uint = 1 << RETRO_DEVICE_TYPE_SHIFT | RETRO_DEVICE_KEYBOARD;
const KEYPAD: c_uint = 2 << RETRO_DEVICE_TYPE_SHIFT | RETRO_DEVICE_KEYBOARD;

/// The frontend keeps pointers into this, so it is a constant and not a local.
const CONTROLLERS: &[retro_controller_description] = &[
    retro_controller_description { desc: c"RetroPad".as_ptr(), id: RETRO_DEVICE_JOYPAD },
    retro_controller_description { desc: c"RetroPad with Analog".as_ptr(), id: RETRO_DEVICE_ANALOG },
    retro_controller_description { desc: c"Keyboard (WASD, HJK)".as_ptr(), id: LETTERS },
    retro_controller_description { desc: c"Keyboard (Keypad)".as_ptr(), id: KEYPAD },
];

/// What is plugged into each port.
pub type Devices = [c_uint; PORTS];

/// It outlasts a game, as frontends may set it before loading one.
static DEVICES: Mutex<Devices> = Mutex::new([RETRO_DEVICE_JOYPAD; PORTS]);

pub fn devices() -> Devices {
    *lock(&DEVICES)
}

pub fn plug(port: usize, device: c_uint) {
    if let Some(slot) = lock(&DEVICES).get_mut(port) {
        *slot = device;
    }
}

pub fn plug_in_pads() {
    *lock(&DEVICES) = [RETRO_DEVICE_JOYPAD; PORTS];
}

pub fn declare_controllers(frontend: &Frontend) {
    const PORT: retro_controller_info =
        retro_controller_info { types: CONTROLLERS.as_ptr(), num_types: CONTROLLERS.len() as c_uint };
    const ALL: &[retro_controller_info] = &[PORT, PORT, retro_controller_info { types: ptr::null(), num_types: 0 }];
    unsafe { frontend.call(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ALL.as_ptr()) };
}

/// Polls once and reads both ports. The keyboard is read only on a port that is set to one, since netplay keeps
/// nothing else in step.
pub fn read(frontend: &Frontend, netplay_devices: Option<Devices>) -> [Pad; PORTS] {
    if let Some(poll) = frontend.poll {
        unsafe { poll() };
    }
    let devices = netplay_devices.unwrap_or_else(devices);
    std::array::from_fn(|port| {
        let ask =
            |device, index, id| frontend.input.map_or(0, |input| unsafe { input(port as c_uint, device, index, id) });
        let state = |device, id| ask(device, 0, id);
        let keyboard = |layout| Pad::from_keyboard(layout, |key| state(RETRO_DEVICE_KEYBOARD, key_code(key)) != 0);
        match (devices[port], devices[port] & RETRO_DEVICE_MASK) {
            (KEYPAD, _) => keyboard(KeyboardLayout::Keypad),
            (RETRO_DEVICE_KEYBOARD, _) if port == 1 => keyboard(KeyboardLayout::Keypad),
            (_, RETRO_DEVICE_KEYBOARD) => keyboard(KeyboardLayout::Letters),
            (_, RETRO_DEVICE_NONE) => Pad::default(),
            (_, kind) => {
                let held = |id: &c_uint| state(RETRO_DEVICE_JOYPAD, *id) != 0;
                let bits = if frontend.has_bitmasks {
                    state(RETRO_DEVICE_JOYPAD, RETRO_DEVICE_ID_JOYPAD_MASK) as u16
                } else {
                    (0..=RETRO_DEVICE_ID_JOYPAD_R3).filter(held).map(|id| 1 << id).sum()
                };
                // Netplay sends a stick only for an analog port. On any other it answers with another player's.
                let has_stick = netplay_devices.is_none() || kind == RETRO_DEVICE_ANALOG;
                let axis = |stick, axis| if has_stick { ask(RETRO_DEVICE_ANALOG, stick, axis) } else { 0 };
                let [x, y] = [RETRO_DEVICE_ID_ANALOG_X, RETRO_DEVICE_ID_ANALOG_Y]
                    .map(|id| axis(RETRO_DEVICE_INDEX_ANALOG_LEFT, id));
                let pad = Pad { buttons: Buttons(bits), stick: Stick { x, y } };
                pad.with_right_stick(axis(RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X))
            }
        }
    })
}

fn key_code(key: Key) -> retro_key {
    match key {
        Key::W => retro_key_RETROK_w,
        Key::A => retro_key_RETROK_a,
        Key::S => retro_key_RETROK_s,
        Key::D => retro_key_RETROK_d,
        Key::Q => retro_key_RETROK_q,
        Key::E => retro_key_RETROK_e,
        Key::H => retro_key_RETROK_h,
        Key::J => retro_key_RETROK_j,
        Key::K => retro_key_RETROK_k,
        Key::M => retro_key_RETROK_m,
        Key::Up => retro_key_RETROK_UP,
        Key::Down => retro_key_RETROK_DOWN,
        Key::Left => retro_key_RETROK_LEFT,
        Key::Right => retro_key_RETROK_RIGHT,
        Key::Insert => retro_key_RETROK_INSERT,
        Key::Delete => retro_key_RETROK_DELETE,
        Key::Enter => retro_key_RETROK_RETURN,
        Key::LeftShift => retro_key_RETROK_LSHIFT,
        Key::LeftCtrl => retro_key_RETROK_LCTRL,
        Key::Keypad0 => retro_key_RETROK_KP0,
        Key::Keypad1 => retro_key_RETROK_KP1,
        Key::Keypad4 => retro_key_RETROK_KP4,
        Key::Keypad5 => retro_key_RETROK_KP5,
        Key::Keypad6 => retro_key_RETROK_KP6,
        Key::Keypad7 => retro_key_RETROK_KP7,
        Key::Keypad8 => retro_key_RETROK_KP8,
        Key::Keypad9 => retro_key_RETROK_KP9,
        Key::KeypadMinus => retro_key_RETROK_KP_MINUS,
        Key::KeypadPlus => retro_key_RETROK_KP_PLUS,
        Key::KeypadEnter => retro_key_RETROK_KP_ENTER,
    }
}
