use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use serde::Serialize;

/// A 16.16 fixed-point number. As a length, one unit is a world pixel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable, Encode, Decode, Serialize,
)]
#[cbor(transparent)]
#[repr(transparent)]
pub struct Fix(#[cbor(n(0), encode_with = "super::fixed_width")] pub i32);

super::wrapping_operators!(Fix);

impl Fix {
    pub const ZERO: Fix = Fix(0);
    pub const HALF: Fix = Fix(0x8000);
    pub const ONE: Fix = Fix(0x10000);

    #[inline]
    pub const fn from_int(whole: i32) -> Fix {
        Fix(whole << 16)
    }

    /// The whole part, rounded down.
    #[inline]
    pub const fn int(self) -> i32 {
        self.0 >> 16
    }

    #[inline]
    #[must_use]
    pub const fn floor(self) -> Fix {
        Fix(self.0 & !0xffff)
    }

    #[inline]
    #[must_use]
    pub const fn abs(self) -> Fix {
        Fix(self.0.wrapping_abs())
    }

    /// The square root, rounded down; 0 for a negative number.
    #[inline]
    #[must_use]
    pub fn sqrt(self) -> Fix {
        Fix((u64::try_from(self.0).unwrap_or(0) << 16).isqrt() as i32)
    }
}

impl std::ops::Div for Fix {
    type Output = Fix;
    /// Rounds towards zero. Dividing by zero gives zero.
    #[inline]
    fn div(self, divisor: Fix) -> Fix {
        Fix(i64::from(self.0).wrapping_shl(16).checked_div(i64::from(divisor.0)).unwrap_or(0) as i32)
    }
}

impl std::ops::Shr<u32> for Fix {
    type Output = Fix;
    #[inline]
    fn shr(self, bits: u32) -> Fix {
        Fix(self.0 >> bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_round_down_and_wrap() {
        let cases = [
            (0x18000, 0x18000, 147_456),
            (-1, 1, -1),
            (0x10ccc, 0x13333, 82574),
            (-0x10ccc, 0x13333, -82575),
            (0x7fff_0000, 0x20000, -131_072),
        ];
        for (a, b, product) in cases {
            assert_eq!(Fix(a) * Fix(b), Fix(product));
        }
    }

    #[test]
    fn quotients_and_roots_truncate() {
        assert_eq!(Fix::ONE / Fix(0x30000), Fix(21845));
        assert_eq!(-Fix::ONE / Fix(0x30000), Fix(-21845));
        assert_eq!(Fix(163_800) / Fix(0xb504), Fix(231_652));
        assert_eq!(Fix::ONE / Fix::ZERO, Fix::ZERO);
        assert_eq!([231_652, 0x20000, -5].map(|n| Fix(n).sqrt().0), [123_213, 92681, 0]);
    }
}
