use minicbor::{Decode, Encode};

/// The game's linear congruential generator; the field is its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Random(#[n(0)] pub u32);

impl Default for Random {
    fn default() -> Random {
        Random(1)
    }
}

impl Random {
    /// The next 15 bits.
    #[inline]
    pub fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(214_013).wrapping_add(2_531_011);
        (self.0 >> 16) & 0x7fff
    }

    /// A number below `count`, from exactly one draw. A count that is negative or above 65,536 wraps.
    #[inline]
    pub fn range(&mut self, count: i32) -> i32 {
        ((2 * self.draw()).wrapping_mul(count as u32) >> 16) as i32
    }

    /// A number below `count` from three draws, as flag sites are chosen.
    pub fn pick(&mut self, count: u32) -> u32 {
        let (high, middle, low) = (self.draw(), self.draw(), self.draw());
        let bits = (low & 3) + 4 * (0x8000 * high + middle);
        let carry = ((bits << 1) & 0xffff).wrapping_mul(count) >> 16;
        carry.wrapping_add(((bits & 0x7fff_ffff) >> 15).wrapping_mul(count)) >> 16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_from_power_on() {
        let mut random = Random::default();
        assert_eq!([(); 6].map(|()| random.draw()), [41, 18467, 6334, 26500, 19169, 15724]);
        assert_eq!(random.0, 0x3d6c_1037);
    }

    #[test]
    fn ranges_and_picks() {
        let mut random = Random::default();
        assert_eq!([100, 100, 100, 0, 0x10_0000, -5].map(|n| random.range(n)), [0, 56, 19, 0, 23584, 65533]);
        let mut random = Random::default();
        assert_eq!([10, 10, 254].map(|n| random.pick(n)), [0, 6, 177]);
    }
}
