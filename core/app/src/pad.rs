//! What a player holds in one frame.

use minicbor::{Decode, Encode};

/// A set of RetroPad buttons. The bits are libretro's, so a joypad bitmask can be taken as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Buttons(#[n(0)] pub u16);

bitflags::bitflags! {
    impl Buttons: u16 {
        /// The game's button 1: fire, launch, dock. Confirms in menus.
        const B = 1 << 0;
        /// The game's button 3: centre the turret, flag, mine, change weapon.
        const Y = 1 << 1;
        /// Shows the map.
        const SELECT = 1 << 2;
        const START = 1 << 3;
        const UP = 1 << 4;
        const DOWN = 1 << 5;
        const LEFT = 1 << 6;
        const RIGHT = 1 << 7;
        /// The game's button 2: raised shot, boat mode, level fire. Goes back in menus.
        const A = 1 << 8;
        const X = 1 << 9;
        /// The game's button 4: turret or strafe left.
        const L = 1 << 10;
        /// The game's button 5: turret or strafe right.
        const R = 1 << 11;
        const _ = !0;
    }
}

impl Buttons {
    pub const NONE: Self = Self::empty();
    pub const DIRECTIONS: Self = Self(Self::UP.0 | Self::DOWN.0 | Self::LEFT.0 | Self::RIGHT.0);
    pub const SELF_DESTRUCT: Self = Self(Self::B.0 | Self::A.0 | Self::Y.0);

    /// Whether any of `buttons` is in the set.
    pub fn has(self, buttons: Self) -> bool {
        self.intersects(buttons)
    }
}

/// The left stick, as libretro reports it: right and down are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    pub x: i16,
    pub y: i16,
}

/// One port's input for one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    pub buttons: Buttons,
    pub stick: Stick,
}

impl From<Buttons> for Pad {
    fn from(buttons: Buttons) -> Self {
        Self { buttons, stick: Stick::default() }
    }
}

impl Pad {
    /// The pad that a keyboard amounts to. `is_down` is asked only about the keys of `layout`.
    pub fn from_keyboard(layout: KeyboardLayout, mut is_down: impl FnMut(Key) -> bool) -> Self {
        let held = layout.bindings().iter().filter(|(chord, _)| chord.iter().all(|&key| is_down(key)));
        held.fold(Buttons::NONE, |all, &(_, buttons)| all | buttons).into()
    }

    /// The right stick, pushed past half way to a side, does what L and R do.
    #[must_use]
    pub fn with_right_stick(self, x: i16) -> Self {
        let shoulder = Pad { buttons: Buttons::NONE, stick: Stick { x, y: 0 } }.digital();
        let shoulder = match shoulder {
            Buttons::LEFT => Buttons::L,
            Buttons::RIGHT => Buttons::R,
            _ => Buttons::NONE,
        };
        Self { buttons: self.buttons | shoulder, ..self }
    }

    /// The buttons, with a stick pushed past half way counted as the one direction it is nearest to.
    pub fn digital(self) -> Buttons {
        let (x, y) = (i32::from(self.stick.x), i32::from(self.stick.y));
        let direction = match (x.abs() > y.abs(), x < 0, y < 0) {
            _ if x.abs().max(y.abs()) < 0x4000 => Buttons::NONE,
            (true, true, _) => Buttons::LEFT,
            (true, false, _) => Buttons::RIGHT,
            (false, _, true) => Buttons::UP,
            (false, _, false) => Buttons::DOWN,
        };
        self.buttons | direction
    }
}

/// The keys that the two layouts use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    W,
    A,
    S,
    D,
    Q,
    E,
    H,
    J,
    K,
    M,
    Up,
    Down,
    Left,
    Right,
    Enter,
    LeftShift,
    LeftCtrl,
    Insert,
    Delete,
    Keypad0,
    Keypad1,
    Keypad4,
    Keypad5,
    Keypad6,
    Keypad7,
    Keypad8,
    Keypad9,
    KeypadMinus,
    KeypadPlus,
    KeypadEnter,
}

/// The original's two default key sets, each with keys added for Start and Select.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardLayout {
    Letters,
    Keypad,
}

impl KeyboardLayout {
    /// Each chord, and the buttons that it holds.
    pub fn bindings(self) -> &'static [(&'static [Key], Buttons)] {
        match self {
            Self::Letters => &[
                (&[Key::W], Buttons::UP),
                (&[Key::S], Buttons::DOWN),
                (&[Key::A], Buttons::LEFT),
                (&[Key::D], Buttons::RIGHT),
                (&[Key::Up], Buttons::UP),
                (&[Key::Down], Buttons::DOWN),
                (&[Key::Left], Buttons::LEFT),
                (&[Key::Right], Buttons::RIGHT),
                (&[Key::H], Buttons::B),
                (&[Key::J], Buttons::A),
                (&[Key::K], Buttons::Y),
                (&[Key::Q], Buttons::L),
                (&[Key::E], Buttons::R),
                (&[Key::M], Buttons::SELECT),
                (&[Key::Enter], Buttons::START),
                (&[Key::LeftShift, Key::LeftCtrl], Buttons::SELF_DESTRUCT),
            ],
            Self::Keypad => &[
                (&[Key::Keypad8], Buttons::UP),
                (&[Key::Keypad5], Buttons::DOWN),
                (&[Key::Keypad4], Buttons::LEFT),
                (&[Key::Keypad6], Buttons::RIGHT),
                (&[Key::KeypadMinus], Buttons::B),
                (&[Key::KeypadPlus], Buttons::A),
                (&[Key::KeypadEnter], Buttons::Y),
                (&[Key::Keypad7], Buttons::L),
                (&[Key::Keypad9], Buttons::R),
                (&[Key::Keypad1], Buttons::SELECT),
                (&[Key::Keypad0], Buttons::START),
                (&[Key::Insert, Key::Delete], Buttons::SELF_DESTRUCT),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(layout: KeyboardLayout, keys: &[Key]) -> Buttons {
        Pad::from_keyboard(layout, |key| keys.contains(&key)).buttons
    }

    #[test]
    fn two_players_share_a_keyboard_without_crosstalk() {
        let keys = [Key::W, Key::H, Key::Keypad4, Key::KeypadEnter];
        assert_eq!(typed(KeyboardLayout::Letters, &keys), Buttons::UP | Buttons::B);
        assert_eq!(typed(KeyboardLayout::Keypad, &keys), Buttons::LEFT | Buttons::Y);
    }

    #[test]
    fn self_destruct_takes_both_keys_of_its_chord() {
        assert_eq!(typed(KeyboardLayout::Letters, &[Key::LeftShift]), Buttons::NONE);
        assert_eq!(typed(KeyboardLayout::Letters, &[Key::LeftShift, Key::LeftCtrl]), Buttons::SELF_DESTRUCT);
        assert_eq!(typed(KeyboardLayout::Keypad, &[Key::Insert, Key::Delete]), Buttons::SELF_DESTRUCT);
    }

    #[test]
    fn a_stick_counts_as_one_direction_past_half_way() {
        let digital = |x, y| Pad { buttons: Buttons::NONE, stick: Stick { x, y } }.digital();
        assert_eq!(digital(9000, -9000), Buttons::NONE);
        assert_eq!(digital(20000, -25000), Buttons::UP);
        assert_eq!(digital(i16::MIN, 20000), Buttons::LEFT);
    }
}
