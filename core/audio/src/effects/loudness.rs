//! How loud each voice comes out. It is worked out for every mix, and is not part of the state.

use openrf_data::GameData;
use openrf_data::math::Fix;

use super::hearing::Hearing;
use super::voice::Age;
use super::{Effects, Instance, VOICES, event_of};

/// What the levels of one channel may add up to.
const BUDGET: i32 = 0x7fff;
/// Volume and pan are in hundredths of a decibel, down to this.
const QUIETEST: i32 = -10000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loudness {
    /// The voice's share of the left and the right channel's budget.
    pub levels: [i32; 2],
    is_starting: bool,
}

impl Loudness {
    fn peak_level(&self) -> i32 {
        self.levels[0].max(self.levels[1])
    }

    /// The original starts a sound by one formula and keeps it going by another. In both, level 0 is quiet but not
    /// silent.
    pub fn volume(&self) -> i32 {
        let level = self.peak_level();
        if self.is_starting { level / 2 - 3000 } else { level / 3 - 2200 }.clamp(QUIETEST, 0)
    }

    pub fn pan(&self) -> i32 {
        let spread = self.levels[1].wrapping_sub(self.levels[0]).wrapping_mul(-QUIETEST);
        spread.checked_div(self.peak_level()).unwrap_or(0).clamp(QUIETEST, -QUIETEST)
    }

    /// What a 16-bit value is multiplied by, for the left and the right.
    pub(super) fn factors(&self) -> [f32; 2] {
        let volume = gain_factor(self.volume());
        let pan = self.pan();
        [-pan.max(0), pan.min(0)].map(|cut| volume * gain_factor(cut) / 32768.0)
    }
}

impl Effects {
    /// By voice number. `None` for a voice that is not heard at all.
    pub fn loudness(&self, data: &GameData, hearing: Hearing) -> [Option<Loudness>; VOICES] {
        match hearing {
            Hearing::OneView(view) if self.players > 1 => {
                let ears = self.views.ears_at(usize::from(view & 1));
                // A voice with no gain would still be faintly heard, and give away what only the other player is near.
                let gains =
                    |instance: &Instance| Some(instance.gains(data, &self.views, ears)).filter(|&it| it != [0; 2]);
                self.share_budget(data, gains, |_| [0; 2])
            }
            _ => {
                let charge = |number: usize| {
                    [0, 1].map(|side| self.killed_levels[number][side].wrapping_add(self.freed_levels[number][side]))
                };
                self.share_budget(data, |instance| Some(instance.reference_gains), charge)
            }
        }
    }

    /// Gives each voice what it asks for while the budget lasts. `charge` says what a voice with no sound takes.
    fn share_budget(
        &self,
        data: &GameData,
        gains: impl Fn(&Instance) -> Option<[i32; 2]>,
        charge: impl Fn(usize) -> [i32; 2],
    ) -> [Option<Loudness>; VOICES] {
        let holders = self.holders();
        let mut shares = [None; VOICES];
        let mut budgets = [BUDGET; 2];
        for number in self.voice_order.map(usize::from) {
            shares[number] = holders[number].and_then(|instance| {
                let gains = gains(instance)?;
                let event_gain = event_of(data, instance.sound).gain;
                let levels = [0, 1].map(|side| (Fix(gains[side]) * event_gain).0.min(budgets[side]));
                Some(Loudness { levels, is_starting: instance.voice?.age != Age::Running })
            });
            let taken = shares[number].map_or_else(|| charge(number), |share| share.levels);
            budgets = [0, 1].map(|side| budgets[side].wrapping_sub(taken[side]));
        }
        shares
    }
}

/// The gains for which the reference port's C library gives the `f32` just above the correctly rounded power.
const GAINS_ROUNDED_UP: [i32; 6] = [-1219, -2621, -4711, -4990, -8140, -9975];

/// The factor for a gain in hundredths of a decibel, to the bit as the reference port has it. Single-precision powers
/// differ between platforms, so this rounds a double, which is the same everywhere.
pub fn gain_factor(centibels: i32) -> f32 {
    let factor = libm::pow(10.0, f64::from(centibels as f32 / 2000.0)) as f32;
    if GAINS_ROUNDED_UP.contains(&centibels) { factor.next_up() } else { factor }
}
