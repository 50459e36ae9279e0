//! A voice's progress through its sample.

use minicbor::{Decode, Encode};
use openrf_data::Sample;

use crate::{OUTPUT_RATE, Time};

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Voice {
    /// Voices are summed in the order of their numbers, which decides how the sum rounds.
    #[n(0)]
    pub number: u8,
    #[n(2)]
    pub(super) age: Age,
    #[n(5)]
    pub playing: bool,
    /// How far into the sample it is, as timed at the sample's own rate.
    #[cbor(n(6), default)]
    pub time: Time,
    /// The rate in Hz at which the game has asked for it to be played, in place of the sample's own.
    #[n(7)]
    pub pitch: Option<u32>,
}

/// Whether the voices have been shared out never, once or more often since this one began. It affects the volume.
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
    pub(super) fn new(number: u8) -> Self {
        Self { number, age: Age::Pending, playing: true, time: Time::default(), pitch: None }
    }

    pub(super) fn grow_older(&mut self) {
        self.age = if self.age == Age::Pending { Age::Starting } else { Age::Running };
    }

    /// 0 asks for the sample's own rate. As in the original, a rate that a sound card would refuse is ignored.
    pub(super) fn set_frequency(&mut self, frequency: i32) {
        match frequency {
            0 => self.pitch = None,
            100..=100_000 => self.pitch = Some(frequency as u32),
            _ => {}
        }
    }

    /// Moves to a position, 32.32, among source samples of which there are `rate` a second.
    pub fn move_to(&mut self, position: u64, rate: u32) {
        self.time = Time::from_ticks(position.cast_signed(), u64::from(rate.max(1)) << 32);
    }

    /// 32.32, in source samples.
    fn position(&self, sample: &Sample) -> u64 {
        self.time.ticks(u64::from(sample.rate) << 32).cast_unsigned()
    }

    /// How far the position moves with each output sample.
    fn step(&self, sample: &Sample) -> u64 {
        (u64::from(self.pitch.unwrap_or(sample.rate)) << 32) / u64::from(OUTPUT_RATE)
    }

    /// Moves on by `count` output samples, at least one.
    pub(super) fn advance(&mut self, sample: &Sample, looping: bool, count: usize) {
        let step = self.step(sample);
        let end = (sample.data.len() as u64) << 32;
        let last = self.position(sample).wrapping_add(step.wrapping_mul(count as u64 - 1));
        if looping || last < end {
            self.move_to((last % end).wrapping_add(step), sample.rate);
        } else {
            self.playing = false;
        }
    }

    /// Adds the coming samples to `sums`, without moving on. `left` and `right` multiply the sample's 16-bit values.
    pub(super) fn mix(&self, sample: &Sample, looping: bool, [left, right]: [f32; 2], mut sums: &mut [[f32; 2]]) {
        let add = |sum: &mut [f32; 2], from: i16, to: i16, position: u64| {
            let (from, to) = (f32::from(from), f32::from(to));
            let value = from + (to - from) * (position as u32 as f32 * (1.0 / 4_294_967_296.0));
            *sum = [sum[0] + value * left, sum[1] + value * right];
        };

        let data = &sample.data[..];
        let step = self.step(sample);
        let last = data.len() - 1;
        let end = (data.len() as u64) << 32;
        let mut position = self.position(sample);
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
