//! How far into a sound something is, whatever the sound's rate and format.

use minicbor::{Decode, Encode};

/// Fine enough that a count of ticks, at any rate, comes back from it exactly. Any value is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Time {
    #[n(0)]
    seconds: i64,
    /// Of a second, out of 2^64.
    #[n(1)]
    fraction: u64,
}

impl Time {
    pub(crate) fn from_ticks(ticks: i64, per_second: u64) -> Time {
        let (ticks, per_second) = (i128::from(ticks), i128::from(per_second));
        let remainder = ticks.rem_euclid(per_second) as u128;
        // It is rounded up here because `ticks` rounds down.
        let fraction = (remainder << 64).div_ceil(per_second as u128) as u64;
        Time { seconds: ticks.div_euclid(per_second) as i64, fraction }
    }

    /// Rounds down, and saturates.
    pub(crate) fn ticks(self, per_second: u64) -> i64 {
        let part = (u128::from(self.fraction) * u128::from(per_second)) >> 64;
        let ticks = (i128::from(self.seconds) * i128::from(per_second)).saturating_add(part as i128);
        ticks.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    pub fn milliseconds(self) -> i64 {
        self.ticks(1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_come_back_exactly_at_any_rate() {
        for per_second in [1, 3, 44_100 * 22_050, 11_025 << 32, u64::MAX] {
            for ticks in [i64::MIN, -44_101, -1, 0, 1, 2, 0x1234_5678_9abc, i64::MAX] {
                assert_eq!(Time::from_ticks(ticks, per_second).ticks(per_second), ticks);
            }
        }
    }

    #[test]
    fn another_rate_gives_the_same_time_and_extremes_saturate() {
        assert_eq!(Time::from_ticks(33_075, 22_050).ticks(48_000), 72_000);
        let extremes = [i64::MIN, i64::MAX];
        assert_eq!(extremes.map(|seconds| Time { seconds, fraction: u64::MAX }.ticks(u64::MAX)), extremes);
    }
}
