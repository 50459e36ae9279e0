//! The 256 colours that pixel values index.

use std::ops::{Index, RangeInclusive};

/// Red, green, blue.
pub type Rgb = [u8; 3];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette(pub [Rgb; 256]);

/// What Windows keeps in the first ten and the last ten slots.
#[rustfmt::skip]
const SYSTEM_COLOURS: [Rgb; 20] = [
    [0, 0, 0], [128, 0, 0], [0, 128, 0], [128, 128, 0], [0, 0, 128],
    [128, 0, 128], [0, 128, 128], [192, 192, 192], [192, 220, 192], [166, 202, 240],
    [255, 251, 240], [160, 160, 164], [128, 128, 128], [255, 0, 0], [0, 255, 0],
    [255, 255, 0], [0, 0, 255], [255, 0, 255], [0, 255, 255], [255, 255, 255],
];

impl Palette {
    /// The slots that the game's art may choose freely.
    pub const GAME_SLOTS: RangeInclusive<u8> = 10..=245;

    /// Replaces the 20 slots outside [`Self::GAME_SLOTS`], which the disc stores as black.
    pub fn with_system_colours(mut self) -> Self {
        self.0[..10].copy_from_slice(&SYSTEM_COLOURS[..10]);
        self.0[246..].copy_from_slice(&SYSTEM_COLOURS[10..]);
        self
    }

    /// The game slot closest to `colour`. The lowest slot wins a tie.
    pub fn nearest(&self, colour: Rgb) -> u8 {
        self.nearest_among(Self::GAME_SLOTS, colour)
    }

    /// As [`Self::nearest`], but of these slots.
    pub fn nearest_among(&self, slots: impl Iterator<Item = u8>, colour: Rgb) -> u8 {
        slots.map(|slot| distance(self[slot], colour) << 8 | u32::from(slot)).fold(u32::MAX, u32::min) as u8
    }

    /// [`Self::nearest`] for a colour word of five bits a channel, red highest.
    pub fn nearest_to_word(&self, word: u16) -> u8 {
        self.nearest([10, 5, 0].map(|shift| (word >> shift & 31) as u8 * 8))
    }
}

/// The sum of squared channel differences.
pub(super) fn distance(a: Rgb, b: Rgb) -> u32 {
    let square = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    square(0) + square(1) + square(2)
}

impl Default for Palette {
    fn default() -> Self {
        Self([[0; 3]; 256])
    }
}

impl Index<u8> for Palette {
    type Output = Rgb;

    fn index(&self, slot: u8) -> &Rgb {
        &self.0[usize::from(slot)]
    }
}
