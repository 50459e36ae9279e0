//! How each jolt feels, and for how long.

use openrf_sim::Jolt;

use crate::{FrameRate, Rumble};

/// More frames than run-ahead or netplay ever go back.
const REMEMBERED_FRAMES: usize = 128;

/// Both pads' motors. They keep the player's time and not the game's: run-ahead and netplay run a frame many times
/// unseen, which must neither wear a rumble down nor start it again.
pub struct Motors {
    rumble: [Rumble; 2],
    /// The strongest new jolts since the last frame that was presented.
    waiting: [Jolt; 2],
    /// Recent frames' numbers, each with the jolts that it has already given.
    given: [(u32, [Jolt; 2]); REMEMBERED_FRAMES],
}

impl Default for Motors {
    fn default() -> Self {
        Self { rumble: Default::default(), waiting: Default::default(), given: [Default::default(); _] }
    }
}

impl Motors {
    /// `frame` is the game's count of frames, which a loaded state turns back. Jolts and motors are by port.
    pub fn run_frame(&mut self, frame: u32, jolts: [Jolt; 2], is_presented: bool, rate: FrameRate) -> [Rumble; 2] {
        let (number, given) = &mut self.given[frame as usize % REMEMBERED_FRAMES];
        if is_presented || *number != frame {
            *number = frame;
            *given = Default::default();
        }
        for (port, jolt) in jolts.into_iter().enumerate() {
            if jolt > given[port] {
                given[port] = jolt;
                self.waiting[port] = self.waiting[port].max(jolt);
            }
            if is_presented {
                self.rumble[port] = self.rumble[port].after(std::mem::take(&mut self.waiting[port]), rate);
            }
        }
        self.rumble
    }
}

impl Rumble {
    /// The motors one frame later: dying away, unless `jolt` drives them harder.
    fn after(self, jolt: Jolt, rate: FrameRate) -> Self {
        let (strong, weak) = match jolt {
            Jolt::None => (0, 0),
            Jolt::Recoil => (0, 0x6000),
            Jolt::NearbyBlast => (0x6000, 0x3000),
            Jolt::Hit => (0xa000, 0x8000),
            Jolt::Destroyed => (0xffff, 0xffff),
        };
        // So much dies away in a sixtieth of a second.
        let fall = |amount: u32| (amount * 120 / rate.frames_in_two_seconds()) as u16;
        Self {
            strong: self.strong.saturating_sub(fall(0x0800)).max(strong),
            weak: self.weak.saturating_sub(fall(0x1000)).max(weak),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_jolt_dies_away_in_half_a_second() {
        let motors = std::iter::successors(Some(Rumble::default().after(Jolt::Destroyed, FrameRate::Hz60)), |now| {
            Some(now.after(Jolt::None, FrameRate::Hz60))
        });
        assert_eq!(motors.take(100).take_while(|&now| now != Rumble::default()).count(), 32);
    }
}
