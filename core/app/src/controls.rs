//! From what the pads hold to presses for the menus and input words for the game.

use minicbor::{Decode, Encode};
use openrf_sim::{InputWord, Tick};

use crate::{Buttons, DeadZone, Pad, Stick};

/// Steps until a held direction repeats in a menu, and between its repeats.
const REPEAT_DELAY: u8 = 22;
const REPEAT_PERIOD: u8 = 5;

/// Where an axis gives full effect: short of the rim, so that a diagonal in a round gate gives it on both.
const FULL_TILT: i32 = 0x5800;

/// A press, as the menus understand it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Up,
    Down,
    Left,
    Right,
    Previous,
    Next,
    Choose,
    Start,
    Back,
    Erase,
}

impl Press {
    const BUTTONS: [(Buttons, Self); 10] = [
        (Buttons::START, Self::Start),
        (Buttons::B, Self::Choose),
        (Buttons::A, Self::Back),
        (Buttons::Y, Self::Erase),
        (Buttons::UP, Self::Up),
        (Buttons::DOWN, Self::Down),
        (Buttons::LEFT, Self::Left),
        (Buttons::RIGHT, Self::Right),
        (Buttons::L, Self::Previous),
        (Buttons::R, Self::Next),
    ];

    pub fn confirms(self) -> bool {
        matches!(self, Self::Choose | Self::Start)
    }
}

/// One step's input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    pub pads: [Pad; 2],
    pub dead_zone: DeadZone,
    /// Newly down on either pad.
    pub pressed: Buttons,
    repeated: Buttons,
    /// By team: words that a battle takes in place of those from the pads.
    pub recorded_words: Option<[InputWord; 2]>,
}

impl Input {
    pub fn any_press(&self) -> bool {
        !self.pressed.is_empty()
    }

    pub fn press(&self) -> Option<Press> {
        let buttons = self.pressed | self.repeated;
        Press::BUTTONS.into_iter().find(|&(button, _)| buttons.has(button)).map(|(_, press)| press)
    }

    /// A press acts once: not again in the screen that it leads to, nor in the frame's second step.
    pub fn use_up_presses(&mut self) {
        self.pressed = Buttons::NONE;
        self.repeated = Buttons::NONE;
    }
}

/// What is remembered of the pads from frame to frame.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Controls {
    #[n(0)]
    held: [Buttons; 2],
    /// Steps since the last press, kept from growing past the first repeat.
    #[n(1)]
    since_press: u8,
    /// Held since a menu. The game does not see them until they have been let go.
    #[n(2)]
    muted: [Buttons; 2],
    /// Went down in frames that had no step. The next step finds them down, even if they have been let go.
    #[cbor(n(3), default)]
    deferred_buttons: [Buttons; 2],
    /// The same for the menus, to which a push of a stick is a press too.
    #[cbor(n(4), default)]
    deferred_presses: Buttons,
}

impl Controls {
    /// Gives what has newly gone down on each pad.
    fn note_held(&mut self, pads: [Pad; 2]) -> [Buttons; 2] {
        let before = std::mem::replace(&mut self.held, pads.map(Pad::digital));
        self.muted = [0, 1].map(|port| self.muted[port] & self.held[port]);
        [0, 1].map(|port| self.held[port] & !before[port])
    }

    /// Takes the place of [`Self::poll`] in a frame that has no step.
    pub fn defer(&mut self, pads: [Pad; 2]) {
        for (port, pressed) in self.note_held(pads).into_iter().enumerate() {
            self.deferred_buttons[port] |= pressed & pads[port].buttons;
            self.deferred_presses |= pressed;
        }
    }

    pub fn poll(&mut self, mut pads: [Pad; 2], steps: usize) -> Input {
        for (pad, deferred) in pads.iter_mut().zip(std::mem::take(&mut self.deferred_buttons)) {
            pad.buttons |= deferred;
        }
        let [first, second] = self.note_held(pads);
        let pressed = first | second | std::mem::take(&mut self.deferred_presses);
        let held = self.held;

        self.since_press = if pressed.is_empty() { self.since_press.saturating_add(steps as u8) } else { 0 };
        let mut repeated = Buttons::NONE;
        if self.since_press >= REPEAT_DELAY {
            self.since_press -= REPEAT_PERIOD;
            repeated = (held[0] | held[1]) & Buttons::DIRECTIONS;
        }
        Input { pads, pressed, repeated, ..Input::default() }
    }

    /// Keeps the button that closed a menu from also firing a gun.
    pub fn mute_held_buttons(&mut self) {
        self.muted = self.held.map(|held| held & !Buttons::DIRECTIONS);
    }

    pub fn word(&self, input: &Input, port: usize, stick_use: StickUse) -> InputWord {
        let pad = input.pads[port];
        word(Pad { buttons: pad.buttons & !self.muted[port], ..pad }, stick_use, input.dead_zone)
    }
}

/// What the stick is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickUse {
    /// Picking a vehicle, where a slight slant must not count as a second direction.
    Choosing,
    /// Throttle and turn, each in proportion to its own axis.
    Driving,
    /// The same at this tick for a vehicle on tracks, which turns at one rate only. A slight tilt turns it in pulses.
    Tracks(Tick),
    /// A course on the screen, and a speed.
    Pointing,
}

const WORD_BITS: [(Buttons, InputWord); 9] = [
    (Buttons::DOWN, InputWord::DOWN),
    (Buttons::UP, InputWord::UP),
    (Buttons::RIGHT, InputWord::RIGHT),
    (Buttons::LEFT, InputWord::LEFT),
    (Buttons::B, InputWord::BUTTON_1),
    (Buttons::A, InputWord::BUTTON_2),
    (Buttons::Y, InputWord::BUTTON_3),
    (Buttons::L, InputWord::BUTTON_4),
    (Buttons::R, InputWord::BUTTON_5),
];

impl From<InputWord> for Buttons {
    /// What comes nearest to `word` without a stick.
    fn from(word: InputWord) -> Self {
        WORD_BITS.iter().filter(|&&(_, bit)| word.contains(bit)).fold(Self::NONE, |all, &(button, _)| all | button)
    }
}

/// The D-pad, when it is used, overrides the stick.
fn word(pad: Pad, stick_use: StickUse, dead_zone: DeadZone) -> InputWord {
    let Stick { x, y } = pad.stick;
    let (x, y, dead_zone) = (i32::from(x), i32::from(y), dead_zone.tilt());
    let digital = pad.buttons.has(Buttons::DIRECTIONS) || stick_use == StickUse::Choosing;
    let is_pointing = !digital && stick_use == StickUse::Pointing && x.abs().max(y.abs()) > dead_zone;

    let mut buttons = if stick_use == StickUse::Choosing { pad.digital() } else { pad.buttons };
    let mut magnitude = |tilt: i32, negative: Buttons, positive: Buttons| {
        let magnitude = match tilt.abs() {
            _ if digital => return if buttons.has(negative | positive) { 0xff } else { 0 },
            // A dead zone on each axis would bend the course.
            reach if is_pointing => reach >> 7,
            reach => (reach - dead_zone) * 0xff / (FULL_TILT - dead_zone),
        };
        if magnitude > 0 {
            buttons |= if tilt < 0 { negative } else { positive };
        }
        magnitude.clamp(0, 0xff) as u8
    };
    let word = if is_pointing { InputWord::TRUE_STICK } else { InputWord::NONE }
        .with_vertical(magnitude(y, Buttons::UP, Buttons::DOWN))
        .with_horizontal(magnitude(x, Buttons::LEFT, Buttons::RIGHT));
    // A count with its bits reversed spreads the pulses evenly.
    if matches!(stick_use, StickUse::Tracks(now) if (now.0 as u8).reverse_bits() > word.horizontal()) {
        buttons &= !(Buttons::LEFT | Buttons::RIGHT);
    }
    WORD_BITS.iter().filter(|&&(button, _)| buttons.has(button)).fold(word, |word, &(_, bit)| word | bit)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tilted(x: i16, y: i16, stick_use: StickUse) -> u32 {
        word(Pad { buttons: Buttons::NONE, stick: Stick { x, y } }, stick_use, DeadZone::default()).0
    }

    #[test]
    fn buttons_give_the_words_of_the_reference_port() {
        let cases = [
            (Buttons::UP, 0x4000_ff00),
            (Buttons::RIGHT, 0x2000_00ff),
            (Buttons::UP | Buttons::LEFT, 0x5000_ffff),
            (Buttons::SELF_DESTRUCT, 0x0e00_0000),
            (Buttons::B | Buttons::R, 0x0840_0000),
            (Buttons::A | Buttons::L | Buttons::START | Buttons::X, 0x0420_0000),
        ];
        for stick_use in [StickUse::Choosing, StickUse::Driving, StickUse::Pointing] {
            cases
                .iter()
                .for_each(|&(buttons, bits)| assert_eq!(word(buttons.into(), stick_use, DeadZone::default()).0, bits));
        }
    }

    #[test]
    fn the_stick_drives_in_proportion() {
        assert_eq!(tilted(0x1000, -0x1000, StickUse::Driving), 0);
        assert_eq!(tilted(0x38cd, i16::MIN, StickUse::Driving), 0x6000_ff7f);
        assert_eq!(tilted(-23170, 23170, StickUse::Driving), 0x9000_ffff);
    }

    #[test]
    fn tracks_turn_for_a_share_of_the_ticks() {
        let turns = |x, now| InputWord(tilted(x, 0, StickUse::Tracks(Tick(now)))).contains(InputWord::RIGHT);
        let ticks = [0x1000, 0x2900, 0x38cd, 0x5800].map(|x| (0..8).filter(|&now| turns(x, now)).count());
        assert_eq!(ticks, [0, 2, 4, 8]);
    }

    #[test]
    fn the_stick_points_a_true_course_and_chooses_one_way() {
        assert_eq!(tilted(0x1000, -0x1000, StickUse::Pointing), 0);
        assert_eq!(tilted(0x1000, -0x7000, StickUse::Pointing), 0x6001_e020);
        assert_eq!(tilted(0x3000, -0x7000, StickUse::Choosing), 0x4000_ff00);
    }

    #[test]
    fn a_held_direction_repeats_and_a_held_button_does_not() {
        let presses = |buttons: Buttons| {
            let mut controls = Controls::default();
            (0..33).filter(|_| controls.poll([buttons.into(), Pad::default()], 1).press().is_some()).collect::<Vec<_>>()
        };
        assert_eq!(presses(Buttons::DOWN), [0, 22, 27, 32]);
        assert_eq!(presses(Buttons::B), [0]);
    }

    #[test]
    fn a_button_held_since_a_menu_must_be_pressed_again() {
        let mut controls = Controls::default();
        controls.poll([Buttons::B.into(), Pad::default()], 1);
        controls.mute_held_buttons();
        let fired = [Buttons::B, Buttons::NONE, Buttons::B].map(|buttons| {
            let input = controls.poll([buttons.into(), Pad::default()], 1);
            controls.word(&input, 0, StickUse::Driving).0 != 0
        });
        assert_eq!(fired, [false, false, true]);
    }
}
