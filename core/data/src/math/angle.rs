use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use serde::Serialize;

use super::{Fix, Vec3, trig};

/// An angle, or a rate of turn. As a heading, 0 is north and it grows clockwise; as a pitch, positive is down.
///
/// Sums are not reduced to one circle until [`Angle::wrapped`] is called, because the game compares some unreduced.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable, Encode, Decode, Serialize,
)]
#[cbor(transparent)]
#[repr(transparent)]
pub struct Angle(#[cbor(n(0), encode_with = "super::fixed_width")] pub i32);

super::wrapping_operators!(Angle);

impl Angle {
    pub const ZERO: Angle = Angle(0);
    pub const QUARTER: Angle = Angle(0x10_0000);
    pub const HALF: Angle = Angle(0x20_0000);
    pub const CIRCLE: Angle = Angle(0x40_0000);
    pub const NORTH: Angle = Angle::ZERO;
    pub const EAST: Angle = Angle::QUARTER;
    pub const SOUTH: Angle = Angle::HALF;
    pub const WEST: Angle = Angle(0x30_0000);

    /// An angle of so many 64ths of a circle.
    #[inline]
    pub const fn from_steps(steps: i32) -> Angle {
        Angle(steps << 16)
    }

    /// The angle from +x towards +y of the vector (x, y).
    #[inline]
    pub fn of_slope(x: Fix, y: Fix) -> Angle {
        Angle(trig::atan(x.0, y.0) >> 2)
    }

    #[inline]
    #[must_use]
    pub const fn wrapped(self) -> Angle {
        Angle(self.0 & (Angle::CIRCLE.0 - 1))
    }

    /// Which 64th of the circle this lies in.
    #[inline]
    pub const fn step(self) -> usize {
        (self.0 >> 16) as usize & 63
    }

    /// The same angle in the unit of [`trig`].
    #[inline]
    pub const fn fine(self) -> i32 {
        self.0 << 2
    }

    /// Cosine and sine of the angle, rounded down to a 64th of the circle.
    #[inline]
    pub fn stepped_cos_sin(self) -> (Fix, Fix) {
        trig::step_cos_sin(self.step())
    }

    /// One pixel along this heading, rounded down to a 64th of the circle.
    #[inline]
    pub fn direction(self) -> Vec3 {
        let (cos, sin) = self.stepped_cos_sin();
        Vec3::new(sin, -cos, Fix::ZERO)
    }

    /// Turns by `step` the short way round, stopping on `target`, and says whether it is there.
    /// Half a circle is taken clockwise.
    #[inline]
    pub fn turn(&mut self, target: Angle, step: Angle) -> bool {
        let gap = |angle: Angle| (target - angle).wrapped();
        if gap(*self) == Angle::ZERO {
            return true;
        }
        let overshot = if gap(*self) > Angle::HALF {
            *self = (*self - step).wrapped();
            Angle::ZERO < gap(*self) && gap(*self) < Angle::HALF
        } else {
            *self = (*self + step).wrapped();
            gap(*self) > Angle::HALF
        };
        if overshot {
            *self = target;
        }
        *self == target
    }

    /// Limits a pitch to `limit` above or below level.
    #[must_use]
    pub fn limited_pitch(self, limit: Angle) -> Angle {
        let upper = Angle::CIRCLE - limit;
        if self <= limit || self >= upper {
            self
        } else if self <= Angle::HALF {
            limit
        } else {
            upper
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_takes_the_short_way_and_stops_on_the_target() {
        let cases = [
            (0, 0x20_0000, 0x4000, 0x4000, false),
            (0, 0x20_0001, 0x4000, 0x3f_c000, false),
            (0x3f_f000, 0x1000, 0x4000, 0x1000, true),
            (0x10000, 0, 3 * 0x3333, 0x6667, false),
        ];
        for (from, target, step, result, arrived) in cases {
            let mut angle = Angle(from);
            assert_eq!((angle.turn(Angle(target), Angle(step)), angle), (arrived, Angle(result)));
        }
    }
}
