//! Each player's pad, together with their half of the keyboard.

use gasm::input::Gamepad;
use gasm::keys;
use openrf_app::{Buttons, Key, KeyboardLayout, Pad, Stick};

/// gasm names a pad's buttons as the RetroPad does.
const BUTTONS: [(u32, Buttons); 12] = [
    (gasm::Buttons::A, Buttons::A),
    (gasm::Buttons::B, Buttons::B),
    (gasm::Buttons::X, Buttons::X),
    (gasm::Buttons::Y, Buttons::Y),
    (gasm::Buttons::L, Buttons::L),
    (gasm::Buttons::R, Buttons::R),
    (gasm::Buttons::SELECT, Buttons::SELECT),
    (gasm::Buttons::START, Buttons::START),
    (gasm::Buttons::UP, Buttons::UP),
    (gasm::Buttons::DOWN, Buttons::DOWN),
    (gasm::Buttons::LEFT, Buttons::LEFT),
    (gasm::Buttons::RIGHT, Buttons::RIGHT),
];
/// The numbers of the d-pad's buttons on a gamepad with the W3C's standard layout.
const D_PAD: [(usize, Buttons); 4] =
    [(12, Buttons::UP), (13, Buttons::DOWN), (14, Buttons::LEFT), (15, Buttons::RIGHT)];

/// Otherwise the runner turns keys into pad buttons by a layout of its own, and a key would do two things.
pub fn take_keyboard() {
    gasm::input::set_mode(gasm::input::KEYS_RAW);
}

pub fn read() -> [Pad; 2] {
    let keys = gasm::input::keys().unwrap_or_default();
    [(0, KeyboardLayout::Letters), (1, KeyboardLayout::Keypad)].map(|(port, layout)| {
        let mut pad = pad(gasm::pad(port), gasm::input::gamepad(port));
        pad.buttons |= Pad::from_keyboard(layout, |key| keys.held(key_code(key))).buttons;
        pad
    })
}

fn pad(held: gasm::Buttons, gamepad: Option<Gamepad>) -> Pad {
    let buttons = BUTTONS.into_iter().filter(|&(mask, _)| held.held(mask)).map(|(_, button)| button);
    let mut pad = Pad::from(buttons.collect::<Buttons>());
    if let Some(gamepad) = gamepad.filter(|gamepad| gamepad.connected && gamepad.standard) {
        let tilt = |axis: usize| gamepad.axes.get(axis).map_or(0, |tilt| (tilt * f32::from(i16::MAX)) as i16);
        pad.stick = Stick { x: tilt(0), y: tilt(1) };
        // The runner also reports a tilted stick as the d-pad, which would steer at full strength.
        for (number, direction) in D_PAD {
            pad.buttons.set(direction, gamepad.buttons.get(number).is_some_and(|&pressure| pressure > 0.5));
        }
        pad = pad.with_right_stick(tilt(2));
    }
    pad
}

fn key_code(key: Key) -> u32 {
    match key {
        Key::W => keys::KEY_W,
        Key::A => keys::KEY_A,
        Key::S => keys::KEY_S,
        Key::D => keys::KEY_D,
        Key::Q => keys::KEY_Q,
        Key::E => keys::KEY_E,
        Key::H => keys::KEY_H,
        Key::J => keys::KEY_J,
        Key::K => keys::KEY_K,
        Key::M => keys::KEY_M,
        Key::Up => keys::ARROW_UP,
        Key::Down => keys::ARROW_DOWN,
        Key::Left => keys::ARROW_LEFT,
        Key::Right => keys::ARROW_RIGHT,
        Key::Insert => keys::INSERT,
        Key::Delete => keys::DELETE,
        Key::Enter => keys::ENTER,
        Key::LeftShift => keys::SHIFT_LEFT,
        Key::LeftCtrl => keys::CONTROL_LEFT,
        Key::Keypad0 => keys::NUMPAD0,
        Key::Keypad1 => keys::NUMPAD1,
        Key::Keypad4 => keys::NUMPAD4,
        Key::Keypad5 => keys::NUMPAD5,
        Key::Keypad6 => keys::NUMPAD6,
        Key::Keypad7 => keys::NUMPAD7,
        Key::Keypad8 => keys::NUMPAD8,
        Key::Keypad9 => keys::NUMPAD9,
        Key::KeypadMinus => keys::NUMPAD_SUBTRACT,
        Key::KeypadPlus => keys::NUMPAD_ADD,
        Key::KeypadEnter => keys::NUMPAD_ENTER,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_steers_by_its_tilt_only_where_its_axes_are_known() {
        let held = gasm::Buttons(gasm::Buttons::B | gasm::Buttons::RIGHT | gasm::Buttons::UP);
        let mut gamepad =
            Gamepad { connected: true, standard: true, buttons: vec![0.0; 17], axes: vec![0.75, 0.0, -1.0] };
        gamepad.buttons[12] = 1.0;
        let analog = pad(held, Some(gamepad.clone()));
        assert_eq!((analog.buttons, analog.stick), (Buttons::B | Buttons::UP | Buttons::L, Stick { x: 24575, y: 0 }));

        let unknown = pad(held, Some(Gamepad { standard: false, ..gamepad }));
        assert_eq!(unknown, Pad::from(Buttons::B | Buttons::RIGHT | Buttons::UP));
    }
}
