//! Reading music or a movie's sound at the output rate. A stream holds only positions, so it can move on by any
//! number of samples in constant time and without touching the disc.

use openrf_data::{FormatError, PcmFormat};

use crate::OUTPUT_RATE;
use crate::read_ahead::Reader;

pub(crate) const PHASE_PER_SAMPLE: u64 = OUTPUT_RATE as u64;
/// Tracks start and loop at multiples of this many bytes, whatever their format.
const ALIGNMENT: u32 = 4;

/// A place in one particular file, in bytes from the start of its sound. It is not state: it is worked out from the
/// state and the disc whenever it is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stream {
    pub rate: u32,
    /// Bytes in one sample of all channels.
    pub stride: u32,
    /// Where the next source sample will be fetched.
    pub position: u32,
    pub end: u32,
    pub loop_point: Option<u32>,
    /// `None` before the first output sample and after the last.
    pub pair: Option<SamplePair>,
    pub ended: bool,
}

/// The two source samples between which the output lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SamplePair {
    pub previous: u32,
    pub next: u32,
    /// How far past `previous` the coming output sample is, in 44100ths of a source sample.
    pub phase: u64,
    /// There was nothing left to fetch, so `next` repeats `previous`.
    pub is_last: bool,
}

impl Stream {
    pub(crate) fn new(format: PcmFormat, start: u32, end: u32, loop_point: Option<u32>) -> Self {
        Self {
            rate: format.rate,
            stride: format.frame_size() as u32,
            position: if start > end { end } else { align(start) },
            end,
            loop_point: loop_point.map(align),
            pair: None,
            ended: false,
        }
    }

    /// Moves on by up to `count` output samples, at least one, and returns how many there were.
    pub(crate) fn advance(&mut self, count: usize) -> usize {
        let Some(mut pair) = self.load() else { return 0 };
        let rate = u64::from(self.rate);
        let count = count as u64;
        let phase = pair.phase + (count - 1) * rate;
        match self.step(&mut pair, phase / PHASE_PER_SAMPLE) {
            Ok(()) => {
                self.pair = Some(SamplePair { phase: phase % PHASE_PER_SAMPLE + rate, ..pair });
                count as usize
            }
            Err(steps) => {
                self.pair = None;
                self.ended = true;
                ((steps + 1) * PHASE_PER_SAMPLE).saturating_sub(pair.phase).div_ceil(rate) as usize
            }
        }
    }

    /// Adds the coming samples to `sums`, without moving on.
    pub(crate) fn mix<R>(mut self, volume: f32, mut sums: &mut [[f32; 2]], mut reader: Reader<R>)
    where
        R: Fn(u32, &mut [u8]) -> Result<usize, FormatError>,
    {
        let Some(mut pair) = self.load() else { return };
        // Music that is as a CD has it needs no resampling, up to where it loops or ends.
        let is_in_step = self.rate == OUTPUT_RATE && self.stride == 4 && pair.phase == PHASE_PER_SAMPLE;
        let count = self.samples_from(self.position).min(sums.len() as u64);
        if is_in_step && count > 0 && !pair.is_last && self.position.checked_sub(pair.next) == Some(self.stride) {
            let (plain, rest) = sums.split_at_mut(count as usize);
            reader.add_cd_samples(pair.next, volume, plain);
            if rest.is_empty() || self.step(&mut pair, count).is_err() {
                return;
            }
            sums = rest;
        }
        let mut read = |position| reader.sample(position);
        let (mut previous, mut next) = (read(pair.previous), read(pair.next));
        for sum in sums {
            if pair.phase >= PHASE_PER_SAMPLE {
                let steps = pair.phase / PHASE_PER_SAMPLE;
                pair.phase %= PHASE_PER_SAMPLE;
                if self.step(&mut pair, steps).is_err() {
                    return;
                }
                previous = if steps == 1 { next } else { read(pair.previous) };
                next = read(pair.next);
            }
            let fraction = pair.phase as u32 as f32 / OUTPUT_RATE as f32;
            *sum = [0, 1].map(|side| sum[side] + (previous[side] + (next[side] - previous[side]) * fraction) * volume);
            pair.phase += u64::from(self.rate);
        }
    }

    /// Fetches the first pair, unless there is one already. `None` once the sound has run out.
    fn load(&mut self) -> Option<SamplePair> {
        if self.pair.is_none() && !self.ended {
            self.pair = self.fetch().map(|first| self.refill(first, 0));
            self.ended = self.pair.is_none();
        }
        self.pair.filter(|_| !self.ended)
    }

    fn refill(&mut self, previous: u32, phase: u64) -> SamplePair {
        let next = self.fetch();
        SamplePair { previous, next: next.unwrap_or(previous), phase, is_last: next.is_none() }
    }

    /// Moves on by so many source samples, or says after how many the sound ran out.
    #[inline]
    fn step(&mut self, pair: &mut SamplePair, steps: u64) -> Result<(), u64> {
        let mut done = 0;
        while done < steps {
            if pair.is_last {
                return Err(done);
            }
            // Samples that would only pass through are not fetched one by one.
            if steps - done > 2 {
                done += self.pass_over(pair, steps - done - 2);
            }
            *pair = self.refill(pair.next, pair.phase);
            done += 1;
        }
        Ok(())
    }

    /// Does the work of up to `count` successful fetches, and returns how many.
    fn pass_over(&mut self, pair: &mut SamplePair, count: u64) -> u64 {
        let before_end = self.samples_from(self.position);
        let (from, fetched, passed) = match self.loop_point.map(|point| (point, self.samples_from(point))) {
            Some((point, lap @ 1..)) if count > before_end => (point, (count - before_end - 1) % lap + 1, count),
            _ => (self.position, count.min(before_end), count.min(before_end)),
        };
        if passed > 0 {
            self.position = from + fetched as u32 * self.stride;
            pair.next = self.position - self.stride;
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

pub(crate) fn align(position: u32) -> u32 {
    position / ALIGNMENT * ALIGNMENT
}
