//! A place in a list that wraps round.

use minicbor::{Decode, Encode};

use crate::controls::Press;

/// Any value is a valid place in a list of any length, so a loaded one needs no checking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Cursor(#[n(0)] u16);

impl Cursor {
    pub fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self, count: usize) -> usize {
        usize::from(self.0) % count.max(1)
    }

    /// The item under the cursor, of a list that is not empty.
    pub fn pick<T: Copy>(self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// Follows up and down.
    pub fn move_in_column(&mut self, press: Press, count: usize) {
        self.shift(press == Press::Up, press == Press::Down, count);
    }

    /// Follows left and right, and the shoulder buttons.
    pub fn move_in_row(&mut self, press: Press, count: usize) {
        self.shift(matches!(press, Press::Left | Press::Previous), matches!(press, Press::Right | Press::Next), count);
    }

    fn shift(&mut self, back: bool, on: bool, count: usize) {
        let count = count.max(1);
        *self = Self::at((self.index(count) + count + usize::from(on) - usize::from(back)) % count);
    }
}
