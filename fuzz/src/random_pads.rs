//! Random input that holds its buttons for long enough to get somewhere.

use openrf_app::{Buttons, Pad, Stick};
use openrf_data::math::Random;

/// Each button, and for how much of the time it is down, in 64ths.
const HABITS: [(Buttons, i32); 11] = [
    (Buttons::UP, 40),
    (Buttons::DOWN, 10),
    (Buttons::LEFT, 14),
    (Buttons::RIGHT, 14),
    (Buttons::B, 24),
    (Buttons::A, 8),
    (Buttons::Y, 6),
    (Buttons::L, 6),
    (Buttons::R, 6),
    (Buttons::X, 2),
    (Buttons::START, 1),
];

/// Both pads, frame by frame, without end.
pub struct RandomPads {
    random: Random,
    pads: [Pad; 2],
    /// The frames that a pad stays as it is, on average.
    patience: i32,
    banned: Buttons,
}

impl RandomPads {
    /// One that drives far, and never pauses.
    pub fn driver(seed: u32) -> Self {
        Self { patience: 24, banned: Buttons::START, ..Self::fidget(seed) }
    }

    /// One that tries every button within a few frames.
    pub fn fidget(seed: u32) -> Self {
        let random = Random(crc32fast::hash(&seed.to_le_bytes()));
        Self { random, pads: Default::default(), patience: 5, banned: Buttons::NONE }
    }

    fn any_pad(&mut self) -> Pad {
        let random = &mut self.random;
        let down = HABITS.into_iter().filter(|&(_, share)| random.range(64) < share);
        let buttons = down.fold(Buttons::NONE, |all, (button, _)| all | button) & !self.banned;
        if random.range(4) > 0 {
            return buttons.into();
        }
        let [x, y] = [(); 2].map(|()| (3 * (random.draw() as i32 - 0x4000)).clamp(-0x8000, 0x7fff) as i16);
        Pad { buttons: buttons & !Buttons::DIRECTIONS, stick: Stick { x, y } }
    }
}

impl Iterator for RandomPads {
    type Item = [Pad; 2];

    fn next(&mut self) -> Option<[Pad; 2]> {
        for port in 0..2 {
            if self.random.range(self.patience) == 0 {
                self.pads[port] = self.any_pad();
            }
        }
        Some(self.pads)
    }
}
