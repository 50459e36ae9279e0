//! A voice's progress through its sample, and how loud that comes out.

use minicbor::{Decode, Encode};

use crate::OUTPUT_RATE;

/// Volume and pan are in hundredths of a decibel, down to this.
const QUIETEST: i32 = -10000;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Voice {
    /// Voices are summed in the order of their numbers, which decides how the sum rounds.
    #[n(0)]
    pub number: u8,
    /// This voice's share of each channel's budget.
    #[n(1)]
    pub levels: [i32; 2],
    #[n(2)]
    pub(super) age: Age,
    /// In Hz.
    #[n(3)]
    pub frequency: u32,
    /// 32.32, in source samples.
    #[n(4)]
    pub(super) position: u64,
    #[n(5)]
    pub playing: bool,
}

/// How many times a voice has been given levels.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(index_only)]
pub(super) enum Age {
    #[n(0)]
    Pending,
    #[n(1)]
    Starting,
    #[n(2)]
    Running,
}

impl Voice {
    pub(super) fn new(number: u8, frequency: u32) -> Self {
        Self { number, levels: [0; 2], age: Age::Pending, frequency, position: 0, playing: true }
    }

    pub(super) fn set_levels(&mut self, levels: [i32; 2]) {
        self.levels = levels;
        self.age = if self.age == Age::Pending { Age::Starting } else { Age::Running };
    }

    pub(super) fn set_frequency(&mut self, frequency: i32, own_rate: u32) {
        match frequency {
            0 => self.frequency = own_rate,
            100..=100_000 => self.frequency = frequency as u32,
            _ => {}
        }
    }

    fn peak_level(&self) -> i32 {
        self.levels[0].max(self.levels[1])
    }

    /// The original starts a sound by one formula and keeps it going by another. In both, level 0 is quiet but not
    /// silent.
    pub fn volume(&self) -> i32 {
        let level = self.peak_level();
        if self.age == Age::Running { level / 3 - 2200 } else { level / 2 - 3000 }.clamp(QUIETEST, 0)
    }

    pub fn pan(&self) -> i32 {
        let spread = self.levels[1].wrapping_sub(self.levels[0]).wrapping_mul(-QUIETEST);
        spread.checked_div(self.peak_level()).unwrap_or(0).clamp(QUIETEST, -QUIETEST)
    }

    fn step(&self) -> u64 {
        (u64::from(self.frequency) << 32) / u64::from(OUTPUT_RATE)
    }

    /// Moves on by `count` output samples, at least one, through a sample of `length`.
    pub(super) fn advance(&mut self, length: usize, looping: bool, count: usize) {
        let (step, end) = (self.step(), (length as u64) << 32);
        let last = self.position.wrapping_add(step.wrapping_mul(count as u64 - 1));
        if looping {
            self.position = (last % end).wrapping_add(step);
        } else if last < end {
            self.position = last.wrapping_add(step);
        } else {
            self.playing = false;
        }
    }

    /// Adds the coming samples to `sums`, without moving on.
    pub(super) fn mix(&self, data: &[i16], looping: bool, mut sums: &mut [[f32; 2]]) {
        let (volume, pan) = (gain_factor(self.volume()), self.pan());
        let [left, right] = [-pan.max(0), pan.min(0)].map(|cut| volume * gain_factor(cut) / 32768.0);
        let add = |sum: &mut [f32; 2], from: i16, to: i16, position: u64| {
            let (from, to) = (f32::from(from), f32::from(to));
            let value = from + (to - from) * (position as u32 as f32 * (1.0 / 4_294_967_296.0));
            *sum = [sum[0] + value * left, sum[1] + value * right];
        };

        let (step, last) = (self.step(), data.len() - 1);
        let end = (data.len() as u64) << 32;
        let mut position = self.position;
        while !sums.is_empty() && (looping || position < end) {
            position %= end;
            let mut done = 0;
            for sum in sums.iter_mut() {
                let index = (position >> 32) as usize;
                if index < last {
                    add(sum, data[index], data[index + 1], position);
                } else if index == last {
                    add(sum, data[last], if looping { data[0] } else { 0 }, position);
                } else {
                    break;
                }
                position = position.wrapping_add(step);
                done += 1;
            }
            sums = &mut sums[done..];
        }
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
