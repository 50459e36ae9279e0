//! How each jolt feels.

use openrf_sim::Jolt;

use crate::Rumble;

impl Rumble {
    /// The motors one frame later: dying away, unless `jolt` drives them harder.
    pub(crate) fn after(self, jolt: Jolt) -> Self {
        let (strong, weak) = match jolt {
            Jolt::None => (0, 0),
            Jolt::Recoil => (0, 0x6000),
            Jolt::NearbyBlast => (0x6000, 0x3000),
            Jolt::Hit => (0xa000, 0x8000),
            Jolt::Destroyed => (0xffff, 0xffff),
        };
        Self {
            strong: self.strong.saturating_sub(0x0800).max(strong),
            weak: self.weak.saturating_sub(0x1000).max(weak),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_jolt_dies_away_in_half_a_second() {
        let motors =
            std::iter::successors(Some(Rumble::default().after(Jolt::Destroyed)), |now| Some(now.after(Jolt::None)));
        assert_eq!(motors.take(100).take_while(|&now| now != Rumble::default()).count(), 32);
    }
}
