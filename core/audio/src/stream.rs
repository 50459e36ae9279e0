//! Reading music or a movie's sound at the output rate. Only positions are kept, so a stream can move on by any
//! number of samples in constant time and without touching the disc.

use minicbor::{Decode, Encode};
use openrf_data::PcmFormat;

use crate::{InvalidState, OUTPUT_RATE};

const PHASE_PER_SAMPLE: u64 = OUTPUT_RATE as u64;
/// Tracks start and loop at multiples of this many bytes, whatever their format.
const ALIGNMENT: u32 = 4;

/// All positions are in bytes from the start of the sound.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Stream {
    #[n(0)]
    rate: u32,
    /// Bytes in one sample of all channels.
    #[n(1)]
    stride: u32,
    /// Where the next source sample will be fetched.
    #[n(2)]
    position: u32,
    #[n(3)]
    end: u32,
    #[n(4)]
    loop_point: Option<u32>,
    #[n(5)]
    held: Option<Held>,
    #[n(6)]
    ended: bool,
}

/// The two source samples between which the output lies.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
struct Held {
    #[n(0)]
    previous: u32,
    #[n(1)]
    next: u32,
    /// How far past `previous` the output is, in 44100ths of a source sample.
    #[n(2)]
    phase: u64,
    /// There was nothing left to fetch, so `next` repeats `previous`.
    #[n(3)]
    last: bool,
}

impl Stream {
    pub fn new(format: PcmFormat, start: u32, end: u32, loop_point: Option<u32>) -> Self {
        let (rate, stride) = (format.rate, format.frame_size() as u32);
        let position = if start > end { end } else { align(start) };
        Self { rate, stride, position, end, loop_point: loop_point.map(align), held: None, ended: false }
    }

    /// Carries on from the same place, towards another end.
    pub fn set_range(&mut self, end: u32, loop_point: Option<u32>) {
        (self.end, self.loop_point, self.ended) = (end, loop_point.map(align), false);
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn validate(&self) -> Result<(), InvalidState> {
        let phase = self.held.map_or(0, |held| held.phase);
        if self.rate == 0 || ![1, 2, 4].contains(&self.stride) || phase >= PHASE_PER_SAMPLE + u64::from(self.rate) {
            return Err(InvalidState("a stream's format or phase is impossible"));
        }
        Ok(())
    }

    /// Moves on by up to `count` output samples, at least one, and returns how many there were.
    pub fn advance(&mut self, count: usize) -> usize {
        let Some(mut held) = self.load() else { return 0 };
        let (rate, count) = (u64::from(self.rate), count as u64);
        let phase = held.phase + (count - 1) * rate;
        match self.step(&mut held, phase / PHASE_PER_SAMPLE) {
            Ok(()) => {
                self.held = Some(Held { phase: phase % PHASE_PER_SAMPLE + rate, ..held });
                count as usize
            }
            Err(steps) => {
                (self.held, self.ended) = (None, true);
                ((steps + 1) * PHASE_PER_SAMPLE).saturating_sub(held.phase).div_ceil(rate) as usize
            }
        }
    }

    /// Adds the coming samples to `sums`, without moving on. `read` gives the source sample at a position.
    pub fn mix(mut self, volume: f32, sums: &mut [[f32; 2]], mut read: impl FnMut(u32) -> [f32; 2]) {
        let Some(mut held) = self.load() else { return };
        let (mut previous, mut next) = (read(held.previous), read(held.next));
        for sum in sums {
            if held.phase >= PHASE_PER_SAMPLE {
                let steps = held.phase / PHASE_PER_SAMPLE;
                held.phase %= PHASE_PER_SAMPLE;
                if self.step(&mut held, steps).is_err() {
                    return;
                }
                previous = if steps == 1 { next } else { read(held.previous) };
                next = read(held.next);
            }
            let fraction = held.phase as u32 as f32 / OUTPUT_RATE as f32;
            *sum = [0, 1].map(|side| sum[side] + (previous[side] + (next[side] - previous[side]) * fraction) * volume);
            held.phase += u64::from(self.rate);
        }
    }

    fn load(&mut self) -> Option<Held> {
        if self.held.is_none() && !self.ended {
            self.held = self.fetch().map(|first| self.refill(first, 0));
            self.ended = self.held.is_none();
        }
        self.held.filter(|_| !self.ended)
    }

    fn refill(&mut self, previous: u32, phase: u64) -> Held {
        let next = self.fetch();
        Held { previous, next: next.unwrap_or(previous), phase, last: next.is_none() }
    }

    /// Moves on by so many source samples, or says after how many the sound ran out.
    #[inline]
    fn step(&mut self, held: &mut Held, steps: u64) -> Result<(), u64> {
        let mut done = 0;
        while done < steps {
            if held.last {
                return Err(done);
            }
            // Samples that would only pass through are not fetched one by one.
            if steps - done > 2 {
                done += self.pass_over(held, steps - done - 2);
            }
            *held = self.refill(held.next, held.phase);
            done += 1;
        }
        Ok(())
    }

    /// Does the work of up to `count` successful fetches, and returns how many.
    fn pass_over(&mut self, held: &mut Held, count: u64) -> u64 {
        let before_end = self.samples_from(self.position);
        let (from, fetched, passed) = match self.loop_point.map(|point| (point, self.samples_from(point))) {
            Some((point, lap @ 1..)) if count > before_end => (point, (count - before_end - 1) % lap + 1, count),
            _ => (self.position, count.min(before_end), count.min(before_end)),
        };
        if passed > 0 {
            self.position = from + fetched as u32 * self.stride;
            held.next = self.position - self.stride;
        }
        passed
    }

    fn samples_from(&self, position: u32) -> u64 {
        (self.end.saturating_sub(position) / self.stride).into()
    }

    #[inline]
    fn fetch(&mut self) -> Option<u32> {
        let fits = |position: u32| self.end.saturating_sub(position) >= self.stride;
        if !fits(self.position) {
            self.position = self.loop_point?;
        }
        let fetched = Some(self.position).filter(|&position| fits(position))?;
        self.position += self.stride;
        Some(fetched)
    }
}

fn align(position: u32) -> u32 {
    position / ALIGNMENT * ALIGNMENT
}
